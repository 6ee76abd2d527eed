#include "bindings/sampler.h"

#include <ctype.h>
#include <stdio.h>
#include <stdlib.h>
#include <string.h>
#include <time.h>

#include "base/numbers.h"
#include "basic/vm.h"
#include "engine/engine.h"
#include "script/host.h"
#include "vfs/file.h"

enum {
    MOST_TICKS = 256,
    TICKS_BEFORE_SNAPSHOT = 2,
    TICKS_AFTER_SNAPSHOT = 2,
    /* So few that a call which takes long must be doing work that it is not charged for. */
    INSTRUCTIONS_PER_LINE = 500000,
    MOST_SECONDS_PER_TICK = 4
};

typedef struct sampler {
    luc_script script;
    luc_context *disk;
    char *calls; /* The text of calls.bas. */
    size_t calls_bytes;
    size_t first_lines[MOST_TICKS + 1], tick_count;
    size_t poll_count;
    clock_t polled_at;
    sampler_outcome outcome;
} sampler;

typedef struct source_path {
    char text[1024];
} source_path;

static source_path in_source(const char *name)
{
    source_path path;
    snprintf(path.text, sizeof path.text, "%s/%s", getenv("LUCERO_SOURCE"), name);
    return path;
}

static bool open_borrowed(void *user, const char *path, luc_file *file, luc_error *err)
{
    static const char *const borrowed[][2] = {
        {"picture.png", "assets/demo/gfx/ui/cursor.png"},
        {"tiles.png", "assets/demo/gfx/ui/panel.png"},
        {"figure.glb", "assets/models/hero.glb"},
        {"torch.glb", "assets/models/torch.glb"},
        {"font.bdf", "tests/data/font/tiny.bdf"},
        {"font.ttf", "tests/data/font/kern.ttf"},
        {"sound.wav", "tests/data/sound/ima-adpcm.wav"},
        {"music.opus", "tests/data/sound/tones.opus"},
        {"video.ogv", "tests/data/video/short-sound.ogv"},
    };
    const sampler *game = user;
    for (size_t index = 0; index < LUC_COUNT_OF(borrowed); index++) {
        if (strcmp(path, borrowed[index][0]) == 0)
            return luc_file_open(game->disk, in_source(borrowed[index][1]).text, file, err);
    }
    *file = (luc_file){.bytes = (const uint8_t *)game->calls, .size_bytes = game->calls_bytes};
    return strcmp(path, "calls.bas") == 0 ||
           luc_error_set(err, LUC_ERR_NOT_FOUND, "there is no such file");
}

static void close_borrowed(void *user, const luc_file *file)
{
    const sampler *game = user;
    luc_file closed = *file;
    if (file->bytes != (const uint8_t *)game->calls)
        luc_file_close(game->disk, &closed);
}

static void write_makers(FILE *calls, const char *text, const char *end)
{
    fputs("Sub MakeMentioned\nOn Error Resume Next\n", calls);
    for (const char *at = text; at + 2 < end; at++) {
        if (at[0] != 'a' || !isupper((uint8_t)at[1]) || (at > text && isalnum((uint8_t)at[-1])))
            continue;
        int length = 1;
        while (at + length < end && isalpha((uint8_t)at[length]))
            length++;
        if (!memmem(text, (size_t)(at - text), at, (size_t)length + (at + length < end)))
            fprintf(calls, "If IsEmpty(%.*s) Then Make%.*s\n", length, at, length - 1, at + 1);
    }
    fputs("End Sub\n", calls);
}

static void write_calls(sampler *game, const char *text, const char *end)
{
    FILE *calls = open_memstream(&game->calls, &game->calls_bytes);
    write_makers(calls, text, end);
    size_t count = 0;
    while (text < end && game->tick_count + 1 < MOST_TICKS) {
        const char *found = memchr(text, '\n', (size_t)(end - text));
        const size_t length = (size_t)((found ? found : end) - text);
        if (length == strlen(SAMPLER_NEXT_TICK) && memcmp(text, SAMPLER_NEXT_TICK, length) == 0)
            game->first_lines[++game->tick_count] = count;
        else
            fprintf(calls, "Sub Line%zu\n%.*s\nEnd Sub\n", count++, (int)length, text);
        text += length + (found != NULL);
    }
    game->first_lines[++game->tick_count] = count;
    fclose(calls);
}

static bool attempt(const sampler *game, const char *name, luc_error *err)
{
    luc_basic_allow(game->script.vm, INSTRUCTIONS_PER_LINE);
    return luc_unit_call(game->script.main, name, NULL, 0, NULL, err);
}

static void attempt_line(sampler *game, size_t line)
{
    sampler_outcome *outcome = &game->outcome;
    char name[32];
    snprintf(name, sizeof name, "Line%zu", line);
    luc_error err = {0};
    const bool has_run = attempt(game, name, &err);
    if (!has_run && !err.message[0])
        luc_error_set(&outcome->misdeed, LUC_ERR_GAME, "%s failed with no message", name);
    if (line == 0 && !game->script.screen)
        outcome->refusal = err;
    outcome->has_first_run |= line == 0 && has_run;
}

