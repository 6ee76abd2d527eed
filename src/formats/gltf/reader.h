/* What the parts of the glTF reader share. The first failure is the one that is reported. After it
 * every member reads as absent and nothing is allocated, so a caller need only test `failed` before
 * it relies on a check. */
#ifndef LUC_FORMATS_GLTF_READER_H
#define LUC_FORMATS_GLTF_READER_H

#include "base/arena.h"
#include "base/table.h"
#include "formats/gltf/gltf.h"
#include "formats/json.h"

enum {
    LUC_GLTF_MOST_ITEMS = 65535 /* Of nodes, skins, materials, parts and animations. */
};

struct luc_gltf {
    luc_context *ctx;
    const char *path;
    luc_error *err;
    bool failed;
    json_t *json;
    luc_file file, binary_chunk;
    luc_arena arena;
    luc_table made;                    /* What is kept so as to be read only once. */
    struct luc_gltf_holding *holdings; /* Other files, and decoded images. */
    uint64_t held_bytes, steps;
    int32_t *bone_of_node;
    luc_source_texture *textures; /* One for each material. */
    luc_model_source source;
};

/* An object of the JSON, and the way to it, which errors give. It borrows its parent. */
typedef struct luc_gltf_item {
    luc_gltf *gltf;
    json_t *json; /* NULL if it is absent. */
    const struct luc_gltf_item *parent;
    const char *key;
    int32_t index;    /* In the array at `key`, or -1. */
    bool is_referred; /* The parent only gives its index, and the array is the root's. */
} luc_gltf_item;

/* item.c */

/* These return false. */
bool luc_gltf_fail(const luc_gltf_item *item, luc_error_code code, const char *format, ...)
    LUC_PRINTF(3);
/* Makes the failure of another part the reader's. */
bool luc_gltf_adopt(const luc_gltf_item *item, const luc_error *cause);
/* Logs a warning, unless this file has had the same one. */
void luc_gltf_warn(const luc_gltf_item *item, const char *warning);

/* Zeroed memory that lasts as long as the reader. */
void *luc_gltf_alloc(const luc_gltf_item *item, size_t count, size_t item_bytes);
/* Counts work that takes no memory, of which a small file could otherwise ask for any amount. */
bool luc_gltf_spend(const luc_gltf_item *item, uint64_t steps);
/* Zeroed memory that is the same whenever the item is met for the same purpose. */
void *luc_gltf_memo(const luc_gltf_item *item, const char *purpose, size_t size_bytes);

bool luc_gltf_has(const luc_gltf_item *item, const char *key);
bool luc_gltf_require(const luc_gltf_item *item, const char *key);
bool luc_gltf_flag(const luc_gltf_item *item, const char *key);
const char *luc_gltf_text(const luc_gltf_item *item, const char *key, const char *otherwise);
double luc_gltf_number(const luc_gltf_item *item, const char *key, double otherwise);
/* A whole number that is not negative. */
uint32_t luc_gltf_whole(const luc_gltf_item *item, const char *key, uint32_t otherwise);
/* An array of just so many numbers. If it is absent they stay as they are. */
bool luc_gltf_numbers(const luc_gltf_item *item, const char *key, float *numbers, size_t count);
/* The length of an array, which may be no more than `most`. */
size_t luc_gltf_count(const luc_gltf_item *item, const char *key, size_t most);

luc_gltf_item luc_gltf_member(const luc_gltf_item *item, const char *key);
luc_gltf_item luc_gltf_element(const luc_gltf_item *item, const char *key, size_t index);
luc_gltf_item luc_gltf_extension(const luc_gltf_item *item, const char *name);
/* The object of the root's `list` whose index is at `key`, or at a place in the array there. */
luc_gltf_item luc_gltf_follow(const luc_gltf_item *item, const char *key, const char *list);
luc_gltf_item luc_gltf_follow_at(const luc_gltf_item *item, const char *key, size_t index,
                                 const char *list);

/* container.c */

/* Opens the file, parses it, and checks its version and the extensions that it requires. */
bool luc_gltf_open(luc_gltf_item *root);

/* files.c */

/* The bytes of a buffer view. */
bool luc_gltf_view_bytes(const luc_gltf_item *view, luc_file *bytes);
const luc_image *luc_gltf_image(const luc_gltf_item *image);
void luc_gltf_release_holdings(luc_gltf *gltf);

/* accessor.c. Each takes an item that holds an accessor's index at `key`. */

typedef struct luc_gltf_array {
    size_t count, width;    /* Elements, and the numbers in each. */
    const float *floats;    /* From luc_gltf_floats; all are finite. */
    const uint32_t *wholes; /* From luc_gltf_wholes. */
} luc_gltf_array;

/* `types` are those that will do, such as "VEC3 or VEC4". Zeroed if it is absent, or fails. */
luc_gltf_array luc_gltf_floats(const luc_gltf_item *item, const char *key, const char *types);
luc_gltf_array luc_gltf_wholes(const luc_gltf_item *item, const char *key, const char *types);

/* material.c */

typedef struct luc_gltf_look {
    luc_material material;
    const luc_source_texture *texture;
    bool is_invisible;
    uint32_t point_set; /* The n of TEXCOORD_n. */
    bool moves_points;
    double point_matrix[2][3]; /* From u, v and 1 to each of u and v. */
} luc_gltf_look;

/* The look of a material, which may be absent. NULL on failure. */
const luc_gltf_look *luc_gltf_material(const luc_gltf_item *material);
/* The sRGB colour of linear red, green and blue. */
luc_color luc_gltf_color(const float linear[3]);

/* primitive.c */

/* Fills in all of a part but its bone and skin. `weights` has the morph targets' "weights". It
 * returns false also if there is nothing to draw. */
bool luc_gltf_read_primitive(const luc_gltf_item *primitive, const luc_gltf_item *weights,
                             luc_source_part *part);
/* An attribute, which has an element for each of the part's vertices. */
bool luc_gltf_check_vertices(const luc_gltf_item *attributes, const char *key, luc_gltf_array array,
                             const luc_source_part *part);

/* skin.c */

void luc_gltf_read_skins(const luc_gltf_item *root);
/* Gives a part its joints and weights, if it has any. */
void luc_gltf_read_influences(const luc_gltf_item *attributes, luc_source_part *part);
/* Checks that a part's skin has every joint that its vertices follow. */
bool luc_gltf_check_joints(const luc_gltf_item *primitive, const luc_source_part *part);

/* nodes.c, scene.c and animation.c */

void luc_gltf_read_nodes(const luc_gltf_item *root);
void luc_gltf_read_scene(const luc_gltf_item *root);
void luc_gltf_read_animations(const luc_gltf_item *root);

#endif
