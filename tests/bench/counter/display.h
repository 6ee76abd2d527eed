/* A display in memory, at the frame's size. Like a console's, it has two buffers that take turns,
 * and converts to each all that has been damaged since its last turn. */
#ifndef BENCH_COUNTER_DISPLAY_H
#define BENCH_COUNTER_DISPLAY_H

#include <lucero/driver.h>

/* It is RGB565, or XRGB8888 with the setting video.depth = 32. */
extern const luc_video_driver bench_display;

/* Brings the buffer that is next up to date, as if no frame had been left out. */
void bench_display_catch_up(void *state, const luc_frame *frame);

#endif
