#include "world/keeping/fields.h"

#include <stdarg.h>
#include <stdio.h>
#include <string.h>

#include "base/context.h"

enum {
    MOST_NUMBERS = 6
};

static int64_t read_whole(const uint8_t *member, size_t size_bytes, bool is_signed)
{
    union {
        uint16_t half;
        uint32_t word;
        int64_t wide;
    } value;
    switch (size_bytes) {
    case 1:
        return is_signed && *member > INT8_MAX ? *member - 256 : *member;
    case 2:
        memcpy(&value.half, member, 2);
        return is_signed ? (int16_t)value.half : value.half;
    case 4:
        memcpy(&value.word, member, 4);
        return is_signed ? (int64_t)(int32_t)value.word : (int64_t)value.word;
    default:
        memcpy(&value.wide, member, 8);
        return value.wide;
    }
}

static void write_whole(uint8_t *member, size_t size_bytes, int64_t value)
{
    if (size_bytes == 1)
        *member = (uint8_t)value;
    else if (size_bytes == 2)
        memcpy(member, &(uint16_t){(uint16_t)value}, 2);
    else if (size_bytes == 4)
        memcpy(member, &(uint32_t){(uint32_t)value}, 4);
    else
        memcpy(member, &value, 8);
}

static void keep_numbers(luc_stash *stash, uint8_t *member, const luc_field *field)
{
    luc_stash_enter_list(stash, field->name, 0);
    for (uint8_t *at = member; at < member + field->size_bytes; at += 4)
        write_whole(at, 4,
                    luc_stash_range(stash, NULL, read_whole(at, 4, field->least < 0), field->least,
                                    field->most));
    luc_stash_leave(stash);
}

static bool is_word(const char *const *words, int64_t choice)
{
    for (; *words && choice > 0; words++)
        choice--;
    return *words != NULL;
}

static void save_field(luc_stash *stash, uint8_t *member, const luc_field *field)
{
    static const int32_t zeros[MOST_NUMBERS];
    if (field->type == LUC_FIELD_NUMBERS) {
        if (memcmp(member, zeros, field->size_bytes) != 0)
            keep_numbers(stash, member, field);
        return;
    }
    const int64_t value = read_whole(member, field->size_bytes, field->least < 0);
    if (value == field->usual)
        return;
    if (field->type == LUC_FIELD_FLAG)
        luc_stash_put(stash, field->name, value ? LUC_STASH_TRUE : LUC_STASH_FALSE, 0);
    else if (field->type == LUC_FIELD_WHOLE)
        luc_stash_put(stash, field->name, LUC_STASH_WHOLE, (uint64_t)value);
    else if (is_word(field->words, value))
        luc_stash_text(stash, field->name, field->words[value]);
}

static void load_field(luc_stash *stash, uint8_t *member, const luc_field *field)
{
    if (field->type == LUC_FIELD_NUMBERS)
        keep_numbers(stash, member, field);
    else if (field->type == LUC_FIELD_FLAG)
        luc_stash_bool(stash, field->name, (bool *)member);
    else if (field->type == LUC_FIELD_WHOLE)
        write_whole(member, field->size_bytes,
                    luc_stash_range(stash, field->name, field->usual, field->least, field->most));
    else
        write_whole(member, field->size_bytes,
                    (int64_t)luc_stash_choice(stash, field->name, 0, field->words));
}

static const luc_field *find_field(const luc_field *from, const luc_field *end, const char *name)
{
    for (const luc_field *field = from; field < end; field++) {
        if (field->name[0] == name[0] && strcmp(field->name, name) == 0)
            return field;
    }
    return NULL;
}

/* It goes by what is stored, which is little, and in the table's order unless that has changed. */
static void load_fields(luc_stash *stash, uint8_t *object, const luc_field *fields)
{
    const luc_field *end = fields, *next = fields;
    for (; end->name; end++) {
        if (end->type == LUC_FIELD_NUMBERS)
            memset(object + end->offset, 0, end->size_bytes);
        else
            write_whole(object + end->offset, end->size_bytes, end->usual);
    }
    if (luc_stash_has_failed(stash))
        return;
    luc_stash_level *level = &stash->levels[stash->depth];
    for (const luc_stash_node *node = level->group ? level->group->first : NULL; node;
         node = node->next) {
        const luc_field *field = find_field(next, end, node->name);
        if (!field && !(field = find_field(fields, next, node->name)))
            continue;
        level->cursor = node;
        load_field(stash, object + field->offset, field);
        next = field + 1;
    }
}

void luc_stash_fields(luc_stash *stash, void *object, const luc_field *fields)
{
    if (stash->is_loading)
        load_fields(stash, object, fields);
    for (const luc_field *field = fields; !stash->is_loading && field->name; field++)
        save_field(stash, (uint8_t *)object + field->offset, field);
}

void luc_stash_group(luc_stash *stash, const char *name, void *object, const luc_field *fields)
{
    luc_stash_enter(stash, name);
    luc_stash_fields(stash, object, fields);
    luc_stash_leave(stash);
}

bool luc_stash_flag(luc_stash *stash, const char *name, bool value)
{
    value &= !stash->is_loading;
    if (value || stash->is_loading)
        luc_stash_bool(stash, name, &value);
    return value;
}

void luc_stash_vector(luc_stash *stash, const char *name, luc_vector *vector)
{
    const luc_field field = {name, NULL, INT32_MIN, INT32_MAX, .size_bytes = sizeof *vector};
    keep_numbers(stash, (uint8_t *)vector, &field);
}

void luc_stash_entity(luc_stash *stash, const char *name, luc_entity *entity)
{
    const luc_field field = {name, NULL, 0, UINT32_MAX, .size_bytes = sizeof *entity};
    keep_numbers(stash, (uint8_t *)entity, &field);
}

void luc_stash_place(luc_stash *stash, const char *name, luc_vector *place)
{
    const luc_field field = {name, NULL, -LUC_FAR, LUC_FAR, .size_bytes = sizeof *place};
    keep_numbers(stash, (uint8_t *)place, &field);
}

size_t luc_stash_places(luc_stash *stash, const char *name, luc_vector **places, size_t count)
{
    count = luc_stash_enter_at_most(stash, name, count, INT32_MAX);
    if (stash->is_loading && count > 0)
        *places = luc_alloc_zeroed(stash->ctx, count, sizeof **places, luc_stash_error(stash));
    for (size_t index = 0; *places && index < count; index++)
        luc_stash_place(stash, NULL, &(*places)[index]);
    luc_stash_leave(stash);
    return *places ? count : 0;
}

size_t luc_stash_enter_at_most(luc_stash *stash, const char *name, size_t count, size_t most)
{
    count = luc_stash_enter_list(stash, name, count);
    if (count > most)
        luc_stash_refuse(stash, "their number", "in range");
    return luc_stash_has_failed(stash) ? 0 : count;
}

bool luc_stash_check(luc_stash *stash, bool is_sound, const char *name)
{
    if (!is_sound && stash->is_loading)
        luc_stash_refuse(stash, name, "in keeping with the rest");
    return !luc_stash_has_failed(stash);
}

void luc_stash_miss(luc_stash *stash, const char *format, ...)
{
    char what[200];
    va_list arguments;
    va_start(arguments, format);
    vsnprintf(what, sizeof what, format, arguments);
    va_end(arguments);
    if (!stash->takes_what_fits)
        luc_error_set(luc_stash_error(stash), LUC_ERR_NOT_FOUND, "%s", what);
    else if (!luc_stash_has_failed(stash))
        luc_log(stash->ctx, LUC_LOG_WARNING, "%s, so what needed it is dropped", what);
}
