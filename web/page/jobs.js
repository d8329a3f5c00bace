// Runs each search in a Worker of its own: see src/platform/jobs/worker_web.c.

/**
 * @param {Game} game
 * @param {WebAssembly.Module} program
 * @returns {Pick<Page, "startWorker" | "stopWorker">}
 */
export function workerJobs(game, program) {
  /** @type {Map<number, Worker>} by the address of the game's own Worker struct */
  const workers = new Map();

  /** @param {number} address */
  function stopWorker(address) {
    const worker = workers.get(address);
    workers.delete(address);
    if (worker) {
      worker.onmessage = worker.onerror = null;
      worker.terminate();
    }
  }

  /** @param {number} address @param {WorkerNews} news */
  function take(address, news) {
    if ("needsRoom" in news) {
      stopWorker(address);
      game._worker_has_stopped(address, news.needsRoom);
      return;
    }
    const { changes, freed } = news;
    const words = game.HEAP32;
    for (let i = 0; i < changes.length; i += 2)
      words[changes[i]] ^= changes[i + 1];
    freed.forEach((block) => game._free(block));
  }

  /** @param {number} address @param {number} heapStart @param {Bytes} memory */
  function startWorker(address, heapStart, memory) {
    const worker = new Worker(new URL("worker.js", import.meta.url), { type: "module" });
    workers.set(address, worker);
    worker.onmessage = (event) => take(address, event.data);
    worker.onerror = () => take(address, { needsRoom: false });
    worker.postMessage({ program, address, heapStart, memory }, [memory.buffer]);
  }

  return { startWorker, stopWorker };
}
