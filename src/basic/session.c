#include "basic/session.h"

#include <stdio.h>
#include <string.h>

#include "base/context.h"
#include "basic/vm.h"

#define RESULT "lucero_result"

enum {
    MOST_SOURCE_BYTES = 4096
};

typedef struct attempt {
    luc_session *session;
    luc_seen_units seen;
    const char *source;
    /* For a second compilation: the first, so that the lens takes only what the line may use. */
    const luc_unit *draft;
    bool is_quiet;
} attempt;

/* While one stands, reports come here and Print still goes to the host. */
typedef struct diversion {
    luc_session *session;
    luc_basic_desc host;
    bool is_quiet;
} diversion;

static void divert_print(void *user, const char *text, size_t size_bytes)
{
    const diversion *standing = user;
    standing->host.print(standing->host.user, text, size_bytes);
}

static void divert_report(void *user, const luc_basic_report *report)
{
    const diversion *standing = user;
    if (!standing->is_quiet)
        standing->session->report(standing->session->user, report);
}

/* The game may have stopped for using up its instructions, and then no tick renews them. */
static void divert(diversion *standing, luc_session *session, bool is_quiet)
{
    luc_basic_desc *desc = &session->vm->desc;
    *standing = (diversion){session, *desc, is_quiet};
    desc->print = desc->print ? divert_print : NULL;
    desc->report = divert_report;
    desc->user = standing;
    if (session->vm->host_depth == 0)
        luc_basic_renew_limits(session->vm);
}

static void restore(const diversion *standing)
{
    luc_basic *vm = standing->session->vm;
    vm->desc = standing->host;
    standing->session->instructions += luc_basic_get_stats(vm).instructions;
    if (vm->host_depth == 0)
        luc_basic_renew_limits(vm);
}

/* Unlike luc_unit_unload, this lets its tasks go on. */
static void let_go(luc_unit *unit)
{
    if (unit)
        luc_pin_release(unit->vm, &unit->pin);
}

/* Whether a line has a name as a word or in square brackets, perhaps only inside a text. */
static bool mentions(const char *line, uint64_t key)
{
    static const char signs[] = " \t\"&'()*+,-./:<=>[\\]^";
    while (*line) {
        const bool is_bracketed = *line == '[';
        line += is_bracketed;
        const size_t size_bytes = strcspn(line, signs);
        if (luc_name_key(line, size_bytes) == key ||
            (is_bracketed && luc_name_key(line, strcspn(line, "]")) == key))
            return true;
        line += size_bytes ? size_bytes : !is_bracketed;
    }
    return false;
}

static bool is_wanted(const attempt *trying, const luc_name *name, bool is_class)
{
    const luc_unit *draft = trying->draft;
    return name && (!draft || (mentions(trying->source, name->key) &&
                               !luc_name_table_find(is_class ? &draft->classes : &draft->symbols,
                                                    name->key)));
}

static bool import(const attempt *trying, luc_unit *lens, const luc_unit *unit, luc_value *hold,
                   luc_error *err)
{
    for (uint32_t place = 0; place < unit->symbols.capacity; place++) {
        const luc_symbol *symbol = (const luc_symbol *)unit->symbols.entries[place].named;
        if (!symbol || !is_wanted(trying, &symbol->name, false))
            continue;
        luc_symbol *copy = luc_arena_alloc(&lens->arena, 1, sizeof *copy, err);
        if (!copy)
            return false;
        *copy = *symbol;
        copy->is_private = false;
        *hold = luc_box_object(unit->object);
        if (!luc_name_table_put(&lens->symbols, &lens->arena, &copy->name, err))
            return false;
    }
    for (uint32_t place = 0; place < unit->classes.capacity; place++) {
        luc_name *kind = unit->classes.entries[place].named;
        if (!is_wanted(trying, kind, true))
            continue;
        *hold = luc_box_object(unit->object);
        if (!luc_name_table_put(&lens->classes, &lens->arena, kind, err))
            return false;
    }
    return true;
}

