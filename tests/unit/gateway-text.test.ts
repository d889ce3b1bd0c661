import { expect, test } from 'vitest';
import { readInput } from '#functions/http/input.ts';
import { statementRoutes } from '#shared/money/statements/routes.ts';

const route = statementRoutes.routes['POST /statements/preview'];

/** As API Gateway passes on a body of type text/csv. */
const asText = (bytes: Buffer) => ({ body: bytes.toString('utf8'), isBase64Encoded: false });

test('a UTF-8 file that arrives as text keeps its bytes', () => {
  expect(readInput(asText(Buffer.from('Café')), route).body).toEqual(Buffer.from('Café'));
});

test.each(['latin1', 'utf16le'] as const)('a %s file that was spoilt as text is refused', (encoding) => {
  expect(() => readInput(asText(Buffer.from('Café', encoding)), route)).toThrow(/send it as application\/octet-stream/);
});
