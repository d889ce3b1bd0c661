import { lazy } from 'react';
import type { StaffScreens } from '#web/project/screens.ts';

export const screens: StaffScreens = {
  tabs: [{ path: 'questions', label: 'Questions', Screen: lazy(() => import('./staff/QuestionsTab.tsx')) }],
};
