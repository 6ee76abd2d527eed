#include <string.h>

#include "formats/gltf/gltf.h"
#include "formats/json_recognize.h"

static bool mentions(const luc_file *file, const char *text)
{
    return memmem(file->bytes, file->size_bytes, text, strlen(text)) != NULL;
}

/* It does not parse, so that a damaged file gets the reader's message. Any word may turn up in a
 * map or a sheet, but those have keys of their own. */
bool luc_gltf_recognize(const luc_file *file)
{
    if (file->size_bytes >= 4 && memcmp(file->bytes, "glTF", 4) == 0)
        return true;
    return luc_json_recognize(file) &&
           (mentions(file, "\"accessors\"") ||
            (mentions(file, "\"asset\"") && !mentions(file, "\"frames\""))) &&
           !mentions(file, "\"tileheight\"");
}
