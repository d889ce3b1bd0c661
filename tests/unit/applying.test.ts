import { createHash } from 'node:crypto';
import { describe, expect, test } from 'vitest';
import { applicationPdfs } from '#functions/application/form/pdfs.ts';
import { declarationOf, eligibleAnswers } from '#infra/seed/steps/application.ts';
import { amountsOf, storyOf } from '#infra/seed/story.ts';
import { changeProduct } from '#shared/application/change-product.ts';
import { attach } from '#shared/application/documents/attach.ts';
import { unacceptedDocuments } from '#shared/application/documents/checklist.ts';
import { requestFor } from '#shared/application/documents/renewal.ts';
import { reviewDocuments } from '#shared/application/documents/review.ts';
import { productFor } from '#shared/application/form/product-range.ts';
import { asksField, questionGroups } from '#shared/application/form/question-groups.ts';
import { sections, sectionsFor } from '#shared/application/form/sections.ts';
import { signedApplication } from '#shared/application/form/signed-application.ts';
import { startApplication } from '#shared/application/start.ts';
import { projectChecksView } from '#shared/assessment/checks/view.ts';
import { flagsOf } from '#shared/assessment/screening/flags.ts';
import { matchValues } from '#shared/assessment/screening/match-values.ts';
import { commonValues } from '#shared/contracting/agreements/placeholders.ts';
import { decide } from '#shared/engine/decide.ts';
import { evolve, newProject } from '#shared/engine/evolve.ts';
import { sentenceFor } from '#shared/engine/history.ts';
import { editedForm } from '#shared/engine/open-forms.ts';
import { slotViews } from '#shared/engine/views/documents.ts';
import { canonicalJson } from '#shared/lib/objects.ts';
import { newFundSettings } from '#shared/office/settings/schema.ts';
import { productView } from '#shared/products/view.ts';
import { currentSignatures } from '#shared/project/current-signatures.ts';
import { withWrites } from '#shared/project/model.ts';

const TODAY = '2027-02-01';
const story = { ...storyOf(1, TODAY), ...amountsOf(250), applicationType: 'purchaseOrder' };
const applicant = { id: 7, name: 'Account holder', roles: ['applicant'] };
const compliance = { id: 8, name: 'Compliance officer', roles: ['complianceOfficer'] };
const hashOf = (value) => createHash('sha256').update(canonicalJson(value)).digest('hex');

function withExpress(changes) {
  const products = newFundSettings.products.map((each) => (each.key === 'express' ? { ...each, ...changes } : each));
  return { ...newFundSettings, products };
}

/** One application, taken through the real rules with no store. */
class Application {
  project = newProject({ id: 1, projectNumber: 'SPF-2027-0001', userId: applicant.id }, `${TODAY}T07:00:00.000Z`);

  constructor(product, { previous = undefined, settings = newFundSettings, today = TODAY } = {}) {
    this.context = { actor: applicant, settings, today, now: `${today}T08:00:00.000Z`, hashOf };
    const lead = { product, projectName: '', leadName: '', leadDescription: '' };
    const profile = { fullName: applicant.name, companyName: '', cellphone: '', email: 'holder@demo.example' };
    this.commit(startApplication(lead, profile, previous?.project, this.context));
  }

  get records() {
    return this.project.records;
  }

  commit(change) {
    ({ project: this.project, event: this.event } = evolve(this.project, this.context, change, 'command'));
    return this;
  }

  type(answers) {
    for (const kind of ['eligibility', 'application', 'declaration']) {
      const values = editedForm(this.project, this.context, kind, answers);
      if (values)
        this.project = { ...this.project, drafts: { ...this.project.drafts, [kind]: { values, revision: 1 } } };
    }
    return this;
  }

  get lacking() {
    return slotViews(this.project, this.context)
      .filter(({ required, file }) => required && !file)
      .map(({ slot }) => slot);
  }

  upload(slots = this.lacking) {
    const attachments = slots.map((slot) => ({ slot, files: [{ path: `/${slot}`, name: `${slot}.pdf` }] }));
    return this.commit(attach(this.project, this.context, attachments));
  }

  send() {
    const input = { signature: 'Account holder' };
    while (!this.project.head.submittedAt)
      this.commit(decide(this.project, this.context, { action: 'advance', input }));
    return this;
  }

  /** Answers every question of every product, whichever this one asks. */
  complete(changes = {}) {
    return this.type({ ...eligibleAnswers, ...story, ...declarationOf({ story }), ...changes }).upload();
  }
}

