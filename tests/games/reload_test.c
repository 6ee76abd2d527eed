/* Games that run with --watch on a mock machine, while their files are edited. */
#include <stdio.h>
#include <stdlib.h>
#include <string.h>
#include <unistd.h>

#include <lucero/model.h>
#include <lucero/sprite.h>

#include "config.h"
#include "engine/console/console.h"
#include "script/host.h"
#include "support/disk.h"
#include "support/machine.h"

enum {
    QUESTION_POLL = 5, /* At 10 ticks a second, an edit is in by then. */
    STEP_POLLS = 7
};

typedef enum manner {
    WRITTEN,
    RENAMED,
    HALF_WRITTEN,
    DELETED
} manner;

/* An edit, a line for the console, and what must follow. */
typedef struct step {
    const char *file, *text; /* For a picture or a sound, the text is its width or its length. */
    const char *question, *answer;
    const char *problem; /* A part of the notice, which otherwise must not show. */
    manner manner;
    bool is_halted;
    const char *unsaid; /* It must not be printed meanwhile. */
} step;

typedef struct session {
    test_machine machine; /* First, since the input driver is given that. */
    const char *folder;
    const step *steps;
    size_t step_count, poll_count;
    void (*between)(struct session *run);
    luc_engine *engine;
    test_heap heap;
    char *printed;
    size_t printed_bytes, read_bytes;
    size_t reload_count, settled_blocks;
    luc_resource handle;
    const luc_sprite *first_sprite;
} session;

static void put_number(uint8_t *bytes, size_t number)
{
    for (size_t index = 0; index < 4; index++)
        bytes[index] = (uint8_t)(number >> 8 * index);
}

/* A picture 8 pixels high, whose width is a multiple of 4. */
static size_t make_picture(uint8_t *bytes, size_t width)
{
    const size_t size_bytes = 54 + width * 3 * 8;
    const size_t fields[][2] = {{0, 'B' | 'M' << 8}, {2, size_bytes}, {10, 54},          {14, 40},
                                {18, width},         {22, 8},         {26, 1 | 24 << 16}};
    for (size_t index = 0; index < LUC_COUNT_OF(fields); index++)
        put_number(bytes + fields[index][0], fields[index][1]);
    memset(bytes + 54 + width * 3 * 3, 200, width * 3);
    return size_bytes;
}

static size_t make_sound(uint8_t *bytes, size_t length_ms)
{
    static const char head[] =
        "RIFF....WAVEfmt \20\0\0\0\1\0\1\0\100\37\0\0\100\37\0\0\1\0\10\0data";
    memcpy(bytes, head, sizeof head);
    put_number(bytes + 4, 36 + 8 * length_ms);
    put_number(bytes + 40, 8 * length_ms);
    return 44 + 8 * length_ms;
}

static void edit(const char *folder, const step *now)
{
    char name[256], spare[256];
    snprintf(name, sizeof name, "%s/%s", folder, now->file);
    snprintf(spare, sizeof spare, "%s/.saving", folder);
    if (now->manner == DELETED) {
        assert_int_equal(unlink(test_scratch_path(name).text), 0);
        return;
    }
    uint8_t bytes[8192] = {0};
    const size_t number = strtoul(now->text, NULL, 10);
    size_t size_bytes = strstr(name, ".bmp") && number ? make_picture(bytes, number)
                        : strstr(name, ".wav") && number
                            ? make_sound(bytes, number)
                            : (size_t)snprintf((char *)bytes, sizeof bytes, "%s", now->text);
    if (now->manner == HALF_WRITTEN)
        size_bytes = strstr(name, ".wav") ? 22 : size_bytes / 2;
    test_write_bytes(now->manner == RENAMED ? spare : name, bytes, size_bytes);
    if (now->manner == RENAMED)
        assert_int_equal(rename(test_scratch_path(spare).text, test_scratch_path(name).text), 0);
}

static void check(session *run, const step *now)
{
    fflush(run->machine.output);
    const char *said = run->printed + run->read_bytes;
    run->read_bytes = run->printed_bytes;
    const luc_notice *notice = &run->engine->console->notice;
    const char *problem = notice->pinned_hash ? luc_lines_after(&notice->lines, NULL) : "";
    if ((now->answer && !strstr(said, now->answer)) || (now->unsaid && strstr(said, now->unsaid)) ||
        (now->problem ? !strstr(problem, now->problem) : *problem) ||
        run->engine->is_halted != now->is_halted)
        fail_msg("step %d, on %s: printed \"%s\", shows \"%s\", last said \"%s\"",
                 (int)(now - run->steps), now->file, said, problem,
                 luc_lines_before(&run->engine->console->scrollback, NULL));
}

