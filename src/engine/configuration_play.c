/* Settings while the game runs: reading, changing, watching and saving them. */
#include <stdio.h>
#include <string.h>

#include "base/context.h"
#include "base/suggestion.h"
#include "config/settings_file.h"
#include "config/values.h"
#include "engine/engine.h"
#include "mixer/mixer.h"

enum {
    DEEPEST_CHANGE = 16
};

const char *luc_engine_setting(const luc_engine *engine, const char *name)
{
    const luc_layered *item = luc_layers_find(&engine->configuration.layers, name);
    return luc_rewind_setting(engine, name, item ? luc_layered_value(item) : NULL);
}

int64_t luc_engine_setting_int(const luc_engine *engine, const char *name, int64_t fallback)
{
    const char *value = luc_engine_setting(engine, name);
    if (value)
        luc_parse_integer(value, INT64_MIN, INT64_MAX, &fallback, NULL);
    return fallback;
}

bool luc_engine_setting_bool(const luc_engine *engine, const char *name, bool fallback)
{
    const char *value = luc_engine_setting(engine, name);
    if (value)
        luc_parse_switch(value, &fallback, NULL);
    return fallback;
}

bool luc_engine_find_setting(const luc_engine *engine, const char *name, luc_setting *setting,
                             luc_error *err)
{
    const luc_layers *layers = &engine->configuration.layers;
    const luc_layered *item = luc_layers_find(layers, name);
    if (item) {
        *setting = luc_layered_describe(item);
        setting->value = luc_rewind_setting(engine, name, setting->value);
        return true;
    }
    if (!luc_rule_find(name, err))
        return false;
    luc_engine_never_repeat_tick(engine);
    luc_suggestion suggestion = {name};
    for (size_t index = 0; index < layers->count; index++)
        luc_suggestion_consider(&suggestion, layers->items[index].name);
    return luc_error_set(err, LUC_ERR_NOT_FOUND, "there is no setting '%s'%s", name,
                         luc_suggestion_text(&suggestion));
}

bool luc_engine_setting_at(const luc_engine *engine, size_t index, luc_setting *setting)
{
    luc_engine_never_repeat_tick(engine);
    const luc_layers *layers = &engine->configuration.layers;
    if (index < layers->count)
        *setting = luc_layered_describe(&layers->items[index]);
    return index < layers->count;
}

const char *luc_engine_settings_path(const luc_engine *engine)
{
    return engine->configuration.player_path;
}

/* What cannot be saved stays unsaved, and is tried again with the next change. */
static void save(luc_engine *engine)
{
    luc_configuration *configuration = &engine->configuration;
    configuration->is_unsaved = false;
    configuration->next_save_tick =
        engine->ticks_done + (uint64_t)engine->options.settings.tick_rate_hz;
    luc_error err;
    const bool is_saved =
        luc_player_file_write(&configuration->layers, configuration->player_path, &err);
    if (!is_saved && !configuration->has_failed_to_save)
        luc_log(engine->ctx, LUC_LOG_WARNING, "settings will last only for this run: %s",
                err.message);
    configuration->has_failed_to_save = !is_saved;
}

/* A slider changes its setting in every tick, and a sync can take an SD card many frames. */
void luc_configuration_save_if_due(luc_engine *engine)
{
    const luc_configuration *configuration = &engine->configuration;
    if (configuration->is_unsaved && engine->ticks_done >= configuration->next_save_tick &&
        !luc_engine_is_playing_replay(engine))
        save(engine);
}

void luc_configuration_close(luc_engine *engine)
{
    luc_configuration *configuration = &engine->configuration;
    if (configuration->is_unsaved || configuration->has_failed_to_save)
        save(engine);
    luc_layers_free(&configuration->layers);
    luc_free(engine->ctx, configuration->player_path);
    luc_free(engine->ctx, configuration->watches);
    *configuration = (luc_configuration){.player_path = NULL};
}

void luc_configuration_apply_volumes(luc_engine *engine)
{
    const luc_settings *settings = &engine->options.settings;
    const int64_t percents[LUC_BUS_COUNT] = {
        [LUC_BUS_EFFECTS] = settings->effects_percent,
        [LUC_BUS_MUSIC] = settings->music_percent,
        [LUC_BUS_MASTER] = settings->volume_percent,
    };
    for (luc_bus bus = LUC_BUS_EFFECTS; bus < LUC_BUS_COUNT; bus++)
        luc_mixer_set_trim(luc_engine_mixer(engine), bus,
                           (luc_fixed)(percents[bus] * LUC_FIXED_ONE / LUC_FULL_VOLUME_PERCENT));
}

static void switch_display(luc_engine *engine, bool fullscreen)
{
    const luc_video_driver *video = engine->devices.video;
    if (video && video->set_fullscreen)
        video->set_fullscreen(engine->devices.video_state, fullscreen);
    engine->options.settings.fullscreen = fullscreen;
}

