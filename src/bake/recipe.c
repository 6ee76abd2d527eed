#include "bake/recipe.h"

#include <string.h>

#include "config/values.h"

static luc_bake_desc *desc_of(void *recipe)
{
    return &((luc_recipe *)recipe)->desc;
}

static bool append(luc_recipe_list *list, const char *value, luc_error *err)
{
    if (list->count == LUC_RECIPE_MOST_REPEATS)
        return luc_error_set(err, LUC_ERR_ARGUMENT, "it can be given at most %d times",
                             LUC_RECIPE_MOST_REPEATS);
    list->items[list->count++] = value;
    return true;
}

static bool add_clips(void *recipe, const char *value, luc_error *err)
{
    return append(&((luc_recipe *)recipe)->clips, value, err);
}

static bool add_once(void *recipe, const char *value, luc_error *err)
{
    return append(&((luc_recipe *)recipe)->once, value, err);
}

static bool add_held(void *recipe, const char *value, luc_error *err)
{
    const char *equals = strchr(value, '=');
    if (!equals || equals == value || !equals[1])
        return luc_error_set(err, LUC_ERR_ARGUMENT,
                             "'%s' is not a bone and a model, such as Hand.R=sword.glb", value);
    return append(&((luc_recipe *)recipe)->held, value, err);
}

static bool set_still(void *recipe, const char *value, luc_error *err)
{
    return luc_parse_switch(value, &((luc_recipe *)recipe)->has_still, err);
}

static bool set_number(int32_t *number, const char *value, int32_t low, int32_t high,
                       luc_error *err)
{
    int64_t parsed = *number;
    const bool is_valid = luc_parse_integer(value, low, high, &parsed, err);
    *number = (int32_t)parsed;
    return is_valid;
}

static bool set_rate(void *recipe, const char *value, luc_error *err)
{
    return set_number(&desc_of(recipe)->rate_hz, value, 1, LUC_BAKE_MOST_RATE_HZ, err);
}

static bool set_directions(void *recipe, const char *value, luc_error *err)
{
    return set_number(&desc_of(recipe)->direction_count, value, 1, LUC_BAKE_MOST_DIRECTIONS, err);
}

static bool set_samples(void *recipe, const char *value, luc_error *err)
{
    return set_number(&desc_of(recipe)->samples, value, 1, LUC_BAKE_MOST_SAMPLES, err);
}

static bool check_one_size(const luc_bake_desc *desc, luc_error *err)
{
    return !desc->height || !desc->pixels_per_unit ||
           luc_error_set(err, LUC_ERR_ARGUMENT, "give a height or a scale, not both");
}

static bool set_height(void *recipe, const char *value, luc_error *err)
{
    luc_bake_desc *desc = desc_of(recipe);
    return set_number(&desc->height, value, 1, LUC_BAKE_MOST_FRAME_SIDE, err) &&
           check_one_size(desc, err);
}

static bool set_scale(void *recipe, const char *value, luc_error *err)
{
    luc_bake_desc *desc = desc_of(recipe);
    return luc_parse_positive(value, &desc->pixels_per_unit, err) && check_one_size(desc, err);
}

static bool set_view(void *recipe, const char *value, luc_error *err)
{
    static const char *const names[] = {
        [LUC_BAKE_ISOMETRIC] = "isometric", [LUC_BAKE_SIDE] = "side", [LUC_BAKE_TOP] = "top", NULL};
    size_t index = 0;
    const bool is_valid = luc_parse_word(value, names, &index, err);
    desc_of(recipe)->view = (luc_bake_view)index;
    return is_valid;
}

static bool set_degrees(luc_fixed *degrees, const char *value, int32_t most, luc_error *err)
{
    const char *digits = value + (*value == '-');
    const bool is_zero = strchr(digits, '0') && !digits[strspn(digits, "0.")];
    luc_fixed size = 0;
    if ((!is_zero && !luc_parse_positive(digits, &size, NULL)) || size > most * LUC_FIXED_ONE)
        return luc_error_set(err, LUC_ERR_ARGUMENT, "'%s' is not an angle from -%d to %d degrees",
                             value, (int)most, (int)most);
    *degrees = digits == value ? size : -size;
    return true;
}

