/* usage: soak DEMO MOD HOME TICKS SEED
 * Plays the demo in one run, with random input, round and round its levels. It fails if the game
 * warns or halts, if some part of it was never reached, or if memory grows. */
#include <inttypes.h>
#include <malloc.h>
#include <stdlib.h>
#include <string.h>
#include <unistd.h>

#include "base/numbers.h"
#include "engine/engine.h"
#include "engine/screens/stage.h"
#include "script/host.h"
#include "soak/hands.h"

enum {
    TICKS_BETWEEN_DRAWS = 13, /* A prime, so that it keeps step with no animation. */
    TICKS_BETWEEN_GUIDINGS = 100,
    IDLE_TICKS = 1300, /* Long enough for the title to play its recording. */
    MOST_WATCHED_TICKS = 1000,
    MOST_ROUNDS = 4096,
    PROMPT_KINDS = LUC_PROMPT_RECORDING + 1,
    /* By how much the last third of the rounds may exceed the middle third. */
    LIVE_SLACK_BYTES = 64 << 10,
    RESIDENT_SLACK_BYTES = 1 << 20
};

/* Only the ticks that are spent in the level count. */
static const struct visit {
    const char *level;
    uint64_t ticks;
} visits[] = {{"title", 1500},  {"village", 4500}, {"crypt", 4500},
              {"cavern", 3000}, {"beacon", 4000},  {"credits", 500}};
#define VISIT_COUNT LUC_COUNT_OF(visits)

typedef struct memory {
    size_t live_bytes, resident_bytes;
} memory;

typedef struct soak {
    luc_script script;
    soak_hands hands;
    size_t live_bytes, warning_count;
    size_t visit, round_count;
    uint64_t visit_ticks, last_tick;
    memory rounds[MOST_ROUNDS]; /* At the end of each. */

    uint64_t ticks, level_ticks[VISIT_COUNT], prompt_ticks[PROMPT_KINDS];
    uint64_t frames, defeats, quick_loads, rewound_ticks;
    bool has_save;
} soak;

static void *resize(void *user, void *block, size_t size_bytes)
{
    soak *run = user;
    run->live_bytes -= malloc_usable_size(block);
    void *resized = size_bytes ? realloc(block, size_bytes) : NULL;
    if (!size_bytes)
        free(block);
    run->live_bytes += malloc_usable_size(resized);
    return resized;
}

static void write_log(void *user, luc_log_level level, const char *message)
{
    soak *run = user;
    if (level < LUC_LOG_WARNING)
        return;
    fprintf(stderr, "tick %" PRIu64 ": %s\n", run->ticks, message);
    run->warning_count++;
}

static size_t measure_resident_bytes(void)
{
    char text[128] = "";
    FILE *file = fopen("/proc/self/statm", "re");
    if (!file || !fgets(text, sizeof text, file))
        abort();
    fclose(file);
    return strtoul(strchr(text, ' '), NULL, 10) * (size_t)sysconf(_SC_PAGESIZE);
}

/* It always ends in the credits. What the past and the garbage take is a matter of chance. */
static void end_round(soak *run, luc_engine *engine)
{
    luc_rewind_forget(engine);
    luc_basic_collect(run->script.vm);
    const memory now = {run->live_bytes, measure_resident_bytes()};
    run->rounds[run->round_count++] = now;
    printf("round %zu, tick %" PRIu64 ": %zu KiB live, %zu KiB resident\n", run->round_count,
           run->ticks, now.live_bytes >> 10, now.resident_bytes >> 10);
    fflush(stdout);
}

/* The options let the hands give any key to any action. */
static void begin_next_visit(soak *run, luc_engine *engine)
{
    static const char *const actions[] = {"left", "right",  "up",  "down",
                                          "use",  "strike", "bag", "pause"};
    for (size_t index = 0; index < LUC_COUNT_OF(actions); index++)
        luc_engine_reset_action(
            engine, luc_action_find(luc_engine_input(engine), actions[index], NULL), NULL);
    run->visit_ticks = 0;
    run->visit = (run->visit + 1) % VISIT_COUNT;
    if (run->visit == 0 && run->round_count < MOST_ROUNDS)
        end_round(run, engine);
}

