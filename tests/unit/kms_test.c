/* The KMS driver on fake cards. */
#include "base/rect.h"
#include "devices/fake_card.h"
#include "drivers.h"
#include "linux/kms/kms.h"
#include "support/machine.h"

#include <lucero/draw.h>
#include <stdio.h>
#include <string.h>

enum {
    WIDTH = 64,
    HEIGHT = 48,
    TICK_NS = 16666667
};
static const luc_size full_hd = {192, 108};
static const luc_size vga = {WIDTH, HEIGHT};
static const luc_rect doubled = {32, 6, 128, 96};
static const luc_rect unscaled = {0, 0, WIDTH, HEIGHT};

static mock_linux *machine;
static fake_bus *bus;
static fake_card *card;
static luc_context *ctx;
static void *display;
static luc_error error;
static char logged[4096];
static uint64_t now_ns;
static luc_pixel pixels[HEIGHT][WIDTH];
static luc_random random_stream;
static bool is_exposed;

static void keep_line(void *user, luc_log_level level, const char *message)
{
    (void)user;
    const size_t used = strlen(logged);
    snprintf(logged + used, sizeof logged - used, "%s%s\n",
             level >= LUC_LOG_WARNING ? "warning: " : "", message);
}

static void close_display(void)
{
    if (display)
        luc_video_kms.close(display);
    display = NULL;
    fake_assert_released();
}

/* The text console is on a monitor of 192x108, which also has the frame's size as a mode. */
static void plug_in(int card_number)
{
    close_display();
    bus = fake_bus_reset(&now_ns);
    card = fake_add_card(card_number);
    fake_connector *const monitor = fake_add_monitor(card, DRM_MODE_CONNECTOR_HDMIA, full_hd);
    fake_light(card, monitor, 1);
    fake_add_mode(monitor, vga, 75);
    fake_add_mode(monitor, vga, 60);
    logged[0] = '\0';
}

static int set_up(void **state)
{
    (void)state;
    machine = mock_linux_reset();
    ctx = luc_context_create(&(luc_context_desc){.logger = {keep_line}}, NULL);
    for (size_t y = 0; y < HEIGHT; y++)
        for (size_t x = 0; x < WIDTH; x++)
            pixels[y][x] = (luc_pixel)luc_random_next(&random_stream);
    plug_in(0);
    return 0;
}

static int tear_down(void **state)
{
    (void)state;
    close_display();
    luc_context_destroy(ctx);
    return 0;
}

static bool open_display(luc_video_config config)
{
    close_display();
    config.size = config.size.width ? config.size : vga;
    display = luc_kms_open(ctx, &fake_drm, &config, &error);
    is_exposed = true;
    return display != NULL;
}

static void note_event(void *user, const luc_event *event)
{
    (void)user;
    is_exposed |= event->type == LUC_EVENT_EXPOSED || event->type == LUC_EVENT_SHOWN;
}

/* As the engine's loop: the driver hears of a frame only if it has damage. */
static void tick(luc_rect damage)
{
    now_ns += TICK_NS;
    luc_video_kms.poll(display, &(luc_event_sink){note_event, NULL});
    for (int32_t y = damage.y; y < damage.y + damage.height; y++)
        for (int32_t x = damage.x; x < damage.x + damage.width; x++)
            pixels[y][x] = (luc_pixel)luc_random_next(&random_stream);
    const luc_frame frame = {
        {pixels[0], WIDTH, HEIGHT, sizeof pixels[0]}, is_exposed ? &unscaled : &damage, 1};
    if (!luc_rect_is_empty(*frame.damage))
        assert_true(luc_video_kms.present(display, &frame, &error));
    is_exposed = false;
}

static void idle(int ticks)
{
    for (int i = 0; i < ticks; i++)
        tick((luc_rect){0});
}

static void play(int ticks)
{
    for (int i = 0; i < ticks; i++)
        tick((luc_rect){luc_random_range(&random_stream, 0, WIDTH - 5),
                        luc_random_range(&random_stream, 0, HEIGHT - 3), 5, 3});
}

