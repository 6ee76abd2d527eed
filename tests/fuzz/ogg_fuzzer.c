/* A libFuzzer target for Ogg. An input is a sound or a video, whose pages get true checksums
 * unless its size is a multiple of 8. */
#include "base/bytes.h"
#include "formats/video/reel.h"
#include "formats/video/soundtrack.h"
#include "fuzz/playing.h"

enum {
    MOST_STEPS = 4,
    MOST_PIXELS = 256 * 256
};

static void mend_checksums(uint8_t *page, size_t left_bytes)
{
    luc_ogg_crc table;
    luc_ogg_crc_init(&table);
    for (size_t size_bytes;
         (size_bytes = luc_ogg_measure_page(page, left_bytes)) && size_bytes <= left_bytes;
         page += size_bytes, left_bytes -= size_bytes)
        luc_write_u32le(page + LUC_OGG_CHECKSUM_OFFSET, luc_ogg_crc_of(&table, page, size_bytes));
}

static void show(luc_reel *reel, int64_t frame)
{
    luc_reel_aim(reel, frame);
    for (int step = 0; step < MOST_STEPS && luc_reel_step(reel, frame); step++)
        continue;
    require(luc_reel_develop(reel) != NULL);
    luc_reel_work_ahead(reel);
}

static void watch(loading *load, const luc_footage *footage)
{
    succeeded(load, luc_footage_verify(load->ctx, footage, &load->err), "");
    luc_reel *reel = luc_reel_create(load->ctx, footage, &load->err);
    if (succeeded(load, reel, "")) {
        show(reel, 1);
        show(reel, luc_footage_frame_at(footage, footage->duration));
        show(reel, luc_footage_frame_at(footage, footage->duration / 2));
    }
    luc_reel_destroy(reel);

    heard result;
    luc_sound *sound = luc_soundtrack_load(load->ctx, "clip", &load->err);
    if (succeeded(load, sound, ""))
        play(load, sound, &result);
    luc_sound_destroy(sound);
}

int LLVMFuzzerTestOneInput(const uint8_t *bytes, size_t size_bytes)
{
    uint8_t *copy = copy_input(bytes, size_bytes);
    if (size_bytes % 8)
        mend_checksums(copy, size_bytes);
    loading load;
    begin_loading(&load, copy, size_bytes);
    heard result;
    luc_footage footage = {0};
    if (!luc_footage_recognize(load.ctx, "clip"))
        load_and_play(&load, LUC_SOUND_STREAMED, &result);
    else if (succeeded(&load, luc_footage_open(load.ctx, &footage, "clip", &load.err), "clip: ") &&
             footage.picture.shown.width * footage.picture.shown.height <= MOST_PIXELS)
        watch(&load, &footage);
    luc_footage_close(load.ctx, &footage);
    free(copy);
    return end_loading(&load);
}
