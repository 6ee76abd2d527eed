/* Finds every mistake that a game's files show without being played. */
#include <string.h>
#include <strings.h>

#include "engine/video/video.h"
#include "resource/level.h"
#include "resource/strings.h"
#include "script/check_classes.h"
#include "script/host.h"
#include "vfs/files.h"
#include "world/terrain/map_check.h"

typedef struct checker {
    luc_script *script;
    luc_context *ctx;
    luc_resources *resources;
    luc_store opened, checked_maps, checked_videos;
    luc_class_check classes;
    size_t fault_count;
} checker;

static void complain(checker *job, const luc_error *cause)
{
    luc_log(job->ctx, LUC_LOG_ERROR, "%s%s%s", cause->message, cause->remedy[0] ? "; " : "",
            cause->remedy);
    job->fault_count++;
}

static void pass_on(void *user, luc_log_level level, const char *message)
{
    luc_log(((const checker *)user)->ctx, level, "%s", message);
}

static bool ends_in(const char *path, const char *ending)
{
    const char *found = strrchr(path, '.');
    return found && strcasecmp(found, ending) == 0;
}

static bool lies_in(const char *path, const char *folder)
{
    return strncasecmp(path, folder, strlen(folder)) == 0;
}

static bool was_opened(const checker *job, const char *path)
{
    return luc_store_get(&job->opened, path).type != LUC_DATUM_NONE;
}

static void note_opened(checker *job, const char *path)
{
    luc_error err;
    if (!luc_store_set(&job->opened, path, &(luc_datum){.type = LUC_DATUM_FLAG}, &err))
        complain(job, &err);
}

/* The compiler has told of its own errors. */
static luc_unit *check_script(checker *job, const char *path, luc_unit *parent)
{
    const size_t told_count = job->script->told_error_count;
    luc_error err;
    luc_unit *unit = luc_script_compile(job->script, path, parent, &err);
    job->fault_count += job->script->told_error_count - told_count;
    if (unit ? !luc_class_check_add(&job->classes, unit, &err)
             : job->script->told_error_count == told_count)
        complain(job, &err);
    return unit;
}

static void check_level_scripts(checker *job, const luc_level *level)
{
    luc_files *files = luc_engine_files(job->script->engine);
    const bool has_script = level->script && luc_files_exists(files, level->script);
    luc_unit *own = has_script ? check_script(job, level->script, job->script->main) : NULL;
    luc_unit *parent = own ? own : job->script->main;
    for (size_t index = 0; index < level->addon_count; index++) {
        if (luc_files_exists(files, level->addons[index]))
            luc_unit_unload(check_script(job, level->addons[index], parent));
    }
    luc_error err;
    const luc_level_folder folder = luc_script_level_folder(level);
    char **paths = luc_files_list(files, &(luc_files_query){.folder = folder.path}, NULL, &err);
    for (size_t index = 0; paths && paths[index]; index++) {
        if (luc_script_is_script(paths[index]))
            luc_unit_unload(check_script(job, paths[index], parent));
    }
    if (!paths)
        complain(job, &err);
    luc_free(job->ctx, paths);
    luc_unit_unload(own);
}

/* Does nothing for a resource that is not a map. */
static void check_map(checker *job, luc_resource handle, const char *path)
{
    luc_error err;
    luc_map *map = luc_resource_get(job->resources, handle, "map", NULL);
    if (!map || luc_store_get(&job->checked_maps, path).type != LUC_DATUM_NONE)
        return;
    if (!luc_store_set(&job->checked_maps, path, &(luc_datum){.type = LUC_DATUM_FLAG}, &err))
        complain(job, &err);
    job->fault_count += luc_map_check(job->ctx, job->resources, map, path);
}

/* Likewise. Loading one reads only its two ends. */
static void check_video(checker *job, luc_resource handle, const char *path)
{
    luc_error err;
    const luc_video *video = luc_resource_get(job->resources, handle, "video", NULL);
    if (!video || luc_store_get(&job->checked_videos, path).type != LUC_DATUM_NONE)
        return;
    if (luc_store_set(&job->checked_videos, path, &(luc_datum){.type = LUC_DATUM_FLAG}, &err) &&
        luc_footage_verify(job->ctx, &video->footage, &err))
        return;
    luc_error_prefix(&err, "%s", path);
    complain(job, &err);
}

static void check_level(checker *job, const char *name, bool has_scripts)
{
    luc_error err;
    luc_level_file *file = luc_level_read(job->ctx, job->resources, name, &err);
    if (!file) {
        complain(job, &err);
        return;
    }
    while (file->unloaded) {
        note_opened(job, file->unloaded->path);
        if (!luc_level_load_next(file, &err))
            complain(job, &err);
    }
    luc_resources_end_batch(job->resources);
    /* An object may name its sheet by the level's id for it. */
    luc_resources_set_ids(job->resources, &file->ids);
    for (const luc_level_item *item = file->items; item; item = item->next) {
        check_map(job, item->held.handle, item->path);
        check_video(job, item->held.handle, item->path);
    }
    luc_resources_set_ids(job->resources, NULL);
    if (has_scripts)
        check_level_scripts(job, &file->level);
    luc_level_destroy(file);
}

