/* lucero-runtime: plays the game that `lucero export` has appended to a copy of it. */
#include <lucero/script.h>

#include "engine/engine.h"
#include "formats/elf.h"

LUC_ELF_NOTE(LUC_NOTE_IS_STOCK, "");

static bool require_game(luc_engine *engine, void *user, luc_error *err)
{
    (void)user;
    if (engine->exported.is_mounted)
        return true;
    luc_error_set(err, LUC_ERR_NOT_FOUND,
                  "this file holds no game; if it had one, it has been cut short or stripped, or "
                  "may not be read");
    return luc_error_suggest(err, "copy it again, or make one with: lucero export GAME -o FILE");
}

/* With a `start` of its own, a game must say that it keeps no pointer to what is reloaded. */
static void keep_nothing(luc_engine *engine, void *user)
{
    (void)engine, (void)user;
}

int main(int argc, char **argv)
{
    const luc_script_desc desc = {.game = {.start = require_game, .reloaded = keep_nothing}};
    return luc_script_main(argc, argv, &desc);
}
