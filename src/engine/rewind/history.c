#include "engine/rewind/history.h"

#include <string.h>
#include <strings.h>

#include "base/context.h"
#include "base/numbers.h"
#include "engine/rewind/delta.h"

enum {
    /* At least what a 64-bit allocator takes for a block, and for one with its struct. */
    BLOCK_BYTES = 24,
    RECORD_BYTES = 48 + BLOCK_BYTES,
    /* The latest key, a new one that has grown by doubling, and room for a delta and its copy. */
    WORKING_COPIES = 6
};

typedef struct luc_old_setting {
    struct luc_old_setting *earlier;
    int64_t last_number; /* Of the moments that had this value. */
    size_t size_bytes;
    const char *value;
    char name[];
} old_setting;

_Static_assert(sizeof(luc_moment) + BLOCK_BYTES <= RECORD_BYTES, "a moment is counted in full");

static void drop_delta(luc_history *history, luc_moment *moment)
{
    if (moment->delta.bytes)
        history->used_bytes -= moment->delta.size_bytes + BLOCK_BYTES;
    luc_free(history->ctx, moment->delta.bytes);
    moment->delta = (luc_stashed){0};
}

static void drop_moment(luc_history *history, luc_moment *moment)
{
    if (moment->later)
        moment->later->earlier = moment->earlier;
    if (moment->earlier)
        moment->earlier->later = moment->later;
    if (moment == history->oldest)
        history->oldest = moment->later;
    drop_delta(history, moment);
    history->used_bytes -= moment->cue_bytes + (size_t)RECORD_BYTES;
    luc_free(history->ctx, moment);
}

static void drop_setting(luc_history *history, old_setting **link)
{
    old_setting *setting = *link;
    *link = setting->earlier;
    history->used_bytes -= setting->size_bytes;
    luc_free(history->ctx, setting);
}

void luc_history_clear(luc_history *history)
{
    while (history->oldest)
        drop_moment(history, history->oldest);
    while (history->old_settings)
        drop_setting(history, &history->old_settings);
    luc_free(history->ctx, history->snapshot.bytes);
    history->snapshot = (luc_stashed){0};
    history->key = history->now = NULL;
    history->first_number = 0;
}

/* A rewind does not take back a change of setting, which so comes to lie at the moment where play
 * goes on. Of several there, only the first has a value that some tick saw. */
static void move_settings_back(luc_history *history, int64_t number)
{
    for (old_setting **link = &history->old_settings; *link && (*link)->last_number >= number;) {
        const old_setting *other = (*link)->earlier;
        while (other && other->last_number >= number && strcasecmp(other->name, (*link)->name) != 0)
            other = other->earlier;
        if (other && other->last_number >= number) {
            drop_setting(history, link);
        } else {
            (*link)->last_number = number;
            link = &(*link)->earlier;
        }
    }
}

bool luc_history_add(luc_history *history, const luc_packed_cues *cues, bool keeps_later,
                     luc_error *err)
{
    luc_moment *moment = luc_alloc(history->ctx, 1, sizeof *moment + cues->size_bytes, err);
    if (!moment)
        return false;
    luc_moment *last = history->now;
    if (last && last->is_broken)
        last = last->earlier;
    while (last && last->later) {
        drop_moment(history, last->later);
        if (keeps_later)
            break;
    }
    if (last)
        move_settings_back(history, last->number);

    *moment = (luc_moment){.earlier = last,
                           .later = last ? last->later : NULL,
                           .number = last ? last->number + 1 : 0,
                           .cue_bytes = (uint16_t)cues->size_bytes};
    memcpy(moment->cues, cues->bytes, cues->size_bytes);
    *(last ? &last->later : &history->oldest) = moment;
    if (moment->later)
        moment->later->earlier = moment;
    history->now = moment;
    history->used_bytes += cues->size_bytes + RECORD_BYTES;
    return true;
}

