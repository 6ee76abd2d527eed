/* Finds where a map breaks the conventions of docs/tiled.md. */
#ifndef LUC_WORLD_MAP_CHECK_H
#define LUC_WORLD_MAP_CHECK_H

#include <lucero/world.h>

/* Logs errors and warnings that start with `path`, and counts the errors. A map that follows no
 * convention is only a picture, and has none. It resets the map. */
size_t luc_map_check(luc_context *ctx, luc_resources *resources, luc_map *map, const char *path);

#endif
