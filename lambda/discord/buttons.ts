import { type ButtonType, STALE_BUTTON } from '../door/index.ts';
import { explain, type Reply, type Request } from './request.ts';

/** A button that belongs to no game. */
export interface SharedButton {
  action: string;
  press(request: Request, id: string, args: number[]): Promise<Reply>;
}

export function onPress<Name extends string>(
  { action, read }: ButtonType<Name>,
  respond: (request: Request, id: string, args: Record<Name, number>) => Promise<Reply>,
): SharedButton {
  return {
    action,
    press(request, id, given) {
      const args = read(given);
      return args ? respond(request, id, args) : explain(request, STALE_BUTTON);
    },
  };
}
