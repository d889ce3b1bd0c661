import type { Project } from '#shared/project/model.ts';
import { type Stage, stages } from '#shared/project/stages.ts';

interface Words {
  by: string;
  text: string;
}

interface Exception {
  id: number;
  stage: Stage;
  raised: Words;
  ruling: (Words & { action: string }) | null;
}

const RULINGS = ['advance', 'sendBack', 'decline'];

/** Each exception that was raised, oldest first, with the ruling that followed it. */
export function exceptionsOf({ records }: Project): Exception[] {
  const { given } = records.reasons;
  return given
    .filter(({ action }) => action === 'raise')
    .map(({ seq, stage, by, text }) => {
      const ruling = given.find(
        (later) => later.seq > seq && later.stage === stages[stage].exception && RULINGS.includes(later.action),
      );
      return {
        id: seq,
        stage,
        raised: { by: by.name, text },
        ruling: ruling ? { action: ruling.action, by: ruling.by.name, text: ruling.text } : null,
      };
    });
}
