/* Bad glTF files. LUCERO_FUZZ_CASES sets how many mutants of each kind are tried. */
#include <math.h>

#include "support/gltf.h"

/* It has one of nearly everything. */
static sample *create_full_sample(void)
{
    sample *file = sample_create();
    add_texture(file);   /* Accessor and view 1. */
    add_skin(file);      /* 2 and 3. */
    add_animation(file); /* 4 and 5. */
    put_numbers(file, PRIMITIVE "indices", UNSIGNED_BYTE, "SCALAR", NUMBERS(0, 1, 2, 1));
    put_numbers(file, ATTRIBUTE "NORMAL", -BYTE, "VEC3", NUMBERS(0, 0, 127, 0, 0, 127, 0, 0, 127));
    put_numbers(file, "skins/0/inverseBindMatrices", BYTE, "MAT4",
                NUMBERS(1, 0, 0, 0, 0, 1, 0, 0, 0, 0, 1, 0, 0, -1, 0, 1, 1, 0, 0, 0, 0, 1, 0, 0, 0,
                        0, 1, 0, 0, -1, 0, 1));
    add_view(file, FLOAT, NUMBERS(2, 1, (double)NAN, 3, 0, 0, 0, 0, 0));
    put(file, "accessors/7/sparse",
        "{'count':1, 'indices':{'bufferView':6, 'componentType':5121}, 'values':{'bufferView':7}}");
    put(file, ATTRIBUTE "COLOR_0", "3");
    put(file, PRIMITIVE "mode", "5");
    put(file, PRIMITIVE "targets", "[{'POSITION':7, 'NORMAL':7}]");
    put(file, "meshes/0/weights", "[0.5]");
    put(file, "nodes/1/matrix", "[0,1,0,0, 1,0,0,0, 0,0,2,0, 1,2,3,1]");
    put(file, "materials/0/alphaMode", "'BLEND'");
    put(file, "materials/0/emissiveFactor", "[0.5, 0, 0]");
    put(file, "materials/0/pbrMetallicRoughness/baseColorTexture/extensions/KHR_texture_transform",
        "{'rotation':1, 'scale':[2, 2]}");
    read_sample(file);
    return file;
}

static void assert_refused(sample *file, luc_error_code code, const char *cause)
{
    assert_null(luc_model_load(file->ctx, "art/model", NULL, NULL));
    if (try_reading(file))
        fail_msg("it was read, in spite of: %s", cause);
    assert_contains(file->err.message, cause);
    assert_memory_equal(file->err.message, "art/model:", 10);
    assert_int_equal(file->err.code, code);
}

typedef struct fault {
    const char *path, *json, *cause;
} fault;

static void try_faults(const fault *faults, size_t count, luc_error_code code)
{
    for (size_t index = 0; index < count; index++) {
        sample *file = create_full_sample();
        put(file, faults[index].path, faults[index].json);
        save_glb(file);
        assert_refused(file, code, faults[index].cause);
        assert_string_not_equal(file->err.remedy, "");
        sample_destroy(file);
    }
}