static void show(luc_video_config config)
{
    assert_true(open_display(config));
    play(12);
}

/* Once the game has been still for a little, the frame fills `area` and the rest is black. */
static void assert_picture(int connector, luc_rect area)
{
    idle(6);
    const drmModeModeInfo mode = fake_crtc_of(card, connector)->mode;
    assert_int_equal(mode.hdisplay, 2 * area.x + area.width);
    assert_int_equal(mode.vdisplay, 2 * area.y + area.height);
    for (int32_t y = 0; y < mode.vdisplay; y++) {
        for (int32_t x = 0; x < mode.hdisplay; x++) {
            const bool is_inside = luc_rect_contains(area, (luc_rect){x, y, 1, 1});
            const luc_pixel wanted =
                is_inside
                    ? pixels[(y - area.y) * HEIGHT / area.height][(x - area.x) * WIDTH / area.width]
                    : 0;
            if (fake_pixel(card, connector, x, y) != wanted)
                fail_msg("the pixel at %d,%d is wrong, after: %s", (int)x, (int)y, logged);
        }
    }
}

static void assert_console_is_back(void)
{
    fake_assert_released();
    const fake_crtc *const crtc = fake_crtc_of(card, 0);
    assert_int_equal(crtc->buffer_id, FAKE_CONSOLE_BUFFER);
    assert_int_equal(crtc->mode.hdisplay, full_hd.width);
    assert_int_equal(crtc->filter, FAKE_DEFAULT_FILTER);
    assert_int_equal(card->blackouts, 0);
}

static void assert_refused(luc_video_config config, const char *cause, const char *remedy)
{
    assert_false(open_display(config));
    assert_contains(error.message, cause);
    assert_contains(error.remedy, remedy);
    assert_int_equal(machine->display_mode, KD_TEXT);
}

static const luc_video_config plain;

TEST(the_card_with_a_monitor_is_found_under_either_number)
{
    for (int number = 0; number < 2; number++) {
        plug_in(number);
        fake_add_card(1 - number)->only_renders = true;
        fake_card *const panel = fake_add_card(2);
        fake_light(panel, fake_add_monitor(panel, DRM_MODE_CONNECTOR_SPI, vga), 0);
        show(plain);
        assert_picture(0, unscaled);
        assert_false(panel->is_ours);

        show((luc_video_config){.device = "/dev/dri/card2"});
        card = panel;
        assert_picture(0, unscaled);
        assert_contains(logged, "kms: /dev/dri/card2, SPI-1, 64x48 at 60 Hz, RGB565, not scaled");
    }
}

TEST(the_consoles_monitor_is_used_unless_another_is_named)
{
    fake_connector *const second =
        fake_add_monitor(card, DRM_MODE_CONNECTOR_HDMIA, (luc_size){200, 110});
    fake_add_mode(second, (luc_size){130, 100}, 60)->type = DRM_MODE_TYPE_PREFERRED;
    show(plain);
    assert_picture(0, unscaled);

    show((luc_video_config){.connector = "hdmi-a-2"});
    assert_picture(1, (luc_rect){1, 2, 128, 96});
    assert_int_equal(fake_crtc_of(card, 0)->buffer_id, FAKE_CONSOLE_BUFFER);
    close_display();
    assert_int_equal(second->crtc, -1);

    second->possible_crtcs = 2; /* Only the console's. */
    show((luc_video_config){.connector = "HDMI-A-2"});
    assert_picture(1, (luc_rect){1, 2, 128, 96});
    close_display();
    assert_console_is_back();
}

TEST(an_output_that_senses_nothing_is_the_last_resort)
{
    fake_add_monitor(card, DRM_MODE_CONNECTOR_Composite, (luc_size){72, 48})->connection =
        DRM_MODE_UNKNOWNCONNECTION;
    card->connectors[0].connection = DRM_MODE_DISCONNECTED;
    show(plain);
    assert_picture(1, (luc_rect){4, 0, WIDTH, HEIGHT});
    card->connectors[0].connection = DRM_MODE_CONNECTED;
    idle(LUC_KMS_POLLS_PER_LOOK);
    assert_picture(0, unscaled);
}

