/** A small, valid one-page PDF that says what it stands for. Only ASCII is kept, as its font is a standard one. */
export function samplePdf(title: string, ...lines: string[]): Buffer {
  const literal = (text: string): string => `(${text.replace(/[^ -~]/g, '?').replace(/[()\\]/g, '\\$&')})`;
  const body = [...lines, '', 'Invented for the demo. This is not a real document.'].map(
    (line) => `${literal(line)} '`,
  );
  const content = ['BT /F1 20 Tf 60 760 Td 28 TL', `${literal(title)} Tj /F1 12 Tf`, ...body, 'ET'].join('\n');
  const objects = [
    '<< /Type /Catalog /Pages 2 0 R >>',
    '<< /Type /Pages /Kids [3 0 R] /Count 1 >>',
    '<< /Type /Page /Parent 2 0 R /MediaBox [0 0 595 842] /Contents 4 0 R /Resources << /Font << /F1 5 0 R >> >> >>',
    `<< /Length ${content.length} >>\nstream\n${content}\nendstream`,
    '<< /Type /Font /Subtype /Type1 /BaseFont /Helvetica >>',
  ];
  let pdf = '%PDF-1.4\n';
  let table = `xref\n0 ${objects.length + 1}\n0000000000 65535 f \n`;
  for (const [index, object] of objects.entries()) {
    table += `${String(pdf.length).padStart(10, '0')} 00000 n \n`;
    pdf += `${index + 1} 0 obj\n${object}\nendobj\n`;
  }
  return Buffer.from(
    `${pdf}${table}trailer\n<< /Size ${objects.length + 1} /Root 1 0 R >>\nstartxref\n${pdf.length}\n%%EOF\n`,
  );
}
