import { useLayoutEffect } from 'preact/hooks';
import { isDialogOpen } from './input-guard.js';

/** Listens to the real keyboard, except in fields and dialogs. Return true to claim a key. */
export function useKeys(handle: (key: string, target: Element) => boolean): void {
  useLayoutEffect(() => {
    function listen(event: KeyboardEvent): void {
      const target = event.target as Element;
      // AltGr, which types letters on many keyboards, reports itself as Ctrl and Alt together.
      const isShortcut = event.metaKey || event.ctrlKey !== event.altKey;
      if (isShortcut || target.closest('input, select, textarea') || isDialogOpen()) return;
      if (handle(event.key, target)) event.preventDefault();
    }
    document.addEventListener('keydown', listen);
    return () => document.removeEventListener('keydown', listen);
  });
}
