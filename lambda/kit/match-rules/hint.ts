import type { Dealt, MatchRule } from '../../../core/games/match-rules.ts';
import { cardFace, type Look } from '../../door/index.ts';
import type { RuleLines } from './en.ts';

/** The row under a flip. If the rule looks back, it starts with that card, so nobody loses by a break in play. */
export function hintOf(
  { lines, emojis }: Look<{ rules: RuleLines }>,
  rule: MatchRule,
  { before }: Pick<Dealt, 'before'>,
): string {
  const { hint } = lines.rules[rule];
  return before ? `${cardFace(emojis, before)} ${hint}` : hint;
}
