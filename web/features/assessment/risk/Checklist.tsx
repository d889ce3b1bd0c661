import { type ReactNode, useState } from 'react';
import {
  changedItems,
  checklist,
  describeFinding,
  type Findings,
  fieldsOf,
  findingOn,
  type ItemName,
  itemNames,
  NOT_NEEDED,
} from '#shared/assessment/risk/checklist.ts';
import type { initialRiskForm } from '#shared/assessment/risk/records.ts';
import { Fold } from '#web/features/assessment/Fold.tsx';
import type { Draft } from '#web/project/use-draft.ts';
import { Select } from '#web/ui/form/Choices.tsx';
import { Controls } from '#web/ui/form/Controls.tsx';
import { TextField } from '#web/ui/form/Field.tsx';
import { Muted } from '#web/ui/Layout.tsx';
import { Badge } from '#web/ui/Status.tsx';
import styles from './risk.module.css';

const existence = { Yes: 'On file', No: 'Missing', [NOT_NEEDED]: 'Not needed' };
const verification = { Yes: 'Verified', No: 'Not verified' };

/** The API accepts answers that aren't in the list. One that was saved that way is added to the options. */
export function including(options: Readonly<Record<string, string>>, value: string): Readonly<Record<string, string>> {
  return value === '' || Object.hasOwn(options, value) ? options : { ...options, [value]: value };
}

interface Props {
  draft: Draft<typeof initialRiskForm.fields>;
  /** The assessment that this one is compared with. */
  earlier?: Findings;
  shown: ItemName;
  onShow: (item: ItemName) => void;
}

function Line({ item, draft, earlier, shown, onShow }: Props & { item: ItemName }): ReactNode {
  const { label } = checklist[item];
  const names = fieldsOf(item);
  const before = earlier && changedItems(earlier, draft.values).includes(item) && findingOn(earlier, item);
  const bind = (name: keyof Findings): Parameters<typeof TextField>[0] => ({
    ...{ name, label: draft.fields[name].label, isLabelHidden: true, value: draft.values[name] },
    error: !draft.values[name] && draft.faults.some(({ field }) => field === name) ? 'Choose one.' : undefined,
    onChange: (value) => draft.set(name, value),
  });
  const setExistence = (value: string): void => {
    draft.set(names.exists, value);
    if (value !== 'Yes') draft.set(names.verified, '');
  };
  return (
    <li className={styles.line} aria-current={item === shown} onFocus={() => onShow(item)}>
      <div className={styles.name}>
        <button type="button" aria-label={`Show ${label}`} onClick={() => onShow(item)}>
          {label}
        </button>
        {before && <Badge>Changed</Badge>}
      </div>
      <Select
        {...bind(names.exists)}
        options={including(existence, draft.values[names.exists])}
        onChange={setExistence}
      />
      <div>
        {draft.values[names.exists] === 'Yes' && (
          <Select
            {...bind(names.verified)}
            blank="To verify"
            options={including(verification, draft.values[names.verified])}
          />
        )}
      </div>
      <TextField {...bind(names.comment)} input={{ placeholder: 'Comment' }} />
      {before && (
        <p className={styles.before}>
          <Muted>{`Initially: ${describeFinding(before)}. ${before.comment}`}</Muted>
        </p>
      )}
    </li>
  );
}

/** The items that apply to this project. The list is fixed when the screen opens, so no line vanishes during editing. */
export function useRelevantItems(findings: Findings): readonly ItemName[] {
  const [relevant] = useState(() => itemNames.filter((item) => findingOn(findings, item).exists !== NOT_NEEDED));
  return relevant;
}

/** Each document's existence, verification and comment. The line that has the focus shows its document. */
export function Checklist({ relevant, ...props }: Props & { relevant: readonly ItemName[] }): ReactNode {
  const others = itemNames.filter((item) => !relevant.includes(item));
  const list = (items: readonly ItemName[]): ReactNode => (
    <ul className={styles.lines}>
      {items.map((item) => (
        <Line key={item} item={item} {...props} />
      ))}
    </ul>
  );
  const { affidavit, affidavitComment } = props.draft.values;
  return (
    <div>
      {list(relevant)}
      {others.length > 0 && <Fold title={`${others.length} not on this project's checklist`}>{list(others)}</Fold>}
      <Fold title="Affidavit" startsOpen={affidavit !== '' || affidavitComment !== ''}>
        <Controls form={props.draft} only={['affidavit', 'affidavitComment']} />
      </Fold>
    </div>
  );
}
