/* Plays a game on one thread, and prints what each tick costs under the counter. A line has the
 * tick, the level, the tick's kind, its five counts and the hash of its frame. */
#include <inttypes.h>
#include <stdlib.h>

#include "base/context.h"
#include "base/hash.h"
#include "bench/common.h"
#include "bench/counter/counter.h"
#include "bench/counter/display.h"
#include "engine/engine.h"
#include "engine/main.h"
#include "engine/trial/plan.h"
#include "mixer/mixer.h"
#include "script/host.h"

/* A tick that costs this much is profiled even if it is not drawn. */
#define DEAR_TICK_INSTRUCTIONS 2000000

typedef enum tick_kind {
    TICK_START,  /* All that the process does up to its first frame. */
    TICK_LOAD,   /* From asking for a level to its first frame. */
    TICK_UNSEEN, /* It is neither drawn nor mixed. */
    TICK_WARM,   /* It makes up for those, so it costs more than it would have. */
    TICK_FRAME
} tick_kind;

static const char *const kind_names[] = {"start", "load", "unseen", "warm", "frame"};

typedef struct play {
    uint64_t first_tick, period_ticks, run_ticks;
    tick_kind kind;
    const luc_level *level;        /* As of the last tick. */
    uint64_t reading_instructions; /* For the replay, which a player would not have. */
} play;

static tick_kind planned_kind(const play *self, uint64_t tick)
{
    if (tick == 0)
        return TICK_START;
    if (tick < self->first_tick)
        return TICK_UNSEEN;
    const uint64_t since = tick - self->first_tick;
    if ((self->period_ticks ? since % self->period_ticks : since) > self->run_ticks)
        return TICK_UNSEEN;
    return self->kind == TICK_UNSEEN ? TICK_WARM : TICK_FRAME;
}

/* The game's own mixer decodes and mixes, since a device's threads would not count alike twice. */
static void set_audible(luc_engine *engine, bool is_audible)
{
    luc_free(engine->ctx, engine->capture.samples);
    const size_t sample_count = 2 * (luc_engine_sound_frames(engine) + 1);
    engine->capture.samples =
        is_audible ? luc_alloc(engine->ctx, sample_count, sizeof(int16_t), NULL) : NULL;
}

static bool start(luc_engine *engine, void *user, luc_error *err)
{
    (void)user, (void)err;
    luc_mixer *mixer = luc_engine_mixer(engine);
    mixer->skips_streams = mixer->skips_lossy = false;
    return true;
}

static bool skips_draw(luc_engine *engine, void *user)
{
    play *self = user;
    const luc_level *level = luc_engine_level(engine);
    if (self->kind != TICK_START && (level != self->level || luc_engine_next_level(engine)))
        self->kind = TICK_LOAD;
    self->level = level;
    return self->kind == TICK_UNSEEN;
}

static uint64_t hash_frame(const luc_bitmap *frame)
{
    uint64_t hash = LUC_HASH_START;
    for (size_t y = 0; y < (size_t)frame->height; y++)
        hash = luc_hash_words(hash, frame->pixels + y * frame->stride_bytes / sizeof(luc_pixel),
                              (size_t)frame->width);
    return hash;
}

static void report_tick(const play *self, const luc_engine *engine)
{
    bench_counts counts = bench_count_end();
    const luc_level *next = luc_engine_next_level(engine);
    const luc_level *level = next ? next : self->level;
    char name[sizeof((bench_mark){0}.name)];
    snprintf(name, sizeof name, "%" PRIu64 "\t%s\t%s", engine->ticks_done - 1,
             level ? level->name : "-", kind_names[self->kind]);
    const bool is_drawn = self->kind != TICK_UNSEEN;
    if (is_drawn || counts.instructions >= DEAR_TICK_INSTRUCTIONS)
        bench_count_save_profile(name);
    if (self->kind == TICK_START && counts.instructions)
        counts.instructions -= self->reading_instructions;
    printf("%s\t%" PRIu64 "\t%" PRIu64 "\t%" PRIu64 "\t%" PRIu64 "\t%" PRIu64 "\t%016" PRIx64 "\n",
           name, counts.instructions, counts.loaded_bytes, counts.stored_bytes,
           counts.fetched_bytes, counts.evicted_bytes,
           is_drawn ? hash_frame(&engine->frame.bitmap) : 0);
}

static void observe(luc_engine *engine, void *user)
{
    play *self = user;
    if (engine->ticks_done > 0)
        report_tick(self, engine);
    if (self->kind == TICK_WARM)
        bench_display_catch_up(engine->devices.video_state, &engine->frame);
    self->kind = planned_kind(self, engine->ticks_done);
    set_audible(engine, self->kind != TICK_UNSEEN || luc_engine_next_level(engine));
    if (engine->ticks_done > 0)
        bench_count_begin();
}

static bool take_number(uint64_t *number, const char *text, luc_error *err)
{
    char *end = NULL;
    *number = strtoull(text, &end, 10);
    return (end != text && !*end && *text != '-') ||
           luc_error_set(err, LUC_ERR_ARGUMENT, "'%s' is not a number of ticks", text);
}

static bool take_first(void *target, const char *value, luc_error *err)
{
    return take_number(&((play *)target)->first_tick, value, err);
}

static bool take_period(void *target, const char *value, luc_error *err)
{
    return take_number(&((play *)target)->period_ticks, value, err);
}

static bool take_run(void *target, const char *value, luc_error *err)
{
    return take_number(&((play *)target)->run_ticks, value, err);
}

/* Its checks are dropped, since they would have every frame hashed within its tick. */
static luc_replay *read_replay(luc_context *ctx, const char *path)
{
    static const char nothing[] = "wait 1\n";
    const luc_replay_extension skipped = {luc_test_line_words};
    const luc_file idle = {(const uint8_t *)nothing, sizeof nothing - 1};
    luc_error err;
    luc_replay *replay = path ? luc_replay_load(ctx, path, &skipped, &err)
                              : luc_replay_read(ctx, "no replay", &idle, NULL, &err);
    bench_require(replay, err.message);
    replay->check_count = 0;
    return replay;
}

int main(int argc, char **argv)
{
    static const luc_flag flags[] = {
        {"--from", "TICK", "Draw and mix nothing before this tick", take_first},
        {"--run", "N", "Then warm up for one frame, count N, and draw no more", take_run},
        {"--every", "N", "Begin such a run every N ticks", take_period},
        {NULL},
    };
    play self = {.run_ticks = UINT64_MAX};
    const luc_usage usage = {
        .program = "play", .operand_name = "GAME", .flags = flags, .target = &self};
    luc_options options;
    int status = LUC_EXIT_SUCCESS;
    if (!luc_main_parse(&options, &usage, argc, argv, &status))
        return status;

    const uint64_t before = bench_count_all().instructions;
    luc_context *ctx = bench_context(LUC_CPU_AUTO);
    luc_replay *replay = read_replay(ctx, options.replay_path);
    self.reading_instructions = bench_count_all().instructions - before;
    options.replay = replay;
    options.replay_observer = (luc_replay_observer){observe, skips_draw, &self};

    static const luc_video_driver *const displays[] = {&bench_display, NULL};
    luc_script script = {
        .desc.game = {.path = options.operand, .start = start, .video_drivers = displays}};
    const luc_game game = luc_script_game(&script);
    status = luc_main_run(usage.program, &options, &game);
    luc_replay_destroy(replay);
    luc_context_destroy(ctx);
    return status;
}
