/* Hashing and printing, with no printf. */
#ifndef REPORT_H
#define REPORT_H

#include "board.h"

#define REPORT_HASH_START 0x811C9DC5U

/* Adds pixels or samples by value, so that the byte order does not matter. */
static inline uint32_t report_hash(uint32_t hash, const uint16_t *words, size_t count)
{
    for (size_t index = 0; index < count; index++)
        hash = ((hash << 5 | hash >> 27) ^ words[index]) * 0x01000193U;
    return hash;
}

static inline void report_number(const char *label, uint32_t number, uint32_t base)
{
    char text[] = "4294967295\n";
    char *first = text + sizeof text - 2;
    do {
        *--first = "0123456789abcdef"[number % base];
        number /= base;
    } while (number > 0);
    board_print(label);
    board_print(first);
}

/* Returns false. */
static inline bool report_error(const luc_error *err)
{
    board_print(err->message);
    board_print("\n");
    return false;
}

#endif
