#include "engine/replay/recorder.h"

#include <errno.h>
#include <inttypes.h>
#include <string.h>
#include <strings.h>
#include <unistd.h>

#include "base/numbers.h"
#include "engine/replay/spelling.h"
#include "vfs/file.h"

enum {
    CHECKS_IN_LINE = 60,
    SAVE_BYTES_IN_LINE = 150
};

luc_recorder *luc_recorder_create(luc_context *ctx, const char *path, luc_size frame_size,
                                  uint32_t tick_rate_hz, luc_error *err)
{
    luc_recorder *recorder = luc_alloc_zeroed(ctx, 1, sizeof *recorder, err);
    if (!recorder)
        return NULL;
    recorder->descriptor = open(path, O_WRONLY | O_CREAT | O_TRUNC | O_CLOEXEC, 0666);
    if (recorder->descriptor < 0) {
        luc_disk_fail(path, "create", err);
        luc_error_suggest(err, "check that the folder exists and can be written");
        luc_free(ctx, recorder);
        return NULL;
    }
    recorder->ctx = recorder->untimed.ctx = recorder->of_tick.ctx = recorder->hold.ctx =
        recorder->checks.ctx = recorder->output.ctx = ctx;
    recorder->path = path;
    recorder->tick_rate_hz = tick_rate_hz;
    recorder->said.mouse = (luc_point){frame_size.width / 2, frame_size.height / 2};
    luc_writer_add(&recorder->untimed, "lucero recording %d\n", LUC_REPLAY_FORMAT);
    return recorder;
}

/* The system keeps what a process has written when that is killed, so no sync is needed. */
static void write_output(luc_recorder *recorder)
{
    luc_replay_writer *output = &recorder->output;
    luc_error *failure = &recorder->failure;
    if (output->has_failed && failure->code == LUC_OK)
        luc_error_set(failure, LUC_ERR_MEMORY, "%s: out of memory", recorder->path);
    recorder->written_bytes += output->size_bytes;
    if (recorder->written_bytes > (size_t)LUC_MAX_REPLAY_MEBIBYTES << 20 && failure->code == LUC_OK)
        luc_error_set(failure, LUC_ERR_LIMIT, "%s: a replay has at most %d MiB", recorder->path,
                      LUC_MAX_REPLAY_MEBIBYTES);
    for (size_t done = 0; done < output->size_bytes && failure->code == LUC_OK;) {
        const ssize_t count =
            write(recorder->descriptor, output->bytes + done, output->size_bytes - done);
        if (count >= 0)
            done += (size_t)count;
        else if (errno != EINTR)
            luc_disk_fail(recorder->path, "write", failure);
    }
    output->size_bytes = 0;
}

static void close_line(luc_recorder *recorder)
{
    if (recorder->open_ticks > 0)
        luc_writer_add(&recorder->output, "%" PRId64 "\n", recorder->open_ticks);
    recorder->open_ticks = 0;
}

void luc_recorder_flush(luc_recorder *recorder)
{
    close_line(recorder);
    luc_writer_move(&recorder->output, &recorder->untimed);
    write_output(recorder);
}

static bool names_an_action(const luc_actions *actions, const char *name)
{
    for (size_t index = 0; index < actions->count; index++) {
        if (strcasecmp(actions->entries[index].name, name) == 0)
            return true;
    }
    return false;
}

static void add_key(luc_replay_writer *line, const luc_actions *actions, luc_key key)
{
    const char *name =
        luc_key_name(luc_key_player(key) == 1 ? luc_key_for_player(key, LUC_ANY_PLAYER) : key);
    luc_writer_add(line, "%s%s", names_an_action(actions, name) ? "key " : "", name);
}

static bool may_stand_for(const luc_key_list *keys, luc_key key)
{
    return luc_key_list_has(keys, key) ||
           luc_key_list_has(keys, luc_key_for_player(key, LUC_ANY_PLAYER));
}