TEST(each_refusal_names_its_cause_and_remedy)
{
    fake_add_card(1)->only_renders = true;
    fake_add_monitor(card, DRM_MODE_CONNECTOR_DSI, vga)->connection = DRM_MODE_DISCONNECTED;
    assert_refused((luc_video_config){.device = "/dev/dri/card1"},
                   "card1 is not a card that drives", "doctor");
    assert_refused((luc_video_config){.device = "/dev/dri/card2"}, "cannot open /dev/dri/card2",
                   "doctor");
    assert_refused((luc_video_config){.connector = "DSI-1"},
                   "no monitor on 'DSI-1'; the connectors are HDMI-A-1, DSI-1", "video.connector");
    card->buffer_limit = 0;
    assert_refused(plain, "card0 refuses every way to show a picture on HDMI-A-1: Cannot allocate",
                   "fbdev");
    card->connectors[0].connection = DRM_MODE_DISCONNECTED;
    assert_refused(plain, "there is no monitor on HDMI-A-1, DSI-1", "plug one in");
    card->has_other_master = true;
    assert_refused(plain, "another program is master of /dev/dri/card0", "text console");
    machine->denies_access = true;
    assert_refused(plain, "card0: Permission denied", "adduser $USER video");

    assert_null(luc_video_kms.open(ctx, &(luc_video_config){.device = "/dev/fb1"}, &error));
    assert_contains(error.message, "the framebuffer /dev/fb1");
    fake_bus_reset(&now_ns);
    assert_null(luc_video_kms.open(ctx, &plain, &error));
    assert_contains(error.message, "no card in /dev/dri");
}

TEST(the_plane_scales_and_as_sharply_as_it_will)
{
    for (int filter = 0; filter < 3; filter++) {
        plug_in(0);
        card->scales = true;
        card->has_filter = filter > 0;
        card->refuses_filter = filter == 2;
        show(plain);
        assert_picture(0, doubled);
        assert_contains(logged, filter == 1 ? "RGB565, scaled by the plane, sharply, 3 buffers"
                                            : "scaled by the plane, smoothly");
        const fake_crtc *const crtc = fake_crtc_of(card, 0);
        assert_int_equal(card->buffers[crtc->buffer_id - 1].size.width, WIDTH);
        assert_int_equal(crtc->filter, filter == 1 ? FAKE_NEAREST_FILTER : FAKE_DEFAULT_FILTER);
        close_display();
        assert_console_is_back();
    }
}

TEST(a_plane_that_shrinks_the_frame_smooths_it)
{
    card->scales = card->has_filter = true;
    assert_true(open_display((luc_video_config){.size = {200, 150}}));
    assert_contains(logged, "scaled by the plane, smoothly");
    assert_int_equal(fake_crtc_of(card, 0)->area.width, 144);
}

TEST(without_a_scaler_a_mode_is_matched_or_software_scales)
{
    show(plain);
    assert_picture(0, unscaled);
    assert_contains(logged, "HDMI-A-1, 64x48 at 60 Hz, RGB565, scaled by the monitor");
    assert_true(open_display((luc_video_config){.size = {32, 24}}));
    assert_contains(logged, "64x48 at 60 Hz, RGB565, scaled in software, then by the monitor");

    card->connectors[0].modes[1].flags = card->connectors[0].modes[2].flags =
        DRM_MODE_FLAG_INTERLACE;
    fake_add_mode(card->connectors, (luc_size){256, 192}, 60);
    show(plain);
    assert_picture(0, doubled);
    assert_contains(logged, "192x108 at 60 Hz, RGB565, scaled in software, 3 buffers");
    close_display();
    assert_console_is_back();
}

