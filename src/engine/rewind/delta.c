/* A delta is the target's size, and then pieces until that is reached. A piece is some bytes of its
 * own, then a count of bytes to copy from the base, and by how much the two have slipped apart.
 *
 * Neighbouring snapshots mostly differ in a number here and there, which may be a byte longer or
 * shorter. So a match is first sought close to the last one, and only then in a hash table. */
#include "engine/rewind/delta.h"

#include <string.h>

#include "base/bytes.h"
#include "base/context.h"
#include "base/numbers.h"
#include "engine/rewind/varint.h"

enum {
    SHORTEST_MATCH = 6,
    HASHED_BYTES = 8, /* Also the distance between the places that the table knows. */
    FEWEST_TABLE_BITS = 8,
    MOST_TABLE_BITS = 15,
    PIECE_BYTES = 3 * LUC_VARINT_BYTES
};

typedef struct encoder {
    luc_stashed base, target;
    uint32_t *table; /* Places in the base. */
    unsigned table_bits;
    uint8_t *next;
    size_t done_bytes; /* Of the target. */
    int64_t slip;      /* A place in the base, less its place in the target. */
} encoder;

typedef struct match {
    size_t start, size_bytes; /* In the target. */
    int64_t slip;
} match;

static unsigned table_bits(size_t base_bytes)
{
    unsigned bits = FEWEST_TABLE_BITS;
    while (bits < MOST_TABLE_BITS && (size_t)HASHED_BYTES << bits < base_bytes * 2)
        bits++;
    return bits;
}

size_t luc_delta_table_bytes(size_t base_bytes)
{
    return sizeof(uint32_t) << table_bits(base_bytes);
}

static uint32_t *table_entry(const encoder *coder, const uint8_t *bytes)
{
    const uint32_t hash =
        (luc_read_u32le(bytes) * 0x9e3779b1U ^ luc_read_u32le(bytes + 4)) * 0x85ebca6bU;
    return &coder->table[hash >> (32 - coder->table_bits)];
}

static size_t count_equal(const uint8_t *first, const uint8_t *second, size_t most)
{
    size_t count = 0;
    while (count + sizeof(uint64_t) <= most &&
           memcmp(first + count, second + count, sizeof(uint64_t)) == 0)
        count += sizeof(uint64_t);
    while (count < most && first[count] == second[count])
        count++;
    return count;
}

static void consider(const encoder *coder, match *best, int64_t slip)
{
    const int64_t from = (int64_t)best->start + slip;
    if (from < 0 || from >= (int64_t)coder->base.size_bytes)
        return;
    const size_t size_bytes =
        count_equal(coder->base.bytes + from, coder->target.bytes + best->start,
                    luc_min_size(coder->base.size_bytes - (size_t)from,
                                 coder->target.size_bytes - best->start));
    if (size_bytes > best->size_bytes)
        *best = (match){best->start, size_bytes, slip};
}

static match find_match(const encoder *coder, size_t start)
{
    static const int8_t nudges[] = {0, 1, -1, 2, -2};
    match best = {.start = start};
    for (size_t index = 0; index < LUC_COUNT_OF(nudges) && best.size_bytes < SHORTEST_MATCH;
         index++)
        consider(coder, &best, coder->slip + nudges[index]);
    if (best.size_bytes < SHORTEST_MATCH && coder->target.size_bytes - start >= HASHED_BYTES)
        consider(coder, &best, *table_entry(coder, coder->target.bytes + start) - (int64_t)start);
    return best;
}

static void extend_backwards(const encoder *coder, match *found)
{
    while (found->start > coder->done_bytes && (int64_t)found->start + found->slip > 0 &&
           coder->target.bytes[found->start - 1] ==
               coder->base.bytes[(int64_t)found->start + found->slip - 1]) {
        found->start--;
        found->size_bytes++;
    }
}

static void write_piece(encoder *coder, match found)
{
    const size_t own_bytes = found.start - coder->done_bytes;
    luc_varint_write(&coder->next, own_bytes);
    memcpy(coder->next, coder->target.bytes + coder->done_bytes, own_bytes);
    coder->next += own_bytes;
    luc_varint_write(&coder->next, found.size_bytes);
    luc_varint_write_signed(&coder->next, found.slip - coder->slip);
    coder->done_bytes = found.start + found.size_bytes;
    coder->slip = found.slip;
}

static void write_pieces(encoder *coder)
{
    for (size_t place = 0; place + HASHED_BYTES <= coder->base.size_bytes; place += HASHED_BYTES)
        *table_entry(coder, coder->base.bytes + place) = (uint32_t)place;
    const size_t size_bytes = coder->target.size_bytes;
    luc_varint_write(&coder->next, size_bytes);
    for (size_t start = 0; start < size_bytes;) {
        match found = find_match(coder, start++);
        if (found.size_bytes < SHORTEST_MATCH)
            continue;
        extend_backwards(coder, &found);
        write_piece(coder, found);
        start = coder->done_bytes;
    }
    if (coder->done_bytes < size_bytes)
        write_piece(coder, (match){size_bytes, 0, coder->slip});
}

/* A piece's numbers take at most one byte more than the bytes that it copies, and one more for each
 * 128 that it stands for. */
bool luc_delta_make(luc_context *ctx, luc_stashed *delta, luc_stashed base, luc_stashed target,
                    luc_error *err)
{
    encoder coder = {.base = base, .target = target, .table_bits = table_bits(base.size_bytes)};
    coder.table = luc_alloc_zeroed(ctx, (size_t)1 << coder.table_bits, sizeof *coder.table, err);
    const size_t room_bytes = target.size_bytes + target.size_bytes / 4 + (size_t)2 * PIECE_BYTES;
    uint8_t *room = coder.table ? luc_alloc(ctx, room_bytes, 1, err) : NULL;
    *delta = (luc_stashed){0};
    if (room) {
        coder.next = room;
        write_pieces(&coder);
        delta->size_bytes = (size_t)(coder.next - room);
        delta->bytes = luc_alloc(ctx, delta->size_bytes, 1, err);
        if (delta->bytes)
            memcpy(delta->bytes, room, delta->size_bytes);
    }
    luc_free(ctx, room);
    luc_free(ctx, coder.table);
    return delta->bytes != NULL;
}

bool luc_delta_apply(luc_context *ctx, luc_stashed *target, luc_stashed base, luc_stashed delta,
                     luc_error *err)
{
    const uint8_t *next = delta.bytes;
    target->size_bytes = (size_t)luc_varint_read(&next);
    target->bytes = luc_alloc(ctx, target->size_bytes + 1, 1, err);
    int64_t slip = 0;
    for (size_t done = 0; target->bytes && done < target->size_bytes;) {
        const size_t own_bytes = (size_t)luc_varint_read(&next);
        memcpy(target->bytes + done, next, own_bytes);
        next += own_bytes;
        done += own_bytes;
        const size_t copied_bytes = (size_t)luc_varint_read(&next);
        slip += luc_varint_read_signed(&next);
        if (copied_bytes > 0)
            memcpy(target->bytes + done, base.bytes + ((int64_t)done + slip), copied_bytes);
        done += copied_bytes;
    }
    return target->bytes != NULL;
}
