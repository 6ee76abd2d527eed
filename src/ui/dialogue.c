/* A page is laid out whole and then shown in part, so no word changes its line as it is typed. The
 * text always starts at the page, so the cost of a tick does not grow with a speech's length. */
#include "ui/dialogue.h"

#include <string.h>

#include "base/context.h"
#include "input/controls.h"
#include "ui/text_pen.h"

enum {
    MOST_LETTERS_ACROSS = 76,
    LINES_PER_PAGE = 4,
    LETTERS_PER_SOUND = 3
};

typedef struct layout {
    luc_rect frame, name, portrait, text, arrow;
    int32_t line_count;
} layout;

typedef struct page {
    uint32_t count;   /* Of characters. */
    const char *next; /* Where the next page starts, or NULL. */
} page;

static layout lay_out(const luc_dialogue *dialogue)
{
    const luc_ui *ui = dialogue->ui;
    const luc_ui_measures *measures = &ui->measures;
    const luc_rect area = luc_ui_area(ui);
    const int32_t inset = measures->inset, gap = measures->gap;
    layout made = {.line_count = luc_clamp(area.height / 3 / measures->line, 1, LINES_PER_PAGE)};
    const int32_t height = made.line_count * measures->line;
    const luc_size size = {luc_min(MOST_LETTERS_ACROSS * measures->letter + 2 * inset, area.width),
                           height + 2 * inset};
    const luc_ui_place bottom = {
        {ui->screen.width / 2, ui->screen.height}, LUC_ALIGN_CENTER, LUC_ALIGN_END};
    made.frame = luc_ui_position(area, size, &bottom);

    const luc_rect inner = luc_rect_shrink(made.frame, inset);
    const int32_t side = dialogue->portrait ? luc_min(height, inner.width / 4) : 0;
    const int32_t arrow = measures->line * 3 / 4,
                  left = inner.x + side + (side ? gap : 0) + gap / 2;
    made.portrait = (luc_rect){inner.x, inner.y, side, height};
    made.arrow = (luc_rect){inner.x + inner.width - arrow, inner.y + height - arrow, arrow, arrow};
    made.text = (luc_rect){left, inner.y, luc_max(made.arrow.x - left, 1), height};
    made.name = (luc_rect){made.frame.x, made.frame.y};
    if (dialogue->speaker) {
        made.name.width =
            luc_min(luc_ui_text_width(ui, dialogue->speaker) + 2 * inset + gap, size.width);
        made.name.height = measures->line + (ui->theme.panel ? 2 * inset : inset + gap / 2);
        made.name.y -= made.name.height + measures->unit;
    }
    return made;
}

static page find_page(const luc_dialogue *dialogue, const layout *place)
{
    const luc_ui *ui = dialogue->ui;
    page found = {0};
    luc_text_line line = {NULL};
    for (int32_t index = 0;
         index < place->line_count &&
         luc_text_next_line(dialogue->text, place->text.width, &ui->style, &line);
         index++)
        found.count += luc_ui_count_characters(ui, &line);
    found.next = line.next;
    return found;
}

/* They stand on the box at its right: beside the name if there is room, and else above it. */
static void place_choices(const luc_dialogue *dialogue, const layout *place)
{
    const luc_ui *ui = dialogue->ui;
    luc_menu *menu = dialogue->choices;
    const luc_rect frame = place->frame;
    const int32_t top = luc_ui_area(ui).y, unit = ui->measures.unit;
    menu->place = (luc_ui_place){{frame.x + frame.width, frame.y}, LUC_ALIGN_END, LUC_ALIGN_END};
    menu->area = (luc_rect){frame.x, top, frame.width, frame.y - unit - top};
    if (luc_menu_lay_out(menu).frame.x < place->name.x + place->name.width + unit)
        menu->area.height = place->name.y - unit - top;
}

static bool add_choices(luc_dialogue *dialogue, const char *const *choices, luc_error *err)
{
    if (!choices || !*choices)
        return true;
    dialogue->choices = luc_menu_create(dialogue->ui, err);
    if (!dialogue->choices)
        return false;
    luc_menu_allow_cancel(dialogue->choices, false);
    for (; *choices; choices++) {
        if (!luc_menu_add(dialogue->choices, &(luc_menu_item){.text = *choices}, err))
            return false;
    }
    const layout place = lay_out(dialogue);
    place_choices(dialogue, &place);
    return true;
}

/* Blank lines at the end would make a page with nothing on it. */
static bool keep_text(luc_dialogue *dialogue, const char *text, luc_error *err)
{
    size_t size_bytes = strlen(text);
    if (size_bytes > LUC_MAX_SPEECH_BYTES)
        return luc_error_set(err, LUC_ERR_LIMIT,
                             "a speech has at most %d bytes, and this has %zu; say it in parts",
                             LUC_MAX_SPEECH_BYTES, size_bytes);
    while (size_bytes > 0 && strchr(" \t\r\n", text[size_bytes - 1]))
        size_bytes--;
    dialogue->text = luc_alloc_zeroed(dialogue->ui->ctx, size_bytes + 1, 1, err);
    if (dialogue->text)
        memcpy(dialogue->text, text, size_bytes);
    return dialogue->text != NULL;
}

