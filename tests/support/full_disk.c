// Preloaded, it makes the disk full for any file whose name holds the text in FULL_FOR.
#define _GNU_SOURCE // NOLINT(bugprone-reserved-identifier,cert-dcl37-c,cert-dcl51-cpp)
#include <errno.h>
#include <stdio.h>
#include <stdlib.h>
#include <string.h>
#include <sys/syscall.h>
#include <unistd.h>

// NOLINTNEXTLINE(readability-inconsistent-declaration-parameter-name)
ssize_t write(int file, const void *data, size_t size) {
    char link[64], path[4096] = "";
    snprintf(link, sizeof link, "/proc/self/fd/%d", file);
    const char *victim = getenv("FULL_FOR");
    if (!victim || readlink(link, path, sizeof path - 1) < 0 || !strstr(path, victim))
        return syscall(SYS_write, file, data, size);
    if (size > 1) // some of it fits
        return syscall(SYS_write, file, data, size / 2);
    errno = ENOSPC;
    return -1;
}