static void ask(const session *run, const char *line)
{
    assert_true(luc_queue_add(run->engine->console, line, LUC_AUTHOR_FLAG, NULL));
}

static void follow_steps(session *run)
{
    const size_t index = run->poll_count / STEP_POLLS, phase = run->poll_count % STEP_POLLS;
    if (index == run->step_count) {
        run->engine->is_quitting = true;
        return;
    }
    const step *now = &run->steps[index];
    if (phase == 0 && now->file)
        edit(run->folder, now);
    if (phase == QUESTION_POLL && now->question)
        ask(run, now->question);
    if (phase == STEP_POLLS - 1)
        check(run, now);
}

static void poll_input(void *state, const luc_event_sink *sink)
{
    (void)sink;
    session *run = state;
    run->between(run);
    run->poll_count++;
}

static bool note_engine(luc_engine *engine, void *user, luc_error *err)
{
    (void)err;
    ((session *)user)->engine = engine;
    return true;
}

static void count_reload(luc_engine *engine, void *user)
{
    (void)engine;
    ((session *)user)->reload_count++;
}

/* With no `c_game` it is in BASIC. */
static void play(session *run, const step *files, const luc_game *c_game)
{
    for (; files->file; files++)
        edit(run->folder, files);
    const test_path path = test_scratch_path(run->folder);
    test_machine *machine = &run->machine;
    test_machine_init(machine);
    machine->input.poll = poll_input;
    luc_game *game = &machine->game;
    game->path = path.text;
    game->tick_rate_hz = 10;
    game->width = game->height = 64;
    game->start = c_game ? c_game->start : note_engine;
    game->reloaded = c_game ? c_game->reloaded : count_reload;
    game->update = NULL;
    game->draw = NULL;
    luc_script script = {.desc.game = *game};
    if (!c_game)
        *game = luc_script_game(&script);
    machine->options.watches = true;
    machine->options.settings.audio_driver = "none";
    machine->allocator = test_heap_allocator(&run->heap);
    machine->output = open_memstream(&run->printed, &run->printed_bytes);
    run->between = run->between ? run->between : follow_steps;
    const bool has_run = test_machine_run(machine);
    fclose(machine->output);
    free(run->printed);
    if (!has_run)
        fail_msg("%s", machine->err.message);
    assert_true(run->poll_count > run->step_count * STEP_POLLS);
    assert_int_equal(run->heap.live_blocks, 0);
}

#define FILES(...) ((const step[]){__VA_ARGS__, {NULL}})
#define PLAY(files, list)                                                                          \
    play(&(session){.folder = __func__, .steps = (list), .step_count = LUC_COUNT_OF(list)}, files, \
         NULL)

#define ACTORS(speed, more)                                                        \
    "Const Speed = " speed "\nDim x, hero, callback, beat\n"                       \
    "Class Actor\nDim hp\nFunction Says : Says = hp * Speed : End Function\n" more \
    "End Class\nFunction Fast : Fast = Speed : End Function\n"                     \
    "Sub Pulse\nDim n : n = 7\nDo : Wait 1 : beat = n * Speed : Loop\nEnd Sub\n"   \
    "Sub Start\nPrint \"starting\" : x = 1 : Set hero = New Actor : hero.hp = 1\n" \
    "Set callback = GetRef(\"Fast\") : StartTask Pulse()\nEnd Sub\n"
#define STATE "?x & \"/\" & hero.Says & \"/\" & callback() & \"/\" & beat"

TEST(a_script_changes_under_its_variables_objects_and_tasks)
{
    const step steps[] = {
        {.question = "x = 40 : hero.hp = 5"},
        {"main.bas", ACTORS("2", ""), STATE, "40/10/2/14", .unsaid = "starting"},
        {"main.bas", ACTORS("3", "") "If Then", STATE, "40/10/2/14", "main.bas:16"},
        {"main.bas", ACTORS("3", ""), STATE, "40/15/3/21", .manner = RENAMED},
        {"main.bas", ACTORS("4", ""), STATE, "40/15/3/21", "main.bas", HALF_WRITTEN},
        {"main.bas", "", STATE, "40/15/3/21", "it is empty"},
        {"main.bas", NULL, STATE, "40/15/3/21", "no such file", DELETED},
        {"main.bas", "Dim x, hero", STATE, "40/15/3/21", "class Actor"},
        {"main.bas", ACTORS("4", "Dim mp\nSub Class_Initialize : mp = 9 : hp = 0 : End Sub\n"),
         "?hero.mp & \"/\" & hero.Says", "9/20"},
        {.question = "restart"},
        {.question = STATE, .answer = "1/4/4/28"},
    };
    PLAY(FILES({"main.bas", ACTORS("1", "")}), steps);
}

