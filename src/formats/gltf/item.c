/* Reading the JSON's members, and saying where one is wrong. */
#include <float.h>
#include <stdio.h>
#include <string.h>

#include "base/format.h"
#include "formats/gltf/reader.h"

enum {
    PLACE_BYTES = 256,
    MOST_STEPS = 1 << 29
};

/* Such as "meshes[0].primitives[1]: accessors[4].sparse". */
static void describe(char place[PLACE_BYTES], const luc_gltf_item *item)
{
    *place = '\0';
    for (const char *joint = ""; item->parent; item = item->parent) {
        char index[16] = "", rest[PLACE_BYTES];
        if (item->index >= 0)
            luc_format(index, sizeof index, "[%d]", (int)item->index);
        luc_format(rest, sizeof rest, "%s", place);
        luc_format(place, PLACE_BYTES, "%s%s%s%s", item->key, index, joint, rest);
        joint = item->is_referred ? ": " : ".";
    }
}

bool luc_gltf_adopt(const luc_gltf_item *item, const luc_error *cause)
{
    luc_gltf *gltf = item->gltf;
    if (!gltf->failed && gltf->err) {
        char place[PLACE_BYTES];
        describe(place, item);
        *gltf->err = *cause;
        luc_error_prefix(gltf->err, "%s%s%s", gltf->path, *place ? ": " : "", place);
        if (cause->code == LUC_ERR_CORRUPT && !*cause->remedy)
            luc_error_suggest(gltf->err, "export the model again from the program that made it");
        if (cause->code == LUC_ERR_LIMIT && !*cause->remedy)
            luc_error_suggest(gltf->err, "simplify the model, or split it into several");
    }
    gltf->failed = true;
    return false;
}

bool luc_gltf_fail(const luc_gltf_item *item, luc_error_code code, const char *format, ...)
{
    luc_error cause = {.code = code};
    va_list arguments;
    va_start(arguments, format);
    luc_format_list(cause.message, sizeof cause.message, format, arguments);
    va_end(arguments);
    return luc_gltf_adopt(item, &cause);
}

void luc_gltf_warn(const luc_gltf_item *item, const char *warning)
{
    const luc_gltf_item whole_file = {.gltf = item->gltf};
    bool *has_warned = luc_gltf_memo(&whole_file, warning, sizeof *has_warned);
    if (!has_warned || *has_warned)
        return;
    *has_warned = true;
    char place[PLACE_BYTES];
    describe(place, item);
    luc_log(item->gltf->ctx, LUC_LOG_WARNING, "%s%s%s: %s", item->gltf->path, *place ? ": " : "",
            place, warning);
}

void *luc_gltf_alloc(const luc_gltf_item *item, size_t count, size_t item_bytes)
{
    if (item->gltf->failed)
        return NULL;
    luc_error cause;
    void *block = luc_arena_alloc(&item->gltf->arena, count, item_bytes, &cause);
    if (!block)
        luc_gltf_adopt(item, &cause);
    return block;
}

bool luc_gltf_spend(const luc_gltf_item *item, uint64_t steps)
{
    item->gltf->steps += steps;
    if (item->gltf->steps > MOST_STEPS)
        luc_gltf_fail(item, LUC_ERR_LIMIT,
                      "counted each time that they are used, the model has over %d numbers",
                      MOST_STEPS);
    return !item->gltf->failed;
}

void *luc_gltf_memo(const luc_gltf_item *item, const char *purpose, size_t size_bytes)
{
    luc_gltf *gltf = item->gltf;
    /* An item and its purpose have one list, so the index tells the items apart. */
    const uint64_t key = luc_hash_bytes(0, purpose, strlen(purpose)) << 32 | (uint32_t)item->index;
    void *memo = luc_table_get(&gltf->made, key);
    luc_error cause;
    if (!memo && (memo = luc_gltf_alloc(item, 1, size_bytes)) &&
        !luc_table_put(gltf->ctx, &gltf->made, key, memo, &cause))
        luc_gltf_adopt(item, &cause);
    return gltf->failed ? NULL : memo;
}

static json_t *object_of(const luc_gltf_item *item)
{
    return item->gltf->failed ? NULL : item->json;
}

bool luc_gltf_has(const luc_gltf_item *item, const char *key)
{
    return luc_json_require(object_of(item), key, NULL);
}

bool luc_gltf_require(const luc_gltf_item *item, const char *key)
{
    luc_error cause;
    return luc_json_require(object_of(item), key, &cause) || luc_gltf_adopt(item, &cause);
}

bool luc_gltf_flag(const luc_gltf_item *item, const char *key)
{
    luc_error cause;
    bool value = false;
    return luc_json_get_bool(object_of(item), key, &value, &cause) ? value
                                                                   : luc_gltf_adopt(item, &cause);
}

