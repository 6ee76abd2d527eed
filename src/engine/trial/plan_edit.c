/* Putting new hashes into a test's file. It works on the file's own bytes, in UTF-8 or UTF-16, so
 * that its encoding, comments and line ends stay. */
#include <string.h>

#include "base/context.h"
#include "base/suggestion.h"
#include "engine/trial/plan.h"

typedef struct editor {
    const uint8_t *next, *end;
    uint8_t *written;
    size_t unit_bytes, low_byte; /* The second is where a unit has its lower half. */
} editor;

/* The next character if it is ASCII; else 0x80, or 0 at the end. */
static char peek(const editor *edit)
{
    if ((size_t)(edit->end - edit->next) < edit->unit_bytes)
        return '\0';
    const bool is_wide = edit->unit_bytes == 2 && edit->next[1 - edit->low_byte] != 0;
    return (char)(is_wide ? 0x80 : edit->next[edit->low_byte]);
}

static void copy_unit(editor *edit)
{
    memcpy(edit->written, edit->next, edit->unit_bytes);
    edit->written += edit->unit_bytes;
    edit->next += edit->unit_bytes;
}

static void write_text(editor *edit, const char *text)
{
    for (; *text; text++, edit->written += edit->unit_bytes) {
        memset(edit->written, 0, edit->unit_bytes);
        edit->written[edit->low_byte] = (uint8_t)*text;
    }
}

static void copy_line(editor *edit)
{
    while (peek(edit) && !strchr("\r\n", peek(edit)))
        copy_unit(edit);
    if (peek(edit) == '\r')
        copy_unit(edit);
    if (peek(edit) == '\n')
        copy_unit(edit);
}

/* The line has been read as `sound`, so its first "s" starts that word. */
static void replace_hash(editor *edit, const char *old_hash, const char *new_hash)
{
    while (peek(edit) && luc_fold_ascii(peek(edit)) != 's')
        copy_unit(edit);
    for (size_t count = strlen("sound"); count > 0 && peek(edit); count--)
        copy_unit(edit);
    while (*old_hash && peek(edit) && peek(edit) != *old_hash)
        copy_unit(edit);
    for (size_t count = strlen(old_hash); count > 0 && peek(edit); count--)
        edit->next += edit->unit_bytes;
    write_text(edit, *old_hash ? "" : " ");
    write_text(edit, new_hash);
}

uint8_t *luc_plan_replace_hashes(const luc_plan *plan, const luc_file *file,
                                 const char *const *hashes, size_t *size_bytes, luc_error *err)
{
    const size_t growth_bytes = plan->check_count * 2 * (1 + LUC_SOUND_HASH_DIGITS);
    uint8_t *copy = luc_alloc(plan->ctx, file->size_bytes + growth_bytes, 1, err);
    if (!copy)
        return NULL;
    const bool is_utf16 = file->size_bytes >= 2 && file->bytes[0] >= 0xFE;
    editor edit = {file->bytes, file->bytes + file->size_bytes, copy, is_utf16 ? 2 : 1,
                   is_utf16 && file->bytes[0] == 0xFE};
    int32_t line = 1;
    for (size_t index = 0; index < plan->check_count; index++) {
        if (!hashes[index])
            continue;
        for (; line < plan->checks[index].line; line++)
            copy_line(&edit);
        replace_hash(&edit, plan->checks[index].text, hashes[index]);
    }
    const size_t rest_bytes = (size_t)(edit.end - edit.next);
    memcpy(edit.written, edit.next, rest_bytes);
    *size_bytes = (size_t)(edit.written - copy) + rest_bytes;
    return copy;
}
