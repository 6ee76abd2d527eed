/* From JSON to the tree. All that differs between the two syntaxes is settled here. */
#include <stdio.h>
#include <string.h>

#include "base/numbers.h"
#include "formats/json.h"
#include "formats/tiled_reader.h"

typedef struct member {
    const char *key;
    json_t *value;
    const char *tag;     /* What TMX calls it, or each of its items. */
    const json_t *types; /* Before Tiled 1.2, the types of properties were kept beside them. */
} member;

typedef void member_converter(luc_tiled_reader *reader, luc_node *node, member from);

static void convert_members(luc_tiled_reader *reader, luc_node *node, json_t *object);
static void convert_properties(luc_tiled_reader *reader, luc_node *node, member from);

static void append_text(luc_tiled_reader *reader, const char *text)
{
    luc_tiled_append(reader, text, strlen(text));
}

/* Scripts that make maps may write a tile number as 1.0. */
static bool is_tile_number(const json_t *value)
{
    const double number = json_number_value(value);
    return json_is_number(value) && number >= 0 && number <= UINT32_MAX &&
           number == (uint32_t)number;
}

/* Anything but a number is spelt so that it will not be taken for one. */
static void append_value(luc_tiled_reader *reader, const json_t *value)
{
    char digits[32];
    if (is_tile_number(value)) {
        /* Layers hold millions of these, and printf is slow. */
        char *first = digits + sizeof digits;
        uint32_t rest = (uint32_t)json_number_value(value);
        do
            *--first = (char)('0' + rest % 10);
        while (rest /= 10);
        luc_tiled_append(reader, first, (size_t)(digits + sizeof digits - first));
    } else if (json_is_string(value)) {
        append_text(reader, json_string_value(value));
    } else if (!value || json_is_array(value) || json_is_object(value)) {
        append_text(reader, json_is_array(value) ? "[...]" : value ? "{...}" : "?");
    } else {
        const size_t length = json_dumpb(value, digits, sizeof digits, JSON_ENCODE_ANY);
        luc_tiled_append(reader, digits, luc_min_size(length, sizeof digits));
    }
}

static void set_attribute(luc_tiled_reader *reader, luc_node *node, const char *name,
                          const json_t *value)
{
    if (!node || !value || json_is_null(value))
        return;
    append_value(reader, value);
    const char *text = luc_tiled_take_buffer(reader);
    luc_node_set(reader, node, luc_tiled_keep_scratch(reader, name), text);
}

/* Adds the child for `key`, for `key`.`name` or for `key`[`index`]. */
static luc_node *add_child(luc_tiled_reader *reader, luc_node *node, member from, const char *name,
                           size_t index)
{
    char step[80];
    if (json_is_array(from.value))
        snprintf(step, sizeof step, "%s[%zu]", from.key, index);
    else
        snprintf(step, sizeof step, "%s%s%s", from.key, name ? "." : "", name ? name : "");
    luc_node *child = luc_node_add(reader, node, from.tag);
    if (child)
        child->step = luc_tiled_keep_scratch(reader, step);
    return child;
}

static bool expect_array(luc_tiled_reader *reader, const luc_node *node, member from)
{
    return json_is_array(from.value) ||
           luc_tiled_fail(reader, node, LUC_ERR_CORRUPT, "\"%s\" must be an array", from.key);
}

static void convert_child(luc_tiled_reader *reader, luc_node *node, member from)
{
    convert_members(reader, add_child(reader, node, from, NULL, 0), from.value);
}

static void convert_children(luc_tiled_reader *reader, luc_node *node, member from)
{
    expect_array(reader, node, from);
    for (size_t index = 0; index < json_array_size(from.value); index++)
        convert_members(reader, add_child(reader, node, from, NULL, index),
                        json_array_get(from.value, index));
}