/* No error halts the game, not even one that On Error could not catch. */
static void attempt_lines(sampler *game, const char *preparation)
{
    const uint64_t tick = luc_engine_ticks(game->script.engine);
    if (tick >= game->tick_count || !game->script.main)
        return;
    luc_script_enter(&game->script);
    if (preparation)
        attempt(game, preparation, NULL);
    for (size_t line = game->first_lines[tick]; line < game->first_lines[tick + 1]; line++)
        attempt_line(game, line);
    attempt(game, "Conclude", NULL);
    luc_script_leave_3d(&game->script);
    luc_script_leave(&game->script, true);
}

static void update(luc_engine *engine, void *user)
{
    (void)engine;
    attempt_lines(user, "BeginOnCanvas");
}

static void draw(const luc_engine *engine, void *user, luc_canvas *screen)
{
    sampler *game = user;
    (void)engine;
    luc_script_begin_draw(&game->script, screen);
    attempt_lines(game, NULL);
    attempt_lines(game, "BeginScene");
    luc_script_end_draw(&game->script);
}

/* A process goes on under a prompt or a state, as Update does not. */
static bool start(luc_engine *engine, void *user, luc_error *err)
{
    return luc_engine_add_process(engine, &(luc_process_desc){.run = update, .user = user}, err).id;
}

/* A game may be one that cannot be stored. What was stored must come back the same. */
static void store_and_restore(luc_engine *engine, luc_error *misdeed)
{
    luc_stashed first = {0}, second = {0};
    if (!luc_snapshot_take(engine, &first, NULL))
        return;
    if (luc_snapshot_restore(engine, first, LUC_RESTORING_EXACTLY, misdeed) &&
        luc_snapshot_take(engine, &second, misdeed) &&
        (first.size_bytes != second.size_bytes ||
         memcmp(first.bytes, second.bytes, first.size_bytes) != 0))
        luc_error_set(misdeed, LUC_ERR_GAME, "the game that was restored is another");
    luc_free(engine->ctx, first.bytes);
    luc_free(engine->ctx, second.bytes);
}

/* It comes between two ticks. The keys work whatever menu or dialogue is showing. */
static void poll_input(void *state, const luc_event_sink *sink)
{
    static const luc_key keys[] = {LUC_KEY_DOWN, LUC_KEY_RIGHT, LUC_KEY_ENTER, LUC_KEY_LEFT,
                                   LUC_KEY_UP,   LUC_KEY_ENTER, LUC_KEY_ENTER};
    sampler *game = state;
    const clock_t now = clock();
    if (now - game->polled_at > MOST_SECONDS_PER_TICK * CLOCKS_PER_SEC)
        luc_error_set(&game->outcome.misdeed, LUC_ERR_GAME, "the tick before number %zu took %ld s",
                      game->poll_count, (long)((now - game->polled_at) / CLOCKS_PER_SEC));
    game->polled_at = now;

    if (game->poll_count == game->tick_count + TICKS_BEFORE_SNAPSHOT - 1)
        store_and_restore(game->script.engine, &game->outcome.misdeed);
    const luc_key key = keys[game->poll_count++ % LUC_COUNT_OF(keys)];
    sink->send(sink->user, &(luc_event){.type = LUC_EVENT_KEY, .key = key, .down = true});
    sink->send(sink->user, &(luc_event){.type = LUC_EVENT_KEY, .key = key});
}

static void *open_input(luc_context *ctx, const luc_input_config *config, luc_error *err)
{
    (void)ctx;
    (void)err;
    return config->user;
}

static void close_input(void *state)
{
    (void)state;
}

static void run(sampler *game)
{
    const luc_input_driver input = {"sampler", open_input, close_input, poll_input, .user = game};
    const luc_input_driver *const inputs[] = {&input, NULL};
    const source_path folder = in_source("tests/bindings/game");
    game->script.desc.game = (luc_game){
        .start = start,
        .draw = draw,
        .user = game,
        .files = {.open = open_borrowed, .close = close_borrowed, .user = game},
        .input_drivers = inputs,
        .path = folder.text,
    };
    const luc_game whole = luc_script_game(&game->script);
    luc_options options = luc_options_default();
    options.settings.video_driver = "headless";
    options.settings.audio_driver = "none";
    options.settings.input_driver = input.name;
    options.makes_hashes = true;
    options.tick_limit = (int64_t)game->tick_count + TICKS_BEFORE_SNAPSHOT + TICKS_AFTER_SNAPSHOT;

    const luc_host host = {.clock = luc_clock_system()};
    luc_outcome outcome = {0};
    luc_error err = {0};
    /* A run may end at a limit, as when a frame is given too much to draw. */
    if (!luc_engine_run(&whole, &options, &host, &outcome, &err) && err.code != LUC_ERR_LIMIT)
        game->outcome.misdeed = err;
    game->outcome.frames_hash = outcome.frames_hash;
    if (!game->outcome.has_first_run && game->outcome.refusal.code == LUC_OK)
        luc_error_set(&game->outcome.refusal, LUC_ERR_GAME, "%.700s", game->script.errors);
}

sampler_outcome sampler_run(const char *lines, size_t size_bytes)
{
    sampler game = {.disk = luc_context_create(NULL, NULL), .polled_at = clock()};
    write_calls(&game, lines, lines + size_bytes);
    run(&game);
    free(game.calls);
    luc_context_destroy(game.disk);
    return game.outcome;
}
