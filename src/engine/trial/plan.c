#include "engine/trial/plan.h"

#include <string.h>

#include "base/context.h"
#include "base/path.h"
#include "config/settings.h"
#include "config/values.h"
#include "engine/replay/spelling.h"
#include "vfs/name.h"

enum {
    LONGEST_NAME_BYTES = 100,
    MOST_CHECKS = 10000,
    SCRIPT_WORD = LUC_CHECK_QUITS + 1
};

const char *const luc_test_line_words[] = {
    [LUC_CHECK_FRAME] = "frame", [LUC_CHECK_SOUND] = "sound", [LUC_CHECK_ASSERT] = "assert",
    [LUC_CHECK_QUITS] = "quits", [SCRIPT_WORD] = "script",    NULL,
};

static const char *const examples[] = {
    [LUC_CHECK_FRAME] = "frame shop, or: frame score at 8, 8 size 200x16 tolerance 8",
    [LUC_CHECK_SOUND] = "sound, and --update adds its hash",
    [LUC_CHECK_ASSERT] = "assert lives = 3",
    [LUC_CHECK_QUITS] = "quits, or with a status: quits 3",
    [SCRIPT_WORD] = "script rules.bas",
};

typedef struct reading {
    luc_plan *plan;
    const char *path;
} reading;

static bool is_name_byte(char byte)
{
    return (byte & 0x80) || ((byte | 0x20) >= 'a' && (byte | 0x20) <= 'z') ||
           (byte >= '0' && byte <= '9') || byte == '-' || byte == '_';
}

bool luc_plan_check_name(const char *name, bool is_test, luc_error *err)
{
    const char *next = name;
    while (is_name_byte(*next) || (is_test && *next == '/' && next > name && is_name_byte(next[1])))
        next++;
    if (*name && !*next && next - name <= LONGEST_NAME_BYTES)
        return true;
    return luc_error_set(err, LUC_ERR_ARGUMENT,
                         "'%.40s' will not do for a name, which has up to %d letters, digits, - "
                         "and _",
                         name, LONGEST_NAME_BYTES);
}

static bool take_number(char **rest, int32_t most, int32_t *number, luc_error *err)
{
    const char *word = luc_spelling_take_word(rest);
    int64_t wide = 0;
    const bool is_read = *word ? luc_parse_integer(word, 0, most, &wide, err)
                               : luc_error_set(err, LUC_ERR_CORRUPT, "a number is missing");
    *number = (int32_t)wide;
    return is_read;
}

static bool take_area(char **rest, luc_rect *area, luc_error *err)
{
    luc_size size;
    if (!take_number(rest, LUC_MAX_FRAME_SIDE, &area->x, err) ||
        !take_number(rest, LUC_MAX_FRAME_SIDE, &area->y, err))
        return false;
    if (!luc_spelling_take_this(rest, "size"))
        return luc_error_set(err, LUC_ERR_CORRUPT, "the rectangle's size is missing");
    if (!luc_parse_size(luc_spelling_take_word(rest), LUC_MAX_FRAME_SIDE, &size, err))
        return false;
    area->width = size.width;
    area->height = size.height;
    return true;
}

static bool read_frame(const luc_plan *plan, luc_check *check, char **rest, luc_error *err)
{
    check->text = luc_spelling_take_word(rest);
    if (!*check->text)
        return luc_error_set(err, LUC_ERR_CORRUPT, "the frame needs a name");
    for (const luc_check *other = plan->checks; other < check; other++) {
        if (other->kind == LUC_CHECK_FRAME && luc_name_compare(other->text, check->text) == 0)
            return luc_error_set(err, LUC_ERR_CORRUPT, "line %d has a frame called '%s' too",
                                 (int)other->line, other->text) ||
                   luc_error_suggest(err, "give each frame a name of its own");
    }
    for (bool is_well = luc_plan_check_name(check->text, false, err); is_well;) {
        if (luc_spelling_take_this(rest, "at"))
            is_well = take_area(rest, &check->area, err);
        else if (luc_spelling_take_this(rest, "tolerance"))
            is_well = take_number(rest, UINT8_MAX - 1, &check->tolerance, err);
        else
            return true;
    }
    return false;
}

