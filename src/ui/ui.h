/* What widgets share: the theme, the measures that follow from it, and the parts they are drawn
 * of. */
#ifndef LUC_UI_UI_H
#define LUC_UI_UI_H

#include <lucero/draw.h>
#include <lucero/ui.h>

#include "base/rect.h"

/* In pixels. */
typedef struct luc_ui_measures {
    int32_t unit;   /* The thickness of a line: 1 at 320x240, and 2 at 640x480. */
    int32_t gap;    /* Between neighbours. */
    int32_t line;   /* The height of a line of text. */
    int32_t letter; /* The width of a digit. */
    int32_t row;    /* The height of something to tap. */
    int32_t inset;  /* From a frame's edge to its contents. */
    luc_size cursor;
} luc_ui_measures;

struct luc_ui {
    luc_context *ctx;
    struct luc_controls *controls;
    luc_mixer *mixer; /* May be NULL. */
    const uint64_t *tick;
    luc_size screen;

    luc_theme theme;
    uint32_t theme_version; /* Never 0. */
    luc_text_style style;
    luc_ui_measures measures;
};

static inline bool luc_rect_has(luc_rect rect, luc_point point)
{
    return point.x >= rect.x && point.x - rect.x < rect.width && point.y >= rect.y &&
           point.y - rect.y < rect.height;
}

static inline luc_rect luc_rect_shrink(luc_rect rect, int32_t by)
{
    return (luc_rect){rect.x + by, rect.y + by, rect.width - 2 * by, rect.height - 2 * by};
}

/* In theme.c */

void luc_ui_play(const luc_ui *ui, luc_sound *sound);
/* The part of the screen that widgets keep to. */
luc_rect luc_ui_area(const luc_ui *ui);
/* Where something of that size, which fits in `area`, lies. */
luc_rect luc_ui_position(luc_rect area, luc_size size, const luc_ui_place *place);
luc_ui_place luc_ui_middle(const luc_ui *ui);

/* In texts.c. Any of these texts may be NULL. */

/* Adds the room that a text needs to a sum. It fails for one that is too long for a widget. */
bool luc_ui_count_text(size_t *size_bytes, const char *text, luc_error *err);
/* Copies it to such room, and steps past the copy. */
const char *luc_ui_pack_text(char **room, const char *text);
/* Replaces a text of the context's with a copy of another, or with NULL if that is empty. */
bool luc_ui_keep_text(luc_context *ctx, char **kept, const char *text, luc_error *err);

/* In parts.c */

typedef enum luc_arrow {
    LUC_ARROW_LEFT,
    LUC_ARROW_RIGHT,
    LUC_ARROW_UP,
    LUC_ARROW_DOWN
} luc_arrow;

/* Never more than the screen's. */
int32_t luc_ui_text_width(const luc_ui *ui, const char *text);
/* Wraps a text in at most so many lines, and ends it with an ellipsis if it has more. */
void luc_ui_draw_lines(luc_canvas *canvas, const luc_ui *ui, const char *text, luc_rect box,
                       int32_t line_count, luc_color color);
/* The same for one line, halfway down its box, which is cut between any two letters. */
void luc_ui_draw_line(luc_canvas *canvas, const luc_ui *ui, const char *text, luc_rect box,
                      luc_align align, luc_color color);
/* The characters that typing a line shows, with the spaces at which it wraps. */
uint32_t luc_ui_count_characters(const luc_ui *ui, const luc_text_line *line);
/* These two are centred in the box. A picture shrinks to fit it, or grows by whole times. */
void luc_ui_draw_arrow(luc_canvas *canvas, const luc_ui *ui, luc_rect box, luc_arrow arrow,
                       luc_color color);
void luc_ui_draw_picture(luc_canvas *canvas, const luc_sprite *sprite, luc_rect box,
                         uint8_t transparency);
/* A rectangle without its very corners. */
void luc_ui_fill_rounded(luc_canvas *canvas, const luc_ui *ui, luc_rect rect, luc_color color);
/* The title, the rule under it and, unless `close` is empty, the cross that cancels. */
void luc_ui_draw_header(luc_canvas *canvas, const luc_ui *ui, const char *title, luc_rect header,
                        luc_rect close);
void luc_ui_draw_rule(luc_canvas *canvas, const luc_ui *ui, int32_t x, int32_t y, int32_t width);

#endif
