/* macOS may store an accented letter as the plain one and a combining mark, and nobody types it so.
 */
#ifndef LUC_VFS_ACCENTS_H
#define LUC_VFS_ACCENTS_H

#include <stdint.h>

/* The one character that Unicode has for a small letter and the mark after it, or 0. It knows
 * Latin, Greek, Cyrillic, kana and Hangul. */
uint32_t luc_join_accent(uint32_t letter, uint32_t mark);

#endif
