/* From a folder to an archive, and back. Each bad name goes to `report`, and fails the call. */
#ifndef LUC_VFS_PAK_TOOLS_H
#define LUC_VFS_PAK_TOOLS_H

#include <stdio.h>

#include "vfs/folder.h"
#include "vfs/pak.h"

/* Packs a folder. The bytes depend on its files' names and contents alone. An archive that is
 * already there is replaced in one step, or on failure is left as it was. */
bool luc_pak_create(luc_context *ctx, const char *archive_path, const char *folder_path,
                    const luc_logger *report, luc_error *err);

/* Packs some of a folder's files, from the current place in `output`, which messages call `path`.
 */
bool luc_pak_write(FILE *output, const char *path, luc_folder *folder, const char *const *names,
                   size_t count, const luc_logger *report, luc_error *err);

/* Writes every file that it safely can into a folder, which is made if need be. */
bool luc_pak_extract(const luc_pak *pak, const char *folder_path, const luc_logger *report,
                     luc_error *err);

#endif
