/* The statements that choose and repeat. */

#include "basic/compiler/parser.h"

static luc_branch *add_branch(luc_parser *parser, luc_branch ***end)
{
    luc_branch *branch = luc_compile_scratch(parser->compiler, 1, sizeof *branch);
    **end = branch;
    *end = &branch->next;
    return branch;
}

static luc_branch *parse_condition(luc_parser *parser, luc_branch ***end)
{
    luc_branch *branch = add_branch(parser, end);
    branch->tests = luc_parse_expression(parser);
    luc_expect(parser, LUC_TOKEN_THEN);
    return branch;
}

static luc_statement *parse_rest_of_line(luc_parser *parser)
{
    luc_statement *first = NULL, **end = &first;
    do {
        if (parser->opening && !luc_sees(parser, LUC_TOKEN_END) &&
            luc_sees(parser, luc_closer_of(parser->opening->keyword))) {
            luc_lexer_fail(&parser->lexer, luc_token_at(parser)->position,
                           "a one-line If takes the rest of its line, so put this on the next");
            parser->opening->is_excused = true;
        } else if (!luc_sees_statement_end(parser)) {
            end = luc_append_statements(end, luc_parse_statement(parser));
        }
    } while (luc_accept(parser, LUC_TOKEN_COLON));
    return first;
}

static void parse_one_line_if(luc_parser *parser, luc_branch *branch, luc_branch **end)
{
    /* It needs no End If, so no block is open for one. */
    parser->opening = parser->opening->outer;
    branch->body = parse_rest_of_line(parser);
    while (luc_accept(parser, LUC_TOKEN_ELSEIF)) {
        branch = parse_condition(parser, &end);
        branch->body = parse_rest_of_line(parser);
    }
    if (luc_accept(parser, LUC_TOKEN_ELSE))
        add_branch(parser, &end)->body = parse_rest_of_line(parser);
    if (luc_sees(parser, LUC_TOKEN_END) && luc_peek_token(parser).kind == LUC_TOKEN_IF) {
        luc_pass(parser);
        luc_pass(parser);
    }

    parser->depth--;
}

/* After a mistake on an If's line, guesses from the text whether a block follows. */
static bool seems_one_line(const luc_parser *parser, luc_position position)
{
    const luc_source *source = parser->lexer.source;
    const uint64_t then = luc_name_of("Then").key;
    for (const char *text = source->text + (position - source->start); *text && *text != '\n';) {
        const size_t size_bytes = strcspn(text, " \t\n)");
        const bool is_then = size_bytes == 4 && luc_name_key(text, size_bytes) == then;
        text += size_bytes;
        text += strspn(text, " \t)");
        if (is_then)
            return !strchr("\n'", *text);
    }
    const ptrdiff_t margin = luc_indentation_at(parser, position);
    return margin > 0 && (ptrdiff_t)strspn(parser->lexer.next, " \t") <= margin;
}

static void refuse_after_else(luc_parser *parser, luc_token_kind keyword)
{
    while (luc_sees(parser, keyword) ||
           (keyword == LUC_TOKEN_ELSE && luc_sees(parser, LUC_TOKEN_ELSEIF))) {
        luc_lexer_fail(&parser->lexer, luc_token_at(parser)->position,
                       "this comes after the Else, which must be last");
        luc_parse_statements(parser);
    }
}

luc_statement *luc_parse_if(luc_parser *parser)
{
    luc_statement *statement = luc_new_statement(parser, LUC_STATEMENT_IF);
    luc_branch **end = &statement->branches;
    luc_opening opening;
    luc_open(parser, &opening, statement);
    luc_branch *branch = parse_condition(parser, &end);
    opening.is_excused = parser->lexer.has_failed;
    if (parser->lexer.has_failed ? seems_one_line(parser, statement->position)
                                 : luc_token_at(parser)->kind > LUC_TOKEN_END_OF_LINE) {
        parse_one_line_if(parser, branch, end);
        return statement;
    }

    branch->body = luc_parse_statements(parser);
    while (luc_accept(parser, LUC_TOKEN_ELSEIF)) {
        branch = parse_condition(parser, &end);
        branch->body = luc_parse_statements(parser);
    }
    if (luc_accept(parser, LUC_TOKEN_ELSE))
        add_branch(parser, &end)->body = luc_parse_statements(parser);
    refuse_after_else(parser, LUC_TOKEN_ELSE);
    luc_close(parser);
    return statement;
}

