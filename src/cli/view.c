/* lucero view: shows or plays one file. */
#include <string.h>
#include <strings.h>

#include "base/path.h"
#include "base/rect.h"
#include "cli/commands.h"
#include "cli/report.h"
#include "cli/viewer.h"
#include "config/values.h"
#include "engine/main.h"
#include "formats/placeholder.h"
#include "formats/video/footage.h"
#include "vfs/file.h"

enum {
    SCROLL_STEP = 6,
    FAST_SCROLL_STEP = 24,
    MARGIN = 4
};

typedef struct session {
    view_state view;
    bool ends_when_done;
    luc_point home, last_mouse;
} session;

static bool set_background(void *target, const char *value, luc_error *err)
{
    return luc_parse_color(value, &((view_state *)target)->background, err);
}

static bool set_camera(void *target, const char *value, luc_error *err)
{
    view_state *view = target;
    view->has_camera = true;
    return luc_parse_point(value, &view->camera, err);
}

static bool set_layers_only(void *target, const char *value, luc_error *err)
{
    return luc_parse_switch(value, &((view_state *)target)->layers_only, err);
}

static bool set_font(void *target, const char *value, luc_error *err)
{
    (void)err;
    ((view_state *)target)->font_options = value;
    return true;
}

static bool set_clip(void *target, const char *value, luc_error *err)
{
    (void)err;
    ((view_state *)target)->clip = value;
    return true;
}

static bool set_orbit(void *target, const char *value, luc_error *err)
{
    return luc_parse_point(value, &((view_state *)target)->orbit, NULL) ||
           luc_error_set(err, LUC_ERR_ARGUMENT, "'%s' is not two whole angles, such as 90,30",
                         value);
}

static bool set_bones(void *target, const char *value, luc_error *err)
{
    return luc_parse_switch(value, &((view_state *)target)->shows_bones, err);
}

static const luc_flag view_flags[] = {
    {"--background", "RRGGBB", "The colour behind what is shown", set_background},
    {"--at", "X,Y", "The pixel to put at the frame's top left", set_camera},
    {"--layers-only", NULL, "Draw a map as Tiled's image export does", set_layers_only, NULL,
     "yes"},
    {"--font", "OPTIONS", "Show it as a font, such as size=24 or cell=8x8", set_font},
    {"--clip", "NAME", "The model's animation to play; default: its first", set_clip},
    {"--orbit", "YAW,PITCH", "The degrees from which to see a model; default: 30,15", set_orbit},
    {"--bones", NULL, "Draw a model's skeleton over it", set_bones, NULL, "yes"},
    {NULL},
};

static const viewer *choose_viewer(luc_context *ctx, const char *path, luc_error *err)
{
    /* The last takes any other JSON or XML, and says what is wrong with it. */
    static const viewer *const viewers[] = {&image_viewer, &sound_viewer, &font_viewer,
                                            &model_viewer, &sheet_viewer, &map_viewer};

    /* A video may be too long to read whole. */
    if (luc_footage_recognize(ctx, path))
        return &video_viewer;

    luc_file file;
    if (!luc_file_open(ctx, path, &file, err))
        return NULL;
    const viewer *chosen = NULL;
    for (size_t index = 0; !chosen && index < LUC_COUNT_OF(viewers); index++)
        chosen = viewers[index]->recognize(&file) ? viewers[index] : NULL;

    if (!chosen && !luc_check_not_placeholder(&file, err)) {
        luc_error_prefix(err, "%s", path);
    } else if (!chosen) {
        luc_error_set(err, LUC_ERR_UNSUPPORTED,
                      "%s: byte 0: this is not the start of a map, an image, a sheet, a font, a "
                      "model, a sound or a video",
                      path);
        luc_error_suggest(
            err, "view reads Tiled maps (TMX, JSON), PNG, BMP, JPEG, Aseprite JSON "
                 "sheets, TrueType, OpenType, BDF, glTF, WAV, and Ogg Opus, Vorbis and Theora");
    }
    luc_file_close(ctx, &file);
    return chosen;
}

static bool start(luc_engine *engine, void *user, luc_error *err)
{
    session *self = user;
    view_state *view = &self->view;
    luc_context *ctx = luc_engine_context(engine);
    view->viewer = view->font_options ? &font_viewer : choose_viewer(ctx, view->path, err);
    if (!view->viewer)
        return false;
    view->subject = luc_alloc_zeroed(ctx, 1, view->viewer->subject_bytes, err);
    if (!view->subject || !view->viewer->load(engine, view, err))
        return false;

    const luc_size frame = luc_engine_screen_size(engine);
    if (!view->has_camera)
        view->camera = (luc_point){view->bounds.x - (frame.width - view->bounds.width) / 2,
                                   view->bounds.y - (frame.height - view->bounds.height) / 2};
    self->home = view->camera;
    return true;
}

static void stop(luc_engine *engine, void *user)
{
    view_state *view = &((session *)user)->view;
    if (view->subject)
        view->viewer->unload(view);
    luc_free(luc_engine_context(engine), view->subject);
}

