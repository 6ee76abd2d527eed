/* The theme and the open prompts in a snapshot. */
#include "ui/keeping.h"

#include <string.h>

#include "base/context.h"
#include "engine/engine.h"
#include "engine/screens/options_screen.h"
#include "engine/screens/stage.h"
#include "engine/video/cut_scene.h"
#include "resource/resources.h"

/* In the order of luc_prompt_kind. */
static const char *const kinds[] = {"dialogue", "menu",      "inventory", "options",
                                    "video",    "recording", NULL};

void luc_prompts_keep(luc_engine *engine, luc_stash *stash)
{
    luc_prompts *prompts = &engine->prompts;
    if (stash->is_loading)
        luc_prompts_discard(engine);
    LUC_STASH(stash, "last_prompt", &prompts->last_id);
    luc_stash_enter(stash, "theme");
    luc_ui_keep_theme(luc_engine_ui(engine), stash);
    luc_stash_leave(stash);
}

bool luc_prompts_revive_state(luc_engine *engine, const char *name, luc_state *state,
                              luc_error *err)
{
    luc_stage *stage =
        strcmp(name, LUC_STAGE_NAME) == 0 ? luc_alloc(engine->ctx, 1, sizeof *stage, err) : NULL;
    if (!stage)
        return false;
    *stage = (luc_stage){.next = engine->prompts.stages, .engine = engine};
    engine->prompts.stages = stage;
    *state = luc_stage_state(stage);
    return true;
}

/* Its items come from the settings, which are the player's. */
static void keep_options(luc_options_screen *screen, luc_stash *stash)
{
    luc_keys_page *keys = &screen->keys;
    LUC_STASH(stash, "shows_keys", &screen->shows_keys);
    LUC_STASH(stash, "is_for_pad", &keys->is_for_pad);
    if (stash->is_loading && keys->is_for_pad)
        luc_keys_page_fill(keys, luc_stash_error(stash));
    luc_menu_keep_position(screen->menu, stash, "position");
    luc_menu_keep_position(keys->menu, stash, "keys_position");
    keys->ticks_left =
        (int32_t)luc_stash_range(stash, "ticks_left", keys->ticks_left, 0, INT32_MAX);
    if (keys->menu->cursor < 0 || keys->menu->cursor >= keys->count)
        keys->ticks_left = 0;
    luc_stash_menu(stash, "waiting", keys->waiting);
}

static void save_entry(const luc_stage_entry *entry, luc_stash *stash)
{
    const bool borrows = entry->kind == LUC_PROMPT_MENU || entry->kind == LUC_PROMPT_INVENTORY;
    if (!entry->listener.name && (borrows || entry->listener.closed))
        luc_error_set(luc_stash_error(stash), LUC_ERR_UNSUPPORTED,
                      "a prompt whose listener has no name cannot be stored");
    luc_stash_range(stash, "id", entry->prompt.id, 1, UINT32_MAX);
    luc_stash_choice(stash, "kind", entry->kind, kinds);
    luc_stash_text(stash, "name", entry->listener.name);
    if (entry->kind == LUC_PROMPT_DIALOGUE) {
        luc_dialogue *dialogue = entry->widget;
        luc_resource portrait = luc_resource_of(stash->resources, dialogue->portrait);
        luc_stash_resource(stash, "portrait", &portrait);
        luc_dialogue_save(dialogue, stash);
    } else if (entry->kind == LUC_PROMPT_OPTIONS) {
        luc_options_screen *screen = entry->widget;
        luc_stash_text(stash, "actions", screen->given_actions);
        luc_stash_text(stash, "options", screen->given_options);
        keep_options(screen, stash);
    } else if (entry->kind == LUC_PROMPT_VIDEO) {
        luc_cut_scene_keep(entry->widget, stash);
    } else if (entry->kind == LUC_PROMPT_RECORDING) {
        luc_show_request_save(entry->widget, stash);
    }
}

static luc_dialogue *load_dialogue(luc_engine *engine, luc_stage_entry *entry,
                                   const luc_sprite *portrait, luc_stash *stash)
{
    luc_stash_resource(stash, "portrait", &entry->portrait);
    if (!portrait)
        portrait = luc_resource_get(stash->resources, entry->portrait, "sprite", NULL);
    return luc_dialogue_load(luc_engine_ui(engine), portrait, stash);
}

static luc_options_screen *load_options(luc_engine *engine, luc_stash *stash)
{
    luc_options_desc desc = {.actions = luc_stash_text(stash, "actions", NULL)};
    desc.options = luc_stash_text(stash, "options", NULL);
    luc_options_screen *screen = luc_options_screen_create(engine, &desc, luc_stash_error(stash));
    if (screen)
        keep_options(screen, stash);
    return screen;
}

static bool load_entry(luc_engine *engine, luc_stage_entry *entry, luc_stash *stash)
{
    const luc_game *game = engine->game;
    entry->prompt.id = (uint32_t)luc_stash_range(stash, "id", 0, 1, UINT32_MAX);
    entry->kind = (luc_prompt_kind)luc_stash_choice(stash, "kind", entry->kind, kinds);
    const char *name = luc_stash_text(stash, "name", NULL);
    if (!entry->prompt.id || luc_engine_prompt_is_open(engine, entry->prompt) ||
        engine->prompts.open_count > LUC_MAX_PROMPTS)
        luc_stash_refuse(stash, NULL, "a new prompt");
    if (luc_stash_has_failed(stash))
        return false;

    luc_prompt_loans loans = {.prompt = entry->prompt};
    if (!name || (game->revive_prompt && game->revive_prompt(engine, game->user, name, &loans))) {
        entry->listener = loans.listener;
        if (entry->kind == LUC_PROMPT_DIALOGUE)
            entry->widget = load_dialogue(engine, entry, loans.portrait, stash);
        else if (entry->kind == LUC_PROMPT_OPTIONS)
            entry->widget = load_options(engine, stash);
        else if (entry->kind == LUC_PROMPT_VIDEO)
            entry->widget = luc_cut_scene_load(engine, stash);
        else if (entry->kind == LUC_PROMPT_RECORDING)
            entry->widget = luc_show_request_load(engine, stash);
        else
            entry->widget = entry->kind == LUC_PROMPT_MENU ? (void *)loans.menu : loans.inventory;
    }
    return entry->widget || luc_error_set(luc_stash_error(stash), LUC_ERR_UNSUPPORTED,
                                          "the game cannot bring back its %s '%s'",
                                          kinds[entry->kind], name ? name : "");
}

static void load_queue(luc_engine *engine, luc_stage_entry **link, size_t count, luc_stash *stash)
{
    for (size_t index = 0; index < count && !luc_stash_has_failed(stash); index++) {
        luc_stage_entry *entry =
            luc_alloc_zeroed(engine->ctx, 1, sizeof *entry, luc_stash_error(stash));
        if (!entry)
            return;
        engine->prompts.open_count++;
        luc_stash_enter(stash, NULL);
        if (load_entry(engine, entry, stash)) {
            *link = entry;
            link = &entry->next;
        } else {
            luc_stage_discard(engine, entry);
        }
        luc_stash_leave(stash);
    }
}

void luc_stage_keep(luc_engine *engine, void *user, luc_stash *stash)
{
    luc_stage *stage = user;
    const size_t count = luc_stash_enter_list(stash, "queue", 0);
    for (const luc_stage_entry *entry = stage->queue; entry; entry = entry->next) {
        luc_stash_enter(stash, NULL);
        save_entry(entry, stash);
        luc_stash_leave(stash);
    }
    load_queue(engine, &stage->queue, count, stash);
    luc_stash_leave(stash);
}
