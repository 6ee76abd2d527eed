#include "linux/kms/screen.h"

#include "raster/placement.h"

#include <errno.h>
#include <string.h>

static bool have_same_size(luc_size a, luc_size b)
{
    return a.width == b.width && a.height == b.height;
}

static bool uses_scaler(const luc_kms_plan *plan)
{
    return !have_same_size(plan->buffer_size, luc_mode_size(plan->mode));
}

/* The mode is set in the one way that every card knows, which also routes the connector and trains
 * its link. That takes a buffer of the mode's size, if only until the plane has the real one. */
static bool show_scaled(luc_kms_screen *screen, uint32_t buffer_id)
{
    const luc_kms_plan *const plan = &screen->plan;
    luc_dumb_buffer black;
    if (!luc_dumb_buffer_create(screen->output.card, &black, luc_mode_size(plan->mode),
                                plan->format))
        return false;
    const bool is_shown =
        luc_kms_output_set_mode(&screen->output, plan->mode, black.id) &&
        luc_kms_plane_scale(&screen->plane, buffer_id, plan->buffer_size, plan->placement.area);
    if (!is_shown)
        luc_kms_output_restore(&screen->output); /* Or the monitor would lose its signal. */
    luc_dumb_buffer_destroy(screen->output.card, &black);
    return is_shown;
}

/* Returns 0, or the number of the error. */
static int carry_out_plan(luc_kms_screen *screen, const luc_video_config *config)
{
    const luc_kms_plan *const plan = &screen->plan;
    const luc_kms_chain_desc desc = {plan->buffer_size, plan->format, config->size,
                                     config->rotation_degrees};
    if (!luc_kms_chain_create(&screen->chain, &screen->plane, &desc))
        return errno;
    const uint32_t buffer_id = screen->chain.sent->buffer.id;
    if (uses_scaler(plan) ? !show_scaled(screen, buffer_id)
                          : !luc_kms_output_set_mode(&screen->output, plan->mode, buffer_id)) {
        const int cause = errno;
        luc_kms_chain_destroy(&screen->chain);
        return cause;
    }
    if (!plan->is_single)
        luc_kms_chain_extend(&screen->chain, &desc);
    return 0;
}

bool luc_kms_screen_open(luc_kms_screen *screen, const luc_drm *drm, const luc_video_config *config,
                         int first_plan, luc_error *err)
{
    luc_kms_output *const output = &screen->output;
    if (!luc_kms_output_open(output, drm, config->device, config->connector, err))
        return false;
    screen->plane = luc_kms_plane_find(output);
    int cause = EINVAL;
    for (int number = first_plan; number < LUC_PLAN_COUNT; number++) {
        if (!luc_kms_plan_make(&screen->plan, number, output, &screen->plane, config))
            continue;
        screen->plan_number = number;
        cause = carry_out_plan(screen, config);
        if (luc_kms_screen_is_open(screen))
            return true;
    }
    luc_error_set(err, LUC_ERR_DEVICE, "%s refuses every way to show a picture on %s: %s",
                  output->path, output->name.text, strerror(cause));
    luc_kms_screen_close(screen);
    return luc_error_suggest(err, "'dmesg' may say why; try --video fbdev");
}

void luc_kms_screen_close(luc_kms_screen *screen)
{
    if (!screen->output.connector)
        return;
    luc_kms_output_restore(&screen->output);
    luc_kms_plane_restore(&screen->plane);
    luc_kms_chain_destroy(&screen->chain);
    luc_kms_output_close(&screen->output);
    *screen = (luc_kms_screen){.plan_number = 0};
}

static const char *describe_scaling(const luc_kms_screen *screen, const luc_video_config *config)
{
    const luc_kms_plan *const plan = &screen->plan;
    const luc_size frame = luc_size_turn(config->size, luc_quarter_turns(config->rotation_degrees));
    const luc_size area = {plan->placement.area.width, plan->placement.area.height};
    const bool is_other_mode = plan->mode != screen->output.usual_mode;
    if (have_same_size(area, frame))
        return is_other_mode ? "scaled by the monitor" : "not scaled";
    if (uses_scaler(plan))
        return screen->plane.is_sharp ? "scaled by the plane, sharply"
                                      : "scaled by the plane, smoothly";
    return is_other_mode ? "scaled in software, then by the monitor" : "scaled in software";
}

void luc_kms_screen_log(const luc_kms_screen *screen, const luc_context *ctx,
                        const luc_video_config *config)
{
    const luc_kms_output *const output = &screen->output;
    const luc_kms_plan *const plan = &screen->plan;
    const size_t count = screen->chain.count;
    luc_log(ctx, LUC_LOG_INFO, "kms: %s, %s, %dx%d at %u Hz, %s, %s, %zu buffer%s", output->path,
            output->name.text, plan->mode->hdisplay, plan->mode->vdisplay, plan->mode->vrefresh,
            plan->format == DRM_FORMAT_RGB565 ? "RGB565" : "XRGB8888",
            describe_scaling(screen, config), count, count == 1 ? ", so movement may tear" : "s");
    if (config->scaler == LUC_SCALER_PLANE && plan->scaler != LUC_SCALER_PLANE)
        luc_log(ctx, LUC_LOG_WARNING, "video.scaler is plane, but %s has none that scales the game",
                output->path);
    if (config->scaler == LUC_SCALER_MODE && plan->scaler != LUC_SCALER_MODE)
        luc_log(ctx, LUC_LOG_WARNING, "video.scaler is mode, but %s has none that the game fills",
                output->name.text);
}
