/* What the parts of the Tiled reader share.
 *
 * Either syntax is parsed into one tree of nodes, which has the shape and the names of TMX without
 * its <properties> and <animation> wrappers. Only that tree is read. The first failure is kept
 * and later ones are dropped, so a getter returns a safe value and its caller need not check. */
#ifndef LUC_FORMATS_TILED_READER_H
#define LUC_FORMATS_TILED_READER_H

#include <locale.h>

#include "formats/tiled.h"

typedef struct luc_attribute {
    const struct luc_attribute *next;
    const char *name, *value;
} luc_attribute;

typedef struct luc_node {
    struct luc_node *parent, *children, *last_child, *next;
    const char *tag, *text;
    const luc_attribute *attributes;
    const char *path; /* Of its file. */
    size_t line;      /* In XML; 0 in JSON. */
    const char *step; /* In JSON, the way from its parent, such as "layers[2]"; may be NULL. */
    int32_t depth, attribute_count;
} luc_node;

/* Text that is being put together. */
typedef struct luc_buffer {
    char *bytes;
    size_t length, capacity;
} luc_buffer;

/* The tilesets of a map or a template, and the tile numbers that they start at. */
typedef struct luc_tileset_range {
    const struct luc_tileset_range *next;
    uint32_t first_number;
    const luc_tiled_tileset *tileset;
} luc_tileset_range;

/* A file that is being read, and the one that led to it. */
typedef struct luc_reference {
    const struct luc_reference *referrer;
    const char *path;
} luc_reference;

/* What a map may have only so much of, in all its files. Objects share their templates, and cells
 * their tiles, so what those hold counts at each use. */
typedef enum luc_tally {
    LUC_TALLY_FILE_BYTES,
    LUC_TALLY_STRAY_ATTRIBUTES,
    LUC_TALLY_TILESETS,
    LUC_TALLY_CELLS,
    LUC_TALLY_TILES,
    LUC_TALLY_OBJECTS,
    LUC_TALLY_PROPERTIES,
    LUC_TALLY_POINTS,
    LUC_TALLY_TEXT_BYTES,
    LUC_TALLY_COUNT
} luc_tally;

typedef struct luc_tiled_reader {
    luc_context *ctx;
    luc_tiled_map *map;
    luc_error error;
    bool failed;
    size_t failure_count;
    locale_t c_locale;
    luc_arena scratch; /* For the trees, and all else that the map does not keep. */
    luc_buffer buffer;
    const luc_reference *reading;
    const luc_tileset_range *tilesets;
    luc_table documents, pictures; /* By the hash of the path. */
    luc_table tile_uses;           /* By tile number. */
    luc_tiled_tileset *last_tileset;
    uint64_t tallies[LUC_TALLY_COUNT];
    bool is_infinite;
} luc_tiled_reader;

/* tiled_reader.c: failures, limits and memory. */

/* Fails at a node. Returns false. */
bool luc_tiled_fail(luc_tiled_reader *reader, const luc_node *node, luc_error_code code,
                    const char *format, ...) LUC_PRINTF(4);
/* Gives a remedy to the failure that was reported last, if that was the first. */
void luc_tiled_suggest(luc_tiled_reader *reader, const char *remedy);
/* Fails with another call's error, at a node unless that is NULL. Returns false. */
bool luc_tiled_adopt(luc_tiled_reader *reader, const luc_node *node, const luc_error *cause);
/* Fails for want of memory, in the file that is being read. Returns false. */
bool luc_tiled_fail_for_room(luc_tiled_reader *reader, luc_error *cause);
/* Counts more of something, and fails at a node if the map then has too much. */
bool luc_tiled_tally(luc_tiled_reader *reader, const luc_node *node, luc_tally kind, uint64_t more);
/* A node's place, kept by the map. */
const char *luc_tiled_place(luc_tiled_reader *reader, const luc_node *node);

/* Zeroed memory that the map keeps, or that lasts while it is read. NULL after any failure. */
void *luc_tiled_alloc(luc_tiled_reader *reader, size_t count, size_t item_bytes);
void *luc_tiled_alloc_scratch(luc_tiled_reader *reader, size_t count, size_t item_bytes);
/* Copies of a text, likewise; "" after any failure. */
const char *luc_tiled_keep(luc_tiled_reader *reader, const char *text);
const char *luc_tiled_keep_scratch(luc_tiled_reader *reader, const char *text);
/* As luc_grow and luc_table_put. */
void *luc_tiled_grow(luc_tiled_reader *reader, void *items, size_t *capacity, size_t count,
                     size_t item_bytes);
bool luc_tiled_put(luc_tiled_reader *reader, luc_table *table, uint64_t key, void *value);
/* Adds to the reader's buffer; takes a scratch copy of the buffer and empties it. */
void luc_tiled_append(luc_tiled_reader *reader, const char *bytes, size_t length);
const char *luc_tiled_take_buffer(luc_tiled_reader *reader);

/* tiled_node.c: the tree. */

