// The end of instanced.h, kept out of the lesson.
#include "modes/instanced.h"
#include "modes/modes.h"

static ModeSetup without_cells(const ModeSetup *setup) {
    ModeSetup props_only = *setup;
    props_only.counts = (WorldCounts){0};
    props_only.settings.batch = 0;
    return props_only;
}

uint64_t props_only_estimate(const ModeSetup *setup) {
    ModeSetup props_only = without_cells(setup);
    return mode_instanced.estimate(&props_only);
}

bool props_only_create(PropsOnly *props, const ModeSetup *setup, GError **error) {
    props->setup = without_cells(setup);
    props->instanced = mode_create(&mode_instanced, &props->setup, error);
    return props->instanced != NULL;
}

void props_only_destroy(PropsOnly *props) {
    mode_destroy(&mode_instanced, props->instanced, &props->setup);
}
