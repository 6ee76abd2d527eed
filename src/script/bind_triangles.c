/* The table for 3D. Its functions are in the files triangles_*.c. */
#include "script/triangles.h"

static bool load_texture(luc_call *call)
{
    return luc_script_load(call, &luc_texture_class, "texture", luc_script_text(call, 1));
}

static const luc_native no_members[] = {{0}};

const luc_native_class luc_texture_class = {
    .name = "Texture",
    .help = "A picture to wrap round triangles, for SetMaterial.",
    .members = no_members,
    .data_bytes = sizeof(luc_script_resource),
    .destroy = luc_script_release_resource,
    .keep = luc_script_stash_resource,
};

#define POINT "x As Number, y As Number, z As Number"
#define OR_ORIGIN(x, y, z) \
    "Optional " x " As Number = 0, Optional " y " As Number = 0, Optional " z " As Number = 0"
#define TARGET OR_ORIGIN("atX", "atY", "atZ")
#define RANGE "Optional near As Number = 0, Optional far As Number = 0"
#define ARRAYS                                                                                  \
    "positions As Array, Optional indices As Array, Optional texturePoints As Array, Optional " \
    "colors As Array, Optional normals As Array"

static const luc_native mesh_members[] = {
    {"Property Get VertexCount() As Long", LUC_IF_3D(luc_3d_vertex_count),
     "How many vertices it has. They are numbered from 0."},
    {"Property Get TriangleCount() As Long", LUC_IF_3D(luc_3d_triangle_count),
     "How many triangles they make."},
    {"Function X(vertex As Long) As Double", LUC_IF_3D(luc_3d_vertex_x),
     "How far to the right a vertex is."},
    {"Function Y(vertex As Long) As Double", LUC_IF_3D(luc_3d_vertex_y), "How far up it is."},
    {"Function Z(vertex As Long) As Double", LUC_IF_3D(luc_3d_vertex_z),
     "How far to the front it is."},
    {"Sub SetPosition(vertex As Long, " POINT ")", LUC_IF_3D(luc_3d_set_position),
     "Moves a vertex."},
    {"Sub SetNormal(vertex As Long, " POINT ")", LUC_IF_3D(luc_3d_set_normal),
     "Says which way the surface faces at a vertex. With 0, 0, 0 it is lit as each triangle "
     "faces."},
    {"Sub SetTexturePoint(vertex As Long, u As Number, v As Number)",
     LUC_IF_3D(luc_3d_set_texture_point),
     "Pins a vertex to the texture: 0, 0 is its top left and 1, 1 its bottom right."},
    {"Sub SetColor(vertex As Long, color As Long)", LUC_IF_3D(luc_3d_set_color),
     "Colours a vertex. The colour fades towards those of its neighbours."},
    {"Sub Smooth()", LUC_IF_3D(luc_3d_smooth),
     "Works out every normal from the triangles that share its vertex, so that the mesh looks "
     "rounded."},
    {0},
};

const luc_native_class luc_mesh_class = {
    .name = "Mesh",
    .help = "Triangles that the engine keeps, which is the fastest way to draw them.",
    .members = mesh_members,
    .data_bytes = sizeof(luc_script_mesh),
    .destroy = luc_script_destroy_mesh,
    .keep = luc_script_keep_mesh,
};