/* Fails at a node if nothing can lie within something at that depth. */
void luc_node_check_depth(luc_tiled_reader *reader, const luc_node *node, int32_t depth);
/* Adds a last child, or with no parent makes a root. `tag` and `value` are borrowed. */
luc_node *luc_node_add(luc_tiled_reader *reader, luc_node *parent, const char *tag);
void luc_node_set(luc_tiled_reader *reader, luc_node *node, const char *name, const char *value);

bool luc_node_is(const luc_node *node, const char *tag);
/* The first child with a tag; the next sibling with the same tag. */
const luc_node *luc_node_child(const luc_node *node, const char *tag);
const luc_node *luc_node_next(const luc_node *node);
size_t luc_node_count(const luc_node *node, const char *tag);

/* An attribute's value, or NULL. */
const char *luc_node_get(const luc_node *node, const char *name);
bool luc_node_require(luc_tiled_reader *reader, const luc_node *node, const char *name);
/* Each of these gives `fallback` for an attribute that is absent or wrong. */
const char *luc_node_text(luc_tiled_reader *reader, const luc_node *node, const char *name,
                          const char *fallback);
const char *luc_node_class(luc_tiled_reader *reader, const luc_node *node, const char *fallback);
double luc_node_number(luc_tiled_reader *reader, const luc_node *node, const char *name,
                       double limit, double fallback);
int32_t luc_node_int(luc_tiled_reader *reader, const luc_node *node, const char *name, int32_t low,
                     int32_t high, int32_t fallback);
/* With 16 bits of fraction, from -limit to limit. */
int64_t luc_node_fixed(luc_tiled_reader *reader, const luc_node *node, const char *name,
                       int32_t limit, int64_t fallback);
uint8_t luc_node_opacity(luc_tiled_reader *reader, const luc_node *node, uint8_t fallback);
bool luc_node_flag(luc_tiled_reader *reader, const luc_node *node, const char *name, bool fallback);
luc_color luc_node_color(luc_tiled_reader *reader, const luc_node *node, const char *name,
                         luc_color fallback);
/* The value's index among words with ", " between them; 0 if it is absent. */
int32_t luc_node_choice(luc_tiled_reader *reader, const luc_node *node, const char *name,
                        const char *choices);
/* The path of a file that a node's own file calls `name`, kept by the map. */
const char *luc_node_resolve(luc_tiled_reader *reader, const luc_node *node, const char *name);
/* Reads a number from -limit to limit at `*text` and steps past it. */
bool luc_tiled_scan_number(const luc_tiled_reader *reader, const char **text, double limit,
                           double *number);
int64_t luc_tiled_to_fixed(double number);

/* tiled_document.c, tiled_xml.c and tiled_json.c: files. */

typedef void *luc_root_reader(luc_tiled_reader *reader, const luc_node *root);

/* Reads a file whose root has that tag, once however often it is asked for. `referrer` is the node
 * that names it, or NULL. */
void *luc_tiled_read_file(luc_tiled_reader *reader, const luc_node *referrer, const char *path,
                          const char *tag, luc_root_reader *read);
const luc_node *luc_tiled_parse_xml(luc_tiled_reader *reader, const luc_file *file,
                                    const char *path);
const luc_node *luc_tiled_parse_json(luc_tiled_reader *reader, const luc_file *file,
                                     const char *path);

/* tiled_property.c */

const luc_property *luc_tiled_read_properties(luc_tiled_reader *reader, const luc_node *owner);
/* Counts one use of a list. */
void luc_tiled_tally_properties(luc_tiled_reader *reader, const luc_node *user,
                                const luc_property *list);
/* `own`, then those of `inherited` that it does not override. */
const luc_property *luc_tiled_inherit(luc_tiled_reader *reader, const luc_property *own,
                                      const luc_property *inherited);

/* tiled_tileset.c */

const luc_tileset_range *luc_tiled_read_tilesets(luc_tiled_reader *reader, const luc_node *owner);
/* The picture that an <image> names, or NULL if it names none. */
const luc_tiled_picture *luc_tiled_read_picture(luc_tiled_reader *reader, const luc_node *image);
/* The tile and the flips that a node means by a tile number. */
luc_map_cell luc_tiled_find_cell(luc_tiled_reader *reader, const luc_node *user,
                                 const luc_tileset_range *tilesets, uint32_t number);

/* tiled_object.c */

luc_tiled_object *luc_tiled_read_objects(luc_tiled_reader *reader, const luc_node *group,
                                         const luc_tileset_range *tilesets);

/* tiled_cells.c and tiled_encoding.c */

void luc_tiled_read_cells(luc_tiled_reader *reader, luc_tiled_layer *layer, const luc_node *node);

/* Takes decoded bytes; returns false to stop. */
typedef bool luc_byte_sink(void *user, const uint8_t *bytes, size_t size_bytes);
/* A node's text as base64, in the reader's buffer. */
luc_file luc_tiled_decode_base64(luc_tiled_reader *reader, const luc_node *node);
/* Feeds a sink with a node's base64 text, expanded as the "compression" of `data` says. */
void luc_tiled_expand(luc_tiled_reader *reader, const luc_node *node, const luc_node *data,
                      luc_byte_sink *sink, void *user);

#endif