bool luc_history_set_key(luc_history *history, luc_stashed snapshot, luc_error *err)
{
    luc_moment *last = history->key;
    if (last && !luc_delta_make(history->ctx, &last->delta, snapshot, history->snapshot, err)) {
        luc_free(history->ctx, snapshot.bytes);
        return false;
    }
    if (last)
        history->used_bytes += last->delta.size_bytes + BLOCK_BYTES;
    luc_free(history->ctx, history->snapshot.bytes);
    history->snapshot = snapshot;
    history->key = history->now;
    return true;
}

size_t luc_history_bytes(const luc_history *history)
{
    const size_t snapshot_bytes = history->snapshot.size_bytes;
    if (!history->key)
        return 0;
    return history->used_bytes + WORKING_COPIES * snapshot_bytes +
           luc_delta_table_bytes(snapshot_bytes);
}

static const luc_moment *second_key(const luc_history *history)
{
    if (history->oldest == history->key)
        return NULL;
    const luc_moment *moment = history->oldest->later;
    while (moment != history->key && !moment->delta.bytes)
        moment = moment->later;
    return moment;
}

static void drop_before(luc_history *history, const luc_moment *key)
{
    while (history->oldest != key)
        drop_moment(history, history->oldest);
    history->first_number = luc_max64(history->first_number, key->number);
    old_setting **link = &history->old_settings;
    while (*link && (*link)->last_number > key->number)
        link = &(*link)->earlier;
    while (*link)
        drop_setting(history, link);
}

bool luc_history_trim(luc_history *history, luc_error *err)
{
    history->first_number =
        luc_max64(history->first_number, history->now->number - history->most_ticks);
    for (const luc_moment *key; (key = second_key(history));) {
        if (key->number > history->first_number &&
            luc_history_bytes(history) <= history->most_bytes)
            break;
        drop_before(history, key);
    }
    if (luc_history_bytes(history) <= history->most_bytes)
        return true;
    luc_error_set(err, LUC_ERR_LIMIT, "this game needs over %zu MiB, and has %zu",
                  luc_history_bytes(history) >> 20, history->most_bytes >> 20);
    return luc_error_suggest(err, "raise memory_mib under [rewind] in game.ini");
}

int32_t luc_history_ticks(const luc_history *history)
{
    return history->now ? (int32_t)(history->now->number - history->first_number) : 0;
}

bool luc_history_go_back(luc_history *history, luc_error *err)
{
    if (history->now == history->key) {
        luc_moment *key = history->key->earlier;
        while (!key->delta.bytes)
            key = key->earlier;
        luc_stashed snapshot;
        if (!luc_delta_apply(history->ctx, &snapshot, history->snapshot, key->delta, err))
            return false;
        drop_delta(history, key);
        luc_free(history->ctx, history->snapshot.bytes);
        history->snapshot = snapshot;
        history->key = key;
    }
    history->now = history->now->earlier;
    return true;
}

bool luc_history_note_setting(luc_history *history, const char *name, const char *value,
                              luc_error *err)
{
    const size_t name_bytes = strlen(name) + 1, value_bytes = value ? strlen(value) + 1 : 0;
    old_setting *setting =
        luc_alloc(history->ctx, 1, sizeof *setting + name_bytes + value_bytes, err);
    if (!setting)
        return false;
    *setting = (old_setting){.earlier = history->old_settings,
                             .last_number = history->now->number,
                             .size_bytes = RECORD_BYTES + name_bytes + value_bytes};
    memcpy(setting->name, name, name_bytes);
    if (value)
        setting->value = memcpy(setting->name + name_bytes, value, value_bytes);
    history->old_settings = setting;
    history->used_bytes += setting->size_bytes;
    move_settings_back(history, setting->last_number);
    return true;
}

/* The tick after a change is a key, so none lies between `key` and `now`. */
const char *luc_history_setting(const luc_history *history, const char *name, const char *value)
{
    for (const old_setting *setting = history->old_settings;
         setting && setting->last_number > history->key->number; setting = setting->earlier) {
        if (strcasecmp(setting->name, name) == 0)
            value = setting->value;
    }
    return value;
}
