/* The functions of libtheora that are used. */
#ifndef LUC_FORMATS_VIDEO_THEORA_LIBRARY_H
#define LUC_FORMATS_VIDEO_THEORA_LIBRARY_H

#include <theora/theoradec.h>

#define LUC_THEORA_FUNCTIONS(F) \
    F(th_comment_clear)         \
    F(th_comment_init)          \
    F(th_decode_alloc)          \
    F(th_decode_free)           \
    F(th_decode_headerin)       \
    F(th_decode_packetin)       \
    F(th_decode_ycbcr_out)      \
    F(th_info_clear)            \
    F(th_info_init)             \
    F(th_setup_free)

#define LUC_THEORA_POINTER(name) __typeof__(name) *(name);

typedef struct luc_theora_library {
    LUC_THEORA_FUNCTIONS(LUC_THEORA_POINTER)
} luc_theora_library;

/* Fills in the functions. Only a program that has libtheora linked in has this. */
void luc_linked_theora(luc_theora_library *library) __attribute__((weak));

#endif
