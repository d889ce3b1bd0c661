import type { SignedIn } from '#infra/seed/client.ts';
import type { Journey, Step, Steps } from '#infra/seed/journey.ts';
import { itemNames } from '#shared/assessment/risk/checklist.ts';
import type { Stage } from '#shared/project/stages.ts';

export const INVENTED = 'Invented for the demo.';

type Answers = Readonly<Record<string, unknown>>;

/** One call a stage: `advance` takes the fields of the stage's forms. */
function answering(stage: Stage, answers: (journey: Journey) => Answers): Steps {
  const step: Step = { leave: (journey, owner) => journey.advance(owner, stage, answers(journey)) };
  return { [stage]: step };
}

export function visits({ story, today }: Pick<Journey, 'story' | 'today'>): Answers {
  const [first, ...otherSuppliers] = (
    story.suppliers?.length ? story.suppliers : [{ supplierName: 'Example Supplies', goods: '' }]
  ).map(({ supplierName, goods }) => ({
    ...{ supplierName, supplierGoodsDescription: goods, dateSuppliervisit: today, supplierDateSigning: today },
    ...{ supplierEntity: 'Demo sales manager', supplierEntitySignature: 'Demo sales manager' },
    supplierObservations: `A working yard, with the goods in stock. ${INVENTED}`,
  }));
  return {
    ...{ dateSiteVisit: today, siteSignatureDate: today, siteCondition: 'Fenced and cleared' },
    ...{ entityConfirmation: 'Demo site agent', entitySignature: 'Demo site agent' },
    siteObservation: `The site has been handed over, and trucks can reach it. ${INVENTED}`,
    ...{ dateClientVisit: today, clientSignatureDate: today, clientEntitySignature: story.directorName },
    directorOneObservations: `A small office and a store, with the books kept up. ${INVENTED}`,
    ...first,
    otherSuppliers,
  };
}

export const risks = [
  ['The buyer pays late', 'Payment', 'High', 'Medium', 'Cession of the claim, acknowledged by the buyer'],
  ['Materials cost more than quoted', 'Cost', 'Medium', 'Low', 'The supplier holds the price for 30 days'],
  ['Materials are stolen from the site', 'Site', 'High', 'Very low', 'Delivery in stages to a guarded site'],
].map(([riskDescription, riskType, riskImpact, likelyOccurence, mitigation]) => ({
  ...{ riskDescription, riskType, riskImpact, likelyOccurence, mitigation },
  ...{ riskOwner: 'Project manager', mitigationTime: 'Before the first payment' },
}));

/** A document that nobody has reviewed is left for the assessor to verify. */
function assessing(stage: Stage, form: 'initialRisk' | 'finalRisk', comment: string): Steps {
  const leave = async (journey: Journey, officer: SignedIn): Promise<void> => {
    const found = (await journey.workspace(officer)).forms[form] ?? {};
    const open = itemNames.filter((item) => found[`${item}Existance`] === 'Yes' && !found[`${item}Verification`]);
    const verified = Object.fromEntries(open.map((item) => [`${item}Verification`, 'Yes']));
    await journey.act(officer, 'advance', { ...verified, comment: `${comment} ${INVENTED}` }, stage);
  };
  return { [stage]: { leave } };
}

export const reviewSteps: Steps = {
  ...answering('AWAITINGVETTING', visits),
  ...assessing('INITIALRISK', 'initialRisk', 'The documents agree with each other and with the visits.'),
  ...answering('PRESENTINGINITIALRISK', () => ({
    risks,
    InitialQualitativeComment: `Late payment is the main risk. ${INVENTED}`,
  })),
  ...answering('ERC', () => ({ riskRating: 'medium', finding: `Acceptable once the claim is ceded. ${INVENTED}` })),
  ...answering('FMPROJECTVIABILITY', () => ({
    comment: `A firm order, and a margin that carries the funding. ${INVENTED}`,
  })),
  ...answering('AWAITINGTEC', () => ({
    quantitiesVerdict: 'sound',
    planVerdict: 'sound',
    finding: `The rates match the quotes. ${INVENTED}`,
  })),
  ...answering('TECMEETING', () => ({ minutes: `The plan and the delivery dates were agreed. ${INVENTED}` })),
  ...answering('TECDIRECTORRECOMENDATION', () => ({
    stance: 'support',
    recommendation: `The work is within their means. ${INVENTED}`,
  })),
  ...answering('AWAITINGBRIEF', () => ({
    immedProjectGoal: `Get the materials to site by the start date. ${INVENTED}`,
  })),
  ...assessing('AWAITINGFINALRISK', 'finalRisk', 'The reviews raised no new risk.'),
  ...answering('AWAITINGFINANCIALANALYSIS', () => ({
    comment: `The costs agree with the suppliers' quotes. ${INVENTED}`,
  })),
  ...answering('FMRECCOMENDATION', () => ({
    fundManagerRecommendation: `Fund it, paying the suppliers directly. ${INVENTED}`,
  })),
  AWAITINGCIC: {
    prepare: async (journey) => {
      for (const name of ['committeeMember', 'committeeMember2', 'committeeMember3'] as const) {
        await journey.act(await journey.as(name), 'vote', { vote: 'for' }, 'AWAITINGCIC');
      }
    },
  },
  CICRECOMENDATION: {
    prepare: async (journey, chiefExecutive) => {
      const { motion } = await chiefExecutive.call('GET /projects/{id}/reviews', { params: journey.params });
      await journey.save(chiefExecutive, 'resolution', {
        cicComment: `Approved as recommended. ${INVENTED}`,
        approvedAmount: motion?.amount,
        conditions: [{ condition: "The supplier's quote is still valid on the day of payment." }],
      });
    },
  },
};
