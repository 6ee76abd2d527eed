/* Panels, menus and inventories. */
#include <stdio.h>
#include <stdlib.h>

#include "support/interface.h"
#include "ui/inventory.h"

static const char long_text[] = "An [red]extraordinarily[/] long text, señor, that goes on and on "
                                "past any edge of any screen at all";

static luc_menu *menu;
static luc_inventory *bag;
static int counts[LUC_UI_CANCELLED + 1];

static void update_widget(void)
{
    counts[menu ? luc_menu_update(menu) : luc_inventory_update(bag)]++;
}

static void begin(void)
{
    memset(counts, 0, sizeof counts);
    each_tick = update_widget;
    run_ticks(1);
}

static void end(void)
{
    luc_menu_destroy(menu);
    luc_inventory_destroy(bag);
    menu = NULL;
    bag = NULL;
}

static void add(luc_menu_item item)
{
    if (!menu)
        menu = luc_menu_create(ui, NULL);
    assert_true(luc_menu_add(menu, &item, NULL));
}

static int32_t value_of(int32_t index)
{
    return luc_menu_item_at(menu, index)->value;
}

static void assert_counts(int chosen, int changed, int cancelled)
{
    assert_int_equal(counts[LUC_UI_CHOSEN], chosen);
    assert_int_equal(counts[LUC_UI_CHANGED], changed);
    assert_int_equal(counts[LUC_UI_CANCELLED], cancelled);
}

static const char *const sizes[] = {"Small", "Medium", "Large", NULL};

DEVICE_TEST(every_kind_of_item_can_be_worked, NULL)
{
    add((luc_menu_item){"Heading", LUC_MENU_LABEL});
    add((luc_menu_item){"Go"});
    add((luc_menu_item){"Locked", .is_disabled = true});
    add((luc_menu_item){"Hints", LUC_MENU_TOGGLE});
    add((luc_menu_item){"Size", LUC_MENU_CHOICE, .choices = sizes});
    add((luc_menu_item){"Speed", LUC_MENU_SLIDER, 0, -10, 11, 2});
    begin();
    assert_int_equal(luc_menu_cursor(menu), 1);
    choose(menu, 3);
    assert_int_equal(value_of(3), 1);

    const luc_rect arrows = go_to(menu, 4).control;
    if (has_pointer())
        tap_at((luc_point){arrows.x, arrows.y});
    else
        act(LUC_ACTION_LEFT);
    assert_int_equal(value_of(4), 2);
    choose(menu, 4);
    assert_int_equal(value_of(4), 0);
    assert_counts(0, 3, 0);

    const luc_rect track = go_to(menu, 5).track;
    if (has_pointer()) {
        drag(middle_of(track), (luc_point){0, 0}, 0);
        assert_int_equal(value_of(5), -10);
        tap_at((luc_point){track.x + track.width * 14 / 21, track.y});
        assert_int_equal(value_of(5), 4);
        drag(middle_of(track), (luc_point){ui->screen.width, 0}, 0);
        choose(menu, 2);
        choose(menu, 0);
        drag(middle_of(go_to(menu, 1).text), (luc_point){0, 0}, 0);
    } else {
        set_key(key_for(LUC_ACTION_RIGHT), true);
        run_ticks(20);
        assert_int_equal(value_of(5), 2);
        run_ticks(60);
        set_key(key_for(LUC_ACTION_RIGHT), false);
        act(LUC_ACTION_DOWN);
        assert_int_equal(luc_menu_cursor(menu), 1);
    }
    assert_int_equal(value_of(5), 11);
    assert_int_equal(counts[LUC_UI_CHOSEN], 0);
    choose(menu, 1);
    assert_int_equal(luc_menu_cursor(menu), 1);
    const luc_rect close = luc_menu_lay_out(menu).close;
    go_back(close);
    luc_menu_allow_cancel(menu, false);
    go_back(close);
    assert_counts(1, counts[LUC_UI_CHANGED], 1);
    end();
}

