#include "config/folders.h"

#include <stdio.h>
#include <stdlib.h>
#include <string.h>

#include "base/context.h"

luc_homes luc_homes_from_environment(void)
{
    return (luc_homes){getenv("HOME"), getenv("XDG_CONFIG_HOME"), getenv("XDG_STATE_HOME"),
                       getenv("XDG_DATA_HOME")};
}

/* The XDG rules say to ignore a path that is not. */
static bool is_absolute(const char *path)
{
    return path && *path == '/';
}

char *luc_homes_path(luc_context *ctx, const luc_homes *homes, luc_home_kind kind, const char *id,
                     const char *name, luc_error *err)
{
    const struct {
        const char *base, *variable, *below_home;
    } kinds[] = {
        [LUC_HOME_CONFIG] = {homes->config, "XDG_CONFIG_HOME", "/.config"},
        [LUC_HOME_STATE] = {homes->state, "XDG_STATE_HOME", "/.local/state"},
        [LUC_HOME_DATA] = {homes->data, "XDG_DATA_HOME", "/.local/share"},
    };
    const char *base = kinds[kind].base;
    const char *below = "";
    if (!is_absolute(base)) {
        base = homes->home;
        below = kinds[kind].below_home;
    }
    if (!is_absolute(base)) {
        luc_error_set(err, LUC_ERR_NOT_FOUND, "neither HOME nor %s names a folder",
                      kinds[kind].variable);
        return NULL;
    }
    const size_t size_bytes =
        strlen(base) + strlen(below) + strlen(id) + strlen(name) + sizeof "/lucero//";
    char *path = luc_alloc(ctx, size_bytes, 1, err);
    if (path)
        snprintf(path, size_bytes, "%s%s/lucero/%s/%s", base, below, id, name);
    return path;
}
