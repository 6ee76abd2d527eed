/* The mixer: it plays sounds on voices, and sums them to 48 kHz stereo in fixed point.
 *
 * A volume is a factor from 0 to LUC_MAX_VOLUME; LUC_FIXED_ONE leaves the samples as they are.
 * Values out of range are brought into it. A change of loudness takes at least 5 ms, so that it
 * does not click. */
#ifndef LUCERO_MIXER_H
#define LUCERO_MIXER_H

#include <lucero/sound.h>

LUC_BEGIN_DECLS

#define LUC_MIXER_RATE_HZ 48000
/* Firmware may define a smaller number, for all its files and the library's, to save memory. */
#ifndef LUC_MAX_VOICES
#define LUC_MAX_VOICES 64
#endif
#define LUC_MAX_VOLUME (4 * LUC_FIXED_ONE)
/* No volume at all, in a descriptor, where 0 selects the default. */
#define LUC_SILENT (-1)

typedef struct luc_mixer luc_mixer;

/* One playing of a sound. Once that ends the handle is stale, and calls with it do nothing. An
 * `id` of 0 is no voice. */
typedef struct luc_voice {
    uint32_t id;
} luc_voice;

typedef enum luc_bus {
    LUC_BUS_EFFECTS,
    LUC_BUS_MUSIC,
    LUC_BUS_MASTER /* Every voice passes through it, whatever its own bus. */
} luc_bus;

typedef struct luc_play_desc {
    luc_fixed volume; /* Default: LUC_FIXED_ONE. */
    luc_fixed pan;    /* From -LUC_FIXED_ONE, left only, to LUC_FIXED_ONE, right only. */
    luc_fixed pitch;  /* A factor on the speed, from 1/256 to 16. Default: LUC_FIXED_ONE. */
    luc_bus bus;
    int32_t priority;     /* With all voices busy, the lowest gives way, and of those the oldest. */
    uint32_t fade_in_ms;  /* Default: none. */
    uint32_t start_frame; /* Where in the sound to begin. */
    bool loops;           /* Repeat the sound's loop until stopped. */
    LUC_RESERVED(8);
} luc_play_desc;

/* Makes a mixer that you render yourself. A game has one already: see luc_engine_mixer. */
LUC_API luc_mixer *luc_mixer_create(luc_context *ctx, luc_error *err);
/* Frees a mixer from luc_mixer_create. */
LUC_API void luc_mixer_destroy(luc_mixer *mixer);
/* Writes the next frames, each a left and a right sample. With NULL it only lets them pass. */
LUC_API void luc_mixer_render(luc_mixer *mixer, int16_t *samples, size_t frame_count);

/* Starts a sound. `desc` may be NULL. It gives no voice if all are busy and matter more. */
LUC_API luc_voice luc_mixer_play(luc_mixer *mixer, luc_sound *sound, const luc_play_desc *desc,
                                 luc_error *err);
/* Fades a voice out and ends it. */
LUC_API void luc_mixer_stop(luc_mixer *mixer, luc_voice voice, uint32_t fade_ms);
/* Holds a voice where it is, or lets it go on. */
LUC_API void luc_mixer_set_paused(luc_mixer *mixer, luc_voice voice, bool paused);
/* Fades a voice to a volume. */
LUC_API void luc_mixer_set_volume(luc_mixer *mixer, luc_voice voice, luc_fixed volume,
                                  uint32_t fade_ms);
/* Moves a voice between left and right. */
LUC_API void luc_mixer_set_pan(luc_mixer *mixer, luc_voice voice, luc_fixed pan);
/* Changes a voice's speed, and so its pitch. */
LUC_API void luc_mixer_set_pitch(luc_mixer *mixer, luc_voice voice, luc_fixed pitch);
/* Whether a voice is playing or paused, and so has not ended. */
LUC_API bool luc_mixer_is_playing(const luc_mixer *mixer, luc_voice voice);
/* The frame of its sound that a voice plays next; 0 if it has ended. */
LUC_API uint32_t luc_mixer_position_frames(const luc_mixer *mixer, luc_voice voice);

/* Fades a bus to a volume. Each starts at LUC_FIXED_ONE. */
LUC_API void luc_mixer_set_bus_volume(luc_mixer *mixer, luc_bus bus, luc_fixed volume,
                                      uint32_t fade_ms);
/* The volume that a bus has now. */
LUC_API luc_fixed luc_mixer_bus_volume(const luc_mixer *mixer, luc_bus bus);
/* Stops the voices that are on a bus now. */
LUC_API void luc_mixer_stop_bus(luc_mixer *mixer, luc_bus bus, uint32_t fade_ms);
/* Pauses or resumes the voices that are on a bus now. */
LUC_API void luc_mixer_set_bus_paused(luc_mixer *mixer, luc_bus bus, bool paused);
/* How many voices are playing on a bus. */
LUC_API int32_t luc_mixer_voice_count(const luc_mixer *mixer, luc_bus bus);

LUC_END_DECLS

#endif
