/* The resource manager and level files, with a type of the game's own. */
#include <stdio.h>
#include <stdlib.h>
#include <string.h>

#include "base/context.h"
#include "base/numbers.h"
#include "resource/level.h"
#include "support/machine.h"

typedef struct diary {
    char text[512];
} diary;

static void note(diary *log, const char *verb, const char *noun)
{
    const size_t used_bytes = strlen(log->text);
    snprintf(log->text + used_bytes, sizeof log->text - used_bytes, "%s%s ", verb, noun);
}

static bool begin(void *user, luc_error *err)
{
    (void)err;
    note(user, "(", "");
    return true;
}

/* A word's object is its path. */
static void *load(const luc_resource_request *request, luc_error *err)
{
    static char names[][8] = {"a.word", "b.word", "c.word"};
    for (size_t index = 0; index < LUC_COUNT_OF(names); index++) {
        if (strcmp(names[index], request->path) == 0) {
            note(request->user, "+", names[index]);
            return names[index];
        }
    }
    luc_error_set(err, LUC_ERR_NOT_FOUND, "%s is not there", request->path);
    return NULL;
}

static void end(void *user)
{
    note(user, ")", "");
}

static void unload(void *user, void *object)
{
    note(user, "-", object);
}

static bool add_words(luc_resources *resources, diary *log, luc_error *err)
{
    const luc_resource_type words = {.name = "word",
                                     .endings = ".word",
                                     .begin = begin,
                                     .load = load,
                                     .end = end,
                                     .unload = unload,
                                     .user = log};
    return luc_resources_add_type(resources, &words, err);
}

TEST(a_resource_is_loaded_once_and_its_stale_handle_is_named)
{
    diary log = {""};
    luc_error err;
    luc_context *ctx = test_context(LUC_CPU_SCALAR);
    luc_resources *resources = luc_resources_create(ctx, NULL);
    assert_true(add_words(resources, &log, NULL));
    luc_resource first, second, other;
    assert_true(luc_resource_load(resources, NULL, "a.word", NULL, &first, NULL));
    assert_true(luc_resource_load(resources, "Words", "x\\..\\A.WORD", "", &second, NULL));
    assert_memory_equal(&first, &second, sizeof first);
    assert_null(luc_resource_get(resources, first, "sprite", &err));
    assert_contains(err.message, "a.word was loaded as a word, not as a sprite");

    luc_resource_release(resources, first);
    luc_resources_sweep(resources);
    assert_string_equal(luc_resource_get(resources, first, "word", NULL), "a.word");
    luc_resource_release(resources, second);
    luc_resources_sweep(resources);
    assert_true(luc_resource_load(resources, NULL, "b.word", NULL, &other, NULL));
    assert_true(luc_resource_load(resources, NULL, "a.word", NULL, &second, NULL));
    luc_resource_release(resources, first);
    luc_resources_sweep(resources);
    assert_null(luc_resource_get(resources, first, "word", &err));
    assert_contains(err.message, "the word a.word has been unloaded");
    assert_non_null(luc_resource_get(resources, second, "word", NULL));
    assert_null(luc_resource_get(resources, (luc_resource){0}, "word", NULL));

    assert_false(luc_resource_load(resources, NULL, "a.txt", NULL, &other, &err));
    assert_contains(err.remedy, "word");
    size_t count = 0;
    for (luc_resource_info info = {0}; luc_resources_next(resources, &info); count++)
        assert_int_equal(info.hold_count, 1);
    assert_int_equal(count, 2);
    luc_resources_destroy(resources);
    luc_context_destroy(ctx);
    assert_string_equal(log.text, "( +a.word ) -a.word ( +b.word ) ( +a.word ) -a.word -b.word ");
}

static const test_file levels[] = {
    {"levels/one.level", "[words]\nx = a.word\ny = b.word\n"},
    {"levels/two.level",
     "\xEF\xBB\xBF\r\n[LEVEL]\r\nFormat=1\r\n\r\n[Resources]\r\nY = c.word\r\nz = b.word\r\n"},
    {"levels/bad.level", "[words]\nx = a.word\ny = lost.word\n"},
    {"levels/lone.level", "[level]\nalone = yes\n[words]\ny = c.word\nz = x/../b.word\n"},
    {"levels/lost.level", "[level]\nalone = yes\n[words]\nx = a.word\ny = lost.word\n"},
    {NULL},
};

static diary level_log;

static bool start_levels(luc_engine *engine, void *user, luc_error *err)
{
    (void)user;
    return add_words(luc_engine_resources(engine), &level_log, err) &&
           luc_engine_load_level(engine, "one", err);
}

