/* How a lamp shines on a patch. Working out a shadow is costly, so most of this is about ruling out
 * the boxes that cannot shade a spot, and the spots whose neighbours tell enough. */
#include <string.h>

#include "world/light/light_canvas.h"
#include "world/light/shadows.h"

/* A loop that is to become vectors has no branch. Without vectors, it skips what it can. */
#if defined(__SSE2__) || defined(__ARM_NEON)
#define SKIPS_SPOTS false
#else
#define SKIPS_SPOTS true
#endif

enum {
    MARGIN =
        4, /* For rounding, and for how far aside a spot is moved when it is dug out of a wall. */
    GROUP = 16,       /* Spots that are tested against a box together. */
    SLIGHT_CHANGE = 6 /* In a lamp's strength. */
};

/* A patch's spots, from a lamp. */
typedef struct lit_spots {
    int32_t x[LUC_RELIEF_SAMPLES], y[LUC_RELIEF_SAMPLES], z[LUC_RELIEF_SAMPLES];
    int32_t strengths[LUC_RELIEF_SAMPLES];
    luc_suspects suspects[LUC_RELIEF_SAMPLES];
    int32_t openness[LUC_RELIEF_SAMPLES];
} lit_spots;

/* As for one spot, in 32 bits. Returns a box round the spots that the lamp reaches. */
static luc_spot_box fall_off_all(lit_spots *restrict spots, const luc_lamp *lamp,
                                 const luc_relief *restrict relief)
{
    const int32_t radius = lamp->radius, square = luc_max(radius * radius, 1);
    const int coarseness = luc_max(17 - __builtin_clz((uint32_t)square), 0);
    const int32_t per_square = INT32_MAX / ((square >> coarseness) + 1);
    const luc_spot at = lamp->at;
    luc_spot low = {radius, radius, 2 * radius}, high = {-radius, -radius, -2 * radius};
    for (size_t index = 0; index < LUC_RELIEF_SAMPLES; index++) {
        const int32_t x = luc_clamp((relief->x[index] | 1) - at.x, -radius, radius);
        const int32_t y = luc_clamp((relief->y[index] | 1) - at.y, -radius, radius);
        const int32_t z = luc_clamp(relief->z[index] - at.z, -2 * radius, 2 * radius);
        const int32_t left = luc_max(radius * radius - x * x - y * y - (z * z >> 2), 0);
        const int32_t share = (left >> coarseness) * per_square >> 19;
        const int32_t strength = share * share >> 16, is_lit = -(strength > 0);
        spots->x[index] = x;
        spots->y[index] = y;
        spots->z[index] = z;
        spots->strengths[index] = strength;
        if (SKIPS_SPOTS && !is_lit)
            continue;
        low.x = luc_min(low.x, (x & is_lit) | (radius & ~is_lit));
        low.y = luc_min(low.y, (y & is_lit) | (radius & ~is_lit));
        low.z = luc_min(low.z, z & is_lit);
        high.x = luc_max(high.x, (x & is_lit) | (-radius & ~is_lit));
        high.y = luc_max(high.y, (y & is_lit) | (-radius & ~is_lit));
        high.z = luc_max(high.z, z & is_lit);
    }
    return (luc_spot_box){low, high};
}

/* A box, as it is tested against spots. */
typedef struct suspect {
    luc_point middle, half;
    luc_point least, most; /* A spot outside these is on the lamp's side of it. */
    int32_t low, high;     /* In z. */
    int32_t top;           /* What passes over this is not shaded. */
    int32_t fringe;        /* How far aside of it a shadow's soft edge may reach. */
    int coarseness;        /* The bits that a square must lose to be multiplied by a height. */
    luc_suspects bit;
} suspect;

