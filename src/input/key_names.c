/* Keys' names, which are those of their constants in lower case. */
#include "input/keys.h"

#include "base/numbers.h"
#include "base/suggestion.h"

#define BUTTONS(pad)                                                           \
    pad "a", pad "b", pad "x", pad "y", pad "select", pad "home", pad "start", \
        pad "left_stick_click", pad "right_stick_click", pad "left_shoulder",  \
        pad "right_shoulder", pad "up", pad "down", pad "left", pad "right"
#define DIRECTIONS(pad)                                                                        \
    pad "left_stick_left", pad "left_stick_right", pad "left_stick_up", pad "left_stick_down", \
        pad "right_stick_left", pad "right_stick_right", pad "right_stick_up",                 \
        pad "right_stick_down", pad "left_trigger", pad "right_trigger"
#define OF_EACH_PLAYER(KEYS)                                                                  \
    KEYS("pad1_"), KEYS("pad2_"), KEYS("pad3_"), KEYS("pad4_"), KEYS("pad5_"), KEYS("pad6_"), \
        KEYS("pad7_"), KEYS("pad8_")

_Static_assert(LUC_MAX_PADS == 8, "OF_EACH_PLAYER names them all");

static const char *const names[LUC_KEY_COUNT] = {
    [LUC_KEY_A] = "a",
    [LUC_KEY_B] = "b",
    [LUC_KEY_C] = "c",
    [LUC_KEY_D] = "d",
    [LUC_KEY_E] = "e",
    [LUC_KEY_F] = "f",
    [LUC_KEY_G] = "g",
    [LUC_KEY_H] = "h",
    [LUC_KEY_I] = "i",
    [LUC_KEY_J] = "j",
    [LUC_KEY_K] = "k",
    [LUC_KEY_L] = "l",
    [LUC_KEY_M] = "m",
    [LUC_KEY_N] = "n",
    [LUC_KEY_O] = "o",
    [LUC_KEY_P] = "p",
    [LUC_KEY_Q] = "q",
    [LUC_KEY_R] = "r",
    [LUC_KEY_S] = "s",
    [LUC_KEY_T] = "t",
    [LUC_KEY_U] = "u",
    [LUC_KEY_V] = "v",
    [LUC_KEY_W] = "w",
    [LUC_KEY_X] = "x",
    [LUC_KEY_Y] = "y",
    [LUC_KEY_Z] = "z",
    [LUC_KEY_1] = "1",
    [LUC_KEY_2] = "2",
    [LUC_KEY_3] = "3",
    [LUC_KEY_4] = "4",
    [LUC_KEY_5] = "5",
    [LUC_KEY_6] = "6",
    [LUC_KEY_7] = "7",
    [LUC_KEY_8] = "8",
    [LUC_KEY_9] = "9",
    [LUC_KEY_0] = "0",
    [LUC_KEY_ENTER] = "enter",
    [LUC_KEY_ESCAPE] = "escape",
    [LUC_KEY_BACKSPACE] = "backspace",
    [LUC_KEY_TAB] = "tab",
    [LUC_KEY_SPACE] = "space",
    [LUC_KEY_MINUS] = "minus",
    [LUC_KEY_EQUALS] = "equals",
    [LUC_KEY_LEFT_BRACKET] = "left_bracket",
    [LUC_KEY_RIGHT_BRACKET] = "right_bracket",
    [LUC_KEY_BACKSLASH] = "backslash",
    [LUC_KEY_SEMICOLON] = "semicolon",
    [LUC_KEY_APOSTROPHE] = "apostrophe",
    [LUC_KEY_GRAVE] = "grave",
    [LUC_KEY_COMMA] = "comma",
    [LUC_KEY_PERIOD] = "period",
    [LUC_KEY_SLASH] = "slash",
    [LUC_KEY_CAPS_LOCK] = "caps_lock",
    [LUC_KEY_F1] = "f1",
    [LUC_KEY_F2] = "f2",
    [LUC_KEY_F3] = "f3",
    [LUC_KEY_F4] = "f4",
    [LUC_KEY_F5] = "f5",
    [LUC_KEY_F6] = "f6",
    [LUC_KEY_F7] = "f7",
    [LUC_KEY_F8] = "f8",
    [LUC_KEY_F9] = "f9",
    [LUC_KEY_F10] = "f10",
    [LUC_KEY_F11] = "f11",
    [LUC_KEY_F12] = "f12",
    [LUC_KEY_PRINT_SCREEN] = "print_screen",
    [LUC_KEY_SCROLL_LOCK] = "scroll_lock",
    [LUC_KEY_PAUSE] = "pause",
    [LUC_KEY_INSERT] = "insert",
    [LUC_KEY_HOME] = "home",
    [LUC_KEY_PAGE_UP] = "page_up",
    [LUC_KEY_DELETE] = "delete",
    [LUC_KEY_END] = "end",
    [LUC_KEY_PAGE_DOWN] = "page_down",
    [LUC_KEY_RIGHT] = "right",
    [LUC_KEY_LEFT] = "left",
    [LUC_KEY_DOWN] = "down",
    [LUC_KEY_UP] = "up",
    [LUC_KEY_NUM_LOCK] = "num_lock",
    [LUC_KEY_KEYPAD_DIVIDE] = "keypad_divide",
    [LUC_KEY_KEYPAD_MULTIPLY] = "keypad_multiply",
    [LUC_KEY_KEYPAD_MINUS] = "keypad_minus",
    [LUC_KEY_KEYPAD_PLUS] = "keypad_plus",
    [LUC_KEY_KEYPAD_ENTER] = "keypad_enter",
    [LUC_KEY_KEYPAD_1] = "keypad_1",
    [LUC_KEY_KEYPAD_2] = "keypad_2",
    [LUC_KEY_KEYPAD_3] = "keypad_3",
    [LUC_KEY_KEYPAD_4] = "keypad_4",
    [LUC_KEY_KEYPAD_5] = "keypad_5",
    [LUC_KEY_KEYPAD_6] = "keypad_6",
    [LUC_KEY_KEYPAD_7] = "keypad_7",
    [LUC_KEY_KEYPAD_8] = "keypad_8",
    [LUC_KEY_KEYPAD_9] = "keypad_9",
    [LUC_KEY_KEYPAD_0] = "keypad_0",
    [LUC_KEY_KEYPAD_PERIOD] = "keypad_period",
    [LUC_KEY_ISO_BACKSLASH] = "iso_backslash",
    [LUC_KEY_MENU] = "menu",
    [LUC_KEY_POWER] = "power",
    [LUC_KEY_KEYPAD_EQUALS] = "keypad_equals",
    [LUC_KEY_F13] = "f13",
    [LUC_KEY_F14] = "f14",
    [LUC_KEY_F15] = "f15",
    [LUC_KEY_F16] = "f16",
    [LUC_KEY_F17] = "f17",
    [LUC_KEY_F18] = "f18",
    [LUC_KEY_F19] = "f19",
    [LUC_KEY_F20] = "f20",
    [LUC_KEY_F21] = "f21",
    [LUC_KEY_F22] = "f22",
    [LUC_KEY_F23] = "f23",
    [LUC_KEY_F24] = "f24",
    [LUC_KEY_MUTE] = "mute",
    [LUC_KEY_VOLUME_UP] = "volume_up",
    [LUC_KEY_VOLUME_DOWN] = "volume_down",
    [LUC_KEY_KEYPAD_COMMA] = "keypad_comma",
    [LUC_KEY_RO] = "ro",
    [LUC_KEY_KANA] = "kana",
    [LUC_KEY_YEN] = "yen",
    [LUC_KEY_HENKAN] = "henkan",
    [LUC_KEY_MUHENKAN] = "muhenkan",
    [LUC_KEY_HANGUL] = "hangul",
    [LUC_KEY_HANJA] = "hanja",
    [LUC_KEY_LEFT_CTRL] = "left_ctrl",
    [LUC_KEY_LEFT_SHIFT] = "left_shift",
    [LUC_KEY_LEFT_ALT] = "left_alt",
    [LUC_KEY_LEFT_SUPER] = "left_super",
    [LUC_KEY_RIGHT_CTRL] = "right_ctrl",
    [LUC_KEY_RIGHT_SHIFT] = "right_shift",
    [LUC_KEY_RIGHT_ALT] = "right_alt",
    [LUC_KEY_RIGHT_SUPER] = "right_super",
    [LUC_KEY_MOUSE_LEFT] = "mouse_left",
    [LUC_KEY_MOUSE_RIGHT] = "mouse_right",
    [LUC_KEY_MOUSE_MIDDLE] = "mouse_middle",
    [LUC_KEY_MOUSE_BACK] = "mouse_back",
    [LUC_KEY_MOUSE_FORWARD] = "mouse_forward",
    [LUC_FIRST_PAD_KEY] = BUTTONS("pad_"),
    [LUC_FIRST_ANALOGUE_KEY] = DIRECTIONS("pad_"),
    OF_EACH_PLAYER(DIRECTIONS),
    OF_EACH_PLAYER(BUTTONS),
};