static void change_levels(luc_engine *engine, void *user)
{
    (void)user;
    static const char *const next[] = {"two", "bad", "two"};
    luc_resource handle;
    assert_true(luc_resource_find(luc_engine_resources(engine), "y", &handle, NULL));
    note(&level_log, luc_engine_level(engine)->name,
         luc_resource_get(luc_engine_resources(engine), handle, "word", NULL));
    assert_true(luc_engine_load_level(engine, next[luc_engine_ticks(engine)], NULL));
}

TEST(a_level_keeps_what_it_shares_with_the_last_and_a_failed_one_changes_nothing)
{
    test_machine machine;
    test_machine_init(&machine);
    machine.game.files = test_file_source(levels);
    machine.game.start = start_levels;
    machine.game.update = change_levels;
    machine.options.tick_limit = 3;
    assert_true(test_machine_run(&machine));
    assert_string_equal(level_log.text,
                        "( +a.word +b.word ) oneb.word ( +c.word ) -a.word twoc.word "
                        "( +a.word ) -a.word twoc.word -b.word -c.word ");
    assert_contains(machine.record, "levels/bad.level:3: lost.word is not there");
}

/* It takes as many MiB as its name says, without touching them. With the option "briefly", it gives
 * them back before it ends. */
static void *load_weight(const luc_resource_request *request, luc_error *err)
{
    const size_t size_bytes = (size_t)strtol(request->path, NULL, 10) << 20;
    void *block = luc_alloc(request->ctx, size_bytes + 1, 1, err);
    return block && *request->options ? luc_resize(request->ctx, block, 1, 1, err) : block;
}

static void unload_weight(void *ctx, void *block)
{
    luc_free(ctx, block);
}

/* A large block is only pretended. */
static void *resize_lightly(void *user, void *block, size_t size_bytes)
{
    (void)user;
    if (size_bytes > 0)
        return realloc(block, luc_min_size(size_bytes, 1 << 20));
    free(block);
    return NULL;
}

static luc_resources *create_weighing(void)
{
    luc_context *ctx =
        luc_context_create(&(luc_context_desc){.allocator.resize = resize_lightly}, NULL);
    luc_resources *resources = luc_resources_create(ctx, NULL);
    const luc_resource_type type = {.name = "weight",
                                    .endings = ".mib",
                                    .load = load_weight,
                                    .unload = unload_weight,
                                    .user = ctx};
    assert_true(luc_resources_add_type(resources, &type, NULL));
    return resources;
}

static void destroy_weighing(luc_resources *resources)
{
    luc_context *ctx = luc_resources_find_type(resources, "weight", NULL)->user;
    luc_resources_destroy(resources);
    luc_context_destroy(ctx);
}

TEST(what_a_batch_frees_again_counts_only_towards_its_work)
{
    luc_resources *resources = create_weighing();
    luc_resource handle;
    luc_error err;
    for (int count = 0; count <= 8; count++) {
        char path[16];
        snprintf(path, sizeof path, "%d.mib", 500 + count);
        assert_int_equal(
            luc_resource_load_in_batch(resources, NULL, path, "briefly", &handle, &err), count < 8);
    }
    assert_string_equal(err.message,
                        "508.mib: one load would unpack more than the limit of 4096 MiB");
    luc_resources_end_batch(resources);
    assert_true(luc_resource_load(resources, NULL, "508.mib", NULL, &handle, NULL));
    destroy_weighing(resources);
}

TEST(all_that_is_loaded_shares_one_limit_of_memory)
{
    luc_resources *resources = create_weighing();
    luc_resource first, other;
    luc_error err;
    assert_true(luc_resource_load(resources, NULL, "400.mib", NULL, &first, NULL));
    assert_false(luc_resource_load(resources, NULL, "240.mib", NULL, &other, &err));
    assert_int_equal(err.code, LUC_ERR_LIMIT);
    assert_string_equal(err.message,
                        "240.mib: with it, resources would be over the limit of 640 MiB");
    assert_true(luc_resource_load(resources, NULL, "239.mib", NULL, &other, NULL));
    luc_resource_release(resources, first);
    luc_resources_sweep(resources);
    assert_true(luc_resource_load(resources, NULL, "399.mib", NULL, &other, NULL));
    destroy_weighing(resources);
}

static void enter_lone_levels(luc_engine *engine, void *user)
{
    (void)user;
    static const char *const next[] = {"lone", "lost"};
    note(&level_log, "in ", luc_engine_level(engine)->name);
    assert_true(luc_engine_load_level(engine, next[luc_engine_ticks(engine)], NULL));
}