static const luc_native natives[] = {
    {"Sub Begin3D(Optional x As Number = 0, Optional y As Number = 0, Optional width As Number, "
     "Optional height As Number)",
     LUC_IF_3D(luc_3d_begin),
     "Starts a 3D scene, on the whole screen or in a rectangle. In it x is to the right, y is up "
     "and z is towards you. The camera starts at 0, 2, 5 and looks at 0, 0, 0."},
    {"Sub End3D()", LUC_IF_3D(luc_3d_end), "Draws the scene, over all that was drawn before this."},
    {"Sub SetCamera3D(" POINT ", " TARGET ")", LUC_IF_3D(luc_3d_set_camera),
     "Puts the camera at one point, looking at another. Set the camera, lens, sun, fog and dither "
     "before the scene's first triangle."},
    {"Sub SetOrbitCamera(yaw As Number, pitch As Number, distance As Number, " TARGET ")",
     LUC_IF_3D(luc_3d_set_orbit_camera),
     "Puts the camera so many degrees round a point and above it, looking at it."},
    {"Sub SetIsoCamera(diamondWidth As Number, " TARGET ")", LUC_IF_3D(luc_3d_set_iso_camera),
     "Looks at a point as an isometric map does: a square of 1 by 1 is a diamond so many pixels "
     "wide."},
    {"Sub SetLens(degrees As Number, " RANGE ")", LUC_IF_3D(luc_3d_set_lens),
     "How much the camera sees from top to bottom, which starts as 60, and the nearest and "
     "farthest that it sees."},
    {"Sub SetFlatLens(pixelsPerUnit As Number, " RANGE ")", LUC_IF_3D(luc_3d_set_flat_lens),
     "Makes things the same size however far away they are."},
    {"Sub SetSun(" POINT ", Optional color As Long, Optional ambient As Long)",
     LUC_IF_3D(luc_3d_set_sun),
     "Which way the sun lies, its colour, and the light in the shade. It starts above and to the "
     "left of the camera."},
    {"Sub SetFog(color As Long, start As Number, finish As Number)", LUC_IF_3D(luc_3d_set_fog),
     "Fades things to a colour between two distances. Give Cls the same colour."},
    {"Sub SetDither(Optional isOn As Boolean = True)", LUC_IF_3D(luc_3d_set_dither),
     "Hides the bands in smooth shading with a fine pattern."},
    {"Sub Move3D(" POINT ")", LUC_IF_3D(luc_3d_move),
     "Moves what is drawn next. Moves, turns and scales build on those before them."},
    {"Sub Turn3D(aboutX As Number, aboutY As Number, Optional aboutZ As Number = 0)",
     LUC_IF_3D(luc_3d_turn),
     "Turns what is drawn next by degrees, anticlockwise as seen from the tip of each axis."},
    {"Sub Scale3D(x As Number, Optional y As Number, Optional z As Number)",
     LUC_IF_3D(luc_3d_scale),
     "Makes what is drawn next larger or smaller. One number serves for all three, and a negative "
     "one mirrors."},
    {"Sub Push3D()", LUC_IF_3D(luc_3d_push), "Remembers the moves, turns and scales so far."},
    {"Sub Pop3D()", LUC_IF_3D(luc_3d_pop), "Goes back to what the last Push3D remembered."},
    {"Function LoadTexture(name As String, Optional options As String = \"\") As Texture",
     load_texture,
     "Loads a picture as a texture. It repeats, unless the options say \"clamp\" or \"mirror\"."},
    {"Sub SetMaterial(Optional color As Long = &HFFFFFF, Optional texture, Optional shading As "
     "Long = 0, Optional doubleSided As Boolean = False)",
     LUC_IF_3D(luc_3d_set_material),
     "The look of what is drawn next. The texture is a Texture or a file's name. A colour from "
     "RGBA lets things show through: draw those last."},
    {"Const ShadeSmooth = 0", NULL,
     "The light blends from one vertex to the next, where they have normals."},
    {"Const ShadeFlat = 1", NULL, "Each triangle is evenly lit."},
    {"Const ShadeUnlit = 2", NULL, "The sun makes no difference."},
    {"Function NewBox(Optional width As Number = 1, Optional height As Number, Optional depth As "
     "Number) As Mesh",
     LUC_IF_3D(luc_3d_new_box),
     "Makes a box round 0, 0, 0, with the whole texture on each side. One number makes a cube."},
    {"Function NewPlane(Optional width As Number = 1, Optional depth As Number, Optional squares "
     "As Long = 1) As Mesh",
     LUC_IF_3D(luc_3d_new_plane),
     "Makes a floor round 0, 0, 0, of so many squares each way, with the whole texture on each."},
    {"Function NewSphere(Optional radius As Number = 0.5, Optional slices As Long = 24) As Mesh",
     LUC_IF_3D(luc_3d_new_sphere),
     "Makes a ball round 0, 0, 0. A texture wraps round it as a map does a globe."},
    {"Function NewMesh(" ARRAYS ") As Mesh", LUC_IF_3D(luc_3d_new_mesh),
     "Makes a mesh from what DrawTriangles takes."},
    {"Sub DrawMesh(mesh As Mesh, " OR_ORIGIN("x", "y", "z") ")", LUC_IF_3D(luc_3d_draw_mesh),
     "Draws a mesh at a point."},
    {"Sub DrawVertex(" POINT ", Optional u As Number = 0, Optional v As Number = 0, Optional color "
     "As Long = &HFFFFFF, " OR_ORIGIN("normalX", "normalY", "normalZ") ")",
     LUC_IF_3D(luc_3d_draw_vertex),
     "Gives one corner. Every three make a triangle, which shows from the side on which they go "
     "anticlockwise."},
    {"Sub DrawVertices(numbers As Array, Optional layout As String = \"xyz\", Optional indices As "
     "Array)",
     LUC_IF_3D(luc_3d_draw_vertices),
     "Draws vertices whose numbers follow each other as the layout says, with the words xyz, uv, "
     "color and normal."},
    {"Sub DrawTriangles(" ARRAYS ")", LUC_IF_3D(luc_3d_draw_triangles),
     "Draws vertices from arrays with an x, y and z, a u and v, a colour and a normal for each. "
     "Every three indices, or else every three vertices, make a triangle."},
    {"Function ScreenX3D(" POINT ") As Long", LUC_IF_3D(luc_3d_screen_x),
     "Where the scene shows a point, also after End3D. One that is behind the camera is far off "
     "the screen."},
    {"Function ScreenY3D(" POINT ") As Long", LUC_IF_3D(luc_3d_screen_y), "The same, downwards."},
    {0},
};

static const luc_native_class *const classes[] = {&luc_mesh_class, &luc_texture_class, NULL};

const luc_library luc_bind_triangles = {
    .title = "3D scenes", .natives = natives, .classes = classes};