DEVICE_TEST(a_long_menu_scrolls, NULL)
{
    for (int index = 0; index < 40; index++)
        add((luc_menu_item){index % 7 ? "Item" : long_text});
    begin();
    const luc_menu_layout layout = luc_menu_lay_out(menu);
    assert_on_screen(layout.frame);
    choose(menu, 39);
    assert_int_equal(luc_menu_cursor(menu), 39);
    choose(menu, 1);
    assert_int_equal(luc_menu_cursor(menu), 1);
    if (has_pointer()) {
        const luc_point from = middle_of(layout.list), bar = middle_of(layout.bar.rect);
        drag(from, (luc_point){from.x, from.y - 3 * ui->measures.row}, 0);
        assert_int_equal(menu->first_row, 4);
        drag(bar, (luc_point){0, ui->screen.height}, 0);
        assert_int_equal(menu->first_row, 40 - layout.bar.shown);
    } else {
        tap_key(device == PAD ? LUC_KEY_PAD_RIGHT_SHOULDER : LUC_KEY_PAGE_DOWN);
        assert_int_equal(luc_menu_cursor(menu), 1 + layout.bar.shown);
        set_key(key_for(LUC_ACTION_DOWN), true);
        run_ticks(400);
        assert_int_equal(luc_menu_cursor(menu), 39);
    }
    assert_counts(2, 0, 0);
    end();
}

ENGINE_TEST(keys_scroll_through_labels, NULL)
{
    for (int index = 0; index < 61; index++)
        add((luc_menu_item){"Line", index == 30 ? LUC_MENU_BUTTON : LUC_MENU_LABEL});
    begin();
    set_key(LUC_KEY_DOWN, true);
    run_ticks(500);
    set_key(LUC_KEY_DOWN, false);
    assert_int_equal(menu->first_row, 61 - luc_menu_lay_out(menu).bar.shown);
    act(LUC_ACTION_A);
    assert_counts(0, 0, 0);
    act(LUC_ACTION_A);
    assert_counts(1, 0, 0);
    end();
}

ENGINE_TEST(a_menu_ignores_what_was_pressed_before_it_and_keeps_what_it_uses, NULL)
{
    add((luc_menu_item){"One"});
    add((luc_menu_item){"Two"});
    run_ticks(3);
    set_key(LUC_KEY_Z, true);
    set_key(LUC_KEY_DOWN, true);
    begin();
    run_ticks(60);
    assert_int_equal(luc_menu_cursor(menu), 0);
    assert_counts(0, 0, 0);
    set_key(LUC_KEY_Z, false);
    set_key(LUC_KEY_Z, true);
    for (int tick = 0; tick < 4; tick++) {
        run_ticks(1);
        assert_false(luc_action_held(luc_engine_input(engine), LUC_ACTION_A));
    }
    assert_counts(1, 0, 0);
    end();
}

ENGINE_TEST(bad_descriptions_are_refused, NULL)
{
    luc_error err;
    add((luc_menu_item){"One"});
    assert_false(luc_menu_add(menu, &(luc_menu_item){"Size", LUC_MENU_CHOICE}, &err));
    assert_contains(err.message, "'Size' needs at least one choice");
    assert_false(luc_menu_add(menu, &(luc_menu_item){"Speed", LUC_MENU_SLIDER, 0, 5, 5}, &err));
    assert_false(luc_menu_set_item(menu, 1, &(luc_menu_item){0}, &err));
    assert_true(luc_menu_set_item(menu, 0, &(luc_menu_item){.is_disabled = true}, &err));
    assert_int_equal(luc_menu_cursor(menu), -1);
    luc_menu_allow_cancel(menu, false);
    assert_false(luc_engine_show_menu(engine, menu, NULL, &err).id);
    assert_contains(err.message, "could never leave");
    assert_null(luc_inventory_create(ui, INT32_MAX, INT32_MAX, &err));
    assert_null(luc_inventory_create(ui, 0, 1, &err));
    end();
}

