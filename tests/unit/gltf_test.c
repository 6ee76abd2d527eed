/* What good glTF files come to. */
#include "support/gltf.h"

#include <math.h>

static void assert_floats(const float *found, const double *wanted, size_t count)
{
    assert_non_null(found);
    for (size_t index = 0; index < count; index++) {
        if (!(fabs((double)found[index] - wanted[index]) < 1e-4))
            fail_msg("number %zu is %g, not %g", index, (double)found[index], wanted[index]);
    }
}

static void assert_corners(const luc_source_part *part, const double *wanted, size_t count)
{
    assert_int_equal(part->index_count, count);
    for (size_t index = 0; index < count; index++)
        assert_int_equal(part->indices[index], (uint32_t)wanted[index]);
}

static void assert_is_the_triangle(const luc_model_source *source)
{
    assert_non_null(source);
    assert_int_equal(source->part_count, 1);
    assert_int_equal(source->parts->vertex_count, 3);
    assert_floats(source->parts->positions, NUMBERS(0, 0, 0, 1, 0, 0, 0, 2, 0));
}

TEST(a_buffer_is_in_the_glb_in_a_uri_or_beside_the_model)
{
    static const char *const uris[][2] = {
        {"'data:application/"
         "gltf-buffer;base64,AAAAAAAAAAAAAAAAAAAAgD8AAAAAAAAAAAAAAAAAAABAAAAAAA=='"},
        {"'DATA:,x%00%00%00%00%00%00%00%00%00%00%00%00%00%00%80?%00%00%00%00%00%00%00%00%00%00%00%"
         "00"
         "%00%00%00@%00%00%00%00'"},
        {"'a%20b%C3%b1+.bin'", "art/a bñ+.bin"},
        {"' a\\r\\nb.bin \\t'", "art/ab.bin"},
        {"'./año 100%.bin'", "art/año 100%.bin"},
        {"'..\\\\other/\\u65e5:.bin'", "other/日:.bin"},
    };
    sample *file = sample_create();
    assert_is_the_triangle(read_sample(file));
    for (size_t index = 0; index < LUC_COUNT_OF(uris); index++) {
        put(file, "buffers/0/uri", uris[index][0]);
        file->files[1] = (test_file){uris[index][1], file->binary, file->binary_bytes};
        assert_is_the_triangle(read_sample(file));
    }
    /* Of two members with one key, the later counts. */
    char text[2048] = "\xEF\xBB\xBF\r\n{\"nodes\": [],";
    const size_t start = strlen(text);
    const size_t end = start + json_dumpb(file->json, text + start, sizeof text - start - 2,
                                          JSON_INDENT(1) | JSON_EMBED);
    text[end] = '}';
    file->files[0] = (test_file){"art/model", text};
    assert_is_the_triangle(try_reading(file));
    assert_true(luc_gltf_recognize(&(luc_file){(const uint8_t *)text, strlen(text)}));
    sample_destroy(file);
}

TEST(what_is_not_used_is_not_opened)
{
    sample *file = sample_create();
    add_texture(file);
    put(file, "buffers/1", "{'uri':'absent.bin', 'byteLength':4}");
    put(file, "images/1/uri", "'absent.png'");
    put(file, "materials/0/normalTexture/index", "1");
    put(file, "extensionsUsed", "['VENDOR_anything']");
    assert_is_the_triangle(read_sample(file));
    assert_string_equal(file->warnings, "");
    sample_destroy(file);
}

TEST(every_component_type_is_read_plain_and_normalised)
{
    static const struct {
        int code;
        double stored[3], wanted[3];
    } cases[] = {
        {BYTE, {-128, -1, 127}, {-128, -1, 127}},
        {-BYTE, {-128, -64, 127}, {-1, -64 / 127.0, 1}},
        {UNSIGNED_BYTE, {0, 128, 255}, {0, 128, 255}},
        {-UNSIGNED_BYTE, {0, 51, 255}, {0, 0.2, 1}},
        {SHORT, {-32768, 258, 32767}, {-32768, 258, 32767}},
        {-SHORT, {-32768, -16384, 32767}, {-1, -0.5, 1}},
        {UNSIGNED_SHORT, {1, 258, 65535}, {1, 258, 65535}},
        {-UNSIGNED_SHORT, {0, 13107, 65535}, {0, 0.2, 1}},
        {UNSIGNED_INT, {1, 66051, 0x80000000}, {1, 66051, 0x80000000}},
    };
    sample *file = sample_create();
    put(file, "extensionsRequired", "['KHR_mesh_quantization']");
    for (size_t index = 0; index < LUC_COUNT_OF(cases); index++) {
        double numbers[9] = {0};
        memcpy(numbers + 6, cases[index].stored, sizeof cases->stored);
        put_numbers(file, ATTRIBUTE "POSITION", cases[index].code, "VEC3", numbers, 9);
        assert_floats(read_sample(file)->parts->positions + 6, cases[index].wanted, 3);
    }
    sample_destroy(file);
}

