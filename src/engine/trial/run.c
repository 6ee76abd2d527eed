#include "engine/trial/run.h"

#include <errno.h>
#include <fcntl.h>
#include <inttypes.h>
#include <stdlib.h>
#include <string.h>
#include <sys/mman.h>
#include <sys/prctl.h>
#include <sys/stat.h>
#include <sys/wait.h>
#include <unistd.h>

#include "engine/engine.h"

enum {
    MOST_PRINTED_BYTES = 4000,
    CANNOT_REPORT_STATUS = 125
};

/* What a run shares with the process that judges it. */
typedef struct channels {
    FILE *sights, *printed;
    luc_run_summary *summary;
} channels;

typedef struct listener {
    FILE *faults;
    luc_log_level least_level;
} listener;

static void hear_log(void *user, luc_log_level level, const char *message)
{
    const listener *log = user;
    if (level >= log->least_level || level == LUC_LOG_ERROR)
        fprintf(level == LUC_LOG_ERROR ? log->faults : stderr, "%s\n", message);
}

static luc_options options_for(const luc_run *run, const luc_suite *suite)
{
    static const char *const fixed[][2] = {
        {"video.driver", "headless"}, {"audio.driver", "none"}, {"engine.player_files", "no"}};
    luc_options options = suite->request->options;
    for (size_t index = 0; index < LUC_COUNT_OF(fixed); index++)
        luc_settings_set(&options.settings, luc_rule_find(fixed[index][0], NULL), fixed[index][1],
                         NULL);
    options.replay = run->plan->replay;
    options.tick_limit = run->plan->replay->tick_count;
    options.makes_hashes = true;
    options.wav_path = run->wav_path;
    return options;
}

/* Whatever the game prints, and however it prints it, stays out of the reports. */
static bool isolate(const channels *shared)
{
    const int nothing = open("/dev/null", O_RDONLY | O_CLOEXEC);
    sigset_t alarms;
    sigemptyset(&alarms);
    sigaddset(&alarms, SIGALRM);
    pthread_sigmask(SIG_UNBLOCK, &alarms, NULL);
    signal(SIGALRM, SIG_DFL);
    prctl(PR_SET_PDEATHSIG, SIGKILL);
    if (nothing > STDERR_FILENO) {
        dup2(nothing, STDIN_FILENO);
        close(nothing);
    }
    return dup2(fileno(shared->printed), STDOUT_FILENO) >= 0 &&
           dup2(fileno(shared->printed), STDERR_FILENO) >= 0 &&
           setvbuf(stdout, NULL, _IONBF, 0) == 0;
}

/* The new process. It has no homes, so the player's files are out of its reach. */
static bool play(const luc_run *run, const luc_suite *suite, const channels *shared)
{
    char *faults = NULL;
    size_t fault_bytes = 0;
    luc_options options = options_for(run, suite);
    listener log = {open_memstream(&faults, &fault_bytes), options.settings.log_level};
    if (!log.faults || !isolate(shared))
        return false;
    luc_examiner examiner = {
        .plan = run->plan,
        .script_path = run->plan->script_path,
        .sights = shared->sights,
        .summary = shared->summary,
        .timeout_seconds = (unsigned)suite->request->timeout_seconds,
        .skips_draws = run->skips_draws,
    };
    options.replay_observer =
        (luc_replay_observer){luc_examiner_look, luc_examiner_skips_draw, &examiner};
    const luc_host host = {
        .program = suite->program,
        .logger = {hear_log, &log},
        .clock = luc_clock_system(),
        .output = stdout,
        .errors = log.faults,
        .examiner = &examiner,
    };
    luc_outcome outcome;
    luc_error err;
    alarm(examiner.timeout_seconds);
    if (!luc_engine_run(suite->game, &options, &host, &outcome, &err))
        fprintf(log.faults, "%s%s%s\n", err.message, err.remedy[0] ? "\nhint: " : "", err.remedy);
    else if (run->plan->script_path && !examiner.assess)
        fprintf(log.faults, "only a game in BASIC can run %s\n", run->plan->script_path);
    const bool is_closed = fclose(log.faults) == 0;
    if (fault_bytes > 0)
        luc_examiner_write(&examiner, LUC_SIGHT_FAULT, faults, fault_bytes - 1);
    free(faults);
    shared->summary->status = outcome.status;
    shared->summary->sound_hash = outcome.sound_hash;
    shared->summary->is_over = is_closed && !ferror(shared->sights);
    return shared->summary->is_over;
}

static bool fail_to(luc_suite *suite, const char *action)
{
    return luc_error_set(luc_suite_error(suite), LUC_ERR_IO, "cannot %s: %s", action,
                         strerror(errno));
}

/* A game that ignores SIGCHLD would leave nothing to wait for. */
static bool play_apart(const luc_run *run, luc_suite *suite, const channels *shared, int *ending)
{
    struct sigaction before;
    sigaction(SIGCHLD, &(struct sigaction){.sa_handler = SIG_DFL}, &before);
    fflush(NULL);
    const pid_t child = fork();
    if (child == 0) {
        sigaction(SIGCHLD, &before, NULL);
        const bool has_reported = play(run, suite, shared);
        fflush(NULL);
        _exit(has_reported ? 0 : CANNOT_REPORT_STATUS);
    }
    const bool has_ended = (child > 0 && TEMP_FAILURE_RETRY(waitpid(child, ending, 0)) == child) ||
                           fail_to(suite, "run the game in a new process");
    sigaction(SIGCHLD, &before, NULL);
    return has_ended;
}

