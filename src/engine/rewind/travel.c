/* Bringing the game to a moment of its past: load the key before it, and repeat the ticks between.
 * A tick that read or changed anything outside the game was made a key, so none of these does. */
#include <stdio.h>
#include <string.h>

#include "engine/console/console.h"
#include "engine/rewind/rewinder.h"
#include "engine/video/video.h"
#include "mixer/mixer.h"

bool luc_rewind_is_repeating(const luc_engine *engine)
{
    return engine->rewinder && engine->rewinder->is_repeating;
}

const char *luc_rewind_setting(const luc_engine *engine, const char *name, const char *value)
{
    const luc_rewinder *rewinder = engine->rewinder;
    return rewinder && rewinder->is_repeating && rewinder->is_in_tick
               ? luc_history_setting(&rewinder->history, name, value)
               : value;
}

/* The player may have remapped an action since. */
static void recall_actions(const luc_engine *engine, luc_actions *actions)
{
    *actions = engine->controls.actions;
    for (size_t index = 0; index < actions->count; index++) {
        char name[sizeof "input." + LUC_ACTION_NAME_BYTES];
        snprintf(name, sizeof name, "input.%s", actions->entries[index].name);
        const char *keys = luc_history_setting(&engine->rewinder->history, name, NULL);
        if (keys)
            luc_key_list_parse(&actions->entries[index].keys, keys, NULL);
    }
}

static void repeat_tick(luc_engine *engine, const luc_moment *moment)
{
    luc_controls *controls = &engine->controls;
    luc_cues *cues = &engine->rewinder->cues;
    if (engine->flow.draw_leaves_traces)
        luc_flow_draw(engine, luc_renderer_begin(engine->renderer));
    luc_cues_unpack(cues, moment->cues);
    luc_input_advance(&controls->game, &cues->input);
    memcpy(controls->hidden, cues->hidden, sizeof cues->hidden);
    controls->escape_is_claimed = false;
    engine->console->is_open = cues->is_console_open;

    luc_engine_update_game(engine);
    luc_mixer_run(luc_engine_mixer(engine), NULL, NULL, luc_engine_sound_frames(engine));
    luc_videos_advance(engine, luc_engine_sound_frames(engine));
}

static bool repeat_ticks(luc_engine *engine, luc_error *err)
{
    luc_rewinder *rewinder = engine->rewinder;
    const luc_history *history = &rewinder->history;
    const bool is_console_open = engine->console->is_open;
    luc_actions actions;
    if (history->old_settings) {
        recall_actions(engine, &actions);
        engine->controls.game.actions = &actions;
    }
    rewinder->is_in_tick = true;
    for (const luc_moment *moment = history->key; moment != history->now && !engine->is_halted;) {
        moment = moment->later;
        repeat_tick(engine, moment);
    }
    rewinder->is_in_tick = false;
    engine->controls.game.actions = &engine->controls.actions;
    engine->console->is_open = is_console_open;
    return !engine->is_halted ||
           luc_error_set(err, LUC_ERR_GAME, "the game halted when tick %llu was run again",
                         (unsigned long long)engine->tick);
}

/* The rest of the past is dropped first, in case it was memory that ran out. */
static void turn_back(luc_engine *engine)
{
    luc_rewinder *rewinder = engine->rewinder;
    luc_history_clear(&rewinder->history);
    engine->is_halted = false;
    if (rewinder->way_back.bytes)
        luc_snapshot_return_to(engine, rewinder->way_back);
}

static bool travel(luc_engine *engine, luc_error *err)
{
    luc_rewinder *rewinder = engine->rewinder;
    luc_controls *controls = &engine->controls;
    const luc_keys_seen keys = luc_controls_keys_seen(controls);
    const bool asked_for_text = controls->asked_for_text;

    rewinder->is_repeating = true;
    const bool has_arrived = luc_snapshot_try_return(engine, rewinder->history.snapshot, err) &&
                             repeat_ticks(engine, err);
    if (!has_arrived)
        turn_back(engine);
    rewinder->is_repeating = false;

    rewinder->aside = (luc_input_aside){.is_set = true, .listening_for = controls->listening_for};
    memcpy(rewinder->aside.hidden, controls->hidden, sizeof controls->hidden);
    memcpy(controls->hidden, keys.hidden, sizeof controls->hidden);
    controls->listening_for = LUC_ACTION_NONE;
    controls->asked_for_text = asked_for_text;
    return has_arrived;
}

void luc_rewind_settle(luc_engine *engine)
{
    luc_rewinder *rewinder = engine->rewinder;
    if (!rewinder || !rewinder->is_unsettled)
        return;
    rewinder->is_unsettled = false;
    luc_error err;
    if (travel(engine, &err))
        return;
    const bool was_halted = !rewinder->way_back.bytes;
    luc_rewind_give_up(engine, &err);
    if (was_halted)
        luc_engine_halt(engine, rewinder->trouble.message);
}

int32_t luc_rewind_go_back(luc_engine *engine, int32_t ticks)
{
    luc_rewinder *rewinder = engine->rewinder;
    luc_history *history = &rewinder->history;
    if (luc_history_ticks(history) == 0)
        return 0;
    luc_error err;
    const bool sets_out = !rewinder->way_back.bytes && !rewinder->is_unsettled &&
                          !engine->is_halted && !engine->flow.is_cut_short;
    bool is_well = !sets_out || luc_snapshot_take(engine, &rewinder->way_back, &err);
    int32_t count = 0;
    while (is_well && count < ticks && luc_history_ticks(history) > 0) {
        is_well = luc_history_go_back(history, &err);
        count += is_well;
    }
    rewinder->rewound_ticks += count;
    rewinder->is_unsettled |= count > 0;
    if (count > 0 && engine->is_halted)
        luc_console_resume(engine->console);
    if (!is_well)
        luc_rewind_give_up(engine, &err);
    return count;
}

void luc_rewind_arrive(luc_engine *engine)
{
    luc_rewinder *rewinder = engine->rewinder;
    luc_controls *controls = &engine->controls;
    luc_rewind_settle(engine);
    luc_free(engine->ctx, rewinder->way_back.bytes);
    rewinder->way_back = (luc_stashed){0};
    if (!rewinder->aside.is_set)
        return;
    rewinder->aside.is_set = false;
    controls->listening_for = rewinder->aside.listening_for;
    rewinder->needs_key |= luc_rewind_awaits_outside(engine);
    for (size_t key = 0; key < LUC_KEY_COUNT; key++)
        controls->hidden[key] |= rewinder->aside.hidden[key] && controls->whole.now.held[key];
}
