/* What the devices tell: the engine takes what is about the run, and the controls get the rest. */
#include "engine/engine.h"

/* It goes by the order of events, since a slow tick may hold the whole chord and its release. */
static void watch_for_ctrl_c(luc_engine *engine, const luc_event *event)
{
    bool *const is_down = engine->ctrl_is_down;
    if (event->type == LUC_EVENT_FOCUS_LOST)
        is_down[0] = is_down[1] = false;
    if (event->type != LUC_EVENT_KEY)
        return;
    if (event->key == LUC_KEY_LEFT_CTRL || event->key == LUC_KEY_RIGHT_CTRL)
        is_down[event->key == LUC_KEY_RIGHT_CTRL] = event->down;
    else if (event->key == LUC_KEY_C && event->down && (is_down[0] || is_down[1]))
        engine->is_quitting = true;
}

static void set_hidden(luc_engine *engine, bool is_hidden)
{
    engine->is_hidden = is_hidden;
    engine->is_exposed = true;
    if (is_hidden) {
        const luc_event release = {.type = LUC_EVENT_FOCUS_LOST};
        watch_for_ctrl_c(engine, &release);
        luc_collector_feed(&engine->controls.collector, &release);
    }
}

/* What the player does meanwhile is meant for the program that has the display. */
static bool reaches_hidden_game(luc_event_type type)
{
    return type == LUC_EVENT_QUIT || type == LUC_EVENT_SHOWN || type == LUC_EVENT_PAD_ADDED ||
           type == LUC_EVENT_PAD_REMOVED;
}

/* Like Ctrl+C it is the machine's and not the game's: no replay holds it, and it ends a replay. */
static void watch_for_quit_chord(luc_engine *engine, const luc_event *event)
{
    if ((event->type == LUC_EVENT_KEY || event->type == LUC_EVENT_PAD_AXIS) &&
        luc_collector_holds_chord(&engine->controls.collector, &engine->quit_chord))
        engine->is_quitting = true;
}

static void receive_event(void *user, const luc_event *event)
{
    luc_engine *engine = user;
    if (engine->is_hidden && !reaches_hidden_game(event->type))
        return;
    watch_for_ctrl_c(engine, event);
    if (event->type == LUC_EVENT_QUIT)
        engine->is_quitting = true;
    else if (event->type == LUC_EVENT_FULLSCREEN)
        luc_configuration_choose_fullscreen(engine, event->down);
    else if (event->type == LUC_EVENT_EXPOSED)
        engine->is_exposed = true;
    else if (event->type == LUC_EVENT_HIDDEN || event->type == LUC_EVENT_SHOWN)
        set_hidden(engine, event->type == LUC_EVENT_HIDDEN);
    else
        luc_collector_feed(&engine->controls.collector, event);
    watch_for_quit_chord(engine, event);
}

void luc_engine_poll_devices(luc_engine *engine)
{
    luc_devices_poll(&engine->devices, &(luc_event_sink){receive_event, engine});
}
