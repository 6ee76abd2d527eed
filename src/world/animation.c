/* Which animation an entity shows, by what it is doing and the way that it faces. */
#include <string.h>

#include "base/letter_case.h"
#include "world/activity.h"
#include "world/keeping/keeping.h"
#include "world/puppets/puppets.h"
#include "world/world.h"

enum {
    ALL_FRAMES = -1,
    OCTANTS = 8,
    LONGEST_NAME_BYTES = 256,
    NO_MATCH = 100
};

static const char *const facing_names[][OCTANTS] = {
    {"e", "se", "s", "sw", "w", "nw", "n", "ne"},
    {"right", "down-right", "down", "down-left", "left", "up-left", "up", "up-right"},
};

static uint8_t octant_of(const luc_entity_state *state)
{
    const luc_fixed eighth = LUC_FIXED(45);
    return (uint8_t)((state->facing_degrees % LUC_FIXED(360) + LUC_FIXED(360) + eighth / 2) /
                     eighth % OCTANTS);
}

static bool faces_left(uint8_t octant)
{
    return octant >= 3 && octant <= 5;
}

/* The facing that the end of a tag's name gives, or -1. */
static int32_t facing_in(const char *ending)
{
    if (!*ending || !strchr("-_ ", *ending))
        return -1;
    const uint32_t initial = luc_lower_case((uint8_t)ending[1]);
    for (size_t index = 0; index < LUC_COUNT_OF(facing_names) * OCTANTS; index++) {
        const char *name = facing_names[index / OCTANTS][index % OCTANTS];
        if ((uint8_t)name[0] == initial && luc_texts_are_alike(ending + 1, name))
            return (int32_t)(index % OCTANTS);
    }
    return -1;
}

/* Of two facings that are as near, one that looks sideways is better. */
static int32_t mismatch(int32_t shown, int32_t wanted)
{
    const int32_t turn = (shown - wanted + OCTANTS) % OCTANTS;
    return 4 * luc_min(turn, OCTANTS - turn) + (shown % 4 == 2 ? 2 : 0);
}

static void consider(luc_shown_tag *best, int32_t *least, luc_shown_tag clip, int32_t cost)
{
    if (cost < *least) {
        *least = cost;
        *best = clip;
    }
}

/* The tag of a name that looks most nearly the right way, perhaps in a mirror. */
static bool find_clip(const luc_sheet *sheet, const char *name, uint8_t octant, luc_shown_tag *best)
{
    int32_t least = NO_MATCH;
    for (int32_t tag = 0; tag < luc_sheet_animation_count(sheet); tag++) {
        const char *rest = luc_skip_alike(luc_sheet_animation(sheet, tag)->name, name);
        if (!rest)
            continue;
        const int32_t facing = facing_in(rest);
        if (facing >= 0) {
            consider(best, &least, (luc_shown_tag){.tag = tag}, mismatch(facing, octant));
            consider(best, &least, (luc_shown_tag){.tag = tag, .is_mirrored = true},
                     mismatch((12 - facing) % OCTANTS, octant) + 1);
        } else if (!*rest) {
            /* One that is asked for with its facing, as "walk-w", is shown as it is. */
            const char *ending = strpbrk(name, "-_ ");
            const bool is_mirrored = faces_left(octant) && !(ending && facing_in(ending) >= 0);
            consider(best, &least, (luc_shown_tag){.tag = tag, .is_mirrored = is_mirrored}, 8);
        }
    }
    return least != NO_MATCH;
}

/* For a sheet with none of the usual names: the first tag, or its like in a better facing. */
static void face_first_tag(const luc_sheet *sheet, uint8_t octant, luc_shown_tag *clip)
{
    const luc_animation *first = luc_sheet_animation(sheet, 0);
    char name[LONGEST_NAME_BYTES] = "";
    for (size_t length = 0; first && first->name[length] && length + 1 < sizeof name; length++) {
        if (facing_in(first->name + length) >= 0) {
            find_clip(sheet, name, octant, clip);
            return;
        }
        name[length] = first->name[length];
    }
}

