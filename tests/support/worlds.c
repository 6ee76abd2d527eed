#include "support/worlds.h"

#include <math.h>
#include <png.h>
#include <stdio.h>
#include <stdlib.h>
#include <string.h>

enum {
    SYMBOL_COUNT = 256,
    MAX_WORD = 256
};

/* A box as it is seen, in pixels. */
typedef struct picture {
    luc_size size;
    luc_color color;
    int32_t foot_x; /* On an isometric map, the x of its lowest corner; else -1. */
    luc_size cell;
} picture;

typedef struct test_world_files {
    char *map_text;
    picture pictures[SYMBOL_COUNT];
    const test_file *others;
} test_world_files;

static const char legend_from_above[] =
    ".\n# solid\n1 height=1\n2 height=2\n3 height=3\n4 height=4\n5 height=5\n6 height=6\n"
    "7 height=7\n8 height=8\n9 height=9\n> ramp=east height=1\n< ramp=west height=1\n"
    "v ramp=south height=1\n^ ramp=north height=1\n~ cost=3\n";
static const char legend_from_the_side[] =
    "# solid\n/ slope_left=0 slope_right=1\n\\ slope_left=1 slope_right=0\n- one_way\nH ladder\n"
    "~ solid crumble=10 regrow=30\n";

luc_color test_tile_color(char symbol)
{
    const uint32_t code = (uint8_t)symbol;
    return 0xFF000000U | (8 + code * 7 % 24) << 19 | (16 + code * 11 % 47) << 10 |
           (8 + code * 13 % 23) << 3;
}

static bool covers(const picture *box, int32_t x, int32_t y)
{
    if (box->foot_x < 0)
        return true;
    const double slope = (double)box->cell.height / box->cell.width;
    return y + 0.5 > fabs(x + 0.5 - (box->size.width - box->foot_x)) * slope &&
           y + 0.5 < box->size.height - fabs(x + 0.5 - box->foot_x) * slope;
}

static void encode(const picture *box, luc_file *file)
{
    const int32_t count = box->size.width * box->size.height;
    uint8_t *indexes = malloc((size_t)count);
    assert_non_null(indexes);
    for (int32_t index = 0; index < count; index++)
        indexes[index] = covers(box, index % box->size.width, index / box->size.width);
    const uint8_t colors[2][4] = {
        {0}, {(uint8_t)(box->color >> 16), (uint8_t)(box->color >> 8), (uint8_t)box->color, 255}};
    png_image image = {.version = PNG_IMAGE_VERSION,
                       .width = (uint32_t)box->size.width,
                       .height = (uint32_t)box->size.height,
                       .format = PNG_FORMAT_RGBA_COLORMAP,
                       .flags = PNG_IMAGE_FLAG_FAST,
                       .colormap_entries = 2};
    png_alloc_size_t size_bytes = (size_t)count * 2 + 1024;
    file->bytes = file->token = malloc(size_bytes);
    assert_true(png_image_write_to_memory(&image, file->token, &size_bytes, 0, indexes, 0, colors));
    file->size_bytes = size_bytes;
    free(indexes);
}

static bool open_file(void *user, const char *path, luc_file *file, luc_error *err)
{
    const test_world_files *files = user;
    if (strncmp(path, "symbol-", 7) == 0) {
        encode(&files->pictures[strtol(path + 7, NULL, 10)], file);
        return true;
    }
    const test_file own[] = {{"world.tmx", files->map_text}, {NULL}};
    const luc_file_source source =
        test_map_files(files->others && strcmp(path, own->path) != 0 ? files->others : own);
    return source.open(source.user, path, file, err);
}

static void close_file(void *user, const luc_file *file)
{
    (void)user;
    free(file->token);
}

luc_file_source test_world_source(const test_world *made)
{
    return (luc_file_source){open_file, close_file, made->files};
}

/* Takes the next "name=value" of a line, and returns the value; NULL at the line's end. */
static char *take_word(const char **line, char *name)
{
    *line += strspn(*line, " ");
    const size_t length = strcspn(*line, " \n");
    if (length == 0)
        return NULL;
    snprintf(name, MAX_WORD, "%.*s%s", (int)length, *line,
             memchr(*line, '=', length) ? "" : "=true");
    *line += length;
    char *equals = strchr(name, '=');
    assert_non_null(equals);
    *equals = '\0';
    return equals + 1;
}

static const char *type_of(const char *value)
{
    if (strcmp(value, "true") == 0 || strcmp(value, "false") == 0)
        return "bool";
    if (*value == '#')
        return "color";
    if (!*value || value[strspn(value, "-.0123456789")])
        return "string";
    return strchr(value, '.') ? "float" : "int";
}

static void write_properties(FILE *out, const char *line)
{
    char name[MAX_WORD];
    fputs("<properties>", out);
    for (const char *value = NULL; line && (value = take_word(&line, name)) != NULL;) {
        if (*name != '@')
            fprintf(out, "<property name='%s' type='%s' value='%s'/>", name, type_of(value), value);
    }
    fputs("</properties>", out);
}

