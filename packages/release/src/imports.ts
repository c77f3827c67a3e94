import { readdirSync } from 'node:fs';
import { join } from 'node:path';
import ts from 'typescript';

export interface Import {
  readonly specifier: string;
  /** Where the specifier starts, inside its quotes. */
  readonly start: number;
}

/** The scripts and type declarations under a folder. */
export function codeFiles(folder: string): string[] {
  return readdirSync(folder, { recursive: true, encoding: 'utf8' })
    .filter((file) => /\.c?[jt]s$/.test(file))
    .map((file) => join(folder, file));
}

function isImportedBy(node: ts.Node): boolean {
  // esbuild numbers a `require` that comes from `createRequire`.
  if (ts.isCallExpression(node)) return /^(import|require\d*)$/.test(node.expression.getText());
  if (ts.isLiteralTypeNode(node)) return ts.isImportTypeNode(node.parent);
  return ts.isImportDeclaration(node) || ts.isExportDeclaration(node);
}

/** Parsed and not searched for, since examples and the templates of `bw new` hold imports as text. */
export function findImports(code: string): Import[] {
  const found: Import[] = [];
  function visit(node: ts.Node): void {
    if (ts.isStringLiteral(node) && isImportedBy(node.parent))
      found.push({ specifier: node.text, start: node.getStart() + 1 });
    ts.forEachChild(node, visit);
  }
  visit(ts.createSourceFile('code.ts', code, ts.ScriptTarget.Latest, true));
  return found;
}

export function renameImports(code: string, rename: (specifier: string) => string): string {
  return findImports(code).reduceRight(
    (text, { specifier, start }) =>
      text.slice(0, start) + rename(specifier) + text.slice(start + specifier.length),
    code,
  );
}
