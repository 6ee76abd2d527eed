#include "scene.h"

#define COUNT_OF(array) (sizeof(array) / sizeof((array)[0]))

/* art.sh makes these. */
extern const luc_prebuilt_sheet ground_sheet, blocks_sheet, trees_sheet, things_sheet, hero_sheet;
extern const luc_prebuilt_sound jump_sound;

/* The frames of ground_sheet, and of things_sheet. */
enum {
    GRASS,
    PAVING,
    SHORE_SW,
    SHORE_S,
    SHORE_NW,
    SHORE_W,
    SHORE_N
};
enum {
    SLIME,
    LAMP,
    BUSH,
    FLOWERS,
    STAR
};

enum {
    MIRRORED = 8, /* Added to a frame of the ground. */
    SHORE_SE = SHORE_SW + MIRRORED,
    SHORE_NE = SHORE_NW + MIRRORED,
    SHORE_E = SHORE_W + MIRRORED,

    CELLS = 6, /* Along a side of the island. */
    CELL = 32, /* A cell's side, in the units of a place on the ground. */
    BLOCK_LIFT = 32,
    SIDE_TICKS = SCENE_LAP_TICKS / 4,
    HOP_TICKS = 40,
    NOTE_TICKS = 10
};

bool scene_open(scene *island, luc_context *ctx, luc_error *err)
{
    /* One cycle of a soft wave, which loops at middle C. */
    static const int16_t wave[] = {0, 4600,  7000,  6600,  5000,  3600,  2600,  1500,
                                   0, -1500, -2600, -3600, -5000, -6600, -7000, -4600};
    static const luc_prebuilt_sound tone = {
        .version = LUC_PREBUILT_VERSION,
        .pcm = {.samples = wave, .frame_count = COUNT_OF(wave), .rate_hz = 4186},
    };
    return (island->ground = luc_sheet_open(ctx, &ground_sheet, err)) &&
           (island->things = luc_sheet_open(ctx, &things_sheet, err)) &&
           (island->hero = luc_sheet_open(ctx, &hero_sheet, err)) &&
           (island->walk_down = luc_sheet_find_animation(island->hero, "walk-se", err)) &&
           (island->walk_up = luc_sheet_find_animation(island->hero, "walk-ne", err)) &&
           (island->block = luc_sprite_open(ctx, &blocks_sheet, 0, err)) &&
           (island->tree = luc_sprite_open(ctx, &trees_sheet, 0, err)) &&
           (island->jump = luc_sound_open(ctx, &jump_sound, err)) &&
           (island->tone = luc_sound_open(ctx, &tone, err)) &&
           (island->mixer = luc_mixer_create(ctx, err));
}

/* From a place on the ground to pixels from the middle of cell 0,0. */
static luc_point project(int32_t east, int32_t south)
{
    return (luc_point){east - south, (east + south) / 2};
}

/* A sine wave of some height, which repeats after so many ticks. */
static int32_t sway(int32_t tick, int32_t period, int32_t height)
{
    return luc_fixed_sin(LUC_FIXED(360) / period * (tick % period)) * height / LUC_FIXED_ONE;
}

/* Of figures at one depth, the later is in front. */
static figure *add_figure(scene *island, const luc_sprite *sprite, luc_point foot, int32_t lift)
{
    figure *place = island->figures + island->figure_count++;
    for (; place > island->figures && place[-1].foot.y > foot.y; place--)
        *place = place[-1];
    *place = (figure){.sprite = sprite, .foot = foot, .lift = lift, .has_shadow = true};
    return place;
}

static void add_scenery(scene *island)
{
    static const struct {
        uint8_t frame, east, south;
    } props[] = {{BUSH, 62, 100},  {FLOWERS, 84, 104}, {FLOWERS, 104, 10}, {FLOWERS, 150, 70},
                 {LAMP, 146, 108}, {LAMP, 14, 100},    {BUSH, 84, 8},      {FLOWERS, 70, 150}};
    for (size_t index = 0; index < COUNT_OF(props); index++)
        add_figure(island, luc_sheet_frame(island->things, props[index].frame),
                   project(props[index].east, props[index].south), 0)
            ->has_shadow = props[index].frame != FLOWERS;
    add_figure(island, island->block, project(2 * CELL, 2 * CELL), 0);
    add_figure(island, island->tree, project(2 * CELL, 2 * CELL), BLOCK_LIFT)->has_shadow = false;
}

/* The hero's path is a square. */
static luc_point on_path(int32_t tick)
{
    const int32_t along = tick % SIDE_TICKS * 3 * CELL / SIDE_TICKS;
    switch (tick / SIDE_TICKS % 4) {
    case 0:
        return project(CELL + along, CELL);
    case 1:
        return project(4 * CELL, CELL + along);
    case 2:
        return project(4 * CELL - along, 4 * CELL);
    default:
        return project(CELL, 4 * CELL - along);
    }
}

static void add_hero(scene *island)
{
    const int32_t side = island->tick / SIDE_TICKS % 4;
    const luc_sprite *sprite =
        luc_sheet_sprite_at(island->hero, side < 2 ? island->walk_down : island->walk_up,
                            (int64_t)island->tick * 1000 / SCENE_TICKS_HZ);
    figure *hero = add_figure(island, sprite, on_path(island->tick), 0);
    hero->style.scale_x = side == 1 || side == 2 ? LUC_FIXED(-1) : LUC_FIXED(1);
}

