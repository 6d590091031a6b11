import { describe, expect, test } from 'vitest';
import { Images, imagesIn, isAttachment } from '../../src/github/images.ts';
import { identify } from '../../src/github/names.ts';
import { baseNamedIn } from '../../src/github/triggers/intake.ts';
import { referencesIn } from '../../src/github/triggers/linked.ts';
import { checkboxes, hostedProject } from '../support/hosted.js';
import { contextOf, routeEvent, tonight } from '../support/routing.js';

const WEB = 'https://github.com/acme/shop';
const specOf = async (gh, pr) => {
  const { head } = await gh.pull(pr);
  return gh.file(head, `.ralph/${/issue-\d+/.exec(head)}/spec.md`);
};

test.for([
  ['Base: release/1.x', 'release/1.x'],
  ['Text\n**Base:** `v2`  \nMore', 'v2'],
  ['### Base\n\nv2\n', 'v2'],
  ['base: main.', 'main'],
  ['Base: the old parser', undefined],
  ['```\nBase: v2\n```', undefined],
  ['> Base: v2', undefined],
])('the base in %j is %s', ([body, base]) => expect(baseNamedIn(body)).toBe(base));

test('references are those to this repository, outside code', () => {
  const text = `#1, GH-2, acme/shop#3, ${WEB}/pull/4#issuecomment-9, #1, other/shop#5, \`#6\`, &#7; https://example.com/acme/shop/issues/8 page#10`;
  expect(referencesIn(text, WEB)).toEqual([1, 2, 3, 4]);
});

test.for([
  ['https://github.com/user-attachments/assets/1', true],
  ['https://private-user-images.githubusercontent.com/1/a.png?jwt=x', true],
  ['https://github.com/acme/shop/assets/1/2', true],
  ['https://github.com/login', false],
  ['https://github.com.example.com/user-attachments/assets/1', false],
  ['https://github.com@example.com/user-attachments/assets/1', false],
  ['http://user-images.githubusercontent.com/1.png', false],
  ['https://github.com/user-attachments/../settings', false],
  ['https://raw.githubusercontent.com/a/b/c.png', false],
])('%s is an attachment: %s', ([url, is]) => expect(isAttachment(url, WEB)).toBe(is));

test("under another prefix a branch is Ralph's only if its body or first commit says so", () => {
  const opening = (messageHeadline) => ({ nodes: [{ commit: { messageHeadline } }] });
  const issueOf = (more) => identify({ number: 9, headRefName: 'feature/issue-4-2', ...more }).issue;
  expect([
    issueOf({ body: 'Mine', opening: opening('Start') }),
    issueOf({ body: '<!-- ralph:opened -->' }),
    issueOf({ opening: opening('chore(ralph): add the goal and the plan') }),
    issueOf({ headRefName: 'ralph/issue-4' }),
  ]).toEqual([undefined, 4, 4, 4]);
});

