#include "linux/kms/output.h"

#include <dirent.h>
#include <errno.h>
#include <fcntl.h>
#include <stdio.h>
#include <stdlib.h>
#include <string.h>
#include <unistd.h>

#define CARD_FOLDER "/dev/dri"

/* Why a card was no use. The search reports the last in this order, as the most telling. */
typedef enum obstacle {
    OBSTACLE_NONE,
    OBSTACLE_NO_OUTPUTS,
    OBSTACLE_NO_MONITOR,
    OBSTACLE_CANNOT_OPEN,
    OBSTACLE_TAKEN
} obstacle;

typedef struct search {
    const luc_drm *drm;
    const char *connector_name;
    luc_kms_output *best; /* Its card's fd is -1 until a monitor is found. */
    obstacle worst;
    luc_error reason;
    char connector_names[200]; /* All that were seen, for the message. */
} search;

static bool starts_with(const char *text, const char *start)
{
    return strncmp(text, start, strlen(start)) == 0;
}

/* Bit N stands for cardN. The numbers follow the order in which drivers happened to load. */
static uint64_t list_cards(void)
{
    DIR *const folder = opendir(CARD_FOLDER);
    if (!folder)
        return 0;
    uint64_t cards = 0;
    for (const struct dirent *entry; (entry = readdir(folder)) != NULL;) {
        if (!starts_with(entry->d_name, "card"))
            continue;
        const unsigned long number = strtoul(entry->d_name + strlen("card"), NULL, 10);
        if (number < 64)
            cards |= UINT64_C(1) << number;
    }
    closedir(folder);
    return cards;
}

bool luc_kms_output_check_cards(const char *device, luc_error *err)
{
    if (device && starts_with(device, "/dev/fb")) {
        luc_error_set(err, LUC_ERR_DEVICE, "video.device is the framebuffer %s", device);
        return luc_error_suggest(err, "for KMS, name a card, such as " CARD_FOLDER "/card0");
    }
    if (device || list_cards())
        return true;
    luc_error_set(err, LUC_ERR_DEVICE, "there is no card in " CARD_FOLDER);
    return luc_error_suggest(err, "on a Pi, put dtoverlay=vc4-kms-v3d in config.txt");
}

/* Returns the error to fill, or NULL if a more telling one is known. */
static luc_error *note(search *hunt, obstacle met)
{
    if (met <= hunt->worst)
        return NULL;
    hunt->worst = met;
    return &hunt->reason;
}

static bool open_card(search *hunt, luc_kms_output *output)
{
    const luc_drm *const drm = hunt->drm;
    const int fd = open(output->path, O_RDWR | O_NONBLOCK | O_NOCTTY | O_CLOEXEC);
    output->card = (luc_card){drm, fd};
    if (fd < 0) {
        const int cause = errno;
        luc_error *const err = note(hunt, OBSTACLE_CANNOT_OPEN);
        luc_error_set(err, LUC_ERR_DEVICE, "cannot open %s: %s", output->path, strerror(cause));
        return luc_error_suggest(err, cause == EACCES
                                          ? "run 'sudo adduser $USER video' and log in again"
                                          : "'lucero doctor' lists the cards");
    }
    output->resources = drm->drmModeGetResources(fd);
    if (!output->resources || output->resources->count_connectors == 0) {
        luc_error *const err = note(hunt, OBSTACLE_NO_OUTPUTS);
        luc_error_set(err, LUC_ERR_DEVICE, "%s is not a card that drives monitors", output->path);
        return luc_error_suggest(err, "'lucero doctor' lists the cards");
    }
    /* Whoever opens a card that has no master becomes its master. */
    if (!drm->drmIsMaster(fd)) {
        luc_error *const err = note(hunt, OBSTACLE_TAKEN);
        luc_error_set(err, LUC_ERR_DEVICE, "a desktop or another program is master of %s",
                      output->path);
        return luc_error_suggest(err,
                                 "stop it, or start from a text console, such as Ctrl+Alt+F3's");
    }
    return true;
}

