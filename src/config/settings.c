#include "config/settings.h"

#include <inttypes.h>
#include <lucero/log.h>
#include <stdio.h>
#include <string.h>

#include "base/numbers.h"
#include "base/suggestion.h"
#include "config/game_id.h"
#include "config/log_file.h"
#include "config/values.h"
#include "resource/string_table.h"
#include "vfs/name.h"

#define AT(member) offsetof(luc_settings, member)
#define BY(layer) (1U << LUC_LAYER_##layer)

/* A game's files and scripts may be a stranger's, so they never name a device: ALSA, for one, takes
 * names that write files and run commands. Nor does play change what could leave the player with
 * no picture in the next run. */
enum {
    FLAG_ONLY = BY(DEFAULT) | BY(FLAG),
    IDENTITY = FLAG_ONLY | BY(GAME),
    AUTHOR = IDENTITY | BY(MOD),
    MACHINE = FLAG_ONLY | BY(PLAYER),
    DRIVER = MACHINE | BY(GAME),
    ANYBODY = AUTHOR | BY(PLAYER) | BY(PLAY),
    LIVE = ANYBODY | LUC_RULE_IS_LIVE
};

const luc_rule luc_rules[] = {
    {"game.id", "Names the folders of the player's settings, saves and logs", LUC_RULE_ID, IDENTITY,
     AT(id)},
    {"game.title", "The title of the window", LUC_RULE_TEXT, AUTHOR, AT(title)},
    {"game.format", "The version of game.ini's format", LUC_RULE_FORMAT, AUTHOR, AT(format)},
    {"game.script", "The main script", LUC_RULE_TEXT, AUTHOR, AT(script)},
    {"game.level", "The level to start in", LUC_RULE_TEXT, AUTHOR, AT(level)},
    {"game.language", "The language of translated text, such as es or pt-BR", LUC_RULE_LANGUAGE,
     LIVE, AT(language)},
    {"game.console", "Whether the console can be opened", LUC_RULE_SWITCH, IDENTITY,
     AT(has_console)},
    {"game.tick_rate", "Ticks a second", LUC_RULE_INTEGER, AUTHOR, AT(tick_rate_hz), 1,
     LUC_MAX_TICK_RATE_HZ},
    {"game.seed", "Where the random numbers start", LUC_RULE_INTEGER, AUTHOR, AT(seed), 0,
     INT64_MAX},
    {"video.driver", "The display's driver", LUC_RULE_TEXT, DRIVER, AT(video_driver)},
    {"video.device", "The display's device file", LUC_RULE_TEXT, MACHINE, AT(video_device)},
    {"video.size", "The size of the frame, such as 640x480", LUC_RULE_SIZE, ANYBODY, AT(size)},
    {"video.fullscreen", "Whether the window fills the display", LUC_RULE_SWITCH, LIVE,
     AT(fullscreen)},
    {"video.depth", "The real bits a pixel of a panel or a terminal", LUC_RULE_INTEGER, MACHINE,
     AT(depth_bits), 0, 32},
    {"video.rotation", "Degrees to turn the picture clockwise on a panel: 0, 90, 180 or 270",
     LUC_RULE_INTEGER, MACHINE, AT(rotation_degrees), 0, 270, 90},
    {"video.connector", "The socket of the monitor to use, such as HDMI-A-2", LUC_RULE_TEXT,
     MACHINE, AT(video_connector)},
    {"video.scaler", "What enlarges the frame under KMS: auto, plane, mode or software",
     LUC_RULE_SCALER, MACHINE, AT(scaler)},
    {"audio.driver", "The sound device's driver", LUC_RULE_TEXT, DRIVER, AT(audio_driver)},
    {"audio.device", "The driver's name for a sound device", LUC_RULE_TEXT, MACHINE,
     AT(audio_device)},
    {"audio.volume", "The volume of all sound, from 0 to 100", LUC_RULE_INTEGER, LIVE,
     AT(volume_percent), 0, LUC_FULL_VOLUME_PERCENT},
    {"audio.music_volume", "The volume of music, from 0 to 100", LUC_RULE_INTEGER, LIVE,
     AT(music_percent), 0, LUC_FULL_VOLUME_PERCENT},
    {"audio.effects_volume", "The volume of effects, from 0 to 100", LUC_RULE_INTEGER, LIVE,
     AT(effects_percent), 0, LUC_FULL_VOLUME_PERCENT},
    {"input.driver", "The driver of the keyboard, mouse and pads", LUC_RULE_TEXT, DRIVER,
     AT(input_driver)},
    {"input.dead_zone", "The percentage of a stick's travel that counts as rest, up to 90",
     LUC_RULE_INTEGER, LIVE, AT(dead_zone_percent), 0, 90},
    {"input.quit_chord", "The buttons that quit when they are held together, or none",
     LUC_RULE_TEXT, AUTHOR | BY(PLAYER), AT(quit_chord)},
    {"input.pad_mappings", "A file of SDL's controller mappings", LUC_RULE_TEXT, MACHINE,
     AT(pad_mappings_path)},
    {"input.touch_calibration", "How a touch screen's axes lie on the panel", LUC_RULE_TEXT,
     MACHINE, AT(touch_calibration)},
    {"saves.quick", "Whether keys quick save and quick load: auto, yes or no", LUC_RULE_CHOICE,
     AUTHOR, AT(has_quick_keys)},
    {"saves.quick_save", "The keys that quick save, or none", LUC_RULE_TEXT, AUTHOR | BY(PLAYER),
     AT(quick_save_keys)},
    {"saves.quick_load", "The keys that quick load, or none", LUC_RULE_TEXT, AUTHOR | BY(PLAYER),
     AT(quick_load_keys)},
    {"saves.suspend", "Whether a game that the player leaves goes on at the next start",
     LUC_RULE_SWITCH, AUTHOR | BY(PLAYER), AT(suspends)},
    {"rewind.enabled", "Whether the past is kept, for the action rewind to run back through",
     LUC_RULE_SWITCH, AUTHOR, AT(rewinds)},
    {"rewind.seconds", "How far back a rewind can go", LUC_RULE_INTEGER, AUTHOR, AT(rewind_seconds),
     1, 3600},
    {"rewind.memory_mib", "The most memory that the past may take, in MiB", LUC_RULE_INTEGER,
     AUTHOR, AT(rewind_memory_mib), 1, 1024},
    {"engine.cpu", "The kernels: auto, scalar, sse2, avx2, armv6 or neon", LUC_RULE_CPU, MACHINE,
     AT(cpu)},
    {"engine.threads", "The most threads to draw with; 0 chooses", LUC_RULE_INTEGER, MACHINE,
     AT(thread_count), 0, 256},
    {"engine.player_files", "Whether to use the player's settings and keep a log: auto, yes or no",
     LUC_RULE_CHOICE, FLAG_ONLY, AT(uses_player_files)},
    {"log.level", "The least that the log keeps: debug, info, warning or error", LUC_RULE_LEVEL,
     LIVE, AT(log_level)},
    {"log.keep", "How many runs' logs to keep; 0 writes none", LUC_RULE_INTEGER, MACHINE,
     AT(kept_log_count), 0, 1000},
    {NULL},
};

