/* Reading video files: frames, sound, seeking, and files that are odd or damaged. */
#include <stdlib.h>
#include <string.h>
#include <unistd.h>

#include "base/build.h"
#include "base/bytes.h"
#include "formats/video/reel.h"
#include "formats/video/soundtrack.h"
#include "support/clips.h"
#include "support/disk.h"
#include "vfs/file.h"

enum {
    MOST_BYTES = 128 << 10,
    THEORA_HEADER = LUC_OGG_HEADER_BYTES + 1, /* Where it is in a clip. */
    RATE_HZ = LUC_MIXER_RATE_HZ
};

/* A clip in memory, where a test may change it. */
static struct {
    uint8_t bytes[MOST_BYTES];
    test_file files[2];
    luc_context *ctx;
    luc_footage footage;
    luc_reel *reel;
    luc_error err;
} clip;

static size_t read_sample(uint8_t *bytes, const char *name, const char *ending)
{
    char path[64];
    snprintf(path, sizeof path, "tests/data/video/%s.%s", name, ending);
    FILE *file = fopen(test_source_path(path).text, "rb");
    assert_non_null(file);
    const size_t size_bytes = fread(bytes, 1, MOST_BYTES, file);
    fclose(file);
    return size_bytes;
}

static int put_away(void **state)
{
    (void)state;
    luc_reel_destroy(clip.reel);
    if (clip.ctx)
        luc_footage_close(clip.ctx, &clip.footage);
    luc_context_destroy(clip.ctx);
    clip.reel = NULL;
    clip.ctx = NULL;
    return 0;
}

static void take(const char *name)
{
    put_away(NULL);
    clip.files[0] = (test_file){"clip.ogv", clip.bytes, read_sample(clip.bytes, name, "ogv")};
    clip.ctx = luc_context_create(&(luc_context_desc){.files = test_file_source(clip.files)}, NULL);
}

static bool try_to_open(void)
{
    clip.err = (luc_error){.code = LUC_OK};
    return luc_footage_open(clip.ctx, &clip.footage, "clip.ogv", &clip.err) &&
           (clip.reel = luc_reel_create(clip.ctx, &clip.footage, &clip.err));
}

static void open_clip(void)
{
    if (!try_to_open())
        fail_msg("%s", clip.err.message);
}

static size_t page_bytes(size_t offset)
{
    return luc_ogg_measure_page(clip.bytes + offset, clip.files[0].size_bytes - offset);
}

/* Mends the checksums, so that a change gets past them. */
static void seal(void)
{
    luc_ogg_crc crc;
    luc_ogg_crc_init(&crc);
    for (size_t offset = 0, size_bytes;
         (size_bytes = page_bytes(offset)) && offset + size_bytes <= clip.files[0].size_bytes;
         offset += size_bytes)
        luc_write_u32le(clip.bytes + offset + LUC_OGG_CHECKSUM_OFFSET,
                        luc_ogg_crc_of(&crc, clip.bytes + offset, size_bytes));
}

static luc_bitmap show(int64_t frame)
{
    luc_reel_aim(clip.reel, frame);
    while (luc_reel_step(clip.reel, frame))
        continue;
    return luc_canvas_bitmap(luc_reel_develop(clip.reel));
}

/* The clips are 37x23, and this is a part of that. */
static void compare_with_ffmpeg(const char *name, luc_rect part)
{
    static uint8_t samples[MOST_BYTES];
    const luc_point shift = {name[2] != '4', name[2] == '0'};
    const int32_t chroma_width = (37 + shift.x) >> shift.x;
    const int32_t chroma_bytes = chroma_width * ((23 + shift.y) >> shift.y);
    const int32_t luma_bytes = 37 * 23, frame_bytes = luma_bytes + 2 * chroma_bytes;
    assert_int_equal(read_sample(samples, name, "yuv"), 5 * frame_bytes);
    assert_int_equal(clip.footage.picture.frame_count, 5);
    for (ptrdiff_t frame = 0; frame < 5; frame++) {
        const luc_bitmap picture = show(frame);
        const uint8_t *luma = samples + frame * frame_bytes;
        assert_true(picture.width == part.width && picture.height == part.height);
        for (int32_t index = 0; index < part.width * part.height; index++) {
            const int32_t x = part.x + index % part.width, y = part.y + index / part.width;
            const int32_t chroma = luma_bytes + (y >> shift.y) * chroma_width + (x >> shift.x);
            assert_true(is_nearest_pixel(picture.pixels[index], luma[y * 37 + x], luma[chroma],
                                         luma[chroma + chroma_bytes]));
        }
    }
}

