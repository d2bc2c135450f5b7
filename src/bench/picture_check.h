// The quick check that a mode must pass before it is timed. It judges pictures as `verify` does,
// but it uses at most three cameras.
#pragma once

#include "bench/reference.h"

// `modes` are the modes that will be checked, and `camera` is the first camera that will be timed.
// If no mode that could draw the reference fits the budget, the reference stays zeroed.
bool picture_check_begin(Reference *reference, const RenderSetup *setup, const Mode *const *modes,
                         const Camera *camera, GError **error);

// Sets `fault` to the reason why the mode must not be ranked, which the caller frees, or to NULL.
// Every mode passes against a zeroed reference.
bool picture_check_mode(const Reference *reference, Renderer *renderer, char **fault,
                        GError **error);
