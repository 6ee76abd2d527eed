/* libtheora as an exported game has it: linked in, instead of loaded at run time. */
#include "formats/video/theora_library.h"

/* Debian's archive can draw its motion vectors with cairo, if it is asked to. It never is, so these
 * stand in for a library that is larger than the whole engine. */
#define CAIRO_FUNCTIONS(F)            \
    F(cairo_create)                   \
    F(cairo_destroy)                  \
    F(cairo_fill)                     \
    F(cairo_image_surface_create)     \
    F(cairo_image_surface_get_data)   \
    F(cairo_image_surface_get_stride) \
    F(cairo_line_to)                  \
    F(cairo_move_to)                  \
    F(cairo_rectangle)                \
    F(cairo_select_font_face)         \
    F(cairo_set_font_size)            \
    F(cairo_set_line_cap)             \
    F(cairo_set_line_join)            \
    F(cairo_set_line_width)           \
    F(cairo_set_source_rgb)           \
    F(cairo_set_source_rgba)          \
    F(cairo_show_text)                \
    F(cairo_stroke)                   \
    F(cairo_stroke_preserve)          \
    F(cairo_surface_destroy)          \
    F(cairo_text_extents)             \
    F(cairo_text_path)

static void never_called(void)
{
    __builtin_trap();
}

#define STAND_IN(name) void name(void) __attribute__((weak, alias("never_called")));
CAIRO_FUNCTIONS(STAND_IN)

void luc_linked_theora(luc_theora_library *library)
{
#define TAKE(name) library->name = name;
    LUC_THEORA_FUNCTIONS(TAKE)
}