static void convert_layers(luc_tiled_reader *reader, luc_node *node, member from)
{
    static const char *const tags[] = {"layer", "objectgroup", "imagelayer", "group"};
    const luc_node *before = node->last_child;
    convert_children(reader, node, from);
    for (luc_node *layer = before ? before->next : node->children; layer; layer = layer->next) {
        luc_node_require(reader, layer, "type");
        layer->tag = tags[luc_node_choice(reader, layer, "type",
                                          "tilelayer, objectgroup, imagelayer, group")];
    }
}

/* Before Tiled 1.2, "tiles" and "tileproperties" were objects with the ids for keys. */
static void convert_tiles(luc_tiled_reader *reader, luc_node *node, member from)
{
    if (!json_is_object(from.value)) {
        convert_children(reader, node, from);
        return;
    }
    const char *id = NULL;
    json_t *value = NULL;
    json_object_foreach(from.value, id, value)
    {
        luc_node *tile = add_child(reader, node, from, id, 0);
        if (!tile)
            return;
        luc_node_set(reader, tile, "id", luc_tiled_keep_scratch(reader, id));
        if (strcmp(from.key, "tiles") == 0)
            convert_members(reader, tile, value);
        else
            convert_properties(
                reader, tile,
                (member){"properties", value, "property", json_object_get(from.types, id)});
    }
}

static void convert_value(luc_tiled_reader *reader, luc_node *node, member from)
{
    if (json_is_object(from.value))
        convert_properties(reader, node, (member){from.key, from.value, "property"});
    else if (json_is_array(from.value))
        convert_children(reader, node, (member){from.key, from.value, "item"});
    else
        set_attribute(reader, node, "value", from.value);
}

/* A class's members, and all properties before Tiled 1.2, are bare names and values. */
static void convert_properties(luc_tiled_reader *reader, luc_node *node, member from)
{
    static const char *const types[] = {
        [JSON_OBJECT] = "class", [JSON_ARRAY] = "list",  [JSON_STRING] = "string",
        [JSON_INTEGER] = "int",  [JSON_REAL] = "float",  [JSON_TRUE] = "bool",
        [JSON_FALSE] = "bool",   [JSON_NULL] = "string",
    };
    if (!json_is_object(from.value)) {
        convert_children(reader, node, from);
        return;
    }
    const char *name = NULL;
    json_t *value = NULL;
    json_object_foreach(from.value, name, value)
    {
        luc_node *property = add_child(reader, node, from, name, 0);
        if (!property)
            return;
        luc_node_set(reader, property, "name", luc_tiled_keep_scratch(reader, name));
        const char *stated = json_string_value(json_object_get(from.types, name));
        luc_node_set(reader, property, "type",
                     stated ? luc_tiled_keep_scratch(reader, stated) : types[json_typeof(value)]);
        convert_value(reader, property, (member){"value", value, NULL});
    }
}

static void convert_data(luc_tiled_reader *reader, luc_node *node, member from)
{
    if (json_is_string(from.value) || !expect_array(reader, node, from))
        append_value(reader, from.value);
    for (size_t index = 0; index < json_array_size(from.value); index++) {
        append_value(reader, json_array_get(from.value, index));
        luc_tiled_append(reader, ",", 1);
    }
    node->text = luc_tiled_take_buffer(reader);
}

static void convert_points(luc_tiled_reader *reader, luc_node *node, member from)
{
    luc_node *shape = luc_node_add(reader, node, from.tag);
    if (!shape || !expect_array(reader, node, from))
        return;
    for (size_t index = 0; index < json_array_size(from.value); index++) {
        append_value(reader, json_object_get(json_array_get(from.value, index), "x"));
        append_text(reader, ",");
        append_value(reader, json_object_get(json_array_get(from.value, index), "y"));
        append_text(reader, " ");
    }
    shape->step = from.tag;
    luc_node_set(reader, shape, "points", luc_tiled_take_buffer(reader));
}

static void convert_shape(luc_tiled_reader *reader, luc_node *node, member from)
{
    if (json_is_true(from.value))
        luc_node_add(reader, node, from.tag);
}

