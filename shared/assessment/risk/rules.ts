import { reviewStages } from '#shared/assessment/sign-offs/review-stages.ts';
import type { Records } from '#shared/engine/records.ts';
import { faultsOf } from '#shared/lib/forms/values.ts';
import type { Fault } from '#shared/lib/refusal.ts';
import type { Context, Project, Writes } from '#shared/project/model.ts';
import type { FeatureRules } from '#shared/project/rule-types.ts';
import { startOfFinal, startOfInitial } from './prefill.ts';
import { priorityOf } from './rating.ts';
import { finalRiskForm, riskMatrixForm } from './records.ts';

function withPriorities(matrix: Records['riskMatrix']): Records['riskMatrix'] {
  const risks = matrix.risks.map((risk) => ({ ...risk, riskPriority: risk.riskPriority || (priorityOf(risk) ?? '') }));
  return { ...matrix, risks };
}

/** The specification has two places for the final comment. The one that was copied from the initial doesn't count. */
function finalComment({ initialRisk, finalRisk, riskMatrix }: Records): string {
  const isFresh = finalRisk.qualitativeComment !== initialRisk.qualitativeComment;
  return riskMatrix.FinalQualitativeComment || (isFresh ? finalRisk.qualitativeComment : '');
}

/** The short track may have skipped the matrix, so only the risks that are listed must be complete. */
function finalNeeds({ records }: Project, { today }: Context): Fault[] {
  const comment = { field: 'FinalQualitativeComment', message: 'Final view of the risk: Fill this in.' };
  return [
    ...faultsOf(finalRiskForm.fields, records.finalRisk, today).filter(({ field }) => field !== 'qualitativeComment'),
    ...faultsOf(riskMatrixForm.fields, records.riskMatrix, today).filter(({ field }) => field.startsWith('risks.')),
    ...(finalComment(records) ? [] : [comment]),
  ];
}

function closeFinal({ records }: Project): Writes {
  const { initialRisk, finalRisk, riskMatrix, signOffs } = records;
  const comment = finalComment(records);
  const isCopied = [initialRisk.qualitativeComment, ''].includes(finalRisk.qualitativeComment);
  const wasPresented = signOffs.standing.some(({ stage }) => stage === 'PRESENTINGINITIALRISK');
  return {
    finalRisk: isCopied ? { ...finalRisk, qualitativeComment: comment } : finalRisk,
    riskMatrix: {
      ...withPriorities(riskMatrix),
      // A decision's words fill every empty remark, but these words are no comment on a matrix that was skipped.
      InitialQualitativeComment: wasPresented ? riskMatrix.InitialQualitativeComment : '',
      FinalQualitativeComment: comment,
    },
  };
}

export const riskRules: FeatureRules = {
  stages: reviewStages({
    INITIALRISK: { forms: ['initialRisk'], advanceLabel: 'Submit the assessment' },
    PRESENTINGINITIALRISK: {
      forms: ['riskMatrix'],
      advanceLabel: 'Send to the risk committee',
      // The final view is the risk officer's to give, later.
      onAdvance: ({ records }) => ({
        riskMatrix: { ...withPriorities(records.riskMatrix), FinalQualitativeComment: '' },
      }),
    },
    ERC: { forms: ['riskFinding'], advanceLabel: 'Submit the finding' },
    FMPROJECTVIABILITY: { forms: ['viability'], advanceLabel: 'Confirm that it is viable' },
    AWAITINGFINALRISK: {
      forms: ['finalRisk', 'riskMatrix'],
      advanceLabel: 'Submit the assessment',
      needs: finalNeeds,
      onAdvance: closeFinal,
    },
  }),
  prefills: { initialRisk: startOfInitial, finalRisk: startOfFinal },
};
