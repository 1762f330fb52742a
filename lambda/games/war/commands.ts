import { dealWar } from '../../../core/games/war.ts';
import { gameButtonId } from '../../discord/button-ids.ts';
import type { CommandSpec } from '../../discord/command-spec.ts';
import { STYLE } from '../../discord/constants.ts';
import type { NamedUser } from '../../discord/interaction.ts';
import { openGame } from '../../discord/open-game.ts';
import { type Request, refuse } from '../../discord/request.ts';
import { type Reply, whisper } from '../../discord/responses.ts';
import { button, notice } from '../../discord/views/message.ts';
import type { Person } from '../../referee/game.ts';
import type { Replay } from '../../referee/ports.ts';
import { namesIn } from '../../referee/replays.ts';
import type { WarGame } from './frames.ts';

const CHALLENGE_MS = 120_000;

export const warCommand: CommandSpec = {
  name: 'war',
  describe: ({ commands }) => commands.war,
  options: { opponent: { allowed: 'user', describe: ({ commands }) => commands.opponent, required: true } },
  run(request, { opponent }) {
    const { person, place } = request.caller;
    const { id, name, isBot } = opponent as NamedUser;
    if (id === person.id) return offerComputer(request, 'selfChallenge');
    if (id === place.application) return challenge(request, null);
    return isBot ? offerComputer(request, 'botChallenge') : challenge(request, { id, name });
  },
};

export async function rematch(request: Request, replay: Replay): Promise<Reply> {
  const seat = replay.users.indexOf(request.caller.person.id);
  if (seat < 0) return refuse(request, 'notAtWar');
  const id = replay.users[1 - seat];
  if (!id) return challenge(request, null);
  const name = (await namesIn(request.ports, replay, [1 - seat]))[1 - seat];
  // Someone who asked to be forgotten is not pinged on the strength of an old game.
  return name ? challenge(request, { id, name }) : refuse(request, 'opponentGone');
}

/** `null` is the computer, which plays at once. */
export function challenge(request: Request, opponent: Person | null): Promise<Reply> {
  const { person } = request.caller;
  return openGame<WarGame>(request, 'war', (seed, now) => ({
    people: opponent ? [person, opponent] : [person],
    frame: opponent ? { kind: 'waiting', deadline: now + CHALLENGE_MS } : { kind: 'ready' },
    play: dealWar(seed),
  }));
}

/** Where the bot is not a member, nobody can name it as their opponent. */
function offerComputer({ lines, caller }: Request, refusal: 'selfChallenge' | 'botChallenge'): Reply {
  const offer = button(lines.buttons.computer, gameButtonId('computer', caller.id), STYLE.primary);
  return whisper(notice(lines.refusals[refusal], [offer]));
}
