import * as v from 'valibot';
import { type Allowed, isAllowed } from './allowed.ts';
import { MATCH_RULES } from './match-rules.ts';
import { PARTY_OPTIONS, type PartyOptions } from './party.ts';
import { type SnapOptions, START_OPTIONS } from './snap-options.ts';

type ValueOf<Values extends Allowed> = Values extends readonly string[] ? Values[number] : number;

/** Takes a whole number in a range, or one of some words. Its message follows the option's name. */
export function optionSchema<const Values extends Allowed>(
  allowed: Values,
): v.GenericSchema<ValueOf<Values>> {
  const message =
    'min' in allowed
      ? `must be a whole number from ${allowed.min} to ${allowed.max}`
      : `must be one of ${allowed.join(', ')}`;
  return v.custom<ValueOf<Values>>((value) => isAllowed(allowed, value), message);
}

export const snapOptionsSchema: v.GenericSchema<SnapOptions> = v.object(
  { ...schemasOf(START_OPTIONS), rules: v.optional(v.literal(2, 'must be 2')) },
  'must be an object',
);

export const chosenOptionsSchema: v.GenericSchema<Partial<SnapOptions>> = v.partial(
  v.object(schemasOf(START_OPTIONS)),
);

export const partyOptionsSchema: v.GenericSchema<PartyOptions> = v.object(
  { ...schemasOf(PARTY_OPTIONS), rule: v.optional(optionSchema(MATCH_RULES)) },
  'must be an object',
);

function schemasOf<Options extends Record<string, Allowed>>(options: Options) {
  return Object.fromEntries(
    Object.entries(options).map(([name, allowed]) => [name, optionSchema(allowed)]),
  ) as {
    -readonly [Name in keyof Options]: v.GenericSchema<ValueOf<Options[Name]>>;
  };
}
