// Defines the functions of src/base/page.h. Emscripten's linker copies them into flyweight.js. Each
// one converts its arguments and calls the Page that web/main.js has given to the program.
/* global mergeInto, LibraryManager, Module, Asyncify, FS, HEAP32, UTF8ToString, lengthBytesUTF8,
   stringToUTF8, _malloc */
mergeInto(LibraryManager.library, {
  page_give_turn: function () {
    // The second call of a pausing function resumes the program, so that call must not be skipped.
    if (Asyncify.state !== Asyncify.State.Normal || Module["page"].turnIsDue())
      Asyncify.handleSleep((resume) => Module["page"].giveTurn(resume));
  },
  page_wait_for_display: function () {
    Asyncify.handleSleep((resume) => Module["page"].waitForDisplay(resume));
  },
  page_wait_for_fence: function () {
    Asyncify.handleSleep((resume) => Module["page"].waitForFence(resume));
  },
  page_show_progress: function (label, fraction) {
    Module["page"].showProgress(UTF8ToString(label), fraction);
  },
  page_next_event: function () {
    const event = Module["page"].nextEvent();
    if (!event) return 0;
    const text = JSON.stringify(event);
    const size = lengthBytesUTF8(text) + 1;
    const copy = _malloc(size);
    stringToUTF8(text, copy, size);
    return copy;
  },
  page_fit_canvas: function (width, height) {
    const shape = Module["page"].fitCanvas();
    HEAP32[width >> 2] = shape.width;
    HEAP32[height >> 2] = shape.height;
    return shape.scale;
  },
  page_set_title: function (title) {
    document.title = UTF8ToString(title);
  },
  page_show_state: function (json) {
    Module["page"].showState(JSON.parse(UTF8ToString(json)));
  },
  page_leave_canvas: function () {
    Module["page"].leaveCanvas();
  },
  page_lock_file__deps: ["$FS"],
  page_lock_file: function (file) {
    const own = FS.getStream(file);
    own.locked = !FS.streams.some((other) => other && other.locked && other.node === own.node);
    return own.locked;
  },
  page_exit: function (status) {
    Module["page"].exit(status);
  },
});
