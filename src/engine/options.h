/* The command line of a program that runs the engine. getopt_long will not do: it accepts
 * abbreviations, which every new flag could break. */
#ifndef LUC_ENGINE_OPTIONS_H
#define LUC_ENGINE_OPTIONS_H

#include <stdio.h>

#include <lucero/engine.h>

#include "config/settings.h"

#define LUC_NO_TICK_LIMIT INT64_MAX
#define LUC_MAX_MODS 256
#define LUC_MAX_COMMANDS 256
#define LUC_MAX_ASSIGNMENTS 256

/* How a caller follows a replay. Every member is optional. */
typedef struct luc_replay_observer {
    /* Called before the first tick, and after each and its draw. A line whose `tick` equals
     * engine->ticks_done is due. */
    void (*observe)(luc_engine *engine, void *user);
    /* Whether to leave out the draw of the tick that has just run. Its check is left out too. */
    bool (*skips_draw)(luc_engine *engine, void *user);
    void *user;
} luc_replay_observer;

/* Texts point into argv. */
typedef struct luc_options {
    luc_settings settings;
    const char *assignments[LUC_MAX_ASSIGNMENTS]; /* Those to free-form sections, from --set. */
    size_t assignment_count;
    int64_t tick_limit;
    const char *screenshot_path, *wav_path;
    const char *resume_path, *snapshot_path;
    const char *trace_path;
    bool profiles; /* A trace implies it. */
    bool prints_hashes, watches, wants_help;
    bool makes_hashes;      /* Without printing them. Every tick is then drawn. */
    bool waits_for_display; /* Until one opens, as at boot. */
    const char *record_path, *replay_path;
    const struct luc_replay *replay; /* Borrowed, and played in the place of `replay_path`. */
    luc_replay_observer replay_observer;
    const char *operand;
    size_t archive_offset, archive_bytes; /* If not 0: the part of the game's `path` to mount. */
    const char *mods[LUC_MAX_MODS];
    size_t mod_count;
    const char *commands[LUC_MAX_COMMANDS]; /* From --exec. */
    size_t command_count;
} luc_options;

typedef struct luc_flag {
    const char *name;       /* With its dashes. NULL ends a list. */
    const char *value_name; /* NULL if it takes no value. */
    const char *help;
    bool (*apply)(void *target, const char *value, luc_error *err);
    /* Or, with no `apply`: the setting that it sets, and to what if it takes no value. */
    const char *setting, *implied_value;
} luc_flag;

/* What a command takes beside the standard flags. */
typedef struct luc_usage {
    const char *program;
    const char *command; /* May be NULL. */
    /* In brackets it is optional. With NULL it takes none, and what follows "--" is not read. */
    const char *operand_name;
    const luc_flag *flags; /* May be NULL. */
    void *target;          /* For their `apply`. */
    bool runs_no_engine;   /* Of the standard flags it takes only --help. */
    const char *about;     /* What it does, for --help. May be NULL. */
    /* Gets the operands after that one, with `target`. Each may be NULL. */
    const char *more_operands_name;
    bool (*take_more_operands)(void *target, const char *value, luc_error *err);
} luc_usage;

/* For a list of a command's own, whose `target` starts with a luc_options. There is such a flag. */
luc_flag luc_standard_flag(const char *name);

/* The two sides of section.key=value. */
typedef struct luc_override {
    char name[160];
    const char *value;
} luc_override;

bool luc_override_split(luc_override *assignment, const char *text, luc_error *err);

luc_options luc_options_default(void);

/* Reads the arguments after argv[0]. */
bool luc_options_parse(luc_options *options, const luc_usage *usage, int argc, char **argv,
                       luc_error *err);

void luc_usage_print(FILE *output, const luc_usage *usage);

#endif
