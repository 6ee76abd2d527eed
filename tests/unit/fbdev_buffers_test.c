/* What the fbdev driver writes where: one buffer or two, turned, and only the rows that change. */
#include <signal.h>
#include <sys/resource.h>
#include <unistd.h>

#include "base/rect.h"
#include "devices/fbdev_fixture.h"
#include "devices/mock_panning.h"

enum {
    POISON = MOCK_UNTOUCHED * 0x101
};

static const luc_size frame_size = {96, 72};
static const luc_rect whole = {0, 0, 96, 72};
static const luc_pixel_format rgb565 = {2, {11, 5}, {5, 6}, {0, 5}};

static mock_panning *start(luc_size screen, mock_quirk quirk, int32_t degrees)
{
    close_display();
    machine = mock_linux_reset();
    mock_panning *const device = mock_add_panning(machine, screen, quirk);
    assert_true(open_display((luc_video_config){.size = frame_size, .rotation_degrees = degrees}));
    return device;
}

/* Compares the screen from a row of the memory on with the whole frame, freshly converted. */
static void assert_shows_frame(uint32_t row, int32_t degrees)
{
    static luc_pixel wanted[200 * 200];
    const luc_size screen = {(int32_t)machine->variable.xres, (int32_t)machine->variable.yres};
    const size_t stride_bytes = machine->fixed.line_length;
    const luc_placement placement = luc_placement_fit(screen, frame_size, degrees);
    const luc_frame frame = frame_of(frame_size, &whole, 1);
    memset(wanted, 0, sizeof wanted);
    luc_surface_present(ctx,
                        &(luc_surface){wanted, screen.width, screen.height, stride_bytes, rgb565},
                        &placement, &frame);
    assert_true(memcmp(machine->video_memory + row * stride_bytes, wanted,
                       stride_bytes * (size_t)screen.height) == 0);
}

/* Changes some pixels in each of a few rectangles, and presents those as the damage. */
static void play_frame(luc_random *random)
{
    luc_rect damage[6];
    const size_t count = (size_t)luc_random_range(random, 1, LUC_COUNT_OF(damage));
    for (size_t index = 0; index < count; index++) {
        luc_rect *const rect = &damage[index];
        rect->x = luc_random_range(random, 0, whole.width - 1);
        rect->y = luc_random_range(random, 0, whole.height - 1);
        rect->width = luc_random_range(random, 1, whole.width - rect->x);
        rect->height = luc_random_range(random, 1, whole.height - rect->y);
        for (int32_t left = luc_random_range(random, index == 0, 40); left > 0; left--) {
            luc_pixel *const row = pixels[rect->y + luc_random_range(random, 0, rect->height - 1)];
            const int32_t x = rect->x + luc_random_range(random, 0, rect->width - 1);
            row[x] = (luc_pixel)luc_random_range(random, 0, 0xFFFF);
        }
    }
    const luc_frame frame = frame_of(frame_size, damage, count);
    assert_true(luc_video_fbdev.present(display, &frame, &error));
}

static void play(const mock_panning *device, int32_t degrees, uint64_t frame_count)
{
    luc_random random = {frame_count + (uint64_t)degrees + device->pan_count};
    while (frame_count--) {
        play_frame(&random);
        assert_shows_frame(device->pending_row, degrees);
    }
}

static void assert_mode_is_as_found(void)
{
    assert_int_equal(machine->variable.yres_virtual, machine->variable.yres);
    assert_int_equal(machine->variable.yoffset, 0);
    assert_int_equal(machine->variable.bits_per_pixel, 16);
}

TEST(both_buffers_follow_random_damage_at_every_size_and_rotation)
{
    static const luc_size screens[] = {{100, 100}, {48, 48}, {61, 70}, {200, 196}};
    for (size_t index = 0; index < LUC_COUNT_OF(screens) * 4; index++) {
        const int32_t degrees = (int32_t)(index % 4) * 90;
        const mock_panning *const device = start(screens[index / 4], MOCK_HONEST, degrees);
        play(device, degrees, 12);
        assert_int_equal(device->pan_count, 12);
        assert_int_equal(device->wait_count, 11);
        assert_false(device->was_torn);
    }
}

