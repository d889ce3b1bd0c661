import type { ReactNode } from 'react';
import type { Figures } from '#shared/contracting/offers/records.ts';
import { fromCents, toCents } from '#shared/lib/values/money.ts';
import styles from '#web/features/contracting/contracting.module.css';
import { classes } from '#web/ui/classes.ts';
import { Money } from '#web/ui/Facts.tsx';
import { Stack } from '#web/ui/Layout.tsx';
import { Callout } from '#web/ui/Status.tsx';

function Line({ amount, isTotal, children }: { amount: string; isTotal?: boolean; children: ReactNode }): ReactNode {
  return (
    <div className={classes(isTotal && styles.total)}>
      <dt>{children}</dt>
      <dd>
        <Money amount={amount} />
      </dd>
    </div>
  );
}

/** How the cost and the repayment add up. */
export function PriceSum({ figures }: { figures: Figures }): ReactNode {
  return (
    <dl className={styles.sum}>
      <Line amount={figures.interest}>
        Interest: {figures.annualRatePercent}% a year for {figures.termDays} days
      </Line>
      <Line amount={figures.initiationFeeIncl}>Initiation fee, with VAT</Line>
      <Line amount={figures.administrationFeeIncl}>Administration fee, with VAT</Line>
      <Line amount={figures.legalFeeIncl}>Legal fee, with VAT</Line>
      <Line amount={figures.fundingCost} isTotal>
        Cost of the funding
      </Line>
      <Line amount={figures.capital}>Amount lent</Line>
      <Line amount={figures.fundingRepayment} isTotal>
        Total to repay
      </Line>
    </dl>
  );
}

/** One bar that splits the order's value into project costs, funding cost and profit. The lines below it are its key. */
export function OrderPicture({ figures }: { figures: Figures }): ReactNode {
  const parts = [
    { label: 'Project costs', amount: figures.projectCosts, colour: styles.costs },
    { label: 'Cost of the funding', amount: figures.fundingCost, colour: styles.funding },
    { label: 'Profit left', amount: figures.profitAfterFunding, colour: styles.profit },
  ];
  const drawn = parts.filter(({ amount }) => toCents(amount) > 0);
  return (
    <Stack gap="tight">
      <div className={styles.bar} aria-hidden>
        {drawn.map(({ label, amount, colour }) => (
          <span key={label} className={colour} style={{ flexGrow: toCents(amount) }} />
        ))}
      </div>
      <dl className={styles.sum}>
        {parts.map(({ label, amount, colour }) => (
          <Line key={label} amount={amount}>
            <span className={classes(styles.swatch, colour)} />
            {label}
          </Line>
        ))}
        <Line amount={figures.orderValueIncl} isTotal>
          Value of the order
        </Line>
      </dl>
      {toCents(figures.profitAfterFunding) <= 0 && (
        <Callout tone="wrong">On these figures, the project makes no profit once the funding is paid for.</Callout>
      )}
    </Stack>
  );
}

export function LateCosts({ figures }: { figures: Figures }): ReactNode {
  return (
    <dl className={styles.sum}>
      {figures.lateCosts.map(({ days, interest }) => (
        <div key={days}>
          <dt>{days} days late</dt>
          <dd>
            adds <Money amount={interest} />
            <br />
            <small>
              profit left <Money amount={fromCents(toCents(figures.profitAfterFunding) - toCents(interest))} />
            </small>
          </dd>
        </div>
      ))}
    </dl>
  );
}
