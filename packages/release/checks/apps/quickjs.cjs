// Runs a script in QuickJS, which is given `console.log` and nothing else.
const { readFileSync } = require('node:fs');

const [library, file] = process.argv.slice(2);
const HOST = `const output = []; const console = { log: (line) => output.push(line) };`;

require(library)
  .getQuickJS()
  .then((quickjs) => {
    const context = quickjs.newContext();
    const evaluate = (code) => context.unwrapResult(context.evalCode(code));
    evaluate(HOST);
    evaluate(readFileSync(file, 'utf8'));
    context.unwrapResult(context.runtime.executePendingJobs());
    console.log(context.getString(evaluate('output.join()')));
  });
