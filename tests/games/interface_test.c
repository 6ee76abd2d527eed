/* Widgets in BASIC, with somebody at the controls. */
#include <stdio.h>

#include "script/bind_interface.h"
#include "support/interface.h"

static luc_script script;
static char notes[1024];

static bool note(luc_call *call)
{
    snprintf(notes + strlen(notes), sizeof notes - strlen(notes), "%s. ",
             luc_value_text(call->args[0], NULL));
    return true;
}

#define MAP                                                                              \
    "<map orientation='orthogonal' width='1' height='1' tilewidth='16' tileheight='16'>" \
    "<layer name='ground' width='1' height='1'><data encoding='csv'>0</data></layer></map>"

static void prepare_script(luc_size size, const char *source)
{
    static const luc_native natives[] = {{"Sub Note(text As String)", note, ""}, {0}};
    static const luc_library library = {.title = "Notes", .natives = natives};
    static const luc_library *const libraries[] = {&library, NULL};
    static test_file files[] = {{"main.bas"}, {"map.tmx", MAP}, {0}};
    files[0].bytes = source;
    prepare_machine(size, files);
    script = (luc_script){.desc = {.libraries = libraries, .game = machine.game}};
    machine.game = luc_script_game(&script);
    notes[0] = '\0';
}

static void play(const char *source, void (*body)(void))
{
    device = PAD;
    prepare_script(test_sizes[1], source);
    run_body(body);
    assert_string_equal(script.errors, "");
}

/* A collection and a frame come first, so whatever a widget borrows must have been kept. */
static void press(luc_action action)
{
    run_ticks(2);
    luc_basic_collect(script.vm);
    paint();
    act(action);
    assert_string_equal(script.errors, "");
}

static void talk(void)
{
    press(LUC_ACTION_A);
    press(LUC_ACTION_A);
    press(LUC_ACTION_DOWN);
    press(LUC_ACTION_A);
    press(LUC_ACTION_A);
}

TEST(an_entity_talks_while_the_world_stands_still)
{
    play("Dim moves\n"
         "Class Baker\n"
         "  Sub Update()\n"
         "    moves = moves + 1\n"
         "    If Pressed(\"a\") Then StartTask Me.Talk()\n"
         "  End Sub\n"
         "  Sub Talk()\n"
         "    moves = 0\n"
         "    Wait Say(\"Ana\", \"Hello\", NewCanvas(9, 9).ToSprite())\n"
         "    Set answer = Ask(\"ANA\", \"How many?\", Array(1, 2.5), \"More\")\n"
         "    Wait answer\n"
         "    Wait answer\n"
         "    Wait Say(\"\", \"Goodbye\")\n"
         "    Note Join(Array(answer.Choice, answer.Index, answer.IsDone, moves, Held(\"a\")))\n"
         "  End Sub\n"
         "End Class\n"
         "Sub Start()\n"
         "  Theme.LettersPerSecond = 0\n"
         "  Theme.Panel = NewPanel(NewCanvas(9, 9).ToSprite(), True, 2)\n"
         "  Theme.Cursor = NewCanvas(4, 4).ToSprite()\n"
         "  SetPortrait \"Ana\", NewCanvas(200, 90).ToSprite()\n"
         "  OpenWorld \"map.tmx\"\n"
         "  StartTask Enter\n"
         "End Sub\n"
         "Sub Enter() : World.Spawn \"Baker\", 0, 0 : End Sub\n",
         talk);
    assert_string_equal(notes, "2.5 1 True 0 False. ");
}

static void work_menu(void)
{
    static const luc_action actions[] = {LUC_ACTION_A,    LUC_ACTION_DOWN,  LUC_ACTION_LEFT,
                                         LUC_ACTION_DOWN, LUC_ACTION_RIGHT, LUC_ACTION_DOWN,
                                         LUC_ACTION_A,    LUC_ACTION_B,     LUC_ACTION_B};
    for (size_t index = 0; index < LUC_COUNT_OF(actions); index++)
        press(actions[index]);
    assert_int_equal(luc_engine_state_count(engine), 0);
}

TEST(a_state_polls_a_menu)
{
    play("Class Title\n"
         "  Dim list\n"
         "  Sub Enter()\n"
         "    Set list = New Menu\n"
         "    list.AddToggle \"Hints\"\n"
         "    list.AddButton \"Locked\"\n"
         "    list.Enabled(\"locked\") = False\n"
         "    list.AddChoice \"Size\", Array(\"S\", \"M\", \"L\"), \"m\"\n"
         "    list.AddSlider \"Speed\", 3, 1, 9, 2\n"
         "    list.AddButton \"More\"\n"
         "  End Sub\n"
         "  Sub Update()\n"
         "    item = list.Update()\n"
         "    Select Case item\n"
         "      Case \"More\" : StartTask More\n"
         "      Case \"cancel\" : PopState\n"
         "      Case \"Hints\", \"Size\", \"Speed\" : Note item & \" \" & list.Value(item)\n"
         "    End Select\n"
         "  End Sub\n"
         "  Sub Draw() : list.Draw : End Sub\n"
         "End Class\n"
         "Sub More()\n"
         "  Set pick = ShowMenu(\"More\", \"One\") : Wait pick\n"
         "  Note \"[\" & pick.Choice & \"]\" & pick.Index\n"
         "End Sub\n"
         "PushState New Title\n",
         work_menu);
    assert_string_equal(notes, "Hints True. Size S. Speed 5. []-1. ");
}

static void list_actions(void)
{
    char *list = luc_script_used_actions(&script, NULL);
    snprintf(notes, sizeof notes, "%s", list);
    luc_free(engine->ctx, list);
}

