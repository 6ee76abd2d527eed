/* What prebuilt sheets and sounds have in common. */
#ifndef LUC_BASE_PREBUILT_H
#define LUC_BASE_PREBUILT_H

#include <lucero/firmware.h>

static inline const char *luc_prebuilt_name(const char *name)
{
    return name ? name : "prebuilt data";
}

static inline bool luc_prebuilt_check_version(const char *name, uint32_t version, luc_error *err)
{
    if (version >= 1 && version <= LUC_PREBUILT_VERSION)
        return true;
    luc_error_set(err, LUC_ERR_UNSUPPORTED, "%s: its format is %lu, and this library reads 1 to %d",
                  luc_prebuilt_name(name), (unsigned long)version, LUC_PREBUILT_VERSION);
    return luc_error_suggest(err, "run this version's `lucero prebuild` again");
}

#endif
