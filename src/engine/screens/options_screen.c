/* The page of settings. They are the only state: the menu is filled from them after any change, so
 * it also follows the console and Alt+Enter. */
#include "engine/screens/options_screen.h"

#include <errno.h>
#include <stdio.h>
#include <stdlib.h>
#include <string.h>
#include <strings.h>

#include "base/context.h"
#include "engine/engine.h"
#include "engine/screens/phrases.h"

#define OWN_SECTION "options"

enum {
    MOST_CHOICES = 64,
    LOUDEST = 100
};

typedef enum row_role {
    SETTING,
    FULLSCREEN,
    LANGUAGE,
    KEYBOARD,
    PAD,
    BACK
} row_role;

typedef struct luc_option_row {
    row_role role;
    luc_menu_kind kind;
    const char *word; /* Of [interface]. The game's own settings have none. */
    luc_phrase setting;
    int32_t low, high;
    const char *values[MOST_CHOICES + 1]; /* Of a choice. They end in NULL. */
} option_row;

static bool add_row(luc_options_screen *screen, const option_row *row, luc_error *err)
{
    option_row *rows = luc_grow(screen->engine->ctx, screen->rows, &screen->row_capacity,
                                screen->row_count + 1, sizeof *rows, err);
    if (!rows)
        return false;
    screen->rows = rows;
    rows[screen->row_count++] = *row;
    return true;
}

static bool add_built_in_rows(luc_options_screen *screen, luc_error *err)
{
    static const struct {
        const char *word, *setting;
    } volumes[] = {{"volume", "audio.volume"},
                   {"music", "audio.music_volume"},
                   {"effects", "audio.effects_volume"}};
    for (size_t index = 0; index < LUC_COUNT_OF(volumes); index++) {
        option_row row = {SETTING, LUC_MENU_SLIDER, volumes[index].word, .high = LOUDEST};
        luc_phrase_append(&row.setting, "", volumes[index].setting);
        if (!add_row(screen, &row, err))
            return false;
    }
    const option_row fullscreen = {FULLSCREEN, LUC_MENU_TOGGLE, "fullscreen", {"video.fullscreen"}};
    size_t count = 0;
    screen->languages = luc_strings_languages(luc_engine_strings(screen->engine), &count, err);
    if (!screen->languages || !add_row(screen, &fullscreen, err))
        return false;
    option_row language = {LANGUAGE, LUC_MENU_CHOICE, "language"};
    for (size_t index = 0; index < luc_min_size(count, MOST_CHOICES); index++)
        language.values[index] = screen->languages[index];
    return count < 2 || add_row(screen, &language, err);
}

static bool read_bound(const char *text, const char *end, int32_t *bound)
{
    char *after;
    errno = 0;
    const long long number = strtoll(text, &after, 10);
    *bound = luc_clamp64(number, INT32_MIN, INT32_MAX);
    return after != text && after + strspn(after, " ") == end && !errno && number == *bound;
}

/* Reads what follows a name and its "=". */
static bool read_values(option_row *row, char *values, luc_error *err)
{
    const char *dots = strstr(values, "..");
    if (dots && !strchr(values, '|')) {
        row->kind = LUC_MENU_SLIDER;
        if (read_bound(values, dots, &row->low) &&
            read_bound(dots + 2, values + strlen(values), &row->high) && row->low < row->high)
            return true;
    } else {
        row->kind = LUC_MENU_CHOICE;
        for (size_t count = 0; count < MOST_CHOICES; count++)
            row->values[count] = luc_phrase_split(&values, '|');
        if (row->values[1] && !luc_phrase_split(&values, '|'))
            return true;
    }
    luc_error_set(err, LUC_ERR_ARGUMENT, "the options screen cannot offer those values for '%s'",
                  row->setting.text);
    return luc_error_suggest(
        err, "give a range as in lives=1..9, or 2 to %d words as in level=easy|hard", MOST_CHOICES);
}

static bool add_listed_rows(luc_options_screen *screen, luc_error *err)
{
    char *rest = screen->list;
    for (char *item; (item = luc_phrase_split(&rest, ',')) != NULL;) {
        const char *name = luc_phrase_split(&item, '=');
        if (!name || strcasecmp(name, "none") == 0)
            continue;
        option_row row = {SETTING, LUC_MENU_TOGGLE, .setting = {OWN_SECTION}};
        luc_phrase_append(&row.setting, ".", name);
        if ((item && !read_values(&row, item, err)) || !add_row(screen, &row, err))
            return false;
    }
    return true;
}