/* A lens is an empty unit that has other units' names, to be a line's parent. It keeps those units
 * alive from the slot in which others have their strings. */
static bool fill_lens(const attempt *trying, luc_unit *lens, luc_error *err)
{
    const luc_session *session = trying->session;
    luc_basic *vm = session->vm;
    const size_t count = trying->seen.count + session->line_count;
    luc_array *held = luc_array_create_vector(vm, count);
    if (!held)
        return luc_basic_take_error(vm, err);
    luc_assign(&vm->heap, &lens->object->slots[LUC_UNIT_STRINGS], luc_box_array(held));
    for (size_t index = 0; index < count; index++) {
        const luc_unit *unit = index < trying->seen.count
                                   ? trying->seen.items[index]
                                   : session->lines[index - trying->seen.count];
        if (!import(trying, lens, unit, &held->items[index], err))
            return false;
    }
    vm->heap.credit_bytes -= (int64_t)lens->arena.used_bytes;
    return true;
}

static luc_unit *compile(const attempt *trying, luc_error *err)
{
    luc_basic *vm = trying->session->vm;
    diversion standing;
    divert(&standing, trying->session, trying->is_quiet);
    luc_unit_desc desc = {.path = LUC_SESSION_PATH, .text = ""};
    luc_unit *lens = luc_unit_compile(vm, &desc, err), *line = NULL;
    desc.text = trying->source;
    desc.parent = lens;
    if (lens && fill_lens(trying, lens, err))
        line = luc_unit_compile(vm, &desc, err);
    let_go(lens);
    restore(&standing);
    return line;
}

static bool run(luc_session *session, luc_unit *line, luc_error *err)
{
    diversion standing;
    divert(&standing, session, false);
    const bool has_succeeded = luc_unit_run(line, err);
    restore(&standing);
    return has_succeeded;
}

bool luc_session_invoke(luc_session *session, luc_value callable, const luc_value *args,
                        size_t count, luc_value *result, luc_error *err)
{
    diversion standing;
    divert(&standing, session, false);
    const bool has_succeeded =
        luc_basic_invoke(session->vm, callable, NULL, args, count, result, err);
    restore(&standing);
    return has_succeeded;
}

static bool has_code_to_call(const luc_unit *line)
{
    for (uint32_t place = 0; place < line->symbols.capacity; place++) {
        const luc_symbol *symbol = (const luc_symbol *)line->symbols.entries[place].named;
        if (symbol && symbol->kind == LUC_SYMBOL_PROCEDURE)
            return true;
    }
    return line->classes.count > 0;
}

/* Whether a line has a name that no later one has taken. */
static bool is_needed(const luc_session *session, size_t index, bool of_classes)
{
    const luc_unit *line = session->lines[index];
    const luc_name_table *names = of_classes ? &line->classes : &line->symbols;
    for (uint32_t place = 0; place < names->capacity; place++) {
        const uint64_t key = names->entries[place].key;
        bool is_taken = key == 0;
        for (size_t later = index + 1; later < session->line_count && !is_taken; later++) {
            const luc_unit *other = session->lines[later];
            is_taken = luc_name_table_find(of_classes ? &other->classes : &other->symbols, key);
        }
        if (!is_taken)
            return true;
    }
    return false;
}

/* There is room for it. */
static void keep(luc_session *session, luc_unit *line)
{
    /* With no code left to run, it need not hold on to a level that has ended. */
    if (!has_code_to_call(line)) {
        line->parent = NULL;
        luc_assign(&session->vm->heap, &line->object->slots[LUC_UNIT_PARENT], LUC_EMPTY);
    }
    session->lines[session->line_count++] = line;
    size_t kept = 0;
    for (size_t index = 0; index < session->line_count; index++) {
        if (is_needed(session, index, false) || is_needed(session, index, true))
            session->lines[kept++] = session->lines[index];
        else
            let_go(session->lines[index]);
    }
    session->line_count = kept;
}

