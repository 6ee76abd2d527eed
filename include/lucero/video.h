/* Video: Ogg Theora, with Opus or Vorbis sound or none, read from its file as it plays.
 *
 * A video is a resource of the type "video". It has one position, which moves with the game's
 * ticks, and snapshots keep it. As a level ends, every video but a cut scene stops. */
#ifndef LUCERO_VIDEO_H
#define LUCERO_VIDEO_H

#include <lucero/draw.h>
#include <lucero/resource.h>
#include <lucero/ui.h>

LUC_BEGIN_DECLS

/* The longest side of a video's frames. */
#define LUC_MAX_VIDEO_SIDE 4096

typedef struct luc_cut_scene_desc {
    bool is_unskippable;
    luc_fixed volume; /* Default: LUC_FIXED_ONE. */
    LUC_RESERVED(6);
} luc_cut_scene_desc;

/* The `choice` that a cut scene's listener hears, unless the game itself closed it. */
typedef enum luc_cut_scene_end {
    LUC_CUT_SCENE_FINISHED,
    LUC_CUT_SCENE_SKIPPED
} luc_cut_scene_end;

/* Plays the video of that path or id over the whole frame, as a prompt. `desc` may be NULL. */
LUC_API luc_prompt luc_engine_play_video(luc_engine *engine, const char *name,
                                         const luc_cut_scene_desc *desc,
                                         const luc_prompt_listener *listener, luc_error *err);

/* From luc_resource_get. */
typedef struct luc_video luc_video;

typedef struct luc_video_info {
    luc_size size;       /* As it is drawn: stretched, if its pixels are not square. */
    int32_t duration_ms; /* Of the picture or the sound, whichever lasts longer. */
    uint32_t rate_numerator, rate_denominator; /* Of the frames in a second. */
    bool has_sound;
    LUC_RESERVED(8);
} luc_video_info;

/* The video's size, length and rate. */
LUC_API luc_video_info luc_video_get_info(const luc_video *video);

typedef enum luc_video_state {
    LUC_VIDEO_STOPPED, /* As at first. */
    LUC_VIDEO_PLAYING,
    LUC_VIDEO_PAUSED,
    LUC_VIDEO_ENDED /* It shows its last frame. */
} luc_video_state;

/* Plays on from where it is, or from the start if it has ended. Its sound is on the effects bus. */
LUC_API bool luc_video_play(luc_video *video, bool loops, luc_error *err);
/* Holds a playing video where it is. */
LUC_API void luc_video_pause(luc_video *video);
/* Puts it back as it was loaded, and frees its decoder. Not from a draw callback. */
LUC_API void luc_video_stop(luc_video *video);
/* Goes to a time, which is brought into range. A video that is not playing is paused there. */
LUC_API bool luc_video_seek(luc_video *video, int32_t time_ms, luc_error *err);
/* Sets the volume of its sound, which is LUC_FIXED_ONE at first. */
LUC_API void luc_video_set_volume(luc_video *video, luc_fixed volume);
/* That volume. */
LUC_API luc_fixed luc_video_volume(const luc_video *video);
/* How far it is from its start. */
LUC_API int32_t luc_video_time_ms(const luc_video *video);
/* What it is doing. */
LUC_API luc_video_state luc_video_get_state(const luc_video *video);

/* Draws the present frame with its top left at x, y. `style` may be NULL. The frame is decoded
 * now, and that changes nothing that the game can see. */
LUC_API void luc_draw_video(luc_canvas *canvas, luc_video *video, int32_t x, int32_t y,
                            const luc_style *style);
/* Draws it as large as fits in the middle of a rectangle, and gives the part that it covers. */
LUC_API luc_rect luc_draw_video_fitted(luc_canvas *canvas, luc_video *video, luc_rect room);

LUC_END_DECLS

#endif
