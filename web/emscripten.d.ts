// What Emscripten gives a library.
declare const LibraryManager: { library: object };
declare const Module: { page: Page };
declare const HEAPU8: Bytes;
declare const GLctx: WebGL2RenderingContext;
declare function mergeInto(library: object, functions: object): void;
declare function allocateUTF8(text: string): number;
declare function UTF8ToString(address: number): string;
