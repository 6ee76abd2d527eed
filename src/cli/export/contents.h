/* Choosing which of a folder's files an exported game takes along. */
#ifndef LUC_CLI_EXPORT_CONTENTS_H
#define LUC_CLI_EXPORT_CONTENTS_H

#include "base/arena.h"
#include "vfs/folder.h"
#include "vfs/problems.h"

typedef struct cli_names {
    const char **items;
    size_t count, capacity;
} cli_names;

/* Set `folder` and `problems.report`, and leave the rest zero. */
typedef struct cli_contents {
    luc_folder *folder;
    luc_problems problems;
    cli_names taken;
    cli_names left_out; /* Those that the user may miss. */
    luc_arena texts;
    bool is_partial; /* Only a script, and what that names. */
} cli_contents;

/* `script` is NULL unless the game was given as that one file. */
bool cli_contents_choose(cli_contents *contents, const char *script, luc_error *err);
void cli_contents_free(cli_contents *contents);

/* Whether a file on the disk is compiled code, which an exported game is too. */
bool cli_is_compiled(const char *path);

#endif
