import { clausesOf } from '#functions/contracting/agreements/templates.ts';
import type { PdfSource } from '#functions/workers/pdfs/source.ts';
import { entriesOf } from '#shared/lib/objects.ts';
import type { Payout } from '#shared/money/drawdowns/records.ts';
import { isOpen, isSurplus, openPayouts, payoutsOf } from '#shared/money/drawdowns/state.ts';
import { type PaymentDocument, pdfKey } from '#shared/money/payments/pdf-keys.ts';
import type { Context, Project } from '#shared/project/model.ts';
import type { Block, WantedPdf } from '#shared/project/pdfs/document.ts';
import { madePdf } from '#shared/project/pdfs/signing.ts';
import { instructionBlocks, noticeBlocks, remittanceBlocks, requestBlocks } from './documents.ts';

interface Source {
  title: string;
  audience: WantedPdf['audience'];
  blocks: (project: Project, payout: Payout, context: Context) => Block[] | Promise<Block[]>;
  /** The latest signature or action that the PDF records. Until there is one, the PDF is not made. */
  lastAction: (payout: Payout) => { at: string } | null | undefined;
}

const sources: Readonly<Record<Exclude<PaymentDocument, 'remittance'>, Source>> = {
  request: {
    title: 'Request for payment',
    audience: 'party',
    blocks: requestBlocks,
    lastAction: ({ signatures }) => signatures.rfpSignature ?? signatures.rfpSignatureApplicant,
  },
  notice: {
    title: 'Drawdown notice',
    audience: 'party',
    blocks: async (project, payout, context) => [
      ...(await clausesOf('drawdownNotice', project, context)),
      ...noticeBlocks(project, payout),
    ],
    lastAction: ({ notice }) => notice,
  },
  instruction: {
    title: 'Payment instruction',
    audience: 'staff',
    blocks: instructionBlocks,
    lastAction: ({ signatures }) => signatures.ceSignature ?? signatures.fmrSignature ?? signatures.pfaSignature,
  },
};

function naming(payout: Payout, document: PaymentDocument, title: string): Pick<WantedPdf, 'key' | 'title'> {
  const kind = isSurplus(payout) ? 'surplus' : 'drawdown';
  return {
    key: pdfKey(kind, payout.number, document),
    title: `${title} ${kind === 'surplus' ? 'S' : ''}${payout.number}`,
  };
}

/**
 * A signed PDF is made again with each signature, and left alone once its payout has ended. A notice is made once
 * each time that it is issued, so that a later edit of the fund's wording doesn't change it.
 */
function approvalPdfs(project: Project, payout: Payout, context: Context): Promise<WantedPdf>[] {
  const hasEnded = !openPayouts(project).includes(payout);
  return entriesOf(sources).flatMap(([document, { title, audience, blocks, lastAction }]) => {
    const name = naming(payout, document, title);
    const action = lastAction(payout);
    const isFinal = hasEnded || document === 'notice';
    if (!action || (isFinal && (madePdf(project, name.key)?.madeAt ?? '') >= action.at)) return [];
    return [Promise.resolve(blocks(project, payout, context)).then((made) => ({ ...name, audience, blocks: made }))];
  });
}

/** An advice that was once issued is kept true, even if the bank then returns every payment. */
function remittance(project: Project, payout: Payout): WantedPdf[] {
  const name = naming(payout, 'remittance', 'Remittance advice');
  const isCalledFor = payout.payments.some(({ state }) => state === 'paid') || madePdf(project, name.key);
  if (payout.payments.some(isOpen) || !isCalledFor) return [];
  return [{ ...name, audience: 'party', blocks: remittanceBlocks(project, payout) }];
}

export const paymentPdfs: PdfSource = async (project, context) => {
  const payouts = payoutsOf(project);
  const approvals = await Promise.all(payouts.flatMap((payout) => approvalPdfs(project, payout, context)));
  return [...approvals, ...payouts.flatMap((payout) => remittance(project, payout))];
};
