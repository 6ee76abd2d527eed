#include "common/library.h"

#include <dlfcn.h>
#include <string.h>

static bool load_failed(const luc_shared_library *library, luc_error *err)
{
    luc_error_set(err, LUC_ERR_UNSUPPORTED, "%s", dlerror());
    return luc_error_suggest(err, "run: sudo apt install %s", library->package);
}

bool luc_library_load(void *functions, const luc_shared_library *library, luc_error *err)
{
    void *const handle = dlopen(library->file, RTLD_LAZY | RTLD_LOCAL);
    if (!handle)
        return load_failed(library, err);
    for (size_t i = 0; library->names[i]; i++) {
        void *const address = dlsym(handle, library->names[i]);
        if (!address)
            return load_failed(library, err);
        /* POSIX gives function pointers the representation of a void pointer. */
        memcpy((char *)functions + i * sizeof address, &address, sizeof address);
    }
    return true;
}

typedef void alsa_handler(const char *file, int line, const char *function, int code,
                          const char *format, ...);

static void ignore_message(const char *file, int line, const char *function, int code,
                           const char *format, ...)
{
    (void)file, (void)line, (void)function, (void)code, (void)format;
}

void luc_library_silence_alsa(void)
{
    static const char *const names[] = {"snd_lib_error_set_handler", NULL};
    static const luc_shared_library alsa = {"libasound.so.2", "libasound2", names};
    int (*set_handler)(alsa_handler *) = NULL;
    if (luc_library_load(&set_handler, &alsa, NULL) && set_handler)
        set_handler(ignore_message);
}
