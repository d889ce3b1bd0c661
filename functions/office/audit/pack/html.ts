import { escapeHtml } from '#shared/lib/values/html.ts';

/** Text that is known to be markup. `html` escapes everything else, so no page can forget to escape a value. */
export class Markup {
  constructor(readonly text: string) {}
}

export type Content = Markup | string | number | false | null | undefined | readonly Content[];

function render(content: Content): string {
  if (content instanceof Markup) return content.text;
  if (typeof content === 'string' || typeof content === 'number') return escapeHtml(String(content));
  return content ? content.map(render).join('') : '';
}

export function html(parts: TemplateStringsArray, ...contents: Content[]): Markup {
  return new Markup(parts.map((part, index) => part + render(contents[index])).join(''));
}

export function link(name: string, label: string = name): Markup {
  return html`<a href="${name.split('/').map(encodeURIComponent).join('/')}">${label}</a>`;
}

export function list(items: readonly Content[]): Content {
  return items.length > 0 && html`<ul>${items.map((item) => html`<li>${item}</li>`)}</ul>`;
}

export function table(headings: readonly string[], rows: readonly (readonly Content[])[]): Markup {
  const head = headings.map((heading) => html`<th scope="col">${heading}</th>`);
  const body = rows.map((cells) => html`<tr>${cells.map((cell) => html`<td>${cell}</td>`)}</tr>\n`);
  return html`<table><thead><tr>${head}</tr></thead><tbody>${body}</tbody></table>`;
}

export function facts(rows: readonly (readonly [string, Content])[]): Markup {
  return html`<dl>${rows.map(([label, value]) => render(value) !== '' && html`<dt>${label}</dt><dd>${value}</dd>`)}</dl>`;
}

const STYLE = new Markup(`
body { font: 15px/1.5 system-ui, sans-serif; color: #14211f; max-width: 76rem; margin: 2rem auto; padding: 0 1rem; overflow-wrap: break-word }
h1 { margin-bottom: 0 } h2 { margin-top: 2.5rem } a { color: #0b5d51 } small, dt { color: #55615e }
small { display: block } code { overflow-wrap: anywhere } summary { cursor: pointer; padding: 2px 0 } nav a { margin-right: 1rem }
table { border-collapse: collapse; width: 100% } tr { break-inside: avoid } td:first-child { min-width: 9rem }
th, td { text-align: left; vertical-align: top; padding: .5rem .75rem .5rem 0; border-bottom: 1px solid #dde2df }
ul { margin: 0; padding-left: 1.1rem } li { padding: 2px 0 } q, dd { white-space: pre-line } q { display: block }
dl { display: grid; grid-template-columns: minmax(8rem, 1fr) 3fr; gap: .25rem 1rem } dd { margin: 0; min-width: 0 }
`);

/** A page that needs no network and runs no script. */
export function page(title: string, body: Content): string {
  return html`<!doctype html>
<html lang="en-ZA"><head><meta charset="utf-8"><meta name="viewport" content="width=device-width, initial-scale=1">
<meta http-equiv="Content-Security-Policy" content="default-src 'none'; style-src 'unsafe-inline'">
<title>${title}</title><style>${STYLE}</style></head>
<body><main><h1>${title}</h1>
${body}
</main></body></html>
`.text;
}
