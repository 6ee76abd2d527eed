#include "base/printable.h"

#include "base/utf8.h"

enum {
    WIDEST_CHARACTER_BYTES = 4
};

bool luc_is_printable(uint32_t character)
{
    const bool is_control = character < ' ' || (character >= 0x7F && character < 0xA0);
    const bool is_direction_mark =
        character == 0x061C || character == 0x200E || character == 0x200F;
    /* The separators of lines and paragraphs, the embeddings and overrides, and the isolates. */
    return !is_control && !is_direction_mark && !(character >= 0x2028 && character <= 0x202E) &&
           !(character >= 0x2066 && character <= 0x2069);
}

size_t luc_printable_line(char *line, size_t room_bytes, const char **text)
{
    size_t size_bytes = 0;
    while (**text && **text != '\n' && size_bytes + WIDEST_CHARACTER_BYTES < room_bytes) {
        const uint32_t character = luc_utf8_next(text);
        const bool stays = character == '\t' ||
                           (luc_is_printable(character) && character != LUC_REPLACEMENT_CHARACTER);
        if (character != '\r' || **text != '\n')
            size_bytes += luc_utf8_write(line + size_bytes, stays ? character : '?');
    }
    line[size_bytes] = '\0';
    return size_bytes;
}

#if __STDC_HOSTED__
/* A line that fits is one write, even to standard error, so other processes do not cut into it. */
void luc_print_lines(FILE *output, const char *text)
{
    for (;; text += *text == '\n') {
        char line[1024];
        luc_printable_line(line, sizeof line, &text);
        fprintf(output, "%s%s", line, !*text || *text == '\n' ? "\n" : "");
        if (!*text)
            return;
    }
}
#endif
