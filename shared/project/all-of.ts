import { type Project, type Writes, withWrites } from './model.ts';
import type { TaskRule } from './rule-types.ts';

/** Each part sees what the parts before it wrote. */
export function writtenInTurn<Part>(
  project: Project,
  parts: readonly Part[],
  write: (part: Part, project: Project) => Writes | undefined,
): Writes {
  const writes: Writes = {};
  for (const part of parts) Object.assign(writes, write(part, withWrites(project, writes)));
  return writes;
}

/**
 * One task that does the work of several rules, in this order, with one signature. It has all of their forms, needs
 * and effects. For anything else, such as the label or the signature's field, the last rule that has one decides.
 */
export function allOf(...rules: readonly TaskRule[]): TaskRule {
  return {
    ...Object.assign({}, ...rules),
    forms: [...new Set(rules.flatMap(({ forms = [] }) => forms))],
    reviews: [...new Set(rules.flatMap(({ reviews = [] }) => reviews))],
    needs: (project, context) => {
      const faults = rules.flatMap(({ needs }) => needs?.(project, context) ?? []);
      return [...new Map(faults.map((fault) => [`${fault.field} ${fault.message}`, fault])).values()];
    },
    onAdvance: (project, context, signature) =>
      writtenInTurn(project, rules, ({ onAdvance }, current) => onAdvance?.(current, context, signature)),
    undo: (project, context) =>
      writtenInTurn(project, rules.toReversed(), ({ undo }, current) => undo?.(current, context)),
  };
}
