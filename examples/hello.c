/* A ball that the arrow keys move. Build it with
 *   cc hello.c $(pkg-config --cflags --libs lucero) -o hello */
#include <lucero/lucero.h>

static void update(luc_engine *engine, void *user)
{
    luc_point *ball = user;
    const luc_input *input = luc_engine_input(engine);
    ball->x += 4 * (luc_key_held(input, LUC_KEY_RIGHT) - luc_key_held(input, LUC_KEY_LEFT));
    ball->y += 4 * (luc_key_held(input, LUC_KEY_DOWN) - luc_key_held(input, LUC_KEY_UP));
}

static void draw(const luc_engine *engine, void *user, luc_canvas *screen)
{
    const luc_point *ball = user;
    const luc_fixed pulse = luc_fixed_sin(LUC_FIXED(luc_engine_ticks(engine) * 4 % 360));
    luc_draw_clear(screen, LUC_RGB(20, 20, 40));
    luc_fill_circle(screen, *ball, 40 + 8 * pulse / LUC_FIXED_ONE, LUC_RGBA(255, 200, 60, 64));
    luc_fill_circle(screen, *ball, 24, LUC_RGB(255, 200, 60));
    luc_draw_text(screen, "¡Hola! The arrows move, and Escape quits.", 8, 8, LUC_WHITE);
}

int main(int argc, char **argv)
{
    luc_point ball = {320, 240};
    const luc_game game = {.title = "Hello", .update = update, .draw = draw, .user = &ball};
    return luc_main(argc, argv, &game);
}
