#include "engine/replay/staging.h"

#include "engine/engine.h"
#include "resource/level.h"

const luc_replay_step *luc_replay_next_at_start(const luc_replay *replay, luc_step_kind kind,
                                                size_t *index)
{
    while (*index < replay->step_count && replay->steps[*index].tick == 0) {
        const luc_replay_step *step = &replay->steps[(*index)++];
        if (step->kind == kind)
            return step;
    }
    return NULL;
}

bool luc_replay_add_setting(luc_engine *engine, const luc_replay *replay,
                            const luc_replay_step *step, luc_error *err)
{
    const bool is_players = step->kind == LUC_STEP_SET &&
                            luc_rule_find(step->name, NULL)->rights >> LUC_LAYER_PLAYER & 1;
    return luc_layers_set(&engine->configuration.layers,
                          is_players ? LUC_LAYER_PLAYER : LUC_LAYER_FLAG, step->name, step->text,
                          replay->path, err) ||
           luc_replay_blame(replay, step, err);
}

static bool store(luc_engine *engine, const luc_replay_step *step, luc_error *err)
{
    luc_datum datum;
    return luc_level_parse_datum(step->type, step->text, &datum, err) &&
           luc_store_set(luc_engine_store(engine), step->name, &datum, err);
}

static bool fill_store(luc_engine *engine, const luc_replay *replay, luc_error *err)
{
    size_t index = 0;
    for (const luc_replay_step *step;
         (step = luc_replay_next_at_start(replay, LUC_STEP_STORE, &index));) {
        if (!store(engine, step, err))
            return luc_replay_blame(replay, step, err);
    }
    return true;
}

bool luc_replay_fill_saves_and_store(luc_engine *engine, const luc_replay *replay, luc_error *err)
{
    for (size_t index = 0; index < replay->save_count; index++) {
        const luc_replay_save *save = &replay->saves[index];
        const luc_stashed contents = {save->size_bytes ? save->bytes : NULL, save->size_bytes};
        if (!luc_slots_seed(engine, save->name, contents, err))
            return luc_error_prefix(err, "%s", replay->path);
    }
    return fill_store(engine, replay, err);
}

static bool load_level(luc_engine *engine, const luc_replay_step *step, luc_error *err)
{
    return luc_check_stays_inside(step->name, err) &&
           luc_engine_load_level(engine, step->name, err);
}

/* The file outranks what the game's start has chosen. */
bool luc_replay_set_scene(luc_engine *engine, const luc_replay *replay, luc_error *err)
{
    size_t index = 0;
    for (const luc_replay_step *step;
         (step = luc_replay_next_at_start(replay, LUC_STEP_LEVEL, &index));) {
        if (!load_level(engine, step, err))
            return luc_replay_blame(replay, step, err);
    }
    return fill_store(engine, replay, err);
}

bool luc_replay_change_game(luc_engine *engine, const luc_replay_step *step, luc_error *err)
{
    if (step->kind == LUC_STEP_SET)
        return luc_engine_set_setting(engine, step->name, step->text, err);
    if (step->kind == LUC_STEP_STORE)
        return store(engine, step, err);
    if (!load_level(engine, step, err))
        return false;
    luc_flow_settle(engine);
    return true;
}