ENGINE_TEST(texts_have_limits_singly_and_together, NULL)
{
    static char text[4098];
    memset(text, 'a', sizeof text - 1);
    luc_error err;
    add((luc_menu_item){"One"});
    assert_false(luc_menu_set_title(menu, text, &err));
    assert_contains(err.message, "at most 4096 bytes");
    assert_false(luc_menu_add(menu, &(luc_menu_item){.help = text}, &err));
    while (luc_menu_add(menu, &(luc_menu_item){text + 1}, &err))
        continue;
    assert_contains(err.message, "at most 1 MiB");
    assert_int_equal(luc_menu_count(menu), 256);
    assert_true(luc_menu_set_item(menu, 1, &(luc_menu_item){"Two"}, &err));
    assert_true(luc_menu_add(menu, &(luc_menu_item){text + 1}, &err));

    bag = luc_inventory_create(ui, 1, 1, NULL);
    assert_false(luc_inventory_define(bag, &(luc_item){"map", .description = text}, &err));
    assert_true(luc_inventory_define(bag, &(luc_item){"Poción"}, &err));
    assert_int_equal(luc_inventory_add(bag, "POCIÓN", 1), 1);
    end();
}

static void fill_bag(int32_t columns, int32_t rows)
{
    bag = luc_inventory_create(ui, columns, rows, NULL);
    assert_true(luc_inventory_define(bag, &(luc_item){"apple", .stack_limit = 5}, NULL));
    assert_true(luc_inventory_define(bag, &(luc_item){"key", long_text, long_text, NULL, 1}, NULL));
    luc_inventory_add(bag, "Apple", 7);
    luc_inventory_add(bag, "key", 1);
}

static void assert_slots(const char *wanted)
{
    char got[64] = "";
    for (int32_t slot = 0, count; slot < 4; slot++) {
        const luc_item *item = luc_inventory_slot(bag, slot, &count);
        snprintf(got + strlen(got), 16, "%c%d ", item ? item->name[0] : '-', (int)count);
    }
    assert_string_equal(got, wanted);
}

ENGINE_TEST(items_stack_up_to_their_limit, NULL)
{
    fill_bag(2, 2);
    assert_slots("a5 a2 k1 -0 ");
    assert_int_equal(luc_inventory_room(bag, "apple"), 8);
    assert_int_equal(luc_inventory_add(bag, "apple", INT32_MAX), 8);
    assert_int_equal(luc_inventory_add(bag, "key", 1), 0);
    luc_inventory_set_cursor(bag, 1);
    assert_int_equal(luc_inventory_remove(bag, "apple", 7), 7);
    assert_slots("a5 -0 k1 a3 ");
    assert_int_equal(luc_inventory_add(bag, "apple", 1), 1);
    luc_inventory_move(bag, 0, 3);
    assert_slots("a4 -0 k1 a5 ");
    assert_int_equal(luc_inventory_remove(bag, "apple", 100), 9);
    assert_int_equal(luc_inventory_add(bag, "apple", INT32_MIN), 0);
    assert_int_equal(luc_inventory_add(bag, "pear", 1), 0);
    assert_int_equal(luc_inventory_remove(bag, "pear", 1), 0);
    assert_slots("-0 -0 k1 -0 ");
    luc_error err;
    assert_null(luc_inventory_find(bag, "aple", &err));
    assert_contains(err.message, "did you mean 'apple'");
    end();
}

static luc_point slot_at(int32_t slot)
{
    const luc_inventory_layout layout = luc_inventory_lay_out(bag);
    return middle_of(luc_inventory_cell(&layout, slot));
}

static void walk_to(int32_t slot)
{
    const int32_t columns = luc_inventory_lay_out(bag).columns;
    for (int tries = 0; tries < 100 && bag->cursor != slot; tries++)
        act(bag->cursor / columns != slot / columns ? LUC_ACTION_UP : LUC_ACTION_RIGHT);
}

static void carry(int32_t from, int32_t to)
{
    if (has_pointer()) {
        drag(slot_at(from), slot_at(to), 0);
        return;
    }
    walk_to(from);
    act(LUC_ACTION_X);
    walk_to(to);
    act(LUC_ACTION_A);
}

