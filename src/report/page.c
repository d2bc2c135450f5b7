#include "report/page.h"

#include "base/files.h"
#include "bench/sweep.h"
#include "io/image.h"
#include "modes/modes.h"
#include "report/chart.h"
#include "report/folder.h"
#include "report/page_sections.h"
#include "world/spin.h"

#define PAGE_FILE "report.html"

static bool belongs_on_page(const cJSON *own, const cJSON *other) {
    return !run_difference(own, other) &&
           cJSON_Compare(json_get(own, "machine"), json_get(other, "machine"), true) &&
           cJSON_Compare(json_get(json_get(own, "settings"), "culling"),
                         json_get(json_get(other, "settings"), "culling"), true);
}

// Returns an array of the folder's JSON documents: the benchmark's summary, and then each sweep.
// Documents of other work are left out, and counted in `others`.
static cJSON *gather(const RunInfo *run, GHashTable *unwritten, int *others) {
    g_autoptr(GPtrArray) no_warnings = g_ptr_array_new();
    g_autoptr(cJSON) own = run_document(run, 0, 0, no_warnings);
    cJSON *documents = cJSON_CreateArray();
    for (int i = -1; i < 0 || sweep_variables[i].name; i++) {
        g_autofree char *name = i < 0
                                    ? g_strdup(SUMMARY_FILE)
                                    : g_strdup_printf(SWEEP_FILE, sweep_variables[i].name, "json");
        g_autoptr(cJSON) document = results_read_document(run->folder, unwritten, name, NULL);
        if (document && belongs_on_page(own, document))
            cJSON_AddItemToArray(documents, g_steal_pointer(&document));
        *others += document != NULL;
    }
    return documents;
}

bool page_check(const RunInfo *run, GError **error) {
    int others = 0;
    g_autoptr(cJSON) documents = gather(run, NULL, &others);
    bool new_page_keeps_all = documents->child && others == 0;
    return folder_check_file(run->folder, PAGE_FILE, run->replace || new_page_keeps_all, error);
}

static void add_verdict(GString *page, const cJSON *first) {
    html(page, "<ul class='verdict'>\n");
    html_items(page, first, "verdict");
    html_items(page, first, "advice");
    html(page, "</ul>\n<ul class='warnings'>\n");
    html_items(page, first, "warnings");
    html(page, "</ul>\n");
}

static bool add_picture(GString *page, const BenchPlan *plan, GError **error) {
    enum { WIDTH = 1200, HEIGHT = 540 };
    const Mode *mode = &mode_lod;
    RenderSetup setup = *plan->setup;
    setup.progress = NULL;
    if (!renderer_fits(mode, &setup, NULL))
        return true;
    g_auto(Target) target = {0};
    g_auto(Picture) picture = {0};
    g_autoptr(Renderer) renderer = renderer_create(mode, &setup, error);
    if (!renderer || !target_create(&target, WIDTH, HEIGHT, error))
        return false;
    CameraPose pose = path_pose(&plan->path, setup.world, target_aspect(&target), 0);
    Camera camera = camera_create(pose, setup.world, WIDTH, HEIGHT, 0);
    spin_props(setup.world, 0);
    renderer_draw(renderer, &target, &camera);
    if (!target_read_colours(&target, &picture, error))
        return false;
    g_autoptr(GByteArray) jpeg = image_encode_jpeg(picture.colours, WIDTH, HEIGHT);
    g_autofree char *text = g_base64_encode(jpeg->data, jpeg->len);
    html(page, "<img alt='The world that was measured' src='data:image/jpeg;base64,%s'>\n", text);
    return true;
}

static void add_facts(GString *page, const cJSON *facts) {
    html(page, "<dl>\n");
    for (const cJSON *fact = facts->child; fact; fact = fact->next) {
        char *printed = cJSON_PrintUnformatted(fact);
        if (!cJSON_IsNull(fact) && !cJSON_IsFalse(fact))
            html(page, "<dt>%s</dt><dd>%s</dd>\n", fact->string,
                 cJSON_IsString(fact) ? fact->valuestring : printed);
        cJSON_free(printed);
    }
    html(page, "</dl>\n");
}

static void add_settings(GString *page, const cJSON *first) {
    html(page, "<section><h2>The machine and the settings</h2><div class='facts'>\n");
    add_facts(page, json_get(first, "machine"));
    add_facts(page, json_get(first, "settings"));
    html(page, "</div></section>\n<section><h2>How to repeat these measurements</h2>\n"
               "<p class='note'>This page does not name the folders that files came from.</p>\n");
    for (const cJSON *document = first; document; document = document->next)
        html(page, "<pre>%s</pre>\n", json_text(document, "command", ""));
    html(page, "</section>\n");
}

bool page_add(const RunInfo *run, GHashTable *files, GError **error) {
    g_autoptr(cJSON) documents = gather(run, files, &(int){0});
    g_autoptr(GBytes) style = files_read(BUILTIN "assets/report.css", 0, error);
    const cJSON *first = documents->child;
    if (!style || !first) // there are no documents if no mode was measured
        return style != NULL;
    const char *world = json_text(json_get(first, "settings"), "world", "");
    GString *page = g_string_new("<!DOCTYPE html>\n<html lang='en'><meta charset='utf-8'>\n"
                                 "<meta name='viewport' content='width=device-width'>\n");
    g_hash_table_insert(files, g_strdup(PAGE_FILE), page);
    html(page, "<title>flyweight: %s</title>\n<style>\n", world);
    g_string_append(page, g_bytes_get_data(style, NULL));
    html(page,
         "</style>\n<main>\n<h1>How to draw %s</h1>\n<p class='note'>flyweight measured this on "
         "%s.</p>\n",
         world, json_text(json_get(first, "machine"), "renderer", ""));
    add_verdict(page, first);
    if (!add_picture(page, run->plan, error))
        return false;
    g_auto(Results) results = {0};
    if (!json_get(first, "vary") && results_read(&results, run->folder, files, NULL))
        page_bench(page, &results);
    for (const cJSON *document = first; document; document = document->next) {
        if (json_get(document, "vary"))
            page_sweep(page, document);
        if (!document->next)
            page_call_costs(page, document);
    }
    add_settings(page, first);
    html(page, "</main></html>\n");
    return true;
}
