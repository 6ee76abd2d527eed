#include "term/decoder.h"

#include "base/numbers.h"
#include "base/printable.h"
#include "base/utf8.h"
#include "term/keys.h"

#include <string.h>

enum {
    ESCAPE = 0x1B,
    /* Escape quits most games, so this errs towards waiting for the rest of a sequence. */
    ESCAPE_WAIT_MS = 100,
    SEQUENCE_WAIT_MS = 2000,
    PASTE_START = 200,
    PASTE_END = 201,
    MAX_FIELDS = 3,
    MAX_PARTS = 8,
    MAX_NUMBER = 0x110000, /* No character, and small enough to multiply. */
    ALL_MODIFIERS = LUC_TERM_SHIFT | LUC_TERM_ALT | LUC_TERM_CTRL | LUC_TERM_SUPER,

    KITTY_RELEASES = 2 | 8, /* Types of event, and those for every key. */
    KITTY_TEXT = 16,
    KITTY_REPEAT = 2,
    KITTY_RELEASE = 3
};

/* What follows "ESC [": fields between semicolons, each of parts between colons. */
typedef struct sequence {
    char prefix, final;
    uint32_t numbers[MAX_FIELDS][MAX_PARTS]; /* 0 where left out. */
} sequence;

static void report(const luc_term_decoder *decoder, luc_term_report what)
{
    decoder->report(decoder->user, &what);
}

static bool reports_releases(const luc_term_decoder *decoder)
{
    return (decoder->kitty_flags & KITTY_RELEASES) == KITTY_RELEASES;
}

static void report_text(const luc_term_decoder *decoder, uint32_t character)
{
    /* Surrogates, and the private use area in which the kitty protocol numbers its keys. */
    const bool is_reserved = character >= 0xD800 && character < 0xF900;
    if (luc_is_printable(character) && !is_reserved && character < MAX_NUMBER &&
        character != LUC_REPLACEMENT_CHARACTER)
        report(decoder, (luc_term_report){LUC_TERM_TEXT, .character = character});
}

/* As in a window, a paste types its first line, and presses no key. */
static void take_character(luc_term_decoder *decoder, uint32_t character, unsigned modifiers)
{
    if (decoder->is_pasting) {
        decoder->has_pasted_line |= character == '\r' || character == '\n';
        if (!decoder->has_pasted_line)
            report_text(decoder, character);
        return;
    }
    const luc_term_chord chord = luc_term_chord_of_character(character);
    if (chord.key != LUC_KEY_NONE)
        report(decoder, (luc_term_report){LUC_TERM_STROKE, chord.key, chord.modifiers | modifiers});
    if (!modifiers)
        report_text(decoder, character);
}

static void take_key(const luc_term_decoder *decoder, luc_term_report key, uint32_t event)
{
    if (key.key == LUC_KEY_NONE || decoder->is_pasting)
        return;
    if (event == KITTY_RELEASE)
        key.type = LUC_TERM_RELEASE;
    else if (!reports_releases(decoder))
        key.type = LUC_TERM_STROKE;
    else if (event != KITTY_REPEAT)
        key.type = LUC_TERM_PRESS;
    else
        return;
    report(decoder, key);
}

static unsigned modifiers_of(uint32_t number)
{
    return number ? (number - 1) & ALL_MODIFIERS : 0;
}

/* The fields are code:shifted:place; modifiers:event; text. */
static void take_kitty_key(const luc_term_decoder *decoder, const sequence *read)
{
    const uint32_t *const codes = read->numbers[0];
    const unsigned modifiers = modifiers_of(read->numbers[1][0]);
    const uint32_t event = read->numbers[1][1];
    const luc_key key = luc_term_key_of_code(codes[2] ? codes[2] : codes[0]);
    take_key(decoder, (luc_term_report){.key = key, modifiers, codes[0]}, event);
    if (event == KITTY_RELEASE)
        return;
    for (size_t i = 0; i < MAX_PARTS; i++)
        report_text(decoder, read->numbers[2][i]);
    if (!(decoder->kitty_flags & KITTY_TEXT) && !read->numbers[2][0] && modifiers <= LUC_TERM_SHIFT)
        report_text(decoder, modifiers && codes[1] ? codes[1] : codes[0]);
}

