/* Which way the game goes in each tick of the run, and what a game may ask of that. */
#include "base/numbers.h"
#include "engine/console/console.h"
#include "engine/rewind/rewinder.h"

#define ACTION "rewind"
#define DEFAULT_KEYS "backspace, pad_left_trigger"

/* In the order of luc_choice. */
static const char *const choice_words[] = {"auto", "yes", "no", NULL};

luc_rewinder *luc_rewinder_of(luc_engine *engine, luc_error *err)
{
    if (engine->rewinder)
        return engine->rewinder;
    const luc_settings *settings = &engine->options.settings;
    engine->rewinder = luc_alloc_zeroed(engine->ctx, 1, sizeof *engine->rewinder, err);
    if (engine->rewinder)
        engine->rewinder->history = (luc_history){
            .ctx = engine->ctx,
            .most_ticks = settings->rewind_seconds * settings->tick_rate_hz,
            .most_bytes = (size_t)settings->rewind_memory_mib << 20,
        };
    return engine->rewinder;
}

void luc_rewind_free(luc_engine *engine)
{
    if (engine->rewinder)
        engine->rewinder->is_unsettled = false;
    luc_rewind_forget(engine);
    luc_free(engine->ctx, engine->rewinder);
    engine->rewinder = NULL;
}

bool luc_rewind_is_on(const luc_engine *engine)
{
    return engine->rewind_choice == LUC_CHOICE_AUTO ? engine->options.settings.rewinds
                                                    : engine->rewind_choice == LUC_CHOICE_YES;
}

bool luc_rewind_define_action(luc_engine *engine, luc_error *err)
{
    if (!luc_rewind_is_on(engine))
        return true;
    const luc_layered *item = luc_layers_find(&engine->configuration.layers, "input." ACTION);
    return (item && item->values[LUC_LAYER_DEFAULT]) ||
           luc_engine_define_action(engine, ACTION, DEFAULT_KEYS, err);
}

void luc_rewind_keep(luc_engine *engine, luc_stash *stash)
{
    engine->rewind_choice =
        (luc_choice)luc_stash_choice(stash, "enabled", engine->rewind_choice, choice_words);
}

/* While the game takes text, Backspace is for that. */
static bool player_rewinds(const luc_engine *engine)
{
    const luc_rewinder *rewinder = engine->rewinder;
    const luc_controls *controls = &engine->controls;
    if (!rewinder->history.now || engine->console->is_open || controls->listening_for)
        return false;
    const luc_action action = luc_action_find(&controls->whole, ACTION, NULL);
    luc_key key;
    for (size_t index = 0; (key = luc_action_key(&controls->whole, action, index)); index++) {
        const bool is_pressed = luc_key_pressed(&controls->whole, key) &&
                                (luc_is_pad_key(key) || !rewinder->is_typing || engine->is_halted);
        if (rewinder->is_held ? luc_key_held(&controls->whole, key) : is_pressed)
            return true;
    }
    return false;
}

/* A key that is held to the end would otherwise be pressed anew, and ask for more. */
static void hide_action(luc_controls *controls, luc_action action)
{
    luc_key key;
    for (int32_t player = 1; player <= LUC_MAX_PADS; player++) {
        const luc_action share = luc_action_for_player(action, player);
        for (size_t index = 0; (key = luc_action_key(&controls->whole, share, index)); index++)
            controls->hidden[key] = luc_key_held(&controls->whole, key);
    }
}

static bool grant_wish(luc_engine *engine)
{
    luc_rewind_desc *wish = &engine->rewinder->wish;
    if (wish->while_held && !luc_action_held(&engine->controls.whole, wish->while_held))
        wish->ticks = 0;
    if (wish->ticks == 0 || engine->is_halted) {
        wish->ticks = 0;
        return false;
    }
    hide_action(&engine->controls, wish->while_held);
    const int32_t count = luc_rewind_go_back(engine, luc_min(wish->speed, wish->ticks));
    wish->ticks = count > 0 ? luc_max(wish->ticks - count, 0) : 0;
    return count > 0;
}