TEST(the_picture_is_right_whatever_the_device_pretends)
{
    static const struct {
        uint32_t pan_count, wait_count;
    } asked[MOCK_QUIRK_COUNT] = {
        [MOCK_HONEST] = {5, 4},       [MOCK_REFUSES_PAN] = {1, 0},
        [MOCK_IGNORES_PAN] = {1, 0},  [MOCK_RECORDS_BAD_PAN] = {1, 0},
        [MOCK_BLOCKING_PAN] = {5, 0}, [MOCK_INSTANT_VSYNC] = {5, 4},
        [MOCK_NO_VSYNC] = {5, 1},
    };
    for (mock_quirk quirk = MOCK_HONEST; quirk < MOCK_QUIRK_COUNT; quirk++) {
        const mock_panning *const device = start(frame_size, quirk, 0);
        play(device, 0, 5);
        assert_int_equal(device->pan_count, asked[quirk].pan_count);
        assert_int_equal(device->wait_count, asked[quirk].wait_count);
        if (device->pan_count < 5)
            assert_mode_is_as_found();
        close_display();
        assert_mode_is_as_found();
    }
}

TEST(a_device_that_stops_panning_goes_on_with_one_buffer)
{
    for (uint64_t good_count = 1; good_count <= 2; good_count++) {
        mock_panning *const device = start(frame_size, MOCK_HONEST, 0);
        play(device, 0, good_count);
        device->quirk = MOCK_IGNORES_PAN;
        play(device, 0, 4);
        assert_int_equal(device->pan_count, good_count + 1);
    }
}

TEST(a_slow_game_does_not_wait_for_a_refresh_that_has_passed)
{
    const mock_panning *const device = start(frame_size, MOCK_HONEST, 0);
    for (int frame = 0; frame < 3; frame++) {
        play(device, 0, 1);
        mock_refresh(33);
    }
    assert_int_equal(device->wait_count, 0);
}

TEST(the_second_buffer_starts_at_a_row_that_the_device_can_pan_to)
{
    const mock_panning *const device = start((luc_size){96, 73}, MOCK_HONEST, 0);
    machine->fixed.ypanstep = 2;
    play(device, 0, 3);
    assert_int_equal(device->pending_row, 74);
}

TEST(a_device_whose_depth_is_overridden_is_not_panned)
{
    const mock_panning *const device = mock_add_panning(machine, frame_size, MOCK_HONEST);
    assert_true(open_display((luc_video_config){.size = frame_size, .depth_bits = 16}));
    play(device, 0, 2);
    assert_int_equal(device->pan_count, 0);
}

TEST(another_terminal_gets_the_mode_back_and_the_return_repaints_both_buffers)
{
    const mock_panning *const device = start(frame_size, MOCK_HONEST, 0);
    play(device, 0, 3);
    mock_switch_vt(2);
    poll_display();
    assert_mode_is_as_found();
    memset(machine->video_memory, MOCK_UNTOUCHED, machine->fixed.smem_len);
    mock_switch_vt(1);
    poll_display();
    play(device, 0, 3);
    assert_int_equal(device->pan_count, 6);

    mock_switch_vt(2);
    poll_display();
    machine->variable.yres_virtual *= 2; /* The other terminal's program pans too. */
    close_display();
    assert_int_equal(machine->variable.yres_virtual, 2 * frame_size.height);
}

