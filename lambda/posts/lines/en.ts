export const lines = {
  commands: {
    posts: 'Show or set the morning post and the weekly party (needs Manage Server)',
    hour: 'Post each day in this channel at this hour of the server’s day, from 0 to 23',
    party: 'The weekday of the weekly party, or off',
    partyHour: 'The hour of the weekly party, from 0 to 23',
    turn: 'Turn all posts off',
  },
  permissions: {
    ViewChannel: 'View Channel',
    SendMessages: 'Send Messages',
    SendMessagesInThreads: 'Send Messages in Threads',
    EmbedLinks: 'Embed Links',
  },
  refusals: {
    mayNotSet: 'Only someone with Manage Server can see or change a server’s posts.',
    noToken:
      'This bot is not set up to post. Whoever runs it must give it `DISCORD_BOT_TOKEN`, and on AWS deploy it with `SCHEDULED_POSTS=true`.',
    notMember: (link: string): string =>
      `I can post only in a server that I have joined. [Add me to this server](<${link}>), then type this again.`,
    lacks: (permissions: string): string =>
      `I can’t post in this channel. I need: **${permissions}**. Allow that for me, then type this again.`,
    offAlone: 'Give `turn:off` with no other option.',
    needsHour: 'Posts are off. Give `hour` too, as in `/snap posts hour:9`.',
    needsPartyDay: 'Give the party’s weekday too, as in `/snap posts party:friday party-hour:20`.',
    needsPartyHour: 'Give the party’s hour too, as in `/snap posts party:friday party-hour:20`.',
  },
  status: {
    on: 'Posts are on',
    off: 'Posts are off',
    stopped: 'Posts have stopped',
    howToTurnOn:
      'For a post each morning, type `/snap posts hour:9` in the channel that should have it. Add `party:friday party-hour:20` for a weekly party.',
    howToChange: '`/snap posts turn:off` ends them.',
    morning: (channel: string, time: string): string => `**Morning post:** ${time}, in ${channel}`,
    party: (weekday: string, time: string): string => `**Weekly party:** ${weekday}, ${time}`,
    noParty: '**Weekly party:** none. Set one with `party` and `party-hour`.',
    zone: (zone: string): string => `Hours are in ${zone}. \`/snap settings\` changes that.`,
    next: (when: string): string => `Next post: ${when}`,
    posting: 'Today’s post is on its way.',
    retrying: (when: string): string => `Discord has not taken today’s post yet. Next try: ${when}`,
    resting: 'Nobody has played for a week, so posts are resting until someone does.',
    badToken: 'Discord refuses this bot’s token. Posts go on once whoever runs the bot replaces it.',
    stoppedAt: (when: string): string =>
      `Stopped: ${when}. To turn posts on again, type \`/snap posts\` with \`hour\`.`,
  },
  reasons: {
    channelGone: 'The channel was deleted.',
    noAccess: 'I can’t see the channel. I must be in this server, and have View Channel there.',
    noPermission: 'I lack Send Messages or Embed Links in the channel.',
    threadLocked: 'The thread is locked.',
  },
  morning: {
    challenges: 'Open challenges',
    more: (amount: number): string => `${amount} more: \`/snap games\``,
    party: 'Weekly party',
  },
};

export type PostLines = typeof lines;
