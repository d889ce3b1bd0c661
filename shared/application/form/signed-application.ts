import { type HashedFields, listedFields, listedOrAnswered } from '#shared/lib/hashed-fields.ts';
import { mapValues } from '#shared/lib/objects.ts';
import type { Project } from '#shared/project/model.ts';

/** Existing signatures cover exactly these fields, so the lists must not change. A new question needs no entry here. */

// biome-ignore format: one name to a line would run to pages
const eligibilityFields: HashedFields = {
  plain: [
    'workType', 'ownership', 'cidb', 'PreviousSubmissionCIDB', 'CIDBApplying', 'CIPCRegistered', 'experience',
    'FinancialStatementsSubmission', 'ResponsibleFinancialsRecord', 'applicationParticipation', 'assesment',
    'training', 'developmentPlan', 'developmentAgreement', 'minimumWage', 'materialsAgreement',
    'WillingMatsSpfundCeding', 'ringFenced', 'confirm_willing_or_not', 'ownershipComment', 'cidbComment',
    'PreviousSubmissionCIDBComment', 'CIDBApplyingComment', 'CIPCRegisteredComment', 'experienceComment',
    'FinancialStatementsSubmissionComment', 'ResponsibleFinancialsRecordComment',
    'applicationParticipationComment', 'assesmentComment', 'trainingComment', 'developmentPlanComment',
    'developmentAgreementComment', 'minimumWageComment', 'materialsAgreementComment',
    'WillingMatsSpfundCedingComment', 'ringFencedComment', 'confirm_willing_or_notComment',
  ],
};

// biome-ignore format: one name to a line would run to pages
const applicationFields: HashedFields = {
  plain: [
    'businessName', 'tradingName', 'entityType', 'registrationNumber', 'tradingSince', 'incomeTaxNumber',
    'vatNumber', 'csdNumber', 'cidbGrading', 'nhbrcNumber', 'sector', 'annualTurnover', 'totalAssets',
    'businessSize', 'bbbeeRating', 'permanentEmployees', 'temporaryEmployees', 'leadName', 'contactCellphone',
    'contactEmail', 'physicalAddress', 'city', 'province', 'postalCode', 'postalAddress', 'gpsCoordinates',
    'bankName', 'branchCode', 'accountHolder', 'accountNumber', 'accountType', 'smallHoldersPercent',
    'blackOwnership', 'womanOwnership', 'youthOwnership', 'directorName', 'directorIdType', 'directorIdNumber',
    'directorPassportNumber', 'directorDateOfBirth', 'directorCellphone', 'directorAddress',
    'directorMaritalStatus', 'directorRace', 'projectName', 'applicationType', 'orderNumber', 'projectDescription',
    'projectClient', 'clientContact', 'projectLocation', 'projectStart', 'projectEnd', 'projectDuration',
    'jobsCreated', 'projectValue', 'projectCosts', 'fundingAmount', 'termDays', 'leadDescription',
    'previousFunding', 'previousFunder', 'previousFundingAmount', 'previousFundingOwed', 'overdraft',
    'overdraftBank', 'overdraftLimit', 'overdraftUsed', 'jointVenture', 'jvPartnerName', 'jvPartnerRegistration',
    'jvPartnerContact', 'jvSharePercent',
  ],
  nested: {
    owners: { plain: ['fullName', 'idType', 'idNumber', 'passportNumber', 'dateOfBirth', 'sharePercent'] },
    otherDirectors: { plain: ['fullName', 'idType', 'idNumber', 'passportNumber', 'dateOfBirth'] },
    suppliers: { plain: ['supplierName', 'goods'] },
  },
};

// biome-ignore format: one name to a line would run to pages
const declarationFields: HashedFields = {
  plain: [
    'declarationTrue', 'consentIdentity', 'consentBankAccount', 'consentCredit', 'consentCriminalRecord',
    'consentFraudListing', 'signatoryName', 'signatoryCapacity', 'signedLocation', 'witnessOneName',
    'witnessOneSignature', 'witnessTwoName', 'witnessTwoSignature',
  ],
};

const slotFields: HashedFields = {
  plain: [],
  nested: {
    versions: {
      plain: ['issuedOn', 'expiresOn', 'addedAt', 'addedBy'],
      nested: {
        files: { plain: ['id', 'name', 'path', 'contentType', 'size', 'sha256', 'scan'] },
        review: { plain: ['decision', 'reason', 'at'], nested: { by: { plain: ['id', 'name'] } } },
      },
    },
    request: { plain: ['reason', 'at'] },
  },
};

/** What the applicant's declaration is signed over: their answers and their documents. */
export function signedApplication({ records }: Project): unknown {
  const slots: Record<string, unknown> = records.documents.slots;
  return {
    eligibility: listedOrAnswered(records.eligibility, eligibilityFields),
    application: listedOrAnswered(records.application, applicationFields),
    declaration: listedOrAnswered(records.declaration, declarationFields),
    documents: { slots: mapValues(slots, (slot) => listedFields(slot, slotFields)) },
  };
}