static luc_shown_tag choose_clip(const luc_world *world, const luc_record *record)
{
    const luc_animator *animator = &record->animator;
    const luc_sheet *sheet = record->state.sheet;
    const uint8_t octant = octant_of(&record->state);
    if (animator->sheet == sheet && animator->octant == octant)
        return animator->clip;

    luc_shown_tag clip = {.tag = luc_sheet_animation_count(sheet) ? 0 : ALL_FRAMES,
                          .is_mirrored = faces_left(octant)};
    if (animator->played && find_clip(sheet, luc_word_text(world, animator->played), octant, &clip))
        return clip;
    for (const char *const *name = luc_activity_names(animator->activity); *name; name++) {
        if (find_clip(sheet, *name, octant, &clip))
            return clip;
    }
    clip.is_still =
        find_clip(sheet, "walk", octant, &clip) || find_clip(sheet, "run", octant, &clip);
    if (!clip.is_still)
        face_first_tag(sheet, octant, &clip);
    return clip;
}

static int64_t time_ms_of(const luc_world *world, uint32_t ticks)
{
    return (int64_t)ticks * 1000 / world->info.tick_rate_hz;
}

static int32_t frame_of(const luc_world *world, const luc_record *record, luc_shown_tag clip)
{
    const luc_sheet *sheet = record->state.sheet;
    return luc_sheet_frame_at(sheet, luc_sheet_animation(sheet, clip.tag),
                              clip.is_still ? 0 : time_ms_of(world, record->animator.ticks));
}

static int64_t length_ms_of(const luc_record *record, luc_shown_tag clip)
{
    const luc_sheet *sheet = record->state.sheet;
    return luc_sheet_duration_ms(sheet, luc_sheet_animation(sheet, clip.tag));
}

static void restart(luc_animator *animator)
{
    animator->ticks = 0;
    animator->told_frame = 0;
    animator->sheet = NULL;
}

static const char *name_of(const luc_world *world, const luc_animator *animator)
{
    return animator->played ? luc_word_text(world, animator->played)
                            : luc_activity_names(animator->activity)[0];
}

static void follow_activity(const luc_world *world, luc_record *record)
{
    luc_animator *animator = &record->animator;
    const luc_activity now = luc_activity_of(world, record);
    if (now != animator->activity && !animator->played)
        restart(animator);
    animator->activity = (uint8_t)now;
    animator->clip = choose_clip(world, record);
    animator->sheet = record->state.sheet;
    animator->octant = octant_of(&record->state);
}

static void tell_frame(luc_world *world, luc_record *record)
{
    luc_animator *animator = &record->animator;
    const luc_shown_tag clip = choose_clip(world, record);
    const luc_animation *tag = luc_sheet_animation(record->state.sheet, clip.tag);
    const int32_t frame = frame_of(world, record, clip) - (tag ? tag->first_frame : 0);
    if (frame + 1 == animator->told_frame)
        return;
    animator->told_frame = frame + 1;
    LUC_TELL(world, record, animation_frame, record->handle, name_of(world, animator), frame);
}

static void end_played(luc_world *world, luc_record *record)
{
    luc_animator *animator = &record->animator;
    const char *name = name_of(world, animator);
    animator->played = 0;
    restart(animator);
    if (record->puppet)
        luc_puppet_start_clip(world, record);
    LUC_TELL(world, record, animation_end, record->handle, name);
    animator->is_fresh = false;
}

void luc_animation_update(luc_world *world, luc_record *record)
{
    luc_animator *animator = &record->animator;
    if (record->puppet && !record->is_removed && luc_puppet_update(world, record))
        end_played(world, record);
    if (!record->state.sheet || record->puppet || record->is_removed)
        return;
    const bool rests_on_ladder = animator->activity == LUC_CLIMBING && !animator->played &&
                                 luc_vector_is_zero(record->state.velocity);
    animator->ticks += !rests_on_ladder && !animator->is_fresh;
    animator->is_fresh = false;
    follow_activity(world, record);

    if (animator->played && !animator->loops &&
        time_ms_of(world, animator->ticks) >= length_ms_of(record, animator->clip))
        end_played(world, record);
    if (record->kind && record->kind->animation_frame && record->state.sheet)
        tell_frame(world, record);
}

static bool can_play(const luc_record *record, const char *name, luc_error *err)
{
    const luc_sheet *sheet = record->state.sheet;
    luc_shown_tag clip;
    if (record->puppet)
        return luc_puppet_can_play(record, name, err);
    if (!sheet)
        return luc_error_set(err, LUC_ERR_ARGUMENT, "the entity has no sheet to play '%s' from",
                             name);
    if (find_clip(sheet, name, 0, &clip))
        return true;
    luc_sheet_find_animation(sheet, name, err);
    return false;
}

