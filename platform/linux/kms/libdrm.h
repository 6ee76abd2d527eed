/* The part of libdrm that the KMS driver calls. A function that fails leaves the cause in errno. */
#ifndef LUC_PLATFORM_KMS_LIBDRM_H
#define LUC_PLATFORM_KMS_LIBDRM_H

#include "common/library.h"

#include <drm_fourcc.h>
#include <xf86drm.h>
#include <xf86drmMode.h>

#define LUC_DRM_FUNCTIONS(X)       \
    X(drmDropMaster)               \
    X(drmHandleEvent)              \
    X(drmIoctl)                    \
    X(drmIsMaster)                 \
    X(drmModeAddFB2)               \
    X(drmModeCreatePropertyBlob)   \
    X(drmModeDestroyPropertyBlob)  \
    X(drmModeDirtyFB)              \
    X(drmModeFreeConnector)        \
    X(drmModeFreeCrtc)             \
    X(drmModeFreeEncoder)          \
    X(drmModeFreeObjectProperties) \
    X(drmModeFreePlane)            \
    X(drmModeFreePlaneResources)   \
    X(drmModeFreeProperty)         \
    X(drmModeFreeResources)        \
    X(drmModeGetConnector)         \
    X(drmModeGetConnectorCurrent)  \
    X(drmModeGetCrtc)              \
    X(drmModeGetEncoder)           \
    X(drmModeGetPlane)             \
    X(drmModeGetPlaneResources)    \
    X(drmModeGetProperty)          \
    X(drmModeGetResources)         \
    X(drmModeObjectGetProperties)  \
    X(drmModeObjectSetProperty)    \
    X(drmModePageFlip)             \
    X(drmModeRmFB)                 \
    X(drmModeSetCrtc)              \
    X(drmModeSetCursor)            \
    X(drmSetClientCap)

#define LUC_DRM_ADDRESS(name) name,

/* The calls go through this, so that tests can put a fake card behind them. */
typedef struct luc_drm {
    LUC_DRM_FUNCTIONS(LUC_LIBRARY_POINTER)
} luc_drm;

/* An open device, of which we are the master. */
typedef struct luc_card {
    const luc_drm *drm;
    int fd;
} luc_card;

#endif
