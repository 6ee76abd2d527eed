/* The state of the fog of war. */
#ifndef LUC_WORLD_FOG_H
#define LUC_WORLD_FOG_H

#include <lucero/sight.h>

#include "base/table.h"

/* All that decides which cells an entity sees. They are worked out again when it changes. */
typedef struct luc_outlook {
    luc_point cell;
    luc_fixed feet_z, eye_z, radius;
    uint32_t terrain_version;
    uint64_t screens; /* A checksum of the opaque solids in range. */
} luc_outlook;

typedef struct luc_viewer {
    luc_entity entity;
    luc_fixed radius;
    luc_outlook outlook;
    uint8_t *seen; /* A luc_glimpse for each cell of the outlook's square; NULL before any look. */
} luc_viewer;

/* A zeroed one is switched off. */
typedef struct luc_fog_state {
    bool is_on;
    uint32_t version;  /* Grows whenever luc_world_fog_at may have another answer. */
    uint32_t looks;    /* How many times a viewer's cells have been worked out. */
    luc_table patches; /* Of 16x16 cells, where any has been seen. */
    luc_viewer *viewers;
    size_t viewer_count, viewer_capacity;
} luc_fog_state;

bool luc_fog_update(luc_world *world, luc_error *err);
void luc_fog_free(luc_world *world);

#endif
