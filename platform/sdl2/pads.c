#include "sdl2/pads.h"

#include "base/numbers.h"
#include "pads/mapping.h"

#include <stdio.h>
#include <string.h>

_Static_assert(LUC_KEY_PAD_RIGHT - LUC_KEY_PAD_A == SDL_CONTROLLER_BUTTON_DPAD_RIGHT,
               "the buttons are in SDL's order");

static void add_mappings(const luc_sdl_pads *pads, const char *lines)
{
    while (lines && *lines) {
        const size_t size_bytes = strcspn(lines, "\n");
        luc_pad_mapping_text line;
        snprintf(line.text, sizeof line.text, "%.*s", (int)size_bytes, lines);
        if (pads->sdl->SDL_GameControllerAddMapping(line.text) < 0)
            luc_log(pads->ctx, LUC_LOG_WARNING, "SDL refuses the mapping %.60s: %s", line.text,
                    pads->sdl->SDL_GetError());
        lines += size_bytes + (lines[size_bytes] != '\0');
    }
}

void luc_sdl_pads_open(luc_sdl_pads *pads, const luc_context *ctx, const luc_sdl *sdl,
                       const char *mappings)
{
    /* Nintendo's pads have B where others have A. A button goes by its place, as a key does. */
    sdl->SDL_SetHint("SDL_GAMECONTROLLER_USE_BUTTON_LABELS", "0");
    *pads = (luc_sdl_pads){.ctx = ctx, .sdl = sdl};
    pads->is_open = sdl->SDL_InitSubSystem(SDL_INIT_GAMECONTROLLER) == 0;
    if (pads->is_open)
        add_mappings(pads, mappings);
    else
        luc_log(ctx, LUC_LOG_WARNING, "no game pads: %s", sdl->SDL_GetError());
}

void luc_sdl_pads_close(luc_sdl_pads *pads)
{
    for (size_t i = 0; i < LUC_MAX_PADS; i++)
        if (pads->pads[i].handle)
            pads->sdl->SDL_GameControllerClose(pads->pads[i].handle);
    if (pads->is_open)
        pads->sdl->SDL_QuitSubSystem(SDL_INIT_GAMECONTROLLER);
    *pads = (luc_sdl_pads){0};
}

/* LUC_MAX_PADS if it is not one of ours. */
static uint8_t number_of(const luc_sdl_pads *pads, SDL_JoystickID id)
{
    uint8_t number = 0;
    while (number < LUC_MAX_PADS && !(pads->pads[number].handle && pads->pads[number].id == id))
        number++;
    return number;
}

static void seat_pad(luc_sdl_pads *pads, int device, const char *name, const luc_event_sink *sink)
{
    const luc_sdl *const sdl = pads->sdl;
    const luc_sdl_pad pad = {sdl->SDL_GameControllerOpen(device),
                             sdl->SDL_JoystickGetDeviceInstanceID(device)};
    if (!pad.handle) {
        luc_log(pads->ctx, LUC_LOG_WARNING, "cannot open the pad '%s': %s", name,
                sdl->SDL_GetError());
        return;
    }
    const SDL_JoystickGUID guid = sdl->SDL_JoystickGetDeviceGUID(device);
    const uint8_t number =
        luc_seats_take(&pads->seats, pads->ctx, luc_pad_identify(&guid, sizeof guid, ""), name);
    if (number == LUC_MAX_PADS) {
        sdl->SDL_GameControllerClose(pad.handle);
        return;
    }
    pads->pads[number] = pad;
    sink->send(sink->user, &(luc_event){.type = LUC_EVENT_PAD_ADDED, .pad = number});
}

