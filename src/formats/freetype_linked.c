/* FreeType as an exported game has it: linked in, instead of loaded at run time. */
#include "formats/freetype.h"

#ifdef LUC_FREETYPE_IS_STATIC
/* Those that read and draw what luc_font_file_recognize accepts, in FreeType's own order. The rest
 * would add 170 KB. */
#define MODULES(M)               \
    M(tt_driver_class)           \
    M(cff_driver_class)          \
    M(pcf_driver_class)          \
    M(bdf_driver_class)          \
    M(sfnt_module_class)         \
    M(autofit_module_class)      \
    M(pshinter_module_class)     \
    M(ft_smooth_renderer_class)  \
    M(ft_raster1_renderer_class) \
    M(psaux_module_class)        \
    M(psnames_module_class)

#define DECLARE(name) extern const FT_Module_Class name;
MODULES(DECLARE)

static void add_modules(FT_Library library)
{
#define ADD(name) FT_Add_Module(library, &(name));
    MODULES(ADD)
}
#endif

void luc_linked_freetype(luc_freetype *self)
{
#define TAKE(name) self->name = name;
    LUC_FREETYPE_FONT_FUNCTIONS(TAKE)
#ifdef LUC_FREETYPE_IS_STATIC
    self->FT_Add_Default_Modules = add_modules;
#else
    self->FT_Add_Default_Modules = FT_Add_Default_Modules;
#endif
}
