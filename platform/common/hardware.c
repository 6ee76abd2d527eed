#include "common/hardware.h"

#include "base/printable.h"

#include <glob.h>
#include <limits.h>
#include <stdio.h>
#include <string.h>

typedef struct attribute {
    char text[96];
} attribute;

/* A device chooses its own name, so that is not trusted with the terminal. */
static attribute read_attribute(const char *folder, const char *name)
{
    attribute read = {"?"};
    char path[PATH_MAX];
    snprintf(path, sizeof path, "%s/%s", folder, name);
    FILE *file = fopen(path, "re");
    if (!file)
        return read;
    char line[sizeof read.text];
    if (fgets(line, sizeof line, file))
        luc_printable_line(read.text, sizeof read.text, &(const char *){line});
    fclose(file);
    return read;
}

static void describe(luc_hardware_kind kind, const char *folder, luc_hardware_visitor visit,
                     void *user)
{
    const char *name = strrchr(folder, '/') + 1;
    char path[PATH_MAX];
    char description[4 * sizeof(attribute)];
    if (kind == LUC_HARDWARE_CONNECTORS) {
        const char *connector = strchr(name, '-');
        const attribute mode = read_attribute(folder, "modes");
        const bool has_mode = strcmp(mode.text, "?") != 0;
        snprintf(path, sizeof path, "/dev/dri/%.*s", (int)(connector - name), name);
        snprintf(description, sizeof description, "%s, %s%s%s", connector + 1,
                 read_attribute(folder, "status").text, has_mode ? ", " : "",
                 has_mode ? mode.text : "");
    } else if (kind == LUC_HARDWARE_DISPLAYS) {
        attribute size = read_attribute(folder, "virtual_size");
        char *comma = strchr(size.text, ',');
        if (comma)
            *comma = 'x';
        snprintf(path, sizeof path, "/dev/%s", name);
        snprintf(description, sizeof description, "%s, %s, %s bits",
                 read_attribute(folder, "name").text, size.text,
                 read_attribute(folder, "bits_per_pixel").text);
    } else if (kind == LUC_HARDWARE_INPUTS) {
        snprintf(path, sizeof path, "/dev/input/%s", name);
        snprintf(description, sizeof description, "%s", read_attribute(folder, "device/name").text);
    } else {
        const char *number = name + strlen("card");
        snprintf(path, sizeof path, "/dev/snd/controlC%s", number);
        snprintf(description, sizeof description, "%s, which ALSA calls plughw:%s",
                 read_attribute(folder, "id").text, number);
    }
    visit(user, path, description);
}

void luc_hardware_list(luc_hardware_kind kind, const char *root, luc_hardware_visitor visit,
                       void *user)
{
    static const char *const classes[] = {
        [LUC_HARDWARE_CONNECTORS] = "drm/card*-*",
        [LUC_HARDWARE_DISPLAYS] = "graphics/fb",
        [LUC_HARDWARE_INPUTS] = "input/event",
        [LUC_HARDWARE_SOUND_CARDS] = "sound/card",
    };
    char pattern[PATH_MAX];
    snprintf(pattern, sizeof pattern, "%s/sys/class/%s[0-9]*", root, classes[kind]);
    glob_t found = {.gl_pathc = 0};
    if (glob(pattern, 0, NULL, &found) == 0) {
        for (size_t index = 0; index < found.gl_pathc; index++)
            describe(kind, found.gl_pathv[index], visit, user);
    }
    globfree(&found);
}
