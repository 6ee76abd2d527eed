#include "cli/template_files.h"

#include "cli/embed.h"

#define FOR_EACH_ASSET(DO)              \
    DO(isometric, gfx, blocks, png)     \
    DO(isometric, gfx, ground, png)     \
    DO(isometric, gfx, hero, json)      \
    DO(isometric, gfx, hero, png)       \
    DO(isometric, gfx, keeper, json)    \
    DO(isometric, gfx, keeper, png)     \
    DO(isometric, gfx, roof, png)       \
    DO(isometric, gfx, slime, json)     \
    DO(isometric, gfx, slime, png)      \
    DO(isometric, gfx, things, png)     \
    DO(isometric, gfx, trees, png)      \
    DO(isometric, maps, blocks, tsx)    \
    DO(isometric, maps, ground, tsx)    \
    DO(isometric, maps, hill, tmx)      \
    DO(isometric, maps, roof, tsx)      \
    DO(isometric, maps, things, tsx)    \
    DO(isometric, maps, trees, tsx)     \
    DO(platformer, gfx, beetle, json)   \
    DO(platformer, gfx, beetle, png)    \
    DO(platformer, gfx, forest, png)    \
    DO(platformer, gfx, hero, json)     \
    DO(platformer, gfx, hero, png)      \
    DO(platformer, gfx, hills, png)     \
    DO(platformer, gfx, mountains, png) \
    DO(platformer, gfx, sky, png)       \
    DO(platformer, gfx, things, png)    \
    DO(platformer, gfx, tiles, png)     \
    DO(platformer, gfx, trees, png)     \
    DO(platformer, maps, ruins, tmx)    \
    DO(platformer, maps, things, tsx)   \
    DO(platformer, maps, tiles, tsx)    \
    DO(platformer, maps, trees, tsx)

#define FOR_EACH_SOUND(DO) DO(collect) DO(hurt) DO(jump) DO(win)
#define FOR_EACH_TESTED(DO) DO(hello) DO(c) DO(isometric) DO(platformer)

#define EMBED_ASSET(game, folder, stem, type) \
    CLI_EMBED(template_##game##_##stem##_##type, "templates/" #game "/" #folder "/" #stem "." #type)
#define EMBED_SOUND(stem) CLI_EMBED(template_##stem, "templates/sounds/" #stem ".wav")
#define EMBED_TEST(game)                                                     \
    CLI_EMBED(template_##game##_test, "templates/" #game "/tests/walk.test") \
    CLI_EMBED(template_##game##_frame, "templates/" #game "/tests/walk.end.png")
FOR_EACH_TESTED(EMBED_TEST)
FOR_EACH_ASSET(EMBED_ASSET)
FOR_EACH_SOUND(EMBED_SOUND)
CLI_EMBED(template_hello, "templates/hello/main.bas")
CLI_EMBED(template_isometric, "templates/isometric/main.bas")
CLI_EMBED(template_platformer, "templates/platformer/main.bas")
CLI_EMBED(template_c, "templates/c/main.c")
CLI_EMBED(template_makefile, "templates/c/Makefile.txt")
CLI_EMBED(template_player_json, "island/player.json")
CLI_EMBED(template_player_png, "island/player.png")

#define ROW(game, folder, name, symbol) {#game, folder, name, symbol, symbol##_end},
#define ASSET(game, folder, stem, type) \
    ROW(game, #folder, #stem "." #type, template_##game##_##stem##_##type)
#define SOUND(stem)                                         \
    ROW(isometric, "sounds", #stem ".wav", template_##stem) \
    ROW(platformer, "sounds", #stem ".wav", template_##stem)
#define PLAYER(game)                                      \
    ROW(game, "gfx", "player.json", template_player_json) \
    ROW(game, "gfx", "player.png", template_player_png)
#define TEST(game)                                          \
    ROW(game, "tests", "walk.test", template_##game##_test) \
    ROW(game, "tests", "walk.end.png", template_##game##_frame)

/* clang-format off */
const template_file template_files[] = {
    ROW(hello, ".", "main.bas", template_hello)
    ROW(c, ".", "main.c", template_c)
    ROW(c, ".", "Makefile", template_makefile)
    ROW(isometric, ".", "main.bas", template_isometric)
    ROW(platformer, ".", "main.bas", template_platformer)
    PLAYER(hello)
    PLAYER(c)
    FOR_EACH_ASSET(ASSET)
    FOR_EACH_SOUND(SOUND)
    FOR_EACH_TESTED(TEST)
    {NULL},
};
/* clang-format on */
