/* What a game finds in a map that it has loaded. */
#include <stdio.h>
#include <string.h>

#include "base/numbers.h"
#include "config.h"
#include "formats/tiled.h"
#include "support/sample_map.h"

static void for_each_sample(void (*check)(const luc_map *map))
{
    for (size_t index = 0; index < LUC_COUNT_OF(samples); index++) {
        test_map loaded = test_map_load_files(samples[index].files);
        check(loaded.map);
        test_map_free(&loaded);
    }
}

static int32_t tile_id_at(const luc_map *map, int32_t layer, int32_t x, int32_t y)
{
    const luc_map_tile *tile = luc_map_get_cell(map, layer, (luc_point){x, y}).tile;
    return tile ? tile->id : -1;
}

static void check_properties(const luc_map *map)
{
    const luc_property *list = luc_map_get_info(map)->properties;
    assert_string_equal(luc_property_text(list, "title", ""), "Año & más");
    assert_string_equal(luc_property_text(list, "story", ""), "one\ntwo");
    assert_string_equal(luc_property_text(list, "music", ""), "sound/a.opus");
    assert_true(luc_property_number(list, "lives", 0) == -3);
    assert_true(luc_property_number(list, "gravity", 0) == (double)9.81);
    assert_true(luc_property_number(list, "dark", 0) == 1);
    assert_true(luc_property_number(list, "boss", 0) == 2);
    assert_true(luc_property_number(list, "stats.aim.x", 0) == 0.5);
    assert_int_equal(luc_property_find(list, "fog")->color, 0x80112233);
    assert_int_equal(luc_property_find(list, "lives")->type, LUC_PROPERTY_INT);
    assert_string_equal(luc_property_find(list, "stats")->class_name, "Stats");

    const luc_property *loot = luc_property_find(list, "loot")->members;
    assert_true(loot->number == 7);
    assert_string_equal(loot->next->text, "key");
    assert_null(loot->next->next);

    assert_null(luc_property_find(list, "stats.none"));
    assert_true(luc_property_number(list, "title", 4) == 4);
    assert_string_equal(luc_property_text(list, "lives", "none"), "none");
    assert_string_equal(luc_property_text(NULL, "title", "none"), "none");
}

TEST(properties_have_their_types)
{
    for_each_sample(check_properties);
}

static void check_layers(const luc_map *map)
{
    const luc_map_info *info = luc_map_get_info(map);
    assert_int_equal(info->layer_count, 5);
    assert_int_equal(info->background, 0xFF102030);
    assert_string_equal(info->class_name, "level");
    assert_int_equal(luc_map_find_layer(map, "things"), 4);
    assert_int_equal(luc_map_find_layer(map, "none"), -1);
    assert_null(luc_map_get_layer(map, 5));
    assert_null(luc_map_get_layer(map, -1));
    assert_int_equal(luc_map_get_layer(map, 0)->type, LUC_MAP_LAYER_GROUP);
    assert_int_equal(luc_map_get_layer(map, 2)->type, LUC_MAP_LAYER_IMAGE);
    assert_false(luc_map_get_layer(map, 2)->visible);
    assert_int_equal(luc_map_get_layer(map, 3)->group, -1);

    const luc_map_layer *ground = luc_map_get_layer(map, 1);
    assert_string_equal(ground->class_name, "floor");
    assert_int_equal(ground->group, 0);
    assert_point(ground->offset, 3, -3);
    assert_int_equal(ground->opacity, 64);
    assert_int_equal(ground->tint, 0xFF808000);
    assert_int_equal(ground->parallax_x, LUC_FIXED(0.25));
    assert_int_equal(ground->parallax_y, LUC_FIXED_ONE);
}

TEST(layers_include_what_their_groups_add)
{
    for_each_sample(check_layers);
}

static void check_cells(const luc_map *map)
{
    const luc_map_cell gold = luc_map_get_cell(map, 1, (luc_point){0, 1});
    assert_int_equal(gold.flips, LUC_MAP_FLIP_X);
    assert_int_equal(gold.tile->id, 2);
    assert_string_equal(gold.tile->class_name, "gold");
    assert_true(luc_property_number(gold.tile->properties, "worth", 0) == 1);
    assert_string_equal(luc_property_text(gold.tile->tileset_properties, "biome", ""), "cave");
    assert_point(gold.tile->shapes->pixel, 1, 2);
    assert_int_equal(gold.tile->shapes->size.height, 4);
    assert_string_equal(luc_map_get_cell(map, 1, (luc_point){1, 1}).tile->tileset, "things");

    assert_int_equal(tile_id_at(map, 1, 1, 0), -1);
    assert_int_equal(tile_id_at(map, 1, -1, 0), -1);
    assert_int_equal(tile_id_at(map, 1, 1 << 20, 0), -1);
    assert_int_equal(tile_id_at(map, 4, 0, 0), -1);
    assert_int_equal(tile_id_at(map, -1, 0, 0), -1);
}

