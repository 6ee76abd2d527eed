/* A VM's values and tasks, through a stash and into another VM. */
#include <stdio.h>
#include <stdlib.h>
#include <string.h>

#include "base/stash.h"
#include "basic/harness.h"
#include "basic/keeper/keeper.h"

/* Every way in which a task can be waiting, and every kind of value. */
static const char busy[] =
    "Dim grid(2, 1), bag, names, counter, first, long_text, shared1, shared2, hook, table(1)\n"
    "Class Node\n Dim Link, Items(1)\n Private hidden\n"
    " Sub Class_Initialize() : hidden = Rnd : End Sub\n"
    " Private Sub Rest(n) : Wait 1 : n = n + hidden : End Sub\n"
    " Sub Roam(times)\n  For hidden = 1 To times : Rest Items(1) : Print Items(1) : Next\n End "
    "Sub\n"
    "End Class\n"
    "Sub Bump(n) : Wait : n = n + 1 : Deeper n : End Sub\n"
    "Sub Deeper(n) : Dim own(1) : own(1) = n : Wait : n = own(1) * 2 : End Sub\n"
    "Sub Loops(ByVal rounds)\n Dim i, item, key, local\n"
    " For i = rounds To 0.5 Step -1.25\n  For Each item In bag\n   With first\n"
    "    Select Case i\n    Case Is > 1 : Bump .Items(0)\n    Case Else : Bump local\n"
    "    End Select\n    Print i, TypeName(item), .Items(0), local, .Link Is first\n"
    "   End With\n  Next\n Next\n"
    " For Each key In names : Wait : Print TypeName(key), names(key) : Next\n"
    " For counter = 1 To 2 : Bump grid(counter, 1) : Bump table(0)(1) : Next\n"
    " For Each item In grid : Wait : grid(2, 1) = 9 : Print item : Next\n"
    " hook local : Print local, Join(table(0)), Len(long_text), Rnd\n"
    " shared1(0) = 5 : Print shared1(0), shared2(0), names.Exists(\"ANA\")\n"
    " Signal \"done\"\nEnd Sub\n"
    "Sub Careless()\n On Error Resume Next\n For i = 1 To 2\n  Err.Raise 1000 + i, \"s\", \"d\"\n"
    "  Wait 3\n  Print Err.Number, Err.Description\n  ReDim grid(9)\n  Print Err.Number\n "
    "Next\nEnd Sub\n"
    "Sub Listen(name, what, limit) : Wait what, limit : Wait : Print name, TimedOut, Ticks : End "
    "Sub\n"
    "Sub Heed(name, what) : Wait what : Print name, Ticks : End Sub\n"
    "Sub Begin()\n Set first = New Node : Set first.Link = first\n"
    " Set bag = New List : bag.Add Null : bag.Add bag\n"
    " Set names = New Dictionary : names.CompareMode = 1\n"
    " names(\"gone\") = 1 : names(\"Ana\") = -2.5 : names(first) = True : names.Remove \"gone\"\n"
    " long_text = String(300, \"ñ\") : shared1 = Array(1, 2) : shared2 = shared1\n"
    " table(0) = Array(3, 4) : Set hook = GetRef(\"Bump\")\n"
    " Dim main : Set main = StartTask(Loops(2))\n StartTask first.Roam(3) : StartTask Careless\n"
    " StartTask Heed(\"b\", \"DONE\") : StartTask Heed(\"a\", \"done\") : StartTask Heed(\"c\", "
    "main)\n"
    " StartTask Listen(\"d\", first, 7)\nEnd Sub\n";

enum {
    BUSY_TICKS = 30
};

typedef struct machine {
    test_basic basic;
    luc_unit *unit;
} machine;

static void open_machine(machine *made, const char *text, luc_heap_stress stress)
{
    test_basic_open(&made->basic, NULL, stress);
    made->unit = test_basic_load(&made->basic, NULL, text);
}

/* With LUC_KEEP_VALUES it keeps the global `kept`. */
static bool keep(machine *of, luc_stash *stash, luc_keeping keeping, luc_stashed *saved,
                 luc_error *err)
{
    luc_keeper_begin(stash, of->basic.vm, keeping, &of->unit, 1);
    luc_value value;
    if (keeping == LUC_KEEP_VALUES && luc_unit_get(of->unit, "kept", &value, NULL)) {
        luc_stash_value(stash, "value", &value);
        luc_unit_set(of->unit, "kept", value, NULL);
    }
    luc_keeper_end(stash);
    return luc_stash_end(stash, saved, err);
}

