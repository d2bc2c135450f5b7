#include "report/results.h"

#include "base/files.h"
#include "report/logs.h"

enum { MAX_BYTES = 1 << 30 };

static GBytes *read_file(const char *path, GHashTable *fresh, const char *name, GError **error) {
    const GString *text = fresh ? g_hash_table_lookup(fresh, name) : NULL;
    return text ? g_bytes_new_static(text->str, text->len) : files_read(path, MAX_BYTES, error);
}

cJSON *results_read_document(const char *folder, GHashTable *fresh, const char *name,
                             GError **error) {
    g_autofree char *path = g_build_filename(folder, name, NULL);
    g_autoptr(GBytes) bytes = read_file(path, fresh, name, error);
    g_autoptr(cJSON) root = bytes ? json_parse(bytes, path, error) : NULL;
    if (!root)
        return NULL;
    if (json_figure(root, "format") > RESULTS_FORMAT)
        error_set(error, BAD_INPUT, "%s: it is from a newer flyweight; this one reads format %d",
                  path, RESULTS_FORMAT);
    else if (json_figure(root, "format") != RESULTS_FORMAT || !json_first(root, "modes") ||
             !cJSON_IsObject(json_get(root, "settings")))
        error_set(error, BAD_INPUT, "%s: these are not flyweight's results", path);
    else
        return g_steal_pointer(&root);
    return NULL;
}

const Series *results_find(const Results *results, const char *name) {
    for (size_t i = 0; i < results->count; i++)
        if (strcmp(results->modes[i].name, name) == 0)
            return &results->modes[i];
    return NULL;
}

static bool read_row(Results *results, const char *line, size_t length, GError **error) {
    g_autofree char *row = g_strndup(line, length);
    g_auto(GStrv) cells = g_strsplit(row, ",", 5);
    Series *series = g_strv_length(cells) == 5 ? (Series *)results_find(results, cells[0]) : NULL;
    gint64 round = 0;
    char *end = NULL;
    double ms = series ? g_ascii_strtod(cells[3], &end) : NAN;
    if (!series || *end || !(ms > 0 && ms < 1e9) ||
        !g_ascii_string_to_signed(cells[1], 10, 0, INT32_MAX, &round, NULL))
        return fail(error, BAD_INPUT,
                    "expected a mode of the summary, a round, a frame and its time");
    FrameRecord *record = vector_push(&series->frames);
    if (record)
        *record = (FrameRecord){.frame_ms = ms, .round = (int)round};
    return check_memory(record, error);
}

static bool read_frames(Results *results, const char *text, const char *path, GError **error) {
    if (!g_str_has_prefix(text, FRAMES_HEADER))
        return fail(error, BAD_INPUT, "%s:1: expected the header %s", path, FRAMES_HEADER);
    for (size_t line = 1; *text; line++) {
        size_t length = strcspn(text, "\r\n");
        if (line > 1 && length > 0 && !read_row(results, text, length, error)) {
            g_prefix_error(error, "%s:%zu: ", path, line);
            return false;
        }
        text += length;
        text += *text == '\r';
        text += *text == '\n';
    }
    for (const Series *series = results->modes; series < results->modes + results->count;
         series++) {
        double stated = json_figure(json_get(series->summary, "frame_ms"), "mean");
        double found = frames_summary(&series->frames, frame_ms).mean;
        if (isnan(stated) != isnan(found) || fabs(stated - found) > 0.001 + stated / 1000)
            return fail(error, BAD_INPUT, "%s: the frames of %s are not those that %s sums up",
                        path, series->name, SUMMARY_FILE);
    }
    return true;
}

bool results_read(Results *results, const char *folder, GHashTable *fresh, GError **error) {
    *results = (Results){.summary = results_read_document(folder, fresh, SUMMARY_FILE, error)};
    if (!results->summary)
        return false;
    for (const cJSON *mode = json_first(results->summary, "modes"); mode; mode = mode->next) {
        if (results->count == MODES_MAX)
            return fail(error, BAD_INPUT, "%s: there are more than %d modes", folder, MODES_MAX);
        results->modes[results->count++] =
            (Series){json_text(mode, "name", ""), mode, VECTOR_OF(FrameRecord, NULL)};
    }
    g_autofree char *path = g_build_filename(folder, FRAMES_FILE, NULL);
    g_autoptr(GBytes) bytes = read_file(path, fresh, FRAMES_FILE, error);
    return bytes &&
           read_frames(results, files_skip_bom(g_bytes_get_data(bytes, NULL)), path, error);
}

void results_clear(Results *results) {
    for (size_t i = 0; i < results->count; i++)
        vector_free(&results->modes[i].frames);
    cJSON_Delete(results->summary);
    *results = (Results){0};
}
