/* The character cells that lie over a game. */
#include "ui/text_layer.h"

#include "engine/engine.h"

luc_text_layer *luc_engine_text_layer(luc_engine *engine, luc_error *err)
{
    if (!engine->text_layer)
        engine->text_layer = luc_text_layer_create(engine->ctx, engine->options.settings.size, err);
    return engine->text_layer;
}

/* Leaves `held` zeroed if the font is no resource. */
static bool hold_font(luc_resources *resources, const luc_font *font, luc_resource *held,
                      luc_error *err)
{
    for (luc_resource_info info = {{0}}; font && luc_resources_next(resources, &info);) {
        if (luc_resource_get(resources, info.handle, "font", NULL) == font)
            return luc_resource_load(resources, "font", info.path, info.options, held, err);
    }
    return true;
}

bool luc_engine_set_text_layer_font(luc_engine *engine, const luc_font *font, int32_t scale,
                                    luc_error *err)
{
    luc_resources *resources = luc_engine_resources(engine);
    luc_text_layer *layer = luc_engine_text_layer(engine, err);
    luc_resource held = {0};
    if (!layer || !hold_font(resources, font, &held, err))
        return false;
    if (!luc_text_layer_set_font(layer, font, scale, err)) {
        luc_resource_release(resources, held);
        return false;
    }
    luc_resource_release(resources, engine->text_font);
    engine->text_font = held;
    return true;
}

void luc_engine_draw_text_layer(const luc_engine *engine, luc_canvas *screen)
{
    if (!engine->text_layer || engine->is_halted)
        return;
    luc_draw_over_all(screen);
    luc_draw_text_layer(screen, engine->text_layer, 0, 0);
}

static void save_layer(luc_engine *engine, luc_stash *stash)
{
    int32_t scale;
    if (!luc_text_layer_font(engine->text_layer, &scale) || engine->text_font.generation)
        luc_stash_resource(stash, "font", &engine->text_font);
    LUC_STASH(stash, "scale", &scale);
    luc_stash_text_layer(stash, "layer", engine->text_layer);
}

/* A C game's font that is no resource is not stored, and stays. */
static void load_layer(luc_engine *engine, luc_stash *stash)
{
    const bool is_stored = luc_stash_has(stash, "layer");
    luc_text_layer *layer =
        is_stored ? luc_engine_text_layer(engine, luc_stash_error(stash)) : engine->text_layer;
    if (!layer)
        return;
    int32_t old_scale, scale = 1;
    const luc_font *old_font = luc_text_layer_font(layer, &old_scale), *font = old_font;
    if (!is_stored || luc_stash_has(stash, "font"))
        font = luc_stash_object(stash, "font", "font", NULL);
    LUC_STASH(stash, "scale", &scale);
    if (!luc_stash_has_failed(stash) && (font != old_font || scale != old_scale))
        luc_engine_set_text_layer_font(engine, font, scale, luc_stash_error(stash));
    if (is_stored)
        luc_stash_text_layer(stash, "layer", layer);
    else
        luc_text_layer_renew(layer);
}

/* Draw may have been the first to ask for the layer, so a blank one counts as none. A C game may
 * point to it, so it is never freed. */
void luc_engine_keep_text_layer(luc_engine *engine, luc_stash *stash)
{
    if (luc_stash_is_loading(stash))
        load_layer(engine, stash);
    else if (engine->text_layer && !luc_text_layer_is_as_new(engine->text_layer))
        save_layer(engine, stash);
}
