/* What trim.ld puts in place of the parts of other libraries that it leaves out. */
#include <stddef.h>

void *luc_trimmed(void);

/* To a caller that asked for a new object, this is a failure. */
void *luc_trimmed(void)
{
    return NULL;
}
