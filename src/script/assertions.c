/* The scripts' part in a game's tests: `assert` lines, a test's own script, and Assert. */
#include <string.h>
#include <strings.h>

#include "basic/inspect.h"
#include "engine/engine.h"
#include "engine/trial/examiner.h"
#include "script/host.h"

enum {
    DEEPEST_BRACKETS = 8
};

/* Part of an expression. */
typedef struct span {
    const char *start, *end;
} span;

static bool evaluate(luc_script *script, span part, luc_value *value, luc_error *err)
{
    char text[2048];
    if (snprintf(text, sizeof text, "?%.*s", (int)(part.end - part.start), part.start) >=
        (int)sizeof text)
        return luc_error_set(err, LUC_ERR_LIMIT, "the line is too long");
    luc_value values;
    if (!luc_script_evaluate(script, text, &values, err))
        return false;
    size_t count = 0;
    const luc_value *items = luc_value_items(values, &count);
    if (count != 1)
        return luc_error_set(err, LUC_ERR_GAME, "it needs one expression; join several with And");
    *value = *items;
    return true;
}

static bool is_word_byte(char byte)
{
    return (byte & 0x80) || ((byte | 0x20) >= 'a' && (byte | 0x20) <= 'z') ||
           (byte >= '0' && byte <= '9') || byte == '_' || byte == '.';
}

/* The size of the comparison or logical operator at `next`, or 0. */
static size_t operator_bytes(span whole, const char *next)
{
    static const char *const words[] = {"And", "Or", "Not", "Xor", "Eqv", "Imp", "Is"};
    if (strchr("<>=", *next))
        return 1;
    if (next > whole.start && is_word_byte(next[-1]))
        return 0;
    for (size_t index = 0; index < LUC_COUNT_OF(words); index++) {
        const size_t size_bytes = strlen(words[index]);
        if (strncasecmp(next, words[index], size_bytes) == 0 && !is_word_byte(next[size_bytes]))
            return size_bytes;
    }
    return 0;
}

/* Steps over a string, a pair of brackets with all that is in them, or else one byte. */
static const char *step_over(const char *next, const char *end)
{
    int32_t depth = 0;
    bool is_quoted = false;
    do {
        is_quoted ^= *next == '"';
        depth += is_quoted ? 0 : (*next == '(') - (*next == ')');
    } while (++next < end && (is_quoted || depth > 0));
    return next;
}

static void show_operands(luc_script *script, span whole, int32_t depth, luc_verdict *verdict);

/* One that reads the same as its value, such as 3, says nothing. */
static void show_operand(luc_script *script, span part, int32_t depth, luc_verdict *verdict)
{
    part.start += strspn(part.start, " \t");
    while (part.end > part.start && strchr(" \t", part.end[-1]))
        part.end--;
    if (part.end <= part.start)
        return;
    if (*part.start == '(' && step_over(part.start, part.end) == part.end &&
        depth < DEEPEST_BRACKETS) {
        show_operands(script, (span){part.start + 1, part.end - 1}, depth + 1, verdict);
        return;
    }
    luc_value value = luc_value_empty();
    luc_inspection shown = {0};
    if (!evaluate(script, part, &value, NULL))
        return;
    luc_inspect_value(&shown, script->vm, value);
    const size_t size_bytes = (size_t)(part.end - part.start);
    char said[sizeof verdict->text];
    snprintf(said, sizeof said, "%.*s is %s", (int)size_bytes, part.start, shown.text);
    if ((strlen(shown.text) != size_bytes ||
         strncasecmp(part.start, shown.text, size_bytes) != 0) &&
        !strstr(verdict->text, said))
        luc_verdict_add(verdict, "%s%s", *verdict->text ? "; " : "", said);
}

static void show_operands(luc_script *script, span whole, int32_t depth, luc_verdict *verdict)
{
    const char *start = whole.start;
    for (const char *next = start; next < whole.end;) {
        const size_t size_bytes = operator_bytes(whole, next);
        if (size_bytes > 0)
            show_operand(script, (span){start, next}, depth, verdict);
        next = size_bytes > 0 ? next + size_bytes : step_over(next, whole.end);
        start = size_bytes > 0 ? next : start;
    }
    show_operand(script, (span){start, whole.end}, depth, verdict);
}

static bool is_true(luc_value value)
{
    switch (luc_value_type(value)) {
    case LUC_TYPE_BOOLEAN:
        return luc_value_bool(value);
    case LUC_TYPE_LONG:
        return luc_value_long(value) != 0;
    case LUC_TYPE_DOUBLE:
        return luc_value_double(value) != 0;
    default:
        return false;
    }
}

static void ignore_report(void *user, const luc_basic_report *report)
{
    (void)user;
    (void)report;
}

/* Only one that has failed is worked out again in parts, so one that holds runs just once. */
static void assess(void *user, const char *expression, luc_verdict *verdict)
{
    luc_script *script = user;
    luc_session *session = &script->console.session;
    void (*const report)(void *, const luc_basic_report *) = session->report;
    session->report = ignore_report;
    const span whole = {expression, expression + strlen(expression)};
    luc_value value = luc_value_empty();
    luc_error err;
    if (!evaluate(script, whole, &value, &err)) {
        luc_verdict_add(verdict, "%s", err.message);
    } else if (!is_true(value)) {
        show_operands(script, whole, 0, verdict);
        if (!*verdict->text)
            luc_verdict_add(verdict, "it is not True");
    }
    session->report = report;
}

bool luc_script_join_examiner(luc_script *script, luc_error *err)
{
    luc_examiner *examiner = script->engine->host->examiner;
    if (!examiner)
        return true;
    examiner->assess = assess;
    examiner->script = script;
    return !examiner->script_path ||
           luc_script_add_unit(script, examiner->script_path, script->main, &script->addons, err);
}

static bool assert_true(luc_call *call)
{
    const luc_examiner *examiner = luc_script_engine(call)->host->examiner;
    if (examiner)
        examiner->summary->assert_count++;
    if (is_true(call->args[0]))
        return true;
    const char *message = luc_script_text(call, 1);
    char text[512];
    snprintf(text, sizeof text, "an Assert has failed%s%s", *message ? ": " : "", message);
    return luc_basic_break(call->vm, text);
}

static const luc_native natives[] = {
    {"Sub Assert(condition, Optional message As String = \"\")", assert_true,
     "Halts the game unless the condition is True, whatever On Error says. That fails a test."},
    {0},
};

const luc_library luc_bind_assertions = {.title = "Tests", .natives = natives};
