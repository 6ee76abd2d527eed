/* Running one test, and deciding what came of it. */
#ifndef LUC_ENGINE_TRIAL_JUDGE_H
#define LUC_ENGINE_TRIAL_JUDGE_H

#include "engine/trial/run.h"

/* In judge.c. With `updates`, a test that is otherwise well gets new frames and sound. */
void luc_trial_judge(luc_suite *suite, luc_trial *trial, const luc_file *file, bool updates);

/* In golden.c. Compares a run's frames and sound with those expected, or makes them so. */
void luc_trial_compare(luc_suite *suite, luc_trial *trial, const luc_run *run);
void luc_trial_update(luc_suite *suite, luc_trial *trial, const luc_run *run, const luc_file *file);

/* In add.c. Makes the test's file from the recording that --add names, and judges it. */
void luc_trial_add(luc_suite *suite, luc_trial *trial);

#endif
