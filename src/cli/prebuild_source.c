/* Prebuilt data as C source. Several such files may be joined into one. */
#include <inttypes.h>
#include <string.h>
#include <strings.h>

#include "base/utf8.h"
#include "cli/prebuild.h"

enum {
    BYTES_PER_LINE = 19,
    SAMPLES_PER_LINE = 12,
    LONGEST_STEM_BYTES = 160
};

static bool is_letter(uint32_t character)
{
    return (character >= 'a' && character <= 'z') || (character >= 'A' && character <= 'Z');
}

static bool is_name_part(uint32_t character)
{
    return is_letter(character) || (character >= '0' && character <= '9') || character == '_';
}

/* C keeps names that start with an underscore, and the library keeps its own. */
static bool starts_well(const char *name)
{
    return is_letter((uint8_t)*name) && strncasecmp(name, "luc_", strlen("luc_")) != 0;
}

cli_symbol cli_symbol_for(const char *file_name, const char *kind)
{
    const char *dot = strrchr(file_name, '.');
    char stem[LONGEST_STEM_BYTES + sizeof "u10ffff_"];
    size_t length = 0;
    while (*file_name && file_name != dot && length < LONGEST_STEM_BYTES) {
        const uint32_t character = luc_utf8_next(&file_name);
        /* Spelt out, so that names in another alphabet stay apart. */
        if (character > '\x7f')
            length += (size_t)snprintf(stem + length, sizeof stem - length, "u%" PRIx32, character);
        else
            stem[length++] = (char)(is_name_part(character) ? character : '_');
    }
    memcpy(stem + length, "_", sizeof "_");
    cli_symbol symbol;
    snprintf(symbol.text, sizeof symbol.text, "%s%s%s", starts_well(stem) ? "" : "file_", stem,
             kind);
    return symbol;
}

static bool is_keyword(const char *name)
{
    static const char keywords[] =
        " alignas alignof asm auto bool break case char const constexpr continue default do double"
        " else enum extern false float for goto if inline int long main NULL nullptr register"
        " restrict return short signed sizeof static static_assert struct switch thread_local true"
        " typedef typeof union unsigned void volatile while ";
    char word[sizeof(cli_symbol) + 2];
    snprintf(word, sizeof word, " %s ", name);
    return strstr(keywords, word) != NULL;
}

bool cli_symbol_parse(cli_symbol *symbol, const char *name, luc_error *err)
{
    size_t length = 0;
    while (is_name_part((uint8_t)name[length]))
        length++;
    if (name[length] || length >= sizeof symbol->text || !starts_well(name) || is_keyword(name)) {
        luc_error_set(err, LUC_ERR_ARGUMENT, "'%s' will not do as a name in C", name);
        return luc_error_suggest(err, "use a letter and then letters, digits and _, but no keyword "
                                      "and nothing that starts with luc_");
    }
    memcpy(symbol->text, name, length + 1);
    return true;
}

static void print_preamble(FILE *output, const cli_symbol *symbol, const char *kind,
                           size_t size_bytes)
{
    fprintf(output,
            CLI_SOURCE_MARK " It takes %zu bytes. Open it with luc_%s_open. */\n"
                            "#include <lucero/firmware.h>\n\n"
                            "#if LUC_PREBUILT_VERSION < %d\n"
                            "#error \"this file is from a later Lucero: make it again\"\n"
                            "#endif\n\n"
                            "extern const luc_prebuilt_%s %s;\n\n",
            size_bytes, kind, LUC_PREBUILT_VERSION, kind, symbol->text);
}

static void print_heading(FILE *output, const cli_symbol *symbol, const char *kind,
                          const char *name)
{
    fprintf(output, "const luc_prebuilt_%s %s = {\n    .version = %d,\n    .name = \"", kind,
            symbol->text, LUC_PREBUILT_VERSION);
    for (; *name; name++) {
        const uint8_t byte = (uint8_t)*name;
        if (is_name_part(byte) || strchr(" .-", byte))
            fputc(byte, output);
        else
            fprintf(output, "\\%03o", byte);
    }
    fputs("\",\n", output);
}

static void print_item(FILE *output, int value, size_t index, size_t per_line)
{
    fprintf(output, "%s%d,", index % per_line ? " " : "\n    ", value);
}

void cli_print_sheet(FILE *output, const cli_symbol *symbol, const luc_prebuilt_sheet *sheet)
{
    print_preamble(output, symbol, "sheet", sheet->size_bytes);
    fprintf(output, "static const uint8_t %s_bytes[] = {", symbol->text);
    for (size_t index = 0; index < sheet->size_bytes; index++)
        print_item(output, sheet->bytes[index], index, BYTES_PER_LINE);
    fputs("\n};\n\n", output);
    print_heading(output, symbol, "sheet", sheet->name);
    fprintf(output, "    .bytes = %s_bytes,\n    .size_bytes = sizeof %s_bytes,\n};\n",
            symbol->text, symbol->text);
}

void cli_print_sound(FILE *output, const cli_symbol *symbol, const luc_prebuilt_sound *sound)
{
    const luc_pcm *pcm = &sound->pcm;
    const size_t count = pcm->frame_count * (size_t)pcm->channel_count;
    print_preamble(output, symbol, "sound", count * sizeof *pcm->samples);
    fprintf(output, "static const int16_t %s_samples[] = {%s", symbol->text, count ? "" : "0");
    for (size_t index = 0; index < count; index++)
        print_item(output, pcm->samples[index], index, SAMPLES_PER_LINE);
    fputs("\n};\n\n", output);
    print_heading(output, symbol, "sound", sound->name);
    fprintf(output,
            "    .pcm.samples = %s_samples,\n"
            "    .pcm.frame_count = %" PRIu32 ",\n"
            "    .pcm.channel_count = %" PRId32 ",\n"
            "    .pcm.rate_hz = %" PRId32 ",\n"
            "    .loop_start_frame = %" PRIu32 ",\n"
            "    .loop_end_frame = %" PRIu32 ",\n};\n",
            symbol->text, pcm->frame_count, pcm->channel_count, pcm->rate_hz,
            sound->loop_start_frame, sound->loop_end_frame);
}
