import { lazy } from 'react';
import { stages } from '#shared/project/stages.ts';
import type { StaffScreens } from '#web/project/screens.ts';

const written = (name: keyof typeof import('./WrittenTasks.tsx')): ReturnType<typeof lazy> =>
  lazy(async () => ({ default: (await import('./WrittenTasks.tsx'))[name] }));

export const screens: StaffScreens = {
  tasks: {
    AWAITINGVETTING: lazy(() => import('./visits/VettingTask.tsx')),
    INITIALRISK: lazy(() => import('./risk/InitialRiskTask.tsx')),
    PRESENTINGINITIALRISK: lazy(() => import('./risk/MatrixTask.tsx')),
    ERC: written('RiskFindingTask'),
    FMPROJECTVIABILITY: written('ViabilityTask'),
    AWAITINGTEC: written('TechnicalReviewTask'),
    TECMEETING: written('MeetingTask'),
    TECDIRECTORRECOMENDATION: written('DirectorTask'),
    AWAITINGBRIEF: lazy(() => import('./technical/BriefTask.tsx')),
    AWAITINGFINALRISK: lazy(() => import('./risk/FinalRiskTask.tsx')),
    AWAITINGFINANCIALANALYSIS: lazy(() => import('./approval/AnalysisTask.tsx')),
    FMRECCOMENDATION: lazy(() => import('./approval/RecommendationTask.tsx')),
    AWAITINGCIC: lazy(() => import('./approval/VoteTask.tsx')),
    CICRECOMENDATION: lazy(() => import('./approval/ResolutionTask.tsx')),
  },
  tabs: [
    {
      path: 'reviews',
      label: 'Reviews',
      Screen: lazy(() => import('./sign-offs/ReviewsTab.tsx')),
      isShown: ({ project }) => !['application', 'screening'].includes(stages[project.currentStatus].phase),
    },
  ],
};
