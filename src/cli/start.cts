#!/usr/bin/env node
// The executable. Node's compile cache, where it has one, serves only what is loaded after this.
/* eslint-disable @typescript-eslint/no-require-imports -- an import would be loaded too early */
(require('node:module') as { enableCompileCache?: () => unknown }).enableCompileCache?.();
require('./main.cjs');
