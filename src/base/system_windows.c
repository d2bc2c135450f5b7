// The program keeps all its text in UTF-8, and Windows takes UTF-16, so this file converts it.
#include "base/system.h"

#include <fcntl.h>
#include <io.h>
#include <math.h>
#include <share.h>
#include <signal.h>
#include <stdio.h>
#include <sys/stat.h>
#include <windows.h>

#include <psapi.h> // it needs windows.h first

static wchar_t *widen(const char *text) {
    return g_utf8_to_utf16(text, -1, NULL, NULL, NULL);
}

static bool is_connected(FILE *stream) {
    return _fileno(stream) >= 0 &&
           GetFileType((HANDLE)_get_osfhandle(_fileno(stream))) != FILE_TYPE_UNKNOWN;
}

static bool has_nowhere_to_print;
static UINT earlier_code_page; // the console outlives the program, so it gets its setting back

static void restore_console(void) {
    fflush(NULL);
    SetConsoleOutputCP(earlier_code_page);
}

// MinGW's printf sends one byte at a time to a console, which is slow and splits UTF-8 characters.
// The linker sends its calls here instead (see cmake/windows.cmake), and the text goes as a whole.
int __real___mingw_vfprintf(FILE *stream, const char *format, va_list arguments);
int __wrap___mingw_vfprintf(FILE *stream, const char *format, va_list arguments)
    G_GNUC_PRINTF(2, 0);
int __wrap___mingw_vfprintf(FILE *stream, const char *format, va_list arguments) {
    if (!_isatty(_fileno(stream)))
        return __real___mingw_vfprintf(stream, format, arguments);
    g_autofree char *text = g_strdup_vprintf(format, arguments);
    fflush(stream);
    return _write(_fileno(stream), text, (unsigned)strlen(text));
}

// flyweight.exe gets no console from Windows, so that a double click opens only the window. If it
// was started from a console, it joins that console. flyweight.com always has a console.
char **system_start(G_GNUC_UNUSED char **argv) {
    FILE *streams[] = {stdout, stderr};
    bool connected[] = {is_connected(stdout), is_connected(stderr)};
    bool joined = AttachConsole(ATTACH_PARENT_PROCESS);
    for (size_t i = 0; i < G_N_ELEMENTS(streams); i++) {
        if (connected[i])
            _setmode(_fileno(streams[i]), _O_BINARY); // the same bytes as on other systems
        else
            freopen(joined ? "CONOUT$" : "NUL", "wb", streams[i]);
    }
    has_nowhere_to_print = !connected[1] && !joined;
    earlier_code_page = GetConsoleOutputCP();
    if (SetConsoleOutputCP(CP_UTF8))
        atexit(restore_console);
    // GLFW unloads this library at the end. Under Wine a thread is then still running in it.
    LoadLibraryExW(L"xinput1_4.dll", NULL, LOAD_LIBRARY_SEARCH_SYSTEM32);
    return g_win32_get_command_line();
}

void system_report_failure(const char *message) {
    fprintf(stderr, "flyweight: %s\n", message);
    g_autofree char *valid = g_utf8_make_valid(message, -1);
    g_autofree wchar_t *wide = widen(valid);
    if (has_nowhere_to_print)
        MessageBoxW(NULL, wide, L"flyweight cannot continue", MB_ICONERROR);
}

// raise() would give the exit status 3, which has another meaning in this program.
void system_exit_by_signal(G_GNUC_UNUSED int number) {
    exit((int)STATUS_CONTROL_C_EXIT);
}

static char *read_registry(const wchar_t *key, const wchar_t *name) {
    wchar_t text[256];
    DWORD size = sizeof text;
    if (RegGetValueW(HKEY_LOCAL_MACHINE, key, name, RRF_RT_REG_SZ, NULL, text, &size) != 0)
        return NULL;
    char *value = g_utf16_to_utf8(text, -1, NULL, NULL, NULL);
    return value ? g_strstrip(value) : NULL;
}

char *system_cpu_name(void) {
    return read_registry(L"HARDWARE\\DESCRIPTION\\System\\CentralProcessor\\0",
                         L"ProcessorNameString");
}

char *system_kernel_version(void) {
    return read_registry(L"SOFTWARE\\Microsoft\\Windows NT\\CurrentVersion", L"CurrentBuildNumber");
}

double system_memory_total(void) {
    MEMORYSTATUSEX status = {.dwLength = sizeof status};
    return GlobalMemoryStatusEx(&status) ? (double)status.ullTotalPhys : NAN;
}

double system_memory_resident(void) {
    PROCESS_MEMORY_COUNTERS counters;
    return GetProcessMemoryInfo(GetCurrentProcess(), &counters, sizeof counters)
               ? (double)counters.WorkingSetSize
               : NAN;
}

static uint64_t join(DWORD high, DWORD low) {
    return (uint64_t)high << 32 | low;
}

