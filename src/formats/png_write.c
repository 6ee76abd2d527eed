/* Writes screenshots and images through libpng. */
#include "formats/png_write.h"

#include <errno.h>
#include <string.h>

#include <lucero/image.h>

#include "formats/png_memory.h"
#include "vfs/file.h"

#define RGB_BYTES 3
#define ROWS_BETWEEN_ASKING 64

static void on_error(png_structp png, png_const_charp message)
{
    luc_error_set(png_get_error_ptr(png), LUC_ERR_IO, "cannot write: %s", message);
    png_longjmp(png, 1);
}

static void ignore_warning(png_structp png, png_const_charp message)
{
    (void)png;
    (void)message;
}

static void write_bytes(png_structp png, png_bytep bytes, size_t count)
{
    if (fwrite(bytes, 1, count, png_get_io_ptr(png)) != count)
        png_error(png, strerror(errno));
}

static void widen_row(uint8_t *rgb, const luc_bitmap *bitmap, int32_t y)
{
    const size_t stride_pixels =
        bitmap->stride_bytes ? bitmap->stride_bytes / sizeof(luc_pixel) : (size_t)bitmap->width;
    const luc_pixel *pixels = bitmap->pixels + (size_t)y * stride_pixels;
    for (int32_t x = 0; x < bitmap->width; x++) {
        const luc_color color = luc_pixel_to_color(pixels[x]);
        *rgb++ = (uint8_t)(color >> 16);
        *rgb++ = (uint8_t)(color >> 8);
        *rgb++ = (uint8_t)color;
    }
}

typedef struct screenshot {
    const luc_bitmap *bitmap;
    uint8_t *row;
} screenshot;

typedef void picture_writer(png_structp png, png_infop info, const void *picture);

static void write_screenshot(png_structp png, png_infop info, const void *picture)
{
    const luc_bitmap *bitmap = ((const screenshot *)picture)->bitmap;
    uint8_t *row = ((const screenshot *)picture)->row;
    png_set_IHDR(png, info, (uint32_t)bitmap->width, (uint32_t)bitmap->height, 8,
                 PNG_COLOR_TYPE_RGB, PNG_INTERLACE_NONE, PNG_COMPRESSION_TYPE_DEFAULT,
                 PNG_FILTER_TYPE_DEFAULT);
    /* With so few levels a channel, filters only make the file larger and slower to write. */
    png_set_filter(png, PNG_FILTER_TYPE_BASE, PNG_FILTER_NONE);
    png_write_info(png, info);
    for (int32_t y = 0; y < bitmap->height; y++) {
        widen_row(row, bitmap, y);
        png_write_row(png, row);
    }
    png_write_end(png, NULL);
}

static void write_image(png_structp png, png_infop info, const void *picture)
{
    const luc_png_image *asked = picture;
    const luc_image *image = &asked->image;
    png_set_IHDR(png, info, (uint32_t)image->width, (uint32_t)image->height, 8,
                 PNG_COLOR_TYPE_RGB_ALPHA, PNG_INTERLACE_NONE, PNG_COMPRESSION_TYPE_DEFAULT,
                 PNG_FILTER_TYPE_DEFAULT);
    png_write_info(png, info);
    for (int32_t y = 0; y < image->height; y++) {
        if (y % ROWS_BETWEEN_ASKING == 0 && !asked->goes_on(asked->user))
            png_longjmp(png, 1);
        png_write_row(png, image->rgba + (size_t)y * image->stride_bytes);
    }
    png_write_end(png, NULL);
}

static bool try_writing(png_structp png, png_infop info, picture_writer *write, const void *picture)
{
    if (setjmp(png_jmpbuf(png)))
        return false;
    write(png, info, picture);
    return true;
}

static bool write_file(luc_context *ctx, FILE *output, picture_writer *write, const void *picture,
                       luc_error *err)
{
    luc_png_memory memory = {.ctx = ctx};
    png_structp png =
        png_create_write_struct_2(PNG_LIBPNG_VER_STRING, err, on_error, ignore_warning, &memory,
                                  luc_png_allocate, luc_png_free);
    png_infop info = png_create_info_struct(png);
    if (info)
        png_set_write_fn(png, output, write_bytes, NULL);
    const bool done = info && try_writing(png, info, write, picture);
    png_destroy_write_struct(&png, &info);
    if (!done && memory.exhausted)
        return luc_error_set(err, LUC_ERR_MEMORY, "out of memory");
    return done;
}

bool luc_png_write(luc_context *ctx, FILE *output, const luc_bitmap *bitmap, luc_error *err)
{
    const screenshot shot = {bitmap, luc_alloc(ctx, (size_t)bitmap->width, RGB_BYTES, err)};
    const bool done = shot.row && write_file(ctx, output, write_screenshot, &shot, err);
    luc_free(ctx, shot.row);
    return done;
}

bool luc_png_write_image(luc_context *ctx, FILE *output, const luc_png_image *image, luc_error *err)
{
    return write_file(ctx, output, write_image, image, err);
}

bool luc_bitmap_save_png(luc_context *ctx, const luc_bitmap *bitmap, const char *path,
                         luc_error *err)
{
    if (!bitmap->pixels || bitmap->width < 1 || bitmap->height < 1)
        return luc_error_set(err, LUC_ERR_ARGUMENT, "%s: cannot write: the bitmap has no pixels",
                             path);

    FILE *output = luc_output_open(path, err);
    if (!output)
        return false;
    if (luc_png_write(ctx, output, bitmap, err))
        return luc_output_close(output, path, err);
    fclose(output);
    return luc_error_prefix(err, "%s", path);
}
