/* Entities' lives, what they hear, and finding them. */
#include <stdio.h>
#include <stdlib.h>
#include <string.h>

#include "support/worlds.h"
#include "world/world.h"

#define ROOM "........\n........\n........\n........\n........\n........"

typedef struct diary {
    char text[2048];
} diary;

static void note(const luc_world *world, const char *what, luc_entity self, luc_entity other)
{
    char *text = ((diary *)luc_world_get_info(world)->user)->text;
    const char *second = luc_entity_tag(world, other, 0);
    snprintf(text + strlen(text), sizeof(diary) - strlen(text), "%s.%s%s%s ",
             luc_entity_tag(world, self, 0), what, second ? ":" : "", second ? second : "");
}

#define NOTE(what)                                             \
    static void note_##what(luc_world *world, luc_entity self) \
    {                                                          \
        note(world, #what, self, (luc_entity){0});             \
    }
#define NOTE_WITH_OTHER(what)                                                    \
    static void note_##what(luc_world *world, luc_entity self, luc_entity other) \
    {                                                                            \
        note(world, #what, self, other);                                         \
    }

NOTE(create)
NOTE(spawn)
NOTE(remove)
NOTE(fall)
NOTE_WITH_OTHER(touch)
NOTE_WITH_OTHER(enter)
NOTE_WITH_OTHER(leave)

static void assert_heard(diary *heard, const char *expected)
{
    assert_string_equal(heard->text, expected);
    heard->text[0] = '\0';
}

static test_world make_room(diary *heard)
{
    return test_world_make(&(test_world_desc){
        .view = LUC_VIEW_ISOMETRIC, .layers = {{ROOM}}, .world = {.user = heard}});
}

static luc_vector at(double x, double y)
{
    return (luc_vector){LUC_FIXED(x), LUC_FIXED(y), 0};
}

/* One of a class of its own, which notes contacts and its removal. */
static luc_entity add(luc_world *world, const char *name, luc_body body, luc_vector position)
{
    const luc_entity_class kind = {.name = name,
                                   .touch = note_touch,
                                   .enter = note_enter,
                                   .leave = note_leave,
                                   .removed = note_remove};
    assert_true(luc_world_add_class(world, &kind, NULL));
    const luc_entity entity = luc_world_spawn(world, name, position, NULL);
    luc_entity_edit(world, entity)->body = body;
    return entity;
}

static void move(const test_world *made, luc_entity entity, luc_vector position)
{
    luc_entity_edit(made->world, entity)->position = position;
    test_world_run(made, 1);
}

TEST(a_handle_is_stale_for_good_once_its_entity_is_buried)
{
    diary heard = {""};
    test_world made = make_room(&heard);
    const luc_entity first = add(made.world, "first", LUC_BODY_ACTOR, at(1, 1));
    luc_entity_remove(made.world, first);
    assert_false(luc_entity_exists(made.world, first));
    assert_non_null(luc_entity_get(made.world, first));
    assert_int_equal(luc_world_find_all(made.world, NULL).count, 0);
    test_world_run(&made, 1);
    assert_heard(&heard, "first.remove ");

    const luc_entity second = add(made.world, "second", LUC_BODY_ACTOR, at(1, 1));
    assert_int_equal(second.index, first.index);
    assert_null(luc_entity_edit(made.world, first));
    luc_entity_remove(made.world, first);
    assert_true(luc_entity_exists(made.world, second));
    luc_error err;
    assert_false(luc_entity_add_tag(made.world, first, "late", &err));
    assert_int_equal(luc_world_spawn(made.world, "secnod", at(0, 0), &err).index, 0);
    assert_contains(err.message, "did you mean 'second'");
    test_world_free(&made);
    assert_heard(&heard, "second.remove ");
}

TEST(a_touch_is_heard_once_by_both_and_again_after_parting)
{
    diary heard = {""};
    test_world made = make_room(&heard);
    const luc_entity hero = add(made.world, "hero", LUC_BODY_ACTOR, at(1, 1));
    add(made.world, "coin", LUC_BODY_ITEM, at(3, 1));
    add(made.world, "gem", LUC_BODY_ITEM, at(3, 1));
    add(made.world, "smoke", LUC_BODY_NONE, at(3, 1));
    move(&made, hero, at(2.48, 1));
    assert_heard(&heard, "");
    for (int round = 0; round < 2; round++) {
        move(&made, hero, at(2.5, 1));
        test_world_run(&made, 3);
        assert_heard(&heard, "hero.touch:coin coin.touch:hero hero.touch:gem gem.touch:hero ");
        assert_int_equal(luc_world_find_touching(made.world, hero, NULL).count, 2);
        move(&made, hero, at(1, 1));
    }
    assert_true(luc_entity_ignore(made.world, hero, "COIN", true, NULL));
    move(&made, hero, at(3, 1));
    assert_heard(&heard, "hero.touch:gem gem.touch:hero ");
    test_world_free(&made);
}

TEST(a_trigger_is_left_before_the_next_is_entered_and_by_those_removed)
{
    diary heard = {""};
    test_world made = make_room(&heard);
    add(made.world, "east", LUC_BODY_TRIGGER, at(5, 1));
    add(made.world, "west", LUC_BODY_TRIGGER, at(3, 1));
    const luc_entity hero = add(made.world, "hero", LUC_BODY_ACTOR, at(1, 1));
    move(&made, hero, at(2.5, 1));
    assert_heard(&heard, "");
    move(&made, hero, at(3, 1));
    assert_heard(&heard, "hero.enter:west west.enter:hero ");
    move(&made, hero, at(5, 1));
    assert_heard(&heard, "hero.leave:west west.leave:hero hero.enter:east east.enter:hero ");
    luc_entity_remove(made.world, hero);
    test_world_run(&made, 2);
    assert_heard(&heard, "hero.remove east.leave:hero ");
    test_world_free(&made);
}

TEST(what_passes_right_through_in_one_tick_is_heard)
{
    diary heard = {""};
    test_world made = make_room(&heard);
    add(made.world, "guard", LUC_BODY_ACTOR, at(3, 3));
    add(made.world, "bystander", LUC_BODY_ACTOR, at(2, 4));
    add(made.world, "wire", LUC_BODY_TRIGGER, at(4, 4));
    const luc_entity arrow = add(made.world, "arrow", LUC_BODY_ITEM, at(1, 1));
    luc_entity_edit(made.world, arrow)->velocity = at(240, 240);
    test_world_run(&made, 1);
    assert_heard(&heard, "guard.touch:arrow arrow.touch:guard arrow.enter:wire wire.enter:arrow ");
    luc_entity_edit(made.world, arrow)->velocity = at(0, 0);
    test_world_run(&made, 1);
    assert_heard(&heard, "arrow.leave:wire wire.leave:arrow ");
    test_world_free(&made);
}

TEST(one_that_falls_out_of_the_map_hears_so_once_or_is_removed)
{
    diary heard = {""};
    test_world made = test_world_make(&(test_world_desc){
        .view = LUC_VIEW_SIDE, .layers = {{"....\n#..#"}}, .world = {.user = &heard}});
    luc_world_add_class(made.world, &(luc_entity_class){.name = "hero", .fall = note_fall}, NULL);
    const luc_entity hero = luc_world_spawn(made.world, "hero", at(2, 1), NULL);
    add(made.world, "rock", LUC_BODY_ITEM, at(2, 1));
    test_world_run(&made, 1);
    heard.text[0] = '\0';
    test_world_run(&made, 200);
    assert_heard(&heard, "hero.fall rock.remove ");
    assert_true(luc_entity_exists(made.world, hero));
    test_world_free(&made);
}

typedef struct breeder {
    uint64_t last_tick;
    bool has_been_removed;
} breeder;

/* Each spawns and removes others at random, so that the lists move under the update. */
static void breed(luc_world *world, luc_entity self)
{
    luc_random *random = luc_world_get_info(world)->user;
    breeder *own = luc_entity_data(world, self);
    assert_true(own->last_tick < luc_world_get_info(world)->tick && luc_entity_exists(world, self));
    own->last_tick = luc_world_get_info(world)->tick;
    const luc_entities all = luc_world_find_all(world, NULL);
    for (size_t count = all.count < 300 ? 2 : 0; count > 0; count--)
        assert_true(
            luc_world_spawn(world, "breeder", at(luc_random_range(random, 1, 7), 3), NULL).index);
    if (luc_random_range(random, 0, 2) == 0)
        luc_entity_remove(world, all.items[luc_random_range(random, 0, (int32_t)all.count - 1)]);
}

static void be_born(luc_world *world, luc_entity self)
{
    ((breeder *)luc_entity_data(world, self))->last_tick = luc_world_get_info(world)->tick;
    luc_entity_edit(world, self)->body = LUC_BODY_ITEM;
    assert_false(luc_world_update(world, NULL));
}

static void pass_away(luc_world *world, luc_entity self)
{
    breeder *own = luc_entity_data(world, self);
    assert_false(own->has_been_removed);
    own->has_been_removed = true;
    if (self.index % 5 == 0)
        luc_entity_remove(world, luc_world_spawn(world, "breeder", at(1, 1), NULL));
}

TEST(spawning_and_removing_during_an_update_skips_and_repeats_nobody)
{
    luc_random random = {7};
    test_world made = test_world_make(
        &(test_world_desc){.view = LUC_VIEW_TOP, .layers = {{ROOM}}, .world = {.user = &random}});
    const luc_entity_class kind = {.name = "breeder",
                                   .data_bytes = sizeof(breeder),
                                   .spawn = be_born,
                                   .update = breed,
                                   .removed = pass_away};
    assert_true(luc_world_add_class(made.world, &kind, NULL));
    luc_world_spawn(made.world, "breeder", at(1, 1), NULL);
    for (uint64_t tick = 1; tick <= 20; tick++) {
        test_world_run(&made, 1);
        const luc_entities all = luc_world_find_all(made.world, NULL);
        assert_int_equal(all.count, luc_world_get_info(made.world)->entity_count);
        for (size_t index = 0; index < all.count; index++)
            assert_int_equal(((breeder *)luc_entity_data(made.world, all.items[index]))->last_tick,
                             tick);
    }
    assert_in_range(luc_world_get_info(made.world)->entity_count, 150, 302);
    test_world_free(&made);
}

enum {
    CROWD = 400
};

static luc_vector anywhere(luc_random *random)
{
    return (luc_vector){luc_random_range(random, LUC_FIXED(-60), LUC_FIXED(60)),
                        luc_random_range(random, LUC_FIXED(-60), LUC_FIXED(60)),
                        luc_random_range(random, LUC_FIXED(1), LUC_FIXED(4))};
}

static void scatter(luc_world *world, luc_random *random, luc_entity *entity)
{
    if (!luc_entity_exists(world, *entity))
        *entity = luc_world_spawn(world, NULL, at(0, 0), NULL);
    luc_entity_state *state = luc_entity_edit(world, *entity);
    const luc_fixed most = luc_random_range(random, 0, 19) ? LUC_FIXED(3) : LUC_FIXED(50);
    state->position = anywhere(random);
    state->width = luc_random_range(random, LUC_FIXED(0.1), most);
    state->depth = luc_random_range(random, LUC_FIXED(0.1), most);
    state->body = (luc_body)luc_random_range(random, LUC_BODY_NONE, LUC_BODY_PLATFORM);
}

static double gap(luc_fixed point, luc_fixed low, luc_fixed high)
{
    return point < low ? (double)low - point : point > high ? (double)point - high : 0;
}

static void check_box_and_radius(luc_world *world, luc_random *random, const luc_entity *crowd)
{
    const luc_vector center = anywhere(random);
    const luc_fixed radius = luc_random_range(random, 0, 9)
                                 ? luc_random_range(random, 0, LUC_FIXED(9))
                                 : LUC_FIXED(3000);
    const luc_box wanted = luc_box_grow((luc_box){center, center}, radius);
    for (int is_round = 0; is_round < 2; is_round++) {
        const luc_entities found = is_round ? luc_world_find_in_radius(world, center, radius, NULL)
                                            : luc_world_find_in_box(world, wanted, NULL);
        size_t count = 0;
        for (size_t index = 0; index < CROWD; index++) {
            const luc_box box = luc_entity_box(world, crowd[index]);
            const double x = gap(center.x, box.low.x, box.high.x);
            const double y = gap(center.y, box.low.y, box.high.y);
            const double z = gap(center.z, box.low.z, box.high.z);
            if (is_round ? x * x + y * y + z * z > (double)radius * radius
                         : x >= radius || y >= radius || z >= radius)
                continue;
            assert_true(count < found.count);
            assert_int_equal(found.items[count++].index, crowd[index].index);
        }
        assert_int_equal(count, found.count);
    }
}

static bool holds(const luc_box *box, double x, double y, double z, double margin)
{
    return x > box->low.x - margin && x < box->high.x + margin && y > box->low.y - margin &&
           y < box->high.y + margin && z > box->low.z - margin && z < box->high.z + margin;
}

/* Walks the ray: it ends on what it names, and is inside nothing before. Returns whether it hit. */
static bool check_ray(luc_world *world, luc_random *random, const luc_entity *crowd)
{
    const luc_vector from = anywhere(random), to = anywhere(random);
    luc_hit hit;
    const bool has_hit = luc_world_cast_ray(world, from, to, NULL, &hit);
    const luc_vector end = has_hit ? hit.position : to;
    const luc_box met = luc_entity_box(world, hit.entity);
    assert_true(!has_hit || holds(&met, end.x, end.y, end.z, 8));
    for (size_t index = 0; index < CROWD && (!has_hit || hit.distance > 0); index++) {
        const luc_box box = luc_entity_box(world, crowd[index]);
        const luc_body body = luc_entity_get(world, crowd[index])->body;
        for (int step = 0; step < 64 && body != LUC_BODY_NONE && body != LUC_BODY_TRIGGER; step++)
            assert_false(holds(&box, from.x + (end.x - from.x) * (step / 64.0),
                               from.y + (end.y - from.y) * (step / 64.0),
                               from.z + (end.z - from.z) * (step / 64.0), -8));
    }
    return has_hit;
}

TEST(queries_find_what_looking_at_every_entity_finds)
{
    test_world made = test_world_make(&(test_world_desc){
        .view = LUC_VIEW_ISOMETRIC, .layers = {{"."}}, .properties = "edges=open"});
    luc_random random = {3};
    luc_entity crowd[CROWD] = {0};
    for (size_t index = 0; index < CROWD; index++)
        scatter(made.world, &random, &crowd[index]);
    int hit_count = 0;
    for (int round = 0; round < 100; round++) {
        for (int moved = 0; moved < 20; moved++)
            scatter(made.world, &random, &crowd[luc_random_range(&random, 0, CROWD - 1)]);
        check_box_and_radius(made.world, &random, crowd);
        hit_count += check_ray(made.world, &random, crowd);
    }
    assert_in_range(hit_count, 30, 99);
    test_world_free(&made);
}

TEST(a_ray_stops_at_the_map_and_heeds_its_filter)
{
    diary heard = {""};
    test_world made = test_world_make(&(test_world_desc){
        .view = LUC_VIEW_SIDE, .layers = {{"......#."}}, .world = {.user = &heard}});
    const luc_entity archer = add(made.world, "archer", LUC_BODY_ACTOR, at(1, 1));
    const luc_entity sheep = add(made.world, "sheep", LUC_BODY_ACTOR, at(3, 1));
    add(made.world, "wolf", LUC_BODY_ACTOR, at(7.5, 1));
    luc_hit hit;
    luc_filter filter = {.except = archer};
    assert_true(luc_world_cast_ray(made.world, at(1, 0.5), at(8, 0.5), &filter, &hit));
    assert_int_equal(hit.entity.index, sheep.index);
    assert_int_equal(hit.normal.x, -LUC_FIXED_ONE);
    assert_in_range(hit.distance, LUC_FIXED(1.624), LUC_FIXED(1.626));
    filter.tag = "wolf";
    assert_true(luc_world_cast_ray(made.world, at(1, 0.5), at(8, 0.5), &filter, &hit));
    assert_int_equal(hit.entity.index, 0);
    assert_int_equal(hit.cell.x, 6);
    test_world_free(&made);
}

static const test_world_desc village = {
    .view = LUC_VIEW_ISOMETRIC,
    .layers = {{"....\n.2..\n...."}},
    .cell = {64, 32},
    .objects = "<object id='1' name='Ana' type='guard' x='48' y='48'><properties>"
               "<property name='Tags' value='foe, Águila'/><property name='speed' value='1.5'/>"
               "</properties><point/></object>"
               "<object id='2' type='Exit' x='64' y='32' width='64' height='32'/>"
               "<object id='3' name='note' x='0' y='0' width='8' height='8'/>"
               "<object id='4' x='0' y='64' width='32' height='32'><properties>"
               "<property name='solid' type='bool' value='true'/>"
               "<property name='height' type='float' value='0.5'/></properties></object>"
               "<object id='5' type='Guard' x='112' y='16'><point/></object>",
};

TEST(a_maps_objects_become_entities)
{
    diary heard = {""};
    test_world_desc desc = village;
    desc.world.user = &heard;
    test_world made = test_world_make(&desc);
    luc_world *world = made.world;
    luc_world_add_class(
        world, &(luc_entity_class){.name = "Guard", .create = note_create, .spawn = note_spawn},
        NULL);
    assert_true(luc_world_populate(world, NULL));
    assert_heard(&heard, "Guard.create Guard.create Guard.spawn Guard.spawn ");
    assert_int_equal(luc_world_get_info(world)->entity_count, 4);
    assert_int_equal(luc_world_find_object(world, 3).index, 0);

    const luc_entity_state *ana = luc_entity_get(world, luc_world_find(world, "áGUILA"));
    assert_ptr_equal(ana, luc_entity_get(world, luc_world_find(world, "ana")));
    assert_memory_equal(&ana->position,
                        (&(luc_vector){LUC_FIXED(1.5), LUC_FIXED(1.5), LUC_FIXED(2)}),
                        sizeof(luc_vector));
    assert_int_equal(ana->speed, LUC_FIXED(1.5));
    assert_int_equal(ana->body, LUC_BODY_ACTOR);

    const luc_entity exit = luc_world_find(world, "exit");
    const luc_box box = luc_entity_box(world, exit);
    assert_memory_equal(&box, (&(luc_box){at(2, 1), {LUC_FIXED(4), LUC_FIXED(2), LUC_FIXED(2)}}),
                        sizeof box);
    assert_int_equal(luc_entity_get(world, exit)->body, LUC_BODY_TRIGGER);
    const luc_entity_state *crate = luc_entity_get(world, luc_world_find_object(world, 4));
    assert_int_equal(crate->body, LUC_BODY_SOLID);
    assert_int_equal(crate->height, LUC_FIXED(0.5));
    test_world_free(&made);
}

TEST(a_flipped_tile_faces_left_and_is_not_mirrored_again)
{
    test_world made = test_world_make(&(test_world_desc){
        .layers = {{"####"}},
        .objects = "<object id='1' gid='2147483683' x='16' y='0' width='16' height='16'/>"});
    assert_true(luc_world_populate(made.world, NULL));
    luc_record *record = luc_record_of(made.world, luc_world_find_object(made.world, 1));
    assert_int_equal(record->state.facing_degrees, LUC_FIXED(180));
    assert_false(luc_record_likeness(made.world, record).style.flip_x);
    record->state.facing_degrees = 0;
    assert_true(luc_record_likeness(made.world, record).style.flip_x);
    test_world_free(&made);
}

TEST(an_object_that_breaks_a_convention_is_named)
{
    test_world_desc desc = village;
    desc.objects =
        "<object id='8' type='Guard' x='8' y='8'/><object id='9' name='door' x='8' y='8'>"
        "<properties><property name='body' value='soild'/></properties></object>";
    test_world made = test_world_make(&desc);
    luc_error err;
    assert_false(luc_world_populate(made.world, &err));
    assert_contains(err.message, "object 9 \"door\"");
    assert_contains(err.message, "body");
    assert_int_equal(luc_world_get_info(made.world)->entity_count, 0);
    test_world_free(&made);
}

static bool play_village(luc_context *ctx, void *user, luc_error *err)
{
    (void)user;
    luc_map *map = luc_map_load(ctx, "world.tmx", NULL, err);
    luc_world *world = map ? luc_world_create(ctx, map, NULL, err) : NULL;
    bool is_whole =
        world &&
        luc_world_add_class(world, &(luc_entity_class){.name = "Guard", .data_bytes = 4}, err) &&
        luc_world_populate(world, err);
    for (int count = 0; is_whole && count < 130; count++)
        is_whole = luc_world_spawn(world, count ? NULL : "Guard", at(2.5, 1.5), err).index != 0;
    is_whole = is_whole && luc_world_update(world, err);
    luc_world_destroy(world);
    luc_map_destroy(map);
    return is_whole;
}

TEST(any_allocation_may_fail)
{
    test_world made = test_world_load_map(&village);
    test_each_allocation_failing(&(luc_context_desc){.files = test_world_source(&made)},
                                 play_village, NULL);
    test_world_free(&made);
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(a_handle_is_stale_for_good_once_its_entity_is_buried),
        cmocka_unit_test(a_touch_is_heard_once_by_both_and_again_after_parting),
        cmocka_unit_test(a_trigger_is_left_before_the_next_is_entered_and_by_those_removed),
        cmocka_unit_test(what_passes_right_through_in_one_tick_is_heard),
        cmocka_unit_test(one_that_falls_out_of_the_map_hears_so_once_or_is_removed),
        cmocka_unit_test(spawning_and_removing_during_an_update_skips_and_repeats_nobody),
        cmocka_unit_test(queries_find_what_looking_at_every_entity_finds),
        cmocka_unit_test(a_ray_stops_at_the_map_and_heeds_its_filter),
        cmocka_unit_test(a_maps_objects_become_entities),
        cmocka_unit_test(a_flipped_tile_faces_left_and_is_not_mirrored_again),
        cmocka_unit_test(an_object_that_breaks_a_convention_is_named),
        cmocka_unit_test(any_allocation_may_fail),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
