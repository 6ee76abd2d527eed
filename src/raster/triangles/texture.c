/* From an image to a texture's levels. */
#include "raster/triangles/texture.h"

#include "base/context.h"
#include "raster/pixel.h"

enum {
    DEFAULT_ALPHA_CUT = 128,
    /* Holes take one of the colours from here on, which run from red to magenta. */
    FIRST_HOLE_COLOR = 0xF800,
    HOLE_COLORS = 256
};

/* The picture that a level is made from. */
typedef struct source {
    luc_image image;   /* Its stride is filled in. */
    uint8_t alpha_cut; /* 0 if nothing is a hole. */
    bool is_halved;    /* Its alpha is then the share of each pixel that is solid. */
} source;

static const uint8_t *pixel_at(const luc_image *image, int32_t x, int32_t y)
{
    return image->rgba + (size_t)y * image->stride_bytes + (size_t)x * 4;
}

static luc_pixel texel_from(const uint8_t rgba[4])
{
    return luc_pixel_pack(luc_quantize(rgba[0], 31), luc_quantize(rgba[1], 63),
                          luc_quantize(rgba[2], 31));
}

static int32_t halve(int32_t side)
{
    return luc_max(side / 2, 1);
}

static size_t count_texels(int32_t width, int32_t height)
{
    size_t count = 1;
    for (; width > 1 || height > 1; width = halve(width), height = halve(height))
        count += (size_t)width * (size_t)height;
    return count;
}

/* Prefers a colour that the picture does not use, so that no texel has to give way. */
static void choose_hole(luc_texture *texture, const source *from)
{
    bool used[HOLE_COLORS] = {false};
    for (int32_t y = 0; y < from->image.height; y++) {
        for (int32_t x = 0; x < from->image.width; x++) {
            const uint8_t *rgba = pixel_at(&from->image, x, y);
            const uint32_t candidate = (uint32_t)texel_from(rgba) - FIRST_HOLE_COLOR;
            if (rgba[3] < from->alpha_cut)
                texture->has_holes = true;
            else if (candidate < HOLE_COLORS)
                used[candidate] = true;
        }
    }
    uint32_t choice = HOLE_COLORS - 1;
    while (choice > 0 && used[choice])
        choice--;
    texture->hole = (luc_pixel)(FIRST_HOLE_COLOR + choice);
}

static void write_level(const luc_texture *texture, luc_pixel *texels, const source *from)
{
    const luc_pixel one_green = luc_pixel_pack(0, 1, 0);
    for (int32_t y = 0; y < from->image.height; y++) {
        for (int32_t x = 0; x < from->image.width; x++, texels++) {
            const uint8_t *rgba = pixel_at(&from->image, x, y);
            *texels = texel_from(rgba);
            if (rgba[3] < from->alpha_cut)
                *texels = texture->hole;
            else if (texture->has_holes && *texels == texture->hole)
                *texels ^= one_green;
        }
    }
}

/* The colour of a hole counts for nothing, or it would fringe what is beside it. */
static void average(uint8_t mean[4], const source *from, luc_rect box)
{
    uint32_t sums[3] = {0}, weights = 0;
    for (int32_t y = box.y; y < box.y + box.height; y++) {
        for (int32_t x = box.x; x < box.x + box.width; x++) {
            const uint8_t *rgba = pixel_at(&from->image, x, y);
            const uint32_t whole = rgba[3] >= from->alpha_cut ? 255 : 0;
            const uint32_t weight = from->is_halved ? rgba[3] : whole;
            for (size_t channel = 0; channel < 3; channel++)
                sums[channel] += rgba[channel] * weight;
            weights += weight;
        }
    }
    for (size_t channel = 0; channel < 3; channel++)
        mean[channel] = (uint8_t)(weights ? (sums[channel] + weights / 2) / weights : 0);
    const uint32_t count = (uint32_t)(box.width * box.height);
    mean[3] = (uint8_t)((weights + count / 2) / count);
}

/* A cut at a half would make thin leaves and wires vanish with distance. This lowers it until
 * nearly as much is solid as in the first level. */
static uint8_t cut_for_halved(const uint8_t *rgba, size_t count)
{
    uint32_t counts[DEFAULT_ALPHA_CUT + 1] = {0};
    uint64_t alphas = 0;
    for (size_t index = 0; index < count; index++) {
        const uint8_t alpha = rgba[4 * index + 3];
        counts[luc_min(alpha, DEFAULT_ALPHA_CUT)]++;
        alphas += alpha;
    }
    uint8_t cut = DEFAULT_ALPHA_CUT;
    for (uint64_t solid = counts[cut]; solid * 255 < alphas - alphas / 8; solid += counts[cut])
        cut--;
    return cut;
}

