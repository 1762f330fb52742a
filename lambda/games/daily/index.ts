import { type Answer, type Button, command, lazy, linesIn, onButton, onReplay } from '../../door/index.ts';
import { playButton } from './heading.ts';
import { LINES, say } from './lines/index.ts';
import { DAILY_BOOK, dailyEarnings } from './scorebook.ts';
import {
  ANSWER,
  type Daily,
  type DailyState,
  type DailyVisit,
  NAME,
  PRACTICE,
  SHARE,
  START,
  stored,
  TODAY,
} from './state.ts';

const tries = lazy(() => import('./tries.ts'));
const morning = lazy(() => import('./morning.ts'));
const results = lazy(() => import('./results.ts'));

export const daily: Daily = {
  name: NAME,
  audience: 'player',
  stored,
  commands: [
    command(
      'snap daily',
      say(({ commands }) => commands.daily),
      {},
      showToday,
    ),
  ],
  buttons: [
    onButton(TODAY, showToday),
    onButton(START, async (visit, _, { day }) => (await tries()).begin(visit, day, 'try')),
    onButton(PRACTICE, async (visit, _, { day }) => (await tries()).begin(visit, day, 'practice')),
    onButton(ANSWER, async (visit, id, { flip, snap }) =>
      (await tries()).pressAnswer(visit, id, flip, snap === 1),
    ),
    onReplay(SHARE, async (visit, replay) => (await results()).share(visit, replay)),
  ],
  rematch: showToday,
  reminder,
  stranger: say(({ refusals }) => refusals.staleButton),

  script: ({ seed, state: { drawnBy, lapsesAt, ...script } }) => ({ seed, ...script }),
  scorebook: DAILY_BOOK,
  earnings: dailyEarnings,

  morning: async (server) => (await morning()).morning(server),

  lines: LINES,
  views: lazy(() => import('./views.ts')),
};

async function showToday(visit: DailyVisit): Promise<Answer<DailyState>> {
  return (await tries()).showToday(visit);
}

async function reminder(visit: DailyVisit): Promise<{ text: string; button?: Button }> {
  const lines = await linesIn(LINES, visit.locale);
  const { today } = await visit.club();
  const { streak } = await visit.totals(DAILY_BOOK);
  if (streak?.lastDay === today) return { text: `✅ ${lines.daily.hasPlayed}` };
  return { text: `🃏 ${lines.daily.notPlayed}`, button: playButton(lines) };
}
