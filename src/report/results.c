#include "report/results.h"

#include "base/files.h"

enum { MAX_BYTES = 1 << 30 };

static GBytes *read_file(const char *path, GHashTable *unwritten, const char *name,
                         GError **error) {
    const GString *text = unwritten ? g_hash_table_lookup(unwritten, name) : NULL;
    return text ? g_bytes_new_static(text->str, text->len)
                : files_read_output(path, MAX_BYTES, error);
}

cJSON *results_read_document(const char *folder, GHashTable *unwritten, const char *name,
                             GError **error) {
    g_autofree char *path = g_build_filename(folder, name, NULL);
    g_autoptr(GBytes) bytes = read_file(path, unwritten, name, error);
    g_autoptr(cJSON) root = bytes ? json_parse(bytes, path, error) : NULL;
    if (!root)
        return NULL;
    if (json_figure(root, "format") > RESULTS_FORMAT)
        return fail_null(error, BAD_INPUT,
                         "%s: a newer flyweight wrote this file; this release reads format %d",
                         path, RESULTS_FORMAT);
    if (json_figure(root, "format") != RESULTS_FORMAT || !json_first(root, "modes") ||
        !cJSON_IsObject(json_get(root, "settings")))
        return fail_null(error, BAD_INPUT, "%s: these are not flyweight's results", path);
    return g_steal_pointer(&root);
}

const Series *results_find(const Results *results, const char *name) {
    for (size_t i = 0; i < results->count; i++)
        if (strcmp(results->modes[i].name, name) == 0)
            return &results->modes[i];
    return NULL;
}

// A spreadsheet may put quotes around a cell, and may write a decimal comma.
static double read_cell(char *cell) {
    char *text = g_strstrip(g_strdelimit(g_strdelimit(cell, "\"", ' '), ",", '.')), *end = NULL;
    double value = g_ascii_strtod(text, &end);
    return end > text && !*end ? value : NAN;
}

static bool read_row(Results *results, char **cells, guint columns, GError **error) {
    if (g_strv_length(cells) != columns)
        return fail(error, BAD_INPUT, "this row has %u cells, but the header has %u%s",
                    g_strv_length(cells), columns,
                    g_strv_length(cells) > columns ? "; is a decimal comma the cause?" : "");
    const char *name = g_strstrip(g_strdelimit(cells[0], "\"", ' '));
    Series *series = (Series *)results_find(results, name);
    double round = read_cell(cells[1]), ms = read_cell(cells[3]);
    if (!series)
        return fail(error, BAD_INPUT, "'%s' is not one of the modes in " SUMMARY_FILE, name);
    if (!(round >= 0 && round < INT32_MAX && ms > 0 && ms < 1e9))
        return fail(error, BAD_INPUT,
                    "round and frame_ms must be plain numbers, but they are '%s' and '%s'",
                    cells[1], cells[3]);
    Vector *frames = &series->frames;
    if (frames->count > 0 && round < VECTOR_AT(frames, FrameRecord, frames->count - 1).round)
        return fail(error, BAD_INPUT, "the rounds are out of order; sort the rows by round again");
    FrameRecord *record = vector_push(frames);
    if (record)
        *record = (FrameRecord){.frame_ms = ms, .round = (int)round};
    return check_memory(record, error);
}

// A spreadsheet may also use another separator between the cells, and may add empty rows.
static bool read_frames(Results *results, const char *text, const char *path, GError **error) {
    g_auto(GStrv) header = g_regex_split_simple(
        "^[ \"]*mode[ \"]*([,;\t])[ \"]*round[ \"]*\\1[ \"]*frame[ \"]*\\1[ \"]*frame_ms\\b.*",
        text, G_REGEX_RAW | G_REGEX_CASELESS | G_REGEX_DOTALL, 0);
    if (g_strv_length(header) < 2)
        return fail(error, BAD_INPUT,
                    "%s:1: the first line must be the header, with the columns in this order: %s",
                    path, FRAMES_HEADER);
    guint columns = 0;
    for (size_t line = 1; *text; line++) {
        size_t length = strcspn(text, "\r\n");
        g_autofree char *row = g_strndup(text, length);
        g_auto(GStrv) cells = g_strsplit(row, header[1], -1);
        if (line == 1)
            columns = g_strv_length(cells);
        else if (strspn(row, ",;\t\" ") < length && !read_row(results, cells, columns, error))
            return fail_at(error, "%s:%zu: ", path, line);
        text += length;
        text += *text == '\r';
        text += *text == '\n';
    }
    for (const Series *series = results->modes; series < results->modes + results->count;
         series++) {
        double stated = json_figure(json_get(series->summary, "frame_ms"), "mean");
        double found = frames_summary(&series->frames, frame_ms).mean;
        if (isnan(stated) != isnan(found) || fabs(stated - found) > 0.001 + stated / 1000)
            return fail(error, BAD_INPUT,
                        "%s: the frames of %s are not those that " SUMMARY_FILE " describes: their "
                        "mean is %g ms, not %g ms. Did a spreadsheet round or change the numbers?",
                        path, series->name, found, stated);
    }
    return true;
}

bool results_read(Results *results, const char *folder, GHashTable *unwritten, GError **error) {
    *results = (Results){.summary = results_read_document(folder, unwritten, SUMMARY_FILE, error)};
    if (!results->summary)
        return false;
    for (const cJSON *mode = json_first(results->summary, "modes"); mode; mode = mode->next) {
        if (results->count == MODES_MAX)
            return fail(error, BAD_INPUT, "%s: there are more than %d modes", folder, MODES_MAX);
        results->modes[results->count++] =
            (Series){json_text(mode, "name", ""), mode, VECTOR_OF(FrameRecord, NULL)};
    }
    g_autofree char *path = g_build_filename(folder, FRAMES_FILE, NULL);
    g_autoptr(GBytes) bytes = read_file(path, unwritten, FRAMES_FILE, error);
    gsize size = 0;
    const char *text = bytes ? g_bytes_get_data(bytes, &size) : NULL;
    if (text && strlen(text) < size)
        return fail(error, BAD_INPUT, "%s: this looks like UTF-16 text; save it as UTF-8", path);
    return text && read_frames(results, files_skip_bom(text), path, error);
}

void results_clear(Results *results) {
    for (size_t i = 0; i < results->count; i++)
        vector_free(&results->modes[i].frames);
    cJSON_Delete(results->summary);
    *results = (Results){0};
}
