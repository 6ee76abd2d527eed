/* The console at a mock keyboard and display. game_console_test.sh has the commands. */
#include <lucero/lucero.h>

#include <string.h>

#include "base/numbers.h"
#include "engine/console/console.h"
#include "support/home.h"

enum {
    WIDTH = 320,
    HEIGHT = 240
};

/* What the player does in one tick, and what must hold after it. */
typedef struct step {
    const char *text;
    luc_key key, modifier;
    const char *line, *said; /* The prompt, and a part of the scrollback's last line. */
    void (*check)(void);
} step;

static struct {
    test_home home;
    luc_engine *engine;
    const step *steps;
    size_t step_count, polls;
    uint32_t updates, presses, releases, halts_at;
    luc_pixel shown[HEIGHT][WIDTH]; /* It gets only the damage. */
    int32_t lives;
    bool is_god;
} rig;

static luc_console *console(void)
{
    return luc_engine_console(rig.engine);
}

static void send_key(const luc_event_sink *sink, luc_key key, bool down)
{
    sink->send(sink->user, &(luc_event){.type = LUC_EVENT_KEY, .key = key, .down = down});
}

/* A step takes two ticks, so that its keys come up again. */
static void poll_steps(void *state, const luc_event_sink *sink)
{
    (void)state;
    const size_t index = rig.polls / 2;
    const step *now = &rig.steps[luc_min_size(index, rig.step_count - 1)];
    if (index == rig.step_count) {
        sink->send(sink->user, &(luc_event){.type = LUC_EVENT_QUIT});
    } else if (rig.polls++ % 2 == 0) {
        /* The key left of 1 types after it goes down. Any other ends the text before it. */
        send_key(sink, now->modifier, true);
        send_key(sink, now->key == LUC_KEY_GRAVE ? now->key : LUC_KEY_F24, true);
        sink->send(sink->user, &(luc_event){.type = LUC_EVENT_TEXT, .text = now->text});
        send_key(sink, now->key, true);
    } else {
        send_key(sink, now->key, false);
        send_key(sink, now->modifier, false);
        send_key(sink, LUC_KEY_F24, false);
        if (now->line)
            assert_string_equal(luc_line_editor_text(console()->prompt.editor), now->line);
        if (now->said)
            assert_contains(luc_lines_before(&console()->scrollback, NULL), now->said);
        if (now->check)
            now->check();
    }
}

static bool present(void *state, const luc_frame *frame, luc_error *err)
{
    (void)state, (void)err;
    rig.home.machine.presents++;
    const luc_bitmap *bitmap = &frame->bitmap;
    const size_t stride = bitmap->stride_bytes / sizeof(luc_pixel);
    for (const luc_rect *area = frame->damage; area < frame->damage + frame->damage_count; area++) {
        for (int32_t y = area->y; y < area->y + area->height; y++)
            memcpy(&rig.shown[y][area->x], bitmap->pixels + (size_t)y * stride + area->x,
                   (size_t)area->width * sizeof(luc_pixel));
    }
    for (size_t y = 0; y < (size_t)bitmap->height; y++)
        assert_memory_equal(rig.shown[y], bitmap->pixels + y * stride,
                            (size_t)bitmap->width * sizeof(luc_pixel));
    return true;
}

static bool give(const luc_console_call *call, luc_error *err)
{
    (void)err;
    luc_console_print(call->console, "gave <%s> of %zu", call->args[0], call->count);
    return true;
}

static void complete_give(const luc_console_call *call)
{
    luc_console_offer(call->console, "sword");
    luc_console_offer(call->console, "swan");
    luc_console_offer(call->console, "big axe");
}

static void count_release(void *user)
{
    (void)user;
    rig.releases++;
}

