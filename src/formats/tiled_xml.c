/* From XML to the tree. */
#include <expat.h>
#include <string.h>

#include "base/numbers.h"
#include "base/utf8.h"
#include "formats/tiled_reader.h"

enum {
    PIECE_BYTES = 256 << 10,
    /* expat reads an unfinished tag again with each piece. */
    MAX_TAG_BYTES = 4 << 20
};

typedef struct xml_parser {
    luc_tiled_reader *reader;
    XML_Parser expat;
    const char *path;
    size_t skipped_lines;
    luc_node *root, *open;
    int32_t hidden_depth; /* Of the open elements that made no node. */
} xml_parser;

static size_t current_line(const xml_parser *parser)
{
    return parser->skipped_lines + XML_GetCurrentLineNumber(parser->expat);
}

static luc_node current_place(const xml_parser *parser)
{
    return (luc_node){.path = parser->path, .line = current_line(parser)};
}

static bool is_wrapper(const xml_parser *parser, const char *tag)
{
    return parser->open && (strcmp(tag, "properties") == 0 || strcmp(tag, "animation") == 0);
}

/* A layer may have an element for every cell. Those become CSV, which takes far less room. */
static bool is_cell(const xml_parser *parser, const char *tag)
{
    return parser->open && strcmp(tag, "tile") == 0 &&
           (luc_node_is(parser->open, "data") || luc_node_is(parser->open, "chunk"));
}

/* A cell or a wrapper makes no node, but expat remembers it while it is open, and the names of its
 * attributes for good. Returns its "gid". */
static const char *open_hidden(xml_parser *parser, const char **attributes)
{
    const luc_node place = current_place(parser);
    const char *number = "0";
    luc_node_check_depth(parser->reader, &place, parser->hidden_depth++);
    for (; *attributes; attributes += 2) {
        if (strcmp(*attributes, "gid") == 0)
            number = attributes[1];
        else
            luc_tiled_tally(parser->reader, &place, LUC_TALLY_STRAY_ATTRIBUTES, 1);
    }
    return number;
}

static void append_cell(luc_tiled_reader *reader, const char *number)
{
    luc_tiled_append(reader, number, strlen(number));
    luc_tiled_append(reader, ",", 1);
}

static void open_node(xml_parser *parser, const char *tag, const char **attributes)
{
    luc_tiled_reader *reader = parser->reader;
    luc_node *node = luc_node_add(reader, parser->open, luc_tiled_keep_scratch(reader, tag));
    if (!node)
        return;
    node->path = parser->path;
    node->line = current_line(parser);
    for (; *attributes; attributes += 2)
        luc_node_set(reader, node, luc_tiled_keep_scratch(reader, attributes[0]),
                     luc_tiled_keep_scratch(reader, attributes[1]));
    if (!parser->open)
        parser->root = node;
    parser->open = node;
    reader->buffer.length = 0;
}

static void XMLCALL on_start(void *user, const char *tag, const char **attributes)
{
    xml_parser *parser = user;
    if (is_cell(parser, tag))
        append_cell(parser->reader, open_hidden(parser, attributes));
    else if (is_wrapper(parser, tag))
        open_hidden(parser, attributes);
    else
        open_node(parser, tag, attributes);
    if (parser->reader->failed)
        XML_StopParser(parser->expat, XML_FALSE);
}

static void close_node(xml_parser *parser)
{
    luc_node *node = parser->open;
    if (!node->children)
        node->text = luc_tiled_take_buffer(parser->reader);
    /* A property's value may be its element's contents, as a text of several lines is. */
    if (*node->text && (luc_node_is(node, "property") || luc_node_is(node, "item")) &&
        !luc_node_get(node, "value"))
        luc_node_set(parser->reader, node, "value", node->text);
    parser->open = node->parent;
}

static void XMLCALL on_end(void *user, const char *tag)
{
    xml_parser *parser = user;
    if (parser->reader->failed)
        return;
    if (is_cell(parser, tag) || is_wrapper(parser, tag))
        parser->hidden_depth--;
    else
        close_node(parser);
}

static void XMLCALL on_text(void *user, const char *text, int length)
{
    luc_tiled_append(((xml_parser *)user)->reader, text, (size_t)length);
}

