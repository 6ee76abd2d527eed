#include <lucero/world.h>

#include "engine/engine.h"

luc_world_desc luc_engine_world_desc(luc_engine *engine)
{
    return (luc_world_desc){
        .tick_rate_hz = (int32_t)engine->options.settings.tick_rate_hz,
        .screen = luc_engine_screen_size(engine),
        .seed = luc_random_next(&engine->random),
        .resources = luc_engine_resources(engine),
        .mixer = luc_engine_mixer(engine),
    };
}
