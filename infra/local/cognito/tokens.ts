import type { Services } from 'cognito-local/lib/services/index.js';
import { JwtTokenGenerator } from 'cognito-local/lib/services/tokenGenerator.js';
import { REGION } from '#infra/local/servers.ts';

export const COGNITO_ORIGIN = `https://cognito-idp.${REGION}.amazonaws.com`;

const DAY_SECONDS = 24 * 3600;

/** Reads the claims without verifying them. The result is empty if the text is not a token. */
export function claimsOf(token: string): { username?: string; iat?: number } {
  try {
    return Object(JSON.parse(Buffer.from(token.split('.')[1] ?? '', 'base64url').toString()));
  } catch {
    return {};
  }
}

/** The issuer's address has no port, so a token stays valid after a restart on another port. */
export function tokenGenerator({ clock, triggers }: Pick<Services, 'clock' | 'triggers'>): Services['tokenGenerator'] {
  return new JwtTokenGenerator(clock, triggers, { IssuerDomain: COGNITO_ORIGIN });
}

/** The emulator uses one time for both `auth_time` and `iat`, so a backdated token needs a longer lifetime. */
export function signedInAt({ triggers }: Services, seconds = 0): Services['tokenGenerator'] {
  const backdated = tokenGenerator({ triggers, clock: { get: () => new Date(seconds * 1000) } });
  const validity = Math.ceil(Date.now() / 1000) - seconds + DAY_SECONDS;
  const longer = {
    AccessTokenValidity: validity,
    IdTokenValidity: validity,
    TokenValidityUnits: { AccessToken: 'seconds', IdToken: 'seconds' },
  };
  return {
    generate: (context, user, groups, client, ...rest) =>
      backdated.generate(context, user, groups, { ...client, ...longer }, ...rest),
  };
}