void luc_configuration_choose_fullscreen(luc_engine *engine, bool fullscreen)
{
    switch_display(engine, fullscreen);
    if (engine->replaying)
        return;
    luc_recording_note_setting(engine, "video.fullscreen", fullscreen ? "yes" : "no");
    luc_engine_set_setting(engine, "video.fullscreen", fullscreen ? "yes" : "no", NULL);
}

static void carry_out_change(luc_engine *engine)
{
    luc_settings *settings = &engine->options.settings;
    const luc_settings wanted = luc_layers_resolve(&engine->configuration.layers);
    settings->log_level = wanted.log_level;
    settings->volume_percent = wanted.volume_percent;
    settings->music_percent = wanted.music_percent;
    settings->effects_percent = wanted.effects_percent;
    luc_configuration_apply_volumes(engine);
    if (wanted.fullscreen != settings->fullscreen && !engine->replaying)
        switch_display(engine, wanted.fullscreen);
}

void luc_configuration_tell_watchers(luc_engine *engine, const char *name)
{
    luc_configuration *configuration = &engine->configuration;
    configuration->change_depth++;
    for (size_t index = 0, count = configuration->watch_count; index < count; index++) {
        const luc_watch watch = configuration->watches[index];
        if (watch.watcher)
            watch.watcher(engine, watch.user, name);
    }
    configuration->change_depth--;
}

/* A text that outlasts the setting that it is from. */
typedef struct kept_value {
    bool exists;
    char text[LUC_MAX_SETTING_BYTES + 1];
} kept_value;

static void keep(kept_value *kept, const char *value)
{
    kept->exists = value != NULL;
    snprintf(kept->text, sizeof kept->text, "%s", value ? value : "");
}

static bool differs(const kept_value *kept, const char *value)
{
    return kept->exists != (value != NULL) || (value && strcmp(kept->text, value) != 0);
}

static const char *players_choice(const luc_layered *item)
{
    if (!item)
        return NULL;
    return item->values[item->values[LUC_LAYER_PLAY] ? LUC_LAYER_PLAY : LUC_LAYER_PLAYER];
}

bool luc_engine_set_setting(luc_engine *engine, const char *name, const char *value, luc_error *err)
{
    if (engine->is_rehearsing || luc_attract_guards_setting(engine, name))
        return true;
    luc_engine_never_repeat_tick(engine);
    luc_configuration *configuration = &engine->configuration;
    luc_layers *layers = &configuration->layers;
    if (configuration->change_depth == DEEPEST_CHANGE)
        return luc_error_set(err, LUC_ERR_LIMIT, "%s: its watchers keep changing settings", name);
    kept_value old_value, old_choice;
    keep(&old_value, luc_engine_setting(engine, name));
    keep(&old_choice, players_choice(luc_layers_find(layers, name)));
    if (!luc_layers_set(layers, LUC_LAYER_PLAY, name, value, "a change in play", err))
        return false;
    luc_layered *item = luc_layers_find(layers, name);
    if (!item)
        return true;
    luc_layers_set(layers, LUC_LAYER_PLAYER, name, NULL, NULL, NULL);

    if (configuration->player_path && !luc_attract_is_acting(engine) &&
        differs(&old_choice, players_choice(item))) {
        item->is_unsaved = configuration->is_unsaved = true;
        luc_configuration_save_if_due(engine);
    }
    if (differs(&old_value, luc_layered_value(item))) {
        luc_rewind_note_setting(engine, name, old_value.exists ? old_value.text : NULL);
        carry_out_change(engine);
        luc_configuration_tell_watchers(engine, item->name);
    }
    return true;
}

/* Closes the gaps that removed watchers left, unless somebody is walking over them. */
static void compact_watches(luc_configuration *configuration)
{
    if (configuration->change_depth > 0)
        return;
    size_t kept_count = 0;
    for (size_t index = 0; index < configuration->watch_count; index++) {
        if (configuration->watches[index].watcher)
            configuration->watches[kept_count++] = configuration->watches[index];
    }
    configuration->watch_count = kept_count;
}

bool luc_engine_watch_settings(luc_engine *engine, luc_setting_watcher watcher, void *user,
                               luc_error *err)
{
    luc_configuration *configuration = &engine->configuration;
    compact_watches(configuration);
    luc_watch *watches =
        luc_grow(engine->ctx, configuration->watches, &configuration->watch_capacity,
                 configuration->watch_count + 1, sizeof *watches, err);
    if (!watches)
        return false;
    configuration->watches = watches;
    watches[configuration->watch_count++] = (luc_watch){watcher, user};
    return true;
}

void luc_engine_unwatch_settings(luc_engine *engine, luc_setting_watcher watcher, void *user)
{
    const luc_configuration *configuration = &engine->configuration;
    for (size_t index = 0; index < configuration->watch_count; index++) {
        luc_watch *watch = &configuration->watches[index];
        if (watch->watcher == watcher && watch->user == user)
            watch->watcher = NULL;
    }
}
