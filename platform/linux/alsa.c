/* Sound through ALSA. A thread of its own mixes and writes, so a stalled game leaves no gap. */
#include "linux/alsa.h"

#include "base/thread.h"
#include "common/clock.h"
#include "drivers.h"

#include <poll.h>
#include <stdatomic.h>
#include <string.h>

enum {
    RATE_HZ = 48000,
    CHANNELS = 2,
    BLOCK_MS = 10,
    BLOCK_FRAMES = RATE_HZ * BLOCK_MS / 1000,
    LATENCY_MS = 60,  /* What is asked for. A card gives the nearest that it has. */
    WAIT_MS = 100,    /* Bounds how long a card that has hung can delay quitting. */
    HUNG_MS = 1500,   /* A card that takes nothing for so long counts as gone. */
    RETRY_MS = 500,   /* Between tries at opening one that has gone. */
    MAX_LAG_MS = 3000 /* More than this is not made up: the whole process was stopped. */
};

typedef struct alsa_player {
    luc_context *ctx;
    luc_alsa_system system;
    luc_audio_config config;
    pthread_t thread;
    atomic_bool stopping;

    /* Once the thread has started, these are its own. */
    snd_pcm_t *pcm;   /* NULL while there is no card. */
    int64_t taken_ms; /* When the card was opened, or last took anything. */
    int64_t due_ms;   /* Without a card: when the next block would have been heard. */
    int64_t retry_ms;
    char device[];
} alsa_player;

static const char *remedy_for(int code)
{
    if (code == -EBUSY)
        return "close the program that is using it";
    if (code == -EACCES || code == -EPERM)
        return "run 'sudo adduser $USER audio' and log in again";
    return "check that you are in the group audio, or choose a device that 'aplay -L' lists with "
           "--set audio.device=NAME";
}

static void report_latency(const alsa_player *player)
{
    snd_pcm_uframes_t buffer_frames = 0, period_frames = 0;
    if (player->config.set_latency &&
        player->system.alsa.snd_pcm_get_params(player->pcm, &buffer_frames, &period_frames) == 0)
        player->config.set_latency(player->config.source, (uint32_t)buffer_frames);
}

static bool open_card(alsa_player *player, luc_error *err)
{
    const luc_alsa *const alsa = &player->system.alsa;
    snd_pcm_t *pcm = NULL;
    /* A blocking open would wait for as long as another program holds the card. */
    int result =
        alsa->snd_pcm_open(&pcm, player->device, SND_PCM_STREAM_PLAYBACK, SND_PCM_NONBLOCK);
    if (result < 0) {
        luc_error_set(err, LUC_ERR_DEVICE, "cannot open the ALSA device '%s': %s", player->device,
                      alsa->snd_strerror(result));
        return luc_error_suggest(err, "%s", remedy_for(result));
    }
    result = alsa->snd_pcm_set_params(pcm, SND_PCM_FORMAT_S16, SND_PCM_ACCESS_RW_INTERLEAVED,
                                      CHANNELS, RATE_HZ, /*soft_resample=*/1, LATENCY_MS * 1000);
    if (result < 0) {
        alsa->snd_pcm_close(pcm);
        luc_error_set(err, LUC_ERR_DEVICE, "cannot play 48 kHz stereo on the ALSA device '%s': %s",
                      player->device, alsa->snd_strerror(result));
        return luc_error_suggest(err, "choose a device that converts, such as 'default' or "
                                      "'plughw:0', with --set audio.device=NAME");
    }
    player->pcm = pcm;
    player->taken_ms = player->system.now_ms();
    report_latency(player);
    return true;
}

static void close_card(alsa_player *player)
{
    if (player->pcm)
        player->system.alsa.snd_pcm_close(player->pcm);
    player->pcm = NULL;
}

/* Answers a write that took nothing. Returns false if the card has gone. */
static bool recover(const alsa_player *player, snd_pcm_sframes_t result)
{
    const luc_alsa *const alsa = &player->system.alsa;
    if (player->system.now_ms() - player->taken_ms > HUNG_MS)
        return false;
    if (result == 0 || result == -EAGAIN || result == -EINTR) {
        alsa->snd_pcm_wait(player->pcm, WAIT_MS); /* The next write reports any error. */
        return true;
    }
    /* Preparing mends an underrun, and a card that was suspended. */
    return (result == -EPIPE || result == -ESTRPIPE) && alsa->snd_pcm_prepare(player->pcm) >= 0;
}

