/* --add: from a recording to a test. It gets a few frames, the sound, and assertions on the level
 * and the store. The recording's own checks go, since any change to the game breaks them. */
#include <inttypes.h>
#include <stdlib.h>
#include <string.h>
#include <strings.h>

#include "base/context.h"
#include "base/numbers.h"
#include "base/utf8.h"
#include "engine/trial/judge.h"
#include "engine/trial/results.h"
#include "formats/text_file.h"
#include "vfs/file.h"

#define MARK "lucero-mark"

enum {
    MOST_FRAMES = 4,
    LEAST_TICKS_APART = 120
};

typedef struct line {
    const char *text;
    size_t size_bytes;
    int64_t tick; /* How many have passed by its end. */
} line;

typedef struct draft {
    luc_suite *suite;
    luc_plan plan; /* The recording, with its own checks and none of ours. */
    char *text;
    line *lines;
    size_t count, capacity;
} draft;

static bool starts_with_word(const char *text, const char *word)
{
    text += strspn(text, " \t");
    return strncasecmp(text, word, strlen(word)) == 0 && strchr(" \t\r\n", text[strlen(word)]);
}

/* A recording that a crash cut short has no `end`, and its last line may lack a length. */
static bool split_lines(draft *test, luc_error *err)
{
    const char *next = test->text + luc_utf8_bom_bytes((uint8_t *)test->text, strlen(test->text));
    for (int32_t number = 1; *next && number != test->plan.replay->cut_line; number++) {
        const line one = {next, strcspn(next, "\r\n")};
        next += one.size_bytes + luc_line_end_bytes(next + one.size_bytes);
        if (starts_with_word(one.text, "check") || starts_with_word(one.text, "lucero") ||
            starts_with_word(one.text, "end"))
            continue;
        line *lines = luc_grow(test->suite->ctx, test->lines, &test->capacity, test->count + 1,
                               sizeof *lines, err);
        if (!lines)
            return false;
        test->lines = lines;
        lines[test->count++] = one;
    }
    return true;
}

static bool lacks_length(const line *one)
{
    const size_t tail_bytes = strlen(" for ");
    return !one->text[one->size_bytes] && one->size_bytes >= tail_bytes &&
           (strcmp(one->text, "wait ") == 0 ||
            (starts_with_word(one->text, "hold") &&
             strcmp(one->text + one->size_bytes - tail_bytes, " for ") == 0));
}

static void write_line(FILE *output, const draft *test, size_t index)
{
    const line *one = &test->lines[index];
    fwrite(one->text, 1, one->size_bytes, output);
    if (lacks_length(one))
        fprintf(output, "%" PRId64, test->plan.replay->tick_count - (index ? one[-1].tick : 0));
    fputc('\n', output);
}

static bool note_mark(void *user, const luc_replay_line *mark, luc_error *err)
{
    (void)err;
    ((draft *)user)->lines[mark->line / 2 - 1].tick = mark->tick;
    return true;
}

static bool close_text(FILE *output, luc_error *err)
{
    const bool is_written = output && !ferror(output);
    return (output && fclose(output) == 0 && is_written) ||
           luc_error_set(err, LUC_ERR_MEMORY, "out of memory");
}

/* Only the replay's reader knows how long a line lasts, so it reads a copy with a mark after each.
 */
static bool time_lines(draft *test, luc_error *err)
{
    static const char *const words[] = {MARK, NULL};
    const bool is_last_cut = test->count > 0 && lacks_length(&test->lines[test->count - 1]);
    if (is_last_cut)
        test->lines[test->count - 1].tick = test->plan.replay->tick_count;
    char *text = NULL;
    size_t size_bytes = 0;
    FILE *output = open_memstream(&text, &size_bytes);
    for (size_t index = 0; output && index < test->count - is_last_cut; index++) {
        write_line(output, test, index);
        fputs(MARK "\n", output);
    }
    luc_replay *marked = close_text(output, err)
                             ? luc_replay_read(test->suite->ctx, test->plan.replay->path,
                                               &(luc_file){(uint8_t *)text, size_bytes},
                                               &(luc_replay_extension){words, note_mark, test}, err)
                             : NULL;
    const bool is_read = marked != NULL;
    luc_replay_destroy(marked);
    free(text);
    return is_read;
}

