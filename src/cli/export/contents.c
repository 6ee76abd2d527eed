#include "cli/export/contents.h"

#include <elf.h>
#include <string.h>

#include <lucero/model.h>

#include "base/context.h"
#include "base/numbers.h"
#include "base/path.h"
#include "engine/exported.h"
#include "engine/trial/results.h"
#include "formats/text_file.h"
#include "vfs/mapping.h"

enum {
    MOST_ENDING_BYTES = 6
};

bool cli_is_compiled(const char *path)
{
    luc_file file;
    const bool is_so = luc_file_map(&file, path, NULL) && file.size_bytes >= SELFMAG &&
                       memcmp(file.bytes, ELFMAG, SELFMAG) == 0;
    luc_file_unmap(&file);
    return is_so;
}

/* A game in C keeps its source beside its files, and players have no use for it. */
static bool is_source(const char *name)
{
    static const char *const endings[] = {".c", ".h", ".cc", ".cpp", ".hpp"};
    for (size_t index = 0; index < LUC_COUNT_OF(endings); index++) {
        if (luc_name_ends_with(name, endings[index]))
            return true;
    }
    return luc_name_compare(luc_path_last_part(name), "Makefile") == 0;
}

static bool has_name(const cli_names *names, const char *name)
{
    for (size_t index = 0; index < names->count; index++) {
        if (luc_name_compare(names->items[index], name) == 0)
            return true;
    }
    return false;
}

static bool add_name(cli_contents *contents, cli_names *names, const char *name, luc_error *err)
{
    if (contents->is_partial && has_name(names, name))
        return true;
    const char **items = luc_grow(contents->texts.ctx, names->items, &names->capacity,
                                  names->count + 1, sizeof *items, err);
    if (!items)
        return false;
    names->items = items;
    items[names->count] = luc_arena_text(&contents->texts, name, strlen(name), err);
    return items[names->count] && ++names->count;
}

/* Does nothing if there is no such file. */
static bool consider(cli_contents *contents, const char *name, luc_error *err)
{
    luc_disk_path path;
    const luc_lookup result = luc_folder_find(contents->folder, name, &path, err);
    if (result != LUC_LOOKUP_FOUND)
        return result == LUC_LOOKUP_ABSENT;
    if (luc_results_is_ours(luc_path_last_part(name)) || strstr(name, LUC_MODS_ENDING "/"))
        return true;
    const bool is_wanted = !is_source(name) && !cli_is_compiled(path.text);
    return add_name(contents, is_wanted ? &contents->taken : &contents->left_out, name, err);
}

typedef struct search {
    cli_contents *contents;
    const char *ending;
} search;

static bool visit(void *user, const char *name, luc_error *err)
{
    const search *wanted = user;
    return !luc_name_ends_with(name, wanted->ending) || consider(wanted->contents, name, err);
}

static void note_problem(void *user, const luc_error *problem)
{
    luc_problems_add(&((search *)user)->contents->problems, problem);
}

static void ignore_problem(void *user, const luc_error *problem)
{
    (void)user, (void)problem;
}

static bool take_folder(cli_contents *contents, const char *name, luc_error *err)
{
    search wanted = {contents, ""};
    const luc_folder_visitor visitor = {visit, note_problem, &wanted, .is_deep = true};
    return luc_folder_walk(contents->folder, name, &visitor, err);
}

/* What else lies beside a lone script may be anything, so its faults are not the game's. */
static bool take_by_ending(cli_contents *contents, const char *ending, luc_error *err)
{
    search wanted = {contents, ending};
    const luc_folder_visitor visitor = {visit, ignore_problem, &wanted};
    return luc_folder_walk(contents->folder, "", &visitor, err);
}

static bool has_file(luc_folder *folder, const char *name)
{
    luc_disk_path path;
    return luc_folder_find(folder, name, &path, NULL) != LUC_LOOKUP_ABSENT;
}

/* A text that is no file's name may be the start of several, as in "gfx/hero" & number. */
static bool take_named(cli_contents *contents, const char *text, luc_error *err)
{
    char name[LUC_MAX_FILE_NAME_BYTES];
    if (!luc_name_clean(name, text, NULL) || !*name)
        return true;
    if (has_file(contents->folder, name))
        return consider(contents, name, err);
    char *slash = strrchr(name, '/');
    if (!strchr("/\\", text[strlen(text) - 1])) {
        if (!slash)
            return true;
        *slash = '\0';
    }
    return take_folder(contents, name, err);
}

/* A name in a map or a sheet starts at that file's folder, and one in a script at the top. */
static bool follow_text(cli_contents *contents, const char *holder, const char *text,
                        bool may_be_folder, luc_error *err)
{
    if (*text == '.' && text[1] && strlen(text) <= MOST_ENDING_BYTES && !strpbrk(text + 1, "./\\"))
        return take_by_ending(contents, text, err);
    char beside[2 * LUC_MAX_FILE_NAME_BYTES], as_folder[LUC_MAX_FILE_NAME_BYTES],
        clean[LUC_MAX_FILE_NAME_BYTES];
    snprintf(beside, sizeof beside, "%.*s%s", (int)(luc_path_last_part(holder) - holder), holder,
             text);
    snprintf(as_folder, sizeof as_folder, "%s/", text);
    return take_named(contents, text, err) &&
           (!luc_name_clean(clean, beside, NULL) || consider(contents, clean, err)) &&
           (!may_be_folder || take_named(contents, as_folder, err));
}

