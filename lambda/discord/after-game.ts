import type { GameKind, OtherButton } from '../door/index.ts';
import type { Message } from '../drawing/message.ts';
import { labelled, wholeName } from '../drawing/names.ts';
import { LINES, linesIn, say } from '../languages/catalogue.ts';
import { namesIn } from '../referee/archive.ts';
import { type Game, isUnaimed, kindNamed, scopeOf } from '../referee/game.ts';
import type { Replay } from '../referee/ports.ts';
import { SERIES_SHOWN, withAbsentNames } from '../referee/series.ts';
import { type ButtonType, onButton } from './buttons.ts';
import { ACKNOWLEDGE, type Reply, type Request, refuse, tell, update, whisper } from './request.ts';
import { withSettings } from './server-settings.ts';
import { boardView, closedView, stage } from './views/board.ts';
import { PAGE, REMATCH, REPLAY, replayView, TRANSCRIPT } from './views/final.ts';

export const AFTER_GAME_BUTTONS: OtherButton[] = [
  onAnyReplay(REMATCH, rematch),
  onAnyReplay(TRANSCRIPT, sendTranscript),
  onAnyReplay(REPLAY, async (request, replay) => whisper(await pageOf(request, replay, 0))),
  onAnyReplay(PAGE, async (request, replay, { page }) => update(await pageOf(request, replay, page))),
];

/** A button that works from a stored replay of one kind of game. */
export function onReplay<Script, Name extends string>(
  type: ButtonType<Name>,
  kind: () => GameKind<unknown, Script>,
  respond: (request: Request, replay: Replay<Script>, args: Record<Name, number>) => Promise<Reply>,
): OtherButton {
  const isOwn = (replay: Replay): replay is Replay<Script> => replay.game === kind().name;
  return onAnyReplay(type, (request, replay, args) =>
    isOwn(replay) ? respond(request, replay, args) : refuse(request, 'staleButton'),
  );
}

/** Redraws a board that still has the buttons of a game that is over. `game` is there until the dealer has done. */
export async function showOutcome(request: Request, id: string, game: Game | null): Promise<Reply> {
  const { kinds, ports, caller, emojis } = request;
  const replay = await ports.records.loadReplay(id);
  if (replay?.scope !== scopeOf(caller.venue)) {
    // Nothing is left that remembers the board's language.
    if (!game)
      return update(closedView(await linesIn(LINES, (await withSettings(request)).caller.venue.locale)));
    return game.ending?.kind === 'closed' ? update(await boardView(emojis, game)) : ACKNOWLEDGE;
  }
  const kind = kindNamed(kinds, replay.game);
  // While the game is still stored, its people's names may not have reached their stats.
  const names = game?.people.map(({ name }) => name) ?? (await namesOn(request, replay, Infinity));
  const board = replay.board ?? { locale: caller.venue.locale, hidesNames: false };
  const named = await withAbsentNames(ports.records, replay);
  async function draw(hidesNames: boolean): Promise<Reply> {
    const { views, look } = await stage(kind, emojis, { ...board, hidesNames }, names);
    return update({
      ...views.final(look, hidesNames ? { ...named, absentNames: undefined } : named),
      flags: 0,
    });
  }
  // AutoMod may have come to refuse a name since the game ended.
  return { ...(await draw(board.hidesNames)), ifBlocked: () => draw(true) };
}

export function onAnyReplay<Name extends string>(
  type: ButtonType<Name>,
  respond: (request: Request, replay: Replay, args: Record<Name, number>) => Promise<Reply>,
): OtherButton {
  return onButton(type, async (request, id, args) => {
    const replay = await request.ports.records.loadReplay(id);
    if (!replay) return refuse(request, 'expired');
    if (replay.scope !== scopeOf(request.caller.venue)) return refuse(request, 'staleButton');
    return respond(request, replay, args);
  });
}

async function rematch(request: Request, replay: Replay): Promise<Reply> {
  const { kinds, caller } = request;
  if (isUnaimed(caller, caller.pressed?.editedAt ?? replay.board?.shownAt ?? 0)) return ACKNOWLEDGE;
  return kindNamed(kinds, replay.game).rematch(request, replay);
}

async function pageOf(request: Request, replay: Replay, page: number): Promise<Message> {
  const { kinds, emojis, locale } = request;
  const names = await namesOn(request, replay, page);
  const { views, look } = await stage(
    kindNamed(kinds, replay.game),
    emojis,
    { locale, cards: replay.board?.cards },
    names,
  );
  return replayView(views, look, await withAbsentNames(request.ports.records, replay), page);
}

async function namesOn(
  { kinds, ports, caller }: Request,
  replay: Replay,
  page: number | 'transcript',
): Promise<(string | null)[]> {
  const { views } = await kindNamed(kinds, replay.game).views();
  const seats = views.namedSeats?.(replay.script, page);
  if (page === 'transcript') seats?.push(replay.users.indexOf(caller.person.id));
  else
    seats?.push(
      ...(replay.series ?? []).slice(0, SERIES_SHOWN).map(({ user }) => replay.users.indexOf(user)),
    );
  return namesIn(ports, replay, seats);
}

async function sendTranscript(request: Request, replay: Replay): Promise<Reply> {
  const { views } = await kindNamed(request.kinds, replay.game).views();
  const names = labelled(await linesIn(LINES, 'en-US'), await namesOn(request, replay, 'transcript'));
  const { text, record } = await views.transcript(names.map(wholeName), replay.script);
  const files = [
    { name: `${replay.game}-${replay.id}.txt`, text },
    { name: `${replay.game}-${replay.id}.json`, text: `${JSON.stringify(record)}\n` },
  ];
  return {
    ...(await tell(
      request,
      say(({ replies }) => replies.transcript),
    )),
    files,
  };
}
