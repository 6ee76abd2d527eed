/* Turns SDL's events into the engine's. */
#include "sdl2/window.h"

#include "base/numbers.h"
#include "common/events.h"

#include <string.h>

static void ask_to_toggle_fullscreen(const luc_sdl_window *window, const luc_event_sink *sink)
{
    const bool fullscreen = window->sdl.SDL_GetWindowFlags(window->handle) & SDL_WINDOW_FULLSCREEN;
    sink->send(sink->user, &(luc_event){.type = LUC_EVENT_FULLSCREEN, .down = !fullscreen});
}

static bool asks_to_paste(const SDL_Keysym *key)
{
    return (key->sym == SDLK_v && (key->mod & KMOD_CTRL)) ||
           (key->sym == SDLK_INSERT && (key->mod & KMOD_SHIFT));
}

/* Types the clipboard's first line. */
static void paste(const luc_sdl *sdl, const luc_event_sink *sink)
{
    char *const text = sdl->SDL_GetClipboardText();
    if (!text)
        return;
    text[strcspn(text, "\r\n")] = '\0';
    luc_send_text(sink, text);
    sdl->SDL_free(text);
}

static void handle_key(const luc_sdl_window *window, const SDL_KeyboardEvent *event,
                       const luc_event_sink *sink)
{
    const SDL_Keysym *const key = &event->keysym;
    const bool down = event->state == SDL_PRESSED;
    const bool enter = key->sym == SDLK_RETURN || key->sym == SDLK_KP_ENTER;
    if (event->repeat)
        return;
    if (down && enter && (key->mod & KMOD_ALT))
        ask_to_toggle_fullscreen(window, sink);
    else if (down && key->sym == SDLK_c && (key->mod & KMOD_CTRL))
        luc_send_notice(sink, LUC_EVENT_QUIT); /* Wherever the layout puts the letter. */
    else if (key->scancode <= SDL_SCANCODE_RGUI)
        luc_send_key(sink, (luc_key)key->scancode, down); /* Up to there, both use USB's numbers. */
    if (down && asks_to_paste(key) && window->sdl.SDL_IsTextInputActive())
        paste(&window->sdl, sink);
}

static void send_pointer(const luc_sdl_window *window, int32_t x, int32_t y,
                         const luc_event_sink *sink)
{
    const luc_size frame = window->frame_size;
    luc_size size;
    window->sdl.SDL_GetWindowSize(window->handle, &size.width, &size.height);
    const luc_placement placement = luc_placement_fit(size, frame, 0);
    luc_send_point(sink, LUC_EVENT_MOUSE_AT,
                   luc_placement_locate(&placement, frame, (luc_point){x, y}));
}

static luc_key key_of_button(Uint8 button)
{
    static const luc_key keys[] = {
        [SDL_BUTTON_LEFT] = LUC_KEY_MOUSE_LEFT,   [SDL_BUTTON_MIDDLE] = LUC_KEY_MOUSE_MIDDLE,
        [SDL_BUTTON_RIGHT] = LUC_KEY_MOUSE_RIGHT, [SDL_BUTTON_X1] = LUC_KEY_MOUSE_BACK,
        [SDL_BUTTON_X2] = LUC_KEY_MOUSE_FORWARD,
    };
    return button < LUC_COUNT_OF(keys) ? keys[button] : LUC_KEY_NONE;
}

static void handle_window_change(luc_sdl_window *window, const SDL_WindowEvent *event,
                                 const luc_event_sink *sink)
{
    switch (event->event) {
    case SDL_WINDOWEVENT_EXPOSED:
    case SDL_WINDOWEVENT_SIZE_CHANGED:
        window->painted_size = (luc_size){0, 0};
        luc_send_notice(sink, LUC_EVENT_EXPOSED);
        break;
    case SDL_WINDOWEVENT_FOCUS_LOST:
        luc_send_notice(sink, LUC_EVENT_FOCUS_LOST);
        break;
    default:
        break;
    }
}

void luc_sdl_poll(void *state, const luc_event_sink *sink)
{
    luc_sdl_window *const window = state;
    SDL_Event event;
    while (window->sdl.SDL_PollEvent(&event)) {
        switch (event.type) {
        case SDL_QUIT:
            luc_send_notice(sink, LUC_EVENT_QUIT);
            break;
        case SDL_WINDOWEVENT:
            handle_window_change(window, &event.window, sink);
            break;
        case SDL_KEYDOWN:
        case SDL_KEYUP:
            handle_key(window, &event.key, sink);
            break;
        case SDL_TEXTINPUT:
            luc_send_text(sink, event.text.text);
            break;
        case SDL_MOUSEMOTION:
            send_pointer(window, event.motion.x, event.motion.y, sink);
            break;
        case SDL_MOUSEBUTTONDOWN:
        case SDL_MOUSEBUTTONUP:
            send_pointer(window, event.button.x, event.button.y, sink);
            luc_send_key(sink, key_of_button(event.button.button),
                         event.button.state == SDL_PRESSED);
            break;
        case SDL_MOUSEWHEEL:
            luc_send_point(sink, LUC_EVENT_WHEEL, (luc_point){event.wheel.x, event.wheel.y});
            break;
        default:
            luc_sdl_pads_handle(&window->pads, &event, sink);
            break;
        }
    }
}
