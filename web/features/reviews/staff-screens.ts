import { lazy } from 'react';
import { stages } from '#shared/project/stages.ts';
import type { StaffScreens } from '#web/ui/screens.ts';

const written = (name: keyof typeof import('./WrittenTasks.tsx')): ReturnType<typeof lazy> =>
  lazy(async () => ({ default: (await import('./WrittenTasks.tsx'))[name] }));

export const screens: StaffScreens = {
  tasks: {
    AWAITINGVETTING: lazy(() => import('./vetting/VettingTask.tsx')),
    INITIALRISK: lazy(() => import('./risk/InitialRiskTask.tsx')),
    PRESENTINGINITIALRISK: lazy(() => import('./risk/MatrixTask.tsx')),
    ERC: written('RiskFindingTask'),
    FMPROJECTVIABILITY: written('ViabilityTask'),
    AWAITINGTEC: written('TechnicalReviewTask'),
    TECMEETING: written('MeetingTask'),
    TECDIRECTORRECOMENDATION: written('DirectorTask'),
    AWAITINGBRIEF: lazy(() => import('./BriefTask.tsx')),
    AWAITINGFINALRISK: lazy(() => import('./risk/FinalRiskTask.tsx')),
    AWAITINGFINANCIALANALYSIS: lazy(() => import('./committee/AnalysisTask.tsx')),
    FMRECCOMENDATION: lazy(() => import('./committee/RecommendationTask.tsx')),
    AWAITINGCIC: lazy(() => import('./committee/VoteTask.tsx')),
    CICRECOMENDATION: lazy(() => import('./committee/ResolutionTask.tsx')),
  },
  tabs: [
    {
      path: 'reviews',
      label: 'Reviews',
      Screen: lazy(() => import('./reading/ReviewsTab.tsx')),
      isShown: ({ project }) => !['application', 'screening'].includes(stages[project.currentStatus].phase),
    },
  ],
};