/* One waits at each corner ahead. The one just taken spins away and fades. */
static void add_stars(scene *island)
{
    const luc_sprite *sprite = luc_sheet_frame(island->things, STAR);
    const int32_t since = island->tick % SIDE_TICKS;
    const int32_t last_corner = island->tick - since;
    for (int32_t ahead = 1; ahead < 4; ahead++)
        add_figure(island, sprite, on_path(last_corner + ahead * SIDE_TICKS),
                   sway(island->tick + ahead * 9, 40, 3));
    if (since >= 25)
        return;
    figure *taken = add_figure(island, sprite, on_path(last_corner), 2 * since);
    taken->has_shadow = false;
    taken->style.angle_degrees = LUC_FIXED(3) * since;
    taken->style.transparency = (uint8_t)(10 * since);
}

/* It leaps for half of its time, and wobbles for the rest. */
static void add_slime(scene *island)
{
    const int32_t height = sway(island->tick, HOP_TICKS, 20);
    const luc_fixed squash = height > 0 ? -height * 500 : sway(island->tick, HOP_TICKS / 2, 14000);
    figure *slime = add_figure(island, luc_sheet_frame(island->things, SLIME),
                               project(3 * CELL + 4, 2 * CELL + 14), height > 0 ? height : 0);
    slime->style.scale_x = LUC_FIXED_ONE + squash;
    slime->style.scale_y = LUC_FIXED_ONE - squash;
}

static void pluck(const scene *island, luc_fixed pitch, luc_fixed pan, uint32_t length_ms)
{
    const luc_play_desc note = {.pitch = pitch, .pan = pan, .loops = true};
    luc_mixer_stop(island->mixer, luc_mixer_play(island->mixer, island->tone, &note, NULL),
                   length_ms);
}

static void start_sounds(const scene *island)
{
    /* In 24ths of middle C's pitch. */
    static const uint8_t tune[] = {24, 30, 36, 40, 36, 30, 27, 32, 40, 36, 30, 27};
    const int32_t tick = island->tick;
    if (tick % NOTE_TICKS == 0)
        pluck(island, tune[(size_t)tick / NOTE_TICKS % COUNT_OF(tune)] * LUC_FIXED_ONE / 24, 0,
              500);
    if (tick % SIDE_TICKS == 0)
        pluck(island, LUC_FIXED(6), on_path(tick).x * 512, 700);
    if (tick % HOP_TICKS == 0)
        luc_mixer_play(island->mixer, island->jump, &(luc_play_desc){.volume = LUC_FIXED(0.4)},
                       NULL);
}

void scene_update(scene *island)
{
    island->tick = (island->tick + 1) % SCENE_LAP_TICKS;
    const luc_point hero = on_path(island->tick);
    island->corner = (luc_point){SCENE_WIDTH / 2 - hero.x / 4, 72 - hero.y / 4};
    island->figure_count = 0;
    add_scenery(island);
    add_stars(island);
    add_slime(island);
    add_hero(island);
    start_sounds(island);
}

static void draw_sea(const scene *island, luc_canvas *canvas)
{
    luc_draw_clear(canvas, LUC_RGB(0x29, 0x75, 0xAD));
    /* A ripple for every other row, of those that the band holds. */
    const luc_rect band = luc_canvas_band(canvas);
    for (int32_t y = band.y; y < band.y + band.height; y++) {
        luc_random random = {(uint64_t)(y - island->corner.y)};
        if (random.state % 2)
            continue;
        const int32_t x = island->corner.x + luc_random_range(&random, -190, 190);
        const int32_t half = 2 + sway(island->tick + luc_random_range(&random, 0, 59), 60, 5);
        luc_fill_rect(canvas, (luc_rect){x - half, y, 2 * half, 1}, LUC_RGBA(200, 236, 255, 90));
    }
}

static void draw_ground(const scene *island, luc_canvas *canvas)
{
    static const uint8_t map[CELLS][CELLS] = {
        {SHORE_N, SHORE_NE, SHORE_NE, SHORE_NE, SHORE_NE, SHORE_E},
        {SHORE_NW, PAVING, PAVING, PAVING, PAVING, SHORE_SE},
        {SHORE_NW, PAVING, GRASS, GRASS, PAVING, SHORE_SE},
        {SHORE_NW, PAVING, GRASS, GRASS, PAVING, SHORE_SE},
        {SHORE_NW, PAVING, PAVING, PAVING, PAVING, SHORE_SE},
        {SHORE_W, SHORE_SW, SHORE_SW, SHORE_SW, SHORE_SW, SHORE_S},
    };
    static const luc_style mirrored = {.flip_x = true};
    for (int32_t row = 0; row < CELLS; row++) {
        for (int32_t column = 0; column < CELLS; column++) {
            const int32_t tile = map[row][column];
            const luc_point at = project(column * CELL, row * CELL);
            luc_draw_sprite(canvas, luc_sheet_frame(island->ground, tile % MIRRORED),
                            island->corner.x + at.x, island->corner.y + at.y,
                            tile >= MIRRORED ? &mirrored : NULL);
        }
    }
}

static void draw_shadow(luc_canvas *canvas, int32_t x, int32_t y)
{
    const luc_color shade = LUC_RGBA(20, 20, 60, 80);
    luc_fill_rect(canvas, (luc_rect){x - 4, y - 3, 14, 1}, shade);
    luc_fill_rect(canvas, (luc_rect){x - 7, y - 2, 20, 4}, shade);
    luc_fill_rect(canvas, (luc_rect){x - 4, y + 2, 14, 1}, shade);
}

void scene_draw(const scene *island, luc_canvas *canvas)
{
    draw_sea(island, canvas);
    draw_ground(island, canvas);
    for (size_t index = 0; index < island->figure_count; index++) {
        const figure *each = &island->figures[index];
        const int32_t x = island->corner.x + each->foot.x;
        const int32_t y = island->corner.y + each->foot.y;
        if (each->has_shadow)
            draw_shadow(canvas, x, y);
        luc_draw_sprite(canvas, each->sprite, x, y - each->lift, &each->style);
    }
}
