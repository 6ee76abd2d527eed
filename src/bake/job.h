/* One bake. Its frames are planned, measured, rendered and packed, in that order. */
#ifndef LUC_BAKE_JOB_H
#define LUC_BAKE_JOB_H

#include <lucero/bake.h>

#include "base/arena.h"
#include "base/table.h"
#include "formats/aseprite.h"

enum {
    LUC_BAKE_MOST_RATE_HZ = 120,
    LUC_BAKE_MOST_DIRECTIONS = 360,
    LUC_BAKE_MOST_SAMPLES = 8,
    LUC_BAKE_MOST_FRAME_SIDE = 2048,
    LUC_BAKE_MOST_SHEET_SIDE = 8192 /* Of a square with the most pixels that a sheet may have. */
};

/* A clip's frames: all those of one direction, and then those of the next. */
typedef struct luc_take {
    const char *name;
    int32_t clip, duration_ms;
    int32_t first_frame, pose_count;
    bool once;
} luc_take;

/* A trimmed picture. Frames that look alike share one. */
typedef struct luc_cel {
    luc_rect area; /* In the sheet. */
    int32_t number;
    uint8_t rgba[];
} luc_cel;

typedef struct luc_shot {
    luc_rect area; /* From the feet: what it may cover, and once it is rendered what it does. */
    const luc_cel *cel;
} luc_shot;

/* Views take the model's space to one in which x is to the right, y is up and the feet are at 0. */
typedef struct luc_views {
    luc_transform body, shadow;
} luc_views;

typedef struct luc_bake_job {
    luc_context *ctx;
    luc_figure *figure;
    luc_bake_desc desc; /* With the defaults filled in, but for the scale. */
    int64_t *allowance; /* The work that it may yet do, in BASIC's instructions. May be NULL. */
    luc_error *err;
    luc_arena arena;
    int64_t work; /* That it has done, or is about to. */

    luc_take *takes;
    size_t take_count;
    luc_shot *shots;

    luc_vector feet;
    int64_t scale;       /* Pixels in a unit, with 16 bits of fraction. */
    int32_t rest_height; /* In pixels, as `desc.height` counts it. */
    int32_t blur_radius; /* Of the shadow; 0 if there is none. */
    luc_size largest;    /* Of the shots' areas. */

    luc_cel **cels;
    size_t cel_count;
    luc_table cels_by_hash;

    luc_aseprite sheet;
    uint8_t *rgba; /* The sheet's image. */
} luc_bake_job;

/* In job.c. Set the members before `arena`, and release the job whatever the result. */
bool luc_bake_job_run(luc_bake_job *job);
void luc_bake_job_release(luc_bake_job *job);
/* Fails if the caller cancels. */
bool luc_bake_job_report(const luc_bake_job *job, int32_t done, const luc_take *take);
/* Fails if that is more than the allowance, or than any bake may do. */
bool luc_bake_job_spend(luc_bake_job *job, int64_t work);
/* Poses the figure. */
void luc_bake_job_pose(const luc_bake_job *job, const luc_take *take, int32_t pose);

/* These two take a job that has run. */

luc_sheet *luc_bake_job_sheet(const luc_bake_job *job);

static inline luc_image luc_bake_job_image(const luc_bake_job *job)
{
    const luc_size size = job->sheet.image_size;
    return (luc_image){job->rgba, size.width, size.height, (size_t)size.width * LUC_RGBA_BYTES};
}

static inline luc_shot *luc_bake_shot(const luc_bake_job *job, const luc_take *take,
                                      int32_t direction, int32_t pose)
{
    return &job->shots[take->first_frame + direction * take->pose_count + pose];
}

/* In plan.c. Makes the takes, and the sheet's tags and frames, but for where those lie. */
bool luc_bake_plan(luc_bake_job *job);
/* The way that a direction faces over the ground: 0 is to the right, and 90 towards the viewer. */
luc_fixed luc_bake_facing_degrees(const luc_bake_desc *desc, int32_t direction);

/* In camera.c. Finds the feet and the scale. */
bool luc_bake_aim(luc_bake_job *job);
luc_views luc_bake_views(const luc_bake_job *job, luc_fixed facing_degrees);
/* The way to the sun, in a view's space. */
luc_vector luc_bake_sun(const luc_bake_job *job);
/* Gives each shot its area, and refuses a sheet that would be too big. */
bool luc_bake_survey(luc_bake_job *job);

/* In atlas.c. Trims a picture of a shot's area, and keeps it. */
bool luc_bake_keep(luc_bake_job *job, luc_shot *shot, const uint8_t *rgba);
/* Makes the sheet's image, and says where its frames lie. */
bool luc_bake_pack(luc_bake_job *job);

/* In render.c. Renders and keeps every shot. */
bool luc_bake_render(luc_bake_job *job);

#endif
