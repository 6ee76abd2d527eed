/* Runs lines of BASIC in the game in game/, which has one of everything for them to use. */
#ifndef TESTS_BINDINGS_SAMPLER_H
#define TESTS_BINDINGS_SAMPLER_H

#include <lucero/base.h>

/* A line that parts one tick's lines from the next's. */
#define SAMPLER_NEXT_TICK "Wait"

typedef struct sampler_outcome {
    bool has_first_run; /* The first line raised no error, in Update or else in Draw. */
    luc_error refusal;  /* Why it did in Update, or why the game did not start. */
    uint64_t frames_hash;
    luc_error misdeed; /* What the engine did wrong, if its code is not LUC_OK. */
} sampler_outcome;

/* Each line is a statement, which is tried in Update, in Draw, and in a 3D scene. A snapshot is
 * then taken and restored, and the game goes on a little. */
sampler_outcome sampler_run(const char *lines, size_t size_bytes);

#endif
