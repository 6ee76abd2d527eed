/* What is needed while a checked source becomes a model. */
#ifndef LUC_MODEL_BUILDER_H
#define LUC_MODEL_BUILDER_H

#include "base/table.h"
#include "model/model.h"

typedef struct luc_model_builder {
    luc_model *model;
    const luc_model_source *source;
    luc_error *err;
    luc_arena scratch;
    luc_table copies;
    luc_matrix *bones; /* At rest, in the model's space. */
    double size;       /* The model's longest side, there. */
    size_t texel_count;
} luc_model_builder;

typedef enum luc_copy_kind {
    LUC_COPY_FLOATS,
    LUC_COPY_POSITIONS,
    LUC_COPY_NORMALS,
    LUC_COPY_TEXTURE_POINTS,
    LUC_COPY_COLORS,
    LUC_COPY_INDICES,
    LUC_COPY_TEXTURE,
    LUC_COPY_SKIN_MESH,
    LUC_COPY_SKIN
} luc_copy_kind;

/* All that a copy depends on. */
typedef struct luc_copy_key {
    luc_copy_kind kind;
    size_t count;
    uint64_t options;
    const void *arrays[4];
} luc_copy_key;

/* The place for the copy with a key, which is NULL until the caller has made it. Arrays that a
 * source uses many times are so copied once. */
void **luc_builder_copy(luc_model_builder *builder, luc_copy_key key);

/* From the mesh's space to that of one of a skin's joints. */
luc_matrix luc_source_inverse_bind(const luc_source_skin *skin, size_t joint);

/* Makes the parts, with their skins and textures. */
bool luc_builder_add_parts(luc_model_builder *builder);

#endif
