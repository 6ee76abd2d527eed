/* An entity's tags, and those that it passes through. */
#include <string.h>

#include "world/world.h"

/* A few of an entity's names. */
typedef struct tag_list {
    luc_word_id *ids;
    uint8_t *count;
    size_t capacity;
    const char *verb;
} tag_list;

static tag_list tags_of(luc_record *record)
{
    return (tag_list){record->tags, &record->tag_count, LUC_MAX_TAGS, "have"};
}

static size_t place_of(const luc_word_id *ids, size_t count, luc_word_id id)
{
    size_t place = 0;
    while (place < count && ids[place] != id)
        place++;
    return place;
}

static bool add(luc_world *world, tag_list list, const char *tag, luc_error *err)
{
    const luc_word_id id = luc_word_enter(world, tag, err);
    if (!id || place_of(list.ids, *list.count, id) < *list.count)
        return id != 0;
    if (*list.count == list.capacity)
        return luc_error_set(err, LUC_ERR_LIMIT, "an entity can %s at most %zu tags", list.verb,
                             list.capacity);
    list.ids[(*list.count)++] = id;
    return true;
}

static void drop(const luc_world *world, tag_list list, const char *tag)
{
    const size_t place = place_of(list.ids, *list.count, luc_word_find(world, tag));
    if (place < *list.count)
        memmove(list.ids + place, list.ids + place + 1, (--*list.count - place) * sizeof *list.ids);
}

bool luc_record_has_tag(const luc_record *record, luc_word_id tag)
{
    return place_of(record->tags, record->tag_count, tag) < record->tag_count;
}

bool luc_record_ignores(const luc_record *record, const luc_record *other)
{
    for (size_t index = 0; index < record->ignored_count; index++) {
        if (luc_record_has_tag(other, record->ignored[index]))
            return true;
    }
    return false;
}

bool luc_entity_add_tag(luc_world *world, luc_entity entity, const char *tag, luc_error *err)
{
    luc_record *record = luc_record_require(world, entity, err);
    luc_entity_edit(world, entity); /* It may now pass through what it rests on. */
    return record && add(world, tags_of(record), tag, err);
}

void luc_entity_remove_tag(luc_world *world, luc_entity entity, const char *tag)
{
    luc_record *record = luc_record_of(world, entity);
    luc_entity_edit(world, entity);
    if (record)
        drop(world, tags_of(record), tag);
}

bool luc_entity_has_tag(const luc_world *world, luc_entity entity, const char *tag)
{
    const luc_record *record = luc_record_of(world, entity);
    return record && luc_record_has_tag(record, luc_word_find(world, tag));
}

const char *luc_entity_tag(const luc_world *world, luc_entity entity, size_t index)
{
    const luc_record *record = luc_record_of(world, entity);
    return record && index < record->tag_count ? luc_word_text(world, record->tags[index]) : NULL;
}

bool luc_entity_ignore(luc_world *world, luc_entity entity, const char *tag, bool ignores,
                       luc_error *err)
{
    luc_record *record = luc_record_require(world, entity, err);
    if (!luc_entity_edit(world, entity))
        return false;
    const tag_list list = {record->ignored, &record->ignored_count, LUC_MAX_IGNORED_TAGS, "ignore"};
    if (!ignores)
        drop(world, list, tag);
    return !ignores || add(world, list, tag, err);
}
