#include "engine/remap.h"

#include <stdio.h>
#include <string.h>
#include <strings.h>

#include "base/suggestion.h"
#include "engine/engine.h"

#define SECTION "input."
#define DEAD_ZONE "dead_zone"

typedef struct setting_name {
    char text[sizeof SECTION + LUC_ACTION_NAME_BYTES];
} setting_name;

static setting_name setting_of(const char *action_name)
{
    setting_name name;
    snprintf(name.text, sizeof name.text, SECTION "%s", action_name);
    return name;
}

/* NULL for a setting that is not an action's. */
static const char *action_name_of(const char *setting)
{
    const bool is_action = strncasecmp(setting, SECTION, strlen(SECTION)) == 0 &&
                           luc_rule_is_free_form(luc_rule_find(setting, NULL));
    return is_action ? setting + strlen(SECTION) : NULL;
}

bool luc_remap_check_setting(void *user, const char *name, const char *value, luc_error *err)
{
    const luc_engine *engine = user;
    const char *action_name = action_name_of(name);
    if (!action_name)
        return true;
    /* Digits are keys, so "deadzone = 5" would pass for an action. */
    luc_suggestion built_in = {.wanted = action_name};
    if (!value[strspn(value, "0123456789")] && *value)
        luc_suggestion_consider(&built_in, DEAD_ZONE);
    else if (strcasecmp(value, "auto") == 0 || strcasecmp(value, "evdev") == 0)
        luc_suggestion_consider(&built_in, "driver");
    if (built_in.best)
        return luc_error_set(err, LUC_ERR_NOT_FOUND, "there is no setting '%s'%s", name,
                             luc_suggestion_text(&built_in));
    luc_key_list keys;
    return luc_actions_check_name(&engine->controls.actions, action_name, err) &&
           luc_key_list_parse(&keys, value, err);
}

static void follow_setting(luc_engine *engine, void *user, const char *name)
{
    (void)user;
    luc_controls *controls = &engine->controls;
    const char *action_name = action_name_of(name);
    const char *keys = luc_engine_setting(engine, name);
    luc_error err;
    if (strcmp(name, SECTION DEAD_ZONE) == 0)
        controls->collector.pads.dead_zone_percent =
            (int32_t)luc_engine_setting_int(engine, name, 0);
    else if (action_name &&
             !luc_actions_set(&controls->actions, action_name, keys ? keys : "", &err))
        luc_log(engine->ctx, LUC_LOG_WARNING, "%s", err.message);
}

luc_action luc_engine_define_action(luc_engine *engine, const char *name, const char *keys,
                                    luc_error *err)
{
    luc_engine_never_repeat_tick(engine);
    if (!luc_actions_check_name(&engine->controls.actions, name, err))
        return LUC_ACTION_NONE;
    const setting_name setting = setting_of(name);
    if (!action_name_of(setting.text)) {
        luc_error_set(err, LUC_ERR_ARGUMENT, "an action cannot be called '%s', as a setting is",
                      name);
        return LUC_ACTION_NONE;
    }
    if (!luc_layers_set(&engine->configuration.layers, LUC_LAYER_DEFAULT, setting.text, keys,
                        "the default", err))
        return LUC_ACTION_NONE;
    return luc_actions_set(&engine->controls.actions, name,
                           luc_engine_setting(engine, setting.text), err);
}

bool luc_remap_start(luc_engine *engine, luc_error *err)
{
    for (const luc_standard_action *action = luc_standard_actions; action->name; action++) {
        if (!luc_engine_define_action(engine, action->name, action->keys, err))
            return false;
    }
    luc_setting setting;
    for (size_t index = 0; luc_engine_setting_at(engine, index, &setting); index++)
        follow_setting(engine, NULL, setting.name);
    return luc_engine_watch_settings(engine, follow_setting, NULL, err);
}

/* NULL for an action that only the settings have. */
static const char *defined_keys(const luc_engine *engine, const char *name)
{
    const luc_layered *item = luc_layers_find(&engine->configuration.layers, setting_of(name).text);
    return item ? item->values[LUC_LAYER_DEFAULT] : NULL;
}

/* NULL for one of the game's own. */
static const char *standard_keys(size_t index)
{
    return index < LUC_ACTION_SELECT ? luc_standard_actions[index].keys : NULL;
}

static bool differ(const char *keys, const char *others)
{
    return keys && others ? strcmp(keys, others) != 0 : keys != others;
}

static void save_actions(const luc_engine *engine, luc_stash *stash)
{
    const luc_actions *actions = &engine->controls.actions;
    for (size_t index = 0; index < actions->count; index++) {
        const char *keys = defined_keys(engine, actions->entries[index].name);
        if (!differ(keys, standard_keys(index)))
            continue;
        luc_stash_text(stash, NULL, actions->entries[index].name);
        luc_stash_text(stash, NULL, keys);
    }
}

