#include "config/layers.h"

#include <stdio.h>
#include <string.h>

#include "base/context.h"
#include "formats/ini.h"
#include "vfs/name.h"

#define DEFAULT_ORIGIN "the default"

/* Both texts, each terminated, in one block. */
static char *copy_texts(luc_context *ctx, const char *first, const char *second, luc_error *err)
{
    const size_t first_bytes = strlen(first) + 1, second_bytes = strlen(second) + 1;
    char *copy = luc_alloc(ctx, first_bytes + second_bytes, 1, err);
    if (copy) {
        memcpy(copy, first, first_bytes);
        memcpy(copy + first_bytes, second, second_bytes);
    }
    return copy;
}

static luc_layered *add(luc_layers *layers, const luc_rule *rule, const char *name, luc_error *err)
{
    luc_layered *items = luc_grow(layers->ctx, layers->items, &layers->capacity, layers->count + 1,
                                  sizeof *items, err);
    if (!items)
        return NULL;
    layers->items = items;
    /* The section, at least, is spelt as the rule has it. */
    const char *key = luc_name_after(name, rule->name);
    const size_t size_bytes = strlen(rule->name) + strlen(key) + 1;
    char *copy = luc_alloc(layers->ctx, size_bytes, 1, err);
    if (!copy)
        return NULL;
    snprintf(copy, size_bytes, "%s%s", rule->name, key);
    items[layers->count] = (luc_layered){.rule = rule, .name = copy};
    return &items[layers->count++];
}

bool luc_layers_start(luc_layers *layers, const luc_settings *defaults, luc_error *err)
{
    for (const luc_rule *rule = luc_rules; rule->name; rule++) {
        luc_value_room room;
        const char *value = luc_settings_get(defaults, rule, &room);
        luc_layered *item = add(layers, rule, rule->name, err);
        if (item && value)
            item->values[LUC_LAYER_DEFAULT] = copy_texts(layers->ctx, value, DEFAULT_ORIGIN, err);
        if (!item || (value && !item->values[LUC_LAYER_DEFAULT]))
            return false;
    }
    return true;
}

void luc_layers_free(luc_layers *layers)
{
    for (size_t index = 0; index < layers->count; index++) {
        for (size_t layer = 0; layer < LUC_LAYER_COUNT; layer++)
            luc_free(layers->ctx, layers->items[index].values[layer]);
        luc_free(layers->ctx, layers->items[index].name);
    }
    luc_free(layers->ctx, layers->items);
    *layers = (luc_layers){.ctx = NULL};
}

luc_layered *luc_layers_find(const luc_layers *layers, const char *name)
{
    for (size_t index = 0; index < layers->count; index++) {
        if (luc_name_is(layers->items[index].name, name))
            return &layers->items[index];
    }
    return NULL;
}

static bool may_set(const luc_rule *rule, luc_layer layer)
{
    return rule->rights >> layer & 1;
}

static bool check_right(const luc_rule *rule, luc_layer layer, luc_error *err)
{
    static const char *const places[LUC_LAYER_COUNT] = {
        [LUC_LAYER_GAME] = "in game.ini",
        [LUC_LAYER_MOD] = "by a mod",
        [LUC_LAYER_PLAYER] = "in the player's file",
        [LUC_LAYER_PLAY] = "in play",
    };
    if (may_set(rule, layer))
        return true;
    luc_error_set(err, LUC_ERR_UNSUPPORTED, "%s cannot be set %s", rule->name, places[layer]);
    if (may_set(rule, LUC_LAYER_PLAYER))
        return luc_error_suggest(err, "it belongs in the player's settings.ini, or after --set");
    if (may_set(rule, LUC_LAYER_GAME))
        return luc_error_suggest(err, "it belongs in the game's own game.ini, or after --set");
    return luc_error_suggest(err, "it belongs after --set");
}

/* Whatever is set in play is written to a file. */
static bool check_is_savable(const char *name, const char *value, luc_error *err)
{
    const luc_ini_entry entry = {"section", strchr(name, '.') + 1, value};
    return luc_ini_check_entry(&entry, err);
}

