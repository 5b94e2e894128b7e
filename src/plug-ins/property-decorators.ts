// jiti's Babel has decorators, but lacks the transform that they need on a property.

interface Member {
  readonly type: string;
  readonly key: { readonly name?: string };
  readonly computed: boolean;
  readonly static: boolean;
  decorators?: readonly { readonly expression: object }[];
}

interface ClassBody {
  readonly node: { readonly body: readonly Member[] };
  pushContainer(list: 'body', node: object): void;
}

interface Program {
  traverse(visitor: { ClassBody(body: ClassBody): void }): void;
}

interface Babel {
  readonly types: { staticBlock(body: object[]): object; stringLiteral(text: string): object };
  readonly template: { statement(code: string): (parts: Record<string, object>) => object };
}

/** A Babel plug-in. `@inject(X) name` becomes `static { inject(X)(this.prototype, 'name') }`. */
export function propertyDecorators({ types, template }: Babel): object {
  const ClassBody = (body: ClassBody): void => {
    for (const member of body.node.body.filter(({ type }) => type === 'ClassProperty')) {
      const { key, computed, decorators } = member;
      if (!decorators) continue;
      const call = template.statement(`DECORATOR(this${member.static ? '' : '.prototype'}, KEY)`);
      const KEY = computed || key.name === undefined ? key : types.stringLiteral(key.name);
      const calls = decorators.map(({ expression }) => call({ DECORATOR: expression, KEY }));
      member.decorators = undefined;
      body.pushContainer('body', types.staticBlock(calls.reverse()));
    }
  };
  // From the top, so that it comes before Babel's own decorators.
  return { visitor: { Program: (program: Program): void => program.traverse({ ClassBody }) } };
}
