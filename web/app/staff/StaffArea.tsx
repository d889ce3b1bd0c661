import type { ReactNode } from 'react';
import { Navigate, Route, Routes } from 'react-router';
import { holdsAny, isStaff, staffRoles } from '#shared/lib/roles.ts';
import { NotFound } from '#web/app/NotFound.tsx';
import { OpenProject } from '#web/app/OpenProject.tsx';
import { rolesOf, useMe } from '#web/data/me.ts';
import { StaffLayout } from './StaffLayout.tsx';
import { staffPages } from './screens.ts';
import { WorkspacePage } from './WorkspacePage.tsx';

export default function StaffArea(): ReactNode {
  const me = { roles: rolesOf(useMe()) };
  if (!isStaff(me)) return <Navigate to="/applications" replace />;
  const pages = staffPages.filter(({ roles = staffRoles }) => holdsAny(me, roles));
  return (
    <Routes>
      <Route element={<StaffLayout pages={pages} />}>
        {pages.map(({ path, Screen }) => (
          <Route key={path} path={path && `${path}/*`} element={<Screen />} />
        ))}
        <Route
          path="projects/:id/*"
          element={
            <OpenProject>
              <WorkspacePage />
            </OpenProject>
          }
        />
        <Route path="*" element={<NotFound />} />
      </Route>
    </Routes>
  );
}
