/* What a terminal's bytes mean, and which keys they hold. */
#include "support/support.h"

#include "base/numbers.h"
#include "base/utf8.h"
#include "term/decoder.h"
#include "term/holding.h"

#include <stdio.h>
#include <stdlib.h>
#include <string.h>

#define KITTY "\033[?31u"

typedef struct notes {
    char text[4096];
} notes;

__attribute__((format(printf, 2, 3))) static void note(notes *log, const char *format, ...)
{
    const size_t used = strlen(log->text);
    va_list arguments;
    va_start(arguments, format);
    vsnprintf(log->text + used, sizeof log->text - used, format, arguments);
    va_end(arguments);
}

static void note_report(void *user, const luc_term_report *report)
{
    static const char *const marks[] = {
        [LUC_TERM_STROKE] = "",         [LUC_TERM_PRESS] = "+",
        [LUC_TERM_RELEASE] = "-",       [LUC_TERM_POINTER] = "at",
        [LUC_TERM_WHEEL] = "wheel",     [LUC_TERM_FOCUS_LOST] = "unfocused",
        [LUC_TERM_RECEIPT] = "receipt", [LUC_TERM_TRUE_COLOUR] = "true_colour",
    };
    char text[8] = "";
    if (report->type == LUC_TERM_TEXT) {
        assert_in_range(report->character, ' ', 0x10FFFF);
        luc_utf8_write(text, report->character);
        note(user, "'%s' ", text);
    } else if (report->type <= LUC_TERM_RELEASE) {
        assert_non_null(luc_key_name(report->key));
        note(user, "%s%s", marks[report->type], luc_key_name(report->key));
        note(user, report->modifiers ? "/%u " : " ", report->modifiers);
    } else if (report->type <= LUC_TERM_WHEEL) {
        note(user, "%s(%d,%d) ", marks[report->type], (int)report->point.x, (int)report->point.y);
    } else {
        note(user, "%s ", marks[report->type]);
    }
}

/* The pieces come a tick apart, and a long silence follows. */
static notes decode_in_pieces(const char *bytes, size_t size_bytes, size_t piece_bytes)
{
    notes log = {""};
    luc_term_decoder decoder = {note_report, &log};
    uint64_t now_ms = 0;
    for (size_t at = 0; at < size_bytes; at += piece_bytes) {
        luc_term_decode(&decoder, bytes + at, luc_min_size(piece_bytes, size_bytes - at), now_ms);
        luc_term_decode_silence(&decoder, now_ms += 17);
    }
    luc_term_decode_silence(&decoder, now_ms + 5000);
    assert_int_equal(decoder.pending_bytes, 0);
    assert_false(decoder.is_pasting);
    return log;
}

static void expect(const char *bytes, const char *reports)
{
    for (size_t piece_bytes = 1; piece_bytes <= strlen(bytes); piece_bytes++)
        assert_string_equal(decode_in_pieces(bytes, strlen(bytes), piece_bytes).text, reports);
}

TEST(characters_are_keys_and_text)
{
    expect("aZ0 ", "a 'a' z/1 'Z' 0 '0' space ' ' ");
    expect("\\;?~", "backslash '\\' semicolon ';' slash/1 '?' grave/1 '~' ");
    expect("\r\n\t\177\b", "enter enter tab backspace backspace ");
    expect("\001\032\035\037", "a/4 z/4 right_bracket/4 minus/4 ");
    assert_string_equal(decode_in_pieces("", 1, 1).text, "space/4 ");
    expect("\033x\033P\033\r", "x/2 p/3 enter/2 ");
    expect("ñ€😀", "'ñ' '€' '😀' ");
    expect("\303a\200\355\240\200\302\233b", "a 'a' b 'b' ");
}

TEST(sequences_of_each_kind_of_terminal_are_keys)
{
    expect("\033[A\033OB\033[1;5C\033[1;4D", "up down right/4 left/3 ");
    expect("\033[H\033OF\033[1~\033[8~\033[3;2~\033[6~", "home end home end delete/1 page_down ");
    expect("\033OP\033[1;2S\033[15~\033[24~\033[Z", "f1 f4/1 f5 f12 tab/1 ");
    expect("\033[[A\033[[E", "f1 f5 ");
    expect("\033[a\033[3$\033[5^", "up/1 delete/1 page_up/4 ");
    expect("\033[97;5u\033[13;2u\033[98u", "a/4 enter/1 b 'b' ");
}

