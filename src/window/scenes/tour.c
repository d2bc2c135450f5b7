// The guided tour. It sizes the world to the machine, measures it, and then sets the window up for
// one step at a time, each from scratch, so that they can be taken in any order.
#include "window/scenes/scenes.h"

#include "modes/modes.h"
#include "window/panes/panes.h"
#include "window/scenes/tour_steps.h"

static void put_away(App *app) {
    app->debug_view = DEBUG_VIEW_NONE;
    app->frozen = false;
    pane_open(app, PANE_NONE);
}

void tour_enter(App *app) {
    app->tour.phase = app->tour.measured ? TOUR_SHOWING : TOUR_SIZING;
    app->tour.staged = -1;
    app->hide_overlay = false;
    put_away(app);
    if (!app->tour.measured && setup_object_count(&app->session.setup) <= TOUR_MAX_OBJECTS)
        app_pick(app, SIDE_MANY, &mode_naive, NULL);
}

void tour_leave(App *app) {
    put_away(app);
    split_release(app);
    app_end_trial(app);
    app->tour.sized &= app->opening != NULL;
    app->tour.step %= TOUR_STEPS; // one that was finished starts again
}

bool tour_is_split(const App *app) {
    return app->tour.staged >= 0 && tour_steps[app->tour.staged].split;
}

void tour_turn(App *app, int pages) {
    app->tour.step = CLAMP(app->tour.step + pages, 0, TOUR_STEPS);
    if (app->tour.step == TOUR_STEPS)
        app->wish = SCENE_EXPLORE;
}

// The size at which naive would be slow enough to feel, and quick enough to teach with.
static int good_size(const App *app, SourceSize own, double naive_ms) {
    static const double QUICKEST_MS = 8, GOOD_MS = 65, SLOWEST_MS = 130,
                        GUESSED_MS_AN_OBJECT = 0.01;
    double objects = (double)MAX(1, setup_object_count(&app->session.setup));
    if (naive_ms >= QUICKEST_MS && naive_ms <= SLOWEST_MS && objects >= TOUR_FEWEST_OBJECTS)
        return own.size;
    double factor = GOOD_MS / (naive_ms > 0 ? naive_ms : GUESSED_MS_AN_OBJECT * objects);
    factor = CLAMP(factor, TOUR_FEWEST_OBJECTS / objects, 0.8 * TOUR_MAX_OBJECTS / objects);
    return MIN(own.max, own.is_side ? MAX(32, (int)lround(own.size * sqrt(factor) / 16) * 16)
                                    : (int)ceil(own.size * factor));
}

// It may start to open another world.
static bool size_world(App *app, GError **error) {
    const Renderer *slow = app->toggle.renderers[SIDE_MANY];
    double naive_ms =
        slow && slow->mode == &mode_naive ? app->toggle.figures[SIDE_MANY].frame_ms : 0;
    WorldSource source = app->source;
    SourceSize own = source_size(&source);
    bool may_resize =
        own.size > 0 && !app->tour.sized && !(naive_ms > 0 && sim_status(app->session.sim).unsaved);
    int size = may_resize ? good_size(app, own, naive_ms) : own.size;
    app->tour.sized = true;
    g_autofree char *name = size != own.size ? source_resize(&source, size) : NULL;
    source.name = name;
    if (name)
        return app_open(app, source, error);
    if (naive_ms > 0 && setup_object_count(&app->session.setup) >= TOUR_FEWEST_OBJECTS / 4)
        return true;
    source = source_renamed(app->options->source, "terrain:64");
    return strcmp(app->source.name, source.name) != 0
               ? app_open(app, source, error)
               : fail(error, MACHINE_LIMIT, "The tour needs a larger --budget.");
}

// In the part of the window that the card and the step's pane leave free.
static CameraPose frame_world(const App *app, const TourStep *step) {
    const Canvas *canvas = ui_renderer_canvas(app->ui_renderer);
    float right = canvas->width - pane_width(step->pane, canvas->width);
    float left =
        !step->split && !pane_crowds_the_world(step->pane, canvas->width) ? OVERLAY_RIGHT : 0;
    float zoom = glm_clamp(1.3f * canvas->height / (right - left), 1.2f, 2.2f);
    // The nearest corner, on the right, moves farthest, so the world goes only half as far that
    // way.
    float shift = (left + right - canvas->width) / 2 / canvas->height;
    vec2s aside = {{fminf(shift, shift / 2), -0.07f}};
    return pose_pan(pose_zoom(app_home(app), zoom), aside);
}

