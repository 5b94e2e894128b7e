// An ErrorChecker in TypeScript, as a factory: the secret never starts with the option `colour`.
import type { ErrorChecker, ErrorCheckerContext } from 'mastermind';

export default function notFirst({ options, peg, base }: ErrorCheckerContext): ErrorChecker {
  const colour = Number(options.colour ?? 0);
  const rule = `A secret never starts with ${peg.faces[colour]?.name}.`;
  return {
    ...base,
    checkSecret: (code) => (code[0] === colour ? rule : base.checkSecret(code)),
    explain: () => `${base.explain()}\n${rule}`,
  };
}
