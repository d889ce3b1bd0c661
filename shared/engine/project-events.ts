import { isPassedOver } from '#shared/assessment/screening/short-track.ts';
import { isTransition, type Project, type ProjectEvent } from '#shared/project/model.ts';
import { applicationStages, raisedFrom } from '#shared/project/paths.ts';
import { phases } from '#shared/project/phases.ts';
import { reasonFor } from '#shared/project/reasons.ts';
import type { EventRule, Notice } from '#shared/project/rule-types.ts';
import { type Stage, stages } from '#shared/project/stages.ts';

/** What an applicant is told on arriving at a stage. Stages that are not here pass without a mail. */
const arrivals: Partial<Record<Stage, Omit<Notice, 'to'>>> = {
  PROCESSINGLEAD: {
    subject: 'We have your application',
    paragraphs: ['Thank you. We will check your documents, and tell you if we need anything else.'],
  },
  AWAITINGVETTING: {
    subject: 'Your documents have passed our checks',
    paragraphs: ['Your project manager will contact you to visit your site, your business and your suppliers.'],
  },
  AWAITINGPROPOSALACCEPTANCE: {
    subject: 'Your offer is ready',
    paragraphs: ['See what you get, what it costs and what you repay. Then sign the offer, or tell us why not.'],
  },
  SIGNCONTRACTS: { subject: 'Your agreements are ready to sign', paragraphs: ['Please read each one, then sign it.'] },
  SIGNCONDITIONSOFDISBURSEMENT: {
    subject: 'One more signature before we can pay',
    paragraphs: ['Please read and sign the conditions of payment.'],
  },
  PAID: {
    subject: 'We have paid your suppliers',
    paragraphs: ['You can see each payment and its proof in your account.'],
  },
};

function labelOf(stage: Stage | null): string {
  return stage ? `“${stages[stage].label}”` : 'the start';
}

function reachesApplicant(event: ProjectEvent): boolean {
  return stages[event.to].owner === 'applicant';
}

function concernsApplicant(event: ProjectEvent): boolean {
  if (event.from === null) return true;
  return reachesApplicant(event) || stages[event.from].phase !== stages[event.to].phase;
}

function describeAdvance(event: ProjectEvent): string {
  if (event.from && raisedFrom(event.from)) return 'allowed the exception';
  const isWalkIn = event.from && applicationStages.includes(event.from) && !event.actorRoles.includes('applicant');
  return `completed ${labelOf(event.from)}${isWalkIn ? ' for the applicant' : ''}`;
}

function advanceNotices(event: ProjectEvent, project: Project): Notice[] {
  const arrival = isPassedOver(project, event.to, event.seq) ? undefined : arrivals[event.to];
  if (arrival) return [{ to: 'applicant', ...arrival }];
  const { phase } = stages[event.to];
  if (event.from === null || stages[event.from].phase === phase) return [];
  const paragraphs = [`The next step is: ${phases[phase].publicLabel.toLowerCase()}.`];
  return [{ to: 'applicant', subject: 'Your application has moved on', paragraphs, quiet: true }];
}

function tellingReason(subject: string, opening: string): (event: ProjectEvent, project: Project) => Notice[] {
  return (event, project) => [{ to: 'applicant', subject, paragraphs: [opening, reasonFor(event, project)] }];
}

const sentBackNotices = tellingReason('We need you to put something right', 'We have sent this step back to you:');

export const projectEvents: Readonly<Record<string, EventRule>> = {
  create: { sentence: () => 'started the application', public: true },
  remove: { sentence: () => 'removed the draft' },
  advance: { sentence: describeAdvance, public: concernsApplicant, notices: advanceNotices },
  raise: { sentence: (event) => `raised an exception at ${labelOf(event.from)}` },
  sendBack: {
    sentence: (event) => `sent the project back to ${labelOf(event.to)}`,
    public: reachesApplicant,
    publicReason: reachesApplicant,
    notices: (event, project) => (reachesApplicant(event) ? sentBackNotices(event, project) : []),
  },
  assignManager: {
    sentence: (event) => (isTransition(event) ? 'assigned a project manager' : 'reassigned the project manager'),
    public: true,
    notices: (_event, { head }) => [
      {
        to: 'projectManager',
        subject: 'You manage this project',
        paragraphs: [`${head.summary.businessName}: ${head.summary.projectName} has been assigned to you.`],
      },
    ],
  },
  decline: {
    sentence: () => 'declined the application',
    public: true,
    publicReason: true,
    notices: tellingReason('We cannot fund this application', 'We are sorry. This is our reason:'),
  },
  withdraw: {
    sentence: () => 'withdrew the application',
    notices: () => [
      { to: 'applicant', subject: 'You withdrew your application', paragraphs: ['You are welcome to apply again.'] },
      {
        to: 'projectManager',
        subject: 'The applicant withdrew',
        paragraphs: ['No more work is needed on this project.'],
      },
    ],
  },
};
