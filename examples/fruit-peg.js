// A Peg: fruit in place of colours. Each is typed by its key, its name or its emoji.
const FRUIT = [
  { name: 'Apple', key: 'A', symbol: '🍎' },
  { name: 'Banana', key: 'B', symbol: '🍌' },
  { name: 'Cherry', key: 'C', symbol: '🍒' },
  { name: 'Grapes', key: 'G', symbol: '🍇' },
  { name: 'Kiwi', key: 'K', symbol: '🥝' },
  { name: 'Lemon', key: 'L', symbol: '🍋' },
  { name: 'Melon', key: 'M', symbol: '🍈' },
  { name: 'Pear', key: 'P', symbol: '🍐' },
];

export default function fruitPeg({ config }) {
  if (config.colours.length > FRUIT.length)
    throw new Error(`there are only ${FRUIT.length} fruits.`);
  return { noun: 'fruit', faces: FRUIT.slice(0, config.colours.length) };
}
