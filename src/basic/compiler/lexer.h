/* Turns source into tokens, one at a time. A copy of a lexer remembers its place. */
#ifndef LUC_BASIC_COMPILER_LEXER_H
#define LUC_BASIC_COMPILER_LEXER_H

#include "basic/compiler/compiler.h"
#include "basic/operators.h"

/* clang-format off */
#define LUC_FOR_EACH_KEYWORD(WORD) \
    WORD(BYREF, "ByRef") WORD(BYVAL, "ByVal") WORD(CALL, "Call") WORD(CASE, "Case") WORD(CLASS, "Class") \
    WORD(CONST, "Const") WORD(DIM, "Dim") WORD(DO, "Do") WORD(EACH, "Each") WORD(ELSE, "Else") \
    WORD(ELSEIF, "ElseIf") WORD(END, "End") WORD(EXIT, "Exit") WORD(FOR, "For") WORD(FUNCTION, "Function") \
    WORD(IF, "If") WORD(IN, "In") WORD(LOOP, "Loop") WORD(ME, "Me") WORD(NEW, "New") WORD(NEXT, "Next") \
    WORD(ON, "On") WORD(OPTION, "Option") WORD(PRIVATE, "Private") WORD(PUBLIC, "Public") \
    WORD(REDIM, "ReDim") WORD(REM, "Rem") WORD(SELECT, "Select") WORD(SET, "Set") WORD(SUB, "Sub") \
    WORD(THEN, "Then") WORD(TO, "To") WORD(UNTIL, "Until") WORD(WEND, "Wend") WORD(WHILE, "While") \
    WORD(WITH, "With") \
    /* From here on they may be names too. */ \
    WORD(AS, "As") WORD(CONTINUE, "Continue") WORD(DEFAULT, "Default") WORD(ENUM, "Enum") \
    WORD(ERASE, "Erase") WORD(ERROR, "Error") WORD(EXPLICIT, "Explicit") WORD(GET, "Get") \
    WORD(GOTO, "GoTo") WORD(INCLUDE, "Include") WORD(LET, "Let") WORD(OPTIONAL, "Optional") \
    WORD(PRESERVE, "Preserve") WORD(PROPERTY, "Property") WORD(RESUME, "Resume") WORD(STEP, "Step")
/* clang-format on */

#define LUC_NAME_TOKEN(name, spelling) LUC_TOKEN_##name,

typedef enum luc_token_kind {
    LUC_TOKEN_END_OF_FILE,
    LUC_TOKEN_END_OF_LINE,
    LUC_TOKEN_COLON,
    LUC_TOKEN_COMMA,
    LUC_TOKEN_DOT,
    LUC_TOKEN_OPEN,
    LUC_TOKEN_CLOSE,
    LUC_TOKEN_LITERAL,
    LUC_TOKEN_OPERATOR,
    LUC_TOKEN_COMPOUND, /* An operator and "=". */
    LUC_FOR_EACH_KEYWORD(LUC_NAME_TOKEN) LUC_TOKEN_NAME
} luc_token_kind;

typedef struct luc_token {
    luc_token_kind kind;
    luc_position position;
    uint32_t size_bytes;
    bool follows_space;
    const luc_name *name; /* Of any word, even a keyword; else NULL. It lives with the unit. */
    luc_operator operation;
    luc_value value;
} luc_token;

typedef struct luc_lexer {
    luc_compiler *compiler;
    const luc_source *source;
    const char *next;
    luc_token token;

    bool has_failed; /* On this line, whose other tokens are dropped and whose errors are not told.
                      */

} luc_lexer;

void luc_lexer_start(luc_lexer *lexer, luc_compiler *compiler, const luc_source *source);
void luc_lexer_advance(luc_lexer *lexer);
/* Goes to the end of the line, after a mistake. */
void luc_lexer_drop_line(luc_lexer *lexer);
/* Reports the mistake first. */
void luc_lexer_fail(luc_lexer *lexer, luc_position position, const char *format, ...) LUC_PRINTF(3);

const char *luc_keyword_spelling(luc_token_kind keyword);
/* Whether a word cannot be a name. */
bool luc_is_keyword(const luc_name *word);

static inline bool luc_token_is_name(const luc_token *token)
{
    return token->kind >= LUC_TOKEN_AS;
}

#endif
