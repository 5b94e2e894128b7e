import { isLight, rgbOf } from '../core/shade.js';
import { printable } from '../core/text.js';
import type { Streams } from './streams.js';

const CUBE_LEVELS = [0, 95, 135, 175, 215, 255];

/** Styles text. Node's own styleText has no hex colours. */
export class Paint {
  constructor(private readonly colours: Streams['colours']) {}

  bold(text: string): string {
    return this.styled('1', text);
  }

  faint(text: string): string {
    return this.styled('2', text);
  }

  reversed(text: string): string {
    return this.styled('7', text);
  }

  struck(text: string): string {
    return this.styled('2;9', text);
  }

  in(shade: string, text: string): string {
    return this.styled(`38;${this.code(shade)}`, text);
  }

  get hasColours(): boolean {
    return this.colours !== 'none';
  }

  /** Text on a shade: in `ink`, or else in whichever of black and white reads better. */
  on(shade: string, text: string, ink?: string): string {
    const contrast = isLight(shade) ? '#000000' : '#ffffff';
    return this.styled(`1;48;${this.code(shade)};38;${this.code(ink ?? contrast)}`, text);
  }

  private styled(codes: string, text: string): string {
    return this.colours === 'none' ? printable(text) : `\x1b[${codes}m${printable(text)}\x1b[0m`;
  }

  private code(hex: string): string {
    if (this.colours === 'full') return `2;${rgbOf(hex).join(';')}`;
    const nearest = (level: number): number =>
      CUBE_LEVELS.findLastIndex((step, at) => level >= (step + (CUBE_LEVELS[at - 1] ?? 0)) / 2);
    return `5;${16 + rgbOf(hex).reduce((index, level) => index * 6 + nearest(level), 0)}`;
  }
}
