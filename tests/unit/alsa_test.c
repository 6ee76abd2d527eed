#include "drivers.h"
#include "linux/alsa.h"
#include "support/support.h"

#include <semaphore.h>
#include <signal.h>

enum {
    FRAMES_PER_MS = 48,
    FRAMES_IN_200_MS = 200 * FRAMES_PER_MS,
    CARD_ROOM_FRAMES = 7 * FRAMES_PER_MS,
    SLOW_OPEN_MS = 35,
    BUFFER_FRAMES = 4096
};

/* A card that takes a little at a time, is often full, and has one fault after 100 ms. Time passes
 * as it plays and as the driver sleeps. Only the driver's thread touches it until that is closed.
 */
static struct mock_card {
    int open_result, setup_result;
    int fault;
    int64_t absent_until_ms; /* Until then it cannot be opened, and no fault can be mended. */
    bool is_full, is_open, skipped;
    size_t filled, accepted, underruns, wanted_frames, latency_frames;
    int64_t now_ms, opened_ms;
    size_t open_count, filled_at_open;
    sigset_t blocked; /* In the thread that mixes. */
    sem_t played;
} card;

static int64_t now_ms(void)
{
    return card.now_ms;
}

static void sleep_ms(int64_t span_ms)
{
    card.now_ms += span_ms;
}

static int open_card(snd_pcm_t **pcm, const char *name, snd_pcm_stream_t stream, int mode)
{
    assert_string_equal(name, "default");
    assert_true(stream == SND_PCM_STREAM_PLAYBACK && mode == SND_PCM_NONBLOCK && !card.is_open);
    const bool is_new = card.open_count++ == 0;
    if (card.now_ms < card.absent_until_ms && !(is_new && card.fault)) {
        card.now_ms += SLOW_OPEN_MS;
        return -ENOENT;
    }
    if (!is_new)
        card.fault = 0;
    *pcm = (snd_pcm_t *)&card;
    card.is_open = card.open_result == 0;
    card.opened_ms = card.now_ms;
    card.filled_at_open = card.filled;
    return card.open_result;
}

static int close_card(snd_pcm_t *pcm)
{
    (void)pcm;
    card.is_open = false;
    return 0;
}

static int set_up_card(snd_pcm_t *pcm, snd_pcm_format_t format, snd_pcm_access_t access,
                       unsigned channels, unsigned rate_hz, int resample, unsigned latency_us)
{
    (void)pcm, (void)resample, (void)latency_us;
    assert_true(format == SND_PCM_FORMAT_S16 && access == SND_PCM_ACCESS_RW_INTERLEAVED);
    assert_true(channels == 2 && rate_hz == 48000);
    return card.setup_result;
}

static int measure_card(snd_pcm_t *pcm, snd_pcm_uframes_t *buffer, snd_pcm_uframes_t *period)
{
    (void)pcm;
    *buffer = BUFFER_FRAMES;
    *period = BUFFER_FRAMES / 4;
    return 0;
}

static int prepare_card(snd_pcm_t *pcm)
{
    (void)pcm;
    if (card.now_ms < card.absent_until_ms)
        return card.fault;
    card.fault = 0;
    return 0;
}

static int wait_for_card(snd_pcm_t *pcm, int timeout_ms)
{
    (void)pcm;
    if (!card.is_full)
        card.now_ms += timeout_ms;
    card.is_full = false;
    return 1;
}

static snd_pcm_sframes_t write_to_card(snd_pcm_t *pcm, const void *buffer, snd_pcm_uframes_t count)
{
    (void)pcm;
    const int fault = card.fault;
    if (fault && card.accepted > FRAMES_IN_200_MS / 2) {
        card.fault = fault == -EINTR ? 0 : fault;
        return fault;
    }
    if (card.is_full)
        return -EAGAIN;
    const int16_t *const samples = buffer;
    const size_t taken = count < CARD_ROOM_FRAMES ? count : CARD_ROOM_FRAMES;
    for (size_t i = 0; i < taken; i++)
        card.skipped |= samples[2 * i + 1] != (int16_t)(card.accepted++ % INT16_MAX);
    card.is_full = true;
    card.now_ms += (int64_t)taken / FRAMES_PER_MS;
    return (snd_pcm_sframes_t)taken;
}

