#include "faults/episode.h"

#include <fcntl.h>
#include <ftw.h>
#include <stdlib.h>
#include <string.h>
#include <sys/stat.h>
#include <unistd.h>

#include "base/hash.h"
#include "base/numbers.h"
#include "engine/engine.h"
#include "script/host.h"
#include "vfs/replace.h"

#define SETTINGS_PATH "home/.config/lucero/faults/settings.ini"

enum {
    TICKS_PER_STEP = 3,
    TICKS_PER_WATCHED_STEP = 20,
    MOST_DESCRIPTORS = 64
};

typedef enum step {
    STEP_APPROACH,
    STEP_DEED,
    STEP_REVELATION,
    STEP_DESCRIPTION,
    STEP_COUNT
} step;

typedef struct run {
    const episode *played;
    account *result;
    fault planned;
    bool skips_deed;
    FILE *output, *errors;
    char printed[4096];
    uint64_t ticks, ticks_per_step;
} run;

static void insist(bool condition, const char *what)
{
    if (condition)
        return;
    perror(what);
    _exit(99);
}

static int remove_entry(const char *path, const struct stat *status, int type, struct FTW *walk)
{
    (void)status, (void)type, (void)walk;
    return remove(path);
}

static void lay_out_folders(void)
{
    static const char settings[] = "; Mine.\n[audio]\nvolume = 90\n[options]\nlives = 5\n";
    nftw("home", remove_entry, 8, FTW_DEPTH | FTW_PHYS);
    nftw("mod", remove_entry, 8, FTW_DEPTH | FTW_PHYS);
    insist(luc_make_folders_for("mod/levels/", NULL) && luc_make_folders_for(SETTINGS_PATH, NULL) &&
               luc_file_replace(SETTINGS_PATH, settings, strlen(settings), NULL),
           SETTINGS_PATH);
}

/* Linking it again changes its time, as saving it again would. */
static void put_in_mod(const char *name)
{
    char from[64], to[64];
    snprintf(from, sizeof from, "edits/%s", name);
    snprintf(to, sizeof to, "mod/%s", name);
    remove(to);
    insist(link(from, to) == 0, from);
}

static void read_settings(sight *seen)
{
    FILE *file = fopen(SETTINGS_PATH, "rbe");
    memset(seen->settings, 0, sizeof seen->settings);
    if (!file)
        return;
    insist(fread(seen->settings, 1, sizeof seen->settings - 1, file) > 0, SETTINGS_PATH);
    fclose(file);
}

static void look(const run *now, luc_engine *engine, sight *seen)
{
    const char *description = strstr(now->printed, "level=");
    snprintf(seen->description, sizeof seen->description, "%.500s", description ? description : "");
    const luc_bitmap *frame = &engine->frame.bitmap;
    for (int32_t y = 0; y < frame->height; y++)
        seen->frame_hash = luc_hash_words(
            seen->frame_hash, frame->pixels + (size_t)y * frame->stride_bytes / sizeof(luc_pixel),
            (size_t)frame->width);
    read_settings(seen);
    seen->is_halted = luc_engine_is_halted(engine);
}

static void command(luc_engine *engine, const char *line)
{
    insist(!line || luc_console_run(luc_engine_console(engine), line, NULL), "the console");
}

static void begin_step(run *now, luc_engine *engine, step next, bool is_first_round)
{
    const episode *played = now->played;
    if (next == STEP_APPROACH) {
        command(engine, played->approach);
    } else if (next == STEP_DEED && !now->skips_deed && !played->is_start_up) {
        if (played->edit)
            put_in_mod(played->edit);
        command(engine, played->deed);
        if (is_first_round)
            injector_arm(now->planned);
    } else if (next == STEP_REVELATION) {
        command(engine, played->revelation);
    } else if (next == STEP_DESCRIPTION) {
        rewind(now->output);
        memset(now->printed, 0, sizeof now->printed);
        command(engine, "Describe");
    }
}

/* Called after each tick. The first step of all is the arrangement's, and two rounds follow. Only
 * the first frame and those that are looked at are drawn. */
