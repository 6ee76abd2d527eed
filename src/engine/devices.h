/* The display, input and sound of one run. */
#ifndef LUC_ENGINE_DEVICES_H
#define LUC_ENGINE_DEVICES_H

#include <lucero/engine.h>

#include "config/settings.h"
#include "engine/catalog.h"
#include "playback/playback.h"

typedef struct luc_devices {
    /* Fill these in, and leave the rest zero. */
    luc_context *ctx;
    const luc_game *game;
    const luc_settings *settings; /* With the frame's real size. */
    luc_playback *playback;
    const char *pad_mappings; /* May be NULL. */

    /* Each is NULL unless it is open. */
    const luc_video_driver *video;
    const luc_input_driver *input;
    const luc_audio_driver *audio;
    void *video_state, *input_state, *audio_state;
    const luc_audio_driver *suspended_audio;
    char title[256];
    bool is_typing, is_pointer_hidden;
    bool is_retrying; /* Why each driver is passed over has been logged once. */
} luc_devices;

/* Fails only for want of a display. Without input or sound it warns and goes on. */
bool luc_devices_open(luc_devices *devices, luc_error *err);

/* Opens one driver and closes it again. `probing` is as in luc_video_config. */
bool luc_devices_probe(luc_devices *devices, const luc_listing *listing, bool probing,
                       luc_error *err);

/* Closes whatever is open. */
void luc_devices_close(luc_devices *devices);

/* Closes the sound device, and opens it again. The game's voices go on from where they were. */
void luc_devices_suspend_sound(luc_devices *devices);
void luc_devices_resume_sound(luc_devices *devices);

void luc_devices_poll(const luc_devices *devices, const luc_event_sink *sink);

/* Tells the drivers when text starts and stops being wanted. */
void luc_devices_set_typing(luc_devices *devices, bool typing);
/* Tells the display when the game starts and stops drawing a pointer of its own. */
void luc_devices_hide_pointer(luc_devices *devices, bool hidden);

#endif
