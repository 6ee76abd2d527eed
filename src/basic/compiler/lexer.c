#include "basic/compiler/lexer.h"

#include <stdarg.h>
#include <stdio.h>

#include "base/hash.h"
#include "base/utf8.h"
#include "basic/compiler/advice.h"
#include "basic/number_text.h"

/* A word as it is spelt, letter case and all, and the token that it makes. */
typedef struct spelling {
    luc_name exact;
    luc_token token;
} spelling;

#define SPELL(name, text) text,
static const char *const keywords[] = {LUC_FOR_EACH_KEYWORD(SPELL)};

const char *luc_keyword_spelling(luc_token_kind keyword)
{
    return keywords[keyword - LUC_TOKEN_BYREF];
}

static luc_position position_of(const luc_lexer *lexer, const char *place)
{
    return lexer->source->start + (luc_position)(place - lexer->source->text);
}

static void skip_line(luc_lexer *lexer)
{
    lexer->next += strcspn(lexer->next, "\n");
}

/* Whether the line that ends here is continued, or seems to be. */
static bool ends_in_underscore(const luc_lexer *lexer)
{
    const char *last = lexer->next;
    while (last > lexer->source->text && (last[-1] == ' ' || last[-1] == '\t'))
        last--;
    return last > lexer->source->text && last[-1] == '_';
}

static void end_line(luc_lexer *lexer)
{
    lexer->token = (luc_token){.kind = *lexer->next ? LUC_TOKEN_END_OF_LINE : LUC_TOKEN_END_OF_FILE,
                               .position = position_of(lexer, lexer->next)};
    lexer->next += *lexer->next != '\0';
}

void luc_lexer_drop_line(luc_lexer *lexer)
{
    lexer->has_failed = true;
    if (lexer->token.kind <= LUC_TOKEN_END_OF_LINE)
        return;
    for (skip_line(lexer); *lexer->next && ends_in_underscore(lexer); skip_line(lexer))
        lexer->next++;
    end_line(lexer);
}

void luc_lexer_fail(luc_lexer *lexer, luc_position position, const char *format, ...)
{
    char message[sizeof lexer->compiler->abandoned.message];
    va_list arguments;
    va_start(arguments, format);
    vsnprintf(message, sizeof message, format, arguments);
    va_end(arguments);
    if (!lexer->has_failed)
        luc_compile_error(lexer->compiler, position, "%s", message);
    luc_lexer_drop_line(lexer);
}

static bool is_digit(char character)
{
    return character >= '0' && character <= '9';
}

/* Beyond ASCII, all but the blocks of punctuation and symbols count as letters. */
static bool is_letter(const char *text)
{
    if ((uint8_t)*text < 0x80)
        return (*text | 0x20) >= 'a' && (*text | 0x20) <= 'z';
    const uint32_t character = luc_utf8_next(&text);
    return character >= 0xC0 && character != 0xD7 && character != 0xF7 &&
           (character < 0x2000 || character > 0x3003) && character != 0xFEFF;
}

static bool continues_name(const char *text)
{
    return is_letter(text) || is_digit(*text) || *text == '_';
}

/* Text that is pasted from a web page often has no-break spaces. */
static const char *skip_blanks(const char *text)
{
    for (;;) {
        text += strspn(text, " \t\f\v\x1A");
        if (strncmp(text, "\xC2\xA0", 2) != 0)
            return text;
        text += 2;
    }
}

static void skip_space(luc_lexer *lexer)
{
    for (;;) {
        lexer->next = skip_blanks(lexer->next);
        if (*lexer->next == '\'')
            skip_line(lexer);
        if (*lexer->next != '_' || *skip_blanks(lexer->next + 1) != '\n')
            return;
        lexer->next = skip_blanks(lexer->next + 1) + 1;
    }
}

static bool is_spelt(const luc_name *name, const char *word)
{
    return (name->text[0] | 0x20) == (word[0] | 0x20) && name->key == luc_name_of(word).key;
}

