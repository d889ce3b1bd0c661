import { expect, test } from 'vitest';
import { isSoundPng } from '#functions/workers/pdfs/png.ts';
import { renderPdf } from '#functions/workers/pdfs/render.ts';
import { defaultSettings } from '#shared/office/settings/schema.ts';
import type { Block } from '#shared/project/pdfs/document.ts';
import { drawnSignature, readPdf, squeeze } from '#tests/support/pdf.ts';

async function render(blocks: Block[], logo = '') {
  const settings = { ...defaultSettings, brand: { ...defaultSettings.brand, logo } };
  const wanted = { key: 'test', title: 'Test', audience: 'party', blocks } as const;
  return readPdf(await renderPdf(wanted, 'SPF-2027-0001', { settings, now: '2027-01-04T08:00:00.000Z' }));
}

test('a long unbroken word wraps inside the margins in every kind of block, and loses no letter', async () => {
  const word = 'W'.repeat(250);
  const { text, overflow } = await render([
    { type: 'heading', text: word },
    { type: 'paragraph', text: word },
    { type: 'clause', number: '1.1', text: word },
    { type: 'facts', rows: [[word, word]] },
    { type: 'table', headings: ['A', 'B', 'Amount'], rows: [[word, word, 'R 99 999 999 999.99']], figures: [2] },
    { type: 'signature', mark: word, caption: word },
  ]);
  expect(overflow).toEqual([]);
  expect(text.replace(/[^W]/g, '')).toHaveLength(250 * 9);
  expect(text).toContain('R99999999999.99');
});

test('text longer than a page runs on to the next, in a table row and under a heading too', async () => {
  const long = Array.from({ length: 150 }, (_, line) => `line${line};`).join('\n');
  const { text } = await render([
    { type: 'heading', text: 'Heading' },
    { type: 'facts', rows: [['Label', long]] },
    { type: 'table', headings: ['A'], rows: [[long]] },
    { type: 'heading', text: 'Heading' },
    { type: 'clause', number: '1', text: long },
  ]);
  expect(text.match(/line\d+;/g)).toHaveLength(450);
});

test.each([
  ['short', 'A clause.'],
  ['long', 'A long clause. '.repeat(120)],
])('a heading is never left at the foot of a page before a %s clause', async (_kind, text) => {
  for (let lines = 48; lines <= 54; lines++) {
    const { pages } = await render([
      { type: 'paragraph', text: 'filler\n'.repeat(lines) },
      { type: 'heading', text: 'Heading' },
      { type: 'clause', number: '1', text },
    ]);
    expect(pages.map((page) => page.at(-1))).not.toContain('Heading');
    expect(pages.flat()).toContain('Heading');
  }
});

test('accents that were typed apart, tabs and control characters come out legible', async () => {
  const { text } = await render([{ type: 'paragraph', text: `${'Ṱhavhudzi\tMuḓau'.normalize('NFD')}\u0007` }]);
  expect(text).toContain(squeeze('Ṱhavhudzi Muḓau'));
});

test('a character that the font lacks is given by its code in every kind of block, with a note', async () => {
  const name = '张伟';
  const { text } = await render([
    { type: 'heading', text: name },
    { type: 'paragraph', text: `${name} ሰ 🧱\u{E0101}` },
    { type: 'clause', number: '1.1', text: name },
    { type: 'facts', rows: [[name, name]] },
    { type: 'table', headings: [name], rows: [[name]] },
    { type: 'signature', mark: name, caption: name },
  ]);
  expect(text.split('[U+5F20][U+4F1F]')).toHaveLength(10);
  expect(text).toContain(squeeze('[U+1230] [U+1F9F1]1.1'));
  expect(text).toContain(squeeze('Signed by typing a name: [U+5F20][U+4F1F]'));
  expect(text).toContain(squeeze('font cannot draw'));
});

test('a signature that only the upright font has is drawn, and needs no note', async () => {
  const { text } = await render([{ type: 'signature', mark: 'م', caption: 'Иван' }]);
  expect(text).toContain('م');
  expect(text).not.toContain('U+');
});

test('a damaged drawing or logo does not stop the document', async () => {
  const damaged = [
    drawnSignature((pixels) => pixels.subarray(0, 40)),
    drawnSignature((pixels) => pixels.fill(7, 10, 30)),
    drawnSignature().slice(0, 90),
    'data:image/png;base64,iVBORw0KGgoAAAA',
  ];
  expect(isSoundPng(drawnSignature())).toBe(true);
  expect(damaged.map(isSoundPng)).toEqual([false, false, false, false]);
  const { text } = await render(
    [drawnSignature(), ...damaged].map((mark) => ({ type: 'signature', mark, caption: 'Signer' })),
    damaged[0],
  );
  expect(text.match(/imagecannotbeshown/g)).toHaveLength(4);
  expect(text).toContain('SPFund');
});

test('no page is empty, wherever the text ends or a page break falls', async () => {
  for (let lines = 48; lines <= 54; lines++) {
    const filler: Block[] = [
      { type: 'paragraph', text: Array(lines).fill('filler').join('\n') },
      { type: 'facts', rows: [['Label', 'Value']] },
    ];
    const certificate: Block[] = [{ type: 'pageBreak' }, { type: 'heading', text: 'Certificate' }];
    const [ending, broken] = [
      await render(filler),
      await render([...filler, ...certificate, { type: 'paragraph', text: 'Signed' }]),
    ];
    expect([...ending.pages, ...broken.pages]).not.toContainEqual([]);
    expect(broken.pages.at(-1)).toEqual(['Certificate', 'Signed']);
  }
});
