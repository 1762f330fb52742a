import { type APIApplicationEmoji, type RESTGetAPIApplicationEmojisResult, Routes } from 'discord.js';
import { ALL_CARDS } from '../core/cards/card.ts';
import { cardOfEmoji, emojiName } from '../lambda/drawing/card-emojis.ts';
import { withProgress } from '../machine/progress.ts';
import { readSettings, saveSetting } from '../machine/settings.ts';
import { UsageError } from '../machine/usage-error.ts';
import type { Finding, Installation } from './installation.ts';

/**
 * Emojis are found by name, so a run that was cut short carries on where it stopped. One with an earlier
 * release's name is renamed, which keeps its id, so a running bot and its old boards keep their pictures.
 */
export async function checkEmojis(installation: Installation): Promise<Finding> {
  const { application, discord, environment, settings, settingsFile, keyboard } = installation;
  const route = Routes.applicationEmojis(application.id);
  const { items } = await discord.call<RESTGetAPIApplicationEmojisResult>('GET', route);
  const pictures = ALL_CARDS.map((card) => {
    const name = emojiName(card.code);
    const emoji =
      items.find((item) => item.name === name) ?? items.find((item) => cardOfEmoji(item.name) === card);
    return { code: card.code, name, id: emoji?.id, uploadedAs: emoji?.name };
  });
  const missing = pictures.filter(({ id }) => !id);
  const misnamed = pictures.filter(({ id, name, uploadedAs }) => id && uploadedAs !== name);
  const setting = (): string => pictures.map(({ id }) => id).join(',');
  const isSaved = settings.CARD_EMOJIS?.replace(/\s/g, '') === setting();
  if (isSaved && misnamed.length === 0) return { state: 'all 52 are uploaded, and named in CARD_EMOJIS' };

  async function run(): Promise<void> {
    await oneAtATime('uploading', missing, async (picture) => {
      const png = await installation.cardPicture(picture.code);
      const body = { name: picture.name, image: `data:image/png;base64,${png.toString('base64')}` };
      picture.id = (await discord.call<APIApplicationEmoji>('POST', route, body)).id;
    });
    if (!isSaved) saveSetting('CARD_EMOJIS', setting(), settingsFile);
    if (!isSaved && readSettings(environment, settingsFile).CARD_EMOJIS !== setting()) {
      throw new UsageError(`CARD_EMOJIS in the environment hides the ids saved in ${settingsFile}: unset it`);
    }
    await oneAtATime('renaming', misnamed, ({ id, name }) =>
      discord.call('PATCH', Routes.applicationEmoji(application.id, id as string), { name }),
    );
  }

  /** Discord paces these, so all 52 take over a minute. */
  async function oneAtATime<T>(
    doing: string,
    list: T[],
    send: (picture: T) => Promise<unknown>,
  ): Promise<void> {
    if (list.length === 0) return;
    const bar = { total: list.length, label: `${doing} ${list.length} card pictures ` };
    await withProgress(keyboard.output, bar, async (onProgress) => {
      for (const [done, picture] of list.entries()) {
        await send(picture);
        onProgress(done + 1);
      }
    });
  }

  const steps = [
    missing.length > 0 && `upload ${missing.length} of 52`,
    !isSaved && `save CARD_EMOJIS in ${settingsFile}`,
    misnamed.length > 0 && `rename ${misnamed.length} in words`,
  ];
  let state = `${misnamed.length} of 52 are not named in words, for screen readers`;
  if (!isSaved) state = 'CARD_EMOJIS does not hold their ids';
  if (missing.length > 0) state = `${missing.length} of 52 are not uploaded`;
  // The bot works with text cards, and with old names. It does not with ids that lead nowhere.
  const isOptional = isSaved || !settings.CARD_EMOJIS;
  return { state, repair: { action: steps.filter(Boolean).join(', and '), run, isOptional } };
}
