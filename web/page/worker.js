// A second copy of the program, which takes on the page's memory as it stood, and runs one job in it.
import createGame from "./terraputt.js";

const NO_ROOM = new Error("the job's pool is full");

/**
 * @param {Int32Array} known what the page has; it is brought up to date
 * @param {Int32Array} now
 * @param {number} first
 * @returns {Int32Array} pairs of a word's index and the bits to flip in it, which leaves the page's own changes alone
 */
function changesOf(known, now, first) {
  const changes = [];
  for (let i = first; i < known.length; i++) {
    if (known[i] !== now[i]) {
      changes.push(i, known[i] ^ now[i]);
      known[i] = now[i];
    }
  }
  return Int32Array.from(changes);
}

/** @param {WorkerNews} news */
function send(news) {
  postMessage(news);
}

/** @param {{program: WebAssembly.Module, address: number, heapStart: number, memory: Bytes}} order */
async function work({ program, address, heapStart, memory }) {
  const known = new Int32Array(memory.buffer);
  /** @type {number[]} */
  const freed = [];
  const game = await createGame({
    page: {
      sendChanges: () => send({ changes: changesOf(known, game.HEAP32, heapStart / 4), freed: freed.splice(0) }),
      freeLater: (block) => freed.push(block),
      askForRoom() {
        throw NO_ROOM;
      },
    },
    instantiateWasm: (imports, accept) => WebAssembly.instantiate(program, imports).then(accept, stop),
  });
  game._tzset(); // its first call allocates for good, which would keep the page from ever freeing the job's pool
  game._malloc(memory.length - heapStart); // only to make its own memory that large
  game.HEAP32.set(known);
  game._worker_run(address);
}

/** @param {unknown} cause */
function stop(cause) {
  if (cause !== NO_ROOM)
    console.error(cause);
  send({ needsRoom: cause === NO_ROOM });
}

onmessage = (event) => work(event.data).catch(stop);