TEST(the_settings_override_the_choice)
{
    card->scales = true;
    show((luc_video_config){.scaler = LUC_SCALER_MODE});
    assert_picture(0, unscaled);
    show((luc_video_config){.scaler = LUC_SCALER_SOFTWARE, .depth_bits = 32});
    assert_picture(0, doubled);
    assert_contains(logged, "XRGB8888, scaled in software");
    assert_false(test_contains(logged, "warning"));

    card->scales = false;
    show((luc_video_config){.scaler = LUC_SCALER_PLANE});
    assert_picture(0, doubled);
    assert_contains(logged, "warning: video.scaler is plane, but");
    assert_true(open_display((luc_video_config){.size = {50, 50}, .scaler = LUC_SCALER_MODE}));
    assert_contains(logged, "warning: video.scaler is mode, but");
}

TEST(rgb565_may_be_refused_at_any_step_and_rows_padded)
{
    for (int scales = 0; scales < 2; scales++) {
        for (fake_rgb565 step = FAKE_RGB565_WORKS; step <= FAKE_RGB565_REFUSED_AT_FLIP; step++) {
            plug_in(0);
            card->scales = scales;
            card->rgb565 = step;
            card->padding_bytes = 20;
            show(plain);
            assert_picture(0, scales ? doubled : unscaled);
            assert_int_equal(card->buffers[fake_crtc_of(card, 0)->buffer_id - 1].format,
                             step == FAKE_RGB565_WORKS ? DRM_FORMAT_RGB565 : DRM_FORMAT_XRGB8888);
            close_display();
            assert_console_is_back();
        }
    }
}

TEST(a_touch_finds_the_pixel_under_it_at_every_rotation)
{
    for (int32_t variant = 0; variant < 8; variant++) {
        card->scales = variant % 2;
        show((luc_video_config){.rotation_degrees = variant / 2 * 90});
        idle(3);
        const drmModeModeInfo mode = fake_crtc_of(card, 0)->mode;
        for (int32_t offset = -20; offset <= 20; offset += 5) {
            const luc_point at = {mode.hdisplay / 2 + offset, mode.vdisplay / 2 - offset / 2};
            const luc_point touch = {(2 * at.x + 1) * 32768 / mode.hdisplay,
                                     (2 * at.y + 1) * 32768 / mode.vdisplay};
            const luc_point found = luc_video_kms.locate(display, touch);
            assert_int_equal(fake_pixel(card, 0, at.x, at.y), pixels[found.y][found.x]);
        }
        /* Clockwise, the screen's top left has these corners of the frame in turn. */
        static const luc_point corners[] = {
            {0, 0}, {0, HEIGHT - 1}, {WIDTH - 1, HEIGHT - 1}, {WIDTH - 1, 0}};
        const luc_point corner = luc_video_kms.locate(display, (luc_point){0, 0});
        assert_memory_equal(&corner, &corners[variant / 2], sizeof corner);
    }
}

static void set_refresh(uint32_t refresh_hz)
{
    card->connectors[0].modes[1].hdisplay = 0;
    fake_add_mode(card->connectors, vga, refresh_hz);
    card->connectors[0].modes[2].hdisplay = 0;
}

TEST(a_still_picture_is_not_flipped_again)
{
    show(plain);
    idle(6);
    const uint64_t flip_count = (uint64_t)card->flips_done;
    assert_true(flip_count > 0);
    idle(2 * LUC_KMS_POLLS_PER_LOOK);
    assert_int_equal(card->flips_done, flip_count);
}

TEST(no_damage_is_lost_however_flips_go)
{
    for (int quirks = 0; quirks < 48; quirks++) {
        plug_in(0);
        set_refresh(quirks & 1 ? 25 : 144);
        card->copies = quirks & 2;
        card->lacks_atomic = quirks & 4;
        card->loses_events = quirks & 8;
        card->buffer_limit = 1 + quirks / 16;
        assert_true(open_display(plain));
        for (int step = 0; step < 30; step++) {
            play(1);
            idle(luc_random_range(&random_stream, 0, 3) / 2);
            if (card->buffer_limit == 3 && !card->copies)
                assert_false(fake_is_torn(card, 0));
        }
        assert_picture(0, unscaled);
    }
}