#define EFFECTS                                                               \
    "Dim runs, bag\nPrint \"noise\" : runs = runs + 1 : Set bag = New List\n" \
    "SaveData \"slot\", LoadData(\"slot\") + 1 : Store(\"n\") = Store(\"n\") + 1\n"

TEST(new_globals_get_their_values_and_nothing_else_is_seen)
{
    const step steps[] = {
        {.question = "runs = 50 : bag.Add 6"},
        {"main.bas",
         EFFECTS "Dim a, b, c(2), same, later, job\na = 3 : c(1) = 8 : Set same = bag\n"
                 "Sub Idle : Wait 99 : End Sub\n"
                 "Sub Start : b = a * 2 : Set job = StartTask(Idle()) : Quit : End Sub",
         "?Join(Array(runs, a, b, c(1), same(0), IsEmpty(job), LoadData(\"slot\"), Store(\"n\")))",
         "50 3 6 8 6 True 1 1", .unsaid = "noise"},
        {"main.bas", EFFECTS "Dim a, later\na = 4 : later = 5", "?a & later", "35"},
    };
    PLAY(FILES({"main.bas", EFFECTS}), steps);
}

#define WORKER(sum)                                                                            \
    "Dim n, part\nSub Work\nDo : Wait 1 : n = n + 1\nIf n > 5 Then part = " sum "\nLoop\nEnd " \
    "Sub\n"
#define START_WORK "Sub Start : StartTask Work() : End Sub\n"

TEST(a_halted_game_goes_on_once_it_is_mended)
{
    const step steps[] = {
        {.is_halted = true},
        {"main.bas", .question = "continue", .manner = DELETED, .is_halted = true},
        {"main.bas", "Sub Start : Print 1 \\ 0 * Timer : End Sub", .is_halted = true},
        {"main.bas", WORKER("1 \\ (n - n)") START_WORK},
        {.is_halted = true},
        {"main.bas", WORKER("") START_WORK, .problem = "main.bas", .is_halted = true},
        {"main.bas", WORKER("LoadSprite(\"late.bmp\").Width") START_WORK, .is_halted = true},
        {"late.bmp", "12", "?(n > 5) & part", "True12"},
    };
    PLAY(FILES({"main.bas", "Sub Start("}), steps);
}

#define ATTRACTS(number, fault)                                         \
    "Dim kept, shown\nFunction Own : Own = " number " : End Function\n" \
    "Sub Show : Set shown = PlayReplay(\"long.replay\") : End Sub\n"    \
    "Sub Update\nIf IsPlayingReplay Then kept = " fault "\nEnd Sub\n"
#define AFTER_SHOW "?Join(Array(kept, Own, shown.Choice, IsPlayingReplay))"

TEST(an_edit_skips_a_recording_even_if_that_has_halted)
{
    const step steps[] = {
        {.question = "kept = 7 : Show"},
        {.question = "?kept & IsPlayingReplay", .answer = "0True"},
        {"main.bas", ATTRACTS("2", "1 / 0"), AFTER_SHOW, "7 2 skipped False"},
        {.question = "Show"},
        {.is_halted = true},
        {"main.bas", ATTRACTS("3", "0"), AFTER_SHOW, "7 3 skipped False"},
    };
    PLAY(FILES({"main.bas", ATTRACTS("1", "0")}, {"long.replay", "wait 1000"}), steps);
}

#define TELLS(name, number) "Function " name " : " name " = " number " : End Function\n"
#define LEVEL(number) \
    "[level]\nscript = one.bas\n[data]\ngold = " number "\n[resources]\nhero = " number ".bmp\n"
#define ALL "?Join(Array(kept, Shared, Own, Extra, LevelData(\"gold\"), Translate(\"a.b\")))"

