#include "vfs/replace.h"

#include <errno.h>
#include <fcntl.h>
#include <limits.h>
#include <stdio.h>
#include <stdlib.h>
#include <string.h>
#include <sys/stat.h>
#include <unistd.h>

#include "vfs/file.h"

int luc_folder_open_for(const char *path)
{
    const char *slash = strrchr(path, '/');
    char folder[PATH_MAX] = ".";
    if (slash)
        snprintf(folder, sizeof folder, "%.*s", (int)(slash + 1 - path), path);
    return open(folder, O_RDONLY | O_DIRECTORY | O_CLOEXEC);
}

/* Makes a new name last. Some file systems cannot, and the file is whole either way. */
static void sync_folder_of(const char *path)
{
    const int descriptor = luc_folder_open_for(path);
    if (descriptor >= 0) {
        fsync(descriptor);
        close(descriptor);
    }
}

bool luc_make_folders_for(const char *path, luc_error *err)
{
    char folder[PATH_MAX];
    snprintf(folder, sizeof folder, "%s", path);
    for (char *slash = folder; *slash && (slash = strchr(slash + 1, '/')) != NULL;) {
        *slash = '\0';
        if (access(folder, F_OK) != 0) {
            if (mkdir(folder, S_IRWXU) != 0 && errno != EEXIST)
                return luc_disk_fail(folder, "make the folder", err);
            sync_folder_of(folder);
        }
        *slash = '/';
    }
    return true;
}

bool luc_file_fill_and_close(int descriptor, const void *bytes, size_t size_bytes)
{
    const bool is_written = luc_disk_write(descriptor, bytes, size_bytes) && fsync(descriptor) == 0;
    const int cause = errno;
    const bool is_closed = close(descriptor) == 0;
    if (!is_written)
        errno = cause;
    return is_written && is_closed;
}

bool luc_file_replace(const char *path, const void *bytes, size_t size_bytes, luc_error *err)
{
    char target[PATH_MAX];
    if (!realpath(path, target))
        snprintf(target, sizeof target, "%s", path);
    struct stat status;
    const bool exists = stat(target, &status) == 0;
    if (exists && access(target, W_OK) != 0)
        return luc_disk_fail(path, "write", err);

    char draft[PATH_MAX + 16];
    snprintf(draft, sizeof draft, "%s.new-XXXXXX", target);
    const int descriptor = mkostemp(draft, O_CLOEXEC);
    if (descriptor < 0)
        return luc_disk_fail(path, "write", err);
    if (exists)
        fchmod(descriptor, status.st_mode & ACCESSPERMS); /* FAT has none to keep. */
    if (!luc_file_fill_and_close(descriptor, bytes, size_bytes) || rename(draft, target) != 0) {
        luc_disk_fail(path, "write", err);
        unlink(draft);
        return false;
    }
    sync_folder_of(target);
    return true;
}