TEST(the_mode_comes_back_after_a_crash_or_a_kill)
{
    static const int signals[] = {SIGABRT, SIGKILL};
    for (size_t index = 0; index < LUC_COUNT_OF(signals); index++) {
        machine = mock_linux_reset();
        mock_add_panning(machine, frame_size, MOCK_HONEST);
        int life_line[2]; /* It ends when the game and its watchdog have both gone. */
        assert_int_equal(pipe(life_line), 0);
        const pid_t game = fork();
        if (game == 0) {
            setrlimit(RLIMIT_CORE, &(struct rlimit){0});
            show(frame_size, 0);
            if (machine->variable.yoffset != 0)
                raise(signals[index]);
            _exit(1);
        }
        close(life_line[1]);
        int status;
        assert_int_equal(waitpid(game, &status, 0), game);
        assert_true(WIFSIGNALED(status));
        assert_int_equal(read(life_line[0], &status, 1), 0);
        close(life_line[0]);
        assert_mode_is_as_found();
    }
}

static size_t count_written_rows(void)
{
    size_t count = 0;
    for (size_t y = 0; y < machine->variable.yres; y++) {
        bool is_written = false;
        for (size_t x = 0; x < machine->variable.xres; x++)
            is_written |= stored(y * machine->fixed.line_length + x * 2, 2) != POISON;
        count += is_written;
    }
    return count;
}

/* A driver that compared with the device's memory would find the poison changed, and mend it. */
TEST(whole_frame_damage_writes_only_the_rows_that_changed)
{
    for (int32_t index = 0; index < 8; index++) {
        const int32_t side = index < 4 ? 96 : 48, degrees = index % 4 * 90;
        play(start((luc_size){side, side}, MOCK_DRM, degrees), degrees, 2);
        memset(machine->video_memory, MOCK_UNTOUCHED, machine->fixed.smem_len);
        present(frame_size, whole);
        assert_int_equal(count_written_rows(), 0);

        pixels[0][95] ^= RED;
        pixels[30][41] ^= GREEN;
        pixels[71][0] ^= BLUE;
        present(frame_size, whole);
        assert_int_equal(count_written_rows(), 3);
    }
}

TEST(more_scattered_changes_than_can_be_listed_are_all_drawn)
{
    const mock_panning *const device = start(frame_size, MOCK_HONEST, 90);
    play(device, 90, 2);
    luc_rect damage[12 * 9];
    for (size_t index = 0; index < LUC_COUNT_OF(damage); index++) {
        const luc_rect rect = {(int32_t)(index % 12) * 8, (int32_t)(index / 12) * 8, 3, 1};
        pixels[rect.y][rect.x] ^= RED;
        pixels[rect.y][rect.x + 2] ^= RED;
        damage[index] = rect;
    }
    const luc_frame frame = frame_of(frame_size, damage, LUC_COUNT_OF(damage));
    assert_true(luc_video_fbdev.present(display, &frame, &error));
    assert_shows_frame(device->pending_row, 90);
}

static luc_point touch_red_pixel(void)
{
    const size_t width = machine->variable.xres, height = machine->variable.yres;
    size_t at = 0;
    while (stored(at * 2, 2) != RED)
        assert_in_range(++at, 0, width * height - 1);
    const luc_point touch = {(int32_t)((at % width * 2 + 1) * 32768 / width),
                             (int32_t)((at / width * 2 + 1) * 32768 / height)};
    return luc_video_fbdev.locate(display, touch);
}

TEST(a_touch_lands_on_what_is_drawn_under_it)
{
    static const struct {
        luc_size screen, frame;
    } panels[] = {{{480, 640}, {640, 480}}, {{240, 320}, {640, 480}}, {{500, 700}, {320, 240}}};
    for (size_t index = 0; index < LUC_COUNT_OF(panels) * 4; index++) {
        const luc_size screen = panels[index / 4].screen, frame = panels[index / 4].frame;
        const int32_t degrees = (int32_t)(index % 4) * 90;
        const luc_size turned = degrees % 180 ? screen : (luc_size){screen.height, screen.width};
        close_display();
        machine = mock_linux_reset();
        mock_add_panning(machine, turned, MOCK_DRM);
        assert_true(open_display((luc_video_config){.size = frame, .rotation_degrees = degrees}));
        for (int32_t x = 0, y = 0; x < 200; x += 150, y += 60) {
            pixels[y][x] = pixels[y][x + 1] = pixels[y + 1][x] = pixels[y + 1][x + 1] = RED;
            present(frame, (luc_rect){0, 0, 200, 200});
            const luc_point found = touch_red_pixel();
            assert_in_range(found.x, x, x + 1);
            assert_in_range(found.y, y, y + 1);
            pixels[y][x] = pixels[y][x + 1] = pixels[y + 1][x] = pixels[y + 1][x + 1] = 0;
        }
    }
}

