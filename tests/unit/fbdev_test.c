#include "devices/fbdev_fixture.h"

#include <linux/kd.h>
#include <stdlib.h>

TEST(padded_rows_are_stepped_over_and_left_alone)
{
    mock_add_framebuffer(1366, 768, 16, 2752);
    pixels[1][0] = RED;
    show((luc_size){1366, 768}, 0);
    assert_int_equal(stored(2752, 2), RED);
    for (size_t y = 0; y < 768; y++)
        for (size_t x = 2732; x < 2752; x++)
            assert_int_equal(stored(y * 2752 + x, 1), MOCK_UNTOUCHED);
    assert_string_equal(warning, "");
}

TEST(every_depth_and_channel_order_is_honoured)
{
    static const struct {
        uint32_t depth_bits;
        struct fb_bitfield red, green, blue, alpha;
        uint32_t stored_red, stored_green, stored_black;
    } modes[] = {
        {16, {0, 5}, {5, 6}, {11, 5}, {0}, 0x001F, 0x07E0, 0},
        {16, {10, 5}, {5, 5}, {0, 5}, {15, 1}, 0xFC00, 0x83E0, 0x8000},
        {24, {16, 8}, {8, 8}, {0, 8}, {0}, 0xFF0000, 0x00FF00, 0},
        {24, {0, 8}, {8, 8}, {16, 8}, {0}, 0x0000FF, 0x00FF00, 0},
        {32, {0, 8}, {8, 8}, {16, 8}, {24, 8}, 0xFF0000FF, 0xFF00FF00, 0xFF000000},
        {32, {24, 8}, {16, 8}, {8, 8}, {0, 8}, 0xFF0000FF, 0x00FF00FF, 0x000000FF},
        {16, {0}, {0}, {0}, {0}, RED, GREEN, 0},
    };
    pixels[0][0] = RED;
    pixels[0][1] = GREEN;
    for (size_t i = 0; i < sizeof modes / sizeof modes[0]; i++) {
        close_display();
        machine = mock_linux_reset();
        const uint32_t size_bytes = modes[i].depth_bits / 8;
        mock_add_framebuffer(4, 1, modes[i].depth_bits, 4 * size_bytes);
        machine->variable.red = modes[i].red;
        machine->variable.green = modes[i].green;
        machine->variable.blue = modes[i].blue;
        machine->variable.transp = modes[i].alpha;
        show((luc_size){2, 1}, 0);
        const uint32_t row[] = {modes[i].stored_black, modes[i].stored_red, modes[i].stored_green,
                                modes[i].stored_black};
        for (size_t x = 0; x < 4; x++)
            assert_int_equal(stored(x * size_bytes, size_bytes), row[x]);
    }
}

TEST(a_doubtful_depth_is_believed_but_can_be_overridden)
{
    mock_add_framebuffer(800, 2, 16, 3200);
    pixels[0][1] = RED;
    show((luc_size){800, 2}, 0);
    assert_contains(warning, "--set video.depth=32");
    assert_int_equal(stored(2, 2), RED);
    assert_int_equal(stored(1600, 1), MOCK_UNTOUCHED);

    warning[0] = '\0';
    show((luc_size){800, 2}, 32);
    assert_int_equal(stored(4, 4), 0xFFFF0000);
    assert_string_equal(warning, "");
}

TEST(only_a_device_with_colour_tables_is_given_ramps)
{
    mock_add_framebuffer(2, 2, 16, 4);
    show((luc_size){2, 2}, 0);
    assert_int_equal(machine->colour_tables[0][31], 0);
    machine->fixed.visual = FB_VISUAL_DIRECTCOLOR;
    show((luc_size){2, 2}, 0);
    for (unsigned level = 0; level < 64; level++) {
        assert_int_equal(machine->colour_tables[0][level / 2] >> 11, level / 2);
        assert_int_equal(machine->colour_tables[1][level] >> 10, level);
        assert_int_equal(machine->colour_tables[2][level / 2] >> 11, level / 2);
    }
    assert_int_equal(machine->colour_tables[0][31], UINT16_MAX);
}

