#include "system/windows/handles.h"

/* After windows.h, whose types it needs. */
#include <shellapi.h>
#include <stdio.h>
#include <stdlib.h>

static void (*say_last_words)(void);
static UINT old_code_page;

static void restore_console(void)
{
    SetConsoleOutputCP(old_code_page);
}

static BOOL WINAPI end_by_signal(DWORD signal)
{
    (void)signal;
    say_last_words();
    restore_console();
    return FALSE;
}

static void prepare_stream(int descriptor)
{
    DWORD mode;
    (void)_setmode(descriptor, _O_BINARY);
    if (descriptor != SYS_STANDARD_INPUT && GetConsoleMode(sys_handle(descriptor), &mode))
        SetConsoleMode(sys_handle(descriptor), mode | ENABLE_VIRTUAL_TERMINAL_PROCESSING);
}

static char *to_utf8(const wchar_t *wide)
{
    int size = WideCharToMultiByte(CP_UTF8, 0, wide, -1, NULL, 0, NULL, NULL);
    char *text = malloc((size_t)size);
    if (!text)
        exit(2);
    WideCharToMultiByte(CP_UTF8, 0, wide, -1, text, size, NULL, NULL);
    return text;
}

/* Those that `main` gets have lost whatever the system's code page lacks. They last as long as the process.
 */
static void read_arguments(int *argc, char ***argv)
{
    wchar_t **wide = CommandLineToArgvW(GetCommandLineW(), argc);
    if (!wide || !(*argv = calloc((size_t)*argc + 1, sizeof **argv)))
        exit(2);
    for (int i = 0; i < *argc; i++)
        (*argv)[i] = to_utf8(wide[i]);
    LocalFree(wide);
}

void sys_prepare_process(int *argc, char ***argv, void (*last_words)(void))
{
    read_arguments(argc, argv);
    for (int stream = SYS_STANDARD_INPUT; stream <= SYS_STANDARD_ERROR; stream++)
        prepare_stream(stream);
    old_code_page = GetConsoleOutputCP();
    if (SetConsoleOutputCP(CP_UTF8))
        (void)atexit(restore_console);
    say_last_words = last_words;
    SetConsoleCtrlHandler(end_by_signal, TRUE);
}

bool sys_is_terminal(int descriptor)
{
    DWORD mode;
    return GetConsoleMode(sys_handle(descriptor), &mode);
}

double sys_seconds(void)
{
    return (double)GetTickCount64() / 1000;
}
