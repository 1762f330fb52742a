const REFUSALS = {
  noRoute: [404, 0, '404: Not Found'],
  wrongMethod: [405, 0, '405: Method Not Allowed'],
  unauthorized: [401, 0, '401: Unauthorized'],
  unknownChannel: [404, 10003, 'Unknown Channel'],
  unknownMessage: [404, 10008, 'Unknown Message'],
  unknownToken: [404, 10015, 'Unknown Webhook'],
  unknownInteraction: [404, 10062, 'Unknown interaction'],
  fileTooLarge: [413, 40005, 'Request entity too large'],
  answeredAlready: [400, 40060, 'Interaction has already been acknowledged'],
  tooManyFollowUps: [400, 40094, 'This interaction has hit the maximum number of follow up messages'],
  badUserAgent: [403, 40333, 'Blocked for want of a DiscordBot User-Agent'],
  missingAccess: [403, 50001, 'Missing Access'],
  missingPermissions: [403, 50013, 'Missing Permissions'],
  lockedThread: [403, 160005, 'Thread is locked'],
  emptyMessage: [400, 50006, 'Cannot send an empty message'],
  expiredToken: [401, 50027, 'Invalid Webhook Token'],
  invalidBody: [400, 50035, 'Invalid Form Body'],
  malformedJson: [400, 50109, 'The request body contains invalid JSON'],
  blockedByAutoMod: [400, 200000, 'Message was blocked by automatic moderation'],
} as const;

type Reason = keyof typeof REFUSALS;

/** A correct bot meets these too, through a race, a repeated request, a player's name or what an admin has done. */
const BLAMELESS: Reason[] = [
  'unauthorized',
  'missingAccess',
  'missingPermissions',
  'lockedThread',
  'unknownChannel',
  'unknownMessage',
  'unknownToken',
  'unknownInteraction',
  'answeredAlready',
  'blockedByAutoMod',
];

interface Problem {
  /** Keys from the payload's root, joined by dots. */
  path: string;
  message: string;
}

/** One of Discord's errors. It is thrown where it is found, and becomes a response at the edge. */
export class ApiError extends Error {
  constructor(
    private readonly reason: Reason,
    private readonly problems: Problem[] = [],
  ) {
    const [, code, summary] = REFUSALS[reason];
    super([`${summary} (${code})`, ...problems.map(({ path, message }) => `${path}: ${message}`)].join('; '));
  }

  get status(): number {
    return REFUSALS[this.reason][0];
  }

  get isViolation(): boolean {
    return !BLAMELESS.includes(this.reason);
  }

  toResponse(): Response {
    const [status, code, message] = REFUSALS[this.reason];
    const errors = this.problems.length > 0 ? errorTree(this.problems) : undefined;
    return Response.json({ code, message, errors }, { status });
  }
}

export function invalid(path: string, message: string): ApiError {
  return new ApiError('invalidBody', [{ path, message }]);
}

function errorTree(problems: Problem[]): object {
  const root = Object.create(null);
  for (const { path, message } of problems) {
    let branch = root;
    for (const key of path.split('.').filter(Boolean)) branch = branch[key] ??= Object.create(null);
    branch._errors = [{ code: 'BASE_TYPE_INVALID', message }];
  }
  return root;
}
