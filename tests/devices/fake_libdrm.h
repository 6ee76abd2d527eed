/* What fake_libdrm.c takes from fake_card.c. */
#ifndef TESTS_FAKE_LIBDRM_H
#define TESTS_FAKE_LIBDRM_H

#include "devices/fake_card.h"

extern fake_bus fake_the_bus;

/* The card that a descriptor is open on, or NULL. */
fake_card *fake_card_at(int fd);

/* Puts a buffer on the screen now. With no damage, all of it has changed. */
void fake_scan_out(fake_card *card, fake_crtc *crtc, uint32_t buffer_id, const luc_rect *damage);

/* Ends any flip that is due, or, for a call that `waits`, any at all. */
void fake_finish_flip(fake_card *card, fake_crtc *crtc, bool waits);

#endif