static const char *const formats[] = {"420", "422", "444"};

TEST(frames_agree_with_ffmpeg_in_each_format)
{
    for (size_t index = 0; index < LUC_COUNT_OF(formats); index++) {
        take(formats[index]);
        open_clip();
        compare_with_ffmpeg(formats[index], (luc_rect){0, 0, 37, 23});
    }
}

TEST(a_picture_may_start_anywhere_in_its_frame)
{
    for (size_t index = 0; index < LUC_COUNT_OF(formats); index++) {
        take(formats[index]);
        uint8_t *header = clip.bytes + THEORA_HEADER;
        header[16] = 33; /* Its width, height and left. Its bottom stays. */
        header[19] = 18;
        header[20] = 3;
        seal();
        open_clip();
        compare_with_ffmpeg(formats[index], (luc_rect){3, 5, 33, 18});
    }
}

static void insert_page(size_t offset, uint8_t flags, const char *text)
{
    const size_t size_bytes = LUC_OGG_HEADER_BYTES + 1 + 64;
    uint8_t *page = clip.bytes + offset;
    memmove(page + size_bytes, page, clip.files[0].size_bytes - offset);
    clip.files[0].size_bytes += size_bytes;
    memset(page, 0, size_bytes);
    memcpy(page, "OggS", sizeof "OggS");
    page[LUC_OGG_FLAGS_OFFSET] = flags;
    page[LUC_OGG_SERIAL_OFFSET] = 99;
    page[LUC_OGG_SEGMENT_COUNT_OFFSET] = 1;
    page[LUC_OGG_HEADER_BYTES] = 64;
    memcpy(page + LUC_OGG_HEADER_BYTES + 1, text, strlen(text) + 1);
}

static luc_sound *load_sound(void)
{
    luc_sound *sound = luc_soundtrack_load(clip.ctx, "clip.ogv", &clip.err);
    assert_non_null(sound);
    return sound;
}

/* When the first beep from a time on starts, in milliseconds; -1 if there is none. */
static int32_t find_beep_ms(int32_t from_ms)
{
    luc_sound *sound = load_sound();
    luc_mixer *mixer = luc_mixer_create(clip.ctx, NULL);
    const luc_play_desc desc = {.start_frame = (uint32_t)(from_ms * sound->info.rate_hz / 1000)};
    const luc_voice voice = luc_mixer_play(mixer, sound, &desc, NULL);
    int32_t found_ms = -1;
    for (int32_t time_ms = from_ms; found_ms < 0 && luc_mixer_is_playing(mixer, voice); time_ms++) {
        int16_t samples[2 * RATE_HZ / 1000];
        luc_mixer_render(mixer, samples, RATE_HZ / 1000);
        for (size_t index = 0; index < LUC_COUNT_OF(samples); index++)
            found_ms = abs(samples[index]) > 6000 ? time_ms : found_ms;
    }
    luc_mixer_destroy(mixer);
    luc_sound_destroy(sound);
    return found_ms;
}

#define assert_beep(from_ms, time_ms) \
    assert_in_range(find_beep_ms(from_ms), (time_ms)-2, (time_ms) + 2)

TEST(a_skeleton_stream_is_passed_over)
{
    take("counter");
    const size_t first_bytes = page_bytes(0);
    insert_page(first_bytes + page_bytes(first_bytes), LUC_OGG_LAST_PAGE_FLAG, "fisbone");
    insert_page(0, LUC_OGG_FIRST_PAGE_FLAG, "fishead");
    seal();
    assert_true(luc_footage_recognize(clip.ctx, "clip.ogv"));
    open_clip();
    assert_int_equal(read_counter(show(77)), 77);
    assert_beep(0, 200);
    assert_true(luc_footage_verify(clip.ctx, &clip.footage, NULL));
}