TEST(a_level_that_is_alone_keeps_only_what_it_lists_and_its_failure_ends_the_run)
{
    level_log = (diary){""};
    test_machine machine;
    test_machine_init(&machine);
    machine.game.files = test_file_source(levels);
    machine.game.start = start_levels;
    machine.game.update = enter_lone_levels;
    machine.options.tick_limit = 3;
    assert_false(test_machine_run(&machine));
    assert_string_equal(level_log.text, "( +a.word +b.word ) in one -a.word ( +c.word ) in lone "
                                        "-b.word -c.word ( +a.word ) -a.word ");
}

TEST(a_levels_mistakes_are_named)
{
    static const char *const cases[][2] = {
        {"title = x\n", "x.level:1: 'title' needs a heading"},
        {"[level]\nscirpt = a.bas\n",
         "x.level:2: [level] has no key 'scirpt'; did you mean 'script'?"},
        {"[level]\nformat = 2\n", "this level has format 2"},
        {"[level]\nformat = one\n", "the format is a number"},
        {"[level]\nscript = a\nscript = b\n", "a level has one script"},
        {"[sprits]\na = b\n", "there is no type of resource 'sprits'"},
        {"[words]\na = a.word\nA = b.word\n", "two resources have the id 'A'"},
        {"[words]\na.b = a.word\n", "has a dot or a slash"},
        {"[words]\na = | dither\n", "a file's path is missing"},
        {"[data]\na = 1\nA = 2\n", "[data] has 'A' twice"},
        {"[data]\naño = 1\nAN\xCC\x83O = 2\n", "twice"},
        {"[data]\na = 1,5\n", "decimal comma"},
        {"[data]\nwhole a = 3000000000\n", "not a whole number of 32 bits"},
        {"[data]\nnumber a = fast\n", "'fast' is not a number"},
        {"[data]\nflag a = maybe\n", "neither yes nor no"},
        {"[data]\ncolor a = red\n", "not a colour"},
        {"[data]\ntop speed = 3\n", "there is no type 'top', and a name has no spaces"},
    };
    for (size_t index = 0; index < LUC_COUNT_OF(cases); index++) {
        const test_file files[] = {{"levels/x.level", cases[index][0]}, {NULL}};
        luc_context *ctx =
            luc_context_create(&(luc_context_desc){.files = test_file_source(files)}, NULL);
        luc_resources *resources = luc_resources_create(ctx, NULL);
        luc_error err;
        assert_true(add_words(resources, NULL, NULL));
        assert_null(luc_level_read(ctx, resources, "x", &err));
        assert_contains(err.message, cases[index][1]);
        luc_resources_destroy(resources);
        luc_context_destroy(ctx);
    }
}

TEST(a_store_gives_back_the_room_of_removed_names)
{
    luc_store store = {.ctx = luc_context_create(NULL, NULL)};
    const luc_datum one = {.type = LUC_DATUM_WHOLE, .number = 1}, none = {.type = LUC_DATUM_NONE};
    char name[1024];
    assert_true(luc_store_set(&store, "first", &one, NULL));
    for (int count = 0; count < 20000; count++) {
        snprintf(name, sizeof name, "%01000d", count);
        assert_true(luc_store_set(&store, name, &one, NULL));
        assert_true(luc_store_set(&store, name, &none, NULL));
    }
    assert_in_range(store.used_bytes, 1, 8 * sizeof name);
    assert_true(luc_store_set(&store, "last", &one, NULL));
    assert_true(luc_store_set(&store, "first", &none, NULL));
    assert_string_equal(luc_store_next(&store, "first"), "last");
    assert_null(luc_store_next(&store, "last"));
    luc_store_free(&store);
    luc_context_destroy(store.ctx);
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(a_resource_is_loaded_once_and_its_stale_handle_is_named),
        cmocka_unit_test(
            a_level_keeps_what_it_shares_with_the_last_and_a_failed_one_changes_nothing),
        cmocka_unit_test(what_a_batch_frees_again_counts_only_towards_its_work),
        cmocka_unit_test(all_that_is_loaded_shares_one_limit_of_memory),
        cmocka_unit_test(
            a_level_that_is_alone_keeps_only_what_it_lists_and_its_failure_ends_the_run),
        cmocka_unit_test(a_levels_mistakes_are_named),
        cmocka_unit_test(a_store_gives_back_the_room_of_removed_names),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
