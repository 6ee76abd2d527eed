/* The cards, and what a test sees of them. fake_libdrm.c has what the driver sees. */
#include "devices/fake_card.h"

#include "base/numbers.h"
#include "devices/fake_libdrm.h"

#include <fcntl.h>
#include <stdio.h>
#include <stdlib.h>
#include <string.h>
#include <sys/mman.h>
#include <sys/stat.h>
#include <unistd.h>

enum {
    MEMORY_BYTES = FAKE_MAX_BUFFERS * FAKE_BUFFER_BYTES
};

fake_bus fake_the_bus;

static test_path card_path(size_t number)
{
    char name[32];
    snprintf(name, sizeof name, "dri/card%zu", number);
    return test_scratch_path(name);
}

fake_bus *fake_bus_reset(const uint64_t *now_ns)
{
    for (size_t i = 0; i < LUC_COUNT_OF(fake_the_bus.cards); i++) {
        if (fake_the_bus.cards[i].memory)
            munmap(fake_the_bus.cards[i].memory, MEMORY_BYTES);
        unlink(card_path(i).text);
    }
    mkdir(test_scratch_path("dri").text, 0700);
    memset(&fake_the_bus, 0, sizeof fake_the_bus);
    fake_the_bus.now_ns = now_ns;
    return &fake_the_bus;
}

fake_card *fake_add_card(int number)
{
    fake_card *const card = &fake_the_bus.cards[number];
    const int fd = openat(AT_FDCWD, card_path((size_t)number).text, O_RDWR | O_CREAT, 0600);
    struct stat status = {0};
    assert_true(fd >= 0 && ftruncate(fd, MEMORY_BYTES) == 0 && fstat(fd, &status) == 0);
    card->memory = mmap(NULL, MEMORY_BYTES, PROT_READ | PROT_WRITE, MAP_SHARED, fd, 0);
    assert_true(card->memory != MAP_FAILED);
    close(fd);
    card->inode = status.st_ino;
    card->buffer_limit = FAKE_MAX_BUFFERS;
    return card;
}

drmModeModeInfo *fake_add_mode(fake_connector *connector, luc_size size, uint32_t refresh_hz)
{
    drmModeModeInfo *mode = connector->modes;
    while (mode->hdisplay)
        mode++;
    *mode = (drmModeModeInfo){.clock = (uint32_t)(size.width * size.height) * refresh_hz,
                              .hdisplay = (uint16_t)size.width,
                              .vdisplay = (uint16_t)size.height,
                              .vrefresh = refresh_hz};
    return mode;
}

fake_connector *fake_add_monitor(fake_card *card, uint32_t type, luc_size size)
{
    fake_connector *const connector = &card->connectors[card->connector_count];
    *connector = (fake_connector){type, 1, DRM_MODE_CONNECTED, .possible_crtcs = 3, .crtc = -1};
    for (int i = 0; i < card->connector_count; i++)
        connector->type_number += card->connectors[i].type == type;
    card->connector_count++;
    fake_add_mode(connector, size, 60);
    return connector;
}

void fake_light(fake_card *card, fake_connector *connector, int crtc)
{
    connector->crtc = crtc;
    card->crtcs[crtc].buffer_id = FAKE_CONSOLE_BUFFER;
    for (const drmModeModeInfo *mode = connector->modes; mode->hdisplay; mode++)
        card->crtcs[crtc].mode = *mode;
}

static uint8_t *memory_of(const fake_card *card, uint32_t buffer_id)
{
    return card->memory + (size_t)(buffer_id - 1) * FAKE_BUFFER_BYTES;
}

static size_t pixel_bytes_of(const fake_buffer *buffer)
{
    return buffer->format == DRM_FORMAT_RGB565 ? 2 : 4;
}

void fake_scan_out(fake_card *card, fake_crtc *crtc, uint32_t buffer_id, const luc_rect *damage)
{
    crtc->buffer_id = buffer_id;
    if (buffer_id == 0 || buffer_id == FAKE_CONSOLE_BUFFER)
        return;
    const fake_buffer *const buffer = &card->buffers[buffer_id - 1];
    const luc_rect whole = {0, 0, buffer->size.width, buffer->size.height};
    const luc_rect part = card->copies && damage && damage->width ? *damage : whole;
    for (int32_t y = part.y; y < part.y + part.height; y++) {
        const size_t at = (size_t)y * buffer->pitch + (size_t)part.x * pixel_bytes_of(buffer);
        memcpy(crtc->copy + at, memory_of(card, buffer_id) + at,
               (size_t)part.width * pixel_bytes_of(buffer));
    }
    card->copied_pixels += (uint32_t)(part.width * part.height);
}