TEST(a_stride_needs_no_room_after_the_last_element)
{
    sample *file = sample_create();
    add_view(file, SHORT, NUMBERS(9, 0, 0, 0, 9, 1, 0, 0, 9, 0, 2, 0));
    put(file, "bufferViews/1/byteStride", "8");
    put(file, "accessors/0",
        "{'bufferView':1, 'byteOffset':2, 'componentType':5122, 'count':3.0, 'type':'VEC3'}");
    assert_is_the_triangle(read_sample(file));
    sample_destroy(file);
}

TEST(sparse_values_replace_those_of_a_view_or_zeros)
{
    sample *file = sample_create();
    add_view(file, UNSIGNED_SHORT, NUMBERS(7, 0, 2));
    add_view(file, FLOAT, NUMBERS(3, 4, 5, 6, 7, 8));
    put(file, "accessors/0/sparse",
        "{'count':2, 'indices':{'bufferView':1, 'byteOffset':2, 'componentType':5123},"
        "'values':{'bufferView':2}}");
    assert_floats(read_sample(file)->parts->positions, NUMBERS(3, 4, 5, 1, 0, 0, 6, 7, 8));
    put(file, "accessors/0/bufferView", "null");
    assert_floats(read_sample(file)->parts->positions, NUMBERS(3, 4, 5, 0, 0, 0, 6, 7, 8));
    put(file, "accessors/0/sparse", "null");
    assert_floats(read_sample(file)->parts->positions, NUMBERS(0, 0, 0, 0, 0, 0, 0, 0, 0));
    sample_destroy(file);
}

TEST(strips_and_fans_keep_their_winding)
{
    sample *file = sample_create();
    put(file, "accessors/0", "{'componentType':5126, 'count':5, 'type':'VEC3'}");
    assert_corners(read_sample(file)->parts, NUMBERS(0, 1, 2));
    put(file, PRIMITIVE "mode", "5");
    assert_corners(read_sample(file)->parts, NUMBERS(0, 1, 2, 1, 3, 2, 2, 3, 4));
    put(file, PRIMITIVE "mode", "6");
    assert_corners(read_sample(file)->parts, NUMBERS(1, 2, 0, 2, 3, 0, 3, 4, 0));
    for (int code = UNSIGNED_BYTE; code <= UNSIGNED_INT; code += 2) {
        put_numbers(file, PRIMITIVE "indices", code, "SCALAR", NUMBERS(4, 2, 1, 3));
        put(file, PRIMITIVE "mode", "5");
        assert_corners(read_sample(file)->parts, NUMBERS(4, 2, 1, 2, 3, 1));
        put(file, PRIMITIVE "mode", "4");
        assert_corners(read_sample(file)->parts, NUMBERS(4, 2, 1));
    }
    put(file, "meshes/0/primitives/1", "{'mode':0}");
    put(file, "meshes/0/primitives/2", "{'mode':3}");
    assert_int_equal(read_sample(file)->part_count, 1);
    assert_string_equal(file->warnings,
                        "art/model: meshes[0].primitives[1]: points and lines are left out\n");
    sample_destroy(file);
}

static void assert_shows(sample *file, const char *wanted)
{
    const luc_model_source *source = read_sample(file);
    char names[8] = "";
    for (size_t index = 0; index < source->part_count; index++) {
        assert_ptr_equal(source->parts[index].positions, source->parts[0].positions);
        const int32_t bone = source->parts[index].bone;
        names[index] = *(bone < 0 ? "-" : source->bones[bone].name);
    }
    assert_string_equal(names, wanted);
}

