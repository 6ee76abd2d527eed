/* The game that is to be exported: a folder, a script, an archive, or an exported game. */
#ifndef LUC_CLI_EXPORT_SOURCE_H
#define LUC_CLI_EXPORT_SOURCE_H

#include "cli/export/contents.h"
#include "formats/bundle.h"
#include "vfs/pak.h"

/* It has an archive, which is copied as it is, or else the contents of a folder. */
typedef struct cli_source {
    const char *path;
    luc_bundle_label label;
    luc_pak *pak;
    cli_contents contents;
} cli_source;

/* Close it even if this fails. */
bool cli_source_open(luc_context *ctx, cli_source *source, const char *path, luc_error *err);
void cli_source_close(cli_source *source);

/* Writes its archive from the current place in `output`, which messages call `path`. */
bool cli_source_pack(const cli_source *source, FILE *output, const char *path, luc_error *err);

/* Whether a file that exists, given by its real path, is the game or a part of it. */
bool cli_source_owns(const cli_source *source, const char *real_path);

#endif
