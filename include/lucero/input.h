/* The keyboard, mouse and game pads, as a game sees them during one tick. Most games ask for
 * actions, which the player can remap: see actions.h. */
#ifndef LUCERO_INPUT_H
#define LUCERO_INPUT_H

#include <lucero/base.h>

LUC_BEGIN_DECLS

/* A key by its place on the keyboard, named as on a US layout. The numbers are USB's. */
typedef enum luc_key {
    LUC_KEY_NONE = 0,
    LUC_KEY_A = 4,
    LUC_KEY_B = 5,
    LUC_KEY_C = 6,
    LUC_KEY_D = 7,
    LUC_KEY_E = 8,
    LUC_KEY_F = 9,
    LUC_KEY_G = 10,
    LUC_KEY_H = 11,
    LUC_KEY_I = 12,
    LUC_KEY_J = 13,
    LUC_KEY_K = 14,
    LUC_KEY_L = 15,
    LUC_KEY_M = 16,
    LUC_KEY_N = 17,
    LUC_KEY_O = 18,
    LUC_KEY_P = 19,
    LUC_KEY_Q = 20,
    LUC_KEY_R = 21,
    LUC_KEY_S = 22,
    LUC_KEY_T = 23,
    LUC_KEY_U = 24,
    LUC_KEY_V = 25,
    LUC_KEY_W = 26,
    LUC_KEY_X = 27,
    LUC_KEY_Y = 28,
    LUC_KEY_Z = 29,
    LUC_KEY_1 = 30,
    LUC_KEY_2 = 31,
    LUC_KEY_3 = 32,
    LUC_KEY_4 = 33,
    LUC_KEY_5 = 34,
    LUC_KEY_6 = 35,
    LUC_KEY_7 = 36,
    LUC_KEY_8 = 37,
    LUC_KEY_9 = 38,
    LUC_KEY_0 = 39,
    LUC_KEY_ENTER = 40,
    LUC_KEY_ESCAPE = 41,
    LUC_KEY_BACKSPACE = 42,
    LUC_KEY_TAB = 43,
    LUC_KEY_SPACE = 44,
    LUC_KEY_MINUS = 45,
    LUC_KEY_EQUALS = 46,
    LUC_KEY_LEFT_BRACKET = 47,
    LUC_KEY_RIGHT_BRACKET = 48,
    LUC_KEY_BACKSLASH = 49,
    LUC_KEY_SEMICOLON = 51,
    LUC_KEY_APOSTROPHE = 52,
    LUC_KEY_GRAVE = 53,
    LUC_KEY_COMMA = 54,
    LUC_KEY_PERIOD = 55,
    LUC_KEY_SLASH = 56,
    LUC_KEY_CAPS_LOCK = 57,
    LUC_KEY_F1 = 58,
    LUC_KEY_F2 = 59,
    LUC_KEY_F3 = 60,
    LUC_KEY_F4 = 61,
    LUC_KEY_F5 = 62,
    LUC_KEY_F6 = 63,
    LUC_KEY_F7 = 64,
    LUC_KEY_F8 = 65,
    LUC_KEY_F9 = 66,
    LUC_KEY_F10 = 67,
    LUC_KEY_F11 = 68,
    LUC_KEY_F12 = 69,
    LUC_KEY_PRINT_SCREEN = 70,
    LUC_KEY_SCROLL_LOCK = 71,
    LUC_KEY_PAUSE = 72,
    LUC_KEY_INSERT = 73,
    LUC_KEY_HOME = 74,
    LUC_KEY_PAGE_UP = 75,
    LUC_KEY_DELETE = 76,
    LUC_KEY_END = 77,
    LUC_KEY_PAGE_DOWN = 78,
    LUC_KEY_RIGHT = 79,
    LUC_KEY_LEFT = 80,
    LUC_KEY_DOWN = 81,
    LUC_KEY_UP = 82,
    LUC_KEY_NUM_LOCK = 83,
    LUC_KEY_KEYPAD_DIVIDE = 84,
    LUC_KEY_KEYPAD_MULTIPLY = 85,
    LUC_KEY_KEYPAD_MINUS = 86,
    LUC_KEY_KEYPAD_PLUS = 87,
    LUC_KEY_KEYPAD_ENTER = 88,
    LUC_KEY_KEYPAD_1 = 89,
    LUC_KEY_KEYPAD_2 = 90,
    LUC_KEY_KEYPAD_3 = 91,
    LUC_KEY_KEYPAD_4 = 92,
    LUC_KEY_KEYPAD_5 = 93,
    LUC_KEY_KEYPAD_6 = 94,
    LUC_KEY_KEYPAD_7 = 95,
    LUC_KEY_KEYPAD_8 = 96,
    LUC_KEY_KEYPAD_9 = 97,
    LUC_KEY_KEYPAD_0 = 98,
    LUC_KEY_KEYPAD_PERIOD = 99,
    LUC_KEY_ISO_BACKSLASH = 100, /* The extra key beside the left Shift in Europe. */
    LUC_KEY_MENU = 101,
    LUC_KEY_POWER = 102,
    LUC_KEY_KEYPAD_EQUALS = 103,
    LUC_KEY_F13 = 104,
    LUC_KEY_F14 = 105,
    LUC_KEY_F15 = 106,
    LUC_KEY_F16 = 107,
    LUC_KEY_F17 = 108,
    LUC_KEY_F18 = 109,
    LUC_KEY_F19 = 110,
    LUC_KEY_F20 = 111,
    LUC_KEY_F21 = 112,
    LUC_KEY_F22 = 113,
    LUC_KEY_F23 = 114,
    LUC_KEY_F24 = 115,
    LUC_KEY_MUTE = 127,
    LUC_KEY_VOLUME_UP = 128,
    LUC_KEY_VOLUME_DOWN = 129,
    LUC_KEY_KEYPAD_COMMA = 133,
    LUC_KEY_RO = 135, /* This and the next six are on Japanese and Korean keyboards. */
    LUC_KEY_KANA = 136,
    LUC_KEY_YEN = 137,
    LUC_KEY_HENKAN = 138,
    LUC_KEY_MUHENKAN = 139,
    LUC_KEY_HANGUL = 144,
    LUC_KEY_HANJA = 145,
    LUC_KEY_LEFT_CTRL = 224,
    LUC_KEY_LEFT_SHIFT = 225,
    LUC_KEY_LEFT_ALT = 226,
    LUC_KEY_LEFT_SUPER = 227, /* The Windows or Command key. */
    LUC_KEY_RIGHT_CTRL = 228,
    LUC_KEY_RIGHT_SHIFT = 229,
    LUC_KEY_RIGHT_ALT = 230,
    LUC_KEY_RIGHT_SUPER = 231,

    /* Mouse buttons are keys too. */
    LUC_KEY_MOUSE_LEFT = 256,
    LUC_KEY_MOUSE_RIGHT = 257,
    LUC_KEY_MOUSE_MIDDLE = 258,
    LUC_KEY_MOUSE_BACK = 259,
    LUC_KEY_MOUSE_FORWARD = 260,

    /* So are a pad's buttons, by their place on an Xbox pad: A is the lowest of the four. */
    LUC_KEY_PAD_A = 272,
    LUC_KEY_PAD_B = 273,
    LUC_KEY_PAD_X = 274,
    LUC_KEY_PAD_Y = 275,
    LUC_KEY_PAD_SELECT = 276,
    LUC_KEY_PAD_HOME = 277,
    LUC_KEY_PAD_START = 278,
    LUC_KEY_PAD_LEFT_STICK_CLICK = 279,
    LUC_KEY_PAD_RIGHT_STICK_CLICK = 280,
    LUC_KEY_PAD_LEFT_SHOULDER = 281,
    LUC_KEY_PAD_RIGHT_SHOULDER = 282,
    LUC_KEY_PAD_UP = 283,
    LUC_KEY_PAD_DOWN = 284,
    LUC_KEY_PAD_LEFT = 285,
    LUC_KEY_PAD_RIGHT = 286,

    /* And so are the triggers, and each direction of a stick. These have a strength. */
    LUC_KEY_PAD_LEFT_STICK_LEFT = 304,
    LUC_KEY_PAD_LEFT_STICK_RIGHT = 305,
    LUC_KEY_PAD_LEFT_STICK_UP = 306,
    LUC_KEY_PAD_LEFT_STICK_DOWN = 307,
    LUC_KEY_PAD_RIGHT_STICK_LEFT = 308,
    LUC_KEY_PAD_RIGHT_STICK_RIGHT = 309,
    LUC_KEY_PAD_RIGHT_STICK_UP = 310,
    LUC_KEY_PAD_RIGHT_STICK_DOWN = 311,
    LUC_KEY_PAD_LEFT_TRIGGER = 312,
    LUC_KEY_PAD_RIGHT_TRIGGER = 313,

    /* Those are any pad's. One pad's keys, such as "pad2_a", lie below this and go by name. */
    LUC_KEY_LIMIT = 1023
} luc_key;

