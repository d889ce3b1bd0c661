import type { ReactNode } from 'react';
import { vettingForm } from '#shared/assessment/visits/records.ts';
import { type Visit, visitsOf } from '#shared/assessment/visits/visits.ts';
import { textIn } from '#shared/lib/forms/values.ts';
import { Fold } from '#web/features/assessment/Fold.tsx';
import { useSavedForm } from '#web/project/open-project.ts';
import { FileViewer } from '#web/ui/FileViewer.tsx';
import { Answers } from '#web/ui/form/Answers.tsx';
import { Grid, Prose } from '#web/ui/Layout.tsx';
import { Badge } from '#web/ui/Status.tsx';
import styles from './visits.module.css';

const stateLabels = { open: 'To do', signed: 'Signed', notApplicable: 'Not applicable' };

export function VisitState({ visit: { state } }: { visit: Visit }): ReactNode {
  return <Badge tone={state === 'signed' ? 'good' : 'neutral'}>{stateLabels[state]}</Badge>;
}

function VisitReport({ visit: { title, state, layout, values } }: { visit: Visit }): ReactNode {
  if (state === 'notApplicable') return <Prose>{textIn(values[layout.notApplicable])}</Prose>;
  const { fields } = vettingForm;
  const asked = [...layout.questions, ...layout.extras.flatMap(({ questions }) => questions)];
  const signing = [...layout.host, layout.hostSignature, layout.managerSignature, layout.signedOn];
  const photos = layout.photos.filter(([name]) => values[name]);
  return (
    <>
      <Answers fields={fields} values={values} only={[layout.date, layout.coordinates, ...asked, ...signing]} />
      {photos.length > 0 && (
        <Grid>
          {photos.map(([name, description]) => (
            <figure key={name} className={styles.photo}>
              <FileViewer path={textIn(values[name])} title={`${title}, ${fields[name].label.toLowerCase()}`} />
              <figcaption>{textIn(values[description])}</figcaption>
            </figure>
          ))}
        </Grid>
      )}
    </>
  );
}

export function VisitsView(): ReactNode {
  const vetting = useSavedForm('vetting');
  return (
    <div>
      {vetting &&
        visitsOf(vetting).map((visit, index) => (
          <Fold key={visit.key} title={visit.title} note={<VisitState visit={visit} />} startsOpen={index === 0}>
            <VisitReport visit={visit} />
          </Fold>
        ))}
    </div>
  );
}
