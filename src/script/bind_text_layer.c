/* The character cells that lie over the game. A script counts rows and columns from 1. */
#include "base/utf8.h"
#include "script/bind_text.h"

static luc_text_layer *layer_to_read(const luc_call *call)
{
    luc_error err;
    luc_text_layer *layer = luc_engine_text_layer(luc_script_engine(call), &err);
    if (!layer)
        luc_script_raise(call, &err);
    return layer;
}

static luc_text_layer *layer_to_change(const luc_call *call)
{
    return luc_script_may_change(call, "change the text layer") ? layer_to_read(call) : NULL;
}

/* For a call that may touch every cell. */
static luc_text_layer *layer_to_sweep(const luc_call *call)
{
    luc_text_layer *layer = layer_to_change(call);
    if (!layer)
        return NULL;
    const luc_size size = luc_text_layer_size(layer);
    return luc_basic_charge(call->vm, (uint64_t)(size.width * size.height / 4)) ? layer : NULL;
}

/* From the first two arguments, a row and a column. */
static bool read_cell(const luc_call *call, const luc_text_layer *layer, luc_point *cell)
{
    const luc_size size = luc_text_layer_size(layer);
    const int32_t row = luc_value_long(call->args[0]);
    const int32_t column = luc_value_long(call->args[1]);
    if (row < 1 || row > size.height || column < 1 || column > size.width)
        return luc_basic_raise(call->vm, LUC_FAULT_ARGUMENT,
                               "there is no row %d, column %d: rows go from 1 to %d and columns "
                               "from 1 to %d",
                               (int)row, (int)column, (int)size.height, (int)size.width);
    *cell = (luc_point){column - 1, row - 1};
    return true;
}

static bool locate(luc_call *call)
{
    luc_text_layer *layer = layer_to_change(call);
    luc_point cell = {0, 0};
    if (!layer || !read_cell(call, layer, &cell))
        return false;
    luc_text_layer_locate(layer, cell.x, cell.y);
    return true;
}

static bool text_color(luc_call *call)
{
    luc_text_layer *layer = layer_to_change(call);
    const bool has_paper = luc_script_is_given(call, 1);
    if (layer)
        luc_text_layer_set_colors(layer, luc_script_color(call, 0),
                                  has_paper ? luc_script_color(call, 1) : 0);
    return layer != NULL;
}

static bool write_items(luc_call *call, const char *ending)
{
    luc_text_layer *layer = layer_to_change(call);
    if (!layer)
        return false;
    /* Any character may scroll the layer, which moves all its rows. */
    const uint64_t cost = (uint64_t)luc_text_layer_size(layer).height;
    for (size_t index = 0; index < call->count; index++) {
        size_t size_bytes = 0;
        const char *text = luc_value_text(call->args[index], &size_bytes);
        if (!luc_basic_charge(call->vm, size_bytes * cost))
            return false;
        luc_text_layer_write(layer, text);
    }
    luc_text_layer_write(layer, ending);
    return true;
}

static bool write_text(luc_call *call)
{
    return write_items(call, "");
}

static bool write_line(luc_call *call)
{
    return write_items(call, "\n");
}

static bool clear_text(luc_call *call)
{
    luc_text_layer *layer = layer_to_sweep(call);
    if (layer)
        luc_text_layer_clear(layer);
    return layer != NULL;
}

static bool erase_text(luc_call *call)
{
    luc_text_layer *layer = layer_to_sweep(call);
    luc_point cell = {0, 0};
    if (!layer || !read_cell(call, layer, &cell))
        return false;
    luc_text_layer_erase(layer, (luc_rect){cell.x, cell.y, luc_script_int_or(call, 3, INT32_MAX),
                                           luc_value_long(call->args[2])});
    return true;
}

static bool scroll_text(luc_call *call)
{
    luc_text_layer *layer = layer_to_sweep(call);
    if (layer)
        luc_text_layer_scroll(layer, luc_value_long(call->args[0]));
    return layer != NULL;
}