TEST(a_scene_chooses_nodes_which_come_in_any_order)
{
    sample *file = sample_create();
    put(file, "nodes",
        "[{'name':'c', 'mesh':0}, {'name':'d', 'mesh':0}, {'name':'a', 'children':[3]},"
        "{'name':'b', 'mesh':0, 'children':[0]}]");
    put(file, "scenes", "[{'nodes':[2]}, {'nodes':[1]}, {}]");
    assert_shows(file, "cb");
    const luc_source_bone *bones = read_sample(file)->bones;
    for (int32_t index = 0; index < 4; index++) {
        assert_int_equal(*bones[index].name, 'a' + index);
        assert_int_equal(bones[index].parent, index < 3 ? index - 1 : -1);
    }
    put(file, "scene", "1");
    assert_shows(file, "d");
    put(file, "scene", "2");
    assert_shows(file, "");
    put(file, "scenes", "null");
    assert_shows(file, "cdb");
    put(file, "nodes", "null");
    assert_shows(file, "-");
    sample_destroy(file);
}

static void compose(double matrix[16], const luc_source_bone *bone)
{
    const double x = (double)bone->rotation[0], y = (double)bone->rotation[1];
    const double z = (double)bone->rotation[2], w = (double)bone->rotation[3];
    const double axes[3][3] = {
        {w * w + x * x - y * y - z * z, 2 * (x * y + z * w), 2 * (x * z - y * w)},
        {2 * (x * y - z * w), w * w - x * x + y * y - z * z, 2 * (y * z + x * w)},
        {2 * (x * z + y * w), 2 * (y * z - x * w), w * w - x * x - y * y + z * z}};
    for (size_t column = 0; column < 3; column++) {
        for (size_t row = 0; row < 3; row++)
            matrix[4 * column + row] =
                axes[column][row] * (double)bone->scale[column] / (x * x + y * y + z * z + w * w);
        matrix[12 + column] = (double)bone->position[column];
    }
}

TEST(a_matrix_may_turn_any_way_mirror_and_flatten)
{
    sample *file = sample_create();
    luc_random random = {8};
    for (int round = 0; round < 400; round++) {
        luc_source_bone bone = {.position = {1, 2, 3}};
        for (size_t index = 0; index < 4; index++) {
            bone.rotation[index] = (float)luc_random_range(&random, -2, 2);
            bone.scale[index % 3] = (float)luc_random_range(&random, -2, 2);
        }
        if (bone.rotation[round % 4] == 0)
            bone.rotation[round % 4] = 1;
        double wanted[16] = {[15] = 1}, found[16] = {[15] = 1};
        compose(wanted, &bone);
        json_t *matrix = json_array();
        for (size_t index = 0; index < 16; index++)
            json_array_append_new(matrix, json_real(wanted[index]));
        put_json(file, "nodes/0/matrix", matrix);
        compose(found, read_sample(file)->bones);
        for (size_t index = 0; index < 16; index++)
            assert_true(fabs(found[index] - wanted[index]) < 1e-5);
        assert_string_equal(file->warnings, "");
    }
    put(file, "nodes/0/matrix", "[1,0,0,0, 1,1,0,0, 0,0,1,0, 0,0,0,1]");
    read_sample(file);
    assert_contains(file->warnings, "nodes[0]: a matrix's shear");
    sample_destroy(file);
}

TEST(linear_colours_become_srgb)
{
    sample *file = sample_create();
    double levels[3 * 256];
    for (size_t index = 0; index < LUC_COUNT_OF(levels); index++)
        levels[index] = floor(pow((double)index / 767, 2) * 65535);
    put(file, "accessors/0", "{'componentType':5126, 'count':256, 'type':'VEC3'}");
    put_numbers(file, ATTRIBUTE "COLOR_0", -UNSIGNED_SHORT, "VEC3", levels, LUC_COUNT_OF(levels));
    const luc_color *colors = read_sample(file)->parts->colors;
    for (size_t index = 0; index < LUC_COUNT_OF(levels); index++) {
        const double linear = levels[index] / 65535;
        const double encoded =
            linear <= 0.0031308 ? 12.92 * linear : 1.055 * pow(linear, 1 / 2.4) - 0.055;
        assert_int_equal((uint8_t)(colors[index / 3] >> (16 - index % 3 * 8)),
                         lround(255 * encoded));
    }
    put(file, "accessors/0/count", "3");
    put_numbers(file, ATTRIBUTE "COLOR_0", FLOAT, "VEC4",
                NUMBERS(0, 0, 0, 0, 0, 0, 0, 0, -1, 0.5, 7, 0));
    assert_int_equal(read_sample(file)->parts->colors[2], LUC_RGB(0, 188, 255));
    sample_destroy(file);
}

