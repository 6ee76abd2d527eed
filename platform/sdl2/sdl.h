/* SDL2's functions, found at run time. */
#ifndef LUC_PLATFORM_SDL_H
#define LUC_PLATFORM_SDL_H

#include "common/library.h"

#define SDL_MAIN_HANDLED
#define SDL_DISABLE_IMMINTRIN_H
#include <SDL.h>

#define LUC_SDL_FUNCTIONS(X)           \
    X(SDL_CloseAudioDevice)            \
    X(SDL_CreateWindow)                \
    X(SDL_DestroyWindow)               \
    X(SDL_FillRect)                    \
    X(SDL_GameControllerAddMapping)    \
    X(SDL_GameControllerClose)         \
    X(SDL_GameControllerOpen)          \
    X(SDL_GetClipboardText)            \
    X(SDL_GetCurrentVideoDriver)       \
    X(SDL_GetError)                    \
    X(SDL_GetWindowFlags)              \
    X(SDL_GetWindowSize)               \
    X(SDL_GetWindowSurface)            \
    X(SDL_InitSubSystem)               \
    X(SDL_IsGameController)            \
    X(SDL_IsTextInputActive)           \
    X(SDL_JoystickGetDeviceGUID)       \
    X(SDL_JoystickGetDeviceInstanceID) \
    X(SDL_JoystickGetGUIDString)       \
    X(SDL_JoystickNameForIndex)        \
    X(SDL_MapRGB)                      \
    X(SDL_OpenAudioDevice)             \
    X(SDL_PauseAudioDevice)            \
    X(SDL_PollEvent)                   \
    X(SDL_Quit)                        \
    X(SDL_QuitSubSystem)               \
    X(SDL_SetHint)                     \
    X(SDL_SetWindowFullscreen)         \
    X(SDL_ShowCursor)                  \
    X(SDL_StartTextInput)              \
    X(SDL_StopTextInput)               \
    X(SDL_UpdateWindowSurface)         \
    X(SDL_UpdateWindowSurfaceRects)    \
    X(SDL_VideoInit)                   \
    X(SDL_VideoQuit)                   \
    X(SDL_WasInit)                     \
    X(SDL_free)

typedef struct luc_sdl {
    LUC_SDL_FUNCTIONS(LUC_LIBRARY_POINTER)
} luc_sdl;

bool luc_sdl_load(luc_sdl *sdl, luc_error *err);

/* Frees SDL's own state, unless another driver or the application still uses a part of it. */
void luc_sdl_release(const luc_sdl *sdl);

/* Sets "cannot `action`" with SDL's reason. Returns false. */
bool luc_sdl_fail(const luc_sdl *sdl, const char *action, luc_error *err);

#endif
