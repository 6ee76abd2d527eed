/* Writing the player's files so that a crash, a full disk or a power cut loses nothing. */
#ifndef LUC_VFS_REPLACE_H
#define LUC_VFS_REPLACE_H

#include <lucero/base.h>

/* Makes the missing folders on the way to a file, for their owner alone. */
bool luc_make_folders_for(const char *path, luc_error *err);

/* At every moment the file holds all of its old bytes or all of the new. It keeps its permissions,
 * and a link to it stays a link. One that is read-only is refused. */
bool luc_file_replace(const char *path, const void *bytes, size_t size_bytes, luc_error *err);

/* The steps of that, which leave the cause of a failure in errno. The first writes all the bytes
 * and syncs them, and closes the file whatever happens. */
bool luc_file_fill_and_close(int descriptor, const void *bytes, size_t size_bytes);
/* A descriptor of the folder that a file is in, or -1. Syncing it makes a rename last. */
int luc_folder_open_for(const char *path);

#endif
