/* Reads a script's files into its unit. */
#include "base/path.h"
#include "base/utf8.h"
#include "basic/compiler/compiler.h"

enum {
    MOST_FILES = 4096,
    MOST_SOURCE_BYTES = 8 << 20 /* Of all a unit's files together. */
};

static bool starts_with(const char *text, size_t size_bytes, const char *start)
{
    return size_bytes >= strlen(start) && memcmp(text, start, strlen(start)) == 0;
}

static uint32_t copy_with_plain_line_ends(char *copy, const char *text, size_t size_bytes)
{
    uint32_t copied_bytes = 0;
    for (size_t index = 0; index < size_bytes; index++) {
        if (text[index] != '\r')
            copy[copied_bytes++] = text[index];
        else if (index + 1 == size_bytes || text[index + 1] != '\n')
            copy[copied_bytes++] = '\n';
    }
    return copied_bytes;
}

static bool check_encoding(luc_compiler *compiler, const luc_source *source)
{
    const char *const end = source->text + source->size_bytes;
    for (const char *next = source->text; next < end;) {
        const char *first = next;
        if (*first && (luc_utf8_next(&next) != LUC_REPLACEMENT_CHARACTER ||
                       starts_with(first, (size_t)(end - first), "\xEF\xBF\xBD")))
            continue;
        const bool is_wide = !*first || starts_with(source->text, source->size_bytes, "\xFF\xFE") ||
                             starts_with(source->text, source->size_bytes, "\xFE\xFF");
        luc_compile_error(compiler, source->start + (luc_position)(first - source->text),
                          "this file is not UTF-8: it looks like %s; save it as UTF-8",
                          is_wide ? "UTF-16 (\"Unicode\") or no text at all"
                                  : "an older encoding, such as \"ANSI\"");
        return false;
    }
    return true;
}

static void check_size(luc_compiler *compiler, const char *path, luc_position start,
                       size_t size_bytes)
{
    if (size_bytes <= MOST_SOURCE_BYTES && start + size_bytes <= MOST_SOURCE_BYTES)
        return;
    luc_error cause;
    luc_error_set(&cause, LUC_ERR_LIMIT,
                  "%s: a script and the files that it includes can have at most %d MiB of text",
                  path, MOST_SOURCE_BYTES >> 20);
    luc_compile_abandon(compiler, &cause);
}

static void note_path(luc_compiler *compiler, const char *path)
{
    luc_name *noted = luc_compile_scratch(compiler, 1, sizeof *noted);
    *noted = luc_name_of(path);
    luc_compile_put(compiler, &compiler->paths, &compiler->scratch, noted);
}

static const luc_source *add(luc_compiler *compiler, const char *path, const char *text,
                             size_t size_bytes)
{
    const size_t mark_bytes = luc_utf8_bom_bytes((const uint8_t *)text, size_bytes);
    const luc_source *last = compiler->unit->sources;
    const luc_position start = last ? last->start + last->size_bytes + 1 : 0;
    check_size(compiler, path, start, size_bytes);
    char *copy = luc_compile_keep(compiler, size_bytes + 1, 1);
    luc_source *source = luc_compile_keep(compiler, 1, sizeof *source);
    *source = (luc_source){
        .next = last,
        .path = luc_compile_keep_text(compiler, path, strlen(path)),
        .text = copy,
        .start = start,
        .size_bytes = copy_with_plain_line_ends(copy, text + mark_bytes, size_bytes - mark_bytes),
    };
    compiler->unit->sources = source;
    note_path(compiler, source->path);
    return check_encoding(compiler, source) ? source : NULL;
}

static bool open_file(luc_compiler *compiler, const char *path, luc_error *err)
{
    const luc_file_source *files = &compiler->vm->desc.files;
    if (!files->open)
        return luc_error_set(err, LUC_ERR_NOT_FOUND, "%s: scripts are given no files here", path);
    luc_file file = {0};
    if (!files->open(files->user, path, &file, err))
        return false;
    compiler->file = file;
    compiler->has_file = true;
    return true;
}

void luc_source_release(luc_compiler *compiler)
{
    const luc_file_source *files = &compiler->vm->desc.files;
    if (compiler->has_file && files->close)
        files->close(files->user, &compiler->file);
    compiler->has_file = false;
    luc_free(compiler->vm->ctx, compiler->path);
    compiler->path = NULL;
}

static const luc_source *add_file(luc_compiler *compiler, const char *path)
{
    return add(compiler, path, (const char *)compiler->file.bytes, compiler->file.size_bytes);
}

const luc_source *luc_source_load_main(luc_compiler *compiler, const luc_unit_desc *desc)
{
    const char *path = desc->path ? desc->path : "script";
    if (desc->text)
        return add(compiler, path, desc->text,
                   desc->size_bytes ? desc->size_bytes : strlen(desc->text));
    luc_error cause;
    compiler->path = luc_path_beside(compiler->vm->ctx, "", path, &cause);
    if (!compiler->path || !open_file(compiler, path, &cause))
        luc_compile_abandon(compiler, &cause);
    const luc_source *source = add_file(compiler, compiler->path);
    luc_source_release(compiler);
    return source;
}

static const luc_source *include_path(luc_compiler *compiler, luc_position position)
{
    if (luc_name_table_find(&compiler->paths, luc_name_of(compiler->path).key))
        return NULL;
    luc_error cause;
    if (compiler->paths.count == MOST_FILES)
        luc_compile_error(compiler, position, "a script can have at most %d files", MOST_FILES);
    else if (!open_file(compiler, compiler->path, &cause))
        luc_compile_error(compiler, position, "%s", cause.message);
    else
        return add_file(compiler, compiler->path);
    return NULL;
}

const luc_source *luc_source_include(luc_compiler *compiler, const luc_source *includer,
                                     const char *name, luc_position position)
{
    if (*name == '/' || *name == '\\' || strchr(name, ':')) {
        luc_compile_error(compiler, position, "Include needs a path from this file's own folder");
        return NULL;
    }
    luc_error cause;
    compiler->path = luc_path_beside(compiler->vm->ctx, includer->path, name, &cause);
    if (!compiler->path)
        luc_compile_abandon(compiler, &cause);
    const luc_source *source = include_path(compiler, position);
    luc_source_release(compiler);
    return source;
}
