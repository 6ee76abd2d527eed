/* The tables for models, figures, and an entity's model. */
#include "script/models.h"

#define BONE "bone As Value"
#define PLACE                                                                                      \
    "Optional x As Number = 0, Optional y As Number = 0, Optional z As Number = 0, Optional turn " \
    "As Number = 0, Optional scale As Number = 1"
#define MANNER                                                                                  \
    "Optional joints As Long = 2, Optional weight As Number = 1, Optional fade As Number = 0, " \
    "Optional poleX As Number, Optional poleY As Number, Optional poleZ As Number"
#define RELEASE "Sub Release(" BONE ", Optional fade As Number = 0)"

static const luc_native model_members[] = {
    {"Property Get Width() As Double", LUC_IF_3D(luc_3d_model_width), "Its size along x, at rest."},
    {"Property Get Height() As Double", LUC_IF_3D(luc_3d_model_height), "Its size along y."},
    {"Property Get Depth() As Double", LUC_IF_3D(luc_3d_model_depth), "Its size along z."},
    {"Function Clips() As Array", LUC_IF_3D(luc_3d_clips),
     "The names of its animations. Wherever a clip or a bone is asked for, its number will do."},
    {"Function ClipDuration(clip As Value) As Long", LUC_IF_3D(luc_3d_clip_duration),
     "How many milliseconds a clip lasts."},
    {"Function Bones() As Array", LUC_IF_3D(luc_3d_bones),
     "The names of its bones. Each comes after its parent."},
    {"Function BoneParent(" BONE ") As String", LUC_IF_3D(luc_3d_bone_parent),
     "The name of the bone that one hangs from, or \"\"."},
    {0},
};

const luc_native_class luc_model_class = {
    .name = "Model",
    .help = "Triangles, with any bones and clips. It never changes. LoadModel gives one.",
    .members = model_members,
    .data_bytes = sizeof(luc_script_resource),
    .destroy = luc_script_release_resource,
    .keep = luc_script_stash_resource,
};

static const luc_native figure_members[] = {
    {"Property Get Model() As Model", LUC_IF_3D(luc_3d_figure_model), "Its model."},
    {"Sub Play(clip As Value, Optional loops As Boolean = True, Optional fade As Number = 0, "
     "Optional speed As Number = 1)",
     LUC_IF_3D(luc_3d_play),
     "Starts a clip, fading to it over some milliseconds; \"\" is the pose at rest. A speed below "
     "0 plays backwards."},
    {"Sub Advance(Optional milliseconds As Number)", LUC_IF_3D(luc_3d_advance),
     "Lets time pass: by default a tick. An entity's figure is advanced by the world."},
    {"Property Get Clip() As String", LUC_IF_3D(luc_3d_clip), "The clip that it plays, or \"\"."},
    {"Property Get Time() As Long", LUC_IF_3D(luc_3d_get_time),
     "How many milliseconds it is into that clip."},
    {"Property Let Time(value As Number)", LUC_IF_3D(luc_3d_let_time), "Sets it."},
    {"Property Get Speed() As Double", LUC_IF_3D(luc_3d_get_speed),
     "How fast that clip plays; 0 pauses it."},
    {"Property Let Speed(value As Number)", LUC_IF_3D(luc_3d_let_speed), "Sets it."},
    {"Property Get IsDone() As Boolean", LUC_IF_3D(luc_3d_has_ended),
     "Whether a clip that does not loop has come to its end."},
    {"Function BoneX(" BONE ") As Double", LUC_IF_3D(luc_3d_bone_x),
     "Where a bone is now, in the model's space."},
    {"Function BoneY(" BONE ") As Double", LUC_IF_3D(luc_3d_bone_y), "How far up it is."},
    {"Function BoneZ(" BONE ") As Double", LUC_IF_3D(luc_3d_bone_z), "How far forwards it is."},
    {"Sub TurnBone(" BONE ", aboutX As Number, aboutY As Number, Optional aboutZ As Number = 0)",
     LUC_IF_3D(luc_3d_turn_bone),
     "Turns a bone from where its clip has it, in degrees, until it is given zeros."},
    {"Sub Hold(" BONE ", item, Optional x As Number = 0, Optional y As Number = 0, Optional z As "
     "Number = 0, Optional aboutX As Number = 0, Optional aboutY As Number = 0, Optional aboutZ As "
     "Number = 0, Optional scale As Number = 1)",
     LUC_IF_3D(luc_3d_hold),
     "Puts a Model, the name of one, or Nothing in a bone's socket. The rest place it from the "
     "bone."},
    {"Function Held(" BONE ") As Model", LUC_IF_3D(luc_3d_held),
     "What is in a bone's socket, or Nothing."},
    {"Sub Reach(" BONE ", x As Number, y As Number, z As Number, " MANNER ")",
     LUC_IF_3D(luc_3d_reach),
     "Bends so many joints above a bone that it comes to a point, until Release. The elbow points "
     "at the pole."},
    {RELEASE, LUC_IF_3D(luc_3d_release),
     "Gives a limb that reaches back to its clip, over some milliseconds."},
    {"Sub LimitHinge(" BONE ", axisX As Number, axisY As Number, axisZ As Number, low As Number, "
     "high As Number)",
     LUC_IF_3D(luc_3d_limit_hinge),
     "Lets Reach turn a bone only about an axis, between two angles from its pose at rest."},
    {"Sub LimitCone(" BONE ", high As Number)", LUC_IF_3D(luc_3d_limit_cone),
     "Lets Reach lean a bone only so many degrees."},
    {"Sub FreeJoint(" BONE ")", LUC_IF_3D(luc_3d_free_joint), "Takes such a limit away."},
    {0},
};

