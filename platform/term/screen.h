/* A frame as a terminal's cells, each of two pixels, and the bytes that bring them up to date. */
#ifndef LUC_PLATFORM_TERM_SCREEN_H
#define LUC_PLATFORM_TERM_SCREEN_H

#include <lucero/driver.h>

enum {
    LUC_TERM_CAPTION_BYTES = 512
};

/* Colours as the terminal is told them: 0xRRGGBB, or a number in its palette. */
typedef struct luc_term_cell {
    uint32_t top, bottom;
} luc_term_cell;

/* The terminal's own state, as the bytes so far have left it. */
typedef struct luc_term_pen {
    luc_point cell;
    uint32_t foreground, background;
} luc_term_pen;

typedef struct luc_term_layout {
    luc_size cells; /* Of the whole terminal. */
    bool is_true_colour;
    bool has_caption; /* The last row is for text. */
} luc_term_layout;

/* Set `ctx` and `frame_size`, and leave the rest zero. */
typedef struct luc_term_screen {
    luc_context *ctx;
    luc_size frame_size;

    luc_term_layout layout;
    luc_placement placement;
    luc_surface wanted;
    luc_term_cell *shown;
    luc_term_pen pen;
    char caption[LUC_TERM_CAPTION_BYTES];
    bool is_painted, is_cleared, has_new_pixels, has_new_caption;
    char *bytes; /* What luc_term_screen_encode made. */
} luc_term_screen;

/* Starts afresh, knowing nothing of what the terminal shows. Paint a frame next. */
bool luc_term_screen_lay_out(luc_term_screen *screen, luc_term_layout layout, luc_error *err);
void luc_term_screen_free(luc_term_screen *screen);

void luc_term_screen_paint(luc_term_screen *screen, const luc_frame *frame);

/* `text` is UTF-8. What is not printable, or does not fit, is left out. */
void luc_term_screen_set_caption(luc_term_screen *screen, const char *text);

/* Puts in `bytes` all that has changed since the last call, and returns its size. Room is left
 * after it for a short request. */
size_t luc_term_screen_encode(luc_term_screen *screen);

/* The frame's pixel in the middle of a cell. */
luc_point luc_term_screen_locate(const luc_term_screen *screen, luc_point cell);

#endif
