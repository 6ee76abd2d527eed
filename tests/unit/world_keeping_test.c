/* Busy worlds in a stash: in fresh worlds, backwards, after edits of the map, damaged, and short of
 * memory. */
#include <stdio.h>
#include <stdlib.h>
#include <string.h>

#include <lucero/lucero.h>

#include "base/context.h"
#include "engine/flow.h"
#include "support/worlds.h"
#include "world/keeping/keeping.h"
#include "world/paths/journey.h"

enum {
    SIDE = 14,
    TICKS = 60,
    MOST_ENTITIES = 14
};

static const char sheet_text[] =
    "{\"frames\":[{\"frame\":{\"x\":0,\"y\":0,\"w\":8,\"h\":16},\"duration\":50},"
    "{\"frame\":{\"x\":8,\"y\":0,\"w\":8,\"h\":16},\"duration\":50},"
    "{\"frame\":{\"x\":16,\"y\":8,\"w\":8,\"h\":16},\"duration\":70}],"
    "\"meta\":{\"image\":\"ramp.png\",\"frameTags\":[{\"name\":\"idle\",\"from\":0,\"to\":1},"
    "{\"name\":\"walk\",\"from\":1,\"to\":2},{\"name\":\"wave\",\"from\":0,\"to\":2}]}}";
static const char hum[44 + 4000] =
    "RIFF\xC4\x0F\0\0WAVEfmt \x10\0\0\0\1\0\1\0\x40\x1F\0\0\x40\x1F\0"
    "\0\1\0\x08\0data\xA0\x0F\0";
static const test_file files[] = {{"man.json", sheet_text}, {"hum.wav", hum, sizeof hum}, {NULL}};

static const char objects[] =
    "<object id='1' name='hero' type='Rover' x='40' y='40'><point/></object>"
    "<object id='2' name='zone' type='Rover' x='16' y='16' width='90' height='90'><properties>"
    "<property name='body' value='trigger'/></properties></object>"
    "<object id='3' name='way' x='70' y='100'><polyline points='0,0 12,0 12,9'/></object>"
    "<object id='4' name='lift' x='64' y='96' width='24' height='8'><properties>"
    "<property name='body' value='solid'/><property name='route' type='object' value='3'/>"
    "</properties></object>"
    "<object id='5' name='crate' type='Crate' gid='35' x='120' y='60' width='16' height='16'/>";

typedef struct game {
    test_world made;
    luc_resources *resources;
    luc_world *world;
    const luc_sheet *sheet;
    luc_sound *sound;
    luc_random random;
    uint32_t heard; /* How many callbacks have run. */
} game;

typedef struct rover {
    uint64_t story;
    luc_entity met;
} rover;

static void note(luc_world *world, luc_entity self, uint64_t event)
{
    rover *own = luc_entity_data(world, self);
    own->story = luc_hash_number(own->story + event, world->info.tick);
    ((game *)world->info.user)->heard++;
}

static void hear(luc_world *world, luc_entity self)
{
    note(world, self, 1);
}

static void meet(luc_world *world, luc_entity self, luc_entity other)
{
    note(world, self, other.index);
    ((rover *)luc_entity_data(world, self))->met = other;
}

static void bump(luc_world *world, luc_entity self, luc_contact contact)
{
    note(world, self, contact);
}

static void arrive(luc_world *world, luc_entity self, bool has_reached_goal)
{
    note(world, self, has_reached_goal);
}

static void reach_frame(luc_world *world, luc_entity self, const char *name, int32_t frame)
{
    note(world, self, (uint64_t)frame + (uint8_t)*name);
}

static void keep_rover(luc_world *world, luc_entity self, luc_stash *stash)
{
    rover *own = luc_entity_data(world, self);
    LUC_STASH(stash, "story", &own->story);
    luc_stash_entity(stash, "met", &own->met);
}

static const luc_entity_class rover_class = {.name = "Rover",
                                             .data_bytes = sizeof(rover),
                                             .spawn = hear,
                                             .removed = hear,
                                             .touch = meet,
                                             .enter = meet,
                                             .leave = meet,
                                             .bump = bump,
                                             .arrive = arrive,
                                             .animation_frame = reach_frame,
                                             .keep = keep_rover};

