/* Whole files, from the context's file source or the disk. */
#ifndef LUC_VFS_FILE_H
#define LUC_VFS_FILE_H

#include <fcntl.h>
#include <stdio.h>

#include <lucero/base.h>

#define LUC_MAX_FILE_BYTES (512 * 1024 * 1024)
/* Without O_NONBLOCK, opening a named pipe would wait for a writer. */
#define LUC_DISK_READ_FLAGS (O_RDONLY | O_CLOEXEC | O_NONBLOCK)

/* Opens a file; on the disk, in any letter case. The error names the path. */
bool luc_file_open(luc_context *ctx, const char *path, luc_file *file, luc_error *err);

/* Fails for a file that is too large to be opened whole. */
bool luc_file_check_size(const char *path, uint64_t size_bytes, luc_error *err);

/* Closes a file that is open or zeroed, and zeroes it. */
void luc_file_close(luc_context *ctx, luc_file *file);

/* Reads a file on the disk, whatever the context's source is. Free its token with luc_free. */
bool luc_disk_read(luc_context *ctx, const char *path, luc_file *file, luc_error *err);

/* The same, as a source. */
luc_file_source luc_disk_source(luc_context *ctx);
bool luc_is_disk_source(const luc_file_source *source);

/* Opens a file on the disk, in any letter case. Gives its descriptor, or -1. */
int luc_disk_open(const char *path, luc_error *err);

/* The size of an open file. Fails unless it is a plain one. */
bool luc_disk_measure(int descriptor, const char *path, uint64_t *size_bytes, luc_error *err);

/* Turns errno into "PATH: cannot VERB: cause". Returns false. */
bool luc_disk_fail(const char *path, const char *verb, luc_error *err);

/* Writes all the bytes, or leaves the cause in errno. */
bool luc_disk_write(int descriptor, const void *bytes, size_t size_bytes);

/* Creates or empties a file on the disk. */
FILE *luc_output_open(const char *path, luc_error *err);

/* Closes it, and fails if any write to it did. */
bool luc_output_close(FILE *output, const char *path, luc_error *err);

#endif
