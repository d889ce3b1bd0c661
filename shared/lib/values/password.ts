/** Cognito's password policy is built from this. The API checks it too, so that it can say what is wrong. */
export const passwordRule = {
  shortest: 10,
  longest: 256,
  hint: 'At least 10 characters, with a lower-case letter and a number.',
} as const;

export function passwordFault(password: string): string | undefined {
  if (password.length < passwordRule.shortest) return `A password needs at least ${passwordRule.shortest} characters.`;
  if (password.length > passwordRule.longest) return `A password can have at most ${passwordRule.longest} characters.`;
  if (!/[a-z]/.test(password) || !/\d/.test(password)) return 'A password needs a lower-case letter and a number.';
  if (password !== password.trim()) return 'A password cannot start or end with a space.';
  return undefined;
}
