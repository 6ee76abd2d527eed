/* The sprites of the puppets in view. Each carries a fingerprint of all that it was made from, so a
 * still puppet costs no triangles, and no frame depends on earlier ones. */
#include "base/context.h"
#include "base/hash.h"
#include "base/rect.h"
#include "raster/canvas.h"
#include "world/activity.h"
#include "world/puppets/darkroom.h"
#include "world/puppets/puppet.h"

enum {
    MOST_FIGURE_MIB = 512,
    MOST_RADIUS = 1024,
    /* A clip may take a figure this many times as far from its feet as it reaches at rest. */
    STRETCH = 2,
    RADIUS_MARGIN = 8,
    /* What a sprite costs besides its pixels. */
    PORTRAIT_COST = 2048,
    TRIANGLE_COST = 4
};

typedef struct luc_portrait {
    struct luc_portrait *next;
    const luc_puppet *sitter;  /* NULL if it has none. */
    uint64_t fingerprint;      /* 0 if the sprite is not whole. */
    uint64_t used_in, lent_in; /* Frames. */
    luc_sprite_room room;
} luc_portrait;

typedef struct luc_studio {
    luc_viewpoint viewpoint;
    luc_darkroom darkroom;
    luc_portrait *portraits;
    uint64_t frame;     /* From 1. */
    uint64_t tick;      /* At which that began. */
    size_t lent_before; /* The draws on the screen, as of the last that used a portrait; or 0. */
    size_t figure_bytes, portrait_bytes;
    bool has_warned_of_size, has_warned_of_crowd;
} luc_studio;

bool luc_studio_open(luc_world *world, luc_error *err)
{
    if (world->studio)
        return true;
    world->studio = luc_alloc_zeroed(world->ctx, 1, sizeof *world->studio, err);
    if (world->studio)
        *world->studio = (luc_studio){.viewpoint = luc_viewpoint_of(world), .frame = 1};
    return world->studio != NULL;
}

void luc_studio_free(luc_world *world)
{
    luc_studio *studio = world->studio;
    if (!studio)
        return;
    while (studio->portraits) {
        luc_portrait *portrait = studio->portraits;
        studio->portraits = portrait->next;
        luc_sprite_destroy(portrait->room.sprite);
        luc_free(world->ctx, portrait);
    }
    luc_darkroom_free(&studio->darkroom, world->ctx);
    luc_free(world->ctx, studio);
    world->studio = NULL;
}

const luc_viewpoint *luc_studio_viewpoint(const luc_world *world)
{
    return &world->studio->viewpoint;
}

static luc_portrait *own_portrait(const luc_puppet *puppet)
{
    return puppet->portrait && puppet->portrait->sitter == puppet ? puppet->portrait : NULL;
}

static void give_up_portrait(const luc_puppet *puppet)
{
    if (own_portrait(puppet))
        puppet->portrait->sitter = NULL;
}

bool luc_studio_admit(const luc_world *world, const luc_puppet *puppet, luc_error *err)
{
    if (puppet->size_bytes <= ((size_t)MOST_FIGURE_MIB << 20) - world->studio->figure_bytes) {
        world->studio->figure_bytes += puppet->size_bytes;
        return true;
    }
    luc_error_set(err, LUC_ERR_LIMIT, "the figures of a world's entities can take at most %d MiB",
                  MOST_FIGURE_MIB);
    return luc_error_suggest(err, "use fewer or simpler models, or bake them to sheets");
}

void luc_studio_dismiss(const luc_world *world, const luc_puppet *puppet)
{
    world->studio->figure_bytes -= puppet->size_bytes;
    give_up_portrait(puppet);
}

/* A world may be drawn twice before its screen is painted, and its puppets changed in between. */
void luc_studio_begin_draw(const luc_world *world, const luc_canvas *canvas)
{
    luc_studio *studio = world->studio;
    if (!studio || (studio->lent_before && studio->tick == world->info.tick &&
                    (!canvas->tape || canvas->tape->count >= studio->lent_before)))
        return;
    studio->frame++;
    studio->tick = world->info.tick;
    studio->lent_before = 0;
}

static size_t bytes_of(const luc_portrait *portrait)
{
    return portrait->room.word_count * sizeof(uint64_t);
}

