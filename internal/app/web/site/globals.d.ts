// What scripts/site.sh puts in front of worker.js.

declare const programFile: { name: string; size: number };
declare const dataFiles: Record<"network" | "model", { name: string; size: number } | { base64: string }>;

declare class Go {
  importObject: WebAssembly.Imports;
  exit: (status: number) => void;
  run(instance: WebAssembly.Instance): Promise<void>;
}
