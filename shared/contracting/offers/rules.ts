import type { Fault } from '#shared/lib/refusal.ts';
import { addDays, formatDate, instantOn } from '#shared/lib/values/dates.ts';
import type { Context, Project, ProjectEvent } from '#shared/project/model.ts';
import { hashedText } from '#shared/project/pdfs/signing.ts';
import { reasonFor } from '#shared/project/reasons.ts';
import { remarkIn } from '#shared/project/remark.ts';
import type { FeatureRules, Notice, Timer } from '#shared/project/rule-types.ts';
import { acceptOffer, answerOffer, OFFER_SIGNATURE, openOffer, sendOffer } from './offer.ts';
import { amountFaults, approvedAmount, pricingFaults } from './pricing.ts';
import type { ProposalValues } from './proposal-form.ts';
import { specialPriceFaults, specialPriceMoves, specialPriceTasks } from './special-price.ts';

export function proposalFaults(project: Project, proposal: ProposalValues, context: Context): Fault[] {
  const unpriced = pricingFaults(proposal, context);
  if (unpriced.length > 0) return unpriced;
  return [...amountFaults(project, proposal), ...specialPriceFaults(project, proposal, context)];
}

/** The timer that closes a lapsed offer can run a few minutes late, so signing checks the date too. */
function lapseFaults(project: Project, { today }: Context): Fault[] {
  const openUntil = openOffer(project)?.openUntil ?? today;
  return today > openUntil ? [{ field: 'offer', message: `This offer lapsed on ${formatDate(openUntil)}.` }] : [];
}

function lapseTimers(project: Project): Timer[] {
  const offer = openOffer(project);
  if (!offer) return [];
  const writes = answerOffer(project, { status: 'lapsed' });
  return [
    {
      key: `lapseOffer-${offer.version}`,
      at: instantOn(addDays(offer.openUntil, 1)),
      change: () => ({ action: 'reject', subject: 'lapsed', to: 'PROPOSALREJECTED', writes }),
    },
  ];
}

function rejectionNotices(event: ProjectEvent, project: Project): Notice[] {
  if (event.subject !== 'lapsed') {
    return [
      { to: 'projectManager', subject: 'The applicant rejected the offer', paragraphs: [reasonFor(event, project)] },
    ];
  }
  const paragraphs = ['It was not signed in time. If you still need the funding, tell your project manager.'];
  return [{ to: 'applicant', subject: 'Your offer has lapsed', paragraphs }];
}

function notifyManager(subject: string): (event: ProjectEvent, project: Project) => Notice[] {
  return (event, project) => [
    { to: 'projectManager', subject, paragraphs: [reasonFor(event, project) || 'You can now send the offer.'] },
  ];
}

export const offerRules: FeatureRules = {
  stages: {
    AWAITINGPROPOSAL: {
      forms: ['proposal'],
      reviews: ['specialPrice'],
      advanceLabel: 'Send the offer',
      needs: (project, context) => proposalFaults(project, project.records.proposal, context),
      onAdvance: sendOffer,
      undo: ({ records }) => (records.specialPrice.request ? { specialPrice: { request: null } } : {}),
    },
    AWAITINGPROPOSALACCEPTANCE: {
      arrival: {
        subject: 'Your offer is ready',
        paragraphs: ['See what you get, what it costs and what you repay. Then sign the offer, or tell us why not.'],
      },
      reviews: ['offers'],
      advanceLabel: 'Accept the offer',
      needs: lapseFaults,
      signs: { field: OFFER_SIGNATURE, binds: (project) => hashedText(openOffer(project)?.blocks ?? []) },
      onAdvance: acceptOffer,
    },
    PROPOSALREJECTED: {
      returnsTo: 'AWAITINGPROPOSAL',
      advanceLabel: 'Offer again',
      reason: 'Why the fund should offer again',
    },
  },
  moves: {
    ...specialPriceMoves,
    reject: {
      label: 'Reject the offer',
      rolesAtAnyStage: ['applicant'],
      roles: (project) => (openOffer(project) ? ['applicant'] : []),
      reason: 'Why the offer does not suit you',
      decide: (project, _context, { input }) => ({
        to: 'PROPOSALREJECTED',
        writes: answerOffer(project, { status: 'rejected', rejectionReason: remarkIn(input) }),
      }),
    },
  },
  events: {
    reject: {
      sentence: ({ subject }) => (subject === 'lapsed' ? 'closed the offer, which had lapsed' : 'rejected the offer'),
      public: true,
      notices: rejectionNotices,
    },
    requestPrice: {
      sentence: () => 'asked for approval of a special price',
      notices: (_event, { head }) => [
        {
          to: 'fundManager',
          subject: 'A special price needs your ruling',
          paragraphs: [`The proposal for ${head.summary.businessName} departs from the standard prices.`],
        },
      ],
    },
    approvePrice: {
      sentence: () => 'approved the special price',
      notices: notifyManager('The special price is approved'),
    },
    refusePrice: {
      sentence: () => 'refused the special price',
      notices: notifyManager('The special price is refused'),
    },
  },
  prefills: {
    proposal: (project) => {
      const { analysis, application } = project.records;
      return {
        capital: approvedAmount(project),
        termDays: analysis.termDays || application.termDays,
        orderValueIncl: application.projectValue,
        projectCosts: analysis.projectCosts || application.projectCosts,
      };
    },
  },
  sideTasks: specialPriceTasks,
  timers: lapseTimers,
};