static luc_token classify(const luc_name *name)
{
    const struct {
        const char *word;
        luc_token token;
    } words[] = {
        {"And", {.kind = LUC_TOKEN_OPERATOR, .operation = LUC_AND}},
        {"Or", {.kind = LUC_TOKEN_OPERATOR, .operation = LUC_OR}},
        {"Xor", {.kind = LUC_TOKEN_OPERATOR, .operation = LUC_XOR}},
        {"Eqv", {.kind = LUC_TOKEN_OPERATOR, .operation = LUC_EQV}},
        {"Imp", {.kind = LUC_TOKEN_OPERATOR, .operation = LUC_IMP}},
        {"Not", {.kind = LUC_TOKEN_OPERATOR, .operation = LUC_NOT}},
        {"Mod", {.kind = LUC_TOKEN_OPERATOR, .operation = LUC_MODULO}},
        {"Is", {.kind = LUC_TOKEN_OPERATOR, .operation = LUC_IS}},
        {"True", {.kind = LUC_TOKEN_LITERAL, .value = LUC_TRUE}},
        {"False", {.kind = LUC_TOKEN_LITERAL, .value = LUC_FALSE}},
        {"Empty", {.kind = LUC_TOKEN_LITERAL, .value = LUC_EMPTY}},
        {"Null", {.kind = LUC_TOKEN_LITERAL, .value = LUC_NULL}},
        {"Nothing", {.kind = LUC_TOKEN_LITERAL, .value = LUC_NOTHING}},
    };
    for (size_t index = 0; index < LUC_COUNT_OF(words); index++) {
        if (is_spelt(name, words[index].word))
            return words[index].token;
    }
    luc_token token = {.kind = LUC_TOKEN_BYREF};
    while (token.kind < LUC_TOKEN_NAME && !is_spelt(name, luc_keyword_spelling(token.kind)))
        token.kind++;
    return token;
}

bool luc_is_keyword(const luc_name *word)
{
    const luc_token token = classify(word);
    return !luc_token_is_name(&token);
}

static void take_word(luc_lexer *lexer, const char *first, size_t size_bytes)
{
    if (size_bytes > LUC_MAX_NAME_BYTES) {
        luc_lexer_fail(lexer, position_of(lexer, first), "a name can be at most %d bytes long",
                       LUC_MAX_NAME_BYTES);
        return;
    }
    luc_compiler *compiler = lexer->compiler;
    const uint64_t key = luc_hash_bytes(LUC_HASH_START, first, size_bytes) | UINT64_C(1) << 63;
    spelling *known = luc_name_table_find(&compiler->spellings, key);
    if (!known) {
        luc_name *name = luc_compile_keep(compiler, 1, sizeof *name);
        *name = luc_name_of(luc_compile_keep_text(compiler, first, size_bytes));
        known = luc_compile_scratch(compiler, 1, sizeof *known);
        *known = (spelling){{key, name->text}, classify(name)};
        known->token.name = name;
        luc_compile_put(compiler, &compiler->spellings, &compiler->scratch, &known->exact);
    }
    lexer->token = known->token;
}

static void scan_word(luc_lexer *lexer)
{
    const char *first = lexer->next;
    while (continues_name(lexer->next))
        luc_utf8_next(&lexer->next);
    take_word(lexer, first, (size_t)(lexer->next - first));
}

static void scan_bracketed_name(luc_lexer *lexer, bool touches_name)
{
    const char *first = lexer->next + 1;
    const size_t size_bytes = strcspn(first, "]\n");
    if (touches_name || first[size_bytes] != ']' || size_bytes == 0 || is_digit(*first) ||
        *first == '"') {
        luc_lexer_fail(lexer, position_of(lexer, lexer->next),
                       "arrays take round brackets, as in items(3) and Array(1, 2)");
        return;
    }
    lexer->next = first + size_bytes + 1;
    take_word(lexer, first, size_bytes);
    if (lexer->token.name)
        lexer->token.kind = LUC_TOKEN_NAME;
}

static void scan_text(luc_lexer *lexer)
{
    const char *const first = lexer->next + 1;
    const char *end = first + strcspn(first, "\"\n");
    while (end[0] == '"' && end[1] == '"')
        end += 2 + strcspn(end + 2, "\"\n");
    if (*end != '"') {
        luc_lexer_fail(lexer, position_of(lexer, lexer->next),
                       "this text has no closing quote; for a quote inside a text, write two");
        return;
    }
    char *bytes = luc_compile_scratch(lexer->compiler, (size_t)(end - first), 1);
    size_t size_bytes = 0;
    for (const char *next = first; next < end; next += 1 + (*next == '"'))
        bytes[size_bytes++] = *next;
    const luc_text *text = luc_text_create(lexer->compiler->vm, bytes, size_bytes);
    if (!text)
        luc_compile_abandon_raised(lexer->compiler);
    lexer->token.value = luc_box_text(text);
    lexer->next = end + 1;
}

static bool scan_number(luc_lexer *lexer)
{
    const char *first = lexer->next;
    const bool has_base = first[0] == '&' && ((first[1] | 0x20) == 'h' || (first[1] | 0x20) == 'o');
    if (!has_base && !is_digit(first[*first == '.']))
        return false;
    const size_t size_bytes =
        luc_scan_number(first, lexer->source->size_bytes - (size_t)(first - lexer->source->text),
                        &lexer->token.value);
    if (size_bytes == 0 || (has_base && continues_name(first + size_bytes)))
        return false;
    lexer->next += size_bytes;
    if (luc_is_null(lexer->token.value))
        luc_lexer_fail(lexer, position_of(lexer, first), "this number is too large");
    return true;
}

