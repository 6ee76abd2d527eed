/* Build this with `make`, and run it from this folder with `./game`. */
#include <lucero/lucero.h>

typedef struct walker {
    const luc_sheet *hero;
    const luc_animation *walk, *stand;
    luc_action run;
    int32_t x;
    bool is_walking, faces_left;
} walker;

/* Once, as the game begins. */
static bool start(luc_engine *engine, void *user, luc_error *err)
{
    walker *game = user;
    luc_resources *resources = luc_engine_resources(engine);
    luc_resource hero;
    if (!luc_resource_load(resources, "sheet", "gfx/player.json", "pivots", &hero, err))
        return false;
    game->hero = luc_resource_get(resources, hero, "sheet", err);
    game->walk = luc_sheet_find_animation(game->hero, "walk-e", err);
    game->stand = luc_sheet_find_animation(game->hero, "stand-e", err);
    game->run = luc_action_find(luc_engine_input(engine), "run", err); /* From game.ini. */
    game->x = luc_engine_screen_size(engine).width / 2;
    return game->walk && game->stand && game->run;
}

/* 60 times a second. Everything that changes the game happens here. */
static void update(luc_engine *engine, void *user)
{
    walker *game = user;
    const luc_input *input = luc_engine_input(engine);
    const int32_t way =
        luc_action_held(input, LUC_ACTION_RIGHT) - luc_action_held(input, LUC_ACTION_LEFT);
    game->x += way * (luc_action_held(input, game->run) ? 4 : 2);
    game->is_walking = way != 0;
    if (game->is_walking)
        game->faces_left = way < 0;
}

/* Shows the game as it is now. */
static void draw(const luc_engine *engine, void *user, luc_canvas *screen)
{
    const walker *game = user;
    const luc_sprite *frame = luc_sheet_sprite_at(
        game->hero, game->is_walking ? game->walk : game->stand, luc_engine_time_ms(engine));
    const luc_style style = {.scale_x = LUC_FIXED(game->faces_left ? -2 : 2),
                             .scale_y = LUC_FIXED(2)};
    luc_draw_clear(screen, LUC_RGB(52, 104, 86));
    luc_draw_sprite(screen, frame, game->x, luc_engine_screen_size(engine).height / 2, &style);
    luc_draw_text(screen, "Hello! Left and right walk, Shift runs and Escape quits.", 8, 8,
                  LUC_WHITE);
}

/* Saves or loads all that play changes, so that F5 can store the game and F9 go back to it. */
static void keep(luc_engine *engine, void *user, luc_stash *stash)
{
    (void)engine;
    walker *game = user;
    LUC_STASH(stash, "x", &game->x);
    LUC_STASH(stash, "is_walking", &game->is_walking);
    LUC_STASH(stash, "faces_left", &game->faces_left);
}

int main(int argc, char **argv)
{
    walker state = {0};
    const luc_game game = {
        .path = ".", .start = start, .update = update, .draw = draw, .keep = keep, .user = &state};
    return luc_main(argc, argv, &game);
}
