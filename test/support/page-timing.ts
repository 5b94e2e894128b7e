// Takes the machine's speed out of the page's tests.

/** Longer than the page takes a second click or Enter for a repeat of the first. */
const PAUSE_MS = 500;

/** Before the page loads: clicks and keys all come at one instant, and requests are counted. */
export function controlTiming(page) {
  return page.addInitScript(() => {
    const timing = (globalThis.timing = { now: 0, requests: 0 });
    const stamp = (event) => Object.defineProperty(event, 'timeStamp', { value: timing.now });
    for (const type of ['mousedown', 'click', 'keydown'])
      globalThis.addEventListener(type, stamp, true);

    // The computer moves sooner, and a test can poll without waiting for the page to do it.
    const { setInterval } = globalThis;
    globalThis.setInterval = (work, ms) => {
      const isPoll = ms > 1000;
      if (isPoll) timing.poll = work;
      return setInterval(work, isPoll ? ms : ms / 6);
    };

    const counted = (original) =>
      function (...args) {
        timing.requests++;
        return original.apply(this, args).finally(() => timing.requests--);
      };
    globalThis.fetch = counted(globalThis.fetch);
    Response.prototype.json = counted(Response.prototype.json);
  });
}

/** Waits until every request is answered and drawn, and its effects have run. */
export function settle(page) {
  return page.evaluate(async () => {
    const { timing, requestAnimationFrame } = globalThis;
    // Preact runs effects after a frame, and an effect may draw again or make a request.
    let idleFrames = 0;
    while (idleFrames < 2) {
      await new Promise((resolve) => requestAnimationFrame(() => setTimeout(resolve)));
      idleFrames = timing.requests > 0 ? 0 : idleFrames + 1;
    }
  });
}

/** Has the page show what was done at the server behind its back. */
export async function poll(page) {
  await page.evaluate('timing.poll()');
  await settle(page);
}

/** Makes the next click or key come too late to be a repeat of the last. It waits for nothing. */
export function pause(page) {
  return page.evaluate((ms) => void (globalThis.timing.now += ms), PAUSE_MS);
}
