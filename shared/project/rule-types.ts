import type { FormKind, RecordKind, Records } from '#shared/engine/records.ts';
import type { Fault } from '#shared/lib/refusal.ts';
import type { Person, Role } from '#shared/lib/roles.ts';
import type { Settings } from '#shared/office/settings/schema.ts';
import type { Change, Context, Project, ProjectEvent, SideTask, Writes } from './model.ts';
import type { Signature } from './records.ts';
import type { Stage } from './stages.ts';

/** What one stage requires. Each function gets the project with the stage's drafts applied to its records. */
export interface StageRule {
  /** The forms that the owner edits here. Leaving by `advance` or `raise` freezes their drafts into records. */
  forms?: readonly FormKind[];
  /** Other records that the owner decides on: `If-Match` fails if one of them has changed. */
  reviews?: readonly RecordKind[];
  /** What still stops `advance`. Without it, the stage needs its forms complete. */
  needs?: (project: Project, context: Context) => Fault[];
  /** Why this owner must leave the stage to another person. */
  whyNotThisPerson?: (project: Project, context: Context) => string | undefined;
  /** Why the project cannot be sent back from here. */
  whyNotBack?: (project: Project) => string | undefined;
  /** What the applicant is told when the project advances to this stage. */
  arrival?: Omit<Notice, 'to'>;
  /** The words on the button. */
  advanceLabel?: string;
  /** Makes `advance` need a reason, asked for with these words. */
  reason?: string;
  /** Makes `advance` need a signature, sent as `field` and kept under that name in the `signatures` record. */
  signs?: {
    field: string;
    /** What the signature binds: its hash is stored with it. */
    binds: (project: Project) => unknown;
    /** Whether this person need not sign on screen, because the project already holds an ink signature. */
    excused?: (project: Project, context: Context) => boolean;
  };
  /** Records to write along with `advance`. */
  onAdvance?: (project: Project, context: Context, signature: Signature | undefined) => Writes;
  /** Takes back what was approved here, when the project is sent back to this stage or an earlier one. */
  undo?: (project: Project, context: Context) => Writes;
}

/** The body of an action, whatever else it holds. */
export interface Command {
  action: string;
  input: Readonly<Record<string, unknown>>;
  /** The user that `input.projectManagerID` names, looked up beforehand because deciding does no I/O. */
  manager?: Person;
}

/** Something that a person does to a project through the actions route. */
export interface Move {
  label: string | ((project: Project) => string);
  /** The roles that can make it at the project's present stage. Empty if it cannot be made at this stage. */
  roles: (project: Project) => readonly Role[];
  /** Every role that could make it at some stage. */
  rolesAtAnyStage: readonly Role[];
  /** Why nobody can make it now, although the stage is right. */
  whyNotNow?: (project: Project, context: Context) => string | undefined;
  /** Why this person must leave it to another. */
  whyNotThisPerson?: (project: Project, context: Context) => string | undefined;
  missing?: (project: Project, context: Context) => Fault[];
  /** Makes it need a reason, asked for with these words. */
  reason?: string | ((project: Project) => string | undefined);
  /** Called once the checks above have passed. The action's name and its reason are added to what it returns. */
  decide: (project: Project, context: Context, command: Command) => Omit<Change, 'action'>;
}

/** A message for the in-app list and the mail. It never holds an ID or account number. */
export interface Notice {
  /** `applicant` is the project's, and `projectManager` the assigned one. A number is a user's id. */
  to: Role | number;
  subject: string;
  paragraphs: readonly string[];
  /** Where on the site it leads, after the project's own address. */
  path?: string;
  /** Shown in the app but not mailed, so that people get fewer mails. */
  quiet?: true;
}

export interface EventRule {
  /** Follows the actor's name in the history: "accepted the tax PIN". */
  sentence: (event: ProjectEvent) => string;
  /** Whether the applicant sees it in their history. They always see what they did themselves. */
  public?: boolean | ((event: ProjectEvent) => boolean);
  /** Whether the applicant may read the reason that came with it. */
  publicReason?: boolean | ((event: ProjectEvent) => boolean);
  /** Who is told, besides the next owner. `project` is the current state, which may include later events. */
  notices?: (event: ProjectEvent, project: Project) => Notice[];
}

/** A change that the workflow makes at a set time. Each key fires once, unless it is dropped and later listed again. */
export interface Timer {
  key: string;
  at: string;
  change: (context: Context) => Change;
}

/** Everything that one feature adds to the workflow. `shared/engine/features.ts` lists the features. */
export interface FeatureRules {
  stages?: Partial<Record<Stage, StageRule>>;
  moves?: Readonly<Record<string, Move>>;
  events?: Readonly<Record<string, EventRule>>;
  /** A form's starting values, taken from the project's other records. */
  prefills?: { [Kind in FormKind]?: (project: Project, context: Context) => Partial<Records[Kind]> };
  /** Why the project can no longer be declined or withdrawn. */
  whyItCannotEnd?: (project: Project) => string | undefined;
  sideTasks?: (project: Project) => SideTask[];
  timers?: (project: Project, settings: Settings) => Timer[];
}
