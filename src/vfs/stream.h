/* A file that is read a piece at a time, so that a long one takes little memory and no wait. */
#ifndef LUC_VFS_STREAM_H
#define LUC_VFS_STREAM_H

#include <lucero/base.h>

/* A zeroed one is closed. Any thread may read one that is open. */
typedef struct luc_stream {
    uint64_t size_bytes;
    bool is_on_disk;
    int descriptor;
    luc_file file;   /* Unless it is on the disk. */
    uint8_t *mapped; /* The same bytes, if they lie in an archive that is mapped. */
} luc_stream;

/* Opens what luc_file_open would. A game's own source still gives its file whole. */
bool luc_stream_open(luc_context *ctx, const char *path, luc_stream *stream, luc_error *err);
/* The same for a file on the disk, whatever the context's source is. */
bool luc_stream_open_on_disk(const char *path, luc_stream *stream, luc_error *err);
void luc_stream_close(luc_context *ctx, luc_stream *stream);

/* Returns how many bytes it read: fewer at the end, or if the file has shrunk or failed. */
size_t luc_stream_read(const luc_stream *stream, void *bytes, uint64_t offset, size_t size_bytes);

/* A place in a stream, for a library that reads as from a FILE. */
typedef struct luc_cursor {
    luc_stream stream; /* Borrowed. Its size may be made less. */
    uint64_t offset;
    uint8_t *buffer; /* Spares a system call for each small read. May be NULL. */
    size_t buffer_bytes, held_bytes;
    uint64_t held_offset;
} luc_cursor;

/* At the start of a file that is in memory. */
luc_cursor luc_cursor_over(const luc_file *file);
/* As fread, but it may give less than there is. */
size_t luc_cursor_read(luc_cursor *cursor, void *bytes, size_t size_bytes);
/* As fseek. */
int luc_cursor_seek(luc_cursor *cursor, int64_t offset, int whence);

#endif