/* An action's name is read more easily, and outlasts a change of the game's keys. */
static void add_action_or_key(luc_replay_writer *line, const luc_actions *actions, luc_key key)
{
    for (size_t index = 0; index < actions->count; index++) {
        const char *name = actions->entries[index].name;
        const bool is_grammar = strcmp(name, "for") == 0 || strcmp(name, "key") == 0 ||
                                strcmp(name, "and") == 0 || luc_spelling_is_at_number(name) ||
                                strncmp(name, "time", strlen("time")) == 0;
        if (!is_grammar && may_stand_for(&actions->entries[index].keys, key) &&
            luc_replay_real_key(luc_replay_key_of(actions, (luc_action)index + 1)) == key) {
            luc_writer_add(line, "%s", name);
            return;
        }
    }
    add_key(line, actions, key);
}

static void describe_keys(luc_replay_writer *line, const luc_input_state *state,
                          const luc_actions *actions)
{
    line->size_bytes = 0;
    for (luc_key key = LUC_KEY_A; luc_is_key(key); key++) {
        if (!state->held[key] || luc_is_analogue_key(key) || luc_is_any_pads_key(key))
            continue;
        luc_writer_add(line, "%s", line->size_bytes ? " and " : "hold ");
        add_action_or_key(line, actions, key);
    }
    luc_writer_add(line, "%s", line->size_bytes ? " for " : "wait ");
}

static void describe_sticks(luc_recorder *recorder, const luc_input_state *state,
                            const luc_actions *actions)
{
    luc_replay_writer *lines = &recorder->of_tick;
    for (size_t index = LUC_PAD_DIRECTION_COUNT; index < LUC_ANALOGUE_KEY_COUNT; index++) {
        const luc_key key = (luc_key)(LUC_FIRST_ANALOGUE_KEY + index);
        const luc_fixed strength = state->strengths[index];
        const bool is_held = state->held[key], was_held = recorder->said.held[key];
        if (strength == recorder->said.strengths[index] && is_held == was_held)
            continue;
        luc_writer_add(lines, "tilt ");
        add_key(lines, actions, key);
        luc_writer_add(lines, " ");
        luc_writer_add_strength(lines, strength);
        if (is_held != luc_replay_tilt_holds(strength, was_held))
            luc_writer_add(lines, " %s", is_held ? "held" : "loose");
        luc_writer_add(lines, "\n");
    }
}

static void describe_typing(luc_recorder *recorder, const luc_input_state *state)
{
    luc_replay_writer *lines = &recorder->of_tick;
    if (*state->text) {
        luc_writer_add(lines, "meanwhile type ");
        luc_writer_add_quoted(lines, state->text);
        luc_writer_add(lines, "\n");
    }
    const luc_keystroke real = state->keystroke;
    const luc_keystroke implied = luc_replay_imply_stroke(&recorder->typing, recorder->said.held,
                                                          state->held, recorder->tick_rate_hz);
    if (real.key != implied.key || real.ctrl != implied.ctrl || real.shift != implied.shift)
        luc_writer_add(lines, "stroke %s%s%s\n", real.ctrl ? "ctrl " : "",
                       real.shift ? "shift " : "", real.key ? luc_key_name(real.key) : "none");
}

static void describe_pads(luc_replay_writer *lines, uint8_t plugged)
{
    const int32_t last = luc_last_player(plugged);
    const char *joint = "without";
    luc_writer_add(lines, "pads %" PRId32, last);
    for (int32_t player = 1; player < last; player++) {
        if (plugged >> (player - 1) & 1)
            continue;
        luc_writer_add(lines, " %s %" PRId32, joint, player);
        joint = "and";
    }
    luc_writer_add(lines, "\n");
}

static bool buttons_differ(const luc_input_state *a, const luc_input_state *b)
{
    return memcmp(a->held, b->held, LUC_FIRST_PAD_KEY) != 0 ||
           memcmp(a->held + LUC_FIRST_PLAYERS_BUTTON, b->held + LUC_FIRST_PLAYERS_BUTTON,
                  LUC_KEY_COUNT - LUC_FIRST_PLAYERS_BUTTON) != 0;
}