const char *luc_gltf_text(const luc_gltf_item *item, const char *key, const char *otherwise)
{
    luc_error cause;
    if (!luc_json_get_string(object_of(item), key, &otherwise, &cause))
        luc_gltf_adopt(item, &cause);
    return otherwise;
}

static bool is_float(const json_t *value)
{
    const double number = json_number_value(value);
    return json_is_number(value) && number >= -(double)FLT_MAX && number <= (double)FLT_MAX;
}

double luc_gltf_number(const luc_gltf_item *item, const char *key, double otherwise)
{
    const json_t *value = json_object_get(object_of(item), key);
    if (is_float(value))
        return json_number_value(value);
    if (luc_gltf_has(item, key))
        luc_gltf_fail(item, LUC_ERR_CORRUPT, "\"%s\" must be a number that fits a float", key);
    return otherwise;
}

uint32_t luc_gltf_whole(const luc_gltf_item *item, const char *key, uint32_t otherwise)
{
    luc_error cause;
    int32_t value = -1;
    if (!luc_json_get_int(object_of(item), key, 0, INT32_MAX, &value, &cause))
        luc_gltf_adopt(item, &cause);
    return value < 0 ? otherwise : (uint32_t)value;
}

static json_t *array_at(const luc_gltf_item *item, const char *key)
{
    luc_error cause;
    json_t *array = NULL;
    if (!luc_json_get_array(object_of(item), key, &array, &cause))
        luc_gltf_adopt(item, &cause);
    return array;
}

bool luc_gltf_numbers(const luc_gltf_item *item, const char *key, float *numbers, size_t count)
{
    const json_t *array = array_at(item, key);
    for (size_t index = 0; array && index < count; index++) {
        const json_t *value = json_array_get(array, index);
        if (json_array_size(array) != count || !is_float(value))
            return luc_gltf_fail(item, LUC_ERR_CORRUPT,
                                 "\"%s\" must be %zu numbers that each fit a float", key, count);
        numbers[index] = (float)json_number_value(value);
    }
    return array != NULL;
}

size_t luc_gltf_count(const luc_gltf_item *item, const char *key, size_t most)
{
    const size_t count = json_array_size(array_at(item, key));
    if (count <= most)
        return count;
    luc_gltf_fail(item, LUC_ERR_LIMIT, "it has %zu %s, over the limit of %zu", count, key, most);
    return 0;
}

luc_gltf_item luc_gltf_member(const luc_gltf_item *item, const char *key)
{
    luc_error cause;
    luc_gltf_item member = {item->gltf, NULL, item, key, -1, false};
    if (!luc_json_get_object(object_of(item), key, &member.json, &cause))
        luc_gltf_adopt(item, &cause);
    return member;
}

luc_gltf_item luc_gltf_extension(const luc_gltf_item *item, const char *name)
{
    const luc_gltf_item all = luc_gltf_member(item, "extensions");
    luc_gltf_item extension = luc_gltf_member(&all, name);
    extension.parent = item;
    return extension;
}

static luc_gltf_item take_from(luc_gltf_item element, const json_t *array)
{
    json_t *json = json_array_get(array, (size_t)element.index);
    if (json_is_object(json))
        element.json = json;
    else
        luc_gltf_fail(&element, LUC_ERR_CORRUPT, "it must be an object");
    return element;
}

luc_gltf_item luc_gltf_element(const luc_gltf_item *item, const char *key, size_t index)
{
    return take_from((luc_gltf_item){item->gltf, NULL, item, key, (int32_t)index, false},
                     array_at(item, key));
}

static luc_gltf_item refer(const luc_gltf_item *item, const char *key, const json_t *reference,
                           const char *list)
{
    const luc_gltf_item root = {.gltf = item->gltf, .json = item->gltf->json};
    const json_t *array = array_at(&root, list);
    const double index = json_number_value(reference);
    luc_gltf_item found = {item->gltf, NULL, item, list, 0, true};
    if (!json_is_number(reference)) {
        luc_gltf_fail(item, LUC_ERR_CORRUPT, "\"%s\" must give a place in \"%s\" as a number", key,
                      list);
    } else if (index < 0 || index >= (double)json_array_size(array) || index != (int32_t)index) {
        luc_gltf_fail(item, LUC_ERR_CORRUPT, "\"%s\" names %s[%.15g], but the file has %zu", key,
                      list, index, json_array_size(array));
    } else {
        found.index = (int32_t)index;
        found = take_from(found, array);
    }
    return found;
}

luc_gltf_item luc_gltf_follow(const luc_gltf_item *item, const char *key, const char *list)
{
    if (!luc_gltf_has(item, key))
        return (luc_gltf_item){item->gltf, NULL, item, list, -1, true};
    return refer(item, key, json_object_get(item->json, key), list);
}

luc_gltf_item luc_gltf_follow_at(const luc_gltf_item *item, const char *key, size_t index,
                                 const char *list)
{
    return refer(item, key, json_array_get(array_at(item, key), index), list);
}