TEST(cells_lead_to_their_tiles)
{
    for_each_sample(check_cells);
}

static void check_objects(const luc_map *map)
{
    static const luc_map_shape shapes[] = {LUC_MAP_SHAPE_RECTANGLE, LUC_MAP_SHAPE_TILE,
                                           LUC_MAP_SHAPE_ELLIPSE,   LUC_MAP_SHAPE_POINT,
                                           LUC_MAP_SHAPE_POLYGON,   LUC_MAP_SHAPE_POLYLINE,
                                           LUC_MAP_SHAPE_TEXT,      LUC_MAP_SHAPE_CAPSULE};
    const luc_map_object *object = luc_map_get_layer(map, 4)->objects;
    for (size_t index = 0; index < LUC_COUNT_OF(shapes); index++, object = object->next) {
        assert_ptr_equal(object, luc_map_get_object(map, (int32_t)index + 1));
        assert_int_equal(object->shape, shapes[index]);
    }
    assert_null(object);
    assert_null(luc_map_get_object(map, 9));
    assert_null(luc_map_find_object(map, "window"));

    const luc_map_object *door = luc_map_find_object(map, "door");
    assert_string_equal(door->class_name, "exit");
    assert_point(door->pixel, 14, 12);
    assert_point(door->position, LUC_FIXED(0.5), LUC_FIXED(1.5));
    assert_point(door->extent, LUC_FIXED(2), LUC_FIXED(1));
    assert_int_equal(luc_map_get_object(map, 3)->angle_degrees, LUC_FIXED(-22.5));
    assert_false(luc_map_get_object(map, 4)->visible);
    assert_int_equal(luc_map_get_object(map, 5)->point_count, 3);
    assert_point(luc_map_get_object(map, 5)->points[1], 8, -3);
    assert_string_equal(luc_map_get_object(map, 7)->text, "Hi you");
}

TEST(objects_have_every_shape)
{
    for_each_sample(check_objects);
}

static void check_template(const luc_map *map)
{
    const luc_map_object *coin = luc_map_find_object(map, "coin");
    assert_int_equal(coin->cell.tile->id, 2);
    assert_int_equal(coin->cell.flips, LUC_MAP_FLIP_Y);
    assert_int_equal(coin->size.width, 16);
    assert_int_equal(coin->size.height, 12);
    assert_int_equal(coin->angle_degrees, LUC_FIXED(90));
    assert_string_equal(coin->class_name, "gold");

    const luc_property *property = coin->properties;
    assert_true(property->number == 5);
    assert_string_equal(property->next->text, "art/ding.wav");
    assert_string_equal(property->next->next->name, "shiny");
    assert_null(property->next->next->next);
}

TEST(an_object_overrides_its_template_and_its_tile)
{
    for_each_sample(check_template);
}

TEST(both_syntaxes_draw_the_same)
{
    test_map xml = test_map_load_files(samples[0].files);
    test_map json = test_map_load_files(samples[1].files);
    const luc_map_view view = {.camera = {-8, -8}, .time_ms = 60, .outlines = true};
    luc_map_show_layer(xml.map, 2, true);
    luc_map_show_layer(json.map, 2, true);
    test_map_draw(&xml, view);
    test_map_draw(&json, view);
    assert_drawn(xml, 9, 10, RAMP(0, 0));
    assert_memory_equal(luc_canvas_bitmap(xml.canvas).pixels, luc_canvas_bitmap(json.canvas).pixels,
                        sizeof(luc_pixel[64][64]));
    test_map_free(&xml);
    test_map_free(&json);
}

#define ENCODED(data) SMALL_MAP("", RAMP_TILESET("", "") "<layer>" data "</layer>")
#define PACKED(method, text) \
    ENCODED("<data encoding='base64' compression='" method "'>\n " text "\n</data>")

static void check_four_cells(const char *text)
{
    test_map loaded = test_map_load(text);
    assert_int_equal(tile_id_at(loaded.map, 0, 0, 0), 0);
    assert_int_equal(tile_id_at(loaded.map, 0, 1, 0), -1);
    assert_int_equal(tile_id_at(loaded.map, 0, 0, 1), 2);
    assert_int_equal(tile_id_at(loaded.map, 0, 1, 1), 15);
    assert_int_equal(luc_map_get_cell(loaded.map, 0, (luc_point){0, 1}).flips, LUC_MAP_FLIP_X);
    test_map_free(&loaded);
}

