#include "bench/surfaces.h"

#include <math.h>
#include <stdlib.h>

enum {
    SHEETS = 2,
    MARGIN_PIXELS = 8 /* The sheets move, and nobody is to spend time clipping. */
};

/* Under a texel to a pixel, so that Lucero reads its largest level, as Mesa does. */
#define TEXELS_PER_PIXEL 0.9

static double focal_pixels(void)
{
    return SURFACES_HEIGHT / 2.0 / tan(SURFACES_FIELD_DEGREES * M_PI / 360);
}

static luc_fixed fixed(double number)
{
    return (luc_fixed)lround(number * 65536);
}

/* `x` and `y` are pixels from the middle of the view, y up. */
static luc_vertex vertex_seen_at(double x, double y, int32_t sheet)
{
    const double side = sheet ? -1 : 1;
    const double distance = 10 + side * (x + y) / 160 + sin(x / 47 + sheet) * cos(y / 59) / 2;
    const double scale = distance / focal_pixels();
    const double lean_x = 0.6 * sin(x / 37), lean_y = 0.6 * cos(y / 43 + sheet);
    const double texel = TEXELS_PER_PIXEL / SURFACES_TEXTURE_SIDE;
    return (luc_vertex){
        .position = {fixed(x * scale), fixed(y * scale), fixed(-distance)},
        .normal = {fixed(lean_x), fixed(lean_y),
                   fixed(sqrt(1 - lean_x * lean_x - lean_y * lean_y))},
        .u = fixed((0.8 * x + side * 0.6 * y) * texel),
        .v = fixed((0.8 * y - side * 0.6 * x) * texel),
    };
}

/* Vertices are shaken by a sixth of a cell, so that triangles differ but keep their mean area. */
static void add_sheet(bench_surfaces *scene, luc_size cells, double cell_pixels, int32_t sheet)
{
    luc_random random = {(uint64_t)sheet};
    for (int32_t row = 0; row <= cells.height; row++) {
        for (int32_t column = 0; column <= cells.width; column++) {
            double x = column - cells.width / 2.0, y = row - cells.height / 2.0;
            if (column % cells.width != 0)
                x += luc_random_range(&random, -100, 100) / 600.0;
            if (row % cells.height != 0)
                y += luc_random_range(&random, -100, 100) / 600.0;
            const size_t here = scene->vertex_count++, below = here - (size_t)cells.width - 1;
            scene->vertices[here] = vertex_seen_at(x * cell_pixels, y * cell_pixels, sheet);
            const size_t corners[] = {below - 1, below, here, below - 1, here, here - 1};
            for (size_t index = 0; index < 6 && row > 0 && column > 0; index++)
                scene->indices[scene->index_count++] = (uint16_t)corners[index];
        }
    }
}

static uint8_t *paint_texture(void)
{
    const int32_t side = SURFACES_TEXTURE_SIDE;
    uint8_t *rgba = bench_alloc((size_t)side * (size_t)side, 4), *next = rgba;
    for (int32_t y = 0; y < side; y++) {
        for (int32_t x = 0; x < side; x++, next += 4) {
            next[0] = (uint8_t)(150 + 100 * sin(x * 2 * M_PI / side));
            next[1] = (x / 16 + y / 16) % 2 ? 240 : 130;
            next[2] = (uint8_t)(150 + 100 * sin(y * 2 * M_PI / side));
            next[3] = 255;
        }
    }
    return rgba;
}

bench_surfaces bench_surfaces_create(int32_t triangle_pixels)
{
    const double cell_pixels = sqrt(2.0 * triangle_pixels);
    const luc_size cells = {(int32_t)((SURFACES_WIDTH - 2 * MARGIN_PIXELS) / cell_pixels),
                            (int32_t)((SURFACES_HEIGHT - 2 * MARGIN_PIXELS) / cell_pixels)};
    const size_t most = SHEETS * (size_t)(cells.width + 1) * (size_t)(cells.height + 1);
    bench_surfaces scene = {bench_alloc(most, sizeof(luc_vertex)),
                            bench_alloc(6 * most, sizeof(uint16_t)), .texels = paint_texture()};
    for (int32_t sheet = 0; sheet < SHEETS; sheet++)
        add_sheet(&scene, cells, cell_pixels, sheet);
    return scene;
}

