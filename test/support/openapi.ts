import { existsSync, readFileSync } from 'node:fs';
import { Ajv2020 } from 'ajv/dist/2020.js';

const FILE = new URL('../../../shared/discord/openapi.json', import.meta.url);

export const hasOpenApi = existsSync(FILE);

let ajv = null;

/** The ways in which `value` fails one of Discord's own schemas. Without them, schema.test.ts shows as skipped. */
export function schemaErrors(schemaName, value) {
  if (!hasOpenApi) return [];
  ajv ??= new Ajv2020({
    strict: false,
    validateFormats: false,
    inlineRefs: false,
    code: { optimize: false },
  }).addSchema(
    { components: { schemas: JSON.parse(readFileSync(FILE, 'utf8')).components.schemas } },
    'discord',
  );
  const validate = ajv.getSchema(`discord#/components/schemas/${schemaName}`);
  if (!validate) throw new Error(`Discord has no schema named ${schemaName}`);
  if (validate(value)) return [];
  return validate.errors.map(({ instancePath, message }) => `${schemaName}${instancePath} ${message}`);
}

/** A list that grows whenever the bot sends this stand-in something that fails Discord's schema. */
export function watchPayloads(standIn) {
  const errors = [];
  standIn.onSend((kind, payload) =>
    errors.push(...schemaErrors(schemaFor(kind, payload), withTextIds(payload))),
  );
  return errors;
}

function schemaFor(kind, payload) {
  if (kind === 'post') return 'MessageCreateRequest';
  if (kind === 'edit') return 'IncomingWebhookUpdateRequestPartial';
  if (kind === 'followUp') return 'IncomingWebhookRequestPartial';
  if (payload?.type === 8) return 'ApplicationCommandAutocompleteCallbackRequest';
  return `${payload?.type >= 6 ? 'Update' : 'Create'}MessageInteractionCallbackRequest`;
}

/** Discord's documentation numbers new attachments, where its schema wants strings. */
function withTextIds(payload) {
  if (payload?.data) return { ...payload, data: withTextIds(payload.data) };
  if (!Array.isArray(payload?.attachments)) return payload;
  return { ...payload, attachments: payload.attachments.map((file) => ({ ...file, id: String(file.id) })) };
}
