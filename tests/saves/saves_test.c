/* Saves, the quick save and suspending, in a game in C. */
#include <lucero/lucero.h>

#include <string.h>

#include "base/numbers.h"
#include "support/home.h"

#define SAVES "home/.local/share/lucero/my-game/"
#define TICK_NS (LUC_SECOND_NS / 60)
#define KEY(tick, name, is_down)                                    \
    {                                                               \
        (tick) * TICK_NS - TICK_NS / 2,                             \
        {                                                           \
            .type = LUC_EVENT_KEY, .key = (name), .down = (is_down) \
        }                                                           \
    }

static test_home player;
static int32_t gold;

static void keep_gold(luc_engine *engine, void *user, luc_stash *stash)
{
    (void)engine;
    (void)user;
    LUC_STASH(stash, "gold", &gold);
}

static bool save(luc_engine *engine, const char *slot, int32_t amount, luc_error *err)
{
    gold = amount;
    return luc_engine_save_data(engine, slot, keep_gold, NULL, err);
}

/* Gives an error's code as a negative number. */
static int32_t load(luc_engine *engine, const char *slot)
{
    luc_error err;
    return luc_engine_load_data(engine, slot, keep_gold, NULL, &err) ? gold : -(int32_t)err.code;
}

static void expect_list(luc_engine *engine, const char *expected)
{
    char **names = luc_engine_list_data(engine, NULL, NULL), text[512] = "", *end = text;
    assert_non_null(names);
    for (char **name = names; *name; name++)
        end = stpcpy(stpcpy(end, *name), "|");
    luc_free(luc_engine_context(engine), names);
    assert_string_equal(text, expected);
}

static void begin(void (*play)(luc_engine *engine, test_home *user))
{
    test_home_init(&player);
    player.play = play;
    player.machine.game.width = 200;
    player.machine.game.height = 60;
    gold = 0;
}

static void use_names(luc_engine *engine, test_home *user)
{
    (void)user;
    static const char *const names[] = {"10", "9", "../../x", "/x", "Año Ñ", "a.previous", "%41"};
    for (size_t index = 0; index < LUC_COUNT_OF(names); index++)
        assert_true(save(engine, names[index], (int32_t)index, NULL));
    assert_true(save(engine, "9", 99, NULL));
    assert_int_equal(load(engine, "AÑO ñ"), 4);
    assert_int_equal(load(engine, "a"), -LUC_ERR_NOT_FOUND);
    assert_int_equal(load(engine, ""), -LUC_ERR_ARGUMENT);
    expect_list(engine, "9|10|%41|../../x|/x|a.previous|año ñ|");
    assert_true(luc_engine_delete_data(engine, "9", NULL));
    assert_true(luc_engine_delete_data(engine, "9", NULL));
    assert_int_equal(load(engine, "9"), -LUC_ERR_NOT_FOUND);

    char longest[LUC_MAX_SLOT_NAME_BYTES + 2] = "";
    memset(longest, '?', LUC_MAX_SLOT_NAME_BYTES);
    assert_true(save(engine, longest, 1, NULL) && save(engine, longest, 2, NULL));
    longest[LUC_MAX_SLOT_NAME_BYTES] = '?';
    assert_int_equal(load(engine, longest), -LUC_ERR_LIMIT);
}

TEST(any_name_stays_in_the_folder)
{
    begin(use_names);
    test_home_run(&player);
    assert_non_null(test_home_read(&player, SAVES "%2e%2e%2f%2e%2e%2fx.save"));
    player.machine.homes = NULL;
    test_home_run(&player);
}

static void idle(luc_engine *engine, void *user)
{
    (void)engine, (void)user;
}

static bool revive_idle(luc_engine *engine, void *user, const char *name, luc_process_desc *desc)
{
    (void)engine, (void)user;
    *desc = (luc_process_desc){.run = idle, .name = "idle"};
    return strcmp(name, "idle") == 0;
}

