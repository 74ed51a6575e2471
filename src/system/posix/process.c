#include <fcntl.h>
#include <signal.h>
#include <time.h>
#include <unistd.h>

#include "system/system.h"

static void (*say_last_words)(void);

static void end_by_signal(int number)
{
    say_last_words();
    (void)raise(number);
}

/* The next file to be opened would take the place of a closed stream, and get what is meant for that. Each is
 * opened the wrong way round, so that using it still fails. */
static void occupy_closed_streams(void)
{
    for (int stream = STDIN_FILENO; stream <= STDERR_FILENO; stream++)
        if (fcntl(stream, F_GETFD) < 0 && open("/dev/null", stream == STDIN_FILENO ? O_WRONLY : O_RDONLY) < 0)
            _exit(2);
}

/* NOLINTNEXTLINE(readability-non-const-parameter): on Windows the arguments are replaced. */
void sys_prepare_process(int *argc, char ***argv, void (*last_words)(void))
{
    static const int fatal[] = {SIGINT, SIGTERM, SIGHUP, SIGQUIT, SIGXCPU};
    struct sigaction ending = {.sa_handler = end_by_signal, .sa_flags = (int)SA_RESETHAND}, before;
    (void)argc;
    (void)argv;
    occupy_closed_streams();
    say_last_words = last_words;
    for (size_t i = 0; i < sizeof fatal / sizeof *fatal; i++)
        if (sigaction(fatal[i], NULL, &before) == 0 && before.sa_handler == SIG_DFL)
            sigaction(fatal[i], &ending, NULL);
    (void)signal(SIGPIPE, SIG_IGN);
    (void)signal(SIGXFSZ, SIG_IGN);
}

bool sys_is_terminal(int descriptor)
{
    return isatty(descriptor);
}

double sys_seconds(void)
{
    struct timespec now;
    clock_gettime(CLOCK_MONOTONIC, &now);
    return (double)now.tv_sec + (double)now.tv_nsec / 1e9;
}
