/* Sealed files on the disk. Each error names its file. */
#ifndef LUC_ENGINE_SAVES_SEALED_FILE_H
#define LUC_ENGINE_SAVES_SEALED_FILE_H

#include "formats/seal.h"

#define LUC_PREVIOUS_SUFFIX ".previous"

/* Gives the caller, whose error may be NULL, one that had to be looked at first. Returns false. */
static inline bool luc_error_pass_on(luc_error *err, const luc_error *fault)
{
    if (err)
        *err = *fault;
    return false;
}

/* As luc_unseal. The error is LUC_ERR_NOT_FOUND if there is no such file. */
bool luc_sealed_file_read(luc_context *ctx, luc_seal_kind kind, const char *path,
                          luc_stashed *contents, luc_error *err);
/* For a path that the user gave. It keeps no previous file. */
bool luc_sealed_file_write(luc_context *ctx, luc_seal_kind kind, const char *path,
                           luc_stashed contents, luc_error *err);

/* A file of the player's, with the one before it as PATH.previous. Wherever a change is cut short,
 * reading gives the old contents or the new. A damaged file that is in a change's way is renamed
 * PATH.damaged-N with a warning, and one of a newer version makes the change fail. */

/* It takes the previous file if the current one is missing or damaged. `fault`, which cannot be
 * NULL, then says which, even though the call succeeds. */
bool luc_kept_file_read(luc_context *ctx, luc_seal_kind kind, const char *path,
                        luc_stashed *contents, luc_error *fault);
bool luc_kept_file_exists(const char *path);
bool luc_kept_file_write(luc_context *ctx, luc_seal_kind kind, const char *path,
                         luc_stashed contents, luc_error *err);
/* Removing what is not there succeeds. */
bool luc_kept_file_remove(luc_context *ctx, luc_seal_kind kind, const char *path, luc_error *err);
/* Renames both files PATH.`word`-N, whatever is in them. `aside`, of PATH_MAX bytes, gets the
 * later one's new path. */
bool luc_kept_file_set_aside(const char *path, const char *word, char *aside, luc_error *err);

#endif