void luc_studio_trim(const luc_world *world, size_t most_bytes)
{
    luc_studio *studio = world->studio;
    if (!studio || studio->portrait_bytes <= most_bytes)
        return;
    for (luc_portrait *portrait = studio->portraits; portrait; portrait = portrait->next) {
        if (portrait->lent_in == studio->frame)
            continue;
        studio->portrait_bytes -= bytes_of(portrait);
        luc_sprite_destroy(portrait->room.sprite);
        *portrait = (luc_portrait){.next = portrait->next};
    }
}

void luc_puppet_lend_portrait(const luc_world *world, const luc_record *record,
                              const luc_canvas *screen)
{
    luc_portrait *portrait = own_portrait(record->puppet);
    if (portrait)
        portrait->lent_in = world->studio->frame;
    world->studio->lent_before = screen->tape->count;
}

/* One whose sitter has left the view will do. */
static luc_portrait *find_portrait(const luc_world *world, luc_puppet *puppet)
{
    luc_studio *studio = world->studio;
    give_up_portrait(puppet);
    luc_portrait *portrait = studio->portraits;
    while (portrait && (portrait->lent_in == studio->frame ||
                        (portrait->sitter && portrait->used_in + 1 >= studio->frame)))
        portrait = portrait->next;
    if (!portrait) {
        portrait = luc_alloc_zeroed(world->ctx, 1, sizeof *portrait, NULL);
        if (!portrait)
            return NULL;
        portrait->next = studio->portraits;
        studio->portraits = portrait;
    }
    portrait->sitter = puppet;
    puppet->portrait = portrait;
    return portrait;
}

static int64_t farthest(luc_fixed low, luc_fixed high)
{
    return luc_max64(-(int64_t)low, high);
}

/* No less than the distance from a model's origin to any of it at rest. */
static int64_t reach_of(const luc_model *model)
{
    const luc_box *box = &model->bounds;
    return farthest(box->low.y, box->high.y) +
           luc_max64(farthest(box->low.x, box->high.x), farthest(box->low.z, box->high.z)) * 3 / 2;
}

static int64_t scale_of(luc_fixed scale)
{
    return scale ? luc_min64(farthest(scale, scale), LUC_FIXED(256)) : LUC_FIXED_ONE;
}

/* Its sprite is cut off at this many pixels from its feet, so that it need not be posed to be
 * culled. */
static int32_t radius_of(const luc_world *world, const luc_record *record)
{
    const luc_figure *figure = record->puppet->figure;
    int64_t held = 0;
    for (const luc_tweak *tweak = figure->tweaks;
         tweak && tweak < figure->tweaks + figure->tweak_count; tweak++) {
        if (tweak->item)
            held = luc_max64(held, reach_of(tweak->item));
    }
    const luc_style *style = &record->state.style;
    const int64_t units = (reach_of(figure->model) + held) * STRETCH *
                              luc_max64(scale_of(style->scale_x), scale_of(style->scale_y)) >>
                          16;
    const luc_transform *view = &world->studio->viewpoint.to_pixels;
    const int64_t unit_pixels = luc_max(view->x_axis.x, view->y_axis.y) / LUC_FIXED_ONE + 1;
    return luc_clamp64((units * unit_pixels >> 16) + RADIUS_MARGIN, 0, MOST_RADIUS);
}

static luc_sitting sitting_of(const luc_world *world, const luc_record *record, int32_t radius)
{
    const luc_puppet *puppet = record->puppet;
    const luc_transform *view = &world->studio->viewpoint.to_pixels;
    const luc_transform stance = luc_puppet_stance(world, record);
    const uint8_t activity = record->animator.activity;
    return (luc_sitting){
        .figure = puppet->figure,
        .view = view,
        .place = luc_transform_combine(view, &stance),
        .limit = {-radius, -radius, 2 * radius, 2 * radius},
        .has_outline = puppet->desc.has_outline,
        .has_shadow = !puppet->desc.lacks_shadow && world->info.view != LUC_VIEW_SIDE &&
                      (activity == LUC_IDLING || activity == LUC_WALKING),
    };
}

static uint64_t fingerprint_of(const luc_sitting *sitting)
{
    const uint64_t hash = luc_hash_bytes(luc_figure_fingerprint(sitting->figure), &sitting->place,
                                         sizeof sitting->place);
    return luc_hash_number(hash, (uint64_t)sitting->limit.width << 2 |
                                     (uint64_t)sitting->has_outline << 1 | sitting->has_shadow) |
           1;
}

static bool touches(luc_rect area, luc_point feet, luc_rect round_feet)
{
    return !luc_rect_is_empty(luc_rect_intersect(area, luc_rect_move(round_feet, feet)));
}

