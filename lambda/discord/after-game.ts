// The buttons on a finished game's board.
import { type ButtonType, isUnaimed, REPLAY, TRANSCRIPT, UNAIMED } from '../door/index.ts';
import type { Message } from '../drawing/message.ts';
import { labelled, wholeName } from '../drawing/names.ts';
import { LINES, linesIn, say } from '../languages/catalogue.ts';
import { namesIn } from '../referee/ending.ts';
import { kindNamed, type LiveGame, scopeOf } from '../referee/game.ts';
import type { StoredReplay } from '../referee/records.ts';
import { SERIES_SHOWN, withAbsentNames } from '../referee/series.ts';
import { timeOf } from '../snowflake.ts';
import { onPress, type SharedButton } from './buttons.ts';
import { askGame } from './game-answers.ts';
import {
  ACKNOWLEDGE,
  explain,
  type Reply,
  type Request,
  refuseWith,
  tell,
  update,
  whisper,
  whisperLater,
} from './request.ts';
import { withSettings } from './server-settings.ts';
import { boardView, closedView, stage } from './views/board.ts';
import { finalView, PAGE, REMATCH, replayView } from './views/final.ts';

/** Each name costs a read. With more players than this, a cold function could miss Discord's limit for a response. */
const MOST_IN_A_QUICK_TRANSCRIPT = 20;

export const AFTER_GAME_BUTTONS: SharedButton[] = [
  onAnyReplay(REMATCH, rematch),
  onAnyReplay(TRANSCRIPT, sendTranscript),
  onAnyReplay(REPLAY, async (request, replay) => whisper(await pageOf(request, replay, 0))),
  onAnyReplay(PAGE, async (request, replay, { page }) => update(await pageOf(request, replay, page))),
];

/** Redraws a board that still has the buttons of a game that is over. `game` is there until the dealer has done. */
export async function showOutcome(request: Request, id: string, game: LiveGame | null): Promise<Reply> {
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
    const staged = await stage(kind, emojis, { ...board, hidesNames }, names);
    return update({
      ...finalView(staged, hidesNames ? { ...named, absentNames: undefined } : named),
      flags: 0,
    });
  }
  // AutoMod may have come to refuse a name since the game ended.
  return { ...(await draw(board.hidesNames)), ifBlocked: () => draw(true) };
}

function onAnyReplay<Name extends string>(
  type: ButtonType<Name>,
  respond: (request: Request, replay: StoredReplay, args: Record<Name, number>) => Promise<Reply>,
): SharedButton {
  return onPress(type, (request, id, args) =>
    withReplay(request, id, (replay) => respond(request, replay, args)),
  );
}

/** Answers from a stored replay, if it is still there and was played where the caller is. */
export async function withReplay(
  request: Request,
  id: string,
  respond: (replay: StoredReplay) => Promise<Reply>,
): Promise<Reply> {
  const replay = await request.ports.records.loadReplay(id);
  if (!replay) return refuseWith(request, 'expired');
  return replay.scope === scopeOf(request.caller.venue)
    ? respond(replay)
    : refuseWith(request, 'staleButton');
}

async function rematch(request: Request, replay: StoredReplay): Promise<Reply> {
  const { kinds, caller } = request;
  const appearedAt = caller.pressed?.editedAt ?? replay.board?.shownAt ?? 0;
  if (isUnaimed({ at: timeOf(caller.id) }, appearedAt)) return explain(request, UNAIMED);
  const kind = kindNamed(kinds, replay.game);
  return askGame(request, kind, (visit) => kind.rematch(visit, replay));
}

async function pageOf(request: Request, replay: StoredReplay, page: number): Promise<Message> {
  const { kinds, emojis, locale } = request;
  const names = await namesOn(request, replay, page);
  const staged = await stage(
    kindNamed(kinds, replay.game),
    emojis,
    { locale, cards: replay.board?.cards },
    names,
  );
  return replayView(staged, await withAbsentNames(request.ports.records, replay), page);
}

async function namesOn(
  { kinds, ports, caller }: Request,
  replay: StoredReplay,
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

async function sendTranscript(request: Request, replay: StoredReplay): Promise<Reply> {
  if (replay.users.length <= MOST_IN_A_QUICK_TRANSCRIPT) return transcriptReply(request, replay);
  return whisperLater((unhurried) => transcriptReply(unhurried, replay));
}

async function transcriptReply(request: Request, replay: StoredReplay): Promise<Reply> {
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
