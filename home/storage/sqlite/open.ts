import { type Connection, connect } from './driver.ts';
import { applySettings, hasSoundIndexes, upgrade, versionOf } from './schema.ts';

/** To `look` changes nothing. To `start` also checks the whole file, and so holds up any other program that writes. */
export type Purpose = 'look' | 'write' | 'start';

export function openFile(file: string, purpose: Purpose): { connection: Connection; wasMended: boolean } {
  const connection = connect(file);
  const { transaction } = connection;
  try {
    const version = transaction('read', () => versionOf(connection, file));
    if (purpose === 'look') {
      connection.run('PRAGMA query_only = ON');
      return { connection, wasMended: false };
    }
    applySettings(connection);
    const wasMended = purpose === 'start' && !transaction('read', () => hasSoundIndexes(connection));
    // Beginning without the lock for writing lets a bot start while another program is reading.
    transaction('read', () => upgrade(connection, version, wasMended));
    return { connection, wasMended };
  } catch (error) {
    connection.close();
    throw error;
  }
}
