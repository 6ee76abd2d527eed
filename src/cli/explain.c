/* lucero explain: prints one native's row as help, or all as a reference page's Markdown. */
#include <string.h>
#include <strings.h>

#include <lucero/basic.h>

#include "basic/object.h"
#include "cli/commands.h"
#include "cli/report.h"
#include "config/values.h"
#include "engine/main.h"
#include "script/script.h"

/* A constant's tab or line end is shown as an escape. */
static void print_declaration(const char *text)
{
    for (; *text; text++) {
        if ((unsigned char)*text < ' ')
            printf("\\x%02X", (unsigned)*text);
        else
            putchar(*text);
    }
}

static void print_rows(const luc_native *rows)
{
    if (!rows)
        return;
    putchar('\n');
    for (const luc_native *row = rows; row->declaration; row++) {
        fputs("- `", stdout);
        print_declaration(row->declaration);
        printf("`: %s\n", row->help);
    }
}

static void print_class(const luc_native_class *kind)
{
    printf("### Class %s\n\n%s\n", kind->name, kind->help);
    for (size_t table = 0; luc_member_table(kind, table); table++)
        print_rows(luc_member_table(kind, table));
}

static void print_libraries(const luc_basic *vm, size_t first)
{
    const luc_library *library;
    for (size_t index = first; (library = luc_basic_library(vm, index)); index++) {
        printf("\n## %s\n", library->title);
        print_rows(library->natives);
        for (const luc_native_class *const *kind = library->classes; kind && *kind; kind++) {
            putchar('\n');
            print_class(*kind);
        }
    }
}

static void print_standard_reference(const luc_basic *vm)
{
    puts("# BASIC's built-ins\n\n"
         "`lucero explain` prints this page from the tables that define them, and `lucero explain "
         "Mid`\n"
         "prints one entry. An argument is converted to its parameter's type. `Value` is anything "
         "but\n"
         "an object, `Number` is a Long or a Double, `?` means that `Null` gives `Null`, and `...` "
         "takes\n"
         "any number of arguments.");
    print_libraries(vm, 0);
}

/* The engine's natives are only described here, never called. */
static bool add_engine(luc_basic *vm, luc_error *err)
{
    for (const luc_library *const *library = luc_script_libraries; *library; library++) {
        if (!luc_basic_add_library(vm, *library, NULL, err))
            return false;
    }
    return true;
}

static bool print_engine_reference(luc_basic *vm, luc_error *err)
{
    size_t standard_count = 0;
    while (luc_basic_library(vm, standard_count))
        standard_count++;
    if (!add_engine(vm, err))
        return false;
    puts("# What a game's scripts can call\n\n"
         "These come on top of [BASIC's built-ins](basic/reference.md), whose page explains the "
         "types.\n"
         "`lucero explain --games` prints this page from the tables that define them, and\n"
         "`lucero explain DrawSprite` prints one entry.");
    print_libraries(vm, standard_count);
    return true;
}

static const luc_native_class *find_class(const luc_basic *vm, const char *name)
{
    const luc_library *library;
    for (size_t index = 0; (library = luc_basic_library(vm, index)); index++) {
        for (const luc_native_class *const *kind = library->classes; kind && *kind; kind++) {
            if (strcasecmp((*kind)->name, name) == 0)
                return *kind;
        }
    }
    return NULL;
}

static bool explain(const luc_basic *vm, const char *name, luc_error *err)
{
    const luc_native_class *kind = find_class(vm, name);
    if (kind) {
        print_class(kind);
        return true;
    }
    const luc_native *row = luc_basic_find_native(vm, name, err);
    if (row) {
        print_declaration(row->declaration);
        printf("\n  %s\n", row->help);
    }
    return row != NULL;
}

static bool choose_games(void *target, const char *value, luc_error *err)
{
    return luc_parse_switch(value, target, err);
}

static bool answer(luc_basic *vm, const char *name, bool wants_games, luc_error *err)
{
    if (name)
        return add_engine(vm, err) && explain(vm, name, err);
    if (wants_games)
        return print_engine_reference(vm, err);
    print_standard_reference(vm);
    return true;
}

int cli_explain(int argc, char **argv)
{
    static const luc_flag flags[] = {
        {"--games", NULL, "With no NAME, describe the engine's calls", choose_games, NULL, "yes"},
        {NULL},
    };
    bool wants_games = false;
    const luc_usage usage = {
        .program = CLI_PROGRAM,
        .command = "explain",
        .operand_name = "[NAME]",
        .about =
            "Describes a built-in such as Mid, DrawSprite, List or List.Add; or all of BASIC's.",
        .flags = flags,
        .target = &wants_games,
        .runs_no_engine = true,
    };
    luc_options options;
    int status;
    if (!luc_main_parse(&options, &usage, argc, argv, &status))
        return status;

    luc_error err;
    luc_context *ctx = luc_context_create(NULL, &err);
    luc_basic *vm = ctx ? luc_basic_create(ctx, NULL, &err) : NULL;
    const bool has_succeeded = vm && answer(vm, options.operand, wants_games, &err);
    luc_basic_destroy(vm);
    luc_context_destroy(ctx);
    return has_succeeded ? LUC_EXIT_SUCCESS : cli_fail(&err);
}