TEST(every_encoding_gives_the_same_cells)
{
    check_four_cells(ENCODED("<data><tile gid='1'/><tile/><tile gid='2147483651'/>"
                             "<tile gid='16'/></data>"));
    check_four_cells(ENCODED("<data encoding='csv'>1,0,2147483651,16</data>"));
    check_four_cells(PACKED("", "AQAAAAAAAAAD\n AACAEAAAAA=="));
    check_four_cells(PACKED("zlib", "eJxjZIAAZgaGBgEgDQAC+ACV"));
    check_four_cells(PACKED("gzip", "H4sIAAAAAAACA2NkgABmBoYGASANACo6oy0QAAAA"));

    const char *zstd = PACKED("zstd", "KLUv/SAQgQAAAQAAAAAAAAADAACAEAAAAA==");
#if LUC_HAVE_ZSTD
    check_four_cells(zstd);
#else
    test_map refused = test_map_try((const test_file[]){{"m.tmx", zstd}, {NULL}});
    assert_null(refused.map);
    assert_contains(refused.error.message, "libzstd-dev");
    test_map_free(&refused);
#endif
}

TEST(files_saved_by_other_editors_read_the_same)
{
#define PLAIN ENCODED("<data encoding='csv'>\r\n 1, 0,\r\n\r\n2147483651 ,16,\r\n</data>")
    check_four_cells("\xEF\xBB\xBF\r\n<?xml version='1.0'?>" PLAIN);
    check_four_cells("\xEF\xBB\xBF<?xml version='1.0'?>\r\n" PLAIN "\r\n\r\n");
    check_four_cells("\n\n<?xml version='1.0'?><!DOCTYPE map SYSTEM 'map.dtd'><!-- a -->" PLAIN);
    check_four_cells("<?xml version='1.0' encoding='ISO-8859-1'?><!-- \xF1 -->" PLAIN);
    check_four_cells("{'width': 2.0, 'height': 2, 'tilewidth': 8, 'tileheight': 8, 'tilesets': ["
                     "{'firstgid': 1.0, 'tilewidth': 8, 'tileheight': 8, 'image': 'ramp.png'}], "
                     "'layers': [{'type': 'tilelayer', 'data': [1.0, 0.0, 2147483651.0, 1.6e1]}]}");

    uint8_t wide[2 * sizeof PLAIN] = {0xFF, 0xFE};
    for (size_t at = 0; at < strlen(PLAIN); at++)
        wide[2 + 2 * at] = (uint8_t)PLAIN[at];
    test_map loaded =
        test_map_load_files((const test_file[]){{"m.tmx", wide, sizeof wide}, {NULL}});
    assert_int_equal(tile_id_at(loaded.map, 0, 1, 1), 15);
    test_map_free(&loaded);
}

TEST(json_from_before_tiled_1_2_reads)
{
    test_map loaded = test_map_load(
        "{'width':1, 'height':1, 'tilewidth':8, 'tileheight':8, 'properties':{'a':'b', "
        "'c':'#102030'},"
        " 'propertytypes':{'a':'string', 'c':'color'},"
        " 'layers':[{'type':'tilelayer', 'data':[4]}],"
        " 'tilesets':[{'firstgid':1, 'tilewidth':8, 'tileheight':8, 'image':'ramp.png',"
        "  'tileproperties':{'3':{'solid':true, 'step':'a/../b.wav'}},"
        "  'tilepropertytypes':{'3':{'step':'file'}}, 'tiles':{'3':{'type':'wall'}}}]}");
    const luc_map_tile *tile = luc_map_get_cell(loaded.map, 0, (luc_point){0, 0}).tile;
    assert_string_equal(tile->class_name, "wall");
    assert_true(luc_property_number(tile->properties, "solid", 0) == 1);
    assert_string_equal(luc_property_text(luc_map_get_info(loaded.map)->properties, "a", ""), "b");
    assert_int_equal(luc_property_find(luc_map_get_info(loaded.map)->properties, "c")->color,
                     LUC_RGB(16, 32, 48));
    assert_string_equal(luc_property_text(tile->properties, "step", ""), "b.wav");
    test_map_free(&loaded);
}

TEST(a_value_of_any_type_may_be_its_elements_contents)
{
    test_map loaded =
        test_map_load(SMALL_MAP("", "<property name='n' type='int'>7</property>"
                                    "<property name='b' type='bool'>true</property>"));
    const luc_property *properties = luc_map_get_info(loaded.map)->properties;
    assert_true(luc_property_number(properties, "n", 0) == 7);
    assert_true(luc_property_number(properties, "b", 0) == 1);
    test_map_free(&loaded);
}

static void keep_message(void *user, luc_log_level level, const char *message)
{
    luc_error_set(user, LUC_ERR_CORRUPT, "%s", level == LUC_LOG_WARNING ? message : "");
}