/* Numbers of actions must not change, so one that is not the last stays, with no keys. */
static void undefine(luc_engine *engine, size_t index, luc_error *err)
{
    luc_actions *actions = &engine->controls.actions;
    const setting_name setting = setting_of(actions->entries[index].name);
    if (!luc_layers_set(&engine->configuration.layers, LUC_LAYER_DEFAULT, setting.text,
                        standard_keys(index), "the default", err))
        return;
    follow_setting(engine, NULL, setting.text);
    if (index + 1 == actions->count && !luc_engine_setting(engine, setting.text))
        actions->count--;
}

static void load_actions(luc_engine *engine, luc_stash *stash, size_t count)
{
    const luc_actions *actions = &engine->controls.actions;
    bool is_stored[LUC_MAX_ACTIONS + 1] = {false};
    for (size_t index = 0; index < count; index++) {
        const char *name = luc_stash_text(stash, NULL, NULL);
        const char *keys = luc_stash_text(stash, NULL, NULL);
        if (!name || !keys)
            continue;
        luc_action action = luc_action_find(&engine->controls.game, name, NULL);
        if (!action || differ(keys, defined_keys(engine, name)))
            action = luc_engine_define_action(engine, name, keys, luc_stash_error(stash));
        is_stored[action] = true;
    }
    for (size_t index = actions->count; index-- > 0 && !luc_stash_has_failed(stash);) {
        if (!is_stored[index + 1] &&
            differ(defined_keys(engine, actions->entries[index].name), standard_keys(index)))
            undefine(engine, index, luc_stash_error(stash));
    }
}

void luc_remap_keep(luc_engine *engine, luc_stash *stash)
{
    const size_t count = luc_stash_enter_list(stash, "actions", 0);
    if (luc_stash_is_loading(stash))
        load_actions(engine, stash, count / 2);
    else
        save_actions(engine, stash);
    luc_stash_leave(stash);
    luc_controls_keep(&engine->controls, stash);
}

/* A name that is near to none may be of an action that a later level defines. */
void luc_remap_warn_of_misspellings(const luc_engine *engine)
{
    luc_setting setting, known;
    for (size_t index = 0; luc_engine_setting_at(engine, index, &setting); index++) {
        luc_suggestion suggestion = {.wanted = action_name_of(setting.name)};
        if (!suggestion.wanted || setting.default_value)
            continue;
        for (size_t other = 0; luc_engine_setting_at(engine, other, &known); other++) {
            if (known.default_value && action_name_of(known.name))
                luc_suggestion_consider(&suggestion, action_name_of(known.name));
        }
        if (suggestion.best)
            luc_log(engine->ctx, LUC_LOG_WARNING, "%s: [input] the game has no action '%s'%s",
                    setting.origin, suggestion.wanted, luc_suggestion_text(&suggestion));
    }
}

/* With NULL, takes the player's choice back. */
static bool choose_keys(luc_engine *engine, luc_action action, const luc_key_list *keys,
                        luc_error *err)
{
    const char *name = luc_action_name(luc_engine_input(engine), action);
    if (!name)
        return luc_error_set(err, LUC_ERR_ARGUMENT, "there is no action number %u",
                             (unsigned)action);
    const setting_name setting = setting_of(name);
    if (!keys)
        return luc_engine_set_setting(engine, setting.text, NULL, err);
    const luc_key_list_text value = luc_key_list_format(keys);
    return luc_engine_set_setting(engine, setting.text, value.text, err);
}

bool luc_engine_remap_action(luc_engine *engine, luc_action action, const char *keys,
                             luc_error *err)
{
    luc_key_list list;
    return luc_key_list_parse(&list, keys, err) && choose_keys(engine, action, &list, err);
}

bool luc_engine_reset_action(luc_engine *engine, luc_action action, luc_error *err)
{
    return choose_keys(engine, action, NULL, err);
}

void luc_engine_listen_for_key(luc_engine *engine, luc_action action)
{
    const bool exists = luc_action_name(luc_engine_input(engine), action) != NULL;
    engine->controls.listening_for = exists ? action : LUC_ACTION_NONE;
}

luc_action luc_engine_listening_for(const luc_engine *engine)
{
    return engine->controls.listening_for;
}

void luc_remap_hear_key(luc_engine *engine)
{
    const luc_action action = engine->controls.listening_for;
    const luc_key key = luc_controls_hear_key(&engine->controls);
    if (key == LUC_KEY_NONE)
        return;
    const luc_key_list keys =
        luc_key_list_replace_kind(luc_actions_keys(&engine->controls.actions, action), key);
    luc_error err;
    if (!choose_keys(engine, action, &keys, &err))
        luc_log(engine->ctx, LUC_LOG_WARNING, "cannot remap an action: %s", err.message);
}
