/* One run of the game, in a process of its own. */
#ifndef LUC_ENGINE_TRIAL_RUN_H
#define LUC_ENGINE_TRIAL_RUN_H

#include "engine/trial/examiner.h"
#include "engine/trial/plan.h"
#include "engine/trial/suite.h"

typedef struct luc_run {
    /* Set these, and leave the rest zero. */
    const luc_plan *plan;
    bool skips_draws;
    const char *wav_path; /* May be NULL. */

    luc_run_summary summary;
    const char *fault;   /* Why the game stopped short, or NULL. */
    const char *printed; /* The end of it. */
    /* Each has a terminator after its bytes; or no bytes, if the run did not come to it. */
    luc_file *checks;
    luc_file sights[LUC_SIGHT_KIND_COUNT];
    void *mapping;
    size_t mapping_bytes;
} luc_run;

/* It fails only as the suite does. Free it either way. */
bool luc_run_play(luc_run *run, luc_suite *suite);
void luc_run_free(luc_run *run, luc_suite *suite);

#endif
