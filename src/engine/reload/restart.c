/* Starting the game afresh, with the window and the other devices left open. */
#include "engine/restart.h"
#include "engine/reload/parts.h"

static void stay_halted(void *user)
{
    luc_engine_halt(user, "the game did not start, so it cannot continue; mend its files");
}

void luc_reloader_restart(luc_reloader *reloader)
{
    luc_attract_skip(reloader->engine);
    luc_rewind_forget(reloader->engine);
    luc_engine *engine = reloader->engine;
    const luc_watchlist *watch = &reloader->watch;
    reloader->wants_restart = reloader->is_stranded = false;
    luc_reloader_set_recent(reloader, (luc_stashed){0});
    reloader->ticks_to_recent = 0;
    for (size_t index = 0; index < watch->count; index++) {
        luc_subject *subject = watch->subjects[index];
        /* The strings are no part of the game that starts. */
        if (subject->key == LUC_SUBJECT_STRINGS)
            continue;
        luc_reloader_absolve(reloader, subject);
        luc_watchlist_accept(watch, subject);
    }

    luc_error err;
    if (!luc_restart_clear(engine, &err)) {
        luc_engine_fail(engine, &err);
        return;
    }
    if (!luc_engine_start_game(engine, &err)) {
        engine->flow.catch_up = stay_halted;
        engine->flow.script_user = engine;
        engine->flow.is_cut_short = true;
        luc_reloader_halt(reloader, &err);
    } else if (!luc_flow_start(engine, &err)) {
        luc_reloader_halt(reloader, &err);
    }
    luc_renderer_invalidate(engine->renderer);
    /* The halt screen says what is still wrong, so nothing is announced. */
    for (size_t index = 0; engine->is_halted && index < watch->count; index++)
        watch->subjects[index]->is_due = false;
}