static bool start(luc_engine *engine, void *user, luc_error *err)
{
    (void)user;
    rig.engine = engine;
    const luc_console_command command = {"give", "ITEM [COUNT]", "Gives",
                                         give,   complete_give,  count_release};
    const luc_console_variable lives = {.name = "lives", .number = &rig.lives, .low = 1, .high = 9};
    const luc_console_variable god = {.name = "god", .is_on = &rig.is_god};
    return luc_console_add_command(console(), &command, err) &&
           luc_console_add_variable(console(), &lives, err) &&
           luc_console_add_variable(console(), &god, err);
}

static void update(luc_engine *engine, void *user)
{
    (void)user;
    assert_int_equal(luc_engine_ticks(engine), rig.updates);
    rig.presses += luc_key_pressed(luc_engine_input(engine), LUC_KEY_X);
    if (++rig.updates == rig.halts_at)
        luc_engine_halt(
            engine, "it broke\n    3 | x = 1 / 0\n      |       ^\n\n\n\n\n\n\n\n\n\n\n\n\nend");
}

static void draw(const luc_engine *engine, void *user, luc_canvas *screen)
{
    (void)user;
    luc_draw_clear(screen, LUC_RGB(40, 120, 200));
    luc_fill_rect(screen, (luc_rect){(int32_t)luc_engine_ticks(engine) * 3, 150, 9, 30}, LUC_WHITE);
}

static test_machine *prepare(void)
{
    memset(&rig, 0, sizeof rig);
    test_home_init(&rig.home);
    test_machine *machine = &rig.home.machine;
    machine->game.width = WIDTH;
    machine->game.height = HEIGHT;
    machine->game.start = start;
    machine->game.update = update;
    machine->game.draw = draw;
    machine->video.present = present;
    machine->input.poll = poll_steps;
    machine->options.tick_limit = LUC_NO_TICK_LIMIT;
    return machine;
}

static bool try_steps(const step *steps, size_t count)
{
    rig.steps = steps;
    rig.step_count = count;
    rig.polls = rig.updates = 0;
    return test_machine_run(&rig.home.machine);
}

#define PLAY(...)                                              \
    do {                                                       \
        static const step steps[] = {__VA_ARGS__};             \
        assert_true(try_steps(steps, LUC_COUNT_OF(steps)));    \
        assert_true(rig.polls >= 2 * LUC_COUNT_OF(steps) - 1); \
    } while (0)
#define TOGGLE             \
    {                      \
        "^", LUC_KEY_GRAVE \
    }
#define ENTER(typed, answer)                   \
    {                                          \
        typed, LUC_KEY_ENTER, .said = (answer) \
    }
#define TAB(typed, result)                   \
    {                                        \
        typed, LUC_KEY_TAB, .line = (result) \
    }
#define ERASE                                          \
    {                                                  \
        NULL, LUC_KEY_U, LUC_KEY_LEFT_CTRL, .line = "" \
    }
#define PAUSE               \
    {NULL}, {NULL}, {NULL}, \
    {                       \
        NULL                \
    }

static void is_open(void)
{
    assert_true(luc_console_is_open(console()));
}

static void is_closed(void)
{
    assert_false(luc_console_is_open(console()));
}

static bool shows_frame(void)
{
    return memcmp(rig.shown, rig.engine->frame.bitmap.pixels, sizeof rig.shown) == 0;
}

static void shows_the_game_alone(void)
{
    assert_true(shows_frame());
}

static void shows_more(void)
{
    assert_false(shows_frame());
}

TEST(the_key_left_of_1_opens_it_types_nothing_and_takes_all_input)
{
    prepare();
    PLAY({NULL, LUC_KEY_X, .check = is_closed}, {"^", LUC_KEY_GRAVE, .line = "", .check = is_open},
         {"x", LUC_KEY_X, .line = "x"}, {"\\", LUC_KEY_GRAVE, LUC_KEY_RIGHT_ALT, .line = "x\\"},
         {"~", LUC_KEY_GRAVE, LUC_KEY_LEFT_SHIFT, .line = "x\\", .check = is_closed}, TOGGLE,
         {NULL, LUC_KEY_ESCAPE, .check = is_closed}, {NULL, LUC_KEY_X}, PAUSE);
    assert_int_equal(rig.presses, 2);
    assert_int_equal(rig.updates, rig.polls);
}

