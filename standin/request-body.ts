import { ApiError, invalid } from './api-error.ts';

export const MAX_FILE_BYTES = 10 * 1024 * 1024;

export interface Upload {
  /** The `n` of its part, `files[n]`. */
  index: string;
  filename: string;
  type: string;
  content: Buffer;
}

export interface Sent {
  payload: unknown;
  uploads: Upload[];
}

export async function readSent(request: Request): Promise<Sent> {
  const type = request.headers.get('content-type')?.split(';')[0];
  if (type === 'application/json') return fromJson(await request.text());
  if (type !== 'multipart/form-data') throw invalid('', 'Content-Type must be JSON or multipart/form-data');

  const form = await request.formData().catch(() => {
    throw invalid('', 'the multipart body is malformed');
  });
  const sent = fromJson(await new Response(form.get('payload_json') ?? '{}').text());
  for (const [part, file] of form) {
    if (part === 'payload_json') continue;
    const index = /^files\[(\d)\]$/.exec(part)?.[1];
    if (!index || typeof file === 'string')
      throw invalid(part, 'must be files[0] to files[9], with a filename');
    if (file.size > MAX_FILE_BYTES) throw new ApiError('fileTooLarge');
    const content = Buffer.from(await file.arrayBuffer());
    sent.uploads.push({ index, filename: file.name, type: file.type, content });
  }
  return sent;
}

export function fromJson(json: string): Sent {
  try {
    return { payload: JSON.parse(json), uploads: [] };
  } catch {
    throw new ApiError('malformedJson');
  }
}