static bool repeat_an_id(luc_engine *engine, void *user, luc_error *err)
{
    luc_process_desc desc;
    luc_stashed taken;
    revive_idle(engine, user, "idle", &desc);
    luc_engine_add_process(engine, &desc, NULL);
    luc_engine_add_process(engine, &desc, NULL);
    assert_true(luc_snapshot_take(engine, &taken, NULL));
    assert_true(luc_snapshot_restore(engine, taken, LUC_RESTORING_EXACTLY, NULL));

    /* After the second one's name come the two bytes that name its id, and then twice the id. */
    uint8_t *name = memmem(taken.bytes, taken.size_bytes, "idle", sizeof "idle");
    name = memmem(name + 1, taken.size_bytes - (size_t)(name + 1 - taken.bytes), "idle",
                  sizeof "idle");
    assert_int_equal(name[sizeof "idle" + 2], 2 * 2);
    name[sizeof "idle" + 2] = 2 * 1;
    assert_false(luc_snapshot_restore(engine, taken, LUC_RESTORING_EXACTLY, err));
    assert_contains(err->message, "processes: list: id is not in range");
    luc_free(engine->ctx, taken.bytes);
    return true;
}

/* Sorting them afresh for each would take minutes. */
TEST(the_ids_of_stored_processes_must_rise)
{
    begin(NULL);
    player.machine.game.start = repeat_an_id;
    player.machine.game.revive_process = revive_idle;
    player.machine.options.tick_limit = 0;
    test_home_run(&player);
}

static void fill_slots(luc_engine *engine, test_home *user)
{
    (void)user;
    for (int number = 0; number < LUC_MAX_SLOTS; number++) {
        char key[32];
        snprintf(key, sizeof key, "%d.save", number);
        assert_true(luc_slots_seed(engine, key, (luc_stashed){0}, NULL));
    }
    assert_false(luc_slots_seed(engine, "../1.save", (luc_stashed){0}, NULL));
    assert_int_equal(load(engine, "5"), -LUC_ERR_CORRUPT);
    luc_error err;
    assert_false(save(engine, "more", 1, &err));
    assert_contains(err.message, "slot 'more': a game can have up to 1000 saves");
    assert_true(save(engine, "5", 1, NULL));
}

TEST(the_number_of_slots_is_limited)
{
    begin(fill_slots);
    test_home_run(&player);
    assert_null(test_home_read(&player, SAVES "5.save"));
}

static void save_three(luc_engine *engine, test_home *user)
{
    (void)user;
    assert_true(save(engine, "a", 1, NULL) && save(engine, "b", 2, NULL) &&
                save(engine, "c", 3, NULL));
}

static void hear(void *user, const char *key, luc_stashed contents)
{
    test_machine_note(user, contents.bytes ? key : "damaged");
}

static void use_with_listener(luc_engine *engine, test_home *user)
{
    engine->slots.listener = (luc_slots_listener){hear, user};
    assert_int_equal(load(engine, "b") + load(engine, "b"), 4);
    assert_true(save(engine, "a", 5, NULL));
    assert_int_equal(load(engine, "d"), -LUC_ERR_CORRUPT);
    expect_list(engine, "a|b|c|d|");
}

TEST(a_listener_hears_once_of_what_the_run_started_with)
{
    begin(save_three);
    test_home_run(&player);
    test_home_write(&player, SAVES "d.save", "");
    player.play = use_with_listener;
    test_home_run(&player);
    assert_contains(player.machine.record, "open audio. b.save. damaged. c.save. close");
}

static void earn(luc_engine *engine, test_home *user)
{
    (void)engine;
    (void)user;
    gold++;
}

static const test_timed_event quick_keys[] = {
    KEY(3, LUC_KEY_F5, true), KEY(5, LUC_KEY_F5, false), KEY(10, LUC_KEY_F9, true), {0}};

/* Gives the gold after twenty ticks, with F5 in the fourth and F9 held from the eleventh. */
static int32_t press_quick_keys(const char *game_ini, bool has_keep)
{
    begin(earn);
    test_home_write(&player, TEST_GAME_INI, game_ini);
    player.machine.game.keep = has_keep ? keep_gold : NULL;
    player.machine.events = quick_keys;
    player.machine.options.tick_limit = 20;
    test_home_run(&player);
    return gold;
}

