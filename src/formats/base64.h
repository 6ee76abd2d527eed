/* Base64, in which blanks and padding count for nothing. */
#ifndef LUC_FORMATS_BASE64_H
#define LUC_FORMATS_BASE64_H

#include <lucero/base.h>

/* Decodes up to the first character that does not belong, and returns where that is: at the
 * terminator if all is well. `bytes` needs three for every four characters, rounded up. */
const char *luc_base64_decode(uint8_t *bytes, size_t *size_bytes, const char *text);

#endif
