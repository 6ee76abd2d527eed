/* One line of text that the player types and edits, such as a name. It draws nothing. */
#ifndef LUCERO_LINE_EDITOR_H
#define LUCERO_LINE_EDITOR_H

#include <lucero/input.h>
#include <lucero/stash.h>

LUC_BEGIN_DECLS

typedef struct luc_line_editor luc_line_editor;

#define LUC_MAX_LINE_CHARACTERS 65536

typedef struct luc_line_editor_desc {
    size_t max_characters; /* What is typed beyond that is dropped. Default: 255. */
    LUC_RESERVED(8);
} luc_line_editor_desc;

/* Makes an empty line. `desc` may be NULL. Nothing allocates after this. */
LUC_API luc_line_editor *luc_line_editor_create(luc_context *ctx, const luc_line_editor_desc *desc,
                                                luc_error *err);
/* Frees it. */
LUC_API void luc_line_editor_destroy(luc_line_editor *editor);

/* Applies this tick's text and editing key. Returns a key that it has no use for, such as Enter,
 * Escape, Tab, Up or Page Down, and else LUC_KEY_NONE. Call it once in each tick of the entry. */
LUC_API luc_key luc_line_editor_update(luc_line_editor *editor, const luc_input *input);

/* The line, in UTF-8. */
LUC_API const char *luc_line_editor_text(const luc_line_editor *editor);
/* How many of its bytes come before the cursor. */
LUC_API size_t luc_line_editor_cursor(const luc_line_editor *editor);
/* Replaces the line, and puts the cursor at its end. */
LUC_API void luc_line_editor_set_text(luc_line_editor *editor, const char *text);
/* Puts the cursor after that many bytes, or at the nearest place before. */
LUC_API void luc_line_editor_set_cursor(luc_line_editor *editor, size_t offset_bytes);
/* Adds text at the cursor, as if it were typed. It must not be a part of the line itself. */
LUC_API void luc_line_editor_insert(luc_line_editor *editor, const char *text);

/* As LUC_STASH, for an editor's text and cursor. */
LUC_API void luc_stash_line_editor(luc_stash *stash, const char *name, luc_line_editor *editor);

LUC_END_DECLS

#endif