TEST(damage_is_named_with_its_place)
{
    static const fault faults[] = {
        {"asset", "null", "no \"asset\""},
        {"accessors/0/count", "4",
         "model: meshes[0].primitives[0].attributes: accessors[0]: its 4 elements end at byte 48, "
         "but bufferViews[0] has 36"},
        {"accessors/0/byteOffset", "1", "end at byte 37"},
        {"accessors/0/byteOffset", "2147483647", "end at byte 2147483683"},
        {"accessors/0/byteOffset", "4294967296", "\"byteOffset\" is 4294967296"},
        {"accessors/0/count", "-1", "\"count\" is -1"},
        {"accessors/0/count", "null", "accessors[0]: \"count\" is missing"},
        {"accessors/0/type", "'VEC2'", "its type is VEC2, but \"POSITION\" needs VEC3"},
        {"accessors/0/componentType", "5124", "is 5124"},
        {"accessors/0/bufferView", "9", "accessors[0]: element 0 is NaN"},
        {"accessors/0/bufferView", "10", "names bufferViews[10], but the file has 10"},
        {"accessors/0/bufferView", "0.5", "names bufferViews[0.5]"},
        {"accessors/0", "3", "accessors[0]: it must be an object"},
        {"accessors/1/count", "2", "TEXCOORD_0 has 2 elements, but there are 3 vertices"},
        {"accessors/6/componentType", "5120", "not an unsigned integer"},
        {"accessors/6/bufferView", "3", "primitives[0]: index 0 is 255, but there are 3 vertices"},
        {"accessors/7/sparse/count", "5", "accessors[7].sparse.indices: its 5 elements"},
        {"accessors/7/sparse/count", "4", "accessors[7].sparse.values: its 4 elements"},
        {"accessors/7/sparse/indices/bufferView", "3", "sparse: index 0 is 255, but there are 3"},
        {"accessors/8/count", "1", "skins[0]: it has 2 joints, but 1 inverse bind"},
        {"bufferViews/0/byteStride", "2147483644", "end at byte 4294967300"},
        {"bufferViews/0/byteStride", "8", "bufferViews[0]: \"byteStride\" is 8"},
        {"bufferViews/0/byteLength", "0", "bufferViews[0]: it is empty"},
        {"bufferViews/0/byteOffset", "2147483647", "it ends at byte 2147483683, but buffers[0]"},
        {"buffers/0/byteLength", "9999", "buffers[0]: it has 207 bytes"},
        {"buffers/0/byteLength", "36", "but buffers[0] has 36"},
        {"buffers/0/uri", "'data:;base64,AA!A'", "character 3 of its data is not base64"},
        {"buffers/0/uri", "'data:'", "no comma"},
        {"images/0/uri", "null", "textures[0]: images[0]: \"uri\" is missing"},
        {"nodes/1/children", "[2]", "it is its own ancestor"},
        {"nodes/0/children", "[0]", "nodes[0]: it is its own ancestor"},
        {"nodes/0/children", "[1]", "nodes[2]: its child nodes[1] is already a child of nodes[0]"},
        {"nodes/0/children", "[3]", "nodes[0]: \"children\" names nodes[3]"},
        {"nodes/0/scale", "[1, 1]", "nodes[0]: \"scale\" must be 3 numbers"},
        {"nodes/0/scale", "[1, 1, 1e39]", "nodes[0]: \"scale\" must be 3 numbers"},
        {"nodes/0/skin", "1", "names skins[1]"},
        {"scene", "1", "names scenes[1]"},
        {"skins/0/joints", "[1]", "primitives[0]: vertex 1 follows joint 1, but skins[0] has 1"},
        {ATTRIBUTE "WEIGHTS_0", "null", "\"WEIGHTS_0\" is missing"},
        {PRIMITIVE "mode", "7", "\"mode\" is 7"},
        {"materials/0/alphaMode", "'blend'", "materials[0]: \"alphaMode\" is 'blend'"},
        {"animations/0/channels/0/sampler", "1", "channels[0]: \"sampler\" names samplers[1]"},
        {"animations/0/samplers/0/interpolation", "'CUBICSPLINE'", "need 6 values, not 2"},
        {"animations/0/samplers/0/interpolation", "'SMOOTH'", "is 'SMOOTH'"},
        {"accessors/4/bufferView", "9", "samplers[0]: key 1, at 1 s, is before the one at 2 s"},
    };
    try_faults(faults, LUC_COUNT_OF(faults), LUC_ERR_CORRUPT);
}

/* The test's files have none of these names, so trying to open one would be another error. */
TEST(other_versions_extensions_urls_and_absolute_paths_are_refused)
{
    static const fault faults[] = {
        {"asset/version", "'1.0'", "this is glTF 1.0"},
        {"accessors", "{}", "this is glTF 1.0"},
        {"asset/version", "'20.0'", "this is glTF 20.0"},
        {"asset/minVersion", "'2.1'", "this is glTF 2.1"},
        {"extensionsRequired", "['KHR_materials_unlit', 'ACME_fur']", "the extension ACME_fur"},
        {"extensionsRequired", "['KHR_draco_mesh_compression']", "KHR_draco_mesh_compression"},
        {"buffers/0/uri", "'https://example.invalid/a.bin'",
         "'https://example.invalid/a.bin' is not"},
        {"buffers/0/uri", "'file:a.bin'", "is not the name of a file"},
        {"buffers/0/uri", "'%2Fa.bin'", "is not the name of a file"},
        {"buffers/0/uri", "'%5Ca.bin'", "is not the name of a file"},
        {"buffers/0/uri", "'model%00.bin'", "is not the name of a file"},
        {"images/0/uri", "'C:/a.png'", "images[0]: 'C:/a.png' is not"},
        {"images/0/uri", "'data:,GIF89a'", "images[0]: its data: this is a GIF"},
    };
    try_faults(faults, LUC_COUNT_OF(faults), LUC_ERR_UNSUPPORTED);
}

