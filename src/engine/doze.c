#include "engine/doze.h"

#include <string.h>

#include "engine/rewind/rewinder.h"
#include "engine/screens/stage.h"

enum {
    DRAWS_PER_SECOND = 4
};

static bool is_paused(const luc_engine *engine)
{
    const luc_rewinder *rewinder = engine->rewinder;
    return (rewinder && rewinder->is_paused) || luc_stage_shows_menu(engine);
}

static bool is_same_input(const luc_input_state *now, const luc_input_state *before)
{
    return memcmp(now->held, before->held, sizeof now->held) == 0 &&
           memcmp(now->strengths, before->strengths, sizeof now->strengths) == 0 &&
           now->plugged_pads == before->plugged_pads && now->mouse.x == before->mouse.x &&
           now->mouse.y == before->mouse.y && !now->wheel.x && !now->wheel.y && !now->text[0];
}

void luc_doze_watch(luc_doze *doze, const luc_engine *engine)
{
    if (!is_paused(engine)) {
        luc_doze_end(doze);
        return;
    }
    const luc_input_state *input = &engine->controls.whole.now;
    doze->still_ticks = is_same_input(input, &doze->input) ? doze->still_ticks + 1 : 0;
    doze->input = *input;
}

bool luc_doze_skips_draw(const luc_doze *doze, const luc_engine *engine)
{
    const uint64_t rate_hz = (uint64_t)engine->options.settings.tick_rate_hz;
    const uint64_t period_ticks = (rate_hz + DRAWS_PER_SECOND - 1) / DRAWS_PER_SECOND;
    return doze->still_ticks > rate_hz && doze->still_ticks % period_ticks != 0 &&
           !engine->is_exposed;
}
