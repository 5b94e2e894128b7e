import { useEffect, useRef } from 'preact/hooks';

/** When a move takes the focused control away, the focus goes to where the next move is made. */
export function useFocusKept(revision: number): void {
  const first = useRef(revision);
  useEffect(() => {
    if (revision === first.current || document.activeElement !== document.body) return;
    const next = document.querySelector<HTMLElement>(
      '.controls :is(select, input, .primary, .keyboard)',
    );
    next?.focus({ preventScroll: true });
  }, [revision]);
}
