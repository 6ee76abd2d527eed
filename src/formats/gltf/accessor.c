/* From accessors to plain arrays. Sizes are worked out in 64 bits from numbers of 31, so none can
 * wrap, and bytes are read one at a time, so neither alignment nor the CPU's byte order matters. */
#include <math.h>
#include <string.h>

#include "base/bytes.h"
#include "base/numbers.h"
#include "formats/gltf/reader.h"

enum {
    MOST_ELEMENTS = 1 << 24,
    STEPS_TO_FIND = 64 /* What even an empty accessor costs. */
};

typedef struct component {
    uint32_t code, size_bytes;
    uint32_t most; /* What stands for 1 when it is normalised; 0 for a float. */
    bool is_signed;
} component;

static const component components[] = {
    {5120, 1, INT8_MAX, true},    {5121, 1, UINT8_MAX, false},  {5122, 2, INT16_MAX, true},
    {5123, 2, UINT16_MAX, false}, {5125, 4, UINT32_MAX, false}, {5126, 4, 0, true},
};

/* Elements that are known to lie within their view. */
typedef struct run {
    const component *kind;
    size_t count, width;
    bool is_normalized;
    const uint8_t *first;
    size_t stride_bytes;
} run;

/* One of the two is set. */
typedef struct destination {
    float *floats;
    uint32_t *wholes;
} destination;

static const component *read_component(const luc_gltf_item *item, bool must_be_whole)
{
    luc_gltf_require(item, "componentType");
    const uint32_t code = luc_gltf_whole(item, "componentType", 0);
    for (size_t index = 0; index < LUC_COUNT_OF(components); index++) {
        if (components[index].code == code && !(must_be_whole && components[index].is_signed))
            return &components[index];
    }
    luc_gltf_fail(item, LUC_ERR_CORRUPT, "\"componentType\" is %lu, which is not %s",
                  (unsigned long)code, must_be_whole ? "an unsigned integer" : "one of glTF's");
    return NULL;
}

static size_t read_width(const luc_gltf_item *accessor, const char *key, const char *types)
{
    static const struct {
        const char *name;
        size_t width;
    } shapes[] = {{"SCALAR", 1}, {"VEC2", 2}, {"VEC3", 3}, {"VEC4", 4}, {"MAT4", 16}};

    luc_gltf_require(accessor, "type");
    const char *type = luc_gltf_text(accessor, "type", "");
    for (size_t index = 0; index < LUC_COUNT_OF(shapes); index++) {
        if (strcmp(shapes[index].name, type) == 0 && strstr(types, type))
            return shapes[index].width;
    }
    luc_gltf_fail(accessor, LUC_ERR_CORRUPT, "its type is %.40s, but \"%s\" needs %s", type, key,
                  types);
    return 0;
}

static size_t read_count(const luc_gltf_item *item)
{
    luc_gltf_require(item, "count");
    const uint32_t count = luc_gltf_whole(item, "count", 0);
    if (count > MOST_ELEMENTS)
        luc_gltf_fail(item, LUC_ERR_LIMIT, "\"count\" is %lu, over the limit of %d",
                      (unsigned long)count, MOST_ELEMENTS);
    return count;
}

/* Finds a run's bytes, from an item that has a "bufferView" and a "byteOffset". */
static bool locate(const luc_gltf_item *item, run *elements)
{
    luc_gltf_require(item, "bufferView");
    const luc_gltf_item view = luc_gltf_follow(item, "bufferView", "bufferViews");
    const uint32_t offset_bytes = luc_gltf_whole(item, "byteOffset", 0);
    const uint32_t stride_bytes = luc_gltf_whole(&view, "byteStride", 0);
    luc_file bytes;
    if (!luc_gltf_view_bytes(&view, &bytes))
        return false;
    const size_t element_bytes = elements->width * elements->kind->size_bytes;
    elements->stride_bytes = stride_bytes ? stride_bytes : element_bytes;
    if (elements->stride_bytes < element_bytes)
        luc_gltf_fail(&view, LUC_ERR_CORRUPT,
                      "\"byteStride\" is %zu, but each element takes %zu bytes",
                      elements->stride_bytes, element_bytes);
    uint64_t end_bytes = offset_bytes;
    if (elements->count > 0)
        end_bytes += (uint64_t)(elements->count - 1) * elements->stride_bytes + element_bytes;
    if (end_bytes > bytes.size_bytes)
        luc_gltf_fail(
            item, LUC_ERR_CORRUPT, "its %zu elements end at byte %llu, but bufferViews[%d] has %zu",
            elements->count, (unsigned long long)end_bytes, (int)view.index, bytes.size_bytes);
    if (item->gltf->failed)
        return false;
    elements->first = bytes.bytes + offset_bytes;
    return true;
}

