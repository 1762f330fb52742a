import type { Definition, FromTab, Member, ToTab } from '../protocol.ts';
import { byId } from './dom.ts';
import { setNotice } from './scrolling.ts';

const RETRY_MS = 500;

/** What the server last said. `clockLead` is how far its clock is ahead of ours. */
export const known = {
  youId: '',
  members: [] as Member[],
  crowd: 0,
  commands: [] as readonly Definition[],
  clockLead: 0,
};

let socket: WebSocket | undefined;

export function you(): Member | undefined {
  return known.members.find(({ id }) => id === known.youId);
}

export function serverTime(): number {
  return Date.now() + known.clockLead;
}

export function isConnected(): boolean {
  return socket?.readyState === WebSocket.OPEN;
}

/** Stays connected. Session storage belongs to one tab, so the tab keeps its person through a reload or a restart. */
export function connect(listener: (event: ToTab) => void): void {
  socket = new WebSocket(`ws://${location.host}/?person=${sessionStorage.getItem('person') ?? ''}`);
  socket.onmessage = ({ data }) => {
    const event: ToTab & { now: number } = JSON.parse(data);
    known.clockLead = event.now - Date.now();
    if ('members' in event) known.members = event.members;
    if (event.type === 'hello') {
      Object.assign(known, { youId: event.you, crowd: event.crowd, commands: event.commands });
      sessionStorage.setItem('person', event.you);
      setNotice(byId('connection'), '');
    }
    listener(event);
  };
  socket.onclose = () => {
    setNotice(byId('connection'), 'The playground has stopped. Reconnecting…');
    setTimeout(connect, RETRY_MS, listener);
  };
}

/** Reloads the page as another person, so that nothing of this one's is left on it. */
export function goOnAs(personId: string): void {
  sessionStorage.setItem('person', personId);
  location.reload();
}

/** Returns false when there is no connection. Nothing is queued, since a shout sent late would be fined. */
export function send(request: FromTab): boolean {
  if (!isConnected()) return false;
  socket?.send(JSON.stringify(request));
  return true;
}
