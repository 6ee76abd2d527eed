/* Damaged maps, and memory that runs out. LUCERO_FUZZ_CASES sets how many mutants are tried. */
#include <stdio.h>
#include <stdlib.h>
#include <string.h>

#include "base/numbers.h"
#include "config.h"
#include "support/sample_map.h"
#include "world/map/map_art.h"

static void expect_failure(const test_file *files, luc_error_code code, const char *message)
{
    test_map loaded = test_map_try(files);
    if (loaded.map)
        fail_msg("it loaded, where this was due: %s", message);
    assert_contains(loaded.error.message, message);
    assert_ptr_equal(strstr(loaded.error.message, message), loaded.error.message);
    assert_int_equal(loaded.error.code, code);
    assert_null(luc_map_load(loaded.ctx, files[0].path, NULL, NULL));
    test_map_free(&loaded);
}

static void expect(const char *text, luc_error_code code, const char *message)
{
    expect_failure((const test_file[]){{"m", text}, {NULL}}, code, message);
}

#define WITH_TILES(contents) SMALL_MAP("", RAMP_TILESET("", "") "\n" contents)
#define PACKED(method, text)                                                                      \
    WITH_TILES("<layer name='a'><data encoding='base64' compression='" method "'>" text "</data>" \
               "</layer>")
#define JSON_MAP(members) "{'width':2, 'height':2, 'tilewidth':8, 'tileheight':8, " members "}"

TEST(a_file_that_is_no_map_says_what_it_is)
{
    expect("", LUC_ERR_CORRUPT, "m: the file is empty");
    expect("version https://git-lfs.github.com", LUC_ERR_CORRUPT, "m: this is a Git LFS pointer");
    expect("hello", LUC_ERR_CORRUPT, "m: not a Tiled file");
    expect("\n<map>\n<layer>", LUC_ERR_CORRUPT, "m:3: bad XML: the file ends too early");
    expect("<map>\n</mop>", LUC_ERR_CORRUPT, "m:2: bad XML: mismatched tag");
    expect("{'width':\n}", LUC_ERR_CORRUPT, "m:2:1: bad JSON");
    expect(sample_tsx, LUC_ERR_UNSUPPORTED, "m:1: the file holds a tileset, not a Tiled map");
    expect(sample_tj, LUC_ERR_UNSUPPORTED, "m: the file holds a template, not a Tiled map");
}

TEST(a_wrong_value_is_named_with_its_place)
{
    expect("<map width='2' height='2' tilewidth='8'/>", LUC_ERR_CORRUPT,
           "m:1: the map has no \"tileheight\"");
    expect(SMALL_MAP("orientation='oblique'", ""), LUC_ERR_UNSUPPORTED,
           "m:1: the map's \"orientation\" is \"oblique\", but must be one of: orthogonal, ");
    expect(WITH_TILES("<group opacity='0,5'/>"), LUC_ERR_CORRUPT,
           "m:2: the group's \"opacity\" is \"0,5\", but must be a number, written with no comma");
    expect(WITH_TILES("<group offsetx='nan'/>"), LUC_ERR_CORRUPT, "m:2: the group's \"offsetx\"");
    expect(WITH_TILES("<property type='float' value='inf'/>"), LUC_ERR_CORRUPT,
           "m:2: the property's \"value\" is \"inf\", but must be a number");
    expect(WITH_TILES("<property type='object' value='4e9'/>"), LUC_ERR_LIMIT,
           "m:2: the property's \"value\" is \"4e9\", but must be a whole number from 0");
    expect(WITH_TILES("<group tintcolor='#12'/>"), LUC_ERR_CORRUPT, "m:2: the group's \"tintc");
    expect(WITH_TILES("<group mode='screen'/>"), LUC_ERR_UNSUPPORTED, "m:2: the group's \"mode\"");
    expect(WITH_TILES("<objectgroup><object>\n<polygon points='0,0 1'/></object></objectgroup>"),
           LUC_ERR_CORRUPT, "m:3: point 2 of the polygon is not two numbers");
    expect(JSON_MAP("'layers':[{'type':'group', 'layers':[{'type':'objectgroup',"
                    " 'objects':[{}, {'x':[]}]}]}]"),
           LUC_ERR_CORRUPT, "m: layers[0].layers[0].objects[1]: the object's \"x\" is \"[...]\"");
    expect(JSON_MAP("'layers':7"), LUC_ERR_CORRUPT, "m: \"layers\" must be an array");
    expect(JSON_MAP("'layers':[7]"), LUC_ERR_CORRUPT, "m: layers[0]: a layer must be a JSON obj");
    expect(JSON_MAP("'layers':[{'type':'fog'}]"), LUC_ERR_UNSUPPORTED,
           "m: layers[0]: the layer's \"type\" is \"fog\"");
}

