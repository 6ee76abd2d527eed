/* The colours that a terminal has. */
#ifndef LUC_PLATFORM_TERM_PALETTE_H
#define LUC_PLATFORM_TERM_PALETTE_H

#include <lucero/base.h>

/* Whether the environment says that the terminal takes 24-bit colours. */
bool luc_term_declares_true_colour(void);

/* The nearest of the 256 colours to 0xRRGGBB. It is none of the first 16, which themes change. */
uint32_t luc_term_nearest_colour(uint32_t rgb);

#endif
