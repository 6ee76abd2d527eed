/* Plugs a device into the guest through uinput, for as long as it runs.
 *
 * usage: virtual_input NAME BUS VENDOR PRODUCT VERSION [kKEY | pPROPERTY | aAXIS:MIN:MAX:VALUE]...
 * Each line of the input is events, as "TYPE CODE VALUE ...". An empty line ends it. */
#include <err.h>
#include <fcntl.h>
#include <linux/uinput.h>
#include <stdint.h>
#include <stdio.h>
#include <stdlib.h>
#include <sys/ioctl.h>
#include <unistd.h>

enum {
    FIRST_CONTROL_ARGUMENT = 6
};

/* Also steps over the one character after it. */
static int32_t take_number(char **text)
{
    const int32_t number = (int32_t)strtol(*text, text, 0);
    *text += **text != '\0';
    return number;
}

static void require(int status, const char *action)
{
    if (status < 0)
        err(EXIT_FAILURE, "cannot %s", action);
}

static void add_control(int fd, char *word)
{
    const char kind = *word++;
    const uint16_t code = (uint16_t)take_number(&word);
    if (kind == 'p') {
        require(ioctl(fd, UI_SET_PROPBIT, code), "add a property");
    } else if (kind == 'k') {
        require(ioctl(fd, UI_SET_EVBIT, EV_KEY) | ioctl(fd, UI_SET_KEYBIT, code), "add a key");
    } else {
        struct uinput_abs_setup axis = {.code = code};
        axis.absinfo.minimum = take_number(&word);
        axis.absinfo.maximum = take_number(&word);
        axis.absinfo.value = take_number(&word);
        require(ioctl(fd, UI_SET_EVBIT, EV_ABS) | ioctl(fd, UI_ABS_SETUP, &axis), "add an axis");
    }
}

static void send_events(int fd, char *line)
{
    while (*line) {
        struct input_event event = {.type = (uint16_t)take_number(&line)};
        event.code = (uint16_t)take_number(&line);
        event.value = take_number(&line);
        require((int)write(fd, &event, sizeof event), "send an event");
    }
}

int main(int argc, char **argv)
{
    if (argc < FIRST_CONTROL_ARGUMENT)
        errx(EXIT_FAILURE, "give a name, four numbers and the controls");
    const int fd = open("/dev/uinput", O_WRONLY);
    require(fd, "open /dev/uinput");
    struct uinput_setup setup = {
        .id = {(uint16_t)take_number(&argv[2]), (uint16_t)take_number(&argv[3]),
               (uint16_t)take_number(&argv[4]), (uint16_t)take_number(&argv[5])}};
    snprintf(setup.name, sizeof setup.name, "%s", argv[1]);
    for (int i = FIRST_CONTROL_ARGUMENT; i < argc; i++)
        add_control(fd, argv[i]);
    require(ioctl(fd, UI_DEV_SETUP, &setup), "describe the device");
    require(ioctl(fd, UI_DEV_CREATE), "create the device");
    for (char line[1024]; fgets(line, sizeof line, stdin) && line[0] != '\n';)
        send_events(fd, line);
    return EXIT_SUCCESS;
}