static bool read_sound(luc_check *check, char **rest, luc_error *err)
{
    check->text = luc_spelling_take_word(rest);
    const size_t digit_count = strspn(check->text, "0123456789abcdefABCDEF");
    return (!check->text[digit_count] && (!digit_count || digit_count == LUC_SOUND_HASH_DIGITS)) ||
           luc_error_set(err, LUC_ERR_CORRUPT, "'%.40s' is not a hash of %d hexadecimal digits",
                         check->text, LUC_SOUND_HASH_DIGITS);
}

/* BASIC's strings have no backslashes, and its comments need no blank before them. */
static bool read_assert(luc_check *check, char **rest, luc_error *err)
{
    char *end = *rest;
    for (bool is_quoted = false; *end; end++) {
        is_quoted ^= *end == '"';
        if (!is_quoted && (strchr("'#;", *end) || strncmp(end, "//", 2) == 0))
            break;
    }
    *end = '\0';
    check->text = luc_spelling_trim(*rest);
    *rest = end;
    return *check->text || luc_error_set(err, LUC_ERR_CORRUPT, "the expression is missing");
}

static bool read_script(const reading *from, int32_t line, char **rest, luc_error *err)
{
    luc_plan *plan = from->plan;
    if (plan->script_path)
        return luc_error_set(err, LUC_ERR_CORRUPT, "a test has only one script") ||
               luc_error_suggest(err, "that script can Include others");
    const char *name = luc_spelling_take_text(rest, err);
    if (name && !*name)
        return luc_error_set(err, LUC_ERR_CORRUPT, "the script's name is missing");
    plan->script_line = line;
    plan->script_path = name ? luc_path_beside(plan->ctx, from->path, name, err) : NULL;
    return plan->script_path != NULL;
}

static bool read_check(luc_plan *plan, const luc_replay_line *line, char **rest, luc_error *err)
{
    if (plan->check_count == MOST_CHECKS)
        return luc_error_set(err, LUC_ERR_LIMIT, "a test has at most %d checks", MOST_CHECKS);
    luc_check *checks = luc_grow(plan->ctx, plan->checks, &plan->check_capacity,
                                 plan->check_count + 1, sizeof *checks, err);
    if (!checks)
        return false;
    plan->checks = checks;
    luc_check *check = &checks[plan->check_count++];
    *check = (luc_check){(luc_check_kind)line->word, line->line, line->tick, ""};
    switch (check->kind) {
    case LUC_CHECK_FRAME:
        return read_frame(plan, check, rest, err);
    case LUC_CHECK_SOUND:
        return read_sound(check, rest, err);
    case LUC_CHECK_ASSERT:
        return read_assert(check, rest, err);
    default:
        return luc_spelling_is_at_end(*rest) || take_number(rest, UINT8_MAX, &check->status, err);
    }
}

static bool read_line(void *user, const luc_replay_line *line, luc_error *err)
{
    const reading *from = user;
    char *rest = line->rest;
    if (line->word != LUC_CHECK_ASSERT)
        luc_spelling_drop_comment(rest, false);
    bool is_read = line->word == SCRIPT_WORD ? read_script(from, line->line, &rest, err)
                                             : read_check(from->plan, line, &rest, err);
    if (is_read && !luc_spelling_is_at_end(rest))
        is_read =
            luc_error_set(err, LUC_ERR_CORRUPT, "did not expect '%.40s'", luc_spelling_trim(rest));
    if (!is_read && err && !err->remedy[0] && err->code != LUC_ERR_MEMORY)
        luc_error_suggest(err, "write it like: %s", examples[line->word]);
    return is_read;
}

bool luc_plan_read(luc_plan *plan, luc_context *ctx, const char *path, const luc_file *file,
                   luc_error *err)
{
    *plan = (luc_plan){.ctx = ctx};
    reading from = {plan, path};
    plan->replay = luc_replay_read(
        ctx, path, file, &(luc_replay_extension){luc_test_line_words, read_line, &from}, err);
    if (!plan->replay)
        return false;
    /* A recording's own checks break at any change to the game, and --update cannot mend them. */
    plan->replay->check_count = 0;
    return !plan->replay->cut_line ||
           luc_error_set(err, LUC_ERR_CORRUPT, "%s:%d: the file ends in the middle of this line",
                         path, (int)plan->replay->cut_line);
}

void luc_plan_free(luc_plan *plan)
{
    luc_replay_destroy(plan->replay);
    if (plan->ctx) {
        luc_free(plan->ctx, plan->checks);
        luc_free(plan->ctx, plan->script_path);
    }
}
