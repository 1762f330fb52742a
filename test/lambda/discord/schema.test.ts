import { PermissionFlagsBits } from 'discord.js';
import { expect, test } from 'vitest';
import { PERMISSION } from '../../../lambda/discord/constants.ts';
import { slashCommands } from '../../../lambda/slash-commands.ts';
import { hasOpenApi, schemaErrors, watchPayloads } from '../../support/openapi.ts';
import { BOB, openTable, SUE } from '../../support/table.ts';

const COMMANDS = await slashCommands();

test("the permission bits are discord.js's", () => {
  expect(PermissionFlagsBits).toMatchObject(PERMISSION);
});

test.skipIf(!hasOpenApi)("the commands pass Discord's schema", () => {
  expect(COMMANDS.flatMap((command) => schemaErrors('ApplicationCommandUpdateRequest', command))).toEqual([]);
});

test.skipIf(!hasOpenApi)("all that is sent in a game passes Discord's schema", async () => {
  const table = await openTable();
  const errors = watchPayloads(table.discord);
  await table.startSnap([BOB, SUE], { rounds: 5 });
  await table.untilQuiet();
  for (const label of ['Replay', 'Transcript']) await table.press(BOB, label);
  expect(errors).toEqual([]);
});
