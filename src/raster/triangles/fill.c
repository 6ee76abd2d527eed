/* Chooses the loop for each triangle of a batch. */
#include "raster/triangles/fill.h"

#include "config.h"
#include "raster/triangles/brush.h"

/* Bayer's matrix. It keeps clear of 0 and 128, so that a light's error cannot leave a channel. */
#define THRESHOLD(rank) (11 + 7 * (rank))
#define FOUR(a, b, c, d) THRESHOLD(a), THRESHOLD(b), THRESHOLD(c), THRESHOLD(d)
#define ROW(...)                                                        \
    {                                                                   \
        __VA_ARGS__, __VA_ARGS__, __VA_ARGS__, __VA_ARGS__, __VA_ARGS__ \
    }
#define EVEN_ROW ROW(64, 64, 64, 64)

static const uint16_t dithered[][LUC_THRESHOLD_COLUMNS] = {
    ROW(FOUR(0, 8, 2, 10)), ROW(FOUR(12, 4, 14, 6)), ROW(FOUR(3, 11, 1, 9)),
    ROW(FOUR(15, 7, 13, 5)), ROW(FOUR(0, 8, 2, 10))};
static const uint16_t rounded[][LUC_THRESHOLD_COLUMNS] = {EVEN_ROW, EVEN_ROW, EVEN_ROW, EVEN_ROW,
                                                          EVEN_ROW};

static const luc_fill_kernels *kernels_for(luc_cpu cpu)
{
    switch (cpu) {
#if LUC_HAVE_SSE2
    case LUC_CPU_SSE2:
        return &luc_fill_sse2;
#endif
#if LUC_HAVE_AVX2
    case LUC_CPU_AVX2:
        return &luc_fill_avx2;
#endif
#if LUC_HAVE_NEON
    case LUC_CPU_NEON:
        return &luc_fill_neon;
#endif
    default:
        return &luc_fill_scalar;
    }
}

static int16_t fog_channel(luc_color fog, int32_t shift, uint32_t top)
{
    return (int16_t)(luc_light_from_byte(fog >> shift & 255) * top >> LUC_LEVEL_BITS);
}

/* What is added or multiplied fades to no effect, since the fog is in the pixel already. */
static luc_color fog_color(const luc_finish *finish)
{
    if (finish->blend == LUC_BLEND_NORMAL)
        return finish->fog;
    return finish->blend == LUC_BLEND_ADD ? LUC_BLACK : LUC_WHITE;
}

static luc_brush brush_make(const luc_fill_target *target, const luc_finish *finish)
{
    const uint16_t opacity = (uint16_t)luc_quantize(255U - finish->transparency, LUC_CLEAR);
    const uint16_t factor = opacity * (256 / LUC_CLEAR);
    const luc_color fog = fog_color(finish);
    return (luc_brush){
        .target = *target,
        .texture = finish->texture,
        .effects = {.textured = finish->texture != NULL,
                    .has_holes = finish->texture && finish->texture->has_holes,
                    .fogged = finish->fog != 0,
                    .blended = finish->transparency || finish->blend != LUC_BLEND_NORMAL},
        .blend = finish->blend,
        .shade = {factor, factor, factor, opacity, 255},
        .fog_red = fog_channel(fog, 16, 31),
        .fog_green = fog_channel(fog, 8, 63),
        .fog_blue = fog_channel(fog, 0, 31),
        .thresholds = finish->dither ? dithered : rounded,
    };
}

static luc_stroke stroke_for_batch(luc_effects effects)
{
    if (effects.has_holes || effects.blended)
        return LUC_STROKE_ANY;
    if (effects.fogged)
        return effects.textured ? LUC_STROKE_FOGGED : LUC_STROKE_ANY;
    return effects.textured ? LUC_STROKE_TEXTURED : LUC_STROKE_COLORED;
}

static uint32_t tinge_of(const luc_screen_vertex *vertex)
{
    return (uint32_t)(vertex->red ^ vertex->green) | (uint32_t)(vertex->red ^ vertex->blue);
}

static bool same_light(const luc_screen_vertex *a, const luc_screen_vertex *b)
{
    return a->red == b->red && a->green == b->green && a->blue == b->blue;
}

static uint32_t nearest_level(uint32_t light, uint32_t top)
{
    return (light * top + LUC_VERTEX_WHITE / 2) / LUC_VERTEX_WHITE;
}

/* A simpler stroke than the batch's may give the same pixels. */
static luc_stroke choose_stroke(luc_facet *facet, luc_stroke usual, bool dither)
{
    const luc_screen_vertex *a = facet->corners[0], *b = facet->corners[1], *c = facet->corners[2];
    if (facet->folds)
        return LUC_STROKE_ANY;
    if (usual == LUC_STROKE_TEXTURED && (tinge_of(a) | tinge_of(b) | tinge_of(c)) == 0)
        return a->red + b->red + c->red == 3 * LUC_VERTEX_WHITE ? LUC_STROKE_UNLIT
                                                                : LUC_STROKE_GREY;
    if (usual != LUC_STROKE_COLORED || dither || !same_light(a, b) || !same_light(a, c))
        return usual;
    facet->color = luc_pixel_pack(nearest_level(a->red, 31), nearest_level(a->green, 63),
                                  nearest_level(a->blue, 31));
    return LUC_STROKE_FLAT;
}

void luc_triangles_fill(const luc_fill_target *target, const luc_triangle_batch *batch)
{
    const luc_fill_kernels *kernels = kernels_for(target->cpu);
    if (target->area.width < kernels->least_width)
        kernels = &luc_fill_scalar;
    const luc_brush brush = brush_make(target, &batch->finish);
    const luc_stroke usual = stroke_for_batch(brush.effects);

    luc_facet facet = {.level = NULL};
    for (size_t triangle = 0; triangle < batch->triangle_count; triangle++) {
        if (!luc_facet_make(&facet, batch, triangle, &target->area))
            continue;
        luc_facet_loop *const *loops = facet.is_small ? kernels->small : kernels->large;
        loops[choose_stroke(&facet, usual, batch->finish.dither)](&brush, &facet);
    }
}
