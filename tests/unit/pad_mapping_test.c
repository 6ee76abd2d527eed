/* Controller mappings: reading, finding and gathering them. Also the chord that quits. */
#include "base/context.h"
#include "base/numbers.h"
#include "pads/mapping.h"
#include "support/machine.h"

#include <stdio.h>
#include <stdlib.h>
#include <string.h>
#include <sys/stat.h>

#define GUID "03000000790000001100000010010000"
#define CLEAN GUID ",My: pad,a:b2,dpup:h0.1,-leftx:+a10,righty:a3~,platform:Linux,"

static const luc_pad_model cheap = {3, 0x79, 0x11, 0x110, "USB Gamepad "};
static const luc_pad_model nameless = {5, 0, 0, 0, "Lic Pro Controller"};

static void assert_guid(const luc_pad_model *model, const char *wanted)
{
    const luc_pad_guid guid = luc_pad_guid_of(model);
    const luc_pad_guid_text text = luc_pad_guid_format(&guid);
    assert_string_equal(text.text, wanted);
}

/* SDL's own table has these two pads, with the checksums e86c and 15b7. */
TEST(guids_are_sdls)
{
    assert_guid(&cheap, "03006ce8790000001100000010010000");
    assert_guid(&nameless, "0500b7154c69632050726f20436f6e00");
}

TEST(lines_as_people_write_them_read_as_the_clean_one)
{
    static const char *const lines[] = {
        CLEAN,
        GUID ",My: pad,a:b2,dpup:h0.1,-leftx:+a10,righty:a3~\r\nnext",
        " \t" GUID
        " , My: pad , A : B2,,DPUP:H0.1, -LeftX:+a10 ,righty:a3~,Platform: linux # mine, yes",
        GUID ",My: "
             "pad,platform:Linux,a:b2,guide:,misc1:b9,paddle2:b8,touchpad:b7,dpup:h0.1,-leftx:+a10,"
             "righty:a3~,hint:!SDL_GAMECONTROLLER_USE_BUTTON_LABELS:=1,",
    };
    for (size_t i = 0; i < LUC_COUNT_OF(lines); i++) {
        luc_pad_mapping mapping;
        assert_int_equal(luc_pad_mapping_read(&mapping, lines[i], NULL), LUC_MAPPING_SOUND);
        const luc_pad_mapping_text text = luc_pad_mapping_format(&mapping);
        assert_string_equal(text.text, CLEAN);
    }
}

TEST(other_lines_get_a_verdict_and_a_cause)
{
    static const struct {
        const char *line;
        luc_mapping_verdict verdict;
        const char *cause;
    } cases[] = {
        {"", LUC_MAPPING_NONE, ""},
        {"  # Linux", LUC_MAPPING_NONE, ""},
        {"xinput,XInput Controller,a:b0,platform:Linux,", LUC_MAPPING_NONE, ""},
        {CLEAN "hint:SDL_GAMECONTROLLER_USE_BUTTON_LABELS:=1,", LUC_MAPPING_NONE, ""},
        {"odd,Pad,a:zz,platform:Mac OS X,", LUC_MAPPING_FOREIGN, ""},
        {GUID ",Pad,a:b0,platform:Linus", LUC_MAPPING_BROKEN, "did you mean 'Linux'"},
        {"0300,Pad,a:b0", LUC_MAPPING_BROKEN, "'0300' is not a GUID"},
        {GUID ";Pad;a:b0", LUC_MAPPING_BROKEN, "a comma must follow"},
        {GUID ",a:b0,b:b1", LUC_MAPPING_BROKEN, "name is missing"},
        {GUID ",Pad", LUC_MAPPING_BROKEN, "no control"},
        {CLEAN "strat:b9", LUC_MAPPING_FLAWED, "did you mean 'start'"},
        {CLEAN "select:b8", LUC_MAPPING_FLAWED, "did you mean 'back'"},
        {CLEAN "b=b1", LUC_MAPPING_FLAWED, "'b=b1' has no colon"},
        {CLEAN "b:1", LUC_MAPPING_FLAWED, "'b' is given '1'"},
        {CLEAN "b:b-1", LUC_MAPPING_FLAWED, "is given"},
        {CLEAN "b:b65536", LUC_MAPPING_FLAWED, "is given"},
        {CLEAN "b:h0", LUC_MAPPING_FLAWED, "is given"},
        {CLEAN "b:+", LUC_MAPPING_FLAWED, "is given"},
        {CLEAN "crc:xyz", LUC_MAPPING_FLAWED, "the crc 'xyz'"},
    };
    for (size_t i = 0; i < LUC_COUNT_OF(cases); i++) {
        luc_pad_mapping mapping;
        luc_error error = {LUC_OK};
        assert_int_equal(luc_pad_mapping_read(&mapping, cases[i].line, &error), cases[i].verdict);
        assert_contains(error.message, cases[i].cause);
    }
}

