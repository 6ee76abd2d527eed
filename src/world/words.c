/* The names that a world has met, which ignore letter case, and the classes among them. */
#include <string.h>

#include "base/context.h"
#include "base/letter_case.h"
#include "base/suggestion.h"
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

static uint64_t hash_of(const char *text)
{
    uint64_t hash = LUC_HASH_START;
    while (*text)
        hash = luc_hash_number(hash, luc_next_folded(&text));
    return hash;
}

static word *find(const luc_world *world, const char *text)
{
    word *found = luc_table_get(&world->words.by_hash, hash_of(text));
    while (found && !luc_texts_are_alike(found->text, text))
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
