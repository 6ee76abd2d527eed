/* The files of assets/templates, built into the program. */
#ifndef LUC_CLI_TEMPLATE_FILES_H
#define LUC_CLI_TEMPLATE_FILES_H

#include <lucero/base.h>

typedef struct template_file {
    const char *template_name;
    const char *folder; /* In the new game: "." or one level down. */
    const char *name;
    const uint8_t *start, *end;
} template_file;

/* It ends with a NULL name. */
extern const template_file template_files[];

#endif