DEVICE_TEST(items_are_moved_and_used, NULL)
{
    fill_bag(20, 8);
    begin();
    const luc_inventory_layout layout = luc_inventory_lay_out(bag);
    assert_on_screen(layout.frame);
    carry(2, 0);
    assert_slots("k1 a2 a5 -0 ");
    carry(2, 1);
    assert_slots("k1 a5 a2 -0 ");
    carry(2, 3);
    assert_slots("k1 a5 -0 a2 ");
    assert_counts(0, 3, 0);

    if (has_pointer()) {
        drag(slot_at(1), (luc_point){0, slot_at(1).y}, 0);
        tap_at(slot_at(2));
        tap_at(slot_at(2));
        tap_at(slot_at(3));
        assert_int_equal(counts[LUC_UI_CHOSEN], device == MOUSE);
        if (device == FINGER)
            tap_at(slot_at(3));
    } else {
        act(LUC_ACTION_X);
        act(LUC_ACTION_LEFT);
        act(LUC_ACTION_B);
        act(LUC_ACTION_A);
        act(LUC_ACTION_RIGHT);
        act(LUC_ACTION_A);
    }
    assert_int_equal(luc_inventory_cursor(bag), 3);
    assert_slots("k1 a5 -0 a2 ");
    assert_counts(1, 3, 0);

    if (has_pointer()) {
        reach(slot_at(0));
        set_key(LUC_KEY_MOUSE_LEFT, true);
        run_ticks(1);
        point_at((luc_point){0, ui->screen.height});
        run_ticks(200);
        point_at(slot_at(159));
        set_key(LUC_KEY_MOUSE_LEFT, false);
        run_ticks(1);
        scroll(&layout.bar, -1);
        assert_int_equal(bag->first_row, layout.bar.total - layout.bar.shown - 1);
    } else {
        carry(0, 159);
    }
    assert_string_equal(luc_inventory_slot(bag, 159, NULL)->name, "key");
    go_back(layout.close);
    assert_counts(1, 4, 1);
    end();
}

static luc_random chance;

static int32_t up_to(int32_t most)
{
    return luc_random_range(&chance, 0, most);
}

static void mash(void)
{
    static const luc_key keys[] = {LUC_KEY_LEFT,       LUC_KEY_RIGHT,     LUC_KEY_UP,
                                   LUC_KEY_DOWN,       LUC_KEY_PAGE_DOWN, LUC_KEY_PAGE_UP,
                                   LUC_KEY_Z,          LUC_KEY_X,         LUC_KEY_C,
                                   LUC_KEY_MOUSE_LEFT, LUC_KEY_MOUSE_LEFT};
    set_key(keys[up_to(LUC_COUNT_OF(keys) - 1)], up_to(1));
    if (up_to(2) == 0)
        point_at((luc_point){up_to(ui->screen.width), up_to(ui->screen.height)});
    if (up_to(20) == 0)
        feed((luc_event){LUC_EVENT_WHEEL, .point = {0, (int32_t)luc_random_next(&chance)}});
    run_ticks(1);
}

/* Nothing but a lifted stack lies outside the frame. */
static void assert_drawn_within(luc_rect frame)
{
    luc_canvas *canvas = test_canvas(engine->ctx, ui->screen.width, ui->screen.height);
    if (menu)
        luc_draw_menu(canvas, menu);
    else
        luc_draw_inventory(canvas, bag);
    luc_fill_rect(canvas, frame, LUC_BLACK);
    const luc_bitmap bitmap = luc_canvas_bitmap(canvas);
    static const luc_pixel black[640];
    for (int32_t y = 0; y < bitmap.height && (menu || bag->lifted < 0); y++)
        assert_false(memcmp(bitmap.pixels + (size_t)y * bitmap.stride_bytes / sizeof *black, black,
                            (size_t)bitmap.width * sizeof *black));
    luc_canvas_destroy(canvas);
}

static void make_random_menu(const luc_ui_place *place)
{
    static const char *const texts[] = {NULL, "Go", "Two\nlines", "Something longer", long_text};
    static const char *const long_choices[] = {long_text, "", NULL};
    menu = luc_menu_create(ui, NULL);
    luc_menu_set_title(menu, texts[up_to(4)], NULL);
    luc_menu_allow_cancel(menu, up_to(1));
    luc_menu_place(menu, place);
    for (int32_t count = up_to(up_to(40)); count > 0; count--)
        add((luc_menu_item){texts[up_to(4)], (luc_menu_kind)up_to(LUC_MENU_LABEL), up_to(9),
                            up_to(3) ? 0 : INT32_MIN, up_to(3) ? 9 : INT32_MAX, up_to(3),
                            up_to(5) == 0, up_to(3) ? sizes : long_choices, texts[up_to(up_to(4))],
                            texts[up_to(up_to(4))]});
}

