/* Dialogue, the options screen, and how prompts take turns over a game. */
#include <stdio.h>

#include "engine/screens/options_screen.h"
#include "support/disk.h"
#include "support/interface.h"
#include "ui/dialogue.h"

#define SENTENCE "¿Dónde está el [red]niño[/]? Nobody in the whole village has seen him today. "

static luc_dialogue *dialogue;
static luc_options_screen *options;
static bool is_over;
static int32_t answer;

static void update_screen(void)
{
    if (!is_over)
        is_over =
            dialogue ? luc_dialogue_update(dialogue, &answer) : luc_options_screen_update(options);
}

static void begin(void)
{
    is_over = false;
    each_tick = update_screen;
    run_ticks(1);
}

static void press_on(void)
{
    if (has_pointer())
        tap_at((luc_point){5, 5});
    else
        act(LUC_ACTION_A);
}

DEVICE_TEST(a_press_completes_a_page_and_the_next_turns_it, NULL)
{
    static const char *const choices[] = {"0", "1", "2", "3", "4", "5", "6",      "7", "8",
                                          "9", "a", "b", "c", "d", "e", SENTENCE, NULL};
    const luc_speech speech = {
        "Ana", "[/]One\n[#00ff00]Two\nThree\n[red]Fóur[/]\nFive more words\n\n\n\n\n", NULL,
        choices};
    dialogue = luc_dialogue_create(ui, &speech, NULL);
    begin();
    run_ticks(7);
    assert_int_equal(dialogue->typed_count, 6);
    press_on();
    run_ticks(100);
    assert_int_equal(dialogue->typed_count, 15);
    assert_contains(dialogue->text, "One");
    press_on();
    assert_string_equal(dialogue->text, "[#00ff00]Five more words");
    assert_true(dialogue->typed_count < 3);
    press_on();
    run_ticks(2);
    go_back((luc_rect){0});
    assert_false(is_over);
    assert_on_screen(luc_menu_lay_out(dialogue->choices).frame);
    choose(dialogue->choices, 14);
    assert_true(is_over);
    assert_int_equal(answer, 14);
    luc_dialogue_destroy(dialogue);
    dialogue = NULL;
}

ENGINE_TEST(typing_only_adds_letters_and_a_still_screen_repaints_nothing, NULL)
{
    luc_ui_set_theme(ui, &(luc_theme){.letters_per_second = 300});
    assert_true(luc_engine_say(engine, &(luc_speech){"Ana", SENTENCE SENTENCE}, NULL, NULL).id);
    assert_true(luc_engine_show_options(engine, NULL, NULL, NULL).id);
    static luc_pixel before[240][320];
    const luc_pixel paper = luc_color_to_pixel(ui->theme.background);
    for (int tick = 0; tick < 32; tick++) {
        run_ticks(1);
        const luc_frame *frame = paint();
        for (int32_t y = 140; y < 240; y++) {
            for (int32_t x = 0; x < 320; x++) {
                const luc_pixel now = test_pixel(frame->bitmap, x, y);
                if (tick > 0 && before[y][x] != paper && before[y][x] != now)
                    fail_msg("the pixel at %d,%d changed in tick %d", (int)x, (int)y, tick);
                before[y][x] = now;
            }
        }
    }
    for (int screen = 0; screen < 3; screen++) {
        run_ticks(45);
        paint();
        run_ticks(37);
        assert_int_equal(paint()->damage_count, 0);
        act(LUC_ACTION_A);
    }
}

static char story[256];
static int game_ticks;

static void note(const char *word)
{
    snprintf(story + strlen(story), sizeof story - strlen(story), "%s ", word);
}

static luc_prompt say(const char *text, bool goes_on);

static void hear_closing(luc_engine *closer, void *user, luc_prompt prompt, int32_t choice)
{
    assert_false(luc_engine_prompt_is_open(closer, prompt));
    char words[32];
    snprintf(words, sizeof words, "%u:%d", (unsigned)prompt.id, (int)choice);
    note(words);
    if (user)
        say("And more", false);
}

static luc_prompt say(const char *text, bool goes_on)
{
    const luc_prompt_listener listener = {hear_closing, goes_on ? story : NULL};
    return luc_engine_say(engine, &(luc_speech){.text = text}, &listener, NULL);
}

