/* What other bindings need of videos. */
#ifndef LUC_SCRIPT_BIND_VIDEO_H
#define LUC_SCRIPT_BIND_VIDEO_H

#include "script/script.h"

extern const luc_native_class luc_video_class;

/* DrawSprite, for a first argument that is a Video. */
bool luc_script_draw_video(const luc_call *call, luc_canvas *canvas, const luc_style *style);

/* In bind_prompts.c. Sets the result to the Prompt of a cut scene. */
bool luc_script_play_video(luc_call *call, const luc_cut_scene_desc *desc);

#endif
