// Preloaded into the program. FAIL_AT is the number of the change to the data folder that fails, and
// FAIL_BY is `kill`, `torn` (killed half-way through a write), or the code of an error.
const fs = process.getBuiltinModule('node:fs');

const { FAIL_AT, FAIL_BY, MASTERMIND_HOME } = process.env;
const { writeSync } = fs;
let changes = 0;

for (const name of ['writeFileSync', 'renameSync', 'rmSync']) {
  const real = fs[name];
  fs[name] = (target, ...rest) => {
    const isStore =
      typeof target === 'number' ? target > 2 : String(target).startsWith(MASTERMIND_HOME);
    const isChange = isStore && (name !== 'rmSync' || fs.existsSync(target));
    if (
      !isChange ||
      (FAIL_BY === 'EPERM' && name !== 'renameSync') ||
      ++changes !== Number(FAIL_AT)
    )
      return real(target, ...rest);
    writeSync(2, `failed at ${name}\n`);
    if (FAIL_BY.startsWith('E')) throw Object.assign(new Error(FAIL_BY), { code: FAIL_BY });
    if (FAIL_BY === 'torn' && name === 'writeFileSync')
      real(target, rest[0].slice(0, rest[0].length >> 1));
    return process.kill(process.pid, 'SIGKILL');
  };
}
