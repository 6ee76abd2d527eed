/* Mutations for a script. Changing bytes nearly always gives a syntax error, so most of these move
 * whole words and lines, which more often reaches the VM. */
#include <ctype.h>
#include <string.h>

#include <lucero/base.h>

/* NOLINTBEGIN(readability-identifier-naming): libFuzzer's names. */
size_t LLVMFuzzerMutate(uint8_t *bytes, size_t size_bytes, size_t room_bytes);
size_t LLVMFuzzerCustomMutator(uint8_t *bytes, size_t size_bytes, size_t room_bytes, unsigned seed);
size_t LLVMFuzzerCustomCrossOver(const uint8_t *first, size_t first_bytes, const uint8_t *second,
                                 size_t second_bytes, uint8_t *mixed, size_t room_bytes,
                                 unsigned seed);
/* NOLINTEND(readability-identifier-naming) */

typedef struct span {
    size_t start, size_bytes;
} span;

typedef struct script {
    uint8_t *bytes;
    size_t size_bytes, room_bytes;
} script;

static size_t below(luc_random *random, size_t count)
{
    return luc_random_next(random) % count;
}

static bool is_in_word(uint8_t byte)
{
    return isalnum(byte);
}

static bool is_in_line(uint8_t byte)
{
    return byte != '\n';
}

/* The run of such bytes around a random place. It may be empty. */
static span pick(luc_random *random, const uint8_t *bytes, size_t size_bytes,
                 bool (*belongs)(uint8_t byte))
{
    size_t start = below(random, size_bytes + 1), end = start;
    while (start > 0 && belongs(bytes[start - 1]))
        start--;
    while (end < size_bytes && belongs(bytes[end]))
        end++;
    return (span){start, end - start};
}

/* Does nothing if there is no room. `text` may be a part of the script. */
static void replace(script *changed, span old, const void *text, size_t size_bytes)
{
    uint8_t copy[512];
    const size_t kept_bytes = changed->size_bytes - old.size_bytes;
    if (size_bytes > sizeof copy || kept_bytes + size_bytes > changed->room_bytes)
        return;
    memcpy(copy, text, size_bytes);
    uint8_t *place = changed->bytes + old.start;
    memmove(place + size_bytes, place + old.size_bytes, kept_bytes - old.start);
    memcpy(place, copy, size_bytes);
    changed->size_bytes = kept_bytes + size_bytes;
}

static void insert_line(luc_random *random, script *changed, const void *text, size_t size_bytes)
{
    const span before = {pick(random, changed->bytes, changed->size_bytes, is_in_line).start, 0};
    replace(changed, before, text, size_bytes);
    if (before.start + size_bytes <= changed->size_bytes)
        replace(changed, (span){before.start + size_bytes, 0}, "\n", 1);
}

static void change_word(luc_random *random, script *changed)
{
    static const char *const values[] = {
        "0",     "-1",   "2147483647", "1e308",   "0.5", "\"\"",     "\"ñ\"",          "Null",
        "Empty", "True", "Nothing",    "Array()", "Me",  "New List", "Array(Array(1))"};
    const span old = pick(random, changed->bytes, changed->size_bytes, is_in_word);
    const span other = pick(random, changed->bytes, changed->size_bytes, is_in_word);
    const char *value = values[below(random, sizeof values / sizeof *values)];
    if (below(random, 4) == 0)
        replace(changed, old, value, strlen(value));
    else
        replace(changed, old, changed->bytes + other.start, other.size_bytes);
}

size_t LLVMFuzzerCustomMutator(uint8_t *bytes, size_t size_bytes, size_t room_bytes, unsigned seed)
{
    static const char *const lines[] = {"On Error Resume Next", "Wait", "'---", " "};
    luc_random random = {seed};
    script changed = {bytes, size_bytes, room_bytes};
    const span line = pick(&random, bytes, size_bytes, is_in_line);
    const char *stock = lines[below(&random, sizeof lines / sizeof *lines)];
    switch (below(&random, 8)) {
    case 0:
        return LLVMFuzzerMutate(bytes, size_bytes, room_bytes);
    case 1:
        insert_line(&random, &changed, stock, strlen(stock));
        break;
    case 2:
        replace(&changed, line, "", 0);
        break;
    case 3:
    case 4:
        insert_line(&random, &changed, bytes + line.start, line.size_bytes);
        break;
    default:
        change_word(&random, &changed);
        break;
    }
    return changed.size_bytes;
}

size_t LLVMFuzzerCustomCrossOver(const uint8_t *first, size_t first_bytes, const uint8_t *second,
                                 size_t second_bytes, uint8_t *mixed, size_t room_bytes,
                                 unsigned seed)
{
    luc_random random = {seed};
    script changed = {mixed, first_bytes < room_bytes ? first_bytes : room_bytes, room_bytes};
    memcpy(mixed, first, changed.size_bytes);
    const span line = pick(&random, second, second_bytes, is_in_line);
    insert_line(&random, &changed, second + line.start, line.size_bytes);
    return changed.size_bytes;
}
