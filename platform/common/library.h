/* Loads a shared library when a driver is chosen, so that one program serves desktop and console
 * and pays only for what it uses. */
#ifndef LUC_PLATFORM_LIBRARY_H
#define LUC_PLATFORM_LIBRARY_H

#include <lucero/base.h>

/* A list of functions, applied to these two, makes a struct of pointers and the matching names. */
#define LUC_LIBRARY_POINTER(name) __typeof__(name) *(name);
#define LUC_LIBRARY_NAME(name) #name,

typedef struct luc_shared_library {
    const char *file;
    const char *package;      /* Debian's, for the remedy. */
    const char *const *names; /* Ends in NULL. */
} luc_shared_library;

/* Fills a struct that has one function pointer for each name, in order. The library is never
 * unloaded, because those that it loads in turn leave threads and exit handlers behind. */
bool luc_library_load(void *functions, const luc_shared_library *library, luc_error *err);

/* Stops ALSA, whether we or SDL call it, from printing a page when there is no sound card. */
void luc_library_silence_alsa(void);

#endif
