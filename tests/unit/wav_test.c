/* Reading and writing WAV files. */
#include "support/sound.h"

#include <string.h>
#include <unistd.h>

#include "base/bytes.h"
#include "base/numbers.h"
#include "formats/sound_file.h"
#include "formats/wav_writer.h"
#include "mixer/sound.h"

enum {
    PCM = 1,
    FLOAT = 3,
    A_LAW = 6,
    MU_LAW = 7,
    IMA_ADPCM = 17,
    DATA_SIZE_OFFSET = 40
};

typedef struct form {
    uint16_t tag, channels, bits;
    bool extensible, big_endian;
    uint32_t speaker_mask;
} form;

static void put_bytes(test_bytes *file, const void *bytes, size_t size)
{
    memcpy(file->bytes + file->size, bytes, size);
    file->size += size;
}

static void put(test_bytes *file, uint32_t number, size_t size)
{
    const bool big_endian = file->bytes[3] == 'X';
    for (size_t i = 0; i < size; i++)
        file->bytes[file->size++] = (uint8_t)(number >> 8 * (big_endian ? size - 1 - i : i));
}

static void put_chunk(test_bytes *file, const char *name, const void *body, size_t size)
{
    put_bytes(file, name, 4);
    put(file, (uint32_t)size, 4);
    put_bytes(file, body, size);
}

static void put_format(test_bytes *file, form shape)
{
    const uint32_t frame_bytes = shape.channels * ((shape.bits + 7U) / 8);
    put_bytes(file, "fmt ", 4);
    put(file, shape.extensible ? 40 : 16, 4);
    put(file, shape.extensible ? 0xFFFE : shape.tag, 2);
    put(file, shape.channels, 2);
    put(file, 48000, 4);
    put(file, 48000 * frame_bytes, 4);
    put(file, frame_bytes, 2);
    put(file, shape.bits, 2);
    if (!shape.extensible)
        return;
    put(file, 22, 2);
    put(file, shape.bits, 2);
    put(file, shape.speaker_mask, 4);
    put(file, shape.tag, 4);
    put_bytes(file, "\0\0\x10\0\x80\0\0\xAA\0\x38\x9B\x71", 12);
}

static test_bytes begin(const char *kind)
{
    test_bytes file = {0};
    put_bytes(&file, kind, 4);
    put_bytes(&file, "\0\0\0\0WAVE", 8);
    return file;
}

static test_bytes make_wav(form shape, const void *data, size_t size)
{
    test_bytes file = begin(shape.big_endian ? "RIFX" : "RIFF");
    put_format(&file, shape);
    put_chunk(&file, "data", data, size);
    return file;
}

static const form mono16 = {PCM, 1, 16};
static const uint8_t one_two_three[] = {1, 0, 2, 0, 3, 0};

static void put_loop(test_bytes *file, uint32_t first_frame, uint32_t last_frame)
{
    uint8_t sampler[60] = {[28] = 1};
    luc_write_u32le(sampler + 44, first_frame);
    luc_write_u32le(sampler + 48, last_frame);
    put_chunk(file, "smpl", sampler, sizeof sampler);
}

static void expect_samples(const test_bytes *file, const int16_t *samples, size_t count)
{
    test_loader loader;
    test_loader_open(&loader, file->bytes, file->size, LUC_SOUND_AUTO);
    assert_string_equal(loader.sound ? "" : loader.err.message, "");
    assert_non_null(loader.sound);
    assert_int_equal(luc_sound_samples_in(loader.sound, loader.sound->info.frame_count), count);
    for (size_t i = 0; i < count; i++)
        assert_int_equal(loader.sound->samples[i], samples[i]);
    assert_int_equal(loader.log.count, 0);
    test_loader_close(&loader);
}

static void expect_one_two_three(const test_bytes *file)
{
    expect_samples(file, (int16_t[]){1, 2, 3}, 3);
}

/* Checks three little-endian samples in every kind of header and both byte orders. */
static void expect_encoding(uint16_t tag, uint16_t bits, const char *data, const int16_t wanted[3])
{
    const size_t width = (bits + 7U) / 8;
    char swapped[24];
    for (size_t i = 0; i < 3 * width; i++)
        swapped[i] = data[i / width * width + width - 1 - i % width];
    for (int variant = 0; variant < 4; variant++) {
        const form shape = {tag, 1, bits, .extensible = variant & 1, .big_endian = variant & 2};
        const test_bytes file = make_wav(shape, shape.big_endian ? swapped : data, 3 * width);
        expect_samples(&file, wanted, 3);
    }
}

