// The functions of src/platform/browser.h, as an Emscripten library. Each only converts its arguments for Module.page.
mergeInto(LibraryManager.library, {
  // SDL's sound calls these two from code that the linker cannot see into.
  browser_address__deps: ["$autoResumeAudioContext", "$dynCall"],
  browser_address: function () {
    return allocateUTF8(location.origin + location.pathname);
  },
  browser_has_only_touch: function () {
    return matchMedia("(pointer: coarse)").matches;
  },
  /** @param {number} path */
  browser_has_data: function (path) {
    return Module.page.hasData(UTF8ToString(path));
  },
  browser_pick_file: function () {
    Module.page.pickFile();
  },
  /** @param {number} isWanted */
  browser_set_full_screen: function (isWanted) {
    if (isWanted && document.fullscreenEnabled)
      document.documentElement.requestFullscreen().catch(console.warn);
    else if (document.fullscreenElement)
      document.exitFullscreen();
    return document.fullscreenEnabled || !isWanted;
  },
  browser_take_notice: function () {
    return Module.page.takeNotice();
  },
  /** @param {number} path @param {number} title @param {number} open @param {number} close */
  browser_show_folder: function (path, title, open, close) {
    Module.page.showFolder(UTF8ToString(path), UTF8ToString(title), UTF8ToString(open), UTF8ToString(close));
  },
  /** @param {number} text @param {number} title @param {number} close */
  browser_copy: function (text, title, close) {
    Module.page.copy(UTF8ToString(text), UTF8ToString(title), UTF8ToString(close));
  },
  /** @param {number} title */
  browser_paste: function (title) {
    return allocateUTF8(Module.page.paste(UTF8ToString(title)));
  },
  /** @param {number} worker @param {number} start @param {number} end */
  browser_start_worker: function (worker, start, end) {
    Module.page.startWorker(worker, start, HEAPU8.slice(0, end));
  },
  /** @param {number} worker */
  browser_stop_worker: function (worker) {
    Module.page.stopWorker(worker);
  },
  browser_send_changes: function () {
    Module.page.sendChanges();
  },
  /** @param {number} block */
  browser_free_later: function (block) {
    Module.page.freeLater(block);
  },
  browser_ask_for_room: function () {
    Module.page.askForRoom();
  },

  // For src/render/gl/driver_web.c, which never frees it.
  browser_card_name: function () {
    const details = GLctx.getExtension("WEBGL_debug_renderer_info");
    return allocateUTF8(GLctx.getParameter(details ? details.UNMASKED_RENDERER_WEBGL : GLctx.RENDERER));
  },

  // A third pixel to each of the page's costs a phone twice the drawing, and is not seen.
  emscripten_get_device_pixel_ratio: function () {
    return Math.min(devicePixelRatio, 2);
  },
});
