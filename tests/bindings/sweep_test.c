/* Calls every binding in an ordinary way, and then with extreme numbers. */
#include "config.h"

#include <stdlib.h>

#include "bindings/calls.h"
#include "bindings/sampler.h"
#include "support/support.h"

#define HAS_EVERYTHING (LUC_HAVE_3D && LUC_HAVE_THEORA && LUC_HAVE_FREETYPE)

static const char *const extremes[] = {"2147483647", "-2147483648", "32767.99", "-1",
                                       "0",          "1e308",       "-1e308",   "1e-300"};

static bool takes_number(const callee *called, size_t index)
{
    const luc_native_type type = calls_parameter(called, index)->type;
    return type <= LUC_AS_NUMBER && type != LUC_AS_BOOLEAN;
}

/* Each argument whose bit is set in `chosen` is `extreme`. */
static void write_call(FILE *lines, const callee *called, uint32_t chosen, const char *extreme)
{
    expressions ordinary[CALL_MOST_ARGUMENTS];
    const char *arguments[CALL_MOST_ARGUMENTS];
    assert_in_range(called->argument_count, 0, CALL_MOST_ARGUMENTS);
    for (size_t index = 0; index < called->argument_count; index++) {
        ordinary[index] = calls_ordinary(called, index);
        ordinary[index].text[strcspn(ordinary[index].text, "|")] = '\0';
        arguments[index] = chosen >> index & 1 ? extreme : ordinary[index].text;
    }
    calls_write(lines, called, arguments, called->argument_count, false);
}

static void write_extreme_calls(FILE *lines, const callee *called)
{
    uint32_t numbers = 0, coordinates = 0;
    for (size_t index = 0; index < called->argument_count; index++) {
        numbers |= (uint32_t)takes_number(called, index) << index;
        coordinates |= (uint32_t)(calls_parameter(called, index)->type == LUC_AS_NUMBER) << index;
    }
    for (size_t extreme = 0; numbers && extreme < LUC_COUNT_OF(extremes); extreme++) {
        fputs(SAMPLER_NEXT_TICK "\n", lines);
        for (uint32_t chosen = 1; chosen <= numbers; chosen <<= 1) {
            if (chosen & numbers)
                write_call(lines, called, chosen, extremes[extreme]);
        }
        if (coordinates & (coordinates - 1))
            write_call(lines, called, coordinates, extremes[extreme]);
    }
}

static bool needs_model(const callee *called)
{
    const char *declaration = called->binding->row->declaration;
    return called->owner && strcmp(called->owner, "Entity") == 0 &&
           (strstr(declaration, "bone") || strstr(declaration, " Model"));
}

/* `start` goes before the ordinary call, on its line. */
static sampler_outcome sweep(const callee *called, const char *start)
{
    char *text;
    size_t size_bytes;
    FILE *lines = open_memstream(&text, &size_bytes);
    fprintf(lines, "%s%s", start, needs_model(called) ? "aEntity.Model = aModel : " : "");
    write_call(lines, called, 0, NULL);
    write_extreme_calls(lines, called);
    fclose(lines);
    const sampler_outcome outcome = sampler_run(text, size_bytes);
    if (outcome.misdeed.code != LUC_OK)
        fail_msg("%s, after:\n%s", outcome.misdeed.message, text);
    free(text);
    return outcome;
}

static bool is_listed(const callee *called, const char *list)
{
    char word[80];
    snprintf(word, sizeof word, " %s ", called->binding->title);
    return strstr(list, word) != NULL;
}

TEST(every_binding_works_and_then_stands_extreme_numbers)
{
    static const char never_alone[] = " Stop Wait Err.Raise Pop3D Dictionary.CompareMode ";
    size_t count;
    const callee *callees = calls_list(&count);
    for (const callee *called = callees; called < callees + count; called++) {
        /* The compiler refuses a number there. */
        if (is_listed(called, " StartTask "))
            continue;
        const sampler_outcome outcome = sweep(called, "");
        if (!outcome.has_first_run && !is_listed(called, never_alone) && HAS_EVERYTHING)
            fail_msg("ordinary.c or game/main.bas lacks what %s needs: %s", called->binding->title,
                     outcome.refusal.message);
        if (strcmp(called->library->title, "Worlds") == 0 && called->argument_count > 0)
            sweep(called, "OpenWorld \"side.tmx\" : ");
    }
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(every_binding_works_and_then_stands_extreme_numbers),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
