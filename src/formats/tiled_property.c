/* Custom properties. */
#include <float.h>
#include <string.h>

#include "formats/tiled_reader.h"

/* In the order of luc_property_type. */
#define TYPES "string, int, float, bool, color, file, object, class, list"

/* Inheriting compares every name with every other. */
enum {
    MAX_PROPERTIES = 1024,
    MAX_NAME_BYTES = 255
};

static const luc_property *read_list(luc_tiled_reader *reader, const luc_node *owner,
                                     const char *tag);

static void read_value(luc_tiled_reader *reader, luc_property *property, const luc_node *node)
{
    const char *value = luc_node_get(node, "value");
    const char *text = value ? value : "";

    switch (property->type) {
    case LUC_PROPERTY_TEXT:
        property->text = luc_tiled_keep(reader, text);
        break;
    case LUC_PROPERTY_FILE:
        property->text = *text ? luc_node_resolve(reader, node, text) : "";
        break;
    case LUC_PROPERTY_INT:
    case LUC_PROPERTY_FLOAT:
        property->number = *text ? luc_node_number(reader, node, "value", DBL_MAX, 0) : 0;
        break;
    case LUC_PROPERTY_OBJECT:
        property->number = *text ? luc_node_int(reader, node, "value", 0, INT32_MAX, 0) : 0;
        break;
    case LUC_PROPERTY_BOOL:
        property->number = *text && luc_node_flag(reader, node, "value", false);
        break;
    case LUC_PROPERTY_COLOR:
        property->color = luc_node_color(reader, node, "value", 0);
        break;
    case LUC_PROPERTY_CLASS:
        property->members = luc_tiled_read_properties(reader, node);
        break;
    case LUC_PROPERTY_LIST:
        property->members = read_list(reader, node, "item");
        break;
    }
}

static const luc_property *read_list(luc_tiled_reader *reader, const luc_node *owner,
                                     const char *tag)
{
    const luc_property *first = NULL;
    const luc_property **link = &first;
    for (const luc_node *node = luc_node_child(owner, tag); node; node = luc_node_next(node)) {
        luc_property *property = luc_tiled_alloc(reader, 1, sizeof *property);
        if (!property)
            break;
        property->name = luc_node_text(reader, node, "name", "");
        if (strlen(property->name) > MAX_NAME_BYTES)
            luc_tiled_fail(reader, node, LUC_ERR_LIMIT,
                           "the property's name is over the limit of %d bytes", MAX_NAME_BYTES);
        property->type = (luc_property_type)luc_node_choice(reader, node, "type", TYPES);
        property->class_name = luc_node_text(reader, node, "propertytype", "");
        read_value(reader, property, node);
        *link = property;
        link = &property->next;
    }
    return first;
}

const luc_property *luc_tiled_read_properties(luc_tiled_reader *reader, const luc_node *owner)
{
    if (luc_node_count(owner, "property") > MAX_PROPERTIES)
        luc_tiled_fail(reader, owner, LUC_ERR_LIMIT, "the %s is over the limit of %d properties",
                       owner->tag, MAX_PROPERTIES);
    return read_list(reader, owner, "property");
}

void luc_tiled_tally_properties(luc_tiled_reader *reader, const luc_node *user,
                                const luc_property *list)
{
    for (; list && luc_tiled_tally(reader, user, LUC_TALLY_PROPERTIES, 1); list = list->next) {
        luc_tiled_tally(reader, user, LUC_TALLY_TEXT_BYTES, list->text ? strlen(list->text) : 0);
        luc_tiled_tally_properties(reader, user, list->members);
    }
}

static bool has_name(const luc_property *list, const char *name)
{
    while (list && strcmp(list->name, name) != 0)
        list = list->next;
    return list != NULL;
}

/* Copies, at `link`, the properties whose names are not in `except`. Returns the new last link. */
static const luc_property **append_copies(luc_tiled_reader *reader, const luc_property **link,
                                          const luc_property *list, const luc_property *except)
{
    for (; list && !reader->failed; list = list->next) {
        luc_property *copy =
            has_name(except, list->name) ? NULL : luc_tiled_alloc(reader, 1, sizeof *copy);
        if (copy) {
            *copy = *list;
            copy->next = NULL;
            *link = copy;
            link = &copy->next;
        }
    }
    return link;
}

const luc_property *luc_tiled_inherit(luc_tiled_reader *reader, const luc_property *own,
                                      const luc_property *inherited)
{
    if (!own || !inherited)
        return own ? own : inherited;
    const luc_property *first = NULL;
    append_copies(reader, append_copies(reader, &first, own, NULL), inherited, own);
    return first;
}
