import { spawnSync } from 'node:child_process';
import { readFile } from 'node:fs/promises';
import { build } from 'esbuild';

interface Mutant {
  without: string;
  file: string;
  find: string;
  put: string;
}

/** Each takes one safeguard out of a copy of the source. The simulation must notice. */
const MUTANTS: Mutant[] = [
  {
    without: 'the write condition',
    file: 'game-store.ts',
    find: "UNCHANGED = 'rev = :rev'",
    put: "UNCHANGED = 'rev = :rev OR attribute_exists(pk)'",
  },
  { without: 'the ranking by id', file: 'shout.ts', find: 'timeOf(caller.id)', put: 'ports.clock.now()' },
  {
    without: 'the tick repair',
    file: 'referee/dealer.ts',
    find: 'tick.turn < game.from',
    put: 'tick.turn < game.turn',
  },
  {
    without: "the stats' check for a repeat",
    file: 'referee/stats.ts',
    find: 'stats.recent.includes(replay.id)',
    put: 'false',
  },
];
const OUTFILE = '.cache/mutant.mjs';

for (const mutant of MUTANTS) {
  await bundle(mutant);
  const { stdout } = spawnSync(process.execPath, [OUTFILE, '--first-failure'], { encoding: 'utf8' });
  const [, problem, seed] = /^(.*?)(?: \(at .*\))?; replay with: .* --seed (\d+)/.exec(stdout) ?? [];
  console.log(`Without ${mutant.without}: ${problem ? `caught at seed ${seed}, ${problem}` : 'NOT CAUGHT'}`);
  if (!problem) process.exitCode = 1;
}

async function bundle({ file, find, put }: Mutant): Promise<void> {
  let isMutated = false;
  await build({
    entryPoints: ['bench/simulation/run.ts'],
    outfile: OUTFILE,
    bundle: true,
    packages: 'external',
    format: 'esm',
    platform: 'node',
    plugins: [
      {
        name: 'mutate',
        setup: ({ onLoad }) =>
          onLoad({ filter: new RegExp(`${file}$`) }, async ({ path }) => {
            const source = await readFile(path, 'utf8');
            isMutated ||= source.includes(find);
            return { contents: source.replace(find, put), loader: 'ts' };
          }),
      },
    ],
  });
  if (!isMutated) throw new Error(`${file} no longer holds "${find}": update this mutant`);
}