void luc_recorder_take_input(luc_recorder *recorder, const luc_input_state *state,
                             const luc_actions *actions)
{
    const luc_input_state *said = &recorder->said;
    luc_replay_writer *lines = &recorder->of_tick;
    if (state->plugged_pads != said->plugged_pads)
        describe_pads(lines, state->plugged_pads);
    if (state->mouse.x != said->mouse.x || state->mouse.y != said->mouse.y)
        luc_writer_add(lines, "point %" PRId32 ", %" PRId32 "\n", state->mouse.x, state->mouse.y);
    if (state->wheel.x || state->wheel.y)
        luc_writer_add(lines, "meanwhile wheel %" PRId32 ", %" PRId32 "\n", state->wheel.x,
                       state->wheel.y);
    describe_sticks(recorder, state, actions);
    describe_typing(recorder, state);

    /* The names are those of now, since a command may remap an action before the tick runs. */
    describe_keys(&recorder->hold, state, actions);
    recorder->keys_have_changed = buttons_differ(state, said);
    recorder->said = *state;
    recorder->has_input = true;
}

void luc_recorder_commit_tick(luc_recorder *recorder)
{
    if (recorder->keys_have_changed || recorder->of_tick.size_bytes > 0 ||
        recorder->of_tick.has_failed || recorder->open_ticks == 0) {
        close_line(recorder);
        luc_writer_move(&recorder->output, &recorder->of_tick);
        luc_writer_move(&recorder->output, &recorder->hold);
        write_output(recorder);
    }
    recorder->open_ticks++;
    recorder->tick_count++;
    recorder->has_input = false;
}

static void flush_checks(luc_recorder *recorder)
{
    if (recorder->unwritten_check_count > 0)
        luc_writer_add(&recorder->checks, "\n");
    luc_writer_move(&recorder->untimed, &recorder->checks);
    recorder->unwritten_check_count = 0;
    luc_recorder_flush(recorder);
}

void luc_recorder_add_check(luc_recorder *recorder, uint32_t check)
{
    if (recorder->unwritten_check_count % CHECKS_IN_LINE == 0)
        luc_writer_add(&recorder->checks, "%scheck ", recorder->unwritten_check_count ? "\n" : "");
    char digits[LUC_CHECK_DIGITS + 1] = "";
    for (size_t place = LUC_CHECK_DIGITS; place > 0; place--, check >>= LUC_BASE32_BITS)
        digits[place - 1] = LUC_BASE32_DIGITS[check % (1U << LUC_BASE32_BITS)];
    luc_writer_add(&recorder->checks, "%s", digits);
    if (++recorder->unwritten_check_count == recorder->tick_rate_hz)
        flush_checks(recorder);
}

void luc_recorder_add_save(luc_recorder *recorder, const char *key, const uint8_t *bytes,
                           size_t size_bytes)
{
    size_t done = 0;
    do {
        const size_t count = bytes ? luc_min_size(size_bytes - done, SAVE_BYTES_IN_LINE) : 0;
        luc_writer_add(&recorder->untimed, "save ");
        luc_writer_add_word(&recorder->untimed, key);
        luc_writer_add(&recorder->untimed, "%s", count ? " " : "");
        if (count > 0)
            luc_writer_add_base32(&recorder->untimed, bytes + done, count);
        luc_writer_add(&recorder->untimed, "\n");
        done += count;
    } while (bytes && done < size_bytes);
    luc_recorder_flush(recorder);
}

bool luc_recorder_close(luc_recorder *recorder, const char *comment, luc_error *err)
{
    flush_checks(recorder);
    luc_writer_add(&recorder->untimed, "end # after %" PRId64 " ticks%s%s\n", recorder->tick_count,
                   comment ? ", since " : "", comment ? comment : "");
    luc_recorder_flush(recorder);
    if (close(recorder->descriptor) != 0 && recorder->failure.code == LUC_OK)
        luc_disk_fail(recorder->path, "write", &recorder->failure);

    const bool is_written = recorder->failure.code == LUC_OK;
    if (!is_written && err)
        *err = recorder->failure;
    luc_context *ctx = recorder->ctx;
    luc_free(ctx, recorder->untimed.bytes);
    luc_free(ctx, recorder->of_tick.bytes);
    luc_free(ctx, recorder->hold.bytes);
    luc_free(ctx, recorder->checks.bytes);
    luc_free(ctx, recorder->output.bytes);
    luc_free(ctx, recorder);
    return is_written;
}
