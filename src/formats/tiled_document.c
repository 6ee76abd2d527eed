/* Finds out what a file is, and follows references from one file to another. */
#include <string.h>

#include "formats/json_recognize.h"
#include "formats/placeholder.h"
#include "formats/tiled_reader.h"
#include "vfs/file.h"

enum {
    MAX_REFERENCE_DEPTH = 8
};

typedef struct luc_document {
    luc_root_reader *read; /* It decides the result's type, which must not rest on a hash. */
    void *result;
} luc_document;

/* Skips the bytes of byte order marks, and the zeros of UTF-16, along with blanks. */
static bool is_xml(const luc_file *file)
{
    for (size_t at = 0; at < file->size_bytes; at++) {
        if (!strchr("\xEF\xBB\xBF\xFF\xFE \t\r\n", file->bytes[at]))
            return file->bytes[at] == '<';
    }
    return false;
}

bool luc_tiled_recognize(const luc_file *file)
{
    return luc_json_recognize(file) || is_xml(file);
}

static const luc_node *parse(luc_tiled_reader *reader, const luc_file *file, const char *path)
{
    if (luc_json_recognize(file))
        return luc_tiled_parse_json(reader, file, path);
    if (is_xml(file))
        return luc_tiled_parse_xml(reader, file, path);

    luc_error cause;
    if (luc_check_not_placeholder(file, &cause))
        luc_error_set(&cause, LUC_ERR_CORRUPT, "not a Tiled file: it starts with neither < nor {");
    luc_error_prefix(&cause, "%s", path);
    luc_tiled_adopt(reader, NULL, &cause);
    return NULL;
}

static const luc_node *load_tree(luc_tiled_reader *reader, const luc_node *referrer,
                                 const char *path)
{
    luc_file file;
    luc_error cause;
    if (!luc_file_open(reader->ctx, path, &file, &cause)) {
        luc_tiled_explain_missing(referrer ? &cause : NULL);
        luc_tiled_adopt(reader, referrer, &cause);
        return NULL;
    }
    const luc_node whole = {.path = path};
    const bool fits = luc_tiled_tally(reader, &whole, LUC_TALLY_FILE_BYTES, file.size_bytes);
    const luc_node *root = fits ? parse(reader, &file, path) : NULL;
    luc_file_close(reader->ctx, &file);
    return reader->failed ? NULL : root;
}

void luc_tiled_explain_missing(luc_error *err)
{
    if (err && err->code == LUC_ERR_NOT_FOUND && !*err->remedy)
        luc_error_suggest(err, "check the path, which starts at the file that names it");
}

static bool may_follow(luc_tiled_reader *reader, const luc_node *referrer, const char *path)
{
    int32_t depth = 0;
    for (const luc_reference *open = reader->reading; open; open = open->referrer, depth++) {
        if (strcmp(open->path, path) == 0)
            return luc_tiled_fail(reader, referrer, LUC_ERR_CORRUPT,
                                  "%s refers to itself, directly or through other files", path);
    }
    return depth < MAX_REFERENCE_DEPTH ||
           luc_tiled_fail(reader, referrer, LUC_ERR_LIMIT,
                          "the chain of files is over the limit of %d", MAX_REFERENCE_DEPTH);
}

void *luc_tiled_read_file(luc_tiled_reader *reader, const luc_node *referrer, const char *path,
                          const char *tag, luc_root_reader *read)
{
    const uint64_t key = luc_hash_bytes(LUC_HASH_START, path, strlen(path));
    luc_document *document = luc_table_get(&reader->documents, key);
    if (document && document->read == read)
        return document->result;
    if (reader->failed || !may_follow(reader, referrer, path))
        return NULL;

    const luc_reference reference = {reader->reading, path};
    reader->reading = &reference;
    const luc_node *root = load_tree(reader, referrer, path);
    if (root && !luc_node_is(root, tag)) {
        luc_tiled_fail(reader, root, LUC_ERR_UNSUPPORTED, "the file holds a %.40s, not a Tiled %s",
                       root->tag, tag);
        if (!referrer && (luc_node_is(root, "tileset") || luc_node_is(root, "template")))
            luc_tiled_suggest(reader, "open a map that uses it");
        else if (luc_node_is(root, "world"))
            luc_tiled_suggest(reader, "open one of its maps");
    }
    document = luc_tiled_alloc_scratch(reader, 1, sizeof *document);
    if (document)
        *document = (luc_document){read, read(reader, root)};
    const bool done = luc_tiled_put(reader, &reader->documents, key, document);
    reader->reading = reference.referrer;
    return done && document ? document->result : NULL;
}
