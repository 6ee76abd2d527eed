/* The widget of a prompt that plays a video. */
#ifndef LUC_ENGINE_VIDEO_CUT_SCENE_H
#define LUC_ENGINE_VIDEO_CUT_SCENE_H

#include <lucero/video.h>

typedef struct luc_cut_scene luc_cut_scene;

/* `desc` may be NULL. */
luc_cut_scene *luc_cut_scene_create(luc_engine *engine, const char *name,
                                    const luc_cut_scene_desc *desc, luc_error *err);
/* Stops its video. It accepts NULL. */
void luc_cut_scene_destroy(luc_cut_scene *scene);

/* Returns whether it is over, and then sets `choice` to a luc_cut_scene_end. */
bool luc_cut_scene_update(luc_cut_scene *scene, int32_t *choice);
void luc_cut_scene_draw(luc_canvas *screen, const luc_cut_scene *scene);

void luc_cut_scene_keep(luc_cut_scene *scene, luc_stash *stash);
luc_cut_scene *luc_cut_scene_load(luc_engine *engine, luc_stash *stash);

#endif