static void check_resource(checker *job, const char *type, const char *path)
{
    luc_error err;
    luc_resource handle;
    if (!luc_resource_load(job->resources, type, path, NULL, &handle, &err)) {
        complain(job, &err);
        return;
    }
    check_map(job, handle, path);
    check_video(job, handle, path);
    luc_resource_release(job->resources, handle);
}

/* A script may give a model the scale that brings it within the limits. */
static void check_model(checker *job, const char *path)
{
    luc_error err;
    luc_resource handle;
    if (luc_resource_load(job->resources, "model", path, NULL, &handle, &err) ||
        (err.code == LUC_ERR_LIMIT &&
         luc_resource_load(job->resources, "model", path, "size=1", &handle, &err)))
        luc_resource_release(job->resources, handle);
    else
        complain(job, &err);
}

/* JSON may be a sheet, a map or the game's own data. */
static void check_data(checker *job, const char *path)
{
    luc_error err;
    luc_data *data = luc_data_load(job->ctx, path, NULL, &err);
    if (!data)
        complain(job, &err);
    else if (ends_in(path, ".json") && luc_data_get(data, "frames") && luc_data_get(data, "meta"))
        check_resource(job, "sheet", path);
    else if (ends_in(path, ".json") && luc_data_get(data, "layers") &&
             luc_data_get(data, "tilesets"))
        check_resource(job, "map", path);
    luc_data_destroy(data);
}

static void check_other(checker *job, const char *path, bool has_scripts)
{
    if (luc_script_is_script(path)) {
        if (has_scripts)
            luc_unit_unload(check_script(job, path, job->script->main));
    } else if (ends_in(path, ".json") || ends_in(path, ".csv") || ends_in(path, ".tsv") ||
               (ends_in(path, ".ini") && !lies_in(path, "lang/"))) {
        check_data(job, path);
    } else if (ends_in(path, ".glb") || ends_in(path, ".gltf")) {
        check_model(job, path);
    } else if (luc_resources_know_ending(job->resources, path)) {
        check_resource(job, NULL, path);
    }
}

/* A C game has no scripts, and so needs no main one. Returns whether other scripts can be judged:
 * without their main script, every name of its would be a mistake. */
static bool check_main(checker *job, char *const *paths)
{
    luc_error err;
    const char *main_path;
    if (luc_script_find_main(job->script, &main_path, &err)) {
        job->script->main = main_path ? check_script(job, main_path, NULL) : NULL;
        return job->script->main || !main_path;
    }
    while (*paths && !luc_script_is_script(*paths))
        paths++;
    if (*paths || !(job->script->may_lack_main ||
                    luc_files_exists(luc_engine_files(job->script->engine), "game.ini")))
        complain(job, &err);
    return false;
}

static void check_files(checker *job, char *const *paths)
{
    luc_engine *engine = job->script->engine;
    const bool has_scripts = check_main(job, paths);
    const char *first_level = luc_engine_setting(engine, "game.level");
    luc_error err;
    luc_level_file *first = first_level && *first_level
                                ? luc_level_read(job->ctx, job->resources, first_level, &err)
                                : NULL;
    if (!first && first_level && *first_level && err.code == LUC_ERR_NOT_FOUND &&
        !luc_error_prefix(&err, "game.level"))
        complain(job, &err);
    luc_level_destroy(first);

    for (char *const *path = paths; *path; path++) {
        if (ends_in(*path, ".level"))
            check_level(job, *path, has_scripts);
        luc_resources_sweep(job->resources);
    }
    /* Add-ons come before the rest, so that the files which they include are known. */
    for (char *const *path = paths; *path && has_scripts; path++) {
        if (lies_in(*path, "addons/") && !strchr(*path + strlen("addons/"), '/') &&
            luc_script_is_script(*path))
            luc_unit_unload(check_script(job, *path, job->script->main));
    }
    note_opened(job, "game.ini");
    for (char *const *path = paths; *path; path++) {
        if (!was_opened(job, *path))
            check_other(job, *path, has_scripts);
        luc_resources_sweep(job->resources);
    }
}

bool luc_script_check(luc_script *script, luc_engine *engine, size_t *fault_count, luc_error *err)
{
    checker job = {.script = script,
                   .ctx = luc_engine_context(engine),
                   .resources = luc_engine_resources(engine)};
    luc_files *files = luc_engine_files(engine);
    job.opened.ctx = job.checked_maps.ctx = job.checked_videos.ctx = job.ctx;
    job.classes = (luc_class_check){.script = script, .maps = &job.checked_maps};
    script->opened = &job.opened;
    char **paths = luc_script_create_vm(script, engine, err)
                       ? luc_files_list(files, &(luc_files_query){.is_deep = true}, NULL, err)
                       : NULL;
    if (paths) {
        const luc_logger report = {pass_on, &job};
        check_files(&job, paths);
        job.fault_count += luc_class_check_finish(&job.classes);
        job.fault_count += luc_strings_check(luc_engine_strings(engine), &report);
        job.fault_count += luc_files_check_names(files, &report);
    }
    *fault_count = job.fault_count;
    const bool has_checked = paths != NULL;
    luc_free(job.ctx, paths);
    luc_script_destroy_vm(script);
    luc_store_free(&job.opened);
    luc_store_free(&job.checked_maps);
    luc_store_free(&job.checked_videos);
    script->opened = NULL;
    return has_checked;
}
