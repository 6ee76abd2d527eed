/* The lines of a replay that say what the player does. */
#include <stdio.h>
#include <string.h>
#include <strings.h>

#include <lucero/driver.h>

#include "base/utf8.h"
#include "engine/replay/reader.h"
#include "input/typing.h"

enum {
    MOST_NAMES = LUC_KEY_COUNT,
    MOST_PRESSES = 1000
};

typedef struct name_list {
    struct {
        const char *name;
        bool is_key;
    } items[MOST_NAMES];
    size_t count;
    bool ends_in_for;
} name_list;

static bool is_at_count_of_times(const luc_replay_reader *reader, const name_list *names)
{
    return names->count > 0 && luc_spelling_is_at_number(reader->rest) &&
           strcasestr(reader->rest, " time");
}

static bool refuse_gap(luc_replay_reader *reader, const char *before, luc_error *err)
{
    const char *after = luc_spelling_take_word(&reader->rest);
    luc_error_set(err, LUC_ERR_CORRUPT, "'for' or 'and' is missing before '%.40s'", after);
    char joined[96];
    snprintf(joined, sizeof joined, "%.40s_%.40s", before, after);
    if (luc_key_find(joined, NULL))
        luc_error_suggest(err, "the one key is written %s", joined);
    return false;
}

/* `right and key a`, up to the end of the line, a `for` or a count of times. */
static bool take_names(luc_replay_reader *reader, name_list *names, luc_error *err)
{
    bool has_comma = false;
    while (!luc_spelling_is_at_end(reader->rest) && !is_at_count_of_times(reader, names)) {
        names->ends_in_for = luc_spelling_take_this(&reader->rest, "for");
        if (names->ends_in_for)
            break;
        /* Else "hold right 4" and "hold left shift" would each pass for two keys. */
        const bool is_joined = names->count == 0 || luc_spelling_take_this(&reader->rest, "and") ||
                               luc_spelling_take_this(&reader->rest, "+") || has_comma;
        if (!is_joined)
            return refuse_gap(reader, names->items[names->count - 1].name, err);
        const bool is_key = luc_spelling_take_this(&reader->rest, "key");
        has_comma = luc_spelling_has_comma_after_word(reader->rest);
        const char *name = luc_spelling_take_word(&reader->rest);
        if (!*name)
            return luc_error_set(err, LUC_ERR_CORRUPT, "the last name is missing");
        if (is_key && !luc_key_find(name, err))
            return false;
        if (names->count == MOST_NAMES)
            return luc_error_set(err, LUC_ERR_LIMIT, "a line has at most %d names", MOST_NAMES);
        names->items[names->count].name = name;
        names->items[names->count++].is_key = is_key;
    }
    if (names->count == 0)
        luc_error_set(err, LUC_ERR_CORRUPT, "an action or a key is missing");
    return names->count > 0;
}

static bool add_names(luc_replay_reader *reader, luc_step_kind kind, const name_list *names,
                      int64_t until_tick, luc_error *err)
{
    for (size_t index = 0; index < names->count; index++) {
        luc_replay_step *step = luc_reader_add(reader, kind, err);
        if (!step)
            return false;
        step->name = names->items[index].name;
        step->is_key = names->items[index].is_key;
        step->until_tick = until_tick;
    }
    return true;
}

static bool take_ticks(luc_replay_reader *reader, int64_t *ticks, luc_error *err)
{
    if (!luc_reader_take_number(reader, 0, INT32_MAX, ticks, err))
        return false;
    const char *unit = luc_spelling_take_word(&reader->rest);
    if (!*unit || strcasecmp(unit, "ticks") == 0 || strcasecmp(unit, "tick") == 0 ||
        strcasecmp(unit, "frames") == 0 || strcasecmp(unit, "frame") == 0)
        return true;
    luc_error_set(err, LUC_ERR_CORRUPT, "a replay counts time in ticks, not in '%.40s'", unit);
    return luc_error_suggest(err, "a second has 60 ticks, unless the game sets game.tick_rate");
}

static bool read_wait(luc_replay_reader *reader, luc_error *err)
{
    int64_t ticks = 1;
    luc_spelling_take_this(&reader->rest, "for");
    return (luc_spelling_is_at_end(reader->rest) || take_ticks(reader, &ticks, err)) &&
           luc_reader_pass(reader, ticks, err);
}

