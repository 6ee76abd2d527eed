/* A video's members, and what the engine does with its videos. Times count frames of the mixer. */
#ifndef LUC_ENGINE_VIDEO_VIDEO_H
#define LUC_ENGINE_VIDEO_VIDEO_H

#include "formats/video/reel.h"

/* All that the game can see of a video, and that snapshots keep. */
typedef struct luc_video_play_state {
    luc_video_state state;
    bool loops, is_cut_scene;
    luc_fixed volume;
    luc_voice voice;
    int64_t time;       /* It goes on growing in a loop. */
    int64_t shown_time; /* The middle of the last tick, which is what a frame stands for. */
} luc_video_play_state;

/* How a real display departs from that. */
typedef struct luc_video_screening {
    int64_t lead;        /* Of what is heard, over the game. */
    int64_t latest_time; /* That has been shown. */
    uint64_t drawn_after_ticks;
    bool is_drawn;
} luc_video_screening;

struct luc_video {
    luc_video *next;
    luc_engine *engine;
    luc_footage footage;
    luc_resource soundtrack;
    luc_video_play_state play;

    luc_reel *reel; /* NULL until it is played or drawn. */
    luc_video_screening screening;
    bool is_exact; /* It has been drawn where the game can read it. */
};

/* In video_resource.c */
bool luc_add_video_types(luc_engine *engine, luc_error *err);

/* In video.c */
/* As luc_video_stop, but it keeps its decoder. */
void luc_video_reset(luc_video *video);
/* Makes the decoder, unless there is one. */
bool luc_video_prepare(luc_video *video, luc_error *err);
/* After the game's mixer has moved on by so much. */
void luc_videos_advance(luc_engine *engine, size_t frame_count);
/* Stops all but cut scenes. */
void luc_videos_end_level(luc_engine *engine);

#endif
