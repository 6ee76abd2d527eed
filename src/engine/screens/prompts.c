/* Prompts queue on a stage, which is one state. The stage asks to be popped as its last prompt
 * closes, and takes that back if another opens in the same tick. So a conversation has no tick in
 * which the game runs, and whatever states the game pushes or pops next find the stack as if the
 * stage were gone. */
#include "engine/screens/prompts.h"

#include "engine/engine.h"
#include "engine/screens/options_screen.h"
#include "engine/screens/stage.h"
#include "engine/video/cut_scene.h"
#include "ui/dialogue.h"

typedef luc_stage_entry entry;

luc_ui *luc_engine_ui(luc_engine *engine)
{
    luc_ui *ui = &engine->prompts.ui;
    if (!ui->ctx) {
        *ui = (luc_ui){.ctx = engine->ctx,
                       .controls = &engine->controls,
                       .mixer = luc_engine_mixer(engine),
                       .tick = &engine->tick,
                       .screen = luc_engine_screen_size(engine)};
        luc_ui_set_theme(ui, NULL);
    }
    return ui;
}

static void destroy_widget(luc_prompt_kind kind, void *widget)
{
    if (kind == LUC_PROMPT_DIALOGUE)
        luc_dialogue_destroy(widget);
    else if (kind == LUC_PROMPT_OPTIONS)
        luc_options_screen_destroy(widget);
    else if (kind == LUC_PROMPT_VIDEO)
        luc_cut_scene_destroy(widget);
    else if (kind == LUC_PROMPT_RECORDING)
        luc_show_request_destroy(widget);
}

void luc_stage_discard(luc_engine *engine, entry *closed)
{
    engine->prompts.open_count--;
    destroy_widget(closed->kind, closed->widget);
    luc_resource_release(engine->flow.resources, closed->portrait);
    luc_free(engine->ctx, closed);
}

void luc_prompts_discard(luc_engine *engine)
{
    for (luc_stage *stage = engine->prompts.stages; stage; stage = stage->next) {
        for (entry *ended; (ended = stage->queue);) {
            stage->queue = ended->next;
            luc_stage_discard(engine, ended);
        }
    }
}

/* It is in no queue by now, since its listener may do anything. */
static void finish(luc_engine *engine, entry *closed, int32_t choice)
{
    const entry was = *closed;
    luc_stage_discard(engine, closed);
    if (was.listener.closed)
        was.listener.closed(engine, was.listener.user, was.prompt, choice);
}

/* Under another state, or short of memory, it tries again in its next update. */
static void leave_if_empty(luc_stage *stage)
{
    const luc_state *top = luc_states_promised_top(stage->engine);
    if (!stage->queue && top && top->user == stage)
        stage->is_leaving = luc_engine_pop_state(stage->engine, NULL);
}

static void close_entry(luc_stage *stage, entry **link, int32_t choice)
{
    entry *closed = *link;
    *link = closed->next;
    leave_if_empty(stage);
    finish(stage->engine, closed, choice);
}

static bool ends(luc_ui_event event, int32_t cursor, int32_t *choice)
{
    if (event == LUC_UI_CHOSEN)
        *choice = cursor;
    return event == LUC_UI_CHOSEN || event == LUC_UI_CANCELLED;
}

static bool update_widget(const entry *shown, int32_t *choice)
{
    luc_ui_event event;
    switch (shown->kind) {
    case LUC_PROMPT_DIALOGUE:
        return luc_dialogue_update(shown->widget, choice);
    case LUC_PROMPT_MENU:
        event = luc_menu_update(shown->widget);
        return ends(event, luc_menu_cursor(shown->widget), choice);
    case LUC_PROMPT_INVENTORY:
        event = luc_inventory_update(shown->widget);
        return ends(event, luc_inventory_cursor(shown->widget), choice);
    case LUC_PROMPT_VIDEO:
        return luc_cut_scene_update(shown->widget, choice);
    case LUC_PROMPT_RECORDING:
        return luc_show_request_update(shown->widget, choice);
    default:
        return luc_options_screen_update(shown->widget);
    }
}

