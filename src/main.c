#include "base/interrupt.h"
#include "base/memory.h"
#include "cli/cli.h"

#include <errno.h>
#include <locale.h>
#include <stdio.h>

int main(G_GNUC_UNUSED int argc, char **argv) {
    setlocale(LC_CTYPE, ""); // not LC_NUMERIC, so that numbers always have a decimal point
    memory_keep_freed();
    g_autoptr(GError) error = NULL;
#ifdef G_OS_WIN32
    argv = g_win32_get_command_line(); // GLib needs file names in UTF-8 on Windows
#endif
    bool ok = cli_run(argv, &error);
    if ((fflush(stdout) != 0 || ferror(stdout)) && ok)
        ok = fail(&error, MACHINE_LIMIT, "cannot write the results: %s", g_strerror(errno));
    if (!ok) // the message stays on one line, even if it quotes a name with a line break
        fprintf(stderr, "flyweight: %s\n", g_strdelimit(error->message, "\n\r\033", ' '));
    interrupt_reraise();
    return ok ? 0 : error_status(error);
}
