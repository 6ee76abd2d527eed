#include "linux/evdev/pad.h"

#include "base/numbers.h"
#include "linux/evdev/guess.h"

#include <stdlib.h>
#include <string.h>

enum {
    FULL = INT16_MAX
};

luc_pad_model luc_evdev_model(const struct libevdev *evdev)
{
    return (luc_pad_model){(uint16_t)libevdev_get_id_bustype(evdev),
                           (uint16_t)libevdev_get_id_vendor(evdev),
                           (uint16_t)libevdev_get_id_product(evdev),
                           (uint16_t)libevdev_get_id_version(evdev), libevdev_get_name(evdev)};
}

/* Every gpio-keys device has the same numbers, whatever is wired to it. */
static luc_guid_fit worst_fit(const luc_evdev_pad *pad)
{
    if (pad->role == LUC_PAD_WHOLE)
        return LUC_FIT_DEFAULT;
    return luc_evdev_count_keys(pad->evdev, 0, KEY_MAX) > 1 ? LUC_FIT_VERSION
                                                            : LUC_FIT_VERSION_AND_NAME;
}

static void choose_mapping(luc_evdev_pad *pad, const char *lines)
{
    const luc_pad_model model = luc_evdev_model(pad->evdev);
    if (luc_pad_mapping_find(&pad->mapping, lines, &model, worst_fit(pad)))
        return;
    pad->mapping.guid = luc_pad_guid_of(&model);
    luc_pad_mapping_set_name(&pad->mapping, model.name, strlen(model.name));
    pad->origin = luc_evdev_guess_mapping(&pad->mapping, pad->evdev) ? LUC_MAPPED_BY_KERNEL
                                                                     : LUC_MAPPED_BY_GUESS;
}

/* A button that is down already was pressed for something else, such as a launcher. An axis reads 0
 * until the device first reports it, and on a scale from 0 that would be hard over. */
static bool is_trusted_at_first(const struct libevdev *evdev, luc_control_kind kind, unsigned code)
{
    if (kind == LUC_CONTROL_BUTTON)
        return !luc_evdev_is_down(evdev, code);
    return libevdev_get_event_value(evdev, EV_ABS, code) != 0 ||
           libevdev_get_abs_minimum(evdev, code) < 0;
}

void luc_evdev_pad_init(luc_evdev_pad *pad, const struct libevdev *evdev, luc_pad_role role,
                        const char *lines)
{
    *pad = (luc_evdev_pad){evdev, role};
    choose_mapping(pad, lines);
    for (size_t i = 0; i < pad->mapping.binding_count; i++) {
        const luc_pad_control *const control = &pad->mapping.bindings[i].control;
        luc_control_codes list;
        luc_evdev_list_controls(&list, evdev, control->kind);
        if (control->number >= list.count)
            continue;
        const uint16_t code = list.codes[control->number];
        pad->wires[i] = (luc_pad_wire){true, is_trusted_at_first(evdev, control->kind, code), code};
    }
}

luc_pad_identity luc_evdev_pad_identity(const luc_evdev_pad *pad)
{
    const luc_pad_model model = luc_evdev_model(pad->evdev);
    const luc_pad_guid guid = luc_pad_guid_of(&model);
    const char *const serial = libevdev_get_uniq(pad->evdev);
    const char *const socket = libevdev_get_phys(pad->evdev);
    return luc_pad_identify(&guid, sizeof guid, serial && *serial ? serial : socket ? socket : "");
}

bool luc_evdev_pad_notice(luc_evdev_pad *pad, const struct input_event *event)
{
    bool is_used = false;
    for (size_t i = 0; i < pad->mapping.binding_count; i++) {
        const luc_control_kind kind = pad->mapping.bindings[i].control.kind;
        const unsigned code = kind == LUC_CONTROL_HAT ? event->code & ~1U : event->code;
        luc_pad_wire *const wire = &pad->wires[i];
        if (!wire->exists || wire->code != code ||
            event->type != (kind == LUC_CONTROL_BUTTON ? EV_KEY : EV_ABS))
            continue;
        /* A key's repeat, which is 2, is not news. */
        wire->is_trusted |= event->type == EV_ABS || event->value <= 1;
        is_used = true;
    }
    return is_used;
}

