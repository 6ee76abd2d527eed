#include "world/scene/overlaps.h"

#include <string.h>

typedef enum side {
    LEFT,
    TOP,
    RIGHT,
    BOTTOM,
    SIDE_COUNT
} side;

typedef struct strips {
    uint32_t of[SIDE_COUNT];
} strips;

static uint32_t shift_for(int32_t length)
{
    uint32_t shift = 0;
    while ((length - 1) >> shift >= LUC_STRIP_COUNT)
        shift++;
    return shift;
}

LUC_INLINE strips strips_of(const luc_overlaps *overlaps, luc_rect rect)
{
    const luc_rect shown = luc_rect_intersect(rect, overlaps->window);
    const uint32_t x = (uint32_t)(shown.x - overlaps->window.x);
    const uint32_t y = (uint32_t)(shown.y - overlaps->window.y);
    return (strips){{x >> overlaps->shift_x, y >> overlaps->shift_y,
                     (x + (uint32_t)shown.width - 1) >> overlaps->shift_x,
                     (y + (uint32_t)shown.height - 1) >> overlaps->shift_y}};
}

static uint64_t *set_of(const luc_overlaps *overlaps, side edge, uint32_t strip)
{
    return overlaps->sets + ((size_t)edge * LUC_STRIP_COUNT + strip) * overlaps->word_count;
}

void luc_overlaps_start(luc_overlaps *overlaps, luc_rect window, uint64_t *sets,
                        uint32_t word_count)
{
    *overlaps = (luc_overlaps){.window = window,
                               .shift_x = shift_for(window.width),
                               .shift_y = shift_for(window.height),
                               .sets = sets,
                               .word_count = word_count};
    memset(sets, 0, (size_t)LUC_OVERLAP_SETS * word_count * sizeof *sets);
}

void luc_overlaps_add(luc_overlaps *overlaps, uint32_t number, luc_rect rect)
{
    const strips at = strips_of(overlaps, rect);
    const uint32_t word = number / 64;
    const uint64_t bit = luc_bit_of(number);
    set_of(overlaps, LEFT, at.of[LEFT])[word] |= bit;
    set_of(overlaps, TOP, at.of[TOP])[word] |= bit;
    set_of(overlaps, RIGHT, at.of[RIGHT])[word] |= bit;
    set_of(overlaps, BOTTOM, at.of[BOTTOM])[word] |= bit;
    overlaps->end_words[at.of[TOP]] = word + 1;
}

/* Gives each strip's set those of the strips before it, or with a negative step after it. */
static void accumulate(uint64_t *first, ptrdiff_t step, uint32_t word_count)
{
    for (uint32_t word = 0; word < word_count; word++) {
        uint64_t bits = 0;
        for (ptrdiff_t strip = 0; strip < LUC_STRIP_COUNT; strip++)
            bits = (first + word)[strip * step] |= bits;
    }
}

void luc_overlaps_finish(luc_overlaps *overlaps)
{
    const uint32_t words = overlaps->word_count;
    accumulate(set_of(overlaps, LEFT, 0), (ptrdiff_t)words, words);
    accumulate(set_of(overlaps, TOP, 0), (ptrdiff_t)words, words);
    accumulate(set_of(overlaps, RIGHT, LUC_STRIP_COUNT - 1), -(ptrdiff_t)words, words);
    accumulate(set_of(overlaps, BOTTOM, LUC_STRIP_COUNT - 1), -(ptrdiff_t)words, words);
    for (size_t strip = 1; strip < LUC_STRIP_COUNT; strip++) {
        if (overlaps->end_words[strip] < overlaps->end_words[strip - 1])
            overlaps->end_words[strip] = overlaps->end_words[strip - 1];
    }
}

luc_overlap_query luc_overlaps_query(const luc_overlaps *overlaps, luc_rect rect)
{
    const strips at = strips_of(overlaps, rect);
    return (luc_overlap_query){
        {set_of(overlaps, LEFT, at.of[RIGHT]), set_of(overlaps, TOP, at.of[BOTTOM]),
         set_of(overlaps, RIGHT, at.of[LEFT]), set_of(overlaps, BOTTOM, at.of[TOP])},
        overlaps->end_words[at.of[BOTTOM]],
    };
}
