#include "term/keys.h"

#include "base/numbers.h"
#include "term/decoder.h"

#include <string.h>

/* The keys from LUC_KEY_A on. No US keyboard has the one after the backslash. */
static const char unshifted[] = "abcdefghijklmnopqrstuvwxyz1234567890\r\033\177\t -=[]\\\\;'`,./";
static const char shifted[] = "ABCDEFGHIJKLMNOPQRSTUVWXYZ!@#$%^&*()\r\033\177\t _+{}||:\"~<>?";
_Static_assert(sizeof unshifted - 2 == LUC_KEY_SLASH - LUC_KEY_A, "one character for each key");

static luc_key find_key(const char *characters, uint32_t character)
{
    const char *const found =
        character > 0 && character < 0x80 ? strchr(characters, (int)character) : NULL;
    return found ? (luc_key)(LUC_KEY_A + (found - characters)) : LUC_KEY_NONE;
}

luc_term_chord luc_term_chord_of_character(uint32_t character)
{
    if (character == '\b')
        return (luc_term_chord){LUC_KEY_BACKSPACE, 0};
    if (character == '\n')
        return (luc_term_chord){LUC_KEY_ENTER, 0};
    if (character == '\0')
        return (luc_term_chord){LUC_KEY_SPACE, LUC_TERM_CTRL};

    const luc_key plain = find_key(unshifted, character);
    if (plain != LUC_KEY_NONE)
        return (luc_term_chord){plain, 0};
    if (character < ' ') {
        const uint32_t capital = character + '@';
        const luc_key key = find_key(unshifted, capital);
        return (luc_term_chord){key ? key : find_key(shifted, capital), LUC_TERM_CTRL};
    }
    return (luc_term_chord){find_key(shifted, character), LUC_TERM_SHIFT};
}

luc_key luc_term_key_of_letter(char letter)
{
    static const uint8_t keys['Z' + 1] = {
        ['A'] = LUC_KEY_UP,   ['B'] = LUC_KEY_DOWN,         ['C'] = LUC_KEY_RIGHT,
        ['D'] = LUC_KEY_LEFT, ['E'] = LUC_KEY_KEYPAD_5,     ['F'] = LUC_KEY_END,
        ['H'] = LUC_KEY_HOME, ['M'] = LUC_KEY_KEYPAD_ENTER, ['P'] = LUC_KEY_F1,
        ['Q'] = LUC_KEY_F2,   ['R'] = LUC_KEY_F3,           ['S'] = LUC_KEY_F4,
        ['Z'] = LUC_KEY_TAB,
    };
    return (uint8_t)letter < LUC_COUNT_OF(keys) ? keys[(uint8_t)letter] : LUC_KEY_NONE;
}

luc_key luc_term_key_of_number(uint32_t number)
{
    static const uint8_t keys[] = {
        [1] = LUC_KEY_HOME,    [2] = LUC_KEY_INSERT,    [3] = LUC_KEY_DELETE, [4] = LUC_KEY_END,
        [5] = LUC_KEY_PAGE_UP, [6] = LUC_KEY_PAGE_DOWN, [7] = LUC_KEY_HOME,   [8] = LUC_KEY_END,
        [11] = LUC_KEY_F1,     [12] = LUC_KEY_F2,       [13] = LUC_KEY_F3,    [14] = LUC_KEY_F4,
        [15] = LUC_KEY_F5,     [17] = LUC_KEY_F6,       [18] = LUC_KEY_F7,    [19] = LUC_KEY_F8,
        [20] = LUC_KEY_F9,     [21] = LUC_KEY_F10,      [23] = LUC_KEY_F11,   [24] = LUC_KEY_F12,
        [29] = LUC_KEY_MENU,
    };
    if (number >= 0x80)
        return luc_term_key_of_code(number);
    return number < LUC_COUNT_OF(keys) ? keys[number] : LUC_KEY_NONE;
}

luc_key luc_term_key_of_code(uint32_t code)
{
    /* Codes that follow each other as the keys do. The keypad has two sets, by Num Lock. */
    static const struct {
        uint16_t first_code;
        uint8_t count, first_key;
    } runs[] = {
        {57358, 1, LUC_KEY_CAPS_LOCK},     {57359, 1, LUC_KEY_SCROLL_LOCK},
        {57360, 1, LUC_KEY_NUM_LOCK},      {57361, 1, LUC_KEY_PRINT_SCREEN},
        {57362, 1, LUC_KEY_PAUSE},         {57363, 1, LUC_KEY_MENU},
        {57376, 12, LUC_KEY_F13},          {57399, 1, LUC_KEY_KEYPAD_0},
        {57400, 9, LUC_KEY_KEYPAD_1},      {57409, 1, LUC_KEY_KEYPAD_PERIOD},
        {57410, 5, LUC_KEY_KEYPAD_DIVIDE}, {57415, 1, LUC_KEY_KEYPAD_EQUALS},
        {57416, 1, LUC_KEY_KEYPAD_COMMA},  {57417, 1, LUC_KEY_KEYPAD_4},
        {57418, 1, LUC_KEY_KEYPAD_6},      {57419, 1, LUC_KEY_KEYPAD_8},
        {57420, 1, LUC_KEY_KEYPAD_2},      {57421, 1, LUC_KEY_KEYPAD_9},
        {57422, 1, LUC_KEY_KEYPAD_3},      {57423, 1, LUC_KEY_KEYPAD_7},
        {57424, 1, LUC_KEY_KEYPAD_1},      {57425, 2, LUC_KEY_KEYPAD_0},
        {57427, 1, LUC_KEY_KEYPAD_5},      {57438, 1, LUC_KEY_VOLUME_DOWN},
        {57439, 1, LUC_KEY_VOLUME_UP},     {57440, 1, LUC_KEY_MUTE},
        {57441, 1, LUC_KEY_LEFT_SHIFT},    {57442, 1, LUC_KEY_LEFT_CTRL},
        {57443, 2, LUC_KEY_LEFT_ALT},      {57447, 1, LUC_KEY_RIGHT_SHIFT},
        {57448, 1, LUC_KEY_RIGHT_CTRL},    {57449, 2, LUC_KEY_RIGHT_ALT},
        {57453, 1, LUC_KEY_RIGHT_ALT},
    };
    for (size_t i = 0; i < LUC_COUNT_OF(runs); i++) {
        const uint32_t offset = code - runs[i].first_code;
        if (offset < runs[i].count)
            return (luc_key)(runs[i].first_key + offset);
    }
    return find_key(unshifted, code);
}
