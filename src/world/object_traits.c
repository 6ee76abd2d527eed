#include "world/object_traits.h"

#include <stddef.h>
#include <strings.h>

#include "base/numbers.h"

const char *const luc_body_names[] = {"none",  "actor",    "item", "trigger",
                                      "solid", "platform", NULL};

typedef enum trait_type {
    NUMBER,
    TEXT,
    FLAG,
    BODY,
    SOLID
} trait_type;

#define AT(member) offsetof(luc_object_traits, member)

static const struct trait {
    const char *name;
    trait_type type;
    size_t offset;
    double least, most;
} traits_by_name[] = {
    {.name = "body", .type = BODY},
    {.name = "solid", .type = SOLID},
    {"z", NUMBER, AT(z), -4000, 4000},
    {"width", NUMBER, AT(width), 0.02, 250},
    {"depth", NUMBER, AT(depth), 0.02, 250},
    {"height", NUMBER, AT(height), 0.02, 250},
    {"speed", NUMBER, AT(speed), 0, 1000},
    {"gravity", NUMBER, AT(gravity), -16, 16},
    {"facing", NUMBER, AT(facing), -360, 360},
    {.name = "sheet", .type = TEXT, .offset = AT(sheet)},
    {.name = "animation", .type = TEXT, .offset = AT(animation)},
    {.name = "tags", .type = TEXT, .offset = AT(tags)},
    {.name = "opaque", .type = FLAG, .offset = AT(is_opaque)},
    {.name = "fade", .type = FLAG, .offset = AT(fades)},
};

const char *luc_object_trait_name(size_t index)
{
    return index < LUC_COUNT_OF(traits_by_name) ? traits_by_name[index].name : NULL;
}

bool luc_object_prefix(luc_error *err, const luc_map_object *object)
{
    const char *name = *object->name ? object->name : object->class_name;
    return *name ? luc_error_prefix(err, "object %d \"%s\"", (int)object->id, name)
                 : luc_error_prefix(err, "object %d", (int)object->id);
}

static bool read_body(luc_body *body, const luc_property *property, luc_error *err)
{
    for (size_t index = 0; property->text && luc_body_names[index]; index++) {
        if (strcasecmp(property->text, luc_body_names[index]) == 0) {
            *body = (luc_body)index;
            return true;
        }
    }
    return luc_error_set(err, LUC_ERR_CORRUPT,
                         "\"body\" must be none, actor, item, trigger, solid or platform");
}

static bool read_trait(luc_object_traits *traits, const struct trait *trait,
                       const luc_property *property, luc_error *err)
{
    void *member = (char *)traits + trait->offset;
    switch (trait->type) {
    case NUMBER:
        *(luc_optional_fixed *)member = (luc_optional_fixed){true, LUC_FIXED(property->number)};
        return true;
    case TEXT:
        *(const char **)member = property->text && *property->text ? property->text : NULL;
        return true;
    case FLAG:
        *(bool *)member = property->number != 0;
        return true;
    case SOLID:
        if (property->number != 0)
            traits->body = LUC_BODY_SOLID;
        return true;
    default:
        return read_body(&traits->body, property, err);
    }
}

static luc_body default_body(const luc_map_object *object)
{
    if (object->shape == LUC_MAP_SHAPE_TILE)
        return *object->class_name ? LUC_BODY_ITEM : LUC_BODY_NONE;
    if (object->shape == LUC_MAP_SHAPE_POLYGON || (object->size.width && object->size.height))
        return LUC_BODY_TRIGGER;
    return *object->class_name ? LUC_BODY_ACTOR : LUC_BODY_NONE;
}

bool luc_object_traits_read(luc_object_traits *traits, const luc_map_object *object, luc_error *err)
{
    *traits = (luc_object_traits){
        .is_entity = object->shape == LUC_MAP_SHAPE_TILE || *object->class_name,
        .body = default_body(object),
    };
    for (const luc_property *property = object->properties; property; property = property->next) {
        for (size_t index = 0; index < LUC_COUNT_OF(traits_by_name); index++) {
            if (strcasecmp(property->name, traits_by_name[index].name) != 0)
                continue;
            traits->is_entity = true;
            if (!read_trait(traits, &traits_by_name[index], property, err))
                return luc_object_prefix(err, object);
        }
    }
    return true;
}
