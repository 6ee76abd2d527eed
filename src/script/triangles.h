/* What the bindings for 3D share. Their tables are in every build, so that a game still compiles
 * without 3D, and is told what the build lacks. */
#ifndef LUC_SCRIPT_TRIANGLES_H
#define LUC_SCRIPT_TRIANGLES_H

#include "basic/report.h"
#include "config.h"
#include "script/host.h"

/* For a row of a table, whose function is only in a build with 3D. */
#if LUC_HAVE_3D
#define LUC_IF_3D(function) function
#else
#define LUC_IF_3D(function) luc_script_refuse_3d
#endif
bool luc_script_refuse_3d(luc_call *call);

/* A draw goes between these two. The first gives the canvas of the open pass, with the script's
 * material and transform in force, after paying for so many vertices and triangles; or NULL. The
 * second raises whatever went wrong in the pass. */
luc_canvas *luc_script_begin_triangles(const luc_call *call, size_t vertex_count,
                                       size_t triangle_count);
bool luc_script_end_triangles(const luc_call *call);

/* A Number argument of any size, as an angle. */
luc_fixed luc_script_degrees(const luc_call *call, size_t argument);

extern const luc_native_class luc_texture_class, luc_mesh_class;

/* The rest is for these bindings' own files. */

enum {
    LUC_SCRIPT_MOST_PUSHES = 64
};

/* It is made at the first need. Nothing in it outlasts a callback, so no snapshot holds it. */
typedef struct luc_script_triangles {
    luc_canvas *canvas; /* Of the open pass. */
    /* Canvases take turns with this one's memory for passes, which would else be counted nowhere.
     */
    luc_canvas *lender;
    luc_pass_desc desc; /* Of the callback's latest pass. */
    luc_size size;
    bool has_begun, has_drawn;
    luc_material material;
    luc_transform pushed[LUC_SCRIPT_MOST_PUSHES];
    size_t push_count, paid_clipped_count;
    luc_draft if_unended; /* Written at Begin3D, whose script may be gone by the callback's end. */

    /* A script's arrays, converted. */
    luc_vertex *vertices;
    uint32_t *corners;
    size_t vertex_capacity, corner_capacity;
} luc_script_triangles;

luc_script_triangles *luc_script_triangles_of(const luc_call *call);
/* The same, after paying; NULL outside a pass. */
luc_script_triangles *luc_script_in_pass(const luc_call *call, uint64_t instructions);
/* Raises the pass's failure on the line that caused it, instead of at End3D. */
bool luc_script_check_pass(const luc_call *call);

/* Reads the arguments that DrawTriangles and NewMesh share. It lasts until the next call. */
bool luc_script_read_arrays(const luc_call *call, luc_arrays *arrays);
/* Makes room in the state's `vertices` and `corners`. The vertices are blank. */
luc_script_triangles *luc_script_reserve_vertices(const luc_call *call, size_t vertex_count,
                                                  size_t corner_count);
/* Three Number arguments, made one long. */
luc_vector luc_script_normal(const luc_call *call, size_t first);
/* Sets the result to a Mesh. */
bool luc_script_give_mesh(luc_call *call, const luc_arrays *arrays);

typedef struct luc_script_mesh {
    luc_mesh *mesh;
    size_t size_bytes;
} luc_script_mesh;

void luc_script_destroy_mesh(void *user, void *data);
bool luc_script_keep_mesh(luc_call *call, luc_stash *stash);

typedef bool luc_script_native(luc_call *call);
/* In triangles_pass.c */
luc_script_native luc_3d_begin, luc_3d_end, luc_3d_move, luc_3d_turn, luc_3d_scale, luc_3d_push,
    luc_3d_pop, luc_3d_set_material;
/* In triangles_camera.c */
luc_script_native luc_3d_set_camera, luc_3d_set_orbit_camera, luc_3d_set_iso_camera,
    luc_3d_set_lens, luc_3d_set_flat_lens, luc_3d_set_sun, luc_3d_set_fog, luc_3d_set_dither,
    luc_3d_screen_x, luc_3d_screen_y;
/* In triangles_vertices.c */
luc_script_native luc_3d_draw_vertex, luc_3d_draw_vertices, luc_3d_draw_triangles;
/* In triangles_mesh.c */
luc_script_native luc_3d_new_mesh, luc_3d_draw_mesh, luc_3d_vertex_count, luc_3d_triangle_count,
    luc_3d_vertex_x, luc_3d_vertex_y, luc_3d_vertex_z, luc_3d_set_position, luc_3d_set_normal,
    luc_3d_set_texture_point, luc_3d_set_color, luc_3d_smooth;
/* In triangles_shapes.c */
luc_script_native luc_3d_new_box, luc_3d_new_plane, luc_3d_new_sphere;

#endif