TEST(the_frame_is_scaled_and_centred_on_the_panned_screen)
{
    mock_add_framebuffer(10, 7, 16, 24);
    machine->variable.xoffset = 2;
    machine->variable.yoffset = 7;
    pixels[0][0] = BLUE;
    show((luc_size){2, 2}, 0);
    for (size_t y = 0; y < 14; y++) {
        for (size_t x = 0; x < 12; x++) {
            const uint32_t shown = x >= 4 && x < 7 && y < 10 ? BLUE : 0;
            assert_int_equal(stored(y * 24 + x * 2, 2),
                             x < 2 || y < 7 ? MOCK_UNTOUCHED * 0x101 : shown);
        }
    }
}

TEST(a_small_screen_shows_the_whole_frame_averaged)
{
    mock_add_framebuffer(4, 4, 16, 8);
    pixels[0][0] = pixels[0][1] = pixels[1][0] = pixels[1][1] = RED;
    pixels[7][7] = BLUE;
    show((luc_size){8, 8}, 0);
    assert_int_equal(stored(0, 2), RED);
    assert_int_equal(stored(30, 2), 8);
    assert_int_equal(stored(32, 1), MOCK_UNTOUCHED);
}

TEST(only_damage_is_written)
{
    mock_add_framebuffer(64, 4, 16, 128);
    show((luc_size){64, 4}, 0);
    assert_int_equal(machine->display_mode, KD_GRAPHICS);
    pixels[0][0] = pixels[3][60] = RED;
    assert_int_equal(poll_display(), -1);
    present((luc_size){64, 4}, (luc_rect){60, 3, 1, 1});
    assert_int_equal(stored(3 * 128 + 120, 2), RED);
    assert_int_equal(stored(0, 2), 0);
}

TEST(another_terminal_is_not_drawn_over_and_the_return_repaints)
{
    const luc_size size = {2, 2};
    mock_add_framebuffer(4, 2, 16, 8);
    pixels[1][1] = RED;
    show(size, 0);
    mock_switch_vt(2);
    assert_int_equal(poll_display(), LUC_EVENT_HIDDEN);
    assert_int_equal(machine->active_vt, 2);
    memset(machine->video_memory, MOCK_UNTOUCHED, machine->fixed.smem_len);
    present(size, (luc_rect){0, 0, 2, 2});
    assert_int_equal(stored(12, 1), MOCK_UNTOUCHED);

    machine->variable.yoffset = 2;
    mock_switch_vt(1);
    assert_int_equal(poll_display(), LUC_EVENT_SHOWN);
    present(size, (luc_rect){0, 0, 1, 1});
    assert_int_equal(stored(16, 2), 0);
    assert_int_equal(stored(16 + 12, 2), RED);
}

static void assert_refused(luc_video_config config, const char *cause, const char *remedy)
{
    const int display_mode = machine->display_mode;
    config.size = (luc_size){2, 2};
    assert_false(open_display(config));
    assert_contains(error.message, cause);
    assert_contains(error.remedy, remedy);
    assert_int_equal(machine->display_mode, display_mode);
}

TEST(errors_say_what_to_do)
{
    const luc_video_config plain = {0};
    assert_refused(plain, "/dev/fb0", "video.device");
    mock_add_framebuffer(8, 8, 16, 16);
    assert_refused((luc_video_config){.device = test_source_path("absent").text}, "absent", "fb1");
    assert_refused((luc_video_config){.device = "/dev/tty"}, "not a framebuffer", "video.device");
    assert_refused((luc_video_config){.depth_bits = 15}, "video.depth is 15", "");
    assert_refused((luc_video_config){.depth_bits = 32}, "do not fit", "video.depth");
    machine->variable.yoffset = 9;
    assert_refused(plain, "do not fit", "fbset");
    machine->variable.red.offset = 16;
    assert_refused(plain, "channels", "video.depth");
    machine->variable.bits_per_pixel = 8;
    assert_refused(plain, "/dev/fb0: it has 8 bits", "fbset -depth 16");
    machine->fixed.type = FB_TYPE_FOURCC;
    assert_refused(plain, "video format", "video.device");
    machine->denies_access = true;
    assert_refused(plain, "Permission denied", "adduser $USER video");
}

