/* Dialogue, the options screen, and the Prompt that a task waits for. */
#include <lucero/attract.h>

#include <string.h>
#include <strings.h>

#include "basic/extension.h"
#include "basic/value.h"
#include "engine/screens/stage.h"
#include "script/bind_interface.h"
#include "script/bind_video.h"

enum {
    OPEN_INSTRUCTIONS = 2000,
    OPTIONS_INSTRUCTIONS = 200000,
    RECORDING_INSTRUCTIONS = 200000
};

/* The first three are only for as long as it is open. */
enum {
    EARLIER_SLOT,
    SUBJECT_SLOT, /* A Menu, an Inventory, or an array of choices. */
    PORTRAIT_SLOT,
    CHOICE_SLOT,
    SLOT_COUNT
};

typedef struct prompt_data {
    luc_prompt prompt;
    int32_t index;
    bool is_done;
} prompt_data;

static const luc_native_class prompt_class;

static prompt_data *data_of(luc_value prompt)
{
    return luc_value_data(prompt, &prompt_class);
}

static bool name_choice(luc_basic *vm, luc_value subject, int32_t index, luc_value *name)
{
    const luc_script_widget *menu = luc_value_data(subject, &luc_menu_class);
    const luc_script_widget *bag = luc_value_data(subject, &luc_inventory_class);
    if (!menu && !bag) {
        size_t count;
        const luc_value *choices = luc_value_items(subject, &count);
        *name = (size_t)index < count ? choices[index] : luc_value_empty();
        return true;
    }
    const luc_menu_item *chosen = menu ? luc_menu_item_at(menu->menu, index) : NULL;
    const luc_item *used = bag ? luc_inventory_slot(bag->inventory, index, NULL) : NULL;
    const char *text = chosen ? chosen->text : used ? used->name : "";
    return luc_value_new_text(vm, text, strlen(text), name);
}

/* Finds the object and the slot that hold an open Prompt. A damaged snapshot may have lost it. */
static bool find_link(const luc_script *script, luc_prompt prompt, luc_value *holder, size_t *link)
{
    *holder = luc_pin_value(script->vm, script->theme);
    *link = LUC_THEME_PROMPTS;
    for (size_t count = 0; script->theme.id && count < LUC_MAX_PROMPTS; count++) {
        const luc_value next = luc_value_slot(*holder, *link);
        if (!data_of(next) || data_of(next)->prompt.id == prompt.id)
            return data_of(next) != NULL;
        *holder = next;
        *link = EARLIER_SLOT;
    }
    return false;
}

/* One that Finish opened outlives the VM. */
static void closed(luc_engine *engine, void *user, luc_prompt prompt, int32_t choice)
{
    const luc_script *script = user;
    luc_basic *vm = script->vm;
    luc_value holder;
    size_t link;
    if (!vm || !find_link(script, prompt, &holder, &link))
        return;
    const luc_value object = luc_value_slot(holder, link);
    luc_value_set_slot(vm, holder, link, luc_value_slot(object, EARLIER_SLOT));

    *data_of(object) = (prompt_data){prompt, choice, true};
    luc_value name = luc_value_empty();
    luc_error err;
    if (choice >= 0 && !name_choice(vm, luc_value_slot(object, SUBJECT_SLOT), choice, &name)) {
        luc_basic_take_error(vm, &err);
        luc_engine_halt(engine, err.message);
    }
    luc_value_set_slot(vm, object, CHOICE_SLOT, name);
    for (size_t slot = EARLIER_SLOT; slot < CHOICE_SLOT; slot++)
        luc_value_set_slot(vm, object, slot, luc_value_empty());
    /* An entity's task goes on at once too, or the world would move between two of its lines. */
    if (luc_basic_signal(vm, object) > 0)
        luc_basic_admit_owned_tasks(vm);
}

static luc_prompt_listener listener_of(luc_script *script)
{
    return (luc_prompt_listener){.closed = closed, .user = script, .name = "BASIC"};
}

