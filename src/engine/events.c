/* What the devices tell: the engine takes what is about the run, and the controls get the rest. */
#include "engine/engine.h"

/* What the player does meanwhile is meant for the program that has the display. */
static bool reaches_hidden_game(luc_event_type type)
{
    return type == LUC_EVENT_QUIT || type == LUC_EVENT_SHOWN || type == LUC_EVENT_PAD_ADDED ||
           type == LUC_EVENT_PAD_REMOVED;
}

/* It goes by the order of events, since a slow tick may hold a whole chord and its release. The
 * chords are the machine's and not the game's: no replay holds them, and they end a replay. */
static bool asks_to_quit(const luc_engine *engine, const luc_event *event)
{
    const luc_collector *collector = &engine->controls.collector;
    if (event->type != LUC_EVENT_KEY && event->type != LUC_EVENT_PAD_AXIS)
        return event->type == LUC_EVENT_QUIT;
    return (event->key == LUC_KEY_C && event->down && luc_collector_holds_ctrl(collector)) ||
           luc_collector_holds_chord(collector, &engine->quit_chord);
}

static void receive_event(void *user, const luc_event *event)
{
    luc_engine *engine = user;
    if (engine->is_hidden && !reaches_hidden_game(event->type))
        return;
    luc_collector_feed(&engine->controls.collector, event);
    if (asks_to_quit(engine, event)) {
        engine->is_quitting = true;
    } else if (event->type == LUC_EVENT_FULLSCREEN) {
        luc_configuration_choose_fullscreen(engine, event->down);
    } else if (event->type == LUC_EVENT_EXPOSED) {
        engine->is_exposed = true;
    } else if (event->type == LUC_EVENT_HIDDEN || event->type == LUC_EVENT_SHOWN) {
        engine->is_hidden = event->type == LUC_EVENT_HIDDEN;
        engine->is_exposed = true;
    }
}

void luc_engine_poll_devices(luc_engine *engine)
{
    luc_devices_poll(&engine->devices, &(luc_event_sink){receive_event, engine});
}
