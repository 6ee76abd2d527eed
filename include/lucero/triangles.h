/* Triangles. They are drawn in a pass, which is one draw on its canvas: it has a camera, a light
 * and depths of its own, and obeys the clip and the order that were in force at its beginning.
 * It is drawn when it ends, and so over any other draw that was made while it was open. */
#ifndef LUCERO_TRIANGLES_H
#define LUCERO_TRIANGLES_H

#include <lucero/image.h>
#include <lucero/space.h>

LUC_BEGIN_DECLS

/* A camera. What it looks at is in the middle of the pass's area. */
typedef struct luc_eye {
    luc_vector position, target;
    luc_vector up;             /* Default: y. */
    luc_fixed field_degrees;   /* From the area's top to its bottom. Default: 60. */
    luc_fixed pixels_per_unit; /* If set, nothing shrinks with distance, and this is the scale. */
    /* Only what lies between them is drawn. Default: from a 128th of the way to the target, or with
     * `pixels_per_unit` even from behind the camera, to the horizon. */
    luc_fixed near_distance, far_distance;
    LUC_RESERVED(4);
} luc_eye;

/* A camera that circles a target. With no angles it looks along -z; pitch lifts it. */
LUC_API luc_eye luc_eye_orbit(luc_vector target, luc_fixed yaw_degrees, luc_fixed pitch_degrees,
                              luc_fixed distance);
/* The camera of an isometric map, on which a unit square is a diamond this wide and half as high.
 * The map's x and y are x and z. The camera is 100 units from its target. */
LUC_API luc_eye luc_eye_isometric(luc_vector target, luc_fixed diamond_pixels);

typedef struct luc_pass_desc {
    luc_rect area; /* Default: the whole canvas. */
    luc_eye eye;
    luc_vector towards_sun;       /* Of any length. Default: above and to the left of the camera. */
    luc_color sun, ambient;       /* Default: together they are white. LUC_BLACK is none. */
    luc_color fog;                /* Default: none. */
    luc_fixed fog_start, fog_end; /* Distances in front of the camera. */
    bool dither;
    LUC_RESERVED(8);
} luc_pass_desc;

/* A picture to wrap round triangles. It never changes. */
typedef struct luc_texture luc_texture;

typedef enum luc_wrap {
    LUC_WRAP_REPEAT,
    LUC_WRAP_CLAMP,
    LUC_WRAP_MIRROR
} luc_wrap;

typedef struct luc_texture_desc {
    luc_wrap wrap_u, wrap_v;
    uint8_t alpha_cut; /* Alpha from here up is solid, and the rest is a hole. Default: 128. */
    bool ignores_alpha;
    LUC_RESERVED(4);
} luc_texture_desc;

/* Makes a texture from a copy of an image of any size. In these two, `desc` may be NULL. */
LUC_API luc_texture *luc_texture_create(luc_context *ctx, const luc_image *image,
                                        const luc_texture_desc *desc, luc_error *err);
/* Makes a texture from a PNG, BMP or JPEG file. */
LUC_API luc_texture *luc_texture_load(luc_context *ctx, const char *path,
                                      const luc_texture_desc *desc, luc_error *err);
/* Frees a texture. It must last until its pass ends, or on a screen until the frame is painted. */
LUC_API void luc_texture_destroy(luc_texture *texture);

typedef enum luc_shading {
    LUC_SHADING_SMOOTH, /* Lit at each vertex by its normal, and blended between them. */
    LUC_SHADING_FLAT,   /* Lit once for each triangle, by the way that it faces. */
    LUC_SHADING_UNLIT
} luc_shading;

typedef struct luc_material {
    luc_color color; /* Multiplies the vertices' colours and the texture. Default: white. */
    const luc_texture *texture;
    luc_shading shading;
    bool double_sided;    /* Otherwise only a triangle that is seen anticlockwise is drawn. */
    uint8_t transparency; /* From 0 to 255. What lets anything through hides nothing drawn later. */
    luc_blend blend;
    LUC_RESERVED(4);
} luc_material;

