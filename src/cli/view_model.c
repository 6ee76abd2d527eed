#include <stdio.h>

#include "bake/recipe.h"
#include "cli/view_framing.h"
#include "cli/viewer.h"
#include "formats/gltf/gltf.h"
#include "model/model.h"

enum {
    WHOLE_TURN = LUC_FIXED(360),
    STEEPEST = LUC_FIXED(90),
    DEGREES_PER_TICK = 2,
    DRAG_PER_PIXEL = LUC_FIXED_ONE / 2
};

#define ZOOM_PER_TICK 0.03
#define ZOOM_PER_NOTCH 0.15
#define LEAST_ZOOM 0.125
#define MOST_ZOOM 32.0
#define BONE_COLOR LUC_RGB(0, 255, 255)
#define JOINT_COLOR LUC_RGB(255, 255, 0)

typedef struct model_subject {
    luc_model *model;
    luc_figure *figure;
    view_framing framing;
    luc_fixed yaw_degrees, pitch_degrees;
    double zoom;
    luc_point last_mouse;
    int64_t last_time_ms;
    bool is_paused, has_joints;
} model_subject;

/* Any units will do. One that lies far from its origin fits only if it is made small. */
static luc_model *load_fitted(luc_context *ctx, const char *path, luc_error *err)
{
    static const luc_fixed sizes[] = {LUC_FIXED(16), LUC_FIXED(1), LUC_FIXED(1.0 / 64)};

    luc_gltf *gltf = luc_gltf_load(ctx, path, err);
    if (!gltf)
        return NULL;
    luc_model *model = NULL;
    luc_error cause = {.code = LUC_ERR_LIMIT};
    for (size_t index = 0; !model && cause.code == LUC_ERR_LIMIT && index < LUC_COUNT_OF(sizes);
         index++)
        model = luc_model_create(ctx, luc_gltf_source(gltf),
                                 &(luc_model_desc){.size = sizes[index]}, &cause);
    luc_gltf_destroy(gltf);
    if (!model) {
        *err = cause;
        luc_error_prefix(err, "%s", path);
    }
    return model;
}

static void play(model_subject *subject, int32_t clip)
{
    luc_figure_play(subject->figure, clip, NULL);
    subject->framing = view_frame_figure(subject->figure);
}

static void go_home(model_subject *subject, const view_state *view)
{
    subject->yaw_degrees = view->orbit.x % 360 * LUC_FIXED_ONE;
    subject->pitch_degrees =
        luc_clamp64((int64_t)view->orbit.y * LUC_FIXED_ONE, -STEEPEST, STEEPEST);
    subject->zoom = 1;
}

static bool load(luc_engine *engine, view_state *view, luc_error *err)
{
    model_subject *subject = view->subject;
    luc_context *ctx = luc_engine_context(engine);
    const luc_model *model = subject->model = load_fitted(ctx, view->path, err);
    if (!model || !(subject->figure = luc_figure_create(ctx, model, err)))
        return false;
    int32_t clip = luc_model_clip_count(model) > 0 ? 0 : -1;
    if (view->clip && (clip = luc_subject_find_clip(model, view->clip, err)) < 0)
        return luc_error_prefix(err, "%s", view->path);

    for (int32_t bone = 0; bone < luc_model_bone_count(model); bone++)
        subject->has_joints = subject->has_joints || luc_model_bone_is_joint(model, bone);
    if (model->triangle_count == 0) {
        luc_log(ctx, LUC_LOG_WARNING, "%s: it has no triangles to show", view->path);
        view->shows_bones = true;
    }
    play(subject, clip);
    go_home(subject, view);
    return true;
}

/* How far the strongest of four keys is pushed. */
static luc_fixed push(const luc_input *input, luc_key a, luc_key b, luc_key c, luc_key d)
{
    return luc_max(luc_max(luc_key_strength(input, a), luc_key_strength(input, b)),
                   luc_max(luc_key_strength(input, c), luc_key_strength(input, d)));
}

