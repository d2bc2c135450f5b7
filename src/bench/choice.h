// Which mode to use, of some that raced together. A benchmark and each point of a sweep ask alike.
#pragma once

#include "timing/experiment.h"

typedef struct {
    const char *name;
    const Mode *mode;
    const Vector *frames; // not empty
} Contender;

// Adds the answer to `text`, in whole sentences. There must be at least one contender.
const Contender *choice_explain(GString *text, const Contender *contenders, size_t count);