#define BASE(members) "'pbrMetallicRoughness':{" members "}"
#define FACTOR(numbers) "'baseColorFactor':[" numbers "]"
#define PICTURE(index) "'baseColorTexture':{'index':" #index "}"
#define GLOWS "'emissiveFactor':[1,1,1], 'emissiveTexture':{'index':0}"

TEST(a_material_becomes_a_colour_a_texture_and_a_way_of_shading)
{
    enum {
        NO_TEXTURE = -1,
        OPAQUE = -2,
        UNSEEN = -3
    };
    static const struct {
        const char *json;
        luc_color color;
        int cut;
        uint8_t transparency;
        bool is_unlit, double_sided;
    } cases[] = {
        {"{}", LUC_WHITE, NO_TEXTURE},
        {"{'doubleSided':true," BASE(FACTOR("0,0,0,0")) "}", LUC_BLACK, NO_TEXTURE,
         .double_sided = true},
        {"{" BASE(FACTOR("0.5,1,0,1") "," PICTURE(1)) "}", LUC_RGB(188, 255, 0), OPAQUE},
        {"{'alphaMode':'MASK'," BASE(PICTURE(0)) "}", LUC_WHITE, 128},
        {"{'alphaMode':'MASK', 'alphaCutoff':0.25," BASE(FACTOR("1,1,1,0.25") "," PICTURE(0)) "}",
         LUC_WHITE, 255},
        {"{'alphaMode':'MASK', 'alphaCutoff':0," BASE(PICTURE(0)) "}", LUC_WHITE, OPAQUE},
        {"{'alphaMode':'MASK'," BASE(FACTOR("1,1,1,0.4")) "}", .cut = UNSEEN},
        {"{'alphaMode':'BLEND'," BASE(FACTOR("1,1,1,0")) "}", .cut = UNSEEN},
        {"{'alphaMode':'BLEND'," BASE(FACTOR("1,1,1,0.2")) "}", LUC_WHITE, NO_TEXTURE, 204},
        {"{'alphaMode':'BLEND'," BASE(PICTURE(0)) "}", LUC_WHITE, 0},
        {"{'alphaMode':'BLEND'," BASE(PICTURE(1)) "}", LUC_WHITE, 51, 155},
        {"{'extensions':{'KHR_materials_unlit':{}}}", LUC_WHITE, NO_TEXTURE, .is_unlit = true},
        {"{'extensions':{'KHR_materials_pbrSpecularGlossiness':{'diffuseFactor':[1,0,0,1],"
         "'diffuseTexture':{'index':0}}}," BASE(FACTOR("0,1,0,1")) "}",
         LUC_RGB(255, 0, 0), OPAQUE},
        {"{'emissiveFactor':[0.5,0.25,0], 'extensions':{'KHR_materials_emissive_strength':"
         "{'emissiveStrength':9}}," BASE(FACTOR("0,0,0,1")) "}",
         LUC_RGB(255, 188, 0), NO_TEXTURE, .is_unlit = true},
        {"{'emissiveFactor':[0.5,0,0]," BASE(FACTOR("0,0,1,1")) "}", LUC_RGB(188, 0, 255),
         NO_TEXTURE},
        {"{" GLOWS "," BASE(FACTOR("0,0,0,1")) "}", LUC_WHITE, OPAQUE, .is_unlit = true},
        {"{" GLOWS "," BASE(PICTURE(0)) "}", LUC_WHITE, OPAQUE, .is_unlit = true},
        {"{" GLOWS "," BASE(PICTURE(1)) "}", LUC_WHITE, OPAQUE},
    };
    sample *file = sample_create();
    add_texture(file);
    for (size_t index = 0; index < LUC_COUNT_OF(cases); index++) {
        put(file, "materials/0", cases[index].json);
        const luc_model_source *source = read_sample(file);
        assert_int_equal(source->part_count, cases[index].cut != UNSEEN);
        if (source->part_count == 0)
            continue;
        const luc_material *material = &source->parts->material;
        const luc_source_texture *texture = source->parts->texture;
        const int cut = !texture                      ? NO_TEXTURE
                        : texture->desc.ignores_alpha ? OPAQUE
                                                      : texture->desc.alpha_cut;
        if (material->color != cases[index].color || cut != cases[index].cut ||
            material->transparency != cases[index].transparency ||
            (material->shading == LUC_SHADING_UNLIT) != cases[index].is_unlit ||
            material->double_sided != cases[index].double_sided)
            fail_msg("%s: colour %08X, cut %d", cases[index].json, material->color, cut);
    }
    sample_destroy(file);
}