const luc_native_class luc_figure_class = {
    .name = "Figure",
    .help = "A model in a pose of its own. NewFigure gives one, and so does an entity's Figure.",
    .members = figure_members,
    .data_bytes = sizeof(luc_script_figure),
    .slot_count = 1,
    .destroy = luc_script_destroy_figure,
    .keep = luc_script_keep_figure,
};

const luc_native luc_entity_model_members[] = {
    {"Property Get Model() As Variant", LUC_IF_3D(luc_3d_get_model),
     "A look in 3D, in place of its Sheet: a Model, the name of one, or Nothing."},
    {"Property Let Model(value As Variant)", LUC_IF_3D(luc_3d_let_model), "Sets it."},
    {"Property Get Figure() As Figure", LUC_IF_3D(luc_3d_entity_figure),
     "That model's pose, for holding things and turning bones; Nothing if it has no model."},
    {"Property Get ModelTurnSpeed() As Double", LUC_IF_3D(luc_3d_get_turn_speed),
     "How many degrees a second its model turns to its Facing; with 0, at once."},
    {"Property Let ModelTurnSpeed(value As Number)", LUC_IF_3D(luc_3d_let_turn_speed), "Sets it."},
    {"Property Get ModelFade() As Long", LUC_IF_3D(luc_3d_get_fade),
     "How many milliseconds its model takes from one clip to the next."},
    {"Property Let ModelFade(value As Number)", LUC_IF_3D(luc_3d_let_fade), "Sets it."},
    {"Property Get ModelPoseTicks() As Long", LUC_IF_3D(luc_3d_get_pose_ticks),
     "For how many ticks its model keeps each pose, from 1 to 255. A large one costs less with 2 "
     "or 3."},
    {"Property Let ModelPoseTicks(value As Number)", LUC_IF_3D(luc_3d_let_pose_ticks), "Sets it."},
    {"Property Get ModelOutline() As Boolean", LUC_IF_3D(luc_3d_get_outline),
     "Whether its model has a dark line round it."},
    {"Property Let ModelOutline(value As Boolean)", LUC_IF_3D(luc_3d_let_outline), "Sets it."},
    {"Property Get ModelShadow() As Boolean", LUC_IF_3D(luc_3d_get_shadow),
     "Whether its model casts a shadow on the ground."},
    {"Property Let ModelShadow(value As Boolean)", LUC_IF_3D(luc_3d_let_shadow), "Sets it."},
    {"Function BoneX(" BONE ") As Double", LUC_IF_3D(luc_3d_bone_x),
     "Where a bone of its model is in the world."},
    {"Function BoneY(" BONE ") As Double", LUC_IF_3D(luc_3d_bone_y), "The same along y."},
    {"Function BoneZ(" BONE ") As Double", LUC_IF_3D(luc_3d_bone_z), "The same along z."},
    {"Sub Reach(" BONE ", " LUC_SCRIPT_PLACE ", " MANNER ")", LUC_IF_3D(luc_3d_reach),
     "As Figure.Reach, for a place in the world, which stays there as the entity moves."},
    {RELEASE, LUC_IF_3D(luc_3d_release), "As Figure.Release."},
    {0},
};

static const luc_native natives[] = {
    {"Function LoadModel(name As String, Optional options As String) As Model",
     LUC_IF_3D(luc_3d_load_model),
     "Loads a .glb or .gltf file, or takes the level's model of that id. Options: one of scale=N "
     "height=N size=N."},
    {"Function NewFigure(model) As Figure", LUC_IF_3D(luc_3d_new_figure),
     "Makes a figure, at rest, of a Model or the name of one."},
    {"Sub DrawModel(model, " PLACE ")", LUC_IF_3D(luc_3d_draw_model),
     "Draws a Model or the name of one at rest, after Begin3D. The turn is about y, in degrees."},
    {"Sub DrawFigure(figure As Figure, " PLACE ")", LUC_IF_3D(luc_3d_draw_figure),
     "The same for a figure, and what it holds."},
    {0},
};

static const luc_native_class *const classes[] = {&luc_model_class, &luc_figure_class, NULL};

const luc_library luc_bind_models = {
    .title = "Models and figures", .natives = natives, .classes = classes};
