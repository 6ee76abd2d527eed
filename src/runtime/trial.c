/* The least of games. The build links it, and never runs it, to see which libraries come along. */
#include <lucero/engine.h>

int main(int argc, char **argv)
{
    return luc_main(argc, argv, NULL);
}
