// The guided tour. It sizes the world to the machine, measures it, and then sets the window up for
// one step at a time, each from scratch, so that they can be taken in any order.
#include "app/scenes/scenes.h"

#include "app/panes/panes.h"
#include "app/scenes/tour_steps.h"

static void put_away(App *app) {
    app->lens = LENS_NONE;
    app->frozen = false;
    pane_open(app, PANE_NONE);
}

void tour_enter(App *app) {
    app->tour.phase = TOUR_SIZING;
    app->tour.staged = -1;
    app->hide_overlay = false;
    put_away(app);
    if (stage_objects(&app->session.stage) <= TOUR_MOST_OBJECTS)
        app_pick(app, SIDE_MANY, &mode_naive, NULL);
}

void tour_leave(App *app) {
    put_away(app);
    split_release(app);
    app_end_trial(app);
    if (!app->opening)
        app->tour = (Tour){0};
}

bool tour_is_split(const App *app) {
    return app->tour.staged >= 0 && tour_steps[app->tour.staged].split;
}

void tour_turn(App *app, int pages) {
    if (app->tour.step + pages >= TOUR_STEPS)
        app->wish = SCENE_EXPLORE;
    else
        app->tour.step = MAX(0, app->tour.step + pages);
}

// naive should be slow enough to feel, and quick enough to teach with. False if it is neither.
static bool size_world(App *app, GError **error) {
    static const double QUICKEST_MS = 8, GOOD_MS = 65, SLOWEST_MS = 130,
                        GUESSED_MS_AN_OBJECT = 0.01;
    size_t objects = stage_objects(&app->session.stage);
    const Renderer *slow = app->toggle.renderers[SIDE_MANY];
    bool timed = slow && slow->mode == &mode_naive && app->toggle.figures[SIDE_MANY].frame_ms > 0;
    double ms =
        timed ? app->toggle.figures[SIDE_MANY].frame_ms : GUESSED_MS_AN_OBJECT * (double)objects;
    double factor = fmin(GOOD_MS / ms, 0.8 * TOUR_MOST_OBJECTS / (double)MAX(1, objects));
    WorldSource source = app->source;
    SourceSize own = source_size(&source);
    int size = own.is_side ? MAX(32, (int)(own.size * sqrt(factor) / 16 + 0.5) * 16)
                           : (int)fmax(1, own.size * factor);
    bool suits = timed && ms >= QUICKEST_MS && ms <= SLOWEST_MS;
    if (suits || app->tour.sized || own.size == 0 || size == own.size ||
        (timed && sim_status(app->session.sim).unsaved)) {
        if (timed)
            return true;
        source =
            source_renamed(app->options->source, "terrain:64"); // this one is too large for naive
        app->tour.sized = true;
        return strcmp(app->source.name, source.name) != 0
                   ? app_open(app, source, error)
                   : fail(error, MACHINE_CANNOT, "The tour needs a larger --budget.");
    }
    app->tour.sized = true;
    g_autofree char *name = source_resize(&source, MIN(size, own.most));
    source.name = name;
    return app_open(app, source, error);
}

static bool stage_step(App *app, GError **error) {
    const TourStep *step = &tour_steps[app->tour.step];
    app->tour.staged = app->tour.step;
    put_away(app);
    if (app->session.stage.batch > 0)
        app_obey(app, order_with("batch", 0));
    app->split.divider = 0.5f;
    app->lens = step->lens;
    pane_open(app, step->pane);
    Camera above_the_card = camera_pan(camera_zoom(app_home(app), 1.2f), (vec2s){{0, -0.07f}});
    sim_do(app->session.sim, (Action){ACTION_CAMERA, .camera = above_the_card}, NULL);
    if (step->stage)
        step->stage(app);
    return app_pick(app, !step->active, step->modes[!step->active], error) &&
           app_pick(app, step->active, step->modes[step->active], error);
}

static bool go_on(App *app, GError **error) {
    enum { SECONDS = 3 };
    Tour *tour = &app->tour;
    if (tour->phase == TOUR_SIZING && !app_is_busy(app, NULL, 0, &(float){0})) {
        tour->phase = TOUR_MEASURING;
        return size_world(app, error) &&
               (app->opening || app_start_trial(app, tour_modes, SECONDS, error));
    }
    if (tour->phase != TOUR_MEASURING || app_is_measuring(app))
        return tour->phase != TOUR_SHOWING || tour->staged == tour->step || stage_step(app, error);
    tour->phase = TOUR_SHOWING;
    const BenchResult *result = app->trial ? &app->trial->bench.result : NULL;
    for (size_t i = 0; result && i < result->mode_count; i++)
        if (result->modes[i].skipped)
            return fail(error, BAD_INPUT, "The tour needs %s: %s", result->modes[i].name,
                        result->modes[i].skipped);
    return result && result->rounds > 0
               ? stage_step(app, error)
               : fail(error, MACHINE_CANNOT, "The tour could not measure this machine.");
}

bool tour_update(App *app, SceneId *next, GError **error) {
    if (app_is_measuring(app))
        app_continue_trial(app);
    g_autoptr(GError) trouble = NULL;
    if (!app->opening && !go_on(app, &trouble)) {
        app_notice(app, "%s", trouble->message);
        app->wish = SCENE_EXPLORE;
    }
    bool ok = app_is_measuring(app) || app_live(app, error);
    *next = scene_usual_successor(app);
    return ok;
}

bool tour_draw(App *app, GError **error) {
    return tour_is_split(app) ? split_draw(app, error) : benchmark_draw(app, error);
}

void tour_lay_out(App *app, Ui *ui, Rect *room) {
    (tour_is_split(app) ? split_lay_out : explore_lay_out)(app, ui, room);
}

void tour_lay_out_card(App *app, Ui *ui, Rect *room) {
    enum { WIDEST = 1000 };
    int index = app->tour.staged;
    if (index < 0)
        return;
    g_autoptr(GString) text = g_string_new(NULL);
    tour_steps[index].tell(app, text);
    float width = fminf(WIDEST, room->right - room->left);
    TextSize size = room->bottom > 600 ? TEXT_LARGE : TEXT_BODY;
    chrome_bar(ui, room, width, ui_paragraph_height(ui, size, width - 2 * PADDING, text->str) + 52);
    Rect head = ui_take(ui, BUTTON_HEIGHT),
         buttons = {head.right - 170, head.top, head.right, head.bottom};
    g_autofree char *title =
        g_strdup_printf("%d of %d   %s", index + 1, TOUR_STEPS, tour_steps[index].title);
    canvas_text(ui->canvas, head.left, head.bottom - 7, (Pen){.size = TEXT_LARGE, .colour = ORANGE},
                title);
    if (index > 0)
        chrome_button(app, ui, ui_part(buttons, 0, 2), "Back", false, "previous", 0);
    chrome_button(app, ui, ui_part(buttons, 1, 2), index + 1 < TOUR_STEPS ? "Next" : "Finish", true,
                  "next", 0);
    ui->y += GAP;
    ui_paragraph(ui, size, BRIGHT, text->str);
}
