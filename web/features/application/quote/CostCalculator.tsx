import { type ReactNode, useState } from 'react';
import { fundingFields } from '#shared/application/form/application-form.ts';
import { fundingFaults } from '#shared/application/form/faults.ts';
import type { ReplyOf } from '#shared/lib/api/client-types.ts';
import { normalise } from '#shared/lib/forms/values.ts';
import { fromCents, sumCents, toCents } from '#shared/lib/values/money.ts';
import { api } from '#web/data/api.ts';
import { addToEnquiry } from '#web/data/enquiry.ts';
import { ButtonLink } from '#web/ui/Button.tsx';
import { classes } from '#web/ui/classes.ts';
import { Facts, Money } from '#web/ui/Facts.tsx';
import { Controls } from '#web/ui/form/Controls.tsx';
import { SubmitForm } from '#web/ui/form/SubmitForm.tsx';
import { useForm } from '#web/ui/form/use-form.ts';
import { Card, Muted, Row } from '#web/ui/Layout.tsx';
import { Page } from '#web/ui/Page.tsx';
import { Callout } from '#web/ui/Status.tsx';
import styles from './landing.module.css';
import { Result } from './Result.tsx';

type Quote = ReplyOf<'POST /quote'>;

const { projectValue, projectCosts, fundingAmount, termDays } = fundingFields;
const fields = { projectValue, projectCosts, fundingAmount, termDays };

function Cost({ quote }: { quote: Quote }): ReactNode {
  const isLoss = toCents(quote.profitAfterFunding) <= 0;
  const fees = fromCents(sumCents([quote.initiationFeeIncl, quote.administrationFeeIncl, quote.legalFeeIncl]));
  const amounts: [string, string][] = [
    ['Your profit before funding', quote.grossProfit],
    [`Interest, ${quote.termDays} days at ${quote.annualRatePercent}% a year`, quote.interest],
    ['Initiation, administration and legal fees, with VAT', fees],
    ['What the funding costs in all', quote.fundingCost],
    ['What we take when your buyer pays', quote.fundingRepayment],
  ];
  return (
    <Result title="Your profit after funding">
      <p className={classes(styles.headline, isLoss && styles.loss)}>
        <Money amount={quote.profitAfterFunding} />
      </p>
      {isLoss && <Callout tone="wrong">On these figures the job would leave you with no profit.</Callout>}
      <Facts rows={amounts.map(([label, amount]) => [label, <Money key={label} amount={amount} />])} />
      <Muted>
        This is an estimate on today's prices, not an offer. If your buyer pays late, interest keeps growing.
      </Muted>
      <Row>
        <ButtonLink look="primary" to="/gather">
          See what to gather
        </ButtonLink>
      </Row>
    </Result>
  );
}

export default function CostCalculator(): ReactNode {
  const form = useForm(fields);
  const [answer, setAnswer] = useState<{ asked: string; quote: Quote }>();
  const values = normalise(fields, form.values, form.today);
  const asked = JSON.stringify(values);
  const check = (): boolean => {
    if (!form.check()) return false;
    const faults = fundingFaults(values);
    form.showFaults(faults);
    return faults.length === 0;
  };
  const calculate = async (): Promise<void> => {
    const body = { ...values, orderValueIncl: values.projectValue, capital: values.fundingAmount };
    const quote = await api('POST /quote', { body });
    await addToEnquiry('application', form.values);
    setAnswer({ asked, quote });
  };
  return (
    <Page
      title="What will it cost?"
      lead="Your best estimate is fine. If you apply, we will fill these in for you."
      back={{ to: '/', label: 'Home' }}
    >
      <SubmitForm form={{ ...form, check }} label="Work it out" onSubmit={calculate}>
        <Card>
          <Controls form={form} />
        </Card>
      </SubmitForm>
      {answer?.asked === asked && <Cost quote={answer.quote} />}
    </Page>
  );
}
