/* Dim, Const, Enum, procedures and classes. */

#include "basic/compiler/parser.h"

luc_block *luc_new_block(luc_parser *parser)
{
    luc_block *block = luc_compile_scratch(parser->compiler, 1, sizeof *block);
    block->position = luc_token_at(parser)->position;
    block->declarations_end = &block->declarations;
    block->uses_end = &block->uses;
    block->procedures_end = &block->procedures;
    block->classes_end = &block->classes;
    return block;
}

static luc_declaration *parse_declared_name(luc_parser *parser, luc_declaration_kind kind,
                                            luc_declaration ***end)
{
    luc_declaration *declaration = luc_compile_scratch(parser->compiler, 1, sizeof *declaration);
    declaration->kind = kind;
    declaration->position = luc_token_at(parser)->position;
    declaration->name = luc_expect_name(parser);
    **end = declaration;
    *end = &declaration->next;
    return declaration;
}

static void refuse_type(luc_parser *parser)
{
    if (luc_sees(parser, LUC_TOKEN_AS))
        luc_lexer_fail(&parser->lexer, luc_token_at(parser)->position,
                       "a variable can hold a value of any type, so leave out As and the type");
}

/* The names in a constant expression never declare a variable. */
static luc_expression *parse_constant(luc_parser *parser)
{
    luc_expression **const uses_end = parser->block->uses_end;
    luc_expression *value = luc_parse_expression(parser);
    parser->block->uses_end = uses_end;
    *uses_end = NULL;
    return value;
}

static void parse_bounds(luc_parser *parser, luc_declaration *declaration)
{
    if (luc_accept(parser, LUC_TOKEN_CLOSE))
        return;
    luc_expression **end = &declaration->bounds;
    do {
        if (declaration->dimensions++ == LUC_MAX_DIMENSIONS)
            luc_lexer_fail(&parser->lexer, declaration->position,
                           "an array can have at most %d dimensions", LUC_MAX_DIMENSIONS);
        *end = parse_constant(parser);
        end = &(*end)->next;
    } while (luc_accept(parser, LUC_TOKEN_COMMA));
    if (luc_sees(parser, LUC_TOKEN_TO))
        luc_lexer_fail(&parser->lexer, luc_token_at(parser)->position,
                       "an array always starts at 0, so give only its last subscript");
    luc_expect(parser, LUC_TOKEN_CLOSE);
}

static void parse_variables(luc_parser *parser, bool is_private)
{
    do {
        luc_declaration *declaration =
            parse_declared_name(parser, LUC_DECLARE_VARIABLE, &parser->block->declarations_end);
        declaration->is_private = is_private;
        declaration->is_array = luc_accept(parser, LUC_TOKEN_OPEN);
        if (declaration->is_array)
            parse_bounds(parser, declaration);
        refuse_type(parser);
        if (luc_token_is_name(luc_token_at(parser)))
            luc_refuse_slip(parser, declaration->name, declaration->position);
        if (luc_sees_operator(parser, LUC_EQUAL))
            luc_lexer_fail(
                &parser->lexer, luc_token_at(parser)->position,
                "a declaration gives no value; assign one after it, as in: Dim %s : %s = 0",
                declaration->name->text, declaration->name->text);
    } while (luc_accept(parser, LUC_TOKEN_COMMA));
}

static void parse_constants(luc_parser *parser, bool is_private)
{
    do {
        luc_declaration *declaration =
            parse_declared_name(parser, LUC_DECLARE_CONSTANT, &parser->block->declarations_end);
        declaration->is_private = is_private;
        refuse_type(parser);
        luc_expect_equals(parser);
        declaration->value = parse_constant(parser);
    } while (luc_accept(parser, LUC_TOKEN_COMMA));
}

