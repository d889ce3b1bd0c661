import type { ReactNode } from 'react';
import { applicationForm } from '#shared/application/form/application-form.ts';
import { eligibilityForm } from '#shared/application/form/eligibility-form.ts';
import type { QuestionPage, Section } from '#shared/application/form/sections.ts';
import type { AnyValues, Fields } from '#shared/lib/forms/definition.ts';
import styles from '#web/features/application/application.module.css';
import { Answers } from '#web/ui/form/Answers.tsx';
import { Card, Stack } from '#web/ui/Layout.tsx';

const fieldsOf: Record<QuestionPage['form'], Fields> = {
  eligibility: eligibilityForm.fields,
  application: applicationForm.fields,
};

interface Props {
  sections: readonly Section[];
  values: Record<QuestionPage['form'], AnyValues>;
  /** Goes beside each page's title. */
  actionFor?: (page: QuestionPage) => ReactNode;
}

/** The application's answers, in the order that they were asked. */
export function AnswerCards({ sections, values, actionFor }: Props): ReactNode {
  return sections.map(({ title, pages }) => (
    <Card key={title} title={title}>
      {pages.map((page) => (
        <Stack key={page.path} gap="tight">
          <div className={styles.answersTop}>
            <h3>{page.title}</h3>
            {actionFor?.(page)}
          </div>
          <Answers fields={fieldsOf[page.form]} values={values[page.form]} only={page.names} />
        </Stack>
      ))}
    </Card>
  ));
}