static luc_expression *compare_subject(luc_parser *parser, luc_statement *select,
                                       luc_operator relation, luc_expression *value)
{
    luc_expression *subject =
        luc_new_expression(parser, LUC_EXPRESSION_HELD, value->position, NULL);
    subject->held = &select->subject;
    luc_expression *test = luc_new_binary(parser, relation, value->position, subject, value);
    test->is_case = true;
    return test;
}

static luc_expression *parse_case_test(luc_parser *parser, luc_statement *select)
{
    const bool has_is = luc_sees_operator(parser, LUC_IS);
    if (has_is)
        luc_pass(parser);
    const luc_operator relation = luc_token_at(parser)->operation;
    if (luc_sees(parser, LUC_TOKEN_OPERATOR) && luc_is_relation(relation)) {
        luc_pass(parser);
        return compare_subject(parser, select, relation, luc_parse_expression(parser));
    }
    if (has_is)
        luc_expected(parser, "a comparison such as < after Is");

    luc_expression *value = luc_parse_expression(parser);
    if (!luc_accept(parser, LUC_TOKEN_TO))
        return compare_subject(parser, select, LUC_EQUAL, value);
    luc_expression *low = compare_subject(parser, select, LUC_GREATER_OR_EQUAL, value);
    luc_expression *high =
        compare_subject(parser, select, LUC_LESS_OR_EQUAL, luc_parse_expression(parser));
    luc_expression *range = luc_new_binary(parser, LUC_AND, value->position, low, high);
    range->is_case = true;
    return range;
}

luc_statement *luc_parse_select(luc_parser *parser)
{
    luc_statement *statement = luc_new_statement(parser, LUC_STATEMENT_SELECT);
    luc_branch **end = &statement->branches;
    luc_opening opening;
    luc_open(parser, &opening, statement);
    luc_expect(parser, LUC_TOKEN_CASE);
    statement->value = luc_parse_expression(parser);
    luc_expect_statement_end(parser);
    if (!luc_sees_block_end(parser)) {
        luc_expected(parser, "Case");
        luc_parse_statements(parser);
    }

    for (bool is_else = false; !is_else && luc_accept(parser, LUC_TOKEN_CASE);) {
        luc_branch *branch = add_branch(parser, &end);
        is_else = luc_accept(parser, LUC_TOKEN_ELSE);
        for (luc_expression **test = &branch->tests; !is_else; test = &(*test)->next) {
            *test = parse_case_test(parser, statement);
            if (!luc_accept(parser, LUC_TOKEN_COMMA))
                break;
        }
        branch->body = luc_parse_statements(parser);
    }
    refuse_after_else(parser, LUC_TOKEN_CASE);
    luc_close(parser);
    return statement;
}

static void parse_for_header(luc_parser *parser, luc_statement *statement)
{
    const bool is_each = luc_accept(parser, LUC_TOKEN_EACH);
    statement->target = luc_parse_name(parser);
    luc_mark_target(parser, statement->target);
    if (is_each) {
        statement->kind = LUC_STATEMENT_EACH;
        luc_expect(parser, LUC_TOKEN_IN);
        statement->value = luc_parse_expression(parser);
        return;
    }
    if (luc_sees(parser, LUC_TOKEN_IN))
        luc_lexer_fail(&parser->lexer, statement->position, "a loop with In starts with For Each");
    luc_expect_equals(parser);
    statement->value = luc_parse_expression(parser);
    luc_expect(parser, LUC_TOKEN_TO);
    statement->limit = luc_parse_expression(parser);
    if (luc_accept(parser, LUC_TOKEN_STEP))
        statement->step = luc_parse_expression(parser);
}

static void refuse_other_counter(luc_parser *parser, const luc_name *counter)
{
    const luc_token *named = luc_token_at(parser);
    luc_opening *outer = luc_find_opening(parser, LUC_TOKEN_FOR);
    if (outer && outer->statement->target->name->key == named->name->key)
        outer->is_excused = true;
    luc_lexer_fail(&parser->lexer, named->position, "the loop of '%s' needs its Next first",
                   counter->text);
}

luc_statement *luc_parse_for(luc_parser *parser)
{
    luc_statement *statement = luc_new_statement(parser, LUC_STATEMENT_FOR);
    luc_opening opening;
    luc_open(parser, &opening, statement);
    parse_for_header(parser, statement);
    luc_expect_statement_end(parser);
    statement->body = luc_parse_statements(parser);
    if (luc_close(parser) && luc_token_is_name(luc_token_at(parser))) {
        const luc_name *counter = statement->target->name;
        if (luc_token_at(parser)->name->key != counter->key)
            refuse_other_counter(parser, counter);
        luc_pass(parser);
    }
    return statement;
}