#define INFO "materials/0/pbrMetallicRoughness/baseColorTexture/"

TEST(a_texture_has_wraps_a_set_of_points_and_a_transform)
{
    sample *file = sample_create();
    add_texture(file);
    put(file, "samplers", "[{'wrapS':33071, 'wrapT':33648}]");
    put(file, "textures/0/sampler", "0");
    const luc_source_texture *texture = read_sample(file)->parts->texture;
    assert_int_equal(texture->desc.wrap_u, LUC_WRAP_CLAMP);
    assert_int_equal(texture->desc.wrap_v, LUC_WRAP_MIRROR);
    assert_memory_equal(texture->image.rgba, "\xFF\0\0\xFF\0\0\0", 8);

    put(file, INFO "texCoord", "1");
    assert_null(read_sample(file)->parts->texture);
    assert_contains(file->warnings, "no UV map");
    put_numbers(file, ATTRIBUTE "TEXCOORD_1", SHORT, "VEC2", NUMBERS(1, 2, 3, 4, 5, 6));
    assert_floats(read_sample(file)->parts->texture_points, NUMBERS(1, 2, 3, 4, 5, 6));
    put(file, INFO "extensions/KHR_texture_transform",
        "{'texCoord':0, 'offset':[0,1], 'rotation':1.5707963, 'scale':[0.5,2]}");
    assert_floats(read_sample(file)->parts->texture_points, NUMBERS(0, 1, 0, 0.5, 2, 1));
    put(file, "textures/0/source", "null");
    assert_null(read_sample(file)->parts->texture);
    assert_contains(file->warnings, "textures[0]: a texture with no PNG or JPEG");
    sample_destroy(file);
}

TEST(morph_targets_take_the_nodes_weights_or_else_the_meshs)
{
    sample *file = sample_create();
    put_numbers(file, PRIMITIVE "targets/0/POSITION", BYTE, "VEC3",
                NUMBERS(4, 0, 0, 0, 0, 0, 0, 0, 0));
    put_numbers(file, PRIMITIVE "targets/1/POSITION", BYTE, "VEC3",
                NUMBERS(2, 2, 0, 0, 0, 0, 0, 0, 0));
    assert_is_the_triangle(read_sample(file));
    put(file, "meshes/0/weights", "[0.25, 1]");
    put(file, "nodes/1", "{'mesh':0, 'weights':[-1, 0]}");
    put(file, "scenes/0/nodes", "[0, 1]");
    const luc_source_part *parts = read_sample(file)->parts;
    assert_floats(parts[0].positions, NUMBERS(3, 2, 0, 1));
    assert_floats(parts[1].positions, NUMBERS(-4, 0, 0, 1));
    sample_destroy(file);
}

