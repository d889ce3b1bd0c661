import type { ReactNode } from 'react';
import { Route, Routes } from 'react-router';
import { useHasRole } from '#web/data/me.ts';
import { Stack } from '#web/ui/Layout.tsx';
import { Page } from '#web/ui/Page.tsx';
import { Tabs } from '#web/ui/Tabs.tsx';
import { BankLines } from './BankLines.tsx';
import { ImportHistory } from './ImportHistory.tsx';
import { ImportStatement } from './ImportStatement.tsx';

const HOME = '/desk/statements';

const tabs = [
  { to: HOME, label: 'To match' },
  { to: `${HOME}/matched`, label: 'Matched' },
  { to: `${HOME}/set-aside`, label: 'Set aside' },
  { to: `${HOME}/money-out`, label: 'Money out' },
  { to: `${HOME}/imports`, label: 'Imports' },
];

export default function Reconcile(): ReactNode {
  const isFinance = useHasRole('financeOfficer');
  return (
    <Page title="Bank statements" lead="Import the fund’s statement, then credit each payment to its project.">
      {isFinance && <ImportStatement />}
      <Stack>
        <Tabs label="Bank lines" tabs={tabs} />
        <Routes>
          <Route path="matched" element={<BankLines state="matched" />} />
          <Route path="set-aside" element={<BankLines state="setAside" />} />
          <Route path="money-out" element={<BankLines state="moneyOut" />} />
          <Route path="imports" element={<ImportHistory />} />
          <Route path="*" element={<BankLines state="unmatched" />} />
        </Routes>
      </Stack>
    </Page>
  );
}
