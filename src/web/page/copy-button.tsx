import type { JSX } from 'preact';
import { useState } from 'preact/hooks';
import type { PhraseKey } from '../../wording/keys.js';
import { Button } from './buttons.js';
import { useWording } from './context.js';

export function CopyButton({
  text,
  label,
  onRefused,
}: {
  text: string;
  label: PhraseKey;
  onRefused: (reason: string) => void;
}): JSX.Element {
  const wording = useWording();
  const [isCopied, setIsCopied] = useState(false);
  async function copy(): Promise<void> {
    try {
      await navigator.clipboard.writeText(text);
      setIsCopied(true);
    } catch {
      onRefused(wording.say('copyFailed'));
    }
  }
  return <Button onClick={copy}>{wording.say(isCopied ? 'buttonCopied' : label)}</Button>;
}
