/* Between a world's positions and pixels. */
#include "world/map/map.h"
#include "world/world.h"

luc_point luc_world_to_pixel(const luc_world *world, luc_vector position)
{
    const int64_t x = position.x, y = position.y;
    const int64_t z = world->info.view == LUC_VIEW_SIDE ? 0 : position.z;
    const luc_size cell = world->cell;
    if (world->info.view == LUC_VIEW_ISOMETRIC)
        return (luc_point){luc_tiled_round((x - y) * cell.width >> 1),
                           luc_tiled_round((x + y - 2 * z) * cell.height >> 1)};
    return (luc_point){luc_tiled_round(x * cell.width), luc_tiled_round((y - z) * cell.height)};
}

luc_fixed luc_world_bearing(const luc_world *world, luc_vector direction)
{
    const int64_t x = direction.x, y = direction.y;
    return world->info.view == LUC_VIEW_ISOMETRIC ? luc_angle_of(x - y, x + y) : luc_angle_of(x, y);
}

luc_point luc_world_to_screen(const luc_world *world, luc_vector position)
{
    const luc_point pixel = luc_world_to_pixel(world, position), corner = luc_camera_corner(world);
    return (luc_point){pixel.x - corner.x, pixel.y - corner.y};
}

luc_vector luc_world_from_screen(const luc_world *world, luc_point pixel, luc_fixed z)
{
    const luc_point corner = luc_camera_corner(world);
    const luc_map_position flat = luc_map_to_position(
        world->info.map,
        (luc_point){luc_clamp64((int64_t)pixel.x + corner.x, -LUC_GRID_REACH, LUC_GRID_REACH),
                    luc_clamp64((int64_t)pixel.y + corner.y, -LUC_GRID_REACH, LUC_GRID_REACH)});
    z = world->info.view == LUC_VIEW_SIDE
            ? 0
            : luc_clamp(z, -LUC_MAX_WORLD_COORDINATE, LUC_MAX_WORLD_COORDINATE);
    const luc_vector along_sight = {world->info.view == LUC_VIEW_ISOMETRIC ? z : 0, z, z};
    const luc_vector ground =
        luc_vector_clamp((luc_vector){flat.x, flat.y, 0}, LUC_MAX_WORLD_COORDINATE);
    return luc_vector_clamp(luc_vector_add(ground, along_sight), LUC_MAX_WORLD_COORDINATE);
}
