/* How much of a lamp a spot sees.
 *
 * Seen from the spot, the lamp is a level bar of 32 pieces, one for each bit of a mask. Each box
 * hides a run of them, and what no box hides is the light. So a shadow's edge is soft, widens with
 * its distance from the wall, and moves smoothly with the lamp; and none leaks between two boxes.
 * All here is measured from the lamp. */
#include "world/light/shadows.h"

#include "world/light/light_canvas.h"

enum {
    PIECES = 32,
    WHOLE_BITS = 12, /* Of a share of the way from a spot to the lamp. */
    WHOLE_WAY = 1 << WHOLE_BITS,
    MOST_BURIALS = 4,
    BACKLIT_DEPTH_FACTOR = 3
};

#define INVERSE(n) (uint16_t)(((1 << 23) - 1) / (128 + (n)))
#define INVERSES_4(n) INVERSE(n), INVERSE((n) + 1), INVERSE((n) + 2), INVERSE((n) + 3)
#define INVERSES_16(n) INVERSES_4(n), INVERSES_4((n) + 4), INVERSES_4((n) + 8), INVERSES_4((n) + 12)
#define INVERSES_64(n) \
    INVERSES_16(n), INVERSES_16((n) + 16), INVERSES_16((n) + 32), INVERSES_16((n) + 48)

/* A part of a whole in 4096ths, to within 1%, for a CPU that cannot divide. It stops at 0 and 1. */
static int32_t share_of(int32_t part, int32_t whole)
{
    static const uint16_t inverses[128] = {INVERSES_64(0), INVERSES_64(64)};
    if (part <= 0)
        return 0;
    if (part >= whole)
        return WHOLE_WAY;
    const int shift = __builtin_clz((uint32_t)whole);
    const uint32_t inverse = inverses[((uint32_t)whole << shift >> 24) - 128];
    return luc_min((int32_t)(((uint32_t)part << shift >> 16) * inverse >> 19), WHOLE_WAY);
}

/* The length of a level line, to within 4%. */
static int32_t length_of(int32_t x, int32_t y)
{
    const int32_t a = luc_fixed_abs(x), b = luc_fixed_abs(y);
    return (123 * luc_max(a, b) + 51 * luc_min(a, b)) >> 7;
}

/* The shares of the way from a spot to the lamp between which it is over or under a box. */
typedef struct passage {
    int32_t enters, leaves;
} passage;

LUC_INLINE passage pass_along(int32_t from, int32_t low, int32_t high)
{
    if (from < 0)
        return (passage){share_of(low - from, -from), share_of(high - from, -from)};
    return (passage){share_of(from - high, from), from ? share_of(from - low, from) : WHOLE_WAY};
}

static passage pass_through(const luc_spot_box *box, luc_spot spot)
{
    const passage x = pass_along(spot.x, box->low.x, box->high.x);
    const passage y = pass_along(spot.y, box->low.y, box->high.y);
    return (passage){luc_max(x.enters, y.enters), luc_min(x.leaves, y.leaves)};
}

/* The pieces that a box can hide, by its height: all of them, none, or some spread evenly. */
static uint32_t pieces_within_height(const luc_spot_box *box, luc_spot spot)
{
    /* Each includes the one before it. */
    static const uint32_t eighths[] = {0,          0x10101010, 0x11111111, 0x51515151, 0x55555555,
                                       0x75757575, 0x77777777, 0xF7F7F7F7, 0xFFFFFFFF};
    const int32_t lowest = luc_min(spot.z, 0), highest = luc_max(spot.z, 0);
    if (box->high.z <= lowest || box->low.z > highest)
        return 0;
    if (box->low.z <= lowest && box->high.z >= highest + LUC_SOFT_TOP)
        return UINT32_MAX;

    const passage way = pass_through(box, spot);
    const int32_t first = spot.z * (WHOLE_WAY - way.enters) / WHOLE_WAY;
    const int32_t last = spot.z * (WHOLE_WAY - way.leaves) / WHOLE_WAY;
    const int32_t depth = box->high.z - luc_min(first, last);
    const int32_t headroom = box->low.z - luc_max(first, last);
    /* A floor's shadow is softened outwards, or light would leak where two floors meet. */
    if (box->high.z - box->low.z < LUC_SOFT_TOP || box->low.z > lowest)
        return eighths[8 - luc_clamp(luc_max(-depth, headroom) * 8 / LUC_SOFT_TOP, 0, 8)];
    return eighths[luc_clamp(depth * 8 / LUC_SOFT_TOP, 0, 8)];
}

/* A spot's view of the lamp. */
typedef struct outlook {
    luc_spot spot;
    int32_t square; /* Of its level distance. */
    int32_t spread; /* That distance in the lamp's half widths, times 16. */
} outlook;

/* A corner of a box, across and along the line from the spot to the lamp. */
typedef struct bearing {
    int32_t across, along;
} bearing;

static bearing bearing_of(const outlook *view, int32_t x, int32_t y)
{
    const luc_spot spot = view->spot;
    return (bearing){spot.y * x - spot.x * y, view->square - spot.x * x - spot.y * y};
}

