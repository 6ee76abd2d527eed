/* Lights as they shine: where they are, and what reaches a spot. */
#ifndef LUC_WORLD_LAMPS_H
#define LUC_WORLD_LAMPS_H

#include "raster/light_map.h"
#include "world/world.h"

/* Light measures in 256ths of a cell, so that products of its distances fit in 32 bits. */
enum {
    LUC_SPOT_BITS = 8,
    LUC_SPOT_CELL = 1 << LUC_SPOT_BITS,
    LUC_LAMP_CHUNK_BITS = 4,
    LUC_LAMP_CHUNKS = 8 /* Along each side of the finder, which wraps round. */
};

typedef struct luc_spot {
    int32_t x, y, z;
} luc_spot;

typedef struct luc_spot_box {
    luc_spot low, high;
} luc_spot_box;

static inline int32_t luc_spot_length(luc_fixed length)
{
    return length >> (16 - LUC_SPOT_BITS);
}

/* From the side, all light is halfway through the blocks. */
static inline luc_spot luc_spot_of(const luc_world *world, luc_vector position)
{
    return (luc_spot){luc_spot_length(position.x), luc_spot_length(position.y),
                      world->info.view == LUC_VIEW_SIDE ? LUC_SPOT_CELL / 2
                                                        : luc_spot_length(position.z)};
}

/* `box` is from a cell's corner. */
static inline luc_spot_box luc_spot_box_of(luc_box box, luc_point cell)
{
    const int32_t x = cell.x * LUC_SPOT_CELL, y = cell.y * LUC_SPOT_CELL;
    return (luc_spot_box){{x + luc_spot_length(box.low.x), y + luc_spot_length(box.low.y),
                           luc_spot_length(box.low.z)},
                          {x + luc_spot_length(box.high.x), y + luc_spot_length(box.high.y),
                           luc_spot_length(box.high.z)}};
}

static inline luc_spot_box luc_spot_box_union(luc_spot_box a, luc_spot_box b)
{
    return (luc_spot_box){
        {luc_min(a.low.x, b.low.x), luc_min(a.low.y, b.low.y), luc_min(a.low.z, b.low.z)},
        {luc_max(a.high.x, b.high.x), luc_max(a.high.y, b.high.y), luc_max(a.high.z, b.high.z)},
    };
}

static inline bool luc_spot_box_holds(const luc_spot_box *box, luc_spot spot)
{
    return spot.x >= box->low.x && spot.x < box->high.x && spot.y >= box->low.y &&
           spot.y < box->high.y && spot.z >= box->low.z && spot.z < box->high.z;
}

typedef struct luc_lamp {
    luc_spot at;
    int32_t radius;
    luc_color color;
    luc_fixed flicker;
    uint32_t seed;    /* Of its flicker. */
    uint32_t carrier; /* The index of its entity, which casts no shadow from it; or 0. */
} luc_lamp;

/* Whether any of a box may be within a lamp's radius. */
static inline bool luc_lamp_reaches(const luc_lamp *lamp, const luc_spot_box *box)
{
    const int32_t x = luc_max(luc_max(box->low.x - lamp->at.x, lamp->at.x - box->high.x), 0);
    const int32_t y = luc_max(luc_max(box->low.y - lamp->at.y, lamp->at.y - box->high.y), 0);
    return x < lamp->radius && y < lamp->radius && x * x + y * y < lamp->radius * lamp->radius;
}

/* Which cells have a tile that gives light, for the chunks of the map that were last asked for. */
typedef struct luc_lamp_finder {
    struct luc_lamp_chunk {
        luc_point place;
        uint32_t version;
        bool is_known, has_lamps;
        uint16_t rows[1 << LUC_LAMP_CHUNK_BITS];
    } chunks[LUC_LAMP_CHUNKS][LUC_LAMP_CHUNKS];
} luc_lamp_finder;

typedef struct luc_lamp_visitor {
    void (*visit)(struct luc_lamp_visitor *visitor, const luc_lamp *lamp);
} luc_lamp_visitor;

/* In lamps.c */
/* Visits the lamps of entities and tiles that reach a box. */
void luc_lamps_visit(const luc_world *world, luc_spot_box box, luc_lamp_visitor *visitor);
/* A lamp's colour in this tick, with its flicker. */
luc_color luc_lamp_color_now(const luc_world *world, const luc_lamp *lamp);
/* Whether a spot is inside an opaque block of the map; if so, which. `block` may be NULL. */
bool luc_spot_is_walled(const luc_world *world, luc_spot spot, luc_spot_box *block);

/* In shadows.c */
/* How strongly a lamp shines on a spot, from 0 to 255. A game's course may depend on it. */
uint8_t luc_lamp_shine_on(const luc_world *world, const luc_lamp *lamp, luc_spot spot);

/* The sum of what lamps give to a spot. One white lamp at full strength gives 255 * 255. */
typedef struct luc_glare {
    uint32_t channels[3];
} luc_glare;

static inline void luc_glare_add(luc_glare *glare, luc_color color, uint32_t strength)
{
    glare->channels[0] += (color >> 16 & 255) * strength;
    glare->channels[1] += (color >> 8 & 255) * strength;
    glare->channels[2] += (color & 255) * strength;
}

/* Lamps fill the gap between the ambient light and daylight, so they fade as the day comes. One at
 * full strength fills it one and a quarter times, and any number of them twice. */
LUC_INLINE uint32_t luc_glare_channel(uint32_t glare, uint32_t ambient, uint32_t clearness)
{
    const uint32_t base = ambient + (ambient >> 7), most = 2 * LUC_FULL_LIGHT;
    const uint32_t share = (glare >> 8) + (glare >> 10);
    return (base + ((share < most ? share : most) * (LUC_FULL_LIGHT - base) >> 8)) * clearness >> 8;
}

/* `clearness` is what the fog lets through, up to LUC_FULL_LIGHT. */
LUC_INLINE luc_light_level luc_glare_level(luc_glare glare, luc_color ambient, uint32_t clearness)
{
    return LUC_LIGHT_LEVEL(luc_glare_channel(glare.channels[0], ambient >> 16 & 255, clearness),
                           luc_glare_channel(glare.channels[1], ambient >> 8 & 255, clearness),
                           luc_glare_channel(glare.channels[2], ambient & 255, clearness));
}

#endif
