/* The Err object. */
#ifndef LUC_BASIC_LIBRARY_ERRORS_H
#define LUC_BASIC_LIBRARY_ERRORS_H

#include <lucero/native.h>

extern const luc_native_class luc_err_class;

void luc_err_clear(luc_basic *vm);
void luc_err_keep(luc_basic *vm, luc_stash *stash);
/* Makes it describe the VM's failure. */
void luc_err_catch(luc_basic *vm);

#endif
