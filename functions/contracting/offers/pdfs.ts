import type { PdfSource } from '#functions/workers/pdfs/source.ts';
import { offerPdf, signedOfferPdf } from '#shared/contracting/offers/document.ts';

export const offerPdfs: PdfSource = (project) =>
  project.records.offers.sent.map((offer) => signedOfferPdf(project, offer) ?? offerPdf(offer));