static void *load(game *played, const char *type, const char *path, luc_error *err)
{
    luc_resource handle;
    return luc_resource_load(played->resources, type, path, NULL, &handle, err)
               ? luc_resource_get(played->resources, handle, type, err)
               : NULL;
}

static void open_on(game *played, test_world made)
{
    *played = (game){.made = made, .resources = luc_resources_create(made.ctx, NULL)};
    assert_true(luc_add_resource_types(played->resources, made.ctx, NULL));
    played->sheet = load(played, "sheet", "man.json", NULL);
    played->sound = load(played, "sound", "hum.wav", NULL);
    assert_true(played->sheet && played->sound);
    played->world = played->made.world = luc_world_create(
        made.ctx, made.map,
        &(luc_world_desc){.screen = {96, 64}, .resources = played->resources, .user = played},
        NULL);
    assert_true(played->world && luc_world_add_class(played->world, &rover_class, NULL));
}

/* The seed chooses the view too. */
static void open_game(game *played, uint64_t seed)
{
    const luc_view view = (luc_view)(1 + seed % 3);
    luc_random random = {seed};
    char *floor = test_random_cells(&random, SIDE, SIDE,
                                    view == LUC_VIEW_SIDE ? ".......##~~-H/" : "..........#w~c>1 ");
    char *roof = test_random_cells(&random, SIDE, SIDE, "rr  ");
    open_on(played, test_world_load_map(&(test_world_desc){
                        .view = view,
                        .layers = {{floor}, {roof, view == LUC_VIEW_SIDE ? "" : "z=3", "layer0"}},
                        .legend = "w solid height=3 fade\nr roof\nc crumble=4 regrow=9\n",
                        .objects = objects,
                        .files = files}));
    played->random = random;
    free(floor);
    free(roof);
}

static void close_game(game *played)
{
    luc_world_destroy(played->world);
    played->made.world = NULL;
    luc_resources_destroy(played->resources);
    test_world_free(&played->made);
}

static int32_t roll(game *played, int32_t count)
{
    return luc_random_range(&played->random, 0, count - 1);
}

static luc_vector somewhere(game *played)
{
    const luc_fixed x = roll(played, LUC_FIXED(SIDE));
    return (luc_vector){x, roll(played, LUC_FIXED(SIDE)), LUC_FIXED_ONE};
}

static luc_entity someone(game *played)
{
    const luc_entities all = luc_world_find_all(played->world, NULL);
    return all.count ? all.items[roll(played, (int32_t)all.count)] : (luc_entity){0};
}

static void change_map(game *played)
{
    luc_map *map = played->made.map;
    const luc_vector from = somewhere(played), to = somewhere(played);
    luc_map_cell cell = luc_map_get_cell(map, 0, (luc_point){from.x >> 16, from.y >> 16});
    cell.flips = cell.tile && roll(played, 2) ? LUC_MAP_FLIP_X : 0;
    luc_map_set_cell(map, roll(played, 4) / 3, (luc_point){to.x >> 16, to.y >> 16}, cell, NULL);
    luc_map_show_layer(map, 1, roll(played, 4) != 0);
}

static void make_effect(game *played, luc_entity entity)
{
    luc_world *world = played->world;
    luc_particle_desc desc;
    luc_particle_preset_find(luc_particle_preset_name((size_t)roll(played, 8)), &desc, NULL);
    desc.count = 3;
    if (roll(played, 3) == 0) {
        desc.sheet = played->sheet;
        desc.animation = luc_sheet_animation(played->sheet, 2);
    }
    luc_world_burst(world, &desc, (luc_anchor){entity}, NULL);
    const luc_emitter emitter = luc_world_emit(world, &desc, (luc_anchor){entity}, NULL);
    luc_emitter_stop(world, (luc_emitter){emitter.id - 2});
    const luc_speaker speaker =
        luc_world_play_sound(world, played->sound, (luc_anchor){entity},
                             &(luc_speaker_desc){.loops = roll(played, 2)}, NULL);
    luc_speaker_set_volume(world, speaker, LUC_FIXED(0.5), 100);
}