TEST(every_width_is_rounded_to_16_bits)
{
    expect_encoding(PCM, 8, "\0\x80\xFF", (int16_t[]){INT16_MIN, 0, 32512});
    expect_encoding(PCM, 12, "\0\x80\x10\0\xF0\x7F", (int16_t[]){INT16_MIN, 16, 32752});
    expect_encoding(PCM, 16, "\0\x80\x34\x12\xFF\xFF", (int16_t[]){INT16_MIN, 0x1234, -1});
    expect_encoding(PCM, 24, "\0\0\x80\x80\x34\x12\xFF\xFF\x7F",
                    (int16_t[]){INT16_MIN, 0x1235, INT16_MAX});
    expect_encoding(PCM, 32, "\0\0\0\x80\xFF\x7F\x34\x12\xFF\xFF\xFF\xFF",
                    (int16_t[]){INT16_MIN, 0x1234, 0});
    /* 0.5, -1 and 2; then not a number, minus infinity, and the last number below 1. */
    expect_encoding(FLOAT, 32, "\0\0\0\x3F\0\0\x80\xBF\0\0\0\x40",
                    (int16_t[]){16384, INT16_MIN, INT16_MAX});
    expect_encoding(FLOAT, 32, "\0\0\xC0\x7F\0\0\x80\xFF\xFF\xFF\x7F\x3F",
                    (int16_t[]){0, INT16_MIN, INT16_MAX});
    expect_encoding(FLOAT, 64, "\0\0\0\0\0\0\xE0\x3F\0\0\0\0\0\0\xD0\xBF\0\0\0\0\0\0\0\0",
                    (int16_t[]){16384, -8192, 0});
}

static test_bytes read_data(const char *name, const char *extension)
{
    char path[64];
    snprintf(path, sizeof path, "tests/data/sound/%s.%s", name, extension);
    return test_read_bytes(test_source_path(path).text);
}

static void expect_reference(const test_bytes *file, const char *name, size_t count)
{
    const test_bytes reference = read_data(name, "s16");
    int16_t samples[sizeof reference.bytes / 2];
    for (size_t i = 0; i < count; i++)
        samples[i] = (int16_t)luc_read_u16le(reference.bytes + 2 * i);
    expect_samples(file, samples, count);
}

TEST(compressed_samples_equal_what_sox_decodes)
{
    uint8_t codes[256];
    for (size_t i = 0; i < sizeof codes; i++)
        codes[i] = (uint8_t)i;
    test_bytes file = make_wav((form){A_LAW, 1, 8}, codes, sizeof codes);
    expect_reference(&file, "a-law", sizeof codes);
    file = make_wav((form){MU_LAW, 2, 8}, codes, sizeof codes);
    expect_reference(&file, "mu-law", sizeof codes);
    file = read_data("ima-adpcm", "wav");
    expect_reference(&file, "ima-adpcm", 2400);
    file = read_data("ms-adpcm", "wav");
    expect_reference(&file, "ms-adpcm", 2400);
}

TEST(a_stated_length_may_shorten_compressed_sound_but_never_lengthen_it)
{
    static const uint32_t stated_and_kept[][2] = {{7, 7}, {9, 9}, {10, 9}, {UINT32_MAX, 9}};
    for (size_t index = 0; index < LUC_COUNT_OF(stated_and_kept); index++) {
        test_bytes file = begin("RIFF");
        put_bytes(&file, "fmt ", 4);
        put(&file, 20, 4);
        /* One channel, in blocks of 256 bytes and 505 frames. */
        const uint16_t format[] = {IMA_ADPCM, 1, 48000, 0, 24333, 0, 256, 4, 2, 505};
        for (size_t word = 0; word < LUC_COUNT_OF(format); word++)
            put(&file, format[word], 2);
        put_bytes(&file, "fact", 4);
        put(&file, 4, 4);
        put(&file, stated_and_kept[index][0], 4);
        put_chunk(&file, "data", (uint8_t[8]){0}, 8);
        expect_samples(&file, (int16_t[9]){0}, stated_and_kept[index][1]);
    }
}

