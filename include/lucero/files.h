/* A game's files: folders and Quake PAK archives, mounted one over another as a single tree.
 *
 * A name starts at the top of that tree, as in "gfx/hero.png". Letter case does not matter, and "\"
 * is the same as "/". No name, and no link on the disk, leads out of what was mounted. */
#ifndef LUCERO_FILES_H
#define LUCERO_FILES_H

#include <lucero/engine.h>

LUC_BEGIN_DECLS

typedef struct luc_files luc_files;

/* The game's files, with its mods. Every load in the engine's context reads from them. */
LUC_API luc_files *luc_engine_files(const luc_engine *engine);

/* Makes a tree with nothing mounted. */
LUC_API luc_files *luc_files_create(luc_context *ctx, luc_error *err);
/* Frees it, once all that was opened or loaded from it is closed. */
LUC_API void luc_files_destroy(luc_files *files);
/* Mounts a folder or an archive over all that is there: first the *.pak files at its top in name
 * order, then its other files. On failure the tree is as it was. */
LUC_API bool luc_files_mount(luc_files *files, const char *path, luc_error *err);
/* Mounts files of your own, which can be opened but not listed. They get names as they are given.
 */
LUC_API bool luc_files_mount_source(luc_files *files, const luc_file_source *source,
                                    const char *label, luc_error *err);
/* The tree as a source of files, for luc_context_desc. */
LUC_API luc_file_source luc_files_source(luc_files *files);

/* Opens a file in the last mount that has it. A file in an archive is not copied. */
LUC_API bool luc_files_open(luc_files *files, const char *name, luc_file *file, luc_error *err);
/* Closes a file that is open or zeroed, and zeroes it. */
LUC_API void luc_files_close(luc_files *files, luc_file *file);
/* Whether there is a file of that name. */
LUC_API bool luc_files_exists(luc_files *files, const char *name);

typedef struct luc_files_query {
    const char *folder; /* Default: the top. One that is not there is empty. */
    const char *ending; /* Such as ".png". Default: any. */
    bool is_deep;       /* Takes in the folders below it too. */
    LUC_RESERVED(4);
} luc_files_query;

/* The whole names of the files that match, each once, in an order that is the same on every
 * machine, and then NULL. It is one block, for luc_free. `query` and `count` may be NULL. */
LUC_API char **luc_files_list(luc_files *files, const luc_files_query *query, size_t *count,
                              luc_error *err);

/* The path or label of the mount that a name comes from; NULL if there is no such file. */
LUC_API const char *luc_files_origin(luc_files *files, const char *name);

LUC_END_DECLS

#endif
