#include <lucero/map.h>

#include <string.h>

const luc_property *luc_property_find(const luc_property *list, const char *name)
{
    /* A name may have dots of its own, so a whole one comes first. */
    for (const luc_property *property = list; property; property = property->next) {
        if (strcmp(property->name, name) == 0)
            return property;
    }
    for (const luc_property *property = list; property; property = property->next) {
        const size_t length = strlen(property->name);
        if (property->members && strncmp(property->name, name, length) == 0 && name[length] == '.')
            return luc_property_find(property->members, name + length + 1);
    }
    return NULL;
}

double luc_property_number(const luc_property *list, const char *name, double fallback)
{
    const luc_property *property = luc_property_find(list, name);
    const luc_property_type type = property ? property->type : LUC_PROPERTY_TEXT;
    const bool is_number = type == LUC_PROPERTY_INT || type == LUC_PROPERTY_FLOAT ||
                           type == LUC_PROPERTY_BOOL || type == LUC_PROPERTY_OBJECT;
    return is_number ? property->number : fallback;
}

const char *luc_property_text(const luc_property *list, const char *name, const char *fallback)
{
    const luc_property *property = luc_property_find(list, name);
    return property && property->text ? property->text : fallback;
}
