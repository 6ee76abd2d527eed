/* Opus and Vorbis. tests/data/sound/generate says what each file holds. */
#include "support/sound.h"

#include <math.h>
#include <string.h>

#include "base/bytes.h"
#include "base/numbers.h"
#include "config.h"
#include "formats/ogg.h"
#include "formats/ogg_page.h"

#define OPUS "tests/data/sound/tones.opus"
#define VORBIS "tests/data/sound/tones.ogg"

/* How far frames are from the tones, as a share of them. One frame early or late is over 0.05. */
static double error_from_tones(const stereo_frame *frames, size_t frame_count,
                               const luc_sound_info *info, double amplitude_left,
                               double amplitude_right)
{
    double error = 0;
    for (size_t i = 0; i < frame_count; i++) {
        double frame = (double)i * info->rate_hz / LUC_MIXER_RATE_HZ;
        while (frame >= info->loop_end_frame)
            frame -= info->loop_end_frame - info->loop_start_frame;
        const double turns = 2 * M_PI * frame / info->rate_hz;
        error += pow(frames[i].left - amplitude_left * sin(440 * turns), 2) +
                 pow(frames[i].right - amplitude_right * sin(661 * turns), 2);
    }
    return sqrt(error / (double)frame_count) / fmax(amplitude_left, amplitude_right);
}

static void expect_looping_tones(const char *name, luc_sound_info wanted)
{
    enum {
        FRAMES = 150000
    };
    luc_context *ctx = test_context(LUC_CPU_AUTO);
    for (int streamed = 0; streamed < 2; streamed++) {
        luc_sound *sound =
            test_load_sound(ctx, name, streamed ? LUC_SOUND_STREAMED : LUC_SOUND_AUTO);
        const luc_sound_info info = luc_sound_get_info(sound);
        assert_int_equal(info.streamed, streamed);
        assert_memory_equal(&info, &wanted, offsetof(luc_sound_info, streamed));

        stereo_frame *frames = test_play(ctx, sound, &(luc_play_desc){.loops = true}, FRAMES);
        assert_in_range(1000 * error_from_tones(frames, FRAMES, &info, 16384, 16384), 0, 45);
        free(frames);
        luc_sound_destroy(sound);
    }
    luc_context_destroy(ctx);
}

TEST(opus_loops_at_its_tags_whole_and_streamed)
{
    expect_looping_tones(OPUS, (luc_sound_info){48000, 2, 48000, 12000, 36001});
}

TEST(vorbis_does_too_or_names_its_package)
{
    if (LUC_HAVE_VORBIS) {
        expect_looping_tones(VORBIS, (luc_sound_info){11025, 2, 22050, 2205, 9000});
        return;
    }
    luc_context *ctx = test_context(LUC_CPU_AUTO);
    luc_error err;
    assert_null(luc_sound_load(ctx, test_source_path(VORBIS).text, NULL, &err));
    assert_int_equal(err.code, LUC_ERR_UNSUPPORTED);
    assert_contains(err.remedy, "libvorbis-dev");
    luc_context_destroy(ctx);
}

TEST(a_chain_has_a_limit)
{
    enum {
        FIRST_PAGE_BYTES = 47
    };
    test_bytes file = test_read_bytes(test_source_path(OPUS).text);
    for (file.size = 0; file.size <= (size_t)64 * FIRST_PAGE_BYTES; file.size += FIRST_PAGE_BYTES)
        memmove(file.bytes + file.size, file.bytes, FIRST_PAGE_BYTES);
    test_expect_refusal(file.bytes, file.size, LUC_ERR_LIMIT, "the limit of 64 chained parts");
}

TEST(surround_keeps_its_sides)
{
    luc_context *ctx = test_context(LUC_CPU_AUTO);
    luc_sound *sound = test_load_sound(ctx, "tests/data/sound/surround.opus", LUC_SOUND_AUTO);
    stereo_frame *frames = test_play(ctx, sound, NULL, 4800);
    assert_in_range(1000 * error_from_tones(frames, 4800, &sound->info, 7951, 11244), 0, 45);
    free(frames);
    luc_sound_destroy(sound);
    luc_context_destroy(ctx);
}

TEST(long_music_streams_by_default)
{
    luc_context *ctx = test_context(LUC_CPU_AUTO);
    luc_sound *sound = test_load_sound(ctx, "tests/data/sound/long.opus", LUC_SOUND_AUTO);
    assert_true(luc_sound_get_info(sound).streamed);
    assert_int_equal(luc_sound_get_info(sound).channel_count, 1);
    luc_sound_destroy(sound);
    luc_context_destroy(ctx);
}

TEST(the_caller_can_replace_the_loop)
{
    luc_context *ctx = test_context(LUC_CPU_AUTO);
    luc_sound *sound = luc_sound_load(ctx, test_source_path(OPUS).text,
                                      &(luc_sound_desc){.loop_start_frame = 7}, NULL);
    assert_int_equal(luc_sound_get_info(sound).loop_start_frame, 7);
    assert_int_equal(luc_sound_get_info(sound).loop_end_frame, 48000);
    luc_sound_destroy(sound);
    luc_context_destroy(ctx);
}

TEST(a_stream_repeats_a_tiny_loop_exactly)
{
    enum {
        START = 3000,
        LENGTH = 7,
        FRAMES = 20000
    };
    luc_context *ctx = test_context(LUC_CPU_AUTO);
    const luc_sound_desc tiny = {LUC_SOUND_STREAMED, START, START + LENGTH};
    luc_sound *sound = luc_sound_load(ctx, test_source_path(OPUS).text, &tiny, NULL);
    stereo_frame *frames = test_play(ctx, sound, &(luc_play_desc){.loops = true}, FRAMES);
    assert_in_range(1000 * error_from_tones(frames, FRAMES, &sound->info, 16384, 16384), 0, 45);
    assert_memory_equal(frames + 5000, frames + 5000 + LENGTH, 10000 * sizeof *frames);
    free(frames);
    luc_sound_destroy(sound);
    luc_context_destroy(ctx);
}