static void parse_enum(luc_parser *parser, bool is_private)
{
    luc_opening opening;
    const uint32_t error_count = parser->compiler->error_count;
    luc_open(parser, &opening, NULL);
    luc_declaration *whole =
        parse_declared_name(parser, LUC_DECLARE_ENUM, &parser->block->declarations_end);
    whole->is_private = is_private;
    luc_declaration **end = &whole->enumerators;
    luc_expression *base = NULL;
    for (int32_t offset = 0; !luc_sees_block_end(parser); offset++) {
        luc_declaration *member = parse_declared_name(parser, LUC_DECLARE_CONSTANT, &end);
        if (luc_sees_operator(parser, LUC_EQUAL)) {
            luc_pass(parser);
            base = parse_constant(parser);
            offset = 0;
        }
        member->is_private = is_private;
        member->is_enumerator = true;
        member->value = base;
        member->offset = offset;
        if (!luc_accept(parser, LUC_TOKEN_COMMA))
            luc_expect_statement_end(parser);
    }
    luc_close(parser);
    parser->has_lost_names |= parser->compiler->error_count > error_count;
}

static void parse_parameter(luc_parser *parser)
{
    const luc_token_kind next = luc_peek_token(parser).kind;
    const bool is_optional = next >= LUC_TOKEN_BYREF && luc_accept(parser, LUC_TOKEN_OPTIONAL);
    const bool by_value = luc_accept(parser, LUC_TOKEN_BYVAL);
    if (!by_value)
        luc_accept(parser, LUC_TOKEN_BYREF);
    luc_declaration *parameter =
        parse_declared_name(parser, LUC_DECLARE_PARAMETER, &parser->block->declarations_end);
    parameter->by_value = by_value;
    parameter->is_optional = is_optional;
    if (luc_accept(parser, LUC_TOKEN_OPEN))
        luc_expect(parser, LUC_TOKEN_CLOSE);
    refuse_type(parser);
    if (luc_sees_operator(parser, LUC_EQUAL)) {
        luc_pass(parser);
        parameter->is_optional = true;
        parameter->value = parse_constant(parser);
    }
}

static void parse_parameters(luc_parser *parser)
{
    if (!luc_sees(parser, LUC_TOKEN_AS) && !luc_sees(parser, LUC_TOKEN_OPEN) &&
        !luc_sees_statement_end(parser))
        luc_expected(parser, "parameters in brackets");
    if (!luc_accept(parser, LUC_TOKEN_OPEN) || luc_accept(parser, LUC_TOKEN_CLOSE))
        return;
    do
        parse_parameter(parser);
    while (luc_accept(parser, LUC_TOKEN_COMMA));
    luc_expect(parser, LUC_TOKEN_CLOSE);
}

static luc_procedure_kind parse_procedure_kind(luc_parser *parser, luc_token_kind keyword)
{
    if (keyword != LUC_TOKEN_PROPERTY)
        return keyword == LUC_TOKEN_SUB ? LUC_SUB : LUC_FUNCTION;
    const luc_token_kind accessor = luc_token_at(parser)->kind;
    if (!luc_is_accessor(accessor))
        luc_expected(parser, "Get, Let or Set");
    luc_pass(parser);
    return accessor == LUC_TOKEN_GET   ? LUC_GETTER
           : accessor == LUC_TOKEN_LET ? LUC_LETTER
                                       : LUC_SETTER;
}

static void parse_procedure(luc_parser *parser, bool is_private, bool is_default)
{
    luc_block *const outer = parser->block, *const procedure = luc_new_block(parser);
    *outer->procedures_end = procedure;
    outer->procedures_end = &procedure->next;
    if (outer == parser->top_level && (is_default || luc_sees(parser, LUC_TOKEN_PROPERTY))) {
        luc_compile_error(parser->compiler, procedure->position, "%s belongs inside a Class",
                          is_default ? "Default" : "a Property");
        parser->has_lost_names = true;
    }

    /* A procedure inside a loop or a With has nothing to do with them. */
    luc_opening *const surrounding = parser->opening;
    luc_opening opening;
    parser->opening = luc_find_opening(parser, LUC_TOKEN_CLASS);
    parser->block = procedure;
    luc_open(parser, &opening, NULL);
    procedure->kind = parse_procedure_kind(parser, opening.keyword);
    procedure->is_private = is_private;
    procedure->is_default = is_default;
    procedure->position = luc_token_at(parser)->position;
    procedure->name = luc_expect_name(parser);
    parse_parameters(parser);
    refuse_type(parser);
    parser->has_lost_names |= parser->lexer.has_failed;

    procedure->statements = luc_parse_statements(parser);
    procedure->end_position = luc_token_at(parser)->position;
    luc_close(parser);
    parser->block = outer;
    parser->opening = surrounding;
}

