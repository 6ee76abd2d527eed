#include "basic/report.h"

#include <inttypes.h>
#include <stdarg.h>
#include <stdio.h>

#include "base/printable.h"
#include "base/utf8.h"
#include "basic/convert.h"
#include "basic/place.h"

enum {
    SHOWN_BEFORE = 80, /* The characters of a long line that are shown before the caret, */
    SHOWN_COUNT = 120, /* and in all. */
    INNER_CALLS_SHOWN = 8,
    OUTER_CALLS_SHOWN = LUC_MOST_CALLS_SHOWN - INNER_CALLS_SHOWN - 1
};

luc_location luc_locate(const luc_unit *unit, luc_position position)
{
    const luc_source *source = unit->sources;
    while (source->start > position)
        source = source->next;
    luc_location location = {source->path, source->text, source->text + (position - source->start),
                             1, 1};
    for (const char *end; (end = memchr(location.line_text, '\n',
                                        (size_t)(location.marked - location.line_text)));) {
        location.line_text = end + 1;
        location.line++;
    }
    location.column +=
        (int32_t)luc_text_count(location.line_text, (size_t)(location.marked - location.line_text));
    return location;
}

/* Copies text up to its end, the end of the room or `most` characters. A terminal would obey a
 * control character, so each becomes a space. */
static void copy_printable(char *copy, size_t room_bytes, const char *text, size_t most)
{
    size_t used_bytes = 0;
    for (; *text && most > 0 && used_bytes + 4 < room_bytes; most--) {
        const uint32_t character = luc_utf8_next(&text);
        used_bytes +=
            luc_utf8_write(copy + used_bytes, luc_is_printable(character) ? character : ' ');
    }
    copy[used_bytes] = '\0';
}

LUC_PRINTF(2) static void append(luc_draft *draft, const char *format, ...)
{
    const size_t used_bytes = strlen(draft->text);
    va_list arguments;
    va_start(arguments, format);
    vsnprintf(draft->text + used_bytes, sizeof draft->text - used_bytes, format, arguments);
    va_end(arguments);
}

static void append_source(luc_draft *draft, const luc_location *location)
{
    const char *first = location->line_text;
    int32_t before = location->column - 1;
    for (; before > SHOWN_BEFORE; before--)
        luc_utf8_next(&first);
    const size_t length = luc_text_count(first, strcspn(first, "\n"));

    char shown[(SHOWN_COUNT + 2) * 4];
    copy_printable(shown, sizeof shown, first, luc_min_size(length, SHOWN_COUNT));
    const char *lead = first == location->line_text ? "" : "...";
    append(draft, "\n%5" PRId32 " | %s%s%s", location->line, lead, shown,
           length > SHOWN_COUNT ? "..." : "");
    append(draft, "\n      | %*s^", (int)strlen(lead) + before, "");
}

void luc_draft_at(luc_draft *draft, luc_log_level level, const luc_location *location,
                  const char *message)
{
    copy_printable(draft->path, sizeof draft->path, location ? location->path : "", SIZE_MAX);
    copy_printable(draft->message, sizeof draft->message, message, SIZE_MAX);
    draft->report = (luc_basic_report){
        .level = level,
        .path = draft->path,
        .line = location ? location->line : 0,
        .column = location ? location->column : 0,
        .message = draft->message,
        .text = draft->text,
        .variables = draft->variables,
    };
    draft->text[0] = draft->variables[0] = '\0';
    if (location)
        append(draft, "%s:%" PRId32 ":%" PRId32 ": ", draft->path, location->line,
               location->column);
    append(draft, "%s: %s", level == LUC_LOG_ERROR ? "error" : "warning", draft->message);
    if (location)
        append_source(draft, location);
}

static luc_location locate_frame(const luc_activation *frame)
{
    const luc_procedure *procedure = frame->procedure;
    const luc_word *running = frame->next - (frame->next > procedure->code);
    return luc_locate(procedure->unit, luc_procedure_origin(procedure, running)->position);
}

static void append_call(luc_draft *draft, const luc_activation *frame, const char *link)
{
    static const char *const kinds[] = {"the top level", "Sub ",          "Function ",
                                        "Property Get ", "Property Let ", "Property Set "};
    const luc_procedure *procedure = frame->procedure;
    const luc_location location = locate_frame(frame);
    char path[256];
    copy_printable(path, sizeof path, location.path, SIZE_MAX);
    append(draft, "\n  %s %s%s%s%s, %s:%" PRId32, link, kinds[procedure->kind],
           procedure->owner ? procedure->owner->name.text : "", procedure->owner ? "." : "",
           procedure->name.text, path, location.line);
}

static void list_variables(luc_draft *draft, luc_basic *vm)
{
    const luc_procedure *procedure = vm->frame->procedure;
    size_t used_bytes = 0;
    for (uint32_t index = 1; index < procedure->variable_end; index++) {
        if (!procedure->variable_names[index])
            continue;
        char value[sizeof(luc_description)], name[64];
        copy_printable(name, sizeof name, procedure->variable_names[index], SIZE_MAX);
        copy_printable(value, sizeof value,
                       luc_describe(luc_read(vm, vm->frame->registers[index])).text, SIZE_MAX);
        if (used_bytes + sizeof name + sizeof value + 16 > sizeof draft->variables)
            return;
        used_bytes +=
            (size_t)snprintf(draft->variables + used_bytes, sizeof draft->variables - used_bytes,
                             "%s  %s is %s", used_bytes ? "\n" : "", name, value);
    }
}

void luc_draft_here(luc_draft *draft, const luc_basic *vm, const char *message)
{
    if (!vm->frame->procedure) {
        luc_draft_at(draft, LUC_LOG_ERROR, NULL, message);
        return;
    }
    const luc_location location = locate_frame(vm->frame);
    luc_draft_at(draft, LUC_LOG_ERROR, &location, message);
}

void luc_draft_from_frames(luc_draft *draft, luc_basic *vm, const char *message)
{
    luc_draft_here(draft, vm, message);
    if (!vm->frame->procedure)
        return;
    list_variables(draft, vm);
    const ptrdiff_t depth = vm->frame - vm->frames;
    if (depth == 1 && vm->frame->procedure->kind == LUC_TOP_LEVEL)
        return;

    for (ptrdiff_t level = 0; level < depth; level++) {
        const ptrdiff_t skipped = depth - OUTER_CALLS_SHOWN - level;
        if (level == INNER_CALLS_SHOWN && skipped > 1) {
            append(draft, "\n  ... %ld more calls ...", (long)skipped);
            level += skipped;
        }
        append_call(draft, vm->frame - level, level == 0 ? "in" : "called from");
    }
    if (vm->scheduler.running)
        append(draft, "\n  started as a task");
}

void luc_report_log(const luc_context *ctx, const luc_basic_report *report)
{
    for (const char *line = report->text; *line;) {
        const size_t size_bytes = strcspn(line, "\n");
        luc_log(ctx, report->level, "%.*s", (int)size_bytes, line);
        line += size_bytes + (line[size_bytes] == '\n');
    }
}

void luc_report_send(const luc_basic *vm, const luc_basic_report *report)
{
    if (vm->desc.report)
        vm->desc.report(vm->desc.user, report);
    else
        luc_report_log(vm->ctx, report);
}

bool luc_report_to_error(const luc_basic_report *report, luc_error_code code, luc_error *err)
{
    luc_error_set(err, code, "%s", report->message);
    if (report->line > 0)
        luc_error_prefix(err, "%s:%" PRId32 ":%" PRId32, report->path, report->line,
                         report->column);
    return false;
}
