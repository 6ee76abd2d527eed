/* JSON files, through jansson. Its trees come from the C library's heap, because its allocator
 * can be replaced only for the whole process. */
#ifndef LUC_FORMATS_JSON_H
#define LUC_FORMATS_JSON_H

#include <jansson.h>

#include <lucero/base.h>

#include "formats/json_recognize.h"

/* Parses a file that holds one object. The error starts with `name`, the line and the column.
 * Free the result with json_decref. */
json_t *luc_json_parse(const luc_file *file, const char *name, luc_error *err);

/* The same for UTF-8, with jansson's flags. */
json_t *luc_json_parse_text(const char *text, size_t size_bytes, size_t flags, const char *name,
                            luc_error *err);

/* Each getter leaves `*value` alone if the member is absent or null, or if `object` is NULL. One
 * of the wrong type is an error that names the key; the caller adds the file and the place.
 * Strings, arrays and objects belong to the tree. */
bool luc_json_get_bool(const json_t *object, const char *key, bool *value, luc_error *err);
bool luc_json_get_number(const json_t *object, const char *key, double *value, luc_error *err);
bool luc_json_get_string(const json_t *object, const char *key, const char **value, luc_error *err);
bool luc_json_get_array(const json_t *object, const char *key, json_t **value, luc_error *err);
bool luc_json_get_object(const json_t *object, const char *key, json_t **value, luc_error *err);
/* Takes a whole number from `low` to `high`, also when it is written as 16.0. */
bool luc_json_get_int(const json_t *object, const char *key, int32_t low, int32_t high,
                      int32_t *value, luc_error *err);

/* Fails, naming the key, if the member is absent or null. */
bool luc_json_require(const json_t *object, const char *key, luc_error *err);

#endif
