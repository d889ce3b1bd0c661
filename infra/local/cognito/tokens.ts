import { createPrivateKey, sign } from 'node:crypto';
import { createRequire } from 'node:module';
import type { Services } from 'cognito-local/lib/services/index.js';
import { JwtTokenGenerator } from 'cognito-local/lib/services/tokenGenerator.js';
import { REGION } from '#infra/local/servers.ts';

export const COGNITO_ORIGIN = `https://cognito-idp.${REGION}.amazonaws.com`;

const key = createPrivateKey(createRequire(import.meta.url)('cognito-local/lib/keys/cognitoLocal.private.json').pem);

/** Reads the claims without verifying them. The result is empty if the text is not a token. */
export function claimsOf(token: string): { username?: string; iat?: number; jti?: string; origin_jti?: string } {
  try {
    return Object(JSON.parse(Buffer.from(token.split('.')[1] ?? '', 'base64url').toString()));
  } catch {
    return {};
  }
}

function withClaims(token: string, more: object): string {
  const claims = Buffer.from(JSON.stringify({ ...claimsOf(token), ...more })).toString('base64url');
  const signed = `${token.split('.')[0]}.${claims}`;
  return `${signed}.${sign('sha256', Buffer.from(signed), key).toString('base64url')}`;
}

/**
 * As at Cognito, an access token names the sign-in that it comes from, and gives its time. `refreshed` is the refresh
 * token of an earlier sign-in. The issuer's address has no port, so a token stays valid after a restart on another port.
 */
export function tokenGenerator(
  { clock, triggers }: Pick<Services, 'clock' | 'triggers'>,
  refreshed?: string,
): Services['tokenGenerator'] {
  const emulated = new JwtTokenGenerator(clock, triggers, { IssuerDomain: COGNITO_ORIGIN });
  return {
    generate: async (...given) => {
      const tokens = await emulated.generate(...given);
      const { jti, iat } = claimsOf(refreshed ?? tokens.RefreshToken);
      return { ...tokens, AccessToken: withClaims(tokens.AccessToken, { origin_jti: jti, auth_time: iat }) };
    },
  };
}
