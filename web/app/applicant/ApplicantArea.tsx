import { lazy, type ReactNode } from 'react';
import { Navigate, Route, Routes } from 'react-router';
import { staffRoles } from '#shared/lib/roles.ts';
import { OpenProject } from '#web/app/OpenProject.tsx';
import { useHasRole } from '#web/data/me.ts';
import { ProjectFrame } from './ProjectFrame.tsx';

const MyApplications = lazy(() => import('#web/features/application/progress/MyApplications.tsx'));

export default function ApplicantArea(): ReactNode {
  const isStaff = useHasRole(...staffRoles);
  return (
    <Routes>
      <Route index element={isStaff ? <Navigate to="/desk" replace /> : <MyApplications />} />
      <Route
        path=":id/*"
        element={
          <OpenProject>
            <ProjectFrame />
          </OpenProject>
        }
      />
    </Routes>
  );
}