static void change_entity(game *played, luc_entity entity)
{
    luc_entity_state *state = luc_entity_edit(played->world, entity);
    if (!state)
        return;
    state->sheet = played->sheet;
    state->sprite = roll(played, 4) ? NULL : luc_sheet_frame(played->sheet, 2);
    state->speed = roll(played, LUC_FIXED(30));
    state->bounce = roll(played, 3) * LUC_FIXED_ONE - LUC_FIXED(0.5);
    state->grabs_ledges = true;
    state->style.tint = (luc_color)luc_random_next(&played->random);
}

static void meddle(game *played)
{
    luc_world *world = played->world;
    const luc_entity entity = someone(played), other = someone(played);
    const luc_vector place = somewhere(played);
    switch (roll(played, 16)) {
    case 0:
    case 1:
    case 2:
        if (world->info.entity_count < MOST_ENTITIES)
            change_entity(played, luc_world_spawn(world, "Rover", place, NULL));
        break;
    case 3:
        if (roll(played, 2))
            luc_entity_remove(world, entity);
        break;
    case 4:
    case 5:
        luc_entity_walk_to(world, entity, place, NULL);
        break;
    case 6:
        luc_entity_chase(world, entity, other, LUC_FIXED_ONE, NULL);
        break;
    case 7:
        luc_entity_walk(world, entity, place.x - LUC_FIXED(7), place.y - LUC_FIXED(7));
        luc_entity_hold_jump(world, entity, true);
        break;
    case 8:
        change_map(played);
        break;
    case 9:
        make_effect(played, entity);
        break;
    case 10:
        luc_camera_follow(world, entity, roll(played, 4));
        luc_camera_shake(world, 2, 5);
        break;
    case 11:
        luc_entity_set_light(world, entity, &(luc_light){LUC_WHITE, place.x / 3, place.y / 16},
                             NULL);
        luc_world_set_ambient(world, (luc_color)place.x | 0x404040, 6);
        break;
    case 12:
        luc_world_set_fog(world, roll(played, 3));
        luc_entity_set_sight(world, entity, place.x / 3, NULL);
        luc_world_conceal(world, (luc_rect){place.x >> 16, 0, 3, SIDE});
        break;
    case 13:
        luc_entity_play(world, entity, "wave", roll(played, 2), NULL);
        break;
    case 14:
        luc_entity_add_tag(world, entity, "ghost", NULL);
        luc_entity_ignore(world, other, "ghost", true, NULL);
        break;
    default:
        change_entity(played, entity);
    }
}

/* It is meddled with last, so that what is stored has edits that the world has yet to take in. */
static void play_tick(game *played)
{
    luc_error err;
    if (!luc_world_update(played->world, &err))
        fail_msg("%s", err.message);
    for (int count = 0; count < 3; count++)
        meddle(played);
}

static void start_game(game *played, uint64_t seed)
{
    open_game(played, seed);
    assert_true(luc_world_populate(played->world, NULL));
    luc_world_set_path_budget(played->world, 70);
}

static uint64_t hash_frame(const game *played)
{
    luc_canvas *canvas =
        luc_canvas_create(played->made.ctx, &(luc_canvas_desc){.width = 96, .height = 64}, NULL);
    luc_draw_world(canvas, played->world);
    const luc_bitmap frame = luc_canvas_bitmap(canvas);
    uint64_t hash = 0;
    for (size_t row = 0; row < 64; row++)
        hash = luc_hash_words(hash, frame.pixels + row * frame.stride_bytes / 2, 96);
    luc_canvas_destroy(canvas);
    return hash;
}

static bool keep_game(game *played, luc_stash *stash, luc_stashed *saved, luc_error *err)
{
    stash->resources = played->resources;
    LUC_STASH(stash, "random", &played->random.state);
    luc_stash_world(stash, "world", played->world);
    return luc_stash_end(stash, saved, err);
}

/* Free it with free(). */
static luc_stashed save(game *played)
{
    luc_stash stash;
    luc_stashed saved;
    luc_error err;
    luc_stash_begin_saving(&stash, played->made.ctx);
    if (!keep_game(played, &stash, &saved, &err))
        fail_msg("%s", err.message);
    const luc_stashed copy = {malloc(saved.size_bytes), saved.size_bytes};
    assert_non_null(copy.bytes);
    memcpy(copy.bytes, saved.bytes, saved.size_bytes);
    luc_free(played->made.ctx, saved.bytes);
    return copy;
}

