#include "engine/catalog.h"

#include <stdio.h>
#include <string.h>
#include <strings.h>

#include "base/numbers.h"
#include "base/suggestion.h"
#include "drivers.h"
#include "headless/headless.h"

#define BUILT_0(driver) NULL
#define BUILT_1(driver) (&(driver))
#define BUILT_AS(have, driver) BUILT_##have(driver)
/* The driver's table if `have`, a 0 or 1 from config.h, says that it is built. */
#define IF_BUILT(have, driver) BUILT_AS(have, driver)

static const luc_listing built_in[] = {
    {"sdl", IF_BUILT(LUC_HAVE_SDL2, luc_video_sdl), "libsdl2-dev", LUC_DEVICE_VIDEO, true},
    {"kms", IF_BUILT(LUC_HAVE_DRM, luc_video_kms), "libdrm-dev", LUC_DEVICE_VIDEO, true},
    {"fbdev", IF_BUILT(LUC_HAVE_FBDEV, luc_video_fbdev), "linux-libc-dev", LUC_DEVICE_VIDEO, true},
    {"term", &luc_video_term, .kind = LUC_DEVICE_VIDEO},
    {"headless", &luc_video_headless, .kind = LUC_DEVICE_VIDEO},
    {"none", &luc_video_none, .kind = LUC_DEVICE_VIDEO},
    {"alsa", IF_BUILT(LUC_HAVE_ALSA, luc_audio_alsa), "libasound2-dev", LUC_DEVICE_AUDIO, true},
    {"sdl", IF_BUILT(LUC_HAVE_SDL2, luc_audio_sdl), "libsdl2-dev", LUC_DEVICE_AUDIO, true},
    {"none", .kind = LUC_DEVICE_AUDIO},
    {"evdev", IF_BUILT(LUC_HAVE_EVDEV, luc_input_evdev), "libevdev-dev", LUC_DEVICE_INPUT},
    {"none", .kind = LUC_DEVICE_INPUT},
};

/* `index` is at most the length of the game's list. */
static const void *own_driver(const luc_game *game, luc_device_kind kind, size_t index)
{
    switch (kind) {
    case LUC_DEVICE_VIDEO:
        return game->video_drivers ? game->video_drivers[index] : NULL;
    case LUC_DEVICE_AUDIO:
        return game->audio_drivers ? game->audio_drivers[index] : NULL;
    default:
        return game->input_drivers ? game->input_drivers[index] : NULL;
    }
}

bool luc_catalog_at(const luc_game *game, luc_device_kind kind, size_t index, luc_listing *listing)
{
    size_t count = 0;
    for (const void *driver; (driver = own_driver(game, kind, count)) != NULL; count++) {
        if (count == index) {
            const char *name = *(const char *const *)driver; /* Every table starts with it. */
            *listing = (luc_listing){name ? name : "unnamed", driver, NULL, kind, true, true};
            return true;
        }
    }
    for (const luc_listing *entry = built_in; entry < built_in + LUC_COUNT_OF(built_in); entry++) {
        if (entry->kind == kind && count++ == index) {
            *listing = *entry;
            return true;
        }
    }
    return false;
}

bool luc_catalog_find(const luc_game *game, luc_device_kind kind, const char *name,
                      luc_listing *listing, luc_error *err)
{
    static const char *const kind_names[] = {"video", "audio", "input"};

    char names[sizeof err->remedy] = "auto";
    luc_suggestion suggestion = {name};
    luc_suggestion_consider(&suggestion, "auto");
    for (size_t index = 0; luc_catalog_at(game, kind, index, listing); index++) {
        if (strcasecmp(listing->name, name) == 0)
            return true;
        luc_suggestion_consider(&suggestion, listing->name);
        const size_t used = strlen(names);
        snprintf(names + used, sizeof names - used, ", %s", listing->name);
    }
    luc_error_set(err, LUC_ERR_NOT_FOUND, "there is no %s driver '%s'%s", kind_names[kind], name,
                  luc_suggestion_text(&suggestion));
    return luc_error_suggest(err, "choose from %s", names);
}

bool luc_catalog_check(const luc_game *game, const luc_settings *settings, luc_error *err)
{
    const char *const names[] = {
        [LUC_DEVICE_VIDEO] = settings->video_driver,
        [LUC_DEVICE_AUDIO] = settings->audio_driver,
        [LUC_DEVICE_INPUT] = settings->input_driver,
    };
    for (luc_device_kind kind = LUC_DEVICE_VIDEO; kind <= LUC_DEVICE_INPUT; kind++) {
        luc_listing listing;
        if (strcasecmp(names[kind], "auto") != 0 &&
            !luc_catalog_find(game, kind, names[kind], &listing, err))
            return false;
    }
    return true;
}

bool luc_catalog_is_unpaced(const luc_game *game, const luc_settings *settings)
{
    const char *name = settings->video_driver;
    luc_listing video;
    const bool found = strcasecmp(name, "auto") == 0
                           ? luc_catalog_at(game, LUC_DEVICE_VIDEO, 0, &video)
                           : luc_catalog_find(game, LUC_DEVICE_VIDEO, name, &video, NULL);
    return found && video.driver && ((const luc_video_driver *)video.driver)->unpaced;
}