TEST(loop_tags_are_read_as_people_write_them)
{
    struct {
        char first[48], second[48];
        uint32_t start, end;
        bool warns;
    } cases[] = {
        {"LOOPSTART=10", "LOOPLENGTH=5", 10, 15},
        {"LoopEnd= 99\r\n", "loop_start=10", 10, 99},
        {"LOOP-START=1:02.5", "LOOP_END=1:00:00", 62500, 3600000},
        {"LOOPSTART=0.0125", "LOOPLENGTH=0", 13, 0},
        {"LOOPSTART=99999999999999999999999", "LOOPLENGTH=1", UINT32_MAX, UINT32_MAX},
        {"LOOPSTARTED=4", "TITLE=LOOPSTART=4", 0, 0},
        {"LOOPSTART", "A_VERY_LONG_NAME_FOR_A_COMMENT=1", 0, 0},
        {"LOOPSTART=soon", "LOOPEND=12", 0, 12, true},
        {"LOOPSTART=-3", "", 0, 0, true},
    };
    for (size_t i = 0; i < LUC_COUNT_OF(cases); i++) {
        char *const comments[] = {cases[i].first, cases[i].second};
        const luc_ogg_facts facts = {5000000, 2, 1000, .comments = comments, .comment_count = 2};
        luc_ogg_decoder ogg = {.read_some = NULL};
        assert_true(luc_ogg_decoder_init(&ogg, &facts, NULL));
        assert_int_equal(ogg.decoder.info.loop_start_frame, cases[i].start);
        assert_int_equal(ogg.decoder.info.loop_end_frame, cases[i].end);
        assert_int_equal(ogg.decoder.warning[0] != '\0', cases[i].warns);
    }
}

static test_bytes chain(const char *first_name, const char *second_name)
{
    test_bytes first = test_read_bytes(test_source_path(first_name).text);
    const test_bytes second = test_read_bytes(test_source_path(second_name).text);
    memcpy(first.bytes + first.size, second.bytes, second.size);
    first.size += second.size;
    return first;
}

TEST(chained_parts_must_agree)
{
    const test_bytes file = chain(OPUS, "tests/data/sound/long.opus");
    test_expect_refusal(file.bytes, file.size, LUC_ERR_UNSUPPORTED, "chained parts differ");
}

TEST(vorbis_codebooks_are_measured_in_every_part)
{
    test_bytes file = chain(VORBIS, VORBIS);
    uint8_t *page = file.bytes + file.size / 2;
    page += luc_ogg_measure_page(page, LUC_OGG_MAX_HEAD_BYTES);
    const size_t page_bytes = luc_ogg_measure_page(page, LUC_OGG_MAX_HEAD_BYTES);
    uint8_t *setup = memmem(page, page_bytes, "\5vorbis", 7);
    assert_non_null(setup);
    setup[15] = 0x7F; /* The top of the first codebook's count of entries. */
    luc_ogg_crc table;
    luc_ogg_crc_init(&table);
    luc_write_u32le(page + LUC_OGG_CHECKSUM_OFFSET, luc_ogg_crc_of(&table, page, page_bytes));
    test_expect_refusal(file.bytes, file.size, LUC_ERR_LIMIT,
                        "codebooks are over the limit of 4 MiB");

    file.bytes[file.size / 2] = 'T';
    test_expect_refusal(file.bytes, file.size, LUC_ERR_CORRUPT, "there is no Ogg page");
}

TEST(a_tag_after_the_last_page_is_ignored)
{
    test_bytes file = test_read_bytes(test_source_path(OPUS).text);
    file.bytes[file.size] = 'T';
    test_loader loader;
    test_loader_open(&loader, file.bytes, file.size + 128, LUC_SOUND_AUTO);
    assert_non_null(loader.sound);
    test_loader_close(&loader);
}

TEST(damage_anywhere_is_found_on_loading)
{
    test_bytes file = test_read_bytes(test_source_path(OPUS).text);
    test_expect_refusal(file.bytes, 60, LUC_ERR_CORRUPT, "clip: byte 47: the file is cut off");
    test_expect_refusal(file.bytes, 47, LUC_ERR_CORRUPT, "clip: the Opus headers are damaged");
    test_expect_refusal(file.bytes, file.size - 1, LUC_ERR_CORRUPT, "the file is cut off");
    for (size_t offset = 4; offset < file.size; offset += 1 + offset / 16) {
        file.bytes[offset] ^= 0x10;
        test_expect_refusal(file.bytes, file.size, LUC_ERR_CORRUPT, "clip: byte ");
        file.bytes[offset] ^= 0x10;
    }
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(opus_loops_at_its_tags_whole_and_streamed),
        cmocka_unit_test(vorbis_does_too_or_names_its_package),
        cmocka_unit_test(a_chain_has_a_limit),
        cmocka_unit_test(surround_keeps_its_sides),
        cmocka_unit_test(long_music_streams_by_default),
        cmocka_unit_test(the_caller_can_replace_the_loop),
        cmocka_unit_test(a_stream_repeats_a_tiny_loop_exactly),
        cmocka_unit_test(loop_tags_are_read_as_people_write_them),
        cmocka_unit_test(chained_parts_must_agree),
        cmocka_unit_test(vorbis_codebooks_are_measured_in_every_part),
        cmocka_unit_test(a_tag_after_the_last_page_is_ignored),
        cmocka_unit_test(damage_anywhere_is_found_on_loading),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
