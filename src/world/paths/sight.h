/* What lines of sight and the fog of war share. */
#ifndef LUC_WORLD_SIGHT_H
#define LUC_WORLD_SIGHT_H

#include "world/paths/fog.h"
#include "world/world.h"

/* In sight.c */
luc_vector luc_record_eye(const luc_world *world, const luc_record *record);

/* Opaque solids, by their indexes. They are in the roster's `nearby`, until the next search. */
typedef struct luc_screens {
    const uint32_t *items;
    size_t count;
} luc_screens;

/* Those that overlap a box, apart from two that may be NULL. */
luc_screens luc_screens_find(const luc_world *world, luc_box box, const luc_record *except,
                             const luc_record *also_except);
bool luc_screens_hide(const luc_world *world, luc_screens screens, luc_vector from, luc_vector to);

/* In field_of_view.c */
typedef enum luc_glimpse {
    LUC_GLIMPSE_NONE,
    LUC_GLIMPSE_EDGE, /* Only the thin wall that hides the rest of the cell. */
    LUC_GLIMPSE_WHOLE
} luc_glimpse;

/* An outlook's square has this many cells on each side of the middle one. */
static inline int32_t luc_outlook_reach(const luc_outlook *outlook)
{
    return luc_cell_of(outlook->radius);
}

luc_outlook luc_outlook_of(const luc_world *world, const luc_record *record, luc_fixed radius);
/* Allocates a luc_glimpse for each cell of the square, row by row. */
uint8_t *luc_outlook_survey(const luc_world *world, const luc_record *record,
                            const luc_outlook *outlook, luc_error *err);

#endif
