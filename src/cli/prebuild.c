/* lucero prebuild: turns a picture, a sheet or a sound into constant data for firmware. */
#include "cli/prebuild.h"

#include <stdlib.h>
#include <string.h>
#include <sys/stat.h>

#include "base/context.h"
#include "base/numbers.h"
#include "base/path.h"
#include "cli/commands.h"
#include "cli/report.h"
#include "config/values.h"
#include "engine/main.h"
#include "formats/prebuilt_write.h"
#include "formats/sound_file.h"
#include "mixer/sound.h"
#include "vfs/file.h"

typedef struct request {
    const char *path, *output_path, *only;
    cli_symbol symbol;
    luc_sheet_desc desc;
    bool has_picture_flag;
} request;

static bool set_output(void *target, const char *value, luc_error *err)
{
    (void)err;
    ((request *)target)->output_path = strcmp(value, "-") == 0 ? NULL : value;
    return true;
}

static bool set_name(void *target, const char *value, luc_error *err)
{
    return cli_symbol_parse(&((request *)target)->symbol, value, err);
}

static request *for_picture(void *target)
{
    request *asked = target;
    asked->has_picture_flag = true;
    return asked;
}

static bool set_only(void *target, const char *value, luc_error *err)
{
    (void)err;
    for_picture(target)->only = value;
    return true;
}

static bool set_cell(void *target, const char *value, luc_error *err)
{
    return luc_parse_size(value, LUC_MAX_SIDE, &for_picture(target)->desc.cell, err);
}

static bool set_length(int32_t *length, const char *value, luc_error *err)
{
    int64_t number = 0;
    const bool is_valid = luc_parse_integer(value, 0, LUC_MAX_SIDE, &number, err);
    *length = (int32_t)number;
    return is_valid;
}

static bool set_margin(void *target, const char *value, luc_error *err)
{
    return set_length(&for_picture(target)->desc.margin, value, err);
}

static bool set_spacing(void *target, const char *value, luc_error *err)
{
    return set_length(&for_picture(target)->desc.spacing, value, err);
}

static bool set_origin(void *target, const char *value, luc_error *err)
{
    return luc_parse_point(value, &for_picture(target)->desc.origin, err);
}

static bool set_pivots(void *target, const char *value, luc_error *err)
{
    (void)value;
    (void)err;
    for_picture(target)->desc.uses_pivots = true;
    return true;
}

static bool set_key(void *target, const char *value, luc_error *err)
{
    return luc_parse_color(value, &for_picture(target)->desc.key, err);
}

static bool set_alpha_cut(void *target, const char *value, luc_error *err)
{
    int64_t alpha = 0;
    const bool is_valid = luc_parse_integer(value, 1, UINT8_MAX, &alpha, err);
    for_picture(target)->desc.alpha_cut = (uint8_t)alpha;
    return is_valid;
}

static bool set_dither(void *target, const char *value, luc_error *err)
{
    (void)value;
    (void)err;
    for_picture(target)->desc.dither = true;
    return true;
}

/* A slip such as `-o hero.png` must not cost the picture. */
static bool may_replace(const char *path, luc_error *err)
{
    struct stat status;
    if (stat(path, &status) != 0 || !S_ISREG(status.st_mode) || status.st_size == 0)
        return true;
    char start[128] = "";
    FILE *old = fopen(path, "rb");
    if (!old)
        return luc_disk_fail(path, "read", err);
    const bool is_ours = fgets(start, sizeof start, old) && strstr(start, CLI_SOURCE_MARK);
    fclose(old);
    if (is_ours)
        return true;
    luc_error_set(err, LUC_ERR_IO, "%s: it exists, and `lucero prebuild` did not make it", path);
    return luc_error_suggest(err, "remove it, or choose another name");
}

/* Writes the sheet, or if that is NULL the sound. */
static bool write_source(const request *asked, const luc_prebuilt_sheet *sheet,
                         const luc_prebuilt_sound *sound, luc_error *err)
{
    const char *path = asked->output_path;
    FILE *output = stdout;
    if (path)
        output = may_replace(path, err) ? luc_output_open(path, err) : NULL;
    if (!output)
        return false;
    const cli_symbol symbol = *asked->symbol.text ? asked->symbol
                                                  : cli_symbol_for(luc_path_last_part(asked->path),
                                                                   sheet ? "sheet" : "sound");
    if (sheet)
        cli_print_sheet(output, &symbol, sheet);
    else
        cli_print_sound(output, &symbol, sound);
    return !path || luc_output_close(output, path, err);
}

static bool prebuild_sound(luc_context *ctx, const request *asked, luc_error *err)
{
    if (asked->has_picture_flag)
        return luc_error_set(err, LUC_ERR_ARGUMENT,
                             "%s: it is a sound, which takes only --output and --name",
                             asked->path);
    luc_sound *sound =
        luc_sound_load(ctx, asked->path, &(luc_sound_desc){.storage = LUC_SOUND_WHOLE}, err);
    if (!sound)
        return false;
    const luc_sound_info *info = &sound->info;
    const luc_prebuilt_sound data = {
        .name = luc_path_last_part(asked->path),
        .pcm = {sound->samples, info->frame_count, info->channel_count, info->rate_hz},
        .loop_start_frame = info->loop_start_frame,
        .loop_end_frame = info->loop_end_frame,
    };
    const bool is_written = write_source(asked, NULL, &data, err);
    luc_sound_destroy(sound);
    return is_written;
}

