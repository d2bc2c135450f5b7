#include "report/page.h"

#include "base/files.h"
#include "io/image.h"
#include "modes/modes.h"
#include "report/chart.h"
#include "report/logs.h"
#include "world/spin.h"

static void document_free(void *document) {
    cJSON_Delete(document);
}

// The benchmark's summary first, and then each sweep. Those of other work are only counted.
static GPtrArray *gather(const RunInfo *run, GHashTable *fresh, int *others) {
    g_autoptr(GPtrArray) none = g_ptr_array_new();
    g_autoptr(cJSON) own = run_document(run, 0, 0, none);
    GPtrArray *documents = g_ptr_array_new_with_free_func(document_free);
    for (int i = -1; i < 0 || variables[i].name; i++) {
        g_autofree char *name =
            i < 0 ? g_strdup(SUMMARY_FILE) : sweep_file_name(&variables[i], "json");
        g_autoptr(cJSON) document = results_read_document(run->folder, fresh, name, NULL);
        if (document && !run_difference(own, document) &&
            cJSON_Compare(json_get(own, "machine"), json_get(document, "machine"), true))
            g_ptr_array_add(documents, g_steal_pointer(&document));
        *others += document != NULL;
    }
    return documents;
}

bool page_can_grow(const RunInfo *run) {
    int others = 0;
    g_autoptr(GPtrArray) documents = gather(run, NULL, &others);
    return documents->len > 0 && others == 0;
}

void page_sentences(GString *page, const cJSON *document, const char *key) {
    for (const cJSON *item = json_first(document, key); item; item = item->next)
        if (cJSON_IsString(item))
            html(page, "<li>%s</li>\n", item->valuestring);
}

static void add_verdict(GString *page, const GPtrArray *documents) {
    html(page, "<ul class='verdict'>\n");
    for (guint i = 0; i < documents->len; i++) {
        page_sentences(page, documents->pdata[i], "verdict");
        if (i == 0)
            page_sentences(page, documents->pdata[i], "advice");
    }
    html(page, "</ul>\n<ul class='warnings'>\n");
    page_sentences(page, documents->pdata[0], "warnings");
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
    if (!target_read(&target, &picture, error))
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

static void add_provenance(GString *page, const GPtrArray *documents) {
    html(page, "<section><h2>The machine, and the settings</h2><div class='facts'>\n");
    add_facts(page, json_get(documents->pdata[0], "machine"));
    add_facts(page, json_get(documents->pdata[0], "settings"));
    html(page, "</div></section>\n<section><h2>To repeat it</h2>\n");
    for (guint i = 0; i < documents->len; i++)
        html(page, "<pre>%s</pre>\n", json_text(documents->pdata[i], "command", ""));
    html(page, "</section>\n");
}

bool page_add(const RunInfo *run, GHashTable *files, GError **error) {
    g_autoptr(GPtrArray) documents = gather(run, files, &(int){0});
    g_autoptr(GBytes) style = files_read(BUILTIN "assets/report.css", 0, error);
    if (!style || documents->len == 0) // no mode had anything to show
        return style != NULL;
    const cJSON *first = documents->pdata[0];
    const char *world = json_text(json_get(first, "settings"), "world", "");
    GString *page = g_string_new("<!DOCTYPE html>\n<html lang='en'><meta charset='utf-8'>\n"
                                 "<meta name='viewport' content='width=device-width'>\n");
    g_hash_table_insert(files, g_strdup(PAGE_FILE), page);
    html(page, "<title>flyweight: %s</title>\n<style>\n", world);
    g_string_append(page, g_bytes_get_data(style, NULL));
    html(page,
         "</style>\n<main>\n<h1>How to draw %s</h1>\n<p class='note'>Measured by flyweight on "
         "%s</p>\n",
         world, json_text(json_get(first, "machine"), "renderer", ""));
    add_verdict(page, documents);
    if (!add_picture(page, run->plan, error))
        return false;
    g_auto(Results) results = {0};
    if (!json_get(first, "vary") && results_read(&results, run->folder, files, NULL))
        page_bench(page, &results);
    for (guint i = 0; i < documents->len; i++)
        if (json_get(documents->pdata[i], "vary"))
            page_sweep(page, documents->pdata[i]);
    page_call_costs(page, documents->pdata[documents->len - 1]);
    add_provenance(page, documents);
    html(page, "</main></html>\n");
    return true;
}
