// Writes and reads the values in result files. A value that was not measured is NAN or NULL in C,
// and null in JSON. With a NULL key, the json_add functions append to an array.
#pragma once

#include "io/json.h"
#include "timing/stats.h"

void json_add_figure(cJSON *parent, const char *key, double value);
void json_add_text(cJSON *parent, const char *key, const char *text);
void json_add_interval(cJSON *parent, const char *key, Interval interval);
void json_add_sentences(cJSON *parent, const char *key, const GPtrArray *sentences);

double json_figure(const cJSON *object, const char *key);
Interval json_interval(const cJSON *object);

// Turns the tree into text, and frees the tree. The caller frees the text.
GString *json_finish(cJSON *root);
