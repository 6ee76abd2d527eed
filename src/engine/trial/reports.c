#include "engine/trial/reports.h"

#include <string.h>

#include "base/printable.h"
#include "base/utf8.h"

/* XML forbids most control characters even as references, and a terminal would obey them. */
static bool is_printable(uint32_t character)
{
    return character == '\t' || character == '\n' ||
           (luc_is_printable(character) && character != 0xFFFE && character != 0xFFFF);
}

/* Writes each of the `specials` as the text at its place in `escapes`. */
static void write_escaped(FILE *output, const char *text, size_t size_bytes, const char *specials,
                          const char *const *escapes)
{
    for (const char *end = text + size_bytes; text < end;) {
        const char *special = strchr(specials, *text);
        const uint32_t character = luc_utf8_next(&text);
        char bytes[4];
        if (special)
            fputs(escapes[special - specials], output);
        else
            fwrite(bytes, 1,
                   luc_utf8_write(bytes,
                                  is_printable(character) ? character : LUC_REPLACEMENT_CHARACTER),
                   output);
    }
}

void luc_markup_write(FILE *output, const char *text, size_t size_bytes)
{
    static const char *const escapes[] = {"&amp;", "&lt;", "&gt;", "&quot;", ""};
    write_escaped(output, text, size_bytes, "&<>\"\r", escapes);
}

void luc_report_write_line(FILE *output, const char *before, const char *text)
{
    static const char *const escapes[] = {" "};
    fputs(before, output);
    write_escaped(output, text, strlen(text), "\n", escapes);
    fputc('\n', output);
}

void luc_tap_write_plan(FILE *output, size_t count)
{
    fprintf(output, "TAP version 13\n1..%zu\n", count);
}

void luc_tap_write_comment(FILE *output, const char *indent, const char *text)
{
    static const char *const escapes[] = {""};
    while (*text) {
        const size_t line_bytes = strcspn(text, "\n");
        fprintf(output, "# %s", indent);
        write_escaped(output, text, line_bytes, "\r", escapes);
        fputc('\n', output);
        text += line_bytes + (text[line_bytes] != '\0');
    }
}

void luc_tap_write_trial(FILE *output, const luc_trial *trial, size_t number)
{
    static const char *const escapes[] = {"\\#", "\\\\", " "};
    fprintf(output, "%s %zu - ", trial->findings ? "not ok" : "ok", number);
    write_escaped(output, trial->name, strlen(trial->name), "#\\\n", escapes);
    fputc('\n', output);
    luc_tap_write_comment(output, "wrote ", trial->updated);
    luc_tap_write_comment(output, "", trial->note);
    for (const luc_finding *finding = trial->findings; finding; finding = finding->next)
        luc_tap_write_comment(output, "", finding->text);
    if (trial->findings && *trial->printed) {
        luc_tap_write_comment(output, "", "The game printed:");
        luc_tap_write_comment(output, "  ", trial->printed);
    }
}

static void write_attribute(FILE *output, const char *name, const char *value)
{
    fprintf(output, " %s=\"", name);
    luc_markup_write(output, value, strcspn(value, "\n"));
    fputc('"', output);
}

/* A game may have set a locale that has no decimal point. */
static void write_time(FILE *output, uint64_t elapsed_ms)
{
    fprintf(output, " time=\"%u.%03u\"", (unsigned)(elapsed_ms / 1000),
            (unsigned)(elapsed_ms % 1000));
}

static void write_case(FILE *output, const luc_suite *suite, const luc_trial *trial)
{
    fputs("    <testcase", output);
    write_attribute(output, "classname", suite->title);
    write_attribute(output, "name", trial->name);
    write_attribute(output, "file", trial->path);
    write_time(output, trial->elapsed_ms);
    fputs(">\n", output);
    if (trial->findings) {
        fputs("      <failure", output);
        write_attribute(output, "message", trial->findings->text);
        fputc('>', output);
        for (const luc_finding *finding = trial->findings; finding; finding = finding->next) {
            luc_markup_write(output, finding->text, strlen(finding->text));
            fputc('\n', output);
        }
        fputs("</failure>\n", output);
    }
    if (*trial->printed) {
        fputs("      <system-out>", output);
        luc_markup_write(output, trial->printed, strlen(trial->printed));
        fputs("</system-out>\n", output);
    }
    fputs("    </testcase>\n", output);
}

void luc_junit_write(FILE *output, const luc_suite *suite)
{
    uint64_t elapsed_ms = 0;
    for (size_t index = 0; index < suite->count; index++)
        elapsed_ms += suite->trials[index].elapsed_ms;
    fputs("<?xml version=\"1.0\" encoding=\"UTF-8\"?>\n<testsuites>\n  <testsuite", output);
    write_attribute(output, "name", suite->title);
    fprintf(output, " tests=\"%zu\" failures=\"%zu\" errors=\"0\" skipped=\"0\"", suite->count,
            suite->failed_count);
    write_time(output, elapsed_ms);
    fputs(">\n", output);
    for (size_t index = 0; index < suite->count; index++)
        write_case(output, suite, &suite->trials[index]);
    fputs("  </testsuite>\n</testsuites>\n", output);
}
