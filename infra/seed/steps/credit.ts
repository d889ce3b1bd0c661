import type { Steps } from '#infra/seed/journey.ts';
import { approvalTasks } from '#shared/assessment/credit/records.ts';
import { recordOf } from '#shared/lib/objects.ts';
import { clearChecks } from './checks.ts';
import { INVENTED, risks } from './reviews.ts';
import { acceptDocuments } from './screening.ts';

export const creditSteps: Steps = {
  verifyDeal: {
    prepare: async (journey, manager) => {
      await acceptDocuments(journey, manager);
      await journey.save(manager, 'buyerConfirmation', {
        confirmedBy: 'Demo buyer, supply chain',
        way: 'email',
        note: INVENTED,
      });
    },
  },
  verifyClient: {
    prepare: async (journey, officer) => {
      await acceptDocuments(journey, officer);
      await clearChecks(journey, officer);
    },
  },
  creditPaper: {
    prepare: (journey, officer) =>
      journey.save(officer, 'riskMatrix', {
        risks: risks.slice(0, 2),
        FinalQualitativeComment: `A confirmed order, and a margin that carries the funding. ${INVENTED}`,
      }),
  },
  // An approval needs nothing beforehand. Without this it would take the committee's step, and collect votes.
  ...recordOf(approvalTasks, () => ({})),
};
