#include "script/script.h"

/* One to a line, in the order of the manual. */
/* clang-format off */
#define FOR_EACH_LIBRARY(DO) \
    DO(game) \
    DO(input) \
    DO(remap) \
    DO(typing) \
    DO(shapes) \
    DO(sprites) \
    DO(text) \
    DO(fonts) \
    DO(text_layer) \
    DO(menus) \
    DO(prompts) \
    DO(inventories) \
    DO(theme) \
    DO(canvases) \
    DO(triangles) \
    DO(models) \
    DO(maps) \
    DO(worlds) \
    DO(tweens) \
    DO(fades) \
    DO(particles) \
    DO(sound) \
    DO(videos) \
    DO(settings) \
    DO(console) \
    DO(assertions) \
    DO(files) \
    DO(saves) \
    DO(rewind) \
    DO(language) \
    DO(levels) \
    DO(states)

#define DECLARE(area) extern const luc_library luc_bind_##area;
#define POINT_TO(area) &luc_bind_##area,
/* clang-format on */

FOR_EACH_LIBRARY(DECLARE)

const luc_library *const luc_script_libraries[] = {FOR_EACH_LIBRARY(POINT_TO) NULL};
