/* Adding mounts. An archive mounts as the folder that it was made from would. */
#include <stdlib.h>
#include <string.h>
#include <sys/stat.h>

#include "base/context.h"
#include "vfs/file.h"
#include "vfs/files.h"

enum {
    MOST_MOUNTS = 1024,
    MOST_WARNINGS = 20
};

static void release(luc_context *ctx, const luc_mount *mount)
{
    luc_folder_close(mount->folder);
    luc_pak_close(mount->pak);
    luc_free(ctx, mount->path);
}

void luc_files_unmount_to(luc_files *files, size_t count)
{
    while (files->count > count)
        release(files->ctx, &files->mounts[--files->count]);
}

/* A path, followed by a name in it unless that is empty. */
static char *join(luc_context *ctx, const char *path, const char *name, luc_error *err)
{
    const size_t path_bytes = strlen(path);
    const size_t size_bytes = path_bytes + strlen(name) + 2;
    const bool needs_slash = *name && path_bytes && path[path_bytes - 1] != '/';
    char *joined = luc_alloc(ctx, size_bytes, 1, err);
    if (joined)
        snprintf(joined, size_bytes, "%s%s%s", path, needs_slash ? "/" : "", name);
    return joined;
}

static void warn_of_unsafe_entries(const luc_context *ctx, const luc_mount *mount)
{
    size_t count = 0;
    for (size_t index = 0; mount->pak && index < mount->pak->count; index++) {
        const luc_pak_entry *entry = &mount->pak->entries[index];
        luc_error problem;
        if (!entry->is_safe && ++count <= MOST_WARNINGS && !luc_pak_check_entry(entry, &problem))
            luc_log(ctx, LUC_LOG_WARNING, "%s: %s", mount->path, problem.message);
    }
    if (count > MOST_WARNINGS)
        luc_log(ctx, LUC_LOG_WARNING, "%s: %zu more entries are refused", mount->path,
                count - MOST_WARNINGS);
}

static size_t entry_count_of(const luc_mount *mount)
{
    return mount->pak ? mount->pak->count : 0;
}

/* The archives inside another may all be the same bytes, so it is their sum that counts. */
static bool check_room(const luc_files *files, const luc_mount *added, luc_error *err)
{
    size_t entry_count = entry_count_of(added);
    for (size_t index = 0; index < files->count; index++)
        entry_count += entry_count_of(&files->mounts[index]);
    if (files->count == MOST_MOUNTS)
        luc_error_set(err, LUC_ERR_LIMIT, "%s: the limit is %d folders and archives", added->path,
                      MOST_MOUNTS);
    else if (entry_count > LUC_MAX_PAK_ENTRIES)
        luc_error_set(err, LUC_ERR_LIMIT,
                      "%s: with it, the archives are over the limit of %d entries", added->path,
                      LUC_MAX_PAK_ENTRIES);
    else
        return true;
    return luc_error_suggest(err, "leave out some archives or mods");
}

/* Takes over what the mount holds, also if it fails. */
static bool push(luc_files *files, luc_mount mount, const char *path, const char *name,
                 luc_error *err)
{
    mount.path = join(files->ctx, path, name, err);
    luc_mount *mounts = NULL;
    if (mount.path && check_room(files, &mount, err))
        mounts = luc_grow(files->ctx, files->mounts, &files->capacity, files->count + 1,
                          sizeof *mounts, err);
    if (!mounts) {
        release(files->ctx, &mount);
        return false;
    }
    files->mounts = mounts;
    mounts[files->count++] = mount;
    warn_of_unsafe_entries(files->ctx, &mount);
    return true;
}

static bool is_archive_name(const char *name)
{
    return !strchr(name, '/') && luc_name_ends_with(name, ".pak");
}

static luc_pak *open_archive(const luc_files *files, const char *path, luc_error *err)
{
    return files->copies_archives ? luc_pak_copy(files->ctx, path, err)
                                  : luc_pak_open(files->ctx, path, err);
}

static bool mount_from_folder(luc_files *files, luc_folder *folder, const char *path,
                              const char *name, luc_error *err)
{
    luc_disk_path found;
    const luc_lookup result = luc_folder_find(folder, name, &found, err);
    if (result != LUC_LOOKUP_FOUND)
        return result == LUC_LOOKUP_ABSENT;
    luc_pak *pak = open_archive(files, found.text, err);
    return pak && push(files, (luc_mount){.pak = pak}, path, name, err);
}

