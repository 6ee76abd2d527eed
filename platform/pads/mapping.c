#include "pads/mapping.h"

#include "base/letter_case.h"
#include "base/numbers.h"
#include "base/printable.h"
#include "base/suggestion.h"

#include <ctype.h>
#include <stdio.h>
#include <stdlib.h>
#include <string.h>

#define BLANKS " \t"
#define LINE_END "\r\n"
#define PLATFORM "Linux"
#define EXAMPLE "a line is such as 03000000790000001100000010010000,My pad,a:b2,dpup:h0.1,leftx:a0,"

static const struct target {
    const char *name;
    luc_key key;
} targets[] = {
    {"a", LUC_KEY_PAD_A},
    {"b", LUC_KEY_PAD_B},
    {"x", LUC_KEY_PAD_X},
    {"y", LUC_KEY_PAD_Y},
    {"back", LUC_KEY_PAD_SELECT},
    {"guide", LUC_KEY_PAD_HOME},
    {"start", LUC_KEY_PAD_START},
    {"leftstick", LUC_KEY_PAD_LEFT_STICK_CLICK},
    {"rightstick", LUC_KEY_PAD_RIGHT_STICK_CLICK},
    {"leftshoulder", LUC_KEY_PAD_LEFT_SHOULDER},
    {"rightshoulder", LUC_KEY_PAD_RIGHT_SHOULDER},
    {"dpup", LUC_KEY_PAD_UP},
    {"dpdown", LUC_KEY_PAD_DOWN},
    {"dpleft", LUC_KEY_PAD_LEFT},
    {"dpright", LUC_KEY_PAD_RIGHT},
    {"leftx", LUC_KEY_PAD_LEFT_STICK_RIGHT},
    {"lefty", LUC_KEY_PAD_LEFT_STICK_DOWN},
    {"rightx", LUC_KEY_PAD_RIGHT_STICK_RIGHT},
    {"righty", LUC_KEY_PAD_RIGHT_STICK_DOWN},
    {"lefttrigger", LUC_KEY_PAD_LEFT_TRIGGER},
    {"righttrigger", LUC_KEY_PAD_RIGHT_TRIGGER},
};

/* What lies between two commas, without the blanks round it and round its first colon. */
typedef struct field {
    char name[32], value[96];
    bool has_colon;
} field;

static void copy_trimmed(char *to, size_t capacity, const char *start, const char *end)
{
    start += strspn(start, BLANKS);
    while (end > start && strchr(BLANKS, end[-1]))
        end--;
    const size_t size_bytes = end > start ? luc_min_size((size_t)(end - start), capacity - 1) : 0;
    memcpy(to, start, size_bytes);
    to[size_bytes] = '\0';
}

/* `*rest` is at a comma if there is another field. A comment may follow the last. */
static bool take_field(const char **rest, field *taken)
{
    if (**rest != ',')
        return false;
    const char *const start = *rest + 1;
    const char *const colon = start + strcspn(start, ":,#" LINE_END);
    *rest = start + strcspn(start, ",#" LINE_END);
    taken->has_colon = colon < *rest;
    copy_trimmed(taken->name, sizeof taken->name, start, colon);
    copy_trimmed(taken->value, sizeof taken->value, colon + taken->has_colon, *rest);
    return true;
}

static int8_t take_half(const char **text)
{
    const int8_t half = (int8_t)((**text == '+') - (**text == '-'));
    *text += half != 0;
    return half;
}

static bool take_number(const char **text, unsigned long most, uint16_t *number)
{
    char *end = NULL;
    const unsigned long value = strtoul(*text, &end, 10);
    const bool is_number = isdigit((unsigned char)**text) && value <= most;
    *number = (uint16_t)value;
    *text = end;
    return is_number;
}

static bool read_control(luc_pad_control *control, const char *text)
{
    *control = (luc_pad_control){.half = take_half(&text)};
    const int letter = (int)luc_fold_ascii(*text++);
    if (!letter || !strchr("abh", letter) || !take_number(&text, UINT16_MAX, &control->number))
        return false;
    control->kind = (luc_control_kind)letter;
    if (control->kind == LUC_CONTROL_AXIS) {
        control->is_inverted = *text == '~';
        return !text[control->is_inverted];
    }
    uint16_t directions = 0;
    if (control->kind == LUC_CONTROL_HAT &&
        (*text++ != '.' || !take_number(&text, 15, &directions)))
        return false;
    control->hat_directions = (uint8_t)directions;
    return !*text && !control->half;
}

