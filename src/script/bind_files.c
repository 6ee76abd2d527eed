/* The game's files, and the data in them. */
#include <string.h>

#include "basic/binding.h"
#include "basic/library/dictionary_table.h"
#include "basic/library/list_storage.h"
#include "basic/vm.h"
#include "formats/text_file.h"
#include "script/script.h"

/* A cost may depend only on what the script gets, never on how the files are mounted. */
enum {
    OPEN_INSTRUCTIONS = 200,
    ITEM_INSTRUCTIONS = 4,
    BYTES_PER_INSTRUCTION = 32
};

static luc_files *files_of(const luc_call *call)
{
    return luc_engine_files(luc_script_engine(call));
}

static bool make(luc_basic *vm, const luc_native_class *kind, luc_value *made)
{
    return luc_construct_native(vm, luc_find_native_class(vm, kind), made);
}

static bool append(luc_basic *vm, luc_value list, luc_value item)
{
    return luc_list_insert(vm, luc_as_object(list), luc_list_count(luc_as_object(list)), &item, 1);
}

static bool append_text(luc_basic *vm, luc_value list, const char *text, size_t size_bytes)
{
    luc_value item;
    return luc_basic_charge(vm, ITEM_INSTRUCTIONS) &&
           luc_value_new_text(vm, text, size_bytes, &item) && append(vm, list, item);
}

bool luc_script_give_names(luc_call *call, char **names)
{
    bool is_made = make(call->vm, &luc_list_class, &call->result);
    for (char **name = names; is_made && *name; name++)
        is_made = append_text(call->vm, call->result, *name, strlen(*name));
    luc_free(luc_script_context(call), names);
    return is_made;
}

/* The caller frees it. */
static char *load_text(const luc_call *call, size_t *size_bytes)
{
    luc_error err;
    char *text =
        luc_text_file_load(luc_script_context(call), luc_script_text(call, 0), size_bytes, &err);
    if (!text)
        luc_script_raise(call, &err);
    else if (luc_basic_charge(call->vm, OPEN_INSTRUCTIONS + *size_bytes / BYTES_PER_INSTRUCTION))
        return text;
    luc_free(luc_script_context(call), text);
    return NULL;
}

static bool read_text(luc_call *call)
{
    size_t size_bytes = 0;
    char *text = load_text(call, &size_bytes);
    const bool is_made = text && luc_value_new_text(call->vm, text, size_bytes, &call->result);
    luc_free(luc_script_context(call), text);
    return is_made;
}

static bool read_lines(luc_call *call)
{
    size_t size_bytes = 0;
    char *text = load_text(call, &size_bytes);
    bool is_made = text && make(call->vm, &luc_list_class, &call->result);
    for (const char *line = text; is_made && *line;) {
        const size_t line_bytes = strcspn(line, "\r\n");
        is_made = append_text(call->vm, call->result, line, line_bytes);
        line += line_bytes + luc_line_end_bytes(line + line_bytes);
    }
    luc_free(luc_script_context(call), text);
    return is_made;
}

/* No script runs meanwhile, so the collector leaves what is half made alone. */
static bool convert(luc_basic *vm, const luc_data *data, bool ignores_case, luc_value *made);

static bool convert_item(luc_basic *vm, const luc_data *data, bool ignores_case, luc_value into)
{
    luc_value item, key;
    const char *name = luc_data_key(data);
    if (!luc_basic_charge(vm, ITEM_INSTRUCTIONS) || !convert(vm, data, ignores_case, &item))
        return false;
    if (!name)
        return append(vm, into, item);
    luc_value *place = luc_value_new_text(vm, name, strlen(name), &key)
                           ? luc_dictionary_enter(vm, luc_as_object(into), key)
                           : NULL;
    if (place)
        luc_assign(&vm->heap, place, item);
    return place != NULL;
}

static bool convert_items(luc_basic *vm, const luc_data *data, bool ignores_case, luc_value *made)
{
    const bool is_record = luc_data_get_type(data) == LUC_DATA_RECORD;
    bool is_made = make(vm, is_record ? &luc_dictionary_class : &luc_list_class, made);
    if (is_made && is_record)
        luc_dictionary_of(luc_as_object(*made))->compare_mode = ignores_case;
    for (size_t index = 0; is_made && index < luc_data_count(data); index++)
        is_made = convert_item(vm, luc_data_at(data, index), ignores_case, *made);
    return is_made;
}

static bool convert(luc_basic *vm, const luc_data *data, bool ignores_case, luc_value *made)
{
    const double number = luc_data_number(data, 0);
    const char *text = luc_data_text(data, "");
    switch (luc_data_get_type(data)) {
    case LUC_DATA_LIST:
    case LUC_DATA_RECORD:
        return convert_items(vm, data, ignores_case, made);
    case LUC_DATA_TEXT:
        return luc_basic_charge(vm, strlen(text) / BYTES_PER_INSTRUCTION) &&
               luc_value_new_text(vm, text, strlen(text), made);
    case LUC_DATA_NUMBER:
        *made = number >= INT32_MIN && number <= INT32_MAX && number == (int32_t)number
                    ? luc_value_from_long((int32_t)number)
                    : luc_value_from_double(number);
        return true;
    case LUC_DATA_BOOL:
        *made = luc_value_from_bool(luc_data_bool(data, false));
        return true;
    default:
        *made = luc_data_get_type(data) == LUC_DATA_NULL ? luc_value_null() : luc_value_empty();
        return true;
    }
}