static luc_stashed save(machine *from, luc_keeping keeping)
{
    luc_stash stash;
    luc_stashed saved = {0};
    luc_error err;
    luc_stash_begin_saving(&stash, from->basic.ctx);
    if (!keep(from, &stash, keeping, &saved, &err))
        fail_msg("%s", err.message);
    uint8_t *copy = memcpy(malloc(saved.size_bytes), saved.bytes, saved.size_bytes);
    luc_free(from->basic.ctx, saved.bytes);
    return (luc_stashed){copy, saved.size_bytes};
}

static bool load(machine *into, luc_stashed saved, luc_keeping keeping, luc_error *err)
{
    luc_stash stash;
    luc_stash_begin_loading(&stash, into->basic.ctx, saved.bytes, saved.size_bytes);
    return keep(into, &stash, keeping, NULL, err);
}

static void must_load(machine *into, luc_stashed saved, luc_keeping keeping)
{
    luc_error err;
    if (!load(into, saved, keeping, &err))
        fail_msg("%s", err.message);
}

TEST(a_run_that_moves_to_a_new_vm_in_every_tick_does_the_same)
{
    machine straight;
    open_machine(&straight, busy, LUC_STRESS_NONE);
    test_basic_call(&straight.basic, straight.unit, "Begin");
    test_basic_tick(&straight.basic, BUSY_TICKS);
    assert_contains(straight.basic.output.bytes, "b 27\na 27\nc 27\n");

    FOR_EACH_STRESS(stress) {
        machine now;
        test_text output = {0};
        open_machine(&now, busy, stress);
        test_basic_call(&now.basic, now.unit, "Begin");
        for (int tick = 0; tick < BUSY_TICKS; tick++) {
            const luc_stashed saved = save(&now, LUC_KEEP_ALL);
            test_text_add(&output, now.basic.output.bytes, now.basic.output.size_bytes);
            test_basic_close(&now.basic);
            open_machine(&now, busy, stress);
            must_load(&now, saved, LUC_KEEP_ALL);
            must_load(&now, saved, LUC_KEEP_ALL);
            const luc_stashed again = save(&now, LUC_KEEP_ALL);
            assert_int_equal(again.size_bytes, saved.size_bytes);
            assert_memory_equal(again.bytes, saved.bytes, saved.size_bytes);
            free(saved.bytes);
            free(again.bytes);
            test_basic_tick(&now.basic, 1);
        }
        assert_string_equal(output.bytes, straight.basic.output.bytes);
        free(output.bytes);
        test_basic_close(&now.basic);
    }
    test_basic_close(&straight.basic);
}

static luc_stashed save_after(const char *text, int ticks, luc_keeping keeping)
{
    machine old;
    open_machine(&old, text, LUC_STRESS_NONE);
    test_basic_call(&old.basic, old.unit, "Begin");
    test_basic_tick(&old.basic, ticks);
    const luc_stashed saved = save(&old, keeping);
    test_basic_close(&old.basic);
    return saved;
}

static const char patrol[] =
    "Dim gold, gone\nSub Begin() : gold = 7 : StartTask Patrol(3) : End Sub\n"
    "Sub Patrol(n)\n Dim i\n For i = 1 To n : Wait 2 : Next\nEnd Sub\n";

TEST(a_task_goes_on_in_a_sub_that_has_changed_round_its_wait)
{
    const luc_stashed saved = save_after(patrol, 3, LUC_KEEP_ALL);
    machine now;
    open_machine(&now,
                 "Dim fresh, GOLD\nfresh = 1\nSub PATROL(N, Optional word = \"step\")\n"
                 " Dim marks(3), j, I\n Print \"never\"\n For i = 1 To n\n  Wait 1 : marks(i) = 1\n"
                 "  If i Then Print word, i, gold, fresh, Ticks\n Next\nEnd Sub\n",
                 LUC_STRESS_FULL);
    must_load(&now, saved, LUC_KEEP_ALL);
    test_basic_tick(&now.basic, 5);
    test_basic_expect(&now.basic, "step 2 7 1 5|step 3 7 1 6|");
    test_basic_close(&now.basic);
    free(saved.bytes);
}

