#include "base/path.h"

#include <string.h>

#include "base/context.h"

/* Drops empty and "." parts, and lets each ".." cancel the part before it. */
static void fold_dots(char *path)
{
    char *const root = path + (*path == '/');
    char *floor = root; /* Before this there are only ".." parts, which nothing cancels. */
    char *end = root;

    for (const char *part = root; *part;) {
        const char *slash = strchr(part, '/');
        const size_t length = slash ? (size_t)(slash - part) : strlen(part);
        const size_t with_slash = length + (part[length] == '/');
        const bool is_parent = length == 2 && part[0] == '.' && part[1] == '.';
        const bool is_empty = length == 0 || (length == 1 && part[0] == '.');

        if (is_parent && end > floor) {
            do
                end--;
            while (end > floor && end[-1] != '/');
        } else if (!is_empty) {
            memmove(end, part, with_slash);
            end += with_slash;
            if (is_parent)
                floor = end;
        }
        part += with_slash;
    }
    *end = '\0';
}

char *luc_path_beside(luc_context *ctx, const char *referrer, const char *name, luc_error *err)
{
    const char *last_slash = strrchr(referrer, '/');
    const size_t folder_bytes =
        last_slash && *name != '/' ? (size_t)(last_slash - referrer) + 1 : 0;
    const size_t name_bytes = strlen(name) + 1;

    char *path = luc_alloc(ctx, folder_bytes + name_bytes, 1, err);
    if (!path)
        return NULL;
    memcpy(path, referrer, folder_bytes);
    memcpy(path + folder_bytes, name, name_bytes);
    for (char *slash = path + folder_bytes; (slash = strchr(slash, '\\'));)
        *slash = '/';
    fold_dots(path);
    return path;
}

const char *luc_path_last_part(const char *path)
{
    const char *slash = strrchr(path, '/');
    return slash ? slash + 1 : path;
}
