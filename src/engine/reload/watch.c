#include "engine/reload/watch.h"

#include <string.h>

#include "base/context.h"
#include "vfs/files.h"

enum {
    /* A game may try names without end. */
    MOST_FILES = 1 << 16,
    MOST_FILES_OF_SUBJECT = 1 << 11
};

luc_subject *luc_watchlist_subject(luc_watchlist *watch, uint64_t key)
{
    luc_subject *subject = luc_table_get(&watch->by_key, key);
    if (subject)
        return subject;
    luc_subject **subjects = luc_grow(watch->ctx, watch->subjects, &watch->capacity,
                                      watch->count + 1, sizeof(luc_subject *), NULL);
    if (!subjects)
        return NULL;
    watch->subjects = subjects;
    subject = luc_alloc_zeroed(watch->ctx, 1, sizeof *subject, NULL);
    if (!subject || !luc_table_put(watch->ctx, &watch->by_key, key, subject, NULL)) {
        luc_free(watch->ctx, subject);
        return NULL;
    }
    subject->key = key;
    return subjects[watch->count++] = subject;
}

static uint64_t stamp_of(const luc_watchlist *watch, const luc_watched_file *file)
{
    return file->is_folder ? luc_files_stamp_folder(watch->files, file->name)
                           : luc_files_stamp(watch->files, file->name);
}

static luc_watched_file *find_file(luc_watchlist *watch, luc_subject *subject, const char *name)
{
    for (size_t index = 0; index < subject->file_count; index++) {
        if (strcmp(subject->files[index].name, name) == 0)
            return &subject->files[index];
    }
    if (subject->file_count == MOST_FILES_OF_SUBJECT)
        return NULL;
    luc_watched_file *files = luc_grow(watch->ctx, subject->files, &subject->file_capacity,
                                       subject->file_count + 1, sizeof *files, NULL);
    if (!files)
        return NULL;
    subject->files = files;
    const size_t size_bytes = strlen(name) + 1;
    char *copy = luc_alloc(watch->ctx, size_bytes, 1, NULL);
    if (!copy)
        return NULL;
    watch->file_count++;
    files[subject->file_count] = (luc_watched_file){.name = memcpy(copy, name, size_bytes)};
    return &files[subject->file_count++];
}

void luc_watchlist_note(luc_watchlist *watch, uint64_t key, const char *name, bool is_folder)
{
    luc_subject *subject =
        watch->file_count < MOST_FILES ? luc_watchlist_subject(watch, key) : NULL;
    const size_t count_before = subject ? subject->file_count : 0;
    luc_watched_file *file = subject ? find_file(watch, subject, name) : NULL;
    /* A level's script may include what the main one did, which has not been compiled again. */
    if (!file || (key == LUC_SUBJECT_SCRIPTS && subject->file_count == count_before))
        return;
    file->is_folder = is_folder;
    file->stamp = stamp_of(watch, file);
}

void luc_watchlist_look(const luc_watchlist *watch, luc_subject *subject)
{
    uint64_t look = LUC_HASH_START;
    bool has_changed = false;
    for (size_t index = 0; index < subject->file_count; index++) {
        const uint64_t stamp = stamp_of(watch, &subject->files[index]);
        look = luc_hash_number(look, stamp);
        if (stamp != subject->files[index].stamp) {
            has_changed = true;
            subject->changed = index;
        }
    }
    subject->is_due |= has_changed && look == subject->last_look;
    subject->last_look = look;
}

void luc_watchlist_accept(const luc_watchlist *watch, luc_subject *subject)
{
    for (size_t index = 0; index < subject->file_count; index++)
        subject->files[index].stamp = stamp_of(watch, &subject->files[index]);
}

void luc_watchlist_free(luc_watchlist *watch)
{
    for (size_t index = 0; index < watch->count; index++) {
        luc_subject *subject = watch->subjects[index];
        for (size_t file = 0; file < subject->file_count; file++)
            luc_free(watch->ctx, subject->files[file].name);
        luc_free(watch->ctx, subject->files);
        luc_free(watch->ctx, subject->problem);
        luc_free(watch->ctx, subject);
    }
    luc_free(watch->ctx, watch->subjects);
    luc_table_free(watch->ctx, &watch->by_key);
}
