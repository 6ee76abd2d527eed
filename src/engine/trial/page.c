/* The web page of the tests that failed. It has its pictures within it, and no script. */
#include <string.h>

#include "base/numbers.h"
#include "engine/trial/reports.h"

static const char head[] =
    "<!DOCTYPE html>\n<html lang=\"en\">\n<head>\n<meta charset=\"utf-8\">\n"
    "<meta name=\"viewport\" content=\"width=device-width\">\n"
    "<meta http-equiv=\"Content-Security-Policy\"\n"
    "  content=\"default-src 'none'; img-src data:; style-src 'unsafe-inline'\">\n"
    "<style>\n"
    "body { margin: 1.5em; font: 16px/1.4 sans-serif; color: #e8e8ec; background: #1c1e24 }\n"
    "a { color: #8fc4ff }\n"
    "h2 { margin-top: 1.5em; padding-top: .7em; border-top: 1px solid #555 }\n"
    "pre { padding: .6em; background: #2a2d36; white-space: pre-wrap; overflow-wrap: anywhere }\n"
    ".failure { border-left: 4px solid #f26d6d }\n"
    "label { margin-right: 1.2em; padding-left: .3em; cursor: pointer }\n"
    ".pictures { display: flex; margin: .6em 0 1.5em; overflow-x: auto }\n"
    "figure { flex: 1 1 0; min-width: 0; max-width: 640px; margin: 0 8px 0 0 }\n"
    "figcaption { background: #1c1e24; text-transform: capitalize }\n"
    "img { display: block; width: 100%; image-rendering: pixelated }\n"
    ".one:checked ~ .pictures { display: grid }\n"
    ".one:checked ~ .pictures figure { grid-area: 1 / 1; max-width: 1280px; visibility: hidden }\n"
    "[value=expected].one:checked ~ .pictures .expected,\n"
    "[value=actual].one:checked ~ .pictures .actual,\n"
    "[value=difference].one:checked ~ .pictures .difference,\n"
    "[value=flip].one:checked ~ .pictures .expected { visibility: visible }\n"
    "[value=flip].one:checked ~ .pictures .actual {\n"
    "  position: relative; visibility: visible; animation: flip 1.2s step-end infinite }\n"
    "@keyframes flip { 50% { opacity: 0 } }\n"
    "</style>\n";

/* Each text but the user's is markup. */
static void write_between(FILE *output, const char *before, const char *users, const char *after)
{
    fputs(before, output);
    luc_markup_write(output, users, strlen(users));
    fputs(after, output);
}

static void write_base64(FILE *output, const luc_file *file)
{
    static const char digits[] = "ABCDEFGHIJKLMNOPQRSTUVWXYZabcdefghijklmnopqrstuvwxyz0123456789+/";
    for (size_t start = 0; start < file->size_bytes; start += 3) {
        const size_t count = luc_min_size(file->size_bytes - start, 3);
        uint32_t bits = 0;
        for (size_t index = 0; index < count; index++)
            bits |= (uint32_t)file->bytes[start + index] << (16 - 8 * index);
        for (size_t index = 0; index < 4; index++)
            fputc(index <= count ? digits[bits >> (18 - 6 * index) & 63] : '=', output);
    }
}

static void write_choice(FILE *output, size_t group, const char *value, const char *label)
{
    fprintf(output, "<input type=\"radio\" name=\"view%zu\" id=\"%s%zu\" value=\"%s\" %s>", group,
            value, group, value, strcmp(value, "all") == 0 ? "checked" : "class=\"one\"");
    fprintf(output, "<label for=\"%s%zu\">%s</label>\n", value, group, label);
}

static void write_pictures(FILE *output, const luc_finding *finding, size_t group)
{
    fputs("<div>\n", output);
    if (finding->pictures[LUC_PICTURE_EXPECTED].bytes) {
        write_choice(output, group, "all", "Side by side");
        write_choice(output, group, "expected", "Expected");
        write_choice(output, group, "actual", "Actual");
        if (finding->pictures[LUC_PICTURE_DIFFERENCE].bytes)
            write_choice(output, group, "difference", "Difference");
        write_choice(output, group, "flip", "Flip between them");
    }
    fputs("<div class=\"pictures\">\n", output);
    for (size_t index = 0; index < LUC_PICTURE_COUNT; index++) {
        const char *name = luc_finding_picture_names[index];
        if (!finding->pictures[index].bytes)
            continue;
        fprintf(output, "<figure class=\"%s\"><figcaption>%s</figcaption>", name, name);
        fprintf(output, "<img alt=\"%s\" src=\"data:image/png;base64,", name);
        write_base64(output, &finding->pictures[index]);
        fputs("\"></figure>\n", output);
    }
    fputs("</div>\n</div>\n", output);
}

static void write_sound_link(FILE *output, const char *name)
{
    fputs("<p><a href=\"", output);
    for (const char *next = name; *next; next++)
        fprintf(output, "%%%02X", (unsigned)(uint8_t)*next);
    write_between(output, "\">Listen to ", name, "</a></p>\n");
}

static void write_trial(FILE *output, const luc_trial *trial, size_t *group_count)
{
    for (const luc_finding *finding = trial->findings; finding; finding = finding->next) {
        write_between(output, "<pre class=\"failure\">", finding->text, "</pre>\n");
        if (finding->pictures[LUC_PICTURE_ACTUAL].bytes)
            write_pictures(output, finding, ++*group_count);
        if (finding->sound_name)
            write_sound_link(output, finding->sound_name);
    }
    if (*trial->printed)
        write_between(output, "<p>The game printed:</p>\n<pre>", trial->printed, "</pre>\n");
}

void luc_page_of_failures_write(FILE *output, const luc_suite *suite)
{
    fputs(head, output);
    write_between(output, "<title>Tests of ", suite->title, "</title>\n</head>\n<body>\n");
    write_between(output, "<h1>", suite->title, ": ");
    fprintf(output, "%zu of %zu failed</h1>\n<ul>\n", suite->failed_count, suite->count);
    for (size_t index = 0; index < suite->count; index++) {
        if (!suite->trials[index].findings)
            continue;
        fprintf(output, "<li><a href=\"#test%zu\">", index + 1);
        write_between(output, "", suite->trials[index].name, "</a></li>\n");
    }
    write_between(output, "</ul>\n<p>If the new frames and sound are right, <code>", suite->command,
                  " --update</code> accepts them.</p>\n");
    size_t group_count = 0;
    for (size_t index = 0; index < suite->count; index++) {
        if (!suite->trials[index].findings)
            continue;
        fprintf(output, "<h2 id=\"test%zu\">", index + 1);
        write_between(output, "", suite->trials[index].name, "</h2>\n");
        write_trial(output, &suite->trials[index], &group_count);
    }
    fputs("</body>\n</html>\n", output);
}
