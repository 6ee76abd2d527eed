/* From animations to clips. */
#include <float.h>
#include <math.h>
#include <string.h>

#include "formats/gltf/reader.h"

/* The place of a word among three, or -1. */
static int32_t find_word(const char *word, const char *const words[3])
{
    for (int32_t index = 0; index < 3; index++) {
        if (strcmp(words[index], word) == 0)
            return index;
    }
    return -1;
}

/* Exporters write a jump as two keys at one time. The second is put just after the first. */
static const float *make_rising(const luc_gltf_item *sampler, luc_gltf_array times)
{
    float *rising = NULL;
    for (size_t key = 1; key < times.count; key++) {
        if (times.floats[key] < times.floats[key - 1]) {
            luc_gltf_fail(sampler, LUC_ERR_CORRUPT, "key %zu, at %g s, is before the one at %g s",
                          key, (double)times.floats[key], (double)times.floats[key - 1]);
            return NULL;
        }
        const double before = (double)(rising ? rising : times.floats)[key - 1];
        if ((double)times.floats[key] > before)
            continue;
        if (!rising) {
            if (!(rising = luc_gltf_alloc(sampler, times.count, sizeof *rising)))
                return NULL;
            memcpy(rising, times.floats, times.count * sizeof *rising);
        }
        rising[key] = (float)(before + (fabs(before) + 1) * (double)FLT_EPSILON);
    }
    return rising ? rising : times.floats;
}

static bool read_keys(const luc_gltf_item *sampler, luc_source_track *track)
{
    static const char *const ways[] = {[LUC_INTERPOLATE_LINEAR] = "LINEAR",
                                       [LUC_INTERPOLATE_STEP] = "STEP",
                                       [LUC_INTERPOLATE_CUBIC] = "CUBICSPLINE"};
    const char *name = luc_gltf_text(sampler, "interpolation", "LINEAR");
    const int32_t way = find_word(name, ways);
    if (way < 0)
        return luc_gltf_fail(
            sampler, LUC_ERR_CORRUPT,
            "\"interpolation\" is '%.40s', but must be LINEAR, STEP or CUBICSPLINE", name);
    luc_gltf_require(sampler, "input");
    luc_gltf_require(sampler, "output");
    const luc_gltf_array times = luc_gltf_floats(sampler, "input", "SCALAR");
    const luc_gltf_array values =
        luc_gltf_floats(sampler, "output", track->target == LUC_TRACK_ROTATION ? "VEC4" : "VEC3");
    const size_t wanted = times.count * (way == LUC_INTERPOLATE_CUBIC ? 3 : 1);
    if (values.count != wanted)
        return luc_gltf_fail(sampler, LUC_ERR_CORRUPT, "its %zu keys need %zu values, not %zu",
                             times.count, wanted, values.count);
    track->interpolation = (luc_interpolation)way;
    track->key_count = times.count;
    track->times_s = make_rising(sampler, times);
    track->values = values.floats;
    return !sampler->gltf->failed;
}

/* Returns false also for a channel that moves no bone. */
static bool read_track(const luc_gltf_item *channel, luc_source_track *track)
{
    static const char *const paths[] = {[LUC_TRACK_POSITION] = "translation",
                                        [LUC_TRACK_ROTATION] = "rotation",
                                        [LUC_TRACK_SCALE] = "scale"};
    luc_gltf_require(channel, "target");
    const luc_gltf_item target = luc_gltf_member(channel, "target");
    luc_gltf_require(&target, "path");
    const char *path = luc_gltf_text(&target, "path", "");
    const luc_gltf_item node = luc_gltf_follow(&target, "node", "nodes");
    const int32_t property = find_word(path, paths);
    if (property < 0 || !node.json) {
        luc_gltf_warn(channel, strcmp(path, "weights") == 0
                                   ? "the animation of morph targets (shape keys) is left out"
                                   : "animation that moves no node is left out");
        return false;
    }
    luc_gltf_require(channel, "sampler");
    const luc_gltf_item *animation = channel->parent;
    const size_t index = luc_gltf_whole(channel, "sampler", 0);
    const size_t count = luc_gltf_count(animation, "samplers", SIZE_MAX);
    if (index >= count)
        return luc_gltf_fail(channel, LUC_ERR_CORRUPT,
                             "\"sampler\" names samplers[%zu], but the animation has %zu", index,
                             count);
    const luc_gltf_item sampler = luc_gltf_element(animation, "samplers", index);
    track->bone = channel->gltf->bone_of_node[node.index];
    track->target = (luc_track_target)property;
    return read_keys(&sampler, track);
}

static void read_clip(const luc_gltf_item *animation, luc_source_clip *clip)
{
    const size_t count = luc_gltf_count(animation, "channels", SIZE_MAX);
    luc_source_track *tracks = luc_gltf_alloc(animation, count, sizeof *tracks);
    *clip = (luc_source_clip){luc_gltf_text(animation, "name", NULL), 0, tracks};
    for (size_t index = 0; tracks && index < count && !animation->gltf->failed; index++) {
        const luc_gltf_item channel = luc_gltf_element(animation, "channels", index);
        clip->track_count += read_track(&channel, &tracks[clip->track_count]);
    }
}

void luc_gltf_read_animations(const luc_gltf_item *root)
{
    luc_model_source *source = &root->gltf->source;
    source->clip_count = luc_gltf_count(root, "animations", LUC_GLTF_MOST_ITEMS);
    luc_source_clip *clips = luc_gltf_alloc(root, source->clip_count, sizeof *clips);
    for (size_t index = 0; clips && index < source->clip_count; index++) {
        const luc_gltf_item animation = luc_gltf_element(root, "animations", index);
        read_clip(&animation, &clips[index]);
    }
    source->clips = clips;
}
