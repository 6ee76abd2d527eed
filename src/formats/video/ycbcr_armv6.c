/* Two pixels are summed in the halves of a word, and one instruction clamps both. Shares come from
 * tables, because their factors would not fit in the registers. */
#include "formats/video/ycbcr.h"
#include "raster/pair_armv6.h"

#define SHARE(sample, factor) ((sample) * (factor) >> 8)
#define ENTRY(side, green) ((uint32_t)(green) << 16 | (uint16_t)(side))
#define LUMA(y) ENTRY(SHARE(y, LUC_LUMA_TO_FIVE), SHARE(y, LUC_LUMA_TO_SIX))
#define BLUE(b) ENTRY(LUC_BLUE_BIAS + SHARE(b, LUC_BLUE_TO_BLUE), -SHARE(b, LUC_BLUE_TO_GREEN))
#define RED(r) \
    ENTRY(LUC_RED_BIAS + SHARE(r, LUC_RED_TO_RED), LUC_GREEN_BIAS - SHARE(r, LUC_RED_TO_GREEN))

#define FOR_4(F, n) F(n), F((n) + 1), F((n) + 2), F((n) + 3)
#define FOR_16(F, n) FOR_4(F, n), FOR_4(F, (n) + 4), FOR_4(F, (n) + 8), FOR_4(F, (n) + 12)
#define FOR_64(F, n) FOR_16(F, n), FOR_16(F, (n) + 16), FOR_16(F, (n) + 32), FOR_16(F, (n) + 48)
#define FOR_EACH_BYTE(F) FOR_64(F, 0), FOR_64(F, 64), FOR_64(F, 128), FOR_64(F, 192)

/* What a sample adds to green is in the high half, and what it adds to red or blue in the low. */
static const uint32_t luma_shares[256] = {FOR_EACH_BYTE(LUMA)};
static const uint32_t blue_shares[256] = {FOR_EACH_BYTE(BLUE)};
static const uint32_t red_shares[256] = {FOR_EACH_BYTE(RED)};

typedef struct shares {
    uint32_t luma, blue, red;
} shares;

LUC_INLINE luc_pair clamped_sum(luc_pair light, luc_pair tinge)
{
    _Static_assert(LUC_CHANNEL_TOP == (1 << 13) - 1, "the instruction names the number of bits");
    luc_pair sum;
    __asm__("usat16 %0, #13, %1" : "=r"(sum) : "r"(__uadd16(light, tinge)));
    return sum;
}

LUC_INLINE luc_pair pair_of(shares left, shares right)
{
    const luc_pair five = low_halves(left.luma, right.luma);
    const luc_pair red = clamped_sum(five, low_halves(left.red, right.red));
    const luc_pair blue = clamped_sum(five, low_halves(left.blue, right.blue));
    const luc_pair green =
        clamped_sum(high_halves(left.luma, right.luma),
                    high_halves(__uadd16(left.red, left.blue), __uadd16(right.red, right.blue)));
    return (red << (11 - LUC_FIVE_FRACTION_BITS) & LUC_PAIR_RED) |
           (green >> (LUC_SIX_FRACTION_BITS - 5) & LUC_PAIR_GREEN) |
           (blue >> LUC_FIVE_FRACTION_BITS & LUC_PAIR_BLUE);
}

LUC_INLINE void convert_row(luc_pixel *pixels, const uint8_t *luma, const uint8_t *blue,
                            const uint8_t *red, size_t count, bool is_paired)
{
    if (count % 2) {
        const size_t last = count - 1;
        const size_t color = is_paired ? last / 2 : last;
        luc_ycbcr_scalar.single(pixels + last, luma + last, blue + color, red + color, 1);
    }
    for (size_t pairs = count / 2; pairs > 0; pairs--, pixels += 2) {
        const shares left = {luma_shares[*luma++], blue_shares[*blue++], red_shares[*red++]};
        const shares right = {luma_shares[*luma++], is_paired ? left.blue : blue_shares[*blue++],
                              is_paired ? left.red : red_shares[*red++]};
        luc_pair_store(pixels, pair_of(left, right));
    }
}

static void convert_single(luc_pixel *pixels, const uint8_t *luma, const uint8_t *blue,
                           const uint8_t *red, size_t count)
{
    convert_row(pixels, luma, blue, red, count, false);
}

static void convert_paired(luc_pixel *pixels, const uint8_t *luma, const uint8_t *blue,
                           const uint8_t *red, size_t count)
{
    convert_row(pixels, luma, blue, red, count, true);
}

const luc_ycbcr_kernels luc_ycbcr_armv6 = {convert_single, convert_paired};