TEST(with_the_setting_off_there_is_no_console)
{
    prepare();
    test_home_write(&rig.home, TEST_GAME_INI, "[game]\nconsole = no\n");
    test_home_write(&rig.home, "My Game/autoexec.cfg", "lives 4\n");
    PLAY({"`", LUC_KEY_GRAVE, .check = is_closed}, {NULL, .check = shows_the_game_alone});
    assert_int_equal(rig.lives, 0);
}

TEST(commands_and_variables_from_c_check_their_arguments)
{
    prepare();
    PLAY(TOGGLE, ENTER("GIVE \"big \"\"axe\" 2", "gave <big \"axe> of 2"),
         ENTER("give", "usage: give ITEM [COUNT]"), ENTER("give a b c", "usage"),
         ENTER("give \"a", "closing quote"), ENTER("gvie a", "did you mean 'give'?"),
         ENTER("lives 7; lives", "lives = 7"), ENTER("lives = 10", "lives: '10' is not"),
         ENTER("toggle god", "god = yes"), ENTER("toggle lives", "neither on nor off"));
    assert_int_equal(rig.lives, 7);
    assert_true(rig.is_god);
    assert_int_equal(rig.releases, 1);
}

static void change_the_commands(void)
{
    luc_error err;
    assert_false(
        luc_console_add_command(console(), &(luc_console_command){"a b", .run = give}, &err));
    assert_contains(err.message, "'a b'");
    assert_false(luc_console_add_command(console(), &(luc_console_command){"idle"}, NULL));
    assert_false(luc_console_add_variable(console(), &(luc_console_variable){"none"}, NULL));
    assert_true(
        luc_console_add_command(console(), &(luc_console_command){"Echo", .run = give}, NULL));
    assert_true(luc_console_add_variable(
        console(), &(luc_console_variable){.name = "give", .number = &rig.lives}, NULL));
    assert_int_equal(rig.releases, 1);
}

static void remove_echo(void)
{
    assert_true(luc_console_remove(console(), "echo"));
    assert_false(luc_console_remove(console(), "echo"));
}

static void log_a_warning(void)
{
    luc_log(luc_engine_context(rig.engine), LUC_LOG_WARNING, "mind \033the gap");
}

TEST(a_games_name_hides_an_earlier_one_and_the_log_is_shown)
{
    prepare();
    PLAY(TOGGLE, {.check = change_the_commands}, ENTER("echo x", "gave <x>"),
         ENTER("give", "give = 0"), {.check = remove_echo}, ENTER("echo plain", "plain"),
         {.check = log_a_warning}, {.said = "the gap"});
}

TEST(tab_completes_commands_variables_and_arguments)
{
    prepare();
    test_home_write(&rig.home, "My Game/levels/dark cave.level", "");
    test_home_write(&rig.home, "My Game/keys/mine.cfg", "");
    PLAY(TOGGLE, TAB("gi", "give "), TAB("s", "give sw"),
         {NULL, LUC_KEY_TAB, .said = "swan   sword"}, TAB("o", "give sword "),
         TAB("; give b", "give sword ; give \"big axe\" "), ERASE, TAB("AUDIO.VO", "audio.volume "),
         TAB(NULL, "audio.volume 100 "), ERASE, TAB("load d", "load \"dark cave\" "), ERASE,
         TAB("exec ", "exec keys/mine.cfg "), ERASE, TAB("bind page_u", "bind page_up "),
         TAB("overl", "bind page_up overlay "), ERASE, TAB("overlay d", "overlay damage "),
         TAB("of", "overlay damage off "), ERASE, TAB("zzz", "zzz"), ERASE, TAB(NULL, ""));
}

