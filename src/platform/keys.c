#include "platform/keys.h"

#define GLFW_INCLUDE_NONE
#include <GLFW/glfw3.h>

static const struct {
    int key, glfw_key;
    const char *name;
} named[] = {
    {KEY_TAB, GLFW_KEY_TAB, "Tab"},
    {KEY_ESCAPE, GLFW_KEY_ESCAPE, "Esc"},
    {KEY_ESCAPE, GLFW_KEY_ESCAPE, "Escape"},
    {KEY_ENTER, GLFW_KEY_ENTER, "Enter"},
    {KEY_ENTER, GLFW_KEY_KP_ENTER, "Return"},
    {KEY_BACKSPACE, GLFW_KEY_BACKSPACE, "Backspace"},
    {KEY_DELETE, GLFW_KEY_DELETE, "Delete"},
    {KEY_INSERT, GLFW_KEY_INSERT, "Insert"},
    {KEY_HOME, GLFW_KEY_HOME, "Home"},
    {KEY_END, GLFW_KEY_END, "End"},
    {KEY_PAGE_UP, GLFW_KEY_PAGE_UP, "PageUp"},
    {KEY_PAGE_DOWN, GLFW_KEY_PAGE_DOWN, "PageDown"},
    {KEY_UP, GLFW_KEY_UP, "Up"},
    {KEY_DOWN, GLFW_KEY_DOWN, "Down"},
    {KEY_LEFT, GLFW_KEY_LEFT, "Left"},
    {KEY_RIGHT, GLFW_KEY_RIGHT, "Right"},
    {KEY_SHIFT, GLFW_KEY_LEFT_SHIFT, "Shift"},
    {KEY_SHIFT, GLFW_KEY_RIGHT_SHIFT, "Shift"},
    {' ', GLFW_KEY_SPACE, "Space"},
    {',', GLFW_KEY_COMMA, "Comma"},
    {'.', GLFW_KEY_PERIOD, "Period"},
    {'/', GLFW_KEY_SLASH, "Slash"},
    {';', GLFW_KEY_SEMICOLON, "Semicolon"},
    {'[', GLFW_KEY_LEFT_BRACKET, "["},
    {']', GLFW_KEY_RIGHT_BRACKET, "]"},
    {'+', 0, "Plus"},
    {'-', 0, "Minus"},
    {KEY_MOUSE_LEFT, 0, "MouseLeft"},
    {KEY_MOUSE_RIGHT, 0, "MouseRight"},
    {KEY_MOUSE_MIDDLE, 0, "MouseMiddle"},
    {KEY_WHEEL_UP, 0, "WheelUp"},
    {KEY_WHEEL_DOWN, 0, "WheelDown"},
};

int key_from_glfw(int glfw_key) {
    for (size_t i = 0; glfw_key > 0 && i < G_N_ELEMENTS(named); i++)
        if (named[i].glfw_key == glfw_key)
            return named[i].key;
    if (glfw_key >= GLFW_KEY_KP_0 && glfw_key <= GLFW_KEY_KP_9)
        return '0' + glfw_key - GLFW_KEY_KP_0;
    if (glfw_key >= GLFW_KEY_F1 && glfw_key <= GLFW_KEY_F12)
        return KEY_F1 + glfw_key - GLFW_KEY_F1;
    return glfw_key > 0 && glfw_key < 128 && g_ascii_isalnum(glfw_key) ? glfw_key : 0;
}

ShortText chord_name(Chord chord) {
    ShortText key = {{(char)chord.key}}, text;
    if (chord.key >= KEY_F1 && chord.key <= KEY_F12)
        g_snprintf(key.text, sizeof key.text, "F%d", chord.key - KEY_F1 + 1);
    for (size_t i = G_N_ELEMENTS(named); i-- > 0;)
        if (named[i].key == chord.key)
            g_strlcpy(key.text, named[i].name, sizeof key.text);
    g_snprintf(text.text, sizeof text.text, "%s%s%s", chord.ctrl ? "Ctrl+" : "",
               chord.shift ? "Shift+" : "", key.text);
    return text;
}

static int key_named(const char *name) {
    for (size_t i = 0; i < G_N_ELEMENTS(named); i++)
        if (g_ascii_strcasecmp(named[i].name, name) == 0)
            return named[i].key;
    gint64 number = 0;
    if (g_ascii_toupper(*name) == 'F' &&
        g_ascii_string_to_signed(name + 1, 10, 1, 12, &number, NULL))
        return KEY_F1 + (int)number - 1;
    return g_ascii_isalnum(*name) && !name[1] ? g_ascii_toupper(*name) : 0;
}

Chord chord_named(const char *name) {
    g_auto(GStrv) parts = g_strsplit(name, "+", -1);
    Chord chord = {0};
    for (char **part = parts; *part; part++) {
        g_strstrip(*part);
        if (!part[1])
            chord.key = key_named(*part);
        else if (g_ascii_strcasecmp(*part, "ctrl") == 0)
            chord.ctrl = true;
        else if (g_ascii_strcasecmp(*part, "shift") == 0)
            chord.shift = true;
        else
            break;
    }
    return chord;
}
