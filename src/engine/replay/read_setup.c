/* The lines of a replay that are not input: what a run starts with, commands and checks. */
#include <errno.h>
#include <stdlib.h>
#include <string.h>
#include <strings.h>

#include "base/context.h"
#include "base/numbers.h"
#include "base/suggestion.h"
#include "config/settings.h"
#include "config/values.h"
#include "engine/replay/reader.h"
#include "resource/level.h"

enum {
    MOST_SAVES = 4096
};

/* It goes by a mod's rights, so that no setting which names a file or a device can be missed. */
bool luc_replay_may_set(const char *name)
{
    static const char *const viewers_own[] = {"game.format", "input.quit_chord", "log.level",
                                              "saves.suspend"};
    const luc_rule *rule = luc_rule_find(name, NULL);
    for (size_t index = 0; rule && index < LUC_COUNT_OF(viewers_own); index++) {
        if (strcmp(rule->name, viewers_own[index]) == 0)
            return false;
    }
    return rule && (rule->rights >> LUC_LAYER_MOD & 1 || strcmp(rule->name, "game.console") == 0);
}

static bool check_is_at_start(const luc_replay_reader *reader, luc_error *err)
{
    if (reader->tick == 0)
        return true;
    luc_error_set(err, LUC_ERR_CORRUPT, "this says how the game starts, but comes after a tick");
    return luc_error_suggest(err, "move it above the first line of input");
}

static bool read_version(luc_replay_reader *reader, luc_error *err)
{
    static const char *const words[] = {"replay", "recording", NULL};
    size_t word = 0;
    int64_t format = 0;
    if (!luc_parse_word(luc_spelling_take_word(&reader->rest), words, &word, err) ||
        !luc_reader_take_number(reader, 1, INT32_MAX, &format, err))
        return false;
    reader->is_unfinished = word == 1;
    if (format <= LUC_REPLAY_FORMAT)
        return true;
    luc_error_set(err, LUC_ERR_UNSUPPORTED, "this is format %d, and Lucero %s reads format %d",
                  (int)format, luc_version(), LUC_REPLAY_FORMAT);
    return luc_error_suggest(err, "install a newer Lucero");
}

static bool read_end(luc_replay_reader *reader, luc_error *err)
{
    (void)err;
    reader->is_unfinished = false;
    return true;
}

static bool read_seed(luc_replay_reader *reader, luc_error *err)
{
    luc_spelling_take_this(&reader->rest, "=");
    const char *word = luc_spelling_take_word(&reader->rest);
    errno = 0;
    reader->replay->seed = strtoull(word, NULL, 10);
    reader->replay->has_seed = true;
    if (!*word || word[strspn(word, "0123456789")] || errno)
        return luc_error_set(err, LUC_ERR_CORRUPT, "'%.40s' is not a whole number of 64 bits",
                             word);
    return check_is_at_start(reader, err);
}

static bool add_text(luc_replay_reader *reader, luc_step_kind kind, luc_error *err)
{
    const char *text = luc_spelling_take_text(&reader->rest, err);
    if (text && !*text)
        return luc_error_set(err, LUC_ERR_CORRUPT, "the rest of the line is missing");
    luc_replay_step *step = text ? luc_reader_add(reader, kind, err) : NULL;
    if (step)
        step->name = step->text = text;
    return step != NULL;
}

static bool read_game(luc_replay_reader *reader, luc_error *err)
{
    return check_is_at_start(reader, err) && add_text(reader, LUC_STEP_GAME, err);
}

static bool read_mod(luc_replay_reader *reader, luc_error *err)
{
    return check_is_at_start(reader, err) && add_text(reader, LUC_STEP_MOD, err);
}

static bool read_exec(luc_replay_reader *reader, luc_error *err)
{
    return check_is_at_start(reader, err) && add_text(reader, LUC_STEP_EXEC, err);
}

static bool read_console(luc_replay_reader *reader, luc_error *err)
{
    return add_text(reader, LUC_STEP_CONSOLE, err);
}

static bool read_level(luc_replay_reader *reader, luc_error *err)
{
    luc_spelling_take_this(&reader->rest, "=");
    return add_text(reader, LUC_STEP_LEVEL, err);
}

