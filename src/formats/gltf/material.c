/* From a physically based material to the nearest that is one colour and one texture. */
#include <math.h>
#include <string.h>

#include "base/numbers.h"
#include "formats/gltf/reader.h"

enum {
    CLAMP_TO_EDGE = 33071,
    MIRRORED_REPEAT = 33648,
    /* A blended texture whose alpha is mostly above this only has soft edges. */
    NEARLY_SOLID = 192
};

#define DARK 0.02 /* Linear. */
#define DEGREES_PER_TURN 360
#define RADIANS_PER_TURN 6.283185307179586

/* A linear colour and its alpha, and the textureInfo that they multiply. */
typedef struct paint {
    float color[4];
    luc_gltf_item info;
} paint;

/* Whether linear light comes to an sRGB level or more. The curve's power of 2.4 is 12/5, so whole
 * powers of both sides can be compared, which needs no pow(). */
static bool reaches_level(double linear, uint32_t level)
{
    const double encoded = (level - 0.5) / 255;
    if (encoded <= 0.04045)
        return linear * 12.92 >= encoded;
    const double base = (encoded + 0.055) / 1.055, cube = base * base * base;
    const double square = linear * linear;
    return square * square * linear >= cube * cube * cube * cube;
}

static uint32_t srgb_level(float linear)
{
    uint32_t level = 0;
    for (uint32_t bit = 128; bit; bit /= 2)
        level += reaches_level((double)linear, level + bit) ? bit : 0;
    return level;
}

luc_color luc_gltf_color(const float linear[3])
{
    return LUC_RGB(srgb_level(linear[0]), srgb_level(linear[1]), srgb_level(linear[2]));
}

static float within_one(double number)
{
    if (number < 0)
        return 0;
    return (float)(number < 1 ? number : 1);
}

static float brightness(const paint *of)
{
    const float most = of->color[0] > of->color[1] ? of->color[0] : of->color[1];
    return most > of->color[2] ? most : of->color[2];
}

static paint read_paint(const luc_gltf_item *item, const char *factor_key, const char *texture_key)
{
    paint found = {{1, 1, 1, 1}, luc_gltf_member(item, texture_key)};
    luc_gltf_numbers(item, factor_key, found.color, 4);
    for (size_t channel = 0; channel < 4; channel++)
        found.color[channel] = within_one((double)found.color[channel]);
    return found;
}

static paint read_glow(const luc_gltf_item *material)
{
    paint glow = {{0, 0, 0, 1}, luc_gltf_member(material, "emissiveTexture")};
    luc_gltf_numbers(material, "emissiveFactor", glow.color, 3);
    const luc_gltf_item more = luc_gltf_extension(material, "KHR_materials_emissive_strength");
    double strength = luc_gltf_number(&more, "emissiveStrength", 1);
    /* Past white it keeps its hue. */
    if (strength * (double)brightness(&glow) > 1)
        strength = 1 / (double)brightness(&glow);
    for (size_t channel = 0; channel < 3; channel++)
        glow.color[channel] = within_one((double)glow.color[channel] * strength);
    return glow;
}

static int32_t image_index(const luc_gltf_item *info)
{
    const luc_gltf_item texture = luc_gltf_follow(info, "index", "textures");
    return luc_gltf_follow(&texture, "source", "images").index;
}

/* There is no second layer, so what glows either takes the base's place or adds to its plain
 * colour. Returns whether the glow outshines the light. */
static bool add_glow(paint *base, const paint *glow)
{
    if (brightness(glow) == 0)
        return false;
    const bool outshines = brightness(glow) >= brightness(base);
    if ((double)brightness(base) < DARK && outshines) {
        memcpy(base->color, glow->color, 3 * sizeof *base->color);
        base->info = glow->info;
        return true;
    }
    if (glow->info.json || base->info.json)
        return outshines && image_index(&glow->info) == image_index(&base->info);
    /* Unlit, the base counts for about what a dim room would show of it. */
    const float share = outshines ? 0.25f : 1;
    for (size_t channel = 0; channel < 3; channel++)
        base->color[channel] = base->color[channel] * share + glow->color[channel];
    return outshines;
}

static void read_point_transform(const luc_gltf_item *info, luc_gltf_look *look)
{
    const luc_gltf_item transform = luc_gltf_extension(info, "KHR_texture_transform");
    look->point_set = luc_gltf_whole(&transform, "texCoord", luc_gltf_whole(info, "texCoord", 0));
    look->moves_points = transform.json != NULL;
    float offset[2] = {0, 0}, scale[2] = {1, 1};
    luc_gltf_numbers(&transform, "offset", offset, 2);
    luc_gltf_numbers(&transform, "scale", scale, 2);
    const double turns = luc_gltf_number(&transform, "rotation", 0) / RADIANS_PER_TURN;
    const luc_fixed degrees = LUC_FIXED((turns - floor(turns)) * DEGREES_PER_TURN);
    const double sine = (double)luc_fixed_sin(degrees) / LUC_FIXED_ONE;
    const double cosine = (double)luc_fixed_cos(degrees) / LUC_FIXED_ONE;
    /* The turn is anticlockwise, and v grows downwards. */
    const double matrix[2][3] = {
        {cosine * (double)scale[0], sine * (double)scale[1], (double)offset[0]},
        {-sine * (double)scale[0], cosine * (double)scale[1], (double)offset[1]}};
    memcpy(look->point_matrix, matrix, sizeof matrix);
}

