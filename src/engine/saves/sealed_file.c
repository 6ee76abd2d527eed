#include "engine/saves/sealed_file.h"

#include <errno.h>
#include <fcntl.h>
#include <limits.h>
#include <stdio.h>
#include <string.h>
#include <sys/file.h>
#include <sys/stat.h>
#include <unistd.h>

#include "base/context.h"
#include "vfs/replace.h"

enum {
    SUFFIX_ROOM_BYTES = 32
};

static bool fail(const char *path, const char *action, luc_error *err)
{
    const int cause = errno;
    luc_error_set(err, LUC_ERR_IO, "%s: cannot %s: %s", path, action, strerror(cause));
    if (cause == ENOSPC || cause == EDQUOT)
        luc_error_suggest(err, "make room on the disk");
    return false;
}

/* What cannot be read counts as damaged, unless the cause will pass: a bad sector must not stand in
 * the way of every later save. */
static bool fail_to_read(const char *path, luc_error *err)
{
    const int cause = errno;
    const bool is_missing = cause == ENOENT || cause == ENOTDIR;
    const bool will_pass = cause == EMFILE || cause == ENFILE || cause == ENOMEM;
    const luc_error_code code = will_pass ? LUC_ERR_IO : LUC_ERR_CORRUPT;
    return luc_error_set(err, is_missing ? LUC_ERR_NOT_FOUND : code, "%s: cannot read: %s", path,
                         strerror(cause));
}

static bool read_open_file(luc_context *ctx, luc_seal_kind kind, const char *path, int descriptor,
                           luc_stashed *sealed, luc_error *err)
{
    struct stat status;
    if (fstat(descriptor, &status) != 0)
        return fail_to_read(path, err);
    if (!S_ISREG(status.st_mode))
        return luc_error_set(err, LUC_ERR_CORRUPT, "%s: it is not an ordinary file", path);
    /* Deflate adds far less than this to what it cannot compress. */
    if ((uint64_t)status.st_size > luc_seal_limit_bytes(kind) / 4 * 5)
        return luc_error_set(err, LUC_ERR_CORRUPT, "%s: it is too large to be Lucero's", path);
    const size_t size_bytes = (size_t)status.st_size;
    sealed->bytes = luc_alloc(ctx, size_bytes + 1, 1, err);
    while (sealed->bytes && sealed->size_bytes < size_bytes) {
        const ssize_t count =
            read(descriptor, sealed->bytes + sealed->size_bytes, size_bytes - sealed->size_bytes);
        if (count == 0)
            break;
        if (count < 0 && errno != EINTR)
            return fail_to_read(path, err);
        sealed->size_bytes += count > 0 ? (size_t)count : 0;
    }
    return sealed->bytes != NULL;
}

bool luc_sealed_file_read(luc_context *ctx, luc_seal_kind kind, const char *path,
                          luc_stashed *contents, luc_error *err)
{
    const int descriptor = open(path, O_RDONLY | O_NONBLOCK | O_CLOEXEC);
    if (descriptor < 0)
        return fail_to_read(path, err);
    luc_stashed sealed = {0};
    const bool is_read =
        read_open_file(ctx, kind, path, descriptor, &sealed, err) &&
        (luc_unseal(ctx, kind, sealed, contents, err) || luc_error_prefix(err, "%s", path));
    close(descriptor);
    luc_free(ctx, sealed.bytes);
    return is_read;
}

bool luc_sealed_file_write(luc_context *ctx, luc_seal_kind kind, const char *path,
                           luc_stashed contents, luc_error *err)
{
    struct stat status;
    if (stat(path, &status) == 0 && !S_ISREG(status.st_mode))
        return luc_error_set(err, LUC_ERR_IO, "%s: it is not an ordinary file", path);
    luc_stashed sealed = {0};
    const bool is_written = luc_seal(ctx, kind, contents, &sealed, err) &&
                            luc_file_replace(path, sealed.bytes, sealed.size_bytes, err);
    luc_free(ctx, sealed.bytes);
    return is_written;
}

/* A file's family, and their folder while it is being changed. */
typedef struct family {
    const char *current;
    char previous[PATH_MAX];
    int folder;
} family;

static bool name_family(family *files, const char *path, luc_error *err)
{
    files->current = path;
    files->folder = -1;
    snprintf(files->previous, sizeof files->previous, "%s" LUC_PREVIOUS_SUFFIX, path);
    return strlen(path) < PATH_MAX - SUFFIX_ROOM_BYTES ||
           luc_error_set(err, LUC_ERR_LIMIT, "the path of the player's folder is too long");
}

/* Two copies of a game take turns. Where the file system has no locks, they go without. */
static bool lock_family(family *files, const char *path, luc_error *err)
{
    if (!name_family(files, path, err))
        return false;
    files->folder = luc_folder_open_for(path);
    if (files->folder < 0)
        return fail(path, "open its folder", err);
    flock(files->folder, LOCK_EX);
    return true;
}

/* EINVAL comes from a file system that cannot sync a folder. */
static bool sync_folder(const family *files, luc_error *err)
{
    return fsync(files->folder) == 0 || errno == EINVAL ||
           fail(files->current, "sync its folder", err);
}

static bool is_there(const char *path)
{
    return access(path, F_OK) == 0;
}

/* A game that is told that there is no save will soon write over it. */
static bool is_missing(const char *path)
{
    return !is_there(path) && errno != EIO;
}

