/* Quake's PAK archives: a header, the files' bytes as they are, and a directory. */
#ifndef LUC_VFS_PAK_H
#define LUC_VFS_PAK_H

#include "vfs/name.h"

#define LUC_PAK_MAGIC "PACK"

enum {
    LUC_PAK_HEADER_BYTES = 12, /* The magic, then the directory's offset and size. */
    LUC_PAK_ENTRY_BYTES = 64,  /* The name's field, then the file's offset and size. */
    LUC_PAK_FIELD_BYTES = 56,
    LUC_PAK_MAX_NAME_BYTES = 55 /* Other readers count on a terminator. */
};

/* In one archive, and in all those of a tree together. */
#define LUC_MAX_PAK_ENTRIES (1 << 20)

typedef struct luc_pak_entry {
    const char *name; /* Clean, if the entry is safe; else as it is stored. */
    const uint8_t *bytes;
    uint32_t size_bytes;
    bool is_safe;   /* The name is that of a file inside the archive's tree. */
    bool is_hidden; /* An earlier entry has the same name, and as in Quake that one counts. */
} luc_pak_entry;

typedef struct luc_pak {
    luc_context *ctx;
    luc_pak_entry *entries; /* In the directory's order. */
    size_t count;
    char *names;
    luc_name_index index; /* Of the safe entries. */
    luc_file whole;       /* The archive's bytes. */
    luc_file mapping;     /* Of the file that those are in. */
    void *copy;           /* Of the whole file, in place of a mapping. */
} luc_pak;

/* Whether a path on the disk is named as an archive is, or its file starts as one. */
bool luc_pak_recognize(const char *path);

/* Maps an archive on the disk, and checks its whole directory. The error starts with the path. */
luc_pak *luc_pak_open(luc_context *ctx, const char *path, luc_error *err);
/* The same for one that is a part of its file. */
luc_pak *luc_pak_open_part(luc_context *ctx, const char *path, size_t offset, size_t most_bytes,
                           luc_error *err);
/* The same as the first, but it is read into memory. */
luc_pak *luc_pak_copy(luc_context *ctx, const char *path, luc_error *err);
/* The same for bytes that outlive it. The error names no place. */
luc_pak *luc_pak_read(luc_context *ctx, const uint8_t *bytes, size_t size_bytes, luc_error *err);
void luc_pak_close(luc_pak *pak);

/* Fails, with the name and the reason, for an entry that is not safe. */
bool luc_pak_check_entry(const luc_pak_entry *entry, luc_error *err);

/* The entry of a clean name, or NULL. */
const luc_pak_entry *luc_pak_find(const luc_pak *pak, const char *name, uint64_t *steps);

#endif
