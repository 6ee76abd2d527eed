/* The tree of a Tiled file, and the values of its attributes. */
#include <float.h>
#include <math.h>
#include <stdlib.h>
#include <string.h>

#include "base/path.h"
#include "formats/tiled_reader.h"
#include "vfs/file.h"

enum {
    MAX_DEPTH = 64,      /* The tree is built and read by recursion. */
    MAX_ATTRIBUTES = 256 /* They are searched one by one. */
};

void luc_node_check_depth(luc_tiled_reader *reader, const luc_node *node, int32_t depth)
{
    if (depth >= MAX_DEPTH)
        luc_tiled_fail(reader, node, LUC_ERR_LIMIT, "the nesting is over the limit of %d deep",
                       MAX_DEPTH);
}

luc_node *luc_node_add(luc_tiled_reader *reader, luc_node *parent, const char *tag)
{
    if (parent)
        luc_node_check_depth(reader, parent, parent->depth);
    luc_node *node = luc_tiled_alloc_scratch(reader, 1, sizeof *node);
    if (!node)
        return NULL;

    *node = (luc_node){.parent = parent, .tag = tag, .text = ""};
    if (parent) {
        node->path = parent->path;
        node->depth = parent->depth + 1;
        *(parent->last_child ? &parent->last_child->next : &parent->children) = node;
        parent->last_child = node;
    }
    return node;
}

void luc_node_set(luc_tiled_reader *reader, luc_node *node, const char *name, const char *value)
{
    if (++node->attribute_count > MAX_ATTRIBUTES)
        luc_tiled_fail(reader, node, LUC_ERR_LIMIT, "the %.40s is over the limit of %d attributes",
                       node->tag, MAX_ATTRIBUTES);
    luc_attribute *attribute = luc_tiled_alloc_scratch(reader, 1, sizeof *attribute);
    if (attribute) {
        *attribute = (luc_attribute){node->attributes, name, value};
        node->attributes = attribute;
    }
}

bool luc_node_is(const luc_node *node, const char *tag)
{
    return strcmp(node->tag, tag) == 0;
}

static const luc_node *first_with_tag(const luc_node *node, const char *tag)
{
    while (node && !luc_node_is(node, tag))
        node = node->next;
    return node;
}

const luc_node *luc_node_child(const luc_node *node, const char *tag)
{
    return first_with_tag(node->children, tag);
}

const luc_node *luc_node_next(const luc_node *node)
{
    return first_with_tag(node->next, node->tag);
}

size_t luc_node_count(const luc_node *node, const char *tag)
{
    size_t count = 0;
    for (const luc_node *child = luc_node_child(node, tag); child; child = luc_node_next(child))
        count++;
    return count;
}

const char *luc_node_get(const luc_node *node, const char *name)
{
    for (const luc_attribute *item = node->attributes; item; item = item->next) {
        if (strcmp(item->name, name) == 0)
            return item->value;
    }
    return NULL;
}

bool luc_node_require(luc_tiled_reader *reader, const luc_node *node, const char *name)
{
    return luc_node_get(node, name) ||
           luc_tiled_fail(reader, node, LUC_ERR_CORRUPT, "the %s has no \"%s\"", node->tag, name);
}

static void reject(luc_tiled_reader *reader, const luc_node *node, const char *name,
                   luc_error_code code, const char *wanted)
{
    luc_tiled_fail(reader, node, code, "the %s's \"%s\" is \"%.40s\", but must be %s", node->tag,
                   name, luc_node_get(node, name), wanted);
}

const char *luc_node_text(luc_tiled_reader *reader, const luc_node *node, const char *name,
                          const char *fallback)
{
    const char *value = luc_node_get(node, name);
    return value && *value ? luc_tiled_keep(reader, value) : fallback;
}

const char *luc_node_class(luc_tiled_reader *reader, const luc_node *node, const char *fallback)
{
    /* Only Tiled 1.9 calls it "class" on tiles and objects. */
    return luc_node_text(reader, node, luc_node_get(node, "class") ? "class" : "type", fallback);
}

bool luc_tiled_scan_number(const luc_tiled_reader *reader, const char **text, double limit,
                           double *number)
{
    char *end = NULL;
    *number = strtod_l(*text, &end, reader->c_locale);
    const bool found = end != *text;
    *text = end + strspn(end, " \t\r\n");
    return found && fabs(*number) <= limit;
}

