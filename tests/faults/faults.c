/* usage: faults STRIDE [EPISODE [GAME KIND NUMBER once|lasting]]
 * Fails every STRIDEth call in each episode, in the folder that faults_test.sh lays out. With all
 * its arguments, it repeats one case in this process, for a debugger. */
#include <dlfcn.h>
#include <errno.h>
#include <stdio.h>
#include <stdlib.h>
#include <string.h>
#include <sys/wait.h>
#include <unistd.h>

#include "base/numbers.h"
#include "faults/episode.h"

enum {
    MOST_SECONDS_PER_CASE = 120
};

static const episode episodes[] = {
    {"start-up", .is_start_up = true, .may_halt = true},
    {"level", .deed = "load cave", .may_halt = true},
    {"first-save", .deed = "Save 2"},
    {"save", "Save 0; Save 1", .deed = "Save 2"},
    {"load", "Save 7", "coins = 1", "Restore"},
    {"quick-save", "quicksave", "coins = 2", "quicksave", "coins = 3; quickload"},
    {"quick-load", "coins = 2; quicksave", "coins = 3", "quickload", .may_strand = true},
    {"quick-load-level", "quicksave; load cave", .deed = "quickload", .may_strand = true},
    {"settings", .deed = "audio.volume 40"},
    {"reload-script", "coins = 2", .deed = "reload scripts", .edit = "main.bas",
     .may_strand = true},
    {"reload-sheet", "coins = 2", .deed = "reload beetle", .edit = "beetle.json",
     .may_strand = true},
    {"reload-map", "coins = 2", .deed = "reload field.tmx", .edit = "field.tmx",
     .may_strand = true},
    {"reload-level", "coins = 2", .deed = "reload level", .edit = "levels/field.level",
     .may_strand = true},
    {"watch", "coins = 2", .edit = "main.bas", .watches = true, .may_strand = true},
};
static const char *const games[] = {"game", "game.pak"};
static const char *const kind_names[FAULT_KIND_COUNT] = {"allocation", "library", "disk"};

/* These are also a case's exit status. A sanitizer's is 1. */
typedef enum verdict {
    VERDICT_UNHARMED = 10, /* The deed was done, and nothing was said. */
    VERDICT_REPORTED,      /* The cause was named, and the game went on. */
    VERDICT_STOPPED,       /* The cause was named, and the game ended or halted. */
    VERDICT_WRONG
} verdict;

typedef struct trial {
    const episode *played;
    const char *game;
    account done, undone; /* With no fault. */
    size_t call_counts[FAULT_KIND_COUNT];
} trial;

static bool is_same_game(const sight *one, const sight *other)
{
    return strcmp(one->description, other->description) == 0 &&
           one->frame_hash == other->frame_hash && one->is_halted == other->is_halted;
}

static bool is_same(const sight *one, const sight *other)
{
    return is_same_game(one, other) && strcmp(one->settings, other->settings) == 0;
}

static bool names_cause(const char *complaints, fault_kind kind)
{
    return strstr(complaints, kind == FAULT_DISK ? strerror(EIO) : "memory");
}

/* Returns what is wrong, or NULL. */
static const char *find_wrong(const trial *known, const account *result, fault planned)
{
    const sight *first = &result->first, *done = &known->done.first, *undone = &known->undone.first;
    if (!injector_failed_call())
        return "the call never came";
    if (result->has_leaked)
        return "it leaks";
    if (!*result->complaints)
        return !result->has_stopped && is_same(first, done) &&
                       is_same(&result->second, &known->done.second) &&
                       result->sound_hash == known->done.sound_hash
                   ? NULL
                   : "it says nothing, and the result is wrong";
    if (!names_cause(result->complaints, planned.kind))
        return "it does not name the cause";
    const bool may_stop = known->played->may_halt || (known->played->may_strand && planned.lasts);
    if ((result->has_stopped || first->is_halted) && !may_stop)
        return "the game did not go on";
    if (result->has_stopped)
        return NULL;
    if (strcmp(first->settings, done->settings) != 0 &&
        strcmp(first->settings, undone->settings) != 0)
        return "the file of settings is neither the old nor the new";
    /* It goes on without what a game can do without, such as the player's settings. */
    if (known->played->is_start_up && strstr(result->complaints, "(the file is ignored)") &&
        *first->description)
        return NULL;
    if (!first->is_halted && !is_same_game(first, done) && !is_same_game(first, undone))
        return "the game is neither the old nor the new";
    return is_same(&result->second, &known->done.second) ? NULL : "a second try goes wrong";
}

static void print_case(const trial *known, fault planned)
{
    printf("not ok - faults 1 %s %s %s %zu %s: ", known->played->name, known->game,
           kind_names[planned.kind], planned.number, planned.lasts ? "lasting" : "once");
}