/* An object's "text" holds the style, with another "text" in it. */
static void convert_text(luc_tiled_reader *reader, luc_node *node, member from)
{
    if (json_is_string(from.value) && luc_node_is(node, "text"))
        node->text = luc_tiled_keep_scratch(reader, json_string_value(from.value));
    else
        convert_child(reader, node, from);
}

static void convert_image(luc_tiled_reader *reader, luc_node *node, const json_t *object)
{
    luc_node *image = luc_node_add(reader, node, "image");
    set_attribute(reader, image, "source", json_object_get(object, "image"));
    set_attribute(reader, image, "width", json_object_get(object, "imagewidth"));
    set_attribute(reader, image, "height", json_object_get(object, "imageheight"));
    set_attribute(reader, image, "trans", json_object_get(object, "transparentcolor"));
}

static void convert_member(luc_tiled_reader *reader, luc_node *node, const json_t *object,
                           const char *key, json_t *value)
{
    static const struct {
        const char *key, *tag;
        member_converter *convert;
        const char *types_key;
    } rules[] = {
        {"animation", "frame", convert_children},
        {"capsule", "capsule", convert_shape},
        {"chunks", "chunk", convert_children},
        {"data", NULL, convert_data},
        {"ellipse", "ellipse", convert_shape},
        {"layers", "layer", convert_layers},
        {"object", "object", convert_child},
        {"objectgroup", "objectgroup", convert_child},
        {"objects", "object", convert_children},
        {"point", "point", convert_shape},
        {"polygon", "polygon", convert_points},
        {"polyline", "polyline", convert_points},
        {"properties", "property", convert_properties, "propertytypes"},
        {"text", "text", convert_text},
        {"tileoffset", "tileoffset", convert_child},
        {"tileproperties", "tile", convert_tiles, "tilepropertytypes"},
        {"tiles", "tile", convert_tiles},
        {"tileset", "tileset", convert_child},
        {"tilesets", "tileset", convert_children},
        {"value", NULL, convert_value},
    };
    for (size_t index = 0; index < LUC_COUNT_OF(rules); index++) {
        if (strcmp(key, rules[index].key) == 0) {
            const char *types_key = rules[index].types_key;
            const json_t *types = types_key ? json_object_get(object, types_key) : NULL;
            rules[index].convert(reader, node, (member){key, value, rules[index].tag, types});
            return;
        }
    }
    set_attribute(reader, node, key, value);
}

static void convert_members(luc_tiled_reader *reader, luc_node *node, json_t *object)
{
    if (!node)
        return;
    if (!json_is_object(object))
        luc_tiled_fail(reader, node, LUC_ERR_CORRUPT, "a %s must be a JSON object", node->tag);
    if (json_object_get(object, "image"))
        convert_image(reader, node, object);

    const char *key = NULL;
    json_t *value = NULL;
    json_object_foreach(object, key, value)
    {
        if (!json_is_null(value))
            convert_member(reader, node, object, key, value);
    }
}

/* Old files do not state their type. */
static const char *root_tag(luc_tiled_reader *reader, const json_t *root)
{
    const char *type = json_string_value(json_object_get(root, "type"));
    if (type)
        return luc_tiled_keep_scratch(reader, type);
    if (json_object_get(root, "layers"))
        return "map";
    return json_object_get(root, "tilewidth") ? "tileset" : "JSON object of another kind";
}

const luc_node *luc_tiled_parse_json(luc_tiled_reader *reader, const luc_file *file,
                                     const char *path)
{
    luc_error cause;
    json_t *json = luc_json_parse(file, path, &cause);
    if (!json) {
        luc_tiled_adopt(reader, NULL, &cause);
        return NULL;
    }
    luc_node *root = luc_node_add(reader, NULL, root_tag(reader, json));
    if (root)
        root->path = path;
    reader->buffer.length = 0;
    convert_members(reader, root, json);
    json_decref(json);
    return root;
}
