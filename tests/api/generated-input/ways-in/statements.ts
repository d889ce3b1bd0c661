import { reason, type Scene, type WaysIn } from '#tests/api/generated-input/scene.ts';

export function waysIn({ as, call }: Scene): WaysIn {
  let statements = 0;
  const statement = () =>
    as('financeOfficer', { body: Buffer.from(`Date,Description,Amount\n2026-11-02,Credit ${++statements},10.00\n`) });
  const statementLine = async () => {
    await call('financeOfficer', 'POST /statements/imports', { body: (await statement()).body });
    const lines = await call('financeOfficer', 'GET /statements/lines', { query: { state: 'unmatched' } });
    const line = lines.find(({ description }) => description === `Credit ${statements}`).id;
    return as('financeOfficer', { params: { line }, body: { note: reason } });
  };

  return {
    'POST /statements/preview': statement,
    'POST /statements/rows': statement,
    'POST /statements/imports': statement,
    'POST /statements/lines/{line}/match': statementLine,
    'POST /statements/lines/{line}/reopen': async () => {
      const way = await statementLine();
      await call('financeOfficer', 'POST /statements/lines/{line}/match', { params: way.params, body: way.body });
      return way;
    },
  };
}
