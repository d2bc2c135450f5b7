// The cost of one edit in each mode: digging a cell out of the surface, and rebuilding what that
// touched. The worlds' renderers take turns, so that their times can be set against each other.
#include "base/clock.h"
#include "base/hash.h"
#include "base/text.h"
#include "modes/modes.h"
#include "session/session.h"

#include <stdio.h>

enum { WORLDS = 2, EDITS = 101 };

typedef struct {
    RenderSetup setup;
    Sim *sim;
    Renderer *renderer;
    double ms[EDITS], bytes[EDITS];
} Site;

// A different column each time, within the island.
static bool dig(Site *site, int edit, int salt, GError **error) {
    vec3s size = box_size(world_box(site->setup.world));
    Ray down = {{{size.x * (0.2f + 0.6f * hash_unit(salt, edit, 0)), size.y + 9,
                  size.z * (0.2f + 0.6f * hash_unit(salt, edit, 1))}},
                {{0, -1, 0}}};
    glFinish();
    double start = clock_ms();
    UpdateCost update;
    if (!sim_do(site->sim, (Action){ACTION_USE_TOOL, .ray = down}, error) ||
        !sim_do(site->sim, (Action){.kind = ACTION_END_STEP}, error))
        return false;
    events_deliver(site->setup.events);
    bool ok = renderer_refresh(site->renderer, true, &update, error);
    glFinish();
    site->ms[edit] = clock_ms() - start;
    site->bytes[edit] = (double)update.upload_bytes;
    return ok && (update.chunks > 0 ||
                  fail(error, CHECK_FAILED, "an edit was not ready for the next frame"));
}

static bool experiment(const Mode *mode, Site sites[WORLDS], GError **error) {
    bool ok = true;
    for (Site *site = sites; ok && site < sites + WORLDS; site++)
        if (renderer_fits(mode, &site->setup, NULL))
            ok = (site->renderer = renderer_create(mode, &site->setup, error)) != NULL;
    for (int turn = 0; ok && turn < EDITS * WORLDS; turn++)
        ok = !sites[turn % WORLDS].renderer ||
             dig(&sites[turn % WORLDS], turn / WORLDS, mode->key, error);
    printf("%-9s", mode->name);
    for (Site *site = sites; site < sites + WORLDS; site++) {
        Summary ms = summarise(site->ms, site->renderer ? EDITS : 0);
        printf(" %9s %9s %10s", text_number(ms.median).text, text_number(ms.worst).text,
               site->renderer ? text_bytes((uint64_t)summarise(site->bytes, EDITS).median).text
                              : "-");
        g_clear_pointer(&site->renderer, renderer_destroy);
    }
    putchar('\n');
    return ok;
}

static bool run(GError **error) {
    static const char *const names[WORLDS] = {"terrain:128", "terrain:1024"};
    g_auto(Session) session = {0};
    Site sites[WORLDS] = {0};
    bool ok = session_start(
        &session,
        &(Options){.width = 1, .height = 1, .device = DEVICE_ANY, .render.budget = 1500000000},
        false, error);
    for (int i = 0; ok && i < WORLDS; i++) {
        RenderSetup *setup = &sites[i].setup;
        *setup = session.setup;
        setup->events = events_new();
        setup->world = source_open(&(WorldSource){.name = names[i], .seed = 4}, error);
        ok = setup->world && (sites[i].sim = sim_new(setup->world, setup->events, (CameraPose){0},
                                                     NULL, error)) != NULL;
        setup->counts = ok ? count_objects(setup->world, 0) : (WorldCounts){0};
    }
    printf("%-9s %30s %30s\n%-9s", "", names[0], names[1], "mode");
    for (int i = 0; i < WORLDS; i++)
        printf(" %9s %9s %10s", "median ms", "worst ms", "uploaded");
    putchar('\n');
    for (const Mode *const *mode = all_modes; ok && *mode; mode++)
        ok = experiment(*mode, sites, error);
    for (Site *site = sites; site < sites + WORLDS; site++) {
        sim_free(site->sim);
        events_free(site->setup.events);
        world_free(site->setup.world);
    }
    return ok;
}

int main(void) {
    memory_keep_freed();
    g_autoptr(GError) error = NULL;
    if (run(&error))
        return 0;
    fprintf(stderr, "edits: %s\n", error->message);
    return error_status(error);
}
