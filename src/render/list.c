#include "render/list.h"

#include <string.h>

#include "base/context.h"

enum {
    COPY_BYTES_PER_DRAW = 4,
    MAX_DRAWS = 1 << 24,
    MAX_INSERTED = 32 /* More tickets repay a radix sort. */
};

static bool reserve_draws(luc_draw_list *list, size_t capacity, luc_error *err)
{
    if (capacity > MAX_DRAWS)
        return luc_error_set(err, LUC_ERR_LIMIT, "a frame cannot hold %zu draws: the limit is %d",
                             capacity, MAX_DRAWS);

    luc_command *commands =
        luc_resize(list->ctx, list->tape.commands, capacity, sizeof *commands, err);
    if (!commands)
        return false;
    list->tape.commands = commands;

    luc_ticket **const arrays[] = {&list->tape.tickets, &list->spare_tickets};
    for (size_t index = 0; index < LUC_COUNT_OF(arrays); index++) {
        luc_ticket *tickets = luc_resize(list->ctx, *arrays[index], capacity, sizeof *tickets, err);
        if (!tickets)
            return false;
        *arrays[index] = tickets;
    }
    uint32_t *positions = luc_resize(list->ctx, list->positions, capacity, sizeof *positions, err);
    if (!positions)
        return false;
    list->positions = positions;
    list->tape.capacity = capacity;
    return true;
}

static bool reserve_copies(luc_draw_list *list, size_t size_bytes, luc_error *err)
{
    uint8_t *copies = luc_grow(list->ctx, list->copies, &list->copies_capacity, size_bytes, 1, err);
    if (copies)
        list->copies = copies;
    return copies != NULL;
}

/* So that the points that follow a text are aligned. */
static size_t padded(size_t size_bytes)
{
    const size_t alignment = _Alignof(luc_point);
    return (size_bytes + alignment - 1) / alignment * alignment;
}

static bool prepare(luc_tape *tape, const void *source, size_t source_bytes)
{
    luc_draw_list *list = (luc_draw_list *)tape;
    if ((tape->count == tape->capacity && !reserve_draws(list, tape->capacity * 2, NULL)) ||
        !reserve_copies(list, list->copies_bytes + padded(source_bytes), NULL)) {
        list->out_of_memory = true;
        return false;
    }
    if (source_bytes)
        memcpy(list->copies + list->copies_bytes, source, source_bytes);
    list->copies_bytes += padded(source_bytes);
    return true;
}

bool luc_draw_list_init(luc_draw_list *list, luc_context *ctx, size_t capacity, luc_error *err)
{
    list->ctx = ctx;
    list->tape.prepare = prepare;
    return reserve_draws(list, capacity, err) &&
           reserve_copies(list, capacity * COPY_BYTES_PER_DRAW, err);
}

void luc_draw_list_free(luc_draw_list *list)
{
    luc_free(list->ctx, list->tape.commands);
    luc_free(list->ctx, list->tape.tickets);
    luc_free(list->ctx, list->spare_tickets);
    luc_free(list->ctx, list->positions);
    luc_free(list->ctx, list->copies);
}

void luc_draw_list_clear(luc_draw_list *list)
{
    list->tape.count = 0;
    list->copies_bytes = 0;
    list->out_of_memory = false;
}

/* Some tickets, and as many spare ones. Both sorts keep the order of equal keys. */
typedef struct pile {
    luc_ticket *tickets, *spare;
    size_t count;
} pile;

static void sort_by_insertion(pile few)
{
    for (size_t index = 1; index < few.count; index++) {
        const luc_ticket ticket = few.tickets[index];
        size_t place = index;
        for (; place > 0 && few.tickets[place - 1].key > ticket.key; place--)
            few.tickets[place] = few.tickets[place - 1];
        few.tickets[place] = ticket;
    }
}

/* One pass of a radix sort, which leaves the tickets where the spare ones were. */
static pile sort_by_byte(pile from, uint32_t shift)
{
    uint32_t places[256] = {0};
    for (size_t index = 0; index < from.count; index++)
        places[from.tickets[index].key >> shift & 255]++;
    uint32_t total = 0;
    for (size_t value = 0; value < 256; value++) {
        const uint32_t sharing = places[value];
        places[value] = total;
        total += sharing;
    }
    for (size_t index = 0; index < from.count; index++)
        from.spare[places[from.tickets[index].key >> shift & 255]++] = from.tickets[index];
    return (pile){from.spare, from.tickets, from.count};
}

static void sort_by_radix(pile many)
{
    uint64_t varying_bits = 0;
    for (size_t index = 1; index < many.count; index++)
        varying_bits |= many.tickets[0].key ^ many.tickets[index].key;

    pile sorted = many;
    for (uint32_t shift = 0; shift < 64; shift += 8) {
        if (varying_bits >> shift & 255)
            sorted = sort_by_byte(sorted, shift);
    }
    if (sorted.tickets != many.tickets)
        memcpy(many.tickets, sorted.tickets, many.count * sizeof *many.tickets);
}

/* Leaves out the tickets at both ends that are in their places, as the ground and the interface
 * usually are. That also leaves fewer bytes in which the keys differ. */
static pile find_unsorted(pile all)
{
    const luc_ticket *tickets = all.tickets;
    size_t first = 0;
    while (first + 1 < all.count && tickets[first].key <= tickets[first + 1].key)
        first++;
    if (first + 1 >= all.count)
        return (pile){.count = 0};
    size_t end = all.count;
    while (tickets[end - 2].key <= tickets[end - 1].key)
        end--;

    uint64_t least = UINT64_MAX;
    uint64_t most = 0;
    for (size_t index = first; index < end; index++) {
        least = tickets[index].key < least ? tickets[index].key : least;
        most = tickets[index].key > most ? tickets[index].key : most;
    }
    while (first > 0 && tickets[first - 1].key > least)
        first--;
    while (end < all.count && tickets[end].key < most)
        end++;
    return (pile){all.tickets + first, all.spare, end - first};
}

void luc_tickets_sort(luc_ticket *tickets, luc_ticket *spare, size_t count)
{
    const pile unsorted = find_unsorted((pile){tickets, spare, count});
    if (unsorted.count <= MAX_INSERTED)
        sort_by_insertion(unsorted);
    else
        sort_by_radix(unsorted);
}

void luc_draw_list_finish(luc_draw_list *list)
{
    /* The copies may have moved as they grew, so only now are their addresses known. */
    size_t offset = 0;
    for (luc_command *command = list->tape.commands; offset < list->copies_bytes; command++) {
        if (command->source_bytes)
            command->source = list->copies + offset;
        offset += padded(command->source_bytes);
    }
    luc_tickets_sort(list->tape.tickets, list->spare_tickets, list->tape.count);
}