static const char *read_printed(luc_suite *suite, FILE *printed)
{
    char text[MOST_PRINTED_BYTES + 1];
    const off_t all_bytes = lseek(fileno(printed), 0, SEEK_END);
    const off_t start = all_bytes > MOST_PRINTED_BYTES ? all_bytes - MOST_PRINTED_BYTES : 0;
    const ssize_t size_bytes = pread(fileno(printed), text, MOST_PRINTED_BYTES, start);
    if (size_bytes <= 0)
        return "";
    for (ssize_t index = 0; index < size_bytes; index++)
        text[index] = (char)(text[index] ? text[index] : '?');
    text[size_bytes] = '\0';
    const char *line_end = start > 0 ? strchr(text, '\n') : NULL;
    return luc_suite_text(suite, "%s%s", start > 0 ? "..." : "",
                          line_end && line_end[1] ? line_end : text);
}

/* A crash may have cut the last one short. */
static bool read_sights(luc_run *run, luc_suite *suite, FILE *sights)
{
    struct stat status;
    if (fstat(fileno(sights), &status) != 0)
        return fail_to(suite, "read what the game did");
    if (status.st_size == 0)
        return true;
    void *mapping = mmap(NULL, (size_t)status.st_size, PROT_READ, MAP_PRIVATE, fileno(sights), 0);
    if (mapping == MAP_FAILED)
        return fail_to(suite, "read what the game did");
    run->mapping = mapping;
    run->mapping_bytes = (size_t)status.st_size;
    const luc_sight *sight = mapping, *end = sight + run->mapping_bytes / sizeof *sight;
    while (end - sight > 1 && sight->size_bytes / sizeof *sight < (uint64_t)(end - sight - 1)) {
        const luc_file contents = {(const uint8_t *)(sight + 1), (size_t)sight->size_bytes};
        if (sight->kind == LUC_SIGHT_CHECK && sight->check < run->plan->check_count)
            run->checks[sight->check] = contents;
        else if (sight->kind < LUC_SIGHT_KIND_COUNT)
            run->sights[sight->kind] = contents;
        sight += 2 + contents.size_bytes / sizeof *sight;
    }
    return true;
}

static const char *describe_fault(const luc_run *run, luc_suite *suite, int ending)
{
    const luc_run_summary *summary = &run->summary;
    const char *when = summary->has_started
                           ? luc_suite_text(suite, "after %" PRId64 " tick%s", summary->tick_count,
                                            summary->tick_count == 1 ? "" : "s")
                           : "as it started";
    if (WIFSIGNALED(ending) && WTERMSIG(ending) == SIGALRM)
        return luc_suite_text(suite,
                              "the game was stuck %s\nhint: if a tick may take more than %d s, "
                              "raise --timeout",
                              when, (int)suite->request->timeout_seconds);
    if (WIFSIGNALED(ending))
        return luc_suite_text(suite, "the game crashed %s: %s", when, strsignal(WTERMSIG(ending)));
    if (WEXITSTATUS(ending) == CANNOT_REPORT_STATUS)
        return "the run could not be written down: " P_tmpdir " or the memory is full";
    if (!summary->is_over || WEXITSTATUS(ending) != 0)
        return luc_suite_text(suite, "the game's process exited %s, with status %d", when,
                              WEXITSTATUS(ending));
    const uint8_t *errors = run->sights[LUC_SIGHT_FAULT].bytes;
    return errors ? luc_suite_text(suite, "the run ended %s, with an error:\n%s",
                                   summary->has_started ? when : "at its start", errors)
                  : NULL;
}

bool luc_run_play(luc_run *run, luc_suite *suite)
{
    run->checks = luc_alloc_zeroed(suite->ctx, run->plan->check_count + 1, sizeof *run->checks,
                                   luc_suite_error(suite));
    const channels shared = {tmpfile(), tmpfile(),
                             mmap(NULL, sizeof *shared.summary, PROT_READ | PROT_WRITE,
                                  MAP_SHARED | MAP_ANONYMOUS, -1, 0)};
    int ending = 0;
    if (!shared.sights || !shared.printed || shared.summary == MAP_FAILED) {
        fail_to(suite, "make a temporary file in " P_tmpdir);
    } else if (run->checks && play_apart(run, suite, &shared, &ending) &&
               read_sights(run, suite, shared.sights)) {
        run->summary = *shared.summary;
        run->printed = read_printed(suite, shared.printed);
        run->fault = describe_fault(run, suite, ending);
    }
    if (shared.sights)
        fclose(shared.sights);
    if (shared.printed)
        fclose(shared.printed);
    if (shared.summary != MAP_FAILED)
        munmap(shared.summary, sizeof *shared.summary);
    return suite->error.code == LUC_OK;
}

void luc_run_free(luc_run *run, luc_suite *suite)
{
    luc_free(suite->ctx, run->checks);
    if (run->mapping)
        munmap(run->mapping, run->mapping_bytes);
}
