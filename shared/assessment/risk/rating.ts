/** The five levels of both a risk's impact and its likelihood, lowest first. */
export const levels = ['Very low', 'Low', 'Medium', 'High', 'Very high'] as const;

export type Priority = 'Low' | 'Medium' | 'High';

export interface Rated {
  riskImpact: string;
  likelyOccurence: string;
}

/** From 1 to 5, given as a word or a digit. Any other text is kept, but has no place on the heat map. */
export function levelOf(typed: string): number | undefined {
  const text = typed.trim().toLowerCase();
  const index = levels.findIndex((level, at) => text === level.toLowerCase() || text === String(at + 1));
  return index < 0 ? undefined : index + 1;
}

export function priorityAt(impact: number, likelihood: number): Priority {
  const score = impact * likelihood;
  if (score >= 15) return 'High';
  return score >= 5 ? 'Medium' : 'Low';
}

export function priorityOf({ riskImpact, likelyOccurence }: Rated): Priority | undefined {
  const impact = levelOf(riskImpact);
  const likelihood = levelOf(likelyOccurence);
  return impact && likelihood ? priorityAt(impact, likelihood) : undefined;
}
