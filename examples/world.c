/* Walks about any map that is drawn for a world: world MAP.tmx [FLAG]... The arrows steer each
 * object of the class Player, the "a" action jumps, and touching a Coin takes it. */
#include <stdio.h>

#include <lucero/lucero.h>

typedef struct game {
    const char *map_path;
    luc_engine *engine;
    luc_map *map;
    luc_world *world;
    int coins;
} game;

static void spawn_player(luc_world *world, luc_entity self)
{
    luc_camera_follow(world, self, 0);
}

static void steer_player(luc_world *world, luc_entity self)
{
    const game *own = luc_world_get_info(world)->user;
    const luc_input *input = luc_engine_input(own->engine);
    luc_entity_walk(world, self, luc_action_axis(input, LUC_ACTION_LEFT, LUC_ACTION_RIGHT),
                    luc_action_axis(input, LUC_ACTION_UP, LUC_ACTION_DOWN));
    luc_entity_hold_jump(world, self, luc_action_held(input, LUC_ACTION_A));
}

static void touch_player(luc_world *world, luc_entity self, luc_entity other)
{
    (void)self;
    game *own = luc_world_get_info(world)->user;
    if (luc_entity_has_tag(world, other, "Coin")) {
        luc_entity_remove(world, other);
        own->coins++;
    }
}

static void draw_player(const luc_world *world, luc_entity self, luc_canvas *canvas, luc_point feet)
{
    if (!luc_entity_get(world, self)->sheet)
        luc_fill_circle(canvas, (luc_point){feet.x, feet.y - 8}, 7, LUC_RGB(255, 200, 60));
}

static bool start(luc_engine *engine, void *user, luc_error *err)
{
    static const luc_entity_class player = {.name = "Player",
                                            .spawn = spawn_player,
                                            .update = steer_player,
                                            .touch = touch_player,
                                            .draw = draw_player};
    game *own = user;
    luc_context *ctx = luc_engine_context(engine);
    luc_world_desc desc = luc_engine_world_desc(engine);
    desc.user = own;
    own->engine = engine;
    own->map = luc_map_load(ctx, own->map_path, NULL, err);
    own->world = own->map ? luc_world_create(ctx, own->map, &desc, err) : NULL;
    return own->world && luc_world_add_class(own->world, &player, err) &&
           luc_world_populate(own->world, err);
}

static void update(luc_engine *engine, void *user)
{
    luc_error err;
    if (!luc_world_update(((game *)user)->world, &err))
        luc_engine_fail(engine, &err);
}

static void draw(const luc_engine *engine, void *user, luc_canvas *screen)
{
    (void)engine;
    const game *own = user;
    char score[32];
    snprintf(score, sizeof score, "Coins: %d", own->coins);
    luc_draw_world(screen, own->world);
    luc_draw_text(screen, score, 8, 8, LUC_WHITE);
}

static void stop(luc_engine *engine, void *user)
{
    (void)engine;
    const game *own = user;
    printf("Coins: %d\n", own->coins);
    luc_world_destroy(own->world);
    luc_map_destroy(own->map);
}

int main(int argc, char **argv)
{
    if (argc < 2) {
        fputs("usage: world MAP.tmx [FLAG]...\n", stderr);
        return 2;
    }
    game own = {.map_path = argv[1]};
    const luc_game callbacks = {.title = "World",
                                .start = start,
                                .update = update,
                                .draw = draw,
                                .stop = stop,
                                .user = &own};
    argv[1] = argv[0];
    return luc_main(argc - 1, argv + 1, &callbacks);
}
