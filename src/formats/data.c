#include "formats/data.h"

#include <math.h>
#include <stdio.h>
#include <stdlib.h>
#include <string.h>
#include <strings.h>

enum {
    MOST_WHOLE_DIGITS = 15, /* A double would round a longer one, which is likely an id. */
    MOST_FRACTION_DIGITS = 40
};

typedef struct luc_data_place {
    const char *key;
    size_t index;
} luc_data_place;

typedef struct document {
    luc_data root;
    luc_arena arena;
} document;

static luc_data_format format_of(const char *name)
{
    if (luc_name_ends_with(name, ".json"))
        return LUC_DATA_JSON;
    if (luc_name_ends_with(name, ".ini"))
        return LUC_DATA_INI;
    return luc_name_ends_with(name, ".csv") || luc_name_ends_with(name, ".tsv")
               ? LUC_DATA_CSV
               : LUC_DATA_BY_ENDING;
}

static bool read_format(const luc_data_reader *reader, luc_data *root)
{
    switch (reader->desc.format ? reader->desc.format : format_of(reader->name)) {
    case LUC_DATA_JSON:
        return luc_data_read_json(reader, root);
    case LUC_DATA_INI:
        return luc_data_read_ini(reader, root);
    case LUC_DATA_CSV:
        return luc_data_read_csv(reader, root);
    default:
        luc_error_set(reader->err, LUC_ERR_ARGUMENT, "%s: the name does not tell its format",
                      reader->name);
        return luc_error_suggest(reader->err, "end it in .json, .ini or .csv, or give the format");
    }
}

luc_data *luc_data_load(luc_context *ctx, const char *name, const luc_data_desc *desc,
                        luc_error *err)
{
    document *whole = luc_alloc_zeroed(ctx, 1, sizeof *whole, err);
    if (!whole)
        return NULL;
    whole->arena.ctx = ctx;
    luc_data_reader reader = {.arena = &whole->arena, .name = name, .err = err};
    if (desc)
        reader.desc = *desc;
    if (read_format(&reader, &whole->root))
        return &whole->root;
    luc_data_destroy(&whole->root);
    return NULL;
}

void luc_data_destroy(luc_data *data)
{
    document *whole = (document *)data;
    if (!whole)
        return;
    luc_arena_free(&whole->arena);
    luc_free(whole->arena.ctx, whole);
}

bool luc_data_make_items(const luc_data_reader *reader, luc_data *data, luc_data_type kind,
                         size_t count)
{
    data->kind = kind;
    data->count = count;
    data->items = luc_arena_alloc(reader->arena, count, sizeof *data->items, reader->err);
    return data->items || luc_error_prefix(reader->err, "%s", reader->name);
}

static int compare_exactly(const void *first, const void *second)
{
    return strcmp(((const luc_data_place *)first)->key, ((const luc_data_place *)second)->key);
}

static int compare_in_any_case(const void *first, const void *second)
{
    return luc_name_compare(((const luc_data_place *)first)->key,
                            ((const luc_data_place *)second)->key);
}

bool luc_data_index_keys(const luc_data_reader *reader, luc_data *record)
{
    luc_data_place *places =
        luc_arena_alloc(reader->arena, record->count, sizeof *places, reader->err);
    if (!places)
        return luc_error_prefix(reader->err, "%s", reader->name);
    for (size_t index = 0; index < record->count; index++)
        places[index] = (luc_data_place){record->items[index].key, index};
    qsort(places, record->count, sizeof *places,
          record->ignores_case ? compare_in_any_case : compare_exactly);
    record->places = places;
    return true;
}

const luc_data *luc_data_find_repeat(const luc_data *record)
{
    for (size_t index = 1; index < record->count; index++) {
        const luc_data_place *pair = &record->places[index - 1];
        if ((record->ignores_case ? compare_in_any_case : compare_exactly)(pair, pair + 1) == 0)
            return &record->items[pair[pair[1].index > pair[0].index].index];
    }
    return NULL;
}