TEST(a_panel_is_sent_only_what_changed)
{
    for (int lacks_flips = 0; lacks_flips < 2; lacks_flips++) {
        plug_in(0);
        card->copies = true;
        card->lacks_atomic = card->cannot_flip = lacks_flips;
        show(plain);
        for (int step = 0; step < 10; step++) {
            card->copied_pixels = 0;
            tick((luc_rect){8, 8, 4, 4});
        }
        assert_int_equal(card->copied_pixels, 16);
        assert_picture(0, unscaled);
        assert_contains(logged, lacks_flips ? "1 buffer, so movement may tear" : "3 buffers");
    }
}

TEST(a_card_that_refuses_every_flip_gets_one_buffer)
{
    card->cannot_flip = true;
    show(plain);
    assert_picture(0, doubled);
    assert_contains(logged, "RGB565, scaled in software, 1 buffer");
}

TEST(a_flip_that_never_ends_stops_only_the_picture)
{
    show(plain);
    card->is_stuck = true;
    play(400);
    assert_false(fake_is_torn(card, 0));
    const char *const warning = strstr(logged, "warning: the picture is frozen");
    assert_true(warning && !strstr(warning + 1, "warning"));
    card->is_stuck = false;
    assert_picture(0, unscaled);
}

static void *open_fake(luc_context *context, const luc_video_config *config, luc_error *err)
{
    return luc_kms_open(context, &fake_drm, config, err);
}

/* The work takes from 1 to 15 ms, so frames end now before a vertical blank and now after it. */
static void work_unevenly(luc_engine *engine, void *user)
{
    test_machine *const game = user;
    assert_false(fake_is_torn(card, 0));
    game->update_ns = (uint64_t)luc_random_range(&random_stream, 1, 15) * TEST_MILLISECOND_NS;
    test_machine_update(engine, user);
}

static void draw_mark(const luc_engine *engine, void *user, luc_canvas *screen)
{
    (void)user;
    luc_fill_rect(screen, (luc_rect){(int32_t)(luc_engine_ticks(engine) % WIDTH), 0, 1, 1},
                  LUC_WHITE);
}

TEST(ticks_keep_their_rate_and_every_refresh_that_can_gets_a_frame)
{
    static const uint32_t rates_hz[] = {48, 60, 144};
    static test_machine game;
    for (size_t i = 0; i < LUC_COUNT_OF(rates_hz); i++) {
        plug_in(0);
        set_refresh(rates_hz[i]);
        test_machine_init(&game);
        bus->now_ns = &game.now_ns;
        game.now_ns = 9 * TEST_MILLISECOND_NS;
        game.video = luc_video_kms;
        game.video.name = "mock";
        game.video.open = open_fake;
        game.game.width = WIDTH;
        game.game.height = HEIGHT;
        game.game.update = work_unevenly;
        game.game.draw = draw_mark;
        game.options.tick_limit = 120;
        assert_true(test_machine_run(&game));
        assert_in_range(game.now_ns / TEST_MILLISECOND_NS, 1990, 2010);
        assert_in_range(card->flips_done, luc_min((int32_t)rates_hz[i], 60) * 2 - 2, 120);
    }
}

TEST(another_terminal_gets_the_card_and_gives_it_back_late)
{
    card->scales = card->has_filter = true;
    show(plain);
    mock_switch_vt(2);
    play(2 * LUC_KMS_POLLS_PER_LOOK);
    assert_int_equal(machine->active_vt, 2);
    assert_console_is_back();

    card->has_other_master = true;
    mock_switch_vt(1);
    play(3);
    assert_console_is_back();
    card->has_other_master = false;
    idle(LUC_KMS_POLLS_PER_LOOK);
    assert_picture(0, doubled);
}

