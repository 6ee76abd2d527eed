/* BASIC as the console's language: running lines, explaining names and completing them. */
#include <stdio.h>
#include <string.h>
#include <strings.h>

#include "basic/inspect.h"
#include "basic/object.h"
#include "engine/console/console.h"
#include "script/host.h"

#define TYPED_PLACE LUC_SESSION_PATH ":"

/* An error inside a script is shown with its trace, for which a luc_error has no room. */
static void show_report(void *user, const luc_basic_report *report)
{
    luc_script *script = user;
    luc_console *console = luc_engine_console(script->engine);
    const char *trace = strchr(report->text, '\n');
    if (report->level != LUC_LOG_ERROR || !trace || strcmp(report->path, LUC_SESSION_PATH) == 0)
        return;
    char first[LUC_LINE_BYTES];
    snprintf(first, sizeof first, "%.*s", (int)(trace - report->text), report->text);
    luc_console_complain(console, LUC_TONE_ERROR, first);
    luc_console_complain(console, LUC_TONE_PLAIN, trace + 1);
    if (report->variables[0])
        luc_console_complain(console, LUC_TONE_PLAIN, report->variables);
    script->console.has_shown_error = true;
}

/* An error in the typed line needs no place, and may come from a misspelt command. */
static bool drop_typed_place(luc_error *err)
{
    if (strncmp(err->message, TYPED_PLACE, strlen(TYPED_PLACE)) != 0)
        return false;
    const char *cause = err->message + strlen(TYPED_PLACE);
    cause += strspn(cause, "0123456789: ");
    memmove(err->message, cause, strlen(cause) + 1);
    err->code = LUC_ERR_NOT_FOUND;
    return false;
}

/* The level's script comes last, so that its names win as they do for its add-ons. The caller
 * frees the list. */
static luc_unit **list_units(const luc_script *script, luc_seen_units *seen, luc_error *err)
{
    luc_unit **items =
        luc_alloc_zeroed(luc_engine_context(script->engine),
                         script->addons.count + script->level.count + 1, sizeof(luc_unit *), err);
    *seen = (luc_seen_units){items, 0};
    if (!items)
        return NULL;
    for (size_t index = 0; index < script->addons.count; index++)
        items[seen->count++] = script->addons.items[index];
    for (size_t index = script->level_has_script; index < script->level.count; index++)
        items[seen->count++] = script->level.items[index];
    if (script->main)
        items[seen->count++] = script->main;
    if (script->level_has_script)
        items[seen->count++] = script->level.items[0];
    return items;
}

/* A Sub gives Empty too, so that is shown only for a variable or when asked for with "?". */
static void show_values(const luc_console_call *call, luc_seen_units seen, luc_value values)
{
    const luc_script *script = call->user;
    size_t count = 0;
    const luc_value *items = luc_value_items(values, &count);
    luc_inspection shown = {0}, named = {0};
    for (size_t index = 0; index < count; index++)
        luc_inspect_value(&shown, script->vm, items[index]);
    const bool is_variable = luc_inspect_name(&named, &script->console.session, seen, call->text) &&
                             strncmp(named.text, "Dim ", strlen("Dim ")) == 0;
    if (count > 1 || (count == 1 && (luc_value_type(*items) != LUC_TYPE_EMPTY || is_variable ||
                                     *call->text == '?')))
        luc_console_print(call->console, "%s", shown.text);
}

/* Each line has limits of its own, so it is the console that must count them together. */
static void charge_console(luc_script *script)
{
    luc_queue_charge(luc_engine_console(script->engine), script->console.session.instructions);
    script->console.session.instructions = 0;
}

static bool evaluate(const luc_console_call *call, luc_error *err)
{
    luc_script *script = call->user;
    luc_seen_units seen;
    luc_unit **units = list_units(script, &seen, err);
    if (!units)
        return false;
    luc_value values;
    script->console.has_shown_error = false;
    luc_script_enter(script);
    const bool has_run = luc_session_run(&script->console.session, seen, call->text, &values, err);
    if (has_run)
        show_values(call, seen, values);
    charge_console(script);
    luc_script_leave(script, true);
    luc_free(luc_engine_context(call->engine), units);
    return has_run || script->console.has_shown_error || drop_typed_place(err);
}

