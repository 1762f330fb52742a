import { parseArgs } from 'node:util';
import { GAMES_AN_EVENING, simulateEvening } from './scenario.ts';
import { trace } from './trace.ts';

const { values } = parseArgs({
  options: {
    games: { type: 'string', default: '1000' },
    seed: { type: 'string', default: '1' },
    trace: { type: 'boolean', default: false },
    'first-failure': { type: 'boolean', default: false },
  },
});
const evenings = Math.ceil(Number(values.games) / GAMES_AN_EVENING);
const firstSeed = Number(values.seed);
if (!(evenings > 0) || !Number.isInteger(firstSeed)) throw new Error('--games and --seed take whole numbers');

const total = { games: 0, finished: 0, rounds: 0, failedSeeds: 0 };
for (let seed = firstSeed; seed < firstSeed + evenings; seed++) {
  const { broken, finished, rounds } = await simulateEvening(String(seed), values.trace ? trace : undefined);
  total.games += GAMES_AN_EVENING;
  total.finished += finished;
  total.rounds += rounds;
  if (broken.length === 0) continue;
  total.failedSeeds++;
  console.log(`${broken[0]}; replay with: npm run simulate -- --games ${GAMES_AN_EVENING} --seed ${seed}`);
  if (values['first-failure']) break;
}
console.log(
  `${total.games} games hosted, ${total.finished} played to a final frame, ${total.rounds} rounds of Snap; ` +
    `${total.failedSeeds} seeds broke a promise`,
);
process.exitCode = total.failedSeeds > 0 ? 1 : 0;
