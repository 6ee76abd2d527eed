/* For 32-bit ARM without NEON, and above all the ARM1176 of a Pi 1 or Zero. As on the scalar tier,
 * sprites are exact spans. */
#include "raster/stroke_armv6.h"

LUC_INLINE void draw_row(luc_pixel *pixels, luc_texels texels, size_t count, luc_ink ink,
                         luc_recipe recipe, bool mirrored)
{
    luc_pixel *const start = mirrored ? pixels + count : pixels;
    stroke at = {start, texels.colors, texels.clearness};
    if (count > 0)
        draw_stroke(&at, count, &ink, recipe, mirrored);
}

LUC_DEFINE_ROW_LOOPS(draw_row)

/* `line_count` is not 0. Returns the address after them. */
LUC_INLINE luc_pixel *fill_lines(luc_pixel *pixels, size_t line_count, luc_pair pair)
{
    __asm__ volatile("   mov r4, %2; mov r5, %2; mov r6, %2; mov r7, %2\n"
                     "1: subs %1, %1, #1\n"
                     "   stm %0!, {r4-r7}\n"
                     "   stm %0!, {r4-r7}\n"
                     "   bne 1b"
                     : "+r"(pixels), "+r"(line_count)
                     : "r"(pair)
                     : "r4", "r5", "r6", "r7", "cc", "memory");
    return pixels;
}

static void fill_solid(luc_pixel *pixels, size_t count, luc_pixel color)
{
    const luc_pair pair = LUC_TWICE(color);
    if (count >= 2 * LUC_LINE_PIXELS) {
        /* A burst of four words is quickest at a multiple of its size. */
        for (; (uintptr_t)pixels % (4 * sizeof pair); count--)
            *pixels++ = color;
        pixels = fill_lines(pixels, count / LUC_LINE_PIXELS, pair);
        count %= LUC_LINE_PIXELS;
    }
    if (count % 2)
        *pixels++ = color;
    for (size_t pairs = count / 2; pairs > 0; pairs--, pixels += 2)
        luc_pair_store(pixels, pair);
}

static void fill_row(luc_pixel *pixels, size_t count, luc_texel texel, luc_blend blend)
{
    if (blend == LUC_BLEND_NORMAL && texel.clearness == 0)
        fill_solid(pixels, count, texel.color);
    else
        luc_kernels_scalar.fill_row(pixels, count, texel, blend);
}

/* One instruction, which the write buffer sends on as one burst. Returns the address after them. */
LUC_INLINE void *store_four(void *words, uint32_t first, uint32_t second, uint32_t third,
                            uint32_t fourth)
{
    register uint32_t r0 __asm__("r0") = first;
    register uint32_t r1 __asm__("r1") = second;
    register uint32_t r2 __asm__("r2") = third;
    register uint32_t r3 __asm__("r3") = fourth;
    __asm__ volatile("stm %0!, {r0-r3}"
                     : "+r"(words)
                     : "r"(r0), "r"(r1), "r"(r2), "r"(r3)
                     : "memory");
    return words;
}

typedef struct wide_pair {
    uint32_t left, right;
} wide_pair;

/* Widens the five bits at the top of each half, into the empty low bytes of `high_bytes`. */
LUC_INLINE luc_pair join_five(luc_pair high_bytes, luc_pair levels)
{
    levels &= LUC_PAIR_RED;
    luc_pair joined;
    __asm__("uxtab16 %0, %1, %2, ror #8"
            : "=r"(joined)
            : "r"(high_bytes), "r"(levels | levels >> 5));
    return joined;
}

LUC_INLINE wide_pair widen_pair(luc_pair pair, luc_pair top_bytes, bool red_is_low)
{
    const luc_pair green = pair << 5 & LUC_TWICE(0xFC00);
    const luc_pair green_bytes = (green | green >> 6) & LUC_TWICE(0xFF00);
    const luc_pair low = join_five(green_bytes, red_is_low ? pair : pair << 11);
    const luc_pair high = join_five(top_bytes, red_is_low ? pair << 11 : pair);
    return (wide_pair){low_halves(low, high), high_halves(low, high)};
}