#define LUC_MAX_PADS 8

/* A key's name in settings and scripts, such as "left_shift"; NULL if there is no such key. */
LUC_API const char *luc_key_name(luc_key key);
/* The key of a name in any letter case, or LUC_KEY_NONE and an error that suggests a near one. */
LUC_API luc_key luc_key_find(const char *name, luc_error *err);

/* A key changes at most once in a tick. Faster changes wait for the next ticks, so none is lost. */
typedef struct luc_input luc_input;

/* Whether the key is down in this tick. A tap shorter than a tick is held for one. */
LUC_API bool luc_key_held(const luc_input *input, luc_key key);
/* Whether the key went down in this tick. */
LUC_API bool luc_key_pressed(const luc_input *input, luc_key key);
/* Whether the key came up in this tick. */
LUC_API bool luc_key_released(const luc_input *input, luc_key key);
/* Whether the key went down in this tick, or repeats, ten times a second, from being held. */
LUC_API bool luc_key_repeated(const luc_input *input, luc_key key);
/* The lowest key that went down in this tick, or LUC_KEY_NONE: for "press any key". */
LUC_API luc_key luc_input_any_key(const luc_input *input);
/* How far a stick or trigger is pushed past its dead zone, from 0 to LUC_FIXED_ONE. For any other
 * key, one of those two. */
