// A Line: writes R-G-B-Y. The option `separator` replaces the dash.
export default function dashedLine({ options: { separator = '-' }, peg, base }) {
  return {
    format: (code) => code.map((index) => peg.faces[index].key).join(separator),
    parse: (text) => base.parse(text.replaceAll(separator, ' ')),
  };
}
