import { expect, test } from '@jest/globals';
import ts from 'typescript';
import { packageFile } from '../support/files.js';

/** These only help to derive other types. */
const INNER =
  /^(ActionOf|FieldsOf|FieldTypes|FieldType|Values?Of|Key|Optional|Values|Resolved|Given|Looks|RuleParts|Schema)$/;

test('every type that an exported signature names is exported', () => {
  const entry = packageFile('src/index.ts');
  const program = ts.createProgram([entry], {
    module: ts.ModuleKind.NodeNext,
    types: [],
    noLib: true,
  });
  const checker = program.getTypeChecker();
  const target = (symbol) =>
    symbol.flags & ts.SymbolFlags.Alias ? checker.getAliasedSymbol(symbol) : symbol;
  const isOurs = ({ declarations }) =>
    declarations?.[0].getSourceFile().fileName.startsWith(packageFile('src'));
  const exported = checker
    .getExportsOfModule(checker.getSymbolAtLocation(program.getSourceFile(entry)))
    .map(target);
  const missing = new Set();
  const visit = (node) => {
    const isHidden =
      ts.isBlock(node) ||
      (!ts.isParameter(node) &&
        ts.getCombinedModifierFlags(node) & ts.ModifierFlags.NonPublicAccessibilityModifier);
    if (isHidden) return;
    const isBase =
      ts.isExpressionWithTypeArguments(node) && ts.isInterfaceDeclaration(node.parent.parent);
    const name = ts.isTypeReferenceNode(node) ? node.typeName : isBase && node.expression;
    const named = name && target(checker.getSymbolAtLocation(name) ?? {});
    const isType = named && !(named.flags & ts.SymbolFlags.TypeParameter);
    if (isType && isOurs(named) && !exported.includes(named) && !INNER.test(named.name))
      missing.add(named.name);
    ts.forEachChild(node, visit);
  };
  for (const symbol of exported.filter(isOurs)) symbol.declarations.forEach(visit);
  expect(exported.length).toBeGreaterThan(50);
  expect([...missing]).toEqual([]);
});
