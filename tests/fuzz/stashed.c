#include "fuzz/stashed.h"

#include <stdio.h>
#include <string.h>

#include "base/bytes.h"
#include "base/context.h"
#include "base/numbers.h"
#include "formats/checksum.h"
#include "fuzz/fuzz.h"

/* NOLINTBEGIN(readability-identifier-naming): libFuzzer's names. */
size_t LLVMFuzzerMutate(uint8_t *bytes, size_t size_bytes, size_t room_bytes);
size_t LLVMFuzzerCustomMutator(uint8_t *bytes, size_t size_bytes, size_t room_bytes, unsigned seed);
/* NOLINTEND(readability-identifier-naming) */

enum {
    MOST_NODES = 1 << 14,
    MOST_NAMES = 2048,
    NAME_BYTES = 32,
    NEAR_NAMES = 24,
    RUN_BYTES = 256,
    CHECKSUM_BYTES = 4
};

luc_stashed stashed_open(luc_context *ctx, const uint8_t *bytes, size_t size_bytes)
{
    const luc_stashed copy = {luc_alloc(ctx, size_bytes + !size_bytes, 1, NULL), size_bytes};
    memcpy(copy.bytes, bytes, size_bytes);
    if (size_bytes < strlen("LUCSAVE\n") || memcmp(bytes, "LUCS", 4) != 0)
        return copy;
    const size_t checked_bytes = size_bytes - CHECKSUM_BYTES;
    luc_write_u32le(copy.bytes + checked_bytes, luc_crc32(bytes, (uint32_t)checked_bytes));
    luc_stashed contents = {0};
    luc_error err = {LUC_OK};
    require(luc_unseal(ctx, bytes[4] == 'A' ? LUC_SEAL_SAVE : LUC_SEAL_SNAPSHOT, copy, &contents,
                       &err) ||
            *err.message);
    luc_free(ctx, copy.bytes);
    return contents;
}

typedef struct mutation {
    luc_random random;
    luc_stash_node *nodes[MOST_NODES];
    size_t count;
    const luc_stash_node *repeated, *dropped;
    uint8_t run[RUN_BYTES];
    luc_stash_node added;
    char names[MOST_NAMES][NAME_BYTES]; /* In the order of the source, from the file "names". */
    size_t name_count;
} mutation;

static size_t choose(mutation *change, size_t count)
{
    return (size_t)(luc_random_next(&change->random) % count);
}

static void list_nodes(mutation *change, const luc_stash_node *group)
{
    for (const luc_stash_node *node = group->first; node && change->count < MOST_NODES;
         node = node->next) {
        memcpy((void *)&change->nodes[change->count++], (const void *)&node, sizeof(void *));
        if (node->type == LUC_STASH_GROUP || node->type == LUC_STASH_LIST)
            list_nodes(change, node);
    }
}

static uint64_t edge_of_range(mutation *change)
{
    static const uint8_t widths[] = {0, 1, 2, 4, 7, 8, 15, 16, 24, 28, 30, 31, 31, 31, 32, 40, 63};
    const uint64_t edge =
        (UINT64_C(1) << widths[choose(change, sizeof widths)]) - choose(change, 2);
    return choose(change, 3) ? edge : 0 - edge;
}

/* Another's value is often a good one in the wrong place: a handle, a link or a name. */
static void borrow(mutation *change, luc_stash_node *node, bool keeps_type)
{
    const luc_stash_node *other = change->nodes[choose(change, change->count)];
    for (int tries = 0; keeps_type && other->type != node->type && tries < 100; tries++)
        other = change->nodes[choose(change, change->count)];
    node->type = other->type;
    node->count = other->count;
    node->bits = other->bits;
}

static void change_value(mutation *change, luc_stash_node *node)
{
    static const double doubles[] = {-0.0, 1e-320, 3e9, -3e9, 1e308, 1 / 0.0, 0 / 0.0};
    if (node->type == LUC_STASH_WHOLE || node->type == LUC_STASH_LINK) {
        node->bits = choose(change, 3) ? edge_of_range(change) : node->bits + choose(change, 7) - 3;
    } else if (node->type == LUC_STASH_DOUBLE) {
        memcpy(&node->bits, &doubles[choose(change, LUC_COUNT_OF(doubles))], sizeof node->bits);
    } else if (node->type == LUC_STASH_TEXT || node->type == LUC_STASH_BYTES) {
        const size_t count = luc_min_size(node->count, RUN_BYTES);
        memmove(change->run, node->text, count);
        node->count = (uint32_t)LLVMFuzzerMutate(change->run, count,
                                                 count && choose(change, 2) ? count : RUN_BYTES);
        node->text = (const char *)change->run;
    } else if (node->type == LUC_STASH_TRUE || node->type == LUC_STASH_FALSE) {
        node->type = node->type == LUC_STASH_TRUE ? LUC_STASH_FALSE : LUC_STASH_TRUE;
    } else {
        change->repeated = node;
    }
}

