/* An island at 320x240 with sound, in 64 KiB of flash and 64 KiB of RAM. There is no heap and no
 * whole frame: each frame is drawn 15 times over, into a band of 16 rows. */
#include "report.h"
#include "scene.h"

enum {
    BAND_ROWS = 16,
    SOUND_FRAMES = 160,                                  /* Mixed at a time. */
    POOL_BYTES = __STDC_HOSTED__ ? 48 * 1024 : 10 * 1024 /* A host's mixer has more voices. */
};

typedef struct output {
    uint32_t hash;
    uint64_t instructions;
} output;

static void show_frame(output *picture, const scene *island, luc_canvas *band)
{
    for (int32_t top = 0; top < SCENE_HEIGHT; top += BAND_ROWS) {
        const uint32_t start = board_instructions();
        luc_canvas_move_band(band, top);
        scene_draw(island, band);
        picture->instructions += board_instructions() - start;

        const luc_bitmap rows = luc_canvas_bitmap(band);
        board_show(top, rows);
        picture->hash =
            report_hash(picture->hash, rows.pixels, (size_t)rows.width * (size_t)rows.height);
    }
}

static void play_tick(output *sound, luc_mixer *mixer)
{
    for (int32_t done = 0; done < LUC_MIXER_RATE_HZ / SCENE_TICKS_HZ; done += SOUND_FRAMES) {
        int16_t samples[2 * SOUND_FRAMES];
        const uint32_t start = board_instructions();
        luc_mixer_render(mixer, samples, SOUND_FRAMES);
        sound->instructions += board_instructions() - start;

        board_play(samples, SOUND_FRAMES);
        sound->hash =
            report_hash(sound->hash, (uint16_t *)samples, sizeof samples / sizeof *samples);
    }
}

static void run_frames(scene *island, luc_canvas *band, uint32_t frame_count)
{
    output picture = {.hash = REPORT_HASH_START};
    output sound = picture;
    for (uint32_t frame = 0; frame < frame_count; frame++) {
        scene_update(island);
        show_frame(&picture, island, band);
        play_tick(&sound, island->mixer);
    }
    report_number("hash of frames: ", picture.hash, 16);
    report_number("hash of sound: ", sound.hash, 16);
    if (picture.instructions == 0)
        return;
    report_number("instructions to draw a frame: ", (uint32_t)(picture.instructions / frame_count),
                  10);
    report_number("instructions to mix its sound: ", (uint32_t)(sound.instructions / frame_count),
                  10);
}

bool program_run(int32_t frame_count)
{
    static uint8_t memory[POOL_BYTES];
    static luc_pixel pixels[BAND_ROWS * SCENE_WIDTH];
    static scene island;

    luc_error err;
    const luc_allocator pool = luc_pool_allocator(memory, sizeof memory);
    const luc_canvas_desc frame = {.width = SCENE_WIDTH, .height = SCENE_HEIGHT, .pixels = pixels};
    luc_context *ctx = luc_context_create(&(luc_context_desc){.allocator = pool}, &err);
    luc_canvas *band = ctx ? luc_canvas_create_band(ctx, &frame, BAND_ROWS, &err) : NULL;
    if (!band || !scene_open(&island, ctx, &err))
        return report_error(&err);

    run_frames(&island, band, frame_count > 0 ? (uint32_t)frame_count : SCENE_LAP_TICKS);
    report_number("bytes of pool used: ", (uint32_t)luc_pool_peak_bytes(pool), 10);
    return true;
}
