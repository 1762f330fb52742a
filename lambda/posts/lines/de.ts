import type { PostLines } from './en.ts';

export const lines: PostLines = {
  commands: {
    posts: 'Morgenbeitrag und wöchentliche Party anzeigen oder einstellen (braucht „Server verwalten“)',
    hour: 'Täglich zu dieser Stunde des Servertags in diesem Kanal posten, von 0 bis 23',
    party: 'Der Wochentag der wöchentlichen Party, oder off',
    partyHour: 'Die Stunde der wöchentlichen Party, von 0 bis 23',
    turn: 'Alle Beiträge ausschalten',
  },
  permissions: {
    ViewChannel: 'Kanal ansehen',
    SendMessages: 'Nachrichten senden',
    SendMessagesInThreads: 'Nachrichten in Threads senden',
    EmbedLinks: 'Links einbetten',
  },
  refusals: {
    mayNotSet: 'Die Beiträge eines Servers sehen und ändern kann nur, wer ihn verwalten darf.',
    noToken:
      'Dieser Bot ist nicht zum Posten eingerichtet. Wer ihn betreibt, muss ihm `DISCORD_BOT_TOKEN` geben und ihn auf AWS mit `SCHEDULED_POSTS=true` bereitstellen.',
    notMember: (link) =>
      `Ich kann nur auf Servern posten, denen ich beigetreten bin. [Füge mich diesem Server hinzu](<${link}>) und gib den Befehl noch einmal ein.`,
    lacks: (permissions) =>
      `In diesem Kanal kann ich nicht posten. Mir fehlt: **${permissions}**. Erlaube mir das und gib den Befehl noch einmal ein.`,
    offAlone: 'Gib `turn:off` ohne weitere Option an.',
    needsHour: 'Die Beiträge sind aus. Gib auch `hour` an, etwa `/snap posts hour:9`.',
    needsPartyDay: 'Gib auch den Wochentag der Party an, etwa `/snap posts party:friday party-hour:20`.',
    needsPartyHour: 'Gib auch die Stunde der Party an, etwa `/snap posts party:friday party-hour:20`.',
  },
  status: {
    on: 'Beiträge sind an',
    off: 'Beiträge sind aus',
    stopped: 'Beiträge wurden gestoppt',
    howToTurnOn:
      'Für einen Beitrag jeden Morgen gib im gewünschten Kanal `/snap posts hour:9` ein. Mit `party:friday party-hour:20` kommt eine wöchentliche Party dazu.',
    howToChange: '`/snap posts turn:off` beendet sie.',
    morning: (channel, time) => `**Morgenbeitrag:** ${time}, in ${channel}`,
    party: (weekday, time) => `**Wöchentliche Party:** ${weekday}, ${time}`,
    noParty: '**Wöchentliche Party:** keine. Lege sie mit `party` und `party-hour` fest.',
    zone: (zone) => `Die Zeiten gelten in ${zone}. \`/snap settings\` ändert das.`,
    next: (when) => `Nächster Beitrag: ${when}`,
    posting: 'Der heutige Beitrag ist unterwegs.',
    retrying: (when) => `Discord hat den heutigen Beitrag noch nicht angenommen. Nächster Versuch: ${when}`,
    resting: 'Seit einer Woche hat niemand gespielt. Die Beiträge ruhen, bis wieder jemand spielt.',
    badToken:
      'Discord lehnt das Token dieses Bots ab. Es geht weiter, sobald die Person, die ihn betreibt, es ersetzt.',
    stoppedAt: (when) => `Gestoppt: ${when}. Zum Einschalten gib \`/snap posts\` mit \`hour\` ein.`,
  },
  reasons: {
    channelGone: 'Der Kanal wurde gelöscht.',
    noAccess: 'Ich sehe den Kanal nicht. Ich muss auf diesem Server sein und brauche dort „Kanal ansehen“.',
    noPermission: 'Mir fehlt im Kanal „Nachrichten senden“ oder „Links einbetten“.',
    threadLocked: 'Der Thread ist gesperrt.',
  },
  morning: {
    challenges: 'Offene Herausforderungen',
    more: (amount) => `${amount} mehr: \`/snap games\``,
    party: 'Wöchentliche Party',
  },
};