TEST(a_sheet_that_has_been_widened_gets_a_warning)
{
#define STATED(width)                                                                            \
    SMALL_MAP("", "<tileset firstgid='1' tilewidth='8' tileheight='8'><image source='ramp.png' " \
                  "width='" width "'/></tileset>" CSV_LAYER("", "1,2,3,4"))
    const test_file files[] = {{"same", STATED("32")}, {"wider", STATED("24")}, {NULL}};
    luc_error warning = {0};
    luc_context *ctx = luc_context_create(
        &(luc_context_desc){.logger = {keep_message, &warning}, .files = test_map_files(files)},
        NULL);
    luc_map_destroy(luc_map_load(ctx, "same", NULL, NULL));
    assert_string_equal(warning.message, "");
    luc_map_destroy(luc_map_load(ctx, "wider", NULL, NULL));
    assert_contains(warning.message,
                    "wider:1: the tileset was made for a picture 24 pixels wide, not 32");
    luc_context_destroy(ctx);
}

TEST(an_infinite_map_spans_its_chunks)
{
    static const char *const texts[] = {
        SMALL_MAP("infinite='1'",
                  RAMP_TILESET("", "") "<layer><data encoding='csv'>"
                                       "<chunk x='-31001' y='-17' width='2' height='2'>1,2,3,4"
                                       "</chunk><chunk x='31000' y='31000' width='1' height='1'>5"
                                       "</chunk></data></layer><layer><data/></layer>"),
        "{'infinite':true, 'width':2, 'height':2, 'tilewidth':8, 'tileheight':8,"
        " 'tilesets':[{'firstgid':1, 'tilewidth':8, 'tileheight':8, 'image':'ramp.png'}],"
        " 'layers':[{'type':'tilelayer', 'width':62002, 'height':31018, 'chunks':["
        "  {'x':-31001, 'y':-17, 'width':2, 'height':2, 'data':[1,2,3,4]},"
        "  {'x':31000, 'y':31000, 'width':1, 'height':1, 'data':[5]}]},"
        "  {'type':'tilelayer', 'chunks':[]}]}",
    };
    for (size_t index = 0; index < LUC_COUNT_OF(texts); index++) {
        test_map loaded = test_map_load(texts[index]);
        const luc_map_info *info = luc_map_get_info(loaded.map);
        assert_memory_equal(&info->cells, (&(luc_rect){-31008, -32, 62016, 31040}),
                            sizeof(luc_rect));
        assert_point(info->bounds, -31008 * 8, -32 * 8);
        assert_int_equal(tile_id_at(loaded.map, 0, -31000, -16), 3);
        assert_int_equal(tile_id_at(loaded.map, 0, 0, 0), -1);
        test_map_draw(&loaded, (luc_map_view){.camera = {31000 * 8 - 1, 31000 * 8}});
        assert_drawn(loaded, 1, 0, RAMP(0, 8));
        test_map_free(&loaded);
    }
}

TEST(pictures_that_are_not_in_use_are_not_opened)
{
    test_map loaded = test_map_load(SMALL_MAP(
        "", RAMP_TILESET("", "") "<tileset firstgid='99' tilewidth='8' tileheight='8'>"
                                 "<image source='lost.png'/></tileset>" CSV_LAYER("", "1,1,1,1")));
    assert_int_equal(tile_id_at(loaded.map, 0, 1, 1), 0);
    test_map_free(&loaded);
}

static bool recognizes(const char *text)
{
    return luc_tiled_recognize(&(luc_file){(const uint8_t *)text, strlen(text), NULL});
}

TEST(maps_are_known_by_their_contents)
{
    assert_true(recognizes(sample_tmx));
    assert_true(recognizes("\xEF\xBB\xBF\n<map"));
    assert_true(recognizes("{\"tilewidth\": 8"));
    assert_false(recognizes("RIFF"));
    assert_false(recognizes(""));
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(properties_have_their_types),
        cmocka_unit_test(layers_include_what_their_groups_add),
        cmocka_unit_test(cells_lead_to_their_tiles),
        cmocka_unit_test(objects_have_every_shape),
        cmocka_unit_test(an_object_overrides_its_template_and_its_tile),
        cmocka_unit_test(both_syntaxes_draw_the_same),
        cmocka_unit_test(every_encoding_gives_the_same_cells),
        cmocka_unit_test(files_saved_by_other_editors_read_the_same),
        cmocka_unit_test(json_from_before_tiled_1_2_reads),
        cmocka_unit_test(a_value_of_any_type_may_be_its_elements_contents),
        cmocka_unit_test(a_sheet_that_has_been_widened_gets_a_warning),
        cmocka_unit_test(an_infinite_map_spans_its_chunks),
        cmocka_unit_test(pictures_that_are_not_in_use_are_not_opened),
        cmocka_unit_test(maps_are_known_by_their_contents),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
