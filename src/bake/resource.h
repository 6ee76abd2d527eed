/* A model's file as a resource of the type "sheet". */
#ifndef LUC_BAKE_RESOURCE_H
#define LUC_BAKE_RESOURCE_H

#include <lucero/resource.h>
#include <lucero/sheet.h>

/* Its work is taken off the allowance, which may be NULL. A build without 3D only says so. */
luc_sheet *luc_bake_resource(const luc_resource_request *request, int64_t *allowance,
                             luc_error *err);

#endif
