import { parseArgs } from 'node:util';
import {
  blindPartyRows,
  blindRaceRows,
  computerRows,
  lagRow,
  PARTY_SIZES,
  TABLE_SIZES,
  tempoRows,
} from './balance/checks.ts';
import { printRow } from './report.ts';

const { values } = parseArgs({
  options: { games: { type: 'string', default: '10000' }, seed: { type: 'string', default: 'balance' } },
});
const sample = { games: Number(values.games), seed: values.seed };
if (!Number.isInteger(sample.games) || sample.games < 1)
  throw new Error('--games must be a whole number above 0');

console.log(`Each figure is from ${sample.games} games, with the seed ${sample.seed}.\n`);
console.log('| What | Measured | Beside | Figure | Target |\n| --- | --- | --- | --- | --- |');
for (const players of TABLE_SIZES) tempoRows(players, sample).forEach(printRow);
computerRows(sample).forEach(printRow);
printRow(lagRow(sample));
for (const people of PARTY_SIZES) blindPartyRows(people, sample).forEach(printRow);
for (const players of TABLE_SIZES) blindRaceRows(players, sample).forEach(printRow);