static verdict try_fault(const trial *known, fault planned)
{
    account result;
    episode_play(&result, known->played, known->game, planned, false);
    const char *wrong = find_wrong(known, &result, planned);
    if (wrong) {
        const char *call = injector_failed_call();
        print_case(known, planned);
        printf("after a failed %s, %s\n%s  first: %s\n  second: %s\n", call ? call : "nothing",
               wrong, result.complaints, result.first.description, result.second.description);
        return VERDICT_WRONG;
    }
    return result.has_stopped || result.first.is_halted ? VERDICT_STOPPED
           : *result.complaints                         ? VERDICT_REPORTED
                                                        : VERDICT_UNHARMED;
}

static verdict try_fault_apart(const trial *known, fault planned)
{
    fflush(stdout);
    const pid_t child = fork();
    if (child == 0) {
        alarm(MOST_SECONDS_PER_CASE);
        const verdict reached = try_fault(known, planned);
        fflush(stdout);
        _exit((int)reached);
    }
    int status = 0;
    if (child > 0 && waitpid(child, &status, 0) == child && WIFEXITED(status) &&
        WEXITSTATUS(status) >= VERDICT_UNHARMED && WEXITSTATUS(status) <= VERDICT_WRONG)
        return (verdict)WEXITSTATUS(status);
    print_case(known, planned);
    puts("it crashed or hung");
    return VERDICT_WRONG;
}

/* The first run also lets the C library make what it keeps for good. */
static bool prepare(trial *known)
{
    const episode *played = known->played;
    episode_play(&known->undone, played, known->game, (fault){.number = 0}, true);
    episode_play(&known->done, played, known->game, (fault){.number = 0}, false);
    for (fault_kind kind = 0; kind < FAULT_KIND_COUNT; kind++)
        known->call_counts[kind] = injector_call_count(kind);
    const account *done = &known->done;
    const bool has_effect = played->is_start_up || !is_same(&done->first, &known->undone.first);
    if (has_effect && *done->first.description && !*done->complaints && !done->has_stopped &&
        !done->has_leaked)
        return true;
    printf("not ok - %s in %s fails, or changes nothing, with no fault\n%s%s\n", played->name,
           known->game, done->complaints, done->first.description);
    return false;
}

/* Each series starts at another place in the stride, so that short ones get their share. */
static size_t try_series(const trial *known, fault_kind kind, size_t stride)
{
    static size_t passed_calls;
    size_t tally[VERDICT_WRONG + 1] = {0};
    for (int lasts = 0; lasts < 2; lasts++) {
        for (size_t number = 1; number <= known->call_counts[kind]; number++) {
            if (passed_calls++ % stride == 0)
                tally[try_fault_apart(known, (fault){kind, number, lasts})]++;
        }
    }
    printf("%-16s %-8s %-10s %6zu %8zu %8zu %7zu %5zu\n", known->played->name, known->game,
           kind_names[kind], known->call_counts[kind], tally[VERDICT_UNHARMED],
           tally[VERDICT_REPORTED], tally[VERDICT_STOPPED], tally[VERDICT_WRONG]);
    return tally[VERDICT_WRONG];
}

static bool repeat_case(const episode *played, char **words)
{
    trial known = {played, words[0]};
    fault planned = {0, strtoul(words[2], NULL, 10), strcmp(words[3], "lasting") == 0};
    while (planned.kind < FAULT_DISK && strcmp(kind_names[planned.kind], words[1]) != 0)
        planned.kind++;
    return prepare(&known) && try_fault(&known, planned) != VERDICT_WRONG;
}

static bool try_episode(const episode *played, size_t stride)
{
    size_t wrong_count = 0;
    for (size_t index = 0; index < LUC_COUNT_OF(games); index++) {
        trial known = {played, games[index]};
        if (!prepare(&known))
            return false;
        for (fault_kind kind = 0; kind < FAULT_KIND_COUNT; kind++)
            wrong_count += try_series(&known, kind, stride);
    }
    return wrong_count == 0;
}

int main(int argc, char **argv)
{
    const size_t stride = argc > 1 ? strtoul(argv[1], NULL, 10) : 0;
    if (stride == 0 || (argc > 3 && argc != 7))
        return 2;
    /* It stays loaded, since the loader's own allocations are not on trial. */
    dlopen("libfreetype.so.6", RTLD_NOW);
    puts("episode          game     kind        calls unharmed reported stopped wrong");
    size_t tried_count = 0;
    bool is_well = true;
    for (const episode *each = episodes; each < episodes + LUC_COUNT_OF(episodes); each++) {
        if (argc > 2 && strcmp(argv[2], each->name) != 0)
            continue;
        is_well &= argc > 3 ? repeat_case(each, argv + 3) : try_episode(each, stride);
        tried_count++;
    }
    return !is_well || tried_count == 0;
}