/* The pieces that lie before a corner. */
LUC_INLINE uint32_t pieces_before(const outlook *view, bearing corner)
{
    const int64_t offset = (int64_t)luc_fixed_abs(corner.across) * view->spread >> 4;
    const int32_t share =
        offset >= corner.along ? WHOLE_WAY : share_of((int32_t)offset, corner.along);
    const int32_t pieces = (share * (PIECES / 2) + WHOLE_WAY / 2) >> WHOLE_BITS;
    const int32_t count = PIECES / 2 + (corner.across < 0 ? -pieces : pieces);
    return count == PIECES ? UINT32_MAX : (1U << count) - 1;
}

static bool is_over(const luc_spot_box *box, luc_spot spot)
{
    return spot.x >= box->low.x && spot.x <= box->high.x && spot.y >= box->low.y &&
           spot.y <= box->high.y;
}

/* The pieces that a box would hide if it had no top and no bottom. */
static uint32_t pieces_behind(const outlook *view, const luc_spot_box *box)
{
    const luc_spot spot = view->spot, low = box->low, high = box->high;
    if (is_over(box, spot))
        return UINT32_MAX;

    /* The two corners that make its outline. */
    const bool is_east = low.x > spot.x, is_west = high.x < spot.x;
    const bool is_south = low.y > spot.y, is_north = high.y < spot.y;
    const bearing first = bearing_of(view, is_south || (!is_north && is_west) ? high.x : low.x,
                                     is_west || (!is_east && is_north) ? high.y : low.y);
    const bearing last = bearing_of(view, is_north || (!is_south && is_west) ? high.x : low.x,
                                    is_east || (!is_west && is_north) ? high.y : low.y);
    bool is_between = false;
    if (first.across <= 0 && last.across >= 0)
        is_between = low.x <= luc_max(spot.x, 0) && high.x >= luc_min(spot.x, 0) &&
                     low.y <= luc_max(spot.y, 0) && high.y >= luc_min(spot.y, 0);
    else if (first.across > 0 && last.across >= 0)
        is_between = first.along > 0 && first.along < view->square;
    else if (first.across <= 0)
        is_between = last.along > 0 && last.along < view->square;
    return is_between ? pieces_before(view, last) & ~pieces_before(view, first) : 0;
}

/* Whether a spot is at the foot of a box, and the light comes in by a face that is turned away from
 * an isometric camera. */
static bool is_backlit_floor(const luc_spot_box *box, luc_spot spot, int32_t way)
{
    return spot.z == box->low.z &&
           ((spot.x > 0 && pass_along(spot.x, box->low.x, box->high.x).leaves == way) ||
            (spot.y > 0 && pass_along(spot.y, box->low.y, box->high.y).leaves == way));
}

/* Takes the first of some suspects, and returns NULL if there are no more. */
LUC_INLINE const luc_spot_box *next_suspect(const luc_occluders *walls, luc_suspects *left,
                                            size_t *beyond)
{
    if (!*left)
        return NULL;
    const size_t index = (size_t)__builtin_ctz(*left);
    if (index < LUC_LAST_SUSPECT) {
        *left &= *left - 1;
        return &walls->boxes[index];
    }
    return *beyond < walls->count ? &walls->boxes[(*beyond)++] : NULL;
}

#define FOR_EACH_SUSPECT(box, walls, some)    \
    for (struct {                             \
             luc_suspects left;               \
             size_t beyond;                   \
         } each = {(some), LUC_LAST_SUSPECT}; \
         ((box) = next_suspect((walls), &each.left, &each.beyond));)

/* Light soaks a little way into a wall, or else the tiles of the wall itself would be dark. This
 * moves a spot that is in or on one to where the light enters, and gives how deep it lay. */
static int32_t unbury(const luc_occluders *walls, luc_suspects some, bool is_isometric,
                      luc_spot *spot)
{
    int32_t depth = 0;
    for (int burial = 0; burial < MOST_BURIALS; burial++) {
        int32_t way = -1, top = 0;
        bool is_backlit = false;
        const luc_spot_box *box = NULL;
        FOR_EACH_SUSPECT(box, walls, some) {
            if (!is_over(box, *spot) || box->low.z > luc_min(spot->z, 0) ||
                box->high.z < luc_max(spot->z, 1))
                continue;
            const int32_t leaves = pass_through(box, *spot).leaves;
            way = luc_max(way, leaves);
            top = luc_max(top, box->high.z);
            is_backlit |= is_isometric && is_backlit_floor(box, *spot, leaves);
        }
        if (way < 0 || way == WHOLE_WAY)
            break;
        /* Past the rounding of the share, and then past the face. */
        way = luc_min(way + way / 64 + 1, WHOLE_WAY);
        const int32_t x = spot->x * way / WHOLE_WAY + luc_clamp(spot->x, -2, 2);
        const int32_t y = spot->y * way / WHOLE_WAY + luc_clamp(spot->y, -2, 2);
        *spot = (luc_spot){spot->x - x, spot->y - y, spot->z};
        /* A wall may be drawn thinner than its cell, with floor showing in front of it. */
        const int32_t length = length_of(x, y) * (is_backlit ? BACKLIT_DEPTH_FACTOR : 1);
        /* A ledge comes into the light by degrees as the lamp rises to its top. */
        depth += length * luc_min(top, LUC_SPOT_CELL / 2) / (LUC_SPOT_CELL / 2);
    }
    return depth;
}

