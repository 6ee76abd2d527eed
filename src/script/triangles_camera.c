/* A script's camera, sun and fog. */
#include "raster/triangles/pass.h"
#include "script/triangles.h"

enum {
    LENS_INSTRUCTIONS = 200,
    OFF_THE_SCREEN = -1000000
};

/* The pass's description, to be changed; NULL once it is too late. */
static luc_pass_desc *open_desc(const luc_call *call)
{
    luc_script_triangles *state = luc_script_in_pass(call, LENS_INSTRUCTIONS);
    if (!state || !state->has_drawn)
        return state ? &state->desc : NULL;
    luc_basic_raise(call->vm, LUC_FAULT_CANNOT_DO,
                    "set the camera, lens, sun, fog and dither before the scene's first triangle");
    return NULL;
}

static bool describe(const luc_call *call)
{
    const luc_script_triangles *state = ((const luc_script *)call->user)->triangles;
    luc_pass_describe(state->canvas, &state->desc);
    return luc_script_check_pass(call);
}

/* The lens stays, unless the camera comes with a scale. */
static bool place_camera(const luc_call *call, luc_eye eye)
{
    luc_pass_desc *desc = open_desc(call);
    if (!desc)
        return false;
    desc->eye.position = eye.position;
    desc->eye.target = eye.target;
    desc->eye.up = eye.up;
    if (eye.pixels_per_unit)
        desc->eye.pixels_per_unit = eye.pixels_per_unit;
    return describe(call);
}

static bool check_positive(const luc_call *call, const char *what)
{
    return luc_script_fixed(call, 0) > 0 ||
           luc_basic_raise(call->vm, LUC_FAULT_ARGUMENT, "%s must be more than 0", what);
}

bool luc_3d_set_camera(luc_call *call)
{
    return place_camera(call, (luc_eye){.position = luc_script_vector(call, 0),
                                        .target = luc_script_vector(call, 3)});
}

bool luc_3d_set_orbit_camera(luc_call *call)
{
    return place_camera(call,
                        luc_eye_orbit(luc_script_vector(call, 3), luc_script_degrees(call, 0),
                                      luc_script_degrees(call, 1), luc_script_fixed(call, 2)));
}

bool luc_3d_set_iso_camera(luc_call *call)
{
    return check_positive(call, "a diamond's width") &&
           place_camera(call,
                        luc_eye_isometric(luc_script_vector(call, 1), luc_script_fixed(call, 0)));
}

static bool fit_lens(const luc_call *call, luc_fixed field_degrees, luc_fixed pixels_per_unit)
{
    luc_pass_desc *desc = open_desc(call);
    if (!desc)
        return false;
    desc->eye.field_degrees = field_degrees;
    desc->eye.pixels_per_unit = pixels_per_unit;
    desc->eye.near_distance = luc_script_fixed(call, 1);
    desc->eye.far_distance = luc_script_fixed(call, 2);
    return describe(call);
}

bool luc_3d_set_lens(luc_call *call)
{
    return check_positive(call, "a lens's degrees") && fit_lens(call, luc_script_fixed(call, 0), 0);
}

bool luc_3d_set_flat_lens(luc_call *call)
{
    return check_positive(call, "the pixels in a unit") &&
           fit_lens(call, 0, luc_script_fixed(call, 0));
}

static luc_color color_if_given(const luc_call *call, size_t argument)
{
    return luc_script_is_given(call, argument) ? luc_script_color(call, argument) | LUC_BLACK : 0;
}

bool luc_3d_set_sun(luc_call *call)
{
    luc_pass_desc *desc = open_desc(call);
    if (!desc)
        return false;
    desc->towards_sun = luc_script_vector(call, 0);
    desc->sun = color_if_given(call, 3);
    desc->ambient = color_if_given(call, 4);
    return describe(call);
}

bool luc_3d_set_fog(luc_call *call)
{
    luc_pass_desc *desc = open_desc(call);
    if (!desc)
        return false;
    desc->fog = color_if_given(call, 0);
    desc->fog_start = luc_script_fixed(call, 1);
    desc->fog_end = luc_script_fixed(call, 2);
    desc->fog_end += desc->fog_end == 0; /* 0 would be the default. */
    return describe(call);
}

bool luc_3d_set_dither(luc_call *call)
{
    luc_pass_desc *desc = open_desc(call);
    if (desc)
        desc->dither = luc_value_bool(call->args[0]);
    return desc && describe(call);
}

static bool project(const luc_call *call, luc_point *pixel)
{
    const luc_script_triangles *state = ((const luc_script *)call->user)->triangles;
    *pixel = (luc_point){OFF_THE_SCREEN, OFF_THE_SCREEN};
    if (!state || !state->has_begun)
        return luc_basic_raise(call->vm, LUC_FAULT_CANNOT_DO, "there is no camera until Begin3D");
    const luc_transform placed =
        state->canvas ? luc_pass_transform(state->canvas) : luc_transform_combine(NULL, NULL);
    luc_pass_project(&state->desc, state->size,
                     luc_transform_apply(&placed, luc_script_vector(call, 0)), pixel);
    return luc_basic_charge(call->vm, LENS_INSTRUCTIONS);
}

bool luc_3d_screen_x(luc_call *call)
{
    luc_point pixel;
    return project(call, &pixel) && luc_script_give_long(call, pixel.x);
}

bool luc_3d_screen_y(luc_call *call)
{
    luc_point pixel;
    return project(call, &pixel) && luc_script_give_long(call, pixel.y);
}
