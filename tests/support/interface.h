/* A player in front of an engine whose ticks the test runs by hand, from inside the game's start.
 */
#ifndef TESTS_INTERFACE_H
#define TESTS_INTERFACE_H

#include <lucero/lucero.h>

#include <string.h>

#include "support/machine.h"
#include "support/scene.h"
#include "ui/menu.h"

typedef enum test_device {
    PAD,
    KEYBOARD,
    MOUSE,
    FINGER,
    DEVICE_COUNT
} test_device;

static const luc_size test_sizes[] = {{640, 480}, {320, 240}};

static test_machine machine;
static luc_engine *engine;
static luc_ui *ui;
static test_device device;
static void (*each_tick)(void); /* Stands for the game's update. May be NULL. */
static void (*test_body)(void);
static bool (*inner_start)(luc_engine *engine, void *user, luc_error *err);

static inline void feed(luc_event event)
{
    luc_collector_feed(&engine->controls.collector, &event);
}

static inline void run_ticks(int count)
{
    while (count-- > 0) {
        luc_controls_begin_tick(&engine->controls);
        luc_controls_pass_on(&engine->controls);
        engine->tick = engine->ticks_done++;
        luc_flow_update(engine);
        luc_flow_settle(engine);
    }
}

static inline const luc_frame *paint(void)
{
    luc_canvas *screen = luc_renderer_begin(engine->renderer);
    luc_draw_clear(screen, LUC_RGB(80, 140, 70));
    luc_flow_draw(engine, screen);
    luc_prompts_draw_top(engine, screen);
    const luc_frame *frame = luc_renderer_end(engine->renderer, NULL);
    assert_non_null(frame);
    return frame;
}

static inline void set_key(luc_key key, bool down)
{
    feed((luc_event){LUC_EVENT_KEY, key, down});
}

static inline void tap_key(luc_key key)
{
    set_key(key, true);
    set_key(key, false);
    run_ticks(2);
}

static inline bool has_pointer(void)
{
    return device == MOUSE || device == FINGER;
}

/* The pad's or the keyboard's key for an action up to LUC_ACTION_X. */
static inline luc_key key_for(luc_action action)
{
    static const luc_key keys[][2] = {
        {LUC_KEY_PAD_LEFT, LUC_KEY_LEFT}, {LUC_KEY_PAD_RIGHT, LUC_KEY_RIGHT},
        {LUC_KEY_PAD_UP, LUC_KEY_UP},     {LUC_KEY_PAD_DOWN, LUC_KEY_DOWN},
        {LUC_KEY_PAD_A, LUC_KEY_ENTER},   {LUC_KEY_PAD_B, LUC_KEY_ESCAPE},
        {LUC_KEY_PAD_X, LUC_KEY_C}};
    return keys[action - LUC_ACTION_LEFT][device != PAD];
}

static inline void act(luc_action action)
{
    tap_key(key_for(action));
}

static inline luc_point middle_of(luc_rect rect)
{
    return (luc_point){rect.x + rect.width / 2, rect.y + rect.height / 2};
}

static inline void point_at(luc_point point)
{
    feed((luc_event){LUC_EVENT_MOUSE_AT, .point = point});
}

/* A mouse gets there before it presses. */
static inline void reach(luc_point point)
{
    point_at(point);
    run_ticks(device == MOUSE);
}

static inline void tap_at(luc_point point)
{
    reach(point);
    tap_key(LUC_KEY_MOUSE_LEFT);
}

static inline void drag(luc_point from, luc_point to, int lingering_ticks)
{
    reach(from);
    set_key(LUC_KEY_MOUSE_LEFT, true);
    run_ticks(1);
    for (int step = 1; step <= 4; step++) {
        point_at(
            (luc_point){from.x + (to.x - from.x) * step / 4, from.y + (to.y - from.y) * step / 4});
        run_ticks(1);
    }
    run_ticks(lingering_ticks);
    set_key(LUC_KEY_MOUSE_LEFT, false);
    run_ticks(1);
}

