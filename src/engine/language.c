#include "engine/language.h"

#include <lucero/settings.h>

#include <string.h>
#include <strings.h>

#include "engine/engine.h"
#include "resource/strings.h"

#define SETTING "game.language"

/* The language that game.ini names is the one that the others fall back on. */
static bool load_chosen_language(luc_engine *engine, luc_error *err)
{
    luc_setting setting;
    if (!luc_engine_find_setting(engine, SETTING, &setting, err))
        return false;
    const char *fallback = setting.default_value ? setting.default_value : LUC_LAST_RESORT_LANGUAGE;
    const char *language = setting.value ? setting.value : fallback;
    if (!luc_strings_load(engine->strings, language, fallback, err))
        return false;
    if (!engine->strings->has_own_table && strcasecmp(language, fallback) != 0)
        luc_log(engine->ctx, LUC_LOG_WARNING,
                "%s: the game has no lang/%s.ini, so its text is in %s", setting.origin, language,
                fallback);
    return true;
}

static void follow_setting(luc_engine *engine, void *user, const char *name)
{
    (void)user;
    luc_error err;
    if (strcmp(name, SETTING) == 0 && !load_chosen_language(engine, &err))
        luc_log(engine->ctx, LUC_LOG_ERROR, "the text stays in %s: %s",
                luc_strings_language(engine->strings), err.message);
}

bool luc_language_start(luc_engine *engine, luc_error *err)
{
    engine->strings = luc_strings_create(engine->files, err);
    return engine->strings &&
           (!luc_engine_has_own_files(engine) || load_chosen_language(engine, err)) &&
           luc_engine_watch_settings(engine, follow_setting, NULL, err);
}

void luc_language_stop(luc_engine *engine)
{
    luc_engine_unwatch_settings(engine, follow_setting, NULL);
    luc_strings_destroy(engine->strings);
    engine->strings = NULL;
}

luc_strings *luc_engine_strings(const luc_engine *engine)
{
    return engine->strings;
}

bool luc_engine_set_language(luc_engine *engine, const char *language, luc_error *err)
{
    if (luc_attract_guards_setting(engine, SETTING))
        return true;
    const uint64_t loads_before = engine->strings->load_count;
    if (!luc_strings_try_language(engine->strings, language, err) ||
        !luc_engine_set_setting(engine, SETTING, language, err))
        return false;
    /* No watcher hears of a setting that keeps its value, and this one cannot return an error. */
    return engine->strings->load_count != loads_before || load_chosen_language(engine, err);
}