#define PUSH(input, WAY)                                                        \
    push(input, LUC_KEY_##WAY, LUC_KEY_PAD_##WAY, LUC_KEY_PAD_LEFT_STICK_##WAY, \
         LUC_KEY_PAD_RIGHT_STICK_##WAY)

static void steer(model_subject *subject, const luc_input *input)
{
    luc_fixed yaw = DEGREES_PER_TICK * (PUSH(input, RIGHT) - PUSH(input, LEFT));
    luc_fixed pitch = DEGREES_PER_TICK * (PUSH(input, UP) - PUSH(input, DOWN));
    const luc_point mouse = luc_input_mouse(input);
    if (luc_key_held(input, LUC_KEY_MOUSE_LEFT) && !luc_key_pressed(input, LUC_KEY_MOUSE_LEFT)) {
        yaw = (subject->last_mouse.x - mouse.x) * DRAG_PER_PIXEL;
        pitch = (mouse.y - subject->last_mouse.y) * DRAG_PER_PIXEL;
    }
    subject->last_mouse = mouse;
    subject->yaw_degrees = (subject->yaw_degrees + yaw) % WHOLE_TURN;
    subject->pitch_degrees = luc_clamp(subject->pitch_degrees + pitch, -STEEPEST, STEEPEST);

    const luc_fixed inwards = push(input, LUC_KEY_EQUALS, LUC_KEY_KEYPAD_PLUS, LUC_KEY_PAGE_UP,
                                   LUC_KEY_PAD_RIGHT_TRIGGER) -
                              push(input, LUC_KEY_MINUS, LUC_KEY_KEYPAD_MINUS, LUC_KEY_PAGE_DOWN,
                                   LUC_KEY_PAD_LEFT_TRIGGER);
    const double growth =
        ZOOM_PER_TICK * inwards / LUC_FIXED_ONE + ZOOM_PER_NOTCH * luc_input_wheel(input).y;
    const double zoom = growth < 0 ? subject->zoom / (1 - growth) : subject->zoom * (1 + growth);
    subject->zoom = luc_within(zoom, LEAST_ZOOM, MOST_ZOOM);
}

static bool is_pressed(const luc_input *input, luc_key key, luc_key button)
{
    return luc_key_pressed(input, key) || luc_key_pressed(input, button);
}

static void describe(view_state *view)
{
    const model_subject *subject = view->subject;
    const luc_model *model = subject->model;
    const luc_box bounds = luc_model_bounds(model);
    /* In the file's units, which is what to know when choosing a scale. */
    const double height =
        ((double)bounds.high.y - bounds.low.y) / LUC_FIXED_ONE / model->root.y_axis.y;
    const int used = snprintf(view->status, sizeof view->status, "%zu triangles  %.3g high",
                              subject->model->triangle_count, height);
    const int32_t clip = luc_figure_clip(subject->figure);
    if (clip >= 0)
        snprintf(view->status + used, sizeof view->status - (size_t)used, "  %d/%d %.40s  %.2f s",
                 (int)clip + 1, (int)luc_model_clip_count(model), luc_model_clip_name(model, clip),
                 luc_figure_time_ms(subject->figure) / 1000.0);
}

static void update(luc_engine *engine, view_state *view)
{
    model_subject *subject = view->subject;
    const luc_input *input = luc_engine_input(engine);
    steer(subject, input);
    if (is_pressed(input, LUC_KEY_HOME, LUC_KEY_PAD_Y))
        go_home(subject, view);
    view->shows_bones ^= is_pressed(input, LUC_KEY_B, LUC_KEY_PAD_X);
    subject->is_paused ^= is_pressed(input, LUC_KEY_SPACE, LUC_KEY_PAD_A);

    const int64_t time_ms = luc_engine_time_ms(engine);
    if (!subject->is_paused)
        luc_figure_advance(subject->figure, (time_ms - subject->last_time_ms) * 1000);
    subject->last_time_ms = time_ms;

    /* After the last clip comes the pose at rest, which is -1. */
    const int32_t choices = luc_model_clip_count(subject->model) + 1;
    const int32_t step = is_pressed(input, LUC_KEY_N, LUC_KEY_PAD_RIGHT_SHOULDER) -
                         is_pressed(input, LUC_KEY_P, LUC_KEY_PAD_LEFT_SHOULDER);
    if (step || luc_key_pressed(input, LUC_KEY_ENTER))
        play(subject, (luc_figure_clip(subject->figure) + 1 + choices + step) % choices - 1);
    describe(view);
    view->is_done = true;
}

/* A model with no skin has its nodes for a skeleton. */
static bool find_joint(const model_subject *subject, const luc_pass_desc *pass, luc_size frame,
                       int32_t bone, luc_point *pixel)
{
    return bone >= 0 && (!subject->has_joints || luc_model_bone_is_joint(subject->model, bone)) &&
           luc_pass_project(pass, frame, luc_figure_bone(subject->figure, bone).origin, pixel);
}

/* Each has a black edge, to show on any colour. */
static void draw_bones(const model_subject *subject, const luc_pass_desc *pass, luc_canvas *screen)
{
    const luc_size frame = luc_canvas_size(screen);
    const int32_t count = luc_model_bone_count(subject->model);
    luc_point from, to;
    for (int32_t bone = 0; bone < count; bone++) {
        if (find_joint(subject, pass, frame, luc_model_bone_parent(subject->model, bone), &from) &&
            find_joint(subject, pass, frame, bone, &to)) {
            luc_draw_line(screen, (luc_point){from.x + 1, from.y + 1},
                          (luc_point){to.x + 1, to.y + 1}, LUC_BLACK);
            luc_draw_line(screen, from, to, BONE_COLOR);
        }
    }
    for (int32_t bone = 0; bone < count; bone++) {
        if (find_joint(subject, pass, frame, bone, &to)) {
            luc_fill_circle(screen, to, 3, LUC_BLACK);
            luc_fill_circle(screen, to, 2, JOINT_COLOR);
        }
    }
}

static void draw(const luc_engine *engine, const view_state *view, luc_canvas *screen)
{
    const model_subject *subject = view->subject;
    const luc_pass_desc pass = {
        .eye = view_framing_eye(&subject->framing, luc_engine_screen_size(engine),
                                subject->yaw_degrees, subject->pitch_degrees, subject->zoom),
        .dither = true};
    luc_error err;
    luc_pass_begin(screen, &pass);
    luc_draw_figure(screen, subject->figure);
    if (!luc_pass_end(screen, &err))
        luc_log(subject->model->ctx, LUC_LOG_ERROR, "%s: %s", view->path, err.message);
    if (view->shows_bones)
        draw_bones(subject, &pass, screen);
}

static void unload(view_state *view)
{
    model_subject *subject = view->subject;
    luc_figure_destroy(subject->figure);
    luc_model_destroy(subject->model);
}

const viewer model_viewer = {
    .keys = "Arrows orbit  + - zoom  N next clip  Space pauses  B bones  Esc quits",
    .subject_bytes = sizeof(model_subject),
    .recognize = luc_gltf_recognize,
    .load = load,
    .update = update,
    .draw = draw,
    .unload = unload,
};
