#include "engine/startup.h"

#include <time.h>

#include "base/context.h"
#include "base/cpu.h"
#include "base/hash.h"
#include "base/numbers.h"
#include "engine/catalog.h"
#include "engine/console/console.h"
#include "engine/engine.h"
#include "engine/language.h"
#include "engine/pad_mappings.h"
#include "engine/profiling.h"
#include "engine/restart.h"

enum {
    QUIET_ATTEMPTS = 8 /* At opening a display that is awaited. */
};

static bool start_memory(luc_engine *engine, luc_error *err)
{
    const luc_context_desc context = {
        .allocator = engine->host->allocator,
        .logger = luc_journal_logger(engine),
    };
    engine->ctx = luc_context_create(&context, err);
    if (engine->ctx)
        engine->console = luc_console_create(engine, err);
    return engine->console != NULL;
}

/* The console and the log end here so as to hear every other part stop. */
static void stop_memory(luc_engine *engine)
{
    luc_rewind_free(engine);
    luc_console_destroy(engine->console);
    engine->console = NULL;
    luc_slots_free(engine);
    luc_journal_close(engine);
    luc_context_destroy(engine->ctx);
}

static void stop_files(luc_engine *engine)
{
    luc_free(engine->ctx, engine->pad_mappings);
    luc_files_destroy(engine->files);
    luc_arena_free(&engine->exported.mod_paths);
}

static bool start_kernels(luc_engine *engine, luc_error *err)
{
    return luc_cpu_choose(&engine->ctx->cpu, engine->options.settings.cpu, err);
}

static bool start_renderer(luc_engine *engine, luc_error *err)
{
    const luc_settings *settings = &engine->options.settings;
    luc_renderer_desc renderer = {
        .target = {.width = settings->size.width, .height = settings->size.height},
        .thread_count = (size_t)settings->thread_count,
    };
    /* Nobody is watching, and such runs are often many at once. */
    if (renderer.thread_count == 0 && luc_catalog_is_unpaced(engine->game, settings))
        renderer.thread_count = 1;
    engine->renderer = luc_renderer_create(engine->ctx, &renderer, err);
    return engine->renderer != NULL;
}

static void stop_renderer(luc_engine *engine)
{
    luc_text_layer_destroy(engine->text_layer);
    luc_renderer_destroy(engine->renderer);
}

static bool start_mixer(luc_engine *engine, luc_error *err)
{
    const luc_playback_desc playback = {
        .captures = engine->options.wav_path != NULL,
        .hashes = engine->options.makes_hashes,
    };
    engine->playback = luc_playback_create(engine->ctx, &playback, err);
    if (engine->playback)
        luc_configuration_apply_volumes(engine);
    return engine->playback != NULL;
}

static void stop_mixer(luc_engine *engine)
{
    if (engine->playback)
        engine->sound_hash = luc_playback_hash(engine->playback);
    luc_playback_destroy(engine->playback);
}

static bool start_controls(luc_engine *engine, luc_error *err)
{
    const luc_settings *settings = &engine->options.settings;
    luc_controls_init(&engine->controls, settings->size, (uint32_t)settings->tick_rate_hz);
    return luc_key_list_parse(&engine->quit_chord, settings->quit_chord, err) &&
           luc_remap_start(engine, err) && luc_rewind_define_action(engine, err);
}

static uint64_t choose_seed(const luc_engine *engine)
{
    const luc_settings *settings = &engine->options.settings;
    if (settings->seed != LUC_NO_SEED)
        return (uint64_t)settings->seed;
    if (engine->replaying || luc_catalog_is_unpaced(engine->game, settings))
        return LUC_UNPACED_SEED;
    const luc_clock *clock = &engine->host->clock;
    return luc_hash_number((uint64_t)time(NULL), clock->now_ns(clock->user));
}

static bool start_play(luc_engine *engine, luc_error *err)
{
    engine->random.state = choose_seed(engine);
    return luc_replaying_prepare_game(engine, err) && luc_recording_start(engine, err);
}

static void stop_restarting(luc_engine *engine)
{
    luc_attract_close(engine);
    luc_restart_close(engine);
}

bool luc_engine_start_game(luc_engine *engine, luc_error *err)
{
    const luc_game *game = engine->game;
    luc_recording_note_resumed(engine);
    luc_error_set(err, LUC_ERR_GAME, "the game did not start");
    if (game->start && !game->start(engine, game->user, err))
        return false;
    luc_remap_warn_of_misspellings(engine);
    return luc_replaying_set_scene(engine, err);
}

/* Scripts take their own out of the console, after a Finish that may still read its variables. */
void luc_engine_stop_game(luc_engine *engine)
{
    if (!engine->flow.reload_scripts)
        luc_console_forget_game(engine->console);
    if (engine->game->stop)
        engine->game->stop(engine, engine->game->user);
}

