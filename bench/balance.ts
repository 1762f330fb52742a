import { parseArgs } from 'node:util';
import { MATCH_RULES } from '../core/games/match-rules.ts';
import {
  blindPartyRows,
  blindRaceRows,
  computerRows,
  lagRow,
  PARTY_SIZES,
  partyRuleRows,
  resigningRow,
  TABLE_SIZES,
  tempoRows,
} from './balance/checks.ts';
import { dailyRow } from './balance/dailies.ts';
import { coldChoiceRow, otherTacticsRows, tacticsRows } from './balance/tactics.ts';
import { printRow } from './report.ts';

const { values, positionals } = parseArgs({
  options: { games: { type: 'string', default: '10000' }, seed: { type: 'string', default: 'balance' } },
  allowPositionals: true,
});
const sample = { games: Number(values.games), seed: values.seed };
if (!Number.isInteger(sample.games) || sample.games < 1)
  throw new Error('--games must be a whole number above 0');

const PARTS: Record<string, () => void> = {
  races() {
    for (const players of TABLE_SIZES) tempoRows(players, sample).forEach(printRow);
    computerRows(sample).forEach(printRow);
    for (const players of TABLE_SIZES) blindRaceRows(players, sample).forEach(printRow);
    for (const players of TABLE_SIZES) printRow(resigningRow(players, sample));
  },
  parties() {
    printRow(lagRow(sample));
    for (const people of PARTY_SIZES) blindPartyRows(people, sample).forEach(printRow);
  },
  rules() {
    for (const rule of MATCH_RULES) printRow(dailyRow(rule, sample));
    partyRuleRows(MATCH_RULES.slice(1), sample).forEach(printRow);
  },
  tactics() {
    printRow(coldChoiceRow(sample));
    tacticsRows(sample).forEach(printRow);
    otherTacticsRows(sample).forEach(printRow);
  },
};
const parts = Object.keys(PARTS);
const unknown = positionals.find((name) => !parts.includes(name));
if (unknown !== undefined) throw new Error(`a part must be one of ${parts.join(', ')}, not ${unknown}`);

console.log(`Each figure is from ${sample.games} games, with the seed ${sample.seed}.\n`);
console.log('| What | Measured | Beside | Figure | Target |\n| --- | --- | --- | --- | --- |');
for (const name of positionals.length > 0 ? positionals : parts) PARTS[name]?.();
