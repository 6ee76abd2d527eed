#include "formats/freetype.h"

#include <dlfcn.h>
#include <string.h>

#include "base/context.h"
#include "base/numbers.h"
#include "base/utf8.h"

enum {
    MAX_ALLOCATED_BYTES = 256 << 20
};

/* Comes before each of FreeType's allocations. */
typedef struct luc_freetype_block {
    _Alignas(max_align_t) struct luc_freetype_block *next;
    struct luc_freetype_block **link; /* What points to it. */
    size_t size_bytes;
} block_header;

#define FUNCTION_ROW(name) {#name, offsetof(luc_freetype, name)},

static bool find_functions(luc_freetype *self, void *library, luc_error *err)
{
    static const struct {
        const char *name;
        size_t offset;
    } functions[] = {LUC_FREETYPE_FUNCTIONS(FUNCTION_ROW)};

    for (size_t index = 0; index < LUC_COUNT_OF(functions); index++) {
        void *const address = library ? dlsym(library, functions[index].name) : NULL;
        if (!address) {
            luc_error_set(err, LUC_ERR_UNSUPPORTED, "this font needs FreeType: %s", dlerror());
            luc_error_suggest(err, "run: sudo apt install libfreetype6");
            return false;
        }
        /* POSIX gives function pointers the representation of a void pointer. */
        memcpy((char *)self + functions[index].offset, &address, sizeof address);
    }
    return true;
}

static void *allocate(FT_Memory memory, long size_bytes)
{
    luc_freetype *self = memory->user;
    if ((size_t)size_bytes > MAX_ALLOCATED_BYTES - self->allocated_bytes)
        longjmp(self->escape, LUC_ERR_LIMIT);
    block_header *header = luc_alloc(self->ctx, 1, sizeof *header + (size_t)size_bytes, NULL);
    if (!header)
        longjmp(self->escape, LUC_ERR_MEMORY);

    *header = (block_header){self->blocks, &self->blocks, (size_t)size_bytes};
    if (header->next)
        header->next->link = &header->next;
    self->blocks = header;
    self->allocated_bytes += header->size_bytes;
    return header + 1;
}

static void release(FT_Memory memory, void *block)
{
    luc_freetype *self = memory->user;
    if (!block)
        return;
    block_header *header = (block_header *)block - 1;
    *header->link = header->next;
    if (header->next)
        header->next->link = header->link;
    self->allocated_bytes -= header->size_bytes;
    luc_free(self->ctx, header);
}

static void *resize(FT_Memory memory, long old_bytes, long new_bytes, void *block)
{
    (void)old_bytes;
    void *moved = allocate(memory, new_bytes);
    if (block)
        memcpy(moved, block,
               luc_min_size(((block_header *)block)[-1].size_bytes, (size_t)new_bytes));
    release(memory, block);
    return moved;
}

void *luc_freetype_scratch(luc_freetype *self, size_t size_bytes)
{
    return memset(allocate(&self->memory, (long)size_bytes), 0, size_bytes);
}

/* Most builds of FreeType leave their messages out, but its header has them. */
static const char *describe(FT_Error result)
{
    static const struct {
        FT_Error code;
        const char *text;
    } errors[] = {
#undef FTERRORS_H_
#define FT_ERRORDEF(name, code, text) {code, text},
#include FT_ERRORS_H
    };
    for (size_t index = 0; index < LUC_COUNT_OF(errors); index++) {
        if (errors[index].code == result)
            return errors[index].text;
    }
    return "unknown error";
}

bool luc_freetype_check(FT_Error result, luc_error *err)
{
    if (!result)
        return true;
    luc_error_set(err, LUC_ERR_CORRUPT, "FreeType cannot read the font: %s", describe(result));
    return luc_error_suggest(err, "get a new copy of the file, or save it again in a font editor");
}

/* A BDF file is text. An editor may add a byte order mark or drop the last line end, and FreeType
 * takes neither. */
static luc_file tidy_text(luc_freetype *self, luc_file file)
{
    const size_t skipped = luc_utf8_bom_bytes(file.bytes, file.size_bytes);
    file = (luc_file){file.bytes + skipped, file.size_bytes - skipped};
    if (file.size_bytes == 0 || file.bytes[0] != 'S' || file.bytes[file.size_bytes - 1] == '\n')
        return file;
    uint8_t *copy = luc_freetype_scratch(self, file.size_bytes + 1);
    memcpy(copy, file.bytes, file.size_bytes);
    copy[file.size_bytes] = '\n';
    return (luc_file){copy, file.size_bytes + 1};
}

static bool open_face(luc_freetype *self, const luc_file *file, luc_error *err)
{
    FT_Library library = NULL;
    if (!luc_freetype_check(self->FT_New_Library(&self->memory, &library), err))
        return false;
    self->FT_Add_Default_Modules(library);

    const luc_file tidy = tidy_text(self, *file);
    const FT_Error result =
        self->FT_New_Memory_Face(library, tidy.bytes, (FT_Long)tidy.size_bytes, 0, &self->face);
    if (!result)
        luc_freetype_choose_encoding(self);
    return luc_freetype_check(result, err);
}

static bool run_guarded(luc_freetype *self, const luc_file *file, luc_freetype_work *work,
                        void *user, luc_error *err)
{
    switch (setjmp(self->escape)) {
    case LUC_OK:
        return open_face(self, file, err) && work(self, user, err);
    case LUC_ERR_LIMIT:
        return luc_error_set(err, LUC_ERR_LIMIT, "reading the font would take over %d MiB",
                             MAX_ALLOCATED_BYTES >> 20);
    default:
        return luc_error_set(err, LUC_ERR_MEMORY, "out of memory while reading the font");
    }
}

bool luc_freetype_run(luc_context *ctx, const luc_file *file, luc_freetype_work *work, void *user,
                      luc_error *err)
{
    luc_freetype self = {.ctx = ctx, .memory = {&self, allocate, release, resize}};
    void *library = NULL;
    if (luc_linked_freetype)
        luc_linked_freetype(&self);
    else
        library = dlopen("libfreetype.so.6", RTLD_LAZY | RTLD_LOCAL);
    const bool succeeded = (luc_linked_freetype || find_functions(&self, library, err)) &&
                           run_guarded(&self, file, work, user, err);

    /* FreeType holds nothing but this memory, so freeing it closes everything. */
    for (block_header *header = self.blocks, *next = NULL; header; header = next) {
        next = header->next;
        luc_free(ctx, header);
    }
    if (library)
        dlclose(library);
    return succeeded;
}