TEST(history_keeps_the_draft_and_lasts_to_the_next_run)
{
    prepare();
    PLAY(TOGGLE, ENTER("echo 1", "1"), ENTER("echo ñ", "ñ"), ENTER("echo ñ", "ñ"), ENTER(" ", ">"),
         {"half", LUC_KEY_UP, .line = "echo ñ"}, {NULL, LUC_KEY_UP, .line = "echo 1"},
         {NULL, LUC_KEY_UP, .line = "echo 1"}, {NULL, LUC_KEY_DOWN, .line = "echo ñ"},
         {NULL, LUC_KEY_DOWN, .line = "half"}, {NULL, LUC_KEY_DOWN, .line = "half"});
    PLAY(TOGGLE, {NULL, LUC_KEY_UP, .line = "echo ñ"}, {NULL, LUC_KEY_UP, .line = "echo 1"});
}

TEST(a_bound_key_runs_its_command_only_while_the_console_is_closed)
{
    prepare();
    PLAY(TOGGLE, ENTER("bind f1 \"toggle god; lives 3\"; bind escape give x; bind f1", "lives 3"),
         {NULL, LUC_KEY_F1, .said = "lives 3"}, TOGGLE, {NULL, LUC_KEY_F1, .said = "god = yes"},
         {NULL, LUC_KEY_ESCAPE, .said = "gave <x>"}, TOGGLE, ENTER("bind grave quit", "opens"),
         ENTER("unbind f1; bind f1", "f1 is not bound"), TOGGLE, {NULL, LUC_KEY_F1}, PAUSE);
    assert_true(rig.is_god);
    assert_int_equal(rig.lives, 3);
}

static void flood(void)
{
    for (int line = 0; line < 20000; line++)
        luc_console_print(console(), "line %d", line);
}

static void is_at_the_bottom(void)
{
    assert_int_equal(console()->rows_below, 0);
}

static void stays_put_while_lines_arrive(void)
{
    const int32_t before = console()->rows_below;
    assert_true(before > 0);
    luc_console_print(console(), "one\ntwo");
    assert_int_equal(console()->rows_below, before + 2);
}

TEST(the_scrollback_drops_its_oldest_lines_and_scrolls)
{
    prepare();
    PLAY(TOGGLE, {.check = flood}, {.said = "line 19999"},
         {NULL, LUC_KEY_PAGE_UP, .check = stays_put_while_lines_arrive}, {.check = flood},
         ENTER("echo back", "back"), {NULL, LUC_KEY_PAGE_DOWN, .check = is_at_the_bottom});
}

/* `present` checks that the damage is enough in every frame. */
TEST(nothing_that_is_shown_enters_the_hash_or_stays_behind)
{
    test_machine *machine = prepare();
    machine->options.prints_hashes = true;
    PLAY(TOGGLE, ENTER("overlay all", NULL), PAUSE, TOGGLE, PAUSE, {.check = shows_more}, TOGGLE,
         ENTER("overlay all off", NULL), TOGGLE, PAUSE, {.check = shows_the_game_alone});
    const uint64_t hash = machine->outcome.frames_hash;
    PLAY(PAUSE, PAUSE, PAUSE, PAUSE, {NULL}, {NULL}, {NULL}, {NULL});
    assert_int_equal(machine->outcome.frames_hash, hash);
}

TEST(an_idle_console_presents_only_its_cursor)
{
    test_machine *machine = prepare();
    machine->game.draw = NULL;
    PLAY(TOGGLE, PAUSE, PAUSE, PAUSE, PAUSE, PAUSE, PAUSE, PAUSE, PAUSE);
    assert_in_range(machine->presents, 7, 10);
}

static void is_halted(void)
{
    assert_true(luc_engine_is_halted(rig.engine));
    assert_int_equal(rig.updates, rig.halts_at);
    shows_more();
}

static void is_scrolled(void)
{
    assert_true(console()->halt_rows_above > 0);
}

