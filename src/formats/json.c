#include "formats/json.h"

#include <errno.h>
#include <inttypes.h>
#include <string.h>

#include "base/utf8.h"

enum {
    MOST_TREE_BYTES = 384 << 20,
    TOKEN_BYTE_COST = 3 /* It is gathered in a buffer that doubles, and then copied. */
};

static bool is_utf16(const luc_file *file)
{
    return file->size_bytes >= 2 &&
           (memcmp(file->bytes, "\xFF\xFE", 2) == 0 || memcmp(file->bytes, "\xFE\xFF", 2) == 0);
}

bool luc_json_recognize(const luc_file *file)
{
    /* UTF-16 counts, so that the parser gets to say what is wrong with it. */
    const bool wide = is_utf16(file);
    for (size_t at = wide ? 2 : luc_utf8_bom_bytes(file->bytes, file->size_bytes);
         at < file->size_bytes; at++) {
        const uint8_t byte = file->bytes[at];
        const bool is_blank = byte ? strchr(" \t\r\n", byte) != NULL : wide;
        if (!is_blank)
            return byte == '{';
    }
    return false;
}

/* About what jansson takes on a 64-bit machine for a byte that is not in a string. */
static uint32_t cost_of(char byte)
{
    switch (byte) {
    case '{':
        return 224;
    case '[':
        return 128;
    case ':':
        return 64;
    case ',':
        return 48;
    case '"':
        return 32;
    default:
        return (uint8_t)byte > ' ' ? TOKEN_BYTE_COST : 0;
    }
}

/* jansson's allocations cannot be watched, so they are reckoned beforehand. */
static bool check_room(const char *text, size_t size_bytes, const char *name, luc_error *err)
{
    size_t cost_bytes = 0;
    bool is_in_string = false;
    for (size_t at = 0; at < size_bytes && cost_bytes <= MOST_TREE_BYTES; at++) {
        cost_bytes += is_in_string ? TOKEN_BYTE_COST : cost_of(text[at]);
        is_in_string ^= text[at] == '"';
        at += text[at] == '\\';
    }
    if (cost_bytes <= MOST_TREE_BYTES)
        return true;
    luc_error_set(err, LUC_ERR_LIMIT,
                  "%s: once parsed, the JSON would take over the limit of %d MiB", name,
                  MOST_TREE_BYTES >> 20);
    return luc_error_suggest(
        err, "split the file; or save a map's layers as Base64, and a model as .glb");
}

static void explain(const json_error_t *problem, const char *name, luc_error *err)
{
    const enum json_error_code cause = json_error_code(problem);
    /* jansson takes most of its failed allocations for bad syntax, so only errno tells. */
    if (cause == json_error_out_of_memory || errno == ENOMEM) {
        luc_error_set(err, LUC_ERR_MEMORY, "%s: out of memory", name);
        return;
    }
    if (cause == json_error_stack_overflow) {
        luc_error_set(err, LUC_ERR_LIMIT, "%s:%d:%d: the nesting is over the limit of %d deep",
                      name, problem->line, problem->column, JSON_PARSER_MAX_DEPTH);
        return;
    }
    luc_error_set(err, LUC_ERR_CORRUPT, "%s:%d:%d: bad JSON: %s", name, problem->line,
                  problem->column, problem->text);
    if (cause == json_error_invalid_utf8)
        luc_error_suggest(err, "save it as UTF-8");
    else if (cause == json_error_premature_end_of_input)
        luc_error_suggest(err, "the file may be cut short; save or copy it again");
    else
        luc_error_suggest(err, "JSON has each key once and in double quotes, a point in its "
                               "fractions, no comments, and no comma after a last item");
}

json_t *luc_json_parse_text(const char *text, size_t size_bytes, size_t flags, const char *name,
                            luc_error *err)
{
    const size_t start = luc_utf8_bom_bytes((const uint8_t *)text, size_bytes);
    if (size_bytes == start) {
        luc_error_set(err, LUC_ERR_CORRUPT, "%s: the file is empty", name);
        return NULL;
    }
    if (!check_room(text, size_bytes, name, err))
        return NULL;
    json_error_t problem;
    errno = 0;
    json_t *root = json_loadb(text + start, size_bytes - start, flags, &problem);
    if (!root)
        explain(&problem, name, err);
    return root;
}

