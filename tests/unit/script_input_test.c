/* BASIC's calls for input, in games that are played on a mock machine at ten ticks a second. */
#include "script/host.h"
#include "support/machine.h"

#define AT(tick) ((uint64_t)(tick)*100 * TEST_MILLISECOND_NS - TEST_MILLISECOND_NS)
#define PRESS(tick, name)                       \
    {                                           \
        AT(tick),                               \
        {                                       \
            LUC_EVENT_KEY, LUC_KEY_##name, true \
        }                                       \
    }
#define RELEASE(tick, name)               \
    {                                     \
        AT(tick),                         \
        {                                 \
            LUC_EVENT_KEY, LUC_KEY_##name \
        }                                 \
    }
#define TAP(tick, name) PRESS(tick, name), RELEASE(tick, name)
#define TYPE(tick, typed)                   \
    {                                       \
        AT(tick),                           \
        {                                   \
            LUC_EVENT_TEXT, .text = (typed) \
        }                                   \
    }

static test_machine machine;

static bool note(luc_call *call)
{
    test_machine_note(&machine, luc_value_text(call->args[0], NULL));
    return true;
}

/* The script notes what it sees in the record of the machine. */
static void play(const char *source, const test_timed_event *events)
{
    static const luc_native natives[] = {{"Sub Note(text As String)", note, ""}, {0}};
    static const luc_library library = {.title = "Notes", .natives = natives};
    static const luc_library *const libraries[] = {&library, NULL};
    static luc_script script;
    const test_file files[] = {{"main.bas", source}, {0}};
    test_machine_init(&machine);
    machine.game.files = test_file_source(files);
    machine.game.tick_rate_hz = 10;
    script = (luc_script){.desc = {.libraries = libraries, .game = machine.game}};
    machine.game = luc_script_game(&script);
    machine.events = events;
    machine.options.tick_limit = 10;
    machine.closing_ns = AT(20);
    assert_true(test_machine_run(&machine));
    assert_int_equal(machine.outcome.status, 0);
}

TEST(actions_and_keys_follow_a_press)
{
    static const test_timed_event events[] = {PRESS(1, D), RELEASE(6, D), {0}};
    play("Dim actions, keys\n"
         "Function Digit(h, p, r, e) : Digit = Hex(-h - 2 * p - 4 * r - 8 * e) : End Function\n"
         "Sub Update()\n"
         "  a = \"Right\" : k = \"D\"\n"
         "  actions = actions & Digit(Held(a), Pressed(a), Released(a), Repeated(a))\n"
         "  keys = keys & Digit(KeyHeld(k), KeyPressed(k), KeyReleased(k), KeyRepeated(k))\n"
         "  If AnyKey() <> \"\" Then Note AnyKey()\n"
         "  If Len(keys) = 8 Then Note actions & \" \" & keys\n"
         "End Sub\n",
         events);
    assert_contains(machine.record, "d. 0B111940 0B111940.");
}

TEST(the_mouse_and_sticks_give_numbers)
{
    static const test_timed_event events[] = {
        {AT(1), {LUC_EVENT_MOUSE_AT, .point = {70, 1}}},
        {AT(1), {LUC_EVENT_WHEEL, .point = {2, -3}}},
        {AT(1), {LUC_EVENT_PAD_ADDED}},
        {AT(1), {LUC_EVENT_PAD_AXIS, LUC_KEY_PAD_LEFT_STICK_RIGHT, .position = -19660}},
        {0}};
    play("Sub Update()\n"
         "  If Pressed(\"left\") Then Note Join(Array(MouseX, MouseY, WheelX, WheelY, PadCount, _\n"
         "    Strength(\"left\"), Axis(\"left\", \"right\")))\n"
         "End Sub\n",
         events);
    assert_contains(machine.record, "70 1 2 -3 1 0.5 -0.5.");
}

TEST(actions_are_defined_and_remapped)
{
    static const test_timed_event events[] = {TAP(2, MOUSE_RIGHT), TAP(5, MOUSE_RIGHT), {0}};
    play("Sub Show() : Note ListeningFor() & \":\" & Join(ActionKeys(\"jump\")) : End Sub\n"
         "DefineAction \"jump\", \"space, pad_a\"\n"
         "Note ActionNames()(12) : Show\n"
         "RemapAction \"jump\", \"none\" : Show\n"
         "ListenForKey \"jump\" : StopListening : ResetAction \"jump\" : Show\n"
         "ListenForKey \"jump\" : Show\n"
         "Sub Update()\n"
         "  If Pressed(\"jump\") Then Show\n"
         "End Sub\n",
         events);
    assert_contains(machine.record, "jump. :space pad_a. :. :space pad_a. jump:space pad_a.");
    assert_contains(machine.record, "open audio. :mouse_right pad_a. close audio");
}

