/* What the tables for fonts, text and the text layer share. */
#ifndef LUC_SCRIPT_BIND_TEXT_H
#define LUC_SCRIPT_BIND_TEXT_H

#include "script/script.h"

extern const luc_native_class luc_font_class, luc_text_style_class;

/* The font for a Font, an id or a path. For Nothing or a missing argument it is the built-in one.
 */
bool luc_script_font(const luc_call *call, luc_value value, const luc_font **font);
/* The style for an argument that is any of those, or a TextStyle. */
bool luc_script_text_style(const luc_call *call, size_t argument, luc_text_style *style);
/* Applies an argument such as "right bottom". */
bool luc_script_alignment(const luc_call *call, size_t argument, luc_text_style *style);

#endif