TEST(a_monitor_may_be_swapped_for_another_in_any_socket)
{
    fake_connector *const first = card->connectors;
    fake_connector *const second =
        fake_add_monitor(card, DRM_MODE_CONNECTOR_HDMIA, (luc_size){130, 100});
    second->connection = DRM_MODE_DISCONNECTED;
    card->scales = true;
    show(plain);
    first->connection = DRM_MODE_DISCONNECTED;
    play(LUC_KMS_POLLS_PER_LOOK);
    memset(first->modes, 0, sizeof first->modes);
    fake_add_mode(first, (luc_size){80, 60}, 60);
    first->connection = DRM_MODE_CONNECTED;
    idle(LUC_KMS_POLLS_PER_LOOK);
    assert_picture(0, (luc_rect){8, 6, WIDTH, HEIGHT});

    first->connection = DRM_MODE_DISCONNECTED;
    second->connection = DRM_MODE_CONNECTED;
    idle(LUC_KMS_POLLS_PER_LOOK);
    assert_picture(1, (luc_rect){1, 2, 128, 96});
}

TEST(a_card_may_be_pulled_out_and_put_back)
{
    show(plain);
    card->is_gone = true;
    play(3 * LUC_KMS_POLLS_PER_LOOK);
    fake_assert_released();
    const char *const warning = strstr(logged, "warning: the game runs unseen");
    assert_true(warning && !strstr(warning + 1, "warning"));
    card->is_gone = false;
    idle(LUC_KMS_POLLS_PER_LOOK);
    assert_picture(0, unscaled);
}

TEST(any_one_call_may_fail)
{
    for (uint32_t failing = 1;; failing++) {
        plug_in(0);
        card->scales = card->has_filter = card->copies = true;
        bus->failing_call = failing;
        if (!open_display(plain)) {
            assert_true(error.code == LUC_ERR_DEVICE && error.message[0] && error.remedy[0]);
            continue;
        }
        play(4);
        const bool has_failed = bus->calls >= failing;
        bus->failing_call = 0;
        idle(1);
        assert_picture(0, fake_crtc_of(card, 0)->mode.hdisplay == WIDTH ? unscaled : doubled);
        if (!has_failed)
            break;
    }
}

static bool open_and_close(luc_context *context, void *user, luc_error *err)
{
    (void)user;
    void *const state = open_fake(context, &(luc_video_config){.size = vga}, err);
    if (state)
        luc_video_kms.close(state);
    assert_console_is_back();
    return state != NULL;
}

TEST(any_allocation_may_fail)
{
    test_each_allocation_failing(NULL, open_and_close, NULL);
}

#define ON_A_CARD(test) cmocka_unit_test_setup_teardown(test, set_up, tear_down)

int main(void)
{
    const struct CMUnitTest tests[] = {
        ON_A_CARD(the_card_with_a_monitor_is_found_under_either_number),
        ON_A_CARD(the_consoles_monitor_is_used_unless_another_is_named),
        ON_A_CARD(an_output_that_senses_nothing_is_the_last_resort),
        ON_A_CARD(each_refusal_names_its_cause_and_remedy),
        ON_A_CARD(the_plane_scales_and_as_sharply_as_it_will),
        ON_A_CARD(a_plane_that_shrinks_the_frame_smooths_it),
        ON_A_CARD(without_a_scaler_a_mode_is_matched_or_software_scales),
        ON_A_CARD(the_settings_override_the_choice),
        ON_A_CARD(rgb565_may_be_refused_at_any_step_and_rows_padded),
        ON_A_CARD(a_touch_finds_the_pixel_under_it_at_every_rotation),
        ON_A_CARD(a_still_picture_is_not_flipped_again),
        ON_A_CARD(no_damage_is_lost_however_flips_go),
        ON_A_CARD(a_panel_is_sent_only_what_changed),
        ON_A_CARD(a_card_that_refuses_every_flip_gets_one_buffer),
        ON_A_CARD(a_flip_that_never_ends_stops_only_the_picture),
        ON_A_CARD(ticks_keep_their_rate_and_every_refresh_that_can_gets_a_frame),
        ON_A_CARD(another_terminal_gets_the_card_and_gives_it_back_late),
        ON_A_CARD(a_monitor_may_be_swapped_for_another_in_any_socket),
        ON_A_CARD(a_card_may_be_pulled_out_and_put_back),
        ON_A_CARD(any_one_call_may_fail),
        ON_A_CARD(any_allocation_may_fail),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
