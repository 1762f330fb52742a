import { scopeOf } from '../referee/game.ts';
import type { Replay } from '../referee/ports.ts';
import { namesIn } from '../referee/replays.ts';
import { kindNamed } from '../referee/rules.ts';
import { en } from './languages/en.ts';
import { type OnButton, type Request, refuse, tell } from './request.ts';
import { type Reply, update, whisper } from './responses.ts';
import type { Message } from './views/message.ts';
import { lookOf } from './views/names.ts';
import { replayView } from './views/replay.ts';

/** The buttons that work from a stored replay. */
export const AFTER_GAME: ReadonlyMap<string, OnButton> = new Map([
  [
    'rematch',
    withReplay((request, replay) => kindNamed(request.kinds, replay.game).rematch(request, replay)),
  ],
  ['transcript', withReplay(sendTranscript)],
  ['replay', withReplay(async (request, replay) => whisper(await pageOf(request, replay, 0)))],
  ['page', withReplay(async (request, replay, page) => update(await pageOf(request, replay, page)))],
]);

function withReplay(respond: (request: Request, replay: Replay, page: number) => Promise<Reply>): OnButton {
  return async (request, id, page) => {
    const replay = await request.ports.records.loadReplay(id);
    if (!replay) return refuse(request, 'expired');
    if (replay.scope !== scopeOf(request.caller.place)) return refuse(request, 'staleButton');
    return respond(request, replay, page);
  };
}

async function pageOf(request: Request, replay: Replay, page: number): Promise<Message> {
  return replayView(request, replay, await namesIn(request.ports.records, replay), page);
}

async function sendTranscript({ kinds, ports, lines, emojis }: Request, replay: Replay): Promise<Reply> {
  const look = lookOf(en, emojis, await namesIn(ports.records, replay));
  const { text, record } = kindNamed(kinds, replay.game).views.transcript(look, replay.script);
  const files = [
    { name: `${replay.game}-${replay.id}.txt`, text },
    { name: `${replay.game}-${replay.id}.json`, text: `${JSON.stringify(record)}\n` },
  ];
  return { ...tell(lines.replies.transcript), files };
}
