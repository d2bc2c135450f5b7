// The guided tour. It sizes the world to suit the computer and measures it. Then it shows one step
// at a time. Each step sets the whole window up, so the steps can be taken in any order.
#include "window/scenes/scenes.h"

#include "modes/modes.h"
#include "window/panes/panes.h"
#include "window/scenes/tour_steps.h"

enum { FEWEST_OBJECTS = 400, MOST_OBJECTS = 60000 };

typedef struct {
    enum { RESIZE_WORLD, REPLACE_WORLD, CHECK_WORLD, MEASURING } phase; // see prepare()
    int step, shown; // both count from 1; `shown` is 0 until the window is set up for a step
} Tour;

int tour_shown_step(const void *state) {
    return ((const Tour *)state)->shown;
}

static void reset_window(Commands *out) {
    commands_add(out, CMD_VIEW, DEBUG_VIEW_NONE);
    commands_add(out, CMD_FREEZE, false);
    commands_add(out, CMD_SPLIT, false);
    commands_add(out, CMD_OPEN_PANE, PANE_NONE);
}

static size_t object_count(const Snapshot *now) {
    return setup_object_count(&now->view->toggle.setup);
}

static void enter(void *state, const Snapshot *now, Commands *out) {
    Tour *tour = state;
    if (tour->phase == MEASURING) // the user has opened another world, which keeps its size
        tour->phase = REPLACE_WORLD;
    tour->step = tour->step ? tour->step : MAX(1, now->options->tour);
    tour->shown = 0;
    reset_window(out);
    if (now->overlay_hidden)
        commands_add(out, CMD_OVERLAY, 0);
    if (!now->results[MEASURE_FOR_TOUR] && object_count(now) <= MOST_OBJECTS)
        commands_push(out, (Command){CMD_LOAD_MODE, SIDE_MANY, .mode = &mode_naive});
}

static void leave(void *state, G_GNUC_UNUSED const Snapshot *now, Commands *out) {
    Tour *tour = state;
    *tour = (Tour){.step = tour->step > TOUR_STEPS ? 1 : tour->step};
    reset_window(out);
}

static bool handle(void *state, G_GNUC_UNUSED const Snapshot *now, Command command, Commands *out) {
    Tour *tour = state;
    if (command.kind != CMD_STEP)
        return false;
    tour->step = MAX(1, tour->step + command.argument);
    if (tour->step > TOUR_STEPS)
        commands_add(out, CMD_TOGGLE_SCENE, SCENE_TOUR);
    return true;
}

// Returns a world size at which naive is visibly slow, but the window can still be used.
static int good_size(SourceSize own, double objects, double naive_ms) {
    static const double FASTEST_MS = 8, GOOD_MS = 65, SLOWEST_MS = 130,
                        GUESSED_MS_PER_OBJECT = 0.01;
    if (naive_ms >= FASTEST_MS && naive_ms <= SLOWEST_MS && objects >= FEWEST_OBJECTS)
        return own.size;
    double factor = GOOD_MS / (naive_ms > 0 ? naive_ms : GUESSED_MS_PER_OBJECT * objects);
    factor = CLAMP(factor, FEWEST_OBJECTS / objects, 0.8 * MOST_OBJECTS / objects);
    return MIN(own.max, own.is_side ? MAX(32, (int)lround(own.size * sqrt(factor) / 16) * 16)
                                    : (int)ceil(own.size * factor));
}

// Does the next step of resizing and measuring the world. It never replaces the user's work.
static void prepare(Tour *tour, const Snapshot *now, Commands *out) {
    const SideFigures *slow = &now->view->toggle.figures[SIDE_MANY];
    double naive_ms = slow->mode == mode_naive.name ? slow->frame_ms : 0;
    SourceSize own = source_size(&now->source);
    int size = good_size(own, (double)MAX(1, object_count(now)), naive_ms);
    const char *obstacle = NULL;
    if (tour->phase == MEASURING) {
        obstacle = "the measurement has failed";
    } else if (tour->phase == RESIZE_WORLD && size != own.size && !now->has_work) {
        tour->phase = REPLACE_WORLD;
        commands_add(out, CMD_RESIZE, size);
    } else if (naive_ms > 0 && object_count(now) >= FEWEST_OBJECTS / 4) {
        tour->phase = MEASURING;
        commands_add(out, CMD_MEASURE, MEASURE_FOR_TOUR);
    } else if (now->has_work) {
        obstacle = "this world is too large or too small for it, and holds your work. Open another "
                   "world first";
    } else if (tour->phase != CHECK_WORLD) {
        tour->phase = CHECK_WORLD;
        commands_push(out, (Command){CMD_OPEN_WORLD, .text = "terrain:64"});
    } else {
        obstacle = "it needs a larger --budget";
    }
    if (obstacle)
        commands_push(out, (Command){CMD_ABORT_SCENE, .text = obstacle});
}

