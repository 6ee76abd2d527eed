/* Which of two pictures is in front, and the painting order that follows for many.
 *
 * At each pixel the order follows from the props whose rectangles hold that pixel, and from nothing
 * else. So neither the camera nor an earlier frame can change it. The exception is the order among
 * the specks of a cloud that is caught in a cycle. */
#ifndef LUC_WORLD_DEPTH_H
#define LUC_WORLD_DEPTH_H

#include "raster/canvas.h"
#include "world/map/map_art.h"
#include "world/scene/scene.h"
#include "world/terrain/terrain.h"

typedef enum luc_prop_kind {
    LUC_PROP_TILE,
    LUC_PROP_OBJECT, /* Of the map, and not an entity. */
    LUC_PROP_ENTITY,
    LUC_PROP_EXTRA
} luc_prop_kind;

enum {
    LUC_PROP_LEVEL = 1,    /* Its picture does not rise above its box. */
    LUC_PROP_SPILLS = 2,   /* Its picture may reach below or beside its box, as a shadow does. */
    LUC_PROP_GUESSED = 4,  /* Only its picture says how tall it is. */
    LUC_PROP_OVERHEAD = 8, /* It is high up but is not drawn so: a canopy seen from above. */
    LUC_PROP_CUT = 16,     /* It is only the part of its picture that is in its rectangle. */
    LUC_PROP_FADES = 32,
    LUC_PROP_ROOF = 64,
    LUC_PROP_PLAIN = 128 /* One sprite that does not glow, so it cannot matter how it is cut. */
};

/* Props that share a guild are in the order of their keys, and need not be compared. */
enum {
    LUC_GUILD_CELLS = 1,  /* Tiles that keep to one cell each. */
    LUC_GUILD_SPECKS = 2, /* Small extras. */
    LUC_GUILD_SETS = 4
};

/* A picture with a place in the world. */
typedef struct luc_prop {
    luc_rect rect; /* On the canvas, and not clipped. */
    luc_box box;
    uint64_t
        key; /* The order where nothing else decides. Equal ones go by their place in a list. */
    uint8_t kind, flags, guilds, ramp;
    luc_fixed drop;
    int32_t layer;
    uint8_t fade; /* From 0, as it is, to 255, gone. */
    union {
        struct {
            const luc_look *look;
            luc_point anchor, cell;
            uint8_t transparency;
        } piece;
        const struct luc_record *record;
        struct {
            luc_scene_painter *paint;
            const void *user;
            uint32_t number;
        } extra;
    } as;
} luc_prop;

typedef struct luc_lens {
    luc_view view;
    luc_size cell;
    luc_point corner; /* The map pixel at the canvas's top left. */
} luc_lens;

/* The middle of a row or a column of map pixels, in cells of that size and in fixed point. */
static inline int64_t luc_middle_in_cells(int64_t pixel, int32_t cell_side)
{
    return luc_floor_div((2 * pixel + 1) * (LUC_FIXED_ONE / 2), cell_side);
}

/* How far into the top of one box another may reach, and still be taken to stand on it. */
#define LUC_DEPTH_SLACK (LUC_FIXED_ONE / 2)

/* Two props with square footprints are in the order of their keys, unless the base of the first is
 * at or above the second one's clearance. From above, every footprint counts as square. */
static inline bool luc_depth_is_square(luc_view view, const luc_prop *prop)
{
    const luc_box *box = &prop->box;
    return view == LUC_VIEW_TOP || box->high.x - box->low.x == box->high.y - box->low.y;
}

static inline luc_fixed luc_depth_clearance(const luc_prop *prop)
{
    const luc_box *box = &prop->box;
    if (prop->ramp)
        return box->high.z - prop->drop - LUC_DEPTH_SLACK;
    if (box->high.z == box->low.z || !(prop->flags & (LUC_PROP_LEVEL | LUC_PROP_GUESSED)))
        return box->high.z;
    return luc_max(box->high.z - LUC_DEPTH_SLACK, box->low.z + 1);
}

/* In depth_compare.c */
/* By the middle of the footprint from the back, and then from the lowest. Not from the side. */
uint64_t luc_depth_key(luc_view view, const luc_prop *prop);
/* Above 0 if `a` is painted first, else below. It is 2 or -2 where the boxes leave no doubt. Both
 * are in one list. */
int luc_depth_compare(luc_view view, const luc_prop *a, const luc_prop *b);

/* Of three numbers that do not change along the line of sight: x - z, y - z and x - y. From above
 * they are x, y - z and x again. An outline is a range of each. */
typedef struct luc_outline {
    int64_t low[3], high[3];
} luc_outline;

luc_outline luc_depth_outline_of(const luc_lens *lens, luc_rect area);
/* Whether a box may show somewhere in the outline of a part of the canvas. For a single pixel the
 * answer is exact. */
bool luc_depth_shows_in(luc_view view, const luc_box *box, const luc_outline *pixels);
/* Whether two boxes are apart, and one hides the other wherever both show. */
bool luc_depth_may_eclipse(luc_view view, const luc_box *a, const luc_box *b);

/* In depth_sort.c */
/* Room that is kept from one sort to the next. A zeroed one is empty. */
typedef struct luc_sorter {
    void *block;
    size_t capacity;
    uint32_t *lists, *unders;
    size_t list_capacity, under_capacity;
} luc_sorter;

typedef struct luc_sort_job {
    luc_lens lens;
    luc_prop *props; /* All touch the window. */
    size_t count;
    luc_rect window;
    /* Hears of each prop from the back: once with NULL, or else for pieces that do not overlap. */
    void (*visit)(void *user, const luc_prop *prop, const luc_rect *piece);
    void *user;
} luc_sort_job;

/* Short of memory, it still visits every prop, in a poorer order, and returns false. */
bool luc_depth_sort(luc_sorter *sorter, luc_context *ctx, const luc_sort_job *job);
void luc_sorter_free(luc_sorter *sorter, luc_context *ctx);

#endif