bool luc_script_revive_prompt(luc_engine *engine, void *user, const char *name,
                              luc_prompt_loans *loans)
{
    luc_script *script = user;
    const luc_game *own = &script->desc.game;
    if (strcmp(name, listener_of(script).name) != 0)
        return own->revive_prompt && own->revive_prompt(engine, own->user, name, loans);
    luc_value holder;
    size_t link;
    if (!find_link(script, loans->prompt, &holder, &link))
        return false;
    const luc_value object = luc_value_slot(holder, link);
    const luc_value subject = luc_value_slot(object, SUBJECT_SLOT);
    const luc_script_widget *menu = luc_value_data(subject, &luc_menu_class);
    const luc_script_widget *bag = luc_value_data(subject, &luc_inventory_class);
    loans->listener = listener_of(script);
    loans->menu = menu ? menu->menu : NULL;
    loans->inventory = bag ? bag->inventory : NULL;
    const luc_call call = luc_script_own_call(script);
    luc_error err;
    return luc_script_borrow_sprite(&call, luc_value_slot(object, PORTRAIT_SLOT),
                                    &loans->portrait) ||
           luc_basic_take_error(script->vm, &err);
}

/* Makes the result first, so that nothing can fail once the prompt is open. */
static bool begin(luc_call *call, luc_value subject, luc_prompt_listener *listener)
{
    luc_value theme;
    if (!luc_script_may_change(call, "open a prompt") ||
        !luc_basic_charge(call->vm, OPEN_INSTRUCTIONS) || !luc_script_theme(call, &theme) ||
        !luc_value_new_object(call->vm, &prompt_class, &call->result))
        return false;
    luc_value_set_slot(call->vm, call->result, SUBJECT_SLOT, subject);
    *listener = listener_of(call->user);
    return true;
}

static bool end(const luc_call *call, luc_prompt prompt, luc_error *err)
{
    if (!prompt.id)
        return luc_script_refuse_name(call, err);
    const luc_value theme = luc_pin_value(call->vm, ((luc_script *)call->user)->theme);
    *data_of(call->result) = (prompt_data){prompt, -1, false};
    luc_value_set_slot(call->vm, call->result, EARLIER_SLOT,
                       luc_value_slot(theme, LUC_THEME_PROMPTS));
    luc_value_set_slot(call->vm, theme, LUC_THEME_PROMPTS, call->result);
    return true;
}

bool luc_script_show(luc_call *call, luc_value widget)
{
    const luc_script_widget *menu = luc_value_data(widget, &luc_menu_class);
    const luc_script_widget *bag = luc_value_data(widget, &luc_inventory_class);
    luc_engine *engine = luc_script_engine(call);
    luc_prompt_listener listener;
    luc_error err;
    return begin(call, widget, &listener) &&
           end(call,
               menu ? luc_engine_show_menu(engine, menu->menu, &listener, &err)
                    : luc_engine_show_inventory(engine, bag->inventory, &listener, &err),
               &err);
}

/* Where the speaker of the first argument is among the portraits, or would be added. `portrait`
 * becomes that sprite, or Nothing. */
static size_t find_portrait(const luc_call *call, luc_value theme, luc_value *portrait)
{
    size_t count, index = 0, size_bytes;
    const luc_value *items = luc_value_items(luc_value_slot(theme, LUC_THEME_PORTRAITS), &count);
    const char *speaker = luc_script_text(call, 0);
    for (; index + 1 < count; index += 2) {
        const char *name = luc_value_text(items[index], &size_bytes);
        if (size_bytes == strlen(speaker) && strncasecmp(name, speaker, size_bytes) == 0)
            break;
    }
    *portrait = index + 1 < count ? items[index + 1] : luc_value_nothing();
    return index;
}