static bool add_console_switch(luc_replay_reader *reader, luc_step_kind kind, luc_error *err)
{
    return luc_spelling_take_this(&reader->rest, "console")
               ? luc_reader_add(reader, kind, err) != NULL
               : luc_error_set(err, LUC_ERR_CORRUPT, "'console' is missing");
}

static bool read_open(luc_replay_reader *reader, luc_error *err)
{
    return add_console_switch(reader, LUC_STEP_OPEN_CONSOLE, err);
}

static bool read_close(luc_replay_reader *reader, luc_error *err)
{
    return add_console_switch(reader, LUC_STEP_CLOSE_CONSOLE, err);
}

/* NAME = VALUE, where each may be in quotes. */
static bool take_assignment(luc_replay_reader *reader, char **name, const char **value,
                            bool *is_quoted, luc_error *err)
{
    *name = NULL;
    if (luc_spelling_is_at_quote(reader->rest) &&
        !(*name = luc_spelling_take_text(&reader->rest, err)))
        return false;
    char *sign = strchr(reader->rest, '=');
    if (!sign) {
        luc_error_set(err, LUC_ERR_CORRUPT, "'=' is missing");
        return false;
    }
    *sign = '\0';
    if (!*name)
        *name = luc_spelling_trim(reader->rest);
    reader->rest = sign + 1;
    *is_quoted = luc_spelling_is_at_quote(reader->rest);
    *value = luc_spelling_take_text(&reader->rest, err);
    return *value && (**name || luc_error_set(err, LUC_ERR_CORRUPT, "the name is missing"));
}

static bool add_setting(luc_replay_reader *reader, luc_step_kind kind, luc_error *err)
{
    char *name = NULL;
    const char *value = NULL;
    bool is_quoted = false;
    if (!take_assignment(reader, &name, &value, &is_quoted, err) || !luc_rule_find(name, err))
        return false;
    if (!luc_replay_may_set(name)) {
        luc_error_set(err, LUC_ERR_UNSUPPORTED, "a replay cannot set %s", name);
        return luc_error_suggest(err, "it belongs after --set");
    }
    if (strcasecmp(name, "game.tick_rate") == 0 &&
        !luc_parse_integer(value, 1, LUC_MAX_TICK_RATE_HZ, &reader->tick_rate_hz, err))
        return false;
    luc_replay_step *step = luc_reader_add(reader, kind, err);
    if (!step)
        return false;
    step->name = name;
    step->text = value;
    return true;
}

static bool read_set(luc_replay_reader *reader, luc_error *err)
{
    return add_setting(reader, LUC_STEP_SET, err);
}

static bool read_override(luc_replay_reader *reader, luc_error *err)
{
    return check_is_at_start(reader, err) && add_setting(reader, LUC_STEP_OVERRIDE, err);
}

static bool read_store(luc_replay_reader *reader, luc_error *err)
{
    char *name = NULL;
    const char *value = NULL;
    bool is_quoted = false;
    if (!take_assignment(reader, &name, &value, &is_quoted, err))
        return false;
    const char *type = strpbrk(name, " \t") ? luc_spelling_take_word(&name)
                       : is_quoted          ? "text"
                                            : "";
    luc_datum datum;
    luc_replay_step *step = luc_level_parse_datum(type, value, &datum, err)
                                ? luc_reader_add(reader, LUC_STEP_STORE, err)
                                : NULL;
    if (!step)
        return false;
    step->name = luc_spelling_trim(name);
    step->text = value;
    step->type = type;
    return true;
}

static bool check_digits(const char *digits, luc_error *err)
{
    for (; *digits; digits++) {
        if (luc_base32_value(*digits) < 0) {
            luc_error_set(err, LUC_ERR_CORRUPT, "the line is damaged at '%.8s'", digits);
            return luc_error_suggest(err, "only --record writes such lines; record it again");
        }
    }
    return true;
}

