/* Adds up the lamps that shine on a patch, and works out again only those that have changed. */
#include "raster/fingerprint.h"
#include "world/light/light_canvas.h"

typedef struct lamp_lister {
    luc_lamp_visitor visitor;
    const luc_world *world;
    luc_spot_box bounds; /* Round the lamps and what they shine on. */
    bool has_failed;
} lamp_lister;

static void list_lamp(luc_lamp_visitor *visitor, const luc_lamp *lamp)
{
    lamp_lister *lister = (lamp_lister *)visitor;
    const luc_world *world = lister->world;
    luc_light_canvas *light = world->light.canvas;
    luc_lit_lamp *lamps = luc_grow(world->ctx, light->lamps, &light->lamp_capacity,
                                   light->lamp_count + 1, sizeof *lamps, NULL);
    lister->has_failed |= !lamps;
    if (!lamps)
        return;
    uint64_t print = luc_hash_number(LUC_HASH_START, luc_terrain_version(world->terrain));
    print = luc_hash_number(print, luc_number_pair(lamp->at.x, lamp->at.y));
    print = luc_hash_number(print, luc_number_pair(lamp->at.z, lamp->radius));
    light->lamps = lamps;
    lamps[light->lamp_count++] = (luc_lit_lamp){*lamp, print, luc_lamp_color_now(world, lamp)};
    lister->bounds = luc_spot_box_union(lister->bounds, (luc_spot_box){lamp->at, lamp->at});
}

bool luc_light_list_lamps(const luc_world *world, luc_spot_box bounds)
{
    luc_light_canvas *light = world->light.canvas;
    light->lamp_count = 0;
    if (luc_world_ambient(world) == LUC_WHITE)
        return true;
    for (size_t index = 0; index < light->figures.count; index++) {
        const luc_spot middle = luc_spot_of(world, luc_lit_middle(&light->figures.items[index]));
        bounds = luc_spot_box_union(bounds, (luc_spot_box){middle, middle});
    }
    lamp_lister lister = {.visitor = {list_lamp}, .world = world, .bounds = bounds};
    luc_lamps_visit(world, bounds, &lister.visitor);
    if (lister.has_failed || !luc_occluders_list_solids(light->occluders, world, lister.bounds))
        return false;
    for (size_t index = 0; index < light->lamp_count; index++)
        light->lamps[index].solids =
            luc_occluders_near(light->occluders, &light->lamps[index].lamp);
    return true;
}

/* Links the lamps that reach a patch, and finds the slots that have their glows. Returns the first
 * lamp, and in `kept` a bit for each such slot. */
static luc_lit_lamp *link_lamps(const luc_light_canvas *light, const luc_light_patch *patch,
                                uint32_t *kept)
{
    const luc_spot_box bounds = patch->relief.bounds;
    luc_lit_lamp *first = NULL;
    for (size_t index = 0; index < light->lamp_count; index++) {
        luc_lit_lamp *lit = &light->lamps[index];
        if (!luc_lamp_reaches(&lit->lamp, &bounds))
            continue;
        lit->glow_print = lit->print + patch->spots_print;
        if (lit->solids.first)
            lit->glow_print += luc_occluders_fingerprint(lit->solids, &lit->lamp, &bounds);
        size_t slot = 0;
        while (slot < LUC_KEPT_GLOWS && patch->glow_prints[slot] != lit->glow_print)
            slot++;
        *kept |= 1U << slot;
        lit->slot = slot;
        lit->next = first;
        first = lit;
    }
    return first;
}

static bool is_dark(const luc_light_patch *patch, const luc_lit_lamp *lit)
{
    return patch->dark_glows >> lit->slot & 1;
}

