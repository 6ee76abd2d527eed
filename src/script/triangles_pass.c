/* A script's pass: its beginning and end, its transform and its material. */
#include <math.h>

#include "raster/triangles/pass.h"
#include "script/triangles.h"

enum {
    PASS_INSTRUCTIONS = 200,
    STEP_INSTRUCTIONS = 20, /* For a change of transform, or a draw. */
    VERTEX_INSTRUCTIONS = 4,
    TRIANGLE_INSTRUCTIONS = 4,
    CLIPPING_INSTRUCTIONS = 100,
    PIXELS_PER_INSTRUCTION = 16,
    MOST_TRIANGLE_MIB = 64
};

luc_fixed luc_script_degrees(const luc_call *call, size_t argument)
{
    return luc_script_whole(fmod(luc_value_double(call->args[argument]), 360) * LUC_FIXED_ONE +
                            0.5);
}

luc_script_triangles *luc_script_triangles_of(const luc_call *call)
{
    luc_script *script = call->user;
    if (script->triangles)
        return script->triangles;
    luc_context *ctx = luc_engine_context(script->engine);
    luc_error err;
    luc_script_triangles *state = luc_alloc_zeroed(ctx, 1, sizeof *state, &err);
    if (state)
        state->lender = luc_canvas_create(ctx, &(luc_canvas_desc){.width = 1, .height = 1}, &err);
    if (state && state->lender)
        return script->triangles = state;
    luc_free(ctx, state);
    luc_script_raise(call, &err);
    return NULL;
}

bool luc_script_is_in_3d(const luc_script *script)
{
    return script->triangles && script->triangles->canvas;
}

const char *luc_script_unended_3d(const luc_script *script)
{
    return luc_script_is_in_3d(script) ? script->triangles->if_unended.text : NULL;
}

static void close_pass(const luc_script *script)
{
    luc_script_triangles *state = script->triangles;
    luc_pass_abandon(state->canvas);
    if (script->target)
        luc_pass_swap_memory(state->canvas, state->lender);
    state->canvas = NULL;
}

void luc_script_leave_3d(luc_script *script)
{
    if (luc_script_is_in_3d(script))
        close_pass(script);
    if (script->triangles)
        script->triangles->has_begun = false;
}

void luc_script_free_3d(luc_script *script)
{
    luc_context *ctx = luc_engine_context(script->engine);
    luc_script_triangles *state = script->triangles;
    if (!state)
        return;
    luc_canvas_destroy(state->lender);
    luc_free(ctx, state->vertices);
    luc_free(ctx, state->corners);
    luc_free(ctx, state);
    script->triangles = NULL;
}

luc_script_triangles *luc_script_in_pass(const luc_call *call, uint64_t instructions)
{
    const luc_script *script = call->user;
    if (luc_script_is_in_3d(script))
        return luc_basic_charge(call->vm, instructions) ? script->triangles : NULL;
    luc_basic_raise(call->vm, LUC_FAULT_CANNOT_DO, "this belongs between Begin3D and End3D");
    return NULL;
}

bool luc_script_check_pass(const luc_call *call)
{
    const luc_script *script = call->user;
    const luc_error *failure = luc_pass_failure(script->triangles->canvas);
    return !failure || luc_script_raise(call, failure);
}

luc_canvas *luc_script_begin_triangles(const luc_call *call, size_t vertex_count,
                                       size_t triangle_count)
{
    luc_script_triangles *state =
        luc_script_in_pass(call, (uint64_t)vertex_count * VERTEX_INSTRUCTIONS +
                                     (uint64_t)triangle_count * TRIANGLE_INSTRUCTIONS +
                                     (triangle_count ? STEP_INSTRUCTIONS : 0));
    if (!state)
        return NULL;
    if (state->material.blend != luc_canvas_blend(state->canvas)) {
        state->material.blend = luc_canvas_blend(state->canvas);
        luc_pass_set_material(state->canvas, &state->material);
    }
    state->has_drawn = true;
    return state->canvas;
}

bool luc_script_end_triangles(const luc_call *call)
{
    const luc_script *script = call->user;
    luc_canvas *canvas = script->triangles->canvas;
    const luc_pass_work work = luc_pass_work_done(canvas);
    if (work.used_bytes > (size_t)MOST_TRIANGLE_MIB << 20) {
        luc_error err;
        luc_error_set(&err, LUC_ERR_MEMORY,
                      "the triangles that a frame shows can take at most %d MiB",
                      MOST_TRIANGLE_MIB);
        luc_pass_fail(canvas, &err);
    }
    const uint64_t clipped = work.clipped - script->triangles->paid_clipped_count;
    script->triangles->paid_clipped_count = work.clipped;
    return luc_basic_charge(call->vm, clipped * CLIPPING_INSTRUCTIONS) &&
           luc_script_check_pass(call);
}