/* One row: a mouse has a wheel, and a finger the arrows. */
static inline void scroll(const luc_scroll_bar *bar, int32_t direction)
{
    const luc_rect rect = bar->rect;
    if (device == MOUSE) {
        feed((luc_event){LUC_EVENT_WHEEL, .point = {0, -direction}});
        run_ticks(1);
    } else {
        tap_at((luc_point){middle_of(rect).x, direction < 0 ? rect.y : rect.y + rect.height - 1});
    }
}

/* Brings an item into view, and with keys the cursor on to it. */
static inline luc_menu_row go_to(const luc_menu *menu, int32_t index)
{
    for (int tries = 0; tries < 200; tries++) {
        const luc_menu_layout layout = luc_menu_lay_out(menu);
        const luc_scroll_bar *bar = &layout.bar;
        if (has_pointer() ? index >= bar->first && index < bar->first + bar->shown
                          : menu->cursor == index)
            return luc_menu_row_of(menu, &layout, index);
        if (has_pointer())
            scroll(bar, index < bar->first ? -1 : 1);
        else
            act(index < menu->cursor ? LUC_ACTION_UP : LUC_ACTION_DOWN);
    }
    fail_msg("item %d cannot be reached", (int)index);
    return (luc_menu_row){0};
}

static inline void choose(const luc_menu *menu, int32_t index)
{
    const luc_menu_row row = go_to(menu, index);
    if (has_pointer())
        tap_at(middle_of(row.text));
    else
        act(LUC_ACTION_A);
}

static inline void go_back(luc_rect close)
{
    if (device == FINGER)
        tap_at(middle_of(close));
    else
        tap_key(device == MOUSE ? LUC_KEY_MOUSE_RIGHT : key_for(LUC_ACTION_B));
}

static inline void assert_on_screen(luc_rect rect)
{
    assert_true(luc_rect_contains((luc_rect){0, 0, ui->screen.width, ui->screen.height}, rect));
}

static inline bool start_body(luc_engine *started, void *user, luc_error *err)
{
    engine = started;
    if (inner_start && !inner_start(engine, user, err))
        return false;
    ui = luc_engine_ui(engine);
    each_tick = NULL;
    feed((luc_event){LUC_EVENT_PAD_ADDED});
    luc_flow_settle(engine);
    test_body();
    luc_engine_quit(engine, 0);
    return true;
}

static inline void update_game(luc_engine *updated, void *user)
{
    (void)updated, (void)user;
    if (each_tick)
        each_tick();
}

/* `files` may be NULL. */
static inline void prepare_machine(luc_size size, const test_file *files)
{
    static const test_file none[] = {{0}};
    test_machine_init(&machine);
    machine.game.width = size.width;
    machine.game.height = size.height;
    machine.game.files = test_file_source(files ? files : none);
    machine.game.update = update_game;
    machine.game.draw = NULL;
    each_tick = NULL;
}

static inline void run_body(void (*body)(void))
{
    test_body = body;
    inner_start = machine.game.start;
    machine.game.start = start_body;
    test_heap heap = {0};
    if (!machine.allocator.resize)
        machine.allocator = test_heap_allocator(&heap);
    if (!test_machine_run(&machine))
        fail_msg("%s", machine.err.message);
    assert_int_equal(heap.live_blocks, 0);
}

static inline void with_each_device(void (*body)(void), const test_file *files)
{
    for (size_t size = 0; size < LUC_COUNT_OF(test_sizes); size++) {
        for (device = PAD; device < DEVICE_COUNT; device++) {
            prepare_machine(test_sizes[size], files);
            run_body(body);
        }
    }
}

static inline void with_keyboard(void (*body)(void), const test_file *files)
{
    device = KEYBOARD;
    prepare_machine(test_sizes[1], files);
    run_body(body);
}

/* Defines a test whose body runs with each device at each size, or just once. */
#define DEVICE_TEST(name, files)              \
    static void name##_body(void);            \
    TEST(name)                                \
    {                                         \
        with_each_device(name##_body, files); \
    }                                         \
    static void name##_body(void)
#define ENGINE_TEST(name, files)           \
    static void name##_body(void);         \
    TEST(name)                             \
    {                                      \
        with_keyboard(name##_body, files); \
    }                                      \
    static void name##_body(void)

#endif
