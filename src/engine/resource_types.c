/* The types of resource that every game has, and the options that each takes. */
#include <string.h>
#include <strings.h>

#include <lucero/map.h>
#include <lucero/model.h>
#include <lucero/sheet.h>
#include <lucero/triangles.h>

#include "bake/resource.h"
#include "base/numbers.h"
#include "config/values.h"
#include "engine/flow.h"
#include "engine/font_resource.h"
#include "mixer/sound.h"
#include "resource/resources.h"
#include "vfs/file.h"
#include "world/keeping/map_keeping.h"

static const char model_endings[] = ".glb .gltf";

/* Everything that an option can set. Each type takes some of them. */
typedef struct choices {
    luc_size cell;
    luc_point origin, loop;
    luc_color key;
    int64_t cut, margin, spacing, duration_ms;
    bool dither, pivots, clamp, mirror, opaque;
    luc_model_desc model;
} choices;

static bool parse_presence(const char *text, bool *value, luc_error *err)
{
    return luc_parse_switch(*text ? text : "yes", value, err);
}

static bool choose(choices *chosen, const luc_resource_option *option, luc_error *err)
{
    const char *name = option->name, *value = option->value;
    if (strcasecmp(name, "cell") == 0)
        return luc_parse_size(value, LUC_MAX_SIDE, &chosen->cell, err);
    if (strcasecmp(name, "origin") == 0)
        return luc_parse_point(value, &chosen->origin, err);
    if (strcasecmp(name, "loop") == 0)
        return luc_parse_point(value, &chosen->loop, err);
    if (strcasecmp(name, "key") == 0)
        return luc_parse_color(value, &chosen->key, err);
    if (strcasecmp(name, "alpha-cut") == 0)
        return luc_parse_integer(value, 1, 255, &chosen->cut, err);
    if (strcasecmp(name, "margin") == 0)
        return luc_parse_integer(value, 0, LUC_MAX_SIDE, &chosen->margin, err);
    if (strcasecmp(name, "spacing") == 0)
        return luc_parse_integer(value, 0, LUC_MAX_SIDE, &chosen->spacing, err);
    if (strcasecmp(name, "duration") == 0)
        return luc_parse_integer(value, 1, INT32_MAX, &chosen->duration_ms, err);
    if (strcasecmp(name, "scale") == 0)
        return luc_parse_positive(value, &chosen->model.scale, err);
    if (strcasecmp(name, "height") == 0)
        return luc_parse_positive(value, &chosen->model.height, err);
    if (strcasecmp(name, "size") == 0)
        return luc_parse_positive(value, &chosen->model.size, err);
    bool *const presence = strcasecmp(name, "pivots") == 0   ? &chosen->pivots
                           : strcasecmp(name, "clamp") == 0  ? &chosen->clamp
                           : strcasecmp(name, "mirror") == 0 ? &chosen->mirror
                           : strcasecmp(name, "opaque") == 0 ? &chosen->opaque
                                                             : &chosen->dither;
    return parse_presence(value, presence, err);
}

static bool is_among(const char *name, const char *names)
{
    for (luc_resource_option listed; luc_resource_next_option(&names, &listed);) {
        if (strcasecmp(listed.name, name) == 0)
            return true;
    }
    return false;
}

static bool read_options(const luc_resource_request *request, const char *names, choices *chosen,
                         luc_error *err)
{
    *chosen = (choices){0};
    const char *options = request->options;
    for (luc_resource_option option; luc_resource_next_option(&options, &option);) {
        if (!is_among(option.name, names)) {
            luc_error_set(err, LUC_ERR_ARGUMENT, "%s: it takes no option '%s'", request->path,
                          option.name);
            return luc_error_suggest(err, "its options are: %s", *names ? names : "none");
        }
        if (!choose(chosen, &option, err))
            return luc_error_prefix(err, "%s: its option %s", request->path, option.name);
    }
    return true;
}

static void *load_sprite(const luc_resource_request *request, luc_error *err)
{
    choices chosen;
    if (!read_options(request, "origin key alpha-cut dither", &chosen, err))
        return NULL;
    const luc_sprite_desc desc = {.origin = chosen.origin,
                                  .key = chosen.key,
                                  .alpha_cut = (uint8_t)chosen.cut,
                                  .dither = chosen.dither};
    return luc_sprite_load(request->ctx, request->path, &desc, err);
}

static void unload_sprite(void *user, void *object)
{
    (void)user;
    luc_sprite_destroy(object);
}

static void *load_texture(const luc_resource_request *request, luc_error *err)
{
    choices chosen;
    if (!read_options(request, "clamp mirror alpha-cut opaque", &chosen, err))
        return NULL;
    const luc_wrap wrap = chosen.clamp    ? LUC_WRAP_CLAMP
                          : chosen.mirror ? LUC_WRAP_MIRROR
                                          : LUC_WRAP_REPEAT;
    const luc_texture_desc desc = {.wrap_u = wrap,
                                   .wrap_v = wrap,
                                   .alpha_cut = (uint8_t)chosen.cut,
                                   .ignores_alpha = chosen.opaque};
    return luc_texture_load(request->ctx, request->path, &desc, err);
}