TEST(a_halted_game_continues_at_the_next_tick_or_quits_with_1)
{
    const test_machine *machine = prepare();
    rig.halts_at = 2;
    PLAY(PAUSE, {NULL, LUC_KEY_ENTER, .said = "it broke", .check = is_halted},
         {NULL, LUC_KEY_PAGE_DOWN, .check = is_scrolled}, {NULL, LUC_KEY_X}, {NULL, LUC_KEY_F5},
         {.check = shows_the_game_alone});
    assert_int_equal(machine->outcome.status, 0);
    assert_int_equal(rig.presses, 0);

    PLAY(PAUSE, TOGGLE, ENTER("lives 2; lives", "2"), {.check = is_halted},
         {"continue", LUC_KEY_ENTER, .check = is_closed}, PAUSE, {.check = shows_the_game_alone});
    assert_int_equal(machine->outcome.status, 0);

    PLAY(PAUSE, TOGGLE, {NULL, LUC_KEY_ESCAPE, .check = is_halted}, {NULL, LUC_KEY_ESCAPE});
    assert_int_equal(machine->outcome.status, 1);
    assert_int_equal(rig.polls % 2, 1);
}

TEST(a_frame_of_any_size_will_do)
{
    static const luc_size sizes[] = {{1, 1}, {7, 240}, {320, 9}, {33, 47}, {160, 120}};
    for (size_t index = 0; index < LUC_COUNT_OF(sizes); index++) {
        test_machine *machine = prepare();
        machine->game.width = sizes[index].width;
        machine->game.height = sizes[index].height;
        rig.halts_at = 14;
        PLAY(TOGGLE, ENTER("help; overlay all", NULL), {NULL, LUC_KEY_TAB}, {NULL, LUC_KEY_PAGE_UP},
             PAUSE, TOGGLE, {NULL, LUC_KEY_PAGE_DOWN}, PAUSE);
    }
}

TEST(each_failed_allocation_is_survived_and_leaks_nothing)
{
    static const step steps[] = {
        TOGGLE,
        {"exec ", LUC_KEY_TAB},
        ENTER("; files; bind f1 a; overlay fps", NULL),
        ENTER("screenshot one", NULL),
        TOGGLE,
        {NULL, LUC_KEY_F1},
    };
    test_machine *machine = prepare();
    test_home_write(&rig.home, "My Game/a.cfg", "alias a \"lives 5\"\n");
    test_heap heap = {0};
    for (size_t number = 1; heap.allocations >= heap.fail_at; number++) {
        heap = (test_heap){.fail_at = number};
        machine->allocator = test_heap_allocator(&heap);
        machine->record[0] = '\0';
        rig.lives = 0;
        if (!try_steps(steps, LUC_COUNT_OF(steps)))
            assert_int_equal(machine->err.code, LUC_ERR_MEMORY);
        assert_int_equal(heap.live_blocks, 0);
    }
    assert_int_equal(rig.lives, 5);
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(the_key_left_of_1_opens_it_types_nothing_and_takes_all_input),
        cmocka_unit_test(with_the_setting_off_there_is_no_console),
        cmocka_unit_test(commands_and_variables_from_c_check_their_arguments),
        cmocka_unit_test(a_games_name_hides_an_earlier_one_and_the_log_is_shown),
        cmocka_unit_test(tab_completes_commands_variables_and_arguments),
        cmocka_unit_test(history_keeps_the_draft_and_lasts_to_the_next_run),
        cmocka_unit_test(a_bound_key_runs_its_command_only_while_the_console_is_closed),
        cmocka_unit_test(the_scrollback_drops_its_oldest_lines_and_scrolls),
        cmocka_unit_test(nothing_that_is_shown_enters_the_hash_or_stays_behind),
        cmocka_unit_test(an_idle_console_presents_only_its_cursor),
        cmocka_unit_test(a_halted_game_continues_at_the_next_tick_or_quits_with_1),
        cmocka_unit_test(a_frame_of_any_size_will_do),
        cmocka_unit_test(each_failed_allocation_is_survived_and_leaks_nothing),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