static bool try_loading(game *played, luc_stashed saved, bool takes_what_fits, luc_error *err)
{
    luc_stash stash;
    const uint32_t heard = played->heard;
    luc_stash_begin_loading(&stash, played->made.ctx, saved.bytes, saved.size_bytes);
    stash.takes_what_fits = takes_what_fits;
    const bool is_loaded = keep_game(played, &stash, NULL, err);
    assert_int_equal(played->heard, heard);
    return is_loaded;
}

static void restore(game *played, luc_stashed saved, bool takes_what_fits)
{
    luc_error err;
    if (!try_loading(played, saved, takes_what_fits, &err))
        fail_msg("%s", err.message);
}

typedef struct history {
    uint64_t seed;
    luc_stashed states[TICKS];
    uint64_t frames[TICKS];
    uint32_t met; /* A bit for each stage of a search, and for each rarer part, that was stored. */
} history;

static uint32_t parts_in_use(const luc_world *world)
{
    uint32_t bits = (uint32_t)(world->crumbling.count > 0) << 4 |
                    (uint32_t)(world->fading.fader_count > 0) << 5 |
                    (uint32_t)(world->fading.roof_count > 0) << 6;
    for (size_t index = 0; index < world->paths.journey_count; index++) {
        const luc_path_search *search = world->paths.journeys[index].search;
        bits |= search ? 1U << search->stage | (uint32_t)(search->smoothing.tried > 0) << 7 : 0;
    }
    return bits;
}

static void record(history *past, uint64_t seed)
{
    game played;
    *past = (history){.seed = seed};
    start_game(&played, seed);
    for (size_t tick = 0; tick < TICKS; tick++) {
        past->states[tick] = save(&played);
        past->met |= parts_in_use(played.world);
        past->frames[tick] = hash_frame(&played);
        play_tick(&played);
    }
    close_game(&played);
}

static void forget(history *past)
{
    for (size_t tick = 0; tick < TICKS; tick++)
        free(past->states[tick].bytes);
}

static void expect_same(game *played, const history *past, size_t start, size_t tick_count)
{
    restore(played, past->states[start], false);
    for (size_t tick = start; tick < TICKS && tick <= start + tick_count; tick++) {
        const luc_stashed now = save(played), then = past->states[tick];
        const bool is_same =
            now.size_bytes == then.size_bytes && memcmp(now.bytes, then.bytes, now.size_bytes) == 0;
        free(now.bytes);
        if (!is_same || hash_frame(played) != past->frames[tick])
            fail_msg("seed %d, from tick %zu: the %s differs at %zu", (int)past->seed, start,
                     is_same ? "frame" : "state", tick);
        play_tick(played);
    }
}

static uint64_t strength(void)
{
    const char *text = getenv("LUCERO_TEST_MUTATIONS");
    return text ? strtoul(text, NULL, 10) : 100;
}

TEST(a_fresh_world_plays_on_the_same_from_every_tick)
{
    uint32_t met = 0;
    for (uint64_t seed = 0; seed < 5 + strength() / 100; seed++) {
        history past;
        record(&past, seed);
        met |= past.met;
        for (size_t start = 0; start < TICKS; start++) {
            game played;
            open_game(&played, seed);
            expect_same(&played, &past, start, start % 20 == 7 ? TICKS : 1);
            close_game(&played);
        }
        forget(&past);
    }
    assert_int_equal(met, 0xFF);
}

TEST(a_world_that_is_rewound_shows_no_trace_of_its_future)
{
    for (uint64_t seed = 7; seed < 9 + strength() / 100; seed++) {
        history past;
        game played;
        record(&past, seed);
        start_game(&played, seed);
        for (size_t start = TICKS; start-- > 0;)
            expect_same(&played, &past, start, start % 8);
        close_game(&played);
        forget(&past);
    }
}

