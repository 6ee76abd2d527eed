/* --record: what a run starts with, and what reaches the game in each tick. */
#include <inttypes.h>
#include <string.h>

#include "base/hash.h"
#include "engine/engine.h"
#include "engine/replay/spelling.h"

static luc_recorder *recorder_of(const luc_engine *engine)
{
    return engine->recording ? engine->recording->recorder : NULL;
}

uint32_t luc_replay_check_of(const luc_engine *engine)
{
    const uint64_t hash =
        luc_hash_number(engine->capture.bitmap_hash, luc_playback_hash(engine->playback));
    return (uint32_t)(luc_hash_scramble(hash) >> (64 - LUC_CHECK_BITS));
}

luc_mod_name luc_replay_mod_name(const luc_engine *engine, size_t index)
{
    const char *path = engine->options.mods[index];
    size_t end = strlen(path);
    while (end > 1 && path[end - 1] == '/')
        end--;
    size_t start = end - (end > 0);
    while (start > 0 && path[start - 1] != '/')
        start--;
    luc_mod_name name;
    snprintf(name.text, sizeof name.text, "%.*s", (int)(end - start), path + start);
    return name;
}

static void add_named(luc_replay_writer *lines, const char *word, const char *name)
{
    luc_writer_add(lines, "%s ", word);
    luc_writer_add_word(lines, name);
    luc_writer_add(lines, "\n");
}

static void add_setting(luc_replay_writer *lines, const char *word, const char *name,
                        const char *value)
{
    luc_writer_add(lines, "%s ", word);
    luc_writer_add_word(lines, name);
    luc_writer_add(lines, " = ");
    luc_writer_add_word(lines, value);
    luc_writer_add(lines, "\n");
}

static void add_command(luc_replay_writer *lines, const char *word, const char *text)
{
    if (!text[strspn(text, " \t")])
        return;
    luc_writer_add(lines, "%s ", word);
    luc_writer_add_command(lines, text);
    luc_writer_add(lines, "\n");
}

static void add_step(luc_replay_writer *lines, const luc_replay_step *step)
{
    if (step->kind == LUC_STEP_LEVEL)
        add_named(lines, "level", step->name);
    if (step->kind != LUC_STEP_STORE)
        return;
    luc_replay_writer typed_name = {lines->ctx};
    luc_writer_add(&typed_name, "%s%s%s", step->type, *step->type ? " " : "", step->name);
    lines->has_failed |= typed_name.has_failed;
    luc_writer_add(lines, "store ");
    luc_writer_add_word(lines, typed_name.has_failed ? "" : typed_name.bytes);
    luc_free(lines->ctx, typed_name.bytes);
    luc_writer_add(lines, " = ");
    /* A value with no type was written bare, and quotes would make a text of it. */
    if (*step->type)
        luc_writer_add_word(lines, step->text);
    else
        luc_writer_add_command(lines, step->text);
    luc_writer_add(lines, "\n");
}

/* What game.ini says is part of the game, whose changes a replay is there to show. But the input
 * has no meaning without the frame's size and the tick rate. */
static void add_settings(luc_replay_writer *lines, const luc_layers *layers)
{
    for (size_t index = 0; index < layers->count; index++) {
        const luc_layered *item = &layers->items[index];
        const char *chosen = item->values[LUC_LAYER_PLAYER], *forced = item->values[LUC_LAYER_FLAG];
        if (!luc_replay_may_set(item->name))
            continue;
        if (!chosen && !forced &&
            (strcmp(item->name, "video.size") == 0 || strcmp(item->name, "game.tick_rate") == 0))
            chosen = luc_layered_value(item);
        if (chosen)
            add_setting(lines, "set", item->name, chosen);
        /* Taking a choice back in play uncovers the game's value, or else a flag's. */
        if (forced)
            add_setting(lines, luc_layered_describe(item).can_change ? "override" : "set",
                        item->name, forced);
    }
}

static void hear_slot(void *user, const char *key, luc_stashed contents)
{
    luc_recorder *recorder = recorder_of(user);
    if (recorder)
        luc_recorder_add_save(recorder, key, contents.bytes, contents.size_bytes);
}

/* A recording of a replay starts as that does. */
static void copy_start(luc_engine *engine, const luc_replay *replay)
{
    luc_recorder *recorder = recorder_of(engine);
    for (size_t index = 0; index < replay->step_count && replay->steps[index].tick == 0; index++)
        add_step(&recorder->untimed, &replay->steps[index]);
    for (size_t index = 0; index < replay->save_count; index++) {
        const luc_replay_save *save = &replay->saves[index];
        luc_recorder_add_save(recorder, save->name, save->bytes, save->size_bytes);
    }
}