static void try_at_random(void)
{
    const char *wanted = getenv("LUCERO_FUZZ_CASES");
    const bool is_roomy = ui->screen.width >= 320;
    for (long seed = wanted ? strtol(wanted, NULL, 10) : 24; seed > 0; seed--) {
        chance.state = (uint64_t)seed;
        luc_ui_set_theme(ui,
                         &(luc_theme){.scale = is_roomy ? up_to(ui->measures.unit) : up_to(70)});
        const luc_ui_place place = {{up_to(2000) - 700, (int32_t)luc_random_next(&chance)},
                                    (luc_align)up_to(2),
                                    (luc_align)up_to(2)};
        if (seed % 2) {
            make_random_menu(up_to(1) ? &place : NULL);
        } else {
            fill_bag(3 + up_to(20), 1 + up_to(12));
            luc_inventory_place(bag, up_to(1) ? &place : NULL);
        }
        begin();
        for (int tick = 0; tick < 150; tick++) {
            mash();
            assert_true(!menu || menu->cursor < 0 || luc_menu_can_select(menu, menu->cursor));
            assert_true(menu || (luc_inventory_count(bag, "apple") == 7 &&
                                 luc_inventory_count(bag, "key") == 1 && bag->cursor >= 0 &&
                                 bag->cursor < bag->slot_count));
        }
        const luc_rect frame =
            menu ? luc_menu_lay_out(menu).frame : luc_inventory_lay_out(bag).frame;
        if (is_roomy)
            assert_on_screen(frame);
        assert_drawn_within(is_roomy ? frame : (luc_rect){0, 0, 640, 480});
        end();
    }
}

TEST(random_widgets_stay_on_the_screen_and_lose_nothing)
{
    static const luc_size screens[] = {{640, 480}, {320, 240}, {40, 9}, {1, 1}};
    for (size_t index = 0; index < LUC_COUNT_OF(screens); index++) {
        prepare_machine(screens[index], NULL);
        run_body(try_at_random);
    }
}

enum {
    ART_WIDTH = 11,
    ART_HEIGHT = 9
};

/* Every texel differs from the rest, and the top row is clear. */
static luc_color texel_at(int32_t x, int32_t y)
{
    return y == 0 ? 0 : LUC_RGB(20 * x + 20, 24 * y, 128);
}

static luc_sprite *make_art(luc_context *ctx, luc_error *err)
{
    uint8_t rgba[ART_HEIGHT][ART_WIDTH][4];
    for (int32_t index = 0; index < ART_WIDTH * ART_HEIGHT; index++) {
        const luc_color color = texel_at(index % ART_WIDTH, index / ART_WIDTH);
        memcpy(rgba[index / ART_WIDTH][index % ART_WIDTH],
               (uint8_t[]){(uint8_t)(color >> 16), (uint8_t)(color >> 8), (uint8_t)color,
                           (uint8_t)(color >> 24)},
               4);
    }
    return luc_sprite_create(ctx, &(luc_image){(const uint8_t *)rgba, ART_WIDTH, ART_HEIGHT},
                             &(luc_sprite_desc){.origin = {5, 7}}, err);
}

/* Which column or row of the art lands on a pixel. */
static int32_t source_of(int32_t at, int32_t length, int32_t art, int32_t before, int32_t after,
                         bool is_tiled)
{
    const int32_t middle = art - before - after, room = length - before - after;
    if (at < (room < 0 ? length * before / (before + after) : before))
        return at;
    if (room < 0 || at >= length - after)
        return art - (length - at);
    const int32_t step = middle * LUC_FIXED_ONE / room;
    return before + (is_tiled ? (at - before) % middle : ((at - before) * step + step / 2) >> 16);
}

static void check_panel(luc_canvas *canvas, const luc_panel *panel, luc_rect rect, bool is_tiled)
{
    luc_draw_clear(canvas, LUC_BLACK);
    luc_draw_panel(canvas, panel, rect);
    const luc_bitmap bitmap = luc_canvas_bitmap(canvas);
    for (int32_t y = 0; y < bitmap.height; y++) {
        for (int32_t x = 0; x < bitmap.width; x++) {
            const luc_color color =
                luc_rect_has(rect, (luc_point){x, y})
                    ? texel_at(source_of(x - rect.x, rect.width, ART_WIDTH, 3, 5, is_tiled),
                               source_of(y - rect.y, rect.height, ART_HEIGHT, 4, 3, is_tiled))
                    : 0;
            if (test_pixel(bitmap, x, y) != luc_color_to_pixel(color))
                fail_msg("%dx%d differs at %d,%d", (int)rect.width, (int)rect.height, (int)x,
                         (int)y);
        }
    }
}

