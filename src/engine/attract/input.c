/* Whose input goes where during a show. */
#include <string.h>

#include "engine/attract/show.h"
#include "engine/console/console.h"
#include "engine/rewind/rewinder.h"

void luc_show_set_turn(luc_engine *engine, bool is_runs_turn)
{
    luc_show *show = engine->attract.show;
    luc_controls *controls = &engine->controls;
    if (show->is_runs_turn == is_runs_turn)
        return;
    show->is_runs_turn = is_runs_turn;
    const luc_input input = controls->whole;
    controls->whole = show->other_input;
    show->other_input = input;
    if (is_runs_turn)
        memcpy(show->hidden, controls->hidden, sizeof show->hidden);
    else
        memcpy(controls->hidden, show->hidden, sizeof show->hidden);
}

bool luc_attract_takes_keys(const luc_engine *engine)
{
    const luc_attract *attract = &engine->attract;
    return attract->due || attract->show || attract->has_swallowed_press;
}

void luc_attract_begin_tick(luc_engine *engine)
{
    engine->attract.has_swallowed_press = false;
    if (engine->attract.show)
        luc_show_set_turn(engine, true);
}

/* Its commands are the game's, so that none outlasts the show. */
static bool take_step(void *user, const luc_replay_step *step, luc_error *err)
{
    luc_engine *engine = user;
    luc_show *show = engine->attract.show;
    if (step->kind == LUC_STEP_OPEN_CONSOLE || step->kind == LUC_STEP_CLOSE_CONSOLE) {
        show->console_was_open = step->kind == LUC_STEP_OPEN_CONSOLE;
        return true;
    }
    if (step->kind == LUC_STEP_CONSOLE || step->kind == LUC_STEP_EXEC) {
        show->has_command = true;
        return luc_console_run(engine->console, step->text, err);
    }
    return step->tick == 0 || luc_replay_change_game(engine, step, err);
}

static void deal(luc_engine *engine, luc_show *show)
{
    luc_error err;
    luc_show_set_turn(engine, false);
    show->has_command = false;
    show->is_dealt = true;
    if (!luc_replay_player_deal(&show->player, (luc_step_handler){take_step, engine}, &err))
        luc_engine_fail(engine, &err);
    if (!show->console_was_open) {
        luc_input next = engine->controls.whole;
        luc_input_advance(&next, &show->player.now);
        luc_console_press_binds(engine->console, &next, true);
    }
}

static void swallow_press(luc_engine *engine)
{
    luc_controls *controls = &engine->controls;
    engine->attract.has_swallowed_press = controls->is_withheld = true;
    memcpy(controls->hidden, controls->whole.now.held, sizeof controls->hidden);
    luc_typing_discard(&controls->collector.typing);
}

static void serve_request(luc_engine *engine, bool is_skipped)
{
    luc_attract *attract = &engine->attract;
    luc_rewind_settle(engine);
    luc_show_request *request = attract->due;
    if (!request)
        return;
    attract->due = NULL;
    attract->has_finished = false;
    request->has_had_turn = true;
    if (!is_skipped)
        luc_show_begin(engine, request->path);
}

void luc_attract_take_input(luc_engine *engine)
{
    const luc_attract *attract = &engine->attract;
    const luc_controls *controls = &engine->controls;
    if (!luc_attract_takes_keys(engine) || engine->is_halted || engine->is_quitting ||
        luc_replaying_is_held(engine))
        return;
    /* What is typed into the console is in no recording, so it must not skip. */
    const bool is_skipped =
        !controls->is_grabbed && luc_input_any_key(&controls->whole) != LUC_KEY_NONE;
    luc_show *show = attract->show;
    if (!show)
        serve_request(engine, is_skipped);
    else if (is_skipped || show->is_over ||
             (!show->is_dealt && show->player.tick >= show->replay->tick_count))
        luc_show_end(engine, !is_skipped);
    if (is_skipped)
        swallow_press(engine);

    show = attract->show;
    if (!show)
        return;
    if (!show->is_dealt && !engine->is_quitting && !engine->is_halted)
        deal(engine, show);
    luc_show_set_turn(engine, true);
}

/* The file goes on through a pause of its own making, since it also holds the end of that. */
static bool stands_still(const luc_engine *engine, luc_show *show)
{
    const luc_rewinder *rewinder = engine->rewinder;
    const bool is_paused = rewinder && rewinder->is_paused;
    show->has_paused_itself = is_paused && (show->has_paused_itself || show->has_command);
    return engine->is_halted ||
           (is_paused && rewinder->steps_left == 0 && !show->has_paused_itself);
}

void luc_attract_pass_on(luc_engine *engine)
{
    luc_show *show = engine->attract.show;
    luc_controls *controls = &engine->controls;
    if (!show)
        return;
    luc_show_set_turn(engine, false);
    if (stands_still(engine, show))
        return;
    show->is_dealt = false;
    const bool is_grabbed = controls->is_grabbed;
    controls->is_grabbed = show->console_was_open;
    luc_controls_begin_tick_with(controls, &show->player.now);
    controls->is_grabbed = is_grabbed;
}
