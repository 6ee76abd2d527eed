#include <lucero/line_editor.h>

#include "base/numbers.h"
#include "base/utf8.h"
#include "input/typing.h"

#include <string.h>

enum {
    DEFAULT_MAX_CHARACTERS = 255,
    MAX_CHARACTER_BYTES = 4
};

/* `text` is always valid UTF-8, and `cursor` is never inside a character. */
struct luc_line_editor {
    luc_context *ctx;
    size_t max_characters;
    size_t length, cursor;
    char text[];
};

luc_line_editor *luc_line_editor_create(luc_context *ctx, const luc_line_editor_desc *desc,
                                        luc_error *err)
{
    const size_t max_characters =
        desc && desc->max_characters ? desc->max_characters : DEFAULT_MAX_CHARACTERS;
    if (max_characters > LUC_MAX_LINE_CHARACTERS) {
        luc_error_set(err, LUC_ERR_LIMIT, "a line holds at most %d characters, not %zu",
                      LUC_MAX_LINE_CHARACTERS, max_characters);
        return NULL;
    }
    luc_line_editor *const editor =
        luc_alloc_zeroed(ctx, 1, sizeof *editor + max_characters * MAX_CHARACTER_BYTES + 1, err);
    if (editor) {
        editor->ctx = ctx;
        editor->max_characters = max_characters;
    }
    return editor;
}

void luc_line_editor_destroy(luc_line_editor *editor)
{
    if (editor)
        luc_free(editor->ctx, editor);
}

const char *luc_line_editor_text(const luc_line_editor *editor)
{
    return editor->text;
}

size_t luc_line_editor_cursor(const luc_line_editor *editor)
{
    return editor->cursor;
}

void luc_line_editor_set_cursor(luc_line_editor *editor, size_t offset_bytes)
{
    editor->cursor = luc_min_size(offset_bytes, editor->length);
    while (luc_utf8_is_follower(editor->text[editor->cursor]))
        editor->cursor--;
}

static size_t room_in_characters(const luc_line_editor *editor)
{
    size_t room = editor->max_characters;
    for (size_t i = 0; i < editor->length; i++)
        room -= !luc_utf8_is_follower(editor->text[i]);
    return room;
}

void luc_line_editor_insert(luc_line_editor *editor, const char *text)
{
    for (size_t room = *text ? room_in_characters(editor) : 0; room > 0 && *text;) {
        const uint32_t character = luc_utf8_next(&text);
        if (luc_is_control_character(character))
            continue;
        char bytes[MAX_CHARACTER_BYTES];
        const size_t size_bytes = luc_utf8_write(bytes, character);
        char *const place = editor->text + editor->cursor;
        memmove(place + size_bytes, place, editor->length - editor->cursor + 1);
        memcpy(place, bytes, size_bytes);
        editor->cursor += size_bytes;
        editor->length += size_bytes;
        room--;
    }
}

/* Deletes what lies between the cursor and another place, on either side of it. */
static void delete_to(luc_line_editor *editor, size_t place)
{
    const size_t start = luc_min_size(place, editor->cursor);
    const size_t end = place + editor->cursor - start;
    memmove(editor->text + start, editor->text + end, editor->length - end + 1);
    editor->length -= end - start;
    editor->cursor = start;
}

void luc_line_editor_set_text(luc_line_editor *editor, const char *text)
{
    editor->cursor = editor->length;
    if (text == editor->text)
        return;
    delete_to(editor, 0);
    luc_line_editor_insert(editor, text);
}

static bool is_in_word(char byte)
{
    const int lower = byte | 0x20;
    return (lower >= 'a' && lower <= 'z') || (byte >= '0' && byte <= '9') || byte == '_' ||
           (byte & 0x80);
}

static size_t place_before(const luc_line_editor *editor, bool by_word)
{
    const char *const text = editor->text;
    size_t place = editor->cursor;
    if (by_word) {
        while (place > 0 && !is_in_word(text[place - 1]))
            place--;
        while (place > 0 && is_in_word(text[place - 1]))
            place--;
    } else if (place > 0) {
        do
            place--;
        while (luc_utf8_is_follower(text[place]));
    }
    return place;
}

static size_t place_after(const luc_line_editor *editor, bool by_word)
{
    const char *next = editor->text + editor->cursor;
    if (by_word) {
        while (*next && !is_in_word(*next))
            next++;
        while (is_in_word(*next))
            next++;
    } else if (*next) {
        luc_utf8_next(&next);
    }
    return (size_t)(next - editor->text);
}

luc_key luc_line_editor_update(luc_line_editor *editor, const luc_input *input)
{
    luc_line_editor_insert(editor, luc_input_text(input));
    /* A letter comes here only with Ctrl. Those below do what they do in a shell. */
    const luc_keystroke stroke = luc_input_keystroke(input);
    switch (stroke.key) {
    case LUC_KEY_LEFT:
        editor->cursor = place_before(editor, stroke.ctrl);
        break;
    case LUC_KEY_RIGHT:
        editor->cursor = place_after(editor, stroke.ctrl);
        break;
    case LUC_KEY_HOME:
    case LUC_KEY_A:
        editor->cursor = 0;
        break;
    case LUC_KEY_END:
    case LUC_KEY_E:
        editor->cursor = editor->length;
        break;
    case LUC_KEY_BACKSPACE:
    case LUC_KEY_W:
        delete_to(editor, place_before(editor, stroke.ctrl));
        break;
    case LUC_KEY_DELETE:
        delete_to(editor, place_after(editor, stroke.ctrl));
        break;
    case LUC_KEY_U:
        delete_to(editor, 0);
        break;
    case LUC_KEY_K:
        delete_to(editor, editor->length);
        break;
    default:
        return stroke.key;
    }
    return LUC_KEY_NONE;
}

void luc_stash_line_editor(luc_stash *stash, const char *name, luc_line_editor *editor)
{
    luc_stash_enter(stash, name);
    const size_t old_cursor = editor->cursor;
    const char *text = luc_stash_text(stash, "text", editor->text);
    const int64_t cursor = luc_stash_range(stash, "cursor", (int64_t)old_cursor, 0, INT32_MAX);
    luc_line_editor_set_text(editor, text ? text : "");
    luc_line_editor_set_cursor(editor, (size_t)cursor);
    luc_stash_leave(stash);
}
