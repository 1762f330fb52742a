/** `serve` and `connect` share a folder, so that either can take over from the other. */
export const DEFAULT_DATA = '.snapwar/serve';

export interface ServerFlags {
  port: number;
  data: string;
}