_Static_assert(LUC_COUNT_OF(luc_rules) <= 64, "luc_settings.given has a bit for each rule");

static const luc_rule free_form_rules[] = {
    {"input.", "The keys and buttons of an action", LUC_RULE_TEXT, LIVE},
    {"options.", "One of the game's own settings", LUC_RULE_TEXT, LIVE},
    {NULL},
};

static const char *const choice_names[] = {"auto", "yes", "no", NULL};
static const char *const scaler_names[] = {"auto", "plane", "mode", "software", NULL};
static const char *const level_names[] = {"debug", "info", "warning", "error", NULL};

const char *luc_log_level_name(luc_log_level level)
{
    return (unsigned)level <= LUC_LOG_ERROR ? level_names[level] : NULL;
}

luc_settings luc_settings_default(void)
{
    return (luc_settings){
        .format = LUC_GAME_FORMAT,
        .has_console = true,
        .seed = LUC_NO_SEED,
        .video_driver = "auto",
        .audio_driver = "auto",
        .volume_percent = LUC_FULL_VOLUME_PERCENT,
        .music_percent = LUC_FULL_VOLUME_PERCENT,
        .effects_percent = LUC_FULL_VOLUME_PERCENT,
        .input_driver = "auto",
        .dead_zone_percent = 20,
        .quit_chord = "pad_select, pad_start",
        .quick_save_keys = "f5",
        .quick_load_keys = "f9",
        .rewind_seconds = 30,
        .rewind_memory_mib = 8,
        .log_level = LUC_LOG_INFO,
        .kept_log_count = 20,
    };
}

