/* The fog of war as a share of the light, with soft edges. */
#include <lucero/sight.h>

#include "world/light/light_canvas.h"

enum {
    REMEMBERED_LIGHT = LUC_FULL_LIGHT * 7 / 16
};

/* How much of a spot's surroundings is no foggier than `most`, where `right` and `down` place it
 * between the middles of four cells. The edge lies wholly on the clearer side. */
static int32_t share_within(const luc_fog cells[4], luc_fog most, int32_t right, int32_t down)
{
    const int32_t left = LUC_SPOT_CELL - right;
    const int32_t above = (cells[0] <= most) * left + (cells[1] <= most) * right;
    const int32_t below = (cells[2] <= most) * left + (cells[3] <= most) * right;
    const int32_t share = (above * (LUC_SPOT_CELL - down) + below * down) >> LUC_SPOT_BITS;
    return luc_max(2 * share - LUC_SPOT_CELL, 0);
}

uint64_t luc_fog_fingerprint(const luc_world *world)
{
    return world->fog.is_on ? (uint64_t)world->fog.version + 1 : 0;
}

void luc_fog_clearness(const luc_world *world, const int32_t *xs, const int32_t *ys, size_t count,
                       uint16_t *clearness)
{
    if (!world->fog.is_on) {
        for (size_t index = 0; index < count; index++)
            clearness[index] = LUC_FULL_LIGHT;
        return;
    }
    luc_point known = {INT32_MIN, INT32_MIN};
    luc_fog cells[4] = {LUC_FOG_CLEAR};
    for (size_t index = 0; index < count; index++) {
        const int32_t x = xs[index] - LUC_SPOT_CELL / 2;
        const int32_t y = ys[index] - LUC_SPOT_CELL / 2;
        if (x >> LUC_SPOT_BITS != known.x || y >> LUC_SPOT_BITS != known.y) {
            known = (luc_point){x >> LUC_SPOT_BITS, y >> LUC_SPOT_BITS};
            for (int32_t corner = 0; corner < 4; corner++)
                cells[corner] = luc_world_fog_at(
                    world, (luc_point){known.x + corner % 2, known.y + corner / 2});
        }
        const int32_t right = x & (LUC_SPOT_CELL - 1), down = y & (LUC_SPOT_CELL - 1);
        const int32_t seen = share_within(cells, LUC_FOG_REMEMBERED, right, down);
        const int32_t clear = share_within(cells, LUC_FOG_CLEAR, right, down);
        clearness[index] =
            (uint16_t)((seen * REMEMBERED_LIGHT + clear * (LUC_FULL_LIGHT - REMEMBERED_LIGHT)) >>
                       LUC_SPOT_BITS);
    }
}
