#include "render/settings.h"

const char *const shading_names[SHADINGS] = {[SHADING_FULL] = "full", [SHADING_PLAIN] = "plain"};

const char *const culling_names[CULLINGS] = {"auto", "light", "thorough"};
