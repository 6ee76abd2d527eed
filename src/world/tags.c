/* The names that a world has met, which ignore letter case, and the tags and classes among them. */
#include <string.h>

#include "base/context.h"
#include "base/letter_case.h"
#include "base/suggestion.h"
#include "base/utf8.h"
#include "world/world.h"

enum {
    LONGEST_WORD_BYTES = 255
};

typedef struct luc_world_word {
    struct luc_world_word *next; /* With the same hash. */
    const luc_entity_class *kind;
    luc_entity_class *room; /* For it, and for any that takes its place. */
    luc_word_id id;
    char text[];
} word;

static uint32_t take_folded(const char **text)
{
    return (uint8_t) * *text < 0x80 ? luc_fold_ascii(*(*text)++)
                                    : luc_fold_case(luc_utf8_next(text));
}

static uint64_t hash_of(const char *text)
{
    uint64_t hash = LUC_HASH_START;
    while (*text)
        hash = luc_hash_number(hash, take_folded(&text));
    return hash;
}

static bool are_alike(const char *one, const char *other)
{
    while (*one && *other) {
        if (take_folded(&one) != take_folded(&other))
            return false;
    }
    return *one == *other;
}

static word *find(const luc_world *world, const char *text)
{
    word *found = luc_table_get(&world->words.by_hash, hash_of(text));
    while (found && !are_alike(found->text, text))
        found = found->next;
    return found;
}

static word *enter(luc_world *world, const char *text, luc_error *err)
{
    luc_words *words = &world->words;
    word *made = find(world, text);
    if (made)
        return made;
    const size_t size_bytes = strlen(text);
    if (size_bytes == 0 || size_bytes > LONGEST_WORD_BYTES) {
        luc_error_set(err, LUC_ERR_ARGUMENT, "a name must have 1 to %d bytes, and '%.40s' has %zu",
                      LONGEST_WORD_BYTES, text, size_bytes);
        return NULL;
    }
    if (words->count == UINT16_MAX) {
        luc_error_set(err, LUC_ERR_LIMIT, "a world can have at most %d different names and tags",
                      UINT16_MAX);
        return NULL;
    }
    word **items =
        luc_grow(world->ctx, words->items, &words->capacity, words->count + 1, sizeof(word *), err);
    if (!items)
        return NULL;
    words->items = items;
    made = luc_arena_alloc(&world->arena, 1, sizeof *made + size_bytes + 1, err);
    if (!made)
        return NULL;
    memcpy(made->text, text, size_bytes + 1);
    made->next = luc_table_get(&words->by_hash, hash_of(text));
    if (!luc_table_put(world->ctx, &words->by_hash, hash_of(text), made, err))
        return NULL;
    items[words->count++] = made;
    made->id = (luc_word_id)words->count;
    return made;
}

luc_word_id luc_word_enter(luc_world *world, const char *text, luc_error *err)
{
    const word *entered = enter(world, text, err);
    return entered ? entered->id : 0;
}

luc_word_id luc_word_find(const luc_world *world, const char *text)
{
    const word *found = find(world, text);
    return found ? found->id : 0;
}

const char *luc_word_text(const luc_world *world, luc_word_id id)
{
    return id ? world->words.items[id - 1]->text : "";
}

bool luc_world_add_class(luc_world *world, const luc_entity_class *kind, luc_error *err)
{
    word *name = kind->name ? enter(world, kind->name, err) : NULL;
    if (kind->name && !name)
        return false;
    const luc_entity_class **place = name ? &name->kind : &world->default_class;
    if (*place)
        return luc_error_set(err, LUC_ERR_ARGUMENT, "the world already has a class '%s'",
                             name ? name->text : "");
    luc_entity_class **room = name ? &name->room : &world->default_room;
    luc_entity_class *copy = *room ? *room : luc_arena_alloc(&world->arena, 1, sizeof *copy, err);
    if (!copy)
        return false;
    *room = copy;
    *copy = *kind;
    copy->name = name ? name->text : NULL;
    *place = copy;
    return true;
}

void luc_world_forget_classes(luc_world *world)
{
    world->default_class = NULL;
    for (size_t index = 0; index < world->words.count; index++)
        world->words.items[index]->kind = NULL;
}

const luc_entity_class *luc_world_find_class(const luc_world *world, const char *name)
{
    const word *found = find(world, name);
    return found ? found->kind : NULL;
}

bool luc_world_lacks_class(const luc_world *world, const char *name, luc_error *err)
{
    luc_suggestion suggestion = {.wanted = name};
    for (size_t index = 0; index < world->words.count; index++) {
        if (world->words.items[index]->kind)
            luc_suggestion_consider(&suggestion, world->words.items[index]->kind->name);
    }
    return luc_error_set(err, LUC_ERR_NOT_FOUND, "there is no class '%s'%s", name,
                         luc_suggestion_text(&suggestion));
}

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
