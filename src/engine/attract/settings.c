/* A show plays with the game's own settings and its file's, but for those that are about the
 * player's eyes, ears and machine. */
#include <string.h>

#include "base/numbers.h"
#include "engine/attract/show.h"

static bool stays_players(const char *name)
{
    static const char *const prefixes[] = {"audio.",         "video.",       "game.language",
                                           "game.tick_rate", "game.console", "game.script",
                                           "input.dead_zone"};
    const luc_rule *rule = luc_rule_find(name, NULL);
    for (size_t index = 0; rule && index < LUC_COUNT_OF(prefixes); index++) {
        if (strncmp(rule->name, prefixes[index], strlen(prefixes[index])) == 0)
            return true;
    }
    return rule && !luc_replay_may_set(name);
}

bool luc_attract_guards_setting(const luc_engine *engine, const char *name)
{
    return luc_attract_is_acting(engine) && stays_players(name);
}

/* Returns whether the value that counts has changed. */
static bool exchange(luc_layered *item, luc_choices *choices)
{
    const char *before = luc_layered_value(item);
    const luc_choices given = *choices;
    for (luc_layer layer = LUC_LAYER_PLAYER; layer < LUC_LAYER_COUNT; layer++) {
        choices->values[layer] = item->values[layer];
        item->values[layer] = given.values[layer];
    }
    choices->is_unsaved = item->is_unsaved;
    item->is_unsaved = given.is_unsaved;
    const char *after = luc_layered_value(item);
    return before && after ? strcmp(before, after) != 0 : before != after;
}

void luc_show_set_choices_aside(luc_engine *engine)
{
    const luc_show *show = engine->attract.show;
    for (size_t index = 0; index < show->choice_count; index++) {
        luc_layered *item = &engine->configuration.layers.items[index];
        if (!stays_players(item->name) && exchange(item, &show->choices[index]))
            luc_configuration_tell_watchers(engine, item->name);
    }
}

bool luc_show_add_settings(luc_engine *engine, luc_error *err)
{
    luc_layers *layers = &engine->configuration.layers;
    const luc_replay *replay = engine->attract.show->replay;
    for (size_t index = 0; index < replay->step_count && replay->steps[index].tick == 0; index++) {
        const luc_replay_step *step = &replay->steps[index];
        if ((step->kind != LUC_STEP_SET && step->kind != LUC_STEP_OVERRIDE) ||
            stays_players(step->name))
            continue;
        if (!luc_replay_add_setting(engine, replay, step, err))
            return false;
        const luc_layered *item = luc_layers_find(layers, step->name);
        if (item)
            luc_configuration_tell_watchers(engine, item->name);
    }
    return true;
}

void luc_show_put_choices_back(luc_engine *engine, bool tells_watchers)
{
    const luc_show *show = engine->attract.show;
    const luc_layers *layers = &engine->configuration.layers;
    for (size_t index = 0, count = layers->count; index < count; index++) {
        luc_layered *item = &layers->items[index];
        if (stays_players(item->name))
            continue;
        luc_choices choices = index < show->choice_count ? show->choices[index] : (luc_choices){0};
        if (exchange(item, &choices) && tells_watchers)
            luc_configuration_tell_watchers(engine, item->name);
        for (luc_layer layer = LUC_LAYER_PLAYER; layer < LUC_LAYER_COUNT; layer++)
            luc_free(engine->ctx, choices.values[layer]);
    }
}
