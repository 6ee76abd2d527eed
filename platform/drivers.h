/* The built-in drivers for real devices. */
#ifndef LUC_PLATFORM_DRIVERS_H
#define LUC_PLATFORM_DRIVERS_H

#include "config.h"

#include <lucero/driver.h>

extern const luc_video_driver luc_video_term;
#if LUC_HAVE_SDL2
extern const luc_video_driver luc_video_sdl;
extern const luc_audio_driver luc_audio_sdl;
#endif
#if LUC_HAVE_DRM
extern const luc_video_driver luc_video_kms;
#endif
#if LUC_HAVE_FBDEV
extern const luc_video_driver luc_video_fbdev;
#endif
#if LUC_HAVE_ALSA
extern const luc_audio_driver luc_audio_alsa;
#endif
#if LUC_HAVE_EVDEV
extern const luc_input_driver luc_input_evdev;
#endif

#endif