/* The column and the row count from 1. */
static void take_mouse(const luc_term_decoder *decoder, uint32_t code, luc_point cell, bool down)
{
    enum {
        MOTION = 32,
        WHEEL = 64,
        SIDE_BUTTONS = 128
    };
    static const luc_point turns[] = {{0, 1}, {0, -1}, {-1, 0}, {1, 0}};
    static const luc_key buttons[2][4] = {
        {LUC_KEY_MOUSE_LEFT, LUC_KEY_MOUSE_MIDDLE, LUC_KEY_MOUSE_RIGHT},
        {LUC_KEY_MOUSE_BACK, LUC_KEY_MOUSE_FORWARD},
    };
    const luc_key button = buttons[(code & SIDE_BUTTONS) != 0][code % 4];
    report(decoder, (luc_term_report){LUC_TERM_POINTER, .point = {cell.x - 1, cell.y - 1}});
    if (code & MOTION)
        return;
    if (code & WHEEL) {
        if (down)
            report(decoder, (luc_term_report){LUC_TERM_WHEEL, .point = turns[code % 4]});
    } else if (button != LUC_KEY_NONE) {
        report(decoder, (luc_term_report){down ? LUC_TERM_PRESS : LUC_TERM_RELEASE, button});
    }
}

/* A terminal without SGR's form sends three bytes, and does not say which button it releases. */
static void take_old_mouse(const luc_term_decoder *decoder, const char *bytes)
{
    const uint32_t code = (uint8_t)(bytes[0] - ' ');
    const luc_point cell = {(uint8_t)(bytes[1] - ' '), (uint8_t)(bytes[2] - ' ')};
    if (code < 32 && code % 4 == 3) {
        for (uint32_t button = 0; button < 3; button++)
            take_mouse(decoder, button, cell, false);
    } else {
        take_mouse(decoder, code, cell, true);
    }
}

static sequence parse_sequence(const char *text, size_t size_bytes)
{
    sequence read = {.final = text[size_bytes - 1]};
    size_t field = 0;
    size_t part = 0;
    for (const char *next = text; next < text + size_bytes - 1; next++) {
        if (*next == ';') {
            field++;
            part = 0;
        } else if (*next == ':') {
            part++;
        } else if (*next < '0' || *next > '9') {
            read.prefix = *next;
        } else if (field < MAX_FIELDS && part < MAX_PARTS) {
            uint32_t *const number = &read.numbers[field][part];
            *number = (uint32_t)luc_min64(*number * 10 + (uint32_t)(*next - '0'), MAX_NUMBER);
        }
    }
    return read;
}

/* rxvt shows modifiers by the last character. */
static void take_function_key(const luc_term_decoder *decoder, const sequence *read)
{
    const char final = read->final;
    luc_term_report key = {.modifiers = modifiers_of(read->numbers[1][0])};
    if (strchr("~$^@", final))
        key.key = luc_term_key_of_number(read->numbers[0][0]);
    else if (read->numbers[0][0] <= 1)
        key.key = luc_term_key_of_letter((char)(final >= 'a' && final <= 'd' ? final - 32 : final));
    if (strchr("Zabcd$@", final))
        key.modifiers |= LUC_TERM_SHIFT;
    if (strchr("^@", final))
        key.modifiers |= LUC_TERM_CTRL;
    take_key(decoder, key, read->numbers[1][1]);
}

static void take_sequence(luc_term_decoder *decoder, const sequence *read)
{
    const uint32_t first = read->numbers[0][0];
    const char final = read->final;
    /* Not every terminal takes the escapes out of what is pasted. */
    if (decoder->is_pasting && !(final == '~' && first == PASTE_END) && final != 'n')
        return;
    if (read->prefix == '<' && (final == 'M' || final == 'm')) {
        const luc_point cell = {(int32_t)read->numbers[1][0], (int32_t)read->numbers[2][0]};
        take_mouse(decoder, first, cell, final == 'M');
    } else if (read->prefix) {
        if (read->prefix == '?' && final == 'u')
            decoder->kitty_flags = first;
    } else if (final == '~' && (first == PASTE_START || first == PASTE_END)) {
        decoder->is_pasting = first == PASTE_START;
        decoder->has_pasted_line = false;
    } else if (final == 'n') {
        report(decoder, (luc_term_report){LUC_TERM_RECEIPT});
    } else if (final == 'O') {
        report(decoder, (luc_term_report){LUC_TERM_FOCUS_LOST});
    } else if (final == 'u') {
        take_kitty_key(decoder, read);
    } else {
        take_function_key(decoder, read);
    }
}

/* Each of the next functions looks at what is pending, and returns whether that is now used up. */

static bool finish_sequence(luc_term_decoder *decoder)
{
    const char *const body = decoder->pending + 2;
    const size_t size_bytes = decoder->pending_bytes - 2;
    if (size_bytes == 0)
        return false;
    const char last = body[size_bytes - 1];
    if (body[0] == 'M' && decoder->pending[1] == '[') {
        if (size_bytes == 4)
            take_old_mouse(decoder, body + 1);
        return size_bytes == 4;
    }
    if (body[0] == '[') { /* The Linux console's F1 to F5. */
        if (last >= 'A' && last <= 'E')
            take_key(decoder, (luc_term_report){.key = (luc_key)(LUC_KEY_F1 + last - 'A')}, 0);
        return size_bytes == 2;
    }
    if (last < '@' && !(last == '$' && body[0] != '?'))
        return false;
    const sequence read = parse_sequence(body, size_bytes);
    take_sequence(decoder, &read);
    return true;
}

