/* The files that the runner writes: those that a failure leaves, and those of the game itself. */
#ifndef LUC_ENGINE_TRIAL_RESULTS_H
#define LUC_ENGINE_TRIAL_RESULTS_H

#include "engine/trial/suite.h"

/* A name that starts with "." is no part of a game's files or of its archive. */
#define LUC_RESULTS_FOLDER ".test-results"
#define LUC_RESULTS_PAGE "test-report.html"
#define LUC_RESULTS_SOUND_ENDING ".actual.wav"

/* Whether a file is named as a result is. */
bool luc_results_is_ours(const char *name);
/* Removes what an earlier run left, and nothing else. It fails as the suite does. */
bool luc_results_clear(luc_suite *suite);
/* The path for a file among the results, whose folder it makes. If it cannot, it warns and returns
 * NULL. A "/" in the name becomes "~". */
const char *luc_results_prepare(luc_suite *suite, const char *name);
/* Writes STEM.expected.png and the others that a finding has. */
void luc_results_write_pictures(luc_suite *suite, const luc_finding *finding, const char *stem);
/* Returns its path, or NULL after a warning. */
const char *luc_results_write_page(luc_suite *suite);

/* Makes or replaces one of the game's own files, whole or not at all, and notes that in the trial.
 */
bool luc_trial_write_file(luc_suite *suite, luc_trial *trial, const char *name, luc_file contents,
                          luc_error *err);

#endif
