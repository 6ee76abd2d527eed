/* The way in to a game's tests, from `lucero test` or from a C game's --test. */
#ifndef LUC_ENGINE_TRIAL_REQUEST_H
#define LUC_ENGINE_TRIAL_REQUEST_H

#include <lucero/engine.h>

#include "engine/options.h"

enum {
    LUC_MAX_TRIAL_NAMES = 256
};

/* What the command line asks for. Texts point into argv. */
typedef struct luc_trial_request {
    luc_options options; /* It comes first, so that the standard flags take a request for it. */
    const char *program, *invocation;       /* "mygame" and "./mygame" */
    const char *names[LUC_MAX_TRIAL_NAMES]; /* Patterns. With none, all tests are chosen. */
    size_t name_count;
    const char *new_name, *replay_path; /* From --add. */
    const char *junit_path, *results_path;
    int64_t timeout_seconds; /* For one tick; 0 for none. */
    bool updates, lists;
    luc_allocator allocator; /* For the runner itself. Default: the C library's. */
} luc_trial_request;

/* In request.c */
/* Whether a C game's arguments have --test. */
bool luc_trial_is_requested(int argc, char **argv);
/* As luc_main_parse. `takes_game` is for `lucero test`, whose GAME becomes `options.operand`. */
bool luc_trial_parse(luc_trial_request *request, const char *program, bool takes_game, int argc,
                     char **argv, int *status);

/* In runner.c. It prints the results, and returns the exit status. */
int luc_trial_run_all(const luc_trial_request *request, const luc_game *game);

#endif