bool luc_3d_begin(luc_call *call)
{
    const luc_script *script = call->user;
    if (luc_script_is_in_3d(script))
        return luc_basic_raise(call->vm, LUC_FAULT_CANNOT_DO, "the last Begin3D has had no End3D");
    luc_canvas *canvas = luc_script_canvas(call);
    luc_script_triangles *state = canvas ? luc_script_triangles_of(call) : NULL;
    if (!state)
        return false;
    luc_draft_here(&state->if_unended, call->vm,
                   "a Begin3D has no End3D; end the scene in the same Draw, with no Wait between");
    /* Its line was found by counting those before it. */
    if (!luc_basic_charge(call->vm, PASS_INSTRUCTIONS + (uint64_t)state->if_unended.report.line))
        return false;
    const luc_size size = luc_canvas_size(canvas);
    const luc_point corner = luc_script_point(call, 0);
    const int32_t width = luc_script_int_or(call, 2, size.width - corner.x);
    const int32_t height = luc_script_int_or(call, 3, size.height - corner.y);
    /* An area of all zeros would be the whole canvas. */
    state->desc = (luc_pass_desc){.area = {corner.x, corner.y, width ? width : -1, height},
                                  .eye.position = LUC_VECTOR(0, 2, 5)};
    state->canvas = canvas;
    state->size = size;
    state->has_begun = true;
    state->has_drawn = false;
    state->material = (luc_material){.color = 0};
    state->push_count = state->paid_clipped_count = 0;
    if (script->target)
        luc_pass_swap_memory(canvas, state->lender);
    luc_pass_begin(canvas, &state->desc);
    return luc_script_check_pass(call);
}

bool luc_3d_end(luc_call *call)
{
    const luc_script *script = call->user;
    if (!luc_script_is_in_3d(script))
        return luc_basic_raise(call->vm, LUC_FAULT_CANNOT_DO, "End3D needs a Begin3D before it");
    luc_canvas *canvas = script->triangles->canvas;
    luc_error err;
    const bool is_drawn =
        luc_basic_charge(call->vm, luc_pass_count_pixels(canvas) / PIXELS_PER_INSTRUCTION) &&
        (luc_pass_end(canvas, &err) || luc_script_raise(call, &err));
    close_pass(script);
    return is_drawn;
}

static bool transform_by(const luc_call *call, luc_transform step)
{
    const luc_script_triangles *state = luc_script_in_pass(call, STEP_INSTRUCTIONS);
    if (!state)
        return false;
    const luc_transform before = luc_pass_transform(state->canvas);
    const luc_transform after = luc_transform_combine(&before, &step);
    luc_pass_set_transform(state->canvas, &after);
    return luc_script_check_pass(call);
}

bool luc_3d_move(luc_call *call)
{
    luc_transform step = luc_transform_combine(NULL, NULL);
    step.origin = luc_script_vector(call, 0);
    return transform_by(call, step);
}

bool luc_3d_turn(luc_call *call)
{
    const luc_vector degrees = {luc_script_degrees(call, 0), luc_script_degrees(call, 1),
                                luc_script_degrees(call, 2)};
    return transform_by(call, luc_transform_make((luc_vector){0, 0, 0}, degrees, LUC_FIXED_ONE));
}

bool luc_3d_scale(luc_call *call)
{
    return transform_by(
        call,
        (luc_transform){.x_axis.x = luc_script_fixed(call, 0),
                        .y_axis.y = luc_script_fixed(call, luc_script_is_given(call, 1) ? 1 : 0),
                        .z_axis.z = luc_script_fixed(call, luc_script_is_given(call, 2) ? 2 : 0)});
}

bool luc_3d_push(luc_call *call)
{
    luc_script_triangles *state = luc_script_in_pass(call, STEP_INSTRUCTIONS);
    if (!state)
        return false;
    if (state->push_count == LUC_SCRIPT_MOST_PUSHES)
        return luc_basic_raise(call->vm, LUC_FAULT_STACK,
                               "Push3D has remembered %d times; give each one a Pop3D",
                               LUC_SCRIPT_MOST_PUSHES);
    state->pushed[state->push_count++] = luc_pass_transform(state->canvas);
    return true;
}

bool luc_3d_pop(luc_call *call)
{
    luc_script_triangles *state = luc_script_in_pass(call, STEP_INSTRUCTIONS);
    if (!state)
        return false;
    if (state->push_count == 0)
        return luc_basic_raise(call->vm, LUC_FAULT_CANNOT_DO, "Pop3D needs a Push3D before it");
    luc_pass_set_transform(state->canvas, &state->pushed[--state->push_count]);
    return luc_script_check_pass(call);
}

bool luc_3d_set_material(luc_call *call)
{
    luc_script_triangles *state = luc_script_in_pass(call, STEP_INSTRUCTIONS);
    if (!state)
        return false;
    const int32_t shading = luc_value_long(call->args[2]);
    if (shading < LUC_SHADING_SMOOTH || shading > LUC_SHADING_UNLIT)
        return luc_basic_raise(call->vm, LUC_FAULT_ARGUMENT,
                               "the shading is ShadeSmooth, ShadeFlat or ShadeUnlit");
    const bool is_textured =
        luc_script_is_given(call, 1) && luc_value_type(call->args[1]) != LUC_TYPE_NOTHING;
    const luc_texture *texture =
        is_textured ? luc_script_resolve(call, call->args[1], &luc_texture_class, "texture") : NULL;
    if (is_textured && !texture)
        return false;
    const luc_color color = luc_script_color(call, 0);
    state->material = (luc_material){.color = color | LUC_BLACK,
                                     .texture = texture,
                                     .shading = (luc_shading)shading,
                                     .double_sided = luc_value_bool(call->args[3]),
                                     .transparency = (uint8_t)(~color >> 24),
                                     .blend = luc_canvas_blend(state->canvas)};
    luc_pass_set_material(state->canvas, &state->material);
    return luc_script_check_pass(call);
}
