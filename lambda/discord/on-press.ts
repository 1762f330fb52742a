import { fingerprint } from '../../core/cards/random.ts';
import { type GameRecord, RECORD_FORMAT, type SnapScript } from '../../core/games/record.ts';
import { transcript } from '../../core/text/transcript.ts';
import { change, type Move, onBoard } from '../referee/change.ts';
import { scopeOf } from '../referee/game.ts';
import * as moves from '../referee/moves.ts';
import type { Replay } from '../referee/ports.ts';
import { namesIn } from '../referee/replays.ts';
import { shout } from '../referee/shout.ts';
import { timeOf } from '../referee/snowflake.ts';
import { forget } from '../referee/stats.ts';
import { FORGET_ID, type GameButton, KEEP_ID, parseButtonId } from './button-ids.ts';
import { type Desk, refuse, tell } from './desk.ts';
import type { Press } from './interaction.ts';
import { en } from './languages/en.ts';
import { startSnap, startWar } from './open-game.ts';
import { ACKNOWLEDGE, type Reply, update, whisper } from './responses.ts';
import { boardView } from './views/board.ts';
import { notice } from './views/message.ts';
import { seatNames } from './views/names.ts';
import { replayView } from './views/replay.ts';

type Handler = (desk: Desk, game: string, page: number) => Promise<Reply>;

const HANDLERS: Record<GameButton | 'page', Handler> = {
  snap,
  join: moving(moves.join),
  leave: moving(moves.leave),
  start: moving(moves.start),
  cancel: moving(moves.cancel),
  resume: moving(moves.resume),
  accept: moving(moves.accept),
  decline: moving(moves.decline),
  skip: moving(moves.skip),
  rematch: withReplay(rematch),
  transcript: withReplay(sendTranscript),
  replay: withReplay((desk, replay, names) => whisper(replayView(desk, replay, names, 0))),
  page: withReplay((desk, replay, names, page) => update(replayView(desk, replay, names, page))),
};

export async function onPress(desk: Desk, { customId }: Press): Promise<Reply> {
  const { ports, caller, lines } = desk;
  if (customId === KEEP_ID) return update(notice(lines.replies.kept));
  if (customId === FORGET_ID) {
    await forget(ports.records, caller.person.id, timeOf(caller.id));
    return update(notice(lines.replies.forgotten));
  }
  const button = parseButtonId(customId);
  if (!button || !Object.hasOwn(HANDLERS, button.action)) return refuse(desk, 'staleButton');
  return HANDLERS[button.action as GameButton](desk, button.game, button.page);
}

async function snap(desk: Desk, id: string): Promise<Reply> {
  const game = await shout(desk.ports, id, desk.caller);
  return typeof game === 'string' ? refuse(desk, game) : ACKNOWLEDGE;
}

function moving(move: Move): Handler {
  return async (desk, id) => {
    const changed = await change(desk.ports, id, desk.caller, onBoard(move));
    if (typeof changed === 'string') return refuse(desk, changed);
    return changed.mayDraw ? update(boardView(changed.game, desk.emojis)) : ACKNOWLEDGE;
  };
}

function withReplay(
  respond: (desk: Desk, replay: Replay, names: (string | null)[], page: number) => Reply | Promise<Reply>,
): Handler {
  return async (desk, id, page) => {
    const replay = await desk.ports.records.loadReplay(id);
    if (!replay) return refuse(desk, 'expired');
    if (replay.scope !== scopeOf(desk.caller)) return refuse(desk, 'staleButton');
    return respond(desk, replay, await namesIn(desk.ports.records, replay), page);
  };
}

async function rematch(desk: Desk, replay: Replay, names: (string | null)[]): Promise<Reply> {
  if (replay.game === 'snap') return startSnap(desk, replay.options);
  const seat = replay.users.indexOf(desk.caller.person.id);
  if (seat < 0) return refuse(desk, 'notAtWar');
  const id = replay.users[1 - seat];
  const name = names[1 - seat];
  if (!id) return startWar(desk, null);
  // Someone who asked to be forgotten is not pinged on the strength of an old game.
  return name ? startWar(desk, { id, name }) : refuse(desk, 'over');
}

function sendTranscript({ lines }: Desk, replay: Replay, names: (string | null)[]): Reply {
  const { id, seed } = replay;
  const header = {
    format: RECORD_FORMAT,
    seed,
    fingerprint: fingerprint(seed),
    names: seatNames(names, replay, en),
  } as const;
  const record: GameRecord =
    replay.game === 'war' ? { ...header, game: 'war' } : { ...header, game: 'snap', ...scriptOf(replay) };
  const files = [
    { name: `${replay.game}-${id}.txt`, text: transcript(record) },
    { name: `${replay.game}-${id}.json`, text: `${JSON.stringify(record)}\n` },
  ];
  return { ...tell(lines.replies.transcript), files };
}

/** A record leaves out who the people were. */
function scriptOf({ seed, options, people, played, shouts }: SnapScript): SnapScript {
  return { seed, options, people, played, shouts };
}
