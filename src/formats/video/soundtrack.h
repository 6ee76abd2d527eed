/* A video's sound, as a streamed sound that lasts exactly as long as the video. */
#ifndef LUC_FORMATS_VIDEO_SOUNDTRACK_H
#define LUC_FORMATS_VIDEO_SOUNDTRACK_H

#include <lucero/sound.h>

/* It is silent wherever the file's own has not begun, has ended or is damaged. */
luc_sound *luc_soundtrack_load(luc_context *ctx, const char *path, luc_error *err);

#endif