/* A name that is only read would become a variable, and so a misspelling would last. */
static bool check_declared(const luc_unit *line, const char *text, luc_error *err)
{
    for (uint32_t place = 0; place < line->symbols.capacity; place++) {
        const luc_symbol *symbol = (const luc_symbol *)line->symbols.entries[place].named;
        if (!symbol || symbol->kind != LUC_SYMBOL_VARIABLE || !symbol->is_read ||
            symbol->is_assigned || mentions(text, luc_name_of("Dim").key))
            continue;
        luc_suggestion suggestion = {.wanted = symbol->name.text};
        luc_suggestion_consider_table(&suggestion, &line->parent->symbols);
        luc_suggestion_consider_table(&suggestion, &line->vm->natives);
        return luc_error_set(err, LUC_ERR_NOT_FOUND, "'%s' is not declared%s", symbol->name.text,
                             luc_suggestion_text(&suggestion));
    }
    return true;
}

static bool run_statements(attempt *trying, luc_error *err)
{
    luc_session *session = trying->session;
    luc_unit **lines = luc_grow(session->vm->ctx, session->lines, &session->line_capacity,
                                session->line_count + 1, sizeof(luc_unit *), err);
    if (!lines)
        return false;
    session->lines = lines;

    luc_unit *line = compile(trying, err);
    if (line && has_code_to_call(line)) {
        luc_unit *draft = line;
        trying->draft = draft;
        line = compile(trying, err);
        let_go(draft);
    }
    if (line && check_declared(line, trying->source, err) && run(session, line, err)) {
        keep(session, line);
        return true;
    }
    let_go(line);
    return false;
}

static bool starts_as_value(const char *text)
{
    return strchr("0123456789(\"-", *text) != NULL;
}

/* Whether a name, with any members and subscripts, is followed by "=". */
static bool is_assignment(const char *text)
{
    if (starts_as_value(text))
        return false;
    int32_t depth = 0;
    bool is_quoted = false;
    for (; *text; text++) {
        is_quoted ^= *text == '"';
        depth += is_quoted ? 0 : (*text == '(') - (*text == ')');
        if (depth == 0 && strchr(" \t=<>+-*/\\^&,:", *text))
            break;
    }
    return text[strspn(text, " \t")] == '=';
}

bool luc_session_run(luc_session *session, luc_seen_units seen, const char *text, luc_value *values,
                     luc_error *err)
{
    *values = LUC_EMPTY;
    const bool is_asked = *text == '?';
    char source[MOST_SOURCE_BYTES];
    const int size_bytes =
        snprintf(source, sizeof source, "Option Explicit: Dim " RESULT ": " RESULT " = Array(%s)",
                 text + is_asked);
    attempt trying = {session, seen, source, .is_quiet = true};
    if (size_bytes >= MOST_SOURCE_BYTES)
        return luc_error_set(err, LUC_ERR_LIMIT, "the line is too long");

    luc_error refusal = {.code = LUC_OK};
    luc_unit *line = is_asked || !is_assignment(text) ? compile(&trying, &refusal) : NULL;
    if (line) {
        const bool has_succeeded =
            run(session, line, err) && luc_unit_get(line, RESULT, values, err);
        let_go(line);
        return has_succeeded;
    }
    if (is_asked || starts_as_value(text) || refusal.code == LUC_ERR_MEMORY) {
        if (err)
            *err = refusal;
        return false;
    }
    trying.source = text;
    return run_statements(&trying, err);
}

void luc_session_free(luc_session *session)
{
    for (size_t index = 0; index < session->line_count; index++)
        let_go(session->lines[index]);
    if (session->lines)
        luc_free(session->vm->ctx, session->lines);
    session->lines = NULL;
    session->line_count = session->line_capacity = 0;
}
