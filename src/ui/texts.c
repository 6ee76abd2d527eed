/* The copies that widgets keep of their texts. */
#include <string.h>

#include "base/context.h"
#include "ui/ui.h"

enum {
    MOST_TEXT_BYTES = 4096
};

bool luc_ui_count_text(size_t *size_bytes, const char *text, luc_error *err)
{
    if (!text)
        return true;
    const size_t length = strlen(text);
    *size_bytes += length + 1;
    return length <= MOST_TEXT_BYTES ||
           luc_error_set(err, LUC_ERR_LIMIT,
                         "a text in a widget has at most %d bytes, and this has %zu",
                         MOST_TEXT_BYTES, length);
}

const char *luc_ui_pack_text(char **room, const char *text)
{
    if (!text)
        return NULL;
    const size_t size_bytes = strlen(text) + 1;
    const char *copy = memcpy(*room, text, size_bytes);
    *room += size_bytes;
    return copy;
}

bool luc_ui_keep_text(luc_context *ctx, char **kept, const char *text, luc_error *err)
{
    char *copy = NULL;
    if (text && *text) {
        size_t size_bytes = 0;
        copy =
            luc_ui_count_text(&size_bytes, text, err) ? luc_alloc(ctx, size_bytes, 1, err) : NULL;
        if (!copy)
            return false;
        memcpy(copy, text, size_bytes);
    }
    luc_free(ctx, *kept);
    *kept = copy;
    return true;
}
