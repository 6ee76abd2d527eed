#include "vfs/accents.h"

#include "base/numbers.h"
#include "base/utf8.h"

/* A Hangul syllable's number follows from those of its two or three parts. */
enum {
    FIRST_LEAD = 0x1100,
    LEAD_COUNT = 19,
    FIRST_VOWEL = 0x1161,
    VOWEL_COUNT = 21,
    NO_TAIL = 0x11A7,
    TAIL_COUNT = 28,
    FIRST_SYLLABLE = 0xAC00,
    SYLLABLE_COUNT = LEAD_COUNT * VOWEL_COUNT * TAIL_COUNT
};

/* Each letter that takes the mark is followed by what it becomes. */
static const struct {
    uint32_t mark;
    const char *pairs;
} accents[] = {
    {0x0300, "aàeèiìoòuùüǜnǹеѐиѝēḕōṑwẁâầăằêềôồơờưừyỳ"},
    {0x0301, "aáeéiíoóuúyýcćlĺnńrŕsśzźüǘgǵåǻæǽøǿϊΐαάεέηήιίϋΰοόυύωώгѓкќçḉēḗïḯkḱmḿõṍōṓpṕũṹwẃ"
             "âấăắêếôốơớưứ"},
    {0x0302, "aâeêiîoôuûcĉgĝhĥjĵsŝwŵyŷzẑạậẹệọộ"},
    {0x0303, "aãnñoõiĩuũvṽâẫăẵeẽêễôỗơỡưữyỹ"},
    {0x0304, "aāeēiīoōuūüǖäǟȧǡæǣǫǭöȫõȭȯȱyȳgḡḷḹṛṝ"},
    {0x0306, "aăeĕgğiĭoŏuŭийуўȩḝạặ"},
    {0x0307, "cċeėgġzżaȧoȯbḃdḋfḟhḣmṁnṅpṗrṙsṡśṥšṧṣṩtṫwẇxẋyẏ"},
    {0x0308, "aäeëiïoöuüyÿιϊυϋеёіїhḧõṏūṻwẅxẍtẗ"},
    {0x0309, "aảâẩăẳeẻêểiỉoỏôổơởuủưửyỷ"},
    {0x030A, "aåuůwẘyẙ"},
    {0x030B, "oőuű"},
    {0x030C, "cčdďeělľnňrřsštťzžaǎiǐoǒuǔüǚgǧkǩʒǯjǰhȟ"},
    {0x030F, "aȁeȅiȉoȍrȑuȕ"},
    {0x0311, "aȃeȇiȋoȏrȓuȗ"},
    {0x031B, "oơuư"},
    {0x0323, "bḅdḍhḥkḳlḷmṃnṇrṛsṣtṭvṿwẉzẓaạeẹiịoọơợuụưựyỵ"},
    {0x0324, "uṳ"},
    {0x0325, "aḁ"},
    {0x0326, "sștț"},
    {0x0327, "cçgģkķlļnņrŗsştţeȩdḑhḩ"},
    {0x0328, "aąeęiįuųoǫ"},
    {0x032D, "dḓeḙlḽnṋtṱuṷ"},
    {0x032E, "hḫ"},
    {0x0330, "eḛiḭuṵ"},
    {0x0331, "bḇdḏkḵlḻnṉrṟtṯzẕhẖ"},
    {0x3099, "かがきぎくぐけげこごさざしじすずせぜそぞただちぢつづてでとどはばひびふぶへべほぼ"
             "うゔゝゞカガキギクグケゲコゴサザシジスズセゼソゾタダチヂツヅテデトドハバヒビフブ"
             "ヘベホボウヴワヷヰヸヱヹヲヺヽヾ"},
    {0x309A, "はぱひぴふぷへぺほぽハパヒピフプヘペホポ"},
};

static uint32_t join_hangul(uint32_t start, uint32_t part)
{
    const uint32_t lead = start - FIRST_LEAD, vowel = part - FIRST_VOWEL;
    if (lead < LEAD_COUNT && vowel < VOWEL_COUNT)
        return FIRST_SYLLABLE + (lead * VOWEL_COUNT + vowel) * TAIL_COUNT;
    const uint32_t syllable = start - FIRST_SYLLABLE, tail = part - NO_TAIL;
    const bool lacks_tail = syllable < SYLLABLE_COUNT && syllable % TAIL_COUNT == 0;
    return lacks_tail && tail > 0 && tail < TAIL_COUNT ? start + tail : 0;
}

uint32_t luc_join_accent(uint32_t letter, uint32_t mark)
{
    for (size_t index = 0; index < LUC_COUNT_OF(accents); index++) {
        for (const char *next = accents[index].pairs; accents[index].mark == mark && *next;) {
            const uint32_t plain = luc_utf8_next(&next), accented = luc_utf8_next(&next);
            if (plain == letter)
                return accented;
        }
    }
    return join_hangul(letter, mark);
}
