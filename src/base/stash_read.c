/* From a stash's bytes to a tree of nodes, and finding the way about it. */
#include <string.h>

#include "base/bytes.h"
#include "base/context.h"
#include "base/numbers.h"
#include "base/stash.h"

typedef struct reader {
    luc_stash *stash;
    const uint8_t *next, *end;
    const char **names;
    size_t name_count, name_capacity;
} reader;

static bool read_number(reader *from, uint64_t *number)
{
    *number = 0;
    for (uint32_t shift = 0; shift < 64 && from->next < from->end; shift += 7) {
        const uint8_t byte = *from->next++;
        *number |= (uint64_t)(byte & 0x7F) << shift;
        if (byte < 0x80)
            return true;
    }
    return false;
}

static bool read_bytes(reader *from, const char **text, uint32_t *size_bytes)
{
    uint64_t size;
    if (!read_number(from, &size) || size >= (uint64_t)(from->end - from->next) ||
        size > UINT32_MAX || from->next[size] != 0)
        return false;
    *text = (const char *)from->next;
    *size_bytes = (uint32_t)size;
    from->next += size + 1;
    return true;
}

static bool read_name(reader *from, uint64_t number, const char **name)
{
    *name = "";
    if (number >= LUC_STASH_FIRST_NAME && number - LUC_STASH_FIRST_NAME < from->name_count)
        *name = from->names[number - LUC_STASH_FIRST_NAME];
    if (number != LUC_STASH_NEW_NAME)
        return number == LUC_STASH_NO_NAME || **name;
    uint32_t size_bytes;
    const char **names =
        luc_grow(from->stash->ctx, from->names, &from->name_capacity, from->name_count + 1,
                 sizeof *names, luc_stash_error(from->stash));
    if (!names)
        return false;
    from->names = names;
    if (!read_bytes(from, name, &size_bytes))
        return false;
    names[from->name_count++] = *name;
    return true;
}

static bool read_members(reader *from, luc_stash_node *group, size_t depth);

static bool read_contents(reader *from, luc_stash_node *node, size_t depth)
{
    switch (node->type) {
    case LUC_STASH_WHOLE:
    case LUC_STASH_LINK:
        if (!read_number(from, &node->bits))
            return false;
        if (node->type == LUC_STASH_WHOLE)
            node->bits = node->bits >> 1 ^ (0 - (node->bits & 1));
        return true;
    case LUC_STASH_DOUBLE:
        if (from->end - from->next < 8)
            return false;
        node->bits = luc_read_u64le(from->next);
        from->next += 8;
        return true;
    case LUC_STASH_TEXT:
    case LUC_STASH_BYTES:
        return read_bytes(from, &node->text, &node->count);
    case LUC_STASH_GROUP:
    case LUC_STASH_LIST:
        return depth < LUC_STASH_DEEPEST && read_members(from, node, depth + 1);
    default:
        return node->type < LUC_STASH_TYPE_COUNT;
    }
}

static bool read_members(reader *from, luc_stash_node *group, size_t depth)
{
    const luc_stash_node **link = &group->first;
    for (uint64_t head; read_number(from, &head); group->count++) {
        if (head == LUC_STASH_END)
            return true;
        luc_stash_node *node =
            luc_arena_alloc(&from->stash->arena, 1, sizeof *node, luc_stash_error(from->stash));
        if (!node)
            return false;
        node->type = head & ((1U << LUC_STASH_TYPE_BITS) - 1);
        if (node->type == LUC_STASH_END ||
            !read_name(from, head >> LUC_STASH_TYPE_BITS, &node->name) ||
            !read_contents(from, node, depth))
            return false;
        *link = node;
        link = &node->next;
    }
    return false;
}

void luc_stash_begin_loading(luc_stash *stash, luc_context *ctx, const uint8_t *bytes,
                             size_t size_bytes)
{
    *stash = (luc_stash){.ctx = ctx, .is_loading = true, .arena.ctx = ctx};
    reader from = {.stash = stash, .next = bytes, .end = size_bytes ? bytes + size_bytes : bytes};
    luc_stash_node *root = luc_arena_alloc(&stash->arena, 1, sizeof *root, &stash->error);
    if (root && read_members(&from, root, 0) && from.next == from.end)
        stash->levels[0] = (luc_stash_level){root, root->first};
    else
        luc_error_set(luc_stash_error(stash), LUC_ERR_CORRUPT, "it is damaged at byte %zu",
                      size_bytes - (size_t)(from.end - from.next));
    luc_free(ctx, from.names);
}

const luc_stash_node *luc_stash_take(luc_stash *stash, const char *name)
{
    if (!stash->is_loading || luc_stash_has_failed(stash))
        return NULL;
    luc_stash_level *level = &stash->levels[stash->depth];
    const luc_stash_node *node = level->cursor;
    if (name && level->group && !(node && strcmp(node->name, name) == 0)) {
        node = level->group->first;
        while (node && strcmp(node->name, name) != 0)
            node = node->next;
    }
    if (node)
        level->cursor = node->next;
    return node;
}

void luc_stash_push(luc_stash *stash, const luc_stash_node *group)
{
    if (++stash->depth < LUC_COUNT_OF(stash->levels))
        stash->levels[stash->depth] = (luc_stash_level){group, group ? group->first : NULL};
    else
        luc_error_set(luc_stash_error(stash), LUC_ERR_LIMIT, "its values are nested too deeply");
}

void luc_stash_refuse(luc_stash *stash, const char *name, const char *wanted)
{
    luc_error *err = luc_stash_error(stash);
    if (!err)
        return;
    luc_error_set(err, LUC_ERR_CORRUPT, "%s is not %s", name && *name ? name : "an item", wanted);
    for (size_t depth = stash->depth; depth > 0; depth--) {
        const luc_stash_node *group = stash->levels[depth].group;
        if (group && *group->name)
            luc_error_prefix(err, "%s", group->name);
    }
}
