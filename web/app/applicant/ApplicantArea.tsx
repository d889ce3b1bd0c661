import { lazy, type ReactNode } from 'react';
import { Navigate, Route, Routes } from 'react-router';
import { staffRoles } from '#shared/lib/roles.ts';
import { OpenProject } from '#web/app/OpenProject.tsx';
import { useHasRole, useMe } from '#web/data/me.ts';
import { ProjectFrame } from './ProjectFrame.tsx';

const MyApplications = lazy(() => import('#web/features/application/progress/MyApplications.tsx'));
const Unconfirmed = lazy(() => import('#web/features/office/changes/Unconfirmed.tsx'));

function Home(): ReactNode {
  const { userType, unconfirmedRoles = [] } = useMe();
  if (useHasRole(...staffRoles)) return <Navigate to="/desk" replace />;
  return unconfirmedRoles.length > 0 && !userType.includes('applicant') ? <Unconfirmed /> : <MyApplications />;
}

export default function ApplicantArea(): ReactNode {
  return (
    <Routes>
      <Route index element={<Home />} />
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
