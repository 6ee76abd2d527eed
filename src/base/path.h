/* Paths, as text. */
#ifndef LUC_BASE_PATH_H
#define LUC_BASE_PATH_H

#include <lucero/base.h>

/* The path of the file that `referrer` calls `name`, with "\" read as "/" and with "." and ".."
 * folded away where they can be. The caller frees it. */
char *luc_path_beside(luc_context *ctx, const char *referrer, const char *name, luc_error *err);

/* What follows the last "/", or all of a path that has none. */
const char *luc_path_last_part(const char *path);

#endif