TEST(answers_and_unknown_sequences_press_nothing)
{
    expect("\033[?62;4c\033[12;40R\033[?2026;2$y\033[99~\033[I", "");
    expect("\033[0n\033[O", "receipt unfocused ");
    expect("\033P1$r0;48:2::1:2:3m\033\\", "true_colour ");
    expect("\033P1$r48;2;1;2;3m\033\\", "true_colour ");
    expect("\033P1$r0;48;5;16m\033\\\033P0$r\033\\a", "a 'a' ");
    expect("\033[1;\033[A\033[1;\r", "up enter ");
}

TEST(escape_is_known_by_the_silence_after_it)
{
    expect("\033\033", "escape escape ");
    expect("\033\033[A", "escape up ");
    expect(KITTY "\033", "");

    notes log = {""};
    luc_term_decoder decoder = {note_report, &log};
    luc_term_decode(&decoder, "\033", 1, 1000);
    luc_term_decode_silence(&decoder, 1080);
    assert_string_equal(log.text, "");
    luc_term_decode_silence(&decoder, 1100);
    luc_term_decode(&decoder, "\033[", 2, 1200);
    luc_term_decode_silence(&decoder, 2000);
    luc_term_decode(&decoder, "A", 1, 2000);
    assert_string_equal(log.text, "escape up ");
}

TEST(the_kitty_protocol_has_releases_places_and_text)
{
    expect(KITTY "\033[97;;97u\033[97;1:2;97u\033[97;1:3u", "+a 'a' 'a' -a ");
    expect(KITTY "\033[C\033[1;1:2C\033[1;129:3C\033[27u", "+right -right +escape ");
    expect(KITTY "\033[57441;2u\033[97:65;2;65u", "+left_shift/1 +a/1 'A' ");
    expect(KITTY "\033[1094::119;;1094u\033[0;;241u", "+w 'ц' 'ñ' ");
    expect(KITTY "\033[57414u\033[57400u\033[13~", "+keypad_enter +keypad_1 +f3 ");
    expect("\033[?15u\033[97:65;2u\033[57442u", "+a/1 'A' +left_ctrl ");
    expect("\033[?1u\033[27u\033[A", "escape up ");
}

TEST(a_paste_types_its_first_line_and_presses_nothing)
{
    expect("\033[200~añ\033[A\032\rmore\033[201~b", "'a' 'ñ' b 'b' ");
    expect("\033[200~a\r\033[200~b\033[99u\033[<0;1;1M" KITTY "\033[201~\033[A", "'a' up ");
    expect("\033[200~never ended", "'n' 'e' 'v' 'e' 'r' ' ' 'e' 'n' 'd' 'e' 'd' ");
}

TEST(the_mouse_moves_clicks_and_turns)
{
    expect("\033[<35;10;5M", "at(9,4) ");
    expect("\033[<0;1;1M\033[<18;300;2m", "at(0,0) +mouse_left at(299,1) -mouse_right ");
    expect("\033[<65;1;1M\033[<128;1;1M", "at(0,0) wheel(0,-1) at(0,0) +mouse_back ");
    expect("\033[M!\377!", "at(222,0) +mouse_middle ");
}

TEST(noise_means_the_same_however_it_is_split)
{
    static const char *const pieces[] = {
        "\033",
        "\033[",
        "\033[<",
        "\033O",
        "\033P1$r",
        "\033[M",
        "\033[200~",
        "\033[201~",
        KITTY,
        ";",
        ":",
        "1",
        "3",
        "u",
        "~",
        "M",
        "57441",
        "😀",
        "99999999999999999999999999999999",
    };
    const char *const asked = getenv("LUCERO_FUZZ_CASES");
    const long case_count = asked ? strtol(asked, NULL, 10) : 2000;
    for (long number = 0; number < case_count; number++) {
        luc_random random = {(uint64_t)number};
        char bytes[200];
        char *end = bytes;
        while (end < bytes + 150) {
            const uint32_t choice = luc_random_next(&random) % (LUC_COUNT_OF(pieces) + 4);
            if (choice < LUC_COUNT_OF(pieces))
                end = stpcpy(end, pieces[choice]);
            else
                *end++ = (char)luc_random_next(&random);
        }
        const size_t size_bytes = (size_t)(end - bytes);
        const size_t piece_bytes = (size_t)luc_random_range(&random, 1, 9);
        assert_string_equal(decode_in_pieces(bytes, size_bytes, piece_bytes).text,
                            decode_in_pieces(bytes, size_bytes, size_bytes).text);
    }
}

typedef struct stroke {
    uint64_t at_ms;
    luc_key key;
    uint64_t delay_ms, until_ms; /* For a key that is held: it repeats every 30 ms. */
    unsigned modifiers;
} stroke;

