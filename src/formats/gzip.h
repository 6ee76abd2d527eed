/* Text that is kept compressed until somebody asks to read it. */
#ifndef LUC_FORMATS_GZIP_H
#define LUC_FORMATS_GZIP_H

#include <stdio.h>

#include <lucero/base.h>

/* Writes what a gzip file holds. Ask `output` afterwards whether it took all. */
bool luc_gzip_expand(FILE *output, const luc_file *file, luc_error *err);

#endif
