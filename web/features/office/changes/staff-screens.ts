import { UserCheck } from 'lucide-react';
import { lazy } from 'react';
import { changeLogRoles } from '#shared/office/audit/roles.ts';
import type { StaffScreens } from '#web/project/screens.ts';

export const screens: StaffScreens = {
  pages: [
    {
      path: 'approvals',
      label: 'Approvals',
      Icon: UserCheck,
      roles: changeLogRoles,
      Screen: lazy(() => import('./ApprovalsPage.tsx')),
    },
  ],
};
