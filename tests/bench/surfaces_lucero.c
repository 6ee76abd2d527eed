/* The sheets through Lucero's public renderer, in each of the ways of giving vertices. */
#include <stdlib.h>

#include <lucero/renderer.h>

#include "bench/surfaces.h"

typedef struct lucero_artist {
    bench_artist base;
    const bench_surfaces *scene;
    bench_way way;
    luc_context *ctx;
    luc_renderer *renderer;
    luc_texture *texture;
    luc_mesh *mesh;
    luc_vector *positions, *normals;
    luc_fixed *texture_points;
    luc_arrays arrays;
} lucero_artist;

static void give_vertices(const lucero_artist *self, luc_canvas *screen)
{
    const bench_surfaces *scene = self->scene;
    switch (self->way) {
    case BENCH_MESH:
        luc_draw_mesh(screen, self->mesh);
        break;
    case BENCH_ARRAYS:
        luc_draw_arrays(screen, &self->arrays);
        break;
    case BENCH_INTERLEAVED:
        luc_draw_vertices(screen, scene->vertices, scene->vertex_count, &self->arrays.indices);
        break;
    case BENCH_ONE_BY_ONE:
        for (size_t index = 0; index < scene->index_count; index++)
            luc_draw_vertex(screen, &scene->vertices[scene->indices[index]]);
        break;
    }
}

static const luc_pixel *draw(bench_artist *base, int32_t frame)
{
    static const luc_pass_desc pass = {
        .eye = {.target = LUC_VECTOR(0, 0, -10),
                .field_degrees = LUC_FIXED(SURFACES_FIELD_DEGREES),
                .near_distance = LUC_FIXED(SURFACES_NEAR),
                .far_distance = LUC_FIXED(SURFACES_FAR)},
        .towards_sun = SURFACES_SUN,
        .sun = LUC_RGB(255 - SURFACES_AMBIENT, 255 - SURFACES_AMBIENT, 255 - SURFACES_AMBIENT),
        .ambient = LUC_RGB(SURFACES_AMBIENT, SURFACES_AMBIENT, SURFACES_AMBIENT),
    };
    const lucero_artist *self = (const lucero_artist *)base;
    const luc_transform moved =
        luc_transform_make(bench_surfaces_shift(frame), (luc_vector){0}, LUC_FIXED(1));

    luc_error err;
    luc_canvas *screen = luc_renderer_begin(self->renderer);
    luc_pass_begin(screen, &pass);
    luc_pass_set_transform(screen, &moved);
    luc_pass_set_material(screen, &(luc_material){.texture = self->texture});
    give_vertices(self, screen);
    const luc_frame *painted =
        luc_pass_end(screen, &err) ? luc_renderer_end(self->renderer, &err) : NULL;
    if (!painted)
        bench_fail("%s", err.message);
    return painted->bitmap.pixels;
}

static void destroy(bench_artist *base)
{
    lucero_artist *self = (lucero_artist *)base;
    luc_mesh_destroy(self->mesh);
    luc_texture_destroy(self->texture);
    luc_renderer_destroy(self->renderer);
    luc_context_destroy(self->ctx);
    free(self->positions);
    free(self->normals);
    free(self->texture_points);
    free(self);
}

static void separate_arrays(lucero_artist *self)
{
    const bench_surfaces *scene = self->scene;
    self->positions = bench_alloc(scene->vertex_count, sizeof(luc_vector));
    self->normals = bench_alloc(scene->vertex_count, sizeof(luc_vector));
    self->texture_points = bench_alloc(scene->vertex_count, 2 * sizeof(luc_fixed));
    for (size_t index = 0; index < scene->vertex_count; index++) {
        self->positions[index] = scene->vertices[index].position;
        self->normals[index] = scene->vertices[index].normal;
        self->texture_points[2 * index] = scene->vertices[index].u;
        self->texture_points[2 * index + 1] = scene->vertices[index].v;
    }
    self->arrays = (luc_arrays){.vertex_count = scene->vertex_count,
                                .positions = {self->positions},
                                .normals = {self->normals},
                                .texture_points = {self->texture_points},
                                .indices = {scene->indices, scene->index_count}};
}

bench_artist *bench_lucero_artist(const bench_surfaces *scene, luc_cpu cpu, bench_way way)
{
    lucero_artist *self = bench_alloc(1, sizeof *self);
    *self = (lucero_artist){{draw, destroy}, scene, way, bench_context(cpu)};
    separate_arrays(self);

    luc_error err;
    const luc_renderer_desc frame = {{SURFACES_WIDTH, SURFACES_HEIGHT}, .thread_count = 1};
    const luc_image image = {scene->texels, SURFACES_TEXTURE_SIDE, SURFACES_TEXTURE_SIDE};
    self->renderer = bench_require(luc_renderer_create(self->ctx, &frame, &err), err.message);
    self->texture = bench_require(luc_texture_create(self->ctx, &image, NULL, &err), err.message);
    self->mesh = bench_require(luc_mesh_create(self->ctx, &self->arrays, &err), err.message);
    return &self->base;
}
