import type { Fields, Values } from './fields.ts';

type Control = HTMLInputElement | HTMLSelectElement;

const isTicked = (control: Control): control is HTMLInputElement & { type: 'checkbox' | 'radio' } =>
  control.type === 'checkbox' || control.type === 'radio';

/** Shows values in the controls that bear their names. */
export function fillForm(form: HTMLFormElement, values: Values<Fields>): void {
  for (const control of form.querySelectorAll<Control>('input[name], select[name]')) {
    const value = values[control.name];
    if (isTicked(control)) control.checked = value === true || value === control.value;
    else control.value = `${value}`;
    control.setCustomValidity('');
  }
}

/** Keeps `values` equal to a form. An entry that is not allowed is marked, and changes nothing. */
export function bindForm<Of extends Fields>(
  form: HTMLFormElement,
  fields: Of,
  values: Values<Of>,
  onChange: (name: keyof Of) => void,
): void {
  fillForm(form, values);
  form.addEventListener('submit', (event) => event.preventDefault());
  form.addEventListener('change', ({ target }) => (target as Control).reportValidity());
  form.addEventListener('input', ({ target }) => {
    const control = target as Control;
    if (!Object.hasOwn(fields, control.name)) return;
    const { parse, allowed } = fields[control.name];
    const value = parse(
      isTicked(control) && control.type === 'checkbox' ? `${control.checked}` : control.value,
    );
    control.setCustomValidity(value === undefined ? `It must be ${allowed}.` : '');
    if (value === undefined) return;
    Object.assign(values, { [control.name]: value });
    onChange(control.name);
  });
}

/** A seed that is short enough to read out. */
export function freshSeed(): string {
  return `${Math.floor(Math.random() * 1_000_000)}`;
}
