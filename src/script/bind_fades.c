/* Screen fades. */
#include "script/effects.h"

static bool start(luc_call *call, void (*fade)(luc_engine *, int32_t, luc_color))
{
    const int32_t ticks = luc_script_int(call, 0);
    if (!luc_script_may_change(call, "start a fade") || !luc_script_give_delay(call, ticks))
        return false;
    fade(luc_script_engine(call), ticks, luc_script_color(call, 1));
    return true;
}

static bool fade_out(luc_call *call)
{
    return start(call, luc_engine_fade_out);
}

static bool fade_in(luc_call *call)
{
    return start(call, luc_engine_fade_in);
}

static bool flash(luc_call *call)
{
    return start(call, luc_engine_flash);
}

static bool is_fading(luc_call *call)
{
    return luc_script_give_bool(call, luc_engine_is_fading(luc_script_engine(call)));
}

static const luc_native natives[] = {
    {"Function FadeOut(Optional ticks As Number = 30, Optional color As Long = 0) As Timer",
     fade_out,
     "Covers the screen with black or a colour, until FadeIn. A task can Wait FadeOut(30)."},
    {"Function FadeIn(Optional ticks As Number = 30, Optional color As Long = 0) As Timer", fade_in,
     "Uncovers the screen. If it is clear, the fade starts from the colour."},
    {"Function Flash(Optional ticks As Number = 12, Optional color As Long = &HFFFFFF) As Timer",
     flash, "Shows white or a colour at once, and lets it die away. RGBA makes it weaker."},
    {"Function IsFading() As Boolean", is_fading, "Whether a FadeOut or a FadeIn is under way."},
    {0},
};

const luc_library luc_bind_fades = {.title = "Screen fades", .natives = natives};