TEST(one_that_cannot_go_on_is_named_or_else_starts_again)
{
    static const struct {
        const char *text, *cause, *output;
    } changes[] = {
        {"Sub Patrol(n) : Print n : Wait : Wait : End Sub", "another number of calls to Wait",
         "3|"},
        {"Sub Patrol(n) : Print n : Wait : End Sub", "blocks have changed round Wait", "3|"},
        {"Sub Stroll() : End Sub", "the Sub or Function Patrol, which", ""},
        {"Function Patrol(n) : End Function", "no longer can", ""},
    };
    const luc_stashed saved = save_after(patrol, 3, LUC_KEEP_ALL);
    for (size_t index = 0; index < LUC_COUNT_OF(changes); index++) {
        machine now;
        luc_error err;
        open_machine(&now, changes[index].text, LUC_STRESS_NONE);
        assert_false(load(&now, saved, LUC_KEEP_ALL, &err));
        assert_contains(err.message, changes[index].cause);
        must_load(&now, saved, LUC_KEEP_ALL_THAT_FITS);
        test_basic_tick(&now.basic, 1);
        test_basic_expect(&now.basic, changes[index].output);
        test_basic_close(&now.basic);
    }
    free(saved.bytes);
}

TEST(a_value_loads_after_its_classes_gain_and_lose_fields)
{
    const luc_stashed saved = save_after(
        "Dim kept\nClass Pet : End Class\nClass Hero : Dim Name, Pet, Bag : End Class\n"
        "Sub Begin()\n Set kept = New Hero : kept.Name = \"Ana\" : Set kept.Pet = New Pet\n"
        " Set kept.Bag = New List : kept.Bag.Add kept\nEnd Sub",
        0, LUC_KEEP_VALUES);
    FOR_EACH_STRESS(stress) {
        machine now;
        open_machine(
            &now,
            "Dim kept\nClass Hero\n Dim Life, bag, NAME\n Sub Class_Initialize()\n"
            "  Life = 3 : Name = \"?\" : Set Bag = New List : Bag.Add 1\n End Sub\nEnd Class\n"
            "Sub Show() : Print kept.Name, kept.Life, kept.Bag.Count, kept.Bag(0) Is kept\n"
            "End Sub",
            stress);
        must_load(&now, saved, LUC_KEEP_VALUES);
        test_basic_call(&now.basic, now.unit, "Show");
        test_basic_expect(&now.basic, "Ana 3 1 True|");
        test_basic_close(&now.basic);
    }
    machine now;
    luc_error err;
    open_machine(&now, "Dim kept", LUC_STRESS_NONE);
    assert_false(load(&now, saved, LUC_KEEP_VALUES, &err));
    assert_contains(err.message, "the class Hero");
    test_basic_close(&now.basic);
    free(saved.bytes);
}

TEST(an_array_takes_the_bounds_that_it_is_now_declared_with)
{
    const luc_stashed saved = save_after(
        "Dim grid(1, 2), loose(1), flat(1), kept\nClass Bag : Dim Items(1) : End Class\n"
        "Sub Work() : Dim own(2) : own(0) = 7 : own(2) = 8 : Wait 2 : End Sub\n"
        "Sub Begin()\n grid(1, 0) = 1 : grid(0, 1) = 2 : grid(1, 2) = 3 : loose(1) = 4\n"
        " flat(0) = 5 : Set kept = New Bag : kept.Items(1) = 6 : StartTask Work\nEnd Sub\n",
        1, LUC_KEEP_ALL);
    machine now;
    open_machine(&now,
                 "Dim grid(2, 1), loose(), flat(1, 1), kept\n"
                 "Class Bag\n Dim Items(2), Fresh\n"
                 " Sub Class_Initialize() : Fresh = 9 : End Sub\nEnd Class\n"
                 "Sub Work()\n Dim own(1), item, cells\n Wait 2\n ReDim Preserve loose(2)\n"
                 " For Each item In grid : cells = cells & item & \",\" : Next\n"
                 " Print cells, Join(loose, \",\"), IsEmpty(flat(0, 0))\n"
                 " Print Join(kept.Items, \",\"), kept.Fresh, Join(own, \",\")\nEnd Sub\n",
                 LUC_STRESS_NONE);
    must_load(&now, saved, LUC_KEEP_ALL);
    test_basic_tick(&now.basic, 2);
    assert_string_equal(now.basic.output.bytes, ",1,,2,,, ,4, True\n,6, 9 7,\n");
    test_basic_close(&now.basic);
    free(saved.bytes);
}

