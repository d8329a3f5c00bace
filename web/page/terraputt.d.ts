// The module that Emscripten makes.
export default function createGame(options: {
  canvas?: HTMLCanvasElement;
  page: Partial<Page>;
  instantiateWasm(imports: WebAssembly.Imports, accept: (instance: WebAssembly.Instance) => void): unknown;
  preRun?: ((game: Game) => void)[];
  printErr?(line: string): void;
}): Promise<Game>;