static void unload_texture(void *user, void *object)
{
    (void)user;
    luc_texture_destroy(object);
}

static void *load_sheet(const luc_resource_request *request, luc_error *err)
{
    const char *ending = strrchr(request->path, '.');
    if (ending && is_among(ending, model_endings))
        return luc_bake_resource(request, luc_resources_allowance(request->user), err);
    choices chosen;
    if (!read_options(request, "cell margin spacing duration origin pivots key alpha-cut dither",
                      &chosen, err))
        return NULL;
    const luc_sheet_desc desc = {
        .cell = chosen.cell,
        .margin = (int32_t)chosen.margin,
        .spacing = (int32_t)chosen.spacing,
        .duration_ms = (int32_t)chosen.duration_ms,
        .origin = chosen.origin,
        .uses_pivots = chosen.pivots,
        .key = chosen.key,
        .alpha_cut = (uint8_t)chosen.cut,
        .dither = chosen.dither,
    };
    return luc_sheet_load(request->ctx, request->path, &desc, err);
}

static void unload_sheet(void *user, void *object)
{
    (void)user;
    luc_sheet_destroy(object);
}

static void *load_model(const luc_resource_request *request, luc_error *err)
{
    choices chosen;
    if (!read_options(request, "scale height size", &chosen, err))
        return NULL;
    return luc_model_load(request->ctx, request->path, &chosen.model, err);
}

static void unload_model(void *user, void *object)
{
    (void)user;
    luc_model_destroy(object);
}

static void *load_audio(const luc_resource_request *request, luc_sound_storage storage,
                        luc_error *err)
{
    choices chosen;
    if (!read_options(request, "loop", &chosen, err))
        return NULL;
    const luc_sound_desc desc = {.storage = storage,
                                 .loop_start_frame = (uint32_t)luc_max(chosen.loop.x, 0),
                                 .loop_end_frame = (uint32_t)luc_max(chosen.loop.y, 0)};
    return luc_sound_load(request->ctx, request->path, &desc, err);
}

static void *load_sound(const luc_resource_request *request, luc_error *err)
{
    return load_audio(request, LUC_SOUND_AUTO, err);
}

static void *load_music(const luc_resource_request *request, luc_error *err)
{
    return load_audio(request, LUC_SOUND_STREAMED, err);
}

/* A snapshot names a voice's sound by its resource. */
static bool is_playing(void *user, const void *object)
{
    (void)user;
    return ((const luc_sound *)object)->references > 1;
}

static void unload_sound(void *user, void *object)
{
    (void)user;
    luc_sound_destroy(object);
}

static void *load_map(const luc_resource_request *request, luc_error *err)
{
    choices chosen;
    if (!read_options(request, "dither", &chosen, err))
        return NULL;
    return luc_map_load(request->ctx, request->path, &(luc_map_desc){.dither = chosen.dither}, err);
}

static void renew_map(void *user, void *object)
{
    (void)user;
    luc_map_reset(object);
}

static bool has_map_changed(void *user, const void *object)
{
    (void)user;
    return luc_map_has_changed(object);
}

static void keep_map(void *user, void *object, luc_stash *stash)
{
    (void)user;
    luc_map_keep(object, stash);
}

static void unload_map(void *user, void *object)
{
    (void)user;
    luc_map_destroy(object);
}

static void *load_script(const luc_resource_request *request, luc_error *err)
{
    choices chosen;
    luc_file *file = read_options(request, "", &chosen, err)
                         ? luc_alloc_zeroed(request->ctx, 1, sizeof *file, err)
                         : NULL;
    if (file && luc_file_open(request->ctx, request->path, file, err))
        return file;
    luc_free(request->ctx, file);
    return NULL;
}

static void unload_script(void *user, void *object)
{
    luc_file_close(user, object);
    luc_free(user, object);
}

bool luc_add_resource_types(luc_resources *resources, luc_context *ctx, luc_error *err)
{
    const luc_resource_type types[] = {
        {.name = "script",
         .endings = ".bas .ex3",
         .load = load_script,
         .unload = unload_script,
         .user = ctx},
        {.name = "map",
         .endings = ".tmx .tmj",
         .load = load_map,
         .renew = renew_map,
         .unload = unload_map,
         .has_changed = has_map_changed,
         .keep = keep_map},
        {.name = "music", .load = load_music, .unload = unload_sound, .is_in_use = is_playing},
        {.name = "sound",
         .endings = ".wav .opus .ogg",
         .load = load_sound,
         .unload = unload_sound,
         .is_in_use = is_playing},
        {.name = "model", .endings = model_endings, .load = load_model, .unload = unload_model},
        {.name = "texture", .load = load_texture, .unload = unload_texture},
        {.name = "sheet",
         .endings = ".json",
         .load = load_sheet,
         .unload = unload_sheet,
         .user = resources},
        {.name = "sprite",
         .endings = ".png .bmp .jpg .jpeg",
         .load = load_sprite,
         .unload = unload_sprite},
    };
    for (size_t index = 0; index < LUC_COUNT_OF(types); index++) {
        if (!luc_resources_add_type(resources, &types[index], err))
            return false;
    }
    return luc_resources_add_type(resources, &luc_font_resource_type, err);
}
