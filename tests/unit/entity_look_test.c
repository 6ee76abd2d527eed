/* What an entity shows, and what the camera shows of it. */
#include <math.h>
#include <stdio.h>
#include <stdlib.h>
#include <string.h>

#include "raster/sheet.h"
#include "support/worlds.h"
#include "world/world.h"

/* Each tag has two frames of 100 ms, and each frame is 8x12 with no origin. */
typedef struct cast {
    test_world made;
    luc_sheet *sheet;
    luc_animation tags[8];
    luc_entity actor;
    char heard[256];
} cast;

static void note_frame(luc_world *world, luc_entity self, const char *name, int32_t frame)
{
    (void)self;
    char *heard = ((cast *)luc_world_get_info(world)->user)->heard;
    snprintf(heard + strlen(heard), 256 - strlen(heard), "%s%d@%d ", name, (int)frame,
             (int)luc_world_get_info(world)->tick);
}

static void note_end(luc_world *world, luc_entity self, const char *name)
{
    note_frame(world, self, name, -1);
}

static void open_cast(cast *play, luc_view view, const char *const *names)
{
    static uint8_t pixels[16 * 8 * 12 * 4];
    memset(pixels, 255, sizeof pixels);
    *play = (cast){0};
    play->made = test_world_make(&(test_world_desc){
        .view = view,
        .layers = {{view == LUC_VIEW_SIDE ? "....\n....\n####" : "....\n....\n...."}},
        .world.user = play});
    const luc_image image = {.rgba = pixels, .width = 16 * 8, .height = 12};
    play->sheet =
        luc_sheet_create(play->made.ctx, &image, &(luc_sheet_desc){.cell = {8, 12}}, NULL);
    assert_non_null(play->sheet);
    for (int32_t tag = 0; names[tag]; tag++)
        play->tags[play->sheet->tag_count++] =
            (luc_animation){.name = names[tag], .first_frame = 2 * tag, .frame_count = 2};
    play->sheet->tags = play->tags;

    luc_world *world = play->made.world;
    const luc_entity_class kind = {
        .name = "actor", .animation_frame = note_frame, .animation_end = note_end};
    luc_world_add_class(world, &kind, NULL);
    play->actor =
        luc_world_spawn(world, "actor", (luc_vector){LUC_FIXED(2), LUC_FIXED(2), 0}, NULL);
    luc_entity_edit(world, play->actor)->sheet = play->sheet;
}

static void close_cast(cast *play)
{
    play->sheet->tags = NULL;
    luc_sheet_destroy(play->sheet);
    test_world_free(&play->made);
}

static luc_likeness figure_of(const cast *play)
{
    return luc_record_likeness(play->made.world, luc_record_of(play->made.world, play->actor));
}

static void assert_shows(const cast *play, const char *name, bool is_mirrored)
{
    const luc_likeness figure = figure_of(play);
    int32_t frame = 0;
    while (luc_sheet_frame(play->sheet, frame) != figure.sprite)
        frame++;
    assert_string_equal(play->tags[frame / 2].name, name);
    assert_int_equal(figure.style.flip_x, is_mirrored);
}

TEST(the_animation_follows_the_facing_in_eight_ways_from_five)
{
    static const struct {
        int x, y;
        const char *shown;
        bool is_mirrored;
    } ways[] = {{1, -1, "idle-e", false},  {1, 0, "idle_SE", false}, {1, 1, "idle-s", false},
                {0, 1, "idle_SE", true},   {-1, 1, "idle-e", true},  {-1, 0, "idle-ne", true},
                {-1, -1, "idle-n", false}, {0, -1, "idle-ne", false}};
    cast play;
    open_cast(&play, LUC_VIEW_ISOMETRIC,
              (const char *[]){"idler", "idle-n", "idle-ne", "idle-e", "idle_SE", "idle-s", NULL});
    for (size_t index = 0; index < LUC_COUNT_OF(ways); index++) {
        luc_entity_face(
            play.made.world, play.actor,
            (luc_vector){LUC_FIXED(2 + ways[index].x), LUC_FIXED(2 + ways[index].y), 0});
        assert_int_equal(luc_entity_get(play.made.world, play.actor)->facing_degrees,
                         LUC_FIXED(45 * (int)index));
        assert_shows(&play, ways[index].shown, ways[index].is_mirrored);
        test_world_run(&play.made, 1);
        assert_shows(&play, ways[index].shown, ways[index].is_mirrored);
    }
    close_cast(&play);
}

