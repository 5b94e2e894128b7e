// A second click or Enter in quick succession was aimed at what stood there before the first.
const REPEAT_MS = 450;
const SAME_SPOT_PX = 12;

let lastLetter: KeyboardEvent | undefined;
let isInRunOfLetters = false;

/** Whether the key that is being handled came right after a letter, as when a word is typed past the end of a round. */
export function isTypingOn(): boolean {
  return isInRunOfLetters;
}

export function isDialogOpen(): boolean {
  return document.querySelector('dialog[open]') !== null;
}

/** Puts the focus where the next move is made, so that typing never presses a button. */
export function focusControls(): void {
  if (isDialogOpen()) return;
  const field = document.querySelector<HTMLElement>('.controls :is(input, select):enabled');
  (field && !field.closest('[inert]')
    ? field
    : document.querySelector<HTMLElement>('.controls')
  )?.focus({ preventScroll: true });
}

export function guardAgainstRepeats(): void {
  let click: MouseEvent | undefined;
  /** Its contents may have been drawn anew since, so the click's own target cannot tell. */
  let clicked: Element | null = null;
  let press: KeyboardEvent | undefined;
  const isSoonAfter = (event: Event, last?: Event): boolean =>
    event.timeStamp - (last?.timeStamp ?? -Infinity) < REPEAT_MS;
  const isRepeated = (event: MouseEvent): boolean =>
    click !== undefined &&
    isSoonAfter(event, click) &&
    Math.hypot(event.x - click.x, event.y - click.y) < SAME_SPOT_PX;
  const drop = (event: Event): void => {
    event.preventDefault();
    event.stopPropagation();
  };

  function onClick(event: MouseEvent): void {
    // Keys click too, and have no place.
    if (event.detail === 0) return;
    const button = (event.target as Element).closest('button');
    const isMeant = button?.dataset.repeats !== undefined && button === clicked;
    if (isRepeated(event) && !isMeant) drop(event);
    [click, clicked, press] = [event, button, undefined];
    if (button?.closest('main') && !button.closest('dialog')) focusControls();
  }

  /** The second press of a double click lands on the dialog that the first opened, and would move its focus or open a list. */
  function onPress(event: MouseEvent): void {
    // In a field, a double click selects a word.
    if (isRepeated(event) && isDialogOpen() && !(event.target instanceof HTMLInputElement))
      event.preventDefault();
  }

  function onKey(event: KeyboardEvent): void {
    const isTyping = event.key === ' ' && event.target instanceof HTMLInputElement;
    const presses = (event.key === 'Enter' || event.key === ' ') && !isTyping && !event.isComposing;
    const isRepeat =
      isSoonAfter(event, press) &&
      event.key === press!.key &&
      !isMeantPress(event.target as Element, press!);
    if (presses && (event.repeat || isRepeat)) drop(event);
    [click, press] = [undefined, presses ? event : undefined];
    isInRunOfLetters = isSoonAfter(event, lastLetter);
    if (event.key !== 'Shift') lastLetter = [...event.key].length === 1 ? event : undefined;
  }

  addEventListener('mousedown', onPress, true);
  addEventListener('click', onClick, true);
  addEventListener('keydown', onKey, true);
  addEventListener('input', () => (click = press = undefined), true);
}

/** Only the person moves the focus to a button outside a dialog, so pressing it is meant. */
function isMeantPress(target: Element, before: Event): boolean {
  return target.matches(target === before.target ? '[data-repeats]' : 'main button:not(dialog *)');
}
