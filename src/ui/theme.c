/* The theme's defaults, and the measures and places that follow from it. */
#include "ui/panel.h"
#include "ui/ui.h"

enum {
    SMALL_SCREEN_WIDTH = 320,
    SMALL_SCREEN_HEIGHT = 240,
    LETTERS_PER_SECOND = 45
};

static void default_to(luc_color *color, luc_color fallback)
{
    if (!*color)
        *color = fallback;
}

static luc_ui_measures measure(const luc_ui *ui, int32_t unit)
{
    const luc_theme *theme = &ui->theme;
    const luc_size digit = luc_text_measure("0", 0, &ui->style);
    luc_ui_measures made = {
        .unit = unit,
        .gap = 4 * unit,
        .line = luc_clamp(digit.height, 1, LUC_MAX_SIDE),
        .letter = luc_clamp(digit.width, 1, LUC_MAX_SIDE),
        .inset = 6 * unit,
    };
    made.row = made.line + 6 * unit - 2;
    if (theme->panel)
        made.inset = luc_min(luc_max(luc_panel_thickest_border(theme->panel) + unit, made.inset),
                             ui->screen.height / 10);
    made.cursor = theme->cursor ? luc_sprite_size(theme->cursor) : (luc_size){made.line / 2, 0};
    made.cursor.width = luc_min(made.cursor.width, 2 * made.row);
    return made;
}

void luc_ui_set_theme(luc_ui *ui, const luc_theme *theme)
{
    const int32_t unit = luc_max(
        luc_min(ui->screen.width / SMALL_SCREEN_WIDTH, ui->screen.height / SMALL_SCREEN_HEIGHT), 1);
    luc_theme full = theme ? *theme : (luc_theme){0};
    full.scale = luc_clamp(full.scale ? full.scale : unit / 2, 1, LUC_MAX_TEXT_SCALE);
    default_to(&full.text, LUC_RGB(238, 238, 246));
    default_to(&full.disabled, LUC_RGB(115, 121, 148));
    default_to(&full.accent, LUC_RGB(255, 206, 99));
    default_to(&full.highlight, LUC_RGB(58, 73, 132));
    default_to(&full.background, LUC_RGB(25, 28, 58));
    default_to(&full.border, LUC_RGB(156, 170, 214));
    default_to(&full.shade, LUC_RGBA(0, 0, 8, 144));
    if (!full.letters_per_second)
        full.letters_per_second = LETTERS_PER_SECOND;

    ui->theme = full;
    ui->theme_version = ui->theme_version % UINT32_MAX + 1;
    ui->style = (luc_text_style){.font = full.font, .scale = full.scale, .markup = true};
    ui->measures = measure(ui, unit);
}

const luc_theme *luc_ui_theme(const luc_ui *ui)
{
    return &ui->theme;
}

void luc_ui_play(const luc_ui *ui, luc_sound *sound)
{
    if (sound && ui->mixer)
        luc_mixer_play(ui->mixer, sound, NULL, NULL);
}

luc_rect luc_ui_area(const luc_ui *ui)
{
    const luc_rect screen = {0, 0, ui->screen.width, ui->screen.height};
    return luc_rect_shrink(screen,
                           luc_min(ui->measures.gap, luc_min(screen.width, screen.height) / 8));
}

static int32_t position(int32_t at, luc_align align, int32_t length, int32_t start, int32_t room)
{
    const int32_t before = align == LUC_ALIGN_END      ? length
                           : align == LUC_ALIGN_CENTER ? length / 2
                                                       : 0;
    return luc_clamp64((int64_t)at - before, start, start + luc_max(room - length, 0));
}

luc_rect luc_ui_position(luc_rect area, luc_size size, const luc_ui_place *place)
{
    return (luc_rect){
        position(place->at.x, place->align, size.width, area.x, area.width),
        position(place->at.y, place->vertical_align, size.height, area.y, area.height), size.width,
        size.height};
}

luc_ui_place luc_ui_middle(const luc_ui *ui)
{
    return (luc_ui_place){
        {ui->screen.width / 2, ui->screen.height / 2}, LUC_ALIGN_CENTER, LUC_ALIGN_CENTER};
}