static const char *describe(int code)
{
    return strerror(-code);
}

static const luc_alsa_system mock_alsa = {.alsa = {.snd_pcm_open = open_card,
                                                   .snd_pcm_close = close_card,
                                                   .snd_pcm_set_params = set_up_card,
                                                   .snd_pcm_get_params = measure_card,
                                                   .snd_pcm_prepare = prepare_card,
                                                   .snd_pcm_wait = wait_for_card,
                                                   .snd_pcm_writei = write_to_card,
                                                   .snd_strerror = describe},
                                          .now_ms = now_ms,
                                          .sleep_ms = sleep_ms};

static void fill_with_frame_numbers(void *source, int16_t *samples, size_t frame_count)
{
    (void)source;
    pthread_sigmask(SIG_BLOCK, NULL, &card.blocked);
    for (size_t i = 0; i < frame_count; i++) {
        samples[2 * i] = samples[2 * i + 1] = (int16_t)(card.filled % INT16_MAX);
        if (card.filled++ == card.wanted_frames)
            sem_post(&card.played);
    }
}

static void count_underrun(void *source)
{
    (void)source;
    card.underruns++;
}

static void note_latency(void *source, uint32_t frame_count)
{
    (void)source;
    card.latency_frames = frame_count;
}

static luc_context *ctx;
static luc_audio_config config;
static luc_error error;

static int set_up(void **state)
{
    (void)state;
    ctx = test_context(LUC_CPU_AUTO);
    config = (luc_audio_config){.fill = fill_with_frame_numbers,
                                .count_underrun = count_underrun,
                                .set_latency = note_latency};
    card = (struct mock_card){.wanted_frames = FRAMES_IN_200_MS};
    return sem_init(&card.played, 0, 0);
}

static int tear_down(void **state)
{
    (void)state;
    luc_context_destroy(ctx);
    return sem_destroy(&card.played);
}

/* The game's thread does nothing at all while the wanted frames are played. */
static void stall_and_close(void *player)
{
    assert_non_null(player);
    assert_int_equal(sem_timedwait(&card.played, &(struct timespec){time(NULL) + 60, 0}), 0);
    luc_audio_alsa.close(player);
    assert_false(card.is_open);
}

static void assert_plays_through(int fault, size_t underruns)
{
    card.fault = fault;
    stall_and_close(luc_alsa_open(ctx, &mock_alsa, &config, false, &error));
    assert_true(card.accepted >= FRAMES_IN_200_MS);
    assert_false(card.skipped);
    assert_int_equal(card.underruns, underruns);
    assert_int_equal(card.latency_frames, BUFFER_FRAMES);
}

TEST(a_stalled_game_leaves_no_gap)
{
    assert_plays_through(0, 0);
}

TEST(a_fault_in_the_mixer_can_be_handled_but_other_signals_go_to_the_game)
{
    assert_plays_through(0, 0);
    assert_false(sigismember(&card.blocked, SIGSEGV));
    assert_true(sigismember(&card.blocked, SIGTERM));
}

TEST(an_underrun_is_mended_and_counted)
{
    assert_plays_through(-EPIPE, 1);
}

TEST(an_interrupted_write_is_made_again)
{
    assert_plays_through(-EINTR, 0);
}

TEST(a_suspended_card_resumes)
{
    assert_plays_through(-ESTRPIPE, 0);
}

