import { setTimeout as sleep } from 'node:timers/promises';
import { seededRandom } from '../core/cards/random.ts';
import { systemClock } from '../lambda/referee/clock.ts';
import { type Guest, guests, watchFlips } from '../simulation/audience.ts';
import type { Player } from '../simulation/players.ts';
import { buttonId, isGameOver } from '../simulation/screen.ts';
import type { Message } from '../standin/discord.ts';
import { PLACE } from './club.ts';
import { quantile, type Row } from './report.ts';
import { startServe } from './served.ts';

const CROWD = 100;
const ROUNDS = 10;
const LIMIT_MS = 180_000;

/** Presses in every round, within one second. */
const rusher: Player = (_, random) => 300 + Math.floor(random() * 1000);

/** A whole crowd presses in each round of a party, on the built `snapwar serve` with its own database. */
export async function measureRush(): Promise<Row[]> {
  const { discord, answers, close } = await startServe();
  try {
    const people = guests(Array(CROWD).fill(rusher));
    const host = people[0] as Guest;
    const presses = watchFlips({ discord, clock: systemClock }, () => people, seededRandom('rush'));
    await discord.command(host, PLACE, { name: 'snap', subcommand: 'party', options: { rounds: ROUNDS } });
    const board = (): Message => discord.messages(PLACE.channel)[0] as Message;
    for (const end = Date.now() + LIMIT_MS; !isGameOver(board()); await sleep(500))
      if (Date.now() > end) throw new Error('the party did not end');

    const answered = answers.slice(1).filter(({ hasFailed }) => !hasFailed);
    const times = answered.map(({ ms }) => ms);
    const { message } = await discord.press(host, board().id, buttonId(board(), 'Transcript') ?? '');
    const record = JSON.parse(String(discord.attachment(message?.attachments[1]?.id ?? '')));
    return [
      {
        what: `Presses of a crowd of ${CROWD} that were not answered and scored`,
        measured: `${presses.length} made, ${answered.length} answered, ${record.shouts.length} scored`,
        baseline: '',
        figure: presses.length - Math.min(answered.length, record.shouts.length),
        unit: '',
        target: { atMost: 0 },
      },
      {
        what: 'Their answers, 99th percentile',
        measured: `median ${quantile(times, 0.5).toFixed(0)} ms, slowest ${quantile(times, 1).toFixed(0)} ms`,
        baseline: '',
        figure: quantile(times, 0.99),
        unit: ' ms',
        target: { atMost: 1000 },
      },
    ];
  } finally {
    await close();
  }
}
