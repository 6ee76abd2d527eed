#include "bake/files.h"

#include <errno.h>
#include <libgen.h>
#include <stdlib.h>
#include <string.h>
#include <strings.h>
#include <sys/stat.h>
#include <unistd.h>

#include "base/path.h"
#include "formats/png_write.h"
#include "vfs/file.h"
#include "vfs/files.h"

/* A file that is written beside its target, and then takes its place. */
typedef struct draft {
    const char *path;
    bool (*write)(const luc_bake_job *job, FILE *output);
    char target[PATH_MAX]; /* Where any links lead. */
    char own[PATH_MAX + 32];
    bool exists;
} draft;

static bool check_writable(const char *path, luc_error *err)
{
    struct stat status;
    if (stat(path, &status) == 0) {
        if (!S_ISREG(status.st_mode))
            return luc_error_set(err, LUC_ERR_IO, "%s: cannot write: it is %s", path,
                                 S_ISDIR(status.st_mode) ? "a folder" : "not a plain file");
        if (access(path, W_OK) != 0)
            return luc_disk_fail(path, "write", err);
    } else if (errno != ENOENT) {
        return luc_disk_fail(path, "write", err);
    }
    /* Folders that are missing will be made, in the nearest that is there. */
    char folder[PATH_MAX];
    snprintf(folder, sizeof folder, "%s", path);
    char *nearest = dirname(folder);
    while (strcmp(nearest, ".") != 0 && access(nearest, F_OK) != 0 && errno == ENOENT)
        nearest = dirname(nearest);
    return access(nearest, W_OK) == 0 || luc_disk_fail(path, "write", err);
}

static bool make_folders_for(const char *path, luc_error *err)
{
    char folder[PATH_MAX];
    snprintf(folder, sizeof folder, "%s", path);
    for (char *slash = folder; (slash = strchr(slash + 1, '/')); *slash = '/') {
        *slash = '\0';
        if (access(folder, F_OK) != 0 && mkdir(folder, ACCESSPERMS) != 0 && errno != EEXIST)
            return luc_disk_fail(folder, "make the folder", err);
    }
    return true;
}

bool luc_bake_paths_make(luc_bake_paths *paths, const char *path, luc_error *err)
{
    const char *dot = strrchr(path, '.');
    const bool is_image = dot && strcasecmp(dot, ".png") == 0;
    const bool is_data = dot && strcasecmp(dot, ".json") == 0;
    const size_t stem_bytes = is_image || is_data ? (size_t)(dot - path) : strlen(path);
    if (stem_bytes == 0 || path[stem_bytes - 1] == '/')
        return luc_error_set(err, LUC_ERR_ARGUMENT, "'%s' gives the sheet no name", path);
    if (stem_bytes + sizeof ".json" > PATH_MAX)
        return luc_error_set(err, LUC_ERR_LIMIT, "%.60s...: the path is too long", path);
    snprintf(paths->image, PATH_MAX, "%.*s%s", (int)stem_bytes, path, is_image ? dot : ".png");
    snprintf(paths->data, PATH_MAX, "%.*s%s", (int)stem_bytes, path, is_data ? dot : ".json");
    return check_writable(paths->image, err) && check_writable(paths->data, err);
}

static bool goes_on(const void *user)
{
    const luc_bake_job *job = user;
    return luc_bake_job_report(job, job->sheet.frame_count, &job->takes[job->take_count - 1]);
}

static bool write_image(const luc_bake_job *job, FILE *output)
{
    const luc_png_image image = {luc_bake_job_image(job), goes_on, job};
    return luc_png_write_image(job->ctx, output, &image, job->err);
}

static bool write_data(const luc_bake_job *job, FILE *output)
{
    luc_aseprite_write(output, &job->sheet);
    return true;
}

static FILE *open_draft(draft *file, int number, luc_error *err)
{
    if (!realpath(file->path, file->target))
        snprintf(file->target, sizeof file->target, "%s", file->path);
    char folder[PATH_MAX];
    snprintf(file->own, sizeof file->own, "%s/.lucero-bake-%ld-%d",
             luc_folder_path_of(folder, file->target), (long)getpid(), number);
    FILE *output = fopen(file->own, "wbxe");
    file->exists = output != NULL;
    struct stat old;
    if (!output)
        luc_disk_fail(file->path, "write", err);
    else if (stat(file->target, &old) == 0)
        fchmod(fileno(output), old.st_mode & ACCESSPERMS); /* FAT has none to keep. */
    return output;
}

static bool write_draft(const luc_bake_job *job, draft *file, int number)
{
    FILE *output = open_draft(file, number, job->err);
    if (!output)
        return false;
    const bool is_written = file->write(job, output)
                                ? (fflush(output) == 0 && fsync(fileno(output)) == 0) ||
                                      luc_disk_fail(file->path, "write", job->err)
                                : luc_error_prefix(job->err, "%s", file->path);
    return luc_output_close(output, file->path, is_written ? job->err : NULL) && is_written;
}

static bool install(draft *file, luc_error *err)
{
    file->exists = rename(file->own, file->target) != 0;
    return !file->exists || luc_disk_fail(file->path, "write", err);
}

bool luc_bake_job_save(luc_bake_job *job, const luc_bake_paths *paths)
{
    job->sheet.image_name = luc_path_last_part(paths->image);
    draft image = {paths->image, write_image}, data = {paths->data, write_data};
    const bool is_saved = make_folders_for(paths->image, job->err) && write_draft(job, &image, 1) &&
                          write_draft(job, &data, 2) && goes_on(job) && install(&image, job->err) &&
                          install(&data, job->err);
    if (image.exists)
        unlink(image.own);
    if (data.exists)
        unlink(data.own);
    return is_saved;
}

bool luc_sheet_bake_files(luc_context *ctx, luc_figure *figure, const luc_bake_desc *desc,
                          const char *path, luc_error *err)
{
    luc_bake_job job = {.ctx = ctx, .figure = figure, .err = err};
    if (desc)
        job.desc = *desc;
    luc_bake_paths paths;
    const bool is_saved = luc_bake_paths_make(&paths, path, err) && luc_bake_job_run(&job) &&
                          luc_bake_job_save(&job, &paths);
    luc_bake_job_release(&job);
    return is_saved;
}