json_t *luc_json_parse(const luc_file *file, const char *name, luc_error *err)
{
    if (is_utf16(file)) {
        luc_error_set(err, LUC_ERR_UNSUPPORTED, "%s: the text is UTF-16", name);
        luc_error_suggest(err, "save it as UTF-8");
        return NULL;
    }
    json_t *root = luc_json_parse_text((const char *)file->bytes, file->size_bytes,
                                       JSON_REJECT_DUPLICATES, name, err);
    if (!json_is_array(root))
        return root;
    luc_error_set(err, LUC_ERR_CORRUPT, "%s: the JSON is an array, not an object", name);
    json_decref(root);
    return NULL;
}

static json_t *find_member(const json_t *object, const char *key)
{
    json_t *member = json_object_get(object, key);
    return json_is_null(member) ? NULL : member;
}

static bool fail_on_type(const json_t *member, const char *key, const char *wanted, luc_error *err)
{
    static const char *const type_names[] = {
        [JSON_OBJECT] = "an object", [JSON_ARRAY] = "an array", [JSON_STRING] = "a string",
        [JSON_INTEGER] = "a number", [JSON_REAL] = "a number",  [JSON_TRUE] = "true",
        [JSON_FALSE] = "false",      [JSON_NULL] = "null",
    };
    return luc_error_set(err, LUC_ERR_CORRUPT, "\"%s\" must be %s, not %s", key, wanted,
                         type_names[json_typeof(member)]);
}

bool luc_json_get_bool(const json_t *object, const char *key, bool *value, luc_error *err)
{
    const json_t *member = find_member(object, key);
    if (json_is_boolean(member))
        *value = json_is_true(member);
    else if (member)
        return fail_on_type(member, key, "true or false", err);
    return true;
}

bool luc_json_get_number(const json_t *object, const char *key, double *value, luc_error *err)
{
    const json_t *member = find_member(object, key);
    if (json_is_number(member))
        *value = json_number_value(member);
    else if (member)
        return fail_on_type(member, key, "a number", err);
    return true;
}

bool luc_json_get_string(const json_t *object, const char *key, const char **value, luc_error *err)
{
    const json_t *member = find_member(object, key);
    if (json_is_string(member))
        *value = json_string_value(member);
    else if (member)
        return fail_on_type(member, key, "a string", err);
    return true;
}

bool luc_json_get_array(const json_t *object, const char *key, json_t **value, luc_error *err)
{
    json_t *member = find_member(object, key);
    if (json_is_array(member))
        *value = member;
    else if (member)
        return fail_on_type(member, key, "an array", err);
    return true;
}

bool luc_json_get_object(const json_t *object, const char *key, json_t **value, luc_error *err)
{
    json_t *member = find_member(object, key);
    if (json_is_object(member))
        *value = member;
    else if (member)
        return fail_on_type(member, key, "an object", err);
    return true;
}

bool luc_json_get_int(const json_t *object, const char *key, int32_t low, int32_t high,
                      int32_t *value, luc_error *err)
{
    if (!find_member(object, key))
        return true;

    double number = 0;
    if (!luc_json_get_number(object, key, &number, err))
        return false;
    if (number < low || number > high || number != (int32_t)number)
        return luc_error_set(err, LUC_ERR_CORRUPT,
                             "\"%s\" is %.15g, but must be a whole number from %" PRId32
                             " to %" PRId32,
                             key, number, low, high);
    *value = (int32_t)number;
    return true;
}

bool luc_json_require(const json_t *object, const char *key, luc_error *err)
{
    return find_member(object, key) ||
           luc_error_set(err, LUC_ERR_CORRUPT, "\"%s\" is missing", key);
}
