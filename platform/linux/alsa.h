/* The ALSA driver, with the library's functions as a parameter so that a test can play the card. */
#ifndef LUC_PLATFORM_ALSA_H
#define LUC_PLATFORM_ALSA_H

#include "common/library.h"

#include <alsa/asoundlib.h>
#include <lucero/driver.h>

#define LUC_ALSA_FUNCTIONS(X) \
    X(snd_pcm_close)          \
    X(snd_pcm_get_params)     \
    X(snd_pcm_open)           \
    X(snd_pcm_prepare)        \
    X(snd_pcm_set_params)     \
    X(snd_pcm_wait)           \
    X(snd_pcm_writei)         \
    X(snd_strerror)

typedef struct luc_alsa {
    LUC_ALSA_FUNCTIONS(LUC_LIBRARY_POINTER)
} luc_alsa;

/* The card, and the time by which the mixer is drained when there is no card. */
typedef struct luc_alsa_system {
    luc_alsa alsa;
    int64_t (*now_ms)(void);
    void (*sleep_ms)(int64_t span_ms);
} luc_alsa_system;

/* As luc_audio_alsa.open, or with `may_wait` as its open_waiting. */
void *luc_alsa_open(luc_context *ctx, const luc_alsa_system *system, const luc_audio_config *config,
                    bool may_wait, luc_error *err);

#endif
