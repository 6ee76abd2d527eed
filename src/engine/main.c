/* The engine as a process: arguments, messages, signals and the exit status. */
#include "engine/main.h"

#include <errno.h>
#include <inttypes.h>
#include <malloc.h>
#include <string.h>
#include <unistd.h>

#include "base/numbers.h"
#include "base/path.h"
#include "base/printable.h"
#include "config.h"
#include "engine/catalog.h"
#include "engine/engine.h"
#include "engine/notices.h"
#include "engine/trial/request.h"
#include "formats/elf.h"
#include "linux/init/init.h"

#define TEXT_OF(macro) LUC_ELF_QUOTED(macro)
LUC_ELF_NOTE(LUC_NOTE_TAKES_GAME, TEXT_OF(LUC_BUNDLE_VERSION) " " PACKAGE_VERSION);

enum {
    GRACE_SECONDS = 5
};

static const int stop_signals[] = {SIGINT, SIGTERM, SIGHUP};
static volatile sig_atomic_t interrupted;

/* The loop ends at its next tick. A game that is stuck has no next tick, so an alarm ends that. */
static void note_signal(int number)
{
    (void)number;
    if (!interrupted)
        alarm(GRACE_SECONDS);
    interrupted = 1;
}

/* A signal that was being ignored, as under nohup, stays ignored. */
static void catch_signals(struct sigaction before[])
{
    const struct sigaction noting = {.sa_handler = note_signal, .sa_flags = SA_RESTART};
    interrupted = 0;
    for (size_t index = 0; index < LUC_COUNT_OF(stop_signals); index++) {
        sigaction(stop_signals[index], NULL, &before[index]);
        if (before[index].sa_handler != SIG_IGN)
            sigaction(stop_signals[index], &noting, NULL);
    }
}

static void restore_signals(const struct sigaction before[])
{
    for (size_t index = 0; index < LUC_COUNT_OF(stop_signals); index++)
        sigaction(stop_signals[index], &before[index], NULL);
    if (interrupted)
        alarm(0);
}

typedef struct printer {
    const char *program;
    luc_log_level least_level;
} printer;

static void print_message(const char *label, const char *message)
{
    fprintf(stderr, "%s: ", label);
    luc_print_lines(stderr, message);
}

static void print_log(void *user, luc_log_level level, const char *message)
{
    const printer *log = user;
    if (level >= log->least_level)
        print_message(log->program, message);
}

void luc_main_report(const char *program, const luc_error *error)
{
    print_message(program, error->message);
    if (error->remedy[0])
        print_message("  hint", error->remedy);
}

bool luc_main_parse(luc_options *options, const luc_usage *usage, int argc, char **argv,
                    int *status)
{
    luc_error err;
    if (!luc_options_parse(options, usage, argc, argv, &err)) {
        if (!err.remedy[0])
            luc_error_suggest(&err, "--help says what there is");
        luc_main_report(usage->program, &err);
        *status = LUC_EXIT_USAGE;
        return false;
    }
    if (options->wants_help)
        luc_usage_print(stdout, usage);
    *status = LUC_EXIT_SUCCESS;
    return !options->wants_help;
}

static bool print_hashes(const luc_outcome *outcome, luc_error *err)
{
    printf("frames %016" PRIx64 " sound %016" PRIx64 "\n", outcome->frames_hash,
           outcome->sound_hash);
    return fflush(stdout) == 0 ||
           luc_error_set(err, LUC_ERR_IO, "cannot print the hashes: %s", strerror(errno));
}

/* Left to itself, glibc puts ever larger blocks in the heap, where a decoded picture leaves a hole
 * that is never given back. */
static void keep_large_blocks_apart(void)
{
#ifdef M_MMAP_THRESHOLD
    enum {
        LARGE_BYTES = 1 << 20
    };
    mallopt(M_MMAP_THRESHOLD, LARGE_BYTES);
    mallopt(M_TRIM_THRESHOLD, 2 * LARGE_BYTES);
#endif
}