TEST(auto_passes_over_a_framebuffer_that_a_desktop_covers)
{
    mock_panning *const device = mock_add_panning(machine, frame_size, MOCK_DRM);
    assert_true(open_display((luc_video_config){.size = frame_size, .probing = true}));
    device->has_master = true;
    assert_false(open_display((luc_video_config){.size = frame_size, .probing = true}));
    assert_non_null(strstr(error.message, "a desktop or another program has the screen"));
    assert_true(open_display((luc_video_config){.size = frame_size}));
}

TEST(the_first_pixel_and_its_touch_turn_clockwise)
{
    static const struct {
        int32_t degrees;
        luc_point pixel, touch;
    } turns[] = {{90, {479, 0}, {65535, 0}}, {270, {0, 639}, {0, 65535}}};
    const luc_size frame = {640, 480};
    mock_add_framebuffer(480, 640, 16, 960);
    pixels[0][0] = RED;
    for (size_t index = 0; index < LUC_COUNT_OF(turns); index++) {
        assert_true(open_display(
            (luc_video_config){.size = frame, .rotation_degrees = turns[index].degrees}));
        present(frame, (luc_rect){0, 0, 1, 1});
        const luc_point pixel = turns[index].pixel;
        assert_int_equal(stored((size_t)pixel.y * 960 + (size_t)pixel.x * 2, 2), RED);
        const luc_point found = luc_video_fbdev.locate(display, turns[index].touch);
        assert_true(found.x == 0 && found.y == 0);
    }
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        cmocka_unit_test_setup_teardown(
            both_buffers_follow_random_damage_at_every_size_and_rotation, set_up, tear_down),
        cmocka_unit_test_setup_teardown(the_picture_is_right_whatever_the_device_pretends, set_up,
                                        tear_down),
        cmocka_unit_test_setup_teardown(a_device_that_stops_panning_goes_on_with_one_buffer, set_up,
                                        tear_down),
        cmocka_unit_test_setup_teardown(a_slow_game_does_not_wait_for_a_refresh_that_has_passed,
                                        set_up, tear_down),
        cmocka_unit_test_setup_teardown(
            the_second_buffer_starts_at_a_row_that_the_device_can_pan_to, set_up, tear_down),
        cmocka_unit_test_setup_teardown(a_device_whose_depth_is_overridden_is_not_panned, set_up,
                                        tear_down),
        cmocka_unit_test_setup_teardown(
            another_terminal_gets_the_mode_back_and_the_return_repaints_both_buffers, set_up,
            tear_down),
        cmocka_unit_test_setup_teardown(the_mode_comes_back_after_a_crash_or_a_kill, set_up,
                                        tear_down),
        cmocka_unit_test_setup_teardown(whole_frame_damage_writes_only_the_rows_that_changed,
                                        set_up, tear_down),
        cmocka_unit_test_setup_teardown(more_scattered_changes_than_can_be_listed_are_all_drawn,
                                        set_up, tear_down),
        cmocka_unit_test_setup_teardown(a_touch_lands_on_what_is_drawn_under_it, set_up, tear_down),
        cmocka_unit_test_setup_teardown(auto_passes_over_a_framebuffer_that_a_desktop_covers,
                                        set_up, tear_down),
        cmocka_unit_test_setup_teardown(the_first_pixel_and_its_touch_turn_clockwise, set_up,
                                        tear_down),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
