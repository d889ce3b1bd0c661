import { describe, expect, it } from 'vitest';
import { smallOrders } from '#infra/seed/small-orders.ts';
import { parseOrRefuse } from '#shared/lib/api/parse.ts';
import { withDefaults } from '#shared/lib/forms/values.ts';
import { productDifferences } from '#shared/office/products/differences.ts';
import { differences } from '#shared/office/settings/differences.ts';
import { editedSettings, settingsEdit } from '#shared/office/settings/edit.ts';
import { defaultSettings } from '#shared/office/settings/schema.ts';
import { expressProduct } from '#shared/products/shipped-products.ts';
import { productFields, readProduct, valuesOf } from '#web/features/office/products/product-form.ts';

const edited = (...products) => editedSettings(defaultSettings, parseOrRefuse(settingsEdit, { products }));
const express = (changes) => ({ key: 'express', ...changes });
const added = (key) => ({ key, name: key, plan: 'standard' });

describe('an edit', () => {
  it('reads as before and after, and leaves the rest alone', () => {
    const after = edited(express({ isOn: true, tasks: { SCREENING: { isByHand: true, hours: 1 } }, version: 9 }));
    expect(differences(defaultSettings, after).map(({ label, from, to }) => [label, from, to])).toEqual([
      ['Express: Offered to applicants', 'No', 'Yes'],
      [
        'Express: Task “Screen the application”',
        'By rule, or else by hand within 2 working hours',
        'By hand, within 1 working hour',
      ],
      ['Express: Task “Baseline report”', 'Left out', 'By hand, within 3 working days'],
      ['Express: Version', '1', '2'],
    ]);
  });

  it.each([
    { name: 'Fast' },
    { serves: { ...expressProduct.serves, upTo: null } },
    { serves: { ...expressProduct.serves, applicationTypes: [] } },
    { questions: ['suppliers'] },
    { documents: { ...expressProduct.documents, invoice: ['cInvoice'] } },
    { ownDocuments: smallOrders.ownDocuments },
    { agreements: ['masterLoan'] },
    { prices: { marginOverPrimePercent: '3' } },
    { mandates: expressProduct.mandates.slice(1) },
  ])('of %j makes the next version', (changes) => {
    expect(edited(express(changes)).products[1]).toEqual({ ...expressProduct, ...changes, version: 2 });
  });

  it('that changes nothing makes no version', () => {
    expect(edited(express({ agreements: expressProduct.agreements.toReversed() }))).toEqual(defaultSettings);
  });

  it.each([
    ['breaks the control that three different people', [express({ tasks: { instruct: { isLeftOut: true } } })]],
    ['keeps its plan', [express({ plan: 'standard', mandates: [] })]],
    ['Another product has this name', [express({ name: 'standard' })]],
    ['There is no product expres', [{ key: 'expres', isOn: true }]],
    ['at least one product', [{ key: 'standard', isOn: false }]],
    ['each product once', [express({}), express({})]],
    ['at most 3 products', ['a', 'b', 'c', 'd'].map(added)],
    ['A key is a letter', [added('a.b')]],
    ['0.25 to 2000', [express({ tasks: { verifyDeal: { hours: 0 } } })]],
    ['products.0.questions.0', [express({ questions: ['hobbies'] })]],
    ['products.0.prices', [express({ prices: { vatPercent: '0' } })]],
  ])('is refused with "%s"', (words, products) => {
    expect(() => edited(...products)).toThrow(words);
  });
});

describe("the editor's form", () => {
  const settings = edited(smallOrders);
  const typedInto = (product, typed = {}) =>
    readProduct(
      withDefaults(productFields(product.plan), { ...valuesOf(product, settings), ...typed }),
      product,
      settings,
    );

  it.each(settings.products)('gives $name back as it was', (product) => {
    expect(productDifferences(product, typedInto(product).product)).toEqual([]);
  });

  it('makes keys from names, clear of those that are taken', () => {
    const ownDocuments = [{ label: 'VAT', askedOf: 'anyBusiness', validMonths: '6' }];
    expect(typedInto({ ...expressProduct, key: '' }, { name: 'Small  Orders!', ownDocuments }).product).toMatchObject({
      key: 'smallOrders2',
      ownDocuments: [{ key: 'vat2', group: 'company', validMonths: 6 }],
      documents: { company: [...expressProduct.documents.company, 'vat2'] },
    });
  });

  it.each([
    ['hours-verifyDeal', 'soon'],
    ['company', 'proofAddress'],
    ['legalFee', '-1'],
    ['upTo', '0'],
  ])('marks a fault in %s on that field', (field, typed) => {
    expect(typedInto(expressProduct, { [field]: typed }).faults).toMatchObject([{ field }]);
  });
});
