import { mkdirSync } from 'node:fs';
import { createServer as createHttpServer } from 'node:http';
import { createRequire } from 'node:module';
import { join } from 'node:path';
import { DefaultConfig } from 'cognito-local/lib/server/config.js';
import { Router } from 'cognito-local/lib/server/Router.js';
import { createServer } from 'cognito-local/lib/server/server.js';
import { DateClock } from 'cognito-local/lib/services/clock.js';
import { CognitoServiceFactoryImpl } from 'cognito-local/lib/services/cognitoService.js';
import type { Services, Triggers } from 'cognito-local/lib/services/index.js';
import { UserPoolServiceFactoryImpl } from 'cognito-local/lib/services/userPoolService.js';
import type { LocalMail } from '#infra/local/mail.ts';
import { listen, type Running } from '#infra/local/servers.ts';
import type { Template } from '#infra/local/template.ts';
import { corrected } from './corrections.ts';
import { FileStore } from './file-store.ts';
import { tokenGenerator } from './tokens.ts';

/** The confirmation code in every mail that the local Cognito sends. */
export const LOCAL_CODE = '123456';

export { COGNITO_ORIGIN } from './tokens.ts';

interface PoolProperties {
  UsernameAttributes: 'email'[];
  AutoVerifiedAttributes: 'email'[];
  MfaConfiguration: 'OPTIONAL';
  EmailVerificationSubject: string;
  EmailVerificationMessage: string;
  AdminCreateUserConfig: { InviteMessageTemplate: { EmailSubject: string; EmailMessage: string } };
}

function messagesFor(pool: PoolProperties, mail: LocalMail): Services['messages'] {
  const invitation = pool.AdminCreateUserConfig.InviteMessageTemplate;
  return {
    deliver: (_context, source, _clientId, _poolId, _user, code, _metadata, { Destination }) => {
      const [subject, text] =
        source === 'AdminCreateUser'
          ? [invitation.EmailSubject, invitation.EmailMessage]
          : [pool.EmailVerificationSubject, pool.EmailVerificationMessage];
      return mail.send(
        Destination,
        subject,
        text.replace(/\{(####|username)\}/g, (_all, name) => (name === '####' ? code : Destination)),
      );
    },
  };
}

export async function startCognito(folder: string, template: Template, mail: LocalMail): Promise<Running> {
  mkdirSync(folder, { recursive: true });
  const pino = createRequire(createRequire(import.meta.url).resolve('cognito-local'))('pino');
  const context = { logger: pino({ level: 'silent' }) };
  const clock = new DateClock();
  const stores = {
    create: async (_context: unknown, id: string, defaults: object) =>
      new FileStore(join(folder, `${id}.json`), defaults),
  };
  const factory = new CognitoServiceFactoryImpl(folder, stores, new UserPoolServiceFactoryImpl(clock, stores));
  const cognito = await factory.create(context, {});

  const { name: Id, properties } = template.one<PoolProperties>('AWS::Cognito::UserPool');
  const { UsernameAttributes, AutoVerifiedAttributes, MfaConfiguration } = properties;
  if ((await cognito.listUserPools(context)).length === 0) {
    await cognito.createUserPool(context, { Id, UsernameAttributes, AutoVerifiedAttributes, MfaConfiguration });
  }
  const pool = await cognito.getUserPool(context, Id);
  await pool.saveAppClient(context, {
    ClientId: template.one('AWS::Cognito::UserPoolClient').name,
    ClientName: 'site',
    UserPoolId: Id,
    CreationDate: clock.get(),
    LastModifiedDate: clock.get(),
  });

  // The pool has no triggers, and the emulator asks before it calls one.
  const triggers = { enabled: () => false } as Pick<Triggers, 'enabled'> as Triggers;
  const services: Services = {
    clock,
    cognito,
    triggers,
    config: DefaultConfig,
    messages: messagesFor(properties, mail),
    otp: () => LOCAL_CODE,
    tokenGenerator: tokenGenerator({ clock, triggers }),
  };
  const { application } = createServer(corrected(Router(services), services, pool), context.logger, {});
  return listen(createHttpServer(application));
}