/* The answer about the colour 1, 2, 3 is "ESC P 1 $ r", that colour as it was kept, and "m". The
 * "ESC \" after it starts afresh, and is dropped. */
static bool finish_answer(const luc_term_decoder *decoder)
{
    const char *const text = decoder->pending;
    if (text[decoder->pending_bytes - 1] != 'm')
        return false;
    if (strstr(text, "1:2:3m") || strstr(text, "1;2;3m"))
        report(decoder, (luc_term_report){LUC_TERM_TRUE_COLOUR});
    return true;
}

static bool finish_character(luc_term_decoder *decoder, const char *text, unsigned modifiers)
{
    const uint8_t lead = (uint8_t)text[0];
    const ptrdiff_t size_bytes = lead < 0xC0 ? 1 : lead < 0xE0 ? 2 : lead < 0xF0 ? 3 : 4;
    if (decoder->pending + decoder->pending_bytes - text < size_bytes)
        return false;
    take_character(decoder, lead < 0x80 ? lead : luc_utf8_next(&text), modifiers);
    return true;
}

static bool finish(luc_term_decoder *decoder)
{
    const char *const text = decoder->pending;
    if (text[0] != ESCAPE)
        return finish_character(decoder, text, 0);
    if (decoder->pending_bytes == 1)
        return false;
    if (text[1] == '[' || text[1] == 'O')
        return finish_sequence(decoder);
    if (text[1] == 'P')
        return finish_answer(decoder);
    return text[1] == '\\' || finish_character(decoder, text + 1, LUC_TERM_ALT);
}

/* Whether a byte cannot belong to what is pending. */
static bool interrupts(const luc_term_decoder *decoder, uint8_t byte)
{
    const char *const text = decoder->pending;
    const size_t size_bytes = decoder->pending_bytes;
    if (size_bytes == 0 || byte == ESCAPE)
        return size_bytes > 0;
    if (text[0] == ESCAPE && size_bytes == 1)
        return false;
    if (text[0] != ESCAPE || (uint8_t)text[1] >= 0x80)
        return !luc_utf8_is_follower((char)byte);
    if (text[1] == 'P' && size_bytes == 2)
        return byte != '0' && byte != '1';
    return byte < ' ' || (byte > '~' && strncmp(text + 1, "[M", 2) != 0);
}

/* An escape by itself was the key, and with one character it was Alt. The rest is dropped. */
static void give_up(luc_term_decoder *decoder)
{
    if (decoder->pending[0] == ESCAPE && !reports_releases(decoder)) {
        if (decoder->pending_bytes == 1)
            take_character(decoder, ESCAPE, 0);
        else if (decoder->pending_bytes == 2 && (uint8_t)decoder->pending[1] < 0x80)
            take_character(decoder, (uint8_t)decoder->pending[1], LUC_TERM_ALT);
    }
    decoder->pending_bytes = 0;
}

void luc_term_decode(luc_term_decoder *decoder, const char *bytes, size_t size_bytes,
                     uint64_t now_ms)
{
    for (size_t i = 0; i < size_bytes; i++) {
        if (interrupts(decoder, (uint8_t)bytes[i]))
            give_up(decoder);
        /* A sequence that is too long loses its middle, but its end is still found. */
        if (decoder->pending_bytes == sizeof decoder->pending - 1)
            decoder->pending_bytes--;
        decoder->pending[decoder->pending_bytes++] = bytes[i];
        decoder->pending[decoder->pending_bytes] = '\0';
        if (finish(decoder))
            decoder->pending_bytes = 0;
        decoder->heard_ms = now_ms;
    }
}

void luc_term_decode_silence(luc_term_decoder *decoder, uint64_t now_ms)
{
    const uint64_t silence_ms = now_ms - decoder->heard_ms;
    const bool may_be_key = decoder->pending_bytes == 1 && decoder->pending[0] == ESCAPE &&
                            !decoder->is_pasting && !reports_releases(decoder);
    if (decoder->pending_bytes > 0 &&
        silence_ms >= (may_be_key ? ESCAPE_WAIT_MS : SEQUENCE_WAIT_MS))
        give_up(decoder);
    if (silence_ms >= SEQUENCE_WAIT_MS)
        decoder->is_pasting = false;
}
