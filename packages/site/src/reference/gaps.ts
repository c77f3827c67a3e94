import { type DeclarationReflection, type ProjectReflection, ReflectionKind } from 'typedoc';

function gapsOfFunction({ signatures = [] }: DeclarationReflection): string[] {
  const [first] = signatures;
  const canThrow = first.parameters?.length && first.type?.type !== 'predicate';
  return [
    ...(canThrow && !first.comment?.getTag('@throws') ? ['does not say what it throws'] : []),
    ...(first.comment?.getTag('@example') ? [] : ['has no example']),
  ];
}

function gapsOfOptions({ children = [] }: DeclarationReflection): string[] {
  return children
    .filter(({ flags, inheritedFrom }) => flags.isOptional && !inheritedFrom)
    .filter(({ comment }) => {
      const text = comment?.summary.map((part) => part.text).join('') ?? '';
      return !comment?.getTag('@defaultValue') && !/\bdefault/i.test(text);
    })
    .map(({ name }) => `does not give the default of ${name}`);
}

function gapsOf(member: DeclarationReflection, group: string): string[] {
  const isValue = member.kindOf([ReflectionKind.Function, ReflectionKind.Variable]);
  return [
    ...(isValue && group === ReflectionKind.pluralString(member.kind) ? ['has no @group'] : []),
    ...(member.kindOf(ReflectionKind.Function) ? gapsOfFunction(member) : []),
    ...(member.name.endsWith('Options') ? gapsOfOptions(member) : []),
  ];
}

/** What a reader would look for in vain, beyond the missing comments that TypeDoc finds itself. */
export function findGaps(project: ProjectReflection): string[] {
  const modules = project.getChildrenByKind(ReflectionKind.Module);
  return modules.flatMap(({ groups = [] }) =>
    groups.flatMap(({ title, children }) =>
      children
        .filter((member) => member.isDeclaration())
        .flatMap((member) => gapsOf(member, title).map((gap) => `${member.getFullName()} ${gap}`)),
    ),
  );
}
