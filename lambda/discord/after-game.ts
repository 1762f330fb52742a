import { isUnaimed } from '../referee/caller.ts';
import { type Game, scopeOf } from '../referee/game.ts';
import type { Replay } from '../referee/ports.ts';
import { namesIn } from '../referee/replays.ts';
import { kindNamed } from '../referee/rules.ts';
import { linesFor } from './languages/catalogue.ts';
import { en } from './languages/en.ts';
import { type OnButton, type Request, refuse, tell } from './request.ts';
import { ACKNOWLEDGE, type Reply, update, whisper } from './responses.ts';
import { boardLook, boardView, closedView, finalView } from './views/board.ts';
import type { Message } from './views/message.ts';
import { lookOf } from './views/names.ts';
import { replayView } from './views/replay.ts';

/** The buttons that work from a stored replay. */
export const AFTER_GAME: ReadonlyMap<string, OnButton> = new Map([
  ['rematch', withReplay(rematch)],
  ['transcript', withReplay(sendTranscript)],
  ['replay', withReplay(async (request, replay) => whisper(await pageOf(request, replay, 0)))],
  ['page', withReplay(async (request, replay, page) => update(await pageOf(request, replay, page)))],
]);

/** Redraws a board that still has the buttons of a game that is over. `game` is there until the dealer has done. */
export async function showOutcome(request: Request, id: string, game: Game | null): Promise<Reply> {
  const { ports, caller } = request;
  const replay = await ports.records.loadReplay(id);
  if (replay?.scope === scopeOf(caller.place)) {
    // Its people's names may not have reached their stats yet.
    if (game) return update(boardView(request, game, replay));
    const board = replay.board ?? { locale: caller.place.locale, hidesNames: false };
    return update(
      finalView(request, boardLook(request, board, await namesOn(request, replay, Infinity)), replay),
    );
  }
  if (!game) return update(closedView(linesFor(caller.place.locale)));
  return game.frame.kind === 'closed' ? update(boardView(request, game)) : ACKNOWLEDGE;
}

async function rematch(request: Request, replay: Replay): Promise<Reply> {
  const { kinds, caller } = request;
  if (isUnaimed(caller, caller.editedAt ?? replay.board?.shownAt ?? 0)) return ACKNOWLEDGE;
  return kindNamed(kinds, replay.game).rematch(request, replay);
}

export function withReplay(
  respond: (request: Request, replay: Replay, page: number) => Promise<Reply>,
): OnButton {
  return async (request, id, page) => {
    const replay = await request.ports.records.loadReplay(id);
    if (!replay) return refuse(request, 'expired');
    if (replay.scope !== scopeOf(request.caller.place)) return refuse(request, 'staleButton');
    return respond(request, replay, page);
  };
}

async function pageOf(request: Request, replay: Replay, page: number): Promise<Message> {
  return replayView(request, replay, await namesOn(request, replay, page), page);
}

function namesOn({ kinds, ports }: Request, replay: Replay, page: number): Promise<(string | null)[]> {
  return namesIn(ports, replay, kindNamed(kinds, replay.game).views.namedSeats(replay, page));
}

async function sendTranscript(
  { kinds, ports, caller, lines, emojis }: Request,
  replay: Replay,
): Promise<Reply> {
  const { views } = kindNamed(kinds, replay.game);
  const seats = [...views.namedSeats(replay, 'transcript'), replay.users.indexOf(caller.person.id)];
  const look = lookOf(en, emojis, await namesIn(ports, replay, seats));
  const { text, record } = views.transcript(look, replay.script);
  const files = [
    { name: `${replay.game}-${replay.id}.txt`, text },
    { name: `${replay.game}-${replay.id}.json`, text: `${JSON.stringify(record)}\n` },
  ];
  return { ...tell(lines.replies.transcript), files };
}
