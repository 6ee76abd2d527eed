#include "devices/mock_linux.h"

#include "base/numbers.h"

#include <dirent.h>
#include <errno.h>
#include <fcntl.h>
#include <linux/kd.h>
#include <signal.h>
#include <stdio.h>
#include <stdlib.h>
#include <string.h>
#include <sys/ioctl.h>
#include <sys/mman.h>
#include <sys/stat.h>
#include <sys/syscall.h>
#include <unistd.h>

enum {
    GAME_VT = 1
};

static mock_linux *machine;

static int refuse(int cause)
{
    errno = cause;
    return -1;
}

static ino_t inode_of(int fd)
{
    struct stat status;
    return fstat(fd, &status) == 0 ? status.st_ino : 0;
}

static void remove_devices(void)
{
    if (machine->video_memory)
        munmap(machine->video_memory, machine->fixed.smem_len);
    unlink(test_scratch_path("fb0").text);
    close(machine->terminal_fd);
    close(machine->typist_fd);
    munmap(machine, sizeof *machine);
    machine = NULL;
}

mock_linux *mock_linux_reset(void)
{
    if (machine)
        remove_devices();
    unsetenv("DISPLAY");
    unsetenv("WAYLAND_DISPLAY");
    mock_inputs_reset();
    const int typist_fd = posix_openpt(O_RDWR | O_NOCTTY | O_NONBLOCK);
    assert_true(typist_fd >= 0 && unlockpt(typist_fd) == 0);
    const int terminal_fd = openat(AT_FDCWD, ptsname(typist_fd), O_RDWR | O_NOCTTY);
    assert_true(terminal_fd >= 0);

    mock_linux *const fresh =
        mmap(NULL, sizeof *fresh, PROT_READ | PROT_WRITE, MAP_SHARED | MAP_ANONYMOUS, -1, 0);
    assert_true(fresh != MAP_FAILED);
    *fresh = (mock_linux){.terminal_fd = terminal_fd,
                          .typist_fd = typist_fd,
                          .active_vt = GAME_VT,
                          .keyboard_mode = K_UNICODE};
    machine = fresh;
    return machine;
}

void mock_add_framebuffer(uint32_t width, uint32_t height, uint32_t depth_bits,
                          uint32_t stride_bytes)
{
    const bool narrow = depth_bits == 16;
    const uint32_t size_bytes = 2 * height * stride_bytes;
    machine->fixed = (struct fb_fix_screeninfo){
        .smem_len = size_bytes, .visual = FB_VISUAL_TRUECOLOR, .line_length = stride_bytes};
    machine->variable = (struct fb_var_screeninfo){.xres = width,
                                                   .yres = height,
                                                   .xres_virtual = width,
                                                   .yres_virtual = 2 * height,
                                                   .bits_per_pixel = depth_bits,
                                                   .red = {narrow ? 11 : 16, narrow ? 5 : 8},
                                                   .green = {narrow ? 5 : 8, narrow ? 6 : 8},
                                                   .blue = {0, narrow ? 5 : 8}};
    const int fd = openat(AT_FDCWD, test_scratch_path("fb0").text, O_RDWR | O_CREAT, 0600);
    assert_true(fd >= 0 && ftruncate(fd, size_bytes) == 0);
    machine->video_inode = inode_of(fd);
    machine->video_memory = mmap(NULL, size_bytes, PROT_READ | PROT_WRITE, MAP_SHARED, fd, 0);
    assert_true(machine->video_memory != MAP_FAILED);
    memset(machine->video_memory, MOCK_UNTOUCHED, size_bytes);
    close(fd);
}

void mock_switch_vt(int number)
{
    const bool asks = machine->switch_mode.mode == VT_PROCESS;
    if (asks && machine->active_vt == GAME_VT) {
        machine->wanted_vt = number;
        raise(machine->switch_mode.relsig);
        return;
    }
    machine->active_vt = number;
    if (asks && number == GAME_VT)
        raise(machine->switch_mode.acqsig);
}

static int load_colours(const struct fb_cmap *table)
{
    const uint16_t *const given[] = {table->red, table->green, table->blue};
    if (table->start + table->len > LUC_COUNT_OF(machine->colour_tables[0]))
        return refuse(EINVAL);
    for (size_t i = 0; i < LUC_COUNT_OF(given); i++)
        memcpy(machine->colour_tables[i] + table->start, given[i], table->len * sizeof *given[i]);
    return 0;
}

