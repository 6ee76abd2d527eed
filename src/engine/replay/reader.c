/* Splits a replay into lines, and hands each to its kind. */
#include "engine/replay/reader.h"

#include <inttypes.h>
#include <stdlib.h>
#include <string.h>
#include <strings.h>

#include "base/context.h"
#include "base/numbers.h"
#include "base/suggestion.h"
#include "base/utf8.h"
#include "config/values.h"
#include "formats/text_file.h"
#include "vfs/file.h"

#define MOST_TICKS INT32_MAX
#define MOST_BYTES ((size_t)LUC_MAX_REPLAY_MEBIBYTES << 20)

enum {
    MOST_STEPS = 1 << 22,
    MOST_STEPS_IN_TICK = 4096,
    READ_BYTES = 64 << 10,
    USUAL_TICK_RATE_HZ = 60
};

static const luc_line_kind *const tables[] = {luc_input_lines, luc_setup_lines};

luc_replay_step *luc_reader_add(luc_replay_reader *reader, luc_step_kind kind, luc_error *err)
{
    luc_replay *replay = reader->replay;
    if (replay->step_count == MOST_STEPS) {
        luc_error_set(err, LUC_ERR_LIMIT, "a replay has at most %d steps", MOST_STEPS);
        return NULL;
    }
    luc_replay_step *steps = luc_grow(replay->ctx, replay->steps, &replay->step_capacity,
                                      replay->step_count + 1, sizeof *steps, err);
    if (!steps)
        return NULL;
    replay->steps = steps;
    const uint32_t place = (uint32_t)replay->step_count++;
    steps[place] =
        (luc_replay_step){.kind = kind, .line = reader->line, .tick = reader->tick, .order = place};
    return &steps[place];
}

bool luc_reader_pass(luc_replay_reader *reader, int64_t ticks, luc_error *err)
{
    if (ticks > MOST_TICKS - reader->tick)
        return luc_error_set(err, LUC_ERR_LIMIT, "a replay has at most %d ticks", MOST_TICKS);
    reader->tick += ticks;
    if (reader->tick > reader->replay->tick_count)
        reader->replay->tick_count = reader->tick;
    return true;
}

bool luc_reader_take_number(luc_replay_reader *reader, int64_t low, int64_t high, int64_t *number,
                            luc_error *err)
{
    const char *word = luc_spelling_take_word(&reader->rest);
    return *word ? luc_parse_integer(word, low, high, number, err)
                 : luc_error_set(err, LUC_ERR_CORRUPT, "a number is missing");
}

static const luc_line_kind *find_kind(const char *word)
{
    for (size_t table = 0; table < LUC_COUNT_OF(tables); table++) {
        for (const luc_line_kind *kind = tables[table]; kind->word; kind++) {
            if (strcasecmp(kind->word, word) == 0)
                return kind;
        }
    }
    return NULL;
}

static bool refuse_word(const luc_replay_reader *reader, const char *word, luc_error *err)
{
    luc_suggestion suggestion = {word};
    luc_suggestion_consider(&suggestion, "meanwhile");
    for (size_t table = 0; table < LUC_COUNT_OF(tables); table++) {
        for (const luc_line_kind *kind = tables[table]; kind->word; kind++)
            luc_suggestion_consider(&suggestion, kind->word);
    }
    for (const char *const *own = reader->extension->words; own && *own; own++)
        luc_suggestion_consider(&suggestion, *own);
    luc_error_set(err, LUC_ERR_CORRUPT, "no line of a replay starts with '%.40s'%s", word,
                  luc_suggestion_text(&suggestion));
    return luc_error_suggest(err, "lines are like 'hold right for 40 ticks', 'press a', 'wait 30', "
                                  "'click 100, 200' and 'type \"Ana\"'; a comment starts with #");
}

static bool read_other_line(luc_replay_reader *reader, const char *word, luc_error *err)
{
    const luc_replay_extension *extension = reader->extension;
    for (size_t index = 0; extension->words && extension->words[index]; index++) {
        if (strcasecmp(extension->words[index], word) != 0)
            continue;
        const luc_replay_line line = {index, luc_spelling_trim(reader->rest), reader->line,
                                      reader->tick};
        return !extension->read || extension->read(extension->user, &line, err);
    }
    return refuse_word(reader, word, err);
}

static bool is_comment(const char *line)
{
    return !*line || strchr("#;'", *line) || strncmp(line, "//", 2) == 0;
}

