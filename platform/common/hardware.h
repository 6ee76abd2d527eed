/* The devices that Linux knows of, whether or not this user may open them. */
#ifndef LUC_PLATFORM_HARDWARE_H
#define LUC_PLATFORM_HARDWARE_H

typedef enum luc_hardware_kind {
    LUC_HARDWARE_CONNECTORS, /* The sockets of the cards that KMS drives. */
    LUC_HARDWARE_DISPLAYS,
    LUC_HARDWARE_INPUTS,
    LUC_HARDWARE_SOUND_CARDS
} luc_hardware_kind;

typedef void (*luc_hardware_visitor)(void *user, const char *device_path, const char *description);

/* Reads `root`/sys and opens no device. Another system has none to list. */
void luc_hardware_list(luc_hardware_kind kind, const char *root, luc_hardware_visitor visit,
                       void *user);

#endif
