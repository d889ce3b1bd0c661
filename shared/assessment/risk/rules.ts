import { currentSignOffs } from '#shared/assessment/sign-offs/records.ts';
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

/**
 * The specification has two fields for the final comment. The assessment's is prefilled from the initial assessment, so
 * it counts only if it was edited.
 */
export function finalComment({ initialRisk, finalRisk, riskMatrix }: Records): string {
  const isFresh = finalRisk.qualitativeComment !== initialRisk.qualitativeComment;
  return riskMatrix.FinalQualitativeComment || (isFresh ? finalRisk.qualitativeComment : '');
}

/** The plan may have left out the matrix, so only the risks that are listed must be complete. */
export function finalViewNeeds({ records }: Project, { today }: Context): Fault[] {
  const comment = { field: 'FinalQualitativeComment', message: 'Final view of the risk: Fill this in.' };
  return [
    ...faultsOf(riskMatrixForm.fields, records.riskMatrix, today).filter(({ field }) => field.startsWith('risks.')),
    ...(finalComment(records) ? [] : [comment]),
  ];
}

function finalNeeds(project: Project, context: Context): Fault[] {
  const faults = faultsOf(finalRiskForm.fields, project.records.finalRisk, context.today);
  return [...faults.filter(({ field }) => field !== 'qualitativeComment'), ...finalViewNeeds(project, context)];
}

export function closeFinal({ records }: Project): Writes {
  const { initialRisk, finalRisk, riskMatrix, signOffs } = records;
  const comment = finalComment(records);
  const isCopied = [initialRisk.qualitativeComment, ''].includes(finalRisk.qualitativeComment);
  const wasPresented = currentSignOffs(signOffs).some(({ stage }) => stage === 'PRESENTINGINITIALRISK');
  return {
    finalRisk: isCopied ? { ...finalRisk, qualitativeComment: comment } : finalRisk,
    riskMatrix: {
      ...withPriorities(riskMatrix),
      // The decision's comment is copied into every empty remark field. If the matrix was skipped, it must not pass for
      // the manager's comment on it.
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
      // The manager's comment is copied into every empty remark field, but the final view is for the risk officer to
      // give later.
      onAdvance: ({ records }) => ({
        riskMatrix: { ...withPriorities(records.riskMatrix), FinalQualitativeComment: '' },
      }),
    },
    AWAITINGFINALRISK: {
      forms: ['finalRisk', 'riskMatrix'],
      advanceLabel: 'Submit the assessment',
      needs: finalNeeds,
      onAdvance: closeFinal,
    },
  }),
  prefills: { initialRisk: startOfInitial, finalRisk: startOfFinal },
};
