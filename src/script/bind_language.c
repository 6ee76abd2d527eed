/* Translated text. */
#include "resource/string_table.h"
#include "script/script.h"

enum {
    SHORT_TEXT_BYTES = 256,
    BYTES_PER_INSTRUCTION = 8,
    LIST_INSTRUCTIONS = 200,
    CHANGE_INSTRUCTIONS = 10000
};

static luc_strings *strings_of(const luc_call *call)
{
    return luc_engine_strings(luc_script_engine(call));
}

static bool translate(luc_call *call)
{
    const char *values[LUC_MAX_PLACEHOLDER];
    size_t count = 0;
    for (; count + 1 < call->count && count < LUC_MAX_PLACEHOLDER; count++)
        values[count] = luc_script_text(call, count + 1);

    const char *key = luc_script_text(call, 0);
    char short_text[SHORT_TEXT_BYTES];
    const size_t size_bytes =
        luc_strings_format(strings_of(call), short_text, sizeof short_text, key, values, count);
    if (!luc_basic_charge(call->vm, size_bytes / BYTES_PER_INSTRUCTION))
        return false;
    if (size_bytes < sizeof short_text)
        return luc_value_new_text(call->vm, short_text, size_bytes, &call->result);

    luc_context *ctx = luc_script_context(call);
    luc_error err;
    char *text = luc_alloc_zeroed(ctx, size_bytes + 1, 1, &err);
    if (!text)
        return luc_script_raise(call, &err);
    luc_strings_format(strings_of(call), text, size_bytes + 1, key, values, count);
    const bool is_made = luc_value_new_text(call->vm, text, size_bytes, &call->result);
    luc_free(ctx, text);
    return is_made;
}

static bool can_translate(luc_call *call)
{
    return luc_script_give_bool(
        call, luc_strings_find(strings_of(call), luc_script_text(call, 0)) != NULL);
}

static bool language(luc_call *call)
{
    return luc_script_give_text(call, luc_strings_language(strings_of(call)));
}

static bool set_language(luc_call *call)
{
    luc_error err;
    return luc_script_may_change(call, "change the language") &&
           luc_basic_charge(call->vm, CHANGE_INSTRUCTIONS) &&
           (luc_engine_set_language(luc_script_engine(call), luc_script_text(call, 0), &err) ||
            luc_script_raise(call, &err));
}

static bool languages(luc_call *call)
{
    if (!luc_basic_charge(call->vm, LIST_INSTRUCTIONS))
        return false;
    luc_error err;
    char **codes = luc_strings_languages(strings_of(call), NULL, &err);
    return codes ? luc_script_give_names(call, codes) : luc_script_raise(call, &err);
}

static const luc_native natives[] = {
    {"Function Translate(key As String, values... As String) As String", translate,
     "A key's text from lang/LANGUAGE.ini, with the values in place of {1}, {2} and so on."},
    {"Function CanTranslate(key As String) As Boolean", can_translate,
     "Whether there is a text for a key. If there is none, Translate gives the key itself."},
    {"Function Language() As String", language, "The player's language, such as \"en\"."},
    {"Sub SetLanguage(code As String)", set_language,
     "Changes the language at once, and remembers it for the next run."},
    {"Function Languages() As List", languages,
     "The languages that the game and its mods have tables for."},
    {0},
};

const luc_library luc_bind_language = {.title = "Translated text", .natives = natives};