static void update(luc_engine *engine, void *user)
{
    (void)engine;
    luc_stage *stage = user;
    int32_t choice = -1;
    if (!stage->queue)
        leave_if_empty(stage);
    else if (update_widget(stage->queue, &choice))
        close_entry(stage, &stage->queue, choice);
}

static void draw_stage(const luc_engine *engine, const luc_stage *stage, luc_canvas *screen)
{
    const entry *shown = stage->queue;
    if (!shown || shown->kind == LUC_PROMPT_RECORDING)
        return;
    if (shown->kind == LUC_PROMPT_DIALOGUE) {
        luc_dialogue_draw(screen, shown->widget);
        return;
    }
    if (shown->kind == LUC_PROMPT_VIDEO) {
        luc_cut_scene_draw(screen, shown->widget);
        return;
    }
    luc_fill_rect(screen, luc_canvas_clip(screen), engine->prompts.ui.theme.shade);
    if (shown->kind == LUC_PROMPT_MENU)
        luc_draw_menu(screen, shown->widget);
    else if (shown->kind == LUC_PROMPT_INVENTORY)
        luc_draw_inventory(screen, shown->widget);
    else
        luc_options_screen_draw(screen, shown->widget);
}

static bool is_on_top(const luc_engine *engine, const luc_stage *stage)
{
    const luc_states *states = &engine->flow.states;
    return states->count > 0 && states->stack[states->count - 1].user == stage;
}

bool luc_stage_shows_menu(const luc_engine *engine)
{
    const luc_stage *stage = engine->prompts.stages;
    if (!stage || !stage->queue || !is_on_top(engine, stage))
        return false;
    const luc_prompt_kind kind = stage->queue->kind;
    return kind == LUC_PROMPT_MENU || kind == LUC_PROMPT_INVENTORY || kind == LUC_PROMPT_OPTIONS;
}

static void draw(const luc_engine *engine, void *user, luc_canvas *screen)
{
    if (!is_on_top(engine, user))
        draw_stage(engine, user, screen);
}

void luc_prompts_draw_top(const luc_engine *engine, luc_canvas *screen)
{
    for (const luc_stage *stage = engine->prompts.stages; stage; stage = stage->next) {
        if (!is_on_top(engine, stage) || engine->is_halted || engine->flow.levels.is_loading)
            continue;
        luc_draw_over_all(screen);
        draw_stage(engine, stage, screen);
    }
}

/* The game may have popped it with prompts still open. */
static void release(void *user)
{
    luc_stage *stage = user;
    luc_engine *engine = stage->engine;
    luc_stage **link = &engine->prompts.stages;
    while (*link != stage)
        link = &(*link)->next;
    *link = stage->next;
    entry *queue = stage->queue;
    luc_free(engine->ctx, stage);
    while (queue) {
        entry *closed = queue;
        queue = queue->next;
        finish(engine, closed, -1);
    }
}

luc_state luc_stage_state(luc_stage *stage)
{
    return (luc_state){.update = update,
                       .draw = draw,
                       .release = release,
                       .shows_below = true,
                       .user = stage,
                       .name = LUC_STAGE_NAME,
                       .keep = luc_stage_keep};
}

/* The one that will be on top after this tick, which may have to be pushed. */
static luc_stage *find_stage(luc_engine *engine, luc_error *err)
{
    const luc_state *top = luc_states_promised_top(engine);
    for (luc_stage *stage = engine->prompts.stages; stage; stage = stage->next) {
        if (stage->is_leaving ? luc_states_withdraw_pop(engine, stage)
                              : top && top->user == stage) {
            stage->is_leaving = false;
            return stage;
        }
    }
    luc_stage *stage = luc_alloc_zeroed(engine->ctx, 1, sizeof *stage, err);
    const luc_state state = luc_stage_state(stage);
    if (!stage || !luc_engine_push_state(engine, &state, err)) {
        luc_free(engine->ctx, stage);
        return NULL;
    }
    *stage = (luc_stage){.next = engine->prompts.stages, .engine = engine};
    engine->prompts.stages = stage;
    return stage;
}

