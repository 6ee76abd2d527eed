/* Sound through SDL2, which calls for samples from a thread of its own. */
#include "drivers.h"
#include "sdl2/sdl.h"

enum {
    RATE_HZ = 48000,
    CHANNELS = 2,
    BUFFER_FRAMES = 1024
};

typedef struct sdl_audio {
    luc_context *ctx;
    luc_sdl sdl;
    luc_audio_config config;
    SDL_AudioDeviceID device;
} sdl_audio;

static void SDLCALL fill_buffer(void *state, Uint8 *buffer, int size_bytes)
{
    const sdl_audio *const audio = state;
    audio->config.fill(audio->config.source, (void *)buffer,
                       (size_t)size_bytes / (CHANNELS * sizeof(int16_t)));
}

static bool start_device(sdl_audio *audio, luc_error *err)
{
    const luc_sdl *const sdl = &audio->sdl;
    luc_library_silence_alsa();
    if (sdl->SDL_InitSubSystem(SDL_INIT_AUDIO) != 0)
        return luc_sdl_fail(sdl, "start SDL's sound", err);

    const SDL_AudioSpec format = {.freq = RATE_HZ,
                                  .format = AUDIO_S16SYS,
                                  .channels = CHANNELS,
                                  .samples = BUFFER_FRAMES,
                                  .callback = fill_buffer,
                                  .userdata = audio};
    audio->device = sdl->SDL_OpenAudioDevice(audio->config.device, 0, &format, NULL, 0);
    if (!audio->device) {
        luc_sdl_fail(sdl, "open the sound device", err);
        sdl->SDL_QuitSubSystem(SDL_INIT_AUDIO);
        return false;
    }
    if (audio->config.set_latency)
        audio->config.set_latency(audio->config.source, BUFFER_FRAMES);
    sdl->SDL_PauseAudioDevice(audio->device, 0);
    return true;
}

static void close_audio(void *state)
{
    sdl_audio *const audio = state;
    if (audio->device) {
        audio->sdl.SDL_CloseAudioDevice(audio->device);
        audio->sdl.SDL_QuitSubSystem(SDL_INIT_AUDIO);
    }
    luc_sdl_release(&audio->sdl);
    luc_free(audio->ctx, audio);
}

static void *open_audio(luc_context *ctx, const luc_audio_config *config, luc_error *err)
{
    luc_sdl sdl;
    if (!luc_sdl_load(&sdl, err))
        return NULL;
    sdl_audio *const audio = luc_alloc_zeroed(ctx, 1, sizeof *audio, err);
    if (!audio)
        return NULL;
    *audio = (sdl_audio){.ctx = ctx, .sdl = sdl, .config = *config};
    if (!start_device(audio, err)) {
        close_audio(audio);
        return NULL;
    }
    return audio;
}

const luc_audio_driver luc_audio_sdl = {.name = "sdl", .open = open_audio, .close = close_audio};
