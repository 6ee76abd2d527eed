/* Values as people type them. A failed call says what was expected, and changes nothing. */
#ifndef LUC_CONFIG_VALUES_H
#define LUC_CONFIG_VALUES_H

#include <lucero/canvas.h>

bool luc_parse_integer(const char *text, int64_t low, int64_t high, int64_t *value, luc_error *err);
/* A number such as 1.75, above 0 and below 32768. */
bool luc_parse_positive(const char *text, luc_fixed *value, luc_error *err);
/* yes, true, on or 1; no, false, off or 0. */
bool luc_parse_switch(const char *text, bool *value, luc_error *err);
/* One of a list that ends in NULL, in either letter case. The error suggests the nearest. */
bool luc_parse_word(const char *text, const char *const *words, size_t *index, luc_error *err);
/* WxH, with sides from 1 to `max_side`. */
bool luc_parse_size(const char *text, int32_t max_side, luc_size *size, luc_error *err);
/* X,Y */
bool luc_parse_point(const char *text, luc_point *point, luc_error *err);
/* RRGGBB or #RRGGBB */
bool luc_parse_color(const char *text, luc_color *color, luc_error *err);
/* What luc_cpu_name gives. */
bool luc_parse_cpu(const char *text, luc_cpu *cpu, luc_error *err);

#endif
