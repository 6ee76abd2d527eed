/* The page that remaps the keyboard or the pad. Each changes only its own device's keys, and a
 * press on the other device cancels. */
#include <stdio.h>
#include <string.h>
#include <strings.h>

#include "engine/engine.h"
#include "engine/screens/options_screen.h"
#include "engine/screens/phrases.h"

enum {
    WAIT_SECONDS = 5
};

static luc_phrase word(const luc_keys_page *page, const char *name)
{
    return luc_phrase_for(page->engine, "interface", name);
}

static const char *name_of(const luc_keys_page *page, luc_action action)
{
    return luc_action_name(luc_engine_input(page->engine), action);
}

static luc_phrase label_of(const luc_keys_page *page, int32_t index)
{
    return luc_phrase_or(page->engine, "actions", name_of(page, page->actions[index]),
                         page->labels[index]);
}

static const luc_key_list *keys_of(const luc_keys_page *page, luc_action action)
{
    return luc_actions_keys(&page->engine->controls.actions, action);
}

static luc_key_list default_keys_of(const luc_keys_page *page, luc_action action)
{
    luc_phrase name = {"input"};
    luc_phrase_append(&name, ".", name_of(page, action));
    luc_setting setting;
    luc_key_list keys = {0};
    if (luc_engine_find_setting(page->engine, name.text, &setting, NULL) && setting.default_value)
        luc_key_list_parse(&keys, setting.default_value, NULL);
    return keys;
}

static void offer(luc_keys_page *page, luc_action action, const char *label)
{
    for (int32_t index = 0; index < page->count; index++) {
        if (page->actions[index] == action)
            return;
    }
    page->labels[page->count] = label;
    page->actions[page->count++] = action;
}

static bool read_list(luc_keys_page *page, luc_error *err)
{
    char *rest = page->list;
    for (char *item; (item = luc_phrase_split(&rest, ',')) != NULL;) {
        const char *name = luc_phrase_split(&item, '=');
        if (!name || strcasecmp(name, "none") == 0)
            continue;
        const luc_action action = luc_action_find(luc_engine_input(page->engine), name, err);
        if (!action)
            return false;
        offer(page, action, luc_phrase_split(&item, ','));
    }
    return true;
}

bool luc_keys_page_create(luc_keys_page *page, luc_engine *engine, const char *actions,
                          luc_error *err)
{
    page->engine = engine;
    page->menu = luc_menu_create(luc_engine_ui(engine), err);
    page->waiting = page->menu ? luc_menu_create(luc_engine_ui(engine), err) : NULL;
    if (!page->waiting || !luc_ui_keep_text(engine->ctx, &page->list, actions, err))
        return false;
    for (luc_action action = 1; !page->list && name_of(page, action); action++) {
        if (default_keys_of(page, action).count > 0)
            offer(page, action, NULL);
    }
    return read_list(page, err);
}

void luc_keys_page_free(luc_keys_page *page)
{
    luc_menu_destroy(page->menu);
    luc_menu_destroy(page->waiting);
    if (page->list)
        luc_free(page->engine->ctx, page->list);
}

static bool is_of_page(const luc_keys_page *page, luc_key key)
{
    return luc_is_pad_key(key) == page->is_for_pad;
}

static bool share_a_key(const luc_keys_page *page, const luc_key_list *a, const luc_key_list *b)
{
    for (size_t index = 0; index < a->count; index++) {
        if (is_of_page(page, a->keys[index]) && luc_key_list_has(b, a->keys[index]))
            return true;
    }
    return false;
}

static bool fill_action(const luc_keys_page *page, int32_t index, luc_error *err)
{
    const luc_key_list *keys = keys_of(page, page->actions[index]);
    luc_phrase names = {""}, others = {""}, help = word(page, "shared");
    for (size_t place = 0; place < keys->count; place++) {
        const luc_key key = keys->keys[place];
        if (is_of_page(page, key))
            luc_phrase_append(&names, ", ",
                              luc_phrase_for(page->engine, "keys", luc_key_name(key)).text);
    }
    if (!names.text[0])
        names = word(page, "no_keys");
    for (int32_t other = 0; other < page->count; other++) {
        if (other != index && share_a_key(page, keys, keys_of(page, page->actions[other])))
            luc_phrase_append(&others, ", ", label_of(page, other).text);
    }
    luc_phrase_append(&help, " ", others.text);
    luc_phrase detail = {""};
    luc_phrase_append(&detail, "", others.text[0] ? "[red]" : "");
    luc_phrase_append(&detail, "", names.text);
    const luc_phrase label = label_of(page, index);
    const luc_menu_item item = {
        .text = label.text, .detail = detail.text, .help = others.text[0] ? help.text : NULL};
    return luc_menu_put(page->menu, index, &item, err);
}

static bool put_word(const luc_keys_page *page, luc_menu *menu, int32_t index, luc_menu_item item,
                     luc_error *err)
{
    const luc_phrase words = word(page, item.text);
    item.text = words.text;
    return luc_menu_put(menu, index, &item, err);
}

