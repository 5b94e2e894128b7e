// On SIGUSR2, writes how many bytes of the heap are in use. Node needs --expose-gc.
let reports = 0;
process.on('SIGUSR2', () => {
  globalThis.gc();
  globalThis.gc();
  process.stderr.write(`Heap ${++reports}: ${process.memoryUsage().heapUsed} bytes\n`);
});
