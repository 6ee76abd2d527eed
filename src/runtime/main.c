/* lucero-runtime: plays the game that `lucero export` has appended to a copy of it. */
#include <lucero/script.h>

int main(int argc, char **argv)
{
    return luc_script_main(argc, argv, &(luc_script_desc){.libraries = NULL});
}
