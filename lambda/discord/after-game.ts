import { fingerprint } from '../../core/cards/random.ts';
import { type GameRecord, RECORD_FORMAT, type SnapScript } from '../../core/games/record.ts';
import { transcript } from '../../core/text/transcript.ts';
import { scopeOf } from '../referee/game.ts';
import type { Replay } from '../referee/ports.ts';
import { namesIn } from '../referee/replays.ts';
import { type Desk, type OnButton, refuse, tell } from './desk.ts';
import { en } from './languages/en.ts';
import { startSnap, startWar } from './open-game.ts';
import { type Reply, update, whisper } from './responses.ts';
import type { Message } from './views/message.ts';
import { seatNames } from './views/names.ts';
import { replayView } from './views/replay.ts';

/** The buttons that work from a stored replay. */
export const AFTER_GAME = {
  rematch: withReplay(rematch),
  transcript: withReplay(sendTranscript),
  replay: withReplay(async (desk, replay) => whisper(await pageOf(desk, replay, 0))),
  page: withReplay(async (desk, replay, page) => update(await pageOf(desk, replay, page))),
};

function withReplay(respond: (desk: Desk, replay: Replay, page: number) => Promise<Reply>): OnButton {
  return async (desk, id, page) => {
    const replay = await desk.ports.records.loadReplay(id);
    if (!replay) return refuse(desk, 'expired');
    if (replay.scope !== scopeOf(desk.caller)) return refuse(desk, 'staleButton');
    return respond(desk, replay, page);
  };
}

async function pageOf(desk: Desk, replay: Replay, page: number): Promise<Message> {
  return replayView(desk, replay, await namesIn(desk.ports.records, replay), page);
}

async function rematch(desk: Desk, replay: Replay): Promise<Reply> {
  if (replay.game === 'snap') return startSnap(desk, replay.options);
  const seat = replay.users.indexOf(desk.caller.person.id);
  if (seat < 0) return refuse(desk, 'notAtWar');
  const id = replay.users[1 - seat];
  if (!id) return startWar(desk, null);
  const name = (await namesIn(desk.ports.records, replay))[1 - seat];
  // Someone who asked to be forgotten is not pinged on the strength of an old game.
  return name ? startWar(desk, { id, name }) : refuse(desk, 'over');
}

async function sendTranscript({ ports, lines }: Desk, replay: Replay): Promise<Reply> {
  const { id, seed } = replay;
  const header = {
    format: RECORD_FORMAT,
    seed,
    fingerprint: fingerprint(seed),
    names: seatNames(await namesIn(ports.records, replay), replay, en),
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
