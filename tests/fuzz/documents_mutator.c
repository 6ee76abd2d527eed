/* Mutations for XML and JSON. Changing bytes nearly always gives a syntax error, so most of these
 * replace a number or a quoted word, or move a whole line. */
#include <ctype.h>
#include <string.h>

#include "base/numbers.h"

/* NOLINTBEGIN(readability-identifier-naming): libFuzzer's names. */
size_t LLVMFuzzerMutate(uint8_t *bytes, size_t size_bytes, size_t room_bytes);
size_t LLVMFuzzerCustomMutator(uint8_t *bytes, size_t size_bytes, size_t room_bytes, unsigned seed);
/* NOLINTEND(readability-identifier-naming) */

typedef struct span {
    size_t start, size_bytes;
} span;

typedef struct document {
    uint8_t *bytes;
    size_t size_bytes, room_bytes;
    luc_random random;
} document;

static size_t below(document *text, size_t count)
{
    return luc_random_next(&text->random) % count;
}

static bool is_in_number(uint8_t byte)
{
    return isdigit(byte) || byte == '-' || byte == '.';
}

static bool is_in_word(uint8_t byte)
{
    return isalpha(byte) || byte == '_';
}

static bool is_in_line(uint8_t byte)
{
    return byte != '\n';
}

/* The first run of such bytes from a random place on. It may be empty. */
static span pick(document *text, bool (*belongs)(uint8_t byte))
{
    size_t start = below(text, text->size_bytes + 1);
    while (start < text->size_bytes && !belongs(text->bytes[start]))
        start++;
    size_t end = start;
    while (start > 0 && belongs(text->bytes[start - 1]))
        start--;
    while (end < text->size_bytes && belongs(text->bytes[end]))
        end++;
    return (span){start, end - start};
}

/* Does nothing if there is no room. `added` may be a part of the document. */
static void replace(document *text, span old, const void *added, size_t size_bytes)
{
    uint8_t copy[512];
    const size_t kept_bytes = text->size_bytes - old.size_bytes;
    if (size_bytes > sizeof copy || kept_bytes + size_bytes > text->room_bytes)
        return;
    memcpy(copy, added, size_bytes);
    uint8_t *place = text->bytes + old.start;
    memmove(place + size_bytes, place + old.size_bytes, kept_bytes - old.start);
    memcpy(place, copy, size_bytes);
    text->size_bytes = kept_bytes + size_bytes;
}

static void change_number(document *text)
{
    static const char *const numbers[] = {
        "0",        "1",         "2",          "3",          "4",     "5",        "7",     "9",
        "16",       "17",        "45",         "64",         "255",   "1000",     "4095",  "4096",
        "15999",    "16384",     "31998",      "65535",      "-1",    "-7",       "-1000", "-16384",
        "-32000",   "0.5",       "-0.5",       "0.0001",     "1e-40", "1e9",      "3e38",  "-3e38",
        "16777216", "-16777216", "2147483647", "4026531841", "1e300", "536870914"};
    const char *number = numbers[below(text, LUC_COUNT_OF(numbers))];
    replace(text, pick(text, is_in_number), number, strlen(number));
}

static void copy_over(document *text, bool (*belongs)(uint8_t byte))
{
    const span other = pick(text, belongs);
    replace(text, pick(text, belongs), text->bytes + other.start, other.size_bytes);
}

size_t LLVMFuzzerCustomMutator(uint8_t *bytes, size_t size_bytes, size_t room_bytes, unsigned seed)
{
    document text = {bytes, size_bytes, room_bytes, {seed}};
    const span line = pick(&text, is_in_line);
    switch (below(&text, 16)) {
    case 0:
    case 1:
        return LLVMFuzzerMutate(bytes, size_bytes, room_bytes);
    case 2:
        replace(&text, line, "", 0);
        break;
    case 3:
        replace(&text, (span){pick(&text, is_in_line).start, 0}, bytes + line.start,
                luc_min_size(line.size_bytes + 1, size_bytes - line.start));
        break;
    case 4:
    case 5:
        copy_over(&text, is_in_word);
        break;
    case 6:
    case 7:
        copy_over(&text, is_in_number);
        break;
    default:
        change_number(&text);
        break;
    }
    return text.size_bytes;
}
