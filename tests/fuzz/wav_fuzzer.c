/* A libFuzzer target for WAV. An input is a sound file, which must mix the same whole and streamed.
 */
#include "fuzz/playing.h"

int LLVMFuzzerTestOneInput(const uint8_t *bytes, size_t size_bytes)
{
    loading load;
    begin_loading(&load, bytes, size_bytes);
    heard whole, streamed;
    if (load_and_play(&load, LUC_SOUND_WHOLE, &whole) &&
        load_and_play(&load, LUC_SOUND_STREAMED, &streamed))
        require(memcmp(&whole, &streamed, sizeof whole) == 0);
    return end_loading(&load);
}