/* Moves along one axis, but never takes the frame's middle further off the subject. */
static int32_t slide(int32_t camera, int32_t step, int32_t first, int32_t length, int32_t frame)
{
    const int64_t least = luc_min64(camera, (int64_t)first - frame / 2);
    const int64_t most = luc_max64(camera, (int64_t)first + length - frame / 2);
    return luc_clamp64(luc_min64(luc_max64((int64_t)camera + step, least), most), INT32_MIN,
                       INT32_MAX);
}

static void scroll(session *self, const luc_input *input, luc_size frame)
{
    const bool fast =
        luc_key_held(input, LUC_KEY_LEFT_SHIFT) || luc_key_held(input, LUC_KEY_RIGHT_SHIFT);
    const int32_t speed = fast ? FAST_SCROLL_STEP : SCROLL_STEP;
    luc_point step = {
        speed * (luc_key_held(input, LUC_KEY_RIGHT) - luc_key_held(input, LUC_KEY_LEFT)),
        speed * (luc_key_held(input, LUC_KEY_DOWN) - luc_key_held(input, LUC_KEY_UP)),
    };
    const luc_point mouse = luc_input_mouse(input);
    if (luc_key_held(input, LUC_KEY_MOUSE_LEFT) && !luc_key_pressed(input, LUC_KEY_MOUSE_LEFT))
        step = (luc_point){self->last_mouse.x - mouse.x, self->last_mouse.y - mouse.y};
    self->last_mouse = mouse;

    view_state *view = &self->view;
    const luc_rect bounds = view->bounds;
    view->camera =
        (luc_point){slide(view->camera.x, step.x, bounds.x, bounds.width, frame.width),
                    slide(view->camera.y, step.y, bounds.y, bounds.height, frame.height)};
    if (luc_key_pressed(input, LUC_KEY_HOME))
        view->camera = self->home;
}

static void update(luc_engine *engine, void *user)
{
    session *self = user;
    if (!luc_rect_is_empty(self->view.bounds))
        scroll(self, luc_engine_input(engine), luc_engine_screen_size(engine));
    self->view.viewer->update(engine, &self->view);
    if (self->view.is_done && self->ends_when_done)
        luc_engine_quit(engine, LUC_EXIT_SUCCESS);
}

/* Draws text on a dark plate. `across` and `down` are 0 or 1, and choose a corner of the frame. */
static void draw_label(luc_canvas *screen, const char *text, int32_t across, int32_t down)
{
    const luc_size frame = luc_canvas_size(screen);
    const luc_size size = luc_text_size(text);
    luc_rect plate = {0, 0, size.width + 2 * MARGIN, size.height + MARGIN};
    plate.x = across * (frame.width - plate.width);
    plate.y = down * (frame.height - plate.height);
    luc_fill_rect(screen, plate, LUC_RGBA(0, 0, 0, 176));
    luc_draw_text(screen, text, plate.x + MARGIN, plate.y + MARGIN / 2, LUC_WHITE);
}

static void draw_overlay(const luc_engine *engine, const view_state *view, luc_canvas *screen)
{
    const luc_engine_stats stats = luc_engine_get_stats(engine);
    char speed[48] = "-- fps";
    if (stats.frames_per_second)
        snprintf(speed, sizeof speed, "%u fps, %u.%02u ms", (unsigned)stats.frames_per_second,
                 (unsigned)stats.busy_us / 1000, (unsigned)stats.busy_us % 1000 / 10);

    luc_canvas_set_order(screen, (luc_order){INT32_MAX, 0});
    draw_label(screen, view->status, 0, 0);
    draw_label(screen, view->viewer->keys, 0, 1);
    draw_label(screen, speed, 1, 0);
}

static void draw(const luc_engine *engine, void *user, luc_canvas *screen)
{
    const view_state *view = &((const session *)user)->view;
    luc_draw_clear(screen, view->background);
    view->viewer->draw(engine, view, screen);
    if (view->has_overlay)
        draw_overlay(engine, view, screen);
}

int cli_view(int argc, char **argv)
{
    session self = {.view.orbit = {30, 15}};
    const luc_usage usage = {
        .program = CLI_PROGRAM,
        .command = "view",
        .operand_name = "FILE",
        .flags = view_flags,
        .target = &self.view,
        .about = "Shows a map, an image, a sheet, a font or a model, or plays a sound or a video."};
    luc_options options;
    int status = LUC_EXIT_SUCCESS;
    if (!luc_main_parse(&options, &usage, argc, argv, &status))
        return status;

    const char *display = options.settings.video_driver;
    const bool unseen = strcasecmp(display, "headless") == 0 || strcasecmp(display, "none") == 0;
    self.ends_when_done = unseen && options.tick_limit == LUC_NO_TICK_LIMIT && !options.replay_path;
    self.view.has_overlay =
        !unseen && !self.view.layers_only && !options.record_path && !options.replay_path;
    self.view.path = options.operand;

    const luc_game game = {
        .id = "view",
        .title = luc_path_last_part(options.operand),
        .start = start,
        .update = update,
        .draw = draw,
        .stop = stop,
        .user = &self,
    };
    return luc_main_run(usage.program, &options, &game);
}