TEST(a_name_stays_text_and_one_field)
{
    luc_pad_mapping mapping;
    const char name[] = " Mando, ñ\033[2J\xC2\x9B\xFF ";
    luc_pad_mapping_set_name(&mapping, name, strlen(name));
    assert_string_equal(mapping.name, "Mando  ñ?[2J??");
}

static void assert_finds(const luc_pad_model *model, const char *lines, const char *name)
{
    luc_pad_mapping mapping = {.name = "none"};
    luc_pad_mapping_find(&mapping, lines, model, LUC_FIT_DEFAULT);
    assert_string_equal(mapping.name, name);
}

TEST(the_best_fit_wins_and_then_the_last)
{
    static const char *const best_first[][2] = {
        {"03006ce8790000001100000010010000,tidy name,a:b0", "tidy name"},
        {GUID ",version,a:b0", "version"},
        {"03000000790000001100000099990000,raw name,crc:f5e9,a:b0", "raw name"},
        {"03000000790000001100000000000000,product,a:b0", "product"},
        {"default,any,a:b0", "any"},
        {GUID ",other name,crc:1234,a:b0\n05000000790000001100000010010000,other bus,a:b0", "none"},
    };
    for (size_t first = 0; first < LUC_COUNT_OF(best_first); first++) {
        char lines[1024] = "", *end = lines;
        for (size_t i = first; i < LUC_COUNT_OF(best_first); i++)
            end = stpcpy(stpcpy(end, best_first[i][0]), "\n");
        assert_finds(&cheap, lines, best_first[first][1]);
    }
    assert_finds(&cheap, GUID ",old,a:b0\n" GUID ",new,a:b0", "new");
    assert_finds(&nameless, "050000004c69632050726f20436f6e00,by name,a:b0", "by name");
    assert_finds(&nameless, NULL, "none");
}

TEST(the_longest_line_fits_and_damaged_ones_spell_themselves_again)
{
    char line[4096];
    char *end = line + snprintf(line, sizeof line, GUID ",%0200d,crc:ffff,", 0);
    for (int i = 0; i <= LUC_MAX_BINDINGS; i++)
        end = stpcpy(end, "-rightshoulder:-a65535~,");
    luc_random random = {1};
    for (int round = 0; round < 2000; round++) {
        luc_pad_mapping mapping;
        if (luc_pad_mapping_read(&mapping, line, NULL) <= LUC_MAPPING_FLAWED) {
            const luc_pad_mapping_text once = luc_pad_mapping_format(&mapping);
            const size_t count = mapping.binding_count;
            assert_int_equal(luc_pad_mapping_read(&mapping, once.text, NULL), LUC_MAPPING_SOUND);
            assert_int_equal(mapping.binding_count, count);
        }
        if (round % 4 == 0)
            snprintf(line, sizeof line, CLEAN);
        line[luc_random_range(&random, 0, sizeof CLEAN - 2)] =
            ",:+-~.#abh09 \r\xFF"[luc_random_range(&random, 0, 15)];
    }
}

static test_machine machine;
static char gathered[1024];

static void *note_mappings(luc_context *ctx, const luc_input_config *config, luc_error *err)
{
    (void)ctx, (void)err;
    snprintf(gathered, sizeof gathered, "%s", config->pad_mappings ? config->pad_mappings : "");
    return config->user;
}

static test_path save(const char *name, const char *text)
{
    const test_path path = test_scratch_path(name);
    FILE *const file = fopen(path.text, "w");
    assert_true(file && fputs(text, file) >= 0 && fclose(file) == 0);
    return path;
}

#define LINE(name) GUID "," name ",a:b0,platform:Linux,\n"

static bool gather(luc_context *ctx, void *user, luc_error *err)
{
    static const test_file files[] = {
        {"gamecontrollerdb.txt", "\xEF\xBB\xBF# Ours\r\rwrong\r\n" LINE("game")}, {0}};
    const test_path home = test_scratch_path("");
    test_machine_init(&machine);
    machine.allocator = ctx->allocator;
    machine.homes = &(luc_homes){.config = home.text};
    machine.game.id = "hop";
    machine.game.files = test_file_source(files);
    machine.input.open = note_mappings;
    machine.options.tick_limit = 0;
    machine.options.settings.kept_log_count = 0;
    machine.options.settings.pad_mappings_path = user;
    const bool has_run = test_machine_run(&machine);
    *err = machine.err;
    return has_run;
}

