#include "linux/evdev/layout.h"

#include "base/numbers.h"
#include "base/utf8.h"
#include "common/events.h"

#include <linux/input-event-codes.h>
#include <linux/kd.h>
#include <string.h>
#include <sys/ioctl.h>

enum {
    SHIFTED = 1 << KG_SHIFT,
    CTRL_C = 3,
    /* An entry whose type is none of the kernel's is a character, with these bits flipped. */
    LAST_TYPE = KT_BRL,
    UNICODE_FLIP = 0xF000
};

/* Runs of consecutive key codes. */
static const struct us_row {
    unsigned first_code;
    const char *plain, *shifted;
} us_rows[] = {
    {KEY_1, "1234567890-=\b", "!@#$%^&*()_+\b"},
    {KEY_Q, "qwertyuiop[]", "QWERTYUIOP{}"},
    {KEY_A, "asdfghjkl;'`", "ASDFGHJKL:\"~"},
    {KEY_BACKSLASH, "\\zxcvbnm,./", "|ZXCVBNM<>?"},
    {KEY_KPASTERISK, "*", "*"},
    {KEY_SPACE, " ", " "},
    {KEY_KP7, "789-456+1230.", "789-456+1230."},
    {KEY_KPSLASH, "/", "/"},
};

static unsigned us_entry(unsigned table, unsigned code)
{
    if (code == KEY_LEFTSHIFT || code == KEY_RIGHTSHIFT)
        return K_SHIFT;
    if (code == KEY_LEFTCTRL || code == KEY_RIGHTCTRL)
        return K_CTRL;
    if (code == KEY_LEFTALT || code == KEY_RIGHTALT)
        return K_ALT;
    if (code == KEY_CAPSLOCK)
        return K_CAPS;
    for (size_t i = 0; i < LUC_COUNT_OF(us_rows) && table <= SHIFTED; i++) {
        const struct us_row *const row = &us_rows[i];
        const unsigned place = code - row->first_code;
        if (place < strlen(row->plain)) {
            const bool is_letter = row->plain[place] >= 'a' && row->plain[place] <= 'z';
            const uint8_t character = (uint8_t)(table ? row->shifted : row->plain)[place];
            return is_letter ? K(KT_LETTER, character) : K(KT_LATIN, character);
        }
    }
    return K_HOLE;
}

static unsigned entry_of(const luc_layout *layout, unsigned table, unsigned code)
{
    struct kbentry entry = {.kb_table = (uint8_t)table, .kb_index = (uint8_t)code};
    if (layout->terminal_fd >= 0 && ioctl(layout->terminal_fd, KDGKBENT, &entry) == 0)
        return entry.kb_value;
    return us_entry(table, code);
}

void luc_layout_init(luc_layout *layout, int terminal_fd)
{
    *layout = (luc_layout){.terminal_fd = terminal_fd};
    char flags = 0;
    if (terminal_fd >= 0 && ioctl(terminal_fd, KDGKBLED, &flags) == 0)
        layout->caps_lock = flags & K_CAPSLOCK;
}

static void send_character(uint32_t character, const luc_event_sink *sink)
{
    char text[5] = "";
    luc_utf8_write(text, character);
    luc_send_text(sink, text);
}

/* 0 if the accent does not go on that character. */
static uint32_t combine(const luc_layout *layout, uint32_t accent, uint32_t character)
{
    struct kbdiacrsuc table = {0};
    if (ioctl(layout->terminal_fd, KDGKBDIACRUC, &table) != 0)
        table.kb_cnt = 0;
    for (size_t i = 0; i < luc_min_size(table.kb_cnt, LUC_COUNT_OF(table.kbdiacruc)); i++)
        if (table.kbdiacruc[i].diacr == accent && table.kbdiacruc[i].base == character)
            return table.kbdiacruc[i].result;
    return character == ' ' || character == accent ? accent : 0;
}

static void type(luc_layout *layout, uint32_t character, const luc_event_sink *sink)
{
    const uint32_t accent = layout->accent;
    layout->accent = 0;
    if (character == CTRL_C) /* Wherever the layout puts the letter. */
        luc_send_notice(sink, LUC_EVENT_QUIT);
    if (character < ' ' || character == '\x7F')
        return;
    const uint32_t combined = accent ? combine(layout, accent, character) : character;
    if (!combined)
        send_character(accent, sink);
    send_character(combined ? combined : character, sink);
}

static void press_dead_key(luc_layout *layout, uint32_t accent, const luc_event_sink *sink)
{
    if (layout->accent)
        type(layout, accent, sink);
    else
        layout->accent = accent;
}

static void change_modifiers(luc_layout *layout, unsigned code, unsigned entry)
{
    const unsigned modifier = entry == K_CAPSSHIFT ? KG_SHIFT : KVAL(entry);
    const uint8_t bit = (uint8_t)(modifier < KG_CAPSSHIFT ? 1U << modifier : 0);
    if (KTYP(entry) == KT_SHIFT)
        layout->modifiers_of[code] = bit;
    else if (KTYP(entry) == KT_LOCK)
        layout->locked_modifiers ^= bit; /* Debian's keymaps make Caps Lock one of these. */
    else if (entry == K_CAPS)
        layout->caps_lock = !layout->caps_lock;
}

void luc_layout_press(luc_layout *layout, unsigned code, bool repeats, const luc_event_sink *sink)
{
    /* The characters that stand for accents in the table of combinations, and those of the keypad,
     * which here types them whatever Num Lock says. Both are in the order of linux/keyboard.h. */
    static const char accents[] = "`'^~\",_U.*=cki#o!?+-)(:n;$@";
    static const char keypad[] = "0123456789+-*/\r,.";
    if (code >= NR_KEYS)
        return;
    unsigned table = 0;
    for (size_t i = 0; i < NR_KEYS; i++)
        table |= layout->modifiers_of[i];
    table ^= layout->locked_modifiers;
    unsigned entry = entry_of(layout, table, code);
    if (KTYP(entry) == KT_LETTER && layout->caps_lock)
        entry = entry_of(layout, table ^ SHIFTED, code);

    const unsigned kind = KTYP(entry);
    const unsigned value = KVAL(entry);
    if (kind > LAST_TYPE)
        type(layout, entry ^ UNICODE_FLIP, sink);
    else if (kind == KT_LATIN || kind == KT_LETTER)
        type(layout, value, sink);
    else if (kind == KT_PAD && value < strlen(keypad))
        type(layout, (uint8_t)keypad[value], sink);
    else if (kind == KT_DEAD && value < strlen(accents))
        press_dead_key(layout, (uint8_t)accents[value], sink);
    else if (kind == KT_DEAD2)
        press_dead_key(layout, value, sink);
    else if (!repeats)
        change_modifiers(layout, code, entry);
}

void luc_layout_release(luc_layout *layout, unsigned code)
{
    if (code < NR_KEYS)
        layout->modifiers_of[code] = 0;
}