/* Other names that people try. A semicolon or a comma could not stand in a list in an INI file. */
static const struct alias {
    const char *name;
    luc_key key;
} aliases[] = {
    {"return", LUC_KEY_ENTER},
    {"esc", LUC_KEY_ESCAPE},
    {"spacebar", LUC_KEY_SPACE},
    {"del", LUC_KEY_DELETE},
    {"ins", LUC_KEY_INSERT},
    {"pgup", LUC_KEY_PAGE_UP},
    {"pgdn", LUC_KEY_PAGE_DOWN},
    {"shift", LUC_KEY_LEFT_SHIFT},
    {"ctrl", LUC_KEY_LEFT_CTRL},
    {"alt", LUC_KEY_LEFT_ALT},
    {"tilde", LUC_KEY_GRAVE},
    {"pad_back", LUC_KEY_PAD_SELECT},
    {"mouse1", LUC_KEY_MOUSE_LEFT},
    {"mouse2", LUC_KEY_MOUSE_RIGHT},
    {"mouse3", LUC_KEY_MOUSE_MIDDLE},
    {"-", LUC_KEY_MINUS},
    {"=", LUC_KEY_EQUALS},
    {"[", LUC_KEY_LEFT_BRACKET},
    {"]", LUC_KEY_RIGHT_BRACKET},
    {"\\", LUC_KEY_BACKSLASH},
    {"'", LUC_KEY_APOSTROPHE},
    {"`", LUC_KEY_GRAVE},
    {".", LUC_KEY_PERIOD},
    {"/", LUC_KEY_SLASH},
};

