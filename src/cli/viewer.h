/* What `lucero view` does with each kind of file. */
#ifndef LUC_CLI_VIEWER_H
#define LUC_CLI_VIEWER_H

#include <lucero/lucero.h>

typedef struct view_state {
    const char *path;
    const char *font_options; /* From --font; else NULL. */
    const char *clip;         /* From --clip; else NULL. */
    luc_point orbit;          /* The yaw and pitch at which a model starts, in degrees. */
    luc_color background;     /* 0 if neither the user nor the file has chosen one. */
    bool layers_only, has_overlay, has_camera, shows_bones;
    luc_point camera; /* The pixel of the subject that is at the frame's top left. */
    luc_rect bounds;  /* The subject's pixels; empty if there is nothing to scroll over. */
    char status[160]; /* A line about the subject, for the overlay. */
    bool is_done;     /* Nothing more will happen that has not happened already. */

    const struct viewer *viewer;
    void *subject; /* Zeroed memory for the viewer. */
} view_state;

typedef struct viewer {
    const char *keys; /* Help, for the overlay. */
    size_t subject_bytes;
    bool (*recognize)(const luc_file *file);
    bool (*load)(luc_engine *engine, view_state *view, luc_error *err);
    void (*update)(luc_engine *engine, view_state *view);
    void (*draw)(const luc_engine *engine, const view_state *view, luc_canvas *screen);
    void (*unload)(view_state *view); /* Also after a failed load. */
} viewer;

extern const viewer font_viewer, image_viewer, map_viewer, model_viewer, sheet_viewer, sound_viewer,
    video_viewer;

#endif