TEST(a_name_is_typed_and_corrected)
{
    static const test_timed_event events[] = {TYPE(1, "Iñigo"), TAP(1, BACKSPACE), TYPE(1, "ü"),
                                              TAP(1, LEFT),     TAP(1, ENTER),     {0}};
    play("Dim entry : Set entry = New LineEditor\n"
         "entry.Text = \"¿abcdefgh\" : entry.Cursor = 1 : entry.MaxCharacters = 5\n"
         "Note entry & entry.Cursor & entry.MaxCharacters\n"
         "entry.Text = \"\" : entry.Insert \">\"\n"
         "Sub Update()\n"
         "  If TypedKey() = \"left\" Then Note TypedText()\n"
         "  If entry.Update() = \"enter\" Then Note entry.Text & entry.Cursor\n"
         "End Sub\n",
         events);
    assert_contains(machine.record, "¿abcd15.");
    assert_contains(machine.record, "ü. >Iñiü4.");
}

TEST(line_editors_count_towards_the_limit_on_pictures)
{
    play("Set page = NewCanvas(4096, 8100) : Set lines = New List\n"
         "On Error Resume Next\n"
         "Do While Err.Number = 0 And lines.Count < 5000 : lines.Add New LineEditor : Loop\n"
         "Note Err.Number & \" \" & (lines.Count > 1000)\n",
         NULL);
    assert_contains(machine.record, "7 True.");
}

TEST(wrong_names_are_bad_arguments_and_draw_changes_nothing)
{
    play("Dim entry : Set entry = New LineEditor\n"
         "Function Fault() : Fault = Err.Number & \" \" : Err.Clear : End Function\n"
         "Sub Draw()\n"
         "  Dim seen, x : On Error Resume Next\n"
         "  x = Held(\"space\") : seen = seen & Fault\n"
         "  x = Axis(\"left\", \"rite\") : seen = seen & Fault\n"
         "  x = KeyHeld(\"jump\") : seen = seen & Fault\n"
         "  x = ActionKeys(\"\") : seen = seen & Fault\n"
         "  entry.MaxCharacters = 0 : seen = seen & Fault\n"
         "  x = Held(\"a\") & entry.Text : seen = seen & Fault\n"
         "  ListenForKey \"a\" : seen = seen & Sgn(Fault)\n"
         "  RemapAction \"a\", \"b\" : seen = seen & Sgn(Fault)\n"
         "  entry.Insert \"a\" : seen = seen & Sgn(Fault)\n"
         "  Note seen\n"
         "End Sub\n",
         NULL);
    assert_contains(machine.record, "5 5 5 5 5 0 111.");
}

TEST(each_player_has_a_pad_and_may_have_keys)
{
    static const test_timed_event events[] = {
        {AT(1), {LUC_EVENT_PAD_ADDED, .pad = 1}},
        {AT(1), {LUC_EVENT_PAD_AXIS, LUC_KEY_PAD_LEFT_STICK_RIGHT, .pad = 1, .position = -19660}},
        {AT(1), {LUC_EVENT_KEY, LUC_KEY_PAD_A, true, .pad = 1}},
        {AT(2), {LUC_EVENT_KEY, LUC_KEY_PAD_A, true, .pad = 2}},
        {AT(3), {LUC_EVENT_PAD_REMOVED, .pad = 1}},
        TAP(4, J),
        TAP(5, Z),
        {0}};
    play("DefineAction \"a_2\", \"j\"\n"
         "Sub Update()\n"
         "  For p = 1 To 3\n"
         "    If Pressed(\"a\", p) Then Note Join(Array(p, HasPad(p), Axis(\"left\", \"right\", "
         "p)))\n"
         "  Next\n"
         "End Sub\n"
         "On Error Resume Next\n"
         "x = Held(\"a\", 9) : Note Err.Number\n",
         events);
    assert_contains(machine.record, "5. open video");
    assert_contains(machine.record, "2 True -0.5. 3 False 0. 2 False 0. 1 False 0. close");
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(actions_and_keys_follow_a_press),
        cmocka_unit_test(the_mouse_and_sticks_give_numbers),
        cmocka_unit_test(actions_are_defined_and_remapped),
        cmocka_unit_test(a_name_is_typed_and_corrected),
        cmocka_unit_test(line_editors_count_towards_the_limit_on_pictures),
        cmocka_unit_test(wrong_names_are_bad_arguments_and_draw_changes_nothing),
        cmocka_unit_test(each_player_has_a_pad_and_may_have_keys),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