static bool read_hold(luc_replay_reader *reader, luc_error *err)
{
    name_list names = {.count = 0};
    int64_t ticks = 0;
    if (!take_names(reader, &names, err) || (names.ends_in_for && !take_ticks(reader, &ticks, err)))
        return false;
    return add_names(reader, LUC_STEP_HOLD, &names,
                     names.ends_in_for ? reader->tick + ticks : LUC_REPLAY_FOREVER, err) &&
           luc_reader_pass(reader, ticks, err);
}

static bool read_release(luc_replay_reader *reader, luc_error *err)
{
    name_list names = {.count = 0};
    return take_names(reader, &names, err) &&
           (!names.ends_in_for || luc_error_set(err, LUC_ERR_CORRUPT, "did not expect 'for'")) &&
           add_names(reader, LUC_STEP_RELEASE, &names, 0, err);
}

/* Whether the line before held one of these up to now, so that it has had no tick to come up in. */
static bool was_just_held(const luc_replay_reader *reader, const name_list *names)
{
    const luc_replay_step *steps = reader->replay->steps;
    const size_t count = reader->replay->step_count;
    for (size_t index = count; index > 0 && steps[index - 1].line == steps[count - 1].line;
         index--) {
        const luc_replay_step *step = &steps[index - 1];
        if (step->kind != LUC_STEP_HOLD || step->until_tick != reader->tick)
            return false;
        for (size_t other = 0; other < names->count; other++) {
            if (strcasecmp(step->name, names->items[other].name) == 0)
                return true;
        }
    }
    return false;
}

/* A tick down and a tick up. */
static bool add_press(luc_replay_reader *reader, const name_list *names, luc_error *err)
{
    return luc_reader_pass(reader, was_just_held(reader, names), err) &&
           add_names(reader, LUC_STEP_HOLD, names, reader->tick + 1, err) &&
           luc_reader_pass(reader, 2, err);
}

static bool read_press(luc_replay_reader *reader, luc_error *err)
{
    name_list names = {.count = 0};
    int64_t count = 1;
    if (!take_names(reader, &names, err))
        return false;
    if (names.ends_in_for) {
        luc_error_set(err, LUC_ERR_CORRUPT, "a press lasts for one tick");
        return luc_error_suggest(err, "for longer, write: hold %.40s for 10", names.items[0].name);
    }
    if (!luc_spelling_is_at_end(reader->rest) &&
        !luc_reader_take_number(reader, 1, MOST_PRESSES, &count, err))
        return false;
    if (!luc_spelling_take_this(&reader->rest, "times"))
        luc_spelling_take_this(&reader->rest, "time");
    for (; count > 0; count--) {
        if (!add_press(reader, &names, err))
            return false;
    }
    return true;
}

static bool add_point(luc_replay_reader *reader, luc_step_kind kind, luc_error *err)
{
    int64_t x = 0, y = 0;
    if (!luc_reader_take_number(reader, INT32_MIN, INT32_MAX, &x, err) ||
        !luc_reader_take_number(reader, INT32_MIN, INT32_MAX, &y, err))
        return false;
    luc_replay_step *step = luc_reader_add(reader, kind, err);
    if (step)
        step->point = (luc_point){(int32_t)x, (int32_t)y};
    return step != NULL;
}

static bool read_point(luc_replay_reader *reader, luc_error *err)
{
    luc_spelling_take_this(&reader->rest, "at");
    return add_point(reader, LUC_STEP_POINT, err);
}

static bool read_click(luc_replay_reader *reader, luc_error *err)
{
    name_list button = {{{"mouse_left", true}}, 1};
    if (luc_spelling_take_this(&reader->rest, "right"))
        button.items[0].name = "mouse_right";
    else if (luc_spelling_take_this(&reader->rest, "middle"))
        button.items[0].name = "mouse_middle";
    else
        luc_spelling_take_this(&reader->rest, "left");
    return (luc_spelling_is_at_end(reader->rest) || read_point(reader, err)) &&
           add_press(reader, &button, err);
}