static bool is_switch(const char *value)
{
    static const char *const spellings[] = {"yes", "no", "true", "false", "on", "off"};
    for (size_t index = 0; value && index < LUC_COUNT_OF(spellings); index++) {
        if (strcasecmp(value, spellings[index]) == 0)
            return true;
    }
    return false;
}

static bool add_own_switches(luc_options_screen *screen, luc_error *err)
{
    luc_setting setting;
    for (size_t index = 0; luc_engine_setting_at(screen->engine, index, &setting); index++) {
        if (strncasecmp(setting.name, OWN_SECTION ".", sizeof OWN_SECTION) != 0 ||
            !is_switch(setting.default_value))
            continue;
        option_row row = {SETTING, LUC_MENU_TOGGLE};
        luc_phrase_append(&row.setting, "", setting.name);
        if (!add_row(screen, &row, err))
            return false;
    }
    return true;
}

static bool add_rows(luc_options_screen *screen, luc_error *err)
{
    return add_built_in_rows(screen, err) &&
           (screen->list ? add_listed_rows(screen, err) : add_own_switches(screen, err)) &&
           (screen->keys.count == 0 ||
            (add_row(screen, &(option_row){KEYBOARD, .word = "keyboard"}, err) &&
             add_row(screen, &(option_row){PAD, .word = "pad"}, err))) &&
           add_row(screen, &(option_row){BACK, .word = "back"}, err);
}

/* The language "pt-BR" is shown as "pt" if the game has only that. */
static int32_t find_value(const option_row *row, const char *value)
{
    int32_t nearest = 0;
    for (int32_t index = 0; value && row->values[index]; index++) {
        const size_t length = strlen(row->values[index]);
        if (strncasecmp(row->values[index], value, length) != 0)
            continue;
        if (!value[length])
            return index;
        if (row->role == LANGUAGE)
            nearest = index;
    }
    return nearest;
}

static int32_t value_of(const luc_engine *engine, const option_row *row)
{
    const char *name = row->setting.text;
    if (row->role == LANGUAGE)
        return find_value(row, luc_strings_language(luc_engine_strings(engine)));
    if (row->kind == LUC_MENU_CHOICE)
        return find_value(row, luc_engine_setting(engine, name));
    if (row->kind == LUC_MENU_SLIDER)
        return luc_clamp64(luc_engine_setting_int(engine, name, row->low), row->low, row->high);
    return row->kind == LUC_MENU_TOGGLE && luc_engine_setting_bool(engine, name, false);
}

/* Before the display is open, and with none to look at, there is no telling. A recording must
 * look the same on every display. */
static bool has_fixed_display(const luc_engine *engine)
{
    const luc_video_driver *video = engine->devices.video;
    return video && !video->unpaced && !video->set_fullscreen && !engine->replaying &&
           !engine->recording;
}

static bool fill_row(const luc_options_screen *screen, int32_t index, luc_error *err)
{
    const luc_engine *engine = screen->engine;
    const option_row *row = &screen->rows[index];
    const luc_phrase label =
        row->word ? luc_phrase_for(engine, "interface", row->word)
                  : luc_phrase_for(engine, OWN_SECTION, row->setting.text + sizeof OWN_SECTION);
    luc_phrase names[MOST_CHOICES];
    const char *choices[MOST_CHOICES + 1] = {NULL};
    for (size_t place = 0; row->values[place]; place++) {
        names[place] = luc_phrase_for(engine, row->role == LANGUAGE ? "languages" : OWN_SECTION,
                                      row->values[place]);
        choices[place] = names[place].text;
    }
    const luc_menu_item item = {
        .text = label.text,
        .kind = row->kind,
        .value = value_of(engine, row),
        .low = row->low,
        .high = row->high,
        .choices = choices,
        .is_disabled = row->role == FULLSCREEN && has_fixed_display(engine),
    };
    return luc_menu_put(screen->menu, index, &item, err);
}

