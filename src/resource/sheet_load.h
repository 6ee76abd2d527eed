#ifndef LUC_RESOURCE_SHEET_LOAD_H
#define LUC_RESOURCE_SHEET_LOAD_H

#include "formats/aseprite.h"

/* Cuts an image into the frames that `source` describes. */
luc_sheet *luc_sheet_from_aseprite(luc_context *ctx, const luc_artwork *image,
                                   const luc_aseprite *source, const luc_sheet_desc *desc,
                                   luc_error *err);

#endif
