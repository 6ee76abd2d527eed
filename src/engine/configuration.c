/* Gathers a run's settings from its layers. */
#include "engine/configuration.h"

#include <string.h>

#include "base/numbers.h"
#include "common/calibration.h"
#include "config/game_id.h"
#include "config/settings_file.h"
#include "engine/catalog.h"
#include "engine/engine.h"
#include "vfs/files.h"

#define FLAG_ORIGIN "the command line"

enum {
    DEFAULT_TICK_RATE_HZ = 60
};

static bool check_game(const luc_game *game, luc_error *err)
{
    if (game->width < 0 || game->width > LUC_MAX_FRAME_SIDE || game->height < 0 ||
        game->height > LUC_MAX_FRAME_SIDE)
        return luc_error_set(err, LUC_ERR_ARGUMENT,
                             "the game's size of %dx%d is not from 1x1 to %dx%d", (int)game->width,
                             (int)game->height, LUC_MAX_FRAME_SIDE, LUC_MAX_FRAME_SIDE);
    if (game->tick_rate_hz < 0 || game->tick_rate_hz > LUC_MAX_TICK_RATE_HZ)
        return luc_error_set(err, LUC_ERR_ARGUMENT,
                             "the game's tick rate of %d is not from 1 to %d",
                             (int)game->tick_rate_hz, LUC_MAX_TICK_RATE_HZ);
    return !game->id || luc_game_id_check(game->id, err) || luc_error_prefix(err, "luc_game.id");
}

/* A file may have come from another machine, or name a driver that there never was. */
static bool check_is_available(void *user, const luc_settings *settings, luc_error *err)
{
    const luc_engine *engine = user;
    if (!luc_cpu_supported(settings->cpu))
        return luc_error_set(err, LUC_ERR_UNSUPPORTED, "this machine does not run the %s kernels",
                             luc_cpu_name(settings->cpu));
    luc_key_list chord;
    luc_calibration calibration;
    return luc_catalog_check(engine->game, settings, err) &&
           luc_key_list_parse(&chord, settings->quit_chord, err) &&
           luc_calibration_parse(&calibration, settings->touch_calibration, err) &&
           luc_quick_check_settings(settings, err);
}

static bool add_defaults(luc_engine *engine, luc_error *err)
{
    const luc_game *game = engine->game;
    const char *program = engine->host->program;
    const luc_game_id id = game->path ? luc_game_id_from_path(game->path)
                                      : luc_game_id_from_name(program ? program : "");
    luc_settings defaults = luc_settings_default();
    defaults.id = game->id                      ? game->id
                  : engine->exported.is_mounted ? engine->exported.label.id
                                                : id.text;
    defaults.title = game->title;
    defaults.size = (luc_size){game->width ? game->width : LUC_DEFAULT_WIDTH,
                               game->height ? game->height : LUC_DEFAULT_HEIGHT};
    defaults.tick_rate_hz = game->tick_rate_hz ? game->tick_rate_hz : DEFAULT_TICK_RATE_HZ;
    engine->configuration.layers =
        (luc_layers){engine->ctx, check_is_available, engine, luc_remap_check_setting};
    return luc_layers_start(&engine->configuration.layers, &defaults, err);
}

static bool add_game_ini(luc_engine *engine, size_t mount, bool *is_found, luc_error *err)
{
    luc_layers *layers = &engine->configuration.layers;
    const luc_layer layer = mount < engine->first_mod_mount ? LUC_LAYER_GAME : LUC_LAYER_MOD;
    luc_file file = {.bytes = NULL};
    luc_error fault;
    *is_found = luc_files_open_in(engine->files, mount, LUC_GAME_INI, &file, &fault);
    if (!*is_found)
        return fault.code == LUC_ERR_NOT_FOUND ||
               luc_settings_file_survive(layers, layer, &fault, err);

    char name[PATH_MAX];
    luc_engine_name_mounted(engine, name, mount, LUC_GAME_INI);
    const bool done = luc_settings_file_read(layers, layer, name, &file, err);
    luc_files_close(engine->files, &file);
    return done;
}

/* The game has one game.ini, its topmost. Each mod's is laid over that, and need only list what it
 * changes. */
