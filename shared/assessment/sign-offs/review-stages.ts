import { entriesOf } from '#shared/lib/objects.ts';
import type { StageRule } from '#shared/project/rule-types.ts';
import type { Stage } from '#shared/project/stages.ts';

type StageRules = Partial<Record<Stage, StageRule>>;

function signedOff(stage: Stage, rule: StageRule): StageRule {
  return {
    ...rule,
    onAdvance: (project, context, signature) => {
      const signOff = { stage, by: { id: context.actor.id, name: context.actor.name }, at: context.now };
      const standing = [...project.records.signOffs.standing.filter((each) => each.stage !== stage), signOff];
      return { ...rule.onAdvance?.(project, context, signature), signOffs: { standing } };
    },
    undo: (project, context) => {
      const { standing } = project.records.signOffs;
      const others = standing.filter((each) => each.stage !== stage);
      return {
        ...rule.undo?.(project, context),
        ...(others.length < standing.length && { signOffs: { standing: others } }),
      };
    },
  };
}

/** Stages whose owner's name goes on the review when they pass it on, and comes off when it is sent back. */
export function reviewStages(rules: StageRules): StageRules {
  return Object.fromEntries(entriesOf(rules).map(([stage, rule]) => [stage, signedOff(stage, rule)]));
}
