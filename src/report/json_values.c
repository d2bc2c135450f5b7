#include "report/json_values.h"

#include <math.h>

static void attach(cJSON *parent, const char *key, cJSON *item) {
    if (key)
        cJSON_AddItemToObject(parent, key, item);
    else
        cJSON_AddItemToArray(parent, item);
}

void json_add_figure(cJSON *parent, const char *key, double value) {
    attach(parent, key,
           isfinite(value) ? cJSON_CreateNumber(round(value * 1e6) / 1e6) : cJSON_CreateNull());
}

// JSON must be UTF-8, but a file's name can hold any bytes.
void json_add_text(cJSON *parent, const char *key, const char *text) {
    g_autofree char *valid = text ? g_utf8_make_valid(text, -1) : NULL;
    attach(parent, key, valid ? cJSON_CreateString(valid) : cJSON_CreateNull());
}

void json_add_interval(cJSON *parent, const char *key, Interval interval) {
    cJSON *object = isnan(interval.value) ? cJSON_CreateNull() : cJSON_CreateObject();
    attach(parent, key, object);
    if (isnan(interval.value))
        return;
    json_add_figure(object, "value", interval.value);
    json_add_figure(object, "low", interval.low);
    json_add_figure(object, "high", interval.high);
}

void json_add_sentences(cJSON *parent, const char *key, const GPtrArray *sentences) {
    cJSON *list = cJSON_AddArrayToObject(parent, key);
    for (guint i = 0; i < sentences->len; i++)
        json_add_text(list, NULL, sentences->pdata[i]);
}

double json_figure(const cJSON *object, const char *key) {
    return cJSON_GetNumberValue(json_get(object, key));
}

Interval json_interval(const cJSON *object) {
    return (Interval){json_figure(object, "value"), json_figure(object, "low"),
                      json_figure(object, "high")};
}

GString *json_finish(cJSON *root) {
    char *printed = cJSON_Print(root);
    GString *text = g_string_append_c(g_string_new(printed), '\n');
    cJSON_free(printed);
    cJSON_Delete(root);
    return text;
}