static bool fill(luc_options_screen *screen, luc_error *err)
{
    for (size_t index = 0; index < screen->row_count; index++) {
        if (!fill_row(screen, (int32_t)index, err))
            return false;
    }
    return luc_menu_set_title(screen->menu,
                              luc_phrase_for(screen->engine, "interface", "options").text, err) &&
           luc_keys_page_fill(&screen->keys, err);
}

static void note_change(luc_engine *engine, void *user, const char *name)
{
    (void)engine, (void)name;
    ((luc_options_screen *)user)->is_stale = true;
}

luc_options_screen *luc_options_screen_create(luc_engine *engine, const luc_options_desc *desc,
                                              luc_error *err)
{
    luc_options_screen *screen = luc_alloc_zeroed(engine->ctx, 1, sizeof *screen, err);
    if (!screen)
        return NULL;
    screen->engine = engine;
    screen->is_stale = true;
    screen->menu = luc_menu_create(luc_engine_ui(engine), err);
    if (screen->menu &&
        luc_ui_keep_text(engine->ctx, &screen->given_actions, desc ? desc->actions : NULL, err) &&
        luc_ui_keep_text(engine->ctx, &screen->given_options, desc ? desc->options : NULL, err) &&
        luc_ui_keep_text(engine->ctx, &screen->list, desc ? desc->options : NULL, err) &&
        luc_keys_page_create(&screen->keys, engine, desc ? desc->actions : NULL, err) &&
        add_rows(screen, err) && fill(screen, err) &&
        luc_engine_watch_settings(engine, note_change, screen, err))
        return screen;
    luc_options_screen_destroy(screen);
    return NULL;
}

void luc_options_screen_destroy(luc_options_screen *screen)
{
    if (!screen)
        return;
    luc_context *ctx = screen->engine->ctx;
    luc_engine_unwatch_settings(screen->engine, note_change, screen);
    luc_keys_page_free(&screen->keys);
    luc_menu_destroy(screen->menu);
    luc_free(ctx, screen->rows);
    luc_free(ctx, screen->list);
    luc_free(ctx, screen->given_actions);
    luc_free(ctx, screen->given_options);
    luc_free(ctx, (void *)screen->languages);
    luc_free(ctx, screen);
}

static bool save(luc_engine *engine, const option_row *row, int32_t value, luc_error *err)
{
    if (row->role == LANGUAGE)
        return luc_engine_set_language(engine, row->values[value], err);
    char number[16];
    snprintf(number, sizeof number, "%d", (int)value);
    const char *answer = value ? "yes" : "no";
    const char *text = row->kind == LUC_MENU_CHOICE   ? row->values[value]
                       : row->kind == LUC_MENU_TOGGLE ? answer
                                                      : number;
    return luc_engine_set_setting(engine, row->setting.text, text, err);
}

static bool update_settings(luc_options_screen *screen)
{
    const luc_ui_event event = luc_menu_update(screen->menu);
    if (event == LUC_UI_NOTHING || event == LUC_UI_CANCELLED)
        return event == LUC_UI_CANCELLED;
    const int32_t index = luc_menu_cursor(screen->menu);
    const option_row *row = &screen->rows[index];
    screen->is_stale = true;
    luc_error err;
    if (event == LUC_UI_CHANGED &&
        !save(screen->engine, row, luc_menu_item_at(screen->menu, index)->value, &err))
        luc_log(screen->engine->ctx, LUC_LOG_WARNING, "the option stays as it was: %s",
                err.message);
    if (row->role == KEYBOARD || row->role == PAD) {
        screen->shows_keys = true;
        screen->keys.is_for_pad = row->role == PAD;
        luc_menu_set_cursor(screen->keys.menu, 0);
    }
    return row->role == BACK;
}

bool luc_options_screen_update(luc_options_screen *screen)
{
    luc_ui_claim_escape(screen->menu->ui);
    if (screen->shows_keys)
        screen->shows_keys = !luc_keys_page_update(&screen->keys);
    else if (update_settings(screen))
        return true;
    /* Short of memory, it shows the old texts until a later tick. */
    if (screen->is_stale)
        screen->is_stale = !fill(screen, NULL);
    return false;
}

void luc_options_screen_draw(luc_canvas *canvas, const luc_options_screen *screen)
{
    if (screen->shows_keys)
        luc_keys_page_draw(canvas, &screen->keys);
    else
        luc_draw_menu(canvas, screen->menu);
}