TEST(damaged_cells_are_found)
{
    expect(WITH_TILES(CSV_LAYER("name='a'", "\n1,1,\nx,1")), LUC_ERR_CORRUPT,
           "m:4: cell 0,1 of layer \"a\" is \"x\", which is not a tile number");
    expect(WITH_TILES(CSV_LAYER("", "1,4294967296,1,1")), LUC_ERR_CORRUPT, "m:2: cell 1,0 ");
    expect(WITH_TILES(CSV_LAYER("", "1,,1,1")), LUC_ERR_CORRUPT, "m:2: cell 1,0 ");
    expect(WITH_TILES(CSV_LAYER("name='a'", "1,1,1")), LUC_ERR_CORRUPT,
           "m:2: the data of layer \"a\" ends after 3 of its 2x2 cells");
    expect(WITH_TILES(CSV_LAYER("name='a'", "1,1,1,1,1")), LUC_ERR_CORRUPT,
           "m:2: the data of layer \"a\" has more than its 2x2 cells");
    expect(WITH_TILES(CSV_LAYER("", "1,1,\n1,17")), LUC_ERR_CORRUPT,
           "m:3: tileset \"ramp\" has no tile 16");
    expect(JSON_MAP("'layers':[{'type':'tilelayer', 'data':[0,0,0,1]}]"), LUC_ERR_CORRUPT,
           "m: layers[0]: no tileset holds the tile number 1");
    expect(JSON_MAP("'layers':[{'type':'tilelayer', 'data':[0,-1,0,0]}]"), LUC_ERR_CORRUPT,
           "m: layers[0]: cell 1,0 ");

    expect(PACKED("", "AQ*A"), LUC_ERR_CORRUPT, "m:2: character 3 of the data is not base64");
    expect(PACKED("", "AQAAAAAAAAADAACAEAAAAAA="), LUC_ERR_CORRUPT,
           "m:2: the data of layer \"a\" has spare bytes");
    expect(PACKED("zlib", "eJxjZIAAZgaGBgEgDQAC+ACW"), LUC_ERR_CORRUPT,
           "m:2: the compressed data is damaged: incorrect data check");
    expect(PACKED("zlib", "eJxjZIAAZgaG"), LUC_ERR_CORRUPT,
           "m:2: the compressed data is damaged: it ends too early");
    expect(PACKED("lzma", ""), LUC_ERR_UNSUPPORTED, "m:2: the data's \"compression\" is \"lzma\"");
#if LUC_HAVE_ZSTD
    expect(PACKED("zstd", "KLUv/SAQgQAAAQAA"), LUC_ERR_CORRUPT, "m:2: the compressed data is dam");
#endif
}

