/* What the standard natives share, mostly for text. Each returns false or NULL after raising an
 * error. */
#ifndef LUC_BASIC_LIBRARY_TEXT_CALL_H
#define LUC_BASIC_LIBRARY_TEXT_CALL_H

#include <lucero/native.h>

#include "basic/text.h"

/* Charges for bytes that were copied or scanned in bulk. */
LUC_INLINE bool luc_charge_bytes(luc_basic *vm, uint64_t size_bytes)
{
    return size_bytes < LUC_BYTES_PER_INSTRUCTION ||
           luc_basic_charge(vm, size_bytes / LUC_BYTES_PER_INSTRUCTION);
}

/* Charges for bytes that were decoded a character at a time. */
LUC_INLINE bool luc_charge_decoding(luc_basic *vm, uint64_t size_bytes)
{
    return luc_charge_bytes(vm, size_bytes * 8);
}

/* Checks an argument, whose `role` reads like "Mid's start". */
LUC_INLINE bool luc_check_at_least(luc_basic *vm, const char *role, int32_t number, int32_t least)
{
    return LUC_LIKELY(number >= least) ||
           luc_basic_raise(vm, LUC_FAULT_ARGUMENT, "%s is %d, but must be %d or more", role,
                           (int)number, (int)least);
}

/* Makes a string the result, unless it is NULL. */
LUC_INLINE bool luc_return_text(luc_call *call, const luc_text *text)
{
    if (text)
        call->result = luc_box_text(text);
    return text != NULL;
}

/* The same for an array. */
LUC_INLINE bool luc_return_array(luc_call *call, const luc_array *array)
{
    if (array)
        call->result = luc_box_array(array);
    return array != NULL;
}

/* Makes the result a string of any size, charges for it, and returns its bytes to be filled. */
char *luc_return_new_text(luc_call *call, uint64_t size_bytes, uint64_t length);

/* Some of a string's bytes, from one character's start to another's. */
typedef struct luc_stretch {
    const char *start, *end;
} luc_stretch;

LUC_INLINE size_t luc_stretch_bytes(luc_stretch stretch)
{
    return (size_t)(stretch.end - stretch.start);
}

LUC_INLINE luc_stretch luc_stretch_of(const luc_text *text)
{
    return (luc_stretch){text->bytes, text->bytes + text->size_bytes};
}

/* Where a character starts; `index` is at most the length. */
LUC_INLINE const char *luc_character_at(luc_basic *vm, const luc_text *text, uint32_t index)
{
    return text->bytes + (luc_text_is_ascii(text) ? index : luc_text_offset(vm, text, index));
}

/* The number of characters in a stretch of `text`. */
LUC_INLINE uint32_t luc_stretch_length(const luc_text *text, luc_stretch stretch)
{
    const size_t size_bytes = luc_stretch_bytes(stretch);
    return (uint32_t)(luc_text_is_ascii(text) ? size_bytes
                                              : luc_text_count(stretch.start, size_bytes));
}

/* A stretch of `text` as a string. */
luc_text *luc_stretch_text(luc_basic *vm, luc_text *text, luc_stretch stretch);

/* Copies a stretch, and returns the end of the copy. */
LUC_INLINE char *luc_stretch_copy(char *bytes, luc_stretch stretch)
{
    const size_t size_bytes = luc_stretch_bytes(stretch);
    if (size_bytes == 1)
        *bytes = *stretch.start;
    else
        memcpy(bytes, stretch.start, size_bytes);
    return bytes + size_bytes;
}

#endif
