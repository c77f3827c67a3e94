// V8 builds a value into optimised code only when it is a `const` that the module neither imports nor
// exports. Anything else, a declared function included, is loaded and checked again at every use.
import type { Options } from 'tsup';
import ts from 'typescript';

type Plugin = NonNullable<Options['plugins']>[number];

/** Undoes esbuild's turning of each top-level `const` into `var`. No module has a variable there. */
export const keepConstants: Plugin = {
  name: 'keep-constants',
  renderChunk: (code, { path }) =>
    /\.c?js$/.test(path)
      ? { code: code.replace(/^var (?=[\w$]+ = |[{[])/gm, 'const ') }
      : undefined,
};

function importAsConstants(statement: ts.ImportDeclaration, used: ReadonlySet<string>): string {
  const bindings = statement.importClause?.namedBindings;
  if (!bindings || !ts.isNamedImports(bindings)) return statement.getText();
  const copies: string[] = [];
  const specifiers = bindings.elements.map((element) => {
    const name = element.name.text;
    if (!used.has(name)) return element.getText();
    copies.push(`const ${name} = ${name}$in;`);
    return `${element.propertyName?.text ?? name} as ${name}$in`;
  });
  return [statement.getText().replace(bindings.getText(), () => `{ ${specifiers.join(', ')} }`)]
    .concat(copies)
    .join('\n');
}

function exportCopies(statement: ts.ExportDeclaration, used: ReadonlySet<string>): string {
  const { exportClause } = statement;
  if (statement.moduleSpecifier || !exportClause || !ts.isNamedExports(exportClause))
    return statement.getText();
  const copies: string[] = [];
  const specifiers = exportClause.elements.map((element) => {
    const local = (element.propertyName ?? element.name).text;
    if (!used.has(local)) return element.getText();
    copies.push(`const ${element.name.text}$out = ${local};`);
    return `${element.name.text}$out as ${element.name.text}`;
  });
  return [...copies, `export { ${specifiers.join(', ')} };`].join('\n');
}

function withConstantBindings(code: string): string {
  const { statements } = ts.createSourceFile('chunk.js', code, ts.ScriptTarget.Latest, true);
  const rest = statements.filter(
    (each) =>
      !ts.isImportDeclaration(each) &&
      !ts.isFunctionDeclaration(each) &&
      !ts.isExportDeclaration(each),
  );
  const functions = statements.filter(ts.isFunctionDeclaration);
  const used = new Set([...functions, ...rest].flatMap((each) => each.getText().split(/[^\w$]+/)));
  // Imports and functions go first, which is where hoisting put them.
  return [
    ...statements.filter(ts.isImportDeclaration).map((each) => importAsConstants(each, used)),
    ...functions.map((each) => `const ${each.name?.text} = ${each.getText()};`),
    ...rest.map((each) => each.getFullText().trim()),
    ...statements.filter(ts.isExportDeclaration).map((each) => exportCopies(each, used)),
    '',
  ].join('\n');
}

/** Gives every import, function and export of an ES module a private `const` to go by. */
export const bindAsConstants: Plugin = {
  name: 'bind-as-constants',
  renderChunk: (code, { path }) =>
    path.endsWith('.js') ? { code: withConstantBindings(code) } : undefined,
};
