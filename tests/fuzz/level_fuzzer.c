/* A libFuzzer target for the INI layer. An input is read as a level, whose resources are then
 * loaded; as the settings of a game, a mod and a player; and as a language. It is also edited. */
#include <lucero/data.h>
#include <lucero/files.h>

#include "config/settings_file.h"
#include "engine/flow.h"
#include "formats/ini.h"
#include "fuzz/loading.h"
#include "resource/level.h"
#include "resource/strings.h"
#include "vfs/name.h"

/* All that a level lists is one black BMP of 4x4, so that its options are put to use. */
static bool serve(void *user, const char *path, luc_file *file, luc_error *err)
{
    static const uint8_t picture[74] = {
        'B', 'M', [10] = 26, [14] = 12, [18] = 4, [20] = 4, [24] = 24};
    *file = (luc_file){.bytes = picture, .size_bytes = sizeof picture};
    return strcmp(path, "levels/a.level") != 0 || serve_input(user, path, file, err);
}

static void load_level(loading *load)
{
    const luc_context_desc desc = {.allocator = {resize_counted, load},
                                   .files = {.open = serve, .user = load}};
    luc_context *ctx = luc_context_create(&desc, NULL);
    luc_resources *resources = ctx ? luc_resources_create(ctx, NULL) : NULL;
    require(resources && luc_add_resource_types(resources, ctx, NULL));
    luc_level_file *level = luc_level_read(ctx, resources, "a", &load->err);
    if (succeeded(load, level, "levels/a.level:")) {
        while (level->unloaded)
            succeeded(load, luc_level_load_next(level, &load->err), "");
        for (const char *name = NULL; (name = luc_store_next(&level->data, name));)
            require(luc_store_get(&level->data, name).type != LUC_DATUM_NONE);
    }
    luc_level_destroy(level);
    luc_resources_destroy(resources);
    luc_context_destroy(ctx);
}

static void read_settings(loading *load, luc_layer layer)
{
    luc_layers layers = {.ctx = load->ctx};
    const luc_settings defaults = luc_settings_default();
    require(luc_layers_start(&layers, &defaults, NULL));
    succeeded(load, luc_settings_file_read(&layers, layer, "game.ini", &load->input, &load->err),
              "game.ini:");
    const luc_settings settings = luc_layers_resolve(&layers);
    require(!settings.id || (!strchr(settings.id, '/') && settings.id[0] != '.'));
    require(!settings.language || !strpbrk(settings.language, "./\\"));
    require(layer == LUC_LAYER_PLAYER || (!settings.audio_device && !settings.video_device));
    luc_layers_free(&layers);
}

static bool translate(void *strings, const luc_ini_entry *entry, luc_error *err)
{
    (void)err;
    char text[16];
    luc_strings_format(strings, text, sizeof text, entry->key, (const char *[]){"ñ", "two"}, 2);
    return true;
}

static void read_language(loading *load)
{
    luc_files *files = luc_files_create(load->ctx, NULL);
    const luc_file_source source = {.open = serve_input, .user = load};
    require(files && luc_files_mount_source(files, &source, "game", NULL));
    luc_strings *strings = luc_strings_create(files, NULL);
    require(strings != NULL);
    if (succeeded(load, luc_strings_load(strings, "en", NULL, &load->err), ""))
        luc_ini_read(load->ctx, "keys", translate, strings, NULL);
    luc_strings_destroy(strings);
    luc_files_destroy(files);
}

typedef struct edit {
    luc_ini_entry change;
    bool is_read_back;
} edit;

static bool look_for_change(void *user, const luc_ini_entry *entry, luc_error *err)
{
    (void)err;
    edit *made = user;
    if (luc_name_compare(entry->section, made->change.section) == 0 &&
        luc_name_compare(entry->key, made->change.key) == 0)
        made->is_read_back = strcmp(entry->value, made->change.value) == 0;
    return true;
}

/* The input's last line is the new value, which must read back whatever else the file holds. */
static void edit_and_read_back(loading *load)
{
    const char *text = (const char *)load->input.bytes;
    const char *line_end = memrchr(text, '\n', load->input.size_bytes);
    const size_t offset = line_end ? (size_t)(line_end + 1 - text) : 0;
    char *value = strndup(text + offset, load->input.size_bytes - offset);
    edit made = {{.section = "options", .key = "name", .value = value}, false};
    size_t size_bytes = 0;
    char *edited = luc_ini_edit(load->ctx, load->input.bytes, load->input.size_bytes, &made.change,
                                &size_bytes, &load->err);
    if (succeeded(load, edited, "")) {
        require(luc_ini_salvage(load->ctx, "edited", (const uint8_t *)edited, size_bytes,
                                look_for_change, &made, NULL));
        require(made.is_read_back);
    }
    luc_free(load->ctx, edited);
    free(value);
}

int LLVMFuzzerTestOneInput(const uint8_t *bytes, size_t size_bytes)
{
    loading load;
    begin_loading(&load, bytes, size_bytes);
    load_level(&load);
    read_settings(&load, (luc_layer)(LUC_LAYER_GAME + size_bytes % 3));
    read_language(&load);
    edit_and_read_back(&load);
    return end_loading(&load);
}