static bool scan_sign(luc_lexer *lexer)
{
    static const struct {
        char text[3];
        luc_operator operation;
    } operators[] = {
        {"<<", LUC_SHIFT_LEFT},
        {">>", LUC_SHIFT_RIGHT},
        {"<>", LUC_NOT_EQUAL},
        {"><", LUC_NOT_EQUAL},
        {"<=", LUC_LESS_OR_EQUAL},
        {"=<", LUC_LESS_OR_EQUAL},
        {">=", LUC_GREATER_OR_EQUAL},
        {"=>", LUC_GREATER_OR_EQUAL},
        {"=", LUC_EQUAL},
        {"<", LUC_LESS},
        {">", LUC_GREATER},
        {"+", LUC_ADD},
        {"-", LUC_SUBTRACT},
        {"*", LUC_MULTIPLY},
        {"/", LUC_DIVIDE},
        {"\\", LUC_WHOLE_DIVIDE},
        {"^", LUC_POWER},
        {"&", LUC_CONCATENATE},
    };
    static const char punctuation[] = ":,.()";
    const char *found = strchr(punctuation, *lexer->next);
    if (found) {
        lexer->token.kind = (luc_token_kind)(LUC_TOKEN_COLON + (found - punctuation));
        lexer->next++;
        return true;
    }
    for (size_t index = 0; index < LUC_COUNT_OF(operators); index++) {
        const size_t size_bytes = strlen(operators[index].text);
        if (strncmp(lexer->next, operators[index].text, size_bytes) == 0) {
            const luc_operator operation = operators[index].operation;
            const bool is_compound = !luc_is_relation(operation) && lexer->next[size_bytes] == '=';
            lexer->token.kind = is_compound ? LUC_TOKEN_COMPOUND : LUC_TOKEN_OPERATOR;
            lexer->token.operation = operation;
            lexer->next += size_bytes + is_compound;
            return true;
        }
    }
    return false;
}

static void refuse_character(luc_lexer *lexer)
{
    const char *after = lexer->next;
    const uint32_t character = luc_utf8_next(&after);
    char shown[16] = {'\'', (char)character, '\''};
    if (character <= ' ' || character > '~')
        snprintf(shown, sizeof shown, "U+%04X", (unsigned)character);
    luc_lexer_fail(lexer, position_of(lexer, lexer->next),
                   "the character %s has no meaning outside a text or a comment", shown);
}

static void scan_other(luc_lexer *lexer)
{
    const char *advice = luc_sign_advice(lexer->next);
    if (advice)
        luc_lexer_fail(lexer, position_of(lexer, lexer->next), "%s", advice);
    else if (!scan_number(lexer) && !scan_sign(lexer))
        refuse_character(lexer);
}

static void scan(luc_lexer *lexer)
{
    const char *const before = lexer->next;
    const bool follows_dot = lexer->token.kind == LUC_TOKEN_DOT;
    const bool follows_name = lexer->token.kind == LUC_TOKEN_NAME;
    skip_space(lexer);
    const char *const first = lexer->next;
    lexer->token = (luc_token){.kind = LUC_TOKEN_LITERAL};
    if (*first == '\n' || !*first)
        end_line(lexer);
    else if (is_letter(first))
        scan_word(lexer);
    else if (*first == '"')
        scan_text(lexer);
    else if (*first == '[')
        scan_bracketed_name(lexer, follows_name && first == before);
    else
        scan_other(lexer);

    if (lexer->token.kind == LUC_TOKEN_REM && !follows_dot) {
        skip_line(lexer);
        end_line(lexer);
    } else if (lexer->token.kind > LUC_TOKEN_END_OF_LINE) {
        lexer->token.position = position_of(lexer, first);
        lexer->token.size_bytes = (uint32_t)(lexer->next - first);
        lexer->token.follows_space = first > before;
    } else {
        lexer->token.position = position_of(lexer, before); /* Before any comment. */
    }
}

void luc_lexer_advance(luc_lexer *lexer)
{
    if (lexer->token.kind == LUC_TOKEN_END_OF_LINE)
        lexer->has_failed = false;
    scan(lexer);
}

void luc_lexer_start(luc_lexer *lexer, luc_compiler *compiler, const luc_source *source)
{
    *lexer = (luc_lexer){.compiler = compiler, .source = source, .next = source->text};
    if (strncmp(source->text, "#!", 2) == 0)
        skip_line(lexer);
    scan(lexer);
}
