import type { ReactNode } from 'react';
import { Link } from 'react-router';
import { formatInstant } from '#shared/lib/values/dates.ts';
import type { OpenTaskView } from '#shared/office/work/open-tasks.ts';
import type { PlanView } from '#shared/office/work/routes.ts';
import { ownerLabel } from '#shared/project/progress.ts';
import type { RuleDecision } from '#shared/project/records.ts';
import { taskOf } from '#shared/project/task-table.ts';
import { useProject } from '#web/project/open-project.ts';
import { Due } from '#web/project/staff/Due.tsx';
import { taskPath } from '#web/project/staff/my-work.ts';
import { usePlan } from '#web/project/staff/plan.ts';
import { Facts } from '#web/ui/Facts.tsx';
import { Card, Grid, Muted, Prose, Row, Stack } from '#web/ui/Layout.tsx';
import { Badge, Loaded } from '#web/ui/Status.tsx';
import { type Column, Table } from '#web/ui/Table.tsx';

type Task = PlanView['tasks'][number] & { open?: OpenTaskView };

function TaskState({ state, open, after, since }: Task): ReactNode {
  if (state === 'waiting') return <Muted>After: {after.map((task) => taskOf(task).label).join(', ')}</Muted>;
  if (state === 'skipped') return <Muted>Not needed</Muted>;
  if (!open) return since ? `Done ${formatInstant(since)}` : 'Done';
  return (
    <Row>
      Open since {formatInstant(open.since)} <Due task={open} />
    </Row>
  );
}

function Decided({ at, task, rule, version, facts, whyNot }: RuleDecision): ReactNode {
  return (
    <Card
      title={taskOf(task).label}
      actions={whyNot ? <Badge>Left to a person</Badge> : <Badge tone="good">Passed</Badge>}
    >
      <Muted>
        {rule}, version {version} · {formatInstant(at)}
      </Muted>
      {whyNot && <Prose>{whyNot}</Prose>}
      <Facts rows={facts} />
    </Card>
  );
}

export default function PlanTab(): ReactNode {
  const { id } = useProject().project;
  const columns: Column<Task>[] = [
    { heading: 'Task', cell: ({ task, label, open }) => (open ? <Link to={taskPath(id, task)}>{label}</Link> : label) },
    { heading: 'Who', cell: ({ open, doneByName, owner }) => open?.holder ?? (doneByName || ownerLabel(owner)) },
    { heading: 'Where it stands', cell: (task) => <TaskState {...task} /> },
  ];
  return (
    <Loaded query={usePlan()}>
      {({ product, tasks, openTasks, ruleDecisions }) => (
        <Stack>
          <h2>
            {product.name}, version {product.version}
          </h2>
          <Table
            label="Plan"
            isWide
            columns={columns}
            rows={tasks
              .filter(({ task }) => task !== 'PAID')
              .map((each) => ({ ...each, open: openTasks.find(({ task }) => task === each.task) }))}
            keyOf={({ task }) => task}
          />
          {ruleDecisions.length > 0 && <h2>Decided by rule</h2>}
          <Grid>
            {ruleDecisions.map((decision) => (
              <Decided key={decision.seq} {...decision} />
            ))}
          </Grid>
        </Stack>
      )}
    </Loaded>
  );
}
