/** What one journey from applying to proof of payment took. The browser tests count it, and the benchmark prints it. */
export interface Effort {
  /** These three are of the application, with registering. */
  pages: number;
  typed: number;
  uploads: number;
  /** These two are of the applicant's later sittings. */
  typedLater: number;
  uploadsLater: number;
  sittings: number;
  staffStepsToOffer: number;
  staffSteps: number;
}

export type JourneyName = 'express' | 'returning' | 'standard';

const afterApplying = { sittings: 2, staffStepsToOffer: 5, staffSteps: 11 };

export const mostEffort: Record<JourneyName, Partial<Effort>> = {
  express: { pages: 8, typed: 28, uploads: 6, ...afterApplying },
  returning: { pages: 3, typed: 10, uploads: 2, ...afterApplying },
  standard: {},
};

declare module 'vitest' {
  interface TaskMeta {
    efforts?: Partial<Record<JourneyName, Effort>>;
  }
}
