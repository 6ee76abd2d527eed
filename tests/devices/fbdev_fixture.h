/* The fbdev driver on a mock machine, and a frame to show on it. */
#ifndef TESTS_FBDEV_FIXTURE_H
#define TESTS_FBDEV_FIXTURE_H

#include "devices/mock_linux.h"
#include "drivers.h"

#include <stdio.h>
#include <string.h>

enum {
    RED = 0xF800,
    GREEN = 0x07E0,
    BLUE = 0x001F
};

static mock_linux *machine;
static luc_context *ctx;
static void *display;
static luc_error error;
static char warning[512];
static luc_pixel pixels[768][1366];

static inline void keep_warning(void *user, luc_log_level level, const char *message)
{
    (void)user;
    if (level >= LUC_LOG_WARNING)
        snprintf(warning, sizeof warning, "%s", message);
}

static inline int set_up(void **state)
{
    (void)state;
    machine = mock_linux_reset();
    ctx = luc_context_create(&(luc_context_desc){.logger = {keep_warning}}, NULL);
    display = NULL;
    warning[0] = '\0';
    memset(pixels, 0, sizeof pixels);
    return 0;
}

static inline void close_display(void)
{
    if (display)
        luc_video_fbdev.close(display);
    display = NULL;
}

static inline int tear_down(void **state)
{
    (void)state;
    close_display();
    luc_context_destroy(ctx);
    return 0;
}

static inline bool open_display(luc_video_config config)
{
    close_display();
    display = luc_video_fbdev.open(ctx, &config, &error);
    return display != NULL;
}

static inline luc_frame frame_of(luc_size size, const luc_rect *damage, size_t damage_count)
{
    return (luc_frame){
        {&pixels[0][0], size.width, size.height, sizeof pixels[0]}, damage, damage_count};
}

static inline void present(luc_size size, luc_rect damage)
{
    const luc_frame frame = frame_of(size, &damage, 1);
    assert_true(luc_video_fbdev.present(display, &frame, &error));
}

static inline void show(luc_size size, int32_t depth_bits)
{
    assert_true(open_display((luc_video_config){.size = size, .depth_bits = depth_bits}));
    present(size, (luc_rect){0, 0, size.width, size.height});
}

static inline uint32_t stored(size_t offset_bytes, size_t size_bytes)
{
    uint32_t value = 0;
    memcpy(&value, machine->video_memory + offset_bytes, size_bytes);
    return value;
}

static inline void keep_event_type(void *user, const luc_event *event)
{
    *(int *)user = (int)event->type;
}

/* The type of the last event, or -1. */
static inline int poll_display(void)
{
    int type = -1;
    luc_video_fbdev.poll(display, &(luc_event_sink){keep_event_type, &type});
    return type;
}

#endif
