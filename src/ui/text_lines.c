/* Breaks text into lines, and measures it. */
#include "base/numbers.h"
#include "base/utf8.h"
#include "raster/font.h"
#include "ui/text_pen.h"

/* A place where a line may end. */
typedef struct line_end {
    const char *end, *next; /* Both NULL if there is none. */
    int64_t width;
    bool is_hyphenated;
} line_end;

typedef struct line_search {
    luc_text_pen pen;
    int64_t limit;
    line_end after_letter; /* The last that is not a space. */
    line_end best;
    uint32_t last, before_last; /* The characters that took room. */
} line_search;

static bool is_space(uint32_t character)
{
    return character == ' ' || character == '\t' || character == 0x3000;
}

static bool is_dash(uint32_t character)
{
    return character == '-' || character == 0x2010 || character == 0x2013 || character == 0x2014;
}

/* Chinese and Japanese, which have no spaces between words. */
static bool is_ideographic(uint32_t character)
{
    return (character >= 0x2E80 && character <= 0x9FFF) ||
           (character >= 0xF900 && character <= 0xFAFF) ||
           (character >= 0xFF00 && character <= 0xFF9F) ||
           (character >= 0x20000 && character <= 0x3FFFF);
}

static bool is_among(uint32_t character, const char *characters)
{
    while (*characters) {
        if (luc_utf8_next(&characters) == character)
            return true;
    }
    return false;
}

static bool may_break_before(const line_search *search, uint32_t character)
{
    const uint32_t last = search->last;
    if (is_space(last))
        return true;
    /* A dash that follows a space is a minus sign, or opens a speech. */
    if (is_dash(last))
        return search->before_last && !is_space(search->before_last) && !is_dash(character);
    return (is_ideographic(last) || is_ideographic(character)) &&
           !is_among(last, "([“‘（「『【〈《") &&
           !is_among(character, ",.!?:;)]”’…、。，．！？：；）」』】〉》ー々・ぁぃぅぇぉっゃゅょ"
                                "ァィゥェォッャュョ");
}

static void note_invisible(line_search *search, uint32_t character)
{
    line_end here = search->after_letter;
    if (!here.end || (character != LUC_SOFT_HYPHEN && character != LUC_ZERO_WIDTH_SPACE))
        return;
    here.next = search->pen.next;
    if (character == LUC_SOFT_HYPHEN && !is_space(search->last)) {
        luc_text_pen trial = search->pen;
        luc_text_pen_hyphenate(&trial);
        here.width = trial.width;
        here.is_hyphenated = true;
    }
    if (here.width <= search->limit)
        search->best = here;
}

/* Returns false if the letter belongs to the next line. `before` is where its bytes start. */
static bool take_letter(line_search *search, uint32_t character, const char *before)
{
    if (search->after_letter.end) {
        line_end here = search->after_letter;
        here.next = before;
        if (may_break_before(search, character))
            search->best = here;
        if (search->pen.width > search->limit) {
            /* A word that fills a whole line is cut. */
            if (!search->best.end)
                search->best = here;
            return false;
        }
    }
    search->after_letter = (line_end){.end = search->pen.next, .width = search->pen.width};
    return true;
}

static line_end find_line_end(const char *start, int64_t limit, const luc_text_style *style)
{
    line_search search = {.pen = {style, start}, .limit = limit};
    while (!luc_text_pen_is_at_end(&search.pen)) {
        const char *before = search.pen.next;
        const luc_text_piece piece = luc_text_pen_step(&search.pen);
        if (piece.kind == LUC_PIECE_INVISIBLE)
            note_invisible(&search, piece.character);
        if (piece.kind == LUC_PIECE_INVISIBLE || piece.kind == LUC_PIECE_TAG)
            continue;
        if (limit != INT64_MAX && !is_space(piece.character) &&
            !take_letter(&search, piece.character, before))
            return search.best;
        search.before_last = search.last;
        search.last = piece.character;
    }

    /* Spaces at the end take room, so that a caret can follow them, but never start a line. */
    const char *end = search.pen.next;
    return (line_end){
        .end = end > start && end[-1] == '\r' ? end - 1 : end,
        .next = *end ? end + 1 : NULL,
        .width = luc_min64(search.pen.width, luc_max64(limit, search.after_letter.width)),
    };
}

bool luc_text_next_line(const char *text, int32_t width, const luc_text_style *style,
                        luc_text_line *line)
{
    const char *start = line->start ? line->next : text;
    if (!start)
        return false;
    const luc_text_style full = luc_text_style_complete(style);
    const line_end found = find_line_end(start, width > 0 ? width / full.scale : INT64_MAX, &full);
    *line = (luc_text_line){
        .start = start,
        .size_bytes = (size_t)(found.end - start),
        .next = found.next,
        .width = luc_clamp64(found.width * full.scale, 0, INT32_MAX),
        .is_hyphenated = found.is_hyphenated,
    };
    return true;
}

luc_size luc_text_measure(const char *text, int32_t width, const luc_text_style *style)
{
    const luc_text_style full = luc_text_style_complete(style);
    int32_t widest = 0;
    int64_t line_count = 0;
    for (luc_text_line line = {NULL}; luc_text_next_line(text ? text : "", width, &full, &line);
         line_count++)
        widest = luc_max(widest, line.width);
    return (luc_size){widest, luc_clamp64(luc_text_height(&full, line_count), 0, INT32_MAX)};
}