TEST(damage_is_refused_or_harmless)
{
    for (uint64_t seed = 0; seed < 3; seed++) {
        history past;
        game played;
        luc_random random = {seed};
        record(&past, seed);
        open_game(&played, seed);
        for (uint64_t round = 0; round < 3 * strength(); round++) {
            const luc_stashed state = past.states[luc_random_next(&random) % TICKS];
            uint8_t *byte = &state.bytes[luc_random_next(&random) % state.size_bytes];
            const uint8_t old = *byte;
            *byte ^= (uint8_t)(1U << luc_random_next(&random) % 7);
            const bool is_loaded = try_loading(&played, state, round % 2, NULL);
            *byte = old;
            for (int tick = 0; is_loaded && tick < 3; tick++)
                luc_world_update(played.world, NULL);
            hash_frame(&played);
        }
        expect_same(&played, &past, TICKS / 2, 3);
        close_game(&played);
        forget(&past);
    }
}

TEST(any_allocation_may_fail)
{
    history past;
    game usual;
    record(&past, 1);
    open_game(&usual, 1);
    bool has_failed_one = true;
    for (size_t count = 1; has_failed_one; count++) {
        game played;
        luc_stash stash;
        luc_error err = {0};
        test_heap heap = {0};
        test_world made = {
            .ctx = luc_context_create(&(luc_context_desc){.allocator = test_heap_allocator(&heap),
                                                          .files = test_world_source(&usual.made)},
                                      NULL)};
        made.map = luc_map_load(made.ctx, "world.tmx", NULL, NULL);
        open_on(&played, made);
        heap.fail_at = heap.allocations + count;
        bool is_well = try_loading(&played, past.states[TICKS - 1], false, &err);
        luc_stash_begin_saving(&stash, made.ctx);
        is_well &= keep_game(&played, &stash, NULL, &err);
        has_failed_one = heap.allocations >= heap.fail_at;
        assert_true(is_well || err.code == LUC_ERR_MEMORY);
        heap.fail_at = 0;
        expect_same(&played, &past, TICKS - 2, 1);
        luc_world_destroy(played.world);
        luc_resources_destroy(played.resources);
        luc_map_destroy(made.map);
        luc_context_destroy(made.ctx);
        assert_int_equal(heap.live_blocks, 0);
    }
    close_game(&usual);
    forget(&past);
}

#define ROVER(id, x) "<object id='" #id "' type='Rover' x='" #x "' y='24'><point/></object>"

static void open_yard(game *played, const char *cells, const char *layer, const char *placed)
{
    open_on(played, test_world_load_map(&(test_world_desc){.view = LUC_VIEW_TOP,
                                                           .layers = {{cells, .name = layer}},
                                                           .objects = placed,
                                                           .files = files}));
}

static const char yard[] = "........\n........\n........";

/* The camera follows 1, 5 has been removed, and a cell is empty. All are at rest. */
static luc_stashed save_yard(void)
{
    game played;
    open_yard(&played, yard, "ground",
              ROVER(1, 8) ROVER(2, 24) ROVER(3, 40) ROVER(4, 56) ROVER(5, 72));
    assert_true(luc_world_populate(played.world, NULL));
    luc_camera_follow(played.world, luc_world_find_object(played.world, 1), 0);
    luc_entity_remove(played.world, luc_world_find_object(played.world, 5));
    assert_true(luc_map_set_cell(played.made.map, 0, (luc_point){7, 0}, (luc_map_cell){0}, NULL));
    test_world_run(&played.made, 10);
    const luc_stashed saved = save(&played);
    close_game(&played);
    return saved;
}

static const luc_entity_state *state_of(const game *played, int32_t id)
{
    return luc_entity_get(played->world, luc_world_find_object(played->world, id));
}