/* A sure monitor beats one that cannot be sensed, as a composite output's; then comes the one that
 * shows the console, and then the larger. So the choice does not hang on the cards' numbers. */
static uint64_t merit(const luc_kms_output *output)
{
    if (!output->connector)
        return 0;
    const uint64_t area = (uint64_t)output->usual_mode->hdisplay * output->usual_mode->vdisplay;
    return (uint64_t)(output->connector->connection == DRM_MODE_CONNECTED) << 34 |
           (uint64_t)output->is_lit << 33 | (area + 1);
}

/* Takes `connector` over if it is usable. */
static bool route(luc_kms_output *output, drmModeConnector *connector)
{
    const luc_card card = output->card;
    if (connector->connection == DRM_MODE_DISCONNECTED || connector->count_modes == 0)
        return false;
    output->crtc_index = luc_connector_choose_crtc(card, output->resources, connector);
    if (output->crtc_index < 0)
        return false;
    output->crtc = card.drm->drmModeGetCrtc(card.fd, output->resources->crtcs[output->crtc_index]);
    if (!output->crtc)
        return false;
    output->connector = connector;
    output->name = luc_connector_get_name(connector);
    output->is_lit = output->crtc->mode_valid &&
                     luc_connector_current_crtc(card, connector) == output->crtc->crtc_id;
    output->usual_mode =
        luc_connector_usual_mode(connector, output->is_lit ? &output->crtc->mode : NULL);
    return true;
}

static void forget_route(luc_kms_output *output)
{
    output->card.drm->drmModeFreeConnector(output->connector);
    output->card.drm->drmModeFreeCrtc(output->crtc);
    output->connector = NULL;
    output->crtc = NULL;
}

static void consider_connector(search *hunt, luc_kms_output *output, uint32_t id)
{
    drmModeConnector *const connector = hunt->drm->drmModeGetConnector(output->card.fd, id);
    if (!connector)
        return;
    const size_t used = strlen(hunt->connector_names);
    snprintf(hunt->connector_names + used, sizeof hunt->connector_names - used, "%s%s",
             used ? ", " : "", luc_connector_get_name(connector).text);

    luc_kms_output rival = *output;
    if (!luc_connector_answers_to(connector, hunt->connector_name) || !route(&rival, connector)) {
        hunt->drm->drmModeFreeConnector(connector);
    } else if (merit(&rival) > merit(output)) {
        forget_route(output);
        *output = rival;
    } else {
        forget_route(&rival);
    }
}

static void consider_card(search *hunt, const char *path)
{
    luc_kms_output output = {.is_lit = false};
    snprintf(output.path, sizeof output.path, "%s", path);
    if (open_card(hunt, &output)) {
        for (int i = 0; i < output.resources->count_connectors; i++)
            consider_connector(hunt, &output, output.resources->connectors[i]);
        note(hunt, OBSTACLE_NO_MONITOR);
    }
    if (merit(&output) > merit(hunt->best)) {
        luc_kms_output_close(hunt->best);
        *hunt->best = output;
    } else {
        luc_kms_output_close(&output);
    }
}

static bool explain(const search *hunt, luc_error *err)
{
    if (hunt->worst != OBSTACLE_NO_MONITOR) {
        luc_error_set(err, LUC_ERR_DEVICE, "%s", hunt->reason.message);
        return luc_error_suggest(err, "%s", hunt->reason.remedy);
    }
    if (hunt->connector_name) {
        luc_error_set(err, LUC_ERR_DEVICE, "there is no monitor on '%s'; the connectors are %s",
                      hunt->connector_name, hunt->connector_names);
        return luc_error_suggest(err, "plug one in, or change video.connector");
    }
    luc_error_set(err, LUC_ERR_DEVICE, "there is no monitor on %s", hunt->connector_names);
    return luc_error_suggest(err, "plug one in and switch it on");
}