int luc_main_run(const char *program, const luc_options *options, const luc_game *game)
{
    luc_error err;
    if (!luc_catalog_check(game, &options->settings, &err)) {
        luc_main_report(program, &err);
        return LUC_EXIT_USAGE;
    }

    keep_large_blocks_apart();
    printer log = {program, options->settings.log_level};
    const luc_homes homes = luc_homes_from_environment();
    const luc_host host = {
        .program = program,
        .homes = &homes,
        .logger = {print_log, &log},
        .clock = luc_clock_system(),
        .interrupted = &interrupted,
        .output = stdout,
        .errors = stderr,
    };
    struct sigaction before[LUC_COUNT_OF(stop_signals)];
    luc_outcome outcome = {0};
    catch_signals(before);
    const bool ran = luc_engine_run(game, options, &host, &outcome, &err);
    restore_signals(before);

    if (!ran || (options->prints_hashes && !print_hashes(&outcome, &err))) {
        luc_main_report(program, &err);
        return LUC_EXIT_FAILURE;
    }
    return outcome.status;
}

static int run_tests(const char *program, int argc, char **argv, const luc_game *game)
{
    luc_trial_request request;
    int status = LUC_EXIT_SUCCESS;
    if (!luc_trial_parse(&request, program, false, argc, argv, &status))
        return status;
    return luc_trial_run_all(&request, game);
}

static bool ask_for_notices(void *target, const char *value, luc_error *err)
{
    (void)value, (void)err;
    *(bool *)target = true;
    return true;
}

static int print_notices(const char *program)
{
    luc_error err;
    if (luc_notices_print(stdout, &err))
        return LUC_EXIT_SUCCESS;
    luc_main_report(program, &err);
    return LUC_EXIT_FAILURE;
}

static bool ignore_operand(void *target, const char *value, luc_error *err)
{
    (void)target, (void)value, (void)err;
    return true;
}

/* Init gets every word of the kernel's command line that the kernel does not know, such as "splash"
 * or "-s". Those before the first flag are dropped here, and the later ones are operands. */
static int count_stray_arguments(int argc, char **argv)
{
    int count = 0;
    while (count + 1 < argc && strncmp(argv[count + 1], "--", 2) != 0)
        count++;
    return count;
}

static int play(const char *program, int argc, char **argv, const luc_game *game, bool is_init)
{
    static const luc_flag flags[] = {
        {"--licences", NULL, "Print the licences of what the program is made of", ask_for_notices,
         NULL, "yes"},
        {"--licenses", NULL, "The same", ask_for_notices, NULL, "yes"},
        {NULL},
    };
    bool wants_notices = false;
    const luc_usage usage = {
        .program = program,
        .flags = flags,
        .target = &wants_notices,
        .about = "Runs the game. With --test it runs the game's tests: see --test --help.",
        .take_more_operands = is_init ? ignore_operand : NULL,
    };
    const int stray_count = is_init ? count_stray_arguments(argc, argv) : 0;
    luc_options options;
    int status = LUC_EXIT_SUCCESS;
    if (!luc_main_parse(&options, &usage, argc - stray_count, argv + stray_count, &status))
        return status;
    options.waits_for_display = is_init;
    return wants_notices ? print_notices(program) : luc_main_run(program, &options, game);
}

int luc_main(int argc, char **argv, const luc_game *game)
{
    const bool is_init = luc_init_take_over();
    const char *program = argc > 0 && argv[0] ? luc_path_last_part(argv[0]) : "lucero";

    char own_path[PATH_MAX];
    luc_game own = game ? *game : (luc_game){.title = NULL};
    if (luc_exported_find_self(own_path))
        own.path = own_path;
    return luc_trial_is_requested(argc, argv) ? run_tests(program, argc, argv, &own)
                                              : play(program, argc, argv, &own, is_init);
}
