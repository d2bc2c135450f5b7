#include "platform/input.h"

static void take_key(InputQueue *queue, InputEvent event, Input *input) {
    int key = event.chord.key;
    if (event.kind == INPUT_RELEASE) {
        input->keys[key].released = queue->down[key];
        queue->down[key] = false;
        return;
    }
    input->presses[input->press_count++] = event;
    if (event.kind == INPUT_REPEAT || event.chord.ctrl) // Ctrl+S must not move the camera as S does
        return;
    input->keys[key].held = input->keys[key].pressed = true;
    queue->down[key] = event.scroll == 0; // the wheel is never released
    input->scroll += event.scroll;
    if (key == KEY_MOUSE_LEFT)
        queue->pressed_at = queue->pointer;
}

static void take_move(InputQueue *queue, vec2s pointer, Input *input) {
    vec2s way = glms_vec2_sub(pointer, queue->pointer);
    for (int key = 0; key < KEYS; key++)
        if (queue->down[key])
            input->keys[key].drag = glms_vec2_add(input->keys[key].drag, way);
    queue->pointer = pointer;
}

Input input_take(InputQueue *queue) {
    Input input = {0};
    for (int key = 0; key < KEYS; key++)
        input.keys[key].held = queue->down[key];
    guint taken = 0;
    for (; taken < queue->events->len && !input.keys[KEY_MOUSE_LEFT].released; taken++) {
        InputEvent event = g_array_index(queue->events, InputEvent, taken);
        // A click waits for the keys before it, because a key can change what is under the pointer.
        bool clicks = event.chord.key == KEY_MOUSE_LEFT && event.kind == INPUT_PRESS;
        if ((clicks && input.press_count > 0) || input.press_count == G_N_ELEMENTS(input.presses))
            break;
        if (event.kind == INPUT_MOVE)
            take_move(queue, event.pointer, &input);
        else
            take_key(queue, event, &input);
    }
    g_array_remove_range(queue->events, 0, taken);
    input.pointer = queue->pointer;
    input.pressed_at = queue->pressed_at;
    if (queue->events->len == 0) { // the earlier keys and clicks were meant for the open world
        input.dropped = g_steal_pointer(&queue->dropped);
        input.closing = queue->closing;
        queue->closing = false;
    }
    return input;
}
