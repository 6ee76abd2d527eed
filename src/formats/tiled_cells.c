/* The cells of tile layers. */
#include <string.h>

#include "base/rect.h"
#include "formats/tiled_reader.h"

/* What is known of a tile number that the layers hold. */
typedef struct tile_use {
    uint32_t entry;     /* Of the palette. */
    int32_t last_layer; /* That held it, or -1. */
} tile_use;

/* Fills a rectangle of a layer, row by row. */
typedef struct cell_writer {
    luc_tiled_reader *reader;
    luc_tiled_layer *layer;
    luc_node place; /* A copy of the node, whose line follows the text. */
    luc_rect area;
    luc_point next;
    luc_tiled_block *block;        /* The last that was written to. */
    uint32_t number, number_bytes; /* What has arrived of a binary tile number. */
} cell_writer;

static bool add_to_palette(luc_tiled_reader *reader, luc_map_cell cell)
{
    luc_tiled_map *map = reader->map;
    luc_map_cell *palette = luc_tiled_grow(reader, map->palette, &map->palette_capacity,
                                           map->palette_count + 1, sizeof *palette);
    if (!palette)
        return false;
    map->palette = palette;
    palette[map->palette_count++] = cell;
    return true;
}

static tile_use *add_use(cell_writer *writer, uint32_t number)
{
    luc_tiled_reader *reader = writer->reader;
    const luc_map_cell cell = luc_tiled_find_cell(reader, &writer->place, reader->tilesets, number);
    tile_use *use = luc_tiled_alloc_scratch(reader, 1, sizeof *use);
    if (!use || !luc_tiled_put(reader, &reader->tile_uses, number, use))
        return NULL;
    use->last_layer = -1;
    if (cell.tile && add_to_palette(reader, cell))
        use->entry = (uint32_t)reader->map->palette_count - 1;
    return use;
}

/* A world works out anew what a tile comes to in each layer. */
static void tally_tile(cell_writer *writer, const luc_map_tile *tile)
{
    luc_tiled_reader *reader = writer->reader;
    luc_tiled_tally(reader, &writer->place, LUC_TALLY_TILES, 1);
    luc_tiled_tally_properties(reader, &writer->place, tile->properties);
    luc_tiled_tally_properties(reader, &writer->place, tile->tileset_properties);
    for (const luc_map_object *shape = tile->shapes; shape; shape = shape->next)
        luc_tiled_tally(reader, &writer->place, LUC_TALLY_POINTS,
                        shape->point_count ? shape->point_count : 4);
}

static uint32_t palette_entry(cell_writer *writer, uint32_t number)
{
    tile_use *use = luc_table_get(&writer->reader->tile_uses, number);
    if (!use && !(use = add_use(writer, number)))
        return 0;
    if (use->entry && use->last_layer != writer->layer->index)
        tally_tile(writer, writer->reader->map->palette[use->entry].tile);
    use->last_layer = writer->layer->index;
    return use->entry;
}

static void cover_block(luc_rect *cells, luc_point corner)
{
    const luc_rect block = {corner.x, corner.y, LUC_TILED_BLOCK_SIDE, LUC_TILED_BLOCK_SIDE};
    *cells = luc_rect_is_empty(*cells) ? block : luc_rect_union(*cells, block);
}

luc_tiled_block *luc_tiled_need_block(luc_tiled_map *map, int32_t layer, luc_point cell,
                                      luc_error *err)
{
    const uint64_t key = luc_tiled_block_key(layer, cell);
    luc_tiled_block *block = luc_table_get(&map->blocks, key);
    if (block)
        return block;
    block = luc_arena_alloc(&map->arena, 1, sizeof *block, err);
    if (!block || !luc_table_put(map->arena.ctx, &map->blocks, key, block, err))
        return NULL;
    block->corner = luc_tiled_block_corner(cell);
    block->next = map->layers[layer].blocks;
    map->layers[layer].blocks = block;
    cover_block(&map->layers[layer].cells, block->corner);
    return block;
}

static luc_tiled_block *block_for_next(cell_writer *writer)
{
    const luc_point corner = luc_tiled_block_corner(writer->next);
    luc_tiled_block *block = writer->block;
    if (block && block->corner.x == corner.x && block->corner.y == corner.y)
        return block;

    luc_tiled_reader *reader = writer->reader;
    luc_error cause;
    block = luc_tiled_need_block(reader->map, writer->layer->index, corner, &cause);
    if (!block)
        luc_tiled_fail_for_room(reader, &cause);
    else if (reader->is_infinite)
        cover_block(&reader->map->info.cells, corner);
    return writer->block = block;
}

static bool write_cell(cell_writer *writer, uint32_t number)
{
    const luc_rect area = writer->area;
    if (writer->next.y == area.y + area.height)
        return luc_tiled_fail(writer->reader, &writer->place, LUC_ERR_CORRUPT,
                              "the data of layer \"%.60s\" has more than its %dx%d cells",
                              writer->layer->info.name, (int)area.width, (int)area.height);

    const uint32_t entry = number ? palette_entry(writer, number) : 0;
    luc_tiled_block *block = entry ? block_for_next(writer) : NULL;
    if (block)
        block->cells[luc_tiled_index_in_block(writer->next)] = entry;
    if (++writer->next.x == area.x + area.width)
        writer->next = (luc_point){area.x, writer->next.y + 1};
    return !writer->reader->failed;
}

