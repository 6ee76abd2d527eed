/* The calls that serve both to save and to load. */
#include "base/stash.h"

#include <string.h>

bool luc_stash_is_loading(const luc_stash *stash)
{
    return stash->is_loading;
}

bool luc_stash_has_failed(const luc_stash *stash)
{
    return stash->error.code != LUC_OK;
}

luc_error *luc_stash_error(luc_stash *stash)
{
    return luc_stash_has_failed(stash) ? NULL : &stash->error;
}

bool luc_stash_end(luc_stash *stash, luc_stashed *saved, luc_error *err)
{
    if (stash->depth != 0)
        luc_error_set(luc_stash_error(stash), LUC_ERR_ARGUMENT,
                      "luc_stash_leave does not follow each luc_stash_enter");
    if (!stash->is_loading)
        luc_stash_put(stash, NULL, LUC_STASH_END, 0);
    const bool is_whole = !luc_stash_has_failed(stash);
    if (is_whole && saved)
        *saved = (luc_stashed){stash->bytes, stash->size_bytes};
    else
        luc_free(stash->ctx, stash->bytes);
    if (!is_whole && err)
        *err = stash->error;
    luc_table_free(stash->ctx, &stash->names);
    luc_arena_free(&stash->arena);
    return is_whole;
}

bool luc_stash_has(luc_stash *stash, const char *name)
{
    const luc_stash_node *node = luc_stash_take(stash, name);
    if (node)
        stash->levels[stash->depth].cursor = node;
    return node != NULL;
}

static const luc_stash_node *take_typed(luc_stash *stash, const char *name, luc_stash_type type,
                                        const char *wanted)
{
    const luc_stash_node *node = luc_stash_take(stash, name);
    if (!node || node->type == type)
        return node;
    luc_stash_refuse(stash, name, wanted);
    return NULL;
}

void luc_stash_bool(luc_stash *stash, const char *name, bool *value)
{
    const luc_stash_node *node = luc_stash_take(stash, name);
    if (!stash->is_loading)
        luc_stash_put(stash, name, *value ? LUC_STASH_TRUE : LUC_STASH_FALSE, 0);
    else if (node && node->type != LUC_STASH_TRUE && node->type != LUC_STASH_FALSE)
        luc_stash_refuse(stash, name, "true or false");
    else if (node)
        *value = node->type == LUC_STASH_TRUE;
}

/* Copying the bits needs no floating point. */
void luc_stash_double(luc_stash *stash, const char *name, double *value)
{
    const luc_stash_node *node = take_typed(stash, name, LUC_STASH_DOUBLE, "a double");
    if (node) {
        memcpy(value, &node->bits, sizeof *value);
    } else if (!stash->is_loading) {
        uint64_t bits;
        memcpy(&bits, value, sizeof bits);
        luc_stash_put(stash, name, LUC_STASH_DOUBLE, bits);
    }
}

int64_t luc_stash_range(luc_stash *stash, const char *name, int64_t value, int64_t least,
                        int64_t most)
{
    if (!stash->is_loading) {
        luc_stash_put(stash, name, LUC_STASH_WHOLE, (uint64_t)value);
        return value;
    }
    const luc_stash_node *node = take_typed(stash, name, LUC_STASH_WHOLE, "a whole number");
    if (node && (int64_t)node->bits >= least && (int64_t)node->bits <= most)
        return (int64_t)node->bits;
    if (node)
        luc_stash_refuse(stash, name, "in range");
    return value;
}

