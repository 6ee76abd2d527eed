/* Objects and their templates. */
#include <math.h>
#include <string.h>

#include "base/numbers.h"
#include "formats/tiled_reader.h"

static bool scan_point(const luc_tiled_reader *reader, const char **text, luc_tiled_point *point)
{
    double x = 0;
    double y = 0;
    if (!luc_tiled_scan_number(reader, text, LUC_TILED_MAX_PIXEL, &x) || **text != ',')
        return false;
    ++*text;
    if (!luc_tiled_scan_number(reader, text, LUC_TILED_MAX_PIXEL, &y))
        return false;
    *point = (luc_tiled_point){luc_tiled_to_fixed(x), luc_tiled_to_fixed(y)};
    return true;
}

static void read_points(luc_tiled_reader *reader, luc_tiled_object *object, const luc_node *node)
{
    if (!luc_node_require(reader, node, "points"))
        return;
    const char *text = luc_node_get(node, "points");
    text += strspn(text, " ");
    size_t commas = 0;
    for (const char *at = text; *at; at++)
        commas += *at == ',';

    luc_tiled_point *points = luc_tiled_alloc(reader, commas, sizeof *points);
    luc_point *rounded = luc_tiled_alloc(reader, commas, sizeof *rounded);
    if (!points || !rounded)
        return;
    size_t count = 0;
    for (; *text; count++) {
        luc_tiled_point point;
        if (!scan_point(reader, &text, &point)) {
            luc_tiled_fail(reader, node, LUC_ERR_CORRUPT,
                           "point %zu of the %s is not two numbers from %d to %d", count + 1,
                           node->tag, -LUC_TILED_MAX_PIXEL, LUC_TILED_MAX_PIXEL);
            break;
        }
        points[count] = point;
        rounded[count] = luc_tiled_round_point(point);
    }
    object->points = points;
    object->info.points = rounded;
    object->info.point_count = count;
}

static void read_text(luc_tiled_reader *reader, luc_tiled_object *object, const luc_node *node)
{
    luc_tiled_text_style *style = &object->text_style;
    object->info.text = luc_tiled_keep(reader, node->text);
    object->place = luc_tiled_place(reader, node);
    style->color = luc_node_color(reader, node, "color", LUC_BLACK);
    style->pixel_size = luc_node_int(reader, node, "pixelsize", -1, LUC_MAX_SIDE, 16);
    style->align_x =
        (uint8_t)(luc_node_choice(reader, node, "halign", "left, center, right, justify") % 3);
    style->align_y = (uint8_t)luc_node_choice(reader, node, "valign", "top, center, bottom");
    style->wraps = luc_node_flag(reader, node, "wrap", false);
    style->bold = luc_node_flag(reader, node, "bold", false);
    style->underline = luc_node_flag(reader, node, "underline", false);
    style->strikeout = luc_node_flag(reader, node, "strikeout", false);
}

static void read_shape(luc_tiled_reader *reader, luc_tiled_object *object, const luc_node *node)
{
    static const struct {
        const char *tag;
        luc_map_shape shape;
        void (*read)(luc_tiled_reader *reader, luc_tiled_object *object, const luc_node *node);
    } shapes[] = {
        {"ellipse", LUC_MAP_SHAPE_ELLIPSE, NULL},
        {"capsule", LUC_MAP_SHAPE_CAPSULE, NULL},
        {"point", LUC_MAP_SHAPE_POINT, NULL},
        {"polygon", LUC_MAP_SHAPE_POLYGON, read_points},
        {"polyline", LUC_MAP_SHAPE_POLYLINE, read_points},
        {"text", LUC_MAP_SHAPE_TEXT, read_text},
    };
    for (size_t index = 0; index < LUC_COUNT_OF(shapes); index++) {
        const luc_node *child = luc_node_child(node, shapes[index].tag);
        if (!child)
            continue;
        object->info.shape = shapes[index].shape;
        object->info.text = NULL;
        object->info.point_count = 0;
        if (shapes[index].read)
            shapes[index].read(reader, object, child);
    }
    if (object->info.cell.tile)
        object->info.shape = LUC_MAP_SHAPE_TILE;
}