TEST(auto_leaves_a_desktop_alone)
{
    mock_add_framebuffer(8, 8, 16, 16);
    machine->switch_mode.mode = VT_PROCESS;
    assert_refused((luc_video_config){.probing = true}, "desktop", "text console");
    machine->remote = true;
    setenv("DISPLAY", ":0", 1);
    assert_refused((luc_video_config){.probing = true}, "desktop", "text console");
    assert_true(open_display((luc_video_config){.probing = true, .device = "/dev/fb0"}));
    setenv("DISPLAY", "", 1);
    assert_true(open_display((luc_video_config){.probing = true}));
}

TEST(a_remote_login_draws_with_a_warning)
{
    mock_add_framebuffer(2, 2, 16, 4);
    machine->remote = true;
    pixels[0][0] = GREEN;
    show((luc_size){2, 2}, 0);
    assert_contains(warning, "cursor");
    assert_int_equal(stored(0, 2), GREEN);
}

TEST(a_second_display_cannot_take_the_console)
{
    mock_add_framebuffer(2, 2, 16, 4);
    show((luc_size){2, 2}, 0);
    assert_null(luc_video_fbdev.open(ctx, &(luc_video_config){.size = {2, 2}}, &error));
    assert_contains(error.message, "already");
    assert_int_equal(machine->display_mode, KD_GRAPHICS);
}

static bool open_and_close(luc_context *failing, void *user, luc_error *err)
{
    (void)user;
    void *const opened = luc_video_fbdev.open(failing, &(luc_video_config){.size = {2, 2}}, err);
    if (opened)
        luc_video_fbdev.close(opened);
    assert_int_equal(machine->display_mode, KD_TEXT);
    return opened != NULL;
}

TEST(running_out_of_memory_is_reported)
{
    mock_add_framebuffer(2, 2, 16, 4);
    machine->fixed.ypanstep = 1;
    test_each_allocation_failing(NULL, open_and_close, NULL);
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        cmocka_unit_test_setup_teardown(padded_rows_are_stepped_over_and_left_alone, set_up,
                                        tear_down),
        cmocka_unit_test_setup_teardown(every_depth_and_channel_order_is_honoured, set_up,
                                        tear_down),
        cmocka_unit_test_setup_teardown(a_doubtful_depth_is_believed_but_can_be_overridden, set_up,
                                        tear_down),
        cmocka_unit_test_setup_teardown(the_frame_is_scaled_and_centred_on_the_panned_screen,
                                        set_up, tear_down),
        cmocka_unit_test_setup_teardown(a_small_screen_shows_the_whole_frame_averaged, set_up,
                                        tear_down),
        cmocka_unit_test_setup_teardown(only_a_device_with_colour_tables_is_given_ramps, set_up,
                                        tear_down),
        cmocka_unit_test_setup_teardown(only_damage_is_written, set_up, tear_down),
        cmocka_unit_test_setup_teardown(another_terminal_is_not_drawn_over_and_the_return_repaints,
                                        set_up, tear_down),
        cmocka_unit_test_setup_teardown(errors_say_what_to_do, set_up, tear_down),
        cmocka_unit_test_setup_teardown(auto_leaves_a_desktop_alone, set_up, tear_down),
        cmocka_unit_test_setup_teardown(a_remote_login_draws_with_a_warning, set_up, tear_down),
        cmocka_unit_test_setup_teardown(a_second_display_cannot_take_the_console, set_up,
                                        tear_down),
        cmocka_unit_test_setup_teardown(running_out_of_memory_is_reported, set_up, tear_down),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
