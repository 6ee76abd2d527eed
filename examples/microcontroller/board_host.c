/* The example on a desktop: `island [FRAMES [FILE.png]]` prints the hashes, and writes the
 * last frame. */
#include <stdio.h>
#include <stdlib.h>
#include <string.h>

#include <lucero/image.h>

#include "board.h"

enum {
    DISPLAY_WIDTH = 320,
    DISPLAY_HEIGHT = 240
};

/* It stands for the memory inside a panel. */
static luc_pixel display[DISPLAY_HEIGHT][DISPLAY_WIDTH];

void board_show(int32_t top, luc_bitmap rows)
{
    memcpy(display[top], rows.pixels, (size_t)rows.height * sizeof display[0]);
}

void board_play(const int16_t *samples, size_t frame_count)
{
    (void)samples;
    (void)frame_count;
}

void board_print(const char *text)
{
    fputs(text, stdout);
}

uint32_t board_instructions(void)
{
    return 0;
}

static bool save_display(const char *path)
{
    const luc_bitmap bitmap = {display[0], DISPLAY_WIDTH, DISPLAY_HEIGHT, sizeof display[0]};
    luc_error err;
    luc_context *ctx = luc_context_create(NULL, &err);
    const bool is_saved = ctx && luc_bitmap_save_png(ctx, &bitmap, path, &err);
    if (!is_saved)
        fprintf(stderr, "%s\n", err.message);
    luc_context_destroy(ctx);
    return is_saved;
}

int main(int argc, char **argv)
{
    char *end = NULL;
    const long frame_count = argc > 1 ? strtol(argv[1], &end, 10) : 0;
    if (argc > 3 || (end && (*end || frame_count < 1 || frame_count > INT32_MAX - 1))) {
        fprintf(stderr, "usage: %s [FRAMES [FILE.png]]\n", argv[0]);
        return 2;
    }
    return program_run((int32_t)frame_count) && (argc < 3 || save_display(argv[2])) ? 0 : 1;
}
