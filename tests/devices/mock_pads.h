/* Three common pads, as the kernel shows them. */
#ifndef TESTS_MOCK_PADS_H
#define TESTS_MOCK_PADS_H

#include "devices/mock_input.h"

#define BYTE_AXIS(code)       \
    {                         \
        code, 0, 255, 127, 15 \
    }
#define WORD_AXIS(code)                    \
    {                                      \
        code, INT16_MIN, INT16_MAX, 0, 128 \
    }
#define TRIGGER(code, flat)   \
    {                         \
        code, 0, 255, 0, flat \
    }
#define HAT              \
    {ABS_HAT0X, -1, 1},  \
    {                    \
        ABS_HAT0Y, -1, 1 \
    }

static const mock_model xbox_pad = {
    "Microsoft X-Box 360 pad",
    .id = {BUS_USB, 0x045E, 0x028E, 0x0114},
    .keys = {{BTN_A, BTN_B}, {BTN_X, BTN_Y}, {BTN_TL, BTN_TR}, {BTN_SELECT, BTN_THUMBR}},
    .axes = {WORD_AXIS(ABS_X), WORD_AXIS(ABS_Y), TRIGGER(ABS_Z, 0), WORD_AXIS(ABS_RX),
             WORD_AXIS(ABS_RY), TRIGGER(ABS_RZ, 0), HAT},
};

static const mock_model playstation_pad = {
    "Wireless Controller",
    .id = {BUS_BLUETOOTH, 0x054C, 0x09CC, 0x8100},
    .keys = {{BTN_SOUTH, BTN_EAST}, {BTN_NORTH, BTN_WEST}, {BTN_TL, BTN_THUMBR}},
    .axes = {BYTE_AXIS(ABS_X), BYTE_AXIS(ABS_Y), TRIGGER(ABS_Z, 15), BYTE_AXIS(ABS_RX),
             BYTE_AXIS(ABS_RY), TRIGGER(ABS_RZ, 15), HAT},
};

static const mock_model cheap_pad = {
    "USB Gamepad ",
    .socket = "usb-1.1",
    .id = {BUS_USB, 0x0079, 0x0011, 0x0110},
    .keys = {{BTN_TRIGGER, BTN_BASE4}},
    .axes = {BYTE_AXIS(ABS_X), BYTE_AXIS(ABS_Y)},
};

#endif
