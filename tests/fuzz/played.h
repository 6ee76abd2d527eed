/* An engine that plays the game in played/, for the targets that need one. */
#ifndef LUCERO_TESTS_FUZZ_PLAYED_H
#define LUCERO_TESTS_FUZZ_PLAYED_H

#include <limits.h>

#include "engine/engine.h"
#include "fuzz/fuzz.h"
#include "script/host.h"

typedef struct played {
    luc_engine engine;
    luc_script script;
    luc_game game;
    luc_host host;
    size_t live_blocks;
    char folders[4][PATH_MAX];
} played;

/* Fills in `engine.options`, which may then be changed. The run has no homes, so it writes no file
 * unless the player or a flag names one. */
void played_init(played *run);
/* Call played_stop even if it fails. */
bool played_start(played *run);
void played_tick(played *run, int64_t ticks);
/* Requires that a failure has a message, that all output was plain text, and that nothing leaks. */
void played_stop(played *run);

/* Runs a line as the game's own command. */
void played_command(played *run, const char *line);

#endif
