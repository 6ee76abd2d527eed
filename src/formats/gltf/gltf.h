/* glTF 2.0 files, both .gltf and .glb. */
#ifndef LUC_FORMATS_GLTF_GLTF_H
#define LUC_FORMATS_GLTF_GLTF_H

#include <lucero/model_source.h>

typedef struct luc_gltf luc_gltf;

/* Whether a file looks like glTF, of any version. A build without 3D has only this. */
bool luc_gltf_recognize(const luc_file *file);

/* Reads a file and those that it names. The error starts with the path and the place. */
luc_gltf *luc_gltf_load(luc_context *ctx, const char *path, luc_error *err);
void luc_gltf_destroy(luc_gltf *gltf);

/* What was read, which lasts as long as `gltf`. */
const luc_model_source *luc_gltf_source(const luc_gltf *gltf);

/* Gives the path of the file, and then that of each buffer and image that it names, whether or not
 * that is used. `visit` gets the error that the load had, and stops the visits by failing. */
bool luc_gltf_visit_files(luc_gltf *gltf,
                          bool (*visit)(void *user, const char *path, luc_error *err), void *user);

#endif