static void read_names(mutation *change)
{
    FILE *file = fopen("names", "re");
    while (file && change->name_count < MOST_NAMES &&
           fscanf(file, "%31s", change->names[change->name_count]) == 1)
        change->name_count++;
    if (file)
        fclose(file);
}

/* A value that is as usual is not stored, so no seed has it. Its name is near its neighbours'. */
static void add_neighbour(mutation *change, luc_stash_node *node)
{
    for (size_t tries = 0, at = choose(change, MOST_NAMES); tries < change->name_count; tries++) {
        if (strcmp(change->names[++at % change->name_count], node->name) != 0 || change->added.name)
            continue;
        at += change->name_count - NEAR_NAMES + choose(change, (size_t)2 * NEAR_NAMES);
        change->added = (luc_stash_node){
            .name = change->names[at % change->name_count],
            .next = node->next,
            .bits = edge_of_range(change),
            .type = choose(change, 4) ? LUC_STASH_WHOLE : LUC_STASH_TRUE,
        };
        node->next = &change->added;
    }
}

static void change_node(mutation *change)
{
    luc_stash_node *node = change->nodes[choose(change, change->count)];
    const size_t way = choose(change, 16);
    if (way == 0)
        change->dropped = node;
    else if (way == 1)
        change->repeated = node;
    else if (way < 6)
        borrow(change, node, way > 2);
    else if (way < 10)
        add_neighbour(change, node);
    else
        change_value(change, node);
}

/* A group may have borrowed one that holds it. */
static void write_members(const mutation *change, luc_stash *stash, const luc_stash_node *group,
                          size_t depth)
{
    for (const luc_stash_node *node = group->first; node; node = node->next) {
        const int copies = (node != change->dropped) + (node == change->repeated);
        for (int copy = 0; copy < copies && !luc_stash_has_failed(stash); copy++) {
            if (node->type == LUC_STASH_TEXT || node->type == LUC_STASH_BYTES)
                luc_stash_put_bytes(stash, node->name, node->type, node->text, node->count);
            else
                luc_stash_put(stash, node->name, node->type, node->bits);
            if (node->type != LUC_STASH_GROUP && node->type != LUC_STASH_LIST)
                continue;
            if (depth < LUC_STASH_DEEPEST)
                write_members(change, stash, node, depth + 1);
            luc_stash_put(stash, NULL, LUC_STASH_END, 0);
        }
    }
}

static luc_stashed mutate(luc_context *ctx, luc_stashed contents, unsigned seed)
{
    static mutation change;
    if (change.name_count == 0)
        read_names(&change);
    change.added.name = NULL;
    change.random.state = seed;
    change.count = 0;
    change.repeated = change.dropped = NULL;
    luc_stash old, new;
    luc_stashed changed = {0};
    luc_stash_begin_loading(&old, ctx, contents.bytes, contents.size_bytes);
    if (!luc_stash_has_failed(&old))
        list_nodes(&change, old.levels[0].group);
    if (change.count > 0) {
        for (size_t count = 1 + choose(&change, 3); count > 0; count--)
            change_node(&change);
        luc_stash_begin_saving(&new, ctx);
        new.limit_bytes = 1 << 20;
        write_members(&change, &new, old.levels[0].group, 0);
        luc_stash_end(&new, &changed, NULL);
    }
    luc_stash_end(&old, NULL, NULL);
    return changed;
}

size_t LLVMFuzzerCustomMutator(uint8_t *bytes, size_t size_bytes, size_t room_bytes, unsigned seed)
{
    if (seed % 8 == 0)
        return LLVMFuzzerMutate(bytes, size_bytes, room_bytes);
    luc_context *ctx = luc_context_create(NULL, NULL);
    const luc_stashed contents = stashed_open(ctx, bytes, size_bytes);
    const luc_stashed changed = mutate(ctx, contents, seed);
    const bool fits = changed.bytes && changed.size_bytes <= room_bytes;
    if (fits)
        memcpy(bytes, changed.bytes, changed.size_bytes);
    luc_free(ctx, changed.bytes);
    luc_free(ctx, contents.bytes);
    luc_context_destroy(ctx);
    return fits ? changed.size_bytes : LLVMFuzzerMutate(bytes, size_bytes, room_bytes);
}
