import { DynamoDBClient } from '@aws-sdk/client-dynamodb';
import { DynamoDBDocumentClient, UpdateCommand } from '@aws-sdk/lib-dynamodb';
import { EmbedBuilder } from 'discord.js';
import nacl from 'tweetnacl';
import {
  ACKNOWLEDGED,
  type PressEvent,
  PUBLIC_KEY,
  pressTime,
  pressUpdate,
  signature,
  signedText,
  UNSIGNED,
} from './press.ts';

const client = DynamoDBDocumentClient.from(new DynamoDBClient());

/** What most tutorials use: builders from discord.js, tweetnacl and the document client. */
export async function handler(event: PressEvent): Promise<object> {
  if (!nacl.sign.detached.verify(signedText(event), signature(event), Buffer.from(PUBLIC_KEY, 'hex')))
    return UNSIGNED;
  const press = JSON.parse(event.body);
  const update = pressUpdate(press);
  const plain = {
    Key: { pk: update.Key.pk.S, sk: 'game' },
    ExpressionAttributeValues: { ':at': [pressTime(press)] },
  };
  try {
    await client.send(new UpdateCommand({ ...update, ...plain }));
    return ACKNOWLEDGED;
  } catch {
    const embeds = [new EmbedBuilder().setTitle('You have no seat in this game.')];
    return { statusCode: 200, body: JSON.stringify({ type: 4, data: { embeds, flags: 64 } }) };
  }
}
