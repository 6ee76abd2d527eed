/* The least of games. The build links it, and never runs it, to see which libraries come along. */
#include <lucero/engine.h>

#include "engine/notices.h"

luc_file luc_notices(void)
{
    return (luc_file){.bytes = NULL};
}

int main(int argc, char **argv)
{
    return luc_main(argc, argv, NULL);
}