bool luc_script_evaluate(luc_script *script, const char *text, luc_value *values, luc_error *err)
{
    luc_seen_units seen;
    luc_unit **units = list_units(script, &seen, err);
    if (!units)
        return false;
    luc_script_enter(script);
    const bool has_run = luc_session_run(&script->console.session, seen, text, values, err);
    charge_console(script);
    luc_script_leave(script, true);
    luc_free(luc_engine_context(script->engine), units);
    return has_run || (err && drop_typed_place(err));
}

bool luc_script_call_for_console(luc_script *script, luc_value callable, const luc_value *args,
                                 size_t count, luc_value *result, luc_error *err)
{
    script->console.has_shown_error = false;
    luc_script_enter(script);
    const bool has_run =
        luc_session_invoke(&script->console.session, callable, args, count, result, err);
    charge_console(script);
    luc_script_leave(script, true);
    if (!has_run)
        *result = luc_value_empty();
    return has_run || script->console.has_shown_error;
}

static void show_rows(luc_console *console, const luc_native *rows)
{
    for (const luc_native *row = rows; row && row->declaration; row++) {
        luc_console_say(console, LUC_TONE_TYPED, row->declaration);
        luc_console_print(console, "  %s", row->help);
    }
}

/* A class, or a section of the manual. Returns whether the name is either. */
static bool show_topic(luc_console *console, const luc_library *library, const char *name)
{
    const bool is_section = strcasecmp(library->title, name) == 0;
    bool is_found = is_section;
    if (is_section)
        show_rows(console, library->natives);
    for (const luc_native_class *const *kind = library->classes; kind && *kind; kind++) {
        const bool is_class = strcasecmp((*kind)->name, name) == 0;
        if (is_class || is_section)
            luc_console_print(console, "Class %s\n  %s", (*kind)->name, (*kind)->help);
        for (size_t table = 0; is_class && luc_member_table(*kind, table); table++)
            show_rows(console, luc_member_table(*kind, table));
        is_found |= is_class;
    }
    return is_found;
}

static void show_outline(luc_console *console, const luc_basic *vm)
{
    char titles[LUC_LINE_BYTES] = "";
    const luc_library *library;
    for (size_t index = 0; (library = luc_basic_library(vm, index)); index++)
        snprintf(titles + strlen(titles), sizeof titles - strlen(titles), "%s%s", index ? "; " : "",
                 library->title);
    luc_console_print(console,
                      "help explains any name, such as Mid or List.Add, and these subjects:\n  %s",
                      titles);
}

static bool explain(const luc_console_call *call, luc_error *err)
{
    const luc_script *script = call->user;
    if (!*call->text) {
        luc_console_print(call->console,
                          "Anything else is BASIC, in the live game: see help basic.");
        return true;
    }
    if (strcasecmp(call->text, "basic") == 0) {
        show_outline(call->console, script->vm);
        return true;
    }
    luc_seen_units seen;
    luc_inspection own = {0};
    luc_unit **units = list_units(script, &seen, NULL);
    bool is_found = luc_inspect_name(&own, &script->console.session, seen, call->text);
    luc_free(luc_engine_context(call->engine), units);
    if (is_found)
        luc_console_print(call->console, "%s", own.text);

    const luc_library *library;
    for (size_t index = 0; (library = luc_basic_library(script->vm, index)); index++)
        is_found |= show_topic(call->console, library, call->text);
    const luc_native *row = luc_basic_find_native(script->vm, call->text, err);
    if (row)
        show_rows(call->console, (const luc_native[]){*row, {NULL}});
    return row || is_found;
}

static void offer(void *user, const char *word)
{
    luc_console_offer(user, word);
}

static void complete(const luc_console_call *call)
{
    const luc_script *script = call->user;
    luc_seen_units seen;
    luc_unit **units = list_units(script, &seen, NULL);
    luc_inspect_completions(&script->console.session, seen, call->text, offer, call->console);
    luc_free(luc_engine_context(call->engine), units);
}

void luc_script_open_console(luc_script *script)
{
    script->console.session = (luc_session){script->vm, show_report, script};
    luc_console_set_language(luc_engine_console(script->engine),
                             &(luc_console_language){evaluate, explain, complete, script});
}

void luc_script_close_console(luc_script *script)
{
    luc_console_forget_game(luc_engine_console(script->engine));
    luc_session_free(&script->console.session);
}