TEST(missing_files_and_tiles_name_what_needs_them)
{
    expect(SMALL_MAP("", "\n<tileset firstgid='1' source='a\\b.tsx'/>"), LUC_ERR_NOT_FOUND,
           "m:2: a/b.tsx: cannot open");
    expect(WITH_TILES("<imagelayer><image source='Ramp.PNG'/></imagelayer>"), LUC_ERR_NOT_FOUND,
           "m:2: Ramp.PNG: cannot open");
    expect(SMALL_MAP("", "<tileset firstgid='1' name='c'/>\n" CSV_LAYER("", "0,0,0,3")),
           LUC_ERR_CORRUPT, "m:2: tileset \"c\" has no picture for tile 2");
    expect(SMALL_MAP("", "<tileset firstgid='1' name='c'><tile id='0' x='30' width='3'><image "
                         "source='ramp.png'/></tile></tileset>" CSV_LAYER("", "0,0,0,1")),
           LUC_ERR_CORRUPT, "m:1: tile 0 of tileset \"c\" lies outside its picture of 32x32");
    expect_failure((const test_file[]){{"m", SMALL_MAP("", "<tileset firstgid='1' source='t'/>")},
                                       {"t", "<tileset>\n<tile id='x'/></tileset>"},
                                       {NULL}},
                   LUC_ERR_CORRUPT, "t:2: the tile's \"id\" is \"x\"");
}

TEST(stated_sizes_are_not_trusted)
{
    expect(WITH_TILES(CSV_LAYER("width='2000000000'", "1")), LUC_ERR_LIMIT,
           "m:2: the layer's \"width\" is \"2000000000\"");
    expect(WITH_TILES(CSV_LAYER("width='32000' height='32000'", "1")), LUC_ERR_LIMIT,
           "m:2: the map is over the limit of 268435456 cells");
    expect(WITH_TILES(CSV_LAYER("name='a' width='16000' height='16000'", "1")), LUC_ERR_CORRUPT,
           "m:2: the data of layer \"a\" ends after 1 of");
    expect(WITH_TILES("<layer><data><chunk x='31999' width='2' height='1'/></data></layer>"),
           LUC_ERR_LIMIT, "m:2: the chunk reaches past the limit of cell 32000");
    expect(PACKED("zlib", "eJztwTEBAAAAwqD1T20MH6AAAACAtwEPoAAB"), LUC_ERR_CORRUPT,
           "m:2: the data of layer \"a\" has more than its 2x2 cells");
    expect("<!DOCTYPE map [<!ENTITY a 'b'>]><map/>", LUC_ERR_UNSUPPORTED,
           "m:1: declarations in a DOCTYPE");
}

/* A text in which each part between two | is repeated so many times, with its number for any @. */
static char *repeat(const char *pattern, const size_t *counts)
{
    char *text = NULL;
    size_t size_bytes = 0;
    FILE *output = open_memstream(&text, &size_bytes);
    for (bool repeats = false; *pattern; repeats = !repeats) {
        const size_t length = strcspn(pattern, "|"), before = strcspn(pattern, "|@");
        for (size_t left = repeats ? *counts++ : 1; left > 0; left--) {
            fwrite(pattern, 1, before, output);
            if (before < length)
                fprintf(output, "%zu%.*s", left, (int)(length - before - 1), pattern + before + 1);
        }
        pattern += length + (pattern[length] == '|');
    }
    fclose(output);
    return text;
}

static void expect_over_limit(const char *pattern, size_t first, size_t second, const char *limit)
{
    char *text = repeat(pattern, (const size_t[]){first, second});
    test_map loaded = test_map_try((const test_file[]){{"m", text}, {NULL}});
    assert_null(loaded.map);
    assert_contains(loaded.error.message, limit);
    assert_int_equal(loaded.error.code, LUC_ERR_LIMIT);
    test_map_free(&loaded);
    free(text);
}

#define OBJECTS(contents) "<objectgroup>" contents "</objectgroup>"
#define TILE(contents) RAMP_TILESET("", "<tile id='0'>" contents "</tile>")

