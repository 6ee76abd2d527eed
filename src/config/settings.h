/* The built-in settings: their names, what values they take, and who may give them one. */
#ifndef LUC_CONFIG_SETTINGS_H
#define LUC_CONFIG_SETTINGS_H

#include <lucero/driver.h>
#include <lucero/settings.h>

enum {
    LUC_MAX_FRAME_SIDE = 4096,
    LUC_MAX_TICK_RATE_HZ = 1000,
    LUC_NO_SEED = -1,
    LUC_GAME_FORMAT = 1,
    LUC_FULL_VOLUME_PERCENT = 100
};

/* Where a value comes from. Each outranks those before it. */
typedef enum luc_layer {
    LUC_LAYER_DEFAULT,
    LUC_LAYER_GAME,
    LUC_LAYER_MOD,
    LUC_LAYER_PLAYER,
    LUC_LAYER_FLAG,
    LUC_LAYER_PLAY,
    LUC_LAYER_COUNT
} luc_layer;

typedef enum luc_choice {
    LUC_CHOICE_AUTO,
    LUC_CHOICE_YES,
    LUC_CHOICE_NO
} luc_choice;

/* Texts are borrowed. */
typedef struct luc_settings {
    const char *id, *title, *script, *level, *language;
    int64_t format;
    bool has_console;
    int64_t tick_rate_hz; /* 0 leaves it to the game. */
    int64_t seed;
    const char *video_driver, *video_device, *video_connector;
    luc_scaler scaler;
    luc_size size; /* 0x0 leaves it to the game. */
    bool fullscreen;
    int64_t depth_bits, rotation_degrees;
    const char *audio_driver, *audio_device;
    int64_t volume_percent, music_percent, effects_percent;
    const char *input_driver;
    int64_t dead_zone_percent;
    const char *quit_chord, *pad_mappings_path, *touch_calibration;
    luc_choice has_quick_keys;
    const char *quick_save_keys, *quick_load_keys;
    bool suspends;
    bool rewinds;
    int64_t rewind_seconds, rewind_memory_mib;
    luc_cpu cpu;
    int64_t thread_count;
    luc_choice uses_player_files;
    luc_log_level log_level;
    int64_t kept_log_count;
    uint64_t given; /* A bit for each rule that luc_settings_set has been called with. */
} luc_settings;

typedef enum luc_rule_kind {
    LUC_RULE_TEXT,
    LUC_RULE_ID,
    LUC_RULE_LANGUAGE,
    LUC_RULE_FORMAT,
    LUC_RULE_INTEGER,
    LUC_RULE_SWITCH,
    LUC_RULE_CHOICE,
    LUC_RULE_SIZE,
    LUC_RULE_CPU,
    LUC_RULE_SCALER,
    LUC_RULE_LEVEL
} luc_rule_kind;

typedef struct luc_rule {
    const char *name; /* NULL ends the table. */
    const char *help;
    luc_rule_kind kind;
    unsigned rights; /* A bit for each layer that may set it, and LUC_RULE_IS_LIVE. */
    size_t offset;
    int64_t low, high; /* Of an integer. */
    int64_t step;      /* If not 0, it is a multiple of this. */
} luc_rule;

/* A change takes effect at once. */
#define LUC_RULE_IS_LIVE (1U << LUC_LAYER_COUNT)

extern const luc_rule luc_rules[];

typedef struct luc_value_room {
    char text[32];
} luc_value_room;

luc_settings luc_settings_default(void);

/* The rule for a name, in either letter case. The keys of a free-form section share one, whose
 * name ends in its dot. The error suggests a name that is near. */
const luc_rule *luc_rule_find(const char *name, luc_error *err);
bool luc_rule_is_free_form(const luc_rule *rule);
luc_setting_type luc_rule_type(const luc_rule *rule);

/* These take a built-in rule. */
bool luc_settings_set(luc_settings *settings, const luc_rule *rule, const char *value,
                      luc_error *err);
/* The value in its usual spelling, or NULL if there is none. */
const char *luc_settings_get(const luc_settings *settings, const luc_rule *rule,
                             luc_value_room *room);
/* Whether it has been set, by luc_settings_set or by hand, since luc_settings_default. */
bool luc_settings_has(const luc_settings *settings, const luc_rule *rule);

#endif
