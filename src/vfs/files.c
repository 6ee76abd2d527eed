/* Finding and opening a name among the mounts. */
#include "vfs/files.h"

#include <string.h>

#include "base/context.h"
#include "vfs/file.h"
#include "vfs/mapping.h"

/* What the token of an open file points to, unless it lies in an archive. */
typedef struct loan {
    luc_file_source source;
    luc_file file;
} loan;

/* A name, made ready to be put to each mount. */
typedef struct request {
    const char *name;
    char clean[LUC_MAX_FILE_NAME_BYTES];
    bool is_inside;     /* Otherwise only a source may have it. */
    luc_file *file;     /* NULL if it is only to be found. */
    luc_stream *stream; /* NULL unless `file` is its own. */
    bool has_reason;
    luc_error reason; /* Of a failure, or of an absence if a source gave one. */
} request;

luc_files *luc_files_create(luc_context *ctx, luc_error *err)
{
    luc_files *files = luc_alloc_zeroed(ctx, 1, sizeof *files, err);
    if (files)
        files->ctx = ctx;
    return files;
}

void luc_files_destroy(luc_files *files)
{
    if (!files)
        return;
    luc_files_unmount_to(files, 0);
    luc_free(files->ctx, files->mounts);
    luc_free(files->ctx, files);
}

bool luc_files_clean_name(char *clean, const char *name, luc_error *err)
{
    if (luc_name_clean(clean, name, err))
        return true;
    luc_error_prefix(err, "%.200s: not among the game's files", name);
    return luc_error_suggest(err, "keep it in the game's folder and name it from there, as in "
                                  "\"gfx/hero.png\"");
}

static void prepare(request *wanted, const char *name, luc_file *file)
{
    wanted->name = name;
    wanted->is_inside = luc_name_clean(wanted->clean, name, NULL);
    wanted->file = file;
    wanted->stream = NULL;
    wanted->has_reason = false;
    if (file)
        *file = (luc_file){0};
}

static void give_back(const loan *lent)
{
    if (lent->source.close)
        lent->source.close(lent->source.user, &lent->file);
}

/* Hands on a file that a source has opened. */
static luc_lookup lend(luc_files *files, const loan *lent, request *wanted)
{
    loan *kept = wanted->file ? luc_alloc(files->ctx, 1, sizeof *kept, &wanted->reason) : NULL;
    if (!kept) {
        give_back(lent);
        return wanted->file ? LUC_LOOKUP_FAILED : LUC_LOOKUP_FOUND;
    }
    *kept = *lent;
    *wanted->file = (luc_file){lent->file.bytes, lent->file.size_bytes, kept};
    return LUC_LOOKUP_FOUND;
}

static luc_lookup ask_source(luc_files *files, const luc_file_source *source, request *wanted)
{
    /* A game's own source may fail without filling the error. */
    luc_error_set(&wanted->reason, LUC_ERR_NOT_FOUND, "%s: cannot open: no such file",
                  wanted->name);
    loan lent = {.source = *source};
    if (wanted->stream && luc_is_disk_source(source)) {
        if (luc_stream_open_on_disk(wanted->name, wanted->stream, &wanted->reason))
            return LUC_LOOKUP_FOUND;
    } else if (source->open(source->user, wanted->name, &lent.file, &wanted->reason)) {
        return lend(files, &lent, wanted);
    }
    wanted->has_reason = true;
    return wanted->reason.code == LUC_ERR_NOT_FOUND ? LUC_LOOKUP_ABSENT : LUC_LOOKUP_FAILED;
}

static luc_lookup ask_folder(luc_files *files, luc_folder *folder, request *wanted)
{
    luc_disk_path path;
    const luc_lookup result = luc_folder_find(folder, wanted->clean, &path, &wanted->reason);
    if (result != LUC_LOOKUP_FOUND || !wanted->file)
        return result;
    if (wanted->stream)
        return luc_stream_open_on_disk(path.text, wanted->stream, &wanted->reason)
                   ? LUC_LOOKUP_FOUND
                   : LUC_LOOKUP_FAILED;
    loan lent = {.source = luc_disk_source(files->ctx)};
    return luc_disk_read(files->ctx, path.text, &lent.file, &wanted->reason)
               ? lend(files, &lent, wanted)
               : LUC_LOOKUP_FAILED;
}

static luc_lookup ask_archive(luc_files *files, const luc_pak *pak, request *wanted)
{
    const luc_pak_entry *entry = luc_pak_find(pak, wanted->clean, &files->archive_steps);
    if (!entry || !wanted->file)
        return entry ? LUC_LOOKUP_FOUND : LUC_LOOKUP_ABSENT;
    if (!wanted->stream && !luc_file_check_size(wanted->name, entry->size_bytes, &wanted->reason))
        return LUC_LOOKUP_FAILED;
    *wanted->file = (luc_file){.bytes = entry->bytes, .size_bytes = entry->size_bytes};
    luc_file_begin_part(&pak->mapping, wanted->file);
    if (wanted->stream && pak->mapping.token)
        wanted->stream->mapped =
            (uint8_t *)pak->mapping.token + (entry->bytes - pak->mapping.bytes);
    return LUC_LOOKUP_FOUND;
}