TEST(a_file_that_is_absent_cut_or_of_another_kind_says_so)
{
    sample *file = create_full_sample();
    const size_t size_bytes = file->files[0].size_bytes;
    for (size_t cut = 4; cut < size_bytes; cut += cut < 32 ? 1 : 97) {
        file->files[0].size_bytes = cut;
        assert_refused(file, LUC_ERR_CORRUPT, "but there are only");
    }
    save_glb(file);
    luc_write_u32le(file->glb + 12, UINT32_MAX);
    assert_refused(file, LUC_ERR_CORRUPT, "a chunk ends at byte 4294967315");
    file->glb[4] = 1;
    assert_refused(file, LUC_ERR_UNSUPPORTED, "this is glTF 1.0");
    put(file, "buffers/0/uri", "'a.bin'");
    save_glb(file);
    assert_refused(file, LUC_ERR_NOT_FOUND, "buffers[0]: art/a.bin: ");
    file->files[1] = (test_file){"art/a.bin", "version https://git-lfs.github.com/spec/v1\n"};
    assert_false(try_reading(file));
    assert_contains(file->err.message, "art/a.bin: this is a Git LFS pointer");
    file->files[0] = (test_file){"art/model", "Kaydara FBX Binary"};
    assert_refused(file, LUC_ERR_UNSUPPORTED, "not those of a glTF file");
    file->files[0].bytes = "{\n\"asset\":";
    assert_refused(file, LUC_ERR_CORRUPT, "art/model:2:8: bad JSON");
    sample_destroy(file);
}

static json_t *repeated(const char *text, size_t count)
{
    json_t *array = json_array(), *item = json_from(text);
    while (json_array_size(array) < count)
        json_array_append(array, item);
    json_decref(item);
    return array;
}

static void assert_over_limit(sample *file, const char *cause)
{
    char *text = json_dumps(file->json, JSON_COMPACT);
    file->files[0] = (test_file){"art/model", text};
    assert_false(try_reading(file));
    assert_contains(file->err.message, cause);
    assert_int_equal(file->err.code, LUC_ERR_LIMIT);
    free(text);
}

TEST(a_small_file_cannot_ask_for_much_memory_or_time)
{
    sample *file = sample_create();
    put(file, "accessors/0", "{'componentType':5126, 'type':'VEC3', 'count':2147483647}");
    assert_over_limit(file, "accessors[0]: \"count\" is 2147483647");
    put(file, "accessors/1", "{'componentType':5126, 'type':'MAT4', 'count':16000000}");
    put(file, "skins", "[{'joints':[0], 'inverseBindMatrices':1}]");
    assert_over_limit(file, "skins[0]: accessors[1]: the contents take over the limit of 256 MiB");
    put(file, "skins", "null");
    put(file, "accessors/0/count", "300000");
    put_json(file, "meshes/0/primitives", repeated("{'attributes':{'POSITION':0}}", 1000));
    assert_over_limit(file, "primitives[596].attributes: counted each time");
    put(file, "scenes", "null");
    put_json(file, "nodes", repeated("{'mesh':0}", 100));
    assert_over_limit(file, "meshes[0]: with it the scene is over the limit of 65535 primitives");
    put_json(file, "nodes", repeated("0", 65536));
    assert_over_limit(file, "it has 65536 nodes");
    sample_destroy(file);
}

static bool load_model(luc_context *ctx, void *user, luc_error *err)
{
    (void)user;
    luc_model *model = luc_model_load(ctx, "art/model", NULL, err);
    luc_model_destroy(model);
    return model != NULL;
}

TEST(each_allocation_may_fail)
{
    sample *file = create_full_sample();
    put(file, "buffers/0/uri", "'a.bin'");
    file->files[1] = (test_file){"art/a.bin", file->binary, file->binary_bytes};
    /* Arrays this large each get a block of their own. */
    put(file, "accessors/9", "{'componentType':5126, 'type':'VEC3', 'count':3000}");
    put(file, "accessors/10", "{'componentType':5121, 'type':'VEC4', 'count':3000}");
    put(file, "accessors/11", "{'componentType':5126, 'type':'VEC2', 'count':3000}");
    put(file, "meshes/0/primitives/1",
        "{'mode':6, 'material':0, 'targets':[{'POSITION':9}], 'attributes':{'POSITION':9,"
        "'COLOR_0':9, 'JOINTS_0':10, 'WEIGHTS_0':10, 'TEXCOORD_0':11}}");
    save_glb(file);
    test_each_allocation_failing(&(luc_context_desc){.files = test_file_source(file->files)},
                                 load_model, NULL);
    sample_destroy(file);
}

