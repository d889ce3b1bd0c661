import type { ReactNode } from 'react';
import type { Fields } from '#shared/lib/forms/definition.ts';
import type { Conflict } from '#shared/lib/forms/edits.ts';
import { Button } from '#web/ui/Button.tsx';
import { Facts } from '#web/ui/Facts.tsx';
import { Row, Stack } from '#web/ui/Layout.tsx';
import { Callout } from '#web/ui/Status.tsx';
import { answerOf } from './Answers.tsx';

/** Shows both answers to each question that was also changed somewhere else, and asks which to keep. */
export default function Conflicts({
  fields,
  conflicts,
}: {
  fields: Fields;
  conflicts: readonly Conflict[];
}): ReactNode {
  return conflicts.map(({ name, mine, theirs, resolve }) => {
    const field = fields[name];
    if (!field) return null;
    const rows = [
      ['Here', answerOf(field, mine) || 'Empty'],
      ['The other change', answerOf(field, theirs) || 'Empty'],
    ] as const;
    return (
      <Callout key={name} tone="wrong" title={`“${field.label}” was also changed somewhere else`}>
        <Stack gap="tight">
          <Facts rows={rows} />
          <Row>
            <Button onClick={() => resolve('mine')}>Keep this one</Button>
            <Button onClick={() => resolve('theirs')}>Use the other</Button>
          </Row>
        </Stack>
      </Callout>
    );
  });
}