static bool set_portrait(luc_call *call)
{
    luc_value theme, old, portrait = call->args[1];
    const luc_sprite *sprite;
    if (!luc_script_may_change(call, "change a portrait") || !luc_script_check_texts(call) ||
        !luc_script_theme(call, &theme) || !luc_script_hold_any_sprite(call, &portrait, &sprite))
        return false;
    const size_t index = find_portrait(call, theme, &old);
    return luc_script_set_held(call, theme, LUC_THEME_PORTRAITS, index, call->args[0]) &&
           luc_script_set_held(call, theme, LUC_THEME_PORTRAITS, index + 1, portrait);
}

static bool speak(luc_call *call, luc_value portrait, const luc_script_texts *choices)
{
    luc_call speaker_alone = *call, array = *call;
    speaker_alone.count = 1;
    luc_script_items list = {0};
    bool is_gathered = true;
    for (size_t index = 0; index < choices->count && is_gathered; index++)
        is_gathered = luc_script_gather_text(&list, call, choices->items[index]);
    luc_prompt_listener listener;
    luc_value theme;
    if (!luc_script_give_items(&array, &list, is_gathered) ||
        !luc_script_check_texts(&speaker_alone) || !luc_script_theme(call, &theme) ||
        !begin(call, array.result, &listener))
        return false;
    if (luc_value_type(portrait) == LUC_TYPE_MISSING)
        find_portrait(call, theme, &portrait);
    luc_speech speech = {luc_script_text(call, 0), luc_script_text(call, 1),
                         .choices = choices->items};
    if (!luc_script_hold_any_sprite(call, &portrait, &speech.portrait))
        return false;
    luc_value_set_slot(call->vm, call->result, PORTRAIT_SLOT, portrait);
    luc_error err;
    return end(call, luc_engine_say(luc_script_engine(call), &speech, &listener, &err), &err);
}

static bool say(luc_call *call)
{
    return speak(call, call->args[2], &(luc_script_texts){0});
}

static bool ask(luc_call *call)
{
    luc_script_texts choices;
    if (!luc_script_read_texts(call, 2, call->count, &choices))
        return false;
    if (choices.count == 0)
        return luc_basic_raise(
            call->vm, LUC_FAULT_ARGUMENT,
            "Ask needs choices, as in Ask(\"Ana\", \"Ready?\", \"Yes\", \"No\")");
    return speak(call, LUC_MISSING, &choices);
}

static bool show_options(luc_call *call)
{
    luc_engine *engine = luc_script_engine(call);
    luc_prompt_listener listener;
    if (!luc_script_check_texts(call) || !luc_basic_charge(call->vm, OPTIONS_INSTRUCTIONS) ||
        !begin(call, luc_value_empty(), &listener))
        return false;
    luc_options_desc desc = {luc_script_text(call, 0), luc_script_text(call, 1)};
    luc_error err;
    char *used = NULL;
    if (!*desc.actions)
        desc.actions = used = luc_script_used_actions(call->user, &err);
    const luc_prompt prompt =
        desc.actions ? luc_engine_show_options(engine, &desc, &listener, &err) : (luc_prompt){0};
    luc_free(luc_engine_context(engine), used);
    return end(call, prompt, &err);
}

/* As `begin`, for what either finishes or is skipped. */
static bool begin_scene(luc_call *call, luc_prompt_listener *listener)
{
    luc_call ends = *call; /* In the order of luc_cut_scene_end. */
    luc_script_items list = {0};
    const bool is_gathered = luc_script_gather_text(&list, call, "finished") &&
                             luc_script_gather_text(&list, call, "skipped");
    return luc_script_give_items(&ends, &list, is_gathered) && begin(call, ends.result, listener);
}

bool luc_script_play_video(luc_call *call, const luc_cut_scene_desc *desc)
{
    luc_prompt_listener listener;
    luc_error err;
    if (!begin_scene(call, &listener))
        return false;
    const luc_prompt prompt = luc_engine_play_video(
        luc_script_engine(call), luc_script_text(call, 0), desc, &listener, &err);
    return prompt.id ? end(call, prompt, &err) : luc_script_raise(call, &err);
}