/* Takes over the widget, which is NULL if it could not be made. */
static luc_prompt open_prompt(luc_engine *engine, luc_prompt_kind kind, void *widget,
                              const luc_prompt_listener *listener, luc_error *err)
{
    luc_prompts *prompts = &engine->prompts;
    entry *opened = NULL;
    if (prompts->open_count == LUC_MAX_PROMPTS)
        luc_error_set(err, LUC_ERR_LIMIT,
                      "at most %d prompts can wait their turn; is one opened in every tick?",
                      LUC_MAX_PROMPTS);
    else if (widget)
        opened = luc_alloc_zeroed(engine->ctx, 1, sizeof *opened, err);
    luc_stage *stage = opened ? find_stage(engine, err) : NULL;
    if (!stage) {
        luc_free(engine->ctx, opened);
        destroy_widget(kind, widget);
        return (luc_prompt){0};
    }
    prompts->open_count++;
    prompts->last_id = prompts->last_id % UINT32_MAX + 1;
    *opened = (entry){.prompt = {prompts->last_id}, .kind = kind, .widget = widget};
    if (listener)
        opened->listener = *listener;
    entry **link = &stage->queue;
    while (*link)
        link = &(*link)->next;
    *link = opened;
    if (opened == stage->queue)
        luc_controls_use_up_presses(&engine->controls);
    luc_ui_claim_escape(luc_engine_ui(engine));
    return opened->prompt;
}

luc_prompt luc_engine_say(luc_engine *engine, const luc_speech *speech,
                          const luc_prompt_listener *listener, luc_error *err)
{
    return open_prompt(engine, LUC_PROMPT_DIALOGUE,
                       luc_dialogue_create(luc_engine_ui(engine), speech, err), listener, err);
}

luc_prompt luc_engine_show_menu(luc_engine *engine, luc_menu *menu,
                                const luc_prompt_listener *listener, luc_error *err)
{
    bool has_way_out = menu->can_cancel;
    for (int32_t index = 0; index < menu->count; index++)
        has_way_out |=
            menu->entries[index].item.kind == LUC_MENU_BUTTON && luc_menu_can_select(menu, index);
    if (!has_way_out) {
        luc_error_set(err, LUC_ERR_ARGUMENT, "the player could never leave this menu");
        luc_error_suggest(err, "give it a button that is enabled, or let it be cancelled");
    }
    return open_prompt(engine, LUC_PROMPT_MENU, has_way_out ? menu : NULL, listener, err);
}

luc_prompt luc_engine_show_inventory(luc_engine *engine, luc_inventory *inventory,
                                     const luc_prompt_listener *listener, luc_error *err)
{
    return open_prompt(engine, LUC_PROMPT_INVENTORY, inventory, listener, err);
}

luc_prompt luc_engine_show_options(luc_engine *engine, const luc_options_desc *desc,
                                   const luc_prompt_listener *listener, luc_error *err)
{
    return open_prompt(engine, LUC_PROMPT_OPTIONS, luc_options_screen_create(engine, desc, err),
                       listener, err);
}

luc_prompt luc_engine_play_video(luc_engine *engine, const char *name,
                                 const luc_cut_scene_desc *desc,
                                 const luc_prompt_listener *listener, luc_error *err)
{
    return open_prompt(engine, LUC_PROMPT_VIDEO, luc_cut_scene_create(engine, name, desc, err),
                       listener, err);
}

luc_prompt luc_engine_play_replay(luc_engine *engine, const char *path,
                                  const luc_prompt_listener *listener, luc_error *err)
{
    return open_prompt(engine, LUC_PROMPT_RECORDING, luc_show_request_create(engine, path, err),
                       listener, err);
}

/* The link that points to it, or NULL. */
static entry **find_entry(const luc_engine *engine, luc_prompt prompt, luc_stage **stage)
{
    for (*stage = engine->prompts.stages; *stage; *stage = (*stage)->next) {
        for (entry **link = &(*stage)->queue; *link; link = &(*link)->next) {
            if ((*link)->prompt.id == prompt.id)
                return link;
        }
    }
    return NULL;
}

bool luc_engine_prompt_is_open(const luc_engine *engine, luc_prompt prompt)
{
    luc_stage *stage;
    return find_entry(engine, prompt, &stage) != NULL;
}

void luc_engine_close_prompt(luc_engine *engine, luc_prompt prompt)
{
    luc_stage *stage;
    entry **link = find_entry(engine, prompt, &stage);
    if (link)
        close_entry(stage, link, -1);
}