static bool write_block(alsa_player *player, const int16_t *samples)
{
    size_t written = 0;
    while (written < BLOCK_FRAMES && !atomic_load(&player->stopping)) {
        const snd_pcm_sframes_t result = player->system.alsa.snd_pcm_writei(
            player->pcm, samples + written * CHANNELS, BLOCK_FRAMES - written);
        if (result == -EPIPE)
            player->config.count_underrun(player->config.source);
        if (result > 0) {
            written += (size_t)result;
            player->taken_ms = player->system.now_ms();
        } else if (!recover(player, result)) {
            return false;
        }
    }
    return true;
}

/* Closing it at once frees the card's number, so that it has the same one when it comes back. */
static void lose_card(alsa_player *player)
{
    close_card(player);
    player->due_ms = player->taken_ms + LATENCY_MS;
    player->retry_ms = player->system.now_ms() + RETRY_MS;
}

/* Takes as long as a card would over a block, so that the voices keep time, and looks for one. */
static void drop_block(alsa_player *player)
{
    const luc_alsa_system *const system = &player->system;
    const int64_t now_ms = system->now_ms();
    player->due_ms = now_ms - player->due_ms > MAX_LAG_MS ? now_ms : player->due_ms + BLOCK_MS;
    if (player->due_ms <= now_ms)
        return;
    system->sleep_ms(player->due_ms - now_ms);
    if (now_ms >= player->retry_ms && !open_card(player, NULL))
        player->retry_ms = system->now_ms() + RETRY_MS;
}

static void *play(void *state)
{
    alsa_player *const player = state;
    while (!atomic_load(&player->stopping)) {
        int16_t samples[BLOCK_FRAMES * CHANNELS];
        player->config.fill(player->config.source, samples, BLOCK_FRAMES);
        if (player->pcm && !write_block(player, samples))
            lose_card(player);
        if (!player->pcm)
            drop_block(player);
    }
    return NULL;
}

static bool start_thread(alsa_player *player, luc_error *err)
{
    const int failure = luc_thread_start(&player->thread, play, player);
    return failure == 0 || luc_error_set(err, LUC_ERR_DEVICE, "cannot start the sound's thread: %s",
                                         strerror(failure));
}

void *luc_alsa_open(luc_context *ctx, const luc_alsa_system *system, const luc_audio_config *config,
                    bool may_wait, luc_error *err)
{
    const char *const device = config->device ? config->device : "default";
    const size_t device_bytes = strlen(device) + 1;
    alsa_player *const player = luc_alloc_zeroed(ctx, 1, sizeof *player + device_bytes, err);
    if (!player)
        return NULL;
    player->ctx = ctx;
    player->system = *system;
    player->config = *config;
    atomic_init(&player->stopping, false);
    player->due_ms = system->now_ms();
    player->retry_ms = player->due_ms + RETRY_MS;
    memcpy(player->device, device, device_bytes);
    if ((open_card(player, err) || may_wait) && start_thread(player, err))
        return player;
    close_card(player);
    luc_free(ctx, player);
    return NULL;
}

static void sleep_ms(int64_t span_ms)
{
    poll(NULL, 0, (int)span_ms);
}

static void *load_and_open(luc_context *ctx, const luc_audio_config *config, bool may_wait,
                           luc_error *err)
{
    static const char *const names[] = {LUC_ALSA_FUNCTIONS(LUC_LIBRARY_NAME) NULL};
    static const luc_shared_library library = {"libasound.so.2", "libasound2", names};
    luc_alsa_system system = {.now_ms = luc_monotonic_ms, .sleep_ms = sleep_ms};
    if (!luc_library_load(&system.alsa, &library, err))
        return NULL;
    luc_library_silence_alsa();
    return luc_alsa_open(ctx, &system, config, may_wait, err);
}

static void *open_player(luc_context *ctx, const luc_audio_config *config, luc_error *err)
{
    return load_and_open(ctx, config, false, err);
}

static void *open_waiting(luc_context *ctx, const luc_audio_config *config, luc_error *err)
{
    return load_and_open(ctx, config, true, err);
}

static void close_player(void *state)
{
    alsa_player *const player = state;
    atomic_store(&player->stopping, true);
    pthread_join(player->thread, NULL);
    close_card(player);
    luc_free(player->ctx, player);
}

const luc_audio_driver luc_audio_alsa = {
    .name = "alsa", .open = open_player, .close = close_player, .open_waiting = open_waiting};