typedef struct luc_vertex {
    luc_vector position;
    luc_vector normal; /* One long. With none, the vertex is lit as its triangle faces. */
    luc_fixed u, v;    /* From 0 at the texture's top left to 1 at its bottom right. */
    luc_color color;   /* Its alpha is ignored. Default: white. */
} luc_vertex;

/* An array whose items need not be next to each other. */
typedef struct luc_strided {
    const void *first;
    size_t stride_bytes; /* Default: the size of an item. */
} luc_strided;

/* Three corners make a triangle. Without indices the corners are the vertices, in order. */
typedef struct luc_indices {
    const void *first;
    size_t count;
    size_t item_bytes; /* 2 or 4. Default: 2. */
} luc_indices;

/* Vertices as an array for each of their parts. All but `positions` may be left out. */
typedef struct luc_arrays {
    size_t vertex_count;
    luc_strided positions, normals; /* Of luc_vector. */
    luc_strided texture_points;     /* Of two luc_fixed: u and v. */
    luc_strided colors;             /* Of luc_color. */
    luc_indices indices;
    LUC_RESERVED(6);
} luc_arrays;

/* Vertices that the library keeps in the form that it draws fastest. */
typedef struct luc_mesh luc_mesh;

/* The arrays that lie within interleaved vertices. `indices` may be NULL. */
LUC_API luc_arrays luc_arrays_from_vertices(const luc_vertex *vertices, size_t count,
                                            const luc_indices *indices);
/* Makes a mesh from a copy of arrays. */
LUC_API luc_mesh *luc_mesh_create(luc_context *ctx, const luc_arrays *arrays, luc_error *err);
/* Replaces those parts that `arrays` has, of the vertices from `first_vertex` on. Indices
 * replace all of the mesh's. On failure nothing changes. */
LUC_API bool luc_mesh_update(luc_mesh *mesh, size_t first_vertex, const luc_arrays *arrays,
                             luc_error *err);
/* Frees a mesh. */
LUC_API void luc_mesh_destroy(luc_mesh *mesh);

/* Begins a pass, with no transform and the default material. The canvas keeps the memory that its
 * passes have needed, so only one that is bigger than any before allocates. */
LUC_API void luc_pass_begin(luc_canvas *canvas, const luc_pass_desc *desc);
/* Ends the pass and draws it. Fails, and draws nothing, if it did not fit in memory or was given
 * something wrong. A pass that is still open when the next one or the next frame begins is dropped.
 */
LUC_API bool luc_pass_end(luc_canvas *canvas, luc_error *err);
/* Places the later triangles of the pass. */
LUC_API void luc_pass_set_transform(luc_canvas *canvas, const luc_transform *transform);
/* The transform in force. */
LUC_API luc_transform luc_pass_transform(const luc_canvas *canvas);
/* Chooses the look of the later triangles of the pass; NULL is the default. */
LUC_API void luc_pass_set_material(luc_canvas *canvas, const luc_material *material);

/* These four give the same pixels, and are done with their vertices when they return. */

/* Gives one corner. Every third makes a triangle. */
LUC_API void luc_draw_vertex(luc_canvas *canvas, const luc_vertex *vertex);
/* Draws interleaved vertices. `indices` may be NULL. */
LUC_API void luc_draw_vertices(luc_canvas *canvas, const luc_vertex *vertices, size_t count,
                               const luc_indices *indices);
/* Draws separate arrays. */
LUC_API void luc_draw_arrays(luc_canvas *canvas, const luc_arrays *arrays);
/* Draws a mesh. */
LUC_API void luc_draw_mesh(luc_canvas *canvas, const luc_mesh *mesh);

/* The pixel at which a pass on a canvas of this size shows a point; false if it is behind the
 * camera. */
LUC_API bool luc_pass_project(const luc_pass_desc *desc, luc_size canvas, luc_vector point,
                              luc_point *pixel);

LUC_END_DECLS

#endif