static bool read_recording(draft *test, const char *path, luc_error *err)
{
    luc_context *ctx = test->suite->ctx;
    luc_file file = {NULL};
    if (!luc_disk_read(ctx, path, &file, err))
        return false;
    test->plan.replay = luc_replay_read(ctx, path, &file, NULL, err);
    /* A power cut can leave zeros at the end. */
    while (file.size_bytes > 0 && file.bytes[0] < 0xFE && file.bytes[file.size_bytes - 1] == 0)
        file.size_bytes--;
    size_t text_bytes;
    if (test->plan.replay)
        test->text = luc_text_file_decode(ctx, file.bytes, file.size_bytes, &text_bytes, err);
    luc_free(ctx, file.token);
    return test->text && split_lines(test, err) && time_lines(test, err);
}

/* How many lines come before the last checks: those that the game lives to see the end of. */
static size_t count_played_lines(const draft *test, const luc_run *run)
{
    size_t count = test->count;
    while (run->summary.has_quit && count > 0 &&
           test->lines[count - 1].tick > run->summary.tick_count)
        count--;
    return count;
}

static void write_test(FILE *output, const draft *test, const luc_run *run)
{
    const size_t played_count = count_played_lines(test, run);
    const int64_t last_tick = played_count ? test->lines[played_count - 1].tick : 0;
    const int64_t spacing = luc_max64(last_tick / MOST_FRAMES, LEAST_TICKS_APART);
    fprintf(output, "lucero replay %d\n", LUC_REPLAY_FORMAT);
    fputs("# Made from a recording. Add `assert` lines for what matters most, since --update "
          "leaves those alone.\n",
          output);
    for (size_t index = 0, shown = 0; index < played_count; index++) {
        const int64_t tick = test->lines[index].tick;
        write_line(output, test, index);
        if (tick - (shown ? test->lines[shown - 1].tick : 0) >= spacing &&
            last_tick - tick >= spacing / 2) {
            fprintf(output, "frame %" PRId64 "\n", tick);
            shown = index + 1;
        }
    }
    if (run->sights[LUC_SIGHT_ADVICE].bytes && last_tick == run->summary.tick_count)
        fputs((const char *)run->sights[LUC_SIGHT_ADVICE].bytes, output);
    fputs("frame end\nsound\n", output);
    for (size_t index = played_count; index < test->count; index++)
        write_line(output, test, index);
    if (run->summary.has_quit && run->summary.status != 0)
        fprintf(output, "quits %d\n", (int)run->summary.status);
}

static void write_and_judge(const draft *test, luc_trial *trial, const luc_run *run)
{
    char *text = NULL;
    size_t size_bytes = 0;
    luc_error err;
    FILE *output = open_memstream(&text, &size_bytes);
    if (output)
        write_test(output, test, run);
    const bool is_made = close_text(output, &err);
    const luc_file file = {(uint8_t *)text, size_bytes};
    if (is_made && luc_trial_write_file(test->suite, trial, trial->path, file, &err))
        luc_trial_judge(test->suite, trial, &file, true);
    else
        luc_trial_fail_with(test->suite, trial, &err);
    free(text);
}

/* A recording of a fault is welcome: its test fails until that is mended. One that no longer fits
 * the game is not, since it would play something that nobody meant. */
static bool check_fits(luc_suite *suite, luc_trial *trial, const luc_run *run)
{
    const bool fits = !run->fault || (run->summary.has_started && !run->summary.is_refused);
    if (!fits)
        luc_trial_fail(suite, trial, 0, "it was not made, since %s", run->fault);
    return fits;
}

void luc_trial_add(luc_suite *suite, luc_trial *trial)
{
    draft test = {.suite = suite, .plan.ctx = suite->ctx};
    luc_run run = {.plan = &test.plan};
    luc_error err;
    if (!read_recording(&test, suite->request->replay_path, &err))
        luc_trial_fail_with(suite, trial, &err);
    else if (luc_run_play(&run, suite) && check_fits(suite, trial, &run))
        write_and_judge(&test, trial, &run);
    luc_run_free(&run, suite);
    luc_free(suite->ctx, test.lines);
    luc_free(suite->ctx, test.text);
    luc_plan_free(&test.plan);
}
