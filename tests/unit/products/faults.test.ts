import { describe, expect, it } from 'vitest';
import { productFaults } from '#shared/office/products/faults.ts';
import { askingOf } from '#shared/products/asking.ts';
import { choicesOn } from '#shared/products/choices.ts';
import { controlNames } from '#shared/products/controls.ts';
import { expressProduct, shippedProducts, sideBySideProduct } from '#shared/products/shipped-products.ts';

const faultsWith = (changes, product = expressProduct) => productFaults({ ...product, ...changes });
const mandate = (upTo, ...roles) => ({ upTo, roles });
const permit = { key: 'permit', label: 'Mining permit', hint: '', group: 'company', validMonths: null };

describe.each(shippedProducts)('$name', (product) => {
  it('has no fault as it ships', () => {
    expect(productFaults(product)).toEqual([]);
  });

  it('allows exactly the choices that it lists', () => {
    for (const { task, canBeByHand, canBeLeftOut, canSetHours } of choicesOn(product.plan)) {
      const allows = (choice) => faultsWith({ tasks: { [task]: choice } }, product).length === 0;
      expect([task, allows({ isByHand: true }), allows({ isLeftOut: true }), allows({ hours: 3 })]).toEqual([
        task,
        canBeByHand,
        canBeLeftOut,
        canSetHours,
      ]);
    }
  });

  it('has tasks for all four controls, and none of them can be left out', () => {
    const guarding = choicesOn(product.plan).filter(({ control }) => control);
    expect([...new Set(guarding.map(({ control }) => control))]).toEqual(controlNames);
    expect(guarding.filter(({ canBeLeftOut }) => canBeLeftOut)).toEqual([]);
  });
});

describe('a product that breaks a control', () => {
  it.each([
    ['identity', { tasks: { verifyClient: { isLeftOut: true } } }],
    ['identity', { documents: { soleProprietor: ['proofAddress'] } }],
    ['credit', { tasks: { secondApproval: { isLeftOut: true } } }],
    ['credit', { tasks: { AWAITINGCIC: { isLeftOut: true } } }],
    ['credit', { mandates: [mandate('100.00', 'fundManager')] }],
    ['signing', { tasks: { signPack: { isLeftOut: true } } }],
    ['signing', { agreements: ['cessionOfClaims'] }],
    ['payment', { tasks: { finalSignature: { isLeftOut: true } } }],
  ])('names the control on %s: %j', (control, changes) => {
    expect(faultsWith(changes)).toMatchObject([
      { control, message: expect.stringContaining('breaks the control that') },
    ]);
  });
});

describe('a product that could not work', () => {
  const two = ['fundManager', 'chiefExecutive'];
  it.each([
    ['later tasks need its work', { tasks: { creditPaper: { isLeftOut: true } } }],
    ['no task AWAITINGTEC', { tasks: { AWAITINGTEC: { hours: 1 } } }],
    ['Mandates must rise', { mandates: [mandate('200.00', ...two), mandate('200.00', ...two)] }],
    ['Mandates must rise', { mandates: [mandate('0.00', ...two)] }],
    ['at most three', { mandates: [mandate('200.00', ...two, ...two)] }],
    ['at least one document', { documents: { invoice: [] } }],
    ['no list of documents named tender', { documents: { tender: ['cpo'] } }],
    ['bbeeCert is no contract document', { documents: { invoice: ['bbeeCert'] } }],
    ['permit is no contract document', { documents: { invoice: ['permit'] }, ownDocuments: [permit] }],
    ['already a kind of document', { ownDocuments: [permit, { ...permit, key: 'other' }] }],
    ['already a kind of document', { ownDocuments: [{ ...permit, key: 'allDirectors' }] }],
  ])('is refused with "%s"', (words, changes) => {
    expect(faultsWith(changes)).toEqual([{ field: expect.any(String), message: expect.stringContaining(words) }]);
  });

  it('has no mandates where the committee approves everything', () => {
    expect(faultsWith({ mandates: expressProduct.mandates }, sideBySideProduct)).toMatchObject([{ field: 'mandates' }]);
  });
});

it("may ask for a kind of document of the fund's own", () => {
  expect(faultsWith({ documents: { company: ['allDirectors', 'permit'] }, ownDocuments: [permit] })).toEqual([]);
});

it("asks for identity documents although the fund's own checklist leaves them out", () => {
  const { checklists } = askingOf(sideBySideProduct, { checklists: { company: ['proofAddress'], contract: ['sla'] } });
  expect(checklists).toEqual({ company: ['proofAddress', 'allDirectors'], contract: ['sla'] });
});
