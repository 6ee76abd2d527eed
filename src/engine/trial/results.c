#include "engine/trial/results.h"

#include <dirent.h>
#include <errno.h>
#include <fnmatch.h>
#include <string.h>
#include <sys/stat.h>
#include <unistd.h>

#include "base/numbers.h"
#include "engine/main.h"
#include "engine/trial/reports.h"
#include "vfs/file.h"
#include "vfs/files.h"
#include "vfs/replace.h"

bool luc_results_is_ours(const char *name)
{
    static const char *const patterns[] = {"*.expected.png", "*.actual.png", "*.difference.png",
                                           ("*" LUC_RESULTS_SOUND_ENDING), LUC_RESULTS_PAGE};
    for (size_t index = 0; index < LUC_COUNT_OF(patterns); index++) {
        if (fnmatch(patterns[index], name, 0) == 0)
            return true;
    }
    return false;
}

/* The default folder lies in the game's, and so may have come with a stranger's game. */
static bool check_is_no_link(luc_suite *suite)
{
    struct stat status;
    if (lstat(suite->results_folder, &status) != 0 || !S_ISLNK(status.st_mode))
        return true;
    luc_error_set(&suite->error, LUC_ERR_IO, "%s is a link, which may lead out of the game",
                  suite->results_folder);
    return luc_error_suggest(&suite->error, "remove it, or choose a folder with --results DIR");
}

bool luc_results_clear(luc_suite *suite)
{
    const bool is_default = !suite->request->results_path;
    if (is_default && !check_is_no_link(suite))
        return false;
    DIR *folder = opendir(suite->results_folder);
    if (!folder)
        return true;
    for (const struct dirent *entry; (entry = readdir(folder));) {
        if (luc_results_is_ours(entry->d_name) ||
            (is_default && strcmp(entry->d_name, ".gitignore") == 0))
            unlinkat(dirfd(folder), entry->d_name, 0);
    }
    closedir(folder);
    if (is_default)
        rmdir(suite->results_folder);
    return true;
}

/* Unlike the player's folders, these are for anybody whom the umask allows. */
static bool make_folders_for(const char *path, luc_error *err)
{
    char folder[PATH_MAX];
    snprintf(folder, sizeof folder, "%s", path);
    for (char *slash = folder; *slash && (slash = strchr(slash + 1, '/'));) {
        *slash = '\0';
        if (access(folder, F_OK) != 0 && mkdir(folder, ACCESSPERMS) != 0 && errno != EEXIST)
            return luc_disk_fail(folder, "make the folder", err);
        *slash = '/';
    }
    return true;
}

static void warn(const luc_suite *suite, luc_error *err)
{
    luc_error_suggest(err, "--results DIR puts the results elsewhere");
    luc_main_report(suite->program, err);
}

static void write_result(const luc_suite *suite, const char *path, luc_file contents)
{
    luc_error err;
    FILE *output = luc_output_open(path, &err);
    if (output)
        fwrite(contents.bytes, 1, contents.size_bytes, output);
    if (!output || !luc_output_close(output, path, &err))
        warn(suite, &err);
}

const char *luc_results_prepare(luc_suite *suite, const char *name)
{
    char flat[PATH_MAX];
    snprintf(flat, sizeof flat, "%s", name);
    for (char *slash = flat; (slash = strchr(slash, '/'));)
        *slash = '~';
    const char *path = luc_suite_text(suite, "%s/%s", suite->results_folder, flat);
    const bool is_new = access(suite->results_folder, F_OK) != 0;
    luc_error err;
    if (!make_folders_for(path, &err)) {
        warn(suite, &err);
        return NULL;
    }
    if (is_new && !suite->request->results_path)
        write_result(suite, luc_suite_text(suite, "%s/.gitignore", suite->results_folder),
                     (luc_file){.bytes = (const uint8_t *)"*\n", .size_bytes = 2});
    return *path ? path : NULL;
}

void luc_results_write_pictures(luc_suite *suite, const luc_finding *finding, const char *stem)
{
    for (size_t index = 0; index < LUC_PICTURE_COUNT; index++) {
        if (!finding->pictures[index].bytes)
            continue;
        const char *path = luc_results_prepare(
            suite, luc_suite_text(suite, "%s.%s.png", stem, luc_finding_picture_names[index]));
        if (!path)
            return;
        write_result(suite, path, finding->pictures[index]);
    }
}

const char *luc_results_write_page(luc_suite *suite)
{
    const char *path = luc_results_prepare(suite, LUC_RESULTS_PAGE);
    if (!path)
        return NULL;
    luc_error err;
    FILE *output = luc_output_open(path, &err);
    if (output)
        luc_page_of_failures_write(output, suite);
    if (output && luc_output_close(output, path, &err))
        return path;
    warn(suite, &err);
    return NULL;
}

static bool find_on_disk(const luc_suite *suite, const char *name, luc_disk_path *path)
{
    for (size_t index = suite->files->count; index > 0; index--) {
        luc_folder *folder = suite->files->mounts[index - 1].folder;
        if (folder && luc_folder_find(folder, name, path, NULL) == LUC_LOOKUP_FOUND)
            return true;
    }
    return false;
}

/* Writing would follow a link that reading refuses, such as one that leads out of the game. */
static bool check_is_reachable(const luc_suite *suite, const char *name, luc_error *err)
{
    for (size_t index = 0; index < suite->files->count; index++) {
        luc_folder *folder = suite->files->mounts[index].folder;
        luc_disk_path path;
        if (folder && luc_folder_find(folder, name, &path, err) == LUC_LOOKUP_FAILED)
            return false;
    }
    return true;
}

/* A file stays where it is, in whatever letter case, and a new one goes beside its test. */
static const char *choose_path(luc_suite *suite, const luc_trial *trial, const char *name)
{
    luc_disk_path path;
    if (find_on_disk(suite, name, &path))
        return luc_suite_text(suite, "%s", path.text);
    if (find_on_disk(suite, trial->path, &path))
        return luc_suite_text(suite, "%.*s%s", (int)(strrchr(path.text, '/') - path.text),
                              path.text, strrchr(name, '/'));
    luc_directory *top = luc_directory_read(suite->ctx, suite->folder, NULL);
    uint64_t steps = 0;
    const luc_directory_entry *tests =
        top ? luc_directory_find(top, LUC_TRIAL_FOLDER, &steps) : NULL;
    const char *chosen = luc_suite_text(suite, "%s/%s%s", suite->folder,
                                        tests ? tests->name : LUC_TRIAL_FOLDER, strchr(name, '/'));
    luc_directory_destroy(top);
    return chosen;
}

bool luc_trial_write_file(luc_suite *suite, luc_trial *trial, const char *name, luc_file contents,
                          luc_error *err)
{
    if (!check_is_reachable(suite, name, err))
        return false;
    const char *path = choose_path(suite, trial, name);
    const bool is_new = access(path, F_OK) != 0;
    if (!contents.bytes || !*path)
        return luc_error_set(err, LUC_ERR_MEMORY, "out of memory");
    if (!make_folders_for(path, err) ||
        !luc_file_replace(path, contents.bytes, contents.size_bytes, err))
        return false;
    if (is_new) {
        const mode_t mask = umask(0);
        umask(mask);
        chmod(path, DEFFILEMODE & ~mask);
    }
    trial->updated = luc_suite_text(suite, "%s%s\n", trial->updated, name);
    return true;
}
