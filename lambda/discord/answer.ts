import { isAllowedIn, type Pressed } from '../referee/game.ts';
import { AFTER_GAME_BUTTONS } from './after-game.ts';
import { respondByCallback } from './callback.ts';
import { runCommand } from './commands.ts';
import { ERROR } from './constants.ts';
import { pressMove } from './moves.ts';
import { type Reply, type Request, refuse } from './request.ts';
import { FORGETTING } from './shared/forget.ts';
import { commandsOf, SHARED_BUTTONS } from './shared-commands.ts';

/** Runs the command or the button, and gives the first response, unless that has had to be `sent` already. */
export async function respond(request: Request, deadline: AbortSignal): Promise<Reply | 'sent'> {
  const { caller, typed } = request;
  // People can have themselves forgotten from anywhere.
  if (
    !isAllowedIn(caller.venue, request.allowedServers) &&
    !FORGETTING.includes(caller.pressed?.action ?? typed?.name ?? '')
  )
    return refuse(request, 'notAllowedHere');
  return deliver(
    request,
    await (caller.pressed ? onPress(request, caller.pressed) : onCommand(request)),
    deadline,
  );
}

function onCommand(request: Request): Promise<Reply> {
  const { kinds, typed } = request;
  const command = commandsOf(kinds).find(({ name }) => name === typed?.name);
  return command && typed ? runCommand(request, command, typed) : refuse(request, 'unknownCommand');
}

function onPress(request: Request, pressed: Pressed): Promise<Reply> {
  const { kinds } = request;
  const isPressed = ({ action }: { action: string }): boolean => action === pressed.action;
  const buttons = [...SHARED_BUTTONS, ...AFTER_GAME_BUTTONS, ...kinds.flatMap((kind) => kind.buttons)];
  const button = buttons.find(isPressed);
  if (!pressed.game && !FORGETTING.includes(pressed.action)) return refuse(request, 'staleButton');
  if (button) return button.press(request, pressed.game, pressed.args);
  return kinds.some(({ moves }) => moves.some(isPressed))
    ? pressMove(request, pressed)
    : refuse(request, 'staleButton');
}

/** The plain reply to Discord's request cannot hold files, and gets no error back. The callback route does both. */
async function deliver(
  { api, caller, ports: { clock } }: Request,
  { ifBlocked, ...reply }: Reply,
  signal: AbortSignal,
): Promise<Reply | 'sent'> {
  if (!reply.files && !ifBlocked) return reply;
  const failure = await respondByCallback(
    { api, clock, signal },
    { id: caller.id, token: caller.token.value },
    reply,
  );
  if (!failure) return 'sent';
  if (reply.files) throw new Error(`Discord did not take a response with files: ${JSON.stringify(failure)}`);
  return failure.code === ERROR.autoMod && ifBlocked ? ifBlocked() : reply;
}