static bool text_at(luc_call *call)
{
    const luc_text_layer *layer = layer_to_read(call);
    luc_point cell = {0, 0};
    if (!layer || !read_cell(call, layer, &cell))
        return false;
    char text[8] = "";
    luc_utf8_write(text, luc_text_layer_cell(layer, cell.x, cell.y).character);
    return luc_script_give_text(call, text);
}

static bool text_rows(luc_call *call)
{
    const luc_text_layer *layer = layer_to_read(call);
    return layer && luc_script_give_long(call, luc_text_layer_size(layer).height);
}

static bool text_columns(luc_call *call)
{
    const luc_text_layer *layer = layer_to_read(call);
    return layer && luc_script_give_long(call, luc_text_layer_size(layer).width);
}

static bool cursor_row(luc_call *call)
{
    const luc_text_layer *layer = layer_to_read(call);
    return layer && luc_script_give_long(call, luc_text_layer_cursor(layer).y + 1);
}

static bool cursor_column(luc_call *call)
{
    const luc_text_layer *layer = layer_to_read(call);
    return layer && luc_script_give_long(call, luc_text_layer_cursor(layer).x + 1);
}

static bool text_layer_font(luc_call *call)
{
    if (!layer_to_sweep(call))
        return false;
    const int32_t scale = luc_value_long(call->args[1]);
    if (scale < 1 || scale > LUC_MAX_TEXT_SCALE)
        return luc_basic_raise(call->vm, LUC_FAULT_ARGUMENT, "the scale goes from 1 to %d, not %d",
                               LUC_MAX_TEXT_SCALE, (int)scale);
    const luc_font *font = NULL;
    if (!luc_script_font(call, call->args[0], &font))
        return false;
    luc_error err;
    return luc_engine_set_text_layer_font(luc_script_engine(call), font, scale, &err) ||
           luc_script_raise(call, &err);
}

static const luc_native natives[] = {
    {"Sub Locate(row As Long, column As Long)", locate,
     "Moves the cursor of the text layer, which lies over the game. The top left is 1, 1."},
    {"Sub Write(items... As String)", write_text,
     "Writes at the cursor. It stays on the screen until you write over it or clear it."},
    {"Sub WriteLine(items... As String)", write_line,
     "Writes at the cursor, and moves to the next row. Past the last row, the layer scrolls."},
    {"Sub SetTextColor(ink As Long, Optional paper As Long)", text_color,
     "Chooses the colours that Write uses. With no paper, the game shows behind the letters."},
    {"Sub ClearText()", clear_text,
     "Empties the text layer, to the paper of SetTextColor, and moves the cursor to 1, 1."},
    {"Sub EraseText(row As Long, column As Long, Optional rows As Long = 1, Optional columns As "
     "Long)",
     erase_text, "Empties the rest of a row of the text layer, or a block of rows and columns."},
    {"Sub ScrollText(Optional rows As Long = 1)", scroll_text,
     "Moves all that is written up by some rows, or with a negative number down."},
    {"Function TextAt(row As Long, column As Long) As String", text_at,
     "The character in a cell of the text layer, or \"\" if it is empty."},
    {"Function TextRows() As Long", text_rows, "How many rows the text layer has."},
    {"Function TextColumns() As Long", text_columns, "How many columns the text layer has."},
    {"Function CursorRow() As Long", cursor_row, "The row that the cursor is in."},
    {"Function CursorColumn() As Long", cursor_column, "The column that the cursor is in."},
    {"Sub SetTextLayerFont(Optional font, Optional scale As Long = 1)", text_layer_font,
     "Clears the text layer and gives it another font, or larger cells: SetTextLayerFont Nothing, "
     "2."},
    {0},
};

const luc_library luc_bind_text_layer = {.title = "The text layer", .natives = natives};
