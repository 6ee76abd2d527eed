/* A hero who walks with a torch, and whose free hand follows the pointer. Space waves.
 *
 *     figure assets/models */
#include <stdio.h>

#include <lucero/lucero.h>

enum {
    PIXELS_PER_UNIT = 240,
    TICK_US = 1000000 / 60
};

typedef struct game {
    luc_model *model, *torch;
    luc_figure *hero;
    int32_t walk, wave, hand;
} game;

static bool start(luc_engine *engine, void *user, luc_error *err)
{
    game *own = user;
    luc_context *ctx = luc_engine_context(engine);
    if (!(own->model = luc_model_load(ctx, "hero.glb", NULL, err)) ||
        !(own->torch = luc_model_load(ctx, "torch.glb", NULL, err)) ||
        !(own->hero = luc_figure_create(ctx, own->model, err)) ||
        (own->walk = luc_model_find_clip(own->model, "walk", err)) < 0 ||
        (own->wave = luc_model_find_clip(own->model, "wave", err)) < 0 ||
        (own->hand = luc_model_find_bone(own->model, "Hand.L", err)) < 0)
        return false;
    luc_figure_play(own->hero, own->walk, NULL);
    const int32_t grip = luc_model_find_bone(own->model, "Grip.R", err);
    return grip >= 0 && luc_figure_hold(own->hero, grip, own->torch, NULL, err);
}

static void update(luc_engine *engine, void *user)
{
    const game *own = user;
    const luc_input *input = luc_engine_input(engine);
    if (luc_key_pressed(input, LUC_KEY_SPACE))
        luc_figure_play(own->hero, own->wave, &(luc_clip_desc){.once = true, .fade_ms = 200});
    if (luc_figure_is_done(own->hero))
        luc_figure_play(own->hero, own->walk, &(luc_clip_desc){.fade_ms = 200});

    const luc_point mouse = luc_input_mouse(input);
    const luc_reach_desc reach = {.target = {LUC_FIXED(mouse.x - 320) / PIXELS_PER_UNIT,
                                             LUC_FIXED(420 - mouse.y) / PIXELS_PER_UNIT,
                                             LUC_FIXED(0.25)},
                                  .has_pole = true,
                                  .pole = LUC_VECTOR(1, 0, -1),
                                  .fade_ms = 300};
    luc_figure_reach(own->hero, own->hand, &reach, NULL);
    luc_figure_advance(own->hero, TICK_US);
}

static void draw(const luc_engine *engine, void *user, luc_canvas *screen)
{
    (void)engine;
    const game *own = user;
    const luc_eye eye = {.position = LUC_VECTOR(0, 0.75, 3),
                         .target = LUC_VECTOR(0, 0.75, 0),
                         .pixels_per_unit = LUC_FIXED(PIXELS_PER_UNIT)};
    luc_draw_clear(screen, LUC_RGB(40, 50, 70));
    luc_pass_begin(screen, &(luc_pass_desc){.eye = eye});
    luc_draw_figure(screen, own->hero);
    luc_pass_end(screen, NULL);
}

static void stop(luc_engine *engine, void *user)
{
    (void)engine;
    const game *own = user;
    luc_figure_destroy(own->hero);
    luc_model_destroy(own->torch);
    luc_model_destroy(own->model);
}

int main(int argc, char **argv)
{
    if (argc < 2) {
        fputs("usage: figure FOLDER [FLAG]...\n", stderr);
        return 2;
    }
    game own = {0};
    const luc_game callbacks = {.title = "Figure",
                                .start = start,
                                .update = update,
                                .draw = draw,
                                .stop = stop,
                                .user = &own,
                                .path = argv[1]};
    argv[1] = argv[0];
    return luc_main(argc - 1, argv + 1, &callbacks);
}
