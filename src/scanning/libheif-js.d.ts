declare module 'libheif-js/libheif-wasm/libheif.js' {
  interface Pixels {
    data: Uint8ClampedArray;
    width: number;
    height: number;
  }

  interface HeifImage {
    get_width(): number;
    get_height(): number;
    display(into: Pixels, done: (pixels: Pixels | null) => void): void;
    free(): void;
  }

  export default function load(options: { wasmBinary: ArrayBuffer }): {
    HeifDecoder: new () => { decode(file: Uint8Array): HeifImage[] };
  };
}
