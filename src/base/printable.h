/* A game's text may be a stranger's. Wherever it is shown outside the game, it must stay text. */
#ifndef LUC_BASE_PRINTABLE_H
#define LUC_BASE_PRINTABLE_H

#include <lucero/base.h>

/* False for what commands a terminal, breaks a line or turns the text round it about. */
bool luc_is_printable(uint32_t character);

/* Copies the first line of `*text`, or the whole characters that fit in a room of 5 bytes or more,
 * and terminates it. Tabs stay; other unprintable characters and broken UTF-8 become "?". It stops
 * at the "\n" of a line's end, and returns the copy's size. */
size_t luc_printable_line(char *line, size_t room_bytes, const char **text);

#if __STDC_HOSTED__
#include <stdio.h>

/* Prints the lines of a text so, and ends the last. */
void luc_print_lines(FILE *output, const char *text);
#endif

#endif
