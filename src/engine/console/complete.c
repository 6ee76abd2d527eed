/* Tab, and suggestions for misspelt names. Both take the words that are offered. */
#include <stdio.h>
#include <string.h>
#include <strings.h>

#include "base/numbers.h"
#include "base/suggestion.h"
#include "base/utf8.h"
#include "engine/console/console.h"
#include "engine/console/view.h"
#include "engine/console/words.h"

enum {
    MOST_LISTED = 60,
    WORD_BYTES = 256,
    LISTING_GAP = 2
};

typedef struct luc_offers {
    const char *typed;
    luc_suggestion *suggestion; /* If there is one, it gets the words instead. */
    char common[WORD_BYTES];    /* What all of them start with. */
    char first[MOST_LISTED][WORD_BYTES];
    size_t count;
    bool has_more;
} luc_offers;

static void shorten_to_common(char *common, const char *word)
{
    size_t size_bytes = 0;
    while (common[size_bytes] && strncasecmp(common + size_bytes, word + size_bytes, 1) == 0)
        size_bytes++;
    while (size_bytes > 0 && luc_utf8_is_follower(common[size_bytes]))
        size_bytes--;
    common[size_bytes] = '\0';
}

static void keep_in_order(luc_offers *offers, const char *word)
{
    size_t place = 0;
    while (place < offers->count && strcasecmp(offers->first[place], word) < 0)
        place++;
    if (place < offers->count && strcasecmp(offers->first[place], word) == 0)
        return;
    offers->has_more |= offers->count == MOST_LISTED;
    if (place == MOST_LISTED)
        return;
    offers->count = luc_min_size(offers->count + 1, MOST_LISTED);
    memmove(offers->first + place + 1, offers->first + place,
            (offers->count - place - 1) * WORD_BYTES);
    snprintf(offers->first[place], WORD_BYTES, "%s", word);
}

void luc_console_offer(luc_console *console, const char *word)
{
    luc_offers *offers = console->offers;
    if (!offers || !word || strlen(word) >= WORD_BYTES)
        return;
    if (offers->suggestion) {
        luc_suggestion_consider(offers->suggestion, word);
    } else if (strncasecmp(word, offers->typed, strlen(offers->typed)) == 0) {
        if (offers->count == 0)
            snprintf(offers->common, sizeof offers->common, "%s", word);
        shorten_to_common(offers->common, word);
        keep_in_order(offers, word);
    }
}

void luc_console_offer_switch(const luc_console_call *call)
{
    luc_console_offer(call->console, "on");
    luc_console_offer(call->console, "off");
}

void luc_console_suggest(luc_console *console, const char *name, luc_error *err)
{
    luc_suggestion suggestion = {.wanted = name};
    luc_offers offers = {.suggestion = &suggestion};
    console->offers = &offers;
    luc_console_offer_commands(console);
    luc_console_offer_variables(console);
    console->offers = NULL;
    if (*name && suggestion.best)
        luc_error_suggest(err, "did you mean '%s'?", suggestion.best);
}

/* The words are shown without the object, section or folder that they share. */
static void list(luc_console *console, const luc_offers *offers)
{
    size_t shared = strlen(offers->common);
    while (shared > 0 && !strchr("./", offers->common[shared - 1]))
        shared--;
    int32_t widest = 0;
    for (size_t index = 0; index < offers->count; index++)
        widest = luc_max(widest, luc_count_cells(offers->first[index] + shared, SIZE_MAX));
    const int32_t columns = luc_view_layout(console).scrollback.width / LUC_GLYPH_WIDTH;
    const size_t in_row = (size_t)luc_max((columns + LISTING_GAP) / (widest + LISTING_GAP), 1);

    char row[LUC_LINE_BYTES] = "";
    for (size_t index = 0; index < offers->count; index++) {
        const char *word = offers->first[index] + shared;
        const bool ends_row = (index + 1) % in_row == 0 || index + 1 == offers->count;
        const int32_t gap = ends_row ? 0 : widest + LISTING_GAP - luc_count_cells(word, SIZE_MAX);
        snprintf(row + strlen(row), sizeof row - strlen(row), "%s%*s", word, (int)gap, "");
        if (ends_row) {
            luc_console_say(console, LUC_TONE_FAINT, row);
            row[0] = '\0';
        }
    }
    if (offers->has_more)
        luc_console_say(console, LUC_TONE_FAINT, "and more");
}

