#include "linux/evdev/survey.h"

#include "linux/evdev/device.h"

static const char *use_of(const struct libevdev *evdev, luc_evdev_roles roles)
{
    if (roles.pad)
        return roles.pad == LUC_PAD_PART ? "a part of a pad" : "a pad";
    if (roles.pointer >= LUC_POINTER_ONE_FINGER)
        return "a touch screen";
    if (roles.pointer)
        return roles.pointer == LUC_POINTER_TOUCHPAD ? "a touchpad" : "a tablet";
    if (roles.has_keys)
        return luc_evdev_has_key(evdev, BTN_LEFT) ? "a mouse" : "keys";
    return "not used";
}

static void survey_pad(luc_evdev_survey *survey, const luc_evdev_pad *pad)
{
    static const char *const origins[] = {
        [LUC_MAPPED_BY_LINE] = "a mapping that was given",
        [LUC_MAPPED_BY_KERNEL] = "the kernel's layout",
        [LUC_MAPPED_BY_GUESS] = "a guess",
    };
    const luc_pad_model model = luc_evdev_model(pad->evdev);
    const luc_pad_guid guid = luc_pad_guid_of(&model);
    survey->mapping_origin = origins[pad->origin];
    survey->guid = luc_pad_guid_format(&guid);
    survey->mapping = luc_pad_mapping_format(&pad->mapping);
}

bool luc_evdev_survey_device(luc_evdev_survey *survey, const char *path, const char *pad_mappings)
{
    struct libevdev *const evdev = luc_evdev_open(path);
    if (!evdev)
        return false;
    const luc_evdev_roles roles = luc_evdev_roles_of(evdev);
    *survey = (luc_evdev_survey){.use = use_of(evdev, roles)};
    if (roles.pad) {
        luc_evdev_pad pad;
        luc_evdev_pad_init(&pad, evdev, roles.pad, pad_mappings);
        survey_pad(survey, &pad);
    }
    luc_evdev_close(evdev);
    return true;
}
