#include "formats/video/theora.h"

#include <dlfcn.h>
#include <string.h>

#include "base/numbers.h"
#include "formats/video/theora_library.h"

enum {
    HEADER_COUNT = 3
};

struct luc_theora {
    luc_context *ctx;
    luc_theora_library library;
    th_dec_ctx *decoder;
};

/* It stays loaded, since what it brings in does not free its memory on the way out. */
static bool load_library(luc_theora_library *library, luc_error *err)
{
    const int flags = RTLD_LAZY | RTLD_LOCAL | RTLD_NODELETE;
    void *handle = dlopen("libtheoradec.so.2", flags);
    if (!handle)
        handle = dlopen("libtheoradec.so.1", flags);
    bool is_whole = handle != NULL;
#define FIND(name) \
    is_whole = is_whole && (library->name = __extension__(__typeof__(name) *) dlsym(handle, #name));
    LUC_THEORA_FUNCTIONS(FIND)
    if (!is_whole) {
        luc_error_set(err, LUC_ERR_UNSUPPORTED, "video needs libtheora: %s", dlerror());
        luc_error_suggest(err, "run: sudo apt install libtheora0");
    }
    if (handle)
        dlclose(handle);
    return is_whole;
}

static ogg_packet wrap(const luc_packet *packet)
{
    return (ogg_packet){
        .packet = packet->bytes, .bytes = (long)packet->size_bytes, .granulepos = -1};
}

/* The planes are read by the facts, and the file may have been written over since those. */
static bool agrees(const th_info *info, const luc_picture_facts *facts)
{
    const luc_rect shown = facts->shown;
    return info->frame_width <= LUC_MAX_VIDEO_SIDE && info->frame_height <= LUC_MAX_VIDEO_SIDE &&
           shown.x + shown.width <= (int32_t)info->frame_width &&
           shown.y + shown.height <= (int32_t)info->frame_height &&
           facts->chroma_shift.x == (info->pixel_fmt != TH_PF_444) &&
           facts->chroma_shift.y == (info->pixel_fmt == TH_PF_420);
}

static bool start(luc_theora *theora, luc_packets *packets, const luc_picture_facts *facts,
                  luc_error *err)
{
    const luc_theora_library *library = &theora->library;
    th_info info;
    th_comment comment;
    th_setup_info *setup = NULL;
    library->th_info_init(&info);
    library->th_comment_init(&comment);
    luc_error cause = {LUC_ERR_CORRUPT, "the Theora headers are damaged or incomplete",
                       "copy or encode the file again"};

    int count = 0;
    for (; count < HEADER_COUNT && luc_packets_read(packets, &cause); count++) {
        ogg_packet header = wrap(&packets->packet);
        header.b_o_s = count == 0;
        if (library->th_decode_headerin(&info, &comment, &setup, &header) <= 0)
            break;
    }
    if (count == HEADER_COUNT && agrees(&info, facts))
        theora->decoder = library->th_decode_alloc(&info, setup);
    library->th_setup_free(setup);
    library->th_comment_clear(&comment);
    library->th_info_clear(&info);
    if (!theora->decoder && err)
        *err = cause;
    return theora->decoder != NULL;
}

luc_theora *luc_theora_create(luc_packets *packets, const luc_picture_facts *facts, luc_error *err)
{
    luc_theora *theora = luc_alloc_zeroed(packets->ctx, 1, sizeof *theora, err);
    if (!theora)
        return NULL;
    theora->ctx = packets->ctx;
    if (luc_linked_theora)
        luc_linked_theora(&theora->library);
    if ((luc_linked_theora || load_library(&theora->library, err)) &&
        start(theora, packets, facts, err))
        return theora;
    luc_free(theora->ctx, theora);
    return NULL;
}

void luc_theora_destroy(luc_theora *theora)
{
    if (!theora)
        return;
    theora->library.th_decode_free(theora->decoder);
    luc_free(theora->ctx, theora);
}

bool luc_theora_decode(luc_theora *theora, const luc_packet *packet)
{
    const ogg_packet frame = wrap(packet);
    return theora->library.th_decode_packetin(theora->decoder, &frame, NULL) >= 0;
}

luc_planes luc_theora_planes(const luc_theora *theora)
{
    th_ycbcr_buffer planes;
    theora->library.th_decode_ycbcr_out(theora->decoder, planes);
    return (luc_planes){{planes[0].data, planes[0].stride},
                        {planes[1].data, planes[1].stride},
                        {planes[2].data, planes[2].stride}};
}