static bool read_wheel(luc_replay_reader *reader, luc_error *err)
{
    return add_point(reader, LUC_STEP_WHEEL, err) && luc_reader_pass(reader, 1, err);
}

static bool check_typed(const char *text, luc_error *err)
{
    if (strlen(text) >= LUC_TICK_TEXT_BYTES) {
        luc_error_set(err, LUC_ERR_LIMIT, "a line types at most %d bytes", LUC_TICK_TEXT_BYTES - 1);
        return luc_error_suggest(err, "spread the text over several lines");
    }
    if (!luc_check_utf8(text, err))
        return false;
    while (*text) {
        if (luc_is_control_character(luc_utf8_next(&text))) {
            luc_error_set(err, LUC_ERR_CORRUPT, "a control character cannot be typed");
            return luc_error_suggest(err, "press its key, as in: press enter");
        }
    }
    return true;
}

static bool read_type(luc_replay_reader *reader, luc_error *err)
{
    if (!luc_spelling_is_at_quote(reader->rest))
        return luc_error_set(err, LUC_ERR_CORRUPT, "the text needs straight double quotes");
    const char *text = luc_spelling_take_text(&reader->rest, err);
    luc_replay_step *step =
        text && check_typed(text, err) ? luc_reader_add(reader, LUC_STEP_TYPE, err) : NULL;
    if (step)
        step->text = text;
    return step && luc_reader_pass(reader, 1, err);
}

static bool read_stroke(luc_replay_reader *reader, luc_error *err)
{
    luc_replay_step *step = luc_reader_add(reader, LUC_STEP_STROKE, err);
    if (!step || luc_spelling_take_this(&reader->rest, "none"))
        return step != NULL;
    step->stroke.ctrl = luc_spelling_take_this(&reader->rest, "ctrl");
    step->stroke.shift = luc_spelling_take_this(&reader->rest, "shift");
    step->stroke.key = luc_key_find(luc_spelling_take_word(&reader->rest), err);
    return step->stroke.key != LUC_KEY_NONE;
}

static bool read_tilt(luc_replay_reader *reader, luc_error *err)
{
    luc_replay_step *step = luc_reader_add(reader, LUC_STEP_TILT, err);
    if (!step)
        return false;
    step->is_key = luc_spelling_take_this(&reader->rest, "key");
    step->name = luc_spelling_take_word(&reader->rest);
    if (!luc_spelling_take_strength(&reader->rest, &step->tilt.strength, err))
        return false;
    step->tilt.grip = luc_spelling_take_this(&reader->rest, "held")    ? LUC_TILT_HELD
                      : luc_spelling_take_this(&reader->rest, "loose") ? LUC_TILT_LOOSE
                                                                       : LUC_TILT_BY_STRENGTH;
    return true;
}

static bool read_pads(luc_replay_reader *reader, luc_error *err)
{
    int64_t count = 0;
    luc_replay_step *step = luc_reader_take_number(reader, 0, LUC_MAX_PADS, &count, err)
                                ? luc_reader_add(reader, LUC_STEP_PADS, err)
                                : NULL;
    if (!step)
        return false;
    step->plugged_pads = luc_first_players((int32_t)count);
    if (count == 0 || !luc_spelling_take_this(&reader->rest, "without"))
        return true;
    do {
        int64_t player = 0;
        luc_spelling_take_this(&reader->rest, "and");
        if (!luc_reader_take_number(reader, 1, count, &player, err))
            return false;
        step->plugged_pads &= (uint8_t) ~(1U << (player - 1));
    } while (!luc_spelling_is_at_end(reader->rest));
    return true;
}

const luc_line_kind luc_input_lines[] = {
    {"hold", read_hold, "hold right and a for 40 ticks"},
    {"wait", read_wait, "wait 30"},
    {"press", read_press, "press a"},
    {"release", read_release, "release right"},
    {"point", read_point, "point 100, 200"},
    {"click", read_click, "click 100, 200"},
    {"wheel", read_wheel, "wheel 0, -1"},
    {"type", read_type, "type \"Ana\""},
    {"stroke", read_stroke, "stroke ctrl left"},
    {"tilt", read_tilt, "tilt left 0.5"},
    {"pads", read_pads, "pads 1"},
    {NULL},
};
