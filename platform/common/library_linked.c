/* The functions that an exported game has linked in, and that other programs load at run time. */
#include "common/library.h"

const luc_linked_function luc_linked_functions[] = {{NULL}};
