import { type FileRef, fileRefSchema } from '#shared/lib/files/schemas.ts';
import { isObject } from '#shared/lib/objects.ts';

const FILE_PATH = /^files\/\d+\/\d{1,15}-[0-9a-f]+\.\w+$/;

function* valuesWithin(value: unknown): Generator<unknown> {
  yield value;
  if (Array.isArray(value) || isObject(value)) for (const inner of Object.values(value)) yield* valuesWithin(inner);
}

/** Every file that a record names together with its hash. It knows no record's shape, so a new feature needs no change here. */
export function fileRefsIn(data: unknown): FileRef[] {
  return [...valuesWithin(data)].flatMap((value) =>
    isObject(value) && 'sha256' in value ? (fileRefSchema.safeParse(value).data ?? []) : [],
  );
}

/** Every text in a record that has the form of a file's path. */
export function filePathsIn(data: unknown): string[] {
  return [...valuesWithin(data)].filter((value): value is string => typeof value === 'string' && FILE_PATH.test(value));
}