static bool add_game_and_mods(luc_engine *engine, luc_error *err)
{
    bool is_found = !luc_engine_has_own_files(engine);
    for (size_t mount = engine->first_mod_mount; !is_found && mount > 0; mount--) {
        if (!add_game_ini(engine, mount - 1, &is_found, err))
            return false;
    }
    const size_t mount_count = luc_files_mount_count(engine->files);
    for (size_t mount = engine->first_mod_mount; mount < mount_count; mount++) {
        if (!add_game_ini(engine, mount, &is_found, err))
            return false;
    }
    return true;
}

static bool add_flags(luc_engine *engine, luc_error *err)
{
    luc_layers *layers = &engine->configuration.layers;
    const luc_options *options = &engine->options;
    for (const luc_rule *rule = luc_rules; rule->name; rule++) {
        luc_value_room room;
        if (luc_settings_has(&options->settings, rule) &&
            !luc_layers_set(layers, LUC_LAYER_FLAG, rule->name,
                            luc_settings_get(&options->settings, rule, &room), FLAG_ORIGIN, err))
            return luc_error_prefix(err, "%s", rule->name);
    }
    for (size_t index = 0; index < options->assignment_count; index++) {
        luc_override assignment;
        if (!luc_override_split(&assignment, options->assignments[index], err) ||
            !luc_layers_set(layers, LUC_LAYER_FLAG, assignment.name, assignment.value, FLAG_ORIGIN,
                            err))
            return luc_error_prefix(err, "--set");
    }
    return true;
}

/* A run that is meant to be repeated must not depend on who runs it. */
static bool wants_player_files(const luc_engine *engine, const luc_settings *settings)
{
    if (engine->replaying)
        return false;
    if (settings->uses_player_files != LUC_CHOICE_AUTO)
        return settings->uses_player_files == LUC_CHOICE_YES;
    return !engine->options.prints_hashes && !luc_catalog_is_unpaced(engine->game, settings);
}

static bool add_player(luc_engine *engine, luc_error *err)
{
    luc_configuration *configuration = &engine->configuration;
    const luc_settings settings = luc_layers_resolve(&configuration->layers);
    configuration->uses_player_files = engine->host->homes && wants_player_files(engine, &settings);
    if (!configuration->uses_player_files)
        return true;
    luc_error fault;
    configuration->player_path = luc_homes_path(engine->ctx, engine->host->homes, LUC_HOME_CONFIG,
                                                settings.id, LUC_PLAYER_FILE, &fault);
    if (configuration->player_path)
        return luc_player_file_read(&configuration->layers, configuration->player_path, err);
    if (fault.code == LUC_ERR_MEMORY)
        return luc_error_set(err, fault.code, "%s", fault.message);
    luc_log(engine->ctx, LUC_LOG_WARNING, "settings will not be saved: %s", fault.message);
    return true;
}

bool luc_configuration_load(luc_engine *engine, luc_error *err)
{
    if (!check_game(engine->game, err) || !add_defaults(engine, err) ||
        !add_game_and_mods(engine, err) || !luc_replaying_add_settings(engine, err) ||
        !add_flags(engine, err) || !luc_exported_guard_console(engine, err) ||
        !add_player(engine, err))
        return false;
    engine->options.settings = luc_layers_resolve(&engine->configuration.layers);
    engine->options.settings.language = NULL; /* The one text that play can free. */
    return true;
}

bool luc_configuration_drop_players_display(luc_engine *engine, const luc_error *cause)
{
    static const char *const names[] = {"video.driver", "video.device", "video.depth",
                                        "video.connector"};
    luc_layers *layers = &engine->configuration.layers;
    bool has_dropped = false;
    for (size_t index = 0; index < LUC_COUNT_OF(names); index++) {
        const luc_layered *item = luc_layers_find(layers, names[index]);
        if (luc_layered_top(item, LUC_LAYER_PLAY) != LUC_LAYER_PLAYER)
            continue;
        const luc_setting setting = luc_layered_describe(item);
        luc_log(engine->ctx, LUC_LOG_WARNING,
                "%s: trying without %s = %s, since with it there is %s", setting.origin,
                setting.name, setting.value, cause->message);
        has_dropped = luc_layers_set(layers, LUC_LAYER_PLAYER, names[index], NULL, NULL, NULL);
    }
    const luc_settings resolved = luc_layers_resolve(layers);
    engine->options.settings.video_driver = resolved.video_driver;
    engine->options.settings.video_device = resolved.video_device;
    engine->options.settings.video_connector = resolved.video_connector;
    engine->options.settings.depth_bits = resolved.depth_bits;
    return has_dropped;
}
