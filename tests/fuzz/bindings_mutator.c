/* Changes an input of bindings_fuzzer.c by whole calls, so that it always compiles. */
#include <ctype.h>
#include <stdlib.h>

#include "bindings/calls.h"
#include "bindings/sampler.h"

/* NOLINTBEGIN(readability-identifier-naming): libFuzzer's names. */
size_t LLVMFuzzerCustomMutator(uint8_t *bytes, size_t size_bytes, size_t room_bytes, unsigned seed);
size_t LLVMFuzzerCustomCrossOver(const uint8_t *first, size_t first_bytes, const uint8_t *second,
                                 size_t second_bytes, uint8_t *mixed, size_t room_bytes,
                                 unsigned seed);
/* NOLINTEND(readability-identifier-naming) */

enum {
    MOST_NEW_CALLS = 30,
    NEIGHBOURHOOD = 24
};

/* BASIC has no NaN and no infinity, so the nearest that a script can pass is their names. */
static const char numbers[] =
    "0|-1|2147483647|-2147483648|2147483646|1073741824|-1073741824|1e308|-1e308|1e-300|1e10|1e19|"
    "32767|32767.99|-32768|32768|65535|65536|16383|16777216|-1000000|4096|1000|-1000|255|256|100|"
    "0.5|-0.5|0.00002|0.001|360|90|-90|179.999";
static const char texts[] =
    "\"\"|\" \"|String(300, \"x\")|String(70000, \"ñ\")|String(3000, vbLf)|String(999, \"[\")|"
    "Replace(Space(3000), \" \", \"a \")|Chr(0)|\"a\" & Chr(0) & \"b\"|ChrW(&H10FFFF)|vbTab|"
    "\"%s%n\"|\"../a\"|\"/\"|\"{99999999999}{1\"|\"[#ff]x[/][/]\"|\"nan\"|\"inf\"|\"1e999\"|"
    "\"main.bas\"|\"picture.png\"|\"sound.wav\"|\"a=,=,,\"|Chr(27) & \"[2J\"";
static const char others[] =
    "|Empty|Null|Nothing|True|kept|kept|gone|other|thing|board|New List|GetRef(\"Loiter\")|"
    "GetRef(\"Start\")|GetRef(\"Conclude\")|GetRef(\"Line0\")|Array()|Array(Array(1), Null)|"
    "Split(Space(3000))|Array(1e308, -1e308, 0, 1e308, 1e308, 1e308, -1e308, 1, -1e308)|"
    "Array(2147483647, 0, -2147483648)|Array(32767, -32768, -32768, 32767, 32767, 32767)|"
    "Array(-32000, -32000, 0, 32000, -32000, 32000, 0, 32000, -32000)";

static size_t below(luc_random *random, size_t count)
{
    return luc_random_next(random) % count;
}

static expressions one_of(luc_random *random, const char *list)
{
    const char *chosen = list;
    size_t count = 1;
    for (const char *bar = list; (bar = strchr(bar, '|'));) {
        bar++;
        chosen = below(random, ++count) == 0 ? bar : chosen;
    }
    expressions one;
    snprintf(one.text, sizeof one.text, "%.*s", (int)strcspn(chosen, "|"), chosen);
    return one;
}

/* A binding's help lists the words that it knows. */
static expressions word_of(luc_random *random, const char *help)
{
    const char *start = help + below(random, strlen(help) + 1);
    while (start > help && islower((uint8_t)start[-1]))
        start--;
    expressions word;
    snprintf(word.text, sizeof word.text, "\"%.*s\"",
             (int)strspn(start, "abcdefghijklmnopqrstuvwxyz_-"), start);
    return word;
}

static expressions any_object(luc_random *random)
{
    size_t count;
    const callee *callees = calls_list(&count);
    const char *owner = callees[below(random, count)].owner;
    expressions object;
    snprintf(object.text, sizeof object.text, "a%s", owner ? owner : "Canvas");
    return object;
}