static luc_key find_target(const char *name, luc_error *err)
{
    luc_suggestion suggestion = {.wanted = name};
    for (size_t i = 0; i < LUC_COUNT_OF(targets); i++)
        if (luc_texts_are_alike(name, targets[i].name))
            return targets[i].key;
    for (size_t i = 0; i < LUC_COUNT_OF(targets); i++)
        luc_suggestion_consider(&suggestion, targets[i].name);
    luc_error_set(err, LUC_ERR_CORRUPT, "a pad has no control called '%s'%s", name,
                  luc_texts_are_alike(name, "select") ? "; did you mean 'back'?"
                                                      : luc_suggestion_text(&suggestion));
    return LUC_KEY_NONE;
}

static bool add_binding(luc_pad_mapping *mapping, const field *given, luc_error *err)
{
    const char *name = given->name;
    luc_pad_binding binding = {.half = take_half(&name)};
    binding.key = find_target(name, err);
    if (!binding.key || !given->value[0])
        return binding.key != LUC_KEY_NONE;
    if (!read_control(&binding.control, given->value))
        return luc_error_set(
            err, LUC_ERR_CORRUPT,
            "'%s' is given '%s', which is not a button such as b0, an axis such as "
            "a1, -a1 or a1~, or a hat such as h0.4",
            given->name, given->value);
    if (mapping->binding_count == LUC_MAX_BINDINGS)
        return luc_error_set(err, LUC_ERR_LIMIT, "a mapping has at most %d controls",
                             LUC_MAX_BINDINGS);
    mapping->bindings[mapping->binding_count++] = binding;
    return true;
}

static bool read_crc(luc_pad_mapping *mapping, const char *digits, luc_error *err)
{
    char *end = NULL;
    const unsigned long crc = strtoul(digits, &end, 16);
    if (*end || crc > UINT16_MAX)
        return luc_error_set(err, LUC_ERR_CORRUPT, "the crc '%s' is not four hexadecimal digits",
                             digits);
    mapping->guid.words[LUC_GUID_CRC_WORD] = (uint16_t)crc;
    return true;
}

static bool read_field(luc_pad_mapping *mapping, const field *given, luc_error *err)
{
    /* Conditions, and controls that the engine has no keys for. Some end in a number. */
    static const char *const unused[] = {"platform", "hint", "sdk",    "type",
                                         "face",     "misc", "paddle", "touchpad"};
    if (!given->has_colon)
        return !given->name[0] ||
               luc_error_set(err, LUC_ERR_CORRUPT, "'%s' has no colon, as a:b0 has", given->name);
    for (size_t i = 0; i < LUC_COUNT_OF(unused); i++)
        if (luc_skip_alike(given->name, unused[i]))
            return true;
    return luc_texts_are_alike(given->name, "crc") ? read_crc(mapping, given->value, err)
                                                   : add_binding(mapping, given, err);
}

/* "NAME:=1" asks for a hint of SDL's, which is on unless it is set, and "!NAME:=1" for the
 * opposite. The engine sets one: buttons go by their place, and not by their labels. */
static bool hint_holds(const char *condition)
{
    const bool is_negated = *condition == '!';
    const char *const usual = strstr(condition, ":=");
    const bool is_on =
        !luc_skip_alike(condition + is_negated, "SDL_GAMECONTROLLER_USE_BUTTON_LABELS") && usual &&
        usual[strlen(":=")] != '0';
    return is_on != is_negated;
}

static luc_mapping_verdict check_conditions(const char *fields, luc_error *err)
{
    for (field given; take_field(&fields, &given);) {
        if (luc_texts_are_alike(given.name, "hint") && !hint_holds(given.value))
            return LUC_MAPPING_NONE;
        if (!luc_texts_are_alike(given.name, "platform") ||
            luc_texts_are_alike(given.value, PLATFORM))
            continue;
        luc_suggestion suggestion = {.wanted = given.value};
        luc_suggestion_consider(&suggestion, PLATFORM);
        if (!suggestion.best)
            return LUC_MAPPING_FOREIGN;
        luc_error_set(err, LUC_ERR_CORRUPT, "there is no platform '%s'%s", given.value,
                      luc_suggestion_text(&suggestion));
        return LUC_MAPPING_BROKEN;
    }
    return LUC_MAPPING_SOUND;
}

/* Leaves `*line` after the name. */
static bool read_heading(luc_pad_mapping *mapping, const char **line, luc_error *err)
{
    const char *rest = *line + luc_pad_guid_read(&mapping->guid, *line);
    if (rest == *line)
        return luc_error_set(err, LUC_ERR_CORRUPT, "'%.*s' is not a GUID of 32 hexadecimal digits",
                             (int)luc_min_size(strcspn(rest, "," LINE_END), 40), rest);
    rest += strspn(rest, BLANKS);
    if (*rest != ',')
        return luc_error_set(err, LUC_ERR_CORRUPT, "a comma must follow the GUID");
    const char *const name = rest + 1;
    *line = name + strcspn(name, "," LINE_END);
    luc_pad_mapping_set_name(mapping, name, (size_t)(*line - name));

    field first;
    luc_pad_control control;
    if (take_field(&rest, &first) && read_control(&control, first.value))
        return luc_error_set(err, LUC_ERR_CORRUPT, "the pad's name is missing after the GUID");
    return true;
}