/* Works out the glows that a patch lacks, while it has slots that are not `kept`. */
static void keep_glows(const luc_world *world, luc_light_patch *patch, luc_lit_lamp *first,
                       uint32_t kept)
{
    for (luc_lit_lamp *lit = first; lit; lit = lit->next) {
        const size_t slot = (size_t)__builtin_ctz(~kept);
        if (lit->slot < LUC_KEPT_GLOWS || slot >= LUC_KEPT_GLOWS)
            continue;
        const uint32_t bit = 1U << slot;
        const bool shines = luc_lamp_shine(world, &lit->lamp, &patch->relief, patch->glows[slot]);
        patch->dark_glows = shines ? patch->dark_glows & ~bit : patch->dark_glows | bit;
        patch->glow_prints[slot] = lit->glow_print;
        lit->slot = slot;
        kept |= bit;
        world->light.canvas->glow_count++;
    }
}

typedef struct glare_sums {
    uint32_t red[LUC_RELIEF_SAMPLES], green[LUC_RELIEF_SAMPLES], blue[LUC_RELIEF_SAMPLES];
} glare_sums;

static void add_glow(glare_sums *restrict sums, const uint8_t *restrict strengths, luc_color color)
{
    const uint8_t red = (uint8_t)(color >> 16), green = (uint8_t)(color >> 8),
                  blue = (uint8_t)color;
    for (size_t index = 0; index < LUC_RELIEF_SAMPLES; index++) {
        sums->red[index] += (uint16_t)(red * strengths[index]);
        sums->green[index] += (uint16_t)(green * strengths[index]);
        sums->blue[index] += (uint16_t)(blue * strengths[index]);
    }
}

static void add_up_levels(const luc_world *world, luc_light_patch *patch, const luc_lit_lamp *first,
                          luc_color ambient)
{
    glare_sums sums = {{0}};
    for (const luc_lit_lamp *lit = first; lit; lit = lit->next) {
        if (lit->slot == LUC_KEPT_GLOWS) {
            uint8_t strengths[LUC_RELIEF_SAMPLES];
            luc_lamp_shine(world, &lit->lamp, &patch->relief, strengths);
            world->light.canvas->glow_count++;
            add_glow(&sums, strengths, lit->color);
        } else if (!is_dark(patch, lit)) {
            add_glow(&sums, patch->glows[lit->slot], lit->color);
        }
    }
    if (!luc_fog_fingerprint(world)) {
        for (size_t index = 0; index < LUC_RELIEF_SAMPLES; index++) {
            const luc_glare glare = {{sums.red[index], sums.green[index], sums.blue[index]}};
            patch->levels[index] = luc_glare_level(glare, ambient, LUC_FULL_LIGHT);
        }
        return;
    }
    for (size_t index = 0; index < LUC_RELIEF_SAMPLES; index++) {
        const luc_glare glare = {{sums.red[index], sums.green[index], sums.blue[index]}};
        patch->levels[index] = luc_glare_level(glare, ambient, patch->clearness[index]);
    }
}

/* Returns a print of the fog on a patch, which is 0 if there is no fog. */
static uint64_t refresh_fog(const luc_world *world, luc_light_patch *patch)
{
    const uint64_t fog = luc_fog_fingerprint(world);
    const uint64_t print = fog ? luc_hash_number(patch->spots_print, fog) : 0;
    if (print && print != patch->fog_print)
        luc_fog_clearness(world, patch->relief.x, patch->relief.y, LUC_RELIEF_SAMPLES,
                          patch->clearness);
    patch->fog_print = print;
    return print;
}

void luc_light_refresh_levels(const luc_world *world, luc_light_patch *patch, luc_color ambient)
{
    uint32_t kept = 0;
    luc_lit_lamp *first = link_lamps(world->light.canvas, patch, &kept);
    keep_glows(world, patch, first, kept);
    uint64_t print = luc_hash_number(refresh_fog(world, patch), ambient);
    for (const luc_lit_lamp *lit = first; lit; lit = lit->next) {
        if (!is_dark(patch, lit))
            print += luc_hash_number(lit->glow_print, lit->color);
    }
    if (print != patch->levels_print)
        add_up_levels(world, patch, first, ambient);
    patch->levels_print = print;
}