TEST(the_options_offer_the_actions_that_scripts_ask_for)
{
    play("DefineAction \"dash\", \"f\"\n"
         "Sub Later() : x = Axis( \"Left\" , \"right\") + held(\"a\") + KeyHeld(\"b\") : End Sub\n",
         list_actions);
    assert_string_equal(notes, "none,left,right,a,dash");
    play("Sub Later(name) : x = Pressed(name) : End Sub\n", list_actions);
    assert_contains(notes, "a,b,x,y,l,r,start,select");
}

static int32_t apples(void)
{
    luc_value bag;
    assert_true(luc_unit_get(script.main, "bag", &bag, NULL));
    const luc_script_widget *widget = luc_value_data(bag, &luc_inventory_class);
    return luc_inventory_count(widget->inventory, "Apple");
}

static void shop(void)
{
    for (int count = 0; count < 6; count++)
        press(LUC_ACTION_A);
    assert_int_equal(apples(), 3);
    assert_int_equal(luc_engine_state_count(engine), 0);
    static const luc_action eating[] = {LUC_ACTION_X, LUC_ACTION_RIGHT, LUC_ACTION_RIGHT,
                                        LUC_ACTION_A, LUC_ACTION_A,     LUC_ACTION_A};
    for (size_t index = 0; index < LUC_COUNT_OF(eating); index++)
        press(eating[index]);
    assert_int_equal(apples(), 2);
    tap_at((luc_point){20, 20});
    static const luc_action pausing[] = {LUC_ACTION_UP, LUC_ACTION_UP, LUC_ACTION_A,
                                         LUC_ACTION_LEFT, LUC_ACTION_B};
    for (size_t index = 0; index < LUC_COUNT_OF(pausing); index++)
        press(pausing[index]);
    assert_string_equal(luc_engine_setting(engine, "audio.volume"), "95");
    assert_int_equal(luc_engine_state_count(engine), 1);
}

TEST(the_example_can_be_played)
{
    static char source[8192];
    FILE *file = fopen(test_source_path("examples/interface.bas").text, "r");
    assert_non_null(file);
    assert_in_range(fread(source, 1, sizeof source, file), 1, sizeof source - 1);
    fclose(file);
    play(source, shop);
}

static test_heap heap;

static void run_short_of_memory(void)
{
    for (size_t skipped = 1;; skipped++) {
        heap.fail_at = heap.allocations + skipped;
        notes[0] = '\0';
        luc_unit_call(script.main, "Build", NULL, 0, NULL, NULL);
        const bool has_failed = heap.allocations >= heap.fail_at;
        heap.fail_at = 0;
        run_ticks(1);
        luc_engine_pop_all_states(engine, NULL);
        press(LUC_ACTION_A);
        if (!has_failed)
            break;
    }
    assert_string_equal(notes, "built. ");
}

TEST(natives_survive_each_allocation_failing)
{
    prepare_script(test_sizes[1],
                   "Sub Build()\n"
                   "  Set art = NewCanvas(3, 3).ToSprite()\n"
                   "  Theme.Panel = NewPanel(art) : SetPortrait \"Ana\", art\n"
                   "  Set bag = NewInventory(2, 2, \"Bag\") : bag.Define \"key\", art : bag.Show\n"
                   "  Set list = New Menu : list.AddChoice \"Size\", Array(1, 2) : list.Show\n"
                   "  Ask \"Ana\", \"Well?\", \"Yes\" : ShowMenu \"Menu\", \"One\"\n"
                   "  Note \"built\"\n"
                   "End Sub\n");
    machine.allocator = test_heap_allocator(&heap);
    run_body(run_short_of_memory);
    assert_int_equal(heap.live_blocks, 0);
}

static void note_pointer(void *state, bool hidden)
{
    test_machine_note(state, hidden ? "hidden" : "shown");
}

static bool note_red_pixel(void *state, const luc_frame *frame, luc_error *err)
{
    (void)err;
    const luc_bitmap *bitmap = &frame->bitmap;
    const size_t row = bitmap->stride_bytes / sizeof *bitmap->pixels;
    const luc_pixel red = luc_color_to_pixel(LUC_RGB(255, 0, 0));
    if (bitmap->pixels[450 * row + 300] == red && bitmap->pixels[450 * row + 299] != red)
        test_machine_note(state, "red");
    return true;
}

TEST(the_pointer_lies_over_prompts_and_fades_in_place_of_the_desktops)
{
    static const test_timed_event events[] = {{1, {LUC_EVENT_MOUSE_AT, .point = {302, 450}}}, {0}};
    prepare_script(test_sizes[0], "Sub Show()\n"
                                  "  Set art = NewCanvas(4, 4)\n"
                                  "  DrawOn art : Cls vbRed : DrawOn\n"
                                  "  FadeOut 1\n"
                                  "  Say \"\", \"\"\n"
                                  "  Wait 5\n"
                                  "  Theme.Pointer = art.ToSprite(vbBlue, 2, 0)\n"
                                  "  Wait 2\n"
                                  "  Theme.Reset\n"
                                  "  Wait 2\n"
                                  "  Quit\n"
                                  "End Sub\n"
                                  "StartTask Show\n");
    machine.events = events;
    machine.video.hide_pointer = note_pointer;
    machine.video.present = note_red_pixel;
    assert_true(test_machine_run(&machine));
    assert_string_equal(script.errors, "");
    assert_contains(machine.record, "hidden. red. shown. ");
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(an_entity_talks_while_the_world_stands_still),
        cmocka_unit_test(a_state_polls_a_menu),
        cmocka_unit_test(the_pointer_lies_over_prompts_and_fades_in_place_of_the_desktops),
        cmocka_unit_test(the_options_offer_the_actions_that_scripts_ask_for),
        cmocka_unit_test(the_example_can_be_played),
        cmocka_unit_test(natives_survive_each_allocation_failing),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