static luc_wrap read_wrap(const luc_gltf_item *sampler, const char *key)
{
    const uint32_t code = luc_gltf_whole(sampler, key, 0);
    if (code == CLAMP_TO_EDGE)
        return LUC_WRAP_CLAMP;
    return code == MIRRORED_REPEAT ? LUC_WRAP_MIRROR : LUC_WRAP_REPEAT;
}

static bool read_texture(const luc_gltf_item *info, luc_source_texture *result)
{
    if (!info->json || !luc_gltf_require(info, "index"))
        return false;
    const luc_gltf_item texture = luc_gltf_follow(info, "index", "textures");
    const luc_gltf_item sampler = luc_gltf_follow(&texture, "sampler", "samplers");
    const luc_gltf_item image = luc_gltf_follow(&texture, "source", "images");
    if (!image.json) {
        luc_gltf_warn(&texture, "a texture with no PNG or JPEG image is left out");
        return false;
    }
    const luc_image *pixels = luc_gltf_image(&image);
    if (!pixels)
        return false;
    *result = (luc_source_texture){
        *pixels, {.wrap_u = read_wrap(&sampler, "wrapS"), .wrap_v = read_wrap(&sampler, "wrapT")}};
    return true;
}

/* The mean alpha, in which each pixel counts as much as it shows. */
static uint32_t typical_alpha(const luc_gltf_item *material, const luc_image *image)
{
    uint64_t sum = 0, weights = 0;
    if (!luc_gltf_spend(material, (uint64_t)image->width * (uint64_t)image->height / 4))
        return 0;
    for (int32_t y = 0; y < image->height; y++) {
        const uint8_t *row = image->rgba + (size_t)y * image->stride_bytes;
        for (size_t x = 0; x < (size_t)image->width; x++) {
            const uint64_t alpha = row[4 * x + 3];
            sum += alpha * alpha;
            weights += alpha;
        }
    }
    return weights ? (uint32_t)(sum / weights) : 0;
}

/* A texel is solid or a hole, so a faint texture makes its whole material faint. */
static void blend(const luc_gltf_item *material, luc_gltf_look *look, luc_source_texture *texture,
                  double alpha)
{
    const uint32_t typical = texture ? typical_alpha(material, &texture->image) : UINT8_MAX;
    if (texture && typical < NEARLY_SOLID)
        texture->desc.alpha_cut = (uint8_t)(typical / 2 + 1);
    const double opacity = alpha * (typical < NEARLY_SOLID ? typical : UINT8_MAX);
    look->material.transparency = (uint8_t)(UINT8_MAX - floor(opacity + 0.5));
    look->is_invisible = look->material.transparency == UINT8_MAX;
}

static void read_alpha(const luc_gltf_item *material, luc_gltf_look *look,
                       luc_source_texture *texture, double alpha)
{
    const char *mode = luc_gltf_text(material, "alphaMode", "OPAQUE");
    const bool is_mask = strcmp(mode, "MASK") == 0;
    const double cutoff = is_mask ? luc_gltf_number(material, "alphaCutoff", 0.5) : 0;
    if (strcmp(mode, "BLEND") == 0)
        blend(material, look, texture, alpha);
    else if (!is_mask && strcmp(mode, "OPAQUE") != 0)
        luc_gltf_fail(material, LUC_ERR_CORRUPT,
                      "\"alphaMode\" is '%.40s', but must be OPAQUE, MASK or BLEND", mode);
    else if (cutoff > alpha)
        look->is_invisible = true;
    else if (texture && cutoff > 0)
        texture->desc.alpha_cut = (uint8_t)ceil(cutoff / alpha * UINT8_MAX);
    else if (texture)
        texture->desc.ignores_alpha = true;
}

static void read_look(const luc_gltf_item *material, luc_gltf_look *look)
{
    const luc_gltf_item metal = luc_gltf_member(material, "pbrMetallicRoughness");
    const luc_gltf_item gloss = luc_gltf_extension(material, "KHR_materials_pbrSpecularGlossiness");
    paint base = gloss.json ? read_paint(&gloss, "diffuseFactor", "diffuseTexture")
                            : read_paint(&metal, "baseColorFactor", "baseColorTexture");
    const paint glow = read_glow(material);
    if (luc_gltf_extension(material, "KHR_materials_unlit").json || add_glow(&base, &glow))
        look->material.shading = LUC_SHADING_UNLIT;
    look->material.color = luc_gltf_color(base.color);
    look->material.double_sided = luc_gltf_flag(material, "doubleSided");

    luc_gltf *gltf = material->gltf;
    luc_source_texture *texture = &gltf->textures[gltf->source.texture_count];
    if (read_texture(&base.info, texture)) {
        gltf->source.texture_count++;
        look->texture = texture;
        read_point_transform(&base.info, look);
    }
    read_alpha(material, look, look->texture ? texture : NULL, (double)base.color[3]);
}

const luc_gltf_look *luc_gltf_material(const luc_gltf_item *material)
{
    luc_gltf_look *look = luc_gltf_memo(material, "look", sizeof *look);
    if (look && !look->material.color)
        read_look(material, look);
    return material->gltf->failed ? NULL : look;
}