/* Tiled declares nothing here, and entities could make a small file expand without end. */
static void XMLCALL on_doctype(void *user, const char *name, const char *system_id,
                               const char *public_id, int has_declarations)
{
    (void)name, (void)system_id, (void)public_id;
    xml_parser *parser = user;
    if (has_declarations) {
        const luc_node place = current_place(parser);
        luc_tiled_fail(parser->reader, &place, LUC_ERR_UNSUPPORTED,
                       "declarations in a DOCTYPE are not supported");
        XML_StopParser(parser->expat, XML_FALSE);
    }
}

static void explain(const xml_parser *parser)
{
    const enum XML_Error cause = XML_GetErrorCode(parser->expat);
    const luc_node place = current_place(parser);
    const bool ends_early = cause == XML_ERROR_NO_ELEMENTS || cause == XML_ERROR_UNCLOSED_TOKEN ||
                            cause == XML_ERROR_PARTIAL_CHAR;
    luc_tiled_fail(parser->reader, &place,
                   cause == XML_ERROR_NO_MEMORY ? LUC_ERR_MEMORY : LUC_ERR_CORRUPT, "bad XML: %s",
                   ends_early ? "the file ends too early" : XML_ErrorString(cause));
    if (ends_early)
        luc_tiled_suggest(parser->reader, "the file may be cut short; save or copy it again");
    else if (cause == XML_ERROR_UNKNOWN_ENCODING || cause == XML_ERROR_INCORRECT_ENCODING)
        luc_tiled_suggest(parser->reader, "save it as UTF-8");
    else if (cause == XML_ERROR_INVALID_TOKEN)
        luc_tiled_suggest(parser->reader, "look for a stray & or <, and save the file as UTF-8");
}

/* In pieces, because expat copies whatever it is given. */
static void feed(xml_parser *parser, const char *bytes, size_t size_bytes)
{
    size_t fed_bytes = 0, parsed_bytes = 0;
    do {
        const char *piece = bytes + fed_bytes;
        const size_t piece_bytes = luc_min_size(size_bytes - fed_bytes, PIECE_BYTES);
        fed_bytes += piece_bytes;
        if (XML_Parse(parser->expat, piece, (int)piece_bytes, fed_bytes == size_bytes) !=
            XML_STATUS_OK)
            explain(parser);
        /* It is -1 after a piece that expat has only put by. */
        if (XML_GetCurrentByteIndex(parser->expat) >= 0)
            parsed_bytes = (size_t)XML_GetCurrentByteIndex(parser->expat);
        if (fed_bytes - parsed_bytes > MAX_TAG_BYTES) {
            const luc_node place = current_place(parser);
            luc_tiled_fail(parser->reader, &place, LUC_ERR_LIMIT,
                           "a tag or a comment is over the limit of %d MiB", MAX_TAG_BYTES >> 20);
        }
    } while (fed_bytes < size_bytes && !parser->reader->failed);
}

const luc_node *luc_tiled_parse_xml(luc_tiled_reader *reader, const luc_file *file,
                                    const char *path)
{
    xml_parser parser = {.reader = reader, .expat = XML_ParserCreate(NULL), .path = path};
    if (!parser.expat) {
        luc_tiled_fail(reader, NULL, LUC_ERR_MEMORY, "%s: out of memory", path);
        return NULL;
    }
    XML_SetUserData(parser.expat, &parser);
    XML_SetElementHandler(parser.expat, on_start, on_end);
    XML_SetCharacterDataHandler(parser.expat, on_text);
    XML_SetStartDoctypeDeclHandler(parser.expat, on_doctype);

    /* XML forbids blank lines before its declaration, but editing by hand leaves them. */
    size_t start = luc_utf8_bom_bytes(file->bytes, file->size_bytes);
    while (start < file->size_bytes && file->bytes[start] && strchr(" \t\r\n", file->bytes[start]))
        parser.skipped_lines += file->bytes[start++] == '\n';
    feed(&parser, (const char *)file->bytes + start, file->size_bytes - start);
    XML_ParserFree(parser.expat);
    return parser.root;
}
