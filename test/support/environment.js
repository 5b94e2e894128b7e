import { runInContext } from 'node:vm';
import { TestEnvironment } from 'jest-environment-node';

const BUILT_INS = `Array, Boolean, Float64Array, Int32Array, Map, Math, Number, Object, Promise,
  Reflect, Set, String, Symbol, Uint8Array, Uint16Array, Uint32Array`;

/** In jest's sandbox each read of a global calls into C++, which a constant of that name avoids. */
export default class extends TestEnvironment {
  async setup() {
    await super.setup();
    runInContext(`const { ${BUILT_INS} } = globalThis;`, this.getVmContext());
  }
}
