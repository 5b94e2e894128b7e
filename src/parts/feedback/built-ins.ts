import type { BuiltIns } from '../built-in.js';
import { CountsFeedback, MarksFeedback, TallyFeedback } from './counting-feedback.js';
import type { Feedback } from './feedback.js';
import { ExactOnlyFeedback, TotalOnlyFeedback } from './number-feedback.js';
import { PositionalFeedback } from './positional-feedback.js';

export const FEEDBACKS: BuiltIns<Feedback> = {
  marks: MarksFeedback,
  counts: CountsFeedback,
  tally: TallyFeedback,
  positional: PositionalFeedback,
  'exact-only': ExactOnlyFeedback,
  'total-only': TotalOnlyFeedback,
};
