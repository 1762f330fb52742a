import { MATCH_RULES, type MatchRule } from '../../../core/games/match-rules.ts';
import { type Choices, linesIn } from '../../door/index.ts';
import { LINES, say } from './lines/index.ts';

const NAMES = ['today', ...MATCH_RULES] as const;

/** A rule is found by its name, or by any word of its description. */
export const RULE_CHOICES: Choices<MatchRule | 'today'> = {
  read: (typed) => NAMES.find((name) => name === typed.split(':')[0]?.trim().toLowerCase()) ?? null,

  async suggest(typed, locale) {
    const { party, rules } = await linesIn(LINES, locale);
    const wanted = typed.trim().toLowerCase();
    return NAMES.map((value) => ({
      value,
      name: `${value}: ${value === 'today' ? party.todaysRule : rules[value].match}`,
    }))
      .filter(({ name }) => name.toLowerCase().includes(wanted))
      .sort((one, other) => Number(other.value.startsWith(wanted)) - Number(one.value.startsWith(wanted)));
  },

  expected: say(({ party }) => party.aRule),
};
