/* The types of resource that a manager knows, and the words of their options. */
#include <stdio.h>
#include <string.h>

#include "resource/manager.h"

bool luc_resources_add_type(luc_resources *resources, const luc_resource_type *type, luc_error *err)
{
    if (!type->name || !type->load)
        return luc_error_set(err, LUC_ERR_ARGUMENT, "a type of resource needs a name and a loader");
    luc_kind *added = luc_arena_alloc(&resources->arena, 1, sizeof *added, err);
    if (!added)
        return false;
    *added = (luc_kind){.next = resources->kinds, .type = *type};
    resources->kinds = added;
    return true;
}

static void suggest_types(const luc_resources *resources, luc_error *err)
{
    char names[sizeof err->remedy / 2] = "";
    for (const luc_kind *listed = resources->kinds; listed; listed = listed->next) {
        const size_t used_bytes = strlen(names);
        snprintf(names + used_bytes, sizeof names - used_bytes, "%s%s", used_bytes ? ", " : "",
                 listed->type.name);
    }
    luc_error_suggest(err, "the types are: %s", names);
}

static luc_kind *find_kind(const luc_resources *resources, const char *name, luc_error *err)
{
    for (luc_kind *listed = resources->kinds; listed; listed = listed->next) {
        const char *rest = luc_name_after(name, listed->type.name);
        if (rest && (!*rest || luc_name_is(rest, "s")))
            return listed;
    }
    luc_error_set(err, LUC_ERR_NOT_FOUND, "there is no type of resource '%s'", name);
    suggest_types(resources, err);
    return NULL;
}

const luc_resource_type *luc_resources_find_type(const luc_resources *resources, const char *name,
                                                 luc_error *err)
{
    const luc_kind *found = find_kind(resources, name, err);
    return found ? &found->type : NULL;
}

static luc_kind *guess_kind(const luc_resources *resources, const char *path, luc_error *err)
{
    const char *ending = strrchr(path, '.');
    for (luc_kind *listed = resources->kinds; listed && ending; listed = listed->next) {
        const char *endings = listed->type.endings ? listed->type.endings : "";
        for (luc_resource_option word; luc_resource_next_option(&endings, &word);) {
            if (luc_name_is(word.name, ending))
                return listed;
        }
    }
    luc_error_set(err, LUC_ERR_UNSUPPORTED, "%s: its name does not tell what type it is", path);
    suggest_types(resources, err);
    return NULL;
}

luc_kind *luc_kind_for(const luc_resources *resources, const char *type, const char *path,
                       luc_error *err)
{
    return type ? find_kind(resources, type, err) : guess_kind(resources, path, err);
}

bool luc_resources_know_ending(const luc_resources *resources, const char *path)
{
    return guess_kind(resources, path, NULL) != NULL;
}

bool luc_resource_next_option(const char **options, luc_resource_option *option)
{
    const char *word = *options + strspn(*options, " \t");
    const size_t word_bytes = strcspn(word, " \t"), name_bytes = strcspn(word, " \t=");
    const size_t value_offset = name_bytes + (name_bytes < word_bytes);
    snprintf(option->name, sizeof option->name, "%.*s", (int)name_bytes, word);
    snprintf(option->value, sizeof option->value, "%.*s", (int)(word_bytes - value_offset),
             word + value_offset);
    *options = word + word_bytes;
    return word_bytes > 0;
}
