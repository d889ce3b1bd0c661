import type { ReactNode } from 'react';
import { Navigate, Route, Routes } from 'react-router';
import { checkRoles, holdsAny } from '#shared/lib/roles.ts';
import { logRoles, registerRoles } from '#shared/office/audit/roles.ts';
import { registerCatalogue, registerNames } from '#shared/office/reports/catalogue.ts';
import { rolesOf, useMe } from '#web/data/me.ts';
import { Page } from '#web/ui/Page.tsx';
import { Tabs } from '#web/ui/Tabs.tsx';
import { AccessLog } from './AccessLog.tsx';
import { AuditList } from './AuditList.tsx';
import { ChooseProjects } from './ChooseProjects.tsx';

const sections = [
  { path: 'projects', label: 'Export projects', roles: checkRoles, element: <ChooseProjects /> },
  ...registerNames.map((name) => ({
    path: name,
    label: registerCatalogue[name].title,
    roles: registerRoles,
    element: <AuditList key={name} name={name} />,
  })),
  { path: 'log', label: 'Access log', roles: logRoles, element: <AccessLog /> },
];

export default function AuditArea(): ReactNode {
  const me = { roles: rolesOf(useMe()) };
  const mine = sections.filter(({ roles }) => holdsAny(me, roles));
  const tabs = mine.map(({ path, label }) => ({ to: `/desk/audit/${path}`, label }));
  return (
    <Page title="Audit" lead="Nothing here changes a project. Every export is logged.">
      <Tabs label="Audit" tabs={tabs} />
      <Routes>
        {mine.map(({ path, element }) => (
          <Route key={path} path={path} element={element} />
        ))}
        <Route path="*" element={<Navigate to={tabs[0]?.to ?? '/desk'} replace />} />
      </Routes>
    </Page>
  );
}
