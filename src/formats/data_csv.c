#include <string.h>

#include "base/context.h"
#include "formats/csv.h"
#include "formats/data.h"

enum {
    MOST_ROWS = 1 << 20
};

typedef struct named_column {
    const char *name; /* "" if it has none. */
    bool has_number;
    const char *doubtful; /* Its first cell that may not be read as it was meant. */
    size_t doubtful_line;
} named_column;

typedef struct table {
    const luc_data_reader *reader;
    luc_csv csv;
    luc_data header; /* A record of blanks, which each row starts as. */
    named_column *columns;
    size_t column_count;
    luc_data *rows;
    size_t count, capacity;
    const char *first_fraction; /* Its decimal mark is the file's. */
} table;

static bool blame_row(const table *sheet, const char *remedy)
{
    luc_error_prefix(sheet->reader->err, "%s:%zu", sheet->reader->name, sheet->csv.line);
    return remedy && luc_error_suggest(sheet->reader->err, "%s", remedy);
}

static size_t count_filled(const luc_csv *csv)
{
    size_t count = 0;
    for (size_t column = 0; column < csv->count; column++)
        count += *csv->cells[column] != '\0';
    return count;
}

static bool take_header(table *sheet)
{
    const luc_data_reader *reader = sheet->reader;
    const luc_csv *csv = &sheet->csv;
    sheet->columns =
        luc_arena_alloc(reader->arena, csv->count, sizeof *sheet->columns, reader->err);
    if (!sheet->columns ||
        !luc_data_make_items(reader, &sheet->header, LUC_DATA_RECORD, count_filled(csv)))
        return false;
    sheet->column_count = csv->count;
    luc_data *item = sheet->header.items;
    for (size_t column = 0; column < csv->count; column++) {
        sheet->columns[column].name = csv->cells[column];
        if (*csv->cells[column]) {
            item->key = csv->cells[column];
            luc_data_set_written(reader, item++, "", '.');
        }
    }
    sheet->header.ignores_case = true;
    if (!luc_data_index_keys(reader, &sheet->header))
        return false;
    const luc_data *repeat = luc_data_find_repeat(&sheet->header);
    if (!repeat)
        return true;
    luc_error_set(reader->err, LUC_ERR_CORRUPT, "two columns are called \"%s\"", repeat->key);
    return blame_row(sheet, "the first line names the columns, unless the file is read as a grid");
}

/* Where the decimal mark is a comma, spreadsheets part cells with semicolons. There 1.234 may be a
 * thousand and more, so a file that has both marks is not guessed at. */
static bool fill(table *sheet, luc_data *item, const char *cell)
{
    luc_data_set_written(sheet->reader, item, cell, sheet->csv.separator == ';' ? ',' : '.');
    const char *mark = item->kind == LUC_DATA_NUMBER ? strpbrk(cell, ".,") : NULL;
    if (mark && !sheet->first_fraction)
        sheet->first_fraction = cell;
    if (!mark || strchr(sheet->first_fraction, *mark))
        return true;
    luc_error_set(sheet->reader->err, LUC_ERR_CORRUPT,
                  "%s has another decimal mark than %s, further up", cell, sheet->first_fraction);
    return blame_row(sheet, "write every number with the same one, and with none for thousands");
}

/* A spreadsheet saves a number as it shows it: 1,250.5 or $5, or with semicolons 12.000. */
static bool is_dressed_number(const table *sheet, const luc_data *item)
{
    const char *text = item->text + (*item->text == '-');
    if (item->kind == LUC_DATA_NUMBER) {
        const size_t digits = strspn(text, "0123456789");
        return sheet->csv.separator == ';' && digits >= 1 && digits <= 3 && *text != '0' &&
               text[digits] == '.' && strlen(text + digits + 1) == 3;
    }
    return strpbrk(text, "0123456789") && text[strspn(text, "0123456789")] &&
           !text[strspn(text, "0123456789.,' %$()\xC2\xA0\xE2\x80\xAF−€£¥")];
}

static void watch(const table *sheet, named_column *column, const luc_data *item)
{
    column->has_number |= item->kind == LUC_DATA_NUMBER;
    if (!column->doubtful && is_dressed_number(sheet, item)) {
        column->doubtful = item->text;
        column->doubtful_line = sheet->csv.line;
    }
}

