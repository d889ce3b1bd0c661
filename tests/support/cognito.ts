import type { DemoFund } from '#infra/seed/fund.ts';

/** Calls the local Cognito as a browser would, without the API. */
export async function askCognito({ stranger, stack }: DemoFund, operation: string, input: object) {
  const { signIn } = await stranger.call('GET /site', {});
  const response = await fetch(stack.endpoints.COGNITO_IDENTITY_PROVIDER, {
    method: 'POST',
    headers: { 'content-type': 'application/x-amz-json-1.1', 'x-amz-target': `Cognito.${operation}` },
    body: JSON.stringify({ ClientId: signIn.clientId, ...input }),
  });
  return response.json();
}