TEST(any_frame_is_reached_from_any_other_by_way_of_its_key_frame)
{
    take("counter");
    open_clip();
    assert_int_equal(clip.footage.picture.frame_count, 300);
    luc_random random = {1};
    for (int32_t turn = 0, frame = 0; turn < 300; turn++) {
        const int32_t reach = turn % 3 ? 25 : 300;
        frame = luc_clamp(frame + luc_random_range(&random, -reach, reach), 0, 299);
        const uint64_t before = luc_reel_get_tally(clip.reel).decoded_count;
        assert_int_equal(read_counter(show(frame)), frame);
        assert_true(luc_reel_get_tally(clip.reel).decoded_count - before <= 20);
    }
}

TEST(working_ahead_decodes_the_next_frame_and_changes_no_picture)
{
    take("counter");
    open_clip();
    luc_random random = {1};
    for (int32_t turn = 0; turn < 100; turn++) {
        const int32_t frame = luc_random_range(&random, 0, 298);
        luc_reel_aim(clip.reel, frame);
        while (luc_reel_step(clip.reel, frame))
            continue;
        luc_reel_work_ahead(clip.reel); /* Too soon: the picture is not developed yet. */
        assert_int_equal(read_counter(show(frame)), frame);

        luc_reel_work_ahead(clip.reel);
        const uint64_t decoded_count = luc_reel_get_tally(clip.reel).decoded_count;
        luc_reel_work_ahead(clip.reel);
        assert_int_equal(read_counter(show(frame)), frame);
        assert_int_equal(read_counter(show(frame + 1)), frame + 1);
        assert_int_equal(luc_reel_get_tally(clip.reel).decoded_count, decoded_count);
        luc_reel_work_ahead(clip.reel);
    }
}

TEST(a_gap_holds_the_frame_before_it)
{
    take("gap");
    open_clip();
    assert_int_equal(clip.footage.duration, 9 * RATE_HZ);
    for (int32_t turn = 0; turn < 2 * 225; turn++) {
        const int32_t frame = turn < 225 ? turn : turn * 101 % 225;
        assert_int_equal(read_counter(show(frame)), frame >= 5 && frame < 200 ? 4 : frame);
    }
}

TEST(a_duplicate_frame_is_neither_decoded_nor_converted)
{
    take("still");
    open_clip();
    for (int64_t frame = 0; frame < 21; frame++)
        assert_true(luc_pixel_red(show(frame).pixels[0]) >= 30);
    assert_int_equal(luc_reel_get_tally(clip.reel).frame, 20);
    assert_int_equal(luc_reel_get_tally(clip.reel).developed_count, 3);
}

TEST(sound_starts_on_time_and_lasts_as_long_as_the_video)
{
    take("counter"); /* Without the pre-skip it would be 6 ms late. */
    assert_beep(0, 200);
    assert_beep(9400, 9700);

    take("late-sound");
    assert_beep(0, 325);
    assert_beep(600, 825);

    take("long-sound");
    open_clip();
    assert_int_equal(clip.footage.duration, RATE_HZ);
    assert_int_equal(luc_footage_frame_at(&clip.footage, RATE_HZ), 9);
    assert_int_equal(clip.footage.picture.display_size.height, 16);
    assert_beep(500, 700);

    take("short-sound");
    if (!LUC_HAVE_VORBIS) {
        assert_false(try_to_open());
        assert_contains(clip.err.remedy, "libvorbis-dev");
        return;
    }
    luc_sound *sound = load_sound();
    assert_int_equal(sound->info.frame_count, 2 * 44100);
    luc_sound_destroy(sound);
    assert_beep(500, 700);
    assert_int_equal(find_beep_ms(900), -1);
}