static bool stage_step(App *app, GError **error) {
    const TourStep *step = &tour_steps[app->tour.step];
    app->tour.staged = app->tour.step;
    put_away(app);
    if (app->session.setup.settings.batch > 0)
        app_obey(app, order_with("batch", 0));
    app->split.divider = 0.5f;
    app->debug_view = step->debug_view;
    pane_open(app, step->pane);
    sim_do(app->session.sim, (Action){ACTION_CAMERA, .camera = frame_world(app, step)}, NULL);
    if (step->setup)
        step->setup(app);
    return app_pick(app, !step->active, step->modes[!step->active], error) &&
           app_pick(app, step->active, step->modes[step->active], error);
}

static bool go_on(App *app, GError **error) {
    enum { SECONDS = 6 };
    Tour *tour = &app->tour;
    if (tour->phase == TOUR_SIZING && !app_is_busy(app, NULL, 0, &(float){0})) {
        tour->phase = TOUR_MEASURING;
        return size_world(app, error) &&
               (app->opening || app_start_trial(app, tour_modes, SECONDS, error));
    }
    if (tour->phase != TOUR_MEASURING || app_is_measuring(app))
        return tour->phase != TOUR_SHOWING || tour->staged == tour->step ||
               tour->step == TOUR_STEPS || stage_step(app, error);
    tour->phase = TOUR_SHOWING;
    const BenchResult *result = app->trial ? &app->trial->bench.result : NULL;
    for (size_t i = 0; result && i < result->mode_count; i++)
        if (result->modes[i].skipped)
            return fail(error, BAD_INPUT, "The tour needs %s: %s", result->modes[i].name,
                        result->modes[i].skipped);
    if (!result || result->rounds == 0)
        return fail(error, MACHINE_LIMIT, "The tour could not measure this machine.");
    tour->measured = g_steal_pointer(&app->trial);
    return true;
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
    enum { WIDEST = 1080, BUTTON_WIDTH = 76 };
    int index = app->tour.staged;
    if (index < 0 || !app->tour.measured)
        return;
    g_autoptr(GString) text = g_string_new(NULL);
    tour_steps[index].tell(app, text);
    if (app->debug_view != DEBUG_VIEW_NONE || app->pane == PANE_CALLS)
        g_string_append(text,
                        " (This view changes the live times; these were measured without it.)");
    float width = fminf(WIDEST, room->right - room->left);
    TextSize size = room->bottom > 600 ? TEXT_LARGE : TEXT_BODY;
    float text_width = width - 3 * PADDING - BUTTON_WIDTH;
    Rect card =
        chrome_bar(ui, room, width,
                   fmaxf(2 * LINE, ui_paragraph_height(ui, size, text_width, text->str)) + 52);
    // The card's foot stays put from step to step, so Next is always under the pointer.
    Rect next = {ui->right - BUTTON_WIDTH, card.bottom - PADDING - BUTTON_HEIGHT, ui->right,
                 card.bottom - PADDING};
    Rect back = {next.left, next.top - GAP - BUTTON_HEIGHT, next.right, next.top - GAP};
    ui->right = ui->left + text_width;
    Rect head = ui_take(ui, BUTTON_HEIGHT);
    g_autofree char *title =
        g_strdup_printf("%d of %d   %s", index + 1, TOUR_STEPS, tour_steps[index].title);
    canvas_text(ui->canvas, head.left, head.bottom - 7, (Pen){.size = TEXT_LARGE, .colour = ORANGE},
                title);
    if (index > 0)
        chrome_button(app, ui, back, "Back", false, "previous", 0);
    chrome_button(app, ui, next, index + 1 < TOUR_STEPS ? "Next" : "Finish", true, "next", 0);
    ui->y += GAP;
    ui_paragraph(ui, size, BRIGHT, text->str);
}
