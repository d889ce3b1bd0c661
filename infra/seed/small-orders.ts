import type { ProductEdit } from '#shared/office/products/edit.ts';

/** An invented product, with a price, a document and a target of its own. */
export const smallOrders: ProductEdit = {
  key: 'smallOrders',
  name: 'Small orders',
  plan: 'express',
  serves: { applicationTypes: ['purchaseOrder'], upTo: '100000.00' },
  questions: [],
  documents: { purchaseOrder: ['cpo', 'suppliersQ', 'monthBankState', 'deliveryPlan'] },
  ownDocuments: [
    {
      key: 'deliveryPlan',
      label: 'Delivery plan',
      hint: 'What you will deliver, and when.',
      group: 'contract',
      validMonths: null,
    },
  ],
  agreements: ['masterLoan', 'cessionOfClaims', 'creditAgreement'],
  prices: { legalFee: '750.00' },
  tasks: { verifyDeal: { hours: 2 }, AWAITINGBASELINE: { isLeftOut: true } },
  mandates: [{ upTo: '250000.00', roles: ['fundManager', 'committeeMember'] }],
};
