import { type APIApplicationEmoji, type RESTGetAPIApplicationEmojisResult, Routes } from 'discord.js';
import { ALL_CARDS } from '../core/cards/card.ts';
import { emojiName } from '../lambda/discord/card-emojis.ts';
import { readSettings, saveSetting } from '../machine/settings.ts';
import { UsageError } from '../machine/usage-error.ts';
import { type Finding, type Installation, row } from './installation.ts';

/** Emojis are found by name, so an upload that was cut short carries on where it stopped. */
export async function checkEmojis(installation: Installation): Promise<Finding> {
  const { application, discord, environment, settings, settingsFile, print } = installation;
  const route = Routes.applicationEmojis(application.id);
  const { items } = await discord.call<RESTGetAPIApplicationEmojisResult>('GET', route);
  const ids = new Map(items.map(({ name, id }) => [name, id]));
  const missing = ALL_CARDS.filter(({ code }) => !ids.has(emojiName(code)));
  const setting = (): string => ALL_CARDS.map(({ code }) => ids.get(emojiName(code))).join(',');
  if (settings.CARD_EMOJIS?.replace(/\s/g, '') === setting()) {
    return { state: 'all 52 are uploaded, and named in CARD_EMOJIS' };
  }

  async function run(): Promise<void> {
    if (missing.length > 0) print(row('wait', 'Card pictures', `uploading ${missing.length}, one at a time`));
    for (const { code } of missing) {
      const name = emojiName(code);
      const image = `data:image/png;base64,${(await installation.cardPicture(code)).toString('base64')}`;
      ids.set(name, (await discord.call<APIApplicationEmoji>('POST', route, { name, image })).id);
    }
    saveSetting('CARD_EMOJIS', setting(), settingsFile);
    if (readSettings(environment, settingsFile).CARD_EMOJIS !== setting()) {
      throw new UsageError(`CARD_EMOJIS in the environment hides the ids saved in ${settingsFile}: unset it`);
    }
  }
  const upload = missing.length > 0 ? `upload ${missing.length} of 52, and ` : '';
  return {
    state:
      missing.length > 0 ? `${missing.length} of 52 are not uploaded` : 'CARD_EMOJIS does not hold their ids',
    repair: { action: `${upload}save CARD_EMOJIS in ${settingsFile}`, run },
  };
}