/* What lies between two strings is tried as well, so a stray quote in a comment does no harm. */
static bool follow_line(cli_contents *contents, const char *holder, char *line, luc_error *err)
{
    const bool lists_files = strcasestr(line, "ListFiles") != NULL;
    char *start = strchr(line, '"');
    for (char *end; start && (end = strchr(start + 1, '"')); start = end) {
        *end = '\0';
        if (!follow_text(contents, holder, start + 1, lists_files, err))
            return false;
    }
    return true;
}

typedef struct model_search {
    cli_contents *contents;
    luc_error *err;
    bool has_failed;
} model_search;

static bool take_and_open(void *user, const char *name, luc_file *file, luc_error *err)
{
    model_search *job = user;
    char clean[LUC_MAX_FILE_NAME_BYTES];
    luc_disk_path path;
    if (!luc_name_clean(clean, name, err) ||
        luc_folder_find(job->contents->folder, clean, &path, err) != LUC_LOOKUP_FOUND)
        return false;
    job->has_failed = !consider(job->contents, clean, job->err);
    return !job->has_failed && luc_file_map(file, path.text, err);
}

static void close_taken(void *user, const luc_file *file)
{
    (void)user;
    luc_file_unmap(&(luc_file){file->bytes, file->size_bytes, file->token});
}

/* A model escapes the names of its files, so it is loaded to see which it opens. Whether it loads
 * is for the check to say. */
static bool follow_model(cli_contents *contents, const char *name, luc_error *err)
{
    model_search job = {contents, err, false};
    luc_context *ctx =
        luc_context_create(&(luc_context_desc){.files = {take_and_open, close_taken, &job}}, err);
    if (!ctx)
        return false;
    luc_model_destroy(luc_model_load(ctx, name, NULL, NULL));
    luc_context_destroy(ctx);
    return !job.has_failed;
}

/* Any other file that is not text names nothing. */
static bool follow_file(cli_contents *contents, const char *name, luc_error *err)
{
    if (luc_name_ends_with(name, ".gltf") || luc_name_ends_with(name, ".glb"))
        return follow_model(contents, name, err);
    luc_context *ctx = contents->folder->ctx;
    luc_disk_path path;
    luc_file file;
    if (luc_folder_find(contents->folder, name, &path, NULL) != LUC_LOOKUP_FOUND)
        return true;
    if (!luc_file_map(&file, path.text, err))
        return false;
    luc_error fault = {.code = LUC_OK};
    size_t text_bytes = 0;
    char *text = luc_text_file_decode(ctx, file.bytes, file.size_bytes, &text_bytes, &fault);
    luc_file_unmap(&file);

    bool is_followed = text || fault.code != LUC_ERR_MEMORY ||
                       luc_error_set(err, fault.code, "%s: %s", name, fault.message);
    for (char *rest = text; is_followed && rest;)
        is_followed = follow_line(contents, name, strsep(&rest, "\r\n"), err);
    luc_free(ctx, text);
    return is_followed;
}

/* The engine looks into these three places without being told to. */
static bool take_script(cli_contents *contents, const char *script, luc_error *err)
{
    contents->is_partial = true;
    bool is_taken = consider(contents, script, err) && take_by_ending(contents, ".pak", err) &&
                    take_folder(contents, "addons", err) && take_folder(contents, "lang", err);
    for (size_t index = 0; is_taken && index < contents->taken.count; index++)
        is_taken = follow_file(contents, contents->taken.items[index], err);
    return is_taken;
}

/* Else the script may well lie among the user's downloads or letters, which must stay at home. */
static bool has_folder_to_itself(luc_folder *folder, const char *script)
{
    uint64_t steps = 0;
    return luc_name_after(script, "main.") || has_file(folder, "game.ini") ||
           luc_directory_find(folder->top, "levels", &steps);
}

bool cli_contents_choose(cli_contents *contents, const char *script, luc_error *err)
{
    contents->texts.ctx = contents->folder->ctx;
    const bool is_chosen = !script || has_folder_to_itself(contents->folder, script)
                               ? take_folder(contents, "", err)
                               : take_script(contents, script, err);
    const size_t count = contents->problems.count;
    return is_chosen &&
           (count == 0 || luc_error_set(err, LUC_ERR_ARGUMENT, "%zu name%s cannot be packed", count,
                                        count == 1 ? "" : "s"));
}

void cli_contents_free(cli_contents *contents)
{
    if (!contents->texts.ctx)
        return;
    luc_free(contents->texts.ctx, contents->taken.items);
    luc_free(contents->texts.ctx, contents->left_out.items);
    luc_arena_free(&contents->texts);
}
