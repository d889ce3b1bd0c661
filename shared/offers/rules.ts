import { hashedText } from '#shared/pdfs/signing.ts';
import type { Context, ProjectEvent, ProjectFile } from '#shared/projects/file.ts';
import { reasonFor } from '#shared/projects/reasons.ts';
import type { Fault } from '#shared/refusal.ts';
import { addDays, formatDate, instantOn } from '#shared/values/dates.ts';
import type { FeatureRules, Notice, Timer } from '#shared/workflow/feature.ts';
import { remarkIn } from '#shared/workflow/remark.ts';
import { acceptOffer, answerOffer, OFFER_SIGNATURE, openOffer, sendOffer } from './offer.ts';
import { amountFaults, approvedAmount, pricingFaults } from './pricing.ts';
import type { ProposalValues } from './proposal-form.ts';
import { specialPriceFaults, specialPriceMoves, specialPriceTasks } from './special-price.ts';

export function proposalFaults(file: ProjectFile, proposal: ProposalValues, context: Context): Fault[] {
  const unpriced = pricingFaults(proposal, context);
  if (unpriced.length > 0) return unpriced;
  return [...amountFaults(file, proposal), ...specialPriceFaults(file, proposal, context)];
}

/** The timer may be a few minutes behind the calendar, and a signature must not slip in between. */
function lapseFaults(file: ProjectFile, { today }: Context): Fault[] {
  const openUntil = openOffer(file)?.openUntil ?? today;
  return today > openUntil ? [{ field: 'offer', message: `This offer lapsed on ${formatDate(openUntil)}.` }] : [];
}

function lapseTimers(file: ProjectFile): Timer[] {
  const offer = openOffer(file);
  if (!offer) return [];
  const writes = answerOffer(file, { status: 'lapsed' });
  return [
    {
      key: `lapseOffer-${offer.version}`,
      at: instantOn(addDays(offer.openUntil, 1)),
      change: () => ({ action: 'reject', subject: 'lapsed', to: 'PROPOSALREJECTED', writes }),
    },
  ];
}

function rejectionNotices(event: ProjectEvent, file: ProjectFile): Notice[] {
  if (event.subject !== 'lapsed') {
    return [
      { to: 'projectManager', subject: 'The applicant rejected the offer', paragraphs: [reasonFor(event, file)] },
    ];
  }
  const paragraphs = ['It was not signed in time. If you still need the funding, tell your project manager.'];
  return [{ to: 'applicant', subject: 'Your offer has lapsed', paragraphs }];
}

function tellManager(subject: string): (event: ProjectEvent, file: ProjectFile) => Notice[] {
  return (event, file) => [
    { to: 'projectManager', subject, paragraphs: [reasonFor(event, file) || 'You can now send the offer.'] },
  ];
}

export const offerRules: FeatureRules = {
  stages: {
    AWAITINGPROPOSAL: {
      forms: ['proposal'],
      reviews: ['specialPrice'],
      advanceLabel: 'Send the offer',
      needs: (file, context) => proposalFaults(file, file.records.proposal, context),
      onAdvance: sendOffer,
      undo: ({ records }) => (records.specialPrice.request ? { specialPrice: { request: null } } : {}),
    },
    AWAITINGPROPOSALACCEPTANCE: {
      reviews: ['offers'],
      advanceLabel: 'Accept the offer',
      needs: lapseFaults,
      signs: { field: OFFER_SIGNATURE, binds: (file) => hashedText(openOffer(file)?.blocks ?? []) },
      onAdvance: acceptOffer,
    },
    PROPOSALREJECTED: { advanceLabel: 'Offer again', reason: 'Why the fund should offer again' },
  },
  moves: {
    ...specialPriceMoves,
    reject: {
      label: 'Reject the offer',
      everBy: ['applicant'],
      roles: (file) => (openOffer(file) ? ['applicant'] : []),
      reason: 'Why the offer does not suit you',
      decide: (file, _context, { input }) => ({
        to: 'PROPOSALREJECTED',
        writes: answerOffer(file, { status: 'rejected', rejectionReason: remarkIn(input) }),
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
      notices: tellManager('The special price is approved'),
    },
    refusePrice: { sentence: () => 'refused the special price', notices: tellManager('The special price is refused') },
  },
  prefills: {
    proposal: (file) => {
      const { analysis, application } = file.records;
      return {
        capital: approvedAmount(file),
        termDays: analysis.termDays || application.termDays,
        orderValueIncl: application.projectValue,
        projectCosts: analysis.projectCosts || application.projectCosts,
      };
    },
  },
  sideTasks: specialPriceTasks,
  timers: lapseTimers,
};