static void read_geometry(luc_tiled_reader *reader, luc_tiled_object *object, const luc_node *node)
{
    const int32_t limit = LUC_TILED_MAX_PIXEL;
    object->at.x = luc_node_fixed(reader, node, "x", limit, 0);
    object->at.y = luc_node_fixed(reader, node, "y", limit, 0);
    object->size.x = luc_node_fixed(reader, node, "width", limit, object->size.x);
    object->size.y = luc_node_fixed(reader, node, "height", limit, object->size.y);
    const int64_t angle =
        luc_node_fixed(reader, node, "rotation", limit, object->info.angle_degrees);

    object->info.angle_degrees = (luc_fixed)(angle % LUC_FIXED(360));
    object->info.pixel = luc_tiled_round_point(object->at);
    object->info.size =
        (luc_size){luc_tiled_round(object->size.x), luc_tiled_round(object->size.y)};
}

static void read_tile(luc_tiled_reader *reader, luc_tiled_object *object, const luc_node *node,
                      const luc_tileset_range *tilesets)
{
    const double number = luc_node_number(reader, node, "gid", UINT32_MAX, 0);
    if (number < 0 || number != floor(number))
        luc_tiled_fail(reader, node, LUC_ERR_CORRUPT, "%.10g is not a tile number", number);
    else if (number > 0)
        object->info.cell = luc_tiled_find_cell(reader, node, tilesets, (uint32_t)number);
}

static void *read_template(luc_tiled_reader *reader, const luc_node *root);

/* What a node does not state is left as its template has it. */
static luc_tiled_object *read_object(luc_tiled_reader *reader, const luc_node *node,
                                     const luc_tileset_range *tilesets)
{
    static const luc_tiled_object blank = {
        .info = {.name = "", .class_name = "", .visible = true},
        .opacity = 255,
    };
    const char *source = luc_node_get(node, "template");
    const luc_tiled_object *model =
        source && *source
            ? luc_tiled_read_file(reader, node, luc_node_resolve(reader, node, source), "template",
                                  read_template)
            : &blank;
    luc_tiled_object *object = luc_tiled_alloc(reader, 1, sizeof *object);
    if (!object || !model)
        return NULL;

    *object = *model;
    luc_map_object *info = &object->info;
    info->id = luc_node_int(reader, node, "id", 0, INT32_MAX, 0);
    info->name = luc_node_text(reader, node, "name", info->name);
    info->class_name = luc_node_class(reader, node, info->class_name);
    info->visible = luc_node_flag(reader, node, "visible", info->visible);
    info->properties =
        luc_tiled_inherit(reader, luc_tiled_read_properties(reader, node), info->properties);
    object->opacity = luc_node_opacity(reader, node, object->opacity);
    read_geometry(reader, object, node);
    read_tile(reader, object, node, tilesets);
    read_shape(reader, object, node);
    return object;
}

static void *read_template(luc_tiled_reader *reader, const luc_node *root)
{
    const luc_node *node = luc_node_child(root, "object");
    if (!node) {
        luc_tiled_fail(reader, root, LUC_ERR_CORRUPT, "the template has no object");
        return NULL;
    }
    return read_object(reader, node, luc_tiled_read_tilesets(reader, root));
}

static void tally_object(luc_tiled_reader *reader, const luc_node *node, const luc_map_object *info)
{
    luc_tiled_tally(reader, node, LUC_TALLY_OBJECTS, 1);
    luc_tiled_tally(reader, node, LUC_TALLY_POINTS, info->point_count);
    luc_tiled_tally(reader, node, LUC_TALLY_TEXT_BYTES,
                    strlen(info->name) + strlen(info->class_name) +
                        (info->text ? strlen(info->text) : 0));
    luc_tiled_tally_properties(reader, node, info->properties);
}

luc_tiled_object *luc_tiled_read_objects(luc_tiled_reader *reader, const luc_node *group,
                                         const luc_tileset_range *tilesets)
{
    luc_tiled_object *first = NULL;
    luc_tiled_object *last = NULL;
    for (const luc_node *node = luc_node_child(group, "object"); node; node = luc_node_next(node)) {
        luc_tiled_object *object = read_object(reader, node, tilesets);
        if (!object)
            break;

        luc_map_object *info = &object->info;
        if (info->cell.tile) {
            if (!*info->class_name)
                info->class_name = info->cell.tile->class_name;
            info->properties =
                luc_tiled_inherit(reader, info->properties, info->cell.tile->properties);
        }
        tally_object(reader, node, info);
        if (last) {
            last->next = object;
            last->info.next = info;
        } else {
            first = object;
        }
        last = object;
    }
    return first;
}
