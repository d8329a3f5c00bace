// The types that the page's scripts share.

type Bytes = Uint8Array<ArrayBuffer>;
type Files = Map<string, Bytes>;

/** The part of Emscripten's file system that the page uses. */
interface FileSystemOfGame {
  analyzePath(path: string): { exists: boolean };
  isDir(mode: number): boolean;
  mkdir(path: string, mode?: number): void;
  mkdirTree(path: string): void;
  readdir(path: string): string[];
  readFile(path: string): Bytes;
  rename(from: string, to: string): void;
  rmdir(path: string): void;
  stat(path: string): { ino: number; mode: number; mtime: Date };
  unlink(path: string): void;
  writeFile(path: string, bytes: Uint8Array): void;
}

/** What the game asks for through web/bridge.js. src/platform/browser.h describes each. */
interface Page {
  hasData(path: string): boolean;
  pickFile(): void;
  takeNotice(): number;
  showFolder(path: string, title: string, openLabel: string, closeLabel: string): void;
  copy(text: string, title: string, closeLabel: string): void;
  paste(title: string): string;
  startWorker(address: number, heapStart: number, memory: Bytes): void;
  stopWorker(address: number): void;
  sendChanges(): void;
  freeLater(block: number): void;
  askForRoom(): never;
}

/** The running program. */
interface Game {
  FS: FileSystemOfGame;
  ENV: Record<string, string>;
  HEAP32: Int32Array;
  SDL2?: { audioContext?: AudioContext };
  callMain(words: string[]): void;
  allocateUTF8(text: string): number;
  _malloc(size: number): number;
  _free(block: number): void;
  _tzset(): void;
  _host_frame(): number;
  _host_end(): void;
  _host_open_file(path: number): void;
  _host_graphics_restored(): void;
  _worker_run(address: number): void;
  _worker_has_stopped(address: number, needsRoom: boolean): void;
}

type WorkerNews = { changes: Int32Array; freed: number[] } | { needsRoom: boolean };
