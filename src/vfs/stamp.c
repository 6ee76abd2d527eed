/* Telling that a file has changed, without reading it. */
#include <string.h>
#include <sys/stat.h>

#include "base/hash.h"
#include "vfs/file.h"
#include "vfs/files.h"

/* The inode tells of a save by rename, and the time of change of one that keeps the other time. */
static uint64_t add_file(uint64_t stamp, const char *path)
{
    struct stat status;
    if (stat(path, &status) != 0)
        return stamp;
    const uint64_t marks[] = {
        (uint64_t)status.st_ino,         (uint64_t)status.st_size,
        (uint64_t)status.st_mtim.tv_sec, (uint64_t)status.st_mtim.tv_nsec,
        (uint64_t)status.st_ctim.tv_sec, (uint64_t)status.st_ctim.tv_nsec,
    };
    return luc_hash_bytes(stamp, marks, sizeof marks);
}

uint64_t luc_files_stamp(luc_files *files, const char *name)
{
    char clean[LUC_MAX_FILE_NAME_BYTES];
    const bool is_inside = luc_name_clean(clean, name, NULL);
    uint64_t stamp = LUC_HASH_START;
    for (const luc_mount *mount = files->mounts; mount < files->mounts + files->count; mount++) {
        luc_disk_path path;
        luc_error ignored;
        if (luc_is_disk_source(&mount->source))
            stamp = add_file(stamp, name);
        else if (mount->folder && is_inside &&
                 luc_folder_find(mount->folder, clean, &path, &ignored) == LUC_LOOKUP_FOUND)
            stamp = add_file(stamp, path.text);
    }
    return stamp;
}

uint64_t luc_files_stamp_folder(luc_files *files, const char *name)
{
    luc_error ignored;
    char **names = luc_files_list(files, &(luc_files_query){.folder = name}, NULL, &ignored);
    uint64_t stamp = LUC_HASH_START;
    for (char **each = names; each && *each; each++)
        stamp = luc_hash_bytes(stamp, *each, strlen(*each) + 1);
    luc_free(files->ctx, names);
    return stamp;
}
