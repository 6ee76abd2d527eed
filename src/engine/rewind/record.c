/* Keeping the past while the game goes forwards. */
#include <string.h>
#include <strings.h>

#include "engine/console/console.h"
#include "engine/rewind/rewinder.h"

void luc_rewind_forget(luc_engine *engine)
{
    luc_rewinder *rewinder = engine->rewinder;
    if (!rewinder)
        return;
    luc_rewind_settle(engine);
    luc_history_clear(&rewinder->history);
    luc_free(engine->ctx, rewinder->way_back.bytes);
    rewinder->way_back = (luc_stashed){0};
    rewinder->needs_clearing = false;
    rewinder->wish.ticks = 0;
}

void luc_rewind_give_up(luc_engine *engine, const luc_error *cause)
{
    luc_rewinder *rewinder = engine->rewinder;
    rewinder->trouble = *cause;
    luc_error_prefix(&rewinder->trouble, "cannot rewind");
    luc_rewind_forget(engine);
    rewinder->ticks_to_retry = engine->options.settings.tick_rate_hz;
    if (!rewinder->has_complained)
        luc_notice_warn(engine->console, &rewinder->trouble);
    rewinder->has_complained = true;
}

void luc_engine_never_repeat_tick(const luc_engine *engine)
{
    luc_rewinder *rewinder = engine->rewinder;
    /* How much fits must not depend on which frames are drawn. */
    if (rewinder && !rewinder->is_repeating && engine->console->overlays.phase != LUC_PHASE_DRAW)
        rewinder->needs_key = true;
}

/* The old language's texts are gone, so no tick from before could be repeated. */
void luc_rewind_note_setting(luc_engine *engine, const char *name, const char *old_value)
{
    luc_rewinder *rewinder = engine->rewinder;
    if (!rewinder || !rewinder->history.now || rewinder->is_repeating)
        return;
    rewinder->needs_key = true;
    if (strcasecmp(name, "game.language") == 0 ||
        !luc_history_note_setting(&rewinder->history, name, old_value, NULL))
        luc_engine_forget_past(engine);
}

/* The level that a tick loads is too slow to load again for each frame. */
static const void *level_in_view(const luc_engine *engine)
{
    const luc_levels *levels = &engine->flow.levels;
    return levels->next ? levels->next : levels->running;
}

void luc_rewind_begin_tick(luc_engine *engine)
{
    luc_rewinder *rewinder = engine->rewinder;
    if (!rewinder)
        return;
    luc_controls *controls = &engine->controls;
    luc_cues *cues = &rewinder->cues;
    if (rewinder->follows_cues) {
        luc_cues_unpack(cues, rewinder->history.now->later->cues);
        controls->game.now = cues->input;
        memcpy(controls->hidden, cues->hidden, sizeof cues->hidden);
    }
    cues->input = controls->game.now;
    memcpy(cues->hidden, controls->hidden, sizeof cues->hidden);
    cues->is_console_open = engine->console->is_open;
    cues->past_ticks = luc_history_ticks(&rewinder->history);
    cues->rewound_ticks = rewinder->rewound_ticks;

    rewinder->is_in_tick = true;
    rewinder->level_before = level_in_view(engine);
    rewinder->needs_key |= engine->flow.levels.next != NULL;
}

static bool add_moment(luc_engine *engine, luc_error *err)
{
    luc_rewinder *rewinder = engine->rewinder;
    luc_history *history = &rewinder->history;
    /* A load may have taken the action away. */
    if (!history->now &&
        !(luc_quick_check_game(engine, err) && luc_rewind_define_action(engine, err)))
        return false;
    luc_packed_cues cues;
    luc_cues_pack(&cues, &rewinder->cues);
    if (!luc_history_add(history, &cues, rewinder->follows_cues, err))
        return false;
    history->now->is_broken = engine->is_halted;
    if (engine->is_halted)
        return true;

    luc_stashed snapshot;
    if (!history->key || rewinder->needs_key || rewinder->level_before != level_in_view(engine) ||
        history->now->number - history->key->number >= LUC_TICKS_PER_KEY) {
        if (!luc_snapshot_take(engine, &snapshot, err) ||
            !luc_history_set_key(history, snapshot, err))
            return false;
    }
    return luc_history_trim(history, err);
}

bool luc_rewind_awaits_outside(const luc_engine *engine)
{
    return engine->controls.listening_for || luc_queue_has_games(engine->console);
}

void luc_rewind_end_tick(luc_engine *engine)
{
    luc_rewinder *rewinder = engine->rewinder;
    if (!rewinder || !rewinder->is_in_tick)
        return;
    rewinder->is_in_tick = false;
    rewinder->is_typing = engine->controls.asked_for_text && !engine->console->is_open;
    const bool is_on = luc_rewind_is_on(engine);
    if (rewinder->needs_clearing || !is_on)
        luc_rewind_forget(engine);
    if (!is_on || engine->is_quitting || (engine->is_halted && !rewinder->history.now))
        return;
    if (rewinder->ticks_to_retry > 0) {
        rewinder->ticks_to_retry--;
        return;
    }

    luc_error err;
    if (add_moment(engine, &err))
        rewinder->trouble.code = LUC_OK;
    else
        luc_rewind_give_up(engine, &err);
    rewinder->needs_key = luc_rewind_awaits_outside(engine);
}
