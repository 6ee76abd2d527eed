/* Text as editors and spreadsheets save it. */
#ifndef LUC_FORMATS_TEXT_FILE_H
#define LUC_FORMATS_TEXT_FILE_H

#include <lucero/base.h>

#define LUC_MAX_TEXT_MIB 64

/* A terminated copy for luc_free, with UTF-16 that has a byte order mark made UTF-8. Any mark is
 * kept, and other bytes are not checked, except that none may be zero. */
char *luc_text_file_decode(luc_context *ctx, const uint8_t *bytes, size_t size_bytes,
                           size_t *text_bytes, luc_error *err);

/* The first byte that is not UTF-8 in a part of a terminated text, or NULL. */
const char *luc_text_find_broken(const char *start, const char *end);

/* The size of the line end at `text`: 0, 1, or 2 for CR LF. */
static inline size_t luc_line_end_bytes(const char *text)
{
    if (text[0] == '\r')
        return text[1] == '\n' ? 2 : 1;
    return text[0] == '\n';
}

#endif
