#include "common/stale.h"

#include "base/rect.h"

static int32_t cell_bits_for(int32_t length)
{
    int32_t bits = 0;
    while ((length - 1) >> bits >= LUC_STALE_CELLS)
        bits++;
    return bits;
}

static luc_rect whole_frame(const luc_stale *stale)
{
    return (luc_rect){0, 0, stale->frame.width, stale->frame.height};
}

static uint32_t cells_between(int32_t first, int32_t last)
{
    return UINT32_MAX << first & UINT32_MAX >> (LUC_STALE_CELLS - 1 - last);
}

static void mark(luc_stale *stale, luc_rect damage)
{
    const luc_rect rect = luc_rect_clip(whole_frame(stale), damage);
    if (luc_rect_is_empty(rect))
        return;
    const uint32_t cells =
        cells_between(rect.x >> stale->width_bits, (rect.x + rect.width - 1) >> stale->width_bits);
    const int32_t last_row = (rect.y + rect.height - 1) >> stale->height_bits;
    for (int32_t row = rect.y >> stale->height_bits; row <= last_row; row++) {
        for (size_t buffer = 0; buffer < LUC_STALE_BUFFERS; buffer++)
            stale->lacking[buffer][row] |= cells;
    }
}

void luc_stale_reset(luc_stale *stale, luc_size frame)
{
    *stale = (luc_stale){.frame = frame,
                         .width_bits = cell_bits_for(frame.width),
                         .height_bits = cell_bits_for(frame.height)};
    mark(stale, whole_frame(stale));
}

void luc_stale_add(luc_stale *stale, const luc_frame *frame)
{
    for (size_t index = 0; index < frame->damage_count; index++)
        mark(stale, frame->damage[index]);
}

/* Takes the leftmost run of cells in a row, and from the rows below for as long as they have that
 * very run. Taking part of a longer one would break up the display's rows. */
static luc_rect take_block(const luc_stale *stale, uint32_t *rows, int32_t top)
{
    const int32_t first = __builtin_ctz(rows[top]);
    const uint32_t run = rows[top] & ~(rows[top] + (1U << first));
    const uint32_t with_neighbours = run | run << 1 | run >> 1;
    int32_t bottom = top;
    for (; bottom < LUC_STALE_CELLS && (rows[bottom] & with_neighbours) == run; bottom++)
        rows[bottom] &= ~run;
    return luc_rect_between(
        whole_frame(stale), first << stale->width_bits, top << stale->height_bits,
        (first + __builtin_popcount(run)) << stale->width_bits, bottom << stale->height_bits);
}

luc_frame luc_stale_take(luc_stale *stale, size_t buffer, const luc_frame *frame)
{
    uint32_t *const rows = stale->lacking[buffer];
    size_t count = 0;
    for (int32_t row = 0; row < LUC_STALE_CELLS; row++) {
        while (rows[row])
            stale->taken[count++] = take_block(stale, rows, row);
    }
    return (luc_frame){.bitmap = frame->bitmap, .damage = stale->taken, .damage_count = count};
}
