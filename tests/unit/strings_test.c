/* Translated text. */
#include <string.h>
#include <unistd.h>

#include <lucero/lucero.h>

#include "resource/strings.h"
#include "support/disk.h"
#include "support/machine.h"

static int write_tables(void **state)
{
    (void)state;
    test_write_text("game/game.ini", "[game]\nid = tongues\nlanguage = es\n");
    test_write_text("game/lang/en.ini", "title = Island\n[menu]\nplay = Play\nquit = Quit\n"
                                        "[say]\ngift = {1} gives {2}\n");
    test_write_text("game/lang/es.ini",
                    "[menu]\nplay = Jugar\nquit = Salir\n[say]\n"
                    "gift = {2}: de {1}\nodd = {{1}} {3} {x} {0} a\\nb\\\\n\\q\n");
    test_write_text("game/lang/pt.ini", "[menu]\nplay = Jogar\nquit =\n[say]\ngift = {1} dá\n");
    test_write_text("game/lang/pt-BR.ini", "menu.play = Bora\n");
    test_write_archive("mod.pak", ENTRIES({"LANG/ES.INI", "[Menu]\nQuit = Adiós\nnew = Nuevo"},
                                          {"lang/fr.ini", "[menu]\nplay"}));
    return 0;
}

static const char *format(luc_strings *strings, const char *key)
{
    static char text[100];
    const size_t size_bytes = luc_strings_format(strings, text, sizeof text, key,
                                                 (const char *const[]){"Ana", "{1}ñ"}, 2);
    assert_int_equal(size_bytes, strlen(text));
    return text;
}

TEST(each_key_comes_from_the_nearest_language_and_the_last_mod)
{
    test_tree tree;
    test_tree_open(&tree, "game", "mod.pak", NULL);
    luc_strings *strings = luc_strings_create(tree.files, NULL);
    assert_true(luc_strings_load(strings, "pt-BR", "es", NULL));
    assert_string_equal(format(strings, "MENU.Play"), "Bora");
    assert_string_equal(format(strings, "say.gift"), "Ana dá");
    assert_string_equal(format(strings, "menu.quit"), "Adiós");
    assert_string_equal(format(strings, "menu.new"), "Nuevo");
    assert_string_equal(format(strings, "title"), "Island");
    assert_int_equal(tree.log.count, 0);

    assert_string_equal(format(strings, "no.{1}"), "no.{1}");
    assert_string_equal(format(strings, "no.{1}"), "no.{1}");
    assert_string_equal(tree.log.text, "there is no text for \"no.{1}\"; add it to lang/es.ini\n");

    luc_error err;
    assert_false(luc_strings_load(strings, "fr", NULL, &err));
    assert_contains(err.message, "mod.pak/lang/fr.ini:2: ");
    assert_false(luc_strings_load(strings, "../game", NULL, &err));
    assert_string_equal(luc_strings_language(strings), "pt-BR");
    assert_string_equal(format(strings, "menu.play"), "Bora");

    size_t count = 0;
    char **codes = luc_strings_languages(strings, &count, NULL);
    assert_int_equal(count, 5);
    assert_string_equal(codes[3], "pt");
    assert_string_equal(codes[4], "pt-BR");
    luc_free(tree.ctx, codes);
    luc_strings_destroy(strings);
    test_tree_close(&tree);
}

TEST(placeholders_are_filled_once_and_text_is_cut_between_characters)
{
    test_tree tree;
    test_tree_open(&tree, "game", NULL);
    luc_strings *strings = luc_strings_create(tree.files, NULL);
    assert_true(luc_strings_load(strings, "es", NULL, NULL));
    assert_string_equal(format(strings, "say.gift"), "{1}ñ: de Ana");
    assert_string_equal(format(strings, "say.odd"), "{1} {3} {x} {0} a\nb\\n\\q");

    const char *const values[] = {"x", "añ"};
    char text[3];
    assert_int_equal(luc_strings_format(strings, text, sizeof text, "say.gift", values, 2), 9);
    assert_string_equal(text, "a");
    assert_int_equal(luc_strings_format(strings, NULL, 0, "say.gift", values, 2), 9);
    luc_strings_destroy(strings);
    test_tree_close(&tree);
}

TEST(the_tables_of_a_language_share_a_limit)
{
    test_write_text("wordy/lang/en.ini", "a = b");
    test_write_text("wordy/lang/en/more.ini", "");
    assert_int_equal(truncate(test_scratch_path("wordy/lang/en/more.ini").text, 16 << 20), 0);
    test_tree tree;
    test_tree_open(&tree, "wordy", NULL);
    luc_strings *strings = luc_strings_create(tree.files, NULL);
    luc_error err;
    assert_false(luc_strings_load(strings, "en", NULL, &err));
    assert_contains(err.message, "more.ini: with it, the texts are over the limit of 16 MiB");
    luc_strings_destroy(strings);
    test_tree_close(&tree);
}