LUC_API luc_fixed luc_key_strength(const luc_input *input, luc_key key);
/* How many pads are plugged in. */
LUC_API int32_t luc_input_pad_count(const luc_input *input);
/* Whether a player's pad is plugged in. Players count from 1 to LUC_MAX_PADS. */
LUC_API bool luc_input_has_pad(const luc_input *input, int32_t player);
/* The pointer's position, which is always inside the frame. It starts in the middle. */
LUC_API luc_point luc_input_mouse(const luc_input *input);
/* How far the wheel turned in this tick; positive is right, and away from the user. */
LUC_API luc_point luc_input_wheel(const luc_input *input);

/* A key that edits text, and the modifiers that were down with it. */
typedef struct luc_keystroke {
    luc_key key;
    bool ctrl, shift;
    LUC_RESERVED(1);
} luc_keystroke;

/* The UTF-8 typed in this tick, in the player's layout and with no control characters. Ask in every
 * tick while you want text: a desktop's input method is on only for as long as somebody asks. */
LUC_API const char *luc_input_text(const luc_input *input);
/* The editing key that came after that text, with fast repeat, or LUC_KEY_NONE. Those are Enter
 * (either one), Escape, Backspace, Tab, the arrows, the six keys above them, and Ctrl with a
 * letter. What was typed later waits for the next tick, so the order is always kept. */
LUC_API luc_keystroke luc_input_keystroke(const luc_input *input);

LUC_END_DECLS

#endif
