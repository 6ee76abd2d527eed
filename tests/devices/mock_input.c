#include "devices/mock_input.h"

#include "base/numbers.h"

#include <errno.h>
#include <fcntl.h>
#include <stdio.h>
#include <string.h>
#include <sys/inotify.h>
#include <sys/stat.h>
#include <sys/syscall.h>
#include <unistd.h>

const mock_model mock_keyboard = {"Keyboard", .keys = {{KEY_ESC, BTN_MISC - 1}}};

static mock_input inputs[32];
static size_t input_count;

static test_path path_of(unsigned node)
{
    char name[32];
    snprintf(name, sizeof name, "input/event%u", node);
    return test_scratch_path(name);
}

void mock_inputs_reset(void)
{
    for (size_t i = 0; i < input_count; i++) {
        mock_remove_input(&inputs[i]);
        close(inputs[i].queue_fd);
    }
    input_count = 0;
}

mock_input *mock_add_input(const mock_model *model)
{
    assert_true(input_count < LUC_COUNT_OF(inputs));
    mock_input *const input = &inputs[input_count++];
    *input = (mock_input){.model = *model};
    mkdir(test_scratch_path("input").text, 0700);
    while (access(path_of(input->node).text, F_OK) == 0)
        input->node++;
    assert_int_equal(mkfifo(path_of(input->node).text, 0600), 0);
    input->queue_fd = openat(AT_FDCWD, path_of(input->node).text, O_RDWR);
    struct stat status;
    assert_int_equal(fstat(input->queue_fd, &status), 0);
    input->inode = status.st_ino;

    for (size_t i = 0; model->axes[i].maximum; i++)
        input->axes[model->axes[i].code] = model->axes[i].value;
    for (size_t slot = 0; slot < MOCK_SLOT_COUNT; slot++)
        input->slots[slot][ABS_MT_TRACKING_ID] = -1;
    return input;
}

void mock_remove_input(mock_input *input)
{
    input->unplugged = true;
    unlink(path_of(input->node).text);
    rmdir(test_scratch_path("input").text);
}

void mock_allow_input(mock_input *input)
{
    input->is_denied = false;
    assert_int_equal(chmod(path_of(input->node).text, 0660), 0);
}

bool mock_input_is_denied(const char *device)
{
    for (size_t i = 0; i < input_count; i++)
        if (inputs[i].is_denied &&
            strcmp(strrchr(device, '/'), strrchr(path_of(inputs[i].node).text, '/')) == 0)
            return true;
    return false;
}

mock_input *mock_input_of(int fd)
{
    struct stat status;
    for (size_t i = 0; i < input_count && fstat(fd, &status) == 0; i++)
        if (S_ISFIFO(status.st_mode) && inputs[i].inode == status.st_ino)
            return &inputs[i];
    return NULL;
}

/* The kernel's sets are arrays of longs, so their bytes depend on the CPU's order. */
static void set_bit(void *bits, unsigned index, bool value)
{
    enum {
        LONG_BITS = 8 * sizeof(long)
    };
    uint8_t *const place = (uint8_t *)bits + index / LONG_BITS * sizeof(long);
    unsigned long word = 0;
    memcpy(&word, place, sizeof word);
    word = (word & ~(1UL << index % LONG_BITS)) | (unsigned long)value << index % LONG_BITS;
    memcpy(place, &word, sizeof word);
}

void mock_input_change(mock_input *input, unsigned type, unsigned code, int32_t value)
{
    if (type == EV_KEY)
        set_bit(input->keys_down, code, value != 0);
    else if (type == EV_ABS && code > ABS_MT_SLOT)
        input->slots[input->axes[ABS_MT_SLOT]][code] = value;
    else if (type == EV_ABS)
        input->axes[code] = value;
}

void mock_input_queue(mock_input *input, unsigned type, unsigned code, int32_t value)
{
    mock_input_change(input, type, code, value);
    const struct input_event event = {
        .type = (uint16_t)type, .code = (uint16_t)code, .value = value};
    assert_int_equal(write(input->queue_fd, &event, sizeof event), sizeof event);
}

