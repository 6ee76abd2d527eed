/* A game in C for trial_test.sh. Its `start` resets nothing, and each key is another fault. */
#include <signal.h>
#include <stdio.h>
#include <stdlib.h>

#include <lucero/lucero.h>

static int32_t tick_count, draw_count;
static bool counts_draws;

static void update(luc_engine *engine, void *user)
{
    (void)user;
    const luc_input *input = luc_engine_input(engine);
    tick_count++;
    counts_draws |= luc_key_pressed(input, LUC_KEY_D);
    if (luc_key_pressed(input, LUC_KEY_P))
        puts("not ok 9 - <&\x01\xFF]]>");
    if (luc_key_pressed(input, LUC_KEY_K))
        raise(SIGKILL);
    if (luc_key_pressed(input, LUC_KEY_E))
        _Exit(0);
    if (luc_key_pressed(input, LUC_KEY_S))
        raise(SIGALRM);
}

static void draw(const luc_engine *engine, void *user, luc_canvas *screen)
{
    (void)engine;
    (void)user;
    draw_count += counts_draws;
    luc_draw_pixel(screen, draw_count, 0, LUC_WHITE);
}

static void keep(luc_engine *engine, void *user, luc_stash *stash)
{
    (void)engine;
    (void)user;
    LUC_STASH(stash, "ticks", &tick_count);
    LUC_STASH(stash, "draws", &draw_count);
}

int main(int argc, char **argv)
{
    const luc_game game = {.width = 16,
                           .height = 16,
                           .update = update,
                           .draw = draw,
                           .keep = getenv("FAULTY_KEEPS_NOTHING") ? NULL : keep};
    return luc_main(argc, argv, &game);
}