TEST(a_vertex_keeps_its_four_strongest_joints)
{
    sample *file = sample_create();
    add_skin(file);
    put(file, "meshes/0/primitives/1",
        "{'attributes':{'POSITION':0, 'JOINTS_0':1, 'WEIGHTS_0':2}}");
    const luc_model_source *source = read_sample(file);
    assert_memory_equal(source->skins->bones, ((const int32_t[]){2, 1}), 2 * sizeof(int32_t));
    assert_null(source->skins->inverse_binds);
    assert_ptr_equal(source->parts[0].skin, source->skins);
    assert_ptr_equal(source->parts[0].weights, source->parts[1].weights);
    assert_floats(source->parts->weights + 8, NUMBERS(0.2, 0.8, 0, 0));

    put(file, "skins/0/joints", "[1,2,1,2,1,2]");
    put_numbers(file, ATTRIBUTE "JOINTS_1", UNSIGNED_SHORT, "VEC4",
                NUMBERS(0, 0, 0, 0, 0, 0, 0, 0, 2, 3, 4, 5));
    put_numbers(file, ATTRIBUTE "WEIGHTS_1", FLOAT, "VEC4",
                NUMBERS(0, 0, 0, 0, 0, 0, 0, 0, 0.1, 0.3, 0.5, 0.4));
    source = read_sample(file);
    float by_joint[6] = {0};
    for (size_t slot = 8; slot < 12; slot++)
        by_joint[source->parts->joints[slot]] += source->parts->weights[slot];
    assert_floats(by_joint, NUMBERS(0, 0.8, 0, 0.3, 0.5, 0.4));
    assert_floats(source->parts[1].weights + 8, NUMBERS(0.2, 0.8, 0, 0));
    put(file, "nodes/0/skin", "null");
    assert_null(read_sample(file)->parts->skin);
    sample_destroy(file);
}

#define SAMPLER "animations/0/samplers/0/"

TEST(channels_become_tracks)
{
    sample *file = sample_create();
    add_animation(file);
    put(file, "nodes/1/children", "[0]");
    put(file, "animations/0/channels/1", "{'sampler':0, 'target':{'node':0, 'path':'weights'}}");
    const luc_source_clip *clip = read_sample(file)->clips;
    assert_string_equal(clip->name, "Move");
    assert_int_equal(clip->track_count, 1);
    assert_int_equal(clip->tracks->bone, 1);
    assert_int_equal(clip->tracks->interpolation, LUC_INTERPOLATE_LINEAR);
    assert_floats(clip->tracks->values, NUMBERS(0, 0, 0, 4, 5, 6));
    assert_contains(file->warnings, "animations[0].channels[1]: the animation of morph targets");

    put(file, "animations/0/channels/0/target/path", "'rotation'");
    put(file, SAMPLER "interpolation", "'STEP'");
    put_numbers(file, SAMPLER "input", FLOAT, "SCALAR", NUMBERS(1, 1, 1));
    put_numbers(file, SAMPLER "output", -BYTE, "VEC4",
                NUMBERS(0, 0, 0, 127, 0, -127, 0, 0, 0, 0, 0, 127));
    const luc_source_track *track = read_sample(file)->clips->tracks;
    assert_int_equal(track->target, LUC_TRACK_ROTATION);
    assert_int_equal(track->interpolation, LUC_INTERPOLATE_STEP);
    assert_floats(track->times_s, NUMBERS(1, 1, 1));
    assert_floats(track->values, NUMBERS(0, 0, 0, 1, 0, -1, 0, 0));

    put(file, SAMPLER "interpolation", "'CUBICSPLINE'");
    put_numbers(file, SAMPLER "input", FLOAT, "SCALAR", NUMBERS(0));
    track = read_sample(file)->clips->tracks;
    assert_int_equal(track->interpolation, LUC_INTERPOLATE_CUBIC);
    assert_int_equal(track->key_count, 1);
    sample_destroy(file);
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(a_buffer_is_in_the_glb_in_a_uri_or_beside_the_model),
        cmocka_unit_test(what_is_not_used_is_not_opened),
        cmocka_unit_test(every_component_type_is_read_plain_and_normalised),
        cmocka_unit_test(a_stride_needs_no_room_after_the_last_element),
        cmocka_unit_test(sparse_values_replace_those_of_a_view_or_zeros),
        cmocka_unit_test(strips_and_fans_keep_their_winding),
        cmocka_unit_test(a_scene_chooses_nodes_which_come_in_any_order),
        cmocka_unit_test(a_matrix_may_turn_any_way_mirror_and_flatten),
        cmocka_unit_test(linear_colours_become_srgb),
        cmocka_unit_test(a_material_becomes_a_colour_a_texture_and_a_way_of_shading),
        cmocka_unit_test(a_texture_has_wraps_a_set_of_points_and_a_transform),
        cmocka_unit_test(morph_targets_take_the_nodes_weights_or_else_the_meshs),
        cmocka_unit_test(a_vertex_keeps_its_four_strongest_joints),
        cmocka_unit_test(channels_become_tracks),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
