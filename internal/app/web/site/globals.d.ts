// What scripts/site.sh puts in front of worker.js.

declare const wasmBytes: number;

declare class Go {
  importObject: WebAssembly.Imports;
  exit: (status: number) => void;
  run(instance: WebAssembly.Instance): Promise<void>;
}