describe('the product for an order', () => {
  const offered = (settings) => settings.products.filter(({ isOn }) => isOn).map((each) => productView(each, settings));

  test.each([
    ['purchaseOrder', 'R 1 000 000', 'express'],
    ['invoice', '5000', 'express'],
    ['purchaseOrder', '1000000.01', 'sideBySide'],
    ['contract', '5000', 'sideBySide'],
  ])('%s for %s is %s', (applicationType, fundingAmount, key) => {
    expect(productFor(offered(newFundSettings), { applicationType, fundingAmount }).key).toBe(key);
  });

  test('is never one that is switched off', () => {
    expect(productFor(offered(withExpress({ isOn: false })), story).key).toBe('sideBySide');
  });

  test.each([
    [amountsOf(1001), /Express funds up to R.1.000.000/],
    [{ applicationType: 'contract' }, /Express is only for a purchase order or an invoice/],
  ])('%j cannot be sent as Express', (changes, message) => {
    expect(() => new Application('express').complete(changes).send()).toThrow(message);
  });

  test('a draft that changes product keeps its answers and documents', () => {
    const draft = new Application('express').complete(amountsOf(1500));
    const { drafts, records } = draft.project;
    const order = drafts.application.values;
    draft.commit(changeProduct(draft.project, draft.context, 'sideBySide', order));
    expect(draft.project).toMatchObject({
      head: { product: 'sideBySide' },
      drafts,
      records: { documents: records.documents },
    });
    expect(draft.lacking).toEqual(['bankConfirmation', 'taxClearanceDoc', 'bbeeCert', 'cidbDoc']);
    expect(() => changeProduct(draft.project, draft.context, 'express', order)).toThrow(/Express funds up to/);
    expect(draft.upload().send().records.application.sector).toBe(story.sector);
  });

  test('the version at submission is pinned, and a withdrawn product is refused by name', () => {
    const [edited, withdrawn] = [new Application('express').complete(), new Application('express').complete()];
    edited.context.settings = withExpress({ version: 2 });
    expect(edited.send().records.product.pinned.version).toBe(2);
    withdrawn.context.settings = withExpress({ isOn: false });
    expect(() => withdrawn.send()).toThrow('Express is no longer offered.');
  });
});

describe('the questions that a product asks', () => {
  const pagesFor = (questions) => sectionsFor(questions).flatMap(({ pages }) => pages);
  const everyName = sections.flatMap(({ pages }) => pages.flatMap(({ names }) => names));

  test('Standard has every page, and Express has six that start with the order', () => {
    expect(sectionsFor(null)).toEqual(sections);
    expect(pagesFor([]).map(({ path }) => path)).toEqual([
      'order',
      'business',
      'contact',
      'bank',
      'owners',
      'director',
    ]);
  });

  test('under every choice of groups, each question that is asked is on exactly one page', () => {
    const groups = Object.keys(questionGroups);
    for (let bits = 0; bits < 2 ** groups.length; bits += 7) {
      const questions = groups.filter((_group, index) => bits & (1 << index));
      const onPages = pagesFor(questions).flatMap(({ names }) => names);
      expect(onPages.sort()).toEqual(everyName.filter((name) => asksField(questions, name)).sort());
    }
  });

  test('Express needs six uploads, and works out the key director, the dates of birth and the branch code', () => {
    const given = Object.entries({ ...story, ...declarationOf({ story }) }).filter(
      ([name]) => asksField([], name) && !/^director|branchCode/.test(name),
    );
    const owners = [
      { fullName: 'Smaller owner', idType: 'passport', passportNumber: 'P1', sharePercent: '40' },
      { fullName: 'Larger owner', idType: 'id', idNumber: '800101 5009 087', sharePercent: '60' },
    ];
    const draft = new Application('express').type({ ...Object.fromEntries(given), owners });
    expect(draft.lacking).toEqual([
      'cpo',
      'suppliersQ',
      'companyregdocuments',
      'allDirectors',
      'proofAddress',
      'monthBankState',
    ]);
    expect(draft.upload().send().records.application).toMatchObject({
      directorName: 'Larger owner',
      directorIdNumber: '8001015009087',
      directorDateOfBirth: '1980-01-01',
      branchCode: '250655',
    });
  });

  test('an answer that Express does not ask for needs no document, raises no flag and is not printed', () => {
    const unasked = { workType: 'homeBuilding', experience: 'No', experienceComment: 'New', businessSize: 'QSE' };
    const [standard, express] = [undefined, 'express'].map((key) => new Application(key).complete(unasked).send());
    const codes = ({ project, context }) => flagsOf(project, context).map(({ code }) => code);
    expect(codes(standard)).toEqual(['noNhbrc', 'sizeMismatch', 'experience']);
    expect(codes(express)).toEqual([]);
    const printed = ({ project }) => JSON.stringify(applicationPdfs(project));
    for (const words of ['Eligibility', 'Income tax number', 'Witness', 'Joint venture', 'NHBRC certificate']) {
      expect(printed(standard)).toContain(words);
      expect(printed(express)).not.toContain(words);
    }
  });
});

