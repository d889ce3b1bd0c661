export type PaymentDocument = 'request' | 'notice' | 'instruction' | 'remittance';

/** A PDF's name within its project, such as "drawdown.2.instruction". */
export function pdfKey(kind: 'drawdown' | 'surplus', number: number, document: PaymentDocument): string {
  return `${kind}.${number}.${document}`;
}