static expressions odd_argument(luc_random *random, const callee *called, size_t index)
{
    const luc_native_type type = calls_parameter(called, index)->type;
    const size_t choice = below(random, 16);
    if (choice == 0)
        return any_object(random);
    if (choice < 3 || type >= LUC_AS_ARRAY || (type <= LUC_AS_VALUE && choice < 7))
        return one_of(random, others);
    if (type == LUC_AS_STRING || choice == 15)
        return choice < 7 ? word_of(random, called->help) : one_of(random, texts);
    return one_of(random, numbers);
}

static void write_call(luc_random *random, FILE *lines, const callee *called)
{
    const luc_binding *binding = called->binding;
    const size_t count = binding->required_count +
                         below(random, called->argument_count - binding->required_count + 1);
    const size_t rarity = below(random, 2) ? 2 : count + 1;
    expressions chosen[CALL_MOST_ARGUMENTS];
    const char *arguments[CALL_MOST_ARGUMENTS];
    for (size_t index = 0; index < count; index++) {
        chosen[index] = below(random, rarity) == 0
                            ? odd_argument(random, called, index)
                            : one_of(random, calls_ordinary(called, index).text);
        const bool is_needed = !calls_parameter(called, index)->is_optional;
        arguments[index] = is_needed && !chosen[index].text[0] ? "Empty" : chosen[index].text;
    }
    calls_write(lines, called, arguments, count, below(random, 2));
}

/* Bindings that are near each other in the tables act on each other. */
static void write_calls(luc_random *random, FILE *lines)
{
    size_t count;
    const callee *callees = calls_list(&count);
    const size_t first = below(random, count);
    for (size_t left = 1 + below(random, MOST_NEW_CALLS); left > 0; left--) {
        write_call(random, lines, &callees[(first + below(random, NEIGHBOURHOOD)) % count]);
        if (below(random, 24) == 0)
            fputs(SAMPLER_NEXT_TICK "\n", lines);
    }
}

static size_t start_of_line(const uint8_t *bytes, size_t offset)
{
    while (offset > 0 && bytes[offset - 1] != '\n')
        offset--;
    return offset;
}

/* Puts whole lines before one of the input's, and drops those at the end that no longer fit. */
static size_t insert(luc_random *random, uint8_t *bytes, size_t size_bytes, size_t room_bytes,
                     const void *lines, size_t lines_bytes)
{
    const size_t start = start_of_line(bytes, below(random, size_bytes + 1));
    if (start + lines_bytes > room_bytes)
        return start;
    const size_t end = start_of_line(bytes, luc_min_size(size_bytes, room_bytes - lines_bytes));
    memmove(bytes + start + lines_bytes, bytes + start, end - start);
    memcpy(bytes + start, lines, lines_bytes);
    return end + lines_bytes;
}

size_t LLVMFuzzerCustomMutator(uint8_t *bytes, size_t size_bytes, size_t room_bytes, unsigned seed)
{
    luc_random random = {seed};
    if (below(&random, 2) == 0) {
        const size_t end = start_of_line(bytes, below(&random, size_bytes + 1));
        const size_t start = start_of_line(bytes, below(&random, end + 1));
        memmove(bytes + start, bytes + end, size_bytes - end);
        size_bytes -= end - start;
    }
    char *text;
    size_t text_bytes;
    FILE *lines = open_memstream(&text, &text_bytes);
    write_calls(&random, lines);
    fclose(lines);
    size_bytes = insert(&random, bytes, size_bytes, room_bytes, text, text_bytes);
    free(text);
    return size_bytes;
}

size_t LLVMFuzzerCustomCrossOver(const uint8_t *first, size_t first_bytes, const uint8_t *second,
                                 size_t second_bytes, uint8_t *mixed, size_t room_bytes,
                                 unsigned seed)
{
    luc_random random = {seed};
    const size_t size_bytes = start_of_line(first, luc_min_size(first_bytes, room_bytes));
    memcpy(mixed, first, size_bytes);
    return insert(&random, mixed, size_bytes, room_bytes, second,
                  start_of_line(second, below(&random, second_bytes + 1)));
}