static luc_mapping_verdict read_fields(luc_pad_mapping *mapping, const char *fields, luc_error *err)
{
    bool is_sound = true;
    for (field given; take_field(&fields, &given);)
        is_sound &= read_field(mapping, &given, is_sound ? err : NULL);
    if (mapping->binding_count > 0)
        return is_sound ? LUC_MAPPING_SOUND : LUC_MAPPING_FLAWED;
    if (is_sound)
        luc_error_set(err, LUC_ERR_CORRUPT, "no control follows the pad's name");
    return LUC_MAPPING_BROKEN;
}

luc_mapping_verdict luc_pad_mapping_read(luc_pad_mapping *mapping, const char *line, luc_error *err)
{
    line += strspn(line, BLANKS);
    /* Those two stand for drivers of SDL's own. */
    if (strchr("#" LINE_END, *line) || luc_skip_alike(line, "xinput,") ||
        luc_skip_alike(line, "hidapi,"))
        return LUC_MAPPING_NONE;
    luc_mapping_verdict verdict = check_conditions(line + strcspn(line, "," LINE_END), err);
    if (verdict != LUC_MAPPING_SOUND)
        return verdict;
    mapping->binding_count = 0;
    verdict =
        read_heading(mapping, &line, err) ? read_fields(mapping, line, err) : LUC_MAPPING_BROKEN;
    if (verdict == LUC_MAPPING_BROKEN)
        luc_error_suggest(err, EXAMPLE);
    return verdict;
}

void luc_pad_mapping_set_name(luc_pad_mapping *mapping, const char *name, size_t size_bytes)
{
    char trimmed[2 * sizeof mapping->name];
    copy_trimmed(trimmed, sizeof trimmed, name, name + size_bytes);
    luc_printable_line(mapping->name, sizeof mapping->name, &(const char *){trimmed});
    for (char *comma; (comma = strchr(mapping->name, ','));)
        *comma = ' ';
}

static const char *sign_of(int8_t half)
{
    return half > 0 ? "+" : half < 0 ? "-" : "";
}

static char *write_binding(char *next, const char *end, const luc_pad_binding *binding)
{
    const luc_pad_control *const control = &binding->control;
    const struct target *target = targets;
    while (target->key != binding->key)
        target++;
    next +=
        snprintf(next, (size_t)(end - next), "%s%s:%s%c%u", sign_of(binding->half), target->name,
                 sign_of(control->half), (char)control->kind, (unsigned)control->number);
    if (control->kind == LUC_CONTROL_HAT)
        next += snprintf(next, (size_t)(end - next), ".%u", (unsigned)control->hat_directions);
    return stpcpy(next, control->is_inverted ? "~," : ",");
}

luc_pad_mapping_text luc_pad_mapping_format(const luc_pad_mapping *mapping)
{
    luc_pad_mapping_text out;
    char *next = out.text;
    const char *const end = out.text + sizeof out.text;
    luc_pad_guid guid = mapping->guid;
    const unsigned crc = guid.words[LUC_GUID_CRC_WORD];
    guid.words[LUC_GUID_CRC_WORD] = 0;
    next +=
        snprintf(next, sizeof out.text, "%s,%s,", luc_pad_guid_format(&guid).text, mapping->name);
    if (crc)
        next += snprintf(next, (size_t)(end - next), "crc:%04x,", crc);
    for (size_t i = 0; i < mapping->binding_count; i++)
        next = write_binding(next, end, &mapping->bindings[i]);
    stpcpy(next, "platform:" PLATFORM ",");
    return out;
}

bool luc_pad_mapping_find(luc_pad_mapping *mapping, const char *lines, const luc_pad_model *model,
                          luc_guid_fit worst)
{
    bool is_found = false;
    for (const char *line = lines; line && *line;
         line += strcspn(line, "\n"), line += *line != '\0') {
        luc_pad_mapping candidate;
        /* The first test is the cheap one, and a crc further on may still change the fit. */
        if (!luc_pad_guid_read(&candidate.guid, line) ||
            !luc_pad_guid_fit(&candidate.guid, model) ||
            luc_pad_mapping_read(&candidate, line, NULL) > LUC_MAPPING_FLAWED)
            continue;
        const luc_guid_fit fit = luc_pad_guid_fit(&candidate.guid, model);
        if (fit == LUC_FIT_NONE || fit < worst)
            continue;
        *mapping = candidate;
        worst = fit;
        is_found = true;
    }
    return is_found;
}