TEST(so_do_levels_add_ons_included_files_and_strings)
{
    const step steps[] = {
        {.is_halted = true},
        {"one.bas", "Dim kept\n" TELLS("Own", "1"), "kept = 7"},
        {"one.bas", "Dim kept\n" TELLS("Own", "2"), ALL, "7 1 2 1 4 one"},
        {"one.bas", "Sub (", ALL, "7 1 2 1 4 one", "one.bas", .unsaid = "reloaded"},
        {"one.bas", "Dim kept\nInclude \"new/file.bas\"", ALL, "7 1 2 1 4 one", "one.bas"},
        {"new/file.bas", TELLS("Own", "3"), ALL, "7 1 3 1 4 one"},
        {"shared.bas", TELLS("Shared", "2"), ALL, "7 2 3 1 4 one"},
        {"addons/extra.bas", TELLS("Extra", "2"), ALL, "7 2 3 2 4 one"},
        {"addons/more.bas", "Dim more : more = 11", "more", "11"},
        {"lang/en.ini", "[a]\nb = two", ALL, "7 2 3 2 4 two"},
        {"lang/en.ini", "[a\nb = three", ALL, "7 2 3 2 4 two", "en.ini"},
        {"lang/en.ini", "[a]\nb = four", ALL, "7 2 3 2 4 four"},
        {"levels/one.level", LEVEL("8"), ALL, "7 2 3 2 4 four", "8.bmp"},
        {"8.bmp", "8", "?LevelData(\"gold\") & LoadSprite(\"hero\").Width & kept", "887"},
    };
    PLAY(FILES({"game.ini", "[game]\nformat = 1\nlevel = one"},
               {"main.bas", "Include \"shared.bas\""}, {"shared.bas", TELLS("Shared", "1")},
               {"one.bas", "Sub ("}, {"addons/extra.bas", TELLS("Extra", "1")},
               {"levels/one.level", LEVEL("4")}, {"4.bmp", "4"}, {"lang/en.ini", "[a]\nb = one"}),
         steps);
}

#define FRAME(x) "{\"frame\":{\"x\":" x ",\"y\":0,\"w\":4,\"h\":8},\"duration\":100}"
#define SHEET(frames, picture) "{\"frames\":[" frames "],\"meta\":{\"image\":\"" picture "\"}}"
#define MAP(cells)                                                                               \
    "<map orientation=\"orthogonal\" width=\"2\" height=\"1\" tilewidth=\"8\" tileheight=\"8\">" \
    "<tileset firstgid=\"1\" source=\"set.tsx\"/><layer name=\"a\" width=\"2\" height=\"1\">"    \
    "<data encoding=\"csv\">" cells "</data></layer></map>"
#define TILESET(name)                                                                            \
    "<tileset name=\"" name "\" tilewidth=\"8\" tileheight=\"8\" tilecount=\"2\" columns=\"2\">" \
    "<image source=\"tiles.bmp\" width=\"16\" height=\"8\"/></tileset>"
#define ASSETS                                                                                     \
    "Dim picture, sheet, map, font, sound, music, hero\nSub Start\n"                               \
    "Set picture = LoadSprite(\"a.bmp\") : Set sheet = LoadSheet(\"a.json\")\n"                    \
    "Set font = LoadGridFont(\"font.bmp\", 4, 8) : Set sound = LoadSound(\"a.wav\")\n"             \
    "Set music = LoadMusic(\"b.wav\") : PlayMusic music : PlaySound sound\n"                       \
    "Set map = LoadMap(\"a.tmx\") : OpenWorld map\n"                                               \
    "Set hero = World.Spawn(\"Actor\", 1.5, 0.5) : hero.Sheet = sheet\nEnd Sub\nClass Actor\nSub " \
    "Fall : End Sub\nEnd Class\n"                                                                  \
    "Sub Draw : DrawWorld : DrawSprite picture, 0, 0 : End Sub\n"
#define ASSET_FILES                                                                         \
    FILES({"main.bas", ASSETS}, {"a.bmp", "4"}, {"s.bmp", "4"}, {"tiles.bmp", "16"},        \
          {"a.json", SHEET(FRAME("0"), "s.bmp")}, {"a.tmx", MAP("1,1")}, {"font.bmp", "8"}, \
          {"set.tsx", TILESET("old")}, {"a.wav", "900"}, {"b.wav", "900"})