/* `rgba` may be the source's own pixels, because writing stays behind reading. */
static source halve_into(uint8_t *rgba, const source *from)
{
    const int32_t width = halve(from->image.width), height = halve(from->image.height);
    uint8_t *mean = rgba;
    for (int32_t y = 0; y < height; y++) {
        const int32_t top = y * from->image.height / height;
        const int32_t bottom = (y + 1) * from->image.height / height;
        for (int32_t x = 0, left = 0; x < width; x++, mean += 4) {
            const int32_t right = (x + 1) * from->image.width / width;
            average(mean, from, (luc_rect){left, top, right - left, bottom - top});
            left = right;
        }
    }
    return (source){{rgba, width, height, (size_t)width * 4},
                    cut_for_halved(rgba, (size_t)width * (size_t)height),
                    true};
}

static void write_levels(luc_texture *texture, source from, uint8_t *scratch)
{
    luc_pixel *texels = texture->texels;
    for (size_t index = 0; index < LUC_TEXTURE_LEVELS; index++) {
        const int32_t width = from.image.width, height = from.image.height;
        write_level(texture, texels, &from);
        texture->levels[index] = (luc_texture_level){texels, (uint16_t)width, (uint16_t)height};
        if (width > 1 || height > 1) {
            texels += (ptrdiff_t)width * height;
            from = halve_into(scratch, &from);
        }
    }
}

static bool check_arguments(const luc_image *image, const luc_texture_desc *desc, luc_error *err)
{
    if (!image || !image->rgba)
        return luc_error_set(err, LUC_ERR_ARGUMENT,
                             "cannot make a texture from an image with no pixels");
    if (image->width < 1 || image->width > LUC_MAX_SIDE || image->height < 1 ||
        image->height > LUC_MAX_SIDE)
        return luc_error_set(err, LUC_ERR_ARGUMENT,
                             "cannot make a texture from a picture of %dx%d: sides go from 1 to %d",
                             (int)image->width, (int)image->height, LUC_MAX_SIDE);
    if ((unsigned)desc->wrap_u > LUC_WRAP_MIRROR || (unsigned)desc->wrap_v > LUC_WRAP_MIRROR) {
        luc_error_set(err, LUC_ERR_ARGUMENT, "cannot make a texture with the wraps %d and %d",
                      (int)desc->wrap_u, (int)desc->wrap_v);
        return luc_error_suggest(err, "use LUC_WRAP_REPEAT, LUC_WRAP_CLAMP or LUC_WRAP_MIRROR");
    }
    return true;
}

static source source_from(const luc_image *image, const luc_texture_desc *desc)
{
    source from = {.image = *image};
    if (!image->stride_bytes)
        from.image.stride_bytes = (size_t)image->width * 4;
    if (!desc->ignores_alpha)
        from.alpha_cut = desc->alpha_cut ? desc->alpha_cut : DEFAULT_ALPHA_CUT;
    return from;
}

luc_texture *luc_texture_create(luc_context *ctx, const luc_image *image,
                                const luc_texture_desc *desc, luc_error *err)
{
    const luc_texture_desc wanted = desc ? *desc : (luc_texture_desc){.alpha_cut = 0};
    if (!check_arguments(image, &wanted, err))
        return NULL;

    const size_t texel_bytes = count_texels(image->width, image->height) * sizeof(luc_pixel);
    luc_texture *texture = luc_alloc_zeroed(ctx, 1, sizeof *texture + texel_bytes, err);
    if (!texture)
        return NULL;
    uint8_t *scratch =
        luc_alloc(ctx, (size_t)halve(image->width) * (size_t)halve(image->height), 4, err);
    if (!scratch) {
        luc_free(ctx, texture);
        return NULL;
    }

    texture->ctx = ctx;
    texture->version = ++ctx->last_version;
    texture->wrap_u = wanted.wrap_u;
    texture->wrap_v = wanted.wrap_v;
    texture->log_texels = luc_scaled_log(luc_scaled_from((uint32_t)(image->width * image->height)));
    const source from = source_from(image, &wanted);
    if (from.alpha_cut)
        choose_hole(texture, &from);
    write_levels(texture, from, scratch);
    luc_free(ctx, scratch);
    return texture;
}

void luc_texture_destroy(luc_texture *texture)
{
    if (texture)
        luc_free(texture->ctx, texture);
}

uint64_t luc_texture_version(const luc_texture *texture)
{
    return texture->version;
}