static void play_game(luc_engine *played, void *user)
{
    (void)user;
    const luc_input *input = luc_engine_input(played);
    game_ticks++;
    if (luc_action_pressed(input, LUC_ACTION_A)) {
        say("One", false);
        say("Two", true);
    }
    if (luc_action_held(input, LUC_ACTION_A) || luc_action_released(input, LUC_ACTION_A))
        note("jump");
}

static void hear_pause(luc_engine *paused, void *user)
{
    (void)paused, (void)user;
    note("pause");
}

static void start_story(void)
{
    story[0] = '\0';
    luc_ui_set_theme(ui, &(luc_theme){.letters_per_second = -1});
    luc_engine_push_state(engine, &(luc_state){.update = play_game, .pause = hear_pause}, NULL);
    run_ticks(1);
    game_ticks = 0;
}

ENGINE_TEST(prompts_follow_each_other_with_no_gap_and_share_no_press, NULL)
{
    start_story();
    for (int press = 0; press < 4; press++) {
        set_key(LUC_KEY_Z, true);
        run_ticks(10);
        set_key(LUC_KEY_Z, false);
        run_ticks(1);
        assert_int_equal(game_ticks, press < 3 ? 1 : 11);
    }
    assert_string_equal(story, "pause 1:-1 2:-1 3:-1 ");
    assert_int_equal(luc_engine_state_count(engine), 1);
}

ENGINE_TEST(prompts_close_however_the_states_change, NULL)
{
    start_story();
    const luc_prompt first = say("One", false), second = say("Two", false);
    luc_engine_close_prompt(engine, second);
    luc_engine_close_prompt(engine, second);
    run_ticks(1);
    luc_engine_push_state(engine, &(luc_state){0}, NULL);
    say("Over it all", false);
    run_ticks(2);
    luc_engine_close_prompt(engine, first);
    act(LUC_ACTION_A);
    assert_int_equal(luc_engine_state_count(engine), 3);
    luc_engine_pop_state(engine, NULL);
    run_ticks(2);
    assert_int_equal(luc_engine_state_count(engine), 1);
    assert_string_equal(story, "2:-1 pause 1:-1 3:-1 ");

    say("Lost", false);
    run_ticks(1);
    luc_engine_pop_all_states(engine, NULL);
    const luc_prompt kept = say("Kept", false);
    run_ticks(1);
    assert_contains(story, "4:-1");
    assert_true(luc_engine_prompt_is_open(engine, kept));
    luc_error err;
    while (luc_engine_say(engine, &(luc_speech){0}, NULL, &err).id)
        continue;
    assert_contains(err.message, "at most 256 prompts");
}

static bool start_with_options(luc_engine *started, void *user, luc_error *err)
{
    (void)user;
    return luc_engine_show_options(started, NULL, NULL, err).id;
}

TEST(escape_leaves_a_prompt_before_it_quits_the_game)
{
    const uint64_t second_ns = 1000 * TEST_MILLISECOND_NS;
    const luc_event down = {LUC_EVENT_KEY, LUC_KEY_ESCAPE, true},
                    up = {LUC_EVENT_KEY, LUC_KEY_ESCAPE};
    const test_timed_event events[] = {
        {second_ns / 4, down}, {second_ns / 4, up}, {second_ns / 2, down}, {0}};
    prepare_machine(test_sizes[1], NULL);
    machine.game.start = start_with_options;
    machine.events = events;
    machine.closing_ns = 2 * second_ns;
    assert_true(test_machine_run(&machine));
    assert_in_range(machine.now_ns, second_ns / 2, second_ns);
    assert_int_equal(machine.presents, 2);
}

static const test_file game_files[] = {{"game.ini",
                                        "[input]\njump = space, pad_a\nselect = none\n"
                                        "[options]\nhints = yes\nlives = 1\nlevel = easy\n"},
                                       {0}};

enum {
    VOLUME,
    FULLSCREEN = 3,
    FIRST_OWN
};

static void open_options(const luc_options_desc *desc)
{
    options = luc_options_screen_create(engine, desc, NULL);
    assert_non_null(options);
    begin();
}

static void assert_setting(const char *name, const char *value)
{
    assert_string_equal(luc_engine_setting(engine, name), value);
}

