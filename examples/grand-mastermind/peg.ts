// Each peg is one of five colours in one of five shapes. It is typed by both initials: RC GT BS YD.
import type { Peg } from 'mastermind';

const COLOURS = {
  Red: '#d92f35',
  Green: '#2fa44f',
  Blue: '#2563eb',
  Yellow: '#f7d32e',
  White: '#ffffff',
};
const SHAPES = { Circle: '●', Triangle: '▲', Square: '■', Diamond: '◆', Plus: '✚' };

export default function grandPeg(): Peg {
  const faces = Object.entries(COLOURS).flatMap(([colour, hex]) =>
    Object.entries(SHAPES).map(([shape, sign]) => ({
      name: `${colour} ${shape}`,
      key: colour.charAt(0) + shape.charAt(0),
      symbol: colour.charAt(0) + sign,
      hex,
    })),
  );
  return { noun: 'peg', faces };
}