/* The page of a track that holds a count. */
static size_t find_page(const luc_track *track, int64_t count)
{
    static luc_page_reader pages;
    luc_page_reader_init(&pages, &clip.footage.stream);
    luc_page before;
    assert_true(luc_page_find_last(&pages, track, count - 1, &before));
    assert_true(luc_page_read_next(&pages, track, before.end_offset));
    return (size_t)pages.page.offset;
}

TEST(after_damage_both_go_on_in_step)
{
    take("counter");
    open_clip();
    const size_t damaged = find_page(&clip.footage.picture.track, 50);
    clip.bytes[damaged + 60] ^= 1;
    clip.bytes[find_page(&clip.footage.sound.track, 5 * RATE_HZ / 2) + 200] ^= 1;
    int32_t held_count = 0;
    for (int32_t frame = 0, before = -1; frame < 80; frame++) {
        const int32_t shown = read_counter(show(frame));
        assert_true(shown == frame || (shown == before && frame > 30 && frame < 70));
        held_count += shown != frame;
        before = shown;
    }
    assert_in_range(held_count, 1, 20);
    assert_beep(1900, 3200);

    char place[32];
    snprintf(place, sizeof place, "byte %zu:", damaged);
    assert_false(luc_footage_verify(clip.ctx, &clip.footage, &clip.err));
    assert_contains(clip.err.message, place);
}

TEST(a_cut_file_plays_as_far_as_it_goes)
{
    take("counter");
    const size_t whole_bytes = clip.files[0].size_bytes;
    for (size_t size_bytes = 1; size_bytes < whole_bytes; size_bytes += 61 + size_bytes / 8) {
        take("counter");
        clip.files[0].size_bytes = size_bytes;
        if (!try_to_open()) {
            assert_true(size_bytes < 4000);
            assert_contains(clip.err.message, "clip.ogv: ");
            continue;
        }
        const int64_t last = clip.footage.picture.frame_count - 1;
        assert_true(clip.footage.is_cut_off);
        assert_int_equal(read_counter(show(last)), last);
        assert_false(luc_footage_verify(clip.ctx, &clip.footage, NULL));
    }
}

static void expect_refusal(size_t offset, const char *bytes, const char *message)
{
    take("420");
    memcpy(clip.bytes + offset, bytes, strlen(bytes));
    if (offset > 0)
        seal();
    assert_false(try_to_open());
    assert_contains(clip.err.message, message);
    assert_true(clip.err.remedy[0]);
}

TEST(what_cannot_be_played_is_refused_with_the_reason)
{
    expect_refusal(THEORA_HEADER + 10, "\xFF\xFF\xFF\xFF", "1048560x1048560, over 4096");
    expect_refusal(THEORA_HEADER + 20, "\x40", "outside its frame");
    expect_refusal(THEORA_HEADER + 26, "\x7F", "hours");
    expect_refusal(THEORA_HEADER + 7, "\x04", "format 4.2");
    expect_refusal(THEORA_HEADER, "OVP80", "no Theora picture");
    expect_refusal(0, "1234ftypisom", "MP4");
    expect_refusal(0, "version https://git-lfs", "Git LFS");
}

static void mutate(luc_random *random)
{
    const size_t size_bytes = clip.files[0].size_bytes;
    for (int32_t left = luc_random_range(random, 1, 4); left > 0; left--) {
        /* Half of the changes are near the start of a page, where its time and sizes are. */
        size_t offset = luc_random_next(random) % size_bytes;
        const uint8_t *page = memmem(clip.bytes + offset, size_bytes - offset, "OggS", 4);
        if (luc_random_next(random) % 2)
            offset = (size_t)(page ? page - clip.bytes : 0) + luc_random_next(random) % 70;
        clip.bytes[offset] = luc_random_next(random) % 4 ? (uint8_t)luc_random_next(random) : 0xFF;
    }
    if (luc_random_next(random) % 8)
        seal();
}

