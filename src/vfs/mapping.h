/* A file on the disk as read-only memory, which is read only where it is looked at. */
#ifndef LUC_VFS_MAPPING_H
#define LUC_VFS_MAPPING_H

#include <lucero/base.h>

/* The file may have up to 4 GiB. The error starts with the path. */
bool luc_file_map(luc_file *file, const char *path, luc_error *err);

/* Unmaps a file that is mapped or zeroed, and zeroes it. */
void luc_file_unmap(luc_file *file);

/* Gives back the memory of what has been looked at so far. It is read again if need be. */
void luc_file_forget_pages(const luc_file *file);
/* These go round the use of a part of a mapped file, so that only that part takes memory, and only
 * meanwhile. They do nothing for bytes that lie elsewhere. */
void luc_file_begin_part(const luc_file *file, const luc_file *part);
void luc_file_end_part(const luc_file *file, const luc_file *part);

#endif