void bench_surfaces_destroy(bench_surfaces *scene)
{
    free(scene->vertices);
    free(scene->indices);
    free(scene->texels);
}

luc_vector bench_surfaces_shift(int32_t frame)
{
    return (luc_vector){frame * LUC_FIXED(0.0131), frame * LUC_FIXED(0.0083), 0};
}

typedef struct seen_vertex {
    double x, y, closeness, u, v, light;
} seen_vertex;

static seen_vertex project(const luc_vertex *vertex)
{
    const luc_vector sun = SURFACES_SUN, normal = vertex->normal;
    const double facing = bench_real(normal.x) * bench_real(sun.x) +
                          bench_real(normal.y) * bench_real(sun.y) +
                          bench_real(normal.z) * bench_real(sun.z);
    const double closeness = -1 / bench_real(vertex->position.z),
                 scale = focal_pixels() * closeness;
    return (seen_vertex){SURFACES_WIDTH / 2.0 + bench_real(vertex->position.x) * scale,
                         SURFACES_HEIGHT / 2.0 - bench_real(vertex->position.y) * scale,
                         closeness,
                         bench_real(vertex->u),
                         bench_real(vertex->v),
                         (SURFACES_AMBIENT + (255 - SURFACES_AMBIENT) * fmax(facing, 0)) / 255};
}

static double turn(const seen_vertex *a, const seen_vertex *b, double x, double y)
{
    return (b->x - a->x) * (y - a->y) - (b->y - a->y) * (x - a->x);
}

/* False if the point is outside. */
static bool interpolate(seen_vertex *point, const seen_vertex corners[3])
{
    const double area = turn(&corners[0], &corners[1], corners[2].x, corners[2].y);
    for (size_t index = 0; index < 3; index++) {
        const seen_vertex *corner = &corners[index];
        const double weight =
            corner->closeness / area *
            turn(&corners[(index + 1) % 3], &corners[(index + 2) % 3], point->x, point->y);
        if (weight < 0)
            return false;
        point->closeness += weight;
        point->u += weight * corner->u;
        point->v += weight * corner->v;
        point->light += weight * corner->light;
    }
    return true;
}

static luc_color shade(const uint8_t *texels, const seen_vertex *point)
{
    const long side = SURFACES_TEXTURE_SIDE;
    const long column = lround(floor(point->u / point->closeness * (double)side)) & (side - 1);
    const long row = lround(floor(point->v / point->closeness * (double)side)) & (side - 1);
    const uint8_t *texel = texels + (row * side + column) * 4;
    const double light = point->light / point->closeness;
    return LUC_RGB(texel[0] * light, texel[1] * light, texel[2] * light);
}

luc_color *bench_surfaces_reference(const bench_surfaces *scene)
{
    luc_color *colors = bench_alloc((size_t)SURFACES_WIDTH * SURFACES_HEIGHT, sizeof *colors);
    double *nearest = bench_alloc((size_t)SURFACES_WIDTH * SURFACES_HEIGHT, sizeof *nearest);
    for (size_t first = 0; first < scene->index_count; first += 3) {
        seen_vertex corners[3];
        for (size_t index = 0; index < 3; index++)
            corners[index] = project(&scene->vertices[scene->indices[first + index]]);
        const int32_t left = (int32_t)fmin(corners[0].x, fmin(corners[1].x, corners[2].x));
        const int32_t right = (int32_t)fmax(corners[0].x, fmax(corners[1].x, corners[2].x));
        const int32_t top = (int32_t)fmin(corners[0].y, fmin(corners[1].y, corners[2].y));
        const int32_t bottom = (int32_t)fmax(corners[0].y, fmax(corners[1].y, corners[2].y));
        for (int32_t y = top; y <= bottom; y++) {
            for (int32_t x = left; x <= right; x++) {
                seen_vertex point = {x + 0.5, y + 0.5};
                if (!interpolate(&point, corners) ||
                    point.closeness < nearest[y * SURFACES_WIDTH + x])
                    continue;
                nearest[y * SURFACES_WIDTH + x] = point.closeness;
                colors[y * SURFACES_WIDTH + x] = shade(scene->texels, &point);
            }
        }
    }
    free(nearest);
    return colors;
}