TEST(a_map_has_only_so_much_of_anything)
{
    expect_over_limit("|<g>|", 66, 0, "m:1: the nesting is over the limit of 64 deep");
    expect_over_limit("<map>|<properties>|", 66, 0, "the limit of 64 deep");
    expect_over_limit("{'a':|[|", 2049, 0, "the limit of 2048 deep");
    expect_over_limit("<map| a@=''|/>", 257, 0, "the limit of 256 attributes");
    expect_over_limit("<map a='|0123456789abcdef|'/>", 280000, 0, "the limit of 4 MiB");
    expect_over_limit(SMALL_MAP("", "|<group/>|"), 16385, 0, "the limit of 16384 layers");
    expect_over_limit(SMALL_MAP("", "|<tileset/>|"), 2049, 0, "the limit of 2048 tilesets");
    expect_over_limit(SMALL_MAP("", OBJECTS("|<object/>|")), 262145, 0, "of 262144 objects");
    expect_over_limit(SMALL_MAP("", "|<property/>|"), 1025, 0, "the limit of 1024 properties");
    expect_over_limit(SMALL_MAP("", "<property name='|a|'/>"), 256, 0, "the limit of 255 bytes");
    expect_over_limit("<map width='513' height='512' tilewidth='8' tileheight='8'>" RAMP_TILESET(
                          "", "<tileoffset x='900'/>") CSV_LAYER("", "|1,|") "</map>",
                      (size_t)513 * 512, 0, "the limit of 262144 tiles that are over 12 cells");
    expect_over_limit(SMALL_MAP("", TILE("|<frame/>|")), 4096, 0, "the limit of 4095 frames");
}

TEST(what_is_shared_counts_at_each_use)
{
    expect_over_limit(SMALL_MAP("", TILE("|<property/>|") OBJECTS("|<object gid='1'/>|")), 1024,
                      2049, "the limit of 2097152 properties");
    expect_over_limit(SMALL_MAP("", "<group>|<property/>||<group/>|</group>"), 1024, 2048,
                      "the limit of 2097152 properties");
    expect_over_limit(
        SMALL_MAP("", TILE(OBJECTS("<object><polygon points='|0,0 |'/></object>")) "|" CSV_LAYER(
                          "", "1,1,1,1") "|"),
        4096, 1024, "the limit of 4194304 points");
    expect_over_limit(SMALL_MAP("", TILE("<property value='|a|'/>") OBJECTS("|<object gid='1'/>|")),
                      65536, 513, "the limit of 33554432 bytes of names and text");
}

TEST(a_sprite_is_counted_before_it_is_made)
{
    luc_map_art art = {NULL};
    luc_error err;
    assert_true(luc_map_art_admit(&art, (luc_size){16384, 8192}, &err));
    assert_false(luc_map_art_admit(&art, (luc_size){0, 0}, &err));
    assert_contains(err.message, "over the limit of 134217728 pixels");
}

TEST(files_that_refer_to_themselves_are_refused)
{
    expect(SMALL_MAP("", "<tileset firstgid='1' source='./m'/>"), LUC_ERR_CORRUPT,
           "m:1: m refers to itself");
    expect_failure(
        (const test_file[]){
            {"m", SMALL_MAP("", "<tileset firstgid='1' source='set'/>")},
            {"set", "<tileset><tile id='0'><objectgroup><object template='thing'/></objectgroup>"
                    "</tile></tileset>"},
            {"thing", "<template>\n<tileset firstgid='1' source='set'/><object/></template>"},
            {NULL}},
        LUC_ERR_CORRUPT, "thing:2: set refers to itself");
}

static bool load_path(luc_context *ctx, void *user, luc_error *err)
{
    luc_map *map = luc_map_load(ctx, ((const test_file *)user)->path, NULL, err);
    luc_map_destroy(map);
    return map != NULL;
}

TEST(each_allocation_may_fail)
{
    const sample isometric = {{{
        "m",
        SMALL_MAP("orientation='isometric'",
                  RAMP_TILESET("", "<tileoffset x='900'/>") CSV_LAYER("", "1,2,3,4")),
    }}};
    sample cases[] = {samples[0], samples[1], isometric};
    for (size_t index = 0; index < LUC_COUNT_OF(cases); index++) {
        const luc_context_desc desc = {.files = test_map_files(cases[index].files)};
        test_each_allocation_failing(&desc, load_path, cases[index].files);
    }
}

static size_t pick(luc_random *random, size_t count)
{
    return luc_random_next(random) % count;
}