TEST(edits_of_the_objects_are_brought_in)
{
    game played;
    luc_error err;
    const luc_stashed saved = save_yard();
    open_yard(&played, yard, "ground",
              ROVER(1, 120) ROVER(2, 24) ROVER(3, 104) ROVER(5, 72) ROVER(6, 88));
    assert_false(try_loading(&played, saved, false, &err));
    assert_contains(err.message, "no longer has object 4");
    assert_int_equal(played.world->info.entity_count, 0);

    restore(&played, saved, true);
    assert_int_equal(played.world->info.entity_count, 4);
    assert_int_equal(state_of(&played, 1)->position.x, LUC_FIXED(0.5));
    assert_int_equal(luc_world_find_object(played.world, 2).index, 2);
    assert_int_equal(state_of(&played, 3)->position.x, LUC_FIXED(6.5));
    assert_null(state_of(&played, 5));

    /* They are still greeted if a snapshot comes between. */
    const luc_stashed again = save(&played);
    restore(&played, again, true);
    const rover *added = luc_entity_data(played.world, luc_world_find_object(played.world, 6));
    assert_int_equal(added->story, 0);
    test_world_run(&played.made, 1);
    assert_int_not_equal(added->story, 0);
    assert_int_equal(played.world->roster.order_count, 4);
    close_game(&played);
    free(saved.bytes);
    free(again.bytes);
}

TEST(a_body_in_a_new_wall_is_eased_out_and_what_has_gone_is_named)
{
    static const char placed[] = ROVER(1, 8) ROVER(2, 24) ROVER(3, 40) ROVER(4, 56) ROVER(5, 72);
    game played;
    luc_error err;
    const luc_stashed saved = save_yard();
    open_yard(&played, "........\n...#....\n........", "ground", placed);
    restore(&played, saved, false);
    assert_true(luc_world_is_solid(played.world, state_of(&played, 4)->position));
    test_world_run(&played.made, 1);
    assert_false(luc_world_is_solid(played.world, state_of(&played, 4)->position));

    luc_world_empty(played.world, NULL);
    luc_world_forget_classes(played.world);
    assert_false(try_loading(&played, saved, false, &err));
    assert_contains(err.message, "no longer has the class 'Rover'");
    restore(&played, saved, true);
    assert_int_equal(played.world->info.entity_count, 0);
    close_game(&played);

    open_yard(&played, yard, "floor", placed);
    assert_false(try_loading(&played, saved, false, &err));
    assert_contains(err.message, "no longer has the layer \"ground\"");
    restore(&played, saved, true);
    assert_null(luc_map_get_change(played.made.map, 0));
    assert_int_equal(played.world->info.entity_count, 4);
    close_game(&played);
    free(saved.bytes);
}

/* It would search on with no check of its width. */
TEST(a_journey_that_both_waits_and_searches_is_refused)
{
    game played;
    luc_error err;
    open_yard(&played, yard, "ground", ROVER(1, 8));
    luc_world *world = played.world;
    assert_true(luc_world_populate(world, NULL));
    luc_world_set_path_budget(world, 1);
    luc_entity_walk_to(world, luc_world_find_object(world, 1), (luc_vector){LUC_FIXED(7)}, NULL);
    test_world_run(&played.made, 1);
    world->paths.journeys[0].wait_ticks = 5;
    const luc_stashed saved = save(&played);
    assert_false(try_loading(&played, saved, false, &err));
    assert_contains(err.message, "search");
    free(saved.bytes);
    close_game(&played);
}

TEST(what_cannot_be_stored_is_refused)
{
    game played;
    luc_stash stash;
    luc_error err;
    open_yard(&played, yard, "ground", NULL);
    assert_true(luc_world_add_class(played.world, &(luc_entity_class){"Mute", 4}, NULL));
    luc_world_spawn(played.world, "Mute", (luc_vector){0}, NULL);
    luc_stash_begin_saving(&stash, played.made.ctx);
    assert_false(keep_game(&played, &stash, NULL, &err));
    assert_contains(err.message, "'Mute' has data, but no `keep`");
    close_game(&played);
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(a_fresh_world_plays_on_the_same_from_every_tick),
        cmocka_unit_test(a_world_that_is_rewound_shows_no_trace_of_its_future),
        cmocka_unit_test(damage_is_refused_or_harmless),
        cmocka_unit_test(any_allocation_may_fail),
        cmocka_unit_test(edits_of_the_objects_are_brought_in),
        cmocka_unit_test(a_body_in_a_new_wall_is_eased_out_and_what_has_gone_is_named),
        cmocka_unit_test(a_journey_that_both_waits_and_searches_is_refused),
        cmocka_unit_test(what_cannot_be_stored_is_refused),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
