type Method = (...args: unknown[]) => unknown;

/** Sees whether a plug-in hands on its base's answers as they are. */
export class PassThroughCheck {
  hasPassedAllThrough: boolean = true;
  private heard = '';

  /** For a method of the base. */
  listenTo(method: Method): Method {
    return (...args) =>
      andThen(method(...args), (answer) => {
        this.heard += JSON.stringify([args, answer]);
        return answer;
      });
  }

  /** For the plug-in's method of the same name. */
  compare(method: Method): Method {
    return (...args) => {
      this.heard = '';
      return andThen(method(...args), (answer) => {
        this.hasPassedAllThrough &&= this.heard === JSON.stringify([args, answer]);
        return answer;
      });
    };
  }
}

export function isPromise(value: unknown): value is Promise<unknown> {
  return typeof (value as Promise<unknown> | undefined)?.then === 'function';
}

/** Stays synchronous where the method is. */
function andThen(result: unknown, next: (answer: unknown) => unknown): unknown {
  return isPromise(result) ? result.then(next) : next(result);
}
