#include <lucero/settings.h>

#include "engine/engine.h"
#include "engine/video/video.h"
#include "profile/probe.h"

bool luc_flow_create(luc_engine *engine, luc_error *err)
{
    luc_flow *flow = &engine->flow;
    flow->store = luc_alloc_zeroed(engine->ctx, 1, sizeof *flow->store, err);
    if (!flow->store)
        return false;
    flow->store->ctx = engine->ctx;
    flow->timeline = (luc_timeline){.ctx = engine->ctx, .is_halted = &engine->is_halted};
    flow->resources = luc_resources_create(engine->ctx, err);
    return flow->resources && luc_add_resource_types(flow->resources, engine->ctx, err) &&
           luc_add_video_types(engine, err);
}

bool luc_flow_start(luc_engine *engine, luc_error *err)
{
    const char *first = luc_engine_setting(engine, "game.level");
    if (first && *first && !engine->flow.levels.next && !engine->is_quitting &&
        !(luc_check_stays_inside(first, err) && luc_engine_load_level(engine, first, err)))
        return false;
    luc_flow_settle(engine);
    return true;
}

void luc_flow_update(luc_engine *engine)
{
    const luc_flow *flow = &engine->flow;
    if (flow->is_cut_short) {
        if (flow->catch_up)
            flow->catch_up(flow->script_user);
        luc_flow_settle(engine);
    }
    if (flow->levels.is_loading || engine->is_halted)
        return;
    luc_fades_update(engine);
    luc_timeline_advance(&engine->flow.timeline);
    if (engine->is_halted)
        return;
    luc_states_update(engine);
    luc_processes_run(engine);
}

void luc_flow_settle(luc_engine *engine)
{
    luc_states_settle(engine);
    if (engine->flow.levels.next && !engine->is_quitting && !engine->is_halted) {
        const luc_span_mark mark = luc_probe_enter(engine->ctx, LUC_TIME_LOADING);
        luc_levels_settle(engine);
        luc_probe_leave(engine->ctx, mark);
        luc_states_settle(engine);
    }
    luc_processes_settle(engine);
    luc_resources_sweep(engine->flow.resources);
    engine->flow.is_cut_short = engine->is_halted;
}

void luc_flow_draw(const luc_engine *engine, luc_canvas *screen)
{
    if (engine->flow.levels.is_loading)
        luc_levels_draw_loading(engine, screen);
    else
        luc_states_draw(engine, screen);
}

void luc_flow_stop(luc_engine *engine)
{
    luc_levels_stop(engine);
    luc_states_stop(engine);
    luc_processes_stop(engine);
    luc_timeline_clear(&engine->flow.timeline);
}

/* The game's own `stop` may have asked for more. */
void luc_flow_destroy(luc_engine *engine)
{
    luc_flow *flow = &engine->flow;
    if (!flow->store)
        return;
    luc_flow_stop(engine);
    luc_resources_destroy(flow->resources);
    luc_store_free(flow->store);
    luc_free(engine->ctx, flow->store);
}

luc_resources *luc_engine_resources(const luc_engine *engine)
{
    return engine->flow.resources;
}

luc_store *luc_engine_store(const luc_engine *engine)
{
    return engine->flow.store;
}

luc_timeline *luc_engine_timeline(luc_engine *engine)
{
    return &engine->flow.timeline;
}