TEST(mappings_are_gathered_from_the_game_the_player_and_the_environment)
{
    mkdir(test_scratch_path("lucero").text, 0700);
    mkdir(test_scratch_path("lucero/hop").text, 0700);
    save("lucero/gamecontrollerdb.txt", LINE("every game"));
    save("lucero/hop/gamecontrollerdb.txt", LINE("player"));
    test_path setting = save("set.txt", LINE("setting"));
    const test_path named = save("named.txt", LINE("named"));
    setenv("SDL_GAMECONTROLLERCONFIG_FILE", named.text, true);
    setenv("SDL_GAMECONTROLLERCONFIG", GUID ",given,a:b0", true);
    luc_context *const ctx = test_context(LUC_CPU_AUTO);
    luc_error error;
    assert_true(gather(ctx, setting.text, &error));
    assert_string_equal(gathered, LINE("game") LINE("every game") LINE("player") LINE("setting")
                                      LINE("named") LINE("given"));
    assert_contains(machine.record, "gamecontrollerdb.txt:3: ignoring the mapping: 'wrong' is not");
    test_each_allocation_failing(NULL, gather, setting.text);

    save("named.txt", GUID ",Pad,a:b0,platform:Windows,");
    assert_true(gather(ctx, test_scratch_path("absent.txt").text, &error));
    assert_contains(machine.record, "absent.txt");
    assert_contains(machine.record, "named.txt: no mapping is for platform:Linux");
    luc_context_destroy(ctx);
    unsetenv("SDL_GAMECONTROLLERCONFIG_FILE");
    unsetenv("SDL_GAMECONTROLLERCONFIG");
}

static test_path save_lines(size_t count)
{
    const test_path path = test_scratch_path("many.txt");
    FILE *const file = fopen(path.text, "w");
    assert_non_null(file);
    while (count-- > 0)
        fputs(LINE("one of many"), file);
    assert_int_equal(fclose(file), 0);
    return path;
}

TEST(mappings_and_their_files_have_limits)
{
    luc_context *const ctx = test_context(LUC_CPU_AUTO);
    luc_error error;
    assert_true(gather(ctx, save_lines(5000).text, &error));
    assert_contains(machine.record, "many.txt:4097: ignoring the rest: the limit is 4096 mappings");
    assert_true(gather(ctx, save_lines(100000).text, &error));
    assert_contains(machine.record, "many.txt: it is over the limit of 4 MiB");
    assert_string_equal(gathered, LINE("game"));
    luc_context_destroy(ctx);
}

#define AT(tick) (((tick)*100 - 1) * TEST_MILLISECOND_NS)

static uint32_t ticks_until_quit(const char *chord)
{
    static const test_timed_event events[] = {
        {AT(1), {LUC_EVENT_KEY, LUC_KEY_PAD_SELECT, true, .pad = 0}},
        {AT(2), {LUC_EVENT_KEY, LUC_KEY_PAD_START, true, .pad = 1}},
        {AT(3), {LUC_EVENT_KEY, LUC_KEY_PAD_SELECT, true, .pad = 1}},
        {AT(3), {LUC_EVENT_KEY, LUC_KEY_PAD_SELECT, false, .pad = 1}},
        {AT(4), {LUC_EVENT_KEY, LUC_KEY_TAB, true}},
        {AT(5), {LUC_EVENT_PAD_AXIS, LUC_KEY_PAD_LEFT_TRIGGER, .position = 30000}},
        {0}};
    test_machine_init(&machine);
    machine.game.tick_rate_hz = 10;
    machine.events = events;
    machine.options.tick_limit = 10;
    if (chord)
        machine.options.settings.quit_chord = chord;
    return test_machine_run(&machine) ? machine.updates : 0;
}

TEST(a_chord_on_one_pad_quits_however_briefly_it_is_held)
{
    assert_int_equal(ticks_until_quit(NULL), 3);
    assert_int_equal(ticks_until_quit("tab, pad_left_trigger"), 5);
    assert_int_equal(ticks_until_quit("pad1_start"), 10);
    assert_int_equal(ticks_until_quit("none"), 10);
    assert_int_equal(ticks_until_quit("pad_strat"), 0);
    assert_contains(machine.err.message, "did you mean 'pad_start'");
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(guids_are_sdls),
        cmocka_unit_test(lines_as_people_write_them_read_as_the_clean_one),
        cmocka_unit_test(other_lines_get_a_verdict_and_a_cause),
        cmocka_unit_test(a_name_stays_text_and_one_field),
        cmocka_unit_test(the_best_fit_wins_and_then_the_last),
        cmocka_unit_test(the_longest_line_fits_and_damaged_ones_spell_themselves_again),
        cmocka_unit_test(mappings_and_their_files_have_limits),
        cmocka_unit_test(mappings_are_gathered_from_the_game_the_player_and_the_environment),
        cmocka_unit_test(a_chord_on_one_pad_quits_however_briefly_it_is_held),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
