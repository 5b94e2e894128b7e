import { readFileSync } from 'node:fs';
import { packageFile } from '../../../core/package-file.js';

/** The exports of assembly/kernel.ts. Lists and results are passed as addresses in `memory`. */
export interface Kernel {
  readonly memory: { readonly buffer: ArrayBuffer; grow(pages: number): void };
  freeFrom(): number;
  setUp(
    pegs: number,
    colours: number,
    codes: number,
    count: number,
    tiles: number,
    kept: number,
    ready: number,
  ): void;
  aim(list: number, count: number, offsets: number): void;
  reply(list: number, count: number, offsets: number, out: number): void;
  survey(offsets: number, secrets: number, out: number): number;
  select(parts: number, least: number, out: number): number;
  setUpChoice(tolerance: number, offsets: number): void;
  setWeights(weights: number, largestOnly: boolean): void;
  choose(list: number, secrets: number, unplayed: number): number;
  plan(list: number, secrets: number, unplayed: number, out: number): number;
  rate(list: number, guesses: number, offsets: number, secrets: number, out: number): void;

  setUpAddends(
    pegs: number,
    codes: number,
    count: number,
    table: number,
    isWide: boolean,
    stripIndex: number,
    rowIndex: number,
    scratch: number,
    space: number,
    stripBytes: number,
    keptRows: number,
  ): void;
  setUpParts(blocks: number, tally: number): void;
  replyTo(guess: number, list: number, count: number, out: number): void;
  rateSums(guesses: number, count: number, list: number, secrets: number, out: number): void;
  surveySums(list: number, secrets: number, out: number): number;
  selectSums(parts: number, least: number, out: number): number;
}

/** Node has this global, but TypeScript declares it only along with the DOM. */
declare const WebAssembly: {
  Module: new (bytes: Uint8Array) => object;
  Instance: new (module: object) => { exports: Kernel };
};

export function loadKernel(): Kernel {
  const module = new WebAssembly.Module(readFileSync(packageFile('dist/lib/kernel.wasm')));
  return new WebAssembly.Instance(module).exports;
}