/* No spot is further from the lamp than `furthest`. */
static suspect suspect_of(const luc_shading *scene, size_t number, int32_t radius, int32_t furthest)
{
    const luc_spot_box *box = &scene->walls.boxes[number];
    const int32_t half_width = scene->half_width;
    const int32_t reach = radius + LUC_SPOT_CELL;
    const luc_point low = {luc_clamp(box->low.x, -reach, reach),
                           luc_clamp(box->low.y, -reach, reach)};
    const luc_point high = {luc_clamp(box->high.x, -reach, reach),
                            luc_clamp(box->high.y, -reach, reach)};
    const luc_point middle = {(low.x + high.x) >> 1, (low.y + high.y) >> 1};
    const bool is_floor = box->high.z - box->low.z < LUC_SOFT_TOP;
    const int32_t gap = luc_max(luc_max(low.x, -high.x), luc_max(low.y, -high.y));
    return (suspect){
        .middle = middle,
        .half = {high.x - middle.x + MARGIN, high.y - middle.y + MARGIN},
        .least = {low.x > half_width ? low.x : INT32_MIN, low.y > half_width ? low.y : INT32_MIN},
        .most = {high.x < -half_width ? high.x : INT32_MAX,
                 high.y < -half_width ? high.y : INT32_MAX},
        .low = box->low.z,
        .high = box->high.z,
        .top = luc_clamp(box->high.z + (is_floor ? LUC_SOFT_TOP : MARGIN), -2 * reach, 2 * reach),
        .fringe = half_width * (furthest - luc_clamp(gap, 0, furthest)) / furthest,
        .coarseness = luc_max(3 * (32 - __builtin_clz((uint32_t)reach)) - 27, 0),
        .bit = 1U << luc_min_size(number, LUC_LAST_SUSPECT),
    };
}

/* Whether a box is within the span of a spot's way to the lamp, along each axis. */
LUC_INLINE bool is_in_span(const suspect *box, luc_spot spot)
{
    const int32_t lowest = luc_min(spot.z, 0), highest = luc_max(spot.z, 0);
    const bool is_in_height = (box->high > lowest) & (box->low <= highest);
    if (SKIPS_SPOTS && !is_in_height)
        return false;
    return is_in_height & (spot.x >= box->least.x) & (spot.x <= box->most.x) &
           (spot.y >= box->least.y) & (spot.y <= box->most.y);
}

/* Whether that way passes neither to one side of the box nor over it. */
LUC_INLINE bool is_in_way(const suspect *box, luc_spot spot)
{
    const int32_t wide = luc_fixed_abs(spot.x), tall = luc_fixed_abs(spot.y);
    const bool is_in_line = luc_fixed_abs(spot.y * box->middle.x - spot.x * box->middle.y) <=
                            tall * (box->half.x + box->fringe) + wide * (box->half.y + box->fringe);
    if (SKIPS_SPOTS && !is_in_line)
        return false;
    const int32_t along = spot.x * box->middle.x + spot.y * box->middle.y;
    const int32_t depth = wide * box->half.x + tall * box->half.y;
    const int32_t lowest = spot.z < 0 ? along + depth : along - depth;
    const int32_t square = spot.x * spot.x + spot.y * spot.y;
    return is_in_line &
           (spot.z * (lowest >> box->coarseness) <= box->top * (square >> box->coarseness));
}

static void note_suspect(lit_spots *spots, size_t first, suspect box)
{
    for (size_t offset = 0; offset < GROUP; offset++) {
        const size_t index = first + offset;
        const luc_spot spot = {spots->x[index], spots->y[index], spots->z[index]};
        if (SKIPS_SPOTS) {
            if (spots->strengths[index] && is_in_span(&box, spot) && is_in_way(&box, spot))
                spots->suspects[index] |= box.bit;
        } else {
            const int32_t is_spanned = is_in_span(&box, spot), is_crossed = is_in_way(&box, spot);
            spots->suspects[index] |= box.bit & (luc_suspects) - (is_spanned & is_crossed);
        }
    }
}

static bool has_any(const int32_t strengths[GROUP])
{
    int32_t sum = 0;
    for (size_t index = 0; index < GROUP; index++)
        sum += strengths[index];
    return sum;
}

static bool may_shade_any(const suspect *box, const luc_spot_box *targets)
{
    return targets->high.x >= box->least.x && targets->low.x <= box->most.x &&
           targets->high.y >= box->least.y && targets->low.y <= box->most.y;
}

/* Tells whether any spot that the lamp reaches has a suspect. */
static bool find_suspects(lit_spots *spots, const luc_shading *scene, int32_t radius,
                          luc_spot_box targets)
{
    const int32_t furthest = luc_min(radius, luc_max(-targets.low.x, targets.high.x) +
                                                 luc_max(-targets.low.y, targets.high.y)) +
                             1;
    size_t first = 0, end = LUC_RELIEF_SAMPLES;
    while (!has_any(&spots->strengths[first]))
        first += GROUP;
    while (!has_any(&spots->strengths[end - GROUP]))
        end -= GROUP;
    memset(spots->suspects, 0, sizeof spots->suspects);
    for (size_t number = 0; number < scene->walls.count; number++) {
        const suspect box = suspect_of(scene, number, radius, furthest);
        if (!may_shade_any(&box, &targets))
            continue;
        for (size_t group = first; group < end; group += GROUP)
            note_suspect(spots, group, box);
    }
    luc_suspects any = 0;
    for (size_t index = 0; index < LUC_RELIEF_SAMPLES; index++) {
        spots->suspects[index] &= (luc_suspects) - (spots->strengths[index] != 0);
        spots->openness[index] = LUC_WHOLLY_OPEN;
        any |= spots->suspects[index];
    }
    return any;
}

