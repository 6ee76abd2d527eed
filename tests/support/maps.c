#include "support/maps.h"

#include <png.h>
#include <stdlib.h>
#include <string.h>

enum {
    RAMP_SIDE = 32,
    RAMP_FILE_BYTES = 8192
};

static void make_ramp(luc_file *file)
{
    uint8_t rgb[RAMP_SIDE * RAMP_SIDE][3];
    for (int32_t index = 0; index < RAMP_SIDE * RAMP_SIDE; index++) {
        const luc_color color = luc_pixel_to_color(RAMP(index % RAMP_SIDE, index / RAMP_SIDE));
        for (int32_t channel = 0; channel < 3; channel++)
            rgb[index][channel] = (uint8_t)(color >> (16 - 8 * channel));
    }
    png_image image = {.version = PNG_IMAGE_VERSION,
                       .width = RAMP_SIDE,
                       .height = RAMP_SIDE,
                       .format = PNG_FORMAT_RGB,
                       .flags = PNG_IMAGE_FLAG_FAST};
    png_alloc_size_t size_bytes = RAMP_FILE_BYTES;
    file->bytes = file->token = malloc(size_bytes);
    assert_true(png_image_write_to_memory(&image, file->token, &size_bytes, 0, rgb, 0, NULL));
    file->size_bytes = size_bytes;
}

static bool open_file(void *user, const char *path, luc_file *file, luc_error *err)
{
    const char *slash = strrchr(path, '/');
    if (strcmp(slash ? slash + 1 : path, "ramp.png") == 0) {
        make_ramp(file);
        return true;
    }
    if (!test_file_source(user).open(user, path, file, err))
        return false;

    /* With no terminator, so that a sanitizer sees a read past the end. */
    uint8_t *copy = malloc(file->size_bytes ? file->size_bytes : 1);
    assert_non_null(copy);
    for (size_t at = 0; at < file->size_bytes; at++)
        copy[at] = file->bytes[at] == '\'' ? '"' : file->bytes[at];
    file->bytes = file->token = copy;
    return true;
}

static void close_file(void *user, const luc_file *file)
{
    (void)user;
    free(file->token);
}

luc_file_source test_map_files(const test_file *files)
{
    return (luc_file_source){open_file, close_file, test_file_source(files).user};
}

test_map test_map_try(const test_file *files)
{
    test_map loaded = {
        .ctx = luc_context_create(&(luc_context_desc){.files = test_map_files(files)}, NULL)};
    assert_non_null(loaded.ctx);
    loaded.canvas = luc_canvas_create(loaded.ctx, &(luc_canvas_desc){64, 64}, NULL);
    loaded.map = luc_map_load(loaded.ctx, files[0].path, NULL, &loaded.error);
    return loaded;
}

test_map test_map_load_files(const test_file *files)
{
    const test_map loaded = test_map_try(files);
    if (!loaded.map)
        fail_msg("%s", loaded.error.message);
    return loaded;
}

test_map test_map_load(const char *text)
{
    return test_map_load_files((const test_file[]){{"m.tmx", text}, {NULL}});
}

void test_map_free(test_map *loaded)
{
    luc_map_destroy(loaded->map);
    luc_canvas_destroy(loaded->canvas);
    luc_context_destroy(loaded->ctx);
}

void test_map_draw(const test_map *loaded, luc_map_view view)
{
    luc_draw_clear(loaded->canvas, LUC_BLACK);
    luc_draw_map(loaded->canvas, loaded->map, &view);
}
