import type { Server } from 'node:http';
import { createRequire } from 'node:module';
import { LOOPBACK, type Running, running } from './servers.ts';

export interface Mail {
  subject: string;
  destination: { to: string[] };
  body: { text?: string; html?: string };
}

export interface LocalMail extends Running {
  /** Delivers a mail that Cognito would send. */
  send: (to: string, subject: string, text: string) => Promise<void>;
  /** Everything sent to this address since the stack started, oldest first. */
  sentTo: (address: string) => Promise<Mail[]>;
}

/** Loaded by `require`, because its default export is not seen the same way by every loader. */
const emulator: { default: (options: { host: string; port: number }) => Promise<Server> } = createRequire(
  import.meta.url,
)('aws-ses-v2-local');

export async function startMail(): Promise<LocalMail> {
  const server = running(await emulator.default({ host: LOOPBACK, port: 0 }));
  await fetch(`${server.url}/clear-store`, { method: 'POST' });
  return {
    ...server,
    send: async (to, subject, text) => {
      const response = await fetch(`${server.url}/v2/email/outbound-emails`, {
        method: 'POST',
        headers: { 'content-type': 'application/json', authorization: 'AWS4-HMAC-SHA256 local' },
        body: JSON.stringify({
          FromEmailAddress: 'fund@demo.example',
          Destination: { ToAddresses: [to] },
          Content: { Simple: { Subject: { Data: subject }, Body: { Text: { Data: text } } } },
        }),
      });
      if (!response.ok) throw new Error(`The local inbox refused a mail: ${await response.text()}`);
    },
    sentTo: async (address) => {
      const { emails }: { emails: Mail[] } = await (await fetch(`${server.url}/store`)).json();
      return emails.filter(({ destination }) => destination.to.includes(address));
    },
  };
}