/* Gives the value its usual spelling. */
static bool check_value(const luc_layers *layers, luc_layer layer, const luc_rule *rule,
                        const char **value, luc_value_room *room, luc_error *err)
{
    if (strlen(*value) > LUC_MAX_SETTING_BYTES)
        return luc_error_set(err, LUC_ERR_LIMIT, "a setting's value has at most %d bytes",
                             LUC_MAX_SETTING_BYTES);
    if (luc_rule_is_free_form(rule))
        return true;
    if (!**value && rule->kind <= LUC_RULE_LANGUAGE) {
        *value = NULL; /* A text that is left blank is not given. */
        return true;
    }
    luc_settings trial = luc_settings_default();
    if (!luc_settings_set(&trial, rule, *value, err) ||
        (layer < LUC_LAYER_FLAG && layers->check && !layers->check(layers->user, &trial, err)))
        return false;
    *value = luc_settings_get(&trial, rule, room);
    return true;
}

/* A file that fills the list must not keep the engine or a flag from adding its own. */
static bool check_room(const luc_layers *layers, luc_layer layer, luc_error *err)
{
    return layers->count < LUC_MAX_SETTINGS || layer == LUC_LAYER_DEFAULT ||
           layer == LUC_LAYER_FLAG ||
           luc_error_set(err, LUC_ERR_LIMIT, "a game can have at most %d settings",
                         LUC_MAX_SETTINGS);
}

bool luc_layers_set(luc_layers *layers, luc_layer layer, const char *name, const char *value,
                    const char *origin, luc_error *err)
{
    luc_value_room room;
    const luc_rule *rule = luc_rule_find(name, err);
    if (!rule || !check_right(rule, layer, err) ||
        (layer == LUC_LAYER_PLAY && !check_is_savable(name, value, err)) ||
        (value && !check_value(layers, layer, rule, &value, &room, err)))
        return false;
    if (value && luc_rule_is_free_form(rule) && layers->check_free_form &&
        !layers->check_free_form(layers->user, name, value, err))
        return false;

    char *copy = value ? copy_texts(layers->ctx, value, origin, err) : NULL;
    luc_layered *item = luc_layers_find(layers, name);
    if (copy && !item && check_room(layers, layer, err))
        item = add(layers, rule, name, err);
    if (!item || (value && !copy)) {
        luc_free(layers->ctx, copy);
        return !value;
    }
    luc_free(layers->ctx, item->values[layer]);
    item->values[layer] = copy;
    return true;
}

luc_settings luc_layers_resolve(const luc_layers *layers)
{
    luc_settings settings = luc_settings_default();
    for (size_t index = 0; index < layers->count; index++) {
        const luc_layered *item = &layers->items[index];
        if (!luc_rule_is_free_form(item->rule) && luc_layered_value(item))
            luc_settings_set(&settings, item->rule, luc_layered_value(item), NULL);
    }
    return settings;
}

luc_layer luc_layered_top(const luc_layered *item, luc_layer limit)
{
    while (limit > LUC_LAYER_DEFAULT && !item->values[limit])
        limit--;
    return limit;
}

const char *luc_layered_value(const luc_layered *item)
{
    return item->values[luc_layered_top(item, LUC_LAYER_PLAY)];
}

luc_setting luc_layered_describe(const luc_layered *item)
{
    const char *value = luc_layered_value(item);
    const bool can_change = may_set(item->rule, LUC_LAYER_PLAY);
    return (luc_setting){
        .name = item->name,
        .value = value,
        .default_value = item->values[luc_layered_top(item, LUC_LAYER_MOD)],
        .origin = value ? value + strlen(value) + 1 : DEFAULT_ORIGIN,
        .help = item->rule->help,
        .type = luc_rule_type(item->rule),
        .can_change = can_change,
        .needs_restart = can_change && !(item->rule->rights & LUC_RULE_IS_LIVE),
    };
}
