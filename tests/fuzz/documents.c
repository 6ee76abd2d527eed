#include "fuzz/documents.h"

#include <png.h>
#include <stdio.h>
#include <string.h>

#include "base/path.h"

enum {
    MOST_BLOCK_BYTES = 2 << 20
};

static void *resize(void *user, void *block, size_t size_bytes)
{
    (void)user;
    if (size_bytes > 0)
        return size_bytes <= MOST_BLOCK_BYTES ? realloc(block, size_bytes) : NULL;
    free(block);
    return NULL;
}

/* Bands that are clear, faint and solid, in a palette, which is the quickest to decode. */
static luc_file picture(void)
{
    static uint8_t bytes[1024];
    static png_alloc_size_t size_bytes;
    if (size_bytes == 0) {
        static const uint8_t palette[4][4] = {
            {0, 0, 0, 0}, {255, 0, 0, 100}, {0, 0, 255, 255}, {9, 200, 9, 255}};
        uint8_t pixels[PICTURE_SIDE * PICTURE_SIDE];
        for (size_t at = 0; at < sizeof pixels; at++)
            pixels[at] = (at % PICTURE_SIDE + at / PICTURE_SIDE) / 6 % 4;
        png_image image = {.version = PNG_IMAGE_VERSION,
                           .width = PICTURE_SIDE,
                           .height = PICTURE_SIDE,
                           .format = PNG_FORMAT_RGBA_COLORMAP,
                           .colormap_entries = 4};
        size_bytes = sizeof bytes;
        require(png_image_write_to_memory(&image, bytes, &size_bytes, 0, pixels, 0, palette));
    }
    return (luc_file){bytes, size_bytes, NULL};
}

static bool find(const documents *input, const char *path, luc_file *file)
{
    static const char divider[] = "\n--- ";
    const uint8_t *start = input->bytes, *end = start + input->size_bytes;
    if (strcmp(path, FIRST_DOCUMENT) != 0) {
        char heading[64];
        snprintf(heading, sizeof heading, "%s%s\n", divider, luc_path_last_part(path));
        start = memmem(start, input->size_bytes, heading, strlen(heading));
        if (!start)
            return false;
        start += strlen(heading);
    }
    const uint8_t *next = memmem(start, (size_t)(end - start), divider, strlen(divider));
    *file = (luc_file){start, (size_t)((next ? next : end) - start), NULL};
    return true;
}

/* It gives a copy, so that a read past the end or after closing is seen. */
static bool open_file(void *user, const char *path, luc_file *file, luc_error *err)
{
    documents *input = user;
    if (strstr(path, ".png"))
        *file = picture();
    else if (!find(input, path, file))
        return luc_error_set(err, LUC_ERR_NOT_FOUND, "%s: there is no such file", path);
    file->token = malloc(file->size_bytes);
    require(file->token);
    file->bytes = memcpy(file->token, file->bytes, file->size_bytes);
    input->open_count++;
    return true;
}

static void close_file(void *user, const luc_file *file)
{
    ((documents *)user)->open_count--;
    free(file->token);
}

void documents_begin(documents *input, const uint8_t *bytes, size_t size_bytes)
{
    const luc_context_desc desc = {.allocator = {resize}, .files = {open_file, close_file, input}};
    *input = (documents){bytes, size_bytes, .ctx = luc_context_create(&desc, NULL)};
    require(input->ctx);
    input->canvas = luc_canvas_create(input->ctx, &(luc_canvas_desc){48, 32}, NULL);
    require(input->canvas);
}

void documents_end(documents *input)
{
    require(input->open_count == 0);
    luc_canvas_destroy(input->canvas);
    luc_context_destroy(input->ctx);
}

void require_explained(const luc_error *err)
{
    require(err->code != LUC_OK && strchr(err->message, ':'));
}
