/* Text entry. */
#include "base/utf8.h"
#include "script/bind_input.h"
#include "script/host.h"

enum {
    DEFAULT_CHARACTERS = 255,
    MOST_CHARACTERS = 1000,
    BYTES_PER_CHARACTER = 4
};

/* Its text lies outside the VM, and counts as a picture's memory does. */
typedef struct line {
    luc_line_editor *editor;
    int32_t max_characters;
} line;

static const luc_native_class line_editor_class;

static line *line_of(const luc_call *call)
{
    return luc_value_data(call->self, &line_editor_class);
}

static void destroy(void *user, void *data)
{
    const line *const gone = data;
    ((luc_script *)user)->picture_bytes -= (size_t)gone->max_characters * BYTES_PER_CHARACTER;
    luc_line_editor_destroy(gone->editor);
}

static bool resize(luc_call *call, int32_t max_characters)
{
    const luc_line_editor_desc desc = {.max_characters = (size_t)max_characters};
    const size_t size_bytes = desc.max_characters * BYTES_PER_CHARACTER;
    if (!luc_script_find_room(call, size_bytes))
        return false;
    luc_error err;
    luc_line_editor *const editor = luc_line_editor_create(luc_script_context(call), &desc, &err);
    if (!editor)
        return luc_script_raise(call, &err);
    line *const self = line_of(call);
    if (self->editor) {
        luc_line_editor_set_text(editor, luc_line_editor_text(self->editor));
        luc_line_editor_set_cursor(editor, luc_line_editor_cursor(self->editor));
    }
    destroy(call->user, self);
    *self = (line){editor, max_characters};
    ((luc_script *)call->user)->picture_bytes += size_bytes;
    return true;
}

static bool create(luc_call *call)
{
    return luc_basic_charge(call->vm, DEFAULT_CHARACTERS) && resize(call, DEFAULT_CHARACTERS);
}

static bool may_edit(const luc_call *call)
{
    return luc_script_may_change(call, "change a LineEditor");
}

static bool update(luc_call *call)
{
    return may_edit(call) &&
           luc_script_give_key(
               call, luc_line_editor_update(line_of(call)->editor, luc_script_input(call)));
}

static bool get_text(luc_call *call)
{
    return luc_script_give_text(call, luc_line_editor_text(line_of(call)->editor));
}

static bool let_text(luc_call *call)
{
    if (!may_edit(call))
        return false;
    luc_line_editor_set_text(line_of(call)->editor, luc_script_text(call, 0));
    return true;
}

static bool insert(luc_call *call)
{
    if (!may_edit(call))
        return false;
    luc_line_editor_insert(line_of(call)->editor, luc_script_text(call, 0));
    return true;
}

static bool get_cursor(luc_call *call)
{
    const luc_line_editor *const editor = line_of(call)->editor;
    int32_t count = 0;
    for (size_t i = 0; i < luc_line_editor_cursor(editor); i++)
        count += !luc_utf8_is_follower(luc_line_editor_text(editor)[i]);
    return luc_script_give_long(call, count);
}

static bool let_cursor(luc_call *call)
{
    if (!may_edit(call))
        return false;
    luc_line_editor *const editor = line_of(call)->editor;
    const char *const text = luc_line_editor_text(editor);
    const char *place = text;
    for (int32_t count = luc_value_long(call->args[0]); count > 0 && *place; count--)
        luc_utf8_next(&place);
    luc_line_editor_set_cursor(editor, (size_t)(place - text));
    return true;
}

static bool get_max_characters(luc_call *call)
{
    return luc_script_give_long(call, line_of(call)->max_characters);
}

static bool let_max_characters(luc_call *call)
{
    const int32_t count = luc_value_long(call->args[0]);
    if (count < 1 || count > MOST_CHARACTERS)
        return luc_basic_raise(call->vm, LUC_FAULT_ARGUMENT,
                               "MaxCharacters is from 1 to %d, not %d", MOST_CHARACTERS,
                               (int)count);
    return may_edit(call) && luc_basic_charge(call->vm, (uint64_t)count) && resize(call, count);
}

static bool keep(luc_call *call, luc_stash *stash)
{
    const line *const self = line_of(call);
    const int64_t count = luc_stash_range(stash, "max_length",
                                          self->editor ? self->max_characters : DEFAULT_CHARACTERS,
                                          1, MOST_CHARACTERS);
    if (!self->editor && !resize(call, (int32_t)count))
        return false;
    luc_stash_line_editor(stash, "line", self->editor);
    return true;
}

static const luc_native members[] = {
    {"Function Update() As String", update,
     "Call it in every tick of the entry. It gives a key that it has no use for, such as "
     "\"enter\"; else \"\"."},
    {"Default Property Get Text() As String", get_text, "What is in the line."},
    {"Property Let Text(text As String)", let_text,
     "Replaces the line, and puts the cursor at its end."},
    {"Sub Insert(text As String)", insert,
     "Adds text at the cursor as if it were typed: for a keyboard on the screen."},
    {"Property Get Cursor() As Long", get_cursor,
     "How many characters come before the cursor; Left(entry.Text, entry.Cursor) gives them."},
    {"Property Let Cursor(count As Long)", let_cursor,
     "Puts the cursor after that many characters."},
    {"Property Get MaxCharacters() As Long", get_max_characters,
     "How many characters fit; at first 255."},
    {"Property Let MaxCharacters(count As Long)", let_max_characters,
     "Sets how many characters fit, from 1 to 1000. A longer line is cut."},
    {0},
};

static const luc_native_class line_editor_class = {
    .name = "LineEditor",
    .help = "A line that the player types and corrects, such as a name. Make one with New, and "
            "draw its Text.",
    .members = members,
    .data_bytes = sizeof(line),
    .create = create,
    .destroy = destroy,
    .keep = keep,
};

static bool typed_text(luc_call *call)
{
    return luc_script_give_text(call, luc_input_text(luc_script_input(call)));
}

static bool typed_key(luc_call *call)
{
    return luc_script_give_key(call, luc_input_keystroke(luc_script_input(call)).key);
}

static const luc_native natives[] = {
    {"Function TypedText() As String", typed_text,
     "What was typed in this tick, in the player's own layout. Call it in every tick while you "
     "want text."},
    {"Function TypedKey() As String", typed_key,
     "The editing key that followed TypedText, such as \"backspace\" or \"enter\"; else \"\"."},
    {0},
};

static const luc_native_class *const classes[] = {&line_editor_class, NULL};

const luc_library luc_bind_typing = {.title = "Typing", .natives = natives, .classes = classes};
