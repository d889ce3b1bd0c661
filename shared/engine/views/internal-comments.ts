import type { internalFields } from '#shared/application/project-schema.ts';
import type { Project } from '#shared/project/model.ts';
import { latestReason } from '#shared/project/reasons.ts';

/** Where each of the specification's staff comments on a Project is kept. */
export function internalComments(project: Project): Record<(typeof internalFields)[number], string> {
  const { records } = project;
  return {
    InitialQualitativeComment: records.riskMatrix.InitialQualitativeComment,
    FinalQualitativeComment: records.riskMatrix.FinalQualitativeComment,
    fundManagerRecommendation: records.recommendation.fundManagerRecommendation,
    cicComment: records.resolution.cicComment,
    financialAnalysis: records.analysis.comment,
    approvedAmount: records.resolution.approvedAmount,
    screeningOfficerExceptionComment: latestReason(project, 'raise', 'SCREENING'),
    applicationOfficerExceptionComment: latestReason(project, 'raise', 'APPOFFICER'),
    complianceOfficerExceptionComment: latestReason(project, 'raise', 'COMPOFFICER'),
    riskOfficerExceptionComment: latestReason(project, 'raise', 'ERC'),
    technicalOfficerExceptionComment: latestReason(project, 'raise', 'AWAITINGTEC'),
  };
}
