/* Functions that run in every tick. */
#include <stdlib.h>

#include "base/context.h"
#include "engine/engine.h"

enum {
    MOST_PROCESSES = 65536
};

typedef struct luc_process_entry {
    uint32_t id;
    bool is_removed;
    luc_process_desc desc;
} entry;

luc_process luc_engine_add_process(luc_engine *engine, const luc_process_desc *desc, luc_error *err)
{
    luc_processes *processes = &engine->flow.processes;
    entry *entries = NULL;
    if (!desc->run)
        luc_error_set(err, LUC_ERR_ARGUMENT, "a process needs a function to run");
    else if (processes->count == MOST_PROCESSES || processes->last_id == INT32_MAX)
        luc_error_set(err, LUC_ERR_LIMIT,
                      "there can be at most %d processes; is one added in every tick?",
                      MOST_PROCESSES);
    else
        entries = luc_grow(engine->ctx, processes->entries, &processes->capacity,
                           processes->count + 1, sizeof *entries, err);
    if (!entries)
        return (luc_process){0};
    processes->entries = entries;
    entries[processes->count++] = (entry){.id = ++processes->last_id, .desc = *desc};
    return (luc_process){processes->last_id};
}

static int compare_id(const void *wanted, const void *listed)
{
    const uint32_t a = *(const uint32_t *)wanted, b = ((const entry *)listed)->id;
    return (a > b) - (a < b);
}

bool luc_engine_remove_process(luc_engine *engine, luc_process process)
{
    luc_processes *processes = &engine->flow.processes;
    entry *found = processes->count ? bsearch(&process.id, processes->entries, processes->count,
                                              sizeof *found, compare_id)
                                    : NULL;
    if (!found || found->is_removed)
        return false;
    found->is_removed = processes->has_removed = true;
    return true;
}

void luc_processes_run(luc_engine *engine)
{
    const luc_processes *processes = &engine->flow.processes;
    for (size_t index = 0, count = processes->count; index < count && !engine->is_halted; index++) {
        const entry *next = &processes->entries[index];
        if (!next->is_removed)
            next->desc.run(engine, next->desc.user);
    }
}

void luc_processes_settle(luc_engine *engine)
{
    luc_processes *processes = &engine->flow.processes;
    if (!processes->has_removed)
        return;
    size_t kept_count = 0;
    for (size_t index = 0; index < processes->count; index++) {
        const entry next = processes->entries[index];
        if (!next.is_removed)
            processes->entries[kept_count++] = next;
        else if (next.desc.release)
            next.desc.release(next.desc.user);
    }
    processes->count = kept_count;
    processes->has_removed = false;
}

void luc_processes_stop(luc_engine *engine)
{
    luc_processes *processes = &engine->flow.processes;
    for (size_t index = 0; index < processes->count; index++)
        processes->entries[index].is_removed = processes->has_removed = true;
    luc_processes_settle(engine);
    luc_free(engine->ctx, processes->entries);
    *processes = (luc_processes){.last_id = processes->last_id};
}

static void keep_data(luc_engine *engine, luc_stash *stash, const luc_process_desc *desc)
{
    luc_stash_enter(stash, "data");
    if (desc->keep)
        desc->keep(engine, desc->user, stash);
    luc_stash_leave(stash);
}

/* Gives the newest one the id that it had, and the place that goes with that. */
static void renumber_newest(luc_processes *processes, uint32_t id)
{
    size_t place = processes->count - 1;
    entry newest = processes->entries[place];
    newest.id = id;
    for (; place > 0 && processes->entries[place - 1].id > id; place--)
        processes->entries[place] = processes->entries[place - 1];
    processes->entries[place] = newest;
    processes->last_id--;
}

static bool is_in_use(const luc_processes *processes, uint32_t id)
{
    return processes->count > 0 &&
           bsearch(&id, processes->entries, processes->count, sizeof(entry), compare_id);
}

/* It gets the id that it had, unless a process with no name has that now. The ids must rise. */
static void revive(luc_engine *engine, luc_stash *stash, uint32_t *id)
{
    luc_processes *processes = &engine->flow.processes;
    const luc_game *game = engine->game;
    const char *name = luc_stash_text(stash, "name", NULL);
    *id = (uint32_t)luc_stash_range(stash, "id", 0, *id + 1, processes->last_id);
    if (*id == 0) {
        luc_stash_refuse(stash, "id", "given");
        return;
    }
    luc_process_desc desc = {0};
    if (!name || !game->revive_process || !game->revive_process(engine, game->user, name, &desc)) {
        luc_error_set(luc_stash_error(stash), LUC_ERR_UNSUPPORTED,
                      "the game cannot bring back its process '%s'", name ? name : "");
        return;
    }
    const bool is_taken = is_in_use(processes, *id);
    if (!luc_engine_add_process(engine, &desc, luc_stash_error(stash)).id) {
        if (desc.release)
            desc.release(desc.user);
        return;
    }
    if (!is_taken)
        renumber_newest(processes, *id);
    keep_data(engine, stash, &desc);
}

void luc_processes_keep(luc_engine *engine, luc_stash *stash)
{
    luc_processes *processes = &engine->flow.processes;
    const bool is_loading = luc_stash_is_loading(stash);
    for (size_t index = 0; is_loading && index < processes->count; index++) {
        if (processes->entries[index].desc.name)
            processes->entries[index].is_removed = processes->has_removed = true;
    }
    if (is_loading)
        luc_processes_settle(engine);
    const uint32_t highest_id = processes->count ? processes->entries[processes->count - 1].id : 0;
    const int64_t last_id = luc_stash_range(stash, "last_id", processes->last_id, 0, INT32_MAX);
    processes->last_id = (uint32_t)luc_max64(last_id, highest_id);

    const size_t count = luc_stash_enter_list(stash, "list", processes->count);
    uint32_t revived_id = 0;
    for (size_t index = 0; index < count && !luc_stash_has_failed(stash); index++) {
        entry *saved = is_loading ? NULL : &processes->entries[index];
        if (saved && (saved->is_removed || !saved->desc.name))
            continue;
        luc_stash_enter(stash, NULL);
        if (saved) {
            luc_stash_text(stash, "name", saved->desc.name);
            LUC_STASH(stash, "id", &saved->id);
            keep_data(engine, stash, &saved->desc);
        } else {
            revive(engine, stash, &revived_id);
        }
        luc_stash_leave(stash);
    }
    luc_stash_leave(stash);
}
