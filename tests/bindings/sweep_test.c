/* Calls every binding in an ordinary way, and then with extreme numbers. */
#include "config.h"

#include <fnmatch.h>
#include <stdlib.h>

#include "bindings/calls.h"
#include "bindings/sampler.h"
#include "support/support.h"

#define HAS_EVERYTHING (LUC_HAVE_3D && LUC_HAVE_THEORA && LUC_HAVE_FREETYPE)

enum {
    FAR_COUNT = 5 /* Of the extremes, those that come first. */
};

static const char *const extremes[] = {"2147483647", "-2147483648", "32767.99", "1e308",
                                       "-1e308",     "1e-300",      "-1",       "0"};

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
    size_t count, refused_count = 0;
    const callee *callees = calls_list(&count);
    for (const callee *called = callees; called < callees + count; called++) {
        /* The compiler refuses a number there. */
        if (is_listed(called, " StartTask "))
            continue;
        const sampler_outcome outcome = sweep(called, "");
        if (!outcome.has_first_run && !is_listed(called, never_alone) && HAS_EVERYTHING) {
            print_error("ordinary.c or game/main.bas lacks what %s needs: %s\n",
                        called->binding->title, outcome.refusal.message);
            refused_count++;
        }
        if (strcmp(called->library->title, "Worlds") == 0 && called->argument_count > 0)
            sweep(called, "OpenWorld \"side.tmx\" : ");
    }
    assert_int_equal(refused_count, 0);
}

static uint32_t find_coordinates(const callee *called)
{
    uint32_t found = 0;
    for (size_t index = 0; index < called->argument_count; index++) {
        const char *name = calls_parameter(called, index)->name;
        found |= (uint32_t)(strstr("x y toX toY", name) != NULL) << index;
    }
    return found;
}

/* The frames of a game that has only that call, or that passes over it. */
static uint64_t draw_at(const callee *called, const char *place, bool is_made)
{
    char text[1024];
    FILE *lines = fmemopen(text, sizeof text, "w");
    fprintf(lines, "CloseWorld\nIf %d Then ", is_made);
    write_call(lines, called, find_coordinates(called), place);
    fclose(lines);
    return sampler_run(text, strlen(text)).frames_hash;
}

TEST(nothing_shows_at_an_extreme_place)
{
    size_t count, shown_count = 0;
    const callee *callees = calls_list(&count);
    for (const callee *called = callees; called < callees + count; called++) {
        /* One far corner does not take a triangle out of sight. */
        if (!find_coordinates(called) || is_listed(called, " DrawVertex ") ||
            fnmatch("@(Draw*|Fill*|Plot)", called->binding->title, FNM_EXTMATCH) != 0)
            continue;
        const uint64_t without = draw_at(called, "0", false);
        shown_count += draw_at(called, "30", true) != without;
        for (size_t index = 0; index < FAR_COUNT; index++) {
            if (draw_at(called, extremes[index], true) != without)
                fail_msg("%s shows at %s", called->binding->title, extremes[index]);
        }
    }
    assert_in_range(shown_count, 5, count);
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(every_binding_works_and_then_stands_extreme_numbers),
        cmocka_unit_test(nothing_shows_at_an_extreme_place),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