/* The bar is narrowed so that it never reaches into a wall. */
static int32_t half_width_among(const luc_occluders *walls)
{
    int32_t half_width = LUC_LAMP_HALF_WIDTH;
    for (size_t index = 0; index < walls->count; index++) {
        const luc_spot_box *box = &walls->boxes[index];
        const int32_t gap =
            luc_max(luc_max(box->low.x, -box->high.x), luc_max(box->low.y, -box->high.y));
        if (box->low.z <= 0 && box->high.z > 0)
            half_width = luc_min(half_width, gap * 7 / 8);
    }
    return luc_max(half_width, 2);
}

int32_t luc_shading_openness(const luc_shading *scene, luc_suspects some, luc_spot spot)
{
    /* Where a wall's top is drawn level with the floor, its far edge must be dark. */
    const int32_t reach = scene->is_isometric ? LUC_SPOT_CELL * 5 / 4 : LUC_SPOT_CELL;
    const int32_t soaked = share_of(unbury(&scene->walls, some, scene->is_isometric, &spot), reach);
    if (soaked == WHOLE_WAY)
        return 0;
    const outlook view = {spot, spot.x * spot.x + spot.y * spot.y,
                          length_of(spot.x, spot.y) * scene->per_half_width >> 8};
    uint32_t hidden = 0;
    const luc_spot_box *box = NULL;
    FOR_EACH_SUSPECT(box, &scene->walls, some) {
        const uint32_t behind = pieces_behind(&view, box) & ~hidden;
        if (behind)
            hidden |= behind & pieces_within_height(box, spot);
        if (hidden == UINT32_MAX)
            return 0;
    }
    const int32_t open = hidden ? PIECES - __builtin_popcount(hidden) : PIECES;
    return open * (WHOLE_WAY - (soaked * soaked >> WHOLE_BITS)) >> 9;
}

/* Height counts for half, so that a wall or a figure is lit from its foot to its top. */
static uint8_t fall_off(luc_spot spot, int32_t radius, uint64_t per_square)
{
    const int32_t z = spot.z / 2;
    if (luc_max(luc_max(luc_fixed_abs(spot.x), luc_fixed_abs(spot.y)), luc_fixed_abs(z)) >= radius)
        return 0;
    const int32_t left = radius * radius - (spot.x * spot.x + spot.y * spot.y + z * z);
    const uint32_t share = left > 0 ? (uint32_t)((uint64_t)left * per_square >> 28) : 0;
    return (uint8_t)(share * share >> 16);
}

/* Odd coordinates keep a spot off the faces of blocks, where it would be both in and out. */
static luc_spot from_lamp(const luc_lamp *lamp, luc_spot spot)
{
    return (luc_spot){(spot.x | 1) - lamp->at.x, (spot.y | 1) - lamp->at.y, spot.z - lamp->at.z};
}

void luc_shading_prepare(luc_shading *scene, const luc_world *world)
{
    scene->half_width = half_width_among(&scene->walls);
    scene->per_half_width = WHOLE_WAY / scene->half_width;
    scene->is_isometric = world->info.view == LUC_VIEW_ISOMETRIC;
}

static uint8_t shine_on(const luc_world *world, luc_occluder_store *store, const luc_lamp *lamp,
                        luc_spot spot)
{
    const uint64_t per_square =
        ((UINT64_C(1) << 40) - 1) / (uint32_t)luc_max(lamp->radius * lamp->radius, 1);
    spot = from_lamp(lamp, spot);
    const uint8_t strength = fall_off(spot, lamp->radius, per_square);
    if (!strength)
        return 0;
    luc_shading scene;
    if (store)
        luc_occluders_recall(&scene.walls, store, world, lamp, (luc_spot_box){spot, spot});
    else
        luc_occluders_gather(&scene.walls, world, lamp, (luc_spot_box){spot, spot});
    if (scene.walls.count == 0)
        return strength;
    luc_shading_prepare(&scene, world);
    const luc_suspects all =
        UINT32_MAX >> (31 - luc_min_size(scene.walls.count - 1, LUC_LAST_SUSPECT));
    return (uint8_t)(strength * luc_shading_openness(&scene, all, spot) >> 8);
}

uint8_t luc_lamp_shine_on(const luc_world *world, const luc_lamp *lamp, luc_spot spot)
{
    return shine_on(world, NULL, lamp, spot);
}

uint8_t luc_lamp_shine_on_figure(const luc_world *world, const luc_lamp *lamp, luc_spot spot)
{
    return shine_on(world, world->light.canvas->occluders, lamp, spot);
}
