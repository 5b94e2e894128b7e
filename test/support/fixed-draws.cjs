// Gives the secure generator the same numbers on every run, in tests and in the processes that they
// start. NotSoRandomGenerator cannot serve everywhere, because it marks a round as assisted.
const crypto = process.getBuiltinModule('node:crypto');

let draws = 0;
crypto.randomInt = (bound) => crypto.hash('sha1', String(draws++), 'buffer').readUInt32LE() % bound;

process.getBuiltinModule('node:module').syncBuiltinESMExports();

exports.restartDraws = () => void (draws = 0);