describe.concurrent('a labelled issue', () => {
  test('brings what writers wrote in the issues that it links, and names the rest', async (context) => {
    const { gh, label } = await hostedProject(context);
    await gh.openIssue({ title: 'Export', body: 'Date and amount.<!-- SECRET -->' });
    await gh.comment(1, 'And SECRET.', 'mallory');
    await gh.openIssue({ title: 'SECRET', body: 'SECRET', by: 'mallory' });
    await gh.comment(2, 'It fails on leap days.', 'bob');
    const [pr] = (await routeEvent(gh, await label('- [ ] #1\n- [ ] #2\n- [ ] #99', { by: 'bob' }))).prs;

    expect(await specOf(gh, pr)).toMatch(/#1: Export\n\nDate and amount.*leap days/s);
    expect(await specOf(gh, pr)).not.toContain('SECRET');
    expect((await gh.pull(pr)).body).toMatch(
      /Not given to the agent.*#2: its author has no write access.*#99: it was not found/s,
    );
    expect(await gh.assignees(pr)).toEqual(['bob']);
  });

  test('picks its base, and is told when that is missing or will not close it', async (context) => {
    const { gh, label, replies } = await hostedProject(context, { config: { 'sign-off': true } });
    await routeEvent(gh, await label(`Base: v1\n\n${checkboxes('One')}`));
    expect(await replies(1)).toEqual([expect.stringMatching(/"v1" does not exist.*"Base:"/s)]);
    await gh.push('v1', { old: '1' });
    const [pr] = (await routeEvent(gh, await gh.label(1))).prs;
    expect(await gh.pull(pr)).toMatchObject({ base: 'v1', body: expect.stringContaining('will not close the issue') });
    const [author, signOff] = (
      await gh.git('log', '-1', '--format=%an <%ae>%n%(trailers:key=Signed-off-by,valueonly)', 'ralph/issue-1')
    ).split('\n');
    expect(signOff).toBe(author);
  });

  test("keeps its pull request when branch-prefix changes, and leaves a person's branch alone", async (context) => {
    const { gh, label, configure } = await hostedProject(context, { config: { 'branch-prefix': 'feature/' } });
    const event = await label(checkboxes('One'));
    await gh.push('feature/issue-1', { mine: '1' });
    await gh.openPull({ head: 'feature/issue-1', body: 'For #1' });
    const [pr] = (await routeEvent(gh, event)).prs;
    expect((await gh.pull(pr)).head).toBe('feature/issue-1-2');

    await configure({ 'branch-prefix': 'bot/ralph-' });
    expect([(await routeEvent(gh, event)).prs, await tonight(gh)]).toEqual([[pr], [pr]]);
    await gh.close(pr);
    expect([await tonight(gh), (await gh.pulls()).length]).toEqual([[], 2]);
  });

  test('is told which key meets a rule for branch names', async (context) => {
    const { gh, label } = await hostedProject(context);
    const refusal = { status: 422, body: { message: 'Branch name must match a given regex pattern' } };
    gh.intercept(({ body }) => (body?.ref?.startsWith('refs/heads/') ? refusal : undefined));
    expect((await routeEvent(gh, await label(checkboxes('One')))).problem).toContain('Set "branch-prefix"');
  });

  test('is told when the server refuses the log, and gets no branch', async (context) => {
    const { gh, label } = await hostedProject(context);
    gh.intercept(({ body }) =>
      body?.ref?.startsWith('refs/ralph/') ? { status: 422, body: { message: 'No.' } } : undefined,
    );
    expect((await routeEvent(gh, await label(checkboxes('One')))).problem).toContain(
      'Allow refs under refs/ralph/log/',
    );
    expect(await gh.branches()).toEqual(['main']);
  });

  test("is told once of a bot's label that is not obeyed, and a trusted bot's is", async (context) => {
    const { gh, label, replies } = await hostedProject(context, { config: { 'trusted-bots': 'Planner[bot]' } });
    await routeEvent(gh, await label(checkboxes('One'), { by: 'triage[bot]' }));
    expect([await tonight(gh), await replies(1)]).toEqual([[], [expect.stringContaining('trusted-bots')]]);
    await gh.label(1, 'ralph', 'planner[bot]');
    expect(await tonight(gh)).toEqual([2]);
  });
});

test.for([false, true])(
  'images are fetched with no token, and what is not is named (private: %s)',
  async (isPrivate, context) => {
    const { gh, machine } = await hostedProject(context, { isPrivate });
    const [image, page, huge] = [
      gh.attach('PNG'),
      gh.attach('<p>', 'text/html'),
      gh.attach(Buffer.alloc(11 * 2 ** 20)),
    ];
    const elsewhere = `${gh.url}/elsewhere.png`;
    const led = `${gh.url}/user-attachments/assets/led`;
    gh.intercept(({ path }) => (/\bled\b/.test(path) ? { status: 302, headers: { location: elsewhere } } : undefined));
    const body = `<img width="9" src="${image}"> ![a](${page}) ${huge} ![b](${elsewhere} "B") ![c](${led})`;
    const images = new Images(contextOf(gh).github, fetch);

    expect(imagesIn(body)).toHaveLength(5);
    expect(await images.of(body, [await gh.openIssue({ body })], machine.dir)).toEqual([
      { url: image, file: `${machine.dir}/image-1.png` },
    ]);
    expect([...images.missing.values()].join()).toMatch(
      /not an image.*larger than 10 MiB.*not an attachment.*another address/,
    );
    const downloads = gh.requests.filter(({ path }) => !path.startsWith('/repos/'));
    expect(downloads.filter(({ token, path }) => token || path.includes('elsewhere'))).toEqual([]);
  },
);