static bool skips_draw(luc_engine *engine, void *user)
{
    run *now = user;
    if (++now->ticks == 1)
        return false;
    if (now->ticks == 2) {
        injector_disarm();
        command(engine, now->played->arrangement);
    }
    if (now->ticks < 2 + now->ticks_per_step)
        return true;

    const uint64_t ticks = now->ticks - 2 - now->ticks_per_step;
    const uint64_t round = ticks / now->ticks_per_step / STEP_COUNT;
    const step current = (step)(ticks / now->ticks_per_step % STEP_COUNT);
    if (ticks % now->ticks_per_step != 0)
        return current != STEP_DESCRIPTION || ticks % now->ticks_per_step != 1;
    injector_disarm();
    if (round > 0 && current == STEP_APPROACH)
        look(now, engine, round == 1 ? &now->result->first : &now->result->second);
    if (round < 2)
        begin_step(now, engine, current, round == 0);
    else
        luc_engine_quit(engine, 0);
    return true;
}

static void write_log(void *user, luc_log_level level, const char *message)
{
    if (level >= LUC_LOG_WARNING)
        fprintf(((run *)user)->errors, "%s\n", message);
}

static uint64_t now_ns(void *user)
{
    return ((const run *)user)->ticks * LUC_SECOND_NS / 60;
}

static void sleep_until_ns(void *user, uint64_t time_ns)
{
    (void)user, (void)time_ns;
}

static FILE *open_text(char *text, size_t size_bytes)
{
    FILE *stream = fmemopen(text, size_bytes - 1, "w");
    insist(stream && setvbuf(stream, NULL, _IONBF, 0) == 0, "fmemopen");
    return stream;
}

static size_t count_descriptors(void)
{
    size_t count = 0;
    for (int descriptor = 0; descriptor < MOST_DESCRIPTORS; descriptor++)
        count += fcntl(descriptor, F_GETFD) >= 0;
    return count;
}

static luc_options choose_options(run *now)
{
    static const char *const settings[][2] = {{"video.driver", "headless"},
                                              {"engine.player_files", "yes"}};
    luc_options options = luc_options_default();
    for (size_t index = 0; index < LUC_COUNT_OF(settings); index++)
        luc_settings_set(&options.settings, luc_rule_find(settings[index][0], NULL),
                         settings[index][1], NULL);
    options.mods[options.mod_count++] = "mod";
    options.makes_hashes = true;
    options.watches = now->played->watches;
    options.tick_limit = (int64_t)(now->ticks_per_step * 3 * STEP_COUNT);
    options.replay_observer = (luc_replay_observer){.skips_draw = skips_draw, .user = now};
    return options;
}

static void run_engine(run *now, const char *game_path)
{
    char home[PATH_MAX];
    insist(realpath("home", home), "home");
    const luc_options options = choose_options(now);
    luc_script script = {.desc.game.path = game_path};
    const luc_game game = luc_script_game(&script);
    const luc_host host = {
        .allocator = injector_allocator(),
        .logger = {write_log, now},
        .clock = {now_ns, sleep_until_ns, now},
        .homes = &(luc_homes){.home = home},
        .output = now->output,
        .errors = now->errors,
    };
    luc_outcome outcome;
    luc_error err;
    if (now->played->is_start_up)
        injector_arm(now->planned);
    const bool has_run = luc_engine_run(&game, &options, &host, &outcome, &err);
    injector_disarm();
    if (!has_run)
        fprintf(now->errors, "%s\n", err.message);
    now->result->has_stopped = !has_run || outcome.status != 0;
    now->result->sound_hash = outcome.sound_hash;
}

void episode_play(account *result, const episode *played, const char *game_path, fault planned,
                  bool skips_deed)
{
    *result = (account){.has_stopped = false};
    run now = {played, result, planned, skips_deed,
               .ticks_per_step = played->watches ? TICKS_PER_WATCHED_STEP : TICKS_PER_STEP};
    lay_out_folders();
    now.output = open_text(now.printed, sizeof now.printed);
    now.errors = open_text(result->complaints, sizeof result->complaints);
    const size_t blocks = injector_live_blocks(), descriptors = count_descriptors();
    run_engine(&now, game_path);
    result->has_leaked = injector_live_blocks() > blocks || count_descriptors() > descriptors;
    fclose(now.output);
    fclose(now.errors);
    /* Settings that could not be saved are tried again at the end. */
    read_settings(&result->second);
}
