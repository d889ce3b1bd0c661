/** A request that DynamoDB may well accept, but that the seeder's table can't answer faithfully. */
export class Unsupported extends Error {
  constructor(what: string) {
    super(`The seeder's table does not support ${what}. Add it in infra/seed/in-process.`);
  }
}
