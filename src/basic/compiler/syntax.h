/* The syntax tree. It lives in the compiler's scratch memory. */
#ifndef LUC_BASIC_COMPILER_SYNTAX_H
#define LUC_BASIC_COMPILER_SYNTAX_H

#include "basic/compiler/compiler.h"
#include "basic/operators.h"

typedef enum luc_expression_kind {
    LUC_EXPRESSION_LITERAL, /* `value`, which is Missing for an argument that is left out. */
    LUC_EXPRESSION_NAME,
    LUC_EXPRESSION_ME,
    LUC_EXPRESSION_HELD, /* In `*held`: the subject of a With or a Select, or a part already run. */
    LUC_EXPRESSION_NEW,  /* New `name` */
    LUC_EXPRESSION_GROUP, /* (`left`) */
    LUC_EXPRESSION_UNARY, /* `operation` `left` */
    LUC_EXPRESSION_BINARY,
    LUC_EXPRESSION_JOIN,   /* `arguments`, with & between */
    LUC_EXPRESSION_MEMBER, /* `left`.`name` */
    LUC_EXPRESSION_APPLY   /* `left`(`arguments`) */
} luc_expression_kind;

typedef enum luc_name_role {
    LUC_ROLE_READ,
    LUC_ROLE_CALLED, /* Arguments or subscripts follow it. */
    LUC_ROLE_ASSIGNED,
    LUC_ROLE_CHANGED /* One of its elements is assigned. */
} luc_name_role;

/* What running an expression might change. */
typedef enum luc_reach {
    LUC_REACHES_NOTHING,
    LUC_REACHES_GLOBALS, /* And fields, and what ByRef parameters stand for. */
    LUC_REACHES_LOCALS
} luc_reach;

typedef struct luc_expression {
    luc_expression_kind kind;
    luc_operator operation;
    luc_position position;
    uint16_t height, count;
    bool is_case;      /* A test of a Select. Its And joins the two ends of a range. */
    bool is_lenient;   /* A named constant, or a comparison with one. It compares as a Case does. */
    bool is_explicit;  /* A name under Option Explicit. */
    bool is_statement; /* It is what a statement calls. */
    bool is_resolved;
    luc_name_role role;
    luc_reach reach;
    struct luc_expression *left, *right, *arguments;
    struct luc_expression *next; /* Among arguments. */
    struct luc_expression *next_use;
    const luc_name *name;
    luc_symbol *symbol; /* Of a name, once resolved; NULL if it has no meaning. */
    const uint16_t *held;
    luc_value value;
} luc_expression;

typedef enum luc_statement_kind {
    LUC_STATEMENT_ASSIGN,   /* `target` = `value`, by `how` */
    LUC_STATEMENT_COMPOUND, /* `target` `operation`= `value` */
    LUC_STATEMENT_CALL,     /* `value` */
    LUC_STATEMENT_IF,       /* `branches` */
    LUC_STATEMENT_SELECT,   /* `value`, `branches` */
    LUC_STATEMENT_FOR,      /* `target` = `value` To `limit` Step `step` */
    LUC_STATEMENT_EACH,     /* `target` In `value` */
    LUC_STATEMENT_LOOP,     /* Do or While; `value` is NULL if it has no condition. */
    LUC_STATEMENT_WITH,
    LUC_STATEMENT_EXIT, /* From `loop` */
    LUC_STATEMENT_CONTINUE,
    LUC_STATEMENT_RETURN,
    LUC_STATEMENT_REDIM, /* `target`, which is an APPLY */
    LUC_STATEMENT_ERASE,
    LUC_STATEMENT_ON_ERROR
} luc_statement_kind;

typedef struct luc_statement luc_statement;

/* An If, ElseIf or Case. It is taken if any of its tests holds, or if it has none. */
typedef struct luc_branch {
    struct luc_branch *next;
    luc_expression *tests;
    luc_statement *body;
} luc_branch;

/* Jumps whose target is not yet known. Starts zeroed. */
typedef struct luc_jumps {
    uint32_t last; /* The word after the latest, or 0. */
} luc_jumps;

struct luc_statement {
    luc_statement_kind kind;
    luc_position position;
    luc_statement *next, *body, *loop;
    luc_expression *target, *value, *limit, *step;
    luc_branch *branches;
    luc_assignment how;
    luc_operator operation;
    bool is_until, tests_last, preserves, resumes_next;

    /* While it is being emitted. */
    uint16_t subject;
    luc_jumps exits, continues;
};

typedef enum luc_declaration_kind {
    LUC_DECLARE_VARIABLE,
    LUC_DECLARE_PARAMETER,
    LUC_DECLARE_CONSTANT,
    LUC_DECLARE_ENUM
} luc_declaration_kind;

typedef struct luc_declaration {
    struct luc_declaration *next;
    luc_declaration_kind kind;
    const luc_name *name;
    luc_position position;
    bool is_private, is_array, by_value, is_optional;
    luc_expression *bounds;
    uint16_t dimensions;
    luc_expression *value; /* Of a constant, or of an optional parameter. */
    bool is_enumerator;    /* Its value is `offset` more than `value`, or than 0. */
    int32_t offset;
    struct luc_declaration *enumerators;
    const struct luc_scope *scope; /* Where a constant's names are looked up. */
} luc_declaration;

/* The top level, a class or a procedure. */
typedef struct luc_block {
    struct luc_block *next;
    const luc_name *name;
    luc_position position, end_position;
    luc_procedure_kind kind;
    bool is_private, is_default, resumes_next;
    luc_declaration *declarations, **declarations_end;
    luc_expression *uses, **uses_end; /* Every name and member that its statements have. */
    luc_statement *statements;
    struct luc_block *procedures, **procedures_end;
    struct luc_block *classes, **classes_end;

    struct luc_scope *scope;
} luc_block;

/* A statement with a mistake is left out, so that the rest can be checked. If what is declared is
 * in doubt, this gives NULL instead. */
luc_block *luc_parse(luc_compiler *compiler, const luc_source *source);

#endif