static bool read_data(luc_call *call, const luc_data_desc *desc)
{
    if (!luc_basic_charge(call->vm, OPEN_INSTRUCTIONS))
        return false;
    luc_error err;
    luc_data *data = luc_data_load(luc_script_context(call), luc_script_text(call, 0), desc, &err);
    if (!data)
        return luc_script_raise(call, &err);
    const bool is_made = convert(call->vm, data, desc->format != LUC_DATA_JSON, &call->result);
    luc_data_destroy(data);
    return is_made;
}

static bool read_json(luc_call *call)
{
    return read_data(call, &(luc_data_desc){.format = LUC_DATA_JSON});
}

static bool read_ini(luc_call *call)
{
    return read_data(call, &(luc_data_desc){LUC_DATA_INI, luc_value_bool(call->args[1])});
}

static bool read_table(luc_call *call, bool has_no_header)
{
    const char *separator = luc_script_text(call, 2);
    if (strlen(separator) > 1)
        return luc_basic_raise(call->vm, LUC_FAULT_ARGUMENT,
                               "a separator is one ASCII character, such as \"|\"");
    const bool keeps_text = luc_value_bool(call->args[1]);
    return read_data(call, &(luc_data_desc){LUC_DATA_CSV, keeps_text, has_no_header, *separator});
}

static bool read_csv(luc_call *call)
{
    return read_table(call, false);
}

static bool read_grid(luc_call *call)
{
    return read_table(call, true);
}

static bool file_exists(luc_call *call)
{
    call->result = luc_value_from_bool(luc_files_exists(files_of(call), luc_script_text(call, 0)));
    return luc_basic_charge(call->vm, OPEN_INSTRUCTIONS);
}

static bool file_origin(luc_call *call)
{
    const char *origin = luc_files_origin(files_of(call), luc_script_text(call, 0));
    return luc_basic_charge(call->vm, OPEN_INSTRUCTIONS) && luc_script_give_text(call, origin);
}

static bool list_files(luc_call *call)
{
    /* "*.png" is how many will think to write it. */
    const char *ending = luc_script_text(call, 1);
    const luc_files_query query = {
        .folder = luc_script_text(call, 0),
        .ending = strcmp(ending, "*.*") == 0 ? "" : ending + (*ending == '*'),
        .is_deep = luc_value_bool(call->args[2]),
    };
    if (strpbrk(query.folder, "*?") || strpbrk(query.ending, "*?"))
        return luc_basic_raise(call->vm, LUC_FAULT_ARGUMENT,
                               "give a folder and an ending, as in ListFiles(\"gfx\", \".png\")");
    if (!luc_basic_charge(call->vm, OPEN_INSTRUCTIONS))
        return false;
    luc_error err;
    char **names = luc_files_list(files_of(call), &query, NULL, &err);
    return names ? luc_script_give_names(call, names) : luc_script_raise(call, &err);
}

#define AS_TEXT "Optional asText As Boolean = False"
#define SEPARATOR "Optional separator As String = \"\""

static const luc_native natives[] = {
    {"Function ReadText(name As String) As String", read_text,
     "All the text in one of the game's files, such as \"story/intro.txt\"."},
    {"Function ReadLines(name As String) As List", read_lines,
     "The lines of a text file, without their line ends."},
    {"Function ReadJson(name As String) As Variant", read_json,
     "A JSON file, with a Dictionary for each {} and a List for each []. Keep it with Set."},
    {"Function ReadIni(name As String, " AS_TEXT ") As Dictionary", read_ini,
     "An INI file's sections, each a Dictionary: data(\"orc\")(\"speed\"). With asText, numbers "
     "stay strings."},
    {"Function ReadCsv(name As String, " AS_TEXT ", " SEPARATOR ") As List", read_csv,
     "A spreadsheet's rows, each a Dictionary by the names in its first line: rows(0)(\"price\")."},
    {"Function ReadGrid(name As String, " AS_TEXT ", " SEPARATOR ") As List", read_grid,
     "A CSV file that has no line of names, as a List of rows, each a List: grid(y)(x)."},
    {"Function FileExists(name As String) As Boolean", file_exists,
     "Whether the game or a mod has a file of that name."},
    {"Function FileOrigin(name As String) As String", file_origin,
     "The folder or archive that a file comes from, or \"\". It differs between machines, so only "
     "show it."},
    {"Function ListFiles(Optional folder As String = \"\", Optional ending As String = \"\", "
     "Optional deep As Boolean = False) As List",
     list_files,
     "The names in a folder, mods included, in order: ListFiles(\"gfx\", \".png\"). With deep, "
     "those in its folders too."},
    {0},
};

const luc_library luc_bind_files = {.title = "Files and data", .natives = natives};
