import type { ReactNode } from 'react';
import { Navigate, Route, Routes } from 'react-router';
import { dashboardNames } from '#shared/office/reports/catalogue.ts';
import { DashboardPage } from './DashboardPage.tsx';
import { Overview } from './Overview.tsx';

export default function Reports(): ReactNode {
  return (
    <Routes>
      <Route index element={<Overview />} />
      {dashboardNames.map((name) => (
        <Route key={name} path={name} element={<DashboardPage name={name} />} />
      ))}
      <Route path="*" element={<Navigate to="/desk/reports" replace />} />
    </Routes>
  );
}