// Returns a pose that shows the world in the part of the window that the panels leave free.
static CameraPose frame_world(const Snapshot *now, const TourStep *step) {
    if (overlay_is_narrow(now->width, now->height))
        return pose_pan(pose_zoom(snapshot_home(now), 1.1f),
                        (vec2s){{0, step->split ? 0 : -0.15f}});
    float right = now->width - pane_width(step->pane, now->width);
    float left = !step->split && !pane_crowds_the_world(step->pane, now->width) ? OVERLAY_RIGHT : 0;
    float zoom = glm_clamp(1.3f * now->height / (right - left), 1.2f, 2.2f);
    // The nearest corner is on the right and moves farthest, so a shift to the right is halved.
    float shift = (left + right - now->width) / 2 / now->height;
    return pose_pan(pose_zoom(snapshot_home(now), zoom),
                    (vec2s){{fminf(shift, shift / 2), -0.07f}});
}

static void show_step(const TourStep *step, const Snapshot *now, Commands *out) {
    reset_window(out);
    if (now->view->toggle.setup.settings.batch > 0)
        commands_add(out, CMD_BATCH, 0);
    commands_add(out, CMD_SPLIT, step->split);
    commands_push(out, (Command){CMD_DIVIDER, .share = 0.5f});
    commands_add(out, CMD_VIEW, (int)step->debug_view);
    commands_add(out, CMD_OPEN_PANE, step->pane);
    commands_add_action(out, (Action){ACTION_SET_POSE, .camera = frame_world(now, step)});
    commands_push(out, (Command){CMD_LOAD_MODE, !step->active, .mode = step->modes[!step->active]});
    commands_push(out, (Command){CMD_LOAD_MODE, step->active, .mode = step->modes[step->active]});
    if (step->set_up)
        step->set_up(now, out);
}

static void update(void *state, const Snapshot *now, Commands *out) {
    Tour *tour = state;
    const BenchResult *result = now->results[MEASURE_FOR_TOUR];
    if (!result && !*now->busy)
        prepare(tour, now, out);
    if (!result || tour->shown == tour->step)
        return;
    const char *obstacle = result->rounds == 0 ? "the measurement has failed" : NULL;
    for (size_t i = 0; i < result->mode_count; i++)
        obstacle = result->modes[i].skipped ? result->modes[i].skipped : obstacle;
    if (obstacle) {
        commands_push(out, (Command){CMD_ABORT_SCENE, .text = obstacle});
        return;
    }
    tour->shown = tour->step;
    show_step(&tour_steps[tour->step - 1], now, out);
}

static void lay_out(G_GNUC_UNUSED void *state, const Snapshot *now, Ui *ui, Commands *out) {
    (now->view->split ? split_scene : explore_scene).lay_out(NULL, now, ui, out);
}

static void lay_out_card(void *state, const Snapshot *now, Ui *ui, Commands *out) {
    enum { WIDEST = 1080, BUTTON_WIDTH = 76 };
    int number = tour_shown_step(state);
    if (number == 0 || !now->results[MEASURE_FOR_TOUR])
        return;
    const TourStep *step = &tour_steps[number - 1];
    g_autoptr(GString) text = g_string_new(NULL);
    step->explain(now, text);
    if (now->view->debug_view != DEBUG_VIEW_NONE || now->view->stepping)
        g_string_append(text, " (These times were measured without this view.)");
    float width = fminf(WIDEST, ui->room.right - ui->room.left);
    TextSize size = ui->room.bottom > 600 ? TEXT_LARGE : TEXT_BODY;
    float text_width = width - 3 * PADDING - BUTTON_WIDTH;
    Rect card = ui_bar(ui, width,
                       fmaxf(2 * LINE, ui_paragraph_height(ui, size, text_width, text->str)) + 52);
    // The bottom of the card is the same in every step, so Next stays under the pointer.
    Rect next = {ui->right - BUTTON_WIDTH, card.bottom - PADDING - BUTTON_HEIGHT, ui->right,
                 card.bottom - PADDING};
    Rect back = {next.left, next.top - GAP - BUTTON_HEIGHT, next.right, next.top - GAP};
    ui->right = ui->left + text_width;
    Rect head = ui_take(ui, BUTTON_HEIGHT);
    g_autofree char *title = g_strdup_printf("%d of %d   %s", number, TOUR_STEPS, step->title);
    canvas_text(ui->canvas, head.left, head.bottom - 7, (Pen){.size = TEXT_LARGE, .colour = ORANGE},
                title);
    if (number > 1)
        button_at(ui, out, back, (Button){"Back", CMD_STEP, .argument = -1});
    button_at(ui, out, next, (Button){number < TOUR_STEPS ? "Next" : "Finish", CMD_STEP, 1, true});
    ui->y += GAP;
    ui_paragraph(ui, size, BRIGHT, text->str);
}

const Component tour_scene = {
    "tour",           .state_size = sizeof(Tour), .enter = enter,     .leave = leave,
    .update = update, .handle = handle,           .lay_out = lay_out, .lay_out_bar = lay_out_card};
