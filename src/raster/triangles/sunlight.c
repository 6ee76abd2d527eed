#include "raster/triangles/sunlight.h"

enum {
    AXIS_BITS = 29,
    /* Axes that differ by less than one part in this are taken to be alike. */
    LIKENESS = 256
};

static const luc_color default_ambient = LUC_RGB(96, 96, 96);

static luc_channels rest_of_white(luc_channels light)
{
    return (luc_channels){LUC_VERTEX_WHITE - light.red, LUC_VERTEX_WHITE - light.green,
                          LUC_VERTEX_WHITE - light.blue};
}

static int64_t over_left_shoulder(int64_t right, int64_t down, int64_t ahead)
{
    return -4 * right - 7 * down - 6 * ahead;
}

luc_sky luc_sky_make(const luc_pass_desc *desc, const luc_lens *lens)
{
    luc_wide_vector towards = luc_wide_from(desc->towards_sun);
    if (luc_vector_is_zero(desc->towards_sun))
        towards = (luc_wide_vector){over_left_shoulder(lens->right.x, lens->down.x, lens->ahead.x),
                                    over_left_shoulder(lens->right.y, lens->down.y, lens->ahead.y),
                                    over_left_shoulder(lens->right.z, lens->down.z, lens->ahead.z)};
    luc_sky sky = {luc_direction_of(towards, LUC_EXACTLY), luc_channels_from(desc->sun),
                   luc_channels_from(desc->ambient ? desc->ambient : default_ambient)};
    if (!desc->sun)
        sky.sun = rest_of_white(sky.ambient);
    else if (!desc->ambient)
        sky.ambient = rest_of_white(sky.sun);
    return sky;
}

luc_tone luc_tone_make(const luc_sky *sky, const luc_material *material)
{
    const luc_channels color = luc_channels_from(material->color ? material->color : LUC_WHITE);
    if (material->shading == LUC_SHADING_UNLIT)
        return (luc_tone){.ambient = color};
    return (luc_tone){luc_channels_times(sky->sun, color), luc_channels_times(sky->ambient, color)};
}

/* Scales three vectors alike, to AXIS_BITS. */
static void fit(luc_vector fitted[3], luc_wide_vector a, luc_wide_vector b, luc_wide_vector c)
{
    const int32_t bits =
        luc_max(luc_vector_bits(a), luc_max(luc_vector_bits(b), luc_vector_bits(c)));
    fitted[0] = luc_narrow(a, bits - AXIS_BITS);
    fitted[1] = luc_narrow(b, bits - AXIS_BITS);
    fitted[2] = luc_narrow(c, bits - AXIS_BITS);
}

static bool keeps_angles(const luc_vector axes[3])
{
    const int64_t square = luc_dot(axes[0], axes[0]), slack = square / LIKENESS;
    for (size_t index = 0; index < 3; index++) {
        const int64_t stretch = luc_dot(axes[index], axes[index]) - square;
        const int64_t shear = luc_dot(axes[index], axes[index == 2 ? 0 : index + 1]);
        if (luc_max64(stretch, -stretch) > slack || luc_max64(shear, -shear) > slack)
            return false;
    }
    return true;
}

/* Normals go by the transform's cofactors, which unlike its inverse exist even if it flattens. */
luc_exposure luc_exposure_make(const luc_sky *sky, const luc_transform *transform)
{
    luc_vector axes[3], normals[3];
    fit(axes, luc_wide_from(transform->x_axis), luc_wide_from(transform->y_axis),
        luc_wide_from(transform->z_axis));
    fit(normals, luc_cross(axes[1], axes[2]), luc_cross(axes[2], axes[0]),
        luc_cross(axes[0], axes[1]));
    luc_exposure exposure = {.is_mirrored = luc_dot(axes[0], normals[0]) < 0,
                             .turns_normals = !keeps_angles(axes)};
    const luc_vector sun = sky->towards_sun;
    if (!exposure.turns_normals) {
        exposure.towards_sun = luc_direction_of(
            (luc_wide_vector){luc_dot(axes[0], sun), luc_dot(axes[1], sun), luc_dot(axes[2], sun)},
            LUC_EXACTLY);
        return exposure;
    }
    exposure.towards_sun = exposure.is_mirrored ? (luc_vector){-sun.x, -sun.y, -sun.z} : sun;
    exposure.normal_rows[0] = (luc_vector){normals[0].x, normals[1].x, normals[2].x};
    exposure.normal_rows[1] = (luc_vector){normals[0].y, normals[1].y, normals[2].y};
    exposure.normal_rows[2] = (luc_vector){normals[0].z, normals[1].z, normals[2].z};
    return exposure;
}

luc_vector luc_exposure_turn(const luc_exposure *exposure, luc_vector normal)
{
    const luc_vector *rows = exposure->normal_rows;
    const luc_wide_vector turned = {luc_dot(rows[0], normal), luc_dot(rows[1], normal),
                                    luc_dot(rows[2], normal)};
    return luc_normal_along(turned, LUC_ROUGHLY);
}