static const char *key_of(const char *name)
{
    const char *dot = strchr(name, '.');
    return dot ? dot + 1 : name;
}

static bool is_in_section_of(const char *name, const luc_rule *rule)
{
    const char *key = key_of(rule->name);
    for (const char *letter = rule->name; letter < key; letter++, name++) {
        if (luc_fold_ascii(*name) != (uint8_t)*letter)
            return false;
    }
    return true;
}

/* The section may be right and the key misspelt, or the other way round, or both. */
static const char *nearest_name(const char *name)
{
    luc_suggestion in_section = {key_of(name)}, whole = {name}, anywhere = {key_of(name)};
    const char *of_section = NULL, *of_key = NULL, *of_near_key = NULL;
    for (const luc_rule *rule = luc_rules; rule->name; rule++) {
        const char *key = key_of(rule->name);
        if (is_in_section_of(name, rule))
            luc_suggestion_consider(&in_section, key);
        luc_suggestion_consider(&whole, rule->name);
        luc_suggestion_consider(&anywhere, key);
        of_section = in_section.best == key ? rule->name : of_section;
        of_near_key = anywhere.best == key ? rule->name : of_near_key;
        if (!of_key && luc_name_is(key, key_of(name)))
            of_key = rule->name;
    }
    if (of_section || whole.best)
        return of_section ? of_section : whole.best;
    return of_key ? of_key : of_near_key;
}

static const luc_rule *nearest_free_form_rule(const char *name)
{
    char section[32];
    snprintf(section, sizeof section, "%.*s", (int)(key_of(name) - name), name);
    for (const luc_rule *rule = free_form_rules; rule->name; rule++) {
        luc_suggestion suggestion = {section};
        luc_suggestion_consider(&suggestion, rule->name);
        if (suggestion.best)
            return rule;
    }
    return NULL;
}

static void list_section(const char *name, luc_error *err)
{
    char names[sizeof err->remedy] = "";
    for (const luc_rule *rule = luc_rules; rule->name; rule++) {
        const size_t used = strlen(names);
        if (is_in_section_of(name, rule))
            snprintf(names + used, sizeof names - used, "%s%s", used ? ", " : "", rule->name);
    }
    if (*names)
        luc_error_suggest(err, "there are %s", names);
    else
        luc_error_suggest(
            err, "the sections are game, video, audio, input, saves, rewind, engine and log, and "
                 "options for a game's own settings");
}

static void report_unknown(const char *name, luc_error *err)
{
    const luc_rule *free_form = nearest_free_form_rule(name);
    const char *nearest = free_form ? free_form->name : nearest_name(name);
    if (nearest) {
        luc_error_set(err, LUC_ERR_NOT_FOUND, "there is no setting '%.100s'; did you mean '%s%s'?",
                      name, nearest, free_form ? key_of(name) : "");
        return;
    }
    luc_error_set(err, LUC_ERR_NOT_FOUND, "there is no setting '%.100s'", name);
    list_section(name, err);
}

const luc_rule *luc_rule_find(const char *name, luc_error *err)
{
    for (const luc_rule *rule = luc_rules; rule->name; rule++) {
        if (luc_name_is(rule->name, name))
            return rule;
    }
    for (const luc_rule *rule = free_form_rules; rule->name; rule++) {
        if (is_in_section_of(name, rule) && *key_of(name))
            return rule;
    }
    if (err)
        report_unknown(name, err);
    return NULL;
}

bool luc_rule_is_free_form(const luc_rule *rule)
{
    return !*key_of(rule->name);
}

luc_setting_type luc_rule_type(const luc_rule *rule)
{
    if (rule->kind == LUC_RULE_INTEGER || rule->kind == LUC_RULE_FORMAT)
        return LUC_SETTING_INT;
    return rule->kind == LUC_RULE_SWITCH ? LUC_SETTING_BOOL : LUC_SETTING_TEXT;
}