TEST(panels_fill_any_size_exactly)
{
    FOR_EACH_TIER(cpu) {
        luc_context *ctx = test_context(cpu);
        luc_sprite *art = make_art(ctx, NULL);
        luc_canvas *canvas = test_canvas(ctx, 150, 20);
        for (int is_tiled = 0; is_tiled < 2; is_tiled++) {
            luc_panel *panel =
                luc_panel_create(ctx, art, &(luc_panel_desc){3, 4, 5, 3, is_tiled}, NULL);
            for (int32_t side = 0; side < 18; side++)
                check_panel(canvas, panel, (luc_rect){2, 1, side, side * 7 % 18}, is_tiled);
            check_panel(canvas, panel, (luc_rect){1, -3, 147, 21}, is_tiled);
            check_panel(canvas, panel, (luc_rect){-490, -461, 633, 479}, is_tiled);
            luc_draw_panel(canvas, panel, (luc_rect){INT32_MIN, -9, INT32_MAX, INT32_MAX});
            luc_draw_panel(canvas, panel, (luc_rect){-(1 << 30), 9, INT32_MAX, INT32_MAX});
            luc_panel_destroy(panel);
        }
        luc_error err;
        assert_null(luc_panel_create(ctx, art, &(luc_panel_desc){6, 1, 5, 1}, &err));
        assert_contains(err.message, "do not fit a panel's picture of 11x9");
        luc_canvas_destroy(canvas);
        luc_sprite_destroy(art);
        luc_context_destroy(ctx);
    }
}

static bool attempt_widgets(luc_context *ctx, void *user, luc_error *err)
{
    (void)user;
    luc_ui bare = {.ctx = ctx, .screen = {320, 240}};
    luc_ui_set_theme(&bare, NULL);
    luc_sprite *art = make_art(ctx, err);
    luc_panel *panel = art ? luc_panel_create(ctx, art, NULL, err) : NULL;
    menu = panel ? luc_menu_create(&bare, err) : NULL;
    bag = menu ? luc_inventory_create(&bare, 2, 2, err) : NULL;
    bool has_worked =
        bag && luc_menu_set_title(menu, "Title", err) &&
        luc_menu_add(menu, &(luc_menu_item){"Size", LUC_MENU_CHOICE, .choices = sizes}, err) &&
        luc_menu_set_item(menu, 0, luc_menu_item_at(menu, 0), err) &&
        luc_inventory_set_title(bag, "Bag", err) &&
        luc_inventory_define(bag, &(luc_item){"key"}, err) &&
        luc_inventory_define(bag, luc_inventory_find(bag, "key", NULL), err);
    for (int count = 0; count < 20 && has_worked; count++)
        has_worked = luc_menu_add(menu, luc_menu_item_at(menu, 0), err);
    end();
    luc_panel_destroy(panel);
    luc_sprite_destroy(art);
    return has_worked;
}

TEST(widgets_survive_each_allocation_failing)
{
    test_each_allocation_failing(NULL, attempt_widgets, NULL);
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(every_kind_of_item_can_be_worked),
        cmocka_unit_test(a_long_menu_scrolls),
        cmocka_unit_test(keys_scroll_through_labels),
        cmocka_unit_test(a_menu_ignores_what_was_pressed_before_it_and_keeps_what_it_uses),
        cmocka_unit_test(bad_descriptions_are_refused),
        cmocka_unit_test(texts_have_limits_singly_and_together),
        cmocka_unit_test(items_stack_up_to_their_limit),
        cmocka_unit_test(items_are_moved_and_used),
        cmocka_unit_test(random_widgets_stay_on_the_screen_and_lose_nothing),
        cmocka_unit_test(panels_fill_any_size_exactly),
        cmocka_unit_test(widgets_survive_each_allocation_failing),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