static bool play_recording(luc_call *call)
{
    luc_prompt_listener listener;
    luc_error err;
    if (!luc_script_check_texts(call) || !luc_basic_charge(call->vm, RECORDING_INSTRUCTIONS) ||
        !begin_scene(call, &listener))
        return false;
    const luc_prompt prompt =
        luc_engine_play_replay(luc_script_engine(call), luc_script_text(call, 0), &listener, &err);
    return prompt.id ? end(call, prompt, &err) : luc_script_raise(call, &err);
}

static bool is_playing_recording(luc_call *call)
{
    return luc_script_give_bool(call, luc_engine_is_playing_replay(luc_script_engine(call)));
}

static bool is_done(void *user, const void *data)
{
    (void)user;
    return ((const prompt_data *)data)->is_done;
}

static bool get_is_done(luc_call *call)
{
    return luc_script_give_bool(call, data_of(call->self)->is_done);
}

static bool get_choice(luc_call *call)
{
    return luc_value_to_text(call->vm, luc_value_slot(call->self, CHOICE_SLOT), &call->result);
}

static bool get_index(luc_call *call)
{
    return luc_script_give_long(call, data_of(call->self)->index);
}

static bool close_prompt(luc_call *call)
{
    if (!luc_script_may_change(call, "close a prompt"))
        return false;
    luc_engine_close_prompt(luc_script_engine(call), data_of(call->self)->prompt);
    return true;
}

/* Out of a save it has closed, since its number is some other prompt's by then. */
static bool keep_prompt(luc_call *call, luc_stash *stash)
{
    prompt_data *data = data_of(call->self);
    LUC_STASH(stash, "index", &data->index);
    if (luc_keeper_keeps_all(stash)) {
        LUC_STASH(stash, "id", &data->prompt.id);
        LUC_STASH(stash, "is_done", &data->is_done);
    } else if (luc_stash_is_loading(stash)) {
        data->is_done = true;
    }
    return true;
}

static const luc_native prompt_members[] = {
    {"Property Get Choice() As String", get_choice,
     "The text of what the player picked, or the name of the item used; else \"\"."},
    {"Property Get Index() As Long", get_index, "Its number, or its slot, from 0; else -1."},
    {"Property Get IsDone() As Boolean", get_is_done, "Whether it has closed."},
    {"Sub Close()", close_prompt, "Closes it with no choice, even if its turn has not come."},
    {0},
};

static const luc_native_class prompt_class = {
    .name = "Prompt",
    .help = "Something that is put to the player over the paused game. A task can Wait for it.",
    .members = prompt_members,
    .data_bytes = sizeof(prompt_data),
    .slot_count = SLOT_COUNT,
    .is_done = is_done,
    .keep = keep_prompt,
};

static const luc_native natives[] = {
    {"Function Say(speaker As String, text As String, Optional portrait) As Prompt", say,
     "Types a speech into a box, and pauses the game until it is read. In a task, write "
     "Wait Say(\"Ana\", \"Hello!\")."},
    {"Function Ask(speaker As String, text As String, choices...) As Prompt", ask,
     "As Say, and then offers choices. Wait for the Prompt, and read its Choice."},
    {"Sub SetPortrait(speaker As String, sprite)", set_portrait,
     "Shows a sprite beside all that a speaker says or asks from now on; with Nothing, none."},
    {"Function ShowOptions(Optional actions As String, Optional options As String) As Prompt",
     show_options,
     "Lets the player change the volumes, the display, the language and the keys. The lists say "
     "what to offer, as in \"left, right, a=Jump\" and \"hints, lives=1..9, level=easy|hard\"."},
    {"Function PlayReplay(path As String) As Prompt", play_recording,
     "Attract mode: plays a replay file in a fresh start of the game, and then puts the game back "
     "as it was. The Choice is \"finished\", or \"skipped\" if the player pressed anything."},
    {"Function IsPlayingReplay() As Boolean", is_playing_recording,
     "Whether PlayReplay's file is playing the game."},
    {0},
};

static const luc_native_class *const classes[] = {&prompt_class, NULL};

const luc_library luc_bind_prompts = {
    .title = "Dialogue and options", .natives = natives, .classes = classes};
