import { MOST_PARTY_PEOPLE } from '../../../core/games/party.ts';
import { type Standing, standingsOf } from '../../../core/games/standings.ts';
import { withReplay } from '../../discord/after-game.ts';
import { askBoard } from '../../discord/board-press.ts';
import { type OnButton, type Request, refuse, tell } from '../../discord/request.ts';
import type { Reply } from '../../discord/responses.ts';
import { type AnyGame, seatOf } from '../../referee/game.ts';
import type { PartyGame, StoredScript } from './frames.ts';
import { playedOut } from './results.ts';
import { showPoints } from './round-view.ts';

/** `My score` on a live board, and on the final frame. */
export const SCORE_BUTTONS: Record<string, OnButton> = {
  score: (request, id) =>
    askBoard(request, id, (game: AnyGame) => {
      if (game.rules.name !== 'party') return refuse(request, 'staleButton');
      const standings = standingsOf((game as PartyGame).totals);
      return score(request, standings, seatOf(game, request.caller.person.id), 'noScoreYet');
    }),

  scored: withReplay(async (request, { game, users, script }) => {
    if (game !== 'party') return refuse(request, 'staleButton');
    const { standings } = playedOut(script as StoredScript).end;
    return score(request, standings, users.indexOf(request.caller.person.id), 'noScore');
  }),
};

function score(
  { lines: { party } }: Request,
  standings: Standing[],
  seat: number,
  absent: 'noScore' | 'noScoreYet',
): Reply {
  const own = standings.find((standing) => standing.seat === seat);
  if (own) return tell(party.score(showPoints(own.points), own.place, standings.length));
  return tell(standings.length >= MOST_PARTY_PEOPLE ? party.full(MOST_PARTY_PEOPLE) : party[absent]);
}
