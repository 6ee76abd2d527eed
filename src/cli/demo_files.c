#include "cli/demo_files.h"

#include <string.h>

#include "cli/embed.h"

#define FOR_EACH_FILE(DO) \
    DO(baker, json)       \
    DO(baker, png)        \
    DO(farmer, json)      \
    DO(farmer, png)       \
    DO(ground, png)       \
    DO(houses, png)       \
    DO(island, tmx)       \
    DO(player, json)      \
    DO(player, png)       \
    DO(sailor, json)      \
    DO(sailor, png)       \
    DO(step, wav)         \
    DO(things, png)       \
    DO(trees, png)        \
    DO(waltz, opus)       \
    DO(weaver, json)      \
    DO(weaver, png)       \
    DO(windmill, png)

#define EMBED(stem, type) CLI_EMBED(demo_##stem##_##type, "island/" #stem "." #type)
FOR_EACH_FILE(EMBED)

#define ENTRY(stem, type) {#stem "." #type, demo_##stem##_##type, demo_##stem##_##type##_end},
static const struct {
    const char *name;
    const uint8_t *start, *end;
} files[] = {FOR_EACH_FILE(ENTRY)};

static bool open_file(void *user, const char *path, luc_file *file, luc_error *err)
{
    (void)user;
    for (size_t i = 0; i < sizeof files / sizeof *files; i++) {
        if (strcmp(files[i].name, path) == 0) {
            const size_t size_bytes = (uintptr_t)files[i].end - (uintptr_t)files[i].start;
            *file = (luc_file){.bytes = files[i].start, .size_bytes = size_bytes};
            return true;
        }
    }
    return luc_error_set(err, LUC_ERR_NOT_FOUND, "%s: the demo has no such file", path);
}

luc_file_source demo_files(void)
{
    return (luc_file_source){.open = open_file};
}