describe('a CIPC number that was typed before choosing Sole proprietor', () => {
  const number = story.registrationNumber;
  const send = () => new Application().complete({ entityType: 'Sole proprietor' }).send();

  test('is not in what is signed and stored', () => {
    const { project } = send();
    expect(JSON.stringify(project.records)).not.toContain(number);
    expect(JSON.stringify(currentSignatures(project.records))).toContain(hashOf(signedApplication(project)));
  });

  test('counts nowhere if it was stored already, and stays under its signature', () => {
    const { project: sent, context } = send();
    const project = withWrites(sent, { application: { ...sent.records.application, registrationNumber: number } });
    const shown = [
      commonValues(project, context.settings),
      applicationPdfs(project),
      projectChecksView(project, { ...context, actor: compliance }).details.registrationNumber,
    ];
    expect(JSON.stringify(shown)).not.toContain(number);
    expect(matchValues(project.records.application, 7).map(([code]) => code)).not.toContain('sameCompany');
    expect(JSON.stringify(signedApplication(project))).toContain(number);
  });
});

describe('a returning client', () => {
  const order = { applicationType: 'purchaseOrder' };

  test('keeps their contact person', () => {
    const previous = new Application().complete({ leadName: 'The bookkeeper' }).send();
    expect(new Application(undefined, { previous }).records.application.leadName).toBe('The bookkeeper');
  });

  test.each([undefined, 'express'])('after %s, gives Express only the order and the quotes', (product) => {
    const previous = new Application(product).complete().send();
    const again = new Application('express', { previous, today: '2027-04-30' }).type(order);
    expect(again.lacking).toEqual(['cpo', 'suppliersQ']);
    expect(again.records.carriedOver.from).toBe('SPF-2027-0001');
    expect(again.records.documents.slots.allDirectors.versions[0].files).toEqual(
      previous.records.documents.slots.allDirectors.versions[0].files,
    );
    const late = new Application('express', { previous, today: '2027-05-02' }).type(order);
    expect(late.lacking).toEqual(['cpo', 'suppliersQ', 'proofAddress', 'monthBankState']);
  });
});

describe("a kind of document that is the fund's own", () => {
  const permit = { key: 'permit', label: 'Trading permit', hint: '', group: 'company', validMonths: 6 };
  const settings = withExpress({ ownDocuments: [permit], documents: { company: ['allDirectors', 'permit'] } });

  test('is needed by a draft that was started before it, and then reviewed, renewed and printed', () => {
    const draft = new Application('express').complete();
    draft.context.settings = settings;
    expect(() => draft.send()).toThrow('Trading permit: Upload this document.');
    draft.upload();
    expect(sentenceFor(draft.event, draft.records)).toContain('“Trading permit”');
    draft.send();
    draft.context.actor = compliance;
    const unaccepted = () => unacceptedDocuments(draft.project, draft.context, 'company').map(({ field }) => field);
    expect(unaccepted()).toContain('own-permit');
    draft.commit(reviewDocuments(draft.project, draft.context, [{ slot: 'own-permit', decision: 'accepted' }]));
    expect(unaccepted()).not.toContain('own-permit');
    expect(requestFor(draft.project, 'own-permit', '2027-07-25').reason).toContain('expires on 1 August 2027');
    expect(JSON.stringify(applicationPdfs(draft.project))).toContain('Trading permit');
  });

  test('keeps its name under a product that lacks it, where it cannot be added afresh', () => {
    const draft = new Application('express', { settings }).complete();
    draft.commit(changeProduct(draft.project, draft.context, 'standard', story));
    expect(slotViews(draft.project, draft.context)).toContainEqual(
      expect.objectContaining({ slot: 'own-permit', label: 'Trading permit', required: false }),
    );
    expect(() => new Application().upload(['own-permit'])).toThrow('Standard has no document slot own-permit.');
  });
});
