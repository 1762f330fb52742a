import type { TurnLines } from './en.ts';

export const lines: TurnLines = {
  clock: {
    waitsFor: (names) => `Am Zug: ${names}`,
    lastCall: (when) => `Letzter Aufruf: ${when}`,
    claim: (when) => `Sieg fordern: ${when}`,
    lapses: (when) => `Verfällt: ${when}`,
  },
  notices: {
    yourMove: (game, link) => `Du bist am Zug in ${game}: ${link}`,
    lastCall: (game, link, when) =>
      `Letzter Aufruf in ${game}: ${link}\nZiehst du nicht, kann dein Gegner ${when} den Sieg fordern.`,
    howToFind: 'Kommst du nicht ans Brett? Tippe die Herausforderung erneut, in einem beliebigen Kanal.',
    howToMute: 'Stumm mit `/snap games`.',
  },
  claims: {
    button: 'Sieg fordern',
    yourMove: 'Du bist am Zug. Fordern kannst du nur, solange die Partie auf jemand anderen wartet.',
    lastCallFrom: (when) =>
      `Dein Gegner hat 12 Stunden Zeit. Danach schickt **Sieg fordern** einen letzten Aufruf: ${when}`,
    winFrom: (when) =>
      `Der letzte Aufruf ist raus. Kommt kein Zug, gewinnst du mit **Sieg fordern**: ${when}`,
    onItsWay: 'Der letzte Aufruf ist unterwegs.',
    wasAway: (when) =>
      `Ich war eine Weile nicht erreichbar, und diese Zeit zählt nicht. **Sieg fordern** gewinnt: ${when}`,
  },
  list: {
    command: 'Deine Partien und offene Herausforderungen zeigen, oder Pings stummschalten',
    title: 'Deine Partien',
    yourMove: 'Du bist am Zug',
    theirMove: 'Warten auf andere',
    open: 'Offene Herausforderungen',
    none: 'Du hast hier keine laufende Partie mit Zügen. Tippe `/war`, um alle herauszufordern.',
    more: (amount) => `Und ${amount} weitere.`,
    mute: 'Pings aus',
    unmute: 'Pings an',
    muted: 'Auf allen Servern stumm: Nur ein letzter Aufruf pingt dich.',
    anyone: 'offen für alle',
  },
  stopping: {
    which: 'Welche Partie soll enden? Spielst du mit, gibst du damit auf.',
    button: (number) => `${number} beenden`,
    notYours: 'Nur wer mitspielt oder Nachrichten verwalten darf, kann hier eine Partie beenden.',
  },
};
