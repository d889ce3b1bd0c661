import { Plus } from 'lucide-react';
import type { ReactNode } from 'react';
import { levels, priorityOf } from '#shared/assessment/risk/rating.ts';
import { riskFields, type riskMatrixForm } from '#shared/assessment/risk/records.ts';
import { withDefaults } from '#shared/lib/forms/values.ts';
import { limits } from '#shared/lib/limits.ts';
import { recordOf } from '#shared/lib/objects.ts';
import type { Draft } from '#web/project/use-draft.ts';
import { Button } from '#web/ui/Button.tsx';
import { Select } from '#web/ui/form/Choices.tsx';
import { Controls } from '#web/ui/form/Controls.tsx';
import { RemoveButton, UndoRemoval } from '#web/ui/form/Remove.tsx';
import { lineOf, removeRow } from '#web/ui/form/rows.ts';
import { Grid, Row } from '#web/ui/Layout.tsx';
import { Badge } from '#web/ui/Status.tsx';
import { including } from './Checklist.tsx';
import styles from './risk.module.css';

const scale = recordOf(levels, (level) => level);

/** Common risks, offered to save typing. The assessor still rates each one's impact and likelihood. */
const commonRisks = [
  { riskType: 'Payment', riskDescription: 'The buyer pays late' },
  { riskType: 'Cost', riskDescription: 'Costs overrun' },
  { riskType: 'Supply', riskDescription: 'A supplier delivers late' },
  { riskType: 'Quality', riskDescription: 'The buyer rejects the work' },
  { riskType: 'Site', riskDescription: 'Materials are stolen' },
];

interface Props {
  draft: Draft<typeof riskMatrixForm.fields>;
  /** Leaves out each risk's type, owner and date. */
  isBrief?: boolean;
}

function RiskLine({ draft, isBrief, index }: Props & { index: number }): ReactNode {
  const { risks } = draft.values;
  const risk = risks[index];
  if (!risk) return null;
  const line = { ...lineOf(draft, 'risks', index), fields: riskFields };
  const prefix = `risks.${index}.`;
  const control = (name: keyof typeof riskFields): ReactNode => <Controls form={line} prefix={prefix} only={[name]} />;
  const rating = (name: 'riskImpact' | 'likelyOccurence'): ReactNode => (
    <Select
      name={prefix + name}
      label={riskFields[name].label}
      options={including(scale, risk[name])}
      value={risk[name]}
      error={!risk[name] && draft.faults.some(({ field }) => field === prefix + name) ? 'Choose one.' : undefined}
      onChange={(value) => {
        line.set(name, value);
        line.set('riskPriority', priorityOf({ ...risk, [name]: value }) ?? '');
      }}
    />
  );
  return (
    <fieldset className={styles.risk}>
      <legend>Risk {index + 1}</legend>
      <Grid>
        {control('riskDescription')}
        {!isBrief && control('riskType')}
      </Grid>
      <Grid>
        {rating('riskImpact')}
        {rating('likelyOccurence')}
      </Grid>
      {control('mitigation')}
      {!isBrief && (
        <Grid>
          {control('riskOwner')}
          {control('mitigationTime')}
        </Grid>
      )}
      <Row isSpread>
        <Badge>{risk.riskPriority ? `${risk.riskPriority} priority` : 'Not rated yet'}</Badge>
        <RemoveButton onClick={() => removeRow(draft, 'risks', index)}>Remove risk {index + 1}</RemoveButton>
      </Row>
    </fieldset>
  );
}

export function RiskLines({ draft, isBrief }: Props): ReactNode {
  const { risks } = draft.values;
  const isFull = risks.length >= limits.listLines;
  const add = (start = {}): void => draft.set('risks', [...risks, withDefaults(riskFields, start)]);
  const unlisted = commonRisks.filter(
    (common) => !risks.some((risk) => risk.riskDescription === common.riskDescription),
  );
  return (
    <>
      {[...risks.keys()].map((index) => (
        <RiskLine key={index} draft={draft} isBrief={isBrief} index={index} />
      ))}
      <UndoRemoval form={draft} name="risks" />
      <div data-field="risks">
        <Row>
          <Button disabled={isFull} onClick={() => add()}>
            <Plus /> Add a risk
          </Button>
          {unlisted.map((common) => (
            <Button
              key={common.riskType}
              look="quiet"
              disabled={isFull}
              aria-label={`Add: ${common.riskDescription}`}
              onClick={() => add(common)}
            >
              <Plus /> {common.riskDescription}
            </Button>
          ))}
        </Row>
      </div>
    </>
  );
}
