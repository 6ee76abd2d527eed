/* A puppet in a stash. The world holds the models that it loads. */
#include "world/puppets/puppet.h"

#define LUC_FIELDS_OF luc_puppet
static const luc_field puppet_fields[] = {
    LUC_INT_FIELD("turn_speed", desc.turn_speed, LUC_FIXED(720)),
    LUC_INT_FIELD("fade_ms", desc.fade_ms, 150),
    LUC_FLAG_FIELD("has_outline", desc.has_outline, false),
    LUC_FLAG_FIELD("lacks_shadow", desc.lacks_shadow, false),
    LUC_FIELD(LUC_FIELD_WHOLE, "pose_ticks", desc.pose_ticks, .least = 1, .most = UINT8_MAX,
              .usual = 1),
    LUC_FLAG_FIELD("is_new", is_new, false),
    LUC_RANGE_FIELD("heading", heading_degrees, 0, LUC_WHOLE_TURN - 1),
    {0},
};

static void keep_figure(const luc_world_keeper *keeper, luc_figure *figure)
{
    luc_stash_figure(keeper->stash, "figure", figure);
    for (size_t index = 0; index < figure->tweak_count; index++)
        luc_keep_hold(keeper, figure->tweaks[index].item);
}

/* An aim whose bone has gone is left out, as its reach is. */
static void keep_aims(luc_stash *stash, luc_puppet *puppet)
{
    const luc_model *model = puppet->figure->model;
    if (!luc_stash_wants(stash, "aims", puppet->aim_count > 0))
        return;
    const size_t count = luc_stash_enter_at_most(stash, "aims", puppet->aim_count, LUC_MAX_REACHES);
    for (size_t index = 0; index < count; index++) {
        luc_aim aim = puppet->aims[index];
        luc_stash_enter(stash, NULL);
        aim.tip = luc_stash_bone(stash, model, aim.tip);
        luc_stash_place(stash, "target", &aim.target);
        luc_stash_place(stash, "pole", &aim.pole);
        luc_stash_leave(stash);
        bool is_wanted = stash->is_loading && aim.tip >= 0;
        for (size_t earlier = 0; earlier < puppet->aim_count; earlier++)
            is_wanted &= puppet->aims[earlier].tip != aim.tip;
        if (is_wanted)
            puppet->aims[puppet->aim_count++] = aim;
    }
    luc_stash_leave(stash);
}

void luc_puppet_keep(const luc_world_keeper *keeper, luc_record *record)
{
    luc_stash *stash = keeper->stash;
    if (!luc_stash_wants(stash, "model", record->puppet != NULL))
        return;
    luc_stash_enter(stash, "model");
    const luc_model *model = luc_stash_object(
        stash, "file", "model", record->puppet ? record->puppet->figure->model : NULL);
    luc_keep_hold(keeper, model);
    if (keeper->is_loading && luc_stash_check(stash, model != NULL, "file"))
        luc_puppet_create(keeper->world, record, model, luc_stash_error(stash));
    if (record->puppet) {
        luc_stash_fields(stash, record->puppet, puppet_fields);
        keep_figure(keeper, record->puppet->figure);
        keep_aims(stash, record->puppet);
    }
    luc_stash_leave(stash);
}