static bool parse_number(const luc_tiled_reader *reader, const char *text, double limit,
                         double *number)
{
    return luc_tiled_scan_number(reader, &text, limit, number) && !*text;
}

double luc_node_number(luc_tiled_reader *reader, const luc_node *node, const char *name,
                       double limit, double fallback)
{
    const char *value = luc_node_get(node, name);
    double number = fallback;
    if (!value || parse_number(reader, value, limit, &number))
        return number;

    char wanted[80] = "a number";
    if (strchr(value, ','))
        snprintf(wanted, sizeof wanted, "a number, written with no comma");
    if (parse_number(reader, value, DBL_MAX, &number))
        snprintf(wanted, sizeof wanted, "from %.10g to %.10g", -limit, limit);
    reject(reader, node, name, LUC_ERR_CORRUPT, wanted);
    return fallback;
}

int32_t luc_node_int(luc_tiled_reader *reader, const luc_node *node, const char *name, int32_t low,
                     int32_t high, int32_t fallback)
{
    const char *value = luc_node_get(node, name);
    double number = 0;
    if (!value)
        return fallback;
    if (parse_number(reader, value, DBL_MAX, &number) && number >= low && number <= high &&
        number == floor(number))
        return (int32_t)number;

    char wanted[80];
    snprintf(wanted, sizeof wanted, "a whole number from %d to %d", (int)low, (int)high);
    reject(reader, node, name, number > high ? LUC_ERR_LIMIT : LUC_ERR_CORRUPT, wanted);
    return fallback;
}

int64_t luc_tiled_to_fixed(double number)
{
    return llround(number * LUC_FIXED_ONE);
}

int64_t luc_node_fixed(luc_tiled_reader *reader, const luc_node *node, const char *name,
                       int32_t limit, int64_t fallback)
{
    return luc_tiled_to_fixed(
        luc_node_number(reader, node, name, limit, (double)fallback / LUC_FIXED_ONE));
}

uint8_t luc_node_opacity(luc_tiled_reader *reader, const luc_node *node, uint8_t fallback)
{
    const double opacity = luc_node_number(reader, node, "opacity", DBL_MAX, fallback / 255.0);
    return (uint8_t)lround(fmin(fmax(opacity, 0), 1) * 255);
}

bool luc_node_flag(luc_tiled_reader *reader, const luc_node *node, const char *name, bool fallback)
{
    const char *value = luc_node_get(node, name);
    if (!value)
        return fallback;
    if (strcmp(value, "1") == 0 || strcasecmp(value, "true") == 0)
        return true;
    if (strcmp(value, "0") != 0 && strcasecmp(value, "false") != 0)
        reject(reader, node, name, LUC_ERR_CORRUPT, "0, 1, false or true");
    return false;
}

luc_color luc_node_color(luc_tiled_reader *reader, const luc_node *node, const char *name,
                         luc_color fallback)
{
    const char *value = luc_node_get(node, name);
    if (!value || !*value)
        return fallback;

    const char *digits = value + (*value == '#');
    const size_t length = strspn(digits, "0123456789abcdefABCDEF");
    if (digits[length] || (length != 6 && length != 8)) {
        reject(reader, node, name, LUC_ERR_CORRUPT, "#RRGGBB or #AARRGGBB");
        return fallback;
    }
    return (luc_color)strtoul(digits, NULL, 16) | (length == 6 ? LUC_BLACK : 0);
}

int32_t luc_node_choice(luc_tiled_reader *reader, const luc_node *node, const char *name,
                        const char *choices)
{
    const char *value = luc_node_get(node, name);
    if (!value || !*value)
        return 0;

    const char *choice = choices;
    for (int32_t index = 0; *choice; index++) {
        const size_t length = strcspn(choice, ",");
        if (strncasecmp_l(value, choice, length, reader->c_locale) == 0 && !value[length])
            return index;
        choice += length + strspn(choice + length, ", ");
    }
    char wanted[160];
    snprintf(wanted, sizeof wanted, "one of: %s", choices);
    reject(reader, node, name, LUC_ERR_UNSUPPORTED, wanted);
    return 0;
}

const char *luc_node_resolve(luc_tiled_reader *reader, const luc_node *node, const char *name)
{
    luc_error cause;
    char *path = luc_path_beside(reader->ctx, node->path, name, &cause);
    if (!path)
        luc_tiled_adopt(reader, node, &cause);
    const char *kept = luc_tiled_keep(reader, path ? path : "");
    luc_free(reader->ctx, path);
    return kept;
}