TEST(angles_are_within_a_tenth_of_a_degree)
{
    for (int degrees = 0; degrees < 360; degrees++) {
        const double radians = degrees * acos(-1) / 180;
        const luc_fixed found =
            luc_angle_of((int64_t)(1e9 * cos(radians)), (int64_t)(1e9 * sin(radians)));
        assert_in_range(abs(found - LUC_FIXED(degrees)), 0, LUC_FIXED(0.1));
    }
}

TEST(it_shows_what_it_is_doing_and_stands_on_its_feet)
{
    cast play;
    open_cast(&play, LUC_VIEW_SIDE, (const char *[]){"run", "stand", "jump", "fall", NULL});
    luc_world *world = play.made.world;
    test_world_run(&play.made, 2);
    assert_shows(&play, "stand", false);
    assert_int_equal(figure_of(&play).at.x, 32 - 4);
    assert_int_equal(figure_of(&play).at.y, 32 - 12);

    luc_entity_edit(world, play.actor)->velocity.x = LUC_FIXED(-1);
    luc_entity_edit(world, play.actor)->facing_degrees = LUC_FIXED(-180);
    test_world_run(&play.made, 1);
    assert_shows(&play, "run", true);
    assert_string_equal(luc_entity_animation(world, play.actor), "walk");
    luc_entity_edit(world, play.actor)->velocity.y = LUC_FIXED(-8);
    test_world_run(&play.made, 2);
    assert_shows(&play, "jump", true);
    test_world_run(&play.made, 12);
    assert_shows(&play, "fall", true);
    close_cast(&play);
}

TEST(a_played_animation_tells_its_frames_and_its_end)
{
    cast play;
    open_cast(&play, LUC_VIEW_TOP, (const char *[]){"idle", "hit-down", "hit-up", NULL});
    luc_world *world = play.made.world;
    test_world_run(&play.made, 1);
    play.heard[0] = '\0';
    assert_true(luc_entity_play(world, play.actor, "hit", false, NULL));
    assert_int_equal(luc_entity_animation_ticks(world, play.actor), 13);
    test_world_run(&play.made, 12);
    assert_shows(&play, "hit-down", false);
    test_world_run(&play.made, 1);
    assert_string_equal(play.heard, "hit0@2 hit1@8 hit-1@14 idle0@14 ");

    play.heard[0] = '\0';
    for (int tick = 0; tick < 13; tick++) {
        assert_true(luc_entity_play(world, play.actor, "hit", true, NULL));
        test_world_run(&play.made, 1);
    }
    assert_string_equal(play.heard, "hit0@15 hit1@21 hit0@27 ");
    luc_error err;
    assert_false(luc_entity_play(world, play.actor, "die", false, &err));
    assert_contains(err.message, "die");
    close_cast(&play);
}

typedef struct shot {
    test_world made;
    luc_entity hero;
} shot;

static shot open_shot(luc_view view)
{
    luc_random random = {1};
    char *cells = test_random_cells(&random, 60, 60, ".");
    shot take = {.made = test_world_make(&(test_world_desc){
                     .view = view, .layers = {{cells}}, .world.screen = {160, 120}})};
    free(cells);
    take.hero =
        luc_world_spawn(take.made.world, NULL, (luc_vector){LUC_FIXED(30), LUC_FIXED(30), 0}, NULL);
    luc_camera_follow(take.made.world, take.hero, 0);
    return take;
}

static luc_point hero_on_screen(const shot *take)
{
    return luc_world_to_screen(take->made.world,
                               luc_entity_get(take->made.world, take->hero)->position);
}

