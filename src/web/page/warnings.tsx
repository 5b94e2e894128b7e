import type { JSX } from 'preact';
import { useState } from 'preact/hooks';
import { Button } from './buttons.js';
import { useWording } from './context.js';
import { withStorage } from './storage.js';

/** Trouble that does not stop the game. It stands below the controls, and once closed it stays closed. */
export function Warnings({ warnings }: { warnings: readonly string[] }): JSX.Element {
  const wording = useWording();
  const [closed, setClosed] = useState(
    () => withStorage((storage) => JSON.parse(storage.getItem('closed')!) as string[] | null) ?? [],
  );
  const open = warnings.filter((warning) => !closed.includes(warning));

  function close(): void {
    setClosed([...closed, ...open]);
    withStorage((storage) => storage.setItem('closed', JSON.stringify([...closed, ...open])));
  }

  return (
    <div role="alert">
      {open.length > 0 && (
        <div class="error">
          <Button class="close" onClick={close}>
            {wording.say('buttonClose')}
          </Button>
          {open.join('\n')}
        </div>
      )}
    </div>
  );
}