bool luc_kept_file_exists(const char *path)
{
    family files;
    return name_family(&files, path, NULL) && !(is_missing(path) && is_missing(files.previous));
}

bool luc_kept_file_read(luc_context *ctx, luc_seal_kind kind, const char *path,
                        luc_stashed *contents, luc_error *fault)
{
    family files;
    luc_error second;
    fault->code = LUC_OK;
    if (!name_family(&files, path, fault))
        return false;
    if (luc_sealed_file_read(ctx, kind, path, contents, fault))
        return true;
    if (fault->code != LUC_ERR_CORRUPT && fault->code != LUC_ERR_NOT_FOUND)
        return false;
    if (luc_sealed_file_read(ctx, kind, files.previous, contents, &second))
        return true;
    if (second.code != LUC_ERR_NOT_FOUND && second.code != fault->code)
        *fault = second;
    if (fault->code == LUC_ERR_CORRUPT)
        luc_error_suggest(fault, "put a backup in its place; saving again sets the file aside");
    return false;
}

/* The new name is made to last before anything can take the old one. */
static bool set_aside(const family *files, const char *path, const char *word, char *aside,
                      luc_error *err)
{
    unsigned number = 0;
    do
        snprintf(aside, PATH_MAX, "%s.%s-%u", files->current, word, ++number);
    while (is_there(aside));
    return (rename(path, aside) == 0 || fail(path, "set it aside", err)) && sync_folder(files, err);
}

/* Afterwards the file is whole or is not there. */
static bool clear_damage(luc_context *ctx, luc_seal_kind kind, const family *files,
                         const char *path, luc_error *err)
{
    luc_error fault;
    luc_stashed contents = {0};
    const bool is_whole = luc_sealed_file_read(ctx, kind, path, &contents, &fault);
    luc_free(ctx, contents.bytes);
    if (is_whole || fault.code == LUC_ERR_NOT_FOUND)
        return true;
    if (fault.code != LUC_ERR_CORRUPT)
        return luc_error_pass_on(err, &fault);
    if (is_missing(path))
        return true;
    char aside[PATH_MAX];
    if (!set_aside(files, path, "damaged", aside, err))
        return false;
    luc_log(ctx, LUC_LOG_WARNING, "%s; it is kept as %s", fault.message, strrchr(aside, '/') + 1);
    return true;
}

static bool clear_all_damage(luc_context *ctx, luc_seal_kind kind, const family *files,
                             luc_error *err)
{
    return clear_damage(ctx, kind, files, files->current, err) &&
           clear_damage(ctx, kind, files, files->previous, err);
}

/* The lock lets the draft have one name, so that those which a kill leaves do not pile up. */
static bool replace(luc_context *ctx, luc_seal_kind kind, const family *files, luc_stashed sealed,
                    luc_error *err)
{
    const char *path = files->current;
    char draft[PATH_MAX];
    snprintf(draft, sizeof draft, "%s.new", path);
    unlink(draft);
    const int descriptor = open(draft, O_WRONLY | O_CREAT | O_EXCL | O_CLOEXEC, S_IRUSR | S_IWUSR);
    if (descriptor < 0)
        return fail(path, "write", err);
    const bool is_in_place =
        (luc_file_fill_and_close(descriptor, sealed.bytes, sealed.size_bytes) ||
         fail(path, "write", err)) &&
        clear_all_damage(ctx, kind, files, err) &&
        (rename(path, files->previous) == 0 || errno == ENOENT || fail(path, "rename", err)) &&
        (rename(draft, path) == 0 || fail(path, "write", err));
    if (!is_in_place)
        unlink(draft);
    return is_in_place && sync_folder(files, err);
}

bool luc_kept_file_write(luc_context *ctx, luc_seal_kind kind, const char *path,
                         luc_stashed contents, luc_error *err)
{
    family files;
    luc_stashed sealed = {0};
    bool is_written = false;
    if (luc_seal(ctx, kind, contents, &sealed, err) && luc_make_folders_for(path, err) &&
        lock_family(&files, path, err)) {
        is_written = replace(ctx, kind, &files, sealed, err);
        close(files.folder);
    }
    luc_free(ctx, sealed.bytes);
    return is_written;
}

static bool remove_for_good(const family *files, const char *path, luc_error *err)
{
    return unlink(path) == 0 ? sync_folder(files, err)
                             : errno == ENOENT || fail(path, "delete", err);
}

/* The previous file goes first, or a power cut could bring it back as the current one. */
bool luc_kept_file_remove(luc_context *ctx, luc_seal_kind kind, const char *path, luc_error *err)
{
    family files;
    if (!luc_kept_file_exists(path))
        return true;
    if (!lock_family(&files, path, err))
        return false;
    const bool is_removed = clear_all_damage(ctx, kind, &files, err) &&
                            remove_for_good(&files, files.previous, err) &&
                            remove_for_good(&files, path, err);
    close(files.folder);
    return is_removed;
}

bool luc_kept_file_set_aside(const char *path, const char *word, char *aside, luc_error *err)
{
    family files;
    if (!lock_family(&files, path, err))
        return false;
    const bool is_done =
        (!is_there(files.previous) || set_aside(&files, files.previous, word, aside, err)) &&
        (!is_there(path) || set_aside(&files, path, word, aside, err));
    close(files.folder);
    return is_done;
}