/* Most changes replace a number, which leaves the syntax whole and so reaches further. */
static void mutate(char *text, size_t capacity, luc_random *random)
{
    static const char *const numbers[] = {
        "0",     "1",     "2",        "3",         "-1",         "0.00001",    "255",   "4096",
        "16384", "31999", "16777216", "-16777216", "2147483647", "4026531841", "1e300", "45.5",
    };
    static const char *const words[] = {"'", "<", "/", "{", "]", ",", "<group>", "null", "\xFF"};

    size_t at = pick(random, strlen(text));
    size_t removed = luc_min_size(pick(random, 12), strlen(text + at));
    const char *added = words[pick(random, LUC_COUNT_OF(words))];
    if (pick(random, 8) > 0) {
        at += strcspn(text + at, "0123456789");
        removed = strspn(text + at, "0123456789.");
        added = numbers[pick(random, LUC_COUNT_OF(numbers))];
    }
    char rest[sizeof sample_tmj * 2];
    snprintf(rest, sizeof rest, "%s", text + at + removed);
    snprintf(text + at, capacity - at, "%s%s", added, rest);
}

static void set_grid(char *text, size_t capacity, const char *original, luc_random *random)
{
    static const char *const grids[] = {"orthogonal", "isometric", "staggered", "hexagonal"};
    const char *word = strstr(original, grids[0]);
    if (word)
        snprintf(text, capacity, "%.*s%s%s", (int)(word - original), original,
                 grids[pick(random, LUC_COUNT_OF(grids))], word + strlen(grids[0]));
    else
        snprintf(text, capacity, "%s", original);
}

static bool try_mutation(uint64_t seed)
{
    luc_random random = {seed};
    sample mutant = samples[seed % LUC_COUNT_OF(samples)];
    char texts[SAMPLE_FILE_COUNT - 1][sizeof sample_tmj * 2 + 32];
    for (size_t index = 0; index < LUC_COUNT_OF(texts); index++) {
        set_grid(texts[index], sizeof texts[index], mutant.files[index].bytes, &random);
        mutant.files[index].bytes = texts[index];
    }
    for (size_t count = 1 + pick(&random, 4); count > 0; count--)
        mutate(texts[pick(&random, 2) * pick(&random, LUC_COUNT_OF(texts))], sizeof texts[0],
               &random);

    test_map loaded = test_map_try(mutant.files);
    const bool survived = loaded.map != NULL;
    if (survived) {
        luc_map_show_layer(loaded.map, 2, true);
        test_map_draw(&loaded, (luc_map_view){.camera = {-16, -16}, .outlines = true});
        test_map_draw(&loaded, (luc_map_view){{INT32_MIN, INT32_MAX}, UINT32_MAX});
    } else if (strncmp(loaded.error.message, "maps/m.tm", 9) != 0 &&
               strncmp(loaded.error.message, "art/", 4) != 0) {
        fail_msg("case %u names no file: %s", (unsigned)seed, loaded.error.message);
    }
    test_map_free(&loaded);
    return survived;
}

TEST(a_mutated_map_draws_or_names_its_file)
{
    const char *wanted = getenv("LUCERO_FUZZ_CASES");
    const uint64_t count = wanted ? strtoull(wanted, NULL, 10) : 1500;
    uint64_t survivors = 0;
    for (uint64_t seed = 0; seed < count; seed++)
        survivors += try_mutation(seed);
    assert_in_range(survivors, count / 10, count - count / 10);
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(a_file_that_is_no_map_says_what_it_is),
        cmocka_unit_test(a_wrong_value_is_named_with_its_place),
        cmocka_unit_test(damaged_cells_are_found),
        cmocka_unit_test(missing_files_and_tiles_name_what_needs_them),
        cmocka_unit_test(stated_sizes_are_not_trusted),
        cmocka_unit_test(a_map_has_only_so_much_of_anything),
        cmocka_unit_test(what_is_shared_counts_at_each_use),
        cmocka_unit_test(a_sprite_is_counted_before_it_is_made),
        cmocka_unit_test(files_that_refer_to_themselves_are_refused),
        cmocka_unit_test(each_allocation_may_fail),
        cmocka_unit_test(a_mutated_map_draws_or_names_its_file),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