/* Lines that are pasted from a web page have them. */
static void replace_unbreakable_spaces(char *line)
{
    for (char *next = line; *next && *next != '"'; next++) {
        if (next[0] == '\xC2' && next[1] == '\xA0')
            next[0] = next[1] = ' ';
    }
}

static bool read_line(luc_replay_reader *reader, char *line, luc_error *err)
{
    replace_unbreakable_spaces(line);
    reader->rest = luc_spelling_trim(line);
    if (is_comment(reader->rest) || luc_spelling_is_at_end(reader->rest))
        return true;
    reader->is_meanwhile = luc_spelling_take_this(&reader->rest, "meanwhile");
    const char *word = luc_spelling_take_word(&reader->rest);
    const luc_line_kind *kind = find_kind(word);
    if (!kind)
        return read_other_line(reader, word, err);
    if (kind->ending != LUC_LINE_AS_WRITTEN)
        luc_spelling_drop_comment(reader->rest, kind->ending == LUC_LINE_WITH_VALUE);
    if (!luc_check_utf8(reader->rest, err))
        return false;

    const int64_t first_tick = reader->tick;
    bool is_read = kind->read(reader, err);
    if (is_read && !luc_spelling_is_at_end(reader->rest))
        is_read = luc_error_set(err, LUC_ERR_CORRUPT, "did not expect '%.40s'",
                                luc_spelling_trim(reader->rest));
    if (!is_read && err && !err->remedy[0] && err->code != LUC_ERR_MEMORY)
        luc_error_suggest(err, "write it like: %s", kind->example);
    if (reader->is_meanwhile)
        reader->tick = first_tick;
    return is_read;
}

/* The recorder begins a line of input before the game sees it, and adds its length later, within a
 * second. So if the game crashed, playing that line for a second makes it crash again. */
static bool read_cut_line(luc_replay_reader *reader, char *line, luc_error *err)
{
    const size_t size_bytes = strlen(line), tail_bytes = strlen(" for ");
    const bool lacks_only_length =
        strcmp(line, "wait ") == 0 || (strncmp(line, "hold ", strlen("hold ")) == 0 &&
                                       strcmp(line + size_bytes - tail_bytes, " for ") == 0);
    if (!lacks_only_length) {
        reader->replay->cut_line = is_comment(luc_spelling_trim(line)) ? 0 : reader->line;
        return true;
    }
    line[size_bytes - tail_bytes] = '\0';
    return read_line(reader, line, err) &&
           luc_reader_pass(reader, reader->tick_rate_hz ? reader->tick_rate_hz : USUAL_TICK_RATE_HZ,
                           err);
}

static bool read_lines(luc_replay_reader *reader, char *next, luc_error *err)
{
    while (*next) {
        char *line = next + luc_utf8_bom_bytes((const uint8_t *)next, strnlen(next, 3));
        char *end = line + strcspn(line, "\r\n");
        const bool is_cut = !*end && reader->is_unfinished;
        next = end + luc_line_end_bytes(end);
        *end = '\0';
        reader->line++;
        if (!(is_cut ? read_cut_line(reader, line, err) : read_line(reader, line, err)))
            return luc_error_prefix(err, "%s:%" PRId32, reader->replay->path, reader->line);
    }
    return true;
}

/* A power cut can leave zeros at the end of a file. In UTF-16 they are part of the text. */
static size_t size_without_padding(const luc_file *file)
{
    size_t size_bytes = file->size_bytes;
    while (size_bytes > 0 && file->bytes[0] < 0xFE && file->bytes[size_bytes - 1] == 0)
        size_bytes--;
    return size_bytes;
}

static bool copy_texts(luc_replay *replay, const char *path, const luc_file *file, luc_error *err)
{
    if (file->size_bytes > MOST_BYTES)
        return luc_error_set(err, LUC_ERR_LIMIT, "%s: a replay has at most %d MiB", path,
                             LUC_MAX_REPLAY_MEBIBYTES);
    replay->path = luc_alloc(replay->ctx, strlen(path) + 1, 1, err);
    if (!replay->path)
        return false;
    memcpy(replay->path, path, strlen(path) + 1);
    size_t text_bytes = 0;
    replay->text = luc_text_file_decode(replay->ctx, file->bytes, size_without_padding(file),
                                        &text_bytes, err);
    return replay->text || luc_error_prefix(err, "%s", path);
}

