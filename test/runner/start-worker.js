import { register } from 'node:module';

process.setSourceMapsEnabled(true);
register('./loader.js', import.meta.url);
