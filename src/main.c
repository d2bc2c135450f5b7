#include "base/interrupt.h"
#include "base/memory.h"
#include "base/page.h"
#include "base/system.h"
#include "cli/cli.h"

#include <errno.h>
#include <stdio.h>

int main(G_GNUC_UNUSED int argc, char **argv) {
    argv = system_start(argv);
    memory_keep_freed();
    g_autoptr(GError) error = NULL;
    bool ok = cli_run(argv, &error);
    if ((fflush(stdout) != 0 || ferror(stdout)) && ok)
        ok = fail(&error, MACHINE_LIMIT, "cannot write the results: %s", g_strerror(errno));
    if (!ok) // the message stays on one line, even if it quotes a name with a line break
        system_report_failure(g_strdelimit(error->message, "\n\r\033", ' '));
    interrupt_reraise();
#ifdef __EMSCRIPTEN__
    page_exit(ok ? 0 : error_status(error));
#endif
    return ok ? 0 : error_status(error);
}
