/* Pictures of every widget. LUCERO_UPDATE_GOLDEN=1 writes them anew. */
#include <stdlib.h>

#include "support/interface.h"

static luc_canvas *sheet;
static size_t shot_count;

static void shoot(void)
{
    const luc_bitmap frame = paint()->bitmap;
    const luc_bitmap all = luc_canvas_bitmap(sheet);
    const size_t x = shot_count % 2 * (size_t)frame.width,
                 top = shot_count / 2 * (size_t)frame.height;
    for (size_t y = 0; y < (size_t)frame.height; y++)
        memcpy(luc_canvas_edit(sheet) + (top + y) * all.stride_bytes / sizeof(luc_pixel) + x,
               frame.pixels + y * frame.stride_bytes / sizeof(luc_pixel),
               (size_t)frame.width * sizeof(luc_pixel));
    shot_count++;
}

static void shoot_and_close(void)
{
    shoot();
    luc_engine_pop_all_states(engine, NULL);
    run_ticks(1);
}

/* Rings round a speckled middle. */
static luc_sprite *make_art(luc_color color)
{
    luc_canvas *canvas = test_canvas(engine->ctx, 16, 16);
    luc_fill_circle(canvas, (luc_point){8, 8}, 7, color);
    luc_fill_circle(canvas, (luc_point){8, 8}, 5, LUC_RGB(72, 44, 24));
    luc_draw_pixel(canvas, 8, 8, LUC_RGB(104, 68, 40));
    luc_sprite *sprite =
        luc_sprite_capture(engine->ctx, canvas, &(luc_sprite_desc){.key = LUC_BLACK}, NULL);
    luc_canvas_destroy(canvas);
    return sprite;
}

static void show_menu(void)
{
    static const char *const sizes[] = {"Small", "Large", NULL};
    static const luc_menu_item items[] = {
        {"Potion", .detail = "12 gold",
         .help = "Heals a little, though it tastes of old boots and is best taken with a great "
                 "deal of water"},
        {"Elixir", .detail = "900 gold", .is_disabled = true},
        {"Wrapping", LUC_MENU_LABEL},
        {"Ribbon", LUC_MENU_TOGGLE, 1},
        {"Box", LUC_MENU_CHOICE, .choices = sizes},
        {"Tip", LUC_MENU_SLIDER, 3, 0, 10},
        {"Ask the [cyan]shopkeeper[/] about her cousin in the city"},
        {"Leave"},
    };
    luc_menu *menu = luc_menu_create(ui, NULL);
    luc_menu_set_title(menu, "Shop", NULL);
    for (size_t index = 0; index < LUC_COUNT_OF(items); index++)
        luc_menu_add(menu, &items[index], NULL);
    luc_engine_show_menu(engine, menu, NULL, NULL);
    run_ticks(1);
    shoot_and_close();
    luc_menu_destroy(menu);
}

static void show_question(const luc_sprite *portrait)
{
    static const char *const choices[] = {"Sí, claro", "Not today", NULL};
    const luc_speech speech = {"Ana",
                               "Well.\nNow.\nListen.\nBring [yellow]the\ngolden key[/] to the mill "
                               "before nightfall. ¿De acuerdo?",
                               portrait, choices};
    luc_engine_say(engine, &speech, NULL, NULL);
    run_ticks(60);
    act(LUC_ACTION_A);
    act(LUC_ACTION_A);
    shoot_and_close();
}

static void show_inventory(const luc_sprite *icon)
{
    luc_inventory *bag = luc_inventory_create(ui, 6, 4, NULL);
    luc_inventory_set_title(bag, "Bag", NULL);
    luc_inventory_define(bag,
                         &(luc_item){"Ring", NULL,
                                     "It was grandmother's, and it is [red]warm[/] to the touch.",
                                     icon, 20},
                         NULL);
    luc_inventory_define(bag, &(luc_item){"Coin", .stack_limit = LUC_MAX_STACK}, NULL);
    luc_inventory_add(bag, "Ring", 41);
    luc_inventory_add(bag, "Coin", 12345);
    luc_engine_show_inventory(engine, bag, NULL, NULL);
    run_ticks(2);
    act(LUC_ACTION_X);
    act(LUC_ACTION_DOWN);
    act(LUC_ACTION_RIGHT);
    shoot_and_close();
    luc_inventory_destroy(bag);
}

static void show_options(void)
{
    luc_engine_remap_action(engine, LUC_ACTION_B, "z", NULL);
    luc_engine_show_options(engine, NULL, NULL, NULL);
    run_ticks(2);
    shoot();
    luc_engine_set_setting(engine, "game.language", "es", NULL);
    for (int press = 0; press < 3; press++)
        act(LUC_ACTION_UP);
    act(LUC_ACTION_A);
    for (int press = 0; press < 4; press++)
        act(LUC_ACTION_DOWN);
    shoot();
    act(LUC_ACTION_A);
    shoot_and_close();
}

static void draw_sheet(void)
{
    const bool is_small = ui->screen.width < LUC_DEFAULT_WIDTH;
    const luc_size size = {2 * ui->screen.width, 4 * ui->screen.height};
    sheet = test_canvas(engine->ctx, size.width, size.height);
    shot_count = 0;
    luc_sprite *art = make_art(LUC_RGB(230, 180, 90));
    luc_panel *panel =
        luc_panel_create(engine->ctx, art, &(luc_panel_desc){7, 7, 6, 6, true}, NULL);
    show_menu();
    show_question(art);
    show_inventory(art);
    show_options();
    luc_ui_set_theme(ui, &(luc_theme){.panel = panel,
                                      .cursor = art,
                                      .highlight = LUC_RGB(130, 84, 40),
                                      .border = LUC_RGB(220, 190, 150)});
    show_menu();
    show_question(NULL);

    const test_path path = test_source_path(is_small ? "tests/golden/interface_small.png"
                                                     : "tests/golden/interface_large.png");
    const luc_bitmap got = luc_canvas_bitmap(sheet);
    luc_context *disk = test_context(LUC_CPU_AUTO);
    if (getenv("LUCERO_UPDATE_GOLDEN"))
        assert_true(luc_bitmap_save_png(disk, &got, path.text, NULL));
    luc_sprite *picture = luc_sprite_load(disk, path.text, NULL, NULL);
    luc_canvas *wanted = test_canvas(disk, size.width, size.height);
    luc_draw_sprite(wanted, picture, 0, 0, NULL);
    assert_bitmaps_equal(got, luc_canvas_bitmap(wanted), is_small);
    luc_canvas_destroy(wanted);
    luc_sprite_destroy(picture);
    luc_context_destroy(disk);
    luc_panel_destroy(panel);
    luc_sprite_destroy(art);
    luc_canvas_destroy(sheet);
}

TEST(widgets_look_as_they_did)
{
    for (size_t size = 0; size < LUC_COUNT_OF(test_sizes); size++) {
        prepare_machine(test_sizes[size], NULL);
        run_body(draw_sheet);
    }
}

int main(void)
{
    const struct CMUnitTest tests[] = {cmocka_unit_test(widgets_look_as_they_did)};
    return cmocka_run_group_tests(tests, NULL, NULL);
}
