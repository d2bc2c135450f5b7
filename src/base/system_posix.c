#include "base/system.h"

#include <errno.h>
#include <fcntl.h>
#include <locale.h>
#include <math.h>
#include <signal.h>
#include <stdio.h>
#include <sys/file.h>
#include <sys/stat.h>
#include <sys/utsname.h>
#include <sys/wait.h>
#include <unistd.h>

#ifdef __APPLE__
#include <mach-o/dyld.h>
#include <sys/sysctl.h>
#define st_mtim st_mtimespec
#endif

char **system_start(char **argv) {
    setlocale(LC_CTYPE, ""); // not LC_NUMERIC, so that numbers always have a decimal point
    return argv;
}

void system_report_failure(const char *message) {
    fprintf(stderr, "flyweight: %s\n", message);
}

void system_exit_by_signal(int number) {
    raise(number);
}

// Reads a value from one of Linux's files of "name: value" lines. Returns NULL if there is none.
static char *read_field(const char *path, const char *name) {
    g_autofree char *text = NULL, *pattern = g_strdup_printf("^%s[\\s:]*(.+)$", name);
    if (!g_file_get_contents(path, &text, NULL, NULL))
        return NULL;
    g_auto(GStrv) parts = g_regex_split_simple(pattern, text, G_REGEX_MULTILINE | G_REGEX_RAW, 0);
    return g_strv_length(parts) > 1 ? g_strdup(parts[1]) : NULL;
}

static double read_bytes(const char *path, const char *name) {
    g_autofree char *kilobytes = read_field(path, name);
    return kilobytes ? g_ascii_strtod(kilobytes, NULL) * 1024 : NAN;
}

char *system_cpu_name(void) {
#ifdef __APPLE__
    char name[256] = {0};
    sysctlbyname("machdep.cpu.brand_string", name, &(size_t){sizeof name - 1}, NULL, 0);
    return *name ? g_strdup(name) : NULL;
#else
    return read_field("/proc/cpuinfo", "model name");
#endif
}

char *system_kernel_version(void) {
    struct utsname names;
    return uname(&names) == 0 ? g_strdup(names.release) : NULL;
}

double system_memory_total(void) {
    return read_bytes("/proc/meminfo", "MemTotal");
}

double system_memory_resident(void) {
    return read_bytes("/proc/self/status", "VmRSS");
}

SystemFile system_file(const char *path) {
    struct stat status;
    if (stat(path, &status) != 0)
        return (SystemFile){0};
    return (SystemFile){status.st_dev, status.st_ino, status.st_size,
                        (uint64_t)status.st_mtim.tv_sec * 1000000000 + status.st_mtim.tv_nsec};
}

bool system_lock_file(int file) {
    return flock(file, LOCK_EX | LOCK_NB) == 0 || errno != EWOULDBLOCK;
}

bool system_lock_folder(const char *folder, int *file) {
    *file = open(folder, O_RDONLY | O_CLOEXEC);
    return system_lock_file(*file);
}

static char *path_of_this_program(void) {
#ifdef __APPLE__
    char path[4096] = {0};
    _NSGetExecutablePath(path, &(uint32_t){sizeof path});
    return g_strdup(path);
#else // The link still works after an upgrade has replaced the file, but Valgrind needs its target.
    g_autofree char *target = g_file_read_link("/proc/self/exe", NULL);
    return g_strdup(target && access(target, F_OK) == 0 ? target : "/proc/self/exe");
#endif
}

int system_child_start(const char *variable, const char *value, GPid *child, GError **error) {
    g_autofree char *program = path_of_this_program();
    g_auto(GStrv) environment = g_environ_setenv(g_get_environ(), variable, value, true);
    int output = -1;
    g_spawn_async_with_pipes(NULL, (char *[]){program, NULL}, environment,
                             G_SPAWN_DO_NOT_REAP_CHILD | G_SPAWN_STDERR_TO_DEV_NULL, NULL, NULL,
                             child, NULL, &output, NULL, error);
    return output;
}

void system_child_wait(GPid child) {
    waitpid(child, NULL, 0);
}

void system_child_prepare(void) {
    signal(SIGSEGV, _Exit);
    signal(SIGABRT, _Exit);
}
