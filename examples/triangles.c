/* A turning pyramid, lit by the sun. Build it with
 *   cc triangles.c $(pkg-config --cflags --libs lucero) -o triangles */
#include <lucero/lucero.h>

static const luc_vertex vertices[] = {
    {LUC_VECTOR(0, 1, 0), .color = LUC_RGB(255, 240, 200)},
    {LUC_VECTOR(-1, -0.5, 1), .color = LUC_RGB(255, 60, 60)},
    {LUC_VECTOR(1, -0.5, 1), .color = LUC_RGB(255, 200, 60)},
    {LUC_VECTOR(1, -0.5, -1), .color = LUC_RGB(60, 220, 90)},
    {LUC_VECTOR(-1, -0.5, -1), .color = LUC_RGB(70, 120, 255)},
};

/* Each three go anticlockwise, seen from outside. */
static const uint16_t corners[] = {0, 1, 2, 0, 2, 3, 0, 3, 4, 0, 4, 1};

static void draw(const luc_engine *engine, void *user, luc_canvas *screen)
{
    (void)user;
    const luc_pass_desc desc = {.eye.position = LUC_VECTOR(0, 1.5, 3.5), .dither = true};
    const luc_vector turn = {.y = LUC_FIXED(luc_engine_ticks(engine) % 360)};
    const luc_transform turned = luc_transform_make((luc_vector){0}, turn, LUC_FIXED_ONE);
    luc_draw_clear(screen, LUC_RGB(20, 20, 40));

    luc_pass_begin(screen, &desc);
    luc_pass_set_transform(screen, &turned);
    luc_draw_vertices(screen, vertices, 5, &(luc_indices){corners, 12});
    luc_error err;
    if (!luc_pass_end(screen, &err))
        luc_draw_text(screen, err.message, 8, 8, LUC_WHITE);
}

int main(int argc, char **argv)
{
    return luc_main(argc, argv, &(luc_game){.title = "Triangles", .draw = draw});
}
