// Defines the three_ functions of peer_browser.c. Each one calls the object that scene.js exports.
/* global mergeInto, LibraryManager, Module, HEAPU8, HEAPF32, UTF8ToString */
mergeInto(LibraryManager.library, {
  three_start: function (width, height, sky) {
    Module["three"].start(width, height, sky);
  },
  three_add_type: function (type, colour, strip, width, height) {
    Module["three"].addType(type, colour, HEAPU8.subarray(strip), width, height);
  },
  three_add_cube: function (type, x, y, z) {
    Module["three"].addCube(type, x, y, z);
  },
  three_aim: function (eye, target, degrees, near, far) {
    const [from, to] = [HEAPF32.subarray(eye >> 2), HEAPF32.subarray(target >> 2)];
    Module["three"].aim(from, to, degrees, near, far);
  },
  three_draw: function (scene) {
    Module["three"].draw(UTF8ToString(scene));
  },
  three_flush: function () {
    Module["three"].flush();
  },
  three_finish: function () {
    Module["three"].finish();
  },
  three_read: function (pixels) {
    Module["three"].read(HEAPU8.subarray(pixels));
  },
});
