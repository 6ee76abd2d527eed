/* Which files each part of a game was made from, and whether they have changed since. */
#ifndef LUC_ENGINE_RELOAD_WATCH_H
#define LUC_ENGINE_RELOAD_WATCH_H

#include <lucero/files.h>

#include "base/table.h"

/* The keys of the subjects that are no resource. A resource's is its luc_resource_key. */
enum {
    LUC_SUBJECT_SCRIPTS = 1,
    LUC_SUBJECT_LEVEL,
    LUC_SUBJECT_STRINGS,
    LUC_SUBJECT_DATA /* What the game has read by itself. */
};

typedef struct luc_watched_file {
    char *name;
    uint64_t stamp; /* From just before it was last read. */
    bool is_folder;
} luc_watched_file;

/* What is reloaded as one. */
typedef struct luc_subject {
    uint64_t key;
    luc_watched_file *files;
    size_t file_count, file_capacity;
    uint64_t last_look; /* All its files' stamps in one. */
    size_t changed;     /* The latest of its files to have changed. */
    bool is_due;
    char *problem; /* Why its last reload failed, or NULL. */
} luc_subject;

typedef struct luc_watchlist {
    luc_context *ctx;
    luc_files *files;
    luc_subject **subjects;
    size_t count, capacity;
    luc_table by_key;
    size_t file_count;
} luc_watchlist;

/* Finds a subject or adds it. NULL if there is no memory. */
luc_subject *luc_watchlist_subject(luc_watchlist *watch, uint64_t key);
/* Notes that a subject is about to read a file. With no memory, the file goes unwatched. */
void luc_watchlist_note(luc_watchlist *watch, uint64_t key, const char *name, bool is_folder);
/* Makes a subject due if its files have changed, and have stayed as they are since the last look.
 */
void luc_watchlist_look(const luc_watchlist *watch, luc_subject *subject);
/* Takes its files as they are now for unchanged, whether or not they are read again. */
void luc_watchlist_accept(const luc_watchlist *watch, luc_subject *subject);
void luc_watchlist_free(luc_watchlist *watch);

#endif
