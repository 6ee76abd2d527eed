/* The mixer that a sound device plays, and the lock-free queue of commands that steers it. */
#ifndef LUC_PLAYBACK_DEVICE_H
#define LUC_PLAYBACK_DEVICE_H

#include <lucero/driver.h>

#include "mixer/mixer.h"

typedef enum luc_command_type {
    LUC_COMMAND_START,  /* Play `voice`, which is on loan. */
    LUC_COMMAND_STEER,  /* Give voice `id` these `controls`. */
    LUC_COMMAND_FINISH, /* Voice `id` has ended in the game: let it play out, if it can. */
    LUC_COMMAND_STOP,   /* End voice `id` now. */
    LUC_COMMAND_BUSES   /* Take up the fades in `buses`. */
} luc_command_type;

typedef struct luc_command {
    luc_command_type type;
    uint32_t id;
    union {
        const luc_voice_state *voice;
        luc_voice_controls controls;
        luc_fade buses[LUC_FADER_COUNT];
    };
} luc_command;

typedef struct luc_device luc_device;

/* Sets the members of `config` through which a driver's thread plays the device. The functions
 * here are all for the game's thread. */
luc_device *luc_device_create(luc_context *ctx, luc_audio_config *config, luc_error *err);

/* The driver must have stopped. It gives back every loan that it is playing, and accepts NULL. */
void luc_device_destroy(luc_device *device);

bool luc_device_has_room(const luc_device *device);

/* Queues a command. There must be room. */
void luc_device_send(luc_device *device, const luc_command *command);

/* Lets the device see what was sent, all at once, so that one tick's sounds start together. */
void luc_device_publish(luc_device *device);

uint32_t luc_device_underruns(const luc_device *device);

/* How far the device has mixed a voice, and how long the end of that will take to be heard. */
typedef struct luc_progress {
    uint32_t unrolled_frame; /* Of the sound. It wraps. */
    uint32_t least_delay_frames, most_delay_frames;
} luc_progress;

/* False unless the device is playing that streamed voice. */
bool luc_device_find_progress(const luc_device *device, uint32_t id, luc_progress *progress);

#endif
