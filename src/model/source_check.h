/* Checks every count, index and number of a source, so that nothing after it has to. */
#ifndef LUC_MODEL_SOURCE_CHECK_H
#define LUC_MODEL_SOURCE_CHECK_H

#include <lucero/model_source.h>

bool luc_model_source_check(const luc_model_source *source, luc_error *err);

#endif