static luc_lookup ask(luc_files *files, const luc_mount *mount, request *wanted)
{
    if (mount->source.open)
        return ask_source(files, &mount->source, wanted);
    if (!wanted->is_inside)
        return LUC_LOOKUP_ABSENT;
    return mount->pak ? ask_archive(files, mount->pak, wanted)
                      : ask_folder(files, mount->folder, wanted);
}

static void explain_absence(request *wanted)
{
    if (!luc_files_clean_name(wanted->clean, wanted->name, &wanted->reason))
        return;
    luc_error_set(&wanted->reason, LUC_ERR_NOT_FOUND, "%s: the game has no such file",
                  *wanted->name ? wanted->name : "\"\"");
    const bool is_hidden = wanted->clean[0] == '.' || strstr(wanted->clean, "/.");
    luc_error_suggest(&wanted->reason,
                      is_hidden ? "a name that starts with \".\" is no part of a game; rename it"
                                : "check the spelling; a name starts at the game's folder");
}

/* Asks the mounts before `end` and down to `first`. Returns the one that has the name, or NULL. */
static const luc_mount *ask_each(luc_files *files, size_t first, size_t end, request *wanted,
                                 luc_error *err)
{
    if (wanted->file && files->will_open)
        files->will_open(files->observer, wanted->name);
    luc_lookup result = LUC_LOOKUP_ABSENT;
    while (end > first && result == LUC_LOOKUP_ABSENT)
        result = ask(files, &files->mounts[--end], wanted);
    if (result == LUC_LOOKUP_FOUND)
        return &files->mounts[end];

    if (err && result == LUC_LOOKUP_ABSENT && !wanted->has_reason)
        explain_absence(wanted);
    if (err)
        *err = wanted->reason;
    return NULL;
}

static const luc_mount *search(luc_files *files, size_t first, size_t end, const char *name,
                               luc_file *file, luc_error *err)
{
    request wanted;
    prepare(&wanted, name, file);
    return ask_each(files, first, end, &wanted, err);
}

bool luc_files_open_stream(luc_files *files, const char *name, luc_stream *stream, luc_error *err)
{
    request wanted;
    prepare(&wanted, name, &stream->file);
    wanted.stream = stream;
    return ask_each(files, 0, files->count, &wanted, err) != NULL;
}

bool luc_files_open(luc_files *files, const char *name, luc_file *file, luc_error *err)
{
    return search(files, 0, files->count, name, file, err) != NULL;
}

bool luc_files_open_in(luc_files *files, size_t mount, const char *name, luc_file *file,
                       luc_error *err)
{
    return search(files, mount, mount < files->count ? mount + 1 : 0, name, file, err) != NULL;
}

static void end_part_of_archive(const luc_files *files, const luc_file *file)
{
    for (size_t index = 0; index < files->count; index++) {
        if (files->mounts[index].pak)
            luc_file_end_part(&files->mounts[index].pak->mapping, file);
    }
}

void luc_files_close(luc_files *files, luc_file *file)
{
    if (file->token) {
        give_back(file->token);
        luc_free(files->ctx, file->token);
    } else if (file->bytes) {
        end_part_of_archive(files, file);
    }
    *file = (luc_file){0};
}

const char *luc_files_origin(luc_files *files, const char *name)
{
    luc_error fault;
    const luc_mount *mount = search(files, 0, files->count, name, NULL, &fault);
    if (!mount && (fault.code == LUC_ERR_IO || fault.code == LUC_ERR_MEMORY))
        luc_log(files->ctx, LUC_LOG_WARNING, "%s (the file is ignored)", fault.message);
    return mount ? mount->path : NULL;
}

bool luc_files_exists(luc_files *files, const char *name)
{
    return luc_files_origin(files, name) != NULL;
}

static bool open_for_context(void *user, const char *path, luc_file *file, luc_error *err)
{
    return luc_files_open(user, path, file, err);
}

static void close_for_context(void *user, const luc_file *file)
{
    luc_file copy = *file;
    luc_files_close(user, &copy);
}

luc_file_source luc_files_source(luc_files *files)
{
    return (luc_file_source){.open = open_for_context, .close = close_for_context, .user = files};
}

luc_files *luc_files_behind(const luc_file_source *source)
{
    return source->open == open_for_context ? source->user : NULL;
}

uint64_t luc_files_steps(const luc_files *files)
{
    uint64_t steps = files->archive_steps;
    for (size_t index = 0; index < files->count; index++)
        steps += files->mounts[index].folder ? files->mounts[index].folder->steps : 0;
    return steps;
}