/* At boot the driver may not have found its display yet, or the television may be off. */
static bool await_devices(luc_engine *engine, luc_error *err)
{
    const luc_host *host = engine->host;
    const luc_clock *clock = &host->clock;
    engine->devices.is_retrying = true;
    for (uint64_t attempt = 1; !(host->interrupted && *host->interrupted); attempt++) {
        if (attempt == QUIET_ATTEMPTS)
            luc_log(engine->ctx, LUC_LOG_WARNING, "waiting, since there is %s", err->message);
        clock->sleep_until_ns(clock->user, clock->now_ns(clock->user) + LUC_SECOND_NS / 4);
        if (luc_devices_open(&engine->devices, err))
            return true;
    }
    return false;
}

/* A player whose file names a display that is gone still gets a picture. */
static bool start_devices(luc_engine *engine, luc_error *err)
{
    if (!luc_pad_mappings_gather(engine, &engine->pad_mappings, err))
        return false;
    engine->devices = (luc_devices){
        .ctx = engine->ctx,
        .game = engine->game,
        .settings = &engine->options.settings,
        .playback = engine->playback,
        .pad_mappings = engine->pad_mappings,
    };
    const luc_devices *devices = &engine->devices;
    if (!luc_devices_open(&engine->devices, err) &&
        !(luc_configuration_drop_players_display(engine, err) &&
          luc_devices_open(&engine->devices, err)) &&
        !(engine->options.waits_for_display && await_devices(engine, err)))
        return false;
    luc_journal_note(engine, LUC_LOG_INFO, "video %s, input %s, audio %s, kernels %s",
                     devices->video->name, devices->input ? devices->input->name : "none",
                     devices->audio ? devices->audio->name : "none",
                     luc_cpu_name(luc_context_cpu(engine->ctx)));
    return true;
}

static void stop_devices(luc_engine *engine)
{
    luc_devices_close(&engine->devices);
}

static bool start_capture(luc_engine *engine, luc_error *err)
{
    return luc_capture_open(&engine->capture, engine->ctx, &engine->options, err);
}

static void stop_capture(luc_engine *engine)
{
    luc_error err;
    if (!luc_capture_close(&engine->capture, &err))
        luc_engine_fail(engine, &err);
}

typedef struct part {
    const char *name;
    bool (*start)(luc_engine *engine, luc_error *err);
    void (*stop)(luc_engine *engine); /* Called even if `start` failed. May be NULL. */
    const char *remedy;               /* For an error that brings none. May be NULL. */
} part;

static const part parts[] = {
    {"memory", start_memory, stop_memory},
    {"profile", luc_profiling_start, luc_profiling_stop},
    {"files", luc_engine_mount, stop_files, "check the path, and that you may read it"},
    {"replay", luc_replaying_open, luc_replaying_close},
    {"watch", luc_reload_start, luc_reload_stop},
    {"settings", luc_configuration_load, luc_configuration_close},
    {"log", luc_journal_open},
    {"language", luc_language_start, luc_language_stop},
    {"kernels", start_kernels, NULL, "--cpu auto chooses the best that there is"},
    {"renderer", start_renderer, stop_renderer, "a smaller --size needs less memory"},
    {"mixer", start_mixer, stop_mixer},
    {"controls", start_controls},
    {"resources", luc_flow_create, luc_flow_destroy},
    {"console", luc_console_open, luc_console_close},
    {"seed", start_play, luc_recording_close},
    {"saves", luc_saves_start, luc_saves_stop},
    {"reload", luc_restart_prepare, stop_restarting},
    {"game", luc_engine_start_game, luc_engine_stop_game},
    {"level", luc_flow_start, luc_flow_stop},
    {"resume", luc_saves_resume},
    {"devices", start_devices, stop_devices},
    {"capture", start_capture, stop_capture, "check that the folder exists and can be written"},
};

bool luc_engine_start_up(luc_engine *engine)
{
    const luc_startup_observer *observer = &engine->host->observer;
    while (engine->started_count < LUC_COUNT_OF(parts) && engine->failure.code == LUC_OK) {
        const part *next = &parts[engine->started_count++];
        luc_error err = {.code = LUC_OK};
        if (!next->start(engine, &err)) {
            if (!err.remedy[0] && next->remedy)
                luc_error_suggest(&err, "%s", next->remedy);
            luc_engine_fail(engine, &err);
        }
        const bool is_well = engine->failure.code == LUC_OK;
        luc_journal_note(engine, is_well ? LUC_LOG_DEBUG : LUC_LOG_ERROR, "start-up: %s: %s",
                         next->name, is_well ? "ready" : "failed");
        if (observer->report)
            observer->report(observer->user, engine, next->name, is_well ? NULL : &engine->failure);
    }
    return engine->failure.code == LUC_OK;
}

void luc_engine_shut_down(luc_engine *engine)
{
    while (engine->started_count > 0) {
        const part *last = &parts[--engine->started_count];
        if (last->stop)
            last->stop(engine);
    }
}
