// Runs the game's frames, and follows the tab: hidden, closed, or robbed of its graphics.
import { hideCover, showFailure } from "./cover.js";

const EARLY_MS = 8; // a frame that is due within this is drawn now, rather than a whole refresh late

/** @param {Game} game @param {HTMLCanvasElement} canvas */
export function runFrames(game, canvas) {
  let isRunning = true;
  let hasGraphics = true;
  let due = 0;

  function frame() {
    if (!isRunning || !hasGraphics)
      return;
    try {
      const rest = game._host_frame();
      due = performance.now() + 1000 * rest - EARLY_MS;
      isRunning = rest >= 0;
      if (!isRunning)
        location.reload();
    } catch (cause) {
      console.error(cause);
      isRunning = false;
      game.SDL2?.audioContext?.suspend();
      showFailure("The game has stopped by a fault of its own. Your progress is saved.");
    }
  }

  function onRefresh() {
    if (performance.now() >= due)
      frame();
    requestAnimationFrame(onRefresh);
  }

  // Browsers let sound start only from these.
  for (const gesture of ["pointerup", "touchend", "keydown"])
    addEventListener(gesture, () => isRunning && game.SDL2?.audioContext?.resume(), { capture: true });

  // A hidden tab gets no frames, so the game is given the one in which it pauses.
  document.addEventListener("visibilitychange", () => {
    game.SDL2?.audioContext?.[document.hidden ? "suspend" : "resume"]();
    frame();
    due = 0;
  });

  addEventListener("pagehide", (event) => {
    if (isRunning && !event.persisted) {
      isRunning = false;
      game._host_end();
    }
  });

  canvas.addEventListener("webglcontextlost", (event) => {
    event.preventDefault(); // or it is never restored
    hasGraphics = false;
    showFailure("The browser has taken the graphics away. The game goes on as soon as they are back.");
  });
  canvas.addEventListener("webglcontextrestored", () => {
    hasGraphics = true;
    game._host_graphics_restored();
    hideCover();
  });

  requestAnimationFrame(onRefresh);
}