void fake_finish_flip(fake_card *card, fake_crtc *crtc, bool waits)
{
    const fake_flip flip = crtc->flip;
    if (!flip.buffer_id || (!waits && (card->is_stuck || flip.due_ns > *fake_the_bus.now_ns)))
        return;
    fake_scan_out(card, crtc, flip.buffer_id, &flip.damage);
    crtc->event = card->loses_events ? NULL : flip.token;
    crtc->flip.buffer_id = 0;
    card->flips_done++;
}

fake_crtc *fake_crtc_of(fake_card *card, int connector)
{
    assert_true(card->connectors[connector].crtc >= 0);
    fake_crtc *const crtc = &card->crtcs[card->connectors[connector].crtc];
    fake_finish_flip(card, crtc, false);
    return crtc;
}

luc_pixel fake_pixel(fake_card *card, int connector, int32_t x, int32_t y)
{
    const fake_crtc *const crtc = fake_crtc_of(card, connector);
    assert_true(crtc->buffer_id >= 1 && crtc->buffer_id <= FAKE_MAX_BUFFERS);
    const fake_buffer *const buffer = &card->buffers[crtc->buffer_id - 1];
    const luc_rect area = crtc->area;
    if (x < area.x || y < area.y || x >= area.x + area.width || y >= area.y + area.height)
        return 0;
    const uint8_t *const bytes =
        (card->copies ? crtc->copy : memory_of(card, crtc->buffer_id)) +
        (size_t)((y - area.y) * buffer->size.height / area.height) * buffer->pitch +
        (size_t)((x - area.x) * buffer->size.width / area.width) * pixel_bytes_of(buffer);
    if (buffer->format == DRM_FORMAT_RGB565)
        return (luc_pixel)(bytes[0] | bytes[1] << 8);
    return (luc_pixel)(bytes[2] >> 3 << 11 | bytes[1] >> 2 << 5 | bytes[0] >> 3);
}

bool fake_is_torn(fake_card *card, int connector)
{
    const fake_crtc *const crtc = fake_crtc_of(card, connector);
    const fake_buffer *const buffer = &card->buffers[crtc->buffer_id - 1];
    return memcmp(crtc->copy, memory_of(card, crtc->buffer_id),
                  (size_t)buffer->size.height * buffer->pitch) != 0;
}

static size_t mapped_bytes(void)
{
    FILE *const maps = fopen("/proc/self/maps", "re");
    assert_non_null(maps);
    size_t total = 0;
    for (char line[2048]; fgets(line, sizeof line, maps);) {
        char *dash;
        const unsigned long long start = strtoull(line, &dash, 16);
        if (strstr(line, "/dri/card"))
            total += (size_t)(strtoull(dash + 1, NULL, 16) - start);
    }
    fclose(maps);
    return total;
}

void fake_assert_released(void)
{
    size_t own_bytes = 0;
    for (size_t i = 0; i < LUC_COUNT_OF(fake_the_bus.cards); i++) {
        const fake_card *const card = &fake_the_bus.cards[i];
        assert_false(card->is_ours);
        for (size_t slot = 0; slot < FAKE_MAX_BUFFERS; slot++)
            assert_false(card->buffers[slot].exists || card->buffers[slot].format);
        own_bytes += card->memory ? MEMORY_BYTES : 0;
    }
    assert_int_equal(fake_the_bus.live_objects, 0);
    assert_int_equal(mapped_bytes(), own_bytes);
    for (int fd = 0; fd < 32; fd++)
        assert_null(fake_card_at(fd));
}

fake_card *fake_card_at(int fd)
{
    struct stat status;
    for (size_t i = 0; fstat(fd, &status) == 0 && i < LUC_COUNT_OF(fake_the_bus.cards); i++) {
        fake_card *const card = &fake_the_bus.cards[i];
        if (S_ISREG(status.st_mode) && card->memory && card->inode == status.st_ino)
            return card;
    }
    return NULL;
}
