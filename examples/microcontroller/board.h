/* All that the example asks of a machine. To port it, write these for yours. */
#ifndef BOARD_H
#define BOARD_H

#include <lucero/canvas.h>

/* Sends the rows from `top` on to the display. Their memory is reused once this returns. */
void board_show(int32_t top, luc_bitmap rows);
/* Queues sound: 48 kHz, a left and a right sample for each frame. */
void board_play(const int16_t *samples, size_t frame_count);
void board_print(const char *text);
/* A count of the instructions run so far, which wraps round; always 0 if there is none. */
uint32_t board_instructions(void);

/* The program, which the board calls. A count of 0 selects its default. */
bool program_run(int32_t frame_count);

#endif
