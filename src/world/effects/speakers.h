/* Sounds at places. One that is out of range only keeps time, and gets a voice when it is near. */
#ifndef LUC_WORLD_SPEAKERS_H
#define LUC_WORLD_SPEAKERS_H

#include "world/effects/anchor.h"

/* The most voices that sounds keep or come back to, so that others have room. */
#define LUC_SPEAKER_VOICES 32

typedef struct luc_speakers {
    struct luc_speaker_state *items; /* By id. */
    size_t count, capacity;
    uint32_t last_id;
} luc_speakers;

void luc_speakers_update(luc_world *world);
void luc_speakers_free(luc_world *world);

#endif