TEST(surround_is_mixed_down_by_speaker)
{
    /* Each frame sounds one channel. */
    const uint8_t data[] = {0xC0, 0x80, 0x80, 0x80, 0xC0, 0x80, 0x80, 0x80, 0xC0};
    test_bytes file = make_wav((form){PCM, 3, 8}, data, sizeof data);
    expect_samples(&file, (int16_t[]){16384, 0, 0, 16384, 11584, 11584}, 6);
    /* Front centre, side left and side right. */
    file =
        make_wav((form){PCM, 3, 8, .extensible = true, .speaker_mask = 0x604}, data, sizeof data);
    expect_samples(&file, (int16_t[]){11584, 11584, 11584, 0, 0, 11584}, 6);
}

TEST(chunks_may_be_odd_unpadded_or_out_of_order)
{
    for (size_t padding = 0; padding < 2; padding++) {
        test_bytes file = begin("RIFF");
        put_chunk(&file, "JUNK", "odd", 3);
        put(&file, 0, padding);
        put_chunk(&file, "data", one_two_three, 6);
        put_chunk(&file, "LIST", "x", 1);
        put(&file, 'x', padding);
        put_format(&file, mono16);
        put_bytes(&file, "TAG and other leftovers", 23);
        expect_one_two_three(&file);
    }
}

TEST(sizes_that_a_pipe_leaves_mean_the_rest_of_the_file)
{
    const uint32_t sizes[] = {0, 0x7FFFF000, 0x7FFFFFFF, 0x80000000, 0xFFFFFFFF};
    for (size_t i = 0; i < LUC_COUNT_OF(sizes); i++) {
        test_bytes file = make_wav(mono16, one_two_three, 6);
        luc_write_u32le(file.bytes + DATA_SIZE_OFFSET, sizes[i]);
        expect_one_two_three(&file);
    }
    test_bytes empty = make_wav(mono16, "", 0);
    put_chunk(&empty, "LIST", "INFO", 4);
    expect_samples(&empty, NULL, 0);
}

TEST(rf64_keeps_its_size_elsewhere)
{
    test_bytes file = begin("RF64");
    put_chunk(&file, "ds64", (uint8_t[28]){[8] = 6}, 28);
    put_format(&file, mono16);
    put_bytes(&file, "data\xFF\xFF\xFF\xFF", 8);
    put_bytes(&file, one_two_three, 6);
    put_chunk(&file, "LIST", "INFO", 4);
    expect_one_two_three(&file);
}

TEST(a_cut_off_file_plays_what_is_left_and_warns)
{
    const test_bytes file = make_wav(mono16, one_two_three, 6);
    test_loader loader;
    test_loader_open(&loader, file.bytes, file.size - 1, LUC_SOUND_AUTO);
    assert_int_equal(luc_sound_get_info(loader.sound).frame_count, 2);
    assert_contains(loader.log.last, "clip: byte 49: the file is cut off");
    test_loader_close(&loader);
    test_expect_refusal(file.bytes, file.size - 5, LUC_ERR_CORRUPT, "byte 45: the file is cut off");
}

static void expect_loop(uint32_t first, uint32_t last, uint32_t start, uint32_t end, int warnings)
{
    test_bytes file = make_wav(mono16, one_two_three, 6);
    put_loop(&file, first, last);
    test_loader loader;
    test_loader_open(&loader, file.bytes, file.size, LUC_SOUND_AUTO);
    assert_int_equal(luc_sound_get_info(loader.sound).loop_start_frame, start);
    assert_int_equal(luc_sound_get_info(loader.sound).loop_end_frame, end);
    assert_int_equal(loader.log.count, warnings);
    test_loader_close(&loader);
}

TEST(a_sampler_loop_includes_its_last_frame)
{
    expect_loop(1, 1, 1, 2, 0);
    expect_loop(1, 3, 1, 3, 0);
    expect_loop(2, UINT32_MAX, 2, 3, 0);
    expect_loop(3, 9, 0, 3, 1);
}

static void expect_patch_refused(test_bytes file, size_t offset, uint16_t value,
                                 luc_error_code code, const char *message)
{
    luc_write_u16le(file.bytes + offset, value);
    test_expect_refusal(file.bytes, file.size, code, message);
}

