/* Screen fades and flashes. */
#include <lucero/effects.h>

#include "engine/engine.h"
#include "raster/haze.h"

static luc_color clear(luc_color color)
{
    return color & ~LUC_BLACK;
}

static luc_color color_now(const luc_veil *veil)
{
    if (veil->ticks_left == 0)
        return veil->to;
    return luc_color_mix(veil->to, veil->from,
                         (luc_fixed)((int64_t)veil->ticks_left * LUC_FIXED_ONE / veil->ticks));
}

static luc_veil veil_between(luc_color from, luc_color to, int32_t ticks)
{
    return (luc_veil){from, to, luc_max(ticks, 0), luc_max(ticks, 0)};
}

void luc_engine_fade_out(luc_engine *engine, int32_t ticks, luc_color color)
{
    const luc_color now = color_now(&engine->flow.fade);
    engine->flow.fade = veil_between(now == clear(now) ? clear(color) : now, color, ticks);
}

void luc_engine_fade_in(luc_engine *engine, int32_t ticks, luc_color color)
{
    const luc_color now = color_now(&engine->flow.fade);
    const luc_color from = now == clear(now) ? color : now;
    engine->flow.fade = veil_between(from, clear(from), ticks);
}

void luc_engine_flash(luc_engine *engine, int32_t ticks, luc_color color)
{
    engine->flow.flash = veil_between(color, clear(color), ticks);
}

bool luc_engine_is_fading(const luc_engine *engine)
{
    return engine->flow.fade.ticks_left > 0;
}

void luc_fades_update(luc_engine *engine)
{
    engine->flow.fade.ticks_left -= engine->flow.fade.ticks_left > 0;
    engine->flow.flash.ticks_left -= engine->flow.flash.ticks_left > 0;
}

static void keep_veil(luc_stash *stash, const char *name, luc_veil *veil)
{
    luc_stash_enter(stash, name);
    LUC_STASH(stash, "from", &veil->from);
    LUC_STASH(stash, "to", &veil->to);
    veil->ticks = (int32_t)luc_stash_range(stash, "ticks", veil->ticks, 0, INT32_MAX);
    veil->ticks_left = (int32_t)luc_stash_range(
        stash, "ticks_left", luc_min(veil->ticks_left, veil->ticks), 0, veil->ticks);
    luc_stash_leave(stash);
}

void luc_fades_keep(luc_engine *engine, luc_stash *stash)
{
    keep_veil(stash, "fade", &engine->flow.fade);
    keep_veil(stash, "flash", &engine->flow.flash);
}

void luc_fades_draw(const luc_engine *engine, luc_canvas *screen)
{
    if (engine->flow.levels.is_loading)
        return;
    luc_canvas_reset_clip(screen);
    luc_canvas_set_order(screen, (luc_order){INT32_MAX, INT32_MAX});
    luc_draw_veil(screen, color_now(&engine->flow.flash));
    luc_draw_veil(screen, color_now(&engine->flow.fade));
}