luc_dialogue *luc_dialogue_create(luc_ui *ui, const luc_speech *speech, luc_error *err)
{
    luc_dialogue *dialogue = luc_alloc(ui->ctx, 1, sizeof *dialogue, err);
    if (!dialogue)
        return NULL;
    *dialogue = (luc_dialogue){.ui = ui, .portrait = speech->portrait};
    if (keep_text(dialogue, speech->text ? speech->text : "", err) &&
        luc_ui_keep_text(ui->ctx, &dialogue->speaker, speech->speaker, err) &&
        add_choices(dialogue, speech->choices, err))
        return dialogue;
    luc_dialogue_destroy(dialogue);
    return NULL;
}

void luc_dialogue_destroy(luc_dialogue *dialogue)
{
    if (!dialogue)
        return;
    luc_context *ctx = dialogue->ui->ctx;
    luc_menu_destroy(dialogue->choices);
    luc_free(ctx, dialogue->speaker);
    luc_free(ctx, dialogue->text);
    luc_free(ctx, dialogue);
}

static bool is_typed(const luc_dialogue *dialogue, const page *shown)
{
    return dialogue->typed_count >= shown->count || dialogue->ui->theme.letters_per_second < 0;
}

static void type_on(luc_dialogue *dialogue)
{
    const luc_ui *ui = dialogue->ui;
    const uint32_t rate_hz = ui->controls->game.tick_rate_hz, before = dialogue->typed_count;
    dialogue->typing_share += (uint32_t)ui->theme.letters_per_second;
    dialogue->typed_count += dialogue->typing_share / rate_hz;
    dialogue->typing_share %= rate_hz;
    if (luc_ceil_div(dialogue->typed_count, LETTERS_PER_SOUND) !=
        luc_ceil_div(before, LETTERS_PER_SOUND))
        luc_ui_play(ui, ui->theme.typing_sound);
}

/* Drops the text before `next`, except for the tags that are still open. */
static void turn_page(luc_dialogue *dialogue, const char *next)
{
    const luc_text_style style = luc_text_style_complete(&dialogue->ui->style);
    char *kept = dialogue->text;
    for (luc_text_pen pen = {&style, kept}; pen.next < next;) {
        if (luc_text_pen_is_at_end(&pen)) {
            pen.next++;
            continue;
        }
        const luc_text_piece piece = luc_text_pen_step(&pen);
        if (piece.kind == LUC_PIECE_TAG && piece.color) {
            memmove(kept, piece.start, (size_t)(pen.next - piece.start));
            kept += pen.next - piece.start;
        } else if (piece.kind == LUC_PIECE_TAG) {
            while (kept > dialogue->text && *--kept != '[')
                continue;
        }
    }
    memmove(kept, next, strlen(next) + 1);
    dialogue->typed_count = dialogue->typing_share = 0;
}

bool luc_dialogue_update(luc_dialogue *dialogue, int32_t *choice)
{
    const luc_ui *ui = dialogue->ui;
    const layout place = lay_out(dialogue);
    const page shown = find_page(dialogue, &place);
    const luc_intent intent = luc_intent_read(ui, &dialogue->grip);
    const bool is_pressed = intent.confirms || intent.goes_back || intent.releases;
    luc_ui_claim_escape(ui);
    *choice = -1;
    if (dialogue->choices)
        place_choices(dialogue, &place);

    if (!is_typed(dialogue, &shown)) {
        if (is_pressed)
            dialogue->typed_count = shown.count;
        else
            type_on(dialogue);
        return false;
    }
    if (!shown.next && dialogue->choices) {
        if (luc_menu_update(dialogue->choices) == LUC_UI_CHOSEN)
            *choice = luc_menu_cursor(dialogue->choices);
        return *choice >= 0;
    }
    if (!is_pressed)
        return false;
    luc_ui_announce(ui, LUC_UI_CHOSEN);
    if (shown.next)
        turn_page(dialogue, shown.next);
    return !shown.next;
}

static void draw_page(luc_canvas *canvas, const luc_dialogue *dialogue, luc_rect box,
                      const page *shown)
{
    const luc_ui *ui = dialogue->ui;
    luc_text_style style = ui->style;
    style.is_partial = true;
    style.shown_count = is_typed(dialogue, shown) ? shown->count : dialogue->typed_count;
    luc_draw_text_box(canvas, dialogue->text, box, ui->theme.text, &style);
}

void luc_dialogue_draw(luc_canvas *canvas, const luc_dialogue *dialogue)
{
    const luc_ui *ui = dialogue->ui;
    const layout place = lay_out(dialogue);
    const page shown = find_page(dialogue, &place);
    luc_draw_theme_panel(canvas, ui, place.frame);
    if (dialogue->speaker) {
        luc_draw_theme_panel(canvas, ui, place.name);
        luc_ui_draw_line(canvas, ui, dialogue->speaker,
                         luc_rect_shrink(place.name, ui->measures.inset), LUC_ALIGN_CENTER,
                         ui->theme.accent);
    }
    if (dialogue->portrait)
        luc_ui_draw_picture(canvas, dialogue->portrait, place.portrait, 0);
    draw_page(canvas, dialogue, place.text, &shown);
    if (!is_typed(dialogue, &shown))
        return;
    if (!shown.next && dialogue->choices)
        luc_draw_menu(canvas, dialogue->choices);
    else
        luc_ui_draw_arrow(canvas, ui, place.arrow, shown.next ? LUC_ARROW_DOWN : LUC_ARROW_RIGHT,
                          ui->theme.accent);
}
