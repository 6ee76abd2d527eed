#include "engine/notices.h"

#include "formats/gzip.h"
#include "vfs/file.h"

bool luc_notices_print(FILE *output, luc_error *err)
{
    if (luc_notices) {
        const luc_file notices = luc_notices();
        if (!luc_gzip_expand(output, &notices, err))
            return luc_error_prefix(err, "the licences");
    } else {
        fprintf(output,
                "This program uses Lucero %s. It carries no licence notices, since it was not "
                "linked with lucero-standalone.\n",
                luc_version());
    }
    return (fflush(output) == 0 && !ferror(output)) || luc_disk_fail("the licences", "print", err);
}
