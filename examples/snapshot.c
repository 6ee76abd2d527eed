/* A C game whose every part comes back from a snapshot. Try:
 *
 *     snapshot --frames 200 --snapshot game.snap && snapshot --resume game.snap
 *
 * A ball glides to and fro and leaves a trail, a star blinks, and "start" opens a shop. */
#include <string.h>

#include <lucero/lucero.h>

typedef struct game {
    luc_canvas *trail;
    luc_menu *shop;
    luc_fixed ball_x;
    int32_t coins, blink_ticks, title_ticks;
} game;

static void update_title(luc_engine *engine, void *user)
{
    game *own = user;
    if (++own->title_ticks == 20)
        luc_engine_pop_state(engine, NULL);
}

static void draw_title(const luc_engine *engine, void *user, luc_canvas *screen)
{
    (void)engine;
    luc_fill_rect(screen, (luc_rect){0, 60, 16 * ((game *)user)->title_ticks, 4}, LUC_WHITE);
}

static void keep_title(luc_engine *engine, void *user, luc_stash *stash)
{
    (void)engine;
    game *own = user;
    own->title_ticks = (int32_t)luc_stash_range(stash, "ticks", own->title_ticks, 0, 20);
}

static void blink(luc_engine *engine, void *user)
{
    (void)engine;
    game *own = user;
    own->blink_ticks = (own->blink_ticks + 1) % 16;
}

static void keep_blink(luc_engine *engine, void *user, luc_stash *stash)
{
    (void)engine;
    game *own = user;
    own->blink_ticks = (int32_t)luc_stash_range(stash, "ticks", own->blink_ticks, 0, 15);
}

static void earn(void *user)
{
    game *own = user;
    own->coins += own->coins < 99;
}

static void leave_shop(luc_engine *engine, void *user, luc_prompt prompt, int32_t choice)
{
    (void)engine, (void)prompt;
    if (choice == 0)
        ((game *)user)->coins = 0;
}

/* Each of these five makes a thing in play, and again as a snapshot loads. */

static bool make_state(luc_engine *engine, void *user, const char *name, luc_state *state)
{
    (void)engine;
    *state = (luc_state){.name = "title",
                         .update = update_title,
                         .draw = draw_title,
                         .keep = keep_title,
                         .user = user};
    return strcmp(name, state->name) == 0;
}

static bool make_process(luc_engine *engine, void *user, const char *name,
                         luc_process_desc *process)
{
    (void)engine;
    *process = (luc_process_desc){.name = "blink", .run = blink, .keep = keep_blink, .user = user};
    return strcmp(name, process->name) == 0;
}

static bool make_timer(luc_engine *engine, void *user, const char *name, luc_timer_desc *timer,
                       luc_stash *stash)
{
    (void)engine, (void)stash;
    *timer = (luc_timer_desc){
        .name = "wages", .ticks = 9, .times = LUC_FOREVER, .call = earn, .user = user};
    return strcmp(name, timer->name) == 0;
}

static bool make_tween(luc_engine *engine, void *user, const char *name, luc_tween_desc *tween,
                       luc_stash *stash)
{
    (void)engine, (void)stash;
    *tween = (luc_tween_desc){.name = "glide",
                              .value = &((game *)user)->ball_x,
                              .to = 300 * LUC_FIXED_ONE,
                              .ticks = 90,
                              .times = LUC_FOREVER,
                              .easing = LUC_EASE_SINE_IN_OUT,
                              .goes_back = true};
    return strcmp(name, tween->name) == 0;
}

static bool make_prompt(luc_engine *engine, void *user, const char *name, luc_prompt_loans *loans)
{
    (void)engine;
    loans->listener = (luc_prompt_listener){.name = "shop", .closed = leave_shop, .user = user};
    loans->menu = ((game *)user)->shop;
    return strcmp(name, loans->listener.name) == 0;
}

static bool start(luc_engine *engine, void *user, luc_error *err)
{
    game *own = user;
    luc_state title;
    luc_process_desc star;
    luc_timer_desc wages;
    luc_tween_desc glide;
    make_state(engine, own, "title", &title);
    make_process(engine, own, "blink", &star);
    make_timer(engine, own, "wages", &wages, NULL);
    make_tween(engine, own, "glide", &glide, NULL);
    own->trail = luc_canvas_create(luc_engine_context(engine),
                                   &(luc_canvas_desc){.width = 320, .height = 16}, err);
    own->shop = own->trail ? luc_menu_create(luc_engine_ui(engine), err) : NULL;
    return own->shop && luc_menu_add(own->shop, &(luc_menu_item){.text = "Spend it all"}, err) &&
           luc_menu_add(own->shop, &(luc_menu_item){.text = "Leave"}, err) &&
           luc_engine_push_state(engine, &title, err) &&
           luc_engine_add_process(engine, &star, err).id &&
           luc_timeline_add_timer(luc_engine_timeline(engine), &wages, err).id &&
           luc_timeline_add_tween(luc_engine_timeline(engine), &glide, err).id;
}

static void update(luc_engine *engine, void *user)
{
    game *own = user;
    const uint32_t noise = (uint32_t)luc_random_next(luc_engine_random(engine));
    luc_draw_pixel(own->trail, own->ball_x / LUC_FIXED_ONE, (int32_t)(noise % 16),
                   noise | LUC_BLACK);
    luc_prompt_loans shop = {0};
    if (luc_action_pressed(luc_engine_input(engine), LUC_ACTION_START) &&
        make_prompt(engine, own, "shop", &shop))
        luc_engine_show_menu(engine, shop.menu, &shop.listener, NULL);
}

static void draw(const luc_engine *engine, void *user, luc_canvas *screen)
{
    (void)engine;
    const game *own = user;
    luc_draw_canvas(screen, own->trail, 0, 100, NULL);
    luc_fill_rect(screen, (luc_rect){own->ball_x / LUC_FIXED_ONE, 104, 8, 8}, LUC_RGB(255, 80, 80));
    luc_fill_rect(screen, (luc_rect){4, 4, 2 * own->coins, 6}, LUC_RGB(255, 206, 99));
    if (own->blink_ticks < 8)
        luc_fill_rect(screen, (luc_rect){300, 20, 3, 3}, LUC_WHITE);
}

static void keep(luc_engine *engine, void *user, luc_stash *stash)
{
    (void)engine;
    game *own = user;
    LUC_STASH(stash, "ball_x", &own->ball_x);
    own->coins = (int32_t)luc_stash_range(stash, "coins", own->coins, 0, 99);
    luc_stash_canvas(stash, "trail", own->trail);
    luc_stash_menu(stash, "shop", own->shop);
}

static void stop(luc_engine *engine, void *user)
{
    (void)engine;
    game *own = user;
    luc_menu_destroy(own->shop);
    luc_canvas_destroy(own->trail);
}

int main(int argc, char **argv)
{
    game own = {0};
    const luc_game desc = {
        .title = "Snapshot",
        .width = 320,
        .height = 240,
        .start = start,
        .update = update,
        .draw = draw,
        .stop = stop,
        .user = &own,
        .keep = keep,
        .revive_state = make_state,
        .revive_process = make_process,
        .revive_timer = make_timer,
        .revive_tween = make_tween,
        .revive_prompt = make_prompt,
    };
    return luc_main(argc, argv, &desc);
}