TEST(damage_is_named_with_its_place)
{
    const test_bytes file = make_wav(mono16, one_two_three, 6);
    expect_patch_refused(file, 16, 999, LUC_ERR_CORRUPT,
                         "clip: byte 12: a chunk of 999 bytes runs");
    expect_patch_refused(file, 20, 0x55, LUC_ERR_UNSUPPORTED,
                         "byte 12: the samples have encoding 0x0055");
    expect_patch_refused(file, 20, 0xFFFE, LUC_ERR_CORRUPT, "'fmt ' chunk is too short");
    expect_patch_refused(file, 20, FLOAT, LUC_ERR_CORRUPT, "cannot have 16 bits");
    expect_patch_refused(file, 22, 0, LUC_ERR_CORRUPT, "has 0 channels");
    expect_patch_refused(file, 22, 33, LUC_ERR_LIMIT, "has 33 channels");
    expect_patch_refused(file, 24, 0, LUC_ERR_CORRUPT, "the rate is 0 Hz");
    expect_patch_refused(file, 34, 0, LUC_ERR_CORRUPT, "cannot have 0 bits");
    test_expect_refusal(file.bytes, 36, LUC_ERR_CORRUPT, "byte 36: the file ends with no 'data'");
    expect_patch_refused(read_data("ima-adpcm", "wav"), 60 + 512 + 2, 89, LUC_ERR_CORRUPT,
                         "byte 572: an ADPCM block");
}

TEST(other_files_are_known_by_their_contents)
{
    test_expect_refusal("", 0, LUC_ERR_CORRUPT, "clip: the file is empty");
    test_expect_refusal("version https://git-lfs.github.com", 34, LUC_ERR_CORRUPT,
                        "clip: this is a Git LFS pointer");
    test_expect_refusal("ID3\4", 4, LUC_ERR_UNSUPPORTED, "clip: MP3 files are not supported");
    test_expect_refusal("RIFF....AVI ", 12, LUC_ERR_UNSUPPORTED, "clip: byte 0: this is not");
    assert_true(luc_sound_recognize(&(luc_file){(const uint8_t *)"RIFF....WAVE", 12}));
    assert_true(luc_sound_recognize(&(luc_file){(const uint8_t *)"OggS", 4}));
    assert_true(luc_sound_recognize(&(luc_file){(const uint8_t *)"fLaC", 4}));
    assert_false(luc_sound_recognize(&(luc_file){(const uint8_t *)"RIFF....WAVE", 11}));
    assert_false(luc_sound_recognize(&(luc_file){(const uint8_t *)"RIFF....WEBP", 12}));
}

static void mutate(test_bytes *file, luc_random *random)
{
    static const uint8_t telling[] = {0, 1, 2, 3, 4, 8, 0x11, 0x20, 0x40, 0x7F, 0x80, 0xFE, 0xFF};
    for (int changes = luc_random_range(random, 1, 4); changes > 0; changes--) {
        const uint32_t reach = luc_random_next(random) % 4 ? 100 : (uint32_t)file->size;
        const uint32_t roll = luc_random_next(random);
        file->bytes[luc_random_next(random) % reach] =
            roll % 2 ? telling[roll / 2 % sizeof telling] : (uint8_t)(roll >> 8);
    }
    if (luc_random_next(random) % 4 == 0)
        file->size = luc_random_next(random) % file->size;
}

/* Loads a file that ends at a guard page, whole and streamed. Returns whether it was accepted. */
static bool load_both_ways(const test_bytes *file, const test_guarded *room)
{
    uint8_t *bytes = (uint8_t *)room->bytes + sizeof file->bytes - file->size;
    memcpy(bytes, file->bytes, file->size);
    stereo_frame *heard[2] = {NULL, NULL};
    for (int streamed = 0; streamed < 2; streamed++) {
        test_loader loader;
        test_loader_open(&loader, bytes, file->size,
                         streamed ? LUC_SOUND_STREAMED : LUC_SOUND_WHOLE);
        const luc_play_desc fast = {.loops = true, .pitch = LUC_FIXED(15.3)};
        if (loader.sound)
            heard[streamed] = test_play(loader.ctx, loader.sound, &fast, 600);
        else
            assert_contains(loader.err.message, "clip: ");
        test_loader_close(&loader);
    }
    const bool accepted = heard[0] != NULL;
    assert_true(accepted == (heard[1] != NULL));
    if (accepted)
        assert_memory_equal(heard[0], heard[1], 600 * sizeof(stereo_frame));
    free(heard[0]);
    free(heard[1]);
    return accepted;
}