static int compare_steps(const void *one, const void *other)
{
    const luc_replay_step *first = one, *second = other;
    if (first->tick != second->tick)
        return first->tick < second->tick ? -1 : 1;
    return (first->order > second->order) - (first->order < second->order);
}

/* A line after `meanwhile` may begin before the last steps of that one. */
static bool put_steps_in_order(luc_replay *replay, luc_error *err)
{
    luc_replay_step *steps = replay->steps;
    if (replay->step_count > 0)
        qsort(steps, replay->step_count, sizeof *steps, compare_steps);
    for (size_t index = MOST_STEPS_IN_TICK; index < replay->step_count; index++) {
        if (steps[index].tick == steps[index - MOST_STEPS_IN_TICK].tick) {
            luc_error_set(err, LUC_ERR_LIMIT, "a replay has at most %d steps in one tick",
                          MOST_STEPS_IN_TICK);
            return luc_replay_blame(replay, &steps[index], err);
        }
    }
    return true;
}

/* Steps at the very end need a tick to happen in, but for those that need no tick or undo one. */
static void make_room_for_last_steps(luc_replay *replay)
{
    for (size_t index = replay->step_count;
         index > 0 && replay->steps[index - 1].tick == replay->tick_count; index--) {
        const luc_step_kind kind = replay->steps[index - 1].kind;
        const bool is_setup =
            kind >= LUC_STEP_OVERRIDE ||
            (!replay->tick_count && kind >= LUC_STEP_SET && kind <= LUC_STEP_STORE);
        replay->tick_count += !is_setup && kind != LUC_STEP_RELEASE;
    }
}

luc_replay *luc_replay_read(luc_context *ctx, const char *path, const luc_file *file,
                            const luc_replay_extension *extension, luc_error *err)
{
    luc_replay *replay = luc_alloc_zeroed(ctx, 1, sizeof *replay, err);
    if (!replay)
        return NULL;
    replay->ctx = ctx;
    const luc_replay_extension none = {NULL};
    luc_replay_reader reader = {replay, extension ? extension : &none};
    if (!copy_texts(replay, path, file, err) || !read_lines(&reader, replay->text, err) ||
        !put_steps_in_order(replay, err)) {
        luc_replay_destroy(replay);
        return NULL;
    }
    if (!reader.is_unfinished)
        make_room_for_last_steps(replay);
    return replay;
}

/* A pipe has no size to check first, so this stops once it has too much. */
static bool read_stream(luc_context *ctx, FILE *input, const char *path, luc_file *file,
                        luc_error *err)
{
    size_t capacity = 0;
    while (!feof(input) && file->size_bytes <= MOST_BYTES) {
        uint8_t *bytes =
            luc_grow(ctx, file->token, &capacity, file->size_bytes + READ_BYTES, 1, err);
        if (!bytes)
            return luc_error_prefix(err, "%s", path);
        file->bytes = file->token = bytes;
        file->size_bytes += fread(bytes + file->size_bytes, 1, READ_BYTES, input);
        if (ferror(input))
            return luc_disk_fail(path, "read", err);
    }
    return true;
}

luc_replay *luc_replay_load(luc_context *ctx, const char *path,
                            const luc_replay_extension *extension, luc_error *err)
{
    FILE *input = fopen(path, "rbe");
    if (!input) {
        luc_disk_fail(path, "open", err);
        return NULL;
    }
    luc_file file = {NULL};
    const bool is_read = read_stream(ctx, input, path, &file, err);
    fclose(input);
    luc_replay *replay = is_read ? luc_replay_read(ctx, path, &file, extension, err) : NULL;
    luc_free(ctx, file.token);
    return replay;
}

void luc_replay_destroy(luc_replay *replay)
{
    if (!replay)
        return;
    luc_context *ctx = replay->ctx;
    for (size_t index = 0; index < replay->save_count; index++)
        luc_free(ctx, replay->saves[index].bytes);
    luc_free(ctx, replay->saves);
    luc_free(ctx, replay->checks);
    luc_free(ctx, replay->steps);
    luc_free(ctx, replay->text);
    luc_free(ctx, replay->path);
    luc_free(ctx, replay);
}

bool luc_replay_blame(const luc_replay *replay, const luc_replay_step *step, luc_error *err)
{
    return luc_error_prefix(err, "%s:%" PRId32, replay->path, step->line);
}
