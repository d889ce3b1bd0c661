import { StateMachine } from 'aws-local-stepfunctions';
import { mapValues } from '#shared/lib/objects.ts';
import type { Clock } from './clock.ts';
import { type Running, ServiceError, serveOperations } from './servers.ts';
import type { Template } from './template.ts';

type Definition = ConstructorParameters<typeof StateMachine>[0];
type Invoke = (arn: string, event: object) => Promise<never>;

interface Start {
  stateMachineArn: string;
  name: string;
  input: string;
}

export interface LocalStepFunctions extends Running {
  /** Resolves once no execution is running. */
  idle: () => Promise<void>;
  /**
   * Delays a project's executions until `work` ends. One execution then handles all its events, which is much quicker.
   */
  holding: <Result>(projectId: number, work: () => Promise<Result>) => Promise<Result>;
  /** Resolves once the workflow has finished with a project, running what was held back. */
  settled: (projectId: number) => Promise<void>;
  /** While true, an execution is accepted and then lost, as in a crash. For tests. */
  control: { losesExecutions: boolean };
}

const REMEMBERED_NAMES = 10_000;
const RETRY_SECONDS = 0.2;

// The interpreter needs this, and Node 20 lacks it.
if (!('withResolvers' in Promise)) {
  const withResolvers = (): object => {
    const settlers = {};
    const promise = new Promise((resolve, reject) => Object.assign(settlers, { resolve, reject }));
    return { promise, ...settlers };
  };
  Object.assign(Promise, { withResolvers });
}

/** Gives a function that runs one execution of the template's own definition. */
export function interpreter(
  template: Template,
  clock: Clock,
  invoke: Invoke,
): (start: Pick<Start, 'name' | 'input'>) => { result: Promise<unknown>; abort: () => void } {
  const { DefinitionString } = template.one<{ DefinitionString: string }>(
    'AWS::StepFunctions::StateMachine',
  ).properties;
  const definition: Definition = JSON.parse(DefinitionString);
  const machine = new StateMachine(definition, { validationOptions: { noValidate: true } });
  const arns = Object.fromEntries(
    Object.entries(definition.States).flatMap(([name, state]) =>
      state.Type === 'Task' ? [[name, state.Resource]] : [],
    ),
  );
  const overrides = {
    // The interpreter doesn't keep `$$.State.EnteredTime`, so it is filled in here.
    taskResourceLocalHandlers: mapValues(
      arns,
      (arn) => (input: unknown) => invoke(arn, { ...Object(input), now: clock.now().toISOString() }),
    ),
    retryIntervalOverrides: mapValues(arns, () => RETRY_SECONDS * 1000),
  };

  return ({ name, input }) => {
    const context = { Execution: { Name: name }, State: { EnteredTime: clock.now().toISOString() } };
    return machine.run(JSON.parse(input), { overrides, context, noThrowOnAbort: true });
  };
}

/** Puts a StartExecution endpoint in front of the interpreter. */
export async function startStepFunctions(
  template: Template,
  clock: Clock,
  invoke: Invoke,
  onLog: (line: string) => void,
): Promise<LocalStepFunctions> {
  const execute = interpreter(template, clock, invoke);
  const names = new Set<string>();
  const executions = new Map<Promise<unknown>, () => void>();
  const control = { losesExecutions: false };

  /** For each project whose executions are delayed, the latest one that was requested. */
  const held = new Map<number, Start | undefined>();

  const run = ({ name, input }: Start): Promise<unknown> => {
    const { result, abort } = execute({ name, input });
    const finished: Promise<unknown> = result
      .catch((error: Error) => onLog(JSON.stringify({ level: 'ERROR', execution: name, message: error.message })))
      .finally(() => executions.delete(finished));
    executions.set(finished, abort);
    return finished;
  };

  const server = await serveOperations({
    StartExecution: (start: Start) => {
      const { name } = start;
      if (!/^[\w-]{1,80}$/.test(name)) throw new ServiceError('InvalidName', `${name} is not a valid name.`);
      if (names.has(name)) throw new ServiceError('ExecutionAlreadyExists', `${name} has been used.`);
      const [oldest] = names.add(name);
      if (oldest && names.size > REMEMBERED_NAMES) names.delete(oldest);
      const { projectId } = JSON.parse(start.input);
      if (held.has(projectId)) held.set(projectId, start);
      else if (!control.losesExecutions) run(start);
      return { executionArn: `${start.stateMachineArn}:${name}`, startDate: clock.now().getTime() / 1000 };
    },
  });

  const catchUp = async (projectId: number): Promise<void> => {
    const start = held.get(projectId);
    if (!start) return;
    await run(start);
    // An execution also handles the events that it commits, so those need no new execution.
    held.set(projectId, undefined);
  };
  const holding = async <Result>(projectId: number, work: () => Promise<Result>): Promise<Result> => {
    if (held.has(projectId)) return work();
    held.set(projectId, undefined);
    try {
      return await work();
    } finally {
      await catchUp(projectId);
      held.delete(projectId);
    }
  };
  const idle = async (): Promise<void> => {
    while (executions.size > 0) await Promise.all(executions.keys());
  };
  const settled = (projectId: number): Promise<void> => (held.has(projectId) ? catchUp(projectId) : idle());
  const stop = async (): Promise<void> => {
    await server.stop();
    for (const abort of executions.values()) abort();
  };
  return { url: server.url, stop, idle, holding, settled, control };
}