static void write_shapes(FILE *out, const char *line)
{
    char name[MAX_WORD];
    fputs("<objectgroup>", out);
    for (char *value = NULL; (value = take_word(&line, name)) != NULL;) {
        if (strcmp(name, "@rect") == 0) {
            static const char *const parts[] = {"x", "y", "width", "height"};
            fputs("<object", out);
            for (size_t part = 0; part < 4; part++)
                fprintf(out, " %s='%g'", parts[part], strtod(value + (part > 0), &value));
            fputs("/>", out);
        } else if (strcmp(name, "@polygon") == 0) {
            for (char *at = value; (at = strchr(at, ';')) != NULL;)
                *at = ' ';
            fprintf(out, "<object><polygon points='%s'/></object>", value);
        }
    }
    fputs("</objectgroup>", out);
}

typedef struct tile_plan {
    int32_t columns, rows;
    double z, height;
    uint32_t flips;
    luc_color color;
} tile_plan;

static tile_plan plan_tile(char symbol, const char *line)
{
    tile_plan plan = {.columns = 1, .rows = 1, .height = -1, .color = test_tile_color(symbol)};
    char name[MAX_WORD];
    bool is_wall = false;
    for (const char *value = NULL; (value = take_word(&line, name)) != NULL;) {
        const double number = fmax(-64, fmin(strtod(value, NULL), 64));
        if (strcmp(name, "columns") == 0)
            plan.columns = (int32_t)fmax(number, 1);
        else if (strcmp(name, "rows") == 0)
            plan.rows = (int32_t)fmax(number, 1);
        else if (strcmp(name, "z") == 0)
            plan.z = number;
        else if (strcmp(name, "height") == 0)
            plan.height = number;
        else if (strcmp(name, "solid") == 0)
            is_wall = strcmp(value, "true") == 0;
        else if (strcmp(name, "@color") == 0)
            plan.color = (luc_color)strtoul(value + 1, NULL, 16);
        else if (strcmp(name, "@flip") == 0)
            plan.flips = (strchr(value, 'x') ? LUC_MAP_FLIP_X : 0U) |
                         (strchr(value, 'y') ? LUC_MAP_FLIP_Y : 0U) |
                         (strchr(value, 'd') ? LUC_MAP_FLIP_DIAGONAL : 0U);
    }
    if (plan.height < 0)
        plan.height = is_wall ? 2 : 0;
    return plan;
}

/* Returns the tile's number. */
static uint32_t write_tileset(FILE *out, picture *box, luc_view view, luc_size cell,
                              const char *line)
{
    const uint8_t symbol = (uint8_t)*line++;
    const tile_plan plan = plan_tile((char)symbol, line);
    const int32_t tall = (int32_t)lround(plan.height * cell.height);
    luc_point offset = {0, (int32_t)-lround(plan.z * cell.height)};
    *box = (picture){cell, plan.color, -1, cell};
    if (view == LUC_VIEW_ISOMETRIC) {
        const int32_t sides = plan.columns + plan.rows;
        box->size = (luc_size){sides * cell.width / 2, sides * cell.height / 2 + tall};
        box->foot_x = plan.columns * cell.width / 2;
        offset.x = cell.width / 2 - box->foot_x;
    } else if (view == LUC_VIEW_TOP) {
        box->size = (luc_size){plan.columns * cell.width, plan.rows * cell.height + tall};
        offset.x = cell.width - box->size.width;
    }
    fprintf(out,
            "<tileset firstgid='%d' name='%d' tilewidth='%d' tileheight='%d'>"
            "<tileoffset x='%d' y='%d'/><image source='symbol-%d.png'/><tile id='0'>",
            symbol, symbol, (int)box->size.width, (int)box->size.height, (int)offset.x,
            (int)offset.y, symbol);
    write_properties(out, line);
    write_shapes(out, line);
    fputs("</tile></tileset>\n", out);
    return plan.flips << 28 | symbol;
}

static const char *next_line(const char *text)
{
    text += strcspn(text, "\n");
    return text + (*text == '\n');
}

static luc_size measure(const test_world_desc *desc)
{
    luc_size size = {1, 1};
    for (size_t layer = 0; layer < TEST_MAX_LAYERS && desc->layers[layer].cells; layer++) {
        int32_t rows = 0;
        for (const char *row = desc->layers[layer].cells; *row; row = next_line(row), rows++) {
            const int32_t length = (int32_t)strcspn(row, "\n");
            size.width = length > size.width ? length : size.width;
        }
        size.height = rows > size.height ? rows : size.height;
    }
    return size;
}

