import { numbersIn } from './numbers.ts';

const { seconds } = numbersIn('en');

/** The lines that belong to no game. Every other language must have the same. */
export const lines = {
  seconds,
  forgottenName: 'Someone',
  commands: {
    snap: 'Play Snap',
    stats: "Show a player's record in this server",
    user: 'Whose record (default: yours)',
    leaderboard: "Show this server's best players",
    help: 'How to play',
    forget: 'Erase your stats, and your name in replays',
    settings: 'Show or change this server’s settings (needs Manage Server)',
    period: 'Which period (default: each list’s own)',
    reset: 'Clear the leaderboard, or one person from it (needs Manage Server)',
    resetUser: 'Whose standing to clear (default: everyone’s)',
    game: 'Which game’s lists (default: an overview)',
    resetList: 'Which lists to clear (default: all but the titles)',
    shout: 'Shout Snap!',
    board: 'Move the board to the bottom of the channel',
    stop: 'End this channel’s game. If you are playing, you resign',
  },
  buttons: {
    cancel: 'Cancel',
    rematch: 'Rematch',
    replay: 'Replay',
    transcript: 'Transcript',
    erase: 'Erase my data',
    reset: 'Reset',
    snap: 'Snap!',
    resume: 'Resume',
    stuck: 'Press if it’s stuck',
  },
  lobby: {
    seat: (seat: number): string => `Player ${seat}`,
  },
  permissions: {
    UseExternalApps: 'Use External Apps',
    SendMessages: 'Send Messages',
    SendMessagesInThreads: 'Send Messages in Threads',
    EmbedLinks: 'Embed Links',
  },
  final: {
    title: 'Game over',
    wins: (name: string): string => `${name} wins!`,
    ahead: (name: string): string => `${name} was ahead.`,
    tie: 'It’s a tie.',
    series: (scores: string): string => `Series: ${scores}`,
    seed: 'Seed',
    fingerprint: 'Fingerprint',
  },
  notices: {
    cancelled: 'Game cancelled',
    declined: 'Challenge declined',
    lapsed: 'Challenge lapsed',
    playAgain: (command: string): string => `Type ${command} to play.`,
    moving: 'The board is moving here…',
    moved: 'This game has moved to another message.',
    closed: 'Game closed',
    previews: 'Nothing below? Turn on link previews.',
    private:
      'Discord showed this to you alone, so no game can be played on it. Slow mode, AutoMod or your permissions can cause that. Try another channel, or ask an admin.',
    pausedTitle: 'Paused',
    paused: 'Nobody has pressed for a while. The cards are safe. Press **Resume** to play on.',
    abandoned: 'Game lapsed',
  },
  replies: {
    badOption: (name: string, allowed: string): string =>
      `\`${name}\` must be ${allowed}. Try the command again.`,
    range: (min: number, max: number): string => `a whole number from ${min} to ${max}`,
    oneOf: (choices: string): string => `one of ${choices}`,
    someone: 'a person',
    transcript: 'Here is the game as text, and its record. `snapwar replay` on the record checks the deal.',
    confirmForget:
      'Erase your stats in every server, and your name in replays and in games of turns? It also withdraws your open challenges and unmutes your pings. This cannot be undone.',
    forgotten: 'Done. Your stats are erased, and so is your name in replays and in games of turns.',
    whatStays: [
      '**What stays**',
      '- Messages that are already posted, such as boards and shared results. A moderator can delete them.',
      '- Transcripts that someone has downloaded.',
      '- Your user id in replays (30 days), and in games under way and lists of recent ones until they expire. A race, party or War that is running shows your name until it ends.',
      '- Your user id in a server that keeps you off its lists.',
    ].join('\n'),
    kept: 'Nothing was erased.',
    privateBoard: (permission: string): string =>
      `Only you would see the board here, because you lack the ${permission} permission. Ask an admin to add me to the server, or play in a DM.`,
    silenced: (when: string): string =>
      `Discord has told me to wait, and the cards are safe. Press again after that.\nEnd of the wait: ${when}`,
    reset: 'Done. They are off the leaderboard.',
    newSeason: 'Done. A new season has begun.',
    shouted: 'Sent. If it counts, the board will show it.',
    tooLate: 'Too late: that round was over. It cost you nothing.',
    justMoved: (link: string): string =>
      `The board has just been moved: ${link}\nFor a minute, only the host or a moderator can move it again.`,
    resumed: 'The game was paused, and is starting again.',
    notDealing: 'No cards are being turned right now. Shout when two of one rank show.',
    stopped: 'The game is stopped.',
    lobbyOpen: (link: string): string => `A lobby is open here: ${link}\nTake a seat in that one.`,
    busy: (link: string): string =>
      `This channel already has a game: ${link}\nIts host can end it with \`/snap stop\`.`,
    entered: (link: string): string => `You’re in: ${link}`,
    pressOnBoard: (label: string, link: string): string =>
      `To play on, press **${label}** on the board: ${link}`,
  },
  refusals: {
    over: 'That game is over. Type `/snap start` or `/war` to play another.',
    staleButton: 'That button no longer works. Use the newest board, or type `/snap help`.',
    unknownCommand: 'I don’t know that command. Type `/snap help` to see the ones I do.',
    expired:
      'Replays are kept for 30 days, and this one is gone. Type `/snap start` or `/war` for a new game.',
    overloaded: 'I’m dealing as many games as I can right now. Please try again in a few minutes.',
    tryAgain: 'I couldn’t finish that in time. Please try again.',
    damaged:
      'What was saved for this is damaged, so I have left it alone. Start a new game, and tell whoever runs this bot.',
    newer:
      'This was saved by a newer Snapwar, so I have left it alone. Ask whoever runs this bot to upgrade it.',
    mayNotReset: 'Only someone with Manage Server can reset a server’s leaderboard.',
    mayNotSet: 'Only someone with Manage Server can see or change a server’s settings.',
    notAllowedHere: 'This bot plays only in the servers that its operator has chosen.',
    unaimed:
      'That button had only just appeared, so I took your press to be for the one before it. If you meant it, press again.',
    alreadyMoving: 'The board is already on its way down. Give it a moment.',
    mayNotStop: 'Only the host, or someone with Manage Messages, can stop this game. Ask one of them.',
    noGame: 'There is no such game in this channel. Type `/snap start` or `/snap party` to open one.',
  },
  stats: {
    title: (name: string): string => `Stats for ${name}`,
    none: (name: string): string => `${name} has not finished a game here yet. \`/snap start\` opens one!`,
    leaderboard: 'Leaderboard',
    empty:
      'Nobody is on this leaderboard yet. Be the first: type `/snap start` and win a race with a friend in it!',
    place: (place: number): string => `No. ${place}`,
  },
  resets: {
    forEveryone: 'Clear these for everyone in this server?',
    forOne: (name: string): string => `Clear these for ${name} in this server?`,
    titles: 'The champions’ titles',
    restStays:
      'Titles, streaks, best times and counts of games stay, as does any list not named here. Places can be earned again. This cannot be undone.',
    listsStay: 'Every list stays, and those months get no other champion. This cannot be undone.',
    done: (what: string): string => `Done. Cleared: ${what}`,
  },
  bars: {
    howTo: 'To keep someone off the lists, type `/snap reset user:` with their name, and press **Keep off**.',
    keepOff: 'Keep off',
    letBack: 'Let back',
    offer: '**Keep off** also keeps them off every list here, until you let them back.',
    done: 'Done. They can still play, and stay off every list until you let them back with `/snap reset`.',
    full: (most: number): string =>
      `This server already keeps ${most} people off its lists, which is the most. \`/snap settings\` shows whom.`,
    confirmLift: (name: string): string =>
      `${name} is kept off this server’s lists. Let them earn a place again?`,
    notice: 'Kept off the lists here by an admin.',
    lifted: 'Done. Their games count for the lists again.',
    listed: 'Kept off the lists (`/snap reset` lets someone back):',
  },
  settings: {
    title: 'Server settings',
    language: 'The language of boards and lists (default: the host’s, or a Community server’s)',
    pace: 'The pace of races and parties, unless the host chooses one (default: normal)',
    cards: 'How cards are shown (default: pictures, if the bot has them)',
    timezone: 'When the day and the month turn (default: UTC)',
    aZone: 'an IANA time zone, such as `America/Los_Angeles` or `Europe/Berlin`',
    nextDay: (when: string): string => `The next day starts ${when}.`,
    noPictures: 'This bot has no card pictures, so cards stay text until its operator uploads them.',
    saved: 'Saved. It holds from the next game.',
    howToChange: 'To change one, type `/snap settings` with that option. `default` puts it back.',
  },
  help: {
    title: 'How to play',
    choose: 'Press a game for its rules.',
    more: 'More',
    back: 'Back',
    deal: 'The fingerprint under a new game fixes its cards. Note it down to check the deal afterwards.',
    privacy: 'Privacy policy',
  },
};

export type Lines = typeof lines;
