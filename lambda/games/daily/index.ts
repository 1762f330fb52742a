import { onReplay } from '../../discord/after-game.ts';
import { onButton } from '../../discord/buttons.ts';
import { command } from '../../discord/commands.ts';
import type { Reply, Request } from '../../discord/request.ts';
import { lazy } from '../../lazy.ts';
import { LINES, say } from './lines/index.ts';
import { DAILY_BOOK, dailyEarnings } from './scorebook.ts';
import { ANSWER, type Daily, NAME, PRACTICE, SHARE, START, stored, TODAY } from './state.ts';

const tries = lazy(() => import('./tries.ts'));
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
  moves: [],
  buttons: [
    onButton(TODAY, showToday),
    onButton(START, async (request, _, { day }) => (await tries()).begin(request, daily, day, 'try')),
    onButton(PRACTICE, async (request, _, { day }) => (await tries()).begin(request, daily, day, 'practice')),
    onButton(ANSWER, async (request, id, { flip, snap }) =>
      (await tries()).pressAnswer(request, daily, id, flip, snap === 1),
    ),
    onReplay(
      SHARE,
      () => daily,
      async (request, replay) => (await results()).share(request, replay),
    ),
  ],
  rematch: showToday,

  due: () => null,

  script: ({ seed, state: { rule, isPractice, answers } }) => ({ seed, rule, isPractice, answers }),
  scorebook: DAILY_BOOK,
  earnings: dailyEarnings,

  lines: LINES,
  views: lazy(() => import('./views.ts')),
};

async function showToday(request: Request): Promise<Reply> {
  return (await tries()).showToday(request, daily);
}