bool luc_keys_page_fill(luc_keys_page *page, luc_error *err)
{
    for (int32_t index = 0; index < page->count; index++) {
        if (!fill_action(page, index, err))
            return false;
    }
    return put_word(page, page->menu, page->count, (luc_menu_item){"reset"}, err) &&
           put_word(page, page->menu, page->count + 1, (luc_menu_item){"back"}, err) &&
           luc_menu_set_title(page->menu, word(page, page->is_for_pad ? "pad" : "keyboard").text,
                              err);
}

static int32_t tick_rate_hz(const luc_keys_page *page)
{
    return (int32_t)page->engine->options.settings.tick_rate_hz;
}

/* A finger's tap is a left click, so that is chosen by a button and is not listened for. */
static bool fill_waiting(const luc_keys_page *page, luc_error *err)
{
    luc_menu *menu = page->waiting;
    char seconds[16];
    snprintf(seconds, sizeof seconds, "%d",
             (int)luc_ceil_div(page->ticks_left, tick_rate_hz(page)));
    const luc_menu_item label = {page->is_for_pad ? "press_button" : "press_key", LUC_MENU_LABEL,
                                 .detail = seconds};
    return luc_menu_set_title(menu, label_of(page, page->menu->cursor).text, err) &&
           put_word(page, menu, 0, label, err) &&
           put_word(page, menu, 1, (luc_menu_item){"cancel"}, err) &&
           (page->is_for_pad || put_word(page, menu, 2, (luc_menu_item){"use_click"}, err));
}

static bool give_keys(const luc_keys_page *page, luc_action action, const luc_key_list *keys,
                      luc_error *err)
{
    return luc_engine_remap_action(page->engine, action, luc_key_list_format(keys).text, err);
}

static bool wait_for_key(luc_keys_page *page, luc_error *err)
{
    luc_key key = luc_input_any_key(luc_engine_input(page->engine));
    if (key == LUC_KEY_NONE || key == LUC_KEY_MOUSE_LEFT) {
        const luc_ui_event event = luc_menu_update(page->waiting);
        if (event == LUC_UI_NOTHING)
            return --page->ticks_left % tick_rate_hz(page) != 0 || fill_waiting(page, err);
        key = event == LUC_UI_CHOSEN && page->waiting->cursor == 2 ? LUC_KEY_MOUSE_LEFT
                                                                   : LUC_KEY_ESCAPE;
    }
    page->ticks_left = 0;
    luc_controls_use_up_presses(&page->engine->controls);
    if (key == LUC_KEY_ESCAPE || !is_of_page(page, key))
        return true;
    const luc_action action = page->actions[page->menu->cursor];
    const luc_key_list keys = luc_key_list_replace_kind(keys_of(page, action), key);
    return give_keys(page, action, &keys, err);
}

static void take_keys(luc_key_list *taken, const luc_key_list *from, bool are_of_pad)
{
    for (size_t index = 0; index < from->count && taken->count < LUC_KEY_LIST_CAPACITY; index++) {
        if (luc_is_pad_key(from->keys[index]) == are_of_pad)
            taken->keys[taken->count++] = from->keys[index];
    }
}

/* The other device keeps the player's keys. */
static bool reset(const luc_keys_page *page, luc_action action, luc_error *err)
{
    const luc_key_list defaults = default_keys_of(page, action), *now = keys_of(page, action);
    luc_key_list keys = {0}, original = {0};
    take_keys(&keys, page->is_for_pad ? now : &defaults, false);
    take_keys(&keys, page->is_for_pad ? &defaults : now, true);
    take_keys(&original, &defaults, false);
    take_keys(&original, &defaults, true);
    return memcmp(&keys, &original, sizeof keys) == 0
               ? luc_engine_reset_action(page->engine, action, err)
               : give_keys(page, action, &keys, err);
}

static bool choose(luc_keys_page *page, luc_error *err)
{
    if (page->menu->cursor < page->count) {
        page->ticks_left = WAIT_SECONDS * tick_rate_hz(page);
        luc_menu_clear(page->waiting);
        return fill_waiting(page, err);
    }
    for (int32_t index = 0; index < page->count; index++) {
        if (!reset(page, page->actions[index], err))
            return false;
    }
    return true;
}

bool luc_keys_page_update(luc_keys_page *page)
{
    luc_error err;
    bool has_worked = true;
    if (page->ticks_left > 0) {
        has_worked = wait_for_key(page, &err);
    } else {
        const luc_ui_event event = luc_menu_update(page->menu);
        if (event == LUC_UI_CANCELLED || (event && page->menu->cursor > page->count))
            return true;
        has_worked = !event || choose(page, &err);
    }
    if (!has_worked) {
        page->ticks_left = 0;
        luc_log(page->engine->ctx, LUC_LOG_WARNING, "cannot remap an action: %s", err.message);
    }
    return false;
}

void luc_keys_page_draw(luc_canvas *canvas, const luc_keys_page *page)
{
    luc_draw_menu(canvas, page->menu);
    if (page->ticks_left == 0)
        return;
    luc_fill_rect(canvas, luc_menu_lay_out(page->menu).frame, page->menu->ui->theme.shade);
    luc_draw_menu(canvas, page->waiting);
}