SystemFile system_file(const char *path) {
    g_autofree wchar_t *wide = widen(path);
    // This asks for no access, so it also works on a file that another program holds.
    HANDLE file = CreateFileW(wide, 0, FILE_SHARE_READ | FILE_SHARE_WRITE | FILE_SHARE_DELETE, NULL,
                              OPEN_EXISTING, 0, NULL);
    if (file == INVALID_HANDLE_VALUE)
        return (SystemFile){0};
    BY_HANDLE_FILE_INFORMATION info = {0};
    GetFileInformationByHandle(file, &info);
    CloseHandle(file);
    FILETIME time = info.ftLastWriteTime; // in steps of 100 ns
    return (SystemFile){info.dwVolumeSerialNumber, join(info.nFileIndexHigh, info.nFileIndexLow),
                        join(info.nFileSizeHigh, info.nFileSizeLow),
                        100 * join(time.dwHighDateTime, time.dwLowDateTime)};
}

// Nobody else can read the bytes that are locked, so the lock is on a byte far beyond the end.
bool system_lock_file(int file) {
    OVERLAPPED place = {.OffsetHigh = 1 << 30};
    return LockFileEx((HANDLE)_get_osfhandle(file),
                      LOCKFILE_EXCLUSIVE_LOCK | LOCKFILE_FAIL_IMMEDIATELY, 0, 1, 0, &place) ||
           GetLastError() != ERROR_LOCK_VIOLATION;
}

// Windows cannot lock a folder. This file stands for the lock, and is deleted when it is closed.
bool system_lock_folder(const char *folder, int *file) {
    g_autofree char *path = g_build_filename(folder, ".flyweight-lock", NULL);
    g_autofree wchar_t *wide = widen(path);
    *file = _wsopen(wide, _O_CREAT | _O_RDWR | _O_TEMPORARY | _O_NOINHERIT, _SH_DENYRW,
                    _S_IREAD | _S_IWRITE);
    return *file >= 0 || !g_file_test(path, G_FILE_TEST_EXISTS);
}

// Returns the environment as CreateProcessW takes it: each entry ends in a zero, and so does all.
static GArray *environment_with(const char *variable, const char *value) {
    g_auto(GStrv) entries = g_environ_setenv(g_get_environ(), variable, value, true);
    GArray *block = g_array_new(true, false, sizeof(wchar_t));
    for (char **entry = entries; *entry; entry++) {
        g_autofree wchar_t *wide = widen(*entry);
        if (wide)
            g_array_append_vals(block, wide, (guint)wcslen(wide) + 1);
    }
    return block;
}

// g_spawn_async_with_pipes would need a helper program beside this one.
int system_child_start(const char *variable, const char *value, GPid *child, GError **error) {
    wchar_t program[4096] = {0};
    GetModuleFileNameW(NULL, program, G_N_ELEMENTS(program) - 1);
    g_autoptr(GArray) environment = environment_with(variable, value);
    HANDLE output = NULL;
    STARTUPINFOW start = {.cb = sizeof start,
                          .dwFlags = STARTF_USESTDHANDLES | STARTF_FORCEOFFFEEDBACK};
    PROCESS_INFORMATION process = {0};
    bool started =
        CreatePipe(&output, &start.hStdOutput, NULL, 1 << 16) &&
        SetHandleInformation(start.hStdOutput, HANDLE_FLAG_INHERIT, HANDLE_FLAG_INHERIT) &&
        CreateProcessW(program, NULL, NULL, NULL, true,
                       DETACHED_PROCESS | CREATE_UNICODE_ENVIRONMENT, environment->data, NULL,
                       &start, &process);
    if (!started) {
        g_autofree char *reason = g_win32_error_message((int)GetLastError());
        error_set(error, MACHINE_LIMIT, "cannot start a child process: %s", reason);
        CloseHandle(output);
    }
    CloseHandle(start.hStdOutput);
    CloseHandle(process.hThread);
    *child = process.hProcess;
    return started ? _open_osfhandle((intptr_t)output, _O_RDONLY | _O_BINARY) : -1;
}

void system_child_wait(GPid child) {
    WaitForSingleObject(child, INFINITE);
    CloseHandle(child);
}

static LONG WINAPI on_exception(EXCEPTION_POINTERS *exception) {
    DWORD code = exception->ExceptionRecord->ExceptionCode;
    if (code == EXCEPTION_STACK_OVERFLOW || code == EXCEPTION_ACCESS_VIOLATION)
        TerminateProcess(GetCurrentProcess(), code);
    return EXCEPTION_CONTINUE_SEARCH;
}

void system_child_prepare(void) {
    _setmode(_fileno(stdout), _O_BINARY);
    _set_error_mode(_OUT_TO_STDERR);
    SetErrorMode(SEM_FAILCRITICALERRORS | SEM_NOGPFAULTERRORBOX);
    signal(SIGABRT, _Exit);
    SetThreadStackGuarantee(&(ULONG){1 << 16}); // the handler needs stack after an overflow
    AddVectoredExceptionHandler(true, on_exception);
}