static int control_framebuffer(unsigned long request, void *argument)
{
    if (machine->control_framebuffer) {
        const int cause = machine->control_framebuffer(request, argument);
        return cause ? refuse(cause) : 0;
    }
    if (request == FBIOGET_FSCREENINFO)
        memcpy(argument, &machine->fixed, sizeof machine->fixed);
    else if (request == FBIOGET_VSCREENINFO)
        memcpy(argument, &machine->variable, sizeof machine->variable);
    else if (request == FBIOPUT_VSCREENINFO)
        memcpy(&machine->variable, argument, sizeof machine->variable);
    else if (request == FBIOPAN_DISPLAY && machine->fixed.ypanstep)
        machine->variable.yoffset = ((const struct fb_var_screeninfo *)argument)->yoffset;
    else if (request == FBIOPUTCMAP)
        return load_colours(argument);
    else
        return refuse(ENOTTY);
    return 0;
}

static int read_keymap(struct kbentry *entry)
{
    if (!machine->has_keymap)
        return refuse(ENOTTY);
    const uint16_t value =
        entry->kb_index < KEY_COMPOSE ? machine->keymap[entry->kb_table][entry->kb_index] : 0;
    entry->kb_value = value ? value : K_HOLE;
    return 0;
}

static int control_terminal(unsigned long request, void *argument)
{
    switch (request) {
    case KDGETMODE:
        *(int *)argument = machine->display_mode;
        return 0;
    case KDSETMODE:
        machine->display_mode = (int)(intptr_t)argument;
        machine->display_mode_setter = getpid();
        return 0;
    case KDSKBMODE:
        machine->keyboard_mode = (int)(intptr_t)argument;
        return 0;
    case KDGKBENT:
        return read_keymap(argument);
    case KDGKBDIACRUC:
        *(struct kbdiacrsuc *)argument = machine->accents;
        return 0;
    case VT_GETMODE:
        *(struct vt_mode *)argument = machine->switch_mode;
        return 0;
    case VT_SETMODE:
        machine->switch_mode = *(const struct vt_mode *)argument;
        return 0;
    case VT_GETSTATE:
        *(struct vt_stat *)argument = (struct vt_stat){.v_active = (uint16_t)machine->active_vt};
        return 0;
    case VT_ACTIVATE:
        mock_switch_vt((int)(intptr_t)argument);
        return 0;
    case VT_RELDISP:
        if (machine->wanted_vt && argument)
            machine->active_vt = machine->wanted_vt;
        machine->wanted_vt = 0;
        return 0;
    default:
        return refuse(ENOTTY);
    }
}

LUC_API int ioctl(int fd, unsigned long request, ...)
{
    va_list arguments;
    va_start(arguments, request);
    void *const argument = va_arg(arguments, void *);
    va_end(arguments);

    mock_input *const input = mock_input_of(fd);
    if (input)
        return mock_input_control(input, request, argument);
    if (machine && inode_of(fd) == machine->video_inode)
        return control_framebuffer(request, argument);
    if (machine && inode_of(fd) == inode_of(machine->terminal_fd) && request != TIOCSCTTY)
        return machine->remote ? refuse(ENOTTY) : control_terminal(request, argument);
    return (int)syscall(SYS_ioctl, fd, request, argument);
}

LUC_API ssize_t read(int fd, void *buf, size_t nbytes)
{
    const mock_input *const input = mock_input_of(fd);
    return input && input->unplugged ? refuse(ENODEV) : syscall(SYS_read, fd, buf, nbytes);
}

static bool is_device(const char *path)
{
    return strncmp(path, "/dev/", strlen("/dev/")) == 0;
}

static test_path mock_path(const char *device)
{
    return test_scratch_path(device + strlen("/dev/"));
}

LUC_API int open(const char *file, int oflag, ...)
{
    if (!is_device(file))
        return openat(AT_FDCWD, file, oflag, 0644);
    if (strcmp(file, "/dev/tty") == 0)
        return openat(AT_FDCWD, ptsname(machine->typist_fd), oflag);
    return machine->denies_access || mock_input_is_denied(file)
               ? refuse(EACCES)
               : openat(AT_FDCWD, mock_path(file).text, oflag);
}

LUC_API DIR *opendir(const char *name)
{
    const int fd =
        openat(AT_FDCWD, is_device(name) ? mock_path(name).text : name, O_RDONLY | O_DIRECTORY);
    return fd < 0 ? NULL : fdopendir(fd);
}
