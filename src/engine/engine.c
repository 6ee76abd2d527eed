/* A run from end to end, and what a game asks of its engine. */
#include "engine/engine.h"

#include <ctype.h>
#include <locale.h>

#include "engine/trial/examiner.h"

/* A host may have set a Turkish locale, in which strcasecmp does not take I for i. Gives the
 * thread's locale with plain letters in their place, or 0 if they are plain already. */
static locale_t plain_letters(void)
{
    locale_t copy = tolower('I') != 'i' ? duplocale(uselocale(NULL)) : NULL;
    locale_t plain = copy ? newlocale(LC_CTYPE_MASK, "C.UTF-8", copy) : NULL;
    if (copy && !plain)
        freelocale(copy);
    return plain;
}

bool luc_engine_run(const luc_game *game, const luc_options *options, const luc_host *host,
                    luc_outcome *outcome, luc_error *err)
{
    locale_t plain = plain_letters(), hosts = uselocale(plain);
    luc_engine engine = {.game = game, .host = host, .options = *options};
    if (luc_engine_start_up(&engine)) {
        luc_engine_loop(&engine);
        luc_examiner_finish(&engine);
        luc_attract_end_run(&engine);
        luc_saves_end_run(&engine);
    }
    luc_engine_shut_down(&engine);
    if (plain)
        freelocale(uselocale(hosts));

    *outcome = (luc_outcome){engine.is_halted ? 1 : engine.status, engine.capture.frames_hash,
                             engine.sound_hash};
    if (engine.failure.code != LUC_OK && err)
        *err = engine.failure;
    return engine.failure.code == LUC_OK;
}

luc_context *luc_engine_context(const luc_engine *engine)
{
    return engine->ctx;
}

const luc_input *luc_engine_input(const luc_engine *engine)
{
    return &engine->controls.game;
}

luc_mixer *luc_engine_mixer(luc_engine *engine)
{
    return luc_playback_mixer(engine->playback);
}

luc_random *luc_engine_random(luc_engine *engine)
{
    return &engine->random;
}

luc_size luc_engine_screen_size(const luc_engine *engine)
{
    return engine->options.settings.size;
}

uint64_t luc_engine_ticks(const luc_engine *engine)
{
    return engine->tick;
}

int64_t luc_engine_time_ms(const luc_engine *engine)
{
    return (int64_t)engine->tick * 1000 / engine->options.settings.tick_rate_hz;
}

void luc_engine_quit(luc_engine *engine, int status)
{
    if (luc_attract_takes_quit(engine))
        return;
    engine->is_quitting = engine->saves.has_finished = true;
    engine->status = status;
}

void luc_engine_fail(luc_engine *engine, const luc_error *error)
{
    engine->is_quitting = true;
    if (engine->failure.code != LUC_OK)
        return;
    engine->failure = error ? *error : (luc_error){.message = "the game failed"};
    if (engine->failure.code == LUC_OK)
        engine->failure.code = LUC_ERR_GAME;
}

luc_engine_stats luc_engine_get_stats(const luc_engine *engine)
{
    luc_engine_stats stats = engine->pacer.stats;
    stats.audio_underruns = luc_playback_underruns(engine->playback);
    return stats;
}
