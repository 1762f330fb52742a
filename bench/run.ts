import { measureCost } from './cost.ts';
import { measureDailies } from './dailies.ts';
import { measureFairness } from './fairness.ts';
import { measureFloors } from './floors.ts';
import { measureFrames } from './frames.ts';
import { measureParties, measureTranscript } from './parties.ts';
import { measurePostCosts } from './post-costs.ts';
import { measurePostRush } from './post-rush.ts';
import { measurePresses } from './presses.ts';
import { printRow, type Row } from './report.ts';
import { measureRush } from './rush.ts';
import { measureTactics } from './tactics.ts';
import { measureTerminal } from './terminal.ts';

const BENCHMARKS: Record<string, () => Promise<Row[]>> = {
  presses: measurePresses,
  floors: measureFloors,
  terminal: measureTerminal,
  frames: measureFrames,
  cost: () => measureCost(200),
  dailies: () => measureDailies(100),
  parties: measureParties,
  transcript: measureTranscript,
  rush: measureRush,
  tactics: () => measureTactics(100),
  posts: async () => [await measurePostRush(10_000), ...(await measurePostCosts())],
  async fairness() {
    const { races, wonByFirstPress, arrivalWrong } = await measureFairness(100);
    return [
      {
        what: 'Races lost by the first press, against ranking by arrival',
        measured: `${races - wonByFirstPress} of ${races}`,
        baseline: `${arrivalWrong} of ${races}`,
        figure: races - wonByFirstPress,
        unit: '',
        target: { atMost: 0 },
      },
    ];
  },
};

const names = process.argv.length > 2 ? process.argv.slice(2) : Object.keys(BENCHMARKS);
console.log('| What | Snapwar | Baseline | Result | Target |\n|---|---|---|---|---|');
for (const name of names) {
  const measure = BENCHMARKS[name];
  if (!measure) throw new Error(`${name} is not one of ${Object.keys(BENCHMARKS).join(', ')}`);
  for (const row of await measure()) printRow(row);
}
