#include "engine/font_resource.h"

#include <lucero/data.h>

#include <string.h>
#include <strings.h>

#include "config/values.h"

typedef struct font_options {
    luc_font_desc desc;
    luc_resource_option list; /* Its value names a file of characters. */
} font_options;

static bool parse_pixels(const char *text, int32_t low, int32_t *pixels, luc_error *err)
{
    int64_t value = 0;
    const bool parsed = luc_parse_integer(text, low, LUC_MAX_FONT_SIZE, &value, err);
    *pixels = (int32_t)value;
    return parsed;
}

static bool choose(font_options *chosen, const luc_resource_option *option, luc_error *err)
{
    luc_font_desc *desc = &chosen->desc;
    const char *name = option->name;
    const char *value = option->value;
    const char *presence = *value ? value : "yes";
    if (strcasecmp(name, "size") == 0)
        return parse_pixels(value, 1, &desc->size, err);
    if (strcasecmp(name, "spacing") == 0)
        return parse_pixels(value, -LUC_MAX_FONT_SIZE, &desc->spacing, err);
    if (strcasecmp(name, "space") == 0)
        return parse_pixels(value, 1, &desc->space_width, err);
    if (strcasecmp(name, "cell") == 0)
        return luc_parse_size(value, LUC_MAX_FONT_SIZE, &desc->cell, err);
    if (strcasecmp(name, "key") == 0)
        return luc_parse_color(value, &desc->key, err);
    if (strcasecmp(name, "crisp") == 0)
        return luc_parse_switch(presence, &desc->crisp, err);
    if (strcasecmp(name, "proportional") == 0)
        return luc_parse_switch(presence, &desc->proportional, err);
    if (strcasecmp(name, "cp437") == 0)
        return luc_parse_switch(presence, &desc->cp437, err);
    if (strcasecmp(name, "list") == 0) {
        chosen->list = *option;
        return *value || luc_error_set(err, LUC_ERR_ARGUMENT, "expected the name of a text file");
    }
    luc_error_set(err, LUC_ERR_ARGUMENT, "a font has no such option");
    return luc_error_suggest(err, "its options are: size crisp cell proportional cp437 key spacing "
                                  "space list, and last of all characters=...");
}

/* The characters may be any at all, spaces included, so they are the whole rest of the text. */
static bool read_options(font_options *chosen, const char *options, luc_error *err)
{
    static const char characters[] = "characters=";
    for (;;) {
        options += strspn(options, " \t");
        if (strncasecmp(options, characters, strlen(characters)) == 0) {
            chosen->desc.characters = options + strlen(characters);
            return true;
        }
        luc_resource_option option;
        if (!luc_resource_next_option(&options, &option))
            return true;
        if (!choose(chosen, &option, err))
            return luc_error_prefix(err, "its option %s", option.name);
    }
}

luc_font *luc_font_load_with_options(luc_context *ctx, const char *path, const char *options,
                                     luc_error *err)
{
    font_options chosen = {.desc = {NULL}};
    char *listed = NULL;
    bool is_ready = read_options(&chosen, options, err);
    if (is_ready && *chosen.list.value) {
        chosen.desc.characters = listed = luc_text_file_load(ctx, chosen.list.value, NULL, err);
        is_ready = listed != NULL;
    }
    if (!is_ready) {
        luc_error_prefix(err, "%s", path);
        return NULL;
    }
    luc_font *font = luc_font_load(ctx, path, &chosen.desc, err);
    luc_free(ctx, listed);
    return font;
}

static void *load(const luc_resource_request *request, luc_error *err)
{
    return luc_font_load_with_options(request->ctx, request->path, request->options, err);
}

static void unload(void *user, void *object)
{
    (void)user;
    luc_font_destroy(object);
}

const luc_resource_type luc_font_resource_type = {
    .name = "font",
    .endings = ".ttf .otf .ttc .bdf .pcf",
    .load = load,
    .unload = unload,
};