/* Only the first statement is refused, since the rest may be what follows a missing End Class. */
static void parse_members(luc_parser *parser)
{
    bool has_refused = false;
    while (!luc_sees_block_end(parser) && luc_sees_definition(parser) != LUC_TOKEN_CLASS) {
        if (luc_parse_declaration(parser))
            continue;
        const luc_position position = luc_token_at(parser)->position;
        if (!has_refused)
            luc_compile_error(parser->compiler, position,
                              "a Class holds only declarations; put statements in a Sub, or after "
                              "End Class");
        has_refused = parser->has_lost_names = parser->opening->is_excused = true;
        luc_parse_statement(parser);
        luc_expect_statement_end(parser);
    }
}

static void parse_class(luc_parser *parser)
{
    luc_block *const outer = parser->block, *const kind = luc_new_block(parser);
    *outer->classes_end = kind;
    outer->classes_end = &kind->next;
    luc_opening *const surrounding = parser->opening;
    luc_opening opening;
    parser->opening = NULL;
    parser->block = kind;
    luc_open(parser, &opening, NULL);
    kind->position = luc_token_at(parser)->position;
    kind->name = luc_expect_name(parser);
    if (!luc_sees_statement_end(parser))
        luc_lexer_fail(&parser->lexer, luc_token_at(parser)->position,
                       "a Class has only a name here; it cannot inherit or take parameters");
    parser->has_lost_names |= parser->lexer.has_failed;
    parse_members(parser);
    luc_close(parser);
    parser->block = outer;
    parser->opening = surrounding;
}

static void parse_definition(luc_parser *parser, luc_token_kind keyword, bool is_private)
{
    const bool is_default = luc_accept(parser, LUC_TOKEN_DEFAULT);
    if (keyword == LUC_TOKEN_ENUM)
        parse_enum(parser, is_private);
    else if (parser->block->kind != LUC_TOP_LEVEL)
        luc_lexer_fail(&parser->lexer, luc_token_at(parser)->position,
                       "a %s cannot be inside a procedure", luc_keyword_spelling(keyword));
    else if (keyword == LUC_TOKEN_CLASS)
        parse_class(parser);
    else
        parse_procedure(parser, is_private, is_default);
}

bool luc_parse_declaration(luc_parser *parser)
{
    const luc_token first = *luc_token_at(parser);
    const luc_token_kind defined = luc_sees_definition(parser);
    const bool is_private = luc_accept(parser, LUC_TOKEN_PRIVATE);
    const bool has_access = is_private || luc_accept(parser, LUC_TOKEN_PUBLIC);
    if (defined != LUC_TOKEN_END_OF_FILE) {
        parse_definition(parser, defined, is_private);
        parser->has_lost_names |= parser->lexer.has_failed;
        return true;
    }
    if (has_access && parser->block->kind != LUC_TOP_LEVEL)
        luc_lexer_fail(&parser->lexer, first.position,
                       "inside a procedure, declare with Dim, not %s",
                       luc_keyword_spelling(first.kind));
    if (luc_accept(parser, LUC_TOKEN_CONST))
        parse_constants(parser, is_private);
    else if (luc_accept(parser, LUC_TOKEN_DIM) || has_access)
        parse_variables(parser, is_private);
    else
        return false;
    luc_expect_statement_end(parser);
    parser->has_lost_names |= parser->lexer.has_failed;
    return true;
}
