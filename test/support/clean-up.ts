const steps = [];

/** For what must not outlive the test that is running, even if it fails. */
export function afterThisTest(step) {
  steps.push(step);
}

export async function cleanUp() {
  for (const step of steps.splice(0)) await step();
}
