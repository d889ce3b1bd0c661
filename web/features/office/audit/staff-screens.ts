import { FileSearch } from 'lucide-react';
import { lazy } from 'react';
import { checkRoles, holdsAny } from '#shared/lib/roles.ts';
import { logRoles, registerRoles } from '#shared/office/audit/roles.ts';
import type { StaffScreens } from '#web/project/screens.ts';

export const screens: StaffScreens = {
  tabs: [
    {
      path: 'audit',
      label: 'Audit',
      Screen: lazy(() => import('./PackTab.tsx')),
      isShown: (_workspace, roles) => holdsAny({ roles }, checkRoles),
    },
  ],
  pages: [
    {
      path: 'audit',
      label: 'Audit',
      Icon: FileSearch,
      roles: [...registerRoles, ...logRoles],
      Screen: lazy(() => import('./AuditArea.tsx')),
    },
  ],
};