static void guide(soak *run, luc_engine *engine)
{
    const luc_level *level = luc_engine_level(engine);
    const struct visit *visit = &visits[run->visit];
    if (level && strcmp(level->name, visit->level) == 0) {
        run->level_ticks[run->visit]++;
        if (++run->visit_ticks == visit->ticks)
            begin_next_visit(run, engine);
    }
    if (run->ticks % TICKS_BETWEEN_GUIDINGS != 0 || luc_engine_is_playing_replay(engine))
        return;
    char command[64];
    snprintf(command, sizeof command, "Guide \"%s\"", visit->level);
    luc_console_run(luc_engine_console(engine), command, NULL);
}

static void count_events(soak *run, luc_engine *engine)
{
    const luc_stage *stage = engine->prompts.stages;
    if (stage && stage->queue)
        run->prompt_ticks[stage->queue->kind]++;
    run->prompt_ticks[LUC_PROMPT_RECORDING] += luc_engine_is_playing_replay(engine);
    if (luc_engine_is_playing_replay(engine))
        return;
    const uint64_t rewound_ticks = (uint64_t)luc_engine_rewound_ticks(engine);
    run->quick_loads += luc_key_pressed(&engine->controls.whole, LUC_KEY_F9) &&
                        engine->tick < run->last_tick && rewound_ticks == run->rewound_ticks;
    run->rewound_ticks = rewound_ticks;
    run->last_tick = engine->tick;
    if (!run->has_save && run->ticks % TICKS_BETWEEN_GUIDINGS == 0)
        luc_engine_data_exists(engine, "journey", &run->has_save, NULL);
}

/* Called after each tick. */
static bool skips_draw(luc_engine *engine, void *user)
{
    soak *run = user;
    run->ticks++;
    count_events(run, engine);
    guide(run, engine);
    run->frames += run->ticks % TICKS_BETWEEN_DRAWS == 0;
    return run->ticks % TICKS_BETWEEN_DRAWS != 0;
}

static void *open_display(luc_context *ctx, const luc_video_config *config, luc_error *err)
{
    (void)ctx, (void)err;
    return config->user;
}

static void close_display(void *state)
{
    (void)state;
}

static bool present(void *state, const luc_frame *frame, luc_error *err)
{
    (void)state, (void)frame, (void)err;
    return true;
}

/* In every second round the title is left alone, and some of its recording is watched. */
static bool is_idle(const soak *run)
{
    const luc_engine *engine = run->script.engine;
    if (luc_engine_is_playing_replay(engine))
        return run->ticks % MOST_WATCHED_TICKS > TICKS_BETWEEN_GUIDINGS;
    const luc_level *level = luc_engine_level(engine);
    return run->round_count % 2 == 1 && run->visit == 0 && run->visit_ticks < IDLE_TICKS && level &&
           strcmp(level->name, "title") == 0;
}

static void poll_hands(void *state, const luc_event_sink *sink)
{
    soak *run = state;
    if (run->ticks == 0) {
        sink->send(sink->user, &(luc_event){LUC_EVENT_PAD_ADDED});
        luc_engine_quick_save(run->script.engine); /* Or a quick load would warn. */
    }
    soak_hands_move(&run->hands, is_idle(run), sink);
}

static bool count_defeat(luc_call *call)
{
    soak *run = call->user;
    run->defeats += !luc_rewind_is_repeating(run->script.engine);
    return true;
}

static bool refuse_to_quit(luc_call *call)
{
    (void)call;
    return true;
}

static bool report(const char *what, uint64_t count)
{
    printf("%9" PRIu64 " %s%s\n", count, what, count ? "" : ": too few");
    return count > 0;
}

static bool report_reach(const soak *run)
{
    static const char *const prompts[PROMPT_KINDS] = {
        [LUC_PROMPT_DIALOGUE] = "ticks in dialogues",
        [LUC_PROMPT_MENU] = "ticks in menus",
        [LUC_PROMPT_INVENTORY] = "ticks in the bag",
        [LUC_PROMPT_OPTIONS] = "ticks in the options",
        [LUC_PROMPT_RECORDING] = "ticks in attract mode",
    };
    bool is_enough = report("frames drawn", run->frames);
    for (size_t index = 0; index < VISIT_COUNT; index++) {
        char what[64];
        snprintf(what, sizeof what, "ticks guided through %s", visits[index].level);
        is_enough &= report(what, run->level_ticks[index]);
    }
    for (size_t kind = 0; kind < PROMPT_KINDS; kind++) {
        if (prompts[kind])
            is_enough &= report(prompts[kind], run->prompt_ticks[kind]);
    }
    is_enough &= report("defeats", run->defeats);
    is_enough &= report("slot saved", run->has_save);
    is_enough &= report("quick loads", run->quick_loads);
    return report("ticks rewound", run->rewound_ticks) && is_enough;
}

