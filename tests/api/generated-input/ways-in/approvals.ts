import { reason, type Scene, type WaysIn } from '#tests/api/generated-input/scene.ts';

export function waysIn({ as, call }: Scene): WaysIn {
  let rand = 250_000;
  const proposed = async () => {
    const body = { creditAct: { largeLoan: String(++rand) } };
    return { id: (await call('administrator', 'POST /settings', { body })).approvalId };
  };

  return {
    'POST /approvals/{id}/confirm': async () => as('fundManager', { params: await proposed() }),
    'POST /approvals/{id}/refuse': async () => as('fundManager', { params: await proposed(), body: { reason } }),
    'POST /approvals/{id}/withdraw': async () => as('administrator', { params: await proposed() }),
  };
}