bool luc_recording_start(luc_engine *engine, luc_error *err)
{
    const luc_options *options = &engine->options;
    if (!options->record_path)
        return true;
    engine->recording = luc_alloc_zeroed(engine->ctx, 1, sizeof *engine->recording, err);
    luc_recorder *recorder =
        engine->recording
            ? luc_recorder_create(engine->ctx, options->record_path, options->settings.size,
                                  (uint32_t)options->settings.tick_rate_hz, err)
            : NULL;
    if (!recorder)
        return luc_error_prefix(err, "--record");
    engine->recording->recorder = recorder;

    luc_replay_writer *lines = &recorder->untimed;
    add_named(lines, "game", options->settings.id);
    for (size_t index = 0; index < options->mod_count; index++)
        add_named(lines, "mod", luc_replay_mod_name(engine, index).text);
    luc_writer_add(lines, "seed %" PRIu64 "\n", engine->random.state);
    add_settings(lines, &engine->configuration.layers);
    if (engine->replaying)
        copy_start(engine, engine->replaying->replay);
    else
        engine->slots.listener = (luc_slots_listener){hear_slot, engine};
    for (size_t index = 0; index < options->command_count; index++)
        add_command(lines, "exec", options->commands[index]);
    luc_recorder_flush(recorder);
    if (recorder->failure.code == LUC_OK)
        return true;
    engine->recording->recorder = NULL;
    luc_recorder_close(recorder, NULL, err);
    return luc_error_prefix(err, "--record");
}

void luc_recording_note_resumed(luc_engine *engine)
{
    if (engine->options.resume_path)
        hear_slot(engine, LUC_SUSPEND_SLOT, engine->saves.resumed);
}

void luc_recording_end(luc_engine *engine, const char *reason)
{
    luc_recorder *recorder = recorder_of(engine);
    if (!recorder)
        return;
    engine->recording->recorder = NULL;
    const int64_t tick_count = recorder->tick_count;
    luc_error err;
    engine->recording->has_failed = !luc_recorder_close(recorder, reason, &err);
    if (engine->recording->has_failed)
        luc_log(engine->ctx, LUC_LOG_ERROR, "the recording is cut short: %s", err.message);
    else if (reason)
        luc_log(engine->ctx, LUC_LOG_WARNING,
                "%s: the recording ends after %" PRId64 " ticks, since %s",
                engine->options.record_path, tick_count, reason);
}

void luc_recording_close(luc_engine *engine)
{
    luc_recording_end(engine, NULL);
    if (engine->recording && engine->recording->has_failed && engine->status == 0)
        engine->status = 1;
    luc_free(engine->ctx, engine->recording);
    engine->recording = NULL;
}

/* What is typed into the console is left out, as it is kept from the game. */
static luc_input_state without_consoles_share(luc_recording *recording,
                                              const luc_controls *controls)
{
    const luc_input_state *whole = &controls->whole.now;
    luc_input_state state = *whole;
    if (controls->is_grabbed)
        state = (luc_input_state){.plugged_pads = whole->plugged_pads,
                                  .mouse = recording->recorder->said.mouse};
    for (luc_key key = LUC_KEY_A; luc_is_key(key); key++) {
        bool *is_hidden = &recording->hidden[key];
        *is_hidden = whole->held[key] && (*is_hidden || controls->is_grabbed);
        state.held[key] &= !*is_hidden;
        if (*is_hidden && luc_is_analogue_key(key))
            state.strengths[key - LUC_FIRST_ANALOGUE_KEY] = 0;
    }
    return state;
}

void luc_recording_take_input(luc_engine *engine)
{
    luc_recorder *recorder = recorder_of(engine);
    if (!recorder)
        return;
    if (engine->is_halted || recorder->has_input) {
        luc_recording_end(engine, "the game has halted");
        return;
    }
    const luc_input_state state = without_consoles_share(engine->recording, &engine->controls);
    luc_recorder_take_input(recorder, &state, &engine->controls.actions);
}

void luc_recording_commit_tick(luc_engine *engine)
{
    luc_recorder *recorder = recorder_of(engine);
    if (!recorder)
        return;
    const bool is_open = engine->controls.is_grabbed;
    if (is_open != engine->recording->console_is_open)
        luc_writer_add(&recorder->of_tick, "%s console\n", is_open ? "open" : "close");
    engine->recording->console_is_open = is_open;
    luc_recorder_commit_tick(recorder);
}

void luc_recording_end_tick(luc_engine *engine)
{
    luc_recorder *recorder = recorder_of(engine);
    if (!recorder || engine->recording->checked_ticks == recorder->tick_count)
        return;
    engine->recording->checked_ticks++;
    if (engine->failure.code == LUC_OK)
        luc_recorder_add_check(recorder, luc_replay_check_of(engine));
    if (engine->is_halted || recorder->failure.code != LUC_OK)
        luc_recording_end(engine, "the game has halted");
}

void luc_recording_note_command(luc_engine *engine, const char *text)
{
    if (recorder_of(engine))
        add_command(&recorder_of(engine)->of_tick, "console", text);
}

void luc_recording_note_setting(luc_engine *engine, const char *name, const char *value)
{
    if (recorder_of(engine))
        add_setting(&recorder_of(engine)->of_tick, "set", name, value);
}

void luc_recording_note_step(luc_engine *engine, const luc_replay_step *step)
{
    if (step->kind == LUC_STEP_CONSOLE || step->kind == LUC_STEP_EXEC) {
        if (recorder_of(engine))
            add_command(&recorder_of(engine)->of_tick,
                        step->kind == LUC_STEP_EXEC ? "exec" : "console", step->text);
    } else if (step->kind == LUC_STEP_SET) {
        luc_recording_note_setting(engine, step->name, step->text);
    } else if (recorder_of(engine)) {
        add_step(&recorder_of(engine)->of_tick, step);
    }
}
