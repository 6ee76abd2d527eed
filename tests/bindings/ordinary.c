/* Arguments that take a call past its checks, in the game in game/. */
#include <fnmatch.h>

#include "bindings/calls.h"

#define PICTURE "aSprite|\"picture.png\"|aCanvas|aVideo|aSheet(1)"
#define TRIANGLE "Array(0, 0, 0, 1, 0, 0, 0, 1, 0)"

/* The first pattern that matches "Title:parameter Type" counts. */
static const struct {
    const char *pattern, *expressions;
} rules[] = {
    {"LoadSprite:name *", "\"picture.png\"|\"star\""},
    {"LoadTexture:name *", "\"picture.png\"|\"star\""},
    {"LoadGridFont:name *", "\"picture.png\""},
    {"LoadSheet:name *", "\"sheet.json\"|\"picture.png\"|\"torch.glb\""},
    {"LoadFont:name *", "\"font.ttf\"|\"font.bdf\""},
    {"LoadModel:name *", "\"torch.glb\"|\"figure.glb\""},
    {"LoadMap:name *", "\"side.tmx\"|\"isometric.tmx\""},
    {"LoadSound:name *", "\"sound.wav\"|\"music.opus\""},
    {"LoadMusic:name *", "\"sound.wav\"|\"music.opus\""},
    {"*Video:name *", "\"video.ogv\""},
    {"LoadLevel:name *", "\"room\""},
    {"ReadJson:name *", "\"sheet.json\""},
    {"ReadIni:name *", "\"game.ini\""},
    {"Read*:name *", "\"table.csv\""},
    {"PlayReplay:*", "\"short.replay\""},
    {"*Setting*:name *", "\"audio.volume\"|\"lives\"|\"video.fullscreen\"|\"rewind.seconds\""},
    {"Inventory.*:name *", "\"coin\"|\"key\""},
    {"AddCo*:name *", "\"silver\""},
    {"RunCommand:*", "\"overlay fps\"|\"reload\"|\"pause\"|\"gold 2\"|\"? aEntity\""},
    {"CreateObject:*", "\"Scripting.Dictionary\""},
    {"GetRef:name *", "\"Update\"|\"Idle\""},
    {"StartTask:*", "Loiter"},
    {"Signal:*", "\"go\"|thing"},
    {"List.*:items *", "aList|Array(1)"},
    {"Dictionary.Add:key *", "2"},
    {"LoadGridFont:cell*", "6"},
    {"NewSphere:slices *", "5"},
    {"*:name *", "\"gold\"|\"hero\"|\"sight\""},
    {"*:options *",
     "\"\"|\"cell=4x4\"|\"origin=-30000,30000\"|\"cell=1x1 margin=9\"|\"scale=30000\"|"
     "\"size=0.0001\"|\"loop=1,2\"|\"height=8\"|\"lives=-2147483647..2147483647, level=a\""},
    {"AddCommand:callback *", "GetRef(\"Idle\")"},
    {"*:action *", "\"left\"|\"jump\"|\"rewind\""},
    {"Axis:*String", "\"left\"|\"right\""},
    {"*:whileHeld *", "\"\"|\"left\""},
    {"*:actions *", "\"left, a=Jump\""},
    {"Key*:key *", "\"space\""},
    {"*Translate:key *", "\"talk.hello\""},
    {"*:keys *", "\"j, pad_b\""},
    {"*:code String", "\"en\""},
    {"*:sprite *", PICTURE},
    {"*:portrait *", PICTURE},
    {"*:icon *", PICTURE},
    {"Entity.Sprite:*", PICTURE},
    {"*:sheet *", "aSheet|\"sheet.json\""},
    {"Entity.Sheet:*", "aSheet|\"sheet.json\""},
    {"*:model *", "aModel|\"figure.glb\"|\"torch.glb\""},
    {"Entity.Model:*", "aModel|\"figure.glb\"|\"torch.glb\""},
    {"Figure.Hold:item *", "\"torch.glb\"|aModel"},
    {"*:font *", "aFont|aTextStyle|Nothing"},
    {"*:panel *", "aPanel"},
    {"*:texture *", "aTexture|\"picture.png\""},
    {"*:map *", "aMap|\"side.tmx\"|\"isometric.tmx\""},
    {"*:video *", "aVideo"},
    {"*:sound *", "aSound|\"music.opus\""},
    {"*:music *", "\"music.opus\"|aSound"},
    {"*.SetSounds:*", "aSound"},
    {"*:particles *", "aParticles|\"rain\"|\"explosion\""},
    {"*:preset *", "\"smoke\"|\"snow\"|\"splash\""},
    {"*:align *", "\"center\"|\"right bottom\""},
    {"*:animation *", "\"walk\"|\"idle\""},
    {"*:clip *", "\"walk\"|\"wave\"|0"},
    {"*:bone *", "\"Hand.R\"|\"Forearm.R\"|\"Hips\"|0"},
    {"*:layer Value", "\"ground\"|\"things\"|0"},
    {"*:tileset *", "\"tiles\""},
    {"*:flips *", "\"x\"|\"xyd\""},
    {"*:className *", "\"Guard\"|\"Hero\"|\"Gadget\"|\"\""},
    {"*:tag *", "\"guard\"|\"hero\"|\"\""},
    {"*:route *", "\"beat\"|aMapObject|aPath"},
    {"*:mode String", "\"loop\"|\"back_and_forth\""},
    {"*:x Variant", "2.5|other|aPick|aHit|1"},
    {"*:places *", "2.5|other|aPick|aHit|1"},
    {"*:entity *", "other|aEntity|gone"},
    {"*:except *", "other|aEntity|gone"},
    {"*:other *", "other|aEntity|gone"},
    {"*:target Variant", "other|aEntity|gone"},
    {"Entity.Body:*", "\"actor\"|\"solid\""},
    {"Particles.Impact:*", "\"bounce\""},
    {"Particles.Shape:*", "\"streak\""},
    {"*:easing *", "\"elastic\"|\"back-in-out\""},
    {"*:object *", "thing|aEntity|aParticles|aFigure|aTextStyle"},
    {"*:member *", "\"X\"|\"Scale\"|\"Speed\"|\"Tint\""},
    {"*:state *", "thing"},
    {"*:method *", "\"\"|\"Update\"|\"Remove\""},
    {"*:choices [AV]*", "Array(\"a\", \"b\")"},
    {"*:chosen *", "\"a\""},
    {"*:separator *", "\",\""},
    {"*:layout *", "\"xyz\"|\"xyz uv color normal\""},
    {"*:indices *", "Array(0, 1, 2)"},
    {"*:texturePoints *", "Array(0, 0, 1, 0, 0, 1)"},
    {"*:colors *", "Array(255, 0, 65535)"},
    {"*:corners *", "Array(1, 1, 30, 5, 9, 40)"},
    {"*:color Long", "&HFFFF|RGBA(9, 200, 9, 99)"},
    {"*:high *", "9"},
    {"*:far *", "9"},
    {"*:finish *", "9"},
    {"* Array", TRIANGLE},
    {"* Object", "GetRef(\"Idle\")|thing|aEntity"},
    {"* Boolean", "True|False"},
    {"* String", "\"ab\"|\"one two three\"|\"a [red]b[/] c\""},
    {"*", "1|2|0|3|40"},
};

expressions calls_ordinary(const callee *called, size_t index)
{
    static const char *const types[] = {"Variant", "Value",  "Boolean", "Long",  "Double",
                                        "Number",  "String", "Array",   "Object"};
    const luc_native_parameter *parameter = calls_parameter(called, index);
    expressions found;
    if (parameter->type == LUC_AS_CLASS) {
        snprintf(found.text, sizeof found.text, "a%s", parameter->type_name.text);
        return found;
    }
    char subject[128];
    snprintf(subject, sizeof subject, "%s:%s %s", called->binding->title, parameter->name,
             types[parameter->type]);
    size_t rule = 0;
    while (fnmatch(rules[rule].pattern, subject, 0) != 0)
        rule++;
    snprintf(found.text, sizeof found.text, "%s", rules[rule].expressions);
    return found;
}