/* NOLINTBEGIN(bugprone-macro-parentheses): `type` is a type. */
#define DEFINE_INTEGER(type, least, most)                                              \
    void luc_stash_##type(luc_stash *stash, const char *name, type##_t *value)         \
    {                                                                                  \
        *value = (type##_t)luc_stash_range(stash, name, (int64_t)*value, least, most); \
    }
/* NOLINTEND(bugprone-macro-parentheses) */

DEFINE_INTEGER(int8, INT8_MIN, INT8_MAX)
DEFINE_INTEGER(uint8, 0, UINT8_MAX)
DEFINE_INTEGER(int16, INT16_MIN, INT16_MAX)
DEFINE_INTEGER(uint16, 0, UINT16_MAX)
DEFINE_INTEGER(int32, INT32_MIN, INT32_MAX)
DEFINE_INTEGER(uint32, 0, UINT32_MAX)
DEFINE_INTEGER(int64, INT64_MIN, INT64_MAX)
DEFINE_INTEGER(uint64, INT64_MIN, INT64_MAX)

static void keep_numbers(luc_stash *stash, const char *name, int32_t *const *numbers, size_t count)
{
    luc_stash_enter_list(stash, name, count);
    for (size_t index = 0; index < count; index++)
        luc_stash_int32(stash, NULL, numbers[index]);
    luc_stash_leave(stash);
}

void luc_stash_point(luc_stash *stash, const char *name, luc_point *value)
{
    keep_numbers(stash, name, (int32_t *const[]){&value->x, &value->y}, 2);
}

void luc_stash_size(luc_stash *stash, const char *name, luc_size *value)
{
    keep_numbers(stash, name, (int32_t *const[]){&value->width, &value->height}, 2);
}

void luc_stash_rect(luc_stash *stash, const char *name, luc_rect *value)
{
    keep_numbers(stash, name,
                 (int32_t *const[]){&value->x, &value->y, &value->width, &value->height}, 4);
}

const char *luc_stash_text(luc_stash *stash, const char *name, const char *text)
{
    const luc_stash_node *node = luc_stash_take(stash, name);
    if (!stash->is_loading && text)
        luc_stash_put_bytes(stash, name, LUC_STASH_TEXT, text, strlen(text));
    else if (!stash->is_loading)
        luc_stash_put(stash, name, LUC_STASH_NOTHING, 0);
    else if (node && node->type != LUC_STASH_TEXT && node->type != LUC_STASH_NOTHING)
        luc_stash_refuse(stash, name, "a text");
    else if (node)
        return node->type == LUC_STASH_TEXT ? node->text : NULL;
    return text;
}

size_t luc_stash_choice(luc_stash *stash, const char *name, size_t choice, const char *const *words)
{
    const char *word = luc_stash_text(stash, name, words[choice]);
    for (size_t index = 0; word && words[index]; index++) {
        if (strcmp(word, words[index]) == 0)
            return index;
    }
    luc_stash_refuse(stash, name, "a word that is known here");
    return choice;
}

const void *luc_stash_bytes(luc_stash *stash, const char *name, const void *bytes,
                            size_t *size_bytes)
{
    const luc_stash_node *node = take_typed(stash, name, LUC_STASH_BYTES, "a run of bytes");
    if (!stash->is_loading)
        luc_stash_put_bytes(stash, name, LUC_STASH_BYTES, bytes, *size_bytes);
    if (node)
        *size_bytes = node->count;
    return node ? node->text : bytes;
}

static const luc_stash_node *enter(luc_stash *stash, const char *name, luc_stash_type type)
{
    const luc_stash_node *node =
        take_typed(stash, name, type, type == LUC_STASH_LIST ? "a list" : "a group");
    if (!stash->is_loading && stash->depth == LUC_STASH_DEEPEST)
        luc_error_set(luc_stash_error(stash), LUC_ERR_LIMIT, "groups can be at most %d deep",
                      LUC_STASH_DEEPEST);
    if (!stash->is_loading)
        luc_stash_put(stash, name, type, 0);
    luc_stash_push(stash, node);
    return node;
}

bool luc_stash_enter(luc_stash *stash, const char *name)
{
    return enter(stash, name, LUC_STASH_GROUP) || !stash->is_loading;
}

size_t luc_stash_enter_list(luc_stash *stash, const char *name, size_t count)
{
    const luc_stash_node *node = enter(stash, name, LUC_STASH_LIST);
    return !stash->is_loading ? count : node ? node->count : 0;
}

void luc_stash_leave(luc_stash *stash)
{
    if (stash->depth == 0) {
        luc_error_set(luc_stash_error(stash), LUC_ERR_ARGUMENT,
                      "luc_stash_leave follows no luc_stash_enter");
        return;
    }
    if (!stash->is_loading)
        luc_stash_put(stash, NULL, LUC_STASH_END, 0);
    stash->depth--;
}
