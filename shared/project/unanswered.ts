import type { Question } from '#shared/application/questions/records.ts';

export function isUnanswered({ answer, withdrawnAt }: Question): boolean {
  return answer === null && withdrawnAt === null;
}
