import { spawnSync } from 'node:child_process';
import { cp, readFile, rm, writeFile } from 'node:fs/promises';
import { build, type Plugin } from 'esbuild';

interface Mutant {
  /** Finishes the sentence "A bot that…". */
  that: string;
  /** Under `lambda/`. */
  file: string;
  find: string;
  put: string;
}

/** Each does harm in a copy of the source. The simulation must notice. */
const MUTANTS: Mutant[] = [
  {
    that: 'saves without its condition',
    file: 'store/game-store.ts',
    find: "['rev', '=', rev]",
    put: "['pk', 'exists']",
  },
  {
    that: 'ranks by arrival',
    file: 'referee/quick-shout.ts',
    find: 'const press = pressOf(caller);',
    put: 'const press = { ...pressOf(caller), at: now };',
  },
  {
    that: "drops a crashed dealer's tick",
    file: 'referee/decide.ts',
    find: 'tick.claim < game.oldestLiveClaim',
    put: 'tick.claim < game.claim',
  },
  {
    that: 'disables a card as soon as it is chosen',
    file: 'games/tactics/views.ts',
    find: 'handRows(game, table, seat)',
    put: 'handRows(game, table, seat).map((row) => row.map((card) => ({ ...card, disabled: card.disabled || (seat === game.state.hidden?.seat && card.label === String(game.state.hidden.card)) })))',
  },
  {
    that: 'lets a choice be changed',
    file: 'games/tactics/moves.ts',
    find: 'return refuse(say(({ replies }) => replies.chosen(hidden.card)))',
    put: 'return Object.assign(hidden, holds(dealTactics(game.seed, bids), seat, args.card) && { card: args.card }) && game.next',
  },
  {
    that: 'forgets all but the last game of a series',
    file: 'referee/series.ts',
    find: 'previous.series ?? ',
    put: '',
  },
  {
    that: 'counts a game again',
    file: 'referee/stats.ts',
    find: 'stats.recent.includes(replay.id)',
    put: 'false',
  },
  {
    that: 'ends a game on any 500',
    file: 'discord/board.ts',
    find: 'PROBLEMS.get(code)',
    put: 'PROBLEMS.get(answer?.status === 500 ? 10008 : code)',
  },
  {
    that: 'never draws the final frame',
    file: 'referee/dealer.ts',
    find: 'const retiring =',
    put: "if (game.ending?.kind === 'final') return sleep(dealing); const retiring =",
  },
  {
    that: 'credits wins to the losers',
    file: 'kit/scoring/races.ts',
    find: 'verdict.winner === seat',
    put: 'verdict.winner !== seat',
  },
  {
    that: 'leaves the monthly and speed lists unwritten',
    file: 'referee/stats.ts',
    find: 'await records.saveLists(credited, book)',
    put: 'void 0',
  },
  {
    that: "credits only a crowd's first batch",
    file: 'referee/dealer.ts',
    find: 'credited < people.length',
    put: 'false',
  },
  {
    that: "keeps the names with a party's presses",
    file: 'referee/dealer.ts',
    find: 'await dealing.presses.blankNames(game.id)',
    put: 'true',
  },
  {
    that: "charges a daily's player for its own delay",
    file: 'games/daily/state.ts',
    find: 'act.at - shownAt(game, act)',
    put: 'act.at - state.drawnBy.at',
  },
  {
    that: 'counts a daily for its day in UTC',
    file: 'games/daily/scorebook.ts',
    find: 'dayOf(id, script)',
    put: 'dayOf(id, {})',
  },
  {
    that: 'gives a second try at the daily',
    file: 'games/daily/tries.ts',
    find: 'isFree: () => isPractice',
    put: 'isFree: () => true',
  },
  {
    that: 'trusts the nonce alone after a crash',
    file: 'posts/sweep/channel.ts',
    find: '({ webhook_id }) => !webhook_id',
    put: '() => false',
  },
  {
    that: 'gives up a post at its first failure',
    file: 'posts/sweep/visit.ts',
    find: "if (outcome === 'made') return withDone(plan, claim);",
    put: "if (outcome === 'made' || outcome.status === 500 || outcome.cause) return withDone(plan, claim);",
  },
  {
    that: 'pings again and again for one wait',
    file: 'referee/turns.ts',
    find: "(turn.notice ?? 'owed')",
    put: "'owed'",
  },
  {
    that: 'lets a win be claimed straight after the last call',
    file: 'referee/claims.ts',
    find: 'until: clock.now() + PATIENCE_MS',
    put: 'until: clock.now()',
  },
  {
    that: "sends a server's day back when it moves west",
    file: 'calendar.ts',
    find: 'Math.max(before, dayAt(now, zone))',
    put: 'dayAt(now, zone)',
  },
  {
    that: "gives the month's runner-up a title too",
    file: 'referee/titles.ts',
    find: 'place === 1 ? user',
    put: 'place <= 2 ? user',
  },
];
const GAMES = '200';

const real = await bundle('real');
for (const mutant of MUTANTS) {
  const failure = firstFailure(await bundle('mutant', mutant), '--games', GAMES);
  // A seed that the real bot fails too would prove nothing.
  const isCaught = failure && !firstFailure(real, '--games', '1', '--seed', failure.seed);
  const verdict = isCaught ? `caught at seed ${failure.seed}, ${failure.problem}` : 'NOT CAUGHT';
  console.log(`A bot that ${mutant.that}: ${verdict}`);
  if (!isCaught) process.exitCode = 1;
}

function firstFailure(simulation: string, ...args: string[]): { problem: string; seed: string } | undefined {
  const run = spawnSync(process.execPath, [simulation, '--first-failure', ...args], { encoding: 'utf8' });
  const [, problem, seed] = /^(.*?)(?: \(at .*\))?; replay with: .* --seed (\d+)/.exec(run.stdout) ?? [];
  if (problem && seed) return { problem, seed };
  if (run.status !== 0) throw new Error(`the simulation crashed: ${run.stderr}`);
  return undefined;
}

async function bundle(name: string, mutant?: Mutant): Promise<string> {
  const outfile = `.cache/${name}.mjs`;
  await build({
    entryPoints: ['simulation/run.ts'],
    outfile,
    bundle: true,
    packages: 'external',
    format: 'esm',
    platform: 'node',
    plugins: mutant ? [await mutating(mutant)] : [],
  });
  return outfile;
}

async function mutating({ file, find, put }: Mutant): Promise<Plugin> {
  const source = await readFile(`lambda/${file}`, 'utf8');
  if (!source.includes(find)) throw new Error(`${file} no longer holds "${find}": update this mutant`);
  const contents = source.replace(find, put);
  await checkTypes(file, contents);
  return {
    name: 'mutate',
    setup: ({ onLoad }) =>
      onLoad({ filter: new RegExp(`lambda/${file}$`) }, () => ({ contents, loader: 'ts' })),
  };
}

/** A mutant that does not compile would be caught for crashing, and not for the harm that it is meant to do. */
async function checkTypes(file: string, contents: string): Promise<void> {
  const copy = '.cache/mutant-source';
  await rm(copy, { recursive: true, force: true });
  for (const path of ['core', 'lambda', 'package.json', 'tsconfig.json'])
    await cp(path, `${copy}/${path}`, { recursive: true });
  await writeFile(`${copy}/lambda/${file}`, contents);
  const { status, stdout } = spawnSync('npx', ['tsc', '-p', copy], { encoding: 'utf8' });
  if (status !== 0) throw new Error(`the mutant of ${file} does not compile: ${stdout}`);
}
