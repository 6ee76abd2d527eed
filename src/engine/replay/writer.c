#include "engine/replay/writer.h"

#include <stdarg.h>
#include <stdio.h>
#include <string.h>

#include "base/context.h"
#include "base/printable.h"
#include "base/utf8.h"
#include "engine/replay/spelling.h"

enum {
    UNBREAKABLE_SPACE = 0xA0,
    STRENGTH_DIGITS = 5, /* Enough to tell every luc_fixed from the next. */
    STRENGTH_SCALE = 100000
};

/* Room for that many more bytes and a terminator, or NULL. */
static char *extend(luc_replay_writer *writer, size_t size_bytes)
{
    char *bytes = writer->has_failed ? NULL
                                     : luc_grow(writer->ctx, writer->bytes, &writer->capacity,
                                                writer->size_bytes + size_bytes + 1, 1, NULL);
    writer->has_failed = bytes == NULL;
    if (!bytes)
        return NULL;
    writer->bytes = bytes;
    writer->size_bytes += size_bytes;
    return bytes + writer->size_bytes - size_bytes;
}

static void add_byte(luc_replay_writer *writer, char byte)
{
    char *room = extend(writer, 1);
    if (room)
        *room = byte;
}

void luc_writer_add(luc_replay_writer *writer, const char *format, ...)
{
    va_list arguments;
    va_start(arguments, format);
    const size_t size_bytes = (size_t)vsnprintf(NULL, 0, format, arguments);
    va_end(arguments);
    char *room = extend(writer, size_bytes);
    if (!room)
        return;
    va_start(arguments, format);
    vsnprintf(room, size_bytes + 1, format, arguments);
    va_end(arguments);
}

void luc_writer_move(luc_replay_writer *writer, luc_replay_writer *source)
{
    writer->has_failed |= source->has_failed;
    char *room = source->size_bytes ? extend(writer, source->size_bytes) : NULL;
    if (room)
        memcpy(room, source->bytes, source->size_bytes);
    source->size_bytes = 0;
}

/* Steps past a character, and tells whether it is safe to show and reads back as it is. */
static bool take_plain_character(const char **text)
{
    const uint32_t character = luc_utf8_next(text);
    return luc_is_printable(character) && character != LUC_REPLACEMENT_CHARACTER &&
           character != UNBREAKABLE_SPACE;
}

void luc_writer_add_quoted(luc_replay_writer *writer, const char *text)
{
    add_byte(writer, '"');
    while (*text) {
        const char *next = text;
        const bool is_plain = take_plain_character(&text);
        if (*next == '"' || *next == '\\')
            add_byte(writer, '\\');
        for (; next < text; next++)
            luc_writer_add(writer, is_plain ? "%c" : "\\x%02x", (unsigned)(uint8_t)*next);
    }
    add_byte(writer, '"');
}

void luc_writer_add_word(luc_replay_writer *writer, const char *text)
{
    static const char plain[] =
        "abcdefghijklmnopqrstuvwxyzABCDEFGHIJKLMNOPQRSTUVWXYZ0123456789_-.%";
    if (*text && !text[strspn(text, plain)])
        luc_writer_add(writer, "%s", text);
    else
        luc_writer_add_quoted(writer, text);
}

void luc_writer_add_command(luc_replay_writer *writer, const char *text)
{
    bool is_plain = !luc_spelling_is_at_quote(text);
    for (const char *next = text; *next;)
        is_plain &= take_plain_character(&next);
    if (is_plain)
        luc_writer_add(writer, "%s", text);
    else
        luc_writer_add_quoted(writer, text);
}

void luc_writer_add_base32(luc_replay_writer *writer, const uint8_t *bytes, size_t size_bytes)
{
    const uint32_t mask = (1U << LUC_BASE32_BITS) - 1;
    uint32_t bits = 0, bit_count = 0;
    for (size_t index = 0; index < size_bytes; index++) {
        bits = (bits & mask) << 8 | bytes[index];
        for (bit_count += 8; bit_count >= LUC_BASE32_BITS; bit_count -= LUC_BASE32_BITS)
            add_byte(writer, LUC_BASE32_DIGITS[bits >> (bit_count - LUC_BASE32_BITS) & mask]);
    }
    if (bit_count > 0)
        add_byte(writer, LUC_BASE32_DIGITS[bits << (LUC_BASE32_BITS - bit_count) & mask]);
}

void luc_writer_add_strength(luc_replay_writer *writer, luc_fixed strength)
{
    int32_t scaled =
        (int32_t)(((int64_t)strength * STRENGTH_SCALE + LUC_FIXED_ONE / 2) / LUC_FIXED_ONE);
    if (scaled % STRENGTH_SCALE == 0) {
        luc_writer_add(writer, "%d", (int)(scaled / STRENGTH_SCALE));
        return;
    }
    int digit_count = STRENGTH_DIGITS;
    for (; scaled % 10 == 0; scaled /= 10)
        digit_count--;
    luc_writer_add(writer, "0.%0*d", digit_count, (int)scaled);
}
