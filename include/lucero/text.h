/* Text in any font: wrapped, aligned and coloured, or in a grid of character cells. It is UTF-8. */
#ifndef LUCERO_TEXT_H
#define LUCERO_TEXT_H

#include <lucero/font.h>

LUC_BEGIN_DECLS

#define LUC_MAX_TEXT_SCALE 64

typedef enum luc_align {
    LUC_ALIGN_START, /* Left, or top. */
    LUC_ALIGN_CENTER,
    LUC_ALIGN_END
} luc_align;

/* Wherever one is asked for, NULL will do. */
typedef struct luc_text_style {
    const luc_font *font;
    int32_t scale;                 /* Makes each pixel a square of this side. Default: 1. */
    int32_t spacing, line_spacing; /* More room between letters and lines, before scaling. */
    luc_align align, vertical_align;
    luc_color shadow, outline; /* Default: none. They take no room. */
    /* Obey "[red]" and "[#ff8800]", which last until "[/]", and show "[[" as "[". Without this, no
     * text can change its own looks. */
    bool markup;
    bool is_partial;      /* Lay all of it out, but draw only the start, as a typewriter does. */
    uint32_t shown_count; /* How many characters that is. Tags and line ends do not count. */
    LUC_RESERVED(8);
} luc_text_style;

/* Draws text aligned in a box, wrapped to its width, without the lines after the first that do not
 * fit its height. A side of 0 sets no limit, so a box of 0x0 aligns the text about a point. */
LUC_API void luc_draw_text_box(luc_canvas *canvas, const char *text, luc_rect box, luc_color color,
                               const luc_text_style *style);
/* The room that a text needs when it is wrapped to `width`, or with 0 is not wrapped. */
LUC_API luc_size luc_text_measure(const char *text, int32_t width, const luc_text_style *style);

typedef struct luc_text_line {
    const char *start; /* In the text. */
    size_t size_bytes; /* Without the line end, or the spaces at which it wrapped. */
    const char *next;  /* Where the next line starts, or NULL. */
    int32_t width;
    bool is_hyphenated; /* It wrapped at a soft hyphen, so a "-" follows, which `width` counts. */
    LUC_RESERVED(4);
} luc_text_line;

/* Walks over a text's lines as they are drawn. Start with `line` zeroed. Returns false after the
 * last. */
LUC_API bool luc_text_next_line(const char *text, int32_t width, const luc_text_style *style,
                                luc_text_line *line);
/* Copies a text, such as a player's name, so that it shows as it is amid markup. As with snprintf,
 * the copy is cut to fit and terminated, and the result is the length of the whole. */
LUC_API size_t luc_text_escape_markup(char *escaped, size_t capacity_bytes, const char *text);

/* A grid of character cells, which keep what is written in them, and a cursor. Columns and rows
 * count from 0. */
typedef struct luc_text_layer luc_text_layer;

typedef struct luc_text_cell {
    uint32_t character;   /* 0 if the cell is empty, or is the right half of a wide character. */
    luc_color ink, paper; /* Of the glyph, and of the rest of the cell. */
} luc_text_cell;

/* Makes an empty layer of the built-in font, with the cells that fit in `size`, and at least one.
 * It writes in white on nothing. */
LUC_API luc_text_layer *luc_text_layer_create(luc_context *ctx, luc_size size, luc_error *err);
/* Frees a layer from luc_text_layer_create. */
LUC_API void luc_text_layer_destroy(luc_text_layer *layer);
/* Divides the layer into the cells of another font, which it borrows, and clears it. */
LUC_API bool luc_text_layer_set_font(luc_text_layer *layer, const luc_font *font, int32_t scale,
                                     luc_error *err);
/* The numbers of columns and rows. */
LUC_API luc_size luc_text_layer_size(const luc_text_layer *layer);
/* The size of one cell, in pixels. */
LUC_API luc_size luc_text_layer_cell_size(const luc_text_layer *layer);

/* Moves the cursor to a cell, or the nearest that there is. */
LUC_API void luc_text_layer_locate(luc_text_layer *layer, int32_t column, int32_t row);
/* The cursor's column and row. */
LUC_API luc_point luc_text_layer_cursor(const luc_text_layer *layer);
/* Chooses the colours of later writing. Paper with an alpha of 0 lets the game show through. */
LUC_API void luc_text_layer_set_colors(luc_text_layer *layer, luc_color ink, luc_color paper);
/* Writes at the cursor, and obeys "\n", "\r", "\t" and "\b". What passes the right edge goes on in
 * the next row, and what passes the bottom scrolls the layer. */
LUC_API void luc_text_layer_write(luc_text_layer *layer, const char *text);
/* Empties every cell, to the paper in force, and moves the cursor to the top left. */
LUC_API void luc_text_layer_clear(luc_text_layer *layer);
/* Empties a rectangle of cells, to the paper in force. */
LUC_API void luc_text_layer_erase(luc_text_layer *layer, luc_rect cells);
/* Moves what is written up by some rows, or down if that is negative. The cursor stays. */
LUC_API void luc_text_layer_scroll(luc_text_layer *layer, int32_t rows);
/* What a cell holds; zeroes outside the layer. */
LUC_API luc_text_cell luc_text_layer_cell(const luc_text_layer *layer, int32_t column, int32_t row);
/* Draws a layer with its top left at x, y. */
LUC_API void luc_draw_text_layer(luc_canvas *canvas, const luc_text_layer *layer, int32_t x,
                                 int32_t y);

struct luc_engine;
/* The layer that the engine draws over the whole game. The first call makes it, and may fail. */
LUC_API luc_text_layer *luc_engine_text_layer(struct luc_engine *engine, luc_error *err);
/* As luc_text_layer_set_font, for that layer. If the font is a resource, the engine holds it. */
LUC_API bool luc_engine_set_text_layer_font(struct luc_engine *engine, const luc_font *font,
                                            int32_t scale, luc_error *err);

/* As LUC_STASH, for a layer's cells, cursor and colours, but not its font. Loading into one of
 * another size keeps the cells that fit. */
LUC_API void luc_stash_text_layer(luc_stash *stash, const char *name, luc_text_layer *layer);

LUC_END_DECLS

#endif
