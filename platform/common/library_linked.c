/* The functions that an exported game has linked in, and that other programs load at run time. */
#include "common/library.h"
#include "config.h"

#if LUC_HAVE_DRM
#include "linux/kms/libdrm.h"
#else
#define LUC_DRM_FUNCTIONS(X)
#endif

#define LINKED(name) {#name, (void (*)(void))(name)},

const luc_linked_function luc_linked_functions[] = {LUC_DRM_FUNCTIONS(LINKED){NULL}};