static void note_fed_connectors(luc_kms_output *output)
{
    const luc_card card = output->card;
    for (int i = 0; i < output->resources->count_connectors; i++) {
        const uint32_t id = output->resources->connectors[i];
        drmModeConnector *const connector = card.drm->drmModeGetConnectorCurrent(card.fd, id);
        if (connector && output->fed_count < LUC_MAX_CLONES &&
            luc_connector_current_crtc(card, connector) == output->crtc->crtc_id)
            output->fed_ids[output->fed_count++] = id;
        card.drm->drmModeFreeConnector(connector);
    }
}

bool luc_kms_output_open(luc_kms_output *output, const luc_drm *drm, const char *device,
                         const char *connector, luc_error *err)
{
    *output = (luc_kms_output){.card = {drm, -1}};
    search hunt = {drm, connector, output, .reason.message = "there is no card in " CARD_FOLDER};
    if (device)
        consider_card(&hunt, device);
    uint64_t cards = device ? 0 : list_cards();
    for (int number = 0; cards; number++, cards >>= 1) {
        char path[32];
        snprintf(path, sizeof path, CARD_FOLDER "/card%d", number);
        if (cards & 1)
            consider_card(&hunt, path);
    }
    if (!output->connector)
        return explain(&hunt, err);
    note_fed_connectors(output);
    return true;
}

bool luc_kms_output_set_mode(luc_kms_output *output, const drmModeModeInfo *mode,
                             uint32_t buffer_id)
{
    const luc_card card = output->card;
    drmModeModeInfo copy = *mode;
    if (card.drm->drmModeSetCrtc(card.fd, output->crtc->crtc_id, buffer_id, 0, 0,
                                 &output->connector->connector_id, 1, &copy) != 0)
        return false;
    /* A desktop on another terminal may have left its pointer on the screen. */
    card.drm->drmModeSetCursor(card.fd, output->crtc->crtc_id, 0, 0, 0);
    output->is_changed = true;
    return true;
}

/* Nothing can be done about a failure. The kernel sets the text console up again in any case. */
void luc_kms_output_restore(luc_kms_output *output)
{
    const luc_card card = output->card;
    drmModeCrtc *const found = output->crtc;
    if (!output->is_changed)
        return;
    output->is_changed = false;
    if (found->mode_valid && found->buffer_id && output->fed_count)
        card.drm->drmModeSetCrtc(card.fd, found->crtc_id, found->buffer_id, found->x, found->y,
                                 output->fed_ids, output->fed_count, &found->mode);
    else
        card.drm->drmModeSetCrtc(card.fd, found->crtc_id, 0, 0, 0, NULL, 0, NULL);
}

void luc_kms_output_close(luc_kms_output *output)
{
    const luc_card card = output->card;
    if (card.fd < 0)
        return;
    forget_route(output);
    card.drm->drmModeFreeResources(output->resources);
    card.drm->drmDropMaster(card.fd); /* Closing is not enough if a child has a copy. */
    close(card.fd);
    *output = (luc_kms_output){.card = {card.drm, -1}};
}

static bool has_monitor(luc_card card, uint32_t id, const char *name)
{
    drmModeConnector *const connector = card.drm->drmModeGetConnectorCurrent(card.fd, id);
    const bool has = connector && connector->connection == DRM_MODE_CONNECTED &&
                     luc_connector_answers_to(connector, name);
    card.drm->drmModeFreeConnector(connector);
    return has;
}

bool luc_kms_output_was_replugged(luc_kms_output *output, const char *connector)
{
    /* Where no monitor could be sensed, any that is sensed later is better. */
    if (!has_monitor(output->card, output->connector->connector_id, NULL))
        output->is_unplugged = true;
    for (int i = 0; output->is_unplugged && i < output->resources->count_connectors; i++) {
        if (has_monitor(output->card, output->resources->connectors[i], connector))
            return true;
    }
    return false;
}
