/* What the files of evdev_test share: a machine with a keyboard, and the driver on it. */
#ifndef TESTS_EVDEV_TEST_H
#define TESTS_EVDEV_TEST_H

#include "devices/mock_linux.h"
#include "input/controls.h"

#define EVDEV_TEST(name) cmocka_unit_test_setup_teardown(name, set_up, tear_down)

enum {
    WARNING_BYTES = 1024
};

extern mock_linux *machine;
extern luc_input_config config;
extern const luc_input *input; /* The engine's own dead zone is 0. */
extern char warnings[WARNING_BYTES];

int set_up(void **state);
int tear_down(void **state);

void open_driver(void);
void tick(void);
/* Each of these is followed by a tick. */
void set_key(mock_input *device, unsigned code, int32_t value);
void set_axis(mock_input *device, unsigned code, int32_t value);
void overflow(mock_input *device);

int run_pad_tests(void);
int run_pointer_tests(void);
int run_sdl_tests(void);

#endif