void mock_input_send(mock_input *input, unsigned type, unsigned code, int32_t value)
{
    mock_input_queue(input, type, code, value);
    mock_input_queue(input, EV_SYN, SYN_REPORT, 0);
}

static void list_codes(const mock_model *model, unsigned type, void *bits)
{
    if (type == EV_SYN) { /* This asks for the types. */
        set_bit(bits, EV_SYN, true);
        set_bit(bits, EV_KEY, model->keys[0].first);
        set_bit(bits, EV_REL, model->has_wheels);
        set_bit(bits, EV_ABS, model->axes[0].maximum);
    }
    for (size_t i = 0; type == EV_KEY && model->keys[i].first; i++)
        for (int32_t code = luc_max(model->keys[i].first, model->keys[i].last);
             code >= model->keys[i].first; code--)
            set_bit(bits, (unsigned)code, true);
    for (unsigned code = 0; type == EV_REL && model->has_wheels && code <= REL_WHEEL; code++)
        set_bit(bits, code, true);
    for (size_t i = 0; type == EV_ABS && model->axes[i].maximum; i++)
        set_bit(bits, model->axes[i].code, true);
}

static void describe_axis(const mock_input *input, unsigned code, struct input_absinfo *axis)
{
    const mock_model *const model = &input->model;
    for (size_t i = 0; model->axes[i].maximum; i++)
        if (model->axes[i].code == code)
            *axis = (struct input_absinfo){input->axes[code], model->axes[i].minimum,
                                           model->axes[i].maximum, .flat = model->axes[i].flat};
}

static void list_slots(const mock_input *input, int32_t *code_and_values)
{
    for (size_t slot = 0; slot < MOCK_SLOT_COUNT; slot++)
        code_and_values[1 + slot] = input->slots[slot][code_and_values[0]];
}

static const char *text_of(const mock_model *model, unsigned number)
{
    if (number == _IOC_NR(EVIOCGNAME(0)))
        return model->name;
    if (number == _IOC_NR(EVIOCGUNIQ(0)))
        return model->serial;
    return number == _IOC_NR(EVIOCGPHYS(0)) ? model->socket : NULL;
}

static void answer(const mock_input *input, unsigned number, void *argument, size_t size_bytes)
{
    const mock_model *const model = &input->model;
    memset(argument, 0, size_bytes);
    if (text_of(model, number))
        snprintf(argument, size_bytes, "%s", text_of(model, number));
    else if (number == _IOC_NR(EVIOCGID))
        memcpy(argument, &model->id, sizeof model->id);
    else if (number == _IOC_NR(EVIOCGPROP(0)))
        memcpy(argument, &(unsigned long){model->properties}, sizeof(long));
    else if (number == _IOC_NR(EVIOCGKEY(0)))
        memcpy(argument, input->keys_down, luc_min_size(size_bytes, sizeof input->keys_down));
    else if (number - _IOC_NR(EVIOCGABS(0)) <= ABS_MAX)
        describe_axis(input, number & ABS_MAX, argument);
    else if (number - _IOC_NR(EVIOCGBIT(0, 0)) <= EV_MAX)
        list_codes(model, number - _IOC_NR(EVIOCGBIT(0, 0)), argument);
}

int mock_input_control(mock_input *input, unsigned long request, void *argument)
{
    if (_IOC_TYPE(request) != 'E')
        return (int)syscall(SYS_ioctl, input->queue_fd, request, argument);
    if (request == EVIOCGRAB && input->is_grabbed_elsewhere) {
        errno = EBUSY;
        return -1;
    }
    if (request == EVIOCGRAB)
        input->grabbed = argument != NULL;
    else if (_IOC_NR(request) == _IOC_NR(EVIOCGMTSLOTS(0)))
        list_slots(input, argument);
    else
        answer(input, _IOC_NR(request), argument, _IOC_SIZE(request));
    return 0;
}

LUC_API int inotify_add_watch(int fd, const char *name, uint32_t mask)
{
    const bool is_ours = strcmp(name, "/dev/input") == 0;
    return (int)syscall(SYS_inotify_add_watch, fd, is_ours ? test_scratch_path("input").text : name,
                        mask);
}
