/* In place of theora.c, for a build without libtheora. */
#include "formats/video/theora.h"

luc_theora *luc_theora_create(luc_packets *packets, const luc_picture_facts *facts, luc_error *err)
{
    (void)packets;
    (void)facts;
    luc_error_set(err, LUC_ERR_UNSUPPORTED, "this build of Lucero cannot play video");
    luc_error_suggest(err, "install libtheora-dev and build again");
    return NULL;
}

void luc_theora_destroy(luc_theora *theora)
{
    (void)theora;
}

bool luc_theora_decode(luc_theora *theora, const luc_packet *packet)
{
    (void)theora;
    (void)packet;
    return false;
}

luc_planes luc_theora_planes(const luc_theora *theora)
{
    (void)theora;
    return (luc_planes){.luma = {NULL, 0}};
}