TEST(a_long_chain_needs_no_deep_recursion)
{
    static const char chain[] =
        "Dim kept\nClass Link : Dim Rest : End Class\n"
        "Sub Begin()\n Set kept = Nothing\n"
        " For i = 1 To 50000 : Set n = New Link : Set n.Rest = kept : Set kept = n : Next\nEnd "
        "Sub\n"
        "Sub Show()\n Do Until kept Is Nothing : Set kept = kept.Rest : n = n + 1 : Loop\n"
        " Print n\nEnd Sub";
    const luc_stashed saved = save_after(chain, 0, LUC_KEEP_VALUES);
    machine now;
    open_machine(&now, chain, LUC_STRESS_NONE);
    must_load(&now, saved, LUC_KEEP_VALUES);
    test_basic_call(&now.basic, now.unit, "Show");
    test_basic_expect(&now.basic, "50000|");
    test_basic_close(&now.basic);
    free(saved.bytes);
}

/* Whatever loads must then run, and save again, with no crash. */
TEST(damaged_bytes_are_refused_or_harmless)
{
    const char *wanted = getenv("LUCERO_FUZZ_CASES");
    const long case_count = wanted ? strtol(wanted, NULL, 10) : 400;
    luc_random random = {11};
    long refused_count = 0;
    for (long round = 0; round < case_count; round++) {
        const luc_stashed saved = save_after(busy, (int)(round % 30), LUC_KEEP_ALL);
        for (int32_t count = luc_random_range(&random, 1, 2); count > 0; count--)
            saved.bytes[luc_random_range(&random, 0, (int32_t)saved.size_bytes - 1)] ^=
                (uint8_t)(1U << luc_random_range(&random, 0, 4));
        machine now;
        test_basic_open(&now.basic, &(luc_basic_desc){.max_instructions = 20000}, LUC_STRESS_NONE);
        now.unit = test_basic_load(&now.basic, NULL, busy);
        refused_count += !load(&now, saved, LUC_KEEP_ALL, NULL);
        for (int tick = 0; tick < 10; tick++)
            luc_basic_tick(now.basic.vm, NULL);
        luc_basic_collect(now.basic.vm);
        test_basic_close(&now.basic);
        free(saved.bytes);
    }
    assert_in_range(refused_count, case_count / 10, case_count * 9 / 10);
}

static bool load_and_save(luc_context *ctx, void *user, luc_error *err)
{
    machine now = {.basic = {.ctx = ctx, .vm = luc_basic_create(ctx, NULL, err)}};
    if (now.basic.vm)
        now.unit = luc_unit_compile(now.basic.vm, &(luc_unit_desc){.text = busy}, err);
    luc_stash stash;
    luc_stash_begin_saving(&stash, ctx);
    const bool is_whole = now.unit && load(&now, *(const luc_stashed *)user, LUC_KEEP_ALL, err) &&
                          keep(&now, &stash, LUC_KEEP_ALL, NULL, err);
    luc_basic_destroy(now.basic.vm);
    return is_whole;
}

TEST(any_allocation_may_fail)
{
    luc_stashed saved = save_after(busy, 4, LUC_KEEP_ALL);
    test_each_allocation_failing(NULL, load_and_save, &saved);
    free(saved.bytes);
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(a_run_that_moves_to_a_new_vm_in_every_tick_does_the_same),
        cmocka_unit_test(a_task_goes_on_in_a_sub_that_has_changed_round_its_wait),
        cmocka_unit_test(one_that_cannot_go_on_is_named_or_else_starts_again),
        cmocka_unit_test(a_value_loads_after_its_classes_gain_and_lose_fields),
        cmocka_unit_test(an_array_takes_the_bounds_that_it_is_now_declared_with),
        cmocka_unit_test(a_long_chain_needs_no_deep_recursion),
        cmocka_unit_test(damaged_bytes_are_refused_or_harmless),
        cmocka_unit_test(any_allocation_may_fail),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
