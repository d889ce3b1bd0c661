import type { FeatureRules } from '#shared/project/rule-types.ts';

export const privacyRules: FeatureRules = {
  events: { erase: { sentence: () => 'erased the personal data, because the fund no longer had to keep it' } },
};
