/* The eye looks down along (-1,-1,-1), or from above along (0,-1,-1). So of two boxes that a plane
 * parts, the one with the lower coordinates cannot hide the other. Where two planes disagree, the
 * boxes do not overlap on the screen, and only what their pictures add to them is at stake. */
#include "world/scene/depth.h"

#define RAMP_ROUNDING (LUC_FIXED_ONE / 16)

enum {
    LIKELY = 1,
    CERTAIN = 2
};

uint64_t luc_depth_key(luc_view view, const luc_prop *prop)
{
    const luc_box *box = &prop->box;
    int64_t depth = (int64_t)box->low.y + box->high.y;
    if (view == LUC_VIEW_ISOMETRIC)
        depth += (int64_t)box->low.x + box->high.x;
    const uint32_t height = (uint32_t)(box->low.z + (1 << 30)) & 0x7FFFFFFCU;
    return (uint64_t)(depth + (INT64_C(1) << 32)) << 31 | height | prop->kind;
}

static int by_key(const luc_prop *a, const luc_prop *b)
{
    return (a->key != b->key ? a->key < b->key : a < b) ? LIKELY : -LIKELY;
}

/* How far `a` would have to move back, along the shorter way, to be wholly behind `b`. */
static luc_fixed way_behind(luc_view view, const luc_box *a, const luc_box *b)
{
    const luc_fixed along_y = a->high.y - b->low.y;
    return view == LUC_VIEW_ISOMETRIC ? luc_min(a->high.x - b->low.x, along_y) : along_y;
}

static bool footprints_overlap(const luc_box *a, const luc_box *b)
{
    return a->low.x < b->high.x && b->low.x < a->high.x && a->low.y < b->high.y &&
           b->low.y < a->high.y;
}

/* Whether a box is on or over a ramp, judged by the point of the ramp nearest to its middle. */
static bool clears_ramp(const luc_prop *ramp, const luc_box *box)
{
    const bool runs_along_x = ramp->ramp == LUC_RAMP_EAST || ramp->ramp == LUC_RAMP_WEST;
    const luc_fixed start = runs_along_x ? ramp->box.low.x : ramp->box.low.y;
    const luc_fixed end = runs_along_x ? ramp->box.high.x : ramp->box.high.y;
    const luc_fixed middle = luc_clamp(runs_along_x ? box->low.x / 2 + box->high.x / 2
                                                    : box->low.y / 2 + box->high.y / 2,
                                       start, end);
    const bool rises_to_end = ramp->ramp == LUC_RAMP_EAST || ramp->ramp == LUC_RAMP_SOUTH;
    const luc_fixed from_top = rises_to_end ? end - middle : middle - start;
    const luc_fixed slack = footprints_overlap(&ramp->box, box) ? LUC_DEPTH_SLACK : RAMP_ROUNDING;
    return ((int64_t)ramp->box.high.z - box->low.z - slack) * (end - start) <=
           (int64_t)ramp->drop * from_top;
}

static bool tile_is_under(const luc_prop *low, const luc_prop *high)
{
    if (low->box.low.z < high->box.low.z) {
        const luc_fixed slack = low->flags & LUC_PROP_GUESSED ? LUC_DEPTH_SLACK : 0;
        return low->box.high.z - slack <= high->box.low.z;
    }
    /* A floor and what is at its level are as Tiled has them, unless one stands on the other. */
    if (low->box.high.z > high->box.low.z)
        return false;
    return low->layer < high->layer ||
           (low->layer == high->layer && high->box.high.z > high->box.low.z &&
            footprints_overlap(&low->box, &high->box));
}

static bool is_under(const luc_prop *low, const luc_prop *high)
{
    if (low->kind == LUC_PROP_TILE && high->kind == LUC_PROP_TILE)
        return tile_is_under(low, high);
    if (low->box.high.z <= high->box.low.z)
        return low->box.low.z < high->box.high.z || low->kind < high->kind;
    if (low->ramp)
        return clears_ramp(low, &high->box);
    /* At the head of a ramp, or on a step, a body's edge may be a little way into a block. */
    return (low->flags & LUC_PROP_LEVEL) && low->box.low.z < high->box.low.z &&
           low->box.high.z - LUC_DEPTH_SLACK <= high->box.low.z &&
           footprints_overlap(&low->box, &high->box);
}