static size_t pick(luc_random *random, size_t count)
{
    return luc_random_next(random) % count;
}

/* Gives a value, at any depth, one that may well be wrong there. */
static void mutate_json(json_t *holder, luc_random *random)
{
    static const char *const values[] = {
        "null", "0",    "1",      "2",          "3",    "4",     "7",     "9",    "-1",
        "0.5",  "255",  "65536",  "2147483647", "3e38", "-3e38", "1e-45", "5120", "5123",
        "5126", "true", "'VEC4'", "'MASK'",     "[]",   "{}",    "[0,0]"};
    const size_t count = json_array_size(holder) + json_object_size(holder);
    const size_t index = pick(random, count);
    void *member = json_object_iter(holder);
    for (size_t step = 0; member && step < index; step++)
        member = json_object_iter_next(holder, member);
    json_t *inner = member ? json_object_iter_value(member) : json_array_get(holder, index);
    if (json_array_size(inner) + json_object_size(inner) > 0 && pick(random, 10) > 0) {
        mutate_json(inner, random);
        return;
    }
    json_t *value = json_from(values[pick(random, LUC_COUNT_OF(values))]);
    if (member)
        json_object_iter_set_new(holder, member, value);
    else
        json_array_set_new(holder, index, value);
}

/* The file ends at an unreadable page. Whatever loads is played and drawn. */
static bool try_mutant(sample *file, luc_canvas *canvas)
{
    test_guarded copy = test_guarded_create(file->files[0].size_bytes, true);
    file->files[0].bytes = memcpy(copy.bytes, file->glb, file->files[0].size_bytes);
    luc_error err = {0};
    luc_model *model = luc_model_load(file->ctx, "art/model", NULL, &err);
    test_guarded_destroy(&copy);
    if (!model) {
        assert_memory_equal(err.message, "art/model:", 10);
        return false;
    }
    luc_figure *figure = luc_figure_create(file->ctx, model, NULL);
    luc_figure_play(figure, luc_model_clip_count(model) - 1, &(luc_clip_desc){.start_ms = 500});
    luc_pass_begin(canvas, &(luc_pass_desc){.eye.position.z = LUC_FIXED(9)});
    luc_draw_figure(canvas, figure);
    assert_true(luc_pass_end(canvas, NULL));
    luc_figure_destroy(figure);
    luc_model_destroy(model);
    return true;
}

TEST(mutants_of_the_json_and_of_the_bytes_load_or_are_refused)
{
    const char *asked = getenv("LUCERO_FUZZ_CASES");
    const size_t case_count = asked ? strtoul(asked, NULL, 10) : 400;
    sample *file = create_full_sample();
    luc_canvas *canvas = luc_canvas_create(file->ctx, &(luc_canvas_desc){16, 16}, NULL);
    json_t *good = file->json;
    size_t loaded[2] = {0, 0};
    for (size_t number = 0; number < 2 * case_count; number++) {
        luc_random random = {number};
        const bool is_of_bytes = number % 2;
        file->json = json_deep_copy(good);
        for (size_t left = is_of_bytes ? 0 : 1 + pick(&random, 3); left > 0; left--)
            mutate_json(file->json, &random);
        save_glb(file);
        json_decref(file->json);
        const size_t size_bytes = file->files[0].size_bytes;
        for (size_t left = is_of_bytes ? 1 + pick(&random, 3) : 0; left > 0; left--) {
            const size_t places[] = {pick(&random, 20), pick(&random, size_bytes),
                                     size_bytes - 1 - pick(&random, file->binary_bytes + 8)};
            file->glb[places[luc_min_size(pick(&random, 6), 2)]] = (uint8_t)pick(&random, 256);
        }
        loaded[is_of_bytes] += try_mutant(file, canvas);
    }
    for (size_t kind = 0; kind < 2; kind++)
        assert_in_range(loaded[kind], case_count / 20, case_count - case_count / 20);
    file->json = good;
    luc_canvas_destroy(canvas);
    sample_destroy(file);
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(damage_is_named_with_its_place),
        cmocka_unit_test(other_versions_extensions_urls_and_absolute_paths_are_refused),
        cmocka_unit_test(a_file_that_is_absent_cut_or_of_another_kind_says_so),
        cmocka_unit_test(a_small_file_cannot_ask_for_much_memory_or_time),
        cmocka_unit_test(each_allocation_may_fail),
        cmocka_unit_test(mutants_of_the_json_and_of_the_bytes_load_or_are_refused),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