TEST(each_kind_of_resource_is_replaced_and_survives_every_bad_save)
{
    static const struct {
        const char *file, *text, *question, *before, *after;
    } kinds[] = {
        {"a.bmp", "8", "picture.Width", "4", "8"},
        {"s.bmp", "8", "sheet.FrameCount", "1", "1"},
        {"a.json", SHEET(FRAME("0") "," FRAME("4"), "s.bmp"), "sheet.FrameCount", "1", "2"},
        {"a.tmx", MAP("1,2"), "?map.Tile(\"a\", 1, 0) & \"/\" & hero.X", "0/1.5", "1/1.5"},
        {"set.tsx", TILESET("new"), "map.Tileset(\"a\", 1, 0)", "old", "new"},
        {"tiles.bmp", "16", "hero.X", "1.5", "1.5"},
        {"font.bmp", "16", "font.Has(\"#\")", "False", "True"},
        {"a.wav", "100", "sound.Duration", "900", "100"},
        {"b.wav", "100", "?music.Duration & MusicIsPlaying", "900True", "100True"},
    };
    step steps[1 + 5 * LUC_COUNT_OF(kinds)] = {{NULL}}, *next = steps + 1;
    for (size_t index = 0; index < LUC_COUNT_OF(kinds); index++) {
        const char *file = kinds[index].file, *text = kinds[index].text;
        const char *question = kinds[index].question, *before = kinds[index].before;
        *next++ = (step){file, "nonsense", question, before, file};
        *next++ = (step){file, text, question, before, file, HALF_WRITTEN};
        *next++ = (step){file, NULL, question, before, file, DELETED};
        *next++ = (step){file, text, question, kinds[index].after};
        *next++ = (step){file, text, .answer = file, .manner = RENAMED};
    }
    PLAY(ASSET_FILES, steps);
}

TEST(an_archive_may_be_written_over_and_a_loose_file_hides_it)
{
    const step steps[] = {
        {"pak0.pak", "", "ReadText(\"a.txt\")", "packed"},
        {"main.bas", TELLS("Own", "2"), "Own", "2"},
        {"main.bas", NULL, "Own", "1", .manner = DELETED},
    };
    test_write_text("an_archive_may_be_written_over_and_a_loose_file_hides_it/x", "");
    test_write_archive("an_archive_may_be_written_over_and_a_loose_file_hides_it/pak0.pak",
                       ENTRIES({"main.bas", TELLS("Own", "1")}, {"a.txt", "packed"}));
    PLAY((const step[]){{NULL}}, steps);
}

static void reload_again_and_again(session *run)
{
    if (run->poll_count == 20)
        run->settled_blocks = run->heap.live_blocks;
    if (run->poll_count == 420) {
        assert_int_equal(run->reload_count, 210);
        assert_in_range(run->heap.live_blocks, 1, run->settled_blocks);
        run->engine->is_quitting = true;
    }
    if (run->poll_count % 2 == 0)
        ask(run, "reload");
}

TEST(memory_is_flat_over_hundreds_of_reloads)
{
    play(&(session){.folder = __func__, .between = reload_again_and_again}, ASSET_FILES, NULL);
}

/* Each round fails one allocation of a reload, later than the last did. */
static void reload_short_of_memory(session *run)
{
    test_heap *heap = &run->heap;
    const size_t round = run->poll_count / 3, phase = run->poll_count % 3;
    if (phase == 0)
        assert_true(luc_console_dispatch(run->engine->console, "reload", NULL));
    if (phase == 0 && round > 0)
        heap->fail_at = heap->allocations + round;
    if (phase == 1) {
        run->engine->is_quitting = heap->allocations < heap->fail_at;
        heap->fail_at = 0;
        ask(run, "?hero.X & picture.Width & MusicIsPlaying");
    }
    if (phase == 2) {
        fflush(run->machine.output);
        assert_contains(run->printed + run->read_bytes, "1.54True");
        assert_false(run->engine->is_halted);
        run->read_bytes = run->printed_bytes;
    }
}

TEST(a_failed_allocation_leaves_the_game_running)
{
    session run = {.folder = __func__, .between = reload_short_of_memory};
    play(&run, ASSET_FILES, NULL);
    assert_true(run.poll_count > 300);
}

static bool start_in_c(luc_engine *engine, void *user, luc_error *err)
{
    session *run = user;
    luc_resources *resources = luc_engine_resources(engine);
    run->engine = engine;
    return luc_resource_load(resources, NULL, "a.bmp", NULL, &run->handle, err) &&
           (run->first_sprite = luc_resource_get(resources, run->handle, "sprite", err));
}

static void check_in_c(luc_engine *engine, void *user)
{
    session *run = user;
    const luc_sprite *now =
        luc_resource_get(luc_engine_resources(engine), run->handle, "sprite", NULL);
    assert_int_equal(luc_sprite_size(now).width, 8 + 4 * run->reload_count++);
    assert_int_equal(luc_sprite_size(run->first_sprite).width, 4);
}

