/* Walks along a line of text. Measuring and drawing share it, so they cannot disagree. */
#ifndef LUC_UI_TEXT_PEN_H
#define LUC_UI_TEXT_PEN_H

#include <lucero/text.h>

typedef enum luc_piece_kind {
    LUC_PIECE_LETTER,
    LUC_PIECE_TAB,
    LUC_PIECE_TAG,
    LUC_PIECE_INVISIBLE
} luc_piece_kind;

typedef struct luc_text_piece {
    luc_piece_kind kind;
    const char *start; /* It ends at the pen's `next`. */
    uint32_t character;
    luc_color color; /* A tag's, or 0 for "[/]". */
    int64_t x;       /* Where a letter starts. */
} luc_text_piece;

/* Distances are in the font's pixels, before scaling. */
typedef struct luc_text_pen {
    const luc_text_style *style; /* From luc_text_style_complete. */
    const char *next;
    int64_t width;     /* Of the line so far. */
    bool after_letter; /* So spacing and kerning apply to the next. */
    uint32_t previous; /* The character of that letter's glyph. */
} luc_text_pen;

/* A style with the defaults filled in and the numbers brought into range. */
luc_text_style luc_text_style_complete(const luc_text_style *style);

/* Whether a line, or the text, ends here. The CR of a CRLF is an invisible piece before that. */
static inline bool luc_text_pen_is_at_end(const luc_text_pen *pen)
{
    return !pen->next[0] || pen->next[0] == '\n' || (pen->next[0] == '\r' && pen->next[1] != '\n');
}

/* Takes the next piece. The pen is not at the end of a line. */
luc_text_piece luc_text_pen_step(luc_text_pen *pen);

/* Takes a hyphen that is not in the text. */
luc_text_piece luc_text_pen_hyphenate(luc_text_pen *pen);

/* From the top of one line to the top of the next, and the height of some lines; both scaled. */
int64_t luc_text_line_pitch(const luc_text_style *style);
int64_t luc_text_height(const luc_text_style *style, int64_t line_count);

#endif
