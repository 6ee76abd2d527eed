/* The light at a vertex: ambient, and one sun. */
#ifndef LUC_RASTER_TRIANGLES_SUNLIGHT_H
#define LUC_RASTER_TRIANGLES_SUNLIGHT_H

#include "raster/triangles/lens.h"

enum {
    LUC_WHITE_BITS = 14
};
_Static_assert(1 << LUC_WHITE_BITS == LUC_VERTEX_WHITE, "a product of lights is scaled by a shift");

/* Each goes to LUC_VERTEX_WHITE. */
typedef struct luc_channels {
    uint32_t red, green, blue;
} luc_channels;

typedef struct luc_sky {
    luc_vector towards_sun; /* A direction. */
    luc_channels sun, ambient;
} luc_sky;

/* The sun, as a transformed model meets it. */
typedef struct luc_exposure {
    bool is_mirrored;
    /* Unless the model is stretched or sheared, the sun is turned once, and no normal is. */
    bool turns_normals;
    luc_vector towards_sun;
    luc_vector normal_rows[3]; /* At any scale. */
} luc_exposure;

/* The sky's colours times a material's. */
typedef struct luc_tone {
    luc_channels sun, ambient;
} luc_tone;

luc_sky luc_sky_make(const luc_pass_desc *desc, const luc_lens *lens);
luc_exposure luc_exposure_make(const luc_sky *sky, const luc_transform *transform);
luc_tone luc_tone_make(const luc_sky *sky, const luc_material *material);

/* A normal as it points once it is transformed. */
luc_vector luc_exposure_turn(const luc_exposure *exposure, luc_vector normal);

/* How squarely one side of a surface faces the sun, from 0 to LUC_VERTEX_WHITE. */
LUC_INLINE uint32_t luc_exposure_share(const luc_exposure *exposure, luc_vector normal,
                                       bool is_back)
{
    if (exposure->turns_normals)
        normal = luc_exposure_turn(exposure, normal);
    const int32_t share = (int32_t)(luc_dot(exposure->towards_sun, normal) >>
                                    (LUC_DIRECTION_BITS + 16 - LUC_WHITE_BITS));
    return (uint32_t)luc_clamp(is_back ? -share : share, 0, LUC_VERTEX_WHITE);
}

LUC_INLINE luc_channels luc_channels_from(luc_color color)
{
    return (luc_channels){luc_light_from_byte(color >> 16 & 255),
                          luc_light_from_byte(color >> 8 & 255), luc_light_from_byte(color & 255)};
}

LUC_INLINE luc_channels luc_channels_times(luc_channels a, luc_channels b)
{
    return (luc_channels){a.red * b.red >> LUC_WHITE_BITS, a.green * b.green >> LUC_WHITE_BITS,
                          a.blue * b.blue >> LUC_WHITE_BITS};
}

LUC_INLINE void luc_tone_apply(luc_screen_vertex *vertex, const luc_tone *tone, uint32_t share,
                               luc_color color)
{
    const luc_channels sun = luc_channels_times(tone->sun, (luc_channels){share, share, share});
    luc_channels lit = {tone->ambient.red + sun.red, tone->ambient.green + sun.green,
                        tone->ambient.blue + sun.blue};
    if (color != 0 && color != LUC_WHITE)
        lit = luc_channels_times(lit, luc_channels_from(color));
    vertex->red = (uint16_t)luc_min((int32_t)lit.red, LUC_VERTEX_WHITE);
    vertex->green = (uint16_t)luc_min((int32_t)lit.green, LUC_VERTEX_WHITE);
    vertex->blue = (uint16_t)luc_min((int32_t)lit.blue, LUC_VERTEX_WHITE);
}

#endif