/* The card is away until 2 s have passed. When it is back, the mixer is where it should be. */
static void assert_keeps_time_and_returns(int fault, bool may_wait)
{
    card.fault = fault;
    card.absent_until_ms = 2000;
    card.wanted_frames = (size_t)3000 * FRAMES_PER_MS;
    stall_and_close(luc_alsa_open(ctx, &mock_alsa, &config, may_wait, &error));
    assert_in_range(card.opened_ms, 2000, 2600);
    assert_in_range(card.filled_at_open / FRAMES_PER_MS, card.opened_ms - 70, card.opened_ms);
    assert_in_range(card.open_count, 2, 6);
    assert_int_equal(card.latency_frames, BUFFER_FRAMES);
    assert_true(card.accepted >= card.wanted_frames - card.filled_at_open);
}

TEST(an_unplugged_card_plays_when_it_is_back)
{
    assert_keeps_time_and_returns(-ENODEV, false);
}

TEST(a_card_that_does_not_wake_is_opened_again)
{
    assert_keeps_time_and_returns(-ESTRPIPE, false);
}

TEST(a_card_that_hangs_is_opened_again)
{
    assert_keeps_time_and_returns(-EAGAIN, false);
}

TEST(a_card_that_is_absent_at_the_start_can_be_waited_for)
{
    card.absent_until_ms = 2000;
    assert_null(luc_alsa_open(ctx, &mock_alsa, &config, false, &error));
    card.now_ms = 0;
    assert_keeps_time_and_returns(0, true);
}

TEST(errors_say_what_to_do)
{
    card.open_result = -EACCES;
    assert_null(luc_alsa_open(ctx, &mock_alsa, &config, false, &error));
    assert_contains(error.remedy, "adduser $USER audio");
    card.open_result = 0;
    card.setup_result = -EINVAL;
    assert_null(luc_alsa_open(ctx, &mock_alsa, &config, false, &error));
    assert_contains(error.remedy, "plughw");
    assert_false(card.is_open);
}

TEST(a_missing_library_names_its_package)
{
    static const char *const names[] = {NULL};
    const luc_shared_library absent = {"liblucero-absent.so.1", "some-package", names};
    assert_false(luc_library_load(NULL, &absent, &error));
    assert_contains(error.message, "liblucero-absent.so.1");
    assert_contains(error.remedy, "apt install some-package");
}

TEST(the_real_library_loads_and_plays)
{
    config.device = "no-such-device";
    assert_null(luc_audio_alsa.open(ctx, &config, &error));
    assert_contains(error.message, "no-such-device");
    config.device = "null";
    stall_and_close(luc_audio_alsa.open(ctx, &config, &error));
    assert_int_equal(card.latency_frames, 60 * FRAMES_PER_MS);
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        cmocka_unit_test_setup_teardown(a_stalled_game_leaves_no_gap, set_up, tear_down),
        cmocka_unit_test_setup_teardown(
            a_fault_in_the_mixer_can_be_handled_but_other_signals_go_to_the_game, set_up,
            tear_down),
        cmocka_unit_test_setup_teardown(an_underrun_is_mended_and_counted, set_up, tear_down),
        cmocka_unit_test_setup_teardown(an_interrupted_write_is_made_again, set_up, tear_down),
        cmocka_unit_test_setup_teardown(a_suspended_card_resumes, set_up, tear_down),
        cmocka_unit_test_setup_teardown(an_unplugged_card_plays_when_it_is_back, set_up, tear_down),
        cmocka_unit_test_setup_teardown(a_card_that_does_not_wake_is_opened_again, set_up,
                                        tear_down),
        cmocka_unit_test_setup_teardown(a_card_that_hangs_is_opened_again, set_up, tear_down),
        cmocka_unit_test_setup_teardown(a_card_that_is_absent_at_the_start_can_be_waited_for,
                                        set_up, tear_down),
        cmocka_unit_test_setup_teardown(errors_say_what_to_do, set_up, tear_down),
        cmocka_unit_test_setup_teardown(a_missing_library_names_its_package, set_up, tear_down),
        cmocka_unit_test_setup_teardown(the_real_library_loads_and_plays, set_up, tear_down),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
