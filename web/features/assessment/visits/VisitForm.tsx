import { type ReactNode, useState } from 'react';
import type { Visit } from '#shared/assessment/visits/visits.ts';
import { textIn } from '#shared/lib/forms/values.ts';
import { dateAt } from '#shared/lib/values/dates.ts';
import { Fold } from '#web/features/assessment/Fold.tsx';
import { Checkbox } from '#web/ui/form/Choices.tsx';
import { Control } from '#web/ui/form/Control.tsx';
import { useDoubts } from '#web/ui/form/doubts.ts';
import type { lineOf } from '#web/ui/form/rows.ts';
import { Stack } from '#web/ui/Layout.tsx';
import { Photos } from './Photos.tsx';
import { Position } from './Position.tsx';

interface Props {
  visit: Visit;
  form: ReturnType<typeof lineOf>;
}

/** One visit, in the order that it happens: arrive, look, take photos, sign. */
export function VisitForm({ visit, form }: Props): ReactNode {
  const { layout, prefix, values } = visit;
  const [isExcused, setExcused] = useState(visit.state === 'notApplicable');
  const doubtOn = useDoubts({ fields: form.fields, values });

  const sign = (mark: string): void => {
    form.set(layout.hostSignature, mark);
    // The device's own date, since the page may have been opened the day before.
    const today = dateAt(new Date().toISOString());
    form.set(layout.signedOn, mark && today);
    if (mark) form.set(layout.date, (given) => given || today);
  };
  const control = (name: string): ReactNode => {
    const field = form.fields[name];
    if (!field || field.kind === 'list') return null;
    const onChange = name === layout.hostSignature ? sign : (value: string): void => form.set(name, value);
    return (
      <Control
        key={name}
        field={{ ...field, required: true }}
        name={prefix + name}
        value={textIn(values[name])}
        doubt={doubtOn(name)}
        onChange={onChange}
      />
    );
  };
  const excuse = (isChecked: boolean): void => {
    setExcused(isChecked);
    if (!isChecked) form.set(layout.notApplicable, '');
  };

  return (
    <>
      <Checkbox label="This visit does not apply" isChecked={isExcused} onChange={excuse} />
      {isExcused ? (
        control(layout.notApplicable)
      ) : (
        <>
          <Position
            value={textIn(values[layout.coordinates])}
            onChange={(value) => form.set(layout.coordinates, value)}
          />
          {layout.questions.map(control)}
          <div>
            {layout.extras.map(({ title, questions }) => (
              <Fold key={title} title={title} startsOpen={questions.some((name) => values[name])}>
                {questions.map(control)}
              </Fold>
            ))}
          </div>
          <Photos visit={visit} onClear={(name) => form.set(name, '')} describe={control} />
          <Stack>
            <h3>Signatures</h3>
            {[...layout.host, layout.hostSignature, layout.managerSignature, layout.date].map(control)}
          </Stack>
        </>
      )}
    </>
  );
}