bool luc_rewind_update(luc_engine *engine)
{
    if (!engine->rewinder && !(luc_rewind_is_on(engine) && luc_rewinder_of(engine, NULL)))
        return false;
    luc_rewinder *rewinder = engine->rewinder;
    const bool had_sign = luc_rewind_has_sign(engine), was_rewinding = rewinder->is_rewinding;
    rewinder->is_rewinding = grant_wish(engine);
    rewinder->is_held = !rewinder->is_rewinding && player_rewinds(engine);
    if (rewinder->is_held) {
        luc_rewind_go_back(engine, 1);
        rewinder->is_rewinding = true;
    }
    engine->console->is_stale |= had_sign || luc_rewind_has_sign(engine);
    if (rewinder->is_rewinding)
        return true;

    luc_rewind_settle(engine);
    if (was_rewinding)
        luc_queue_catch_up(engine->console);
    if (engine->is_halted) {
        rewinder->needs_key = true;
        rewinder->steps_left = 0;
        return false;
    }
    if (rewinder->is_paused && rewinder->steps_left == 0)
        return true;
    luc_rewind_arrive(engine);
    const luc_moment *now = rewinder->history.now;
    rewinder->follows_cues = rewinder->steps_left > 0 && now && now->later;
    rewinder->steps_left -= rewinder->steps_left > 0;
    rewinder->needs_key |= now && now->is_broken;
    return false;
}

bool luc_rewind_unpause(luc_engine *engine)
{
    luc_replaying *viewed = luc_replaying_of_viewer(engine);
    if (viewed) {
        const bool was_paused = viewed->is_paused;
        viewed->is_paused = false;
        viewed->steps_left = 0;
        return was_paused;
    }
    luc_rewinder *rewinder = engine->rewinder;
    if (!rewinder || !rewinder->is_paused)
        return false;
    rewinder->is_paused = false;
    rewinder->steps_left = 0;
    engine->console->is_stale = true;
    return true;
}

void luc_engine_enable_rewind(luc_engine *engine, bool is_on)
{
    engine->rewind_choice = is_on ? LUC_CHOICE_YES : LUC_CHOICE_NO;
    /* A failure here is met again, and reported, as the tick ends. */
    luc_rewind_define_action(engine, NULL);
    if (!is_on)
        luc_engine_forget_past(engine);
}

void luc_engine_forget_past(luc_engine *engine)
{
    luc_rewinder *rewinder = engine->rewinder;
    if (!rewinder || rewinder->is_repeating)
        return;
    if (rewinder->is_in_tick)
        rewinder->needs_clearing = true;
    else
        luc_rewind_forget(engine);
}

bool luc_engine_rewind(luc_engine *engine, const luc_rewind_desc *desc)
{
    luc_rewinder *rewinder = engine->rewinder;
    if (luc_engine_past_ticks(engine) == 0)
        return false;
    if (rewinder->is_repeating)
        return true;
    luc_rewind_desc *wish = &rewinder->wish;
    *wish = desc ? *desc : (luc_rewind_desc){0};
    wish->ticks = wish->ticks > 0 ? wish->ticks : INT32_MAX;
    wish->speed = luc_max(wish->speed, 1);
    rewinder->wish_has_sign = false;
    return true;
}

int32_t luc_engine_past_ticks(const luc_engine *engine)
{
    const luc_rewinder *rewinder = engine->rewinder;
    if (!rewinder || rewinder->needs_clearing)
        return 0;
    return rewinder->is_in_tick ? rewinder->cues.past_ticks : luc_history_ticks(&rewinder->history);
}

int64_t luc_engine_rewound_ticks(const luc_engine *engine)
{
    const luc_rewinder *rewinder = engine->rewinder;
    if (!rewinder)
        return 0;
    return rewinder->is_in_tick ? rewinder->cues.rewound_ticks : rewinder->rewound_ticks;
}

bool luc_engine_is_rewinding(const luc_engine *engine)
{
    return engine->rewinder && engine->rewinder->is_rewinding && !engine->rewinder->is_in_tick;
}
