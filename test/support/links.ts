import { readFileSync } from 'node:fs';
import { join, posix } from 'node:path';
import GithubSlugger from 'github-slugger';
import { marked } from 'marked';

const HAS_SCHEME = /^([a-z][a-z+.-]*:|\/\/)/i;

/** The addresses that a page links to or shows, and the anchors that GitHub gives it. */
function readPage(path) {
  const [links, anchors, slugger] = [[], [], new GithubSlugger()];
  const textOf = (token) => token.tokens?.map(textOf).join('') ?? token.text;
  marked.walkTokens(marked.lexer(readFileSync(path, 'utf8')), (token) => {
    if (token.type === 'link' || token.type === 'image') links.push(token.href);
    if (token.type === 'heading') anchors.push(slugger.slug(textOf(token)));
    if (token.type !== 'html') return;
    for (const [, name, value] of token.raw.matchAll(/\b(href|src|id|name)="([^"]*)"/g))
      (name === 'href' || name === 'src' ? links : anchors).push(value);
  });
  return { links, anchors };
}

/** Follows each relative link in the Markdown among `files`, which are all that `root` is taken to hold. */
export function followLinks(root, files) {
  const pages = new Map(
    files.filter((file) => file.endsWith('.md')).map((file) => [file, readPage(join(root, file))]),
  );
  function resolves(page, link) {
    const [path, anchor] = link.split('#').map(decodeURIComponent);
    const target = path ? posix.join(posix.dirname(page), path).replace(/\/$/, '') : page;
    if (pages.has(target)) return !anchor || pages.get(target).anchors.includes(anchor);
    return files.some((file) => file === target || file.startsWith(`${target}/`));
  }
  const links = [...pages].flatMap(([page, { links }]) =>
    links.filter((link) => !HAS_SCHEME.test(link)).map((link) => [page, link]),
  );
  const broken = links.filter(([page, link]) => !resolves(page, link));
  return { followed: links.length, broken: broken.map(([page, link]) => `${page}: ${link}`) };
}