static bool write_bytes(void *user, const uint8_t *bytes, size_t size_bytes)
{
    cell_writer *writer = user;
    for (size_t at = 0; at < size_bytes; at++) {
        writer->number = writer->number >> 8 | (uint32_t)bytes[at] << 24;
        writer->number_bytes = (writer->number_bytes + 1) % 4;
        if (writer->number_bytes == 0 && !write_cell(writer, writer->number))
            return false;
    }
    return true;
}

static bool is_blank(char character)
{
    return character == ' ' || character == '\n' || character == '\r' || character == '\t';
}

static const char *skip_blanks(cell_writer *writer, const char *text)
{
    for (; is_blank(*text); text++)
        writer->place.line += *text == '\n' && writer->place.line > 0;
    return text;
}

static void write_csv(cell_writer *writer, const char *text)
{
    while (*(text = skip_blanks(writer, text))) {
        const char *const start = text;
        uint64_t number = 0;
        for (; *text >= '0' && *text <= '9' && number <= UINT32_MAX; text++)
            number = number * 10 + (uint64_t)(*text - '0');
        if (text == start || number > UINT32_MAX || (*text && *text != ',' && !is_blank(*text))) {
            luc_tiled_fail(writer->reader, &writer->place, LUC_ERR_CORRUPT,
                           "cell %d,%d of layer \"%.60s\" is \"%.*s\", which is not a tile number",
                           (int)writer->next.x, (int)writer->next.y, writer->layer->info.name,
                           (int)luc_min_size(strcspn(start, ",\n"), 24), start);
            return;
        }
        if (!write_cell(writer, (uint32_t)number))
            return;
        text = skip_blanks(writer, text);
        text += *text == ',';
    }
}

static luc_rect read_area(luc_tiled_reader *reader, const luc_node *node, luc_size fallback)
{
    const int32_t limit = LUC_TILED_MAX_CELL;
    luc_rect area;
    area.x = luc_node_int(reader, node, "x", -limit, limit - 1, 0);
    area.y = luc_node_int(reader, node, "y", -limit, limit - 1, 0);
    area.width = luc_node_int(reader, node, "width", 0, limit, fallback.width);
    area.height = luc_node_int(reader, node, "height", 0, limit, fallback.height);
    if (area.x + area.width > limit || area.y + area.height > limit)
        luc_tiled_fail(reader, node, LUC_ERR_LIMIT, "the %s reaches past the limit of cell %d",
                       node->tag, (int)limit);

    /* Empty cells take no memory, but they take time. */
    luc_tiled_tally(reader, node, LUC_TALLY_CELLS, (uint64_t)area.width * (uint64_t)area.height);
    if (area.width == 0)
        area.height = 0;
    return area;
}

/* `node` holds the text and `data` says how it is encoded. */
static void fill_area(luc_tiled_reader *reader, luc_tiled_layer *layer, luc_rect area,
                      const luc_node *node, const luc_node *data)
{
    cell_writer writer = {reader, layer, *node, area, {area.x, area.y}};
    const bool is_base64 = luc_node_choice(reader, data, "encoding", "csv, base64");
    if (reader->failed)
        return;
    if (is_base64)
        luc_tiled_expand(reader, node, data, write_bytes, &writer);
    else
        write_csv(&writer, node->text);

    if (writer.next.y != area.y + area.height)
        luc_tiled_fail(reader, node, LUC_ERR_CORRUPT,
                       "the data of layer \"%.60s\" ends after %d of its %dx%d cells",
                       layer->info.name,
                       (int)((writer.next.y - area.y) * area.width + writer.next.x - area.x),
                       (int)area.width, (int)area.height);
    else if (writer.number_bytes)
        luc_tiled_fail(reader, node, LUC_ERR_CORRUPT,
                       "the data of layer \"%.60s\" has spare bytes at its end", layer->info.name);
}

void luc_tiled_read_cells(luc_tiled_reader *reader, luc_tiled_layer *layer, const luc_node *node)
{
    if (reader->map->palette_count == 0)
        add_to_palette(reader, (luc_map_cell){NULL, 0});

    /* JSON keeps the data in the layer itself. */
    const luc_node *data = luc_node_child(node, "data");
    if (!data)
        data = node;

    for (const luc_node *chunk = luc_node_child(data, "chunk"); chunk;
         chunk = luc_node_next(chunk)) {
        luc_node_require(reader, chunk, "width");
        luc_node_require(reader, chunk, "height");
        fill_area(reader, layer, read_area(reader, chunk, (luc_size){0, 0}), chunk, data);
    }
    const bool has_text = data->text[strspn(data->text, " \t\r\n")] != '\0';
    if (has_text || (!reader->is_infinite && !luc_node_child(data, "chunk")))
        fill_area(reader, layer, read_area(reader, node, reader->map->stated_size), data, data);
}