static bool mount_folder(luc_files *files, const char *path, luc_error *err)
{
    luc_folder *folder = luc_folder_open(files->ctx, path, err);
    if (!folder)
        return false;
    /* A lookup may read the directory anew, so each name is copied out of it. */
    for (size_t index = 0; index < folder->top->count; index++) {
        char name[NAME_MAX + 1];
        snprintf(name, sizeof name, "%s", folder->top->entries[index].name);
        if (is_archive_name(name) && !mount_from_folder(files, folder, path, name, err)) {
            luc_folder_close(folder);
            return false;
        }
    }
    return push(files, (luc_mount){.folder = folder}, path, "", err);
}

static int compare_entries(const void *first, const void *second)
{
    return luc_name_compare(((const luc_pak_entry *)first)->name,
                            ((const luc_pak_entry *)second)->name);
}

static bool is_inner_archive(const luc_pak_entry *entry)
{
    return entry->is_safe && !entry->is_hidden && is_archive_name(entry->name);
}

static bool mount_inner_archives(luc_files *files, const luc_pak *outer, const char *path,
                                 luc_error *err)
{
    size_t count = 0;
    for (size_t index = 0; index < outer->count; index++)
        count += is_inner_archive(&outer->entries[index]);
    luc_pak_entry *inner = luc_alloc(files->ctx, count, sizeof *inner, err);
    if (!inner)
        return false;
    for (size_t index = 0, filled = 0; filled < count; index++) {
        if (is_inner_archive(&outer->entries[index]))
            inner[filled++] = outer->entries[index];
    }
    qsort(inner, count, sizeof *inner, compare_entries);

    bool mounted = true;
    for (const luc_pak_entry *entry = inner; mounted && entry < inner + count; entry++) {
        luc_pak *pak = luc_pak_read(files->ctx, entry->bytes, entry->size_bytes, err);
        mounted = pak ? push(files, (luc_mount){.pak = pak}, path, entry->name, err)
                      : luc_error_prefix(err, "%s/%s", path, entry->name);
    }
    luc_free(files->ctx, inner);
    return mounted;
}

bool luc_files_mount_pak(luc_files *files, luc_pak *pak, const char *path, luc_error *err)
{
    const size_t count_before = files->count;
    if (!mount_inner_archives(files, pak, path, err))
        luc_pak_close(pak);
    else if (push(files, (luc_mount){.pak = pak}, path, "", err))
        return true;
    luc_files_unmount_to(files, count_before);
    return false;
}

static bool mount_archive(luc_files *files, const char *path, luc_error *err)
{
    luc_pak *pak = open_archive(files, path, err);
    return pak && luc_files_mount_pak(files, pak, path, err);
}

bool luc_files_mount(luc_files *files, const char *path, luc_error *err)
{
    struct stat status;
    if (stat(path, &status) != 0) {
        luc_disk_fail(path, "open", err);
        return luc_error_suggest(err, "give the path of a folder or of a .pak file");
    }
    const size_t count_before = files->count;
    const bool mounted =
        S_ISDIR(status.st_mode) ? mount_folder(files, path, err) : mount_archive(files, path, err);
    if (!mounted)
        luc_files_unmount_to(files, count_before);
    return mounted;
}

const char *luc_folder_path_of(char folder[PATH_MAX], const char *path)
{
    const char *slash = strrchr(path, '/');
    if (!slash)
        return ".";
    snprintf(folder, PATH_MAX, "%.*s", slash == path ? 1 : (int)(slash - path), path);
    return folder;
}

bool luc_files_mount_game(luc_files *files, const char *path, luc_error *err)
{
    struct stat status;
    if (stat(path, &status) != 0 || S_ISDIR(status.st_mode) || luc_pak_recognize(path))
        return luc_files_mount(files, path, err);

    char folder[PATH_MAX];
    return luc_files_mount(files, luc_folder_path_of(folder, path), err);
}

bool luc_files_mount_source(luc_files *files, const luc_file_source *source, const char *label,
                            luc_error *err)
{
    if (!source->open)
        return luc_error_set(err, LUC_ERR_ARGUMENT, "%s: the source has no `open`", label);
    return push(files, (luc_mount){.source = *source}, label, "", err);
}

size_t luc_files_mount_count(const luc_files *files)
{
    return files->count;
}

const char *luc_files_mount_path(const luc_files *files, size_t mount)
{
    return mount < files->count ? files->mounts[mount].path : NULL;
}
