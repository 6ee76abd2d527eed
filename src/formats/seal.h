/* The sealed file, which holds a save or a snapshot: a kind, a version, the compressed contents and
 * a checksum. docs/formats.md has the layout. */
#ifndef LUC_FORMATS_SEAL_H
#define LUC_FORMATS_SEAL_H

#include "base/stash.h"

typedef enum luc_seal_kind {
    LUC_SEAL_SAVE,
    LUC_SEAL_SNAPSHOT
} luc_seal_kind;

/* The most that a file of that kind holds, unpacked. */
size_t luc_seal_limit_bytes(luc_seal_kind kind);

/* The caller frees what these give. The compressed bytes may differ between builds of zlib, so
 * compare contents and never files. */
bool luc_seal(luc_context *ctx, luc_seal_kind kind, luc_stashed contents, luc_stashed *sealed,
              luc_error *err);
/* The error is LUC_ERR_CORRUPT for damage, and LUC_ERR_UNSUPPORTED for a newer version. With NULL
 * for `contents`, it checks what it can without unpacking. */
bool luc_unseal(luc_context *ctx, luc_seal_kind kind, luc_stashed sealed, luc_stashed *contents,
                luc_error *err);

#endif
