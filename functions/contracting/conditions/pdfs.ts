import { clausesOf } from '#functions/contracting/agreements/templates.ts';
import type { PdfSource } from '#functions/workers/pdfs/source.ts';
import { templateTitles } from '#shared/contracting/agreements/templates.ts';
import { conditionsPdf } from '#shared/contracting/conditions/conditions.ts';
import { baselineForm, baselineSections } from '#shared/contracting/conditions/forms.ts';
import { reportsByDate, takesReports } from '#shared/contracting/conditions/progress.ts';
import { formatDate } from '#shared/lib/values/dates.ts';
import { formatMoney } from '#shared/lib/values/money.ts';
import type { Context, Project } from '#shared/project/model.ts';
import { type Block, factsOf, type WantedPdf } from '#shared/project/pdfs/document.ts';
import { hasPassed } from '#shared/project/progress.ts';

function baselineReport({ records }: Project, { today }: Context): WantedPdf {
  const { businessName, projectName } = records.application;
  const sections = Object.entries(baselineSections).flatMap(([text, fields]): Block[] => {
    const rows = factsOf(fields, records.baseline, today);
    return rows.length > 0
      ? [
          { type: 'heading', text },
          { type: 'facts', rows },
        ]
      : [];
  });
  const blocks: Block[] = [{ type: 'paragraph', text: `${businessName}: ${projectName}` }, ...sections];
  return { key: 'baseline', title: baselineForm.label, audience: 'staff', blocks };
}

async function rollingBaseline(project: Project, context: Context): Promise<WantedPdf> {
  const { baselineJobs, baselineTurnover } = project.records.baseline;
  const money = (amount: string): string => amount && formatMoney(amount);
  const reports = reportsByDate(project);
  const rows = reports.map(({ reportDate, jobs, turnover, percentComplete, by }) => [
    formatDate(reportDate),
    by.name,
    jobs,
    money(turnover),
    percentComplete && `${percentComplete}%`,
  ]);
  const described = reports.filter(({ workDone }) => workDone !== '');
  const work: Block[] = [
    { type: 'heading', text: 'Work done' },
    { type: 'facts', rows: described.map(({ reportDate, workDone }) => [formatDate(reportDate), workDone]) },
  ];
  return {
    key: `rollingBaseline.${reports.length}`,
    title: `${templateTitles.rollingBaseline}, report ${reports.length}`,
    audience: 'party',
    isFixed: true,
    blocks: [
      ...(await clausesOf('rollingBaseline', project, context)),
      { type: 'heading', text: 'Schedule' },
      {
        type: 'table',
        headings: ['Date', 'Reported by', 'Jobs', 'Turnover', 'Complete'],
        rows: [['Baseline', '', baselineJobs, money(baselineTurnover), ''], ...rows],
        figures: [2, 3, 4],
      },
      ...(described.length > 0 ? work : []),
    ],
  };
}

export const conditionPdfs: PdfSource = async (project, context) => {
  const hasReports = takesReports(project) && project.records.progress.reports.length > 0;
  const hasBaseline = takesReports(project) && hasPassed(project.head, 'AWAITINGBASELINE');
  return [
    hasBaseline ? baselineReport(project, context) : undefined,
    conditionsPdf(project),
    hasReports ? await rollingBaseline(project, context) : undefined,
  ].filter((pdf) => pdf !== undefined);
};
