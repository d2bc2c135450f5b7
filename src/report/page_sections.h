// The sections of report.html that show measurements. Each function appends HTML to `page`.
#pragma once

#include "report/results.h"

void page_bench(GString *page, const Results *results);
void page_sweep(GString *page, const cJSON *sweep);
void page_call_costs(GString *page, const cJSON *sweep);