/* At any speed, and whether it moves in the update or is moved after it. */
TEST(the_followed_entity_keeps_to_one_pixel_while_the_camera_moves)
{
    luc_random random = {5};
    for (int round = 0; round < 24; round++) {
        shot take = open_shot(LUC_VIEW_ISOMETRIC + (luc_view)(round % 3));
        luc_world *world = take.made.world;
        const luc_fixed speed = luc_random_range(&random, LUC_FIXED(1), LUC_FIXED(5));
        const luc_point first_corner = luc_camera_corner(world), first = hero_on_screen(&take);
        luc_point last_corner = first_corner;
        luc_entity_edit(world, take.hero)->velocity.x = round % 2 ? speed : 0;
        for (int tick = 0; tick < 120; tick++) {
            test_world_run(&take.made, 1);
            luc_entity_edit(world, take.hero)->position.x += round % 2 ? 0 : speed / 60;
            const luc_point corner = luc_camera_corner(world);
            assert_true(corner.x >= last_corner.x && corner.y >= last_corner.y);
            if (corner.x != first_corner.x)
                assert_int_equal(hero_on_screen(&take).x, first.x + 8);
            last_corner = corner;
        }
        assert_true(last_corner.x > first_corner.x);
        test_world_free(&take.made);
    }
}

TEST(the_camera_keeps_to_its_bounds_even_as_it_shakes)
{
    shot take = open_shot(LUC_VIEW_TOP);
    luc_world *world = take.made.world;
    luc_entity_edit(world, take.hero)->position = (luc_vector){LUC_FIXED(1), LUC_FIXED(59), 0};
    luc_camera_shake(world, 6, 30);
    luc_camera_shake(world, 1, 1);
    int shaken_count = 0;
    for (int tick = 0; tick < 31; tick++) {
        test_world_run(&take.made, 1);
        const luc_point corner = luc_camera_corner(world);
        assert_in_range(corner.x, 0, tick < 30 ? 6 : 0);
        assert_in_range(960 - 120 - corner.y, 0, tick < 30 ? 6 : 0);
        shaken_count += corner.x != 0;
    }
    assert_in_range(shaken_count, 15, 30);

    luc_camera_edit(world)->bounds = (luc_rect){100, 100, 60, 20};
    assert_int_equal(luc_camera_corner(world).x, 50);
    assert_int_equal(luc_camera_corner(world).y, 50);
    test_world_free(&take.made);
}

TEST(a_glide_goes_steadily_and_the_camera_stays_when_its_entity_goes)
{
    shot take = open_shot(LUC_VIEW_SIDE);
    luc_world *world = take.made.world;
    int32_t last = luc_camera_corner(world).x;
    luc_camera_look_at(world, (luc_vector){LUC_FIXED(10), LUC_FIXED(10), 0}, 20);
    assert_int_equal(luc_camera_corner(world).x, last);
    for (int tick = 0; tick < 20; tick++) {
        test_world_run(&take.made, 1);
        assert_in_range(last - luc_camera_corner(world).x, 1, 25);
        last = luc_camera_corner(world).x;
    }
    assert_int_equal(last, 160 - 80);

    luc_camera_follow(world, take.hero, 0);
    luc_entity_remove(world, take.hero);
    test_world_run(&take.made, 2);
    assert_int_equal(luc_camera_corner(world).x, 480 - 80);
    assert_int_equal(luc_camera_target(world).index, 0);
    test_world_free(&take.made);
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(the_animation_follows_the_facing_in_eight_ways_from_five),
        cmocka_unit_test(angles_are_within_a_tenth_of_a_degree),
        cmocka_unit_test(it_shows_what_it_is_doing_and_stands_on_its_feet),
        cmocka_unit_test(a_played_animation_tells_its_frames_and_its_end),
        cmocka_unit_test(the_followed_entity_keeps_to_one_pixel_while_the_camera_moves),
        cmocka_unit_test(the_camera_keeps_to_its_bounds_even_as_it_shakes),
        cmocka_unit_test(a_glide_goes_steadily_and_the_camera_stays_when_its_entity_goes),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