static bool set_pitch(void *recipe, const char *value, luc_error *err)
{
    desc_of(recipe)->has_pitch = true;
    return set_degrees(&desc_of(recipe)->pitch_degrees, value, 90, err);
}

static bool set_turn(void *recipe, const char *value, luc_error *err)
{
    return set_degrees(&desc_of(recipe)->turn_degrees, value, 360, err);
}

static bool set_keep_origin(void *recipe, const char *value, luc_error *err)
{
    return luc_parse_switch(value, &desc_of(recipe)->keeps_origin, err);
}

static bool set_sun(void *recipe, const char *value, luc_error *err)
{
    luc_point angles;
    if (!luc_parse_point(value, &angles, NULL) || angles.y < 0 || angles.y > 90)
        return luc_error_set(err, LUC_ERR_ARGUMENT,
                             "'%s' is not degrees to the right and up (0 to 90), such as -50,55",
                             value);
    desc_of(recipe)->towards_sun = luc_eye_orbit((luc_vector){0}, angles.x % 360 * LUC_FIXED_ONE,
                                                 angles.y * LUC_FIXED_ONE, LUC_FIXED_ONE)
                                       .position;
    return true;
}

static bool set_sunlight(void *recipe, const char *value, luc_error *err)
{
    return luc_parse_color(value, &desc_of(recipe)->sun, err);
}

static bool set_ambient(void *recipe, const char *value, luc_error *err)
{
    return luc_parse_color(value, &desc_of(recipe)->ambient, err);
}

static bool set_shadow(void *recipe, const char *value, luc_error *err)
{
    int32_t percent = 0;
    const bool is_valid = set_number(&percent, value, 0, 100, err);
    desc_of(recipe)->shadow_alpha = (uint8_t)((percent * UINT8_MAX + 50) / 100);
    desc_of(recipe)->lacks_shadow = percent == 0;
    return is_valid;
}

static bool set_no_shadow(void *recipe, const char *value, luc_error *err)
{
    return luc_parse_switch(value, &desc_of(recipe)->lacks_shadow, err);
}

const luc_recipe_option luc_recipe_options[LUC_RECIPE_OPTION_COUNT] = {
    {"--clips", "LIST", "Bake only these, perhaps renamed, as in Survey=idle,Walk", add_clips},
    {"--once", "LIST", "These clips do not loop, and end on their last pose", add_once},
    {"--still", NULL, "Bake the model at rest, as \"idle\", beside any --clips", set_still},
    {"--fps", "N", "Frames in a second. Default: 12", set_rate},
    {"--directions", "N", "How many ways it faces. Default: 8, or from the side 2", set_directions},
    {"--view", "VIEW", "isometric, side or top. Default: isometric", set_view},
    {"--pitch", "DEGREES", "From how high to look. Default: 30, 0 or 60, by the view", set_pitch},
    {"--turn", "DEGREES", "Turn a model that does not face along its z", set_turn},
    {"--keep-origin", NULL, "Put the pivot at the model's origin, wherever that is",
     set_keep_origin},
    {"--height", "PIXELS", "Its height at rest. Default: its longer side is 48", set_height},
    {"--scale", "PIXELS", "The length of one of the file's units", set_scale},
    {"--samples", "N", "Along each side of a pixel, from 1 to 8. Default: 4", set_samples},
    {"--hold", "BONE=MODEL", "Put another model in a bone's socket", add_held},
    {"--sun", "RIGHT,UP", "Where the sun is, in degrees. Default: about -50,55", set_sun},
    {"--sunlight", "RRGGBB", "The sun's colour. Default: 8c8c8c", set_sunlight},
    {"--ambient", "RRGGBB", "The colour of the light from all round. Default: 8c8c8c", set_ambient},
    {"--shadow", "PERCENT", "How dark the shadow is. Default: 38", set_shadow},
    {"--no-shadow", NULL, "Leave the shadow out", set_no_shadow},
};