/* From -FULL to FULL. The device's `flat` is the play round the middle, so a trigger has none. */
static int32_t read_axis(const struct libevdev *evdev, unsigned code, bool has_flat)
{
    const struct input_absinfo *const axis = libevdev_get_abs_info(evdev, code);
    if (!axis || axis->maximum <= axis->minimum)
        return 0;
    const int64_t range = (int64_t)axis->maximum - axis->minimum;
    const int64_t twice_offset = 2 * (int64_t)axis->value - axis->minimum - axis->maximum;
    if (has_flat && llabs(twice_offset) < luc_min64(2 * (int64_t)axis->flat + 2, range))
        return 0;
    return luc_clamp64(twice_offset * FULL / range, -FULL, FULL);
}

static unsigned read_hat(const struct libevdev *evdev, unsigned code)
{
    const int32_t x = read_axis(evdev, code, true), y = read_axis(evdev, code + 1, true);
    return (y < -FULL / 3 ? LUC_HAT_UP : 0U) | (x > FULL / 3 ? LUC_HAT_RIGHT : 0U) |
           (y > FULL / 3 ? LUC_HAT_DOWN : 0U) | (x < -FULL / 3 ? LUC_HAT_LEFT : 0U);
}

static bool is_trigger(luc_key key)
{
    return key >= LUC_KEY_PAD_LEFT_TRIGGER;
}

static bool is_button(luc_key key)
{
    return key <= LUC_KEY_PAD_RIGHT;
}

/* The part of the device's axis that is bound is stretched over the part of the engine's. */
static int32_t follow_axis(const struct libevdev *evdev, const luc_pad_binding *binding,
                           unsigned code)
{
    const luc_pad_control *const control = &binding->control;
    const int32_t position = read_axis(evdev, code, control->half || !is_trigger(binding->key));
    if (position * control->half < 0)
        return 0;
    /* Twice the way along that part, so from 0 to 2 * FULL. */
    int32_t travel = control->half ? 2 * position * control->half : position + FULL;
    if (control->is_inverted)
        travel = 2 * FULL - travel;
    if (is_button(binding->key))
        return travel > FULL;
    if (binding->half)
        return binding->half * travel / 2;
    return is_trigger(binding->key) ? travel / 2 : travel - FULL;
}

static int32_t follow(const struct libevdev *evdev, const luc_pad_binding *binding, unsigned code)
{
    const luc_pad_control *const control = &binding->control;
    if (control->kind == LUC_CONTROL_AXIS)
        return follow_axis(evdev, binding, code);
    const bool is_down = control->kind == LUC_CONTROL_HAT
                             ? (read_hat(evdev, code) & control->hat_directions) != 0
                             : luc_evdev_is_down(evdev, code);
    if (!is_down || is_button(binding->key))
        return is_down;
    return binding->half < 0 ? -FULL : FULL;
}

void luc_evdev_pad_read(const luc_evdev_pad *pad, luc_pad_state *state)
{
    for (size_t i = 0; i < pad->mapping.binding_count; i++) {
        const luc_pad_binding *const binding = &pad->mapping.bindings[i];
        int16_t *const value = &state->values[binding->key - LUC_KEY_PAD_A];
        if (pad->wires[i].is_trusted)
            *value = (int16_t)luc_clamp(*value + follow(pad->evdev, binding, pad->wires[i].code),
                                        -FULL, is_button(binding->key) ? 1 : FULL);
    }
}

bool luc_evdev_pads_overlap(const luc_evdev_pad *a, const luc_evdev_pad *b)
{
    for (size_t i = 0; i < a->mapping.binding_count; i++) {
        const luc_pad_binding *const one = &a->mapping.bindings[i];
        for (size_t j = 0; j < b->mapping.binding_count; j++)
            if (one->key == b->mapping.bindings[j].key && one->half == b->mapping.bindings[j].half)
                return true;
    }
    return false;
}
