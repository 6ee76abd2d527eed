/* The licence notices that a program owes for what it has linked in. */
#ifndef LUC_ENGINE_NOTICES_H
#define LUC_ENGINE_NOTICES_H

#include <stdio.h>

#include <lucero/base.h>

/* As a gzip file. Only a program that is linked with liblucero-standalone.a has this. */
luc_file luc_notices(void) __attribute__((weak));

bool luc_notices_print(FILE *output, luc_error *err);

#endif
