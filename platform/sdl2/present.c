/* Puts frames into the window's own memory, with no renderer or GPU in between. */
#include "sdl2/window.h"

#include "base/numbers.h"

enum {
    RECTS_PER_UPDATE = 64
};

static luc_channel channel_of(Uint32 mask)
{
    return mask ? (luc_channel){(uint8_t)__builtin_ctz(mask), (uint8_t)__builtin_popcount(mask)}
                : (luc_channel){0, 0};
}

static void convert(const luc_sdl_window *window, const SDL_Surface *target,
                    const luc_placement *placement, const luc_frame *frame)
{
    const SDL_PixelFormat *const format = target->format;
    const luc_surface surface = {
        .pixels = target->pixels,
        .width = target->w,
        .height = target->h,
        .stride_bytes = (size_t)target->pitch,
        .format = {format->BytesPerPixel, channel_of(format->Rmask), channel_of(format->Gmask),
                   channel_of(format->Bmask), channel_of(format->Amask)},
    };
    luc_surface_present(window->ctx, &surface, placement, frame);
}

static bool send_damage(const luc_sdl_window *window, const luc_placement *placement,
                        const luc_frame *frame)
{
    for (size_t first = 0; first < frame->damage_count; first += RECTS_PER_UPDATE) {
        SDL_Rect rects[RECTS_PER_UPDATE];
        const size_t count = luc_min_size(frame->damage_count - first, RECTS_PER_UPDATE);
        for (size_t i = 0; i < count; i++) {
            const luc_rect area =
                luc_placement_cover(placement, window->frame_size, frame->damage[first + i]);
            rects[i] = (SDL_Rect){area.x, area.y, area.width, area.height};
        }
        if (window->sdl.SDL_UpdateWindowSurfaceRects(window->handle, rects, (int)count) != 0)
            return false;
    }
    return true;
}

static bool paint(luc_sdl_window *window, SDL_Surface *target, const luc_frame *frame)
{
    const luc_sdl *const sdl = &window->sdl;
    const luc_size size = {target->w, target->h};
    const luc_placement placement = luc_placement_fit(size, window->frame_size, 0);
    const bool stale =
        size.width != window->painted_size.width || size.height != window->painted_size.height;
    window->painted_size = size;
    if (stale) {
        sdl->SDL_FillRect(target, NULL, sdl->SDL_MapRGB(target->format, 0, 0, 0));
        const luc_rect all = {0, 0, frame->bitmap.width, frame->bitmap.height};
        convert(window, target, &placement,
                &(luc_frame){.bitmap = frame->bitmap, .damage = &all, .damage_count = 1});
        return sdl->SDL_UpdateWindowSurface(window->handle) == 0;
    }
    convert(window, target, &placement, frame);
    return send_damage(window, &placement, frame);
}

bool luc_sdl_present(void *state, const luc_frame *frame, luc_error *err)
{
    luc_sdl_window *const window = state;
    SDL_Surface *const target = window->sdl.SDL_GetWindowSurface(window->handle);
    if (target && target->format->BytesPerPixel < 2)
        return luc_error_set(err, LUC_ERR_UNSUPPORTED,
                             "the desktop has %d bits a pixel, and 16 or more are needed",
                             target->format->BitsPerPixel);
    if (!target || !paint(window, target, frame))
        return luc_sdl_fail(&window->sdl, "draw in the window", err);
    return true;
}