static void write_layer(FILE *out, const test_world_desc *desc, size_t index, luc_size size,
                        const uint32_t *numbers)
{
    const test_layer *layer = &desc->layers[index];
    char name[16];
    snprintf(name, sizeof name, "layer%zu", index);
    fprintf(out, "<layer name='%s' %s>", layer->name ? layer->name : name,
            layer->attributes ? layer->attributes : "");
    write_properties(out, layer->properties);
    fputs("<data encoding='csv'>", out);
    const char *row = layer->cells;
    for (int32_t y = 0; y < size.height; y++, row = next_line(row)) {
        const size_t length = strcspn(row, "\n");
        for (size_t x = 0; x < (size_t)size.width; x++) {
            const uint8_t symbol = x < length ? (uint8_t)row[x] : ' ';
            if (!numbers[symbol] && symbol != ' ' && symbol != '.')
                fail_msg("'%c' is not in the legend", symbol);
            fprintf(out, "%u,", (unsigned)numbers[symbol]);
        }
    }
    fputs("</data></layer>\n", out);
}

static void write_map(FILE *out, test_world_files *files, const test_world_desc *desc)
{
    const luc_view view = desc->view ? desc->view : LUC_VIEW_SIDE;
    const luc_size usual = {view == LUC_VIEW_ISOMETRIC ? 32 : 16, 16};
    const luc_size cell = desc->cell.width ? desc->cell : usual, size = measure(desc);
    fprintf(out, "<map orientation='%s' width='%d' height='%d' tilewidth='%d' tileheight='%d'>\n",
            view == LUC_VIEW_ISOMETRIC ? "isometric" : "orthogonal", (int)size.width,
            (int)size.height, (int)cell.width, (int)cell.height);
    char properties[1024];
    snprintf(properties, sizeof properties, "%s %s", view == LUC_VIEW_TOP ? "view=top" : "",
             desc->properties ? desc->properties : "");
    write_properties(out, properties);

    uint32_t numbers[SYMBOL_COUNT] = {0};
    const char *const legends[] = {desc->legend ? desc->legend : "", view == LUC_VIEW_SIDE
                                                                         ? legend_from_the_side
                                                                         : legend_from_above};
    for (size_t index = 0; index < 2; index++) {
        for (const char *line = legends[index]; *line; line = next_line(line)) {
            const uint8_t symbol = (uint8_t)*line;
            if (symbol != '\n' && !numbers[symbol])
                numbers[symbol] = write_tileset(out, &files->pictures[symbol], view, cell, line);
        }
    }
    for (size_t index = 0; index < TEST_MAX_LAYERS && desc->layers[index].cells; index++)
        write_layer(out, desc, index, size, numbers);
    if (desc->objects)
        fprintf(out, "<objectgroup name='objects'>%s</objectgroup>\n", desc->objects);
    fputs("</map>\n", out);
}

test_world test_world_load_map(const test_world_desc *desc)
{
    test_world made = {.files = calloc(1, sizeof *made.files)};
    assert_non_null(made.files);
    made.files->others = desc->files;
    size_t size_bytes = 0;
    FILE *out = open_memstream(&made.files->map_text, &size_bytes);
    assert_non_null(out);
    write_map(out, made.files, desc);
    assert_int_equal(fclose(out), 0);

    made.ctx = luc_context_create(&(luc_context_desc){.files = test_world_source(&made)}, NULL);
    assert_non_null(made.ctx);
    made.map = luc_map_load(made.ctx, "world.tmx", NULL, &made.error);
    if (!made.map)
        fail_msg("%s", made.error.message);
    return made;
}

test_world test_world_try(const test_world_desc *desc)
{
    test_world made = test_world_load_map(desc);
    made.world = luc_world_create(made.ctx, made.map, &desc->world, &made.error);
    return made;
}

test_world test_world_make(const test_world_desc *desc)
{
    const test_world made = test_world_try(desc);
    if (!made.world)
        fail_msg("%s", made.error.message);
    return made;
}

test_world test_world_of(luc_view view, const char *cells)
{
    return test_world_make(&(test_world_desc){.view = view, .layers = {{cells}}});
}

void test_world_free(test_world *made)
{
    luc_world_destroy(made->world);
    luc_map_destroy(made->map);
    luc_context_destroy(made->ctx);
    free(made->files->map_text);
    free(made->files);
}

void test_world_run(const test_world *made, int32_t ticks)
{
    luc_error error;
    for (int32_t tick = 0; tick < ticks; tick++) {
        if (!luc_world_update(made->world, &error))
            fail_msg("%s", error.message);
    }
}

char *test_random_cells(luc_random *random, int32_t width, int32_t height, const char *choices)
{
    char *cells = calloc((size_t)(width + 1) * (size_t)height + 1, 1);
    assert_non_null(cells);
    memset(cells, '\n', (size_t)(width + 1) * (size_t)height);
    for (int32_t index = 0; index < width * height; index++)
        cells[index + index / width] =
            choices[luc_random_range(random, 0, (int32_t)strlen(choices) - 1)];
    return cells;
}
