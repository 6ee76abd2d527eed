/* A game's own saves. */
#include <string.h>

#include "base/context.h"
#include "engine/engine.h"

static bool name_slot(const char *action, const char *slot, luc_error *err)
{
    return luc_error_prefix(err, "cannot %s slot '%s'", action, slot);
}

static void run_keep(luc_engine *engine, luc_stash *stash, luc_keep_function keep, void *user)
{
    stash->resources = engine->flow.resources;
    if (!keep)
        luc_error_set(luc_stash_error(stash), LUC_ERR_ARGUMENT, "there is no keep function");
    else if (!luc_stash_has_failed(stash))
        keep(engine, user, stash);
}

bool luc_engine_save_data(luc_engine *engine, const char *slot, luc_keep_function keep, void *user,
                          luc_error *err)
{
    luc_slot_key key;
    if (!luc_slot_key_of(&key, slot, err))
        return false;
    luc_stash stash;
    luc_stashed contents = {0};
    luc_stash_begin_saving(&stash, engine->ctx);
    stash.limit_bytes = luc_seal_limit_bytes(LUC_SEAL_SAVE);
    run_keep(engine, &stash, keep, user);
    const bool is_saved =
        luc_stash_end(&stash, &contents, err) && luc_slots_write(engine, key.text, contents, err);
    luc_free(engine->ctx, contents.bytes);
    return is_saved || name_slot("save to", slot, err);
}

bool luc_engine_load_data(luc_engine *engine, const char *slot, luc_keep_function keep, void *user,
                          luc_error *err)
{
    luc_slot_key key;
    luc_stashed contents;
    if (!luc_slot_key_of(&key, slot, err))
        return false;
    if (!luc_slots_read(engine, key.text, &contents, err))
        return name_slot("load", slot, err);
    luc_stash stash;
    luc_stash_begin_loading(&stash, engine->ctx, contents.bytes, contents.size_bytes);
    stash.size_bytes = contents.size_bytes;
    run_keep(engine, &stash, keep, user);
    const bool is_loaded = luc_stash_end(&stash, NULL, err);
    luc_free(engine->ctx, contents.bytes);
    /* A save that names a file which is gone must not pass for no save. */
    if (!is_loaded && err && err->code == LUC_ERR_NOT_FOUND)
        err->code = LUC_ERR_UNSUPPORTED;
    return is_loaded || name_slot("load", slot, err);
}

bool luc_engine_data_exists(luc_engine *engine, const char *slot, bool *exists, luc_error *err)
{
    luc_slot_key key;
    *exists = false;
    return luc_slot_key_of(&key, slot, err) && luc_slots_find(engine, key.text, exists, err);
}

bool luc_engine_delete_data(luc_engine *engine, const char *slot, luc_error *err)
{
    luc_slot_key key;
    return luc_slot_key_of(&key, slot, err) &&
           (luc_slots_remove(engine, key.text, err) || name_slot("delete", slot, err));
}

char **luc_engine_list_data(luc_engine *engine, size_t *count, luc_error *err)
{
    luc_slot_list list;
    if (!luc_slots_list(engine, &list, err))
        return NULL;
    char **names = luc_alloc(engine->ctx, list.count + 1, sizeof *names + sizeof *list.names, err);
    if (names) {
        char *text = (char *)(names + list.count + 1);
        for (size_t index = 0; index < list.count; index++) {
            names[index] = text;
            text = stpcpy(text, list.names[index].text) + 1;
        }
        names[list.count] = NULL;
    }
    if (count)
        *count = names ? list.count : 0;
    luc_free(engine->ctx, list.names);
    return names;
}