static void add_pad(luc_sdl_pads *pads, int device, const luc_event_sink *sink)
{
    const luc_sdl *const sdl = pads->sdl;
    const SDL_JoystickID id = sdl->SDL_JoystickGetDeviceInstanceID(device);
    if (id < 0 || number_of(pads, id) < LUC_MAX_PADS)
        return;
    const char *const known_name = sdl->SDL_JoystickNameForIndex(device);
    const char *const name = known_name ? known_name : "nameless";
    if (sdl->SDL_IsGameController(device)) {
        seat_pad(pads, device, name, sink);
        return;
    }
    luc_pad_guid_text guid;
    sdl->SDL_JoystickGetGUIDString(sdl->SDL_JoystickGetDeviceGUID(device), guid.text,
                                   sizeof guid.text);
    luc_log(pads->ctx, LUC_LOG_WARNING,
            "the layout of the pad '%s' is not known; give gamecontrollerdb.txt a line for %s, "
            "such as 'lucero doctor' shows",
            name, guid.text);
}

static void remove_pad(luc_sdl_pads *pads, SDL_JoystickID id, const luc_event_sink *sink)
{
    const uint8_t number = number_of(pads, id);
    if (number == LUC_MAX_PADS)
        return;
    pads->sdl->SDL_GameControllerClose(pads->pads[number].handle);
    pads->pads[number].handle = NULL;
    luc_seats_leave(&pads->seats, pads->ctx, number);
    sink->send(sink->user, &(luc_event){.type = LUC_EVENT_PAD_REMOVED, .pad = number});
}

static void send_button(const luc_sdl_pads *pads, const SDL_ControllerButtonEvent *button,
                        const luc_event_sink *sink)
{
    const luc_event event = {.type = LUC_EVENT_KEY,
                             .key = (luc_key)(LUC_KEY_PAD_A + button->button),
                             .down = button->state == SDL_PRESSED,
                             .pad = number_of(pads, button->which)};
    if (event.pad < LUC_MAX_PADS && event.key <= LUC_KEY_PAD_RIGHT)
        sink->send(sink->user, &event);
}

static void send_axis(const luc_sdl_pads *pads, const SDL_ControllerAxisEvent *axis,
                      const luc_event_sink *sink)
{
    static const luc_key keys[] = {
        [SDL_CONTROLLER_AXIS_LEFTX] = LUC_KEY_PAD_LEFT_STICK_RIGHT,
        [SDL_CONTROLLER_AXIS_LEFTY] = LUC_KEY_PAD_LEFT_STICK_DOWN,
        [SDL_CONTROLLER_AXIS_RIGHTX] = LUC_KEY_PAD_RIGHT_STICK_RIGHT,
        [SDL_CONTROLLER_AXIS_RIGHTY] = LUC_KEY_PAD_RIGHT_STICK_DOWN,
        [SDL_CONTROLLER_AXIS_TRIGGERLEFT] = LUC_KEY_PAD_LEFT_TRIGGER,
        [SDL_CONTROLLER_AXIS_TRIGGERRIGHT] = LUC_KEY_PAD_RIGHT_TRIGGER,
    };
    const uint8_t number = number_of(pads, axis->which);
    if (number < LUC_MAX_PADS && axis->axis < LUC_COUNT_OF(keys))
        sink->send(sink->user, &(luc_event){.type = LUC_EVENT_PAD_AXIS,
                                            .key = keys[axis->axis],
                                            .pad = number,
                                            .position = axis->value});
}

void luc_sdl_pads_handle(luc_sdl_pads *pads, const SDL_Event *event, const luc_event_sink *sink)
{
    switch (event->type) {
    case SDL_JOYDEVICEADDED:
        add_pad(pads, event->jdevice.which, sink);
        break;
    case SDL_JOYDEVICEREMOVED:
        remove_pad(pads, event->jdevice.which, sink);
        break;
    case SDL_CONTROLLERBUTTONDOWN:
    case SDL_CONTROLLERBUTTONUP:
        send_button(pads, &event->cbutton, sink);
        break;
    case SDL_CONTROLLERAXISMOTION:
        send_axis(pads, &event->caxis, sink);
        break;
    default:
        break;
    }
}