bool luc_entity_play(luc_world *world, luc_entity entity, const char *name, bool loops,
                     luc_error *err)
{
    luc_record *record = luc_record_require(world, entity, err);
    if (!record)
        return false;
    luc_animator *animator = &record->animator;
    luc_word_id id = 0;
    if (name && *name) {
        id = can_play(record, name, err) ? luc_word_enter(world, name, err) : 0;
        if (!id)
            return false;
    }
    const bool starts = id != animator->played || (id && !(loops && animator->loops));
    animator->played = id;
    animator->loops = loops;
    if (!starts)
        return true;
    restart(animator);
    animator->is_fresh = true;
    if (record->puppet)
        luc_puppet_start_clip(world, record);
    return true;
}

const char *luc_entity_animation(const luc_world *world, luc_entity entity)
{
    const luc_record *record = luc_record_of(world, entity);
    return record && (record->state.sheet || record->puppet) ? name_of(world, &record->animator)
                                                             : "";
}

int32_t luc_entity_animation_ticks(const luc_world *world, luc_entity entity)
{
    const luc_record *record = luc_record_of(world, entity);
    if (record && record->puppet)
        return luc_puppet_ticks_left(world, record);
    if (!record || !record->state.sheet)
        return 0;
    const int64_t length_ms = length_ms_of(record, choose_clip(world, record));
    const int64_t length = luc_max64(luc_ceil_div(length_ms * world->info.tick_rate_hz, 1000), 1);
    return luc_clamp64(length - record->animator.ticks % length + record->animator.is_fresh, 0,
                       INT32_MAX);
}

void luc_record_face(const luc_world *world, luc_record *record, luc_vector direction)
{
    if (world->info.view == LUC_VIEW_SIDE)
        direction.y = 0;
    if (direction.x || direction.y)
        record->state.facing_degrees = luc_world_bearing(world, direction);
}

void luc_entity_face(luc_world *world, luc_entity entity, luc_vector target)
{
    luc_record *record = luc_record_of(world, entity);
    if (record)
        luc_record_face(world, record,
                        luc_vector_subtract(
                            luc_vector_clamp(target, LUC_MAX_WORLD_COORDINATE),
                            luc_vector_clamp(record->state.position, LUC_MAX_WORLD_COORDINATE)));
}

const luc_sprite *luc_record_frame(const luc_world *world, const luc_record *record,
                                   bool *is_mirrored)
{
    const luc_shown_tag clip = choose_clip(world, record);
    *is_mirrored = clip.is_mirrored;
    return luc_sheet_frame(record->state.sheet, frame_of(world, record, clip));
}

bool luc_record_faces_left(const luc_record *record)
{
    return faces_left(octant_of(&record->state));
}

static const char *const activities[] = {"idle",  "walk", "jump", "fall",
                                         "climb", "hang", "pull", NULL};

#define LUC_FIELDS_OF luc_animator
static const luc_field animator_fields[] = {
    LUC_CHOICE_FIELD("activity", activity, activities),
    LUC_FLAG_FIELD("loops", loops, false),
    LUC_FLAG_FIELD("is_fresh", is_fresh, false),
    LUC_RANGE_FIELD("ticks", ticks, 0, UINT32_MAX),
    LUC_RANGE_FIELD("told_frame", told_frame, 0, INT32_MAX),
    {0},
};

/* The game may have given it another sheet since, which never had the animation. */
static void keep_played(const luc_world_keeper *keeper, luc_record *record)
{
    luc_stash *stash = keeper->stash;
    luc_animator *animator = &record->animator;
    const char *name =
        luc_stash_text(stash, "played", luc_word_text(keeper->world, animator->played));
    const bool is_lacking = !name || !can_play(record, name, NULL);
    if (luc_stash_flag(stash, "is_lacking", is_lacking) || !is_lacking)
        animator->played = luc_word_enter(keeper->world, name ? name : "", luc_stash_error(stash));
    else
        luc_stash_miss(stash, "a %s no longer has the animation '%.60s'",
                       record->puppet ? "model" : "sheet", name ? name : "");
}

void luc_animation_keep(const luc_world_keeper *keeper, luc_record *record)
{
    luc_stash_enter(keeper->stash, "animation");
    luc_stash_fields(keeper->stash, &record->animator, animator_fields);
    if (luc_stash_wants(keeper->stash, "played", record->animator.played))
        keep_played(keeper, record);
    luc_stash_leave(keeper->stash);
}