static size_t count_digits(const char *text)
{
    return strspn(text, "0123456789");
}

/* A code such as 1E5 or the colour 12e345 has neither a fraction nor a sign to its exponent. */
static bool read_exponent(const char *text, bool has_fraction, long *exponent)
{
    if (!*text)
        return true;
    if (*text != 'e' && *text != 'E')
        return false;
    const bool has_sign = text[1] == '+' || text[1] == '-';
    const char *digits = text + 1 + has_sign;
    const size_t digit_count = count_digits(digits);
    *exponent = strtol(text + 1, NULL, 10);
    return (has_sign || has_fraction) && digit_count >= 1 && digit_count <= 3 &&
           !digits[digit_count];
}

/* Takes what people and spreadsheets write, such as +2, .5 and 1E+3, but not 007. */
static bool read_written_number(const char *text, char decimal_mark, double *number)
{
    const char *whole = text + (*text == '-' || *text == '+');
    const size_t whole_digits = count_digits(whole);
    const char *mark = whole + whole_digits;
    const size_t fraction_digits =
        *mark == '.' || *mark == decimal_mark ? count_digits(mark + 1) : 0;
    const char *fraction = mark + (fraction_digits > 0);
    long exponent = 0;
    if (whole_digits + fraction_digits == 0 || whole_digits > MOST_WHOLE_DIGITS ||
        fraction_digits > MOST_FRACTION_DIGITS || (*whole == '0' && whole_digits > 1) ||
        !read_exponent(fraction + fraction_digits, fraction_digits > 0, &exponent))
        return false;

    /* With no decimal mark in it, strtod reads it the same in every locale. */
    char spelt[MOST_WHOLE_DIGITS + MOST_FRACTION_DIGITS + 32];
    snprintf(spelt, sizeof spelt, "%.*s%.*se%ld", (int)(mark - text), text, (int)fraction_digits,
             fraction, exponent - (long)fraction_digits);
    *number = strtod(spelt, NULL);
    return isfinite(*number);
}

void luc_data_set_written(const luc_data_reader *reader, luc_data *data, const char *text,
                          char decimal_mark)
{
    data->text = text;
    data->kind = LUC_DATA_TEXT;
    if (reader->desc.keeps_text)
        return;
    const bool is_true = strcasecmp(text, "true") == 0;
    if (!*text) {
        data->kind = LUC_DATA_NONE;
    } else if (is_true || strcasecmp(text, "false") == 0) {
        data->kind = LUC_DATA_BOOL;
        data->number = is_true;
    } else if (read_written_number(text, decimal_mark, &data->number)) {
        data->kind = LUC_DATA_NUMBER;
    }
}

luc_data_type luc_data_get_type(const luc_data *data)
{
    return data ? data->kind : LUC_DATA_NONE;
}

size_t luc_data_count(const luc_data *data)
{
    return data ? data->count : 0;
}

const luc_data *luc_data_at(const luc_data *data, size_t index)
{
    return data && index < data->count ? &data->items[index] : NULL;
}

const luc_data *luc_data_get(const luc_data *data, const char *key)
{
    if (!data || data->kind != LUC_DATA_RECORD || !key)
        return NULL;
    const luc_data_place *place =
        bsearch(&(luc_data_place){.key = key}, data->places, data->count, sizeof *place,
                data->ignores_case ? compare_in_any_case : compare_exactly);
    return place ? &data->items[place->index] : NULL;
}

const char *luc_data_key(const luc_data *data)
{
    return data ? data->key : NULL;
}

bool luc_data_bool(const luc_data *data, bool fallback)
{
    return data && data->kind == LUC_DATA_BOOL ? data->number > 0 : fallback;
}

double luc_data_number(const luc_data *data, double fallback)
{
    return data && data->kind == LUC_DATA_NUMBER ? data->number : fallback;
}

const char *luc_data_text(const luc_data *data, const char *fallback)
{
    return data && data->text ? data->text : fallback;
}
