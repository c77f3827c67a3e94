import { make } from './dom.ts';
import type { Fields, Values } from './fields.ts';

type Control = HTMLInputElement | HTMLSelectElement;

const refusals = new WeakMap<Control, HTMLElement>();

const isTicked = (control: Control): control is HTMLInputElement & { type: 'checkbox' | 'radio' } =>
  control.type === 'checkbox' || control.type === 'radio';

/** Marks a control, and says under its row what is wrong. With no message, it takes both away. */
function markRefused(control: Control, message = ''): void {
  control.setCustomValidity(message);
  refusals.get(control)?.remove();
  if (!message) return;
  const refusal = make('p', { className: 'refusal', role: 'alert' }, message);
  (control.closest('.row') ?? control.closest('label'))?.after(refusal);
  refusals.set(control, refusal);
}

/** Shows values in the controls that bear their names. */
export function fillForm(form: HTMLFormElement, values: Values<Fields>): void {
  for (const control of form.querySelectorAll<Control>('input[name], select[name]')) {
    const value = values[control.name];
    if (isTicked(control)) control.checked = value === true || value === control.value;
    else control.value = `${value}`;
    markRefused(control);
  }
}

/**
 * Keeps `values` equal to a form, key by key. An entry that is not allowed is marked, and the value
 * goes back to what it was before the typing began: 500 must not leave 50 behind.
 */
export function bindForm<Of extends Fields>(
  form: HTMLFormElement,
  fields: Of,
  values: Values<Of>,
  onChange: (name: keyof Of) => void,
): void {
  let settled = { ...values };
  fillForm(form, values);
  form.addEventListener('submit', (event) => event.preventDefault());
  for (const type of ['focusin', 'change']) {
    form.addEventListener(type, () => {
      settled = { ...values };
    });
  }
  form.addEventListener('input', ({ target }) => {
    const control = target as Control;
    const { name } = control;
    if (!Object.hasOwn(fields, name)) return;
    const { parse, allowed } = fields[name];
    const entry = parse(
      isTicked(control) && control.type === 'checkbox' ? `${control.checked}` : control.value,
    );
    const value = entry ?? settled[name];
    // An entry that was refused and left behind gives way to the value that stayed.
    for (const other of form.querySelectorAll<Control>('input:invalid')) {
      if (other === control) continue;
      other.value = `${values[other.name]}`;
      markRefused(other);
    }
    markRefused(control, entry === undefined ? `It must be ${allowed}, so it stays ${value}.` : '');
    if (value === values[name]) return;
    Object.assign(values, { [name]: value });
    onChange(name);
  });
}

/** A seed that is short enough to read out. */
export function freshSeed(): string {
  return `${Math.floor(Math.random() * 1_000_000)}`;
}