static luc_replay_save *find_or_add_save(luc_replay *replay, char *name, luc_error *err)
{
    for (char *letter = name; *letter; letter++)
        *letter = (char)luc_fold_ascii(*letter);
    for (size_t index = replay->save_count; index > 0; index--) {
        if (strcmp(replay->saves[index - 1].name, name) != 0)
            continue;
        if (index == replay->save_count)
            return &replay->saves[index - 1];
        luc_error_set(err, LUC_ERR_CORRUPT, "another save comes between the lines of '%.40s'",
                      name);
        return NULL;
    }
    if (replay->save_count == MOST_SAVES) {
        luc_error_set(err, LUC_ERR_LIMIT, "a replay has at most %d saves", MOST_SAVES);
        return NULL;
    }
    luc_replay_save *saves = luc_grow(replay->ctx, replay->saves, &replay->save_capacity,
                                      replay->save_count + 1, sizeof *saves, err);
    if (!saves)
        return NULL;
    replay->saves = saves;
    saves[replay->save_count] = (luc_replay_save){name};
    return &saves[replay->save_count++];
}

/* Each line adds whole bytes to its slot. */
static bool read_save(luc_replay_reader *reader, luc_error *err)
{
    char *name = luc_spelling_is_at_quote(reader->rest) ? luc_spelling_take_text(&reader->rest, err)
                                                        : luc_spelling_take_word(&reader->rest);
    const char *digits = name ? luc_spelling_take_word(&reader->rest) : NULL;
    luc_replay_save *save =
        name && check_digits(digits, err) ? find_or_add_save(reader->replay, name, err) : NULL;
    uint8_t *bytes = save ? luc_grow(reader->replay->ctx, save->bytes, &save->capacity,
                                     save->size_bytes + strlen(digits) + 1, 1, err)
                          : NULL;
    if (!bytes)
        return false;
    save->bytes = bytes;
    for (uint32_t bits = 0, bit_count = 0; *digits; digits++) {
        bits = (bits & 0xFF) << LUC_BASE32_BITS | (uint32_t)luc_base32_value(*digits);
        bit_count += LUC_BASE32_BITS;
        if (bit_count >= 8) {
            bit_count -= 8;
            bytes[save->size_bytes++] = (uint8_t)(bits >> bit_count);
        }
    }
    return true;
}

static bool read_check(luc_replay_reader *reader, luc_error *err)
{
    luc_replay *replay = reader->replay;
    const char *digits = luc_spelling_take_word(&reader->rest);
    const size_t count = strlen(digits) / LUC_CHECK_DIGITS;
    if (!check_digits(digits, err))
        return false;
    if (count == 0 || strlen(digits) % LUC_CHECK_DIGITS != 0) {
        luc_error_set(err, LUC_ERR_CORRUPT, "the line is damaged: it needs %d digits for each tick",
                      LUC_CHECK_DIGITS);
        return luc_error_suggest(err, "to play without checks, delete all the check lines");
    }
    uint32_t *checks = luc_grow(replay->ctx, replay->checks, &replay->check_capacity,
                                replay->check_count + count, sizeof *checks, err);
    if (!checks)
        return false;
    replay->checks = checks;
    while (*digits) {
        uint32_t check = 0;
        for (size_t place = 0; place < LUC_CHECK_DIGITS; place++)
            check = check << LUC_BASE32_BITS | (uint32_t)luc_base32_value(*digits++);
        checks[replay->check_count++] = check;
    }
    return true;
}

const luc_line_kind luc_setup_lines[] = {
    {"check", read_check, "check 0a1b2c3d"},
    {"lucero", read_version, "lucero replay 1"},
    {"end", read_end, "end"},
    {"seed", read_seed, "seed 12345"},
    {"game", read_game, "game moon-miner"},
    {"mod", read_mod, "mod winter.pak"},
    {"set", read_set, "set options.lives = 5", LUC_LINE_WITH_VALUE},
    {"override", read_override, "override options.lives = 5", LUC_LINE_WITH_VALUE},
    {"level", read_level, "level forest"},
    {"store", read_store, "store gold = 3", LUC_LINE_WITH_VALUE},
    {"save", read_save, "save \"slot\" 0a1b2c3d"},
    {"exec", read_exec, "exec coins = 5", LUC_LINE_AS_WRITTEN},
    {"console", read_console, "console coins = 5", LUC_LINE_AS_WRITTEN},
    {"open", read_open, "open console"},
    {"close", read_close, "close console"},
    {NULL},
};
