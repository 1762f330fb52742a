import type { Dealt, MatchRule } from '../../../core/games/match-rules.ts';
import { cardFace, type Look } from '../../door/index.ts';
import type { RuleLines } from './en.ts';

/**
 * The row under a flip. If the rule looks back, it starts with that card, so nobody loses by a break in play.
 * The card is text, since a picture of this size hides its suit.
 */
export function hintOf(
  { lines }: Look<{ rules: RuleLines }>,
  rule: MatchRule,
  { before }: Pick<Dealt, 'before'>,
): string {
  const { hint } = lines.rules[rule];
  return before ? `${cardFace(new Map(), before)} ${hint}` : hint;
}