/* Whether something that is higher but further back is still painted later: it is when its feet or
 * its shadow lie on the floor in front, and not when a head in front reaches up to it. */
static bool overhangs(const luc_prop *high, const luc_prop *low)
{
    if (low->kind == LUC_PROP_TILE && high->kind == LUC_PROP_TILE)
        return (high->flags & LUC_PROP_SPILLS) && high->layer > low->layer;
    /* A spark has neither, and would make a cycle with whoever stands between it and a low body. */
    if ((high->guilds & LUC_GUILD_SPECKS) && low->kind == LUC_PROP_ENTITY &&
        low->box.high.z > low->box.low.z)
        return false;
    return (high->flags & LUC_PROP_OVERHEAD) ||
           ((high->flags & LUC_PROP_SPILLS) && (low->flags & LUC_PROP_LEVEL));
}

int luc_depth_compare(luc_view view, const luc_prop *a, const luc_prop *b)
{
    if (view == LUC_VIEW_SIDE)
        return by_key(a, b);
    const luc_fixed a_back = way_behind(view, &a->box, &b->box);
    const luc_fixed b_back = way_behind(view, &b->box, &a->box);
    if (!(a->guilds & b->guilds)) {
        if (is_under(a, b) && (b_back > 0 || overhangs(b, a)))
            return CERTAIN;
        if (is_under(b, a) && (a_back > 0 || overhangs(a, b)))
            return -CERTAIN;
    }
    if (a_back == b_back)
        return by_key(a, b);

    /* For square footprints this agrees with the keys, which the sort relies on. */
    const bool both_stand = a->box.high.z > a->box.low.z && b->box.high.z > b->box.low.z;
    const int weight = both_stand && (a_back <= 0) != (b_back <= 0) ? CERTAIN : LIKELY;
    return a_back < b_back ? weight : -weight;
}

static luc_outline outline_of_box(luc_view view, const luc_box *box)
{
    const luc_vector low = box->low;
    const luc_vector high = box->high;
    if (view != LUC_VIEW_ISOMETRIC)
        return (luc_outline){{low.x, (int64_t)low.y - high.z, low.x},
                             {high.x, (int64_t)high.y - low.z, high.x}};
    return (luc_outline){
        {(int64_t)low.x - high.z, (int64_t)low.y - high.z, (int64_t)low.x - high.y},
        {(int64_t)high.x - low.z, (int64_t)high.y - low.z, (int64_t)high.x - low.y}};
}

luc_outline luc_depth_outline_of(const luc_lens *lens, luc_rect area)
{
    const int64_t x = (int64_t)area.x + lens->corner.x;
    const int64_t y = (int64_t)area.y + lens->corner.y;
    const int64_t left = luc_middle_in_cells(x, lens->cell.width);
    const int64_t right = luc_middle_in_cells(x + area.width - 1, lens->cell.width);
    const int64_t top = luc_middle_in_cells(y, lens->cell.height);
    const int64_t bottom = luc_middle_in_cells(y + area.height - 1, lens->cell.height);
    if (lens->view != LUC_VIEW_ISOMETRIC)
        return (luc_outline){{left, top, left}, {right + 1, bottom + 1, right + 1}};
    return (luc_outline){{top + left, top - right, 2 * left},
                         {bottom + right + 1, bottom - left + 1, 2 * right + 1}};
}

static bool outlines_touch(luc_outline a, luc_outline b)
{
    for (size_t axis = 0; axis < 3; axis++) {
        if (luc_max64(a.low[axis], b.low[axis]) >= luc_min64(a.high[axis], b.high[axis]))
            return false;
    }
    return true;
}

bool luc_depth_may_eclipse(luc_view view, const luc_box *a, const luc_box *b)
{
    return !luc_boxes_overlap(a, b) &&
           outlines_touch(outline_of_box(view, a), outline_of_box(view, b));
}

bool luc_depth_shows_in(luc_view view, const luc_box *box, const luc_outline *pixels)
{
    return outlines_touch(outline_of_box(view, box), *pixels);
}