bool luc_puppet_may_show(const luc_world *world, const luc_record *record, luc_rect area)
{
    const luc_style *style = &record->state.style;
    const luc_point feet = luc_record_picture_pixel(world, record);
    const int32_t radius = radius_of(world, record);
    const int32_t reach = style->angle_degrees ? radius * 3 / 2 : radius;
    if (!touches(area, feet, (luc_rect){-reach, -reach, 2 * reach, 2 * reach}))
        return false;
    if (style->angle_degrees || style->flip_x || style->flip_y || style->scale_x < 0 ||
        style->scale_y < 0 || touches(area, feet, (luc_rect){0, 0, 1, 1}))
        return true;
    const luc_sitting sitting = sitting_of(world, record, radius);
    return touches(area, feet, luc_sitting_bounds(&sitting));
}

static uint64_t triangles_of(const luc_figure *figure)
{
    uint64_t count = figure->model->triangle_count;
    for (size_t index = 0; index < figure->tweak_count; index++) {
        const luc_model *item = figure->tweaks[index].item;
        count += item ? item->triangle_count : 0;
    }
    return count;
}

bool luc_puppet_fits(const luc_world *world, const luc_record *record, uint64_t *total)
{
    const luc_sitting sitting = sitting_of(world, record, radius_of(world, record));
    const luc_rect bounds = luc_sitting_bounds(&sitting);
    *total += PORTRAIT_COST + TRIANGLE_COST * triangles_of(sitting.figure);
    if (!luc_rect_is_empty(bounds))
        *total += (uint64_t)bounds.width * (uint64_t)bounds.height;
    if (*total <= LUC_MOST_PORTRAIT_COST)
        return true;
    if (!world->studio->has_warned_of_crowd)
        luc_log(world->ctx, LUC_LOG_WARNING,
                "the models in view are too many or too large, so some are left out; use fewer, "
                "smaller or simpler models, or bake them to sheets");
    world->studio->has_warned_of_crowd = true;
    return false;
}

static void develop(const luc_world *world, luc_portrait *portrait, const luc_sitting *sitting,
                    uint64_t fingerprint)
{
    luc_studio *studio = world->studio;
    studio->portrait_bytes -= bytes_of(portrait);
    const bool is_whole =
        luc_darkroom_develop(&studio->darkroom, world->ctx, &portrait->room, sitting);
    portrait->fingerprint = is_whole ? fingerprint : 0;
    studio->portrait_bytes += bytes_of(portrait);
}

static void warn_if_huge(const luc_world *world, const luc_record *record)
{
    const luc_sitting sitting = sitting_of(world, record, MOST_RADIUS);
    const luc_rect bounds = luc_sitting_bounds(&sitting);
    if (world->studio->has_warned_of_size || luc_max(bounds.width, bounds.height) < MOST_RADIUS)
        return;
    world->studio->has_warned_of_size = true;
    luc_log(
        world->ctx, LUC_LOG_WARNING,
        "an entity's model is over %d pixels across, since each of its units is a cell; load it "
        "with a height, such as height=1.5, or in Tiled give it a model_height",
        MOST_RADIUS);
}

void luc_puppet_portray(const luc_world *world, const luc_record *record, luc_likeness *likeness)
{
    const luc_studio *studio = world->studio;
    const luc_sitting sitting = sitting_of(world, record, radius_of(world, record));
    const uint64_t fingerprint = fingerprint_of(&sitting);
    luc_portrait *portrait = own_portrait(record->puppet);
    if (!portrait || (portrait->fingerprint != fingerprint && portrait->lent_in == studio->frame))
        portrait = find_portrait(world, record->puppet);
    if (portrait && portrait->fingerprint != fingerprint)
        develop(world, portrait, &sitting, fingerprint);
    likeness->lacks_memory = !portrait || !portrait->fingerprint;
    if (likeness->lacks_memory)
        return;
    if (sitting.limit.width == 2 * MOST_RADIUS)
        warn_if_huge(world, record);
    portrait->used_in = studio->frame;
    likeness->sprite = portrait->room.sprite;
    /* It has been drawn to scale, so only a mirroring is left. */
    luc_style *style = &likeness->style;
    style->scale_x = style->scale_x < 0 ? -LUC_FIXED_ONE : 0;
    style->scale_y = style->scale_y < 0 ? -LUC_FIXED_ONE : 0;
}
