/* A game's tests, and what came of them. They are called trials here, to tell them from ours.
 *
 * Each run of the game is a process of its own, which only says what it saw. The first process
 * judges that and writes every file, so no game can spoil a report or another test. */
#ifndef LUC_ENGINE_TRIAL_SUITE_H
#define LUC_ENGINE_TRIAL_SUITE_H

#include <lucero/files.h>

#include "base/arena.h"
#include "engine/trial/request.h"

#define LUC_TRIAL_FOLDER "tests"
#define LUC_TRIAL_ENDING ".test"

typedef enum luc_finding_picture {
    LUC_PICTURE_EXPECTED,
    LUC_PICTURE_ACTUAL,
    LUC_PICTURE_DIFFERENCE,
    LUC_PICTURE_COUNT
} luc_finding_picture;

extern const char *const luc_finding_picture_names[LUC_PICTURE_COUNT];

/* One reason why a test failed. */
typedef struct luc_finding {
    struct luc_finding *next;
    const char *text;                     /* It starts with the place, and may have more lines. */
    luc_file pictures[LUC_PICTURE_COUNT]; /* PNG files. Any may have no bytes. */
    const char *sound_name;               /* Of a file among the results, or NULL. */
} luc_finding;

typedef struct luc_trial {
    const char *name;      /* "shop/buy" */
    const char *path;      /* "tests/shop/buy.test" */
    luc_finding *findings; /* With none, it has passed. */
    const char *printed;   /* By the game, on either stream. */
    const char *updated;   /* The files that were rewritten, a line each. */
    const char *note;      /* What is worth knowing even if it has passed, or "". */
    uint64_t elapsed_ms;
} luc_trial;

typedef struct luc_suite {
    const char *program;
    const char *command; /* As it is typed: "lucero test mygame". */
    const luc_game *game;
    const luc_trial_request *request;

    luc_context *ctx;
    luc_arena arena; /* All that the trials point to. */
    luc_files *files;
    const char *title;
    const char *folder;         /* The game's on the disk; NULL if it has none. */
    const char *results_folder; /* Which may not exist yet. */

    luc_trial *trials;
    size_t count, failed_count;
    luc_error error; /* The first of the runner's own, after which no result can be trusted. */
} luc_suite;

/* An error to fill in, which ends the suite; NULL once there has been one. */
luc_error *luc_suite_error(luc_suite *suite);
/* A text that lasts as long as the suite. Without the memory, it is "" and the suite has failed. */
const char *luc_suite_text(luc_suite *suite, const char *format, ...) LUC_PRINTF(2);

/* A test that has yet to be run, from its path. */
luc_trial luc_trial_at(luc_suite *suite, const char *path);
/* Fails a test, at a line of its file or with 0 as a whole. It may return NULL. */
luc_finding *luc_trial_fail(luc_suite *suite, luc_trial *trial, int32_t line, const char *format,
                            ...) LUC_PRINTF(4);
/* The same for an error that has its place already. */
void luc_trial_fail_with(luc_suite *suite, luc_trial *trial, const luc_error *error);

#endif
