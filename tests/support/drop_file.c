// drop_file WINDOW PATH: drops a file on an X11 window, as a file manager does (the XDND protocol).
#include <X11/Xatom.h>
#include <X11/Xlib.h>
#include <glib.h>
#include <stdlib.h>
#include <string.h>

static void send_message(Display *display, Window to, const char *name, const long data[5]) {
    XEvent event = {.xclient = {.type = ClientMessage,
                                .window = to,
                                .message_type = XInternAtom(display, name, False),
                                .format = 32}};
    memcpy(event.xclient.data.l, data, sizeof event.xclient.data.l);
    XSendEvent(display, to, False, NoEventMask, &event);
}

int main(int argc, char **argv) {
    Display *display = XOpenDisplay(NULL);
    if (argc != 3 || !display)
        return 2;
    Window target = strtoul(argv[1], NULL, 0);
    Window own = XCreateSimpleWindow(display, DefaultRootWindow(display), 0, 0, 1, 1, 0, 0, 0);
    Atom uri_list = XInternAtom(display, "text/uri-list", False);
    XSetSelectionOwner(display, XInternAtom(display, "XdndSelection", False), own, CurrentTime);
    send_message(display, target, "XdndEnter", (long[5]){(long)own, 5 << 24, (long)uri_list});
    send_message(display, target, "XdndDrop", (long[5]){(long)own});

    XEvent event = {0};
    while (event.type != SelectionRequest)
        XNextEvent(display, &event);
    XSelectionRequestEvent request = event.xselectionrequest;
    g_autofree char *uri = g_filename_to_uri(argv[2], NULL, NULL);
    XChangeProperty(display, target, request.property, uri_list, 8, PropModeReplace,
                    (unsigned char *)uri, (int)strlen(uri));
    XEvent reply = {.xselection = {.type = SelectionNotify,
                                   .requestor = target,
                                   .selection = request.selection,
                                   .target = uri_list,
                                   .property = request.property}};
    XSendEvent(display, target, False, NoEventMask, &reply);
    while (event.type != ClientMessage) // XdndFinished
        XNextEvent(display, &event);
    XCloseDisplay(display);
    return 0;
}
