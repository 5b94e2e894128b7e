// Makes CommonJS of an example for jest's own runner, as ts-jest would in a user's project.
import { transformSync } from 'esbuild';

export default {
  process: (source, sourcefile) =>
    transformSync(source, {
      sourcefile,
      loader: 'ts',
      format: 'cjs',
      sourcemap: 'inline',
      tsconfigRaw: { compilerOptions: { experimentalDecorators: true } },
    }),
};
