import { parseArgs } from 'node:util';
import { simulateDailies } from './dailies.ts';
import { simulatePosts } from './posts.ts';
import { simulateRivals } from './rivals.ts';
import { type Counts, simulateEvening } from './scenario.ts';
import { trace } from './trace.ts';

/** Each seed that divides by this also has some nights of dailies, the next has posts, and the one after that tactics. */
const DAILIES_EVERY = 4;
/** A seed that divides by `every` plays enough nights of dailies to hold a whole month. */
const WHOLE_MONTH = { every: 40, nights: 35 };

const { values } = parseArgs({
  options: {
    games: { type: 'string', default: '1000' },
    seed: { type: 'string', default: '1' },
    store: { type: 'string', default: 'dynamodb' },
    trace: { type: 'boolean', default: false },
    'first-failure': { type: 'boolean', default: false },
  },
});
const games = Number(values.games);
const firstSeed = Number(values.seed);
if (!(games > 0) || !Number.isInteger(firstSeed)) throw new Error('--games and --seed take whole numbers');
const { store } = values;
if (store !== 'dynamodb' && store !== 'sqlite') throw new Error('--store takes dynamodb or sqlite');

const total: Counts = { games: 0, finished: 0, crowds: 0, rounds: 0, revived: 0 };
let dailies = 0;
let titles = 0;
let tactics = 0;
let posts = 0;
let notices = 0;
let claims = 0;
let failedSeeds = 0;
let seed = firstSeed;
// A seed holds two games or more, so a bot that opens none still comes to an end.
for (; total.games < games && seed < firstSeed + games && !(failedSeeds && values['first-failure']); seed++) {
  const { broken, ...counts } = await simulateEvening(String(seed), values.trace ? trace : undefined, store);
  for (const name of Object.keys(total) as (keyof Counts)[]) total[name] += counts[name];
  if (seed % DAILIES_EVERY === 0) {
    const nights = seed % WHOLE_MONTH.every === 0 ? WHOLE_MONTH.nights : undefined;
    const club = await simulateDailies(String(seed), values.trace ? trace : undefined, store, nights);
    dailies += club.finished;
    titles += club.titles;
    broken.push(...club.broken);
  }
  if (seed % DAILIES_EVERY === DAILIES_EVERY / 2) {
    const rivals = await simulateRivals(String(seed), values.trace ? trace : undefined, store);
    tactics += rivals.finished;
    notices += rivals.notices;
    claims += rivals.claims;
    broken.push(...rivals.broken);
  }
  if (seed % DAILIES_EVERY === 1) {
    const week = await simulatePosts(String(seed), values.trace ? trace : undefined, store);
    posts += week.posts;
    broken.push(...week.broken);
  }
  if (broken.length === 0) continue;
  failedSeeds++;
  console.log(
    `${broken[0]}; replay with: npm run simulate -- --games 1 --seed ${seed} --store ${store} --trace`,
  );
}
console.log(
  `Seeds ${firstSeed} to ${seed - 1}: ${total.games} games, ${total.finished} ended on Game over (${total.crowds} of them crowds), ` +
    `${total.rounds} rounds shown, ${total.revived} boards needed a press, ${dailies} dailies with ${titles} titles, ` +
    `${tactics} games of tactics with ${notices} notices and ${claims} claims, ${posts} scheduled posts; ${failedSeeds} seeds broke a promise`,
);
process.exitCode = failedSeeds > 0 ? 1 : 0;
