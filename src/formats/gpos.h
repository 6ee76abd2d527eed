/* Kerning from an OpenType GPOS table. FreeType reads only the older table, which many fonts lack.
 */
#ifndef LUC_FORMATS_GPOS_H
#define LUC_FORMATS_GPOS_H

#include <lucero/base.h>

#define LUC_GPOS_MAX_STEPS (1 << 24)

typedef struct luc_gpos {
    const uint8_t *bytes;
    size_t size_bytes;
    uint32_t steps; /* Counts work, so that a damaged table cannot take long. Starts at 0. */
} luc_gpos;

/* One of the glyphs that may come second in a pair. */
typedef struct luc_gpos_partner {
    uint32_t glyph;
    int32_t shift; /* In font units. */
    bool is_settled;
} luc_gpos_partner;

/* Sets each partner's shift after the glyph `first`, in a script such as "latn". Returns false if
 * the table does not kern that script. Any bytes are safe to read. */
bool luc_gpos_kern(luc_gpos *table, const char *script, uint32_t first, luc_gpos_partner *partners,
                   size_t partner_count);

#endif