static uint32_t bits_at(const run *from, size_t element, size_t slot)
{
    const size_t size_bytes = from->kind->size_bytes;
    const uint8_t *bytes = from->first + element * from->stride_bytes + slot * size_bytes;
    if (size_bytes == 4)
        return luc_read_u32le(bytes);
    return size_bytes == 2 ? luc_read_u16le(bytes) : *bytes;
}

static float float_from(const run *from, uint32_t bits)
{
    const double most = from->kind->most;
    if (from->kind->most == 0) {
        float number;
        memcpy(&number, &bits, sizeof number);
        return number;
    }
    const double number = bits > from->kind->most ? bits - 2 * (most + 1) : bits;
    if (!from->is_normalized)
        return (float)number;
    return (float)(number < -most ? -1.0 : number / most);
}

static void copy_element(destination to, size_t to_element, const run *from, size_t from_element)
{
    for (size_t slot = 0; slot < from->width; slot++) {
        const uint32_t bits = bits_at(from, from_element, slot);
        if (to.wholes)
            to.wholes[to_element * from->width + slot] = bits;
        else
            to.floats[to_element * from->width + slot] = float_from(from, bits);
    }
}

static void apply_sparse(const luc_gltf_item *sparse, destination to, const run *all)
{
    luc_gltf_require(sparse, "indices");
    luc_gltf_require(sparse, "values");
    const luc_gltf_item places_item = luc_gltf_member(sparse, "indices");
    const luc_gltf_item values_item = luc_gltf_member(sparse, "values");
    run places = {.kind = read_component(&places_item, true), .width = 1}, values = *all;
    places.count = values.count = read_count(sparse);
    if (!places.kind || !locate(&places_item, &places) || !locate(&values_item, &values) ||
        !luc_gltf_spend(sparse, (uint64_t)values.count * values.width))
        return;
    for (size_t index = 0; index < places.count; index++) {
        const uint32_t place = bits_at(&places, index, 0);
        if (place >= all->count) {
            luc_gltf_fail(sparse, LUC_ERR_CORRUPT, "index %zu is %lu, but there are %zu elements",
                          index, (unsigned long)place, all->count);
            return;
        }
        copy_element(to, place, &values, index);
    }
}

static void check_finite(const luc_gltf_item *accessor, const luc_gltf_array *array)
{
    for (size_t index = 0; array->floats && index < array->count * array->width; index++) {
        if (!isfinite(array->floats[index])) {
            luc_gltf_fail(accessor, LUC_ERR_CORRUPT, "element %zu is %s", index / array->width,
                          isnan(array->floats[index]) ? "NaN" : "infinite");
            return;
        }
    }
}

static luc_gltf_array decode(const luc_gltf_item *accessor, size_t width, bool as_wholes)
{
    run all = {.kind = read_component(accessor, as_wholes), .width = width};
    all.count = read_count(accessor);
    all.is_normalized = luc_gltf_flag(accessor, "normalized");
    /* With no view, it starts as zeros. */
    if (!all.kind || (luc_gltf_has(accessor, "bufferView") && !locate(accessor, &all)))
        return (luc_gltf_array){0};
    void *numbers = luc_gltf_alloc(accessor, all.count, width * sizeof(uint32_t));
    if (!numbers)
        return (luc_gltf_array){0};

    const destination to = {as_wholes ? NULL : numbers, as_wholes ? numbers : NULL};
    for (size_t element = 0; all.first && element < all.count; element++)
        copy_element(to, element, &all, element);
    const luc_gltf_item sparse = luc_gltf_member(accessor, "sparse");
    if (sparse.json)
        apply_sparse(&sparse, to, &all);
    const luc_gltf_array array = {all.count, width, to.floats, to.wholes};
    check_finite(accessor, &array);
    return array;
}

static luc_gltf_array read_array(const luc_gltf_item *item, const char *key, const char *types,
                                 bool as_wholes)
{
    const luc_gltf_item accessor = luc_gltf_follow(item, key, "accessors");
    const size_t width = accessor.json ? read_width(&accessor, key, types) : 0;
    luc_gltf_array *array =
        width ? luc_gltf_memo(&accessor, as_wholes ? "wholes" : "floats", sizeof *array) : NULL;
    if (array && array->width == 0)
        *array = decode(&accessor, width, as_wholes);
    return array && luc_gltf_spend(item, STEPS_TO_FIND + (uint64_t)array->count * width)
               ? *array
               : (luc_gltf_array){0};
}

luc_gltf_array luc_gltf_floats(const luc_gltf_item *item, const char *key, const char *types)
{
    return read_array(item, key, types, false);
}

luc_gltf_array luc_gltf_wholes(const luc_gltf_item *item, const char *key, const char *types)
{
    return read_array(item, key, types, true);
}
