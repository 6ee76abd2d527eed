/* Runs a command as sshd would: in a new session, on a pseudo-terminal. */
#include <fcntl.h>
#include <stdio.h>
#include <stdlib.h>
#include <sys/wait.h>
#include <unistd.h>

int main(int argc, char **argv)
{
    const int remote_end = posix_openpt(O_RDWR | O_NOCTTY | O_CLOEXEC);
    if (argc < 2 || remote_end < 0 || unlockpt(remote_end) != 0) {
        fputs("usage, with /dev/pts mounted: remote_login COMMAND...\n", stderr);
        return 1;
    }
    if (fork() != 0)
        return wait(NULL) < 0;

    setsid();
    const int terminal = open(ptsname(remote_end), O_RDWR);
    for (int fd = STDIN_FILENO; fd <= STDERR_FILENO; fd++)
        dup2(terminal, fd);
    execvp(argv[1], argv + 1);
    return 1;
}