TEST(mutants_are_refused_or_played)
{
    static const char *const names[] = {"420", "444", "gap", "long-sound", "short-sound"};
    const char *wanted = getenv("LUCERO_FUZZ_CASES");
    const uint64_t cases = wanted ? strtoull(wanted, NULL, 10) : 150;
    size_t played_count = 0;
    for (uint64_t number = 0; number < cases; number++) {
        luc_random random = {number};
        take(names[number % LUC_COUNT_OF(names)]);
        mutate(&random);
        if (!try_to_open()) {
            assert_true(clip.err.code != LUC_OK && clip.err.message[0]);
            continue;
        }
        played_count++;
        for (int turn = 0; turn < 6; turn++)
            show(luc_footage_frame_at(&clip.footage,
                                      luc_random_next(&random) % (clip.footage.duration + 1)));
        luc_footage_verify(clip.ctx, &clip.footage, NULL);
        if (clip.footage.duration < 3 * (int64_t)RATE_HZ)
            find_beep_ms(luc_random_range(&random, 0, 900));
    }
    assert_true(played_count > cases / 4);
}

static bool open_both(luc_context *ctx, void *user, luc_error *err)
{
    luc_footage footage;
    luc_reel *reel =
        luc_footage_open(ctx, &footage, user, err) ? luc_reel_create(ctx, &footage, err) : NULL;
    luc_sound *sound = reel ? luc_soundtrack_load(ctx, user, err) : NULL;
    luc_decoder *decoder = sound ? sound->open_decoder(ctx, &sound->file, err) : NULL;
    if (decoder)
        decoder->close(ctx, decoder);
    luc_sound_destroy(sound);
    luc_reel_destroy(reel);
    luc_footage_close(ctx, &footage);
    return decoder != NULL;
}

TEST(each_allocation_may_fail)
{
    test_path path = test_source_path("tests/data/video/long-sound.ogv");
    test_each_allocation_failing(NULL, open_both, path.text);
}

TEST(a_file_on_the_disk_is_read_in_pieces_and_may_shrink)
{
    take("counter");
    test_write_bytes("long.ogv", clip.bytes, clip.files[0].size_bytes);
    const test_path path = test_scratch_path("long.ogv");
    put_away(NULL);
    clip.ctx = test_context(LUC_CPU_AUTO);
    assert_true(luc_footage_open(clip.ctx, &clip.footage, path.text, NULL));
    clip.reel = luc_reel_create(clip.ctx, &clip.footage, NULL);
    assert_int_equal(read_counter(show(45)), 45);
    assert_int_equal(truncate(path.text, 100), 0);
    assert_in_range(read_counter(show(250)), 45, 60);
}

TEST(a_build_without_libtheora_names_the_package)
{
    take("420");
    assert_false(try_to_open());
    assert_contains(clip.err.remedy, "libtheora-dev");
}

int main(void)
{
    const struct CMUnitTest without[] = {
        cmocka_unit_test(a_build_without_libtheora_names_the_package)};
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(frames_agree_with_ffmpeg_in_each_format),
        cmocka_unit_test(a_picture_may_start_anywhere_in_its_frame),
        cmocka_unit_test(a_skeleton_stream_is_passed_over),
        cmocka_unit_test(any_frame_is_reached_from_any_other_by_way_of_its_key_frame),
        cmocka_unit_test(working_ahead_decodes_the_next_frame_and_changes_no_picture),
        cmocka_unit_test(a_gap_holds_the_frame_before_it),
        cmocka_unit_test(a_duplicate_frame_is_neither_decoded_nor_converted),
        cmocka_unit_test(sound_starts_on_time_and_lasts_as_long_as_the_video),
        cmocka_unit_test(after_damage_both_go_on_in_step),
        cmocka_unit_test(a_cut_file_plays_as_far_as_it_goes),
        cmocka_unit_test(what_cannot_be_played_is_refused_with_the_reason),
        cmocka_unit_test(mutants_are_refused_or_played),
        cmocka_unit_test(each_allocation_may_fail),
        cmocka_unit_test(a_file_on_the_disk_is_read_in_pieces_and_may_shrink),
    };
    return LUC_HAVE_THEORA ? cmocka_run_group_tests(tests, NULL, put_away)
                           : cmocka_run_group_tests(without, NULL, put_away);
}
