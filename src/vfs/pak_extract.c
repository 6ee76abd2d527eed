/* Writing an archive's files out. Each step is taken from an open folder and follows no link, so
 * nothing that is in the target, or is put there meanwhile, can lead a file elsewhere. */
#include <errno.h>
#include <fcntl.h>
#include <limits.h>
#include <string.h>
#include <sys/stat.h>
#include <unistd.h>

#include "vfs/file.h"
#include "vfs/pak_tools.h"
#include "vfs/problems.h"

enum {
    FOLDER_FLAGS = O_RDONLY | O_DIRECTORY | O_CLOEXEC,
    FOLDER_MODE = 0777,
    FILE_MODE = 0666
};

/* The user named this folder, so links on the way to it are followed. */
static int open_target(const char *path, luc_error *err)
{
    char made[PATH_MAX];
    snprintf(made, sizeof made, "%s", path);
    for (char *slash = made; *slash && (slash = strchr(slash + 1, '/'));) {
        *slash = '\0';
        mkdir(made, FOLDER_MODE);
        *slash = '/';
    }
    const bool is_there = mkdir(path, FOLDER_MODE) == 0 || errno == EEXIST;
    const int target = is_there ? open(path, FOLDER_FLAGS) : -1;
    if (target < 0)
        luc_disk_fail(path, "make the folder", err);
    return target;
}

static int enter(int folder, const char *part, const char *name, luc_error *err)
{
    const bool is_there = mkdirat(folder, part, FOLDER_MODE) == 0 || errno == EEXIST;
    const int inner = is_there ? openat(folder, part, FOLDER_FLAGS | O_NOFOLLOW) : -1;
    if (inner >= 0)
        return inner;
    if (errno == ENOTDIR || errno == ELOOP)
        luc_error_set(err, LUC_ERR_IO, "%s: cannot write: \"%s\" is a link or a file, not a folder",
                      name, part);
    else
        luc_disk_fail(name, "write", err);
    return -1;
}

/* What has the name is replaced, not written through: it may be a link of either kind. */
static bool write_file(int folder, const char *part, const luc_pak_entry *entry, luc_error *err)
{
    if (unlinkat(folder, part, 0) != 0 && errno != ENOENT)
        return luc_disk_fail(entry->name, "write", err);
    const int descriptor = openat(folder, part, O_WRONLY | O_CREAT | O_EXCL | O_CLOEXEC, FILE_MODE);
    if (descriptor < 0)
        return luc_disk_fail(entry->name, "write", err);
    const bool is_written = luc_disk_write(descriptor, entry->bytes, entry->size_bytes);
    if (close(descriptor) == 0 && is_written)
        return true;
    luc_disk_fail(entry->name, "write", err);
    unlinkat(folder, part, 0);
    return false;
}

static bool extract_below(int folder, const char *rest, const luc_pak_entry *entry, luc_error *err)
{
    const char *slash = strchr(rest, '/');
    if (!slash)
        return write_file(folder, rest, entry, err);
    char part[LUC_PAK_FIELD_BYTES];
    snprintf(part, sizeof part, "%.*s", (int)(slash - rest), rest);
    const int inner = enter(folder, part, entry->name, err);
    if (inner < 0)
        return false;
    const bool extracted = extract_below(inner, slash + 1, entry, err);
    close(inner);
    return extracted;
}

bool luc_pak_extract(const luc_pak *pak, const char *folder_path, const luc_logger *report,
                     luc_error *err)
{
    const int target = open_target(folder_path, err);
    if (target < 0)
        return false;
    luc_problems problems = {report};
    for (const luc_pak_entry *entry = pak->entries; entry < pak->entries + pak->count; entry++) {
        luc_error problem;
        if (entry->is_hidden)
            luc_log(pak->ctx, LUC_LOG_WARNING, "%s: a second entry of this name is left out",
                    entry->name);
        else if (!luc_pak_check_entry(entry, &problem) ||
                 !extract_below(target, entry->name, entry, &problem))
            luc_problems_add(&problems, &problem);
    }
    close(target);
    return !problems.count ||
           luc_error_set(err, LUC_ERR_IO, "%s: %zu of %zu files could not be extracted",
                         folder_path, problems.count, pak->count);
}