TEST(keys_quick_save_and_load_unless_the_game_has_other_ideas)
{
    assert_int_equal(press_quick_keys("", true), 4 + 9);
    assert_int_equal(press_quick_keys("[saves]\nquick = no\n", true), 20);
    assert_int_equal(press_quick_keys("[input]\nmap = f9\n", true), 20);
    assert_int_equal(press_quick_keys("[saves]\nquick_save = none\n", true), 20);
    assert_contains(player.machine.record, "cannot quick load: there is no quick save yet");
    assert_int_equal(press_quick_keys("", false), 20);
    assert_false(test_contains(player.machine.record, "quick"));
    assert_int_equal(press_quick_keys("[saves]\nquick = yes\n", false), 20);
    assert_contains(player.machine.record, "give its luc_game a keep function");
}

static void halt_in_second_tick(luc_engine *engine, test_home *user)
{
    earn(engine, user);
    if (luc_engine_ticks(engine) == 1)
        luc_engine_halt(engine, "oh");
}

TEST(the_halt_screen_can_load_and_its_f5_does_not_save)
{
    begin(halt_in_second_tick);
    player.machine.game.keep = keep_gold;
    player.machine.events = quick_keys;
    player.machine.options.tick_limit = 8;
    test_home_run(&player);
    assert_true(gold > 2);
    assert_null(test_home_read(&player, SAVES LUC_QUICK_SLOT));

    gold = 0;
    player.machine.events = NULL;
    player.machine.options.tick_limit = 5;
    player.machine.options.commands[player.machine.options.command_count++] =
        "quicksave; wait 4; quickload";
    test_home_run(&player);
    assert_int_equal(player.machine.outcome.status, 0);
    assert_int_equal(gold, 1);
}

static uint32_t lit_pictures;
static bool is_lit;

static bool look_at_corner(void *state, const luc_frame *frame, luc_error *err)
{
    (void)state;
    (void)err;
    const luc_bitmap *picture = &frame->bitmap;
    is_lit = picture->pixels[picture->stride_bytes / 2 * ((size_t)picture->height - 8) + 4] != 0;
    lit_pictures += is_lit;
    return true;
}

static void quick_save_at_first(luc_engine *engine, test_home *user)
{
    (void)user;
    if (luc_engine_ticks(engine) == 0)
        luc_engine_quick_save(engine);
}

TEST(the_notice_comes_and_goes_and_is_not_in_the_hash)
{
    begin(NULL);
    player.machine.game.keep = keep_gold;
    player.machine.video.present = look_at_corner;
    player.machine.options.prints_hashes = true;
    player.machine.options.tick_limit = 130;
    test_home_run(&player);
    const uint64_t plain_hash = player.machine.outcome.frames_hash;
    assert_int_equal(lit_pictures, 0);
    player.play = quick_save_at_first;
    test_home_run(&player);
    assert_int_equal(lit_pictures, 120);
    assert_false(is_lit);
    assert_int_equal(player.machine.outcome.frames_hash, plain_hash);
}

/* Gives the gold when the window is closed, after five ticks. */
static int32_t play_briefly(void)
{
    gold = 0;
    player.machine.closing_ns = player.machine.now_ns + 5 * TICK_NS - TICK_NS / 2;
    player.machine.record[0] = '\0';
    test_machine_run(&player.machine);
    return gold;
}

static void finish(luc_engine *engine, test_home *user)
{
    (void)user;
    luc_engine_quit(engine, 0);
}

static void go_wrong(luc_engine *engine, test_home *user)
{
    earn(engine, user);
    luc_engine_fail(engine, NULL);
}

static void halt(luc_engine *engine, test_home *user)
{
    earn(engine, user);
    luc_engine_halt(engine, "oh");
}

static void show_ending(luc_engine *engine, test_home *user)
{
    (void)user;
    luc_engine_allow_suspend(engine, false);
}

static int32_t play_after(void (*play)(luc_engine *engine, test_home *user))
{
    player.play = play;
    play_briefly();
    player.play = earn;
    return play_briefly();
}

static void begin_suspending(void)
{
    begin(earn);
    test_home_write(&player, TEST_GAME_INI, "[saves]\nsuspend = yes\n");
    player.machine.game.keep = keep_gold;
    player.machine.options.tick_limit = LUC_NO_TICK_LIMIT;
}

