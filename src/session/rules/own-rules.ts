import { inject, injectable } from 'inversify';
import { RuleSet } from './rule-set.js';

/** The rules of the config and the flags: those of the start, until an edit replaces them. */
@injectable()
export class OwnRules {
  constructor(@inject(RuleSet) public current: RuleSet) {}
}
