#include "engine/trial/states.h"

#include <inttypes.h>
#include <stdio.h>
#include <string.h>

#include "base/numbers.h"

enum {
    MOST_LINKS = 8 /* Followed back to give a value its name. */
};

/* The top of a stash has no type of its own. */
static bool has_members(const luc_stash_node *node)
{
    return node && (node->type == LUC_STASH_END || node->type == LUC_STASH_GROUP ||
                    node->type == LUC_STASH_LIST);
}

const luc_stash_node *luc_stash_node_member(const luc_stash_node *group, const char *name)
{
    const luc_stash_node *member = has_members(group) ? group->first : NULL;
    while (member && strcmp(member->name, name) != 0)
        member = member->next;
    return member;
}

void luc_stash_node_describe(char *text, size_t room_bytes, const luc_stash_node *node)
{
    static const char *const words[LUC_STASH_TYPE_COUNT] = {
        [LUC_STASH_FALSE] = "False",    [LUC_STASH_TRUE] = "True",   [LUC_STASH_GROUP] = "a group",
        [LUC_STASH_LIST] = "a list",    [LUC_STASH_EMPTY] = "Empty", [LUC_STASH_NULL] = "Null",
        [LUC_STASH_NOTHING] = "Nothing"};
    double number;
    if (!node) {
        snprintf(text, room_bytes, "absent");
    } else if (node->type == LUC_STASH_WHOLE) {
        snprintf(text, room_bytes, "%" PRId64, (int64_t)node->bits);
    } else if (node->type == LUC_STASH_DOUBLE) {
        memcpy(&number, &node->bits, sizeof number);
        snprintf(text, room_bytes, "%.17g", number);
    } else if (node->type == LUC_STASH_TEXT) {
        snprintf(text, room_bytes, "\"%.60s%s\"", node->text, node->count > 60 ? "..." : "");
    } else if (node->type == LUC_STASH_BYTES) {
        snprintf(text, room_bytes, "%" PRIu32 " bytes", node->count);
    } else if (node->type == LUC_STASH_LINK) {
        snprintf(text, room_bytes, "object %" PRIu64, node->bits);
    } else {
        snprintf(text, room_bytes, "%s", words[node->type]);
    }
}

/* The way from the top of a snapshot down to a value. */
typedef struct trail {
    struct {
        const luc_stash_node *node;
        size_t index;
    } steps[LUC_STASH_DEEPEST + 2];
    size_t depth;
    const luc_stash_node *found[2];
} trail;

static bool are_alike(const luc_stash_node *one, const luc_stash_node *other)
{
    if (!one || !other || one->type != other->type || strcmp(one->name, other->name) != 0)
        return false;
    if (one->type == LUC_STASH_TEXT || one->type == LUC_STASH_BYTES)
        return one->count == other->count && memcmp(one->text, other->text, one->count) == 0;
    return has_members(one) || one->bits == other->bits;
}

static bool find_difference(trail *way, const luc_stash_node *group, const luc_stash_node *twin)
{
    const luc_stash_node *one = group->first, *other = twin->first;
    const size_t depth = way->depth;
    for (size_t index = 0; one || other; one = one->next, other = other->next, index++) {
        way->depth = depth + 1;
        way->steps[depth].node = one ? one : other;
        way->steps[depth].index = index;
        if (!one || !other || !are_alike(one, other)) {
            const bool is_renamed = one && other && strcmp(one->name, other->name) != 0;
            const bool is_added = is_renamed && luc_stash_node_member(twin, one->name);
            way->steps[depth].node = is_added ? other : way->steps[depth].node;
            way->found[0] = is_added ? NULL : one;
            way->found[1] = is_renamed && !is_added ? NULL : other;
            return true;
        }
        if (has_members(one) && find_difference(way, one, other))
            return true;
    }
    return false;
}

