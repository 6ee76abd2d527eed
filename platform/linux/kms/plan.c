#include "linux/kms/plan.h"

#include "raster/placement.h"

#include <stdlib.h>

enum {
    BEST_REFRESH_HZ = 60 /* The usual tick rate. */
};

static const luc_kms_plan plans[LUC_PLAN_COUNT] = {
    {LUC_SCALER_PLANE, DRM_FORMAT_RGB565},
    {LUC_SCALER_PLANE, DRM_FORMAT_XRGB8888},
    {LUC_SCALER_MODE, DRM_FORMAT_RGB565},
    {LUC_SCALER_MODE, DRM_FORMAT_XRGB8888},
    {LUC_SCALER_SOFTWARE, DRM_FORMAT_RGB565},
    {LUC_SCALER_SOFTWARE, DRM_FORMAT_XRGB8888},
    {LUC_SCALER_SOFTWARE, DRM_FORMAT_RGB565, .is_single = true},
    {LUC_SCALER_SOFTWARE, DRM_FORMAT_XRGB8888, .is_single = true},
};

/* Whether the frame, at a whole scale, fills the mode exactly. */
static bool is_filled(const drmModeModeInfo *mode, luc_size frame)
{
    const int32_t scale = mode->hdisplay / frame.width;
    return mode->hdisplay == frame.width * scale && mode->vdisplay == frame.height * scale &&
           !(mode->flags & DRM_MODE_FLAG_INTERLACE);
}

static int distance_hz(const drmModeModeInfo *mode)
{
    return abs((int)mode->vrefresh - BEST_REFRESH_HZ);
}

/* The smallest mode that the frame fills, or NULL. To change modes takes a monitor a second or two,
 * so the usual one wins a tie. A larger one is worth that only if the usual one is too small. */
static const drmModeModeInfo *find_matching_mode(const luc_kms_output *output, luc_size frame)
{
    const drmModeModeInfo *const usual = output->usual_mode;
    const drmModeModeInfo *best = is_filled(usual, frame) ? usual : NULL;
    for (int i = 0; i < output->connector->count_modes; i++) {
        const drmModeModeInfo *const mode = &output->connector->modes[i];
        if (!is_filled(mode, frame) || mode->hdisplay > luc_max(usual->hdisplay, frame.width))
            continue;
        if (!best || mode->hdisplay < best->hdisplay ||
            (mode->hdisplay == best->hdisplay && best != usual &&
             distance_hz(mode) < distance_hz(best)))
            best = mode;
    }
    return best;
}

bool luc_kms_plan_make(luc_kms_plan *plan, int number, const luc_kms_output *output,
                       const luc_kms_plane *plane, const luc_video_config *config)
{
    *plan = plans[number];
    const bool is_wanted = config->scaler == LUC_SCALER_AUTO || config->scaler == plan->scaler ||
                           plan->scaler == LUC_SCALER_SOFTWARE;
    const bool may_be_narrow = plane->may_take_rgb565 && config->depth_bits <= 16;
    if (!is_wanted || (plan->format == DRM_FORMAT_RGB565 && !may_be_narrow))
        return false;

    const luc_size frame = luc_size_turn(config->size, luc_quarter_turns(config->rotation_degrees));
    plan->mode =
        plan->scaler == LUC_SCALER_MODE ? find_matching_mode(output, frame) : output->usual_mode;
    if (!plan->mode)
        return false;
    const luc_size screen = luc_mode_size(plan->mode);
    plan->buffer_size = plan->scaler == LUC_SCALER_PLANE ? frame : screen;
    plan->placement = luc_placement_fit(screen, config->size, config->rotation_degrees);
    return plan->scaler != LUC_SCALER_PLANE || plane->id;
}
