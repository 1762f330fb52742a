import { OAuth2Scopes, Routes } from 'discord.js';
import type { Finding, Installation } from './installation.ts';

/** The bot joins a server so that `/war` can name it, and to post there if asked. It asks for no permission. */
const INSTALLS = {
  0: { name: 'server', scopes: ['applications.commands', 'bot'] },
  1: { name: 'user', scopes: ['applications.commands'] },
};

export function checkInstallTypes({ application, discord }: Installation): Finding {
  const config = { ...application.integration_types_config };
  const faults: { state: string; action: string }[] = [];

  const missing = Object.entries(INSTALLS).filter(([type]) => !(type in config));
  if (missing.length > 0) {
    const names = missing.map(([, { name }]) => name).join(' and ');
    faults.push({ state: `${names} installs are off`, action: `turn on ${names} installs` });
  }
  // A private application may not have default install settings.
  const added = missing.map(([type, { scopes }]) => [
    type,
    application.bot_public === false ? {} : { oauth2_install_params: { scopes, permissions: 0 } },
  ]);

  const link = config[0] && (config[0].oauth2_install_params ?? application.install_params);
  if (link && !link.scopes.includes(OAuth2Scopes.Bot)) {
    config[0] = { oauth2_install_params: { ...link, scopes: [...link.scopes, OAuth2Scopes.Bot] } };
    faults.push({
      state: "the portal's install link lacks the bot scope",
      action: "add the bot scope to the portal's install link",
    });
  }

  if (faults.length === 0) return { state: 'server and user installs are on' };
  const body = { integration_types_config: { ...config, ...Object.fromEntries(added) } };
  return {
    state: faults.map(({ state }) => state).join(', and '),
    repair: {
      action: faults.map(({ action }) => action).join(', and '),
      run: () => discord.call('PATCH', Routes.currentApplication(), body),
    },
  };
}

export function inviteLink(applicationId: string, type: keyof typeof INSTALLS): string {
  const query = new URLSearchParams({
    client_id: applicationId,
    integration_type: String(type),
    scope: INSTALLS[type].scopes.join(' '),
  });
  return `https://discord.com/oauth2/authorize?${query}`;
}
