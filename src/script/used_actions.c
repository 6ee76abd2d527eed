/* Which actions a game uses, for its options screen. That may be opened from the title, before any
 * has been asked for, so the standard ones are looked for in the text of the scripts. */
#include <ctype.h>
#include <stdio.h>
#include <string.h>
#include <strings.h>

#include "base/context.h"
#include "base/numbers.h"
#include "basic/program.h"
#include "input/actions.h"
#include "script/bind_interface.h"

#define EVERY_ACTION UINT32_MAX

typedef struct reader {
    const char *next, *end;
} reader;

static bool is_in_word(char letter)
{
    return isalnum((unsigned char)letter) || letter == '_';
}

static bool take(reader *text, const char *word)
{
    while (text->next < text->end && (*text->next == ' ' || *text->next == '\t'))
        text->next++;
    const size_t length = strlen(word);
    const bool is_there =
        (size_t)(text->end - text->next) >= length && strncasecmp(text->next, word, length) == 0;
    text->next += is_there ? length : 0;
    return is_there;
}

/* A bit for each standard action that an argument may name. */
static uint32_t read_argument(reader *text)
{
    if (!take(text, "\""))
        return EVERY_ACTION;
    const char *name = text->next;
    while (text->next < text->end && is_in_word(*text->next))
        text->next++;
    const size_t length = (size_t)(text->next - name);
    take(text, "\"");
    for (uint32_t index = 0; luc_standard_actions[index].name; index++) {
        const char *known = luc_standard_actions[index].name;
        if (strlen(known) == length && strncasecmp(known, name, length) == 0)
            return 1U << (index + LUC_ACTION_LEFT);
    }
    return 0;
}

static uint32_t find_in_text(const char *start, size_t size_bytes)
{
    static const char *const calls[] = {"Held",     "Pressed",  "Released",
                                        "Repeated", "Strength", "Axis"};
    uint32_t used = 0;
    for (const char *at = start, *end = start + size_bytes; at < end; at++) {
        if (!is_in_word(*at) || (at > start && (is_in_word(at[-1]) || at[-1] == '.')))
            continue;
        for (size_t index = 0; index < LUC_COUNT_OF(calls); index++) {
            reader text = {at, end};
            if (!take(&text, calls[index]) || !take(&text, "("))
                continue;
            used |= read_argument(&text);
            if (strcmp(calls[index], "Axis") == 0 && take(&text, ","))
                used |= read_argument(&text);
        }
    }
    return used;
}

static uint32_t find_in_units(luc_unit *const *units, size_t count)
{
    uint32_t used = 0;
    for (size_t index = 0; index < count; index++) {
        for (const luc_source *source = units[index]->sources; source; source = source->next)
            used |= find_in_text(source->text, source->size_bytes);
    }
    return used;
}

/* The levels that are not running. A file that cannot be read is reported when its level loads. */
static bool find_in_levels(luc_files *files, luc_context *ctx, uint32_t *used, luc_error *err)
{
    char **names =
        luc_files_list(files, &(luc_files_query){.folder = "levels", .is_deep = true}, NULL, err);
    for (char **name = names; name && *name; name++) {
        luc_file file = {0};
        if (luc_script_is_script(*name) && luc_files_open(files, *name, &file, NULL) && file.bytes)
            *used |= find_in_text((const char *)file.bytes, file.size_bytes);
        luc_files_close(files, &file);
    }
    const bool is_listed = names != NULL;
    luc_free(ctx, (void *)names);
    return is_listed;
}

/* Whether the game, and not only the player's file, gives it keys. */
static bool has_keys(const luc_engine *engine, const char *action)
{
    char name[sizeof "input." + LUC_ACTION_NAME_BYTES];
    snprintf(name, sizeof name, "input.%s", action);
    luc_setting setting;
    luc_key_list keys;
    return luc_engine_find_setting(engine, name, &setting, NULL) && setting.default_value &&
           luc_key_list_parse(&keys, setting.default_value, NULL) && keys.count > 0;
}

char *luc_script_used_actions(const luc_script *script, luc_error *err)
{
    luc_engine *engine = script->engine;
    luc_context *ctx = luc_engine_context(engine);
    uint32_t used = find_in_units(&script->main, script->main != NULL) |
                    find_in_units(script->level.items, script->level.count) |
                    find_in_units(script->addons.items, script->addons.count);
    const size_t size_bytes = (size_t)(LUC_MAX_ACTIONS + 1) * LUC_ACTION_NAME_BYTES;
    char *list = find_in_levels(luc_engine_files(engine), ctx, &used, err)
                     ? luc_alloc(ctx, size_bytes, 1, err)
                     : NULL;
    if (!list)
        return NULL;
    size_t length = (size_t)snprintf(list, size_bytes, "none");
    const char *name;
    for (luc_action action = 1; (name = luc_action_name(luc_engine_input(engine), action)) != NULL;
         action++) {
        if ((action > LUC_ACTION_SELECT || used >> action & 1) && has_keys(engine, name))
            length += (size_t)snprintf(list + length, size_bytes - length, ",%s", name);
    }
    return list;
}
