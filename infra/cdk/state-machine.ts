import { keysOf } from '#shared/lib/objects.ts';
import { type Stage, stageNames, stages } from '#shared/project/stages.ts';
import {
  type EngineTask,
  jobs,
  type TaskLambda,
  type WorkflowTask,
  type WorkflowTaskName,
  workflowTasks,
} from '#shared/project/workflow-tasks.ts';

type State = Record<string, unknown>;
type States = Record<string, State>;

const ENGINE: WorkflowTask = { lambda: 'workflow', timeoutSeconds: 30 };
const NEXT_EVENT = 'Take the next event';
const WHICH_STAGE = 'Which stage was entered?';
const SEND_NOTICES = 'Tell people';
const MOVE_ON = 'Do a task that needs no person';
const SETTLE = 'Set the clock';

/** The state machine, in the Amazon States Language, generated from the stage table. */
export function defineStateMachine(arnOf: (lambda: TaskLambda) => string): object {
  const invoke = (task: string, { lambda, timeoutSeconds }: WorkflowTask, rest: State): State => ({
    Type: 'Task',
    Resource: arnOf(lambda),
    Parameters: { task, 'now.$': '$$.State.EnteredTime', 'execution.$': '$$.Execution.Name', 'work.$': '$' },
    TimeoutSeconds: timeoutSeconds + 5,
    Retry: [{ ErrorEquals: ['States.ALL'], IntervalSeconds: 2, BackoffRate: 2, MaxAttempts: 3 }],
    ...rest,
  });

  /** If an engine task still fails after its retries, the execution fails, and the sweep starts another. */
  const engineTask = (name: EngineTask, rest: State): State => invoke(name, ENGINE, rest);

  const work = (name: WorkflowTaskName, Next: string): State =>
    invoke(name, workflowTasks[name], {
      ResultPath: null,
      Catch: [{ ErrorEquals: ['States.ALL'], ResultPath: null, Next }],
      Next,
    });

  const followUps = keysOf(workflowTasks).map((name) => ({ name, question: `Does it call for ${name}?` }));
  const followUpStates = followUps.flatMap(({ name, question }, index) => {
    const next = followUps[index + 1]?.question ?? WHICH_STAGE;
    const Choices = [{ Variable: `$.followUp.${name}`, IsPresent: true, Next: name }];
    return [
      [question, { Type: 'Choice', Choices, Default: next }],
      [name, work(name, next)],
    ];
  });

  const branch = (stage: Stage): States => {
    const entry = stages[stage].entry ?? [];
    const names = [...entry.map((name) => `${stage}: ${name}`), SEND_NOTICES];
    return {
      [stage]: { Type: 'Pass', Comment: stages[stage].label, Next: names[0] },
      ...Object.fromEntries(entry.map((name, index) => [names[index], work(name, names[index + 1] ?? SEND_NOTICES)])),
    };
  };

  const States: States = {
    'A project or a job?': {
      Type: 'Choice',
      Choices: [{ Variable: '$.job', IsPresent: true, Next: 'Which job?' }],
      Default: NEXT_EVENT,
    },
    'Which job?': {
      Type: 'Choice',
      Choices: keysOf(jobs).map((name) => ({ Variable: '$.job', StringEquals: name, Next: `Job: ${name}` })),
    },
    ...Object.fromEntries(keysOf(jobs).map((name) => [`Job: ${name}`, invoke(name, jobs[name], { End: true })])),

    [NEXT_EVENT]: engineTask('nextEvent', { Next: 'Is there one?' }),
    'Is there one?': {
      Type: 'Choice',
      Choices: [
        { Variable: '$.seq', IsPresent: true, Next: followUps[0]?.question },
        { Variable: '$.movesOn', IsPresent: true, Next: MOVE_ON },
      ],
      Default: SETTLE,
    },
    ...Object.fromEntries(followUpStates),
    [WHICH_STAGE]: {
      Type: 'Choice',
      Choices: stageNames.map((stage) => ({ Variable: '$.stage', StringEquals: stage, Next: stage })),
      Default: SEND_NOTICES,
    },
    ...Object.assign({}, ...stageNames.map(branch)),
    [SEND_NOTICES]: engineTask('tell', { ResultPath: null, Next: NEXT_EVENT }),
    [MOVE_ON]: engineTask('moveOn', { ResultPath: null, Next: NEXT_EVENT }),
    [SETTLE]: engineTask('settleClock', { Next: 'Has more happened?' }),
    'Has more happened?': {
      Type: 'Choice',
      Choices: [{ Variable: '$.again', BooleanEquals: true, Next: NEXT_EVENT }],
      Default: 'Done',
    },
    Done: { Type: 'Succeed' },
  };
  return {
    Comment: "Handles a project's new events in order, or runs one job.",
    StartAt: 'A project or a job?',
    States,
  };
}