TEST(the_check_reports_every_gap)
{
    test_write_text("gaps/lang/en.ini", "a = A {1}\nb = B\nc = C\n");
    test_write_text("gaps/lang/en-GB.ini", "b = Bee\n");
    test_write_text("gaps/lang/es.ini", "a = A\nb =\nc = C\nc = Ce\nd = D\n");
    test_write_text("gaps/lang/fr.ini", "[broken\n");
    test_tree tree;
    test_tree_open(&tree, "gaps", NULL);
    luc_strings *strings = luc_strings_create(tree.files, NULL);
    test_log log;
    const luc_logger report = test_log_logger(&log);
    assert_int_equal(luc_strings_check(strings, &report), 5);
    assert_contains(log.text, "lang/es.ini:4: \"c\" is on line 3 already");
    assert_contains(log.text, "lang/es.ini:1: \"a\" lacks {1}");
    assert_contains(log.text, "lang/es.ini: the translation of \"b\" is missing");
    assert_contains(log.text, "lang/en.ini: the translation of \"d\" is missing");
    assert_contains(log.text, "lang/fr.ini:1: ");
    luc_strings_destroy(strings);
    test_tree_close(&tree);
}

TEST(a_table_may_be_a_folder_of_files)
{
    test_write_text("parts/lang/en.ini", "a = A\n");
    test_write_text("parts/lang/en/crypt.ini", "b = B\nc = C\n");
    test_write_text("parts/lang/en/village.ini", "d = D\nc = Again\n");
    test_write_text("parts/lang/ES/all.INI", "a = Á\nb = Be\nc = Ce\nd = De\n");
    test_write_text("parts/lang/old/drafts/de.ini", "a = Ä\n");
    test_write_text("over/lang/es.ini", "b = Uve\n");
    test_tree tree;
    test_tree_open(&tree, "parts", "over", NULL);
    luc_strings *strings = luc_strings_create(tree.files, NULL);
    assert_true(luc_strings_load(strings, "es", NULL, NULL));
    assert_string_equal(luc_strings_find(strings, "b"), "Uve");
    assert_string_equal(luc_strings_find(strings, "d"), "De");

    size_t count = 0;
    char **languages = luc_strings_languages(strings, &count, NULL);
    assert_int_equal(count, 2);
    assert_string_equal(languages[0], "en");
    luc_free(tree.ctx, languages);

    test_log log;
    const luc_logger report = test_log_logger(&log);
    assert_int_equal(luc_strings_check(strings, &report), 1);
    assert_contains(log.text, "village.ini:2: \"c\" is on line 2 of ");
    assert_contains(log.text, "parts/lang/en/crypt.ini already");
    luc_strings_destroy(strings);
    test_tree_close(&tree);
}

static bool change_languages(luc_engine *engine, void *user, luc_error *err)
{
    test_machine_note(user, "changed");
    const luc_strings *strings = luc_engine_strings(engine);
    assert_string_equal(luc_strings_find(strings, "menu.quit"), "Adiós");
    assert_true(luc_engine_set_language(engine, "pt", err));
    assert_string_equal(luc_engine_setting(engine, "game.language"), "pt");
    assert_string_equal(luc_strings_find(strings, "menu.play"), "Jogar");
    assert_string_equal(luc_strings_find(strings, "menu.quit"), "Adiós");

    luc_error refusal;
    assert_false(luc_engine_set_language(engine, "de", &refusal));
    assert_string_equal(refusal.remedy, "its languages are en, ES, fr, pt, pt-BR");
    assert_false(luc_engine_set_language(engine, "fr", &refusal));
    assert_string_equal(luc_engine_setting(engine, "game.language"), "pt");

    assert_true(luc_engine_set_setting(engine, "Game.Language", "en", err));
    assert_string_equal(luc_strings_find(strings, "menu.quit"), "Quit");
    return true;
}

TEST(the_engine_follows_its_setting)
{
    const test_path game = test_scratch_path("game"), mod = test_scratch_path("mod.pak");
    test_machine machine;
    test_machine_init(&machine);
    machine.game.path = game.text;
    machine.game.start = change_languages;
    machine.options.mods[machine.options.mod_count++] = mod.text;
    machine.options.tick_limit = 1;
    assert_true(test_machine_run(&machine));
    assert_contains(machine.record, "changed");
}

static bool load_tables(luc_context *ctx, void *user, luc_error *err)
{
    (void)user;
    luc_files *files = luc_files_create(ctx, err);
    luc_strings *strings = files && luc_files_mount(files, test_scratch_path("game").text, err)
                               ? luc_strings_create(files, err)
                               : NULL;
    const bool is_loaded = strings && luc_strings_load(strings, "pt-BR", "es", err);
    if (is_loaded) {
        assert_string_equal(luc_strings_find(strings, "menu.quit"), "Salir");
        assert_true(luc_strings_check(strings, NULL) > 0);
    }
    luc_strings_destroy(strings);
    luc_files_destroy(files);
    return is_loaded;
}

TEST(each_allocation_may_fail)
{
    test_each_allocation_failing(NULL, load_tables, NULL);
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(each_key_comes_from_the_nearest_language_and_the_last_mod),
        cmocka_unit_test(placeholders_are_filled_once_and_text_is_cut_between_characters),
        cmocka_unit_test(the_tables_of_a_language_share_a_limit),
        cmocka_unit_test(the_check_reports_every_gap),
        cmocka_unit_test(a_table_may_be_a_folder_of_files),
        cmocka_unit_test(the_engine_follows_its_setting),
        cmocka_unit_test(each_allocation_may_fail),
    };
    return cmocka_run_group_tests(tests, write_tables, NULL);
}
