#include "raster/converter.h"

#include <string.h>

#include "base/context.h"

static bool channel_is(luc_channel channel, int offset_bits, int length_bits)
{
    return channel.offset_bits == offset_bits && channel.length_bits == length_bits;
}

static luc_conversion conversion_for(const luc_pixel_format *format)
{
    if (format->swaps_bytes)
        return LUC_CONVERSION_LOOK_UP;
    if (format->size_bytes == 2 && channel_is(format->red, 11, 5) &&
        channel_is(format->green, 5, 6) && channel_is(format->blue, 0, 5))
        return LUC_CONVERSION_NONE;

    const bool sides_are_bytes =
        (channel_is(format->red, 16, 8) && channel_is(format->blue, 0, 8)) ||
        (channel_is(format->red, 0, 8) && channel_is(format->blue, 16, 8));
    const bool top_is_byte = format->alpha.length_bits == 0 || channel_is(format->alpha, 24, 8);
    if (format->size_bytes == 4 && channel_is(format->green, 8, 8) && sides_are_bytes &&
        top_is_byte)
        return LUC_CONVERSION_WIDEN;
    return LUC_CONVERSION_LOOK_UP;
}

/* An 8-bit value in a channel, as a word whose first bytes in memory are the display's pixel. */
static uint32_t encode(const luc_pixel_format *format, luc_channel channel, uint32_t value)
{
    if (channel.length_bits > 16 || channel.offset_bits > 31)
        return 0;
    const uint32_t number = value * 0x101 >> (16 - channel.length_bits) << channel.offset_bits;

    const union {
        uint16_t word;
        uint8_t first_byte;
    } probe = {1};
    const bool low_byte_first = (probe.first_byte == 1) != format->swaps_bytes;
    uint8_t bytes[LUC_MAX_PIXEL_BYTES] = {0};
    for (int index = 0; index < format->size_bytes; index++)
        bytes[low_byte_first ? index : format->size_bytes - 1 - index] =
            (uint8_t)(number >> 8 * index);

    uint32_t word;
    memcpy(&word, bytes, sizeof word);
    return word;
}

void luc_converter_init(luc_converter *convert, const luc_context *ctx,
                        const luc_pixel_format *format)
{
    convert->kind = conversion_for(format);
    convert->pixel_bytes = format->size_bytes;
    convert->kernels = luc_kernels_for(ctx->cpu);
    convert->widening = (luc_widening){
        .red_is_low = format->red.offset_bits == 0,
        .top_byte = format->alpha.length_bits ? 255 : 0,
    };
    if (convert->kind != LUC_CONVERSION_LOOK_UP)
        return;

    for (uint32_t level = 0; level < 32; level++) {
        convert->red[level] = encode(format, format->red, luc_widen(level, 5));
        convert->blue[level] = encode(format, format->blue, luc_widen(level, 5));
    }
    for (uint32_t level = 0; level < 64; level++)
        convert->green[level] = encode(format, format->green, luc_widen(level, 6));
    convert->alpha = encode(format, format->alpha, 255);
}

LUC_INLINE void look_up_row(const luc_converter *convert, uint8_t *bytes, const luc_pixel *pixels,
                            size_t count, size_t pixel_bytes)
{
    for (size_t index = 0; index < count; index++, bytes += pixel_bytes) {
        const luc_pixel pixel = pixels[index];
        const uint32_t word = convert->red[luc_pixel_red(pixel)] | convert->alpha |
                              convert->green[luc_pixel_green(pixel)] |
                              convert->blue[luc_pixel_blue(pixel)];
        memcpy(bytes, &word, pixel_bytes);
    }
}

void luc_look_up_row(const luc_converter *convert, uint8_t *bytes, const luc_pixel *pixels,
                     size_t count)
{
    if (convert->pixel_bytes == 2)
        look_up_row(convert, bytes, pixels, count, 2);
    else if (convert->pixel_bytes == 3)
        look_up_row(convert, bytes, pixels, count, 3);
    else
        look_up_row(convert, bytes, pixels, count, 4);
}