static bool parse_loop_condition(luc_parser *parser, luc_statement *statement)
{
    if (!luc_sees(parser, LUC_TOKEN_WHILE) && !luc_sees(parser, LUC_TOKEN_UNTIL))
        return false;
    if (statement->value)
        luc_lexer_fail(&parser->lexer, luc_token_at(parser)->position,
                       "a loop has its condition after Do or after Loop, not both");
    statement->is_until = luc_sees(parser, LUC_TOKEN_UNTIL);
    luc_pass(parser);
    statement->value = luc_parse_expression(parser);
    return true;
}

luc_statement *luc_parse_loop(luc_parser *parser)
{
    luc_statement *statement = luc_new_statement(parser, LUC_STATEMENT_LOOP);
    luc_opening opening;
    luc_open(parser, &opening, statement);
    if (opening.keyword == LUC_TOKEN_WHILE)
        statement->value = luc_parse_expression(parser);
    else
        parse_loop_condition(parser, statement);
    luc_expect_statement_end(parser);
    statement->body = luc_parse_statements(parser);
    statement->tests_last = luc_close(parser) && opening.keyword == LUC_TOKEN_DO &&
                            parse_loop_condition(parser, statement);
    return statement;
}

luc_statement *luc_parse_with(luc_parser *parser)
{
    luc_statement *statement = luc_new_statement(parser, LUC_STATEMENT_WITH);
    luc_opening opening;
    luc_open(parser, &opening, statement);
    /* A dot in the subject belongs to the With outside this one. */
    parser->opening = opening.outer;
    statement->value = luc_parse_expression(parser);
    parser->opening = &opening;
    luc_expect_statement_end(parser);
    statement->body = luc_parse_statements(parser);
    luc_close(parser);
    return statement;
}

static bool is_loop(luc_token_kind keyword)
{
    return keyword == LUC_TOKEN_FOR || keyword == LUC_TOKEN_DO || keyword == LUC_TOKEN_WHILE;
}

/* Passes the keyword after Exit or Continue, and finds the block that it names. */
static luc_statement *parse_left_block(luc_parser *parser, const char *verb)
{
    const luc_token token = *luc_token_at(parser);
    const luc_opening *opening = luc_find_opening(parser, token.kind);
    if (!opening)
        luc_lexer_fail(&parser->lexer, token.position, "%s %s is not inside a %s%s", verb,
                       luc_keyword_spelling(token.kind), luc_keyword_spelling(token.kind),
                       is_loop(token.kind) ? " loop" : "");
    luc_pass(parser);
    return opening ? opening->statement : NULL;
}

luc_statement *luc_parse_exit(luc_parser *parser)
{
    luc_statement *statement = luc_new_statement(parser, LUC_STATEMENT_EXIT);
    luc_pass(parser);
    const luc_token_kind kind = luc_token_at(parser)->kind;
    if (kind == LUC_TOKEN_SUB || kind == LUC_TOKEN_FUNCTION || kind == LUC_TOKEN_PROPERTY) {
        statement->kind = LUC_STATEMENT_RETURN;
    } else if (!is_loop(kind)) {
        luc_lexer_fail(&parser->lexer, statement->position,
                       "Exit needs For, Do, While, Sub, Function or Property after it; "
                       "to end the program, use Quit");
        return statement;
    }
    statement->loop = parse_left_block(parser, "Exit");
    return statement;
}

luc_statement *luc_parse_continue(luc_parser *parser)
{
    luc_parser ahead = *parser;
    ahead.lexer.has_failed = true;
    luc_pass(&ahead);
    const bool names_loop = is_loop(luc_token_at(&ahead)->kind);
    const luc_opening *loop = parser->opening;
    while (loop && !is_loop(loop->keyword))
        loop = loop->outer;
    if (!names_loop && !(loop && luc_sees_statement_end(&ahead)))
        return NULL;

    luc_statement *statement = luc_new_statement(parser, LUC_STATEMENT_CONTINUE);
    if (names_loop) {
        luc_pass(parser);
        statement->loop = parse_left_block(parser, "Continue");
    } else {
        /* If the script has a Sub of that name, this calls it. */
        statement->loop = loop->statement;
        statement->value = luc_parse_arguments(parser, luc_parse_name(parser));
    }
    return statement;
}
