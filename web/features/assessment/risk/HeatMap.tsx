import type { ReactNode } from 'react';
import { levelOf, levels, priorityAt, priorityOf, type Rated } from '#shared/assessment/risk/rating.ts';
import { Muted, Row } from '#web/ui/Layout.tsx';
import styles from './risk.module.css';

const scale = levels.map((label, index) => ({ label, level: index + 1 }));

/** Each risk's number, placed by impact and likelihood. It is a real table, so it reads aloud too. */
export function HeatMap({ risks }: { risks: readonly Rated[] }): ReactNode {
  const numbered = risks.map((risk, index) => ({ ...risk, number: index + 1 }));
  const unplaced = numbered.filter((risk) => !priorityOf(risk)).map(({ number }) => number);
  const cell = (impact: number, likelihood: number): ReactNode => {
    const priority = priorityAt(impact, likelihood);
    const here = numbered.filter(
      (risk) => levelOf(risk.riskImpact) === impact && levelOf(risk.likelyOccurence) === likelihood,
    );
    return (
      <td key={likelihood} data-priority={priority}>
        {here.map(({ number }) => (
          <span key={number} className={styles.marker}>
            <span className="visually-hidden">{priority} priority: risk </span>
            {number}
          </span>
        ))}
      </td>
    );
  };
  return (
    <>
      <table className={styles.heatMap} aria-label="Heat map: impact down the side, likelihood along the top">
        <thead>
          <tr>
            <th scope="col" rowSpan={2} className={styles.axis}>
              Impact
            </th>
            <th scope="colgroup" colSpan={scale.length} className={styles.axis}>
              Likelihood
            </th>
          </tr>
          <tr>
            {scale.map(({ label }) => (
              <th key={label} scope="col">
                {label}
              </th>
            ))}
          </tr>
        </thead>
        <tbody>
          {scale.toReversed().map(({ label, level: impact }) => (
            <tr key={label}>
              <th scope="row">{label}</th>
              {scale.map(({ level }) => cell(impact, level))}
            </tr>
          ))}
        </tbody>
      </table>
      <Row>
        {['Low', 'Medium', 'High'].map((priority) => (
          <span key={priority} className={styles.key}>
            <i data-priority={priority} /> {priority} priority
          </span>
        ))}
      </Row>
      {unplaced.length > 0 && <Muted>Not rated on this scale: risk {unplaced.join(', ')}.</Muted>}
    </>
  );
}
