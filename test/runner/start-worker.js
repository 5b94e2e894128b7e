import nodeModule from 'node:module';
import { load, resolve } from './loader.js';

process.setSourceMapsEnabled(true);
// Node 20 has only `register`, which Node 26 deprecates.
if (nodeModule.registerHooks) nodeModule.registerHooks({ load, resolve });
else nodeModule.register('./loader.js', import.meta.url);