LUC_INLINE int32_t openness_of(const lit_spots *spots, const luc_shading *scene, size_t index)
{
    return luc_shading_openness(scene, spots->suspects[index],
                                (luc_spot){spots->x[index], spots->y[index], spots->z[index]});
}

/* A spot between two that the same boxes shade about alike is shaded like the darker. */
static int32_t openness_between(const lit_spots *spots, const luc_shading *scene, size_t index,
                                size_t before, size_t after)
{
    const luc_suspects some = spots->suspects[index];
    const luc_suspects first = spots->suspects[before], second = spots->suspects[after];
    const int32_t z = spots->z[index];
    if (!(first & second & some) || (z - spots->z[before]) * (z - spots->z[after]) > 0)
        return openness_of(spots, scene, index);
    const int32_t least = luc_min(spots->openness[before], spots->openness[after]);
    const int32_t most = luc_max(spots->openness[before], spots->openness[after]);
    /* Between two that are open there may be a thin shadow. */
    const int32_t doubt = least == LUC_WHOLLY_OPEN ? LUC_WHOLLY_OPEN / 4 : most - least;
    if (most == 0 || ((first | second) == some &&
                      doubt * spots->strengths[index] <= SLIGHT_CHANGE * LUC_WHOLLY_OPEN))
        return least;
    return openness_of(spots, scene, index);
}

/* Completes a row or a column whose spots 0, 2, 5 and 7 are done. */
LUC_INLINE void fill_in(lit_spots *spots, const luc_shading *scene, size_t first, size_t step)
{
    static const struct {
        size_t place, before, after;
    } gaps[] = {{1, 0, 2}, {3, 2, 5}, {4, 3, 5}, {6, 5, 7}};
    const luc_suspects *suspects = &spots->suspects[first];
#pragma GCC unroll 4
    for (size_t gap = 0; gap < LUC_COUNT_OF(gaps); gap++) {
        const size_t offset = gaps[gap].place * step;
        if (suspects[offset])
            spots->openness[first + offset] =
                openness_between(spots, scene, first + offset, first + gaps[gap].before * step,
                                 first + gaps[gap].after * step);
    }
}

static void cast_shadows(lit_spots *spots, const luc_shading *scene)
{
    static const uint8_t lattice[] = {0, 2, 5, 7};
    for (size_t row = 0; row < LUC_COUNT_OF(lattice); row++) {
        const size_t first = (size_t)lattice[row] * LUC_RELIEF_SIDE;
        const luc_suspects *suspects = &spots->suspects[first];
#pragma GCC unroll 4
        for (size_t column = 0; column < LUC_COUNT_OF(lattice); column++) {
            if (suspects[lattice[column]])
                spots->openness[first + lattice[column]] =
                    openness_of(spots, scene, first + lattice[column]);
        }
        fill_in(spots, scene, first, 1);
    }
    for (size_t column = 0; column < LUC_RELIEF_SIDE; column++)
        fill_in(spots, scene, column, LUC_RELIEF_SIDE);
    for (size_t index = 0; index < LUC_RELIEF_SAMPLES; index++)
        spots->strengths[index] = spots->strengths[index] * spots->openness[index] >> 8;
}

bool luc_lamp_shine(const luc_world *world, const luc_lamp *lamp, const luc_relief *relief,
                    uint8_t strengths[LUC_RELIEF_SAMPLES])
{
    lit_spots spots;
    const luc_spot_box targets = fall_off_all(&spots, lamp, relief);
    luc_shading scene;
    scene.walls.count = 0;
    if (targets.low.x <= targets.high.x)
        luc_occluders_recall(&scene.walls, world->light.canvas->occluders, world, lamp, targets);
    if (scene.walls.count) {
        luc_shading_prepare(&scene, world);
        if (find_suspects(&spots, &scene, lamp->radius, targets))
            cast_shadows(&spots, &scene);
    }
    uint8_t narrow[LUC_RELIEF_SAMPLES], any = 0;
    for (size_t index = 0; index < LUC_RELIEF_SAMPLES; index++)
        any |= narrow[index] = (uint8_t)spots.strengths[index];
    memcpy(strengths, narrow, sizeof narrow);
    return any;
}