TEST(a_c_game_with_no_snapshots_keeps_its_handles_and_its_pointers)
{
    const step steps[] = {{"a.bmp", "8"}, {"a.bmp", "no", .problem = "a.bmp"}, {"a.bmp", "12"}};
    session run = {.folder = __func__, .steps = steps, .step_count = LUC_COUNT_OF(steps)};
    play(&run, FILES({"a.bmp", "4"}), &(luc_game){.start = start_in_c, .reloaded = check_in_c});
    assert_int_equal(run.reload_count, 2);
}

#if LUC_HAVE_3D
/* Its corners, and its points in a.bmp, are the bytes of a.bin. */
#define MODEL                                                                              \
    "{\"asset\":{\"version\":\"2.0\"},\"buffers\":[{\"uri\":\"a.bin\",\"byteLength\":9}]," \
    "\"bufferViews\":[{\"buffer\":0,\"byteLength\":9}],\"accessors\":["                    \
    "{\"bufferView\":0,\"componentType\":5121,\"count\":3,\"type\":\"VEC3\"},"             \
    "{\"bufferView\":0,\"componentType\":5121,\"count\":3,\"type\":\"VEC2\"}],"            \
    "\"images\":[{\"uri\":\"a.bmp\"}],\"textures\":[{\"source\":0}],"                      \
    "\"materials\":[{\"pbrMetallicRoughness\":{\"baseColorTexture\":{\"index\":0}}}],"     \
    "\"meshes\":[{\"primitives\":[{\"material\":0,"                                        \
    "\"attributes\":{\"POSITION\":0,\"TEXCOORD_0\":1}}]}]}"

static bool start_with_model(luc_engine *engine, void *user, luc_error *err)
{
    session *run = user;
    run->engine = engine;
    return luc_resource_load(luc_engine_resources(engine), NULL, "a.gltf", NULL, &run->handle, err);
}

static void check_model(luc_engine *engine, void *user)
{
    session *run = user;
    const luc_box bounds = luc_model_bounds(
        luc_resource_get(luc_engine_resources(engine), run->handle, "model", NULL));
    assert_int_equal((bounds.high.y - bounds.low.y) / LUC_FIXED_ONE,
                     run->reload_count++ < 2 ? 2 : 3);
}

TEST(a_model_follows_its_buffer_and_its_image)
{
    const step steps[] = {{"a.bin", "000100020"},
                          {"a.bmp", "8"},
                          {"a.bin", .problem = "a.bin", .manner = DELETED},
                          {"a.bin", "000100030"}};
    session run = {.folder = __func__, .steps = steps, .step_count = LUC_COUNT_OF(steps)};
    play(&run, FILES({"a.gltf", MODEL}, {"a.bin", "000100010"}, {"a.bmp", "4"}),
         &(luc_game){.start = start_with_model, .reloaded = check_model});
    assert_int_equal(run.reload_count, 3);
}
#endif

TEST(watching_cannot_be_recorded)
{
    char *arguments[] = {(char[]){"game"}, (char[]){"--watch"}, (char[]){"--record=a"}};
    luc_options options;
    luc_error err;
    assert_false(luc_options_parse(&options, &(luc_usage){"game"}, 3, arguments, &err));
    assert_contains(err.message, "--watch cannot be combined");
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(a_script_changes_under_its_variables_objects_and_tasks),
        cmocka_unit_test(new_globals_get_their_values_and_nothing_else_is_seen),
        cmocka_unit_test(a_halted_game_goes_on_once_it_is_mended),
        cmocka_unit_test(an_edit_skips_a_recording_even_if_that_has_halted),
        cmocka_unit_test(so_do_levels_add_ons_included_files_and_strings),
        cmocka_unit_test(each_kind_of_resource_is_replaced_and_survives_every_bad_save),
        cmocka_unit_test(an_archive_may_be_written_over_and_a_loose_file_hides_it),
        cmocka_unit_test(memory_is_flat_over_hundreds_of_reloads),
        cmocka_unit_test(a_failed_allocation_leaves_the_game_running),
        cmocka_unit_test(a_c_game_with_no_snapshots_keeps_its_handles_and_its_pointers),
#if LUC_HAVE_3D
        cmocka_unit_test(a_model_follows_its_buffer_and_its_image),
#endif
        cmocka_unit_test(watching_cannot_be_recorded),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
