// Turns a frame in full colour into an SVG, cell by cell.
import stringWidth from 'string-width';

const CELL = { width: 10, height: 20 };
const MARGIN = 10;
/** The quarters of its cell that each block character fills, in reading order. */
const BLOCKS = {
  '▀': '1100',
  '▗': '0001',
  '▖': '0010',
  '▝': '0100',
  '▘': '1000',
};
/** The blocks that fill so many eighths of their cell, from the bottom. */
const BARS = ' ▁▂▃▄▅▆▇█';

function styleOf(codes, [background, foreground]) {
  const colour = (kind) =>
    new RegExp(`(?:^|;)${kind};2;(\\d+;\\d+;\\d+)`)
      .exec(codes)?.[1]
      .replace(/.+/, (rgb) => `rgb(${rgb.replaceAll(';', ',')})`);
  const attributes = codes.replace(/[34]8;2;\d+;\d+;\d+/g, '').split(';');
  const style = {
    ink: colour(38) ?? foreground,
    fill: colour(48),
    bold: attributes.includes('1'),
    faint: attributes.includes('2'),
  };
  return attributes.includes('7') ? { ...style, ink: background, fill: foreground } : style;
}

function drawCell(character, column, row, { ink, fill, bold, faint }) {
  const [x, y, width] = [
    MARGIN + column * CELL.width,
    MARGIN + row * CELL.height,
    stringWidth(character) * CELL.width,
  ];
  const box = (left, top, across, down, shade) =>
    `<rect x="${left}" y="${top}" width="${across}" height="${down}" fill="${shade}"/>`;
  const [across, down] = [CELL.width / 2, CELL.height / 2];
  const quarter = (isFilled, at) =>
    isFilled === '1' ? box(x + (at % 2) * across, y + (at >> 1) * down, across, down, ink) : '';
  const background = fill ? box(x, y, width, CELL.height, fill) : '';
  if (character === ' ') return background;
  const bar = (CELL.height * BARS.indexOf(character)) / 8;
  if (bar > 0) return background + box(x, y + CELL.height - bar, width, bar, ink);
  if (BLOCKS[character]) return background + [...BLOCKS[character]].map(quarter).join('');
  const looks = `${bold ? ' font-weight="bold"' : ''}${faint ? ' opacity=".55"' : ''}`;
  const text = character.replace('&', '&amp;').replace('<', '&lt;');
  return `${background}<text x="${x + width / 2}" y="${y + 15}" fill="${ink}"${looks}>${text}</text>`;
}

// eslint-disable-next-line no-control-regex -- a frame is made of escape codes
const CODE_OR_TEXT = /\x1b\[([?\d;]*)([a-zA-Z])|([^\x1b]+)/g;

export function toSvg(frame, { columns, rows }, theme = ['#16181d', '#dcdfe4']) {
  const shapes = frame.split('\r\n').map((line, row) => {
    let [column, style, drawn] = [0, styleOf('', theme), ''];
    for (const [, values, command, text] of line.matchAll(CODE_OR_TEXT)) {
      if (command === 'm') style = styleOf(values, theme);
      if (command === 'G') column = values - 1;
      for (const { segment } of new Intl.Segmenter().segment(text ?? '')) {
        drawn += drawCell(segment, column, row, style);
        column += stringWidth(segment);
      }
    }
    return drawn;
  });
  const [width, height] = [columns * CELL.width + 2 * MARGIN, rows * CELL.height + 2 * MARGIN];
  return `<svg xmlns="http://www.w3.org/2000/svg" width="${width}" height="${height}" viewBox="0 0 ${width} ${height}" font-family="DejaVu Sans Mono,Menlo,Consolas,monospace" font-size="16.6" text-anchor="middle" shape-rendering="crispEdges">
<rect width="100%" height="100%" rx="8" fill="${theme[0]}"/>
${shapes.join('\n')}
</svg>\n`;
}