TEST(mutated_files_load_or_are_refused)
{
    static test_bytes seeds[5];
    seeds[0] = read_data("ima-adpcm", "wav");
    seeds[1] = read_data("ms-adpcm", "wav");
    seeds[2] = make_wav((form){PCM, 6, 24, .extensible = true}, seeds[0].bytes, 720);
    seeds[3] = make_wav((form){FLOAT, 2, 32, .big_endian = true}, seeds[0].bytes, 400);
    seeds[4] = begin("RF64");
    put_chunk(&seeds[4], "ds64", (uint8_t[16]){[8] = 90}, 16);
    put_format(&seeds[4], mono16);
    put_chunk(&seeds[4], "data", seeds[0].bytes, 90);
    put_loop(&seeds[4], 5, 30);

    const char *setting = getenv("LUCERO_FUZZ_CASES");
    const uint64_t cases = setting ? strtoull(setting, NULL, 10) : 3000;
    test_guarded room = test_guarded_create(sizeof seeds[0].bytes, true);
    uint64_t accepted = 0;
    for (uint64_t number = 0; number < cases; number++) {
        luc_random random = {number};
        test_bytes file = seeds[number % LUC_COUNT_OF(seeds)];
        mutate(&file, &random);
        accepted += load_both_ways(&file, &room);
    }
    assert_in_range(accepted, cases / 5, cases * 4 / 5);
    test_guarded_destroy(&room);
}

TEST(the_writer_makes_a_plain_file)
{
    luc_context *ctx = test_context(LUC_CPU_AUTO);
    const test_path path = test_scratch_path("out.wav");
    int16_t samples[5000];
    uint8_t data[sizeof samples];
    for (size_t i = 0; i < LUC_COUNT_OF(samples); i++) {
        samples[i] = (int16_t)((int)i * 13 - 32000);
        luc_write_u16le(data + 2 * i, (uint16_t)samples[i]);
    }
    luc_wav_writer *writer = luc_wav_writer_open(ctx, path.text, NULL);
    assert_true(luc_wav_writer_write(writer, samples, 100, NULL));
    assert_true(luc_wav_writer_write(writer, samples + 200, 2400, NULL));
    assert_true(luc_wav_writer_close(writer, NULL));

    test_bytes wanted = make_wav((form){PCM, 2, 16}, data, sizeof data);
    luc_write_u32le(wanted.bytes + 4, (uint32_t)wanted.size - 8);
    const test_bytes written = test_read_bytes(path.text);
    assert_int_equal(written.size, wanted.size);
    assert_memory_equal(written.bytes, wanted.bytes, wanted.size);
    luc_context_destroy(ctx);
}

TEST(the_writer_reports_a_full_disk)
{
    if (access("/dev/full", W_OK) != 0)
        skip();
    luc_context *ctx = test_context(LUC_CPU_AUTO);
    luc_error err;
    assert_null(luc_wav_writer_open(ctx, test_scratch_path("no/folder.wav").text, &err));
    assert_contains(err.message, "folder.wav: cannot write");
    luc_wav_writer *writer = luc_wav_writer_open(ctx, "/dev/full", NULL);
    assert_false(luc_wav_writer_close(writer, &err));
    assert_contains(err.message, "/dev/full: cannot write: No space");
    luc_context_destroy(ctx);
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(every_width_is_rounded_to_16_bits),
        cmocka_unit_test(compressed_samples_equal_what_sox_decodes),
        cmocka_unit_test(a_stated_length_may_shorten_compressed_sound_but_never_lengthen_it),
        cmocka_unit_test(surround_is_mixed_down_by_speaker),
        cmocka_unit_test(chunks_may_be_odd_unpadded_or_out_of_order),
        cmocka_unit_test(sizes_that_a_pipe_leaves_mean_the_rest_of_the_file),
        cmocka_unit_test(rf64_keeps_its_size_elsewhere),
        cmocka_unit_test(a_cut_off_file_plays_what_is_left_and_warns),
        cmocka_unit_test(a_sampler_loop_includes_its_last_frame),
        cmocka_unit_test(damage_is_named_with_its_place),
        cmocka_unit_test(other_files_are_known_by_their_contents),
        cmocka_unit_test(mutated_files_load_or_are_refused),
        cmocka_unit_test(the_writer_makes_a_plain_file),
        cmocka_unit_test(the_writer_reports_a_full_disk),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
