/* The two files that a bake writes. */
#ifndef LUC_BAKE_FILES_H
#define LUC_BAKE_FILES_H

#include <limits.h>

#include "bake/job.h"

typedef struct luc_bake_paths {
    char image[PATH_MAX], data[PATH_MAX];
} luc_bake_paths;

/* Names them after a path that ends in ".png", in ".json" or in neither. Fails if they could not be
 * written. */
bool luc_bake_paths_make(luc_bake_paths *paths, const char *path, luc_error *err);

/* Writes a job that has run, making its folder if need be. It can still be cancelled, until both
 * files are whole. */
bool luc_bake_job_save(luc_bake_job *job, const luc_bake_paths *paths);

#endif
