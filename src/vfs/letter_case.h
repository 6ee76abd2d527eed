/* Files made on Windows and macOS name each other in any letter case. */
#ifndef LUC_VFS_LETTER_CASE_H
#define LUC_VFS_LETTER_CASE_H

#include <limits.h>

#include <lucero/base.h>

/* Respells each part of a path that is not on the disk as the name that luc_name_is takes for it,
 * if there is one. Fails if there are several. */
bool luc_path_match_case(char path[PATH_MAX], luc_error *err);

#endif
