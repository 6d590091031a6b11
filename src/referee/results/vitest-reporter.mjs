// Hands Vitest's results to `preload.cjs`, which has named this file among its arguments.
const STATUSES = { pass: 'passed', fail: 'failed' };

export default class {
  onInit() {
    globalThis.ralphResults.begin();
  }

  onTestRunEnd(modules) {
    this.onFinished(modules.map(({ task }) => task));
  }

  // The only one before Vitest 3, which calls both.
  onFinished(files = []) {
    if (this.hasEnded) return;
    this.hasEnded = true;
    const { record, end } = globalThis.ralphResults;
    const visit = ({ tasks, name, result }, path) => {
      if (!tasks) record(path, name, STATUSES[result?.state] ?? 'skipped');
      else if (result?.state === 'fail' && result.errors?.length) record(path, '', 'failed');
      for (const task of tasks ?? []) visit(task, path);
    };
    for (const file of files) visit(file, file.filepath);
    end();
  }
}
