/* Formatting messages. A microcontroller's vsnprintf tends to bring in malloc, and to lack %zu, so
 * a freestanding build has its own. */
#ifndef LUC_BASE_FORMAT_H
#define LUC_BASE_FORMAT_H

#include <stdarg.h>

#include <lucero/base.h>

/* As vsnprintf; in a freestanding build, as luc_format_plainly. `size_bytes` is not 0. */
__attribute__((format(printf, 3, 0))) void luc_format_list(char *text, size_t size_bytes,
                                                           const char *format, va_list arguments);
/* The same, as snprintf. */
void luc_format(char *text, size_t size_bytes, const char *format, ...) LUC_PRINTF(3);

/* It knows %d, %i, %u, %x, %c, %s, %.*s and %%, the sizes l, ll and z, and a number's width, as in
 * %08x. From any other conversion on, the format is copied as it stands. */
void luc_format_plainly(char *text, size_t size_bytes, const char *format, va_list arguments);

#endif
