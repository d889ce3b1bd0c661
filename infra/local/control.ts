import { randomUUID } from 'node:crypto';
import { createServer } from 'node:http';
import { commandLambdas } from '#infra/cdk/lambdas.ts';
import type { LocalLambdas } from './lambdas.ts';
import { hold } from './lock.ts';
import { bodyOf, listen, type Running } from './servers.ts';

/** Lets `spfund` reach its own Lambdas in a running stack. Only someone who can read its folder has the token. */
export async function startControl(folder: string, lambdas: LocalLambdas): Promise<Running> {
  const token = randomUUID();
  const server = await listen(
    createServer(async (request, response) => {
      if (request.url === `/${token}`) return response.writeHead(204).end();
      const name = commandLambdas.find((each) => request.url === `/${token}/${each}`);
      if (!name) return response.writeHead(404).end();
      try {
        response.end(JSON.stringify(await lambdas.invoke(name, JSON.parse(String(await bodyOf(request))))));
      } catch (error) {
        response.writeHead(400).end(error instanceof Error ? error.message : String(error));
      }
    }),
  );
  const release = hold({ folder, control: server.url, token });
  return { url: server.url, stop: () => server.stop().then(release) };
}