static void warn_of_doubts(const table *sheet)
{
    for (size_t index = 0; index < sheet->column_count; index++) {
        const named_column *column = &sheet->columns[index];
        if (column->has_number && column->doubtful)
            luc_log(sheet->reader->arena->ctx, LUC_LOG_WARNING,
                    "%s:%zu: %s may not be read as the number that is meant; save numbers with no "
                    "unit and no mark for thousands",
                    sheet->reader->name, column->doubtful_line, column->doubtful);
    }
}

static bool make_list(table *sheet, luc_data *row)
{
    bool is_made = luc_data_make_items(sheet->reader, row, LUC_DATA_LIST, sheet->csv.count);
    for (size_t column = 0; is_made && column < row->count; column++)
        is_made = fill(sheet, &row->items[column], sheet->csv.cells[column]);
    return is_made;
}

static bool make_record(table *sheet, luc_data *row)
{
    *row = sheet->header;
    if (!luc_data_make_items(sheet->reader, row, LUC_DATA_RECORD, row->count))
        return false;
    luc_data *item = memcpy(row->items, sheet->header.items, row->count * sizeof *item);
    for (size_t column = 0; column < sheet->csv.count; column++) {
        const char *cell = sheet->csv.cells[column];
        if (column < sheet->column_count && *sheet->columns[column].name) {
            if (!fill(sheet, item, cell))
                return false;
            watch(sheet, &sheet->columns[column], item++);
        } else if (*cell) {
            luc_error_set(sheet->reader->err, LUC_ERR_CORRUPT,
                          "\"%.60s\" is in column %zu, which has no name", cell, column + 1);
            return blame_row(sheet, "name every column in the first line, with no title above it, "
                                    "and put quotes round a cell that has the separator in it");
        }
    }
    return true;
}

static bool take_row(table *sheet)
{
    const luc_data_reader *reader = sheet->reader;
    const bool is_grid = reader->desc.has_no_header;
    if (is_grid ? !sheet->csv.count : !count_filled(&sheet->csv))
        return true;
    if (!is_grid && !sheet->columns)
        return take_header(sheet);
    if (sheet->count == MOST_ROWS) {
        luc_error_set(reader->err, LUC_ERR_LIMIT, "the table is over the limit of %d rows",
                      MOST_ROWS);
        return blame_row(sheet, "split it into several files");
    }

    luc_data *rows = luc_grow(reader->arena->ctx, sheet->rows, &sheet->capacity, sheet->count + 1,
                              sizeof *rows, reader->err);
    if (!rows)
        return false;
    sheet->rows = rows;
    luc_data *row = memset(&rows[sheet->count++], 0, sizeof *row);
    return is_grid ? make_list(sheet, row) : make_record(sheet, row);
}

static bool read_rows(table *sheet, luc_data *root)
{
    while (*sheet->csv.next) {
        if (!luc_csv_read_row(&sheet->csv, sheet->reader->err))
            return blame_row(sheet, NULL);
        if (!take_row(sheet))
            return false;
    }
    warn_of_doubts(sheet);
    if (!luc_data_make_items(sheet->reader, root, LUC_DATA_LIST, sheet->count))
        return false;
    if (sheet->count)
        memcpy(root->items, sheet->rows, sheet->count * sizeof *sheet->rows);
    return true;
}

bool luc_data_read_csv(const luc_data_reader *reader, luc_data *root)
{
    const char separator = reader->desc.separator;
    if (separator && (strchr("\"\r\n", separator) || (uint8_t)separator >= 0x80))
        return luc_error_set(reader->err, LUC_ERR_ARGUMENT,
                             "%s: a separator is an ASCII character, and no quote or line end",
                             reader->name);
    luc_context *ctx = reader->arena->ctx;
    char *text = luc_text_file_load(ctx, reader->name, NULL, reader->err);
    if (!text)
        return false;
    table sheet = {.reader = reader, .csv = luc_csv_begin(reader->arena, text, separator)};
    const bool is_read = read_rows(&sheet, root);
    luc_csv_end(&sheet.csv);
    luc_free(ctx, sheet.rows);
    luc_free(ctx, text);
    return is_read;
}
