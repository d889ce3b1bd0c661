import { addWorkingDays } from '#shared/lib/values/calendar.ts';
import { fromCents, sumCents } from '#shared/lib/values/money.ts';
import { currentSignatures, signaturesRecord } from '#shared/project/current-signatures.ts';
import type { Context, Project, Writes } from '#shared/project/model.ts';
import { hashToSign } from '#shared/project/pdfs/signing.ts';
import { isAt } from '#shared/project/progress.ts';
import type { Signature } from '#shared/project/records.ts';
import { stages } from '#shared/project/stages.ts';
import { offerBlocks, offerPdf } from './document.ts';
import { price } from './pricing.ts';
import type { Offer } from './records.ts';

export const OFFER_SIGNATURE = 'proposalSignatureDeclaration';

/** The offer that awaits the applicant's answer. */
export function openOffer({ head, records }: Project): Offer | undefined {
  return isAt(head, 'AWAITINGPROPOSALACCEPTANCE') ? records.offers.sent.at(-1) : undefined;
}

export function acceptedOffer({ records }: Project): Offer | undefined {
  return records.offers.sent.find(({ status }) => status === 'accepted');
}

/**
 * Freezes the proposal's figures and text as the next offer. A special price's approval covers only this offer, so it
 * is cleared.
 */
export function sendOffer(project: Project, context: Context): Writes {
  const { actor, now, today, settings } = context;
  const { offers, proposal, specialPrice } = project.records;
  const days = settings.deadlines.AWAITINGPROPOSALACCEPTANCE ?? stages.AWAITINGPROPOSALACCEPTANCE.days ?? 0;
  const openUntil = addWorkingDays(today, days, settings.holidays);
  const figures = price(project, proposal, context);
  const offer: Offer = {
    version: offers.sent.length + 1,
    figures,
    blocks: offerBlocks(project, context, figures, openUntil),
    sentAt: now,
    sentBy: { id: actor.id, name: actor.name },
    openUntil,
    status: 'sent',
    rejectionReason: '',
    signature: null,
  };
  return {
    offers: { sent: [...offers.sent, offer] },
    ...(specialPrice.request && { specialPrice: { request: null } }),
  };
}

export function answerOffer(
  project: Project,
  answer: Partial<Pick<Offer, 'status' | 'rejectionReason' | 'signature'>>,
): Writes {
  const open = openOffer(project);
  return {
    offers: { sent: project.records.offers.sent.map((each) => (each === open ? { ...each, ...answer } : each)) },
  };
}

export function acceptOffer(project: Project, context: Context, given: Signature | undefined): Writes {
  const offer = openOffer(project);
  if (!offer || !given) throw new Error(`Project ${project.head.id} has no signed offer to accept.`);
  const signature = { ...given, hash: hashToSign(project, context, offerPdf(offer)) };
  const { capital, annualRatePercent, termDays, initiationFeeIncl, administrationFeeIncl, legalFeeIncl } =
    offer.figures;
  const fees = fromCents(sumCents([initiationFeeIncl, administrationFeeIncl, legalFeeIncl]));
  return {
    ...answerOffer(project, { status: 'accepted', signature }),
    signatures: signaturesRecord({ ...currentSignatures(project.records), [OFFER_SIGNATURE]: signature }),
    loan: { terms: { capital, annualRatePercent, termDays, fees, signedAt: signature.at } },
  };
}
