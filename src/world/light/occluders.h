/* The boxes that may come between a lamp and some spots. */
#ifndef LUC_WORLD_OCCLUDERS_H
#define LUC_WORLD_OCCLUDERS_H

#include "world/light/lamps.h"

enum {
    LUC_MAX_OCCLUDERS = 128,                     /* Once they are joined. More cast no shadow. */
    LUC_LAMP_HALF_WIDTH = LUC_SPOT_CELL * 3 / 8, /* It makes the edges of shadows soft. */
    LUC_OCCLUDER_REACH = 64 * LUC_SPOT_CELL,     /* Boxes are cut off this far from the lamp. */
    LUC_THINNEST_BLOCK = LUC_SPOT_CELL / 4,      /* A thinner one is a floor. */
    LUC_OCCLUDER_CHUNKS = 8, /* Along each side of the store, which wraps round. */
    LUC_CHUNK_OCCLUDERS = 48
};

/* They are measured from the lamp. */
typedef struct luc_occluders {
    luc_spot_box boxes[LUC_MAX_OCCLUDERS];
    size_t count;
} luc_occluders;

/* `targets` is round the spots, and is measured from the lamp too. */
void luc_occluders_gather(luc_occluders *found, const luc_world *world, const luc_lamp *lamp,
                          luc_spot_box targets);

/* A solid entity that casts a shadow. */
typedef struct luc_opaque_solid {
    luc_spot_box box;
    uint32_t index;
    uint64_t print; /* Of its box, if it is in a store. */
} luc_opaque_solid;

typedef struct luc_solid_range {
    const luc_opaque_solid *first, *end;
} luc_solid_range;

/* A joined box of the map, from its chunk's corner. */
typedef struct luc_kept_box {
    int16_t low[3], high[3];
    int16_t foot; /* Where its top block stands on the others. */
} luc_kept_box;

/* What drawing keeps, so that it need not gather for every patch. */
typedef struct luc_occluder_store {
    struct luc_occluder_chunk {
        luc_point place;
        uint32_t version;
        bool is_known, is_whole; /* The latter if `boxes` could hold all that there is. */
        uint16_t count;
        luc_kept_box boxes[LUC_CHUNK_OCCLUDERS];
    } chunks[LUC_OCCLUDER_CHUNKS][LUC_OCCLUDER_CHUNKS];
    luc_opaque_solid *solids; /* Near the lamps of this frame. */
    size_t solid_count, solid_capacity;
} luc_occluder_store;

/* Lists the solids that may overlap a box, in place of those that the store had. */
bool luc_occluders_list_solids(luc_occluder_store *store, const luc_world *world, luc_spot_box box);
/* The listed solids from the first that may cast a shadow from a lamp to the last. */
luc_solid_range luc_occluders_near(const luc_occluder_store *store, const luc_lamp *lamp);
/* Changes with those of them that may shade a box. */
uint64_t luc_occluders_fingerprint(luc_solid_range solids, const luc_lamp *lamp,
                                   const luc_spot_box *box);
/* As luc_occluders_gather, from the store. Boxes may be joined in other ways. */
void luc_occluders_recall(luc_occluders *found, luc_occluder_store *store, const luc_world *world,
                          const luc_lamp *lamp, luc_spot_box targets);

#endif
