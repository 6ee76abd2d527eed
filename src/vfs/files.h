/* The members of luc_files. */
#ifndef LUC_VFS_FILES_H
#define LUC_VFS_FILES_H

#include <lucero/files.h>

#include "vfs/folder.h"
#include "vfs/pak.h"
#include "vfs/stream.h"

/* It has a folder, an archive, or else a source. */
typedef struct luc_mount {
    char *path;
    luc_folder *folder;
    luc_pak *pak;
    luc_file_source source;
} luc_mount;

struct luc_files {
    luc_context *ctx;
    luc_mount *mounts;
    size_t count, capacity;
    uint64_t archive_steps;
    bool copies_archives; /* They are read whole, so that writing over one does no harm. */
    void (*will_open)(void *observer, const char *name); /* May be NULL. */
    void *observer;
};

/* Mounts a game: a folder, an archive, or the folder that any other file is in. */
bool luc_files_mount_game(luc_files *files, const char *path, luc_error *err);

/* The path of the folder that a file is in. It may be written to `folder`. */
const char *luc_folder_path_of(char folder[PATH_MAX], const char *path);
/* Mounts an open archive, and takes it over even if that fails. */
bool luc_files_mount_pak(luc_files *files, luc_pak *pak, const char *path, luc_error *err);

/* The tree behind a source from luc_files_source; NULL for any other source. */
luc_files *luc_files_behind(const luc_file_source *source);
/* As luc_files_open, but a file on the disk is not read yet. */
bool luc_files_open_stream(luc_files *files, const char *name, luc_stream *stream, luc_error *err);

/* Drops the last mounts, so that `count` are left. */
void luc_files_unmount_to(luc_files *files, size_t count);

/* As luc_name_clean, with an error that says what a game's names are like. */
bool luc_files_clean_name(char *clean, const char *name, luc_error *err);

/* In stamp.c. A number that changes when a file on the disk does, or comes or goes in any mount;
 * and one that changes with the names in a folder. */
uint64_t luc_files_stamp(luc_files *files, const char *name);
uint64_t luc_files_stamp_folder(luc_files *files, const char *name);

/* The work that lookups have done so far, in steps of about equal size. */
uint64_t luc_files_steps(const luc_files *files);

/* How many mounts there are. They count from 0, and a later one hides an earlier one's files. */
size_t luc_files_mount_count(const luc_files *files);
/* A mount's path or label; NULL after the last. */
const char *luc_files_mount_path(const luc_files *files, size_t mount);
/* Opens one mount's file even if a later one hides it. LUC_ERR_NOT_FOUND: that mount has none. */
bool luc_files_open_in(luc_files *files, size_t mount, const char *name, luc_file *file,
                       luc_error *err);
/* Reports, as an error each, all that would keep a mounted folder from being made an archive: names
 * that are too long or differ only in case, and links that lead out. Returns how many. */
size_t luc_files_check_names(luc_files *files, const luc_logger *report);

#endif