static memory mean_of(const memory *rounds, size_t count)
{
    memory mean = {0};
    for (size_t index = 0; index < count; index++) {
        mean.live_bytes += rounds[index].live_bytes / count;
        mean.resident_bytes += rounds[index].resident_bytes / count;
    }
    return mean;
}

/* The first third is left out, since buffers are still growing to their full sizes. */
static bool report_memory(const soak *run)
{
    const size_t third = run->round_count / 3;
    if (third < 3) {
        puts("too few rounds to judge memory by");
        return true;
    }
    const memory early = mean_of(run->rounds + run->round_count - 2 * third, third);
    const memory late = mean_of(run->rounds + run->round_count - third, third);
    printf("from the middle third to the last: %zu to %zu KiB live, %zu to %zu KiB resident\n",
           early.live_bytes >> 10, late.live_bytes >> 10, early.resident_bytes >> 10,
           late.resident_bytes >> 10);
    return late.live_bytes <= early.live_bytes + LIVE_SLACK_BYTES &&
           late.resident_bytes <= early.resident_bytes + RESIDENT_SLACK_BYTES;
}

static bool play(soak *run, const char *home, luc_options *options)
{
    const luc_video_driver display = {"soak",          open_display, close_display,
                                      present,         poll_hands,   .audio_driver = "none",
                                      .unpaced = true, .user = run};
    const luc_video_driver *const displays[] = {&display, NULL};
    luc_game game = luc_script_game(&run->script);
    game.video_drivers = displays;
    game.keeps_escape = true;
    options->replay_observer = (luc_replay_observer){.skips_draw = skips_draw, .user = run};

    char *complaints = NULL;
    size_t complaint_bytes = 0;
    const luc_host host = {
        .allocator = {resize, run},
        .logger = {write_log, run},
        .clock = luc_clock_system(),
        .homes = &(luc_homes){.home = home},
        .errors = open_memstream(&complaints, &complaint_bytes),
    };
    luc_outcome outcome;
    luc_error err = {.code = LUC_OK};
    const bool has_run = luc_engine_run(&game, options, &host, &outcome, &err);
    fclose(host.errors);
    fprintf(stderr, "%s%s", complaints, err.message);
    free(complaints);
    printf("%9" PRIu64 " ticks, with %zu warnings, and %zu bytes left at the end\n", run->ticks,
           run->warning_count, run->live_bytes);
    return has_run && run->ticks == (uint64_t)options->tick_limit && complaint_bytes == 0 &&
           run->warning_count == 0 && run->live_bytes == 0;
}

int main(int argc, char **argv)
{
    static const luc_native natives[] = {
        {"Sub CountDefeat()", count_defeat, "Notes that the hero has fallen."},
        {"Sub Quit()", refuse_to_quit, "Hides the real one, which the title's menu offers."},
        {0},
    };
    static const luc_library library = {.title = "Soak", .natives = natives};
    static const luc_library *const libraries[] = {&library, NULL};
    static soak run;
    if (argc != 6)
        return 2;
    run.script.desc = (luc_script_desc){libraries, {.path = argv[1], .user = &run}};
    run.hands.random.state = strtoull(argv[5], NULL, 10);

    luc_options options = luc_options_default();
    options.mods[options.mod_count++] = argv[2];
    options.tick_limit = strtoll(argv[4], NULL, 10);
    const char *const settings[][2] = {{"video.driver", "soak"},
                                       {"rewind.enabled", "yes"},
                                       {"engine.player_files", "yes"},
                                       {"game.seed", argv[5]}};
    for (size_t index = 0; index < LUC_COUNT_OF(settings); index++) {
        const luc_rule *rule = luc_rule_find(settings[index][0], NULL);
        if (!rule || !luc_settings_set(&options.settings, rule, settings[index][1], NULL))
            return 2;
    }

    bool is_well = play(&run, argv[3], &options);
    is_well &= report_reach(&run);
    is_well &= report_memory(&run);
    puts(is_well ? "ok - the soak" : "not ok - the soak");
    return !is_well;
}
