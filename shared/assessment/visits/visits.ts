import type { AnyValues, FormValues } from '#shared/lib/forms/definition.ts';
import { textIn } from '#shared/lib/forms/values.ts';
import { readSignature } from '#shared/lib/values/signature.ts';
import type { vettingForm } from './records.ts';

export type Vetting = FormValues<typeof vettingForm>;

type Name = Exclude<keyof Vetting, 'otherSuppliers'>;

/**
 * Maps the parts of a visit to their fields, because the specification names the fields differently for each kind of
 * visit.
 */
export interface VisitLayout {
  notApplicable: Name;
  date: Name;
  coordinates: Name;
  /** The visit's main finding, which the committee's paper quotes. */
  finding: Name;
  /** `questions` are always shown, and `extras` are folded away until they are wanted. */
  questions: readonly Name[];
  extras: readonly { title: string; questions: readonly Name[] }[];
  photos: readonly (readonly [photo: Name, description: Name])[];
  host: readonly Name[];
  hostSignature: Name;
  managerSignature: Name;
  signedOn: Name;
}

const site: VisitLayout = {
  notApplicable: 'siteNotApplicable',
  date: 'dateSiteVisit',
  coordinates: 'siteCoordinates',
  finding: 'siteObservation',
  questions: ['siteLocation', 'siteCondition', 'siteObservation'],
  extras: [
    {
      title: 'Work so far',
      questions: ['siteWIP', 'siteConstructionObservations', 'siteAdditionalObservationDetails'],
    },
  ],
  photos: [
    ['sitePhotoOne', 'sitePhotoDescriptionOne'],
    ['sitePhotoTwo', 'sitePhotoDescriptionTwo'],
    ['sitePhotoThree', 'sitePhotoDescriptionThree'],
  ],
  host: ['entityConfirmation', 'entityAuthority'],
  hostSignature: 'entitySignature',
  managerSignature: 'projectManagerSignature',
  signedOn: 'siteSignatureDate',
};

const client: VisitLayout = {
  notApplicable: 'clientNotApplicable',
  date: 'dateClientVisit',
  coordinates: 'clientCoordinates',
  finding: 'directorOneObservations',
  questions: ['directorOneAddress', 'yearsAtPremisesOne', 'premisesTypeOne', 'directorOneObservations'],
  extras: [
    {
      title: 'A second director',
      questions: ['directorTwoAddress', 'yearsAtPremisesTwo', 'premisesTypeTwo', 'directorTwoObservations'],
    },
    { title: 'Other notes', questions: ['clientAddObservations', 'proposalDate', 'projectManagerEntitySignature'] },
  ],
  photos: [
    ['clientPhotoOne', 'clientPhotoOneDescription'],
    ['clientPhotoTwo', 'clientPhotoTwoDescription'],
    ['clientPhotoThree', 'clientPhotoThreeDescription'],
  ],
  host: ['clientEntity', 'clientEntityAuthority'],
  hostSignature: 'clientEntitySignature',
  managerSignature: 'projectManagerClientSignature',
  signedOn: 'clientSignatureDate',
};

const supplier: VisitLayout = {
  notApplicable: 'supplierNotApplicable',
  date: 'dateSuppliervisit',
  coordinates: 'supplierCoordinates',
  finding: 'supplierObservations',
  questions: ['supplierName', 'supplierGoodsDescription', 'supplierAddress', 'supplierObservations'],
  extras: [
    {
      title: 'Premises and trade',
      questions: ['supplierSiteLocation', 'supplierPremisesType', 'supplierType', 'typeOfSupplierObservation'],
    },
    {
      title: 'Capacity and quality',
      questions: [
        'supplierInfrustructure',
        'supplierStock',
        'qualityControl',
        'qualityStandards',
        'capacityQualityObservation',
      ],
    },
    { title: 'Terms', questions: ['paymentMethods', 'daysToPay', 'discountConditions', 'supplierSupportObservation'] },
    { title: 'Papers', questions: ['supplierCIPC', 'supplierBankLetter', 'supplierRef', 'supplierCert'] },
  ],
  photos: [
    ['supplierPhotoOne', 'supplierPhotoDescriptionOne'],
    ['supplierPhotoTwo', 'supplierPhotoDescriptionTwo'],
    ['supplierPhotoThree', 'supplierPhotoDescriptionThree'],
  ],
  host: ['supplierEntity', 'supplierEntityAuthority'],
  hostSignature: 'supplierEntitySignature',
  managerSignature: 'projectManagerSupplierSignature',
  signedOn: 'supplierDateSigning',
};

export interface Visit {
  key: string;
  title: string;
  layout: VisitLayout;
  values: AnyValues;
  /** Its place in `otherSuppliers`, if it is a line of that list. */
  line?: number;
  /** What comes before its fields' names in a fault. */
  prefix: string;
  state: 'open' | 'signed' | 'notApplicable';
}

function visitOf(key: string, title: string, layout: VisitLayout, values: AnyValues, line?: number): Visit {
  const isSigned = readSignature(textIn(values[layout.hostSignature])).ok;
  const isExcused = textIn(values[layout.notApplicable]).trim() !== '';
  const state = isExcused ? 'notApplicable' : isSigned ? 'signed' : 'open';
  return { key, title, layout, values, line, prefix: line === undefined ? '' : `otherSuppliers.${line}.`, state };
}

/** The site, the client, then each supplier. */
export function visitsOf(vetting: Vetting): Visit[] {
  const supplierVisits = [vetting, ...vetting.otherSuppliers].map((values, index) => {
    const name = values.supplierName.trim();
    const title = name ? `Supplier visit: ${name}` : `Supplier visit ${index + 1}`;
    return visitOf(`supplier${index + 1}`, title, supplier, values, index > 0 ? index - 1 : undefined);
  });
  return [
    visitOf('site', 'Site visit', site, vetting),
    visitOf('client', 'Client visit', client, vetting),
    ...supplierVisits,
  ];
}
