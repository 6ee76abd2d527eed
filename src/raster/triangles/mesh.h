/* A mesh's members, for what stores one. */
#ifndef LUC_RASTER_TRIANGLES_MESH_H
#define LUC_RASTER_TRIANGLES_MESH_H

#include <lucero/triangles.h>

struct luc_mesh {
    luc_context *ctx;
    luc_box bounds;     /* Its high corner is included. After an update it may be too large. */
    size_t moved_count; /* Of vertices, since the bounds were last tight. */
    uint32_t *corners;  /* NULL if they are the vertices, in order. */
    size_t corner_count, vertex_count;
    luc_vertex vertices[];
};

#endif