static const char *text_at(const luc_menu *menu, int32_t index)
{
    return luc_menu_item_at(menu, index)->text;
}

DEVICE_TEST(options_change_the_settings, game_files)
{
    open_options(&(luc_options_desc){"none", "hints, lives = 1..9, level=easy|hard"});
    const luc_menu *menu = options->menu;
    assert_on_screen(luc_menu_lay_out(menu).frame);
    const luc_rect track = go_to(menu, VOLUME).track;
    if (has_pointer())
        drag((luc_point){track.x, track.y}, middle_of(track), 0);
    for (int press = 0; press < 10 && !has_pointer(); press++)
        act(LUC_ACTION_LEFT);
    assert_setting("audio.volume", "50");
    choose(menu, FULLSCREEN);
    assert_setting("video.fullscreen", "yes");
    choose(menu, FIRST_OWN);
    assert_setting("options.hints", "no");
    choose(menu, FIRST_OWN + 2);
    assert_setting("options.level", "hard");
    luc_engine_set_setting(engine, "options.lives", "7", NULL);
    run_ticks(1);
    assert_int_equal(luc_menu_item_at(menu, FIRST_OWN + 1)->value, 7);
    assert_string_equal(text_at(menu, FIRST_OWN + 3), "Back");
    choose(menu, FIRST_OWN + 3);
    assert_true(is_over);
    luc_options_screen_destroy(options);
}

static void enter(const luc_menu *menu, int32_t index)
{
    choose(menu, index);
    run_ticks(1);
}

DEVICE_TEST(nobody_is_stuck_waiting_for_a_key, game_files)
{
    open_options(NULL);
    luc_keys_page *page = &options->keys;
    assert_int_equal(page->count, 12);
    assert_int_equal(luc_menu_count(options->menu), FIRST_OWN + 4);
    for (int32_t row = FIRST_OWN + 1; row <= FIRST_OWN + 2; row++) {
        enter(options->menu, row);
        assert_on_screen(luc_menu_lay_out(page->menu).frame);
        enter(page->menu, 11);
        assert_true(page->ticks_left > 0);
        assert_on_screen(luc_menu_lay_out(page->waiting).frame);
        run_ticks(300);
        assert_int_equal(page->ticks_left, 0);
        run_ticks(1);
        enter(page->menu, 11);
        if (has_pointer())
            enter(page->waiting, 1);
        else
            tap_key(page->is_for_pad ? LUC_KEY_ESCAPE : key_for(LUC_ACTION_B));
        assert_int_equal(page->ticks_left, 0);
        assert_setting("input.jump", "space, pad_a");
        go_back(luc_menu_lay_out(page->menu).close);
        run_ticks(1);
        assert_false(options->shows_keys || is_over);
    }
    go_back(luc_menu_lay_out(options->menu).close);
    assert_true(is_over);
    luc_options_screen_destroy(options);
}

DEVICE_TEST(remapping_cannot_lock_the_player_out_and_is_reset, game_files)
{
    open_options(&(luc_options_desc){"up, down, a = Talk, b", "none"});
    luc_keys_page *page = &options->keys;
    luc_engine_remap_action(engine, LUC_ACTION_B, "f1, pad_y", NULL);
    enter(options->menu, FIRST_OWN + (device == PAD));
    assert_string_equal(text_at(page->menu, 2), "Talk");
    for (int32_t index = 0; index < 4; index++) {
        enter(page->menu, index);
        if (has_pointer())
            enter(page->waiting, 2);
        else
            act(LUC_ACTION_A);
        assert_int_equal(page->ticks_left, 0);
    }
    assert_setting("input.b", device == PAD   ? "f1, pad_a"
                              : has_pointer() ? "mouse_left, pad_y"
                                              : "enter, pad_y");
    assert_string_equal(luc_menu_item_at(page->menu, 0)->help, "Shared with: Down, Talk, B");
    enter(page->menu, 4);
    assert_setting("input.b", device == PAD ? "f1, pad_b" : "x, pad_y");
    luc_setting setting;
    assert_true(luc_engine_find_setting(engine, "input.a", &setting, NULL));
    assert_string_equal(setting.origin, "the default");
    luc_options_screen_destroy(options);
}

