import { lazy } from 'react';
import type { StaffScreens } from '#web/project/screens.ts';

export const screens: StaffScreens = {
  tabs: [
    { path: 'notes', label: 'Notes', Screen: lazy(() => import('./NotesTab.tsx')) },
    { path: 'history', label: 'History', Screen: lazy(() => import('./HistoryTab.tsx')) },
  ],
};
