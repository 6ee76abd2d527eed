/* A mixer in a snapshot. */
#ifndef LUC_PLAYBACK_KEEPING_H
#define LUC_PLAYBACK_KEEPING_H

#include <lucero/stash.h>

#include "mixer/mixer.h"

/* The player's volumes stay as they are, and a voice whose sound is no resource is left out.
 * Loading sets `goes_on` for each slot whose voice is the same one, at the same moment. */
void luc_mixer_keep(luc_mixer *mixer, bool goes_on[LUC_MIXER_SLOTS], luc_stash *stash);

#endif