static void change_language(void)
{
    open_options(NULL);
    assert_string_equal(text_at(options->menu, VOLUME), "Volume");
    choose(options->menu, FIRST_OWN);
    assert_setting("game.language", "es");
    assert_string_equal(options->menu->title, "Opciones");
    assert_string_equal(text_at(options->menu, VOLUME), "Sonido");
    assert_string_equal(luc_menu_item_at(options->menu, FIRST_OWN)->choices[1], "Español");
    assert_string_equal(luc_menu_item_at(options->keys.menu, 4)->detail, "Z, Espacio");
    assert_string_equal(text_at(options->keys.menu, 4), "Saltar");
    luc_options_screen_destroy(options);

    luc_error err;
    assert_false(luc_engine_show_options(engine, &(luc_options_desc){"lft"}, NULL, &err).id);
    assert_contains(err.message, "did you mean 'left'");
    assert_false(luc_engine_show_options(engine, &(luc_options_desc){"", "n=9..1"}, NULL, &err).id);
    assert_contains(err.remedy, "lives=1..9");
}

TEST(options_speak_the_players_language)
{
    test_write_text("game/lang/en.ini", "[actions]\na = Jump\n");
    test_write_text("game/lang/es.ini", "[interface]\nvolume = Sonido\n[actions]\na = Saltar\n");
    const test_path folder = test_scratch_path("game");
    device = PAD;
    prepare_machine(test_sizes[1], NULL);
    machine.game.path = folder.text;
    run_body(change_language);
}

static test_heap heap;

/* Every allocation fails in turn, in opening and then in use. The player can always leave. */
static void run_short_of_memory(void)
{
    static const char *const choices[] = {"Yes", "No", NULL};
    for (size_t skipped = 1;; skipped++) {
        luc_engine_reset_action(engine, LUC_ACTION_A, NULL);
        heap.fail_at = heap.allocations + skipped;
        luc_error err = {0};
        if (!luc_engine_say(engine, &(luc_speech){"Ana", "", NULL, choices}, NULL, &err).id ||
            !luc_engine_show_options(engine, &(luc_options_desc){"a", "n=x|y"}, NULL, &err).id)
            assert_int_equal(err.code, LUC_ERR_MEMORY);
        run_ticks(2);
        static const luc_key keys[] = {LUC_KEY_ENTER, LUC_KEY_LEFT,   LUC_KEY_UP,
                                       LUC_KEY_UP,    LUC_KEY_ENTER,  LUC_KEY_ENTER,
                                       LUC_KEY_PAD_Y, LUC_KEY_ESCAPE, LUC_KEY_ESCAPE};
        for (size_t index = 0; index < LUC_COUNT_OF(keys); index++)
            tap_key(keys[index]);
        const bool has_failed = heap.allocations >= heap.fail_at;
        heap.fail_at = 0;
        run_ticks(1);
        assert_int_equal(luc_engine_state_count(engine), 0);
        if (!has_failed)
            break;
    }
    assert_setting("input.a", "z, space, pad_y");
}

TEST(prompts_survive_each_allocation_failing)
{
    for (int is_lasting = 0; is_lasting < 2; is_lasting++) {
        prepare_machine(test_sizes[1], NULL);
        heap = (test_heap){.keeps_failing = is_lasting};
        machine.allocator = test_heap_allocator(&heap);
        run_body(run_short_of_memory);
        assert_int_equal(heap.live_blocks, 0);
    }
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(a_press_completes_a_page_and_the_next_turns_it),
        cmocka_unit_test(typing_only_adds_letters_and_a_still_screen_repaints_nothing),
        cmocka_unit_test(prompts_follow_each_other_with_no_gap_and_share_no_press),
        cmocka_unit_test(prompts_close_however_the_states_change),
        cmocka_unit_test(escape_leaves_a_prompt_before_it_quits_the_game),
        cmocka_unit_test(options_change_the_settings),
        cmocka_unit_test(nobody_is_stuck_waiting_for_a_key),
        cmocka_unit_test(remapping_cannot_lock_the_player_out_and_is_reset),
        cmocka_unit_test(options_speak_the_players_language),
        cmocka_unit_test(prompts_survive_each_allocation_failing),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
