import { type Doubt, defineFields, defineForm } from '#shared/lib/forms/definition.ts';
import { notYet } from '#shared/lib/forms/doubts.ts';

const photo = (label: string) => ({ kind: 'file', label }) as const;
const text = (label: string, hint?: string) => ({ kind: 'text', label, hint }) as const;
const notes = (label: string, hint?: string) => ({ kind: 'longText', label, hint }) as const;

const visitDate = { kind: 'date', label: 'Date of the visit', doubt: notYet } as const;
const signedOn = { kind: 'date', label: 'Date signed', doubt: notYet } as const;
const managerSignature = { kind: 'signature', label: "Project manager's signature" } as const;
const hostName = text('Who showed you around?');
const hostPosition = text('Their position');
const coordinates = text('GPS position');
const notApplicable = notes('Why this visit does not apply');
const PREMISES = 'Owned, rented or shared; a house, a yard or an office.';

function hostSignature(finding: string, photos: string) {
  const content = [finding, `${photos}One`, `${photos}Two`, `${photos}Three`];
  const doubt: Doubt = (_mark, { answer }) =>
    !content.some(answer) && 'This visit is signed, but has no photo and nothing under “What you saw”.';
  return { kind: 'signature', label: 'Their signature', doubt } as const;
}

const siteFields = defineFields({
  siteNotApplicable: notApplicable,
  dateSiteVisit: visitDate,
  siteLocation: text('Where is the site?'),
  siteCoordinates: coordinates,
  siteWIP: notes('Work in progress'),
  siteCondition: text('Condition of the site'),
  siteObservation: notes('What you saw'),
  siteConstructionObservations: notes('Quality of the work so far'),
  siteAdditionalObservationDetails: notes('Anything else'),
  sitePhotoOne: photo('Photo 1'),
  sitePhotoDescriptionOne: text('What photo 1 shows'),
  sitePhotoTwo: photo('Photo 2'),
  sitePhotoDescriptionTwo: text('What photo 2 shows'),
  sitePhotoThree: photo('Photo 3'),
  sitePhotoDescriptionThree: text('What photo 3 shows'),
  entityConfirmation: hostName,
  entityAuthority: hostPosition,
  entitySignature: hostSignature('siteObservation', 'sitePhoto'),
  projectManagerSignature: managerSignature,
  siteSignatureDate: signedOn,
});

const clientFields = defineFields({
  clientNotApplicable: notApplicable,
  dateClientVisit: visitDate,
  clientCoordinates: coordinates,
  directorOneAddress: text("Key director's address"),
  yearsAtPremisesOne: text('Years at this address'),
  premisesTypeOne: text('Type of premises', PREMISES),
  directorOneObservations: notes('What you saw'),
  directorTwoAddress: text("Second director's address"),
  yearsAtPremisesTwo: text('Years at the second address'),
  premisesTypeTwo: text('Type of the second premises'),
  directorTwoObservations: notes('What you saw at the second address'),
  clientAddObservations: notes('Anything else'),
  proposalDate: { kind: 'date', label: 'When they were told to expect an offer' },
  clientPhotoOne: photo('Photo 1'),
  clientPhotoOneDescription: text('What photo 1 shows'),
  clientPhotoTwo: photo('Photo 2'),
  clientPhotoTwoDescription: text('What photo 2 shows'),
  clientPhotoThree: photo('Photo 3'),
  clientPhotoThreeDescription: text('What photo 3 shows'),
  clientEntity: hostName,
  clientEntityAuthority: hostPosition,
  clientEntitySignature: hostSignature('directorOneObservations', 'clientPhoto'),
  projectManagerClientSignature: managerSignature,
  projectManagerEntitySignature: { kind: 'signature', label: "Project manager's signature that the business exists" },
  clientSignatureDate: signedOn,
});

export const supplierFields = defineFields({
  supplierNotApplicable: notApplicable,
  dateSuppliervisit: visitDate,
  supplierName: text('Supplier'),
  supplierGoodsDescription: text('What they supply'),
  supplierAddress: text('Their address'),
  supplierSiteLocation: text('Where the goods are kept'),
  supplierCoordinates: coordinates,
  supplierPremisesType: text('Type of premises', PREMISES),
  supplierObservations: notes('What you saw'),
  supplierType: text('Type of supplier', 'Manufacturer, wholesaler or retailer.'),
  typeOfSupplierObservation: notes('Notes on their trade'),
  supplierInfrustructure: text('Buildings, plant and vehicles'),
  supplierStock: text('Stock on hand'),
  qualityControl: text('How they check quality'),
  qualityStandards: text('Standards that they meet', 'Like SANS or ISO 9001.'),
  capacityQualityObservation: notes('Can they fill this order?'),
  paymentMethods: text('How they take payment'),
  daysToPay: text('Days of credit that they give'),
  discountConditions: text('Discounts'),
  supplierSupportObservation: notes('Delivery and after-sales support'),
  supplierCIPC: text('CIPC registration seen'),
  supplierBankLetter: text('Bank letter seen'),
  supplierRef: text('Trade references'),
  supplierCert: text('Certificates seen'),
  supplierPhotoOne: photo('Photo 1'),
  supplierPhotoDescriptionOne: text('What photo 1 shows'),
  supplierPhotoTwo: photo('Photo 2'),
  supplierPhotoDescriptionTwo: text('What photo 2 shows'),
  supplierPhotoThree: photo('Photo 3'),
  supplierPhotoDescriptionThree: text('What photo 3 shows'),
  supplierEntity: hostName,
  supplierEntityAuthority: hostPosition,
  supplierEntitySignature: hostSignature('supplierObservations', 'supplierPhoto'),
  projectManagerSupplierSignature: managerSignature,
  supplierDateSigning: signedOn,
});

/** The specification's record has room for one supplier, so the others are lines of a list with the same fields. */
export const vettingForm = defineForm({
  kind: 'vetting',
  label: 'Vetting visits',
  audience: 'staff',
  fields: {
    ...siteFields,
    ...clientFields,
    ...supplierFields,
    otherSuppliers: { kind: 'list', label: 'Other suppliers', lineLabel: 'supplier visit', fields: supplierFields },
  },
});

export const visitRecords = [vettingForm] as const;
