/* Drawing and measuring text. */
#include "script/bind_text.h"

#include <string.h>
#include <strings.h>

#include "base/context.h"
#include "base/numbers.h"

static bool apply_alignment(luc_text_style *style, const char *word, size_t length)
{
    static const struct {
        const char *word;
        bool is_vertical;
        luc_align align;
    } words[] = {
        {"left", false, LUC_ALIGN_START},    {"center", false, LUC_ALIGN_CENTER},
        {"centre", false, LUC_ALIGN_CENTER}, {"right", false, LUC_ALIGN_END},
        {"top", true, LUC_ALIGN_START},      {"middle", true, LUC_ALIGN_CENTER},
        {"bottom", true, LUC_ALIGN_END},
    };
    for (size_t index = 0; index < LUC_COUNT_OF(words); index++) {
        if (strlen(words[index].word) == length && !strncasecmp(words[index].word, word, length)) {
            *(words[index].is_vertical ? &style->vertical_align : &style->align) =
                words[index].align;
            return true;
        }
    }
    return false;
}

bool luc_script_alignment(const luc_call *call, size_t argument, luc_text_style *style)
{
    for (const char *word = luc_script_text(call, argument); *(word += strspn(word, " ,"));) {
        const size_t length = strcspn(word, " ,");
        if (!apply_alignment(style, word, length))
            return luc_basic_raise(call->vm, LUC_FAULT_ARGUMENT,
                                   "'%.*s' is no alignment: use left, center or right, and top, "
                                   "middle or bottom",
                                   (int)luc_min_size(length, 40), word);
        word += length;
    }
    return true;
}

/* Takes the first argument, and charges for it, so that a loop over a huge text cannot hang. */
static const char *take_text(const luc_call *call)
{
    size_t size_bytes = 0;
    const char *text = luc_value_text(call->args[0], &size_bytes);
    return luc_basic_charge(call->vm, size_bytes) ? text : NULL;
}

/* The colour, the font and the alignment are three arguments in a row, from `looks`. */
static bool draw(luc_call *call, luc_size size, size_t looks, luc_value shown)
{
    luc_canvas *canvas = luc_script_canvas(call);
    const char *text = canvas ? take_text(call) : NULL;
    luc_text_style style;
    if (!text || !luc_script_text_style(call, looks + 1, &style) ||
        !luc_script_alignment(call, looks + 2, &style))
        return false;
    style.is_partial = luc_value_type(shown) != LUC_TYPE_MISSING;
    style.shown_count = (uint32_t)luc_max(luc_value_long(shown), 0);
    const luc_rect box = {luc_script_int(call, 1), luc_script_int(call, 2), size.width,
                          size.height};
    luc_draw_text_box(canvas, text, box,
                      luc_script_is_given(call, looks) ? luc_script_color(call, looks) : LUC_WHITE,
                      &style);
    return true;
}

static bool draw_text(luc_call *call)
{
    return draw(call, (luc_size){0, 0}, 3, call->args[6]);
}

static bool draw_text_box(luc_call *call)
{
    return draw(call, (luc_size){luc_script_int(call, 3), luc_script_int(call, 4)}, 5,
                call->args[8]);
}

static bool measure(const luc_call *call, luc_size *size)
{
    const char *text = take_text(call);
    luc_text_style style;
    if (!text || !luc_script_text_style(call, 1, &style))
        return false;
    *size = luc_text_measure(text, luc_script_int(call, 2), &style);
    return true;
}

static bool text_width(luc_call *call)
{
    luc_size size = {0, 0};
    return measure(call, &size) && luc_script_give_long(call, size.width);
}

static bool text_height(luc_call *call)
{
    luc_size size = {0, 0};
    return measure(call, &size) && luc_script_give_long(call, size.height);
}

/* `scratch` has room for the whole text and a hyphen. */
static bool gather_line(luc_script_items *lines, const luc_call *call, const luc_text_line *line,
                        char *scratch)
{
    memcpy(scratch, line->start, line->size_bytes);
    scratch[line->size_bytes] = '-';
    scratch[line->size_bytes + line->is_hyphenated] = '\0';
    return luc_script_gather_text(lines, call, scratch);
}

static bool wrap_text(luc_call *call)
{
    const char *text = take_text(call);
    luc_text_style style;
    if (!text || !luc_script_text_style(call, 2, &style))
        return false;
    luc_context *ctx = luc_script_context(call);
    luc_error err;
    char *scratch = luc_alloc(ctx, strlen(text) + 2, 1, &err);
    if (!scratch)
        return luc_script_raise(call, &err);

    luc_script_items lines = {NULL};
    bool are_gathered = true;
    for (luc_text_line line = {NULL};
         are_gathered && luc_text_next_line(text, luc_script_int(call, 1), &style, &line);)
        are_gathered = gather_line(&lines, call, &line, scratch);
    luc_free(ctx, scratch);
    return luc_script_give_items(call, &lines, are_gathered);
}

static bool escape_markup(luc_call *call)
{
    const char *text = take_text(call);
    if (!text)
        return false;
    luc_context *ctx = luc_script_context(call);
    const size_t size_bytes = luc_text_escape_markup(NULL, 0, text) + 1;
    luc_error err;
    char *escaped = luc_alloc(ctx, size_bytes, 1, &err);
    if (!escaped)
        return luc_script_raise(call, &err);
    luc_text_escape_markup(escaped, size_bytes, text);
    const bool made = luc_script_give_text(call, escaped);
    luc_free(ctx, escaped);
    return made;
}

static const luc_native natives[] = {
    {"Sub DrawText(text As String, x As Number, y As Number, Optional color As Long, Optional "
     "font, Optional align As String, Optional shown As Long)",
     draw_text,
     "Draws text, in white unless you give a colour. x, y is its top left, or with an alignment "
     "such as \"center\" or \"right bottom\" that part of it."},
    {"Sub DrawTextBox(text As String, x As Number, y As Number, width As Number, height As Number, "
     "Optional color As Long, Optional font, Optional align As String, Optional shown As Long)",
     draw_text_box,
     "Draws text wrapped to fit a box. With shown, only that many characters appear, as from a "
     "typewriter."},
    {"Function TextWidth(text As String, Optional font, Optional wrapWidth As Number = 0) As Long",
     text_width, "How many pixels wide a text is drawn."},
    {"Function TextHeight(text As String, Optional font, Optional wrapWidth As Number = 0) As Long",
     text_height, "How many pixels high a text is drawn; with wrapWidth, in a box that wide."},
    {"Function WrapText(text As String, width As Number, Optional font) As Array", wrap_text,
     "An array of the lines that a text has in a box of this width."},
    {"Function EscapeMarkup(text As String) As String", escape_markup,
     "Makes a text, such as a player's name, show as it is in a style that has Markup."},
    {0},
};

const luc_library luc_bind_text = {.title = "Text", .natives = natives};
