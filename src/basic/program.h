/* What the compiler makes: units, with their procedures and names. */
#ifndef LUC_BASIC_PROGRAM_H
#define LUC_BASIC_PROGRAM_H

#include <lucero/basic.h>

#include "basic/bytecode.h"

/* A byte of a unit's source, counted through all its files. */
typedef uint32_t luc_position;

typedef struct luc_source {
    const struct luc_source *next; /* The one that starts before it. */
    const char *path;
    const char *text; /* Terminated, with no BOM, and with "\n" alone at the ends of lines. */
    luc_position start;
    uint32_t size_bytes;
} luc_source;

/* Where some instructions came from. */
typedef struct luc_origin {
    uint32_t first_word;
    luc_position position;
    uint32_t resume_word; /* Where On Error Resume Next goes on. */

} luc_origin;

typedef enum luc_block_kind {
    LUC_BLOCK_FOR,
    LUC_BLOCK_EACH, /* Its registers hold the collection, and the index of the next item. */
    LUC_BLOCK_WITH
} luc_block_kind;

/* The registers of a For. */
enum {
    LUC_FOR_LIMIT,
    LUC_FOR_STEP,
    LUC_FOR_START,
    LUC_FOR_EXACT_LIMIT = LUC_FOR_START /* Once begun. The body may give the counter a fraction. */
};

/* A statement that keeps something in temporaries while its body runs. */
typedef struct luc_open_block {
    const struct luc_open_block *outer;
    luc_block_kind kind;
    uint16_t first_register, counter_register;
    uint16_t started_register; /* Under On Error Resume Next; else 0. */
} luc_open_block;

/* A statement that is a call, in or under which a task can therefore wait. */
typedef struct luc_pause {
    luc_name callee;
    uint32_t next_word;
    const luc_open_block *block;
} luc_pause;

typedef struct luc_parameter {
    luc_name name;
    bool by_value;
    luc_value fallback; /* Missing unless it is optional. */
} luc_parameter;

typedef enum luc_procedure_kind {
    LUC_TOP_LEVEL,
    LUC_SUB,
    LUC_FUNCTION,
    LUC_GETTER,
    LUC_LETTER,
    LUC_SETTER
} luc_procedure_kind;

struct luc_procedure {
    luc_word *code;
    uint32_t parameter_count, required_count;
    uint32_t variable_end; /* The first register that is a temporary. */
    uint32_t register_count;
    luc_parameter *parameters;

    luc_name name;
    luc_procedure_kind kind;
    bool is_observer; /* It changes nothing but its own variables. */
    luc_unit *unit;
    const luc_procedure *next; /* In its unit. */
    uint32_t ordinal, word_count;
    const luc_class *owner;
    const char *const *variable_names; /* By register, up to `variable_end`; NULL for Me. */
    const luc_origin *origins;
    uint32_t origin_count;
    const luc_pause *pauses; /* In the order of the source. Only a Sub has any. */
    uint32_t pause_count;
};

typedef enum luc_symbol_kind {
    LUC_SYMBOL_VARIABLE, /* Global, local or a parameter. */
    LUC_SYMBOL_FIELD,
    LUC_SYMBOL_CONSTANT,
    LUC_SYMBOL_PROCEDURE, /* A Sub or Function outside a class. */
    LUC_SYMBOL_METHOD,
    LUC_SYMBOL_ENUM,
    LUC_SYMBOL_NATIVE
} luc_symbol_kind;

/* What a name means. */
typedef struct luc_symbol {
    luc_name name;
    luc_symbol_kind kind;
    bool is_private;   /* Other units do not see it. */
    bool is_ambiguous; /* Two Enums have it. */
    union {
        struct {
            uint16_t slot;  /* A register, or a field's slot. */
            bool may_refer; /* It is a ByRef parameter. */
            luc_unit *unit; /* For a global. */
        } variable;
        luc_value constant;
        luc_procedure *procedure;
        luc_member *member;
        luc_name_table enumerators;
        const luc_binding *binding;
    } as;

    /* Only while its unit is being compiled. */
    luc_position position;
    bool is_read, is_assigned, is_being_folded;
    bool hides_native; /* It is a variable only because a built-in's name is assigned to. */
    const struct luc_declaration *unfolded; /* For a constant whose value is not yet known. */
} luc_symbol;

/* The slots of the object whose data a unit is. The collector frees a unit like any object. */
enum {
    LUC_UNIT_GLOBALS,
    LUC_UNIT_STRINGS,
    LUC_UNIT_PARENT,
    LUC_UNIT_SLOT_COUNT
};

struct luc_unit {
    luc_basic *vm;
    luc_object *object;
    luc_unit *parent;
    luc_pin pin; /* The host's hold on it, until it is unloaded. */
    luc_arena arena;
    size_t reserved_bytes;
    const luc_source *sources;
    luc_name_table symbols, classes;
    luc_procedure top_level;
    luc_value *globals;              /* The registers of the top level. */
    const luc_procedure *procedures; /* All but the top level. */
    uint32_t procedure_count;
    uint8_t *global_kinds; /* What scratch.c has found out about each. */
    bool has_run;
};

extern const luc_native_class luc_unit_class;

/* The path that it was compiled from. */
const char *luc_unit_path(const luc_unit *unit);

/* What a name means in a unit, or else in its parents; or NULL. */
luc_symbol *luc_unit_find(const luc_unit *unit, uint64_t key);

/* The origin of the instruction that has a word. */
const luc_origin *luc_procedure_origin(const luc_procedure *procedure, const luc_word *word);

#endif
