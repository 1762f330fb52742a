// The functions call DynamoDB and SQS as plain signed requests. The SDK's clients send the same, but loading and
// running them takes more CPU than all the rest of a press.
import { Agent } from 'node:https';
import { createSecureContext } from 'node:tls';
import aws4 from 'aws4';
import { failureCause } from './discord/api.ts';
import { lightFetch } from './discord/light-fetch.ts';
import type { AwsCall } from './store/dynamo.ts';

/** What comes before an action's name in a request. */
const TARGETS = { dynamodb: 'DynamoDB_20120810', sqs: 'AmazonSQS' } as const;
/** Opening a TLS connection takes far more CPU than a call on one that is open. */
const MAX_SOCKETS = 10;

let sharedAgent: Agent | undefined;

export interface AwsPlace {
  region: string;
  /** Such as `amazonaws.com`. */
  urlSuffix: string;
  /** A stand-in's address, which takes the calls to every service. */
  endpoint?: string;
  /** Without them, they are read from the environment, where Lambda puts those of the function's role. */
  credentials?: aws4.Credentials;
}

export function urlOf(service: keyof typeof TARGETS, { region, urlSuffix, endpoint }: AwsPlace): URL {
  return new URL(endpoint ?? `https://${service}.${region}.${urlSuffix}`);
}

/** Makes each call once. A refusal is thrown under the name that the SDK would give it. */
export function awsCaller(service: keyof typeof TARGETS, place: AwsPlace): AwsCall {
  const { href, host, protocol } = urlOf(service, place);

  return async (action, input, signal = new AbortController().signal) => {
    const agent = protocol === 'https:' ? tlsAgent() : undefined;
    const body = JSON.stringify(input, bytesToText);
    const unsigned = {
      'Content-Type': 'application/x-amz-json-1.0',
      'X-Amz-Target': `${TARGETS[service]}.${action}`,
    };
    const request = { service, region: place.region, host, path: '/', headers: unsigned, body };
    const headers = aws4.sign(request, place.credentials).headers as Record<string, string>;
    const response = await lightFetch(href, { method: 'POST', headers, body, signal, agent }).catch(
      (error: Error) => {
        throw signal.aborted ? error : new Error(`${service} did not answer: ${failureCause(error)}`);
      },
    );
    if (response.status === 200) return response.json(textToBytes);
    throw refusalOf(response.status, await response.json().catch(() => ({})));
  };
}

/** Its connections share one context, where Node would make one for each. */
function tlsAgent(): Agent {
  sharedAgent ??= new Agent({
    keepAlive: true,
    maxSockets: MAX_SOCKETS,
    secureContext: createSecureContext(),
  });
  return sharedAgent;
}

/** Its type reads `com.amazonaws.dynamodb.v20120810#ThrottlingException`, and its message has either spelling. */
function refusalOf(status: number, json: unknown): Error {
  const { __type: type = 'UnknownError', message, Message } = Object(json);
  const error = new Error(message ?? Message ?? `status ${status}`);
  error.name = String(type).replace(/^.*#/, '');
  return error;
}

/** DynamoDB's bytes travel as base64, under the key `B`. By now `value` has been through a Buffer's own `toJSON`. */
function bytesToText(this: Record<string, unknown>, key: string, value: unknown): unknown {
  const original = this[key];
  return original instanceof Uint8Array ? Buffer.from(original).toString('base64') : value;
}

function textToBytes(key: string, value: unknown): unknown {
  return key === 'B' && typeof value === 'string' ? new Uint8Array(Buffer.from(value, 'base64')) : value;
}