LUC_INLINE void widen_lines(uint8_t *bytes, const luc_pixel *pixels, size_t line_count,
                            luc_widening how, bool doubled, bool red_is_low)
{
    const luc_pair top_bytes = LUC_TWICE(how.top_byte << 8);
    uint8_t *echo = bytes + (doubled ? how.echo_bytes : 0);
    for (; line_count > 0; line_count--) {
        luc_prefetch_ahead(pixels);
#pragma GCC unroll 4
        for (size_t done = 0; done < LUC_LINE_PIXELS; done += 4, pixels += 4) {
            const wide_pair one = widen_pair(luc_pair_load(pixels), top_bytes, red_is_low);
            const wide_pair two = widen_pair(luc_pair_load(pixels + 2), top_bytes, red_is_low);
            if (doubled) {
                bytes = store_four(bytes, one.left, one.left, one.right, one.right);
                echo = store_four(echo, one.left, one.left, one.right, one.right);
                bytes = store_four(bytes, two.left, two.left, two.right, two.right);
                echo = store_four(echo, two.left, two.left, two.right, two.right);
            } else {
                bytes = store_four(bytes, one.left, one.right, two.left, two.right);
            }
        }
    }
}

static void widen_row(uint8_t *bytes, const luc_pixel *pixels, size_t count, luc_widening how)
{
    const bool is_aligned = luc_pair_is_aligned(bytes) && how.echo_bytes % 4 == 0;
    const size_t lines = is_aligned ? count / LUC_LINE_PIXELS : 0;
    if (how.doubled && how.red_is_low)
        widen_lines(bytes, pixels, lines, how, true, true);
    else if (how.doubled)
        widen_lines(bytes, pixels, lines, how, true, false);
    else if (how.red_is_low)
        widen_lines(bytes, pixels, lines, how, false, true);
    else
        widen_lines(bytes, pixels, lines, how, false, false);

    const size_t done = lines * LUC_LINE_PIXELS;
    luc_kernels_scalar.widen_row(bytes + done * (how.doubled ? 8 : 4), pixels + done, count - done,
                                 how);
}

LUC_INLINE void stretch_rows(luc_stretch_job job, bool is_soft)
{
    const uint8_t *const end = job.columns + job.column_count;
    for (size_t row = 0; row < job.row_count; row++) {
        luc_texels source = luc_texels_from(job.source, job.row_starts[row], LUC_COVER_SOFT);
        /* Otherwise GCC adds the row's start again for every texel. */
        __asm__("" : "+r"(source.colors), "+r"(source.clearness));
        for (const uint8_t *columns = job.columns; columns != end; columns += LUC_STRETCH_GROUP) {
#pragma GCC unroll 8
            for (size_t index = 0; index < LUC_STRETCH_GROUP; index++) {
                const size_t column = columns[index];
                *job.colors++ = source.colors[column];
                if (is_soft)
                    *job.clearness++ = source.clearness[column];
            }
        }
    }
}

static void stretch(const luc_stretch_job *job)
{
    if (job->clearness)
        stretch_rows(*job, true);
    else
        stretch_rows(*job, false);
}

/* Each texel has an address of its own to work out, so pairs would save little. */
static void slant(const luc_slant_job *job)
{
    luc_kernels_scalar.slant(job);
}

const luc_kernels luc_kernels_armv6 = {
    .whole_loops = &luc_whole_loops_armv6,
    .clipped_loops = &luc_clipped_loops_armv6,
    .row_loops = {LUC_LIST_LOOPS(draw_row)},
    .fill_row = fill_row,
    .widen_row = widen_row,
    .stretch = stretch,
    .slant = slant,
    .light = luc_light_scalar,
};
