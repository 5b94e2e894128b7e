// Preloaded into the program, to act at each change to the data folder. With COPY_TO, the folder is
// copied there as a kill before or half-way through that change would leave it. Otherwise the change
// with the number FAIL_AT fails with the code FAIL_BY.
const fs = process.getBuiltinModule('node:fs');

const { COPY_TO, FAIL_AT, FAIL_BY, MASTERMIND_HOME } = process.env;
const { writeFileSync, writeSync } = fs;
let changes = 0;

function copy(torn) {
  const folder = `${COPY_TO}/${++changes}`;
  fs.cpSync(MASTERMIND_HOME, folder, { recursive: true });
  torn?.(folder);
  writeSync(1, '<copied>');
}

for (const name of ['writeFileSync', 'renameSync', 'rmSync']) {
  const real = fs[name];
  fs[name] = (target, ...rest) => {
    const isLog = typeof target === 'number' && target > 2;
    const isStore = isLog || String(target).startsWith(MASTERMIND_HOME);
    if (!isStore || (name === 'rmSync' && !fs.existsSync(target))) return real(target, ...rest);
    if (COPY_TO) {
      copy();
      const path = isLog ? '/rounds.jsonl' : target.slice(MASTERMIND_HOME.length);
      if (name === 'writeFileSync')
        copy((folder) =>
          writeFileSync(folder + path, rest[0].slice(0, rest[0].length >> 1), { flag: 'a' }),
        );
    } else if ((FAIL_BY !== 'EPERM' || name === 'renameSync') && ++changes === Number(FAIL_AT)) {
      writeSync(2, `failed at ${name}\n`);
      throw Object.assign(new Error(FAIL_BY), { code: FAIL_BY });
    }
    return real(target, ...rest);
  };
}
