#include <string.h>

#include "formats/data.h"
#include "formats/json.h"

static const char *copy_text(const luc_data_reader *reader, const char *text)
{
    const char *copy = luc_arena_text(reader->arena, text, strlen(text), reader->err);
    if (!copy)
        luc_error_prefix(reader->err, "%s", reader->name);
    return copy;
}

static bool convert(const luc_data_reader *reader, luc_data *data, json_t *value);

static bool convert_array(const luc_data_reader *reader, luc_data *list, const json_t *array)
{
    bool converted = luc_data_make_items(reader, list, LUC_DATA_LIST, json_array_size(array));
    for (size_t index = 0; converted && index < list->count; index++)
        converted = convert(reader, &list->items[index], json_array_get(array, index));
    return converted;
}

static bool convert_object(const luc_data_reader *reader, luc_data *record, json_t *object)
{
    if (!luc_data_make_items(reader, record, LUC_DATA_RECORD, json_object_size(object)))
        return false;
    luc_data *item = record->items;
    for (void *member = json_object_iter(object); member;
         member = json_object_iter_next(object, member), item++) {
        item->key = copy_text(reader, json_object_iter_key(member));
        if (!item->key || !convert(reader, item, json_object_iter_value(member)))
            return false;
    }
    return luc_data_index_keys(reader, record);
}

/* The parser has refused a tree deep enough to overflow the stack. */
static bool convert(const luc_data_reader *reader, luc_data *data, json_t *value)
{
    if (json_is_object(value))
        return convert_object(reader, data, value);
    if (json_is_array(value))
        return convert_array(reader, data, value);
    if (json_is_string(value)) {
        data->kind = LUC_DATA_TEXT;
        data->text = copy_text(reader, json_string_value(value));
        return data->text != NULL;
    }
    if (json_is_number(value)) {
        data->kind = LUC_DATA_NUMBER;
        data->number = json_number_value(value);
    } else {
        data->kind = json_is_null(value) ? LUC_DATA_NULL : LUC_DATA_BOOL;
        data->number = json_is_true(value);
    }
    return true;
}

bool luc_data_read_json(const luc_data_reader *reader, luc_data *root)
{
    size_t size_bytes = 0;
    char *text = luc_text_file_load(reader->arena->ctx, reader->name, &size_bytes, reader->err);
    if (!text)
        return false;
    const size_t flags = JSON_REJECT_DUPLICATES | JSON_DECODE_ANY | JSON_DECODE_INT_AS_REAL;
    json_t *tree = luc_json_parse_text(text, size_bytes, flags, reader->name, reader->err);
    luc_free(reader->arena->ctx, text);
    if (!tree)
        return false;
    const bool converted = convert(reader, root, tree);
    json_decref(tree);
    return converted;
}
