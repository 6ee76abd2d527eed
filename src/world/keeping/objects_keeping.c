/* The fingerprints of the objects that a world was populated from, and what follows from an edit.
 */
#include "base/bytes.h"
#include "world/keeping/keeping.h"

enum {
    NOTE_BYTES = 8 /* An id and a fingerprint. */
};

void luc_record_withdraw(luc_world *world, luc_record *record)
{
    record->is_withdrawn |= !record->is_removed;
    luc_entity_remove(world, record->handle);
}

static void save_fingerprints(const luc_world_keeper *keeper)
{
    luc_stash *stash = keeper->stash;
    const luc_map_survey *survey = keeper->survey;
    size_t size_bytes = survey->object_count * NOTE_BYTES;
    uint8_t *bytes = luc_arena_alloc(&stash->arena, size_bytes + 1, 1, luc_stash_error(stash));
    if (!bytes)
        return;
    for (size_t index = 0; index < survey->object_count; index++) {
        const luc_object_note *note = &survey->objects[index];
        luc_write_u32le(bytes + index * NOTE_BYTES, (uint32_t)note->key);
        luc_write_u32le(bytes + index * NOTE_BYTES + 4, note->fingerprint);
    }
    luc_stash_bytes(stash, "fingerprints", bytes, &size_bytes);
}

/* A script that has gained the object's class counts as an edit too. */
static void bring_in(const luc_world_keeper *keeper, const luc_object_note *note, bool is_same)
{
    luc_world *world = keeper->world;
    const luc_map_object *object = &note->item->object->info;
    luc_record *record = luc_record_of(world, luc_world_find_object(world, object->id));
    const luc_entity_class *kind = luc_world_find_class(world, object->class_name);
    if (record ? record->handle.index == luc_camera_target(world).index ||
                     (is_same && (!kind || kind == record->kind))
               : is_same)
        return;
    if (record)
        luc_record_withdraw(world, record);
    luc_map_show_object(world->info.map, object, note->is_shown_in_file);
    luc_world_enlist_newcomer(world, note->layer, note->item, luc_stash_error(keeper->stash));
}

static void bring_in_edits(const luc_world_keeper *keeper)
{
    luc_stash *stash = keeper->stash;
    const luc_map_survey *survey = keeper->survey;
    size_t size_bytes = 0;
    const uint8_t *bytes = luc_stash_bytes(stash, "fingerprints", NULL, &size_bytes);
    bool *are_same = luc_arena_alloc(&stash->arena, survey->object_count + 1, sizeof *are_same,
                                     luc_stash_error(stash));
    if (!are_same)
        return;
    for (size_t at = 0; at + NOTE_BYTES <= size_bytes; at += NOTE_BYTES) {
        const luc_object_note *note =
            luc_map_survey_find(survey, (int32_t)luc_read_u32le(bytes + at));
        if (note)
            are_same[note - survey->objects] = note->fingerprint == luc_read_u32le(bytes + at + 4);
    }
    if (keeper->hooks)
        keeper->hooks->add_class(keeper->world, stash, NULL);
    for (size_t index = 0; index < survey->object_count && !luc_stash_has_failed(stash); index++) {
        if (survey->objects[index].key > 0)
            bring_in(keeper, &survey->objects[index], are_same[index]);
    }
}

void luc_objects_keep(luc_world_keeper *keeper)
{
    luc_world *world = keeper->world;
    world->is_populated = luc_stash_wants(keeper->stash, "fingerprints", world->is_populated);
    if (world->is_populated && !keeper->is_loading)
        save_fingerprints(keeper);
    else if (world->is_populated && keeper->stash->takes_what_fits)
        bring_in_edits(keeper);
}
