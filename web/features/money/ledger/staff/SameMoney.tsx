import type { ReactNode } from 'react';
import { faultOf, type Question, questionsIn } from '#shared/money/ledger/questions.ts';
import { hasCode } from '#web/data/api.ts';
import styles from '#web/features/money/ledger/ledger.module.css';
import { Checkbox } from '#web/ui/form/Choices.tsx';
import { Stack } from '#web/ui/Layout.tsx';

/** The questions that the server asked when it refused. */
export function questionsOf(error: unknown): Question[] {
  return hasCode(error, 'already_exists') ? questionsIn(error.faults) : [];
}

interface Props {
  questions: readonly Question[];
  separateFrom: readonly string[];
  onChange: (separateFrom: string[]) => void;
}

/** Each answer names what it is about, so money that someone else records meanwhile gets a question of its own. */
export function SameMoney({ questions, separateFrom, onChange }: Props): ReactNode {
  const distinct = questions.filter(({ key }, index) => questions.findIndex((each) => each.key === key) === index);
  if (distinct.length === 0) return null;
  return (
    <Stack gap="tight">
      <h3>Is this the same money?</h3>
      {distinct.map((question) => (
        <fieldset key={question.key} className={styles.question}>
          <legend>{question.message}</legend>
          <Checkbox
            name={faultOf(question).field}
            label="This is another payment"
            isChecked={separateFrom.includes(question.key)}
            onChange={(isChecked) =>
              onChange(isChecked ? [...separateFrom, question.key] : separateFrom.filter((key) => key !== question.key))
            }
          />
        </fieldset>
      ))}
    </Stack>
  );
}