typedef struct timeline {
    notes log;
    uint64_t now_ms;
} timeline;

static void note_event(void *user, const luc_event *event)
{
    timeline *const line = user;
    note(&line->log, "%d%c%s ", (int)line->now_ms, event->down ? '+' : '-',
         luc_key_name(event->key));
}

static bool is_sent(const stroke *key, uint64_t now_ms)
{
    const uint64_t first_repeat_ms = key->at_ms + key->delay_ms;
    return now_ms == key->at_ms || (now_ms >= first_repeat_ms && now_ms <= key->until_ms &&
                                    (now_ms - first_repeat_ms) % 30 == 0);
}

static void expect_held(const stroke *strokes, const char *events)
{
    timeline line = {{""}};
    const luc_event_sink sink = {note_event, &line};
    luc_term_holding holding = {0};
    for (; line.now_ms < 5000; line.now_ms += 10) {
        for (const stroke *next = strokes; next->key; next++) {
            if (is_sent(next, line.now_ms))
                luc_term_hold(&holding, (luc_term_chord){next->key, next->modifiers}, line.now_ms,
                              &sink);
        }
        luc_term_holding_update(&holding, line.now_ms, &sink);
    }
    assert_string_equal(line.log.text, events);
}

#define STROKES(...) ((const stroke[]){__VA_ARGS__, {0}})

TEST(every_tap_is_one_press)
{
    expect_held(STROKES({0, LUC_KEY_DOWN}), "0+down 330-down ");
    expect_held(STROKES({0, LUC_KEY_Z}, {0, LUC_KEY_Z}), "0+z 0-z 0+z 330-z ");
    expect_held(STROKES({0, LUC_KEY_Z}, {150, LUC_KEY_Z}), "0+z 150-z 150+z 480-z ");
    expect_held(STROKES({0, LUC_KEY_Z}, {250, LUC_KEY_Z}), "0+z 360-z 360+z 580-z ");
    expect_held(STROKES({0, LUC_KEY_Z, .modifiers = LUC_TERM_CTRL}, {200, LUC_KEY_X}),
                "0+left_ctrl 0+z 200-z 200-left_ctrl 200+x 530-x ");
}

TEST(repeats_hold_a_key)
{
    expect_held(STROKES({0, LUC_KEY_LEFT, 250, 1000}), "0+left 1150-left ");
}

TEST(a_long_delay_is_bridged_once_it_has_been_seen)
{
    expect_held(STROKES({0, LUC_KEY_A, 500, 800}, {1000, LUC_KEY_D, 500, 1800}),
                "0+a 330-a 500+a 950-a 1000+d 1950-d ");
    expect_held(STROKES({0, LUC_KEY_A, 500, 800}, {1000, LUC_KEY_D}, {2000, LUC_KEY_D}),
                "0+a 330-a 500+a 950-a 1000+d 1550-d 2000+d 2330-d ");
    expect_held(STROKES({0, LUC_KEY_A, 500, 800}, {810, LUC_KEY_ENTER}, {2000, LUC_KEY_S}),
                "0+a 330-a 500+a 810-a 810+enter 1140-enter 2000+s 2330-s ");
}

TEST(a_direction_outlasts_a_jump_but_not_a_turn)
{
    expect_held(STROKES({0, LUC_KEY_D, 250, 400}, {410, LUC_KEY_Z}), "0+d 410+z 740-z 740-d ");
    expect_held(STROKES({0, LUC_KEY_D, 250, 400}, {410, LUC_KEY_W}), "0+d 410-d 410+w 740-w ");
    expect_held(STROKES({0, LUC_KEY_D}, {30, LUC_KEY_W, 250, 880}), "0+d 30+w 1030-w 1030-d ");
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(characters_are_keys_and_text),
        cmocka_unit_test(sequences_of_each_kind_of_terminal_are_keys),
        cmocka_unit_test(answers_and_unknown_sequences_press_nothing),
        cmocka_unit_test(escape_is_known_by_the_silence_after_it),
        cmocka_unit_test(the_kitty_protocol_has_releases_places_and_text),
        cmocka_unit_test(a_paste_types_its_first_line_and_presses_nothing),
        cmocka_unit_test(the_mouse_moves_clicks_and_turns),
        cmocka_unit_test(noise_means_the_same_however_it_is_split),
        cmocka_unit_test(every_tap_is_one_press),
        cmocka_unit_test(repeats_hold_a_key),
        cmocka_unit_test(a_long_delay_is_bridged_once_it_has_been_seen),
        cmocka_unit_test(a_direction_outlasts_a_jump_but_not_a_turn),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