static bool find_link(trail *way, const luc_stash_node *group, uint64_t entry)
{
    const size_t depth = way->depth;
    size_t index = 0;
    for (const luc_stash_node *node = group->first; node; node = node->next, index++) {
        way->depth = depth + 1;
        way->steps[depth].node = node;
        way->steps[depth].index = index;
        if (has_members(node) ? find_link(way, node, entry)
                              : node->type == LUC_STASH_LINK && node->bits == entry)
            return true;
    }
    return false;
}

static void append(luc_state_difference *difference, const char *before, const char *word,
                   const char *after)
{
    const size_t used_bytes = strlen(difference->name);
    const bool is_first = used_bytes == 0 || difference->name[used_bytes - 1] == ' ';
    snprintf(difference->name + used_bytes, sizeof difference->name - used_bytes, "%s%s%s",
             is_first && *before == '.' ? "" : before, word, after);
}

/* These hold an entry's contents, and the source has no name for them. */
static bool is_container(const char *name)
{
    return strcmp(name, "globals") == 0 || strcmp(name, "fields") == 0 ||
           strcmp(name, "items") == 0 || strcmp(name, "data") == 0;
}

/* An entry of a script's heap is named after the first thing that refers to it. */
static void name_value(luc_state_difference *difference, const luc_stash_node *top,
                       const trail *way, int32_t link_count)
{
    size_t step = 0;
    if (way->depth > 2 && strcmp(way->steps[0].node->name, "heap") == 0) {
        const luc_stash_node *path = luc_stash_node_member(way->steps[1].node, "path");
        trail referrer = {.depth = 0};
        if (path && path->type == LUC_STASH_TEXT)
            append(difference, "", path->text, "'s ");
        else if (link_count < MOST_LINKS && find_link(&referrer, top, way->steps[1].index))
            name_value(difference, top, &referrer, link_count + 1);
        else
            append(difference, "", "an object's", " ");
        step = way->depth > 3 && is_container(way->steps[2].node->name) ? 3 : 2;
    }
    for (; step < way->depth; step++) {
        const char *name = way->steps[step].node->name;
        char index[24];
        snprintf(index, sizeof index, "%zu", way->steps[step].index);
        append(difference, *name ? "." : "(", *name ? name : index, *name ? "" : ")");
    }
}

static void describe_values(luc_state_difference *difference, const luc_stash_node *const found[2])
{
    const bool are_bytes = found[0] && found[1] && found[0]->type == LUC_STASH_BYTES &&
                           found[1]->type == LUC_STASH_BYTES && found[0]->count == found[1]->count;
    size_t offset = 0;
    while (are_bytes && found[0]->text[offset] == found[1]->text[offset])
        offset++;
    for (size_t side = 0; side < 2; side++) {
        char *text = difference->values[side];
        if (are_bytes)
            snprintf(text, sizeof *difference->values, "%u at byte %zu",
                     (unsigned)(uint8_t)found[side]->text[offset], offset);
        else
            luc_stash_node_describe(text, sizeof *difference->values, found[side]);
    }
}

bool luc_states_differ_at(luc_context *ctx, const luc_file snapshots[2],
                          luc_state_difference *difference, luc_error *err)
{
    luc_stash one, other;
    luc_stash_begin_loading(&one, ctx, snapshots[0].bytes, snapshots[0].size_bytes);
    luc_stash_begin_loading(&other, ctx, snapshots[1].bytes, snapshots[1].size_bytes);
    *difference = (luc_state_difference){.name = ""};
    trail way = {.depth = 0};
    if (!luc_stash_has_failed(&one) && !luc_stash_has_failed(&other) &&
        find_difference(&way, one.levels[0].group, other.levels[0].group)) {
        name_value(difference, one.levels[0].group, &way, 0);
        describe_values(difference, way.found);
    }
    const bool is_read = luc_stash_end(&one, NULL, err);
    return luc_stash_end(&other, NULL, err) && is_read;
}
