/* The fog of war as a share of the light. */
#include "world/light_canvas.h"

uint64_t luc_fog_fingerprint(const luc_world *world)
{
    (void)world;
    return 0;
}

void luc_fog_clearness(const luc_world *world, const luc_spot *spots, size_t count,
                       uint16_t *clearness)
{
    (void)world;
    (void)spots;
    for (size_t index = 0; index < count; index++)
        clearness[index] = LUC_FULL_LIGHT;
}