typedef struct frame_list {
    luc_context *ctx;
    int32_t *frames;
    size_t count, capacity;
} frame_list;

static bool add_frames(frame_list *list, int32_t first, int32_t count, luc_error *err)
{
    int32_t *frames = luc_grow(list->ctx, list->frames, &list->capacity,
                               list->count + (size_t)count, sizeof *frames, err);
    if (!frames)
        return false;
    list->frames = frames;
    for (int32_t index = 0; index < count; index++)
        frames[list->count++] = first + index;
    return true;
}

/* An item is a number, a range such as 4-7, or the name of an animation. */
static bool add_item(frame_list *list, const luc_sheet *sheet, const char *item, luc_error *err)
{
    char *end;
    const long first = strtol(item, &end, 10);
    const long last = end != item && *end == '-' && end[1] ? strtol(end + 1, &end, 10) : first;
    if (end == item || *end) {
        const luc_animation *animation = luc_sheet_find_animation(sheet, item, err);
        return animation && add_frames(list, animation->first_frame, animation->frame_count, err);
    }
    if (first < 0 || last < first || last >= luc_sheet_frame_count(sheet))
        return luc_error_set(err, LUC_ERR_ARGUMENT, "'%s' is not among its frames, 0 to %d", item,
                             (int)luc_sheet_frame_count(sheet) - 1);
    return add_frames(list, (int32_t)first, (int32_t)(last - first + 1), err);
}

static bool choose_frames(frame_list *list, const luc_sheet *sheet, const char *only,
                          luc_error *err)
{
    if (!only)
        return add_frames(list, 0, luc_sheet_frame_count(sheet), err);
    do {
        only += strspn(only, " ");
        const size_t length = strcspn(only, ",");
        char item[256];
        snprintf(item, sizeof item, "%.*s", (int)length, only);
        if (!add_item(list, sheet, item, err))
            return luc_error_prefix(err, "--only");
        only += length;
    } while (*only++ == ',');
    return true;
}

static bool prebuild_sheet(luc_context *ctx, const request *asked, luc_error *err)
{
    luc_sheet *sheet = luc_sheet_load(ctx, asked->path, &asked->desc, err);
    if (!sheet)
        return false;
    frame_list list = {.ctx = ctx};
    luc_prebuilt_sheet data = {.name = luc_path_last_part(asked->path)};
    uint8_t *bytes = NULL;
    if (choose_frames(&list, sheet, asked->only, err))
        bytes = luc_prebuilt_encode(ctx, &(luc_frame_choice){sheet, list.frames, list.count},
                                    &data.size_bytes, err);
    data.bytes = bytes;
    const bool is_written =
        bytes ? write_source(asked, &data, NULL, err) : luc_error_prefix(err, "%s", asked->path);
    luc_free(ctx, bytes);
    luc_free(ctx, list.frames);
    luc_sheet_destroy(sheet);
    return is_written;
}

static bool prebuild(luc_context *ctx, const request *asked, luc_error *err)
{
    luc_file file;
    if (!luc_file_open(ctx, asked->path, &file, err))
        return false;
    const bool is_sound = luc_sound_recognize(&file);
    luc_file_close(ctx, &file);
    return is_sound ? prebuild_sound(ctx, asked, err) : prebuild_sheet(ctx, asked, err);
}

int cli_prebuild(int argc, char **argv)
{
    static const luc_flag flags[] = {
        {"--output", "FILE.c", "Where to write. Default: standard output", set_output},
        {"-o", "FILE.c", "The same", set_output},
        {"--name", "NAME", "The name in C. Default: as hero_sheet or jump_sound", set_name},
        {"--cell", "WxH", "Cut a plain picture into frames of this size", set_cell},
        {"--margin", "N", "The pixels left of and above the first cell", set_margin},
        {"--spacing", "N", "The pixels between cells", set_spacing},
        {"--only", "LIST", "Take these frames and animations, as in 0,4-7,walk", set_only},
        {"--origin", "X,Y", "The point of each frame that a draw places", set_origin},
        {"--pivots", NULL, "Make the sheet's pivots the origins", set_pivots, NULL, ""},
        {"--key", "RRGGBB", "Make this colour transparent", set_key},
        {"--alpha-cut", "N", "Make alpha from N up solid, and the rest clear", set_alpha_cut},
        {"--dither", NULL, "Hide the stripes that 16 bits leave in smooth art", set_dither, NULL,
         ""},
        {NULL},
    };
    request asked = {.path = NULL};
    const luc_usage usage = {
        .program = CLI_PROGRAM,
        .command = "prebuild",
        .operand_name = "FILE",
        .about = "Writes a picture, a sprite sheet or a sound as constant data in C, for firmware.",
        .flags = flags,
        .target = &asked,
        .runs_no_engine = true,
    };
    luc_options options;
    int status;
    if (!luc_main_parse(&options, &usage, argc, argv, &status))
        return status;
    asked.path = options.operand;

    luc_error err;
    luc_context *ctx = luc_context_create(&(luc_context_desc){.logger = cli_standard_error}, &err);
    const bool has_succeeded = ctx && prebuild(ctx, &asked, &err);
    luc_context_destroy(ctx);
    return has_succeeded ? LUC_EXIT_SUCCESS : cli_fail(&err);
}