const char *luc_key_name(luc_key key)
{
    return luc_is_key(key) ? names[key] : NULL;
}

static bool is_word_gap(char letter)
{
    return letter == '_' || letter == ' ';
}

/* "Left Shift" and "LeftShift" are both left_shift. */
static bool is_same_name(const char *typed, const char *name)
{
    for (;; typed++, name++) {
        while (is_word_gap(*typed))
            typed++;
        while (is_word_gap(*name))
            name++;
        if (luc_fold_ascii(*typed) != (uint8_t)*name)
            return false;
        if (!*name)
            return true;
    }
}

static void refuse(const char *name, luc_error *err)
{
    luc_suggestion suggestion = {.wanted = name};
    for (size_t key = 0; key < LUC_KEY_COUNT; key++)
        if (names[key])
            luc_suggestion_consider(&suggestion, names[key]);
    luc_error_set(err, LUC_ERR_NOT_FOUND, "there is no key called '%s'%s", name,
                  luc_suggestion_text(&suggestion));
    if (!suggestion.best)
        luc_error_suggest(err, "keys are named by their place on a US keyboard, as in z, space and "
                               "left_shift; there are also mouse_left, pad_a and the like");
}

luc_key luc_key_find(const char *name, luc_error *err)
{
    for (size_t key = 0; key < LUC_KEY_COUNT; key++)
        if (names[key] && is_same_name(name, names[key]))
            return (luc_key)key;
    for (size_t i = 0; i < LUC_COUNT_OF(aliases); i++)
        if (is_same_name(name, aliases[i].name))
            return aliases[i].key;
    if (err)
        refuse(name, err);
    return LUC_KEY_NONE;
}