static bool parse_format(const char *text, int64_t *format, luc_error *err)
{
    int64_t number = 0;
    if (!luc_parse_integer(text, 1, INT64_MAX, &number, err))
        return false;
    if (number > LUC_GAME_FORMAT) {
        luc_error_set(err, LUC_ERR_UNSUPPORTED,
                      "this is format %.100s, and Lucero %s reads format %d", text, luc_version(),
                      LUC_GAME_FORMAT);
        return luc_error_suggest(err, "install a newer Lucero");
    }
    *format = number;
    return true;
}

static bool parse_integer(const luc_rule *rule, const char *text, int64_t *member, luc_error *err)
{
    int64_t value = 0;
    if (!luc_parse_integer(text, rule->low, rule->high, &value, err))
        return false;
    if (rule->step && value % rule->step != 0)
        return luc_error_set(err, LUC_ERR_ARGUMENT, "'%.100s' is not a multiple of %" PRId64, text,
                             rule->step);
    *member = value;
    return true;
}

static bool parse(const luc_rule *rule, const char *text, void *member, luc_error *err)
{
    size_t word = 0;
    bool is_yes = false;
    switch (rule->kind) {
    case LUC_RULE_FORMAT:
        return parse_format(text, member, err);
    case LUC_RULE_INTEGER:
        return parse_integer(rule, text, member, err);
    case LUC_RULE_SWITCH:
        return luc_parse_switch(text, member, err);
    case LUC_RULE_SIZE:
        return luc_parse_size(text, LUC_MAX_FRAME_SIDE, member, err);
    case LUC_RULE_CPU:
        return luc_parse_cpu(text, member, err);
    case LUC_RULE_CHOICE:
        if (luc_parse_switch(text, &is_yes, NULL))
            word = is_yes ? LUC_CHOICE_YES : LUC_CHOICE_NO;
        else if (!luc_parse_word(text, choice_names, &word, err))
            return false;
        *(luc_choice *)member = (luc_choice)word;
        return true;
    case LUC_RULE_SCALER:
        if (!luc_parse_word(text, scaler_names, &word, err))
            return false;
        *(luc_scaler *)member = (luc_scaler)word;
        return true;
    case LUC_RULE_LEVEL:
        if (!luc_parse_word(text, level_names, &word, err))
            return false;
        *(luc_log_level *)member = (luc_log_level)word;
        return true;
    default:
        if ((rule->kind == LUC_RULE_ID && !luc_game_id_check(text, err)) ||
            (rule->kind == LUC_RULE_LANGUAGE && !luc_language_check(text, err)))
            return false;
        *(const char **)member = text;
        return true;
    }
}

bool luc_settings_set(luc_settings *settings, const luc_rule *rule, const char *value,
                      luc_error *err)
{
    if (!parse(rule, value, (char *)settings + rule->offset, err))
        return false;
    settings->given |= UINT64_C(1) << (rule - luc_rules);
    return true;
}

const char *luc_settings_get(const luc_settings *settings, const luc_rule *rule,
                             luc_value_room *room)
{
    const void *member = (const char *)settings + rule->offset;
    const int64_t *number = member;
    const luc_size *size = member;
    switch (rule->kind) {
    case LUC_RULE_FORMAT:
    case LUC_RULE_INTEGER:
        snprintf(room->text, sizeof room->text, "%" PRId64, *number);
        return *number >= rule->low ? room->text : NULL;
    case LUC_RULE_SWITCH:
        return *(const bool *)member ? "yes" : "no";
    case LUC_RULE_SIZE:
        snprintf(room->text, sizeof room->text, "%dx%d", (int)size->width, (int)size->height);
        return size->width ? room->text : NULL;
    case LUC_RULE_CPU:
        return luc_cpu_name(*(const luc_cpu *)member);
    case LUC_RULE_CHOICE:
        return choice_names[*(const luc_choice *)member];
    case LUC_RULE_SCALER:
        return scaler_names[*(const luc_scaler *)member];
    case LUC_RULE_LEVEL:
        return luc_log_level_name(*(const luc_log_level *)member);
    default:
        return *(const char *const *)member;
    }
}

bool luc_settings_has(const luc_settings *settings, const luc_rule *rule)
{
    const luc_settings defaults = luc_settings_default();
    luc_value_room room, other_room;
    const char *value = luc_settings_get(settings, rule, &room);
    const char *usual = luc_settings_get(&defaults, rule, &other_room);
    return value &&
           (settings->given >> (rule - luc_rules) & 1 || !usual || strcmp(value, usual) != 0);
}