TEST(a_game_goes_on_unless_it_has_finished)
{
    begin_suspending();
    assert_int_equal(play_after(earn), 10);
    assert_int_equal(play_after(go_wrong), 15);
    assert_int_equal(play_after(halt), 20);
    assert_int_equal(play_after(finish), 5);
    assert_int_equal(play_after(show_ending), 5);

    player.machine.options.tick_limit = 100;
    assert_int_equal(play_briefly(), 5);
    test_home_set(&player, "saves.suspend", "yes");
    assert_int_equal(play_briefly(), 10);
    player.machine.game.keep = NULL;
    assert_int_equal(play_briefly(), 5);
    assert_contains(player.machine.record, "saves.suspend has no effect");
}

static bool meddle(luc_engine *engine, void *user, luc_error *err)
{
    (void)user;
    bool exists = false;
    if (!luc_engine_is_resuming(engine))
        return true;
    if (!save(engine, "a", 7, err) || !luc_engine_delete_data(engine, "b", err) ||
        !save(engine, "new", 8, err) || !luc_engine_data_exists(engine, "b", &exists, err) ||
        !luc_engine_load_data(engine, "a", keep_gold, NULL, err))
        return false;
    assert_false(exists);
    assert_int_equal(gold, 7);
    char **names = luc_engine_list_data(engine, NULL, err);
    if (names)
        assert_string_equal(names[1], "c");
    luc_free(luc_engine_context(engine), names);
    return names != NULL;
}

static void check_unharmed(luc_engine *engine, test_home *user)
{
    (void)user;
    assert_false(luc_engine_is_resuming(engine));
    assert_int_equal(load(engine, "a"), 1);
    expect_list(engine, "a|b|c|new|");
}

static void use_everything(luc_engine *engine, test_home *user)
{
    (void)user;
    luc_engine_quick_save(engine);
    luc_engine_quick_load(engine);
    if (load(engine, "c") == 3 && save(engine, "c", 3, NULL))
        luc_engine_delete_data(engine, "new", NULL);
}

static void keep_nothing(luc_engine *engine, void *user, luc_stash *stash)
{
    (void)engine;
    (void)user;
    (void)stash;
}

/* Syncing is tested elsewhere, and would take most of the time here. */
/* NOLINTBEGIN(clang-diagnostic-reserved-identifier): the linker's name. */
int __wrap_fsync(int descriptor);
int __wrap_fsync(int descriptor)
{
    (void)descriptor;
    return 0;
}
/* NOLINTEND(clang-diagnostic-reserved-identifier) */

TEST(a_start_before_resuming_harms_no_save_though_any_allocation_fails)
{
    begin_suspending();
    player.machine.game.start = meddle;
    player.machine.game.keep = keep_nothing;
    player.machine.options.tick_limit = 1;
    test_home_set(&player, "saves.suspend", "yes");
    test_home_set(&player, "log.keep", "0");
    player.play = save_three;
    test_home_run(&player);

    player.play = use_everything;
    bool has_failed_one = true;
    for (size_t fail_at = 1; has_failed_one; fail_at++) {
        test_heap heap = {.fail_at = fail_at};
        player.machine.allocator = test_heap_allocator(&heap);
        const bool has_run = test_machine_run(&player.machine);
        has_failed_one = heap.allocations >= fail_at;
        assert_true(has_run || (has_failed_one && player.machine.err.code == LUC_ERR_MEMORY));
        assert_int_equal(heap.live_blocks, 0);
    }
    player.machine.allocator = (luc_allocator){0};
    player.play = check_unharmed;
    test_home_run(&player);
    assert_null(test_home_read(&player, SAVES "suspend.snapshot.kept-1"));
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(any_name_stays_in_the_folder),
        cmocka_unit_test(the_ids_of_stored_processes_must_rise),
        cmocka_unit_test(the_number_of_slots_is_limited),
        cmocka_unit_test(a_listener_hears_once_of_what_the_run_started_with),
        cmocka_unit_test(keys_quick_save_and_load_unless_the_game_has_other_ideas),
        cmocka_unit_test(the_halt_screen_can_load_and_its_f5_does_not_save),
        cmocka_unit_test(the_notice_comes_and_goes_and_is_not_in_the_hash),
        cmocka_unit_test(a_game_goes_on_unless_it_has_finished),
        cmocka_unit_test(a_start_before_resuming_harms_no_save_though_any_allocation_fails),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