/* The word that is being completed. */
typedef struct target {
    const char *start;
    bool is_argument;
} target;

static target offer_arguments(luc_console *console, const char *text, luc_words *words)
{
    luc_words_split(words, text);
    target word = {text + words->last_offset, true};
    if (!words->has_open_quote && strchr(" \t", text[strlen(text) - 1])) {
        words->items[words->count++] = "";
        word.start = text + strlen(text);
    }
    console->offers->typed = words->items[words->count - 1];

    const luc_console_command *command = luc_console_command_of(console, text);
    if (command && command->complete)
        command->complete(&(luc_console_call){
            .engine = console->engine,
            .console = console,
            .args = words->items + 1,
            .count = words->count - 1,
            .text = luc_skip_blanks(text + luc_name_bytes(text)),
            .user = command->user,
        });
    else if (!command)
        luc_console_offer_values(console, words->items[0]);
    return word;
}

static target offer_names(luc_console *console, const char *text)
{
    const char *start = text + strlen(text);
    while (start > text && (luc_is_word_byte(start[-1]) || start[-1] == '.'))
        start--;
    if (!text[luc_name_bytes(text)]) {
        console->offers->typed = text;
        luc_console_offer_commands(console);
        luc_console_offer_variables(console);
        if (start > text && console->offers->count > 0)
            return (target){text, false};
    }
    console->offers->typed = start;
    if (*start && console->language.complete)
        console->language.complete(&(luc_console_call){.engine = console->engine,
                                                       .console = console,
                                                       .text = start,
                                                       .user = console->language.user});
    return (target){start, false};
}

static bool takes_arguments(const luc_console *console, const char *text)
{
    return text[luc_name_bytes(text)] == ' ' && !luc_console_is_code(console, text);
}

/* Puts what the offers have in common in the place of the line's bytes from `start` on. */
static void replace(luc_console *console, size_t start, bool is_argument, const luc_offers *offers)
{
    const char *word = offers->common;
    const bool is_whole = offers->count == 1 && *word && word[strlen(word) - 1] != '/';
    const bool is_ended = is_whole && (is_argument || !luc_console_is_code(console, word));
    const char *quote = strpbrk(word, " ;") ? "\"" : "";

    luc_line_editor *editor = console->prompt.editor;
    const char *old = luc_line_editor_text(editor), *rest = old + luc_line_editor_cursor(editor);
    char line[2 * LUC_LINE_BYTES];
    snprintf(line, sizeof line, "%.*s%s%s%s%s", (int)start, old, quote, word, is_whole ? quote : "",
             is_ended && *rest != ' ' ? " " : "");
    const size_t cursor = strlen(line);
    snprintf(line + cursor, sizeof line - cursor, "%s", rest);
    luc_line_editor_set_text(editor, line);
    luc_line_editor_set_cursor(editor, cursor);
}

void luc_console_complete(luc_console *console)
{
    const luc_line_editor *editor = console->prompt.editor;
    char line[LUC_LINE_BYTES];
    snprintf(line, sizeof line, "%.*s", (int)luc_line_editor_cursor(editor),
             luc_line_editor_text(editor));
    const char *text = line;
    while (text[luc_command_bytes(text, false)] == ';')
        text += luc_command_bytes(text, false) + 1;
    text = luc_skip_blanks(text);

    luc_words words;
    luc_offers offers = {.typed = ""};
    console->offers = &offers;
    const target word = takes_arguments(console, text) ? offer_arguments(console, text, &words)
                                                       : offer_names(console, text);
    console->offers = NULL;

    if (offers.count > 1 && strlen(offers.common) == strlen(offers.typed)) {
        luc_prompt_echo(console);
        list(console, &offers);
    } else if (offers.count > 0) {
        replace(console, (size_t)(word.start - line), word.is_argument, &offers);
    }
}
