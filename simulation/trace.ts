import { interactionIdOf } from '../standin/ids.ts';
import { gameOf, titleOf } from './screen.ts';
import { stateIn } from './stored.ts';
import type { World } from './world.ts';

interface State {
  id: string;
  state: { frame?: { kind: string } };
  ending: { kind: string } | null;
  claim: number;
  dealer: { phase: string };
}

/** Prints each act, save, tick, Discord call and change on screen, for reading a failed seed. */
export function trace(world: World): void {
  const short = (id: string | undefined): string => id?.slice(-4) ?? '    ';
  const say = (game: string | undefined, text: string): void =>
    console.log(`${new Date(world.clock.now()).toISOString().slice(11, 23)} ${short(game)} ${text}`);

  world.on('sent', (body) => {
    const { id, member, data, message } = JSON.parse(body);
    const did = message
      ? `presses ${data.custom_id.split(':')[0]} on ${short(message.id)}`
      : `types ${data.name} ${data.options[0].name}`;
    say(message && gameOf(message), `${member.user.global_name} ${did}, as ${short(id)}`);
  });
  world.on('replied', (id, body) => say(undefined, `${short(id)} is answered ${body.slice(0, 90)}`));
  world.on('storage', ({ by, method, key, written, isStored }) => {
    const state = method === 'update' && key?.sk === 'game' && written?.state;
    if (!state) return;
    const { id, state: own, ending, claim, dealer } = stateIn<State>({ state });
    const summary = `${(ending ?? own.frame)?.kind}, claim ${claim}, ${dealer.phase}`;
    say(id, `${by.name} ${isStored ? 'saves' : 'fails to save'} ${summary}`);
  });
  world.on('queued', (body) => say(JSON.parse(body).game, `tick ${body}`));
  world.on('log', (line) => say(/"game":"(\d+)"/.exec(line)?.[1], `log ${line}`));
  world.on('discord', ({ method, status, view, token, isUnseen }) => {
    const call = `${method} ${status}${isUnseen ? ' unseen' : ''} with token ${short(interactionIdOf(token))}`;
    // An edit that retires a board carries no embed.
    const shown = view?.embeds && view;
    say(shown && gameOf(shown), `${call} ${shown ? titleOf(shown) : ''}`);
  });
  world.discord.onChange((message, isDeleted) => {
    const change = isDeleted ? 'is deleted' : `shows ${titleOf(message) || message.content}`;
    say(gameOf(message), `${message.privateTo ? 'private ' : ''}message ${short(message.id)} ${change}`);
  });
}
